#include "effects.h"

#include <math.h>

enum {
    MAX_PARTICLES = 400,
    MAX_EXPLOSIONS = 16,
};

static const double SHAKE_SECONDS = 0.28;
static const double SHAKE_CELLS = 0.06;
static const double EXPLOSION_SECONDS = 0.6;
static const double TUMBLES_PER_SECOND = 12;

typedef struct {
    QdBurst burst;
    QdVector start, velocity;
    double born;
} Particle;

typedef struct {
    QdVector centre;
    double radius, born;
} Explosion;

struct QdEffects {
    QdRandom random;
    Particle particles[MAX_PARTICLES];    ///< A ring: the newest replaces the oldest.
    Explosion explosions[MAX_EXPLOSIONS]; ///< Likewise.
    size_t count, n_explosions;
    double shaken;
};

QdEffects *qd_effects_new(uint64_t seed)
{
    QdEffects *effects = g_new0(QdEffects, 1);
    effects->random = qd_random_new(seed, QD_STREAM_COSMETICS);
    effects->shaken = -SHAKE_SECONDS;
    return effects;
}

void qd_effects_free(QdEffects *effects)
{
    g_free(effects);
}

static double fraction(QdEffects *effects)
{
    return qd_random_below(&effects->random, 1000) / 1000.0;
}

void qd_effects_burst(QdEffects *effects, const QdBurst *burst, QdVector centre, double seconds)
{
    for (int32_t i = 0; i < burst->count; i++) {
        const double angle = (i + fraction(effects)) * 2 * G_PI / burst->count;
        const double speed = burst->speed * (0.5 + fraction(effects) / 2);
        effects->particles[effects->count++ % MAX_PARTICLES] =
            (Particle){*burst, centre, {cos(angle) * speed, sin(angle) * speed - burst->lift}, seconds};
    }
}

void qd_effects_shake(QdEffects *effects, double seconds)
{
    effects->shaken = seconds;
}

void qd_effects_show(QdEffects *effects, QdScriptEffect effect, QdVector centre, double seconds)
{
    static const QdBurst BURSTS[] = {
        [QD_EFFECT_DUST] = {{.name = "blast/puff"}, 4, 0.9, 0.4, 0, 0.4, 0.55},
        [QD_EFFECT_STEAM] = {{.name = "clockwork/steam"}, 7, 1.2, 2, -1, 0.6, 0.6},
        [QD_EFFECT_SPARKS] = {{.name = "blast/spark"}, 7, 2.4, 1, 0, 0.45, 0.7},
        [QD_EFFECT_SPLINTERS] = {{.name = "blast/splinter"}, 6, 1.8, 2.6, 11, 0.6, 1, true},
    };
    if (effect == QD_EFFECT_SHAKE)
        qd_effects_shake(effects, seconds);
    else
        qd_effects_burst(effects, &BURSTS[effect], centre, seconds);
}

void qd_effects_explode(QdEffects *effects, QdVector centre, double radius, double seconds)
{
    effects->explosions[effects->n_explosions++ % MAX_EXPLOSIONS] = (Explosion){centre, radius, seconds};
    qd_effects_burst(effects, &(QdBurst){{.name = "blast/puff"}, 8, radius, 0.4, 0, 0.75, 0.9}, centre,
                     seconds);
    qd_effects_burst(effects, &(QdBurst){{.name = "blast/spark"}, 12, radius * 2.2, 0, 0, 0.45, 0.9, true},
                     centre, seconds);
    qd_effects_shake(effects, seconds);
}

// The wave is out in the first quarter of its time, and stays there as it fades.
static void draw_explosion(const Explosion *explosion, const QdFrame *frame, const QdCamera *camera)
{
    static const QdColour FIRE[] = {QD_RGB(0xf0483e), QD_RGB(0xffb93e), QD_RGB(0xfffbe0)};
    const double age = (frame->seconds - explosion->born) / EXPLOSION_SECONDS;
    if (age < 0 || age >= 1)
        return;
    const QdPoint pixel = qd_camera_to_pixel(camera, explosion->centre);
    const QdVector centre = {pixel.x, pixel.y};
    const double reach = explosion->radius * camera->cell * (1 - pow(1 - MIN(age * 4, 1), 2));
    const double strength = MIN(2 * (1 - age), 1);
    qd_outline_circle(frame->list, centre, reach);
    qd_draw_fill(frame->list, FIRE[1], (frame->calm ? 0.15 : 0.35) * (1 - age));
    qd_outline_again(frame->list);
    qd_draw_stroke(frame->list, FIRE[0], strength, (QdPen){camera->cell * 0.16 * strength});
    qd_outline_again(frame->list);
    qd_draw_stroke(frame->list, FIRE[2], strength, (QdPen){camera->cell * 0.06 * strength});
    const double ball =
        MIN(explosion->radius * 0.6, 1.3) * camera->cell * sin(sqrt(MIN(age * 1.5, 1)) * G_PI);
    for (size_t i = 0; i < G_N_ELEMENTS(FIRE) && !frame->calm && ball > 1; i++) {
        qd_outline_circle(frame->list, centre, ball * (1 - 0.26 * (double)i));
        qd_draw_fill(frame->list, FIRE[i], 0.9);
    }
}

QdPoint qd_effects_shake_offset(const QdEffects *effects, const QdFrame *frame, double cell)
{
    const double age = frame->seconds - effects->shaken;
    if (frame->calm || age < 0 || age >= SHAKE_SECONDS)
        return (QdPoint){0, 0};
    const double reach = SHAKE_CELLS * cell * (1 - age / SHAKE_SECONDS);
    return (QdPoint){(int32_t)lround(sin(age * 90) * reach), (int32_t)lround(cos(age * 70) * reach)};
}

void qd_effects_draw(const QdEffects *effects, const QdFrame *frame, const QdCamera *camera)
{
    static const QdTurn TUMBLE[] = {QD_UNTURNED, QD_TURN_RIGHT, QD_HALF_TURN, QD_TURN_LEFT};
    for (size_t i = 0; i < MIN(effects->count, MAX_PARTICLES); i++) {
        const Particle *particle = &effects->particles[i];
        const QdBurst *burst = &particle->burst;
        const double age = frame->seconds - particle->born;
        if (age < 0 || age >= burst->life)
            continue;
        const QdVector corner = {particle->start.x + particle->velocity.x * age - burst->size / 2,
                                 particle->start.y + (particle->velocity.y + burst->gravity * age / 2) * age -
                                     burst->size / 2};
        QdSprite sprite = burst->sprite;
        if (burst->tumbles)
            sprite.turn = TUMBLE[(i + (size_t)(age * TUMBLES_PER_SECOND)) % G_N_ELEMENTS(TUMBLE)];
        qd_draw_sprite(frame->list, &sprite, qd_camera_to_pixel(camera, corner),
                       (int32_t)(burst->size * camera->cell), MIN(1, 2.5 * (1 - age / burst->life)));
    }
    for (size_t i = 0; i < MIN(effects->n_explosions, MAX_EXPLOSIONS); i++)
        draw_explosion(&effects->explosions[i], frame, camera);
}

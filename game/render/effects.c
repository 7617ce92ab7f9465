#include "effects.h"

#include <math.h>

enum {
    MAX_PARTICLES = 400
};

static const double SHAKE_SECONDS = 0.28;
static const double SHAKE_CELLS = 0.06;
static const double TUMBLES_PER_SECOND = 12;

typedef struct {
    QdBurst burst;
    QdVector start, velocity;
    double born;
} Particle;

struct QdEffects {
    QdRandom random;
    Particle particles[MAX_PARTICLES]; ///< A ring: the newest replaces the oldest.
    size_t count;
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
}

#include "actors.h"

#include "games/woods/allies.h"
#include "games/woods/enemies.h"
#include "script/power.h"
#include "scripted.h"

#include <math.h>

// The hero, the creatures, the allies, the roses, the gates and scripted objects, the nearer over the
// further.

#define FRAMES(name, side)                                                                                   \
    {                                                                                                        \
        "woods/" name "-" side "-1", "woods/" name "-" side "-2"                                             \
    }
#define WALKS(name)                                                                                          \
    {                                                                                                        \
        FRAMES(name, "north"), FRAMES(name, "east"), FRAMES(name, "south"), FRAMES(name, "east")             \
    }
#define RANK(name)                                                                                           \
    {                                                                                                        \
        "woods/" name, "woods/" name "-act"                                                                  \
    }
#define RANKS(name)                                                                                          \
    {                                                                                                        \
        RANK(name "-1"), RANK(name "-2"), RANK(name "-3")                                                    \
    }

enum {
    FLASH_TICKS = 6,
    ACT_TICKS = 10,
    GATE_TICKS = 40,
};

const char *qd_enemy_sprite(QdEnemyKind kind, QdDirection facing, int32_t frame)
{
    static const char *const SPRITES[QD_ENEMY_KINDS][QD_DIRECTIONS][2] = {
        WALKS("grub"),    WALKS("hopper"),  WALKS("shellback"),
        WALKS("muncher"), WALKS("stalker"), WALKS("stag")};
    return SPRITES[kind][facing][frame % 2];
}

const char *qd_ally_sprite(QdAllyKind kind, int32_t rank, bool acts)
{
    static const char *const SPRITES[QD_ALLY_KINDS][QD_ALLY_RANKS][2] = {RANKS("shooter"), RANKS("banker"),
                                                                         RANKS("slower"), RANKS("blocker")};
    return SPRITES[kind][rank][acts];
}

typedef struct {
    QdVector at;
    QdSprite sprite;
    double health; ///< From 0 to 1. A bar shows below 1.
    bool is_slowed;
    guint order;
} Actor;

static void add(GArray *actors, QdRect visible, Actor actor)
{
    actor.order = actors->len;
    if (qd_rect_contains(visible, (QdPoint){(int32_t)actor.at.x, (int32_t)actor.at.y}))
        g_array_append_val(actors, actor);
}

static QdVector between(QdPoint previous, QdPoint latest, double blend)
{
    const QdVector a = qd_woods_vector(previous);
    const QdVector b = qd_woods_vector(latest);
    return (QdVector){a.x + (b.x - a.x) * blend, a.y + (b.y - a.y) * blend};
}

static Actor hero_actor(const QdWoodsScene *scene, const QdFrame *frame)
{
    static const char *const WALKING[QD_DIRECTIONS][2] = WALKS("hero");
    static const char *const STANDING[QD_DIRECTIONS] = {"woods/hero-north", "woods/hero-east",
                                                        "woods/hero-south", "woods/hero-east"};
    const QdWoodsState *state = scene->state;
    const QdHero *hero = &state->hero;
    Actor actor = {
        between(hero->previous, hero->at, frame->blend),
        {.name = STANDING[scene->facing], .turn = scene->facing == QD_WEST ? QD_FLIP_X : QD_UNTURNED},
        1};
    if (state->is_over && state->petals > 0) {
        actor.sprite.name = "woods/hero-cheer";
        actor.at.y -= fabs(sin(frame->seconds * 8)) * 0.2;
    } else if (state->is_over || state->tick < hero->dazed_until) {
        actor.sprite.name = "woods/hero-dazed";
    } else if (!qd_point_equal(hero->previous, hero->at)) {
        actor.sprite.name = WALKING[scene->facing][state->tick / 7 % 2];
    } else if (scene->facing == QD_SOUTH && fmod(frame->seconds, 3.1) > 2.95) {
        actor.sprite.name = "woods/hero-blink";
    }
    return actor;
}

static Actor enemy_actor(const QdWoodsState *state, const QdEnemy *enemy, const QdFrame *frame)
{
    // Sideways on a diagonal, or it would flicker between two drawings.
    const QdDirection facing = qd_direction_of((QdPoint){enemy->heading.x * 3 / 2, enemy->heading.y});
    const int32_t stride = MAX(QD_WOODS_CELL / 4 / qd_enemy_stats[enemy->kind].speed, 5);
    const bool flashes = state->tick - enemy->hurt_at < FLASH_TICKS && !frame->calm;
    Actor actor = {between(enemy->previous, enemy->at, frame->blend),
                   {.name = qd_enemy_sprite(enemy->kind, facing, (state->tick + enemy->id * 5) / stride),
                    .dye = flashes ? QD_RGB(0xffe9c9) : 0,
                    .turn = facing == QD_WEST ? QD_FLIP_X : QD_UNTURNED},
                   (double)enemy->health / enemy->full_health,
                   enemy->pace < 100};
    const double lunge = fabs(sin(enemy->bites * G_PI / 30)) * 0.16;
    actor.at.x += qd_direction_step(facing).x * lunge;
    actor.at.y += qd_direction_step(facing).y * lunge;
    return actor;
}

static Actor ally_actor(const QdWoodsState *state, const QdAlly *ally)
{
    const bool faces_west = ally->aim > QD_FIXED(90) && ally->aim < QD_FIXED(270);
    return (Actor){qd_cell_middle(ally->cell),
                   {.name = qd_ally_sprite(ally->kind, ally->rank, state->tick - ally->acted_at < ACT_TICKS),
                    .turn = faces_west ? QD_FLIP_X : QD_UNTURNED},
                   (double)ally->health / qd_ally_stats[ally->kind][ally->rank].health};
}

static Actor rose_actor(const QdRose *rose)
{
    static const char *const SPRITES[] = {"woods/rose-gone", "woods/rose-3", "woods/rose-2", "woods/rose"};
    return (Actor){qd_cell_middle(rose->cell),
                   {.name = SPRITES[(rose->petals * 3 + rose->full_petals - 1) / rose->full_petals]},
                   rose->petals > 0 ? (double)rose->petals / rose->full_petals : 1};
}

static int compare_depths(const void *a, const void *b)
{
    const Actor *ours = a;
    const Actor *theirs = b;
    if (ours->at.y != theirs->at.y)
        return ours->at.y < theirs->at.y ? -1 : 1;
    return (int)ours->order - (int)theirs->order;
}

static void draw_health(const Actor *actor, QdDrawList *list, const QdCamera *camera)
{
    const QdPoint corner = qd_camera_to_pixel(camera, (QdVector){actor->at.x - 0.35, actor->at.y - 0.62});
    const int32_t width = (int32_t)lround(camera->cell * 0.7);
    const int32_t height = MAX((int32_t)lround(camera->cell * 0.09), 2);
    qd_draw_box(list, (QdRect){corner.x - 1, corner.y - 1, width + 2, height + 2}, QD_INK, 1);
    qd_draw_box(list, (QdRect){corner.x, corner.y, (int32_t)ceil(width * actor->health), height},
                actor->health > 0.35 ? QD_RGB(0x9be15d) : QD_RGB(0xff6b5c), 1);
}

static void draw_gate(const QdWoodsState *state, const QdGate *gate, const QdFrame *frame,
                      const QdCamera *camera)
{
    const bool works = qd_object_works(state->runtime, gate->object);
    const QdSprite sprite = {.name = state->tick - gate->opened_at < GATE_TICKS ? "woods/gate-open"
                                                                                : "woods/gate"};
    const QdSprite shown = works ? sprite : qd_sprite_switched_off(sprite);
    qd_draw_centred(frame, camera, &shown, qd_cell_middle(gate->cell), 1, 1);
    if (!works)
        qd_draw_power_off_badge(frame->list, camera, gate->cell);
}

void qd_woods_draw_actors(const QdWoodsScene *scene, const QdScenery *scenery, const QdFrame *frame)
{
    const QdWoodsState *state = scene->state;
    const QdCamera *camera = &scenery->camera;
    const QdRect visible = qd_rect_grow(qd_camera_cells(camera, frame->view), 1);
    QD_FOR_EACH(const QdGate, gate, state->gates)
        draw_gate(state, gate, frame, camera);
    g_autoptr(GArray) actors = g_array_new(FALSE, FALSE, sizeof(Actor));
    QD_FOR_EACH(const QdRose, rose, state->roses)
        add(actors, visible, rose_actor(rose));
    QD_FOR_EACH(const QdAlly, ally, state->allies)
        add(actors, visible, ally_actor(state, ally));
    QD_FOR_EACH(const QdEnemy, enemy, state->enemies)
        add(actors, visible, enemy_actor(state, enemy, frame));
    add(actors, visible, hero_actor(scene, frame));
    g_array_sort(actors, compare_depths);
    QdObjectQueue objects = qd_object_queue_new(scenery, state->runtime, frame->blend);
    QD_FOR_EACH(const Actor, actor, actors) {
        qd_object_queue_draw_behind(&objects, actor->at.y);
        qd_draw_centred(frame, camera, &actor->sprite, actor->at, 1, 1);
    }
    qd_object_queue_finish(&objects);
    QD_FOR_EACH(const Actor, actor, actors) {
        if (actor->is_slowed)
            qd_draw_centred(frame, camera, &(QdSprite){.name = "woods/dew"},
                            (QdVector){actor->at.x + 0.3, actor->at.y - 0.3}, 0.3, 1);
        if (actor->health < 1)
            draw_health(actor, frame->list, camera);
    }
}

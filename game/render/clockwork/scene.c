#include "scene.h"

#include "level/query.h"

#include <math.h>

// In cells, and in shares of the remaining way a tick.
static const double MAX_LEAD = 2.5;
static const double LEAD_GAIN = 0.025;
static const double SLACK_ABOVE = 3.5;
static const double FOLLOW_GAIN = 0.14;
static const double SQUASH_DECAY = 0.8;

#define BURST(drawing, ...)                                                                                  \
    &(const QdBurst)                                                                                         \
    {                                                                                                        \
        {.name = "clockwork/" drawing}, __VA_ARGS__                                                          \
    }

static const QdBurst *const BURSTS[QD_CUES] = {
    [QD_CUE_DUST] = BURST("dust", 4, 1.6, 0.5, 0, 0.3, 0.36),
    [QD_CUE_STEAM] = BURST("steam", 7, 1.2, 2, -1, 0.6, 0.6),
    [QD_CUE_SPARKS] = BURST("spark", 7, 3, 0.5, 0, 0.32, 0.34),
    [QD_CUE_SPLINTERS] = BURST("splinter", 8, 2.6, 2.5, 14, 0.55, 0.34, true),
};

QdScene *qd_clockwork_scene_new(const QdSession *session, const QdAudience *audience)
{
    QdClockworkScene *scene = g_new0(QdClockworkScene, 1);
    scene->session = session;
    scene->level = qd_session_level(session);
    scene->state = (const QdClockworkState *)qd_session_state(session);
    scene->effects = qd_effects_new(qd_session_seed(session));
    const QdActor *hero = qd_actor(&scene->state->runtime, scene->state->hero);
    if (hero != NULL)
        scene->focus = scene->previous_focus = qd_clockwork_vector(qd_actor_feet(hero));
    scene->floor = scene->focus.y;
    return (QdScene *)scene;
}

void qd_clockwork_scene_free(QdScene *opaque)
{
    qd_effects_free(((QdClockworkScene *)opaque)->effects);
    g_free(opaque);
}

// It leans the way that he runs, and keeps to the last floor, so that a jump does not move the picture.
static void follow(QdClockworkScene *scene, const QdActor *hero)
{
    const QdVector feet = qd_clockwork_vector(qd_actor_feet(hero));
    if (ABS(hero->velocity.x) > QD_PIXELS(1))
        scene->lead += (copysign(MAX_LEAD, hero->velocity.x) - scene->lead) * LEAD_GAIN;
    scene->floor = hero->is_grounded ? feet.y : CLAMP(scene->floor, feet.y, feet.y + SLACK_ABOVE);
    scene->focus.x += (feet.x + scene->lead - scene->focus.x) * FOLLOW_GAIN;
    scene->focus.y +=
        (scene->floor - scene->focus.y) * FOLLOW_GAIN * (scene->floor > scene->focus.y ? 1 : 0.5);
}

static void squash(QdClockworkScene *scene, const QdActor *hero)
{
    const double change = (double)(scene->fall_speed - hero->velocity.y) / QD_PIXELS(1);
    scene->squash *= SQUASH_DECAY;
    if (change > 1.5)
        scene->squash = MIN(change * 0.055, 0.28) * (hero->is_grounded ? 1 : -1);
    scene->fall_speed = hero->velocity.y;
}

void qd_clockwork_scene_observe(QdScene *opaque)
{
    QdClockworkScene *scene = (QdClockworkScene *)opaque;
    const QdClockworkState *state = scene->state;
    const double seconds = (state->runtime.tick - 1.0) / QD_CLOCKWORK_TICKS_PER_SECOND;
    size_t count = 0;
    const QdEvent *events = qd_session_new_events(scene->session, &count);
    for (size_t i = 0; i < count; i++) {
        const QdEvent *event = &events[i];
        const QdVector at = {(double)event->at.x / QD_SIXTEENTHS, (double)event->at.y / QD_SIXTEENTHS};
        if (BURSTS[event->kind] != NULL)
            qd_effects_burst(scene->effects, BURSTS[event->kind], at, seconds);
        if (event->kind == QD_CUE_BOOM && event->amount > 0)
            qd_effects_explode(scene->effects, at, event->amount, seconds);
        if (event->kind == QD_CUE_SHAKE)
            qd_effects_shake(scene->effects, seconds);
    }
    scene->previous_focus = scene->focus;
    const QdActor *hero = qd_living_actor(&state->runtime, state->hero);
    if (hero != NULL) {
        follow(scene, hero);
        squash(scene, hero);
    }
}

#include "scene.h"

#include "games/clockwork/heroes.h"

// In shares a tick.
static const double SQUASH_DECAY = 0.8;
static const double STRICTNESS_GAIN = 0.06;

#define BURST(drawing, ...)                                                                                  \
    &(const QdBurst)                                                                                         \
    {                                                                                                        \
        {.name = "clockwork/" drawing}, __VA_ARGS__                                                          \
    }

static const QdBurst *const BURSTS[QD_CUES] = {
    [QD_CUE_SPLASH] = BURST("splash", 7, 2, 3.5, 14, 0.5, 0.3),
    [QD_CUE_DUST] = BURST("dust", 4, 1.6, 0.5, 0, 0.3, 0.36),
    [QD_CUE_STEAM] = BURST("steam", 7, 1.2, 2, -1, 0.6, 0.6),
    [QD_CUE_SPARKS] = BURST("spark", 7, 3, 0.5, 0, 0.32, 0.34),
    [QD_CUE_SPLINTERS] = BURST("splinter", 8, 2.6, 2.5, 14, 0.55, 0.34, true),
};

static bool needs_whole_view(const QdClockworkState *state)
{
    return state->layout->n_heroes > 1 ||
           (state->camera.area != NULL && state->camera.area->mode != QD_CAMERA_CONFINES);
}

QdScene *qd_clockwork_scene_new(const QdSession *session, const QdAudience *audience)
{
    QdClockworkScene *scene = g_new0(QdClockworkScene, 1);
    scene->session = session;
    scene->level = qd_session_room(session);
    scene->state = (const QdClockworkState *)qd_session_state(session);
    scene->effects = qd_effects_new(qd_session_seed(session));
    scene->ghost = audience->ghost;
    scene->previous_view = scene->view = scene->state->camera.view;
    scene->cuts = scene->state->camera.cuts;
    scene->strictness = needs_whole_view(scene->state);
    return (QdScene *)scene;
}

void qd_clockwork_scene_free(QdScene *opaque)
{
    qd_effects_free(((QdClockworkScene *)opaque)->effects);
    g_free(opaque);
}

static void follow(QdClockworkScene *scene)
{
    const QdRulesCamera *camera = &scene->state->camera;
    const bool has_cut = camera->cuts != scene->cuts;
    scene->previous_view = has_cut ? camera->view : scene->view;
    scene->view = camera->view;
    scene->cuts = camera->cuts;
    scene->strictness +=
        (needs_whole_view(scene->state) - scene->strictness) * (has_cut ? 1 : STRICTNESS_GAIN);
}

static void squash(QdSquash *squash, const QdActor *hero)
{
    const double change = (double)(squash->fall_speed - hero->velocity.y) / QD_PIXELS(1);
    squash->amount *= SQUASH_DECAY;
    if (change > 1.5)
        squash->amount = MIN(change * 0.055, 0.28) * (hero->is_grounded ? 1 : -1);
    squash->fall_speed = hero->velocity.y;
}

// Sparks and dust stay behind in the room that is left.
static void change_room(QdClockworkScene *scene)
{
    scene->level = qd_session_room(scene->session);
    qd_effects_free(scene->effects);
    scene->effects = qd_effects_new(qd_session_seed(scene->session));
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
    if (scene->level != qd_session_room(scene->session))
        change_room(scene);
    follow(scene);
    QD_FOR_HEROES(hero, state)
        squash(&scene->squashes[hero->seat - 1], hero);
}

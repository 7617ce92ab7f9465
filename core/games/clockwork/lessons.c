#include "games/clockwork/lessons.h"

#include "base/i18n.h"
#include "games/clockwork/heroes.h"
#include "games/clockwork/rooms.h"
#include "games/clockwork/surroundings.h"

enum {
    NEAR = 3 * QD_CLOCKWORK_CELL,
    /// A hero passes a ladder in less time than a line takes to read.
    LINGER_TICKS = 2 * QD_CLOCKWORK_TICKS_PER_SECOND,
};

static const char *const TEXTS[QD_LESSONS] = {
    [QD_LESSON_DOORWAY] = NC_("lesson", "Press {up} to go through the doorway."),
    [QD_LESSON_THROW] = NC_("lesson", "Press {grab} to throw, or hold {down} too to put it down."),
    [QD_LESSON_GRAB] = NC_("lesson", "Press {grab} beside it to pick it up."),
    [QD_LESSON_HANG] = NC_("lesson", "Hold {grab} to hang on, and press {jump} to let go."),
    [QD_LESSON_CLIMB] = NC_("lesson", "Press {up} or {down} to climb."),
    [QD_LESSON_SWIM] = NC_("lesson", "Swim with {move}. At the surface, {jump} leaps out."),
    [QD_LESSON_WALL_JUMP] = NC_("lesson", "Press {jump} to kick off the wall."),
    [QD_LESSON_DASH] = NC_("lesson", "Hold a direction and press {dash} to dash that way."),
    [QD_LESSON_LIFT] = NC_("lesson", "You can stand on a partner, or lift one with {grab}."),
    [QD_LESSON_RUN] = NC_("lesson", "Run with {left} and {right}. Hold {jump} to jump higher."),
};

static bool state_has_controller(const QdScriptState *state, QdControllerKind kind)
{
    for (guint i = 0; i < state->controllers->len; i++) {
        if (g_array_index(state->controllers, QdController, i).kind == (int32_t)kind)
            return true;
    }
    return false;
}

static bool knows_move(const QdActor *hero, QdControllerKind kind)
{
    const GArray *states = hero->definition->states;
    for (guint i = 0; i < states->len; i++) {
        if (state_has_controller(&g_array_index(states, QdScriptState, i), kind))
            return true;
    }
    return false;
}

static bool offers(const QdActor *actor, uint64_t flag)
{
    for (guint i = 0; i < actor->state->areas->len; i++) {
        const QdArea *area = &g_array_index(actor->state->areas, QdArea, i);
        if (!area->is_active && (area->flags & flag) != 0)
            return true;
    }
    return false;
}

// Whether the hero is looking for a flag that something near him has now.
static bool is_near_flag(const QdClockworkState *state, const QdActor *hero, const char *name)
{
    const uint64_t flag = qd_program_flag(state->runtime.setting->program, name) & hero->state->sought;
    const QdRect near = qd_rect_grow(hero->body, NEAR);
    QD_FOR_ACTORS(actor, &state->runtime) {
        if (actor->life == QD_ALIVE && (actor->definition->offered & flag) != 0 && actor->parent == 0 &&
            qd_rect_overlaps(near, actor->body) && offers(actor, flag))
            return true;
    }
    return false;
}

static bool is_near_partner(const QdClockworkState *state, const QdActor *hero)
{
    QD_FOR_HEROES(other, state) {
        if (other != hero && qd_rect_overlaps(qd_rect_grow(hero->body, QD_CLOCKWORK_CELL), other->body))
            return true;
    }
    return false;
}

// Only the common hero is known to answer the key for grabbing.
static bool has_hands(const QdClockworkState *state, const QdActor *hero)
{
    const uint64_t flag = qd_program_flag(state->runtime.setting->program, "grabbable");
    const GArray *states = hero->definition->states;
    for (guint i = 0; i < states->len; i++) {
        if ((g_array_index(states, QdScriptState, i).sought & flag) != 0)
            return true;
    }
    return false;
}

static bool applies(QdClockworkLesson lesson, const QdClockworkState *state, const QdActor *hero)
{
    switch (lesson) {
    case QD_LESSON_DOORWAY:
        return qd_doorway_at(state, hero) != NULL;
    case QD_LESSON_THROW:
        return hero->child != 0 && has_hands(state, hero);
    case QD_LESSON_GRAB:
        return is_near_flag(state, hero, "grabbable");
    case QD_LESSON_HANG:
        return is_near_flag(state, hero, "handle");
    case QD_LESSON_CLIMB:
        return qd_actor_is_at_ladder(state, hero) && knows_move(hero, QD_BY_CLIMB);
    case QD_LESSON_SWIM:
        return state_has_controller(hero->state, QD_BY_SWIM);
    case QD_LESSON_WALL_JUMP:
        return state->heroes[hero->seat - 1].is_sliding;
    case QD_LESSON_DASH:
        return (state->moves & QD_MOVE_DASH) != 0 && knows_move(hero, QD_BY_DASH);
    case QD_LESSON_LIFT:
        return state->idle_ticks < state->runtime.tick && is_near_partner(state, hero) &&
               has_hands(state, hero);
    default:
        return qd_room_index(state) == 0 && state_has_controller(hero->state, QD_BY_INPUT) &&
               state->runtime.tick - state->idle_ticks < QD_LESSON_TICKS;
    }
}

static bool has_happened(const QdClockworkState *state, QdCue cue)
{
    size_t i = 0;
    while (i < state->n_events && state->events[i].kind != (int32_t)cue)
        i++;
    return i < state->n_events;
}

// Lessons that are not here end when they have been read.
static bool is_learnt(QdClockworkLesson lesson, const QdClockworkState *state, const QdActor *hero)
{
    switch (lesson) {
    case QD_LESSON_DOORWAY:
        return has_happened(state, QD_CUE_DOORWAY);
    case QD_LESSON_GRAB:
    case QD_LESSON_LIFT:
        return hero->child != 0;
    case QD_LESSON_CLIMB:
        return state_has_controller(hero->state, QD_BY_CLIMB);
    case QD_LESSON_WALL_JUMP:
        return state->heroes[hero->seat - 1].kick_ticks > 0;
    case QD_LESSON_DASH:
        return state_has_controller(hero->state, QD_BY_DASH);
    case QD_LESSON_RUN:
        return hero->is_jumping && hero->velocity.x != 0;
    default:
        return false;
    }
}

void qd_pupil_observe(QdPupil *pupil, const QdClockworkState *state, int32_t seat)
{
    const QdActor *hero = qd_hero_actor(state, seat);
    const int32_t tick = state->runtime.tick;
    bool has_chosen = false;
    for (QdClockworkLesson lesson = 0; hero != NULL && lesson < QD_LESSONS; lesson++) {
        if (is_learnt(lesson, state, hero))
            pupil->ticks[lesson] = QD_LESSON_TICKS;
        if (has_chosen || pupil->ticks[lesson] >= QD_LESSON_TICKS)
            continue;
        if (applies(lesson, state, hero)) {
            pupil->shown = lesson;
            pupil->until = tick + LINGER_TICKS;
        }
        has_chosen = pupil->shown == lesson && tick < pupil->until;
    }
    // Nobody is hurried before the first key.
    if (has_chosen && state->idle_ticks < tick)
        pupil->ticks[pupil->shown]++;
}

const char *qd_pupil_lesson(const QdPupil *pupil, const QdClockworkState *state)
{
    const int32_t left = pupil->until - state->runtime.tick;
    return left > 0 && left <= LINGER_TICKS && pupil->ticks[pupil->shown] < QD_LESSON_TICKS && !state->has_won
               ? qd_translate("lesson", TEXTS[pupil->shown])
               : NULL;
}

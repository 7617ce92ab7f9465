#include "games/clockwork/guide.h"

#include "base/checksum.h"
#include "path/field.h"
#include "script/actor.h"
#include "script/agenda.h"
#include "script/goals.h"

enum {
    /// A step of rank is worth this many cells.
    RANK_CELLS = 12,
    GOAL_RANKS = 4,
    MAX_SWITCH_RANKS = 3,
    FARTHEST = 4000,
    /// Times are told apart by the second, up to this many.
    MAX_SECONDS = 8,
    PLAYED_TRIGGERS =
        QD_STEP_TRIGGERS | 1 << QD_ON_SIGNAL | 1 << QD_ON_POWERED | 1 << QD_ON_UNPOWERED | 1 << QD_ON_BLAST,
};

struct QdGuide {
    const QdCosts *costs;
    QdOutlook *outlook;
    QdAgenda *agenda;
    QdField *to_errands;
    int32_t best_rank, best_progress;
    bool has_errands, are_goals_met;
};

// The seconds that are survived, or else all the rest.
static int32_t progress_of(const QdRuntime *runtime, bool is_waiting)
{
    int32_t done = 0;
    for (size_t i = 0; i < qd_goals_count(runtime); i++) {
        const QdGoalProgress progress = qd_goal_progress(runtime, i, QD_EVERY_SEAT);
        done += progress.kind != QD_GOAL_TIME && (progress.kind == QD_GOAL_SURVIVE) == is_waiting
                    ? progress.done
                    : 0;
    }
    return done;
}

static void aim(QdGuide *guide)
{
    const GArray *const lists[] = {guide->agenda->switches, guide->agenda->goals};
    guide->has_errands = false;
    qd_field_begin(guide->to_errands, QD_UNREACHED);
    for (size_t i = 0; i < (guide->are_goals_met ? 1 : G_N_ELEMENTS(lists)); i++) {
        guide->has_errands |= lists[i]->len > 0;
        for (guint n = 0; n < lists[i]->len; n++)
            qd_field_add_goal(guide->to_errands, g_array_index(lists[i], QdErrand, n).cell);
    }
    qd_field_work(guide->to_errands, guide->costs, SIZE_MAX);
}

static void survey(QdGuide *guide, const QdRuntime *runtime, QdPoint hero)
{
    guide->best_progress = progress_of(runtime, false);
    guide->agenda->due = 0;
    qd_agenda_update(guide->agenda, guide->outlook, runtime, QD_EVERY_SEAT, hero, 0);
    guide->are_goals_met = !guide->agenda->is_pending;
    aim(guide);
}

QdGuide *qd_guide_new(const QdClockworkState *start, const QdCosts *costs)
{
    const QdSetting *setting = start->runtime.setting;
    if (setting->n_goals == 0 && setting->terminals->len == 0 && setting->program->signals->len == 0)
        return NULL;
    QdGuide *guide = g_new(QdGuide, 1);
    *guide = (QdGuide){costs, qd_outlook_new(&start->runtime, &(QdViewpoint){0}), qd_agenda_new(),
                       qd_field_new(costs), .best_progress = -1};
    return guide;
}

void qd_guide_free(QdGuide *guide)
{
    qd_outlook_free(guide->outlook);
    qd_agenda_free(guide->agenda);
    qd_field_free(guide->to_errands);
    g_free(guide);
}

int32_t qd_guide_note(QdGuide *guide, const QdClockworkState *state, QdPoint hero)
{
    const QdRuntime *runtime = &state->runtime;
    const int32_t progress = progress_of(runtime, false);
    if (progress > guide->best_progress)
        survey(guide, runtime, hero);
    // Once it has been at a switch, in it or on top, the search's own curiosity does the rest.
    for (QdPoint cell = hero; cell.y <= hero.y + 1; cell.y++) {
        if (qd_errand_at(guide->agenda->switches, cell) != NULL) {
            qd_agenda_tick_off(guide->agenda, cell);
            aim(guide);
        }
    }
    int32_t switched = __builtin_popcountll(runtime->tally.heard);
    for (guint i = 0; i < runtime->setting->terminals->len; i++)
        switched += runtime->circuits[i].is_on;
    const int32_t rank = GOAL_RANKS * progress + progress_of(runtime, true) + MIN(switched, MAX_SWITCH_RANKS);
    guide->best_rank = MAX(guide->best_rank, rank);
    return rank;
}

int32_t qd_guide_distance(const QdGuide *guide, int32_t rank, QdPoint hero, int32_t to_exit, int32_t roll)
{
    const uint32_t to_errand = qd_field_distance(guide->to_errands, hero) / QD_FIELD_STRAIGHT;
    const bool runs_errands = guide->has_errands && roll < (guide->are_goals_met ? 50 : 90);
    return MIN(guide->best_rank - rank, FARTHEST) * RANK_CELLS +
           (runs_errands ? (int32_t)MIN(to_errand, FARTHEST) : to_exit);
}

static int32_t seconds_of(int32_t ticks)
{
    return CLAMP(ticks / QD_CLOCKWORK_TICKS_PER_SECOND, 0, MAX_SECONDS);
}

// Whatever a script counts in each tick would make no two moments alike.
static uint64_t key_of_actor(const QdActor *actor)
{
    const QdDefinition *definition = actor->definition;
    const bool is_timed =
        (actor->state->triggers >> QD_ON_AFTER & 1) != 0 && actor->state != qd_definition_rest(definition);
    uint64_t key =
        QD_HASH(0, actor->home.x, actor->home.y, qd_definition_state(definition, actor->state->name),
                is_timed ? seconds_of(actor->ticks) : 0);
    for (size_t i = 0; i < definition->n_variables && (actor->state->triggers >> QD_ON_TICK & 1) == 0; i++)
        key = qd_hash_add(
            key, definition->variables[i].is_timer
                     ? CLAMP(actor->variables[i] / QD_PIXELS(1) + (actor->variables[i] > 0), 0, MAX_SECONDS)
                     : actor->variables[i]);
    return key;
}

uint64_t qd_scripted_key(uint64_t key, const QdRuntime *runtime)
{
    // A sum, since the order of the actors means nothing.
    QD_FOR_ACTORS(actor, runtime) {
        const QdDefinition *definition = actor->definition;
        if (actor->life == QD_ALIVE && !definition->is_built_in &&
            (definition->feels & PLAYED_TRIGGERS) != 0 && (definition->is_block || actor->placed >= 0) &&
            (definition->casts & QD_CAST_HERO) == 0)
            key += key_of_actor(actor);
    }
    for (guint i = 0; i < runtime->setting->terminals->len; i++) {
        const QdCircuit *circuit = &runtime->circuits[i];
        key = QD_HASH(key, circuit->wants_on,
                      circuit->until != 0 ? seconds_of(circuit->until - runtime->tick) : 0);
    }
    for (size_t i = 0; i < qd_goals_count(runtime); i++) {
        const QdGoalProgress progress = qd_goal_progress(runtime, i, QD_EVERY_SEAT);
        key = qd_hash_add(key, progress.kind != QD_GOAL_TIME ? progress.done : 0);
    }
    return key;
}

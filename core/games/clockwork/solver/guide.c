#include "games/clockwork/solver/guide.h"

#include "base/checksum.h"
#include "path/field.h"
#include "script/actor.h"
#include "script/agenda.h"
#include "script/goals.h"

enum {
    GOAL_RANKS = 4,
    FARTHEST = 4000,
    /// Times are told apart by the second, up to this many.
    MAX_SECONDS = 8,
    PLAYED_TRIGGERS =
        QD_STEP_TRIGGERS | 1 << QD_ON_SIGNAL | 1 << QD_ON_POWERED | 1 << QD_ON_UNPOWERED | 1 << QD_ON_BLAST,
};

struct QdGuide {
    QdCosts costs;
    QdOutlook *outlook;
    QdAgenda *agenda;
    QdField *to_errands;
    int32_t best_progress;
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
    qd_field_work(guide->to_errands, &guide->costs, SIZE_MAX);
}

static void survey(QdGuide *guide, const QdRuntime *runtime, QdPoint hero)
{
    guide->best_progress = progress_of(runtime, false);
    guide->agenda->due = 0;
    qd_agenda_update(guide->agenda, guide->outlook, runtime, QD_EVERY_SEAT, hero, 0);
    guide->are_goals_met = !guide->agenda->is_pending;
    aim(guide);
}

QdGuide *qd_guide_new(const QdClockworkState *start, const QdCompass *compass)
{
    const QdSetting *setting = start->runtime.setting;
    if (setting->n_goals == 0 && setting->terminals->len == 0 && setting->program->signals->len == 0)
        return NULL;
    QdGuide *guide = g_new(QdGuide, 1);
    *guide = (QdGuide){qd_costs_new(setting->bounds), qd_outlook_new(&start->runtime, &(QdViewpoint){0}),
                       qd_agenda_new(), .best_progress = -1};
    QD_FOR_CELLS(cell, setting->bounds)
        guide->costs.cells[qd_costs_index(&guide->costs, cell)] =
            qd_compass_is_open(compass, (QdSpot){0, cell});
    guide->to_errands = qd_field_new(&guide->costs);
    return guide;
}

void qd_guide_free(QdGuide *guide)
{
    qd_outlook_free(guide->outlook);
    qd_agenda_free(guide->agenda);
    qd_field_free(guide->to_errands);
    qd_costs_clear(&guide->costs);
    g_free(guide);
}

bool qd_guide_note(QdGuide *guide, const QdClockworkState *state, QdPoint hero)
{
    bool has_changed = progress_of(&state->runtime, false) > guide->best_progress;
    if (has_changed)
        survey(guide, &state->runtime, hero);
    // Once it has been at a switch, in it or on top, the search's own curiosity does the rest.
    for (QdPoint cell = hero; cell.y <= hero.y + 1; cell.y++) {
        if (qd_errand_at(guide->agenda->switches, cell) != NULL) {
            qd_agenda_tick_off(guide->agenda, cell);
            aim(guide);
            has_changed = true;
        }
    }
    return has_changed;
}

int32_t qd_guide_distance(const QdGuide *guide, QdPoint hero, int32_t to_exit, bool is_curious)
{
    const uint32_t to_errand = qd_field_distance(guide->to_errands, hero) / QD_FIELD_STRAIGHT;
    return guide->has_errands && (is_curious || !guide->are_goals_met) ? (int32_t)MIN(to_errand, FARTHEST)
                                                                       : to_exit;
}

int32_t qd_scripted_rank(const QdRuntime *runtime)
{
    int32_t rank = GOAL_RANKS * progress_of(runtime, false) + progress_of(runtime, true) +
                   __builtin_popcountll(runtime->tally.heard);
    for (guint i = 0; i < runtime->setting->terminals->len; i++)
        rank += runtime->circuits[i].is_on;
    return rank;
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

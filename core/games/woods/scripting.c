#include "games/woods/scripting.h"

#include "games/woods/crowd.h"
#include "games/woods/enemies.h"
#include "games/woods/host.h"
#include "games/woods/vocabulary.h"
#include "script/cells.h"
#include "script/goals.h"
#include "script/perform.h"
#include "script/setup.h"

enum {
    BLAST_DAMAGE = 60,
    MAX_VICTIMS = 512,
    /// A shot's way is looked at this often in a cell.
    SAMPLES = 8,
};

static void note_goals(QdWoodsState *state)
{
    if (qd_goals_count(state->runtime) == 0)
        return;
    int32_t foes = 0;
    QD_FOR_EACH(const QdEnemy, enemy, state->enemies)
        foes += enemy->health > 0;
    QD_FOR_EACH(const QdSquad, squad, state->squads)
        foes += squad->count - squad->sent;
    qd_goals_note_tick(state->runtime, foes, state->wave > 0);
    qd_goals_note_player(state->runtime, 1, qd_woods_cell(state->hero.at));
}

void qd_woods_start_scripts(QdWoodsState *state, const QdLevel *level, uint64_t seed)
{
    if (!qd_level_needs_runtime(level))
        return;
    const QdRuntime runtime =
        qd_runtime_from_level(level, &qd_woods_host, qd_random_new(seed, QD_STREAM_RULES));
    state->runtime = g_memdup2(&runtime, sizeof runtime);
    qd_runtime_prepare(state->runtime, state);
    qd_runtime_start(state->runtime);
    qd_woods_tidy_after_scripts(state);
    note_goals(state);
}

void qd_woods_run_scripts(QdWoodsState *state)
{
    state->is_claimed = false;
    qd_top_down_begin_tick(state->runtime, state);
    qd_woods_tidy_after_scripts(state);
}

static void note_reached(QdWoodsState *state, const QdShot *shot, QdPoint cell)
{
    const QdVisitor visitor = {
        qd_woods_shot_handle(shot),
        qd_rect_grow(qd_rect_scale(qd_rect_of_cell(cell), QD_SCRIPT_CELL), -QD_SCRIPT_CELL / 4)};
    if (state->reached == NULL)
        state->reached = g_array_new(FALSE, FALSE, sizeof(QdVisitor));
    g_array_append_val(state->reached, visitor);
}

// A leg ends on the very face of a wall, so a wall counts only when the flight says that it was struck.
void qd_woods_note_leg(QdWoodsState *state, QdShot *shot, const QdLeg *leg)
{
    if (!qd_runtime_feels(state->runtime, 1U << QD_ON_SHOT))
        return;
    const QdPoint span = qd_point_sub(leg->to, leg->from);
    const int64_t samples = 1 + (int64_t)MAX(ABS(span.x), ABS(span.y)) * SAMPLES / QD_WOODS_CELL;
    for (int64_t i = 1; i <= samples; i++) {
        const QdPoint cell = qd_woods_cell((QdPoint){leg->from.x + (int32_t)(span.x * i / samples),
                                                     leg->from.y + (int32_t)(span.y * i / samples)});
        if (qd_point_equal(cell, shot->cell) ||
            qd_woods_stops_shots((QdWoodsKind)qd_woods_terrain_cell(&state->terrain, cell)->kind))
            continue;
        shot->cell = cell;
        note_reached(state, shot, cell);
    }
    for (size_t i = 0; i < leg->n_struck; i++)
        note_reached(state, shot, leg->struck[i]);
}

void qd_woods_note_worn(QdWoodsState *state, QdPoint cell)
{
    if (state->worn == NULL)
        state->worn = g_array_new(FALSE, FALSE, sizeof(QdPoint));
    g_array_append_val(state->worn, cell);
}

// Only now, so that a block hears of the shot that ends it. It may have become another meanwhile.
static void clear_worn(QdWoodsState *state)
{
    g_autoptr(GArray) worn = g_steal_pointer(&state->worn);
    for (guint i = 0; worn != NULL && i < worn->len; i++) {
        const QdPoint cell = g_array_index(worn, QdPoint, i);
        const uint32_t block = qd_cell_acting_block(state->runtime, cell);
        if (state->terrain.block_kinds[block] == QD_WOODS_BRAMBLE &&
            qd_woods_terrain_cell(&state->terrain, cell)->hits == 0)
            qd_runtime_replace_cell(state->runtime, cell, 0);
    }
}

static void tread(QdWoodsState *state)
{
    g_autoptr(GArray) walkers = qd_top_down_walkers(state->runtime);
    const QdVisitor hero = qd_visitor_at(QD_WOODS_HERO_HANDLE, qd_woods_script_place(state->hero.at));
    g_array_append_val(walkers, hero);
    QD_FOR_EACH(const QdEnemy, enemy, state->enemies) {
        const QdVisitor walker =
            qd_visitor_at(qd_woods_enemy_handle(enemy), qd_woods_script_place(enemy->at));
        if (enemy->health > 0)
            g_array_append_val(walkers, walker);
    }
    qd_runtime_tread(state->runtime, walkers);
}

// Armour is no help, since a blast comes from all round.
static void hurt_creatures(QdWoodsState *state, const QdBlast *blast)
{
    const QdPoint centre = qd_woods_walker_place(blast->at);
    const int32_t reach = QD_CELLS(blast->range);
    QdEnemy *near[MAX_VICTIMS];
    qd_woods_emit(state, QD_WOODS_EXPLODED, centre, blast->range);
    const size_t count = qd_woods_enemies_in(state, qd_woods_square(centre, reach + 1), near, MAX_VICTIMS);
    for (size_t i = 0; i < count; i++) {
        if (qd_length(near[i]->at.x - centre.x, near[i]->at.y - centre.y) <= reach)
            qd_woods_hurt(state, near[i], BLAST_DAMAGE);
    }
}

static void harm(QdRuntime *runtime, QdActor *actor)
{
    qd_top_down_harm(actor);
}

static void explode(QdWoodsState *state)
{
    QdBlast blasts[QD_MAX_BLASTS_A_TICK];
    const size_t count = qd_runtime_take_blasts(state->runtime, blasts);
    for (size_t i = 0; i < count; i++)
        hurt_creatures(state, &blasts[i]);
    if (count > 0)
        qd_runtime_spread_blasts(state->runtime, blasts, count, harm);
}

void qd_woods_finish_scripts(QdWoodsState *state)
{
    g_autoptr(GArray) reached = g_steal_pointer(&state->reached);
    if (reached != NULL)
        qd_runtime_visit(state->runtime, reached, QD_ON_SHOT);
    clear_worn(state);
    if (qd_runtime_feels(state->runtime, QD_STEP_TRIGGERS))
        tread(state);
    qd_woods_tidy_after_scripts(state);
    explode(state);
    qd_woods_tidy_after_scripts(state);
    note_goals(state);
    qd_runtime_end_tick(state->runtime);
}

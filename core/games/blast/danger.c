#include "games/blast/danger.h"

#include "base/work.h"
#include "games/blast/hazards.h"
#include "games/blast/motion.h"

#include <string.h>

enum {
    /// How far a moving bomb is followed, in cells.
    LONGEST_TRACK = 24,
    HEEDED_SECONDS = 3,
    /// How many scripted explosions a survey follows.
    LONGEST_CHAIN = 2048,
    /// From fire's arriving to a script's explosion.
    IGNITION_TICKS = 2,
};

typedef struct {
    uint32_t survey; ///< The entry means nothing unless this is the latest survey.
    bool has_bomb;
    QdBlastBurn burn;
} Entry;

// The latest fire to be followed to something explosive.
typedef struct {
    uint32_t fire;
    int32_t from;
} Ignition;

struct QdBlastDanger {
    const QdBlastState *state;
    uint32_t survey;
    Entry *entries;
    /// The rest is NULL or unused in a level without scripts.
    QdBlastHazards *hazards;
    bool owns_hazards, has_bombs, is_fatal;
    Ignition *ignitions;
    uint32_t fire;
    GArray *lit; ///< QdBlastCharge. Those from `n_marked` on are still to be marked.
    guint n_marked;
};

static QdBlastDanger *danger_new(const QdBlastState *state, QdBlastHazards *hazards, bool owns_hazards)
{
    QdBlastDanger *danger = g_new(QdBlastDanger, 1);
    *danger = (QdBlastDanger){state, 1, g_new0(Entry, qd_rect_area(state->padded)), hazards, owns_hazards};
    if (hazards != NULL) {
        danger->ignitions = g_new0(Ignition, qd_rect_area(state->padded));
        danger->lit = g_array_new(FALSE, FALSE, sizeof(QdBlastCharge));
    }
    return danger;
}

QdBlastDanger *qd_blast_danger_new(const QdBlastState *state)
{
    return danger_new(state, state->runtime != NULL ? qd_blast_hazards_new(state) : NULL,
                      state->runtime != NULL);
}

QdBlastDanger *qd_blast_danger_new_beside(const QdBlastDanger *first)
{
    return danger_new(first->state, first->hazards, false);
}

void qd_blast_danger_free(QdBlastDanger *danger)
{
    if (danger->owns_hazards)
        qd_blast_hazards_free(danger->hazards);
    g_clear_pointer(&danger->lit, g_array_unref);
    g_free(danger->ignitions);
    g_free(danger->entries);
    g_free(danger);
}

static Entry *entry_at(const QdBlastDanger *danger, QdPoint cell)
{
    Entry *entry = &danger->entries[qd_rect_index(danger->state->padded, cell)];
    if (entry->survey != danger->survey)
        *entry = (Entry){danger->survey, false, {QD_BLAST_NEVER, 0}};
    return entry;
}

const QdBlastHazards *qd_blast_danger_hazards(const QdBlastDanger *danger)
{
    return danger->hazards;
}

bool qd_blast_danger_deters(const QdBlastDanger *danger, QdPoint cell)
{
    return qd_blast_is_trap(danger->hazards, cell) ||
           (danger->has_bombs && entry_at(danger, cell)->burn.from != QD_BLAST_NEVER &&
            (qd_blast_hazard_at(danger->hazards, cell, QD_WHEN_TOUCHED).deeds & QD_MAY_HINDER) != 0);
}

bool qd_blast_danger_is_fatal(const QdBlastDanger *danger)
{
    return danger->is_fatal;
}

static inline QdBlastBurn burn_at(const QdBlastDanger *danger, QdPoint cell)
{
    const QdBlastBurn burn = entry_at(danger, cell)->burn;
    const int32_t falls = qd_blast_ticks_to_fall(danger->state, cell);
    return falls < HEEDED_SECONDS * danger->state->timings.ticks_per_second
               ? (QdBlastBurn){MIN(burn.from, falls), QD_BLAST_NEVER}
               : burn;
}

// Kept apart, so that the usual case needs no stack frame.
static G_NO_INLINE QdBlastBurn burn_or_threat_at(const QdBlastDanger *danger, QdPoint cell)
{
    const QdBlastBurn burn = burn_at(danger, cell);
    const QdBlastBurn threat = qd_blast_threat_at(danger->hazards, cell, danger->has_bombs);
    return (QdBlastBurn){MIN(burn.from, threat.from), MAX(burn.until, threat.until)};
}

QdBlastBurn qd_blast_danger_at(const QdBlastDanger *danger, QdPoint cell)
{
    return danger->hazards == NULL ? burn_at(danger, cell) : burn_or_threat_at(danger, cell);
}

bool qd_blast_danger_is_open(const QdBlastDanger *danger, QdPoint cell)
{
    const QdBlastCell *square = qd_blast_cell(danger->state, cell);
    return qd_blast_is_open(danger->state, cell) && !entry_at(danger, cell)->has_bomb &&
           (square->kind != QD_BLAST_WEAK_FLOOR || !square->is_changing);
}

static inline bool stops_fire(const QdBlastDanger *danger, QdPoint at, QdBlastBurn burn, int32_t distance)
{
    // A bonus may be picked up, and a crate may be gone, before the fire ends.
    const QdBlastCell *cell = qd_blast_cell(danger->state, at);
    if (cell->kind != QD_BLAST_CRATE)
        return cell->kind == QD_BLAST_WALL;
    const int32_t caught = MIN(entry_at(danger, at)->burn.from, burn.from + distance);
    return (cell->timer > 0 ? cell->timer - 1 : caught + danger->state->blocks[cell->block].crumble_ticks) >=
           burn.until + distance;
}

// Fire gets to a cell between two ticks. Returns whether what is there may then let it through.
static bool ignite(QdBlastDanger *danger, QdPoint cell, int32_t from, int32_t latest)
{
    const QdOutcome struck = qd_blast_hazard_at(danger->hazards, cell, QD_WHEN_STRUCK);
    Ignition *ignition = &danger->ignitions[qd_rect_index(danger->state->padded, cell)];
    danger->is_fatal |= (struck.deeds & (QD_MAY_LOSE | QD_MAY_HURT)) != 0;
    if (struck.range > 0 && danger->lit->len < LONGEST_CHAIN &&
        (ignition->fire != danger->fire || from < ignition->from)) {
        const QdBlastCharge charge = {cell, struck.range, MIN(from + struck.soonest, QD_SOME_DAY),
                                      MIN(latest + struck.latest, QD_SOME_DAY)};
        *ignition = (Ignition){danger->fire, from};
        g_array_append_val(danger->lit, charge);
    }
    const QdOutcome alone = qd_blast_hazard_at(danger->hazards, cell, QD_WHEN_LEFT_ALONE);
    const uint32_t soon = alone.reshapes_in <= latest + danger->state->timings.explosion ? alone.forms : 0;
    return ((struck.forms | soon) & ~(1U << QD_BLAST_WALL)) != 0;
}

// What explodes may be solid itself. Behind anything that has to give way first, the fire may come late.
static G_NO_INLINE void mark_scripted_cross(QdBlastDanger *danger, QdPoint centre, int32_t range,
                                            QdBlastBurn burn)
{
    qd_work_add(range, 40);
    for (int direction = 0; direction < QD_DIRECTIONS; direction++) {
        QdPoint at = centre;
        int32_t latest = MAX(burn.until - danger->state->timings.explosion, 0);
        for (int32_t distance = 0; distance < range;
             distance++, at = qd_point_step(at, (QdDirection)direction)) {
            const QdBlastKind kind = qd_blast_cell(danger->state, at)->kind;
            const bool gives_way = ignite(danger, at, burn.from, latest + distance);
            const bool is_last = distance > 0 && !gives_way && stops_fire(danger, at, burn, distance);
            QdBlastBurn *known = &entry_at(danger, at)->burn;
            *known = (QdBlastBurn){MIN(known->from, burn.from), MAX(known->until, burn.until + distance)};
            latest =
                distance > 0 && (qd_blast_is_solid(kind) || qd_blast_is_bonus(kind)) ? burn.until : latest;
            if (is_last)
                break;
        }
    }
}

static void mark_chain(QdBlastDanger *danger)
{
    while (danger->n_marked < danger->lit->len) {
        const QdBlastCharge charge = g_array_index(danger->lit, QdBlastCharge, danger->n_marked++);
        mark_scripted_cross(
            danger, charge.cell, charge.range,
            (QdBlastBurn){charge.soonest, charge.latest + IGNITION_TICKS + danger->state->timings.explosion});
    }
}

static void begin_with_scripts(QdBlastDanger *danger, bool has_bombs)
{
    if (danger->owns_hazards)
        qd_blast_hazards_survey(danger->hazards, danger->state);
    const GArray *charges = qd_blast_hazards_charges(danger->hazards);
    g_array_append_vals(g_array_set_size(danger->lit, 0), charges->data,
                        MIN(charges->len, LONGEST_CHAIN / 2));
    danger->n_marked = 0;
    danger->has_bombs = has_bombs;
    danger->is_fatal = false;
    danger->fire++;
    mark_chain(danger);
}

static void mark_cross(QdBlastDanger *danger, QdPoint centre, int32_t range, QdBlastBurn burn)
{
    if (danger->hazards != NULL) {
        mark_scripted_cross(danger, centre, range, burn);
        mark_chain(danger);
        return;
    }
    qd_work_add(range, 20);
    for (int direction = 0; direction < QD_DIRECTIONS; direction++) {
        QdPoint at = centre;
        for (int32_t distance = 0; distance < range;
             distance++, at = qd_point_step(at, (QdDirection)direction)) {
            const bool is_last = stops_fire(danger, at, burn, distance);
            QdBlastBurn *known = &entry_at(danger, at)->burn;
            *known = (QdBlastBurn){MIN(known->from, burn.from), MAX(known->until, burn.until + distance)};
            if (is_last)
                break;
        }
    }
}

// A moving bomb may be stopped anywhere on its way, so the whole of its track is marked.
static void mark_bomb(QdBlastDanger *danger, const QdBlastBomb *bomb, int32_t fuse)
{
    const QdBlastState *state = danger->state;
    QdPoint cell = bomb->cell;
    danger->fire++;
    for (int32_t i = 0; i < LONGEST_TRACK; i++) {
        // The chain may be broken, so the bomb can still go off as late as its own fuse says.
        mark_cross(danger, cell, bomb->range, (QdBlastBurn){fuse, bomb->fuse + state->timings.explosion});
        const QdBlastCell *square = qd_blast_cell(state, cell);
        if (!bomb->is_kicked && (!qd_blast_is_running_belt(state, cell) || i * 2 * QD_BLAST_CELL > fuse))
            return;
        cell = qd_point_step(cell, bomb->is_kicked ? bomb->heading : state->blocks[square->block].direction);
        if (qd_blast_is_solid(qd_blast_cell(state, cell)->kind))
            return;
    }
}

void qd_blast_danger_survey(QdBlastDanger *danger, const QdBlastState *state, const QdBlastBomb *more,
                            size_t n_more, bool chains)
{
    danger->state = state;
    danger->survey++;
    if (danger->hazards != NULL)
        begin_with_scripts(danger, state->n_bombs + n_more > 0);
    for (const QdBlastExplosion *e = state->explosions; e < state->explosions + state->n_explosions; e++)
        mark_cross(danger, e->cell, e->range, (QdBlastBurn){0, e->timer});

    const QdBlastBomb *waiting[QD_BLAST_BOMB_CAPACITY + QD_MAX_SEATS];
    size_t count = 0;
    for (size_t i = 0; i < state->n_bombs + n_more; i++) {
        waiting[count] = i < state->n_bombs ? &state->bombs[i] : &more[i - state->n_bombs];
        entry_at(danger, waiting[count++]->cell)->has_bomb = true;
    }
    // In the order in which they go off, so that each knows the fire that comes before it.
    while (count > 0) {
        size_t first = 0;
        int32_t soonest = QD_BLAST_NEVER;
        for (size_t i = 0; i < count; i++) {
            const int32_t fuse = MIN(waiting[i]->fuse,
                                     chains ? entry_at(danger, waiting[i]->cell)->burn.from : QD_BLAST_NEVER);
            first = fuse < soonest ? i : first;
            soonest = MIN(soonest, fuse);
        }
        mark_bomb(danger, waiting[first], soonest);
        waiting[first] = waiting[--count];
    }
}

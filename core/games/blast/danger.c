#include "games/blast/danger.h"

#include "base/work.h"

#include <string.h>

enum {
    /// How far a moving bomb is followed, in cells.
    LONGEST_TRACK = 24,
    HEEDED_SECONDS = 3,
};

typedef struct {
    uint32_t survey; ///< The entry means nothing unless this is the latest survey.
    bool has_bomb;
    QdBlastBurn burn;
} Entry;

struct QdBlastDanger {
    const QdBlastState *state;
    uint32_t survey;
    Entry *entries;
};

QdBlastDanger *qd_blast_danger_new(const QdBlastState *state)
{
    QdBlastDanger *danger = g_new(QdBlastDanger, 1);
    *danger = (QdBlastDanger){state, 1, g_new0(Entry, qd_rect_area(state->padded))};
    return danger;
}

void qd_blast_danger_free(QdBlastDanger *danger)
{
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

QdBlastBurn qd_blast_danger_at(const QdBlastDanger *danger, QdPoint cell)
{
    const QdBlastBurn burn = entry_at(danger, cell)->burn;
    const int32_t falls = qd_blast_ticks_to_fall(danger->state, cell);
    return falls < HEEDED_SECONDS * danger->state->timings.ticks_per_second
               ? (QdBlastBurn){MIN(burn.from, falls), QD_BLAST_NEVER}
               : burn;
}

bool qd_blast_danger_is_open(const QdBlastDanger *danger, QdPoint cell)
{
    const QdBlastCell *square = qd_blast_cell(danger->state, cell);
    return qd_blast_is_open(danger->state, cell) && !entry_at(danger, cell)->has_bomb &&
           (square->kind != QD_BLAST_WEAK_FLOOR || !square->is_changing);
}

static bool stops_fire(const QdBlastDanger *danger, QdPoint at, QdBlastBurn burn, int32_t distance)
{
    // A bonus may be picked up, and a crate may be gone, before the fire ends.
    const QdBlastCell *cell = qd_blast_cell(danger->state, at);
    if (cell->kind != QD_BLAST_CRATE)
        return cell->kind == QD_BLAST_WALL;
    const int32_t caught = MIN(entry_at(danger, at)->burn.from, burn.from + distance);
    return (cell->timer > 0 ? cell->timer - 1 : caught + danger->state->blocks[cell->block].crumble_ticks) >=
           burn.until + distance;
}

static void mark_cross(QdBlastDanger *danger, QdPoint centre, int32_t range, QdBlastBurn burn)
{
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
    for (int32_t i = 0; i < LONGEST_TRACK; i++) {
        // The chain may be broken, so the bomb can still go off as late as its own fuse says.
        mark_cross(danger, cell, bomb->range, (QdBlastBurn){fuse, bomb->fuse + state->timings.explosion});
        const QdBlastCell *square = qd_blast_cell(state, cell);
        if (!bomb->is_kicked && (square->kind != QD_BLAST_CONVEYOR || i * 2 * QD_BLAST_CELL > fuse))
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

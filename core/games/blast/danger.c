#include "games/blast/danger.h"

typedef struct {
    uint32_t survey; ///< The entry means nothing unless this is the latest survey.
    QdBlastBurn burn;
} Entry;

struct QdBlastDanger {
    QdRect padded;
    uint32_t survey;
    Entry *entries;
};

QdBlastDanger *qd_blast_danger_new(const QdBlastState *state)
{
    QdBlastDanger *danger = g_new(QdBlastDanger, 1);
    *danger = (QdBlastDanger){state->padded, 1, g_new0(Entry, qd_rect_area(state->padded))};
    return danger;
}

void qd_blast_danger_free(QdBlastDanger *danger)
{
    g_free(danger->entries);
    g_free(danger);
}

QdBlastBurn qd_blast_danger_at(const QdBlastDanger *danger, QdPoint cell)
{
    const Entry *entry = &danger->entries[qd_rect_index(danger->padded, cell)];
    return entry->survey == danger->survey ? entry->burn : (QdBlastBurn){QD_BLAST_NEVER, 0};
}

static void mark_cross(QdBlastDanger *danger, const QdBlastState *state, QdPoint centre, int32_t range,
                       QdBlastBurn burn)
{
    for (int direction = 0; direction < QD_DIRECTIONS; direction++) {
        QdPoint at = centre;
        for (int32_t distance = 0; distance < range;
             distance++, at = qd_point_step(at, (QdDirection)direction)) {
            const QdBlastBurn known = qd_blast_danger_at(danger, at);
            danger->entries[qd_rect_index(danger->padded, at)] = (Entry){
                danger->survey, {MIN(known.from, burn.from), MAX(known.until, burn.until + distance)}};
            // A bonus may be picked up, and a quick crate may be gone, before the fire ends.
            const QdBlastCell *cell = qd_blast_cell(state, at);
            const bool outlasts_fire =
                cell->timer > 0 ? cell->timer >= burn.until
                                : state->blocks[cell->block].crumble_ticks >= state->timings.explosion;
            if (cell->kind == QD_BLAST_WALL || (cell->kind == QD_BLAST_CRATE && outlasts_fire))
                break;
        }
    }
}

void qd_blast_danger_add(QdBlastDanger *danger, const QdBlastState *state, const QdBlastBomb *bomb)
{
    mark_cross(danger, state, bomb->cell, bomb->range,
               (QdBlastBurn){bomb->fuse, bomb->fuse + state->timings.explosion});
}

void qd_blast_danger_survey(QdBlastDanger *danger, const QdBlastState *state)
{
    danger->survey++;
    for (const QdBlastExplosion *e = state->explosions; e < state->explosions + state->n_explosions; e++)
        mark_cross(danger, state, e->cell, e->range, (QdBlastBurn){0, e->timer});
    for (size_t i = 0; i < state->n_bombs; i++)
        qd_blast_danger_add(danger, state, &state->bombs[i]);
}

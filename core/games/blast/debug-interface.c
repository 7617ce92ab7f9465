#include "base/i18n.h"
#include "games/blast/danger.h"
#include "games/blast/rules.h"
#include "games/blast/test-room.h"
#include "level/query.h"
#include "sim/analysis.h"
#include "sim/script-things.h"
#include "sim/wire-marks.h"

enum {
    LOOK_AHEAD_SECONDS = 1,
    /// Looking ahead copies the board, which is too slow for every frame of a larger one.
    LARGEST_FORESEEN = 256 * 256,
    BODY_REACH = QD_FINE * 3 / 8,
};

static QdPoint fine(QdPoint position)
{
    return qd_fine_point(position, QD_BLAST_CELL);
}

static const QdBlastState *state_of(const QdSession *session)
{
    return (const QdBlastState *)qd_session_state(session);
}

// Fire hurts whoever has their centre in its cell, so that cell is a player's body.
static void mark_bodies(const QdSession *session, QdRect cells, QdMarks *marks)
{
    const QdBlastState *state = state_of(session);
    QD_FOR_CELLS(cell, cells) {
        if (qd_blast_in_fire(state, cell))
            qd_mark_area(marks, QD_MARK_DASHED_BOX, QD_HUE_BAD,
                         qd_rect_scale(qd_rect_of_cell(cell), QD_FINE));
    }
    for (size_t i = 0; i < state->n_bombs; i++)
        qd_mark_area(marks, QD_MARK_BOX, QD_HUE_PLAIN,
                     qd_fine_square(qd_fine_centre(state->bombs[i].cell),
                                    QD_BLAST_BOMB_RADIUS * QD_FINE / QD_BLAST_CELL));
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        const QdBlastPlayer *player = &state->players[seat - 1];
        if (player->life == QD_BLAST_DEAD)
            continue;
        const QdPoint cell = qd_blast_cell_of(player->position);
        qd_mark_area(marks, QD_MARK_BOX, (QdHue)seat, qd_rect_scale(qd_rect_of_cell(cell), QD_FINE));
        qd_mark_spot(marks, QD_MARK_DOT, (QdHue)seat, fine(player->position), QD_FINE / 12);
        if (qd_blast_in_fire(state, cell))
            qd_mark_spot(marks, QD_MARK_CROSS, QD_HUE_BAD, fine(player->position), QD_FINE / 3);
    }
}

static void mark_look_ahead(const QdSession *session, QdRect cells, QdMarks *marks)
{
    const QdBlastState *state = state_of(session);
    const size_t count = (size_t)LOOK_AHEAD_SECONDS * (size_t)state->timings.ticks_per_second;
    QdBlastPose *poses = g_new(QdBlastPose, count);
    for (int32_t seat = 1; seat <= QD_MAX_SEATS && qd_rect_area(state->bounds) <= LARGEST_FORESEEN; seat++) {
        QdPoint at = state->players[seat - 1].position;
        if (state->players[seat - 1].life == QD_BLAST_DEAD || state->break_ticks > 0)
            continue;
        qd_blast_look_ahead(state, seat, poses, count);
        for (size_t i = 0; i < count; at = poses[i++].position) {
            if (qd_point_distance(at, poses[i].position) < QD_BLAST_CELL / 2 &&
                !qd_point_equal(at, poses[i].position))
                qd_mark(marks, QD_MARK_LINE, (QdHue)seat, fine(at), fine(poses[i].position));
        }
        qd_mark_spot(marks, QD_MARK_RING, (QdHue)seat, fine(at), BODY_REACH);
    }
    g_free(poses);
}

static void mark_fire(const QdSession *session, QdRect cells, QdMarks *marks)
{
    const QdBlastState *state = state_of(session);
    QdBlastDanger *danger = qd_blast_danger_new(state);
    qd_blast_danger_survey(danger, state, NULL, 0, true);
    QD_FOR_CELLS(cell, cells) {
        const int32_t ticks = qd_blast_danger_at(danger, cell).from;
        if (ticks >= QD_BLAST_NEVER || qd_blast_cell(state, cell)->kind == QD_BLAST_WALL)
            continue;
        qd_mark_area(marks, QD_MARK_PATCH, QD_HUE_BAD, qd_rect_scale(qd_rect_of_cell(cell), QD_FINE))
            ->strength =
            QD_FULL_STRENGTH - 60 * MIN(ticks, state->timings.fuse) / MAX(state->timings.fuse, 1);
        if (ticks > 0)
            qd_mark_label(marks, QD_HUE_PLAIN, qd_fine_centre(cell), "%.1f",
                          (double)ticks / state->timings.ticks_per_second);
    }
    qd_blast_danger_free(danger);
}

// A bomb is known by its owner and by the tick at which it is due.
static int64_t bomb_id(const QdBlastState *state, const QdBlastBomb *bomb)
{
    return ((int64_t)state->tick + bomb->fuse + 1) * (QD_MAX_SEATS + 1) + bomb->owner;
}

static void list_things(const QdState *opaque, GArray *things)
{
    const QdBlastState *state = (const QdBlastState *)opaque;
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        const QdThing thing = {seat, qd_fine_square(fine(state->players[seat - 1].position), BODY_REACH)};
        if (state->players[seat - 1].life != QD_BLAST_DEAD)
            g_array_append_val(things, thing);
    }
    for (const QdBlastBomb *bomb = state->bombs; bomb < state->bombs + state->n_bombs; bomb++) {
        const QdThing thing = {bomb_id(state, bomb), qd_rect_scale(qd_rect_of_cell(bomb->cell), QD_FINE)};
        g_array_append_val(things, thing);
    }
    qd_script_things_list(state->runtime,
                          qd_blast_cell_of(state->players[g_bit_nth_lsf(state->seats, -1)].position), things);
}

static void inspect_player(const QdBlastState *state, int32_t seat, GPtrArray *facts)
{
    static const char *const LIVES[] = {NC_("player", "Invulnerable"), NC_("player", "Vulnerable"),
                                        NC_("player", "Dying"), NC_("player", "Dead")};
    const QdBlastPlayer *player = &state->players[seat - 1];
    g_ptr_array_add(facts, g_strdup_printf(_("Player %d"), seat));
    qd_facts_add(facts, _("State"), "%s", qd_translate("player", LIVES[player->life]));
    // Translators: a noun: where something is.
    qd_facts_add_pair(facts, _("Place"), player->position, QD_BLAST_CELL);
    qd_facts_add(facts, qd_property_label(&qd_blast_lives), "%d", player->lives);
    qd_facts_add(facts, qd_property_label(&qd_blast_bombs), "%d / %d", player->bomb_limit - player->bombs_out,
                 player->bomb_limit);
    qd_facts_add(facts, qd_property_label(&qd_blast_range), "%d", player->range);
    if (!state->is_party)
        return;
    qd_facts_add(facts, _("Speed bonuses"), "%d", player->speed);
    qd_facts_add(facts, _("Can kick"), "%s", player->can_kick ? _("Yes") : _("No"));
    qd_facts_add(facts, _("Has a shield"), "%s", player->has_shield ? _("Yes") : _("No"));
}

static void inspect(const QdState *opaque, int64_t id, GPtrArray *facts)
{
    const QdBlastState *state = (const QdBlastState *)opaque;
    if (qd_script_thing_inspect(state->runtime, id, facts))
        qd_script_thing_inspect_variables(state->runtime, id, facts);
    if (id <= QD_MAX_SEATS)
        inspect_player(state, (int32_t)id, facts);
    for (const QdBlastBomb *bomb = state->bombs; bomb < state->bombs + state->n_bombs && facts->len == 0;
         bomb++) {
        if (bomb_id(state, bomb) != id)
            continue;
        g_ptr_array_add(facts, g_strdup_printf(_("Player %d’s bomb"), bomb->owner));
        qd_facts_add_seconds(facts, qd_property_label(&qd_blast_fuse), bomb->fuse,
                             state->timings.ticks_per_second);
        qd_facts_add(facts, qd_property_label(&qd_blast_range), "%d", bomb->range);
    }
}

size_t qd_blast_find_start(const QdLevel *level, int32_t seat)
{
    size_t index = 0;
    while (index < qd_level_count(level, QD_OBJECTS) &&
           qd_object_seat(qd_level_get(level, QD_OBJECTS, index)) != seat)
        index++;
    return index;
}

static QdWhereabouts locate(const QdState *state, int32_t seat)
{
    const QdBlastPlayer *player = &((const QdBlastState *)state)->players[seat - 1];
    return (QdWhereabouts){fine(player->position), fine(player->position), player->lives};
}

static size_t weigh(const QdState *opaque)
{
    const QdBlastState *state = (const QdBlastState *)opaque;
    return sizeof *state + qd_runtime_weigh(state->runtime) + qd_runtime_weigh(state->first_runtime) +
           qd_rect_area(state->padded) * sizeof *state->cells * (state->first_cells != NULL ? 2 : 1) +
           state->explosion_capacity * sizeof *state->explosions +
           (state->changing_capacity + state->n_spiral) * sizeof(QdPoint);
}

const QdDebugInterface qd_blast_debug_interface = {
    .overlays = {{NC_("overlay", "Bodies"),
                  NC_("overlay", "The cell that each player counts as being in, and what it touches"),
                  mark_bodies},
                 QD_PLANS_OVERLAY,
                 {NC_("overlay", "Look Ahead"),
                  NC_("overlay", "Where each player will be in a second, if nobody does anything new"),
                  mark_look_ahead},
                 // Translators: a noun: the flames of bombs.
                 {NC_("overlay", "Fire"), NC_("overlay", "The seconds until each cell burns"), mark_fire},
                 QD_STATES_OVERLAY,
                 QD_WIRES_OVERLAY},
    .list_things = list_things,
    .inspect = inspect,
    .find_start = qd_blast_find_start,
    .locate = locate,
    .weigh = weigh,
    .analyse = qd_blast_analyse,
    .build_test_room = qd_blast_build_test_room,
    .keys_hint = N_("The arrows walk, and Space drops a bomb."),
};

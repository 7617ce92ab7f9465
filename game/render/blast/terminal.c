#include "terminal.h"

#include "base/i18n.h"
#include "script-glyphs.h"

static const char *const SEAT_STYLES[QD_MAX_SEATS] = {"1;97;41", "1;97;44",  "1;30;103", "1;97;45",
                                                      "1;30;46", "1;30;105", "1;30;107", "1;97;40"};

static QdGlyph block_glyph(const QdBlastState *state, QdPoint at)
{
    static const QdGlyph BLOCKS[] = {
        [QD_BLAST_FLOOR] = {". ", "32;42"},         [QD_BLAST_WALL] = {"##", "37;100"},
        [QD_BLAST_CRATE] = {"[]", "30;43"},         [QD_BLAST_BOMB_BONUS] = {"+b", "1;30;47"},
        [QD_BLAST_RANGE_BONUS] = {"+r", "1;31;47"}, [QD_BLAST_SPEED_BONUS] = {"+s", "1;34;47"},
        [QD_BLAST_KICK_BONUS] = {"+k", "1;35;47"},  [QD_BLAST_SHIELD_BONUS] = {"+h", "1;36;47"},
        [QD_BLAST_ICE] = {"~~", "97;106"},          [QD_BLAST_TELEPORTER] = {"@@", "1;95;42"},
        [QD_BLAST_WEAK_FLOOR] = {"::", "30;42"},    [QD_BLAST_PIT] = {"  ", "40"},
    };
    const QdBlastKind kind = qd_blast_working_kind(state, at);
    const char arrow = "^>v<"[state->blocks[qd_blast_cell(state, at)->block].direction];
    return kind == QD_BLAST_CONVEYOR ? (QdGlyph){{arrow, arrow}, "93;100"} : BLOCKS[kind];
}

static QdGlyph glyph_at(const QdBlastState *state, QdPoint at, QdGlyph under)
{
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        const QdBlastPlayer *player = &state->players[seat - 1];
        if (player->lives > 0 && qd_point_equal(qd_blast_cell_of(player->position), at))
            return (QdGlyph){{(char)('0' + seat),
                              "^>v<!"[player->life == QD_BLAST_DYING ? QD_DIRECTIONS : player->facing]},
                             SEAT_STYLES[seat - 1]};
    }
    const QdBlastCell *cell = qd_blast_cell(state, at);
    if (cell->has_bomb)
        return (QdGlyph){"()", "1;30;42"};
    if (cell->kind == QD_BLAST_CRATE && cell->timer > 0)
        return (QdGlyph){"%%", "31;43"};
    if (cell->kind != QD_BLAST_WALL && qd_blast_in_fire(state, at))
        return (QdGlyph){"**", "1;93;101"};
    return under;
}

static void append_styled(GString *out, const char *style, const char *text)
{
    if (style != NULL)
        g_string_append_printf(out, "\033[%sm%s\033[0m", style, text);
    else
        g_string_append(out, text);
}

void qd_blast_terminal(const QdState *opaque, bool colour, GString *out)
{
    const QdBlastState *state = (const QdBlastState *)opaque;
    g_auto(QdGlyphs) under = {state->bounds, g_new(QdGlyph, qd_rect_area(state->bounds))};
    QD_FOR_CELLS(at, state->bounds)
        qd_glyphs_put(&under, at, block_glyph(state, at));
    qd_glyphs_put_scripted(&under, state->runtime);
    QD_FOR_CELLS(at, state->bounds) {
        const QdGlyph glyph = glyph_at(state, at, under.cells[qd_rect_index(state->bounds, at)]);
        append_styled(out, colour ? glyph.style : NULL, glyph.text);
        if (at.x == state->bounds.width - 1)
            g_string_append_c(out, '\n');
    }
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        const QdBlastPlayer *player = &state->players[seat - 1];
        if (!qd_blast_is_present(state, seat))
            continue;
        append_styled(out, colour ? SEAT_STYLES[seat - 1] : NULL,
                      (const char[]){' ', (char)('0' + seat), ' ', '\0'});
        g_string_append_c(out, ' ');
        g_string_append_printf(out, _("Lives: %d  Bombs: %d  Range: %d"), player->lives, player->bomb_limit,
                               player->range);
        g_string_append_c(out, '\n');
    }
}

#include "terminal.h"

#include "base/i18n.h"
#include "glyphs.h"

static QdPoint cell_of(const QdActor *actor)
{
    return (QdPoint){qd_floor_div(qd_actor_feet(actor).x, QD_CLOCKWORK_CELL),
                     qd_floor_div(qd_actor_feet(actor).y - 1, QD_CLOCKWORK_CELL)};
}

static QdGlyph glyph_of(const QdClockworkState *state, uint32_t cell)
{
    const QdTileType *tile = qd_tile_type(&state->runtime, cell);
    const bool is_unseen = tile->definition->symbol == QD_EMPTY ||
                           qd_has_trait(tile->definition, QD_TRAIT_INVISIBLE) ||
                           (tile->shape != QD_SHAPE_NONE && qd_cell_shape(cell) == QD_SHAPE_NONE);
    const char symbol = (char)(tile->definition->symbol < 0x80 ? tile->definition->symbol : '?');
    if (is_unseen)
        return (QdGlyph){"  ", "40"};
    return tile->shape != QD_SHAPE_NONE ? (QdGlyph){{symbol, symbol}, "33;40"}
                                        : (QdGlyph){{symbol, ' '}, "1;93;40"};
}

void qd_clockwork_terminal(const QdState *opaque, bool colour, GString *out)
{
    const QdClockworkState *state = (const QdClockworkState *)opaque;
    const QdActor *hero = qd_actor(&state->runtime, state->hero);
    g_auto(QdGlyphs) glyphs =
        qd_glyphs_new(state->runtime.setting->bounds, hero != NULL ? cell_of(hero) : (QdPoint){0, 0});
    QD_FOR_CELLS(cell, glyphs.area)
        qd_glyphs_put(&glyphs, cell, glyph_of(state, qd_grid_get(state->runtime.cells, cell)));
    QD_FOR_ACTORS(actor, &state->runtime) {
        if (actor->life == QD_ALIVE && !actor->definition->is_block)
            qd_glyphs_put(
                &glyphs, cell_of(actor),
                (QdGlyph){{g_ascii_toupper(actor->definition->name[0]), actor->facing > 0 ? '>' : '<'},
                          "1;97;41"});
    }
    if (hero != NULL)
        qd_glyphs_put(&glyphs, cell_of(hero), (QdGlyph){{'H', hero->facing > 0 ? '>' : '<'}, "1;30;106"});
    qd_glyphs_append(&glyphs, colour, out);
    g_string_append_printf(out, _("Hearts: %d. Gears: %d."),
                           state->runtime.shared[QD_SHARED_HEARTS] / QD_PIXELS(1),
                           state->runtime.shared[QD_SHARED_GEARS] / QD_PIXELS(1));
    g_string_append_c(out, '\n');
}

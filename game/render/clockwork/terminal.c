#include "terminal.h"

#include "base/i18n.h"
#include "script-glyphs.h"
#include "script/cells.h"

static QdPoint cell_of(const QdActor *actor)
{
    return (QdPoint){qd_floor_div(qd_actor_feet(actor).x, QD_CLOCKWORK_CELL),
                     qd_floor_div(qd_actor_feet(actor).y - 1, QD_CLOCKWORK_CELL)};
}

// The cell's value as it looks: a block without limbs passes for the one that it is `like`.
static uint32_t shown_value(const QdRuntime *runtime, QdPoint cell)
{
    const uint32_t value = qd_grid_get(runtime->cells, cell);
    const QdDefinition *own = qd_tile_type(runtime, value)->definition;
    const QdActor *actor = qd_cell_resident(runtime, cell);
    const QdName like = (actor != NULL ? actor->state : qd_definition_rest(own))->like;
    return own->n_limbs == 0 && like != NULL
               ? (value & ~(uint32_t)QD_CELL_BLOCK) | qd_runtime_block_named(runtime, like)
               : value;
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
    const QdActor *hero = qd_actor(&state->runtime, state->heroes[0].handle);
    g_auto(QdGlyphs) glyphs =
        qd_glyphs_new(state->runtime.setting->bounds, hero != NULL ? cell_of(hero) : (QdPoint){0, 0});
    QD_FOR_CELLS(cell, glyphs.area)
        qd_glyphs_put(&glyphs, cell, glyph_of(state, shown_value(&state->runtime, cell)));
    qd_glyphs_put_goal_areas(&glyphs, &state->runtime);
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

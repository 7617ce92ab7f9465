#include "water.h"

#include "games/clockwork/secrets.h"
#include "games/clockwork/surroundings.h"

enum {
    WAVE_TICKS = 14
};

QdLook qd_clockwork_water_look(QdLook look, bool is_surface, int32_t tick)
{
    static const char *const WAVES[] = {"clockwork/water-top-1", "clockwork/water-top-2",
                                        "clockwork/water-top-3"};
    if (is_surface && g_strcmp0(look.sprites[0].name, "clockwork/water") == 0)
        look.sprites[0].name = WAVES[tick / WAVE_TICKS % (int32_t)G_N_ELEMENTS(WAVES)];
    return look;
}

static bool is_surface(const QdClockworkState *state, QdPoint cell)
{
    const QdPoint above = {cell.x, cell.y - 1};
    return cell.y > 0 && qd_water_in(state, above) < 0 &&
           qd_cell_shape(qd_grid_get(state->runtime.cells, above)) != QD_SHAPE_SOLID;
}

void qd_clockwork_draw_water(const QdClockworkScene *scene, const QdFrame *frame, const QdCamera *camera)
{
    const QdClockworkState *state = scene->state;
    if (state->room->flooded == NULL)
        return;
    const QdRect cells =
        qd_rect_intersect(qd_camera_cells(camera, frame->view), qd_level_bounds(scene->level));
    QD_FOR_CELLS(cell, cells) {
        const int32_t index = qd_water_in(state, cell);
        if (index < 0 || qd_cell_is_hidden(state, cell))
            continue;
        const QdBlock *block = qd_level_get(scene->level, QD_BLOCKS, (size_t)index);
        const QdDefinition *definition = qd_tile_type(&state->runtime, (uint32_t)index)->definition;
        const QdSprite skin = qd_sprite_of_block((QdSprite){0}, scene->level, block);
        const bool is_ours = qd_sprite_is_blank(&skin);
        const QdAnimationFrame *pose =
            definition->n_limbs > 0
                ? qd_definition_frame(definition, qd_definition_idle_animation(definition),
                                      state->runtime.tick, &(int32_t){0})
                : &qd_block_portrait(block->type)->frame;
        const QdLook look =
            is_ours ? qd_clockwork_water_look(
                          qd_limbs_look(scene->level, pose, false,
                                        qd_colour_option(qd_item_number(&block->item, &qd_prop_tint))),
                          is_surface(state, cell), state->runtime.tick)
                    : (QdLook){{skin}};
        qd_draw_look(frame->list, &look, qd_camera_to_pixel(camera, (QdVector){cell.x, cell.y}),
                     (int32_t)camera->cell, 1);
    }
}

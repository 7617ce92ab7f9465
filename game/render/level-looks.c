#include "level-looks.h"

#include "art/dressing.h"
#include "art/themes.h"
#include "level/children.h"
#include "level/expansion.h"
#include "level/layer.h"
#include "level/markers.h"
#include "level/pattern.h"
#include "level/symbols.h"
#include "limbs.h"
#include "script/types.h"

QdSurroundings qd_surroundings_alone(const QdLevel *level, const QdBlock *block)
{
    QdSurroundings at = qd_surroundings_within(level, qd_level_block(level, QD_EMPTY));
    at.block = block;
    return at;
}

QdSurroundings qd_surroundings_within(const QdLevel *level, const QdBlock *block)
{
    return (QdSurroundings){level, {0, 0}, block, {block, block, block, block, block, block, block, block}};
}

static QdLook worn(const QdSurroundings *at, QdLook look)
{
    const QdLevelLooks *looks = &qd_renderer_of(at->level)->looks;
    return looks->wear != NULL ? looks->wear(at, look) : look;
}

QdLook qd_block_own_look(const QdSurroundings *at, bool is_covered)
{
    const QdSprite skin =
        is_covered ? (QdSprite){0} : qd_sprite_of_block((QdSprite){0}, at->level, at->block);
    return is_covered || !qd_sprite_is_blank(&skin) ? worn(at, (QdLook){{skin}})
                                                    : qd_renderer_of(at->level)->looks.block(at);
}

static void spread(const QdSurroundings *at, QdRect area, uint32_t *symbols)
{
    uint32_t near[3][3] = {[1][1] = at->block->symbol};
    for (int i = 0; i < QD_NEIGHBOURS; i++)
        near[QD_NEIGHBOUR_STEPS[i].y + 1][QD_NEIGHBOUR_STEPS[i].x + 1] = at->beside[i]->symbol;
    QD_FOR_CELLS(cell, area)
        *symbols++ =
            near[CLAMP(cell.y - QD_PATTERN_REACH, -1, 1) + 1][CLAMP(cell.x - QD_PATTERN_REACH, -1, 1) + 1];
}

static void add_rules(QdLook *look, const QdSurroundings *at, const QdArtLayer *layer)
{
    const QdRect area = {0, 0, QD_LARGEST_PATTERN, QD_LARGEST_PATTERN};
    uint32_t symbols[QD_LARGEST_PATTERN * QD_LARGEST_PATTERN];
    spread(at, area, symbols);
    const QdTerrainPatch terrain = {at->level, area, area, symbols};
    g_autoptr(GArray) laid = qd_auto_tiles_lay(&(QdTilingJob){
        .ruleset = layer->ruleset,
        .terrain = terrain,
        .cells = {QD_PATTERN_REACH, QD_PATTERN_REACH, 1, 1},
        .groups = qd_item_text(layer->item, &qd_prop_groups),
        .is_plain = true,
    });
    qd_art_layer_give_way(layer, &terrain, laid);
    const QdColour tint = qd_colour_option(qd_item_number(layer->item, &qd_prop_tint));
    for (guint i = 0; i < laid->len; i++)
        qd_look_add_laid(look, at->level, &g_array_index(laid, QdLaidTile, i), layer->ruleset->grid, tint);
}

QdLook qd_block_covering_look(const QdSurroundings *at)
{
    QdLook look = {0};
    g_autoptr(GArray) layers = qd_level_art_layers(at->level, false);
    for (guint i = 0; i < layers->len; i++) {
        const QdArtLayer *layer = &g_array_index(layers, QdArtLayer, i);
        if (layer->ruleset != NULL && qd_art_layer_covers(layer, at->block))
            add_rules(&look, at, layer);
    }
    return look;
}

QdLook qd_block_dressed_look(const QdSurroundings *at)
{
    QdLook look = qd_block_covering_look(at);
    const QdLook own = qd_block_own_look(at, !qd_sprite_is_blank(&look.sprites[0]));
    for (size_t i = 0; i < QD_LOOK_SPRITES; i++)
        qd_look_add(&look, own.sprites[i], own.shifts[i]);
    return look;
}

QdLook qd_ground_with_floor(QdLook ground, QdSprite floor)
{
    if (!qd_sprite_is_blank(&floor))
        ground.sprites[1] = floor;
    return ground;
}

QdLook qd_ground_look(const QdSurroundings *at)
{
    const QdItem *theme = qd_level_theme(at->level);
    const QdColour sky = theme != NULL ? qd_colour_option(qd_item_number(theme, &qd_prop_sky)) : 0;
    QdLook look = sky != 0 ? (QdLook){{{.name = "common/pixel", .filter = sky}}}
                           : qd_renderer_of(at->level)->looks.ground(at);
    look = qd_ground_with_floor(look, qd_floor_sprite(at->level));
    g_autoptr(GArray) layers = qd_level_art_layers(at->level, false);
    for (guint i = 0; i < layers->len; i++) {
        const QdArtLayer *layer = &g_array_index(layers, QdArtLayer, i);
        if (layer->ruleset != NULL && layer->depth == QD_BEHIND && *layer->covers == '\0')
            add_rules(&look, at, layer);
    }
    return look;
}

QdLook qd_look_skinned(QdLook look, const QdLevel *level)
{
    const QdItem *theme = qd_level_theme(level);
    if (theme == NULL || !qd_theme_has_drawing_skins(theme))
        return look;
    QdLook skinned = {0};
    for (size_t i = 0; i < QD_LOOK_SPRITES; i++)
        qd_look_add(&skinned, qd_sprite_skinned(look.sprites[i], level, theme), look.shifts[i]);
    return skinned;
}

static QdLook scripted_look(const QdLevel *level, const QdObject *object)
{
    const QdProperty *direction = qd_properties_of_type(object->type->properties, QD_TYPE_DIRECTION);
    const QdLook look =
        qd_limbs_look(level, &qd_object_portrait(object->type)->frame,
                      direction != NULL && qd_item_number(&object->item, direction) == QD_WEST, 0);
    return !qd_sprite_is_blank(&look.sprites[0]) ? look : (QdLook){{{.name = "common/unseen"}}};
}

QdLook qd_object_own_look(const QdLevel *level, const QdObject *object)
{
    static const char *const MARKERS[QD_MARKERS] = {"common/wire-end", "common/hint-area",
                                                    "common/goal-area"};
    if (qd_object_type_is_marker(object->type))
        return (QdLook){{{.name = MARKERS[object->type - qd_marker_types]}}};
    return object->type->signature != NULL ? scripted_look(level, object)
                                           : qd_renderer_of(level)->looks.object(level, object);
}

QdLook qd_object_look(const QdLevel *level, const QdObject *object)
{
    return qd_look_skinned(qd_object_own_look(level, object), level);
}

QdLook qd_avatar_look(const QdLevel *level, int32_t seat)
{
    return qd_look_skinned(qd_renderer_of(level)->hud.avatar(seat), level);
}

QdLook qd_block_look(const QdLevel *level, const QdBlock *block)
{
    const QdSurroundings surroundings = qd_surroundings_alone(level, block);
    const QdLook look = qd_block_dressed_look(&surroundings);
    return qd_look_skinned(!qd_sprite_is_blank(&look.sprites[0]) ? look : qd_ground_look(&surroundings),
                           level);
}

QdSprite qd_block_script_badge(const QdBlock *block)
{
    if (block->type->signature == NULL || qd_block_has_limbs(block) || block->type->symbol == QD_EMPTY)
        return (QdSprite){0};
    const bool is_plain_floor = block->type->disguise == NULL && qd_block_portrait(block->type)->traits != 0;
    return (QdSprite){.name = is_plain_floor ? NULL : "common/script-badge"};
}

bool qd_object_is_unseen(const QdObject *object)
{
    if (object->type->signature != NULL)
        return !qd_object_portrait(object->type)->has_limbs;
    return qd_object_type_is_marker(object->type) || object->type->is_unseen;
}

QdLook qd_block_palette_look(const QdLevel *level, const QdBlock *block)
{
    const QdSurroundings surroundings = qd_surroundings_alone(level, block);
    const QdLook own = qd_block_dressed_look(&surroundings);
    QdLook look = qd_block_look(level, block);
    g_autoptr(GArray) layers = qd_level_art_layers(level, false);
    for (guint i = 0; qd_sprite_is_blank(&own.sprites[0]) && i < layers->len; i++) {
        const QdArtLayer *layer = &g_array_index(layers, QdArtLayer, i);
        if (layer->cells != NULL || layer->depth != QD_BEHIND || !qd_layer_repeats(layer->item) ||
            qd_item_count_children(layer->item) == 0)
            continue;
        const QdSprite plain = {.filter = qd_colour_option(qd_item_number(layer->item, &qd_prop_tint)),
                                .fills = true};
        qd_look_add(&look, qd_sprite_of_item(plain, level, qd_item_children(layer->item)[0]),
                    (QdPoint){0, 0});
    }
    qd_look_add(&look, qd_block_script_badge(block), (QdPoint){0, 0});
    return look;
}

QdLevel *qd_level_keep_secrets(const QdLevel *level)
{
    const QdLevelLooks *looks = &qd_renderer_of(level)->looks;
    QdLevel *copy = qd_level_copy(level);
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (looks->is_secret == NULL || !looks->is_secret(block) ||
            !qd_level_uses_symbol(level, block->symbol))
            continue;
        if (qd_level_count(copy, QD_INSTANCES) > 0)
            qd_level_bake(copy);
        QdGrid **terrain = qd_level_edit_grid(copy, QD_TERRAIN);
        QD_FOR_CELLS(cell, qd_level_bounds(level)) {
            if (qd_grid_get(*terrain, cell) == block->symbol)
                qd_grid_set(terrain, cell, QD_WALL);
        }
    }
    return copy;
}

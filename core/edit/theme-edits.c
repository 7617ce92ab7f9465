#include "edit/theme-edits.h"

#include "art/built-in.h"
#include "art/dressing.h"
#include "edit/structure.h"
#include "level/children.h"
#include "level/overrides.h"
#include "level/picture.h"
#include "level/query.h"
#include "level/sheets.h"
#include "level/tile-lists.h"
#include "level/types.h"

enum {
    HERO_LAMP_RADIUS = 5,
    /// In per cent.
    PARALLAX_STEP = 20,
    NEAREST_PARALLAX = 90,
};

ptrdiff_t qd_theme_find_part(const QdItem *theme, QdKind kind, QdThemeTarget target)
{
    // The later of two wins.
    for (size_t i = qd_item_count_children(theme); i-- > 0;) {
        const QdItem *part = qd_item_children(theme)[i];
        if (part->kind == kind && g_ascii_strcasecmp(qd_item_text(part, target.property), target.name) == 0)
            return (ptrdiff_t)i;
    }
    return -1;
}

ptrdiff_t qd_theme_nth_part(const QdItem *theme, QdKind kind, size_t n)
{
    for (size_t i = 0; i < qd_item_count_children(theme); i++) {
        if (qd_item_children(theme)[i]->kind == kind && n-- == 0)
            return (ptrdiff_t)i;
    }
    return -1;
}

// After the others of its kind, so that a file has its layers, skins and lamps together.
static QdItem *add_part(QdItem *theme, QdItem *part)
{
    size_t index = qd_item_count_children(theme);
    while (index > 0 && qd_item_children(theme)[index - 1]->kind != part->kind)
        index--;
    return qd_item_insert_child(
        theme, index > 0 || part->kind == QD_BACKDROPS ? index : qd_item_count_children(theme), part);
}

static void set_artwork(QdItem *item, QdArtwork art)
{
    g_autofree char *tile = art.picture == NULL ? qd_tile_list_format(&art.tile, 1) : NULL;
    qd_item_set_text(item, tile != NULL ? &qd_prop_tile : &qd_prop_picture,
                     tile != NULL ? tile : art.picture);
}

static bool is_shipped(const QdItem *skin, const QdSchema *game)
{
    for (size_t i = 0; i < qd_game_count_themes(game); i++) {
        const QdItem *theme = qd_level_get(qd_game_theme_sample(game, i), QD_THEMES, 0);
        QD_FOR_CHILDREN(shipped, theme, QD_SKINS)
        {
            if (qd_item_values_equal(shipped, skin))
                return true;
        }
    }
    return false;
}

bool qd_theme_has_own_skin(const QdItem *theme, const QdSchema *game, QdThemeTarget target)
{
    const ptrdiff_t index = qd_theme_find_part(theme, QD_SKINS, target);
    return index >= 0 && !is_shipped(qd_item_children(theme)[index], game);
}

void qd_theme_remove_skin(QdItem *theme, QdThemeTarget target)
{
    const ptrdiff_t index = qd_theme_find_part(theme, QD_SKINS, target);
    if (index >= 0)
        qd_item_remove_child(theme, (size_t)index);
}

// A skin for one pose of a drawing, whose name is longer, would win over one for the whole.
static void remove_poses(QdItem *theme, const char *drawing)
{
    g_autofree char *stem = g_strconcat(drawing, "-", NULL);
    for (size_t i = qd_item_count_children(theme); i-- > 0;) {
        const QdItem *part = qd_item_children(theme)[i];
        if (part->kind == QD_SKINS && g_str_has_prefix(qd_item_text(part, &qd_prop_drawing), stem))
            qd_item_remove_child(theme, i);
    }
}

void qd_theme_set_skin(QdItem *theme, const QdSchema *game, QdThemeTarget target, QdArtwork art)
{
    QdItem *skin = qd_item_new(QD_SKINS);
    qd_item_set_text(skin, target.property, target.name);
    set_artwork(skin, art);
    if (qd_theme_has_own_skin(theme, game, target))
        qd_theme_remove_skin(theme, target);
    if (target.property == &qd_prop_drawing)
        remove_poses(theme, target.name);
    add_part(theme, skin);
}

const QdItem *qd_level_layer_hiding(const QdLevel *level, const QdBlock *block)
{
    g_autoptr(GArray) layers = qd_level_art_layers(level, false);
    for (guint i = 0; i < layers->len; i++) {
        const QdArtLayer *layer = &g_array_index(layers, QdArtLayer, i);
        if (layer->cells != NULL && qd_art_layer_covers(layer, block))
            return layer->item;
    }
    return NULL;
}

size_t qd_theme_add_lamp(QdItem *theme, QdThemeTarget target)
{
    if (qd_theme_find_part(theme, QD_LAMPS, target) < 0)
        qd_item_set_text(add_part(theme, qd_item_new(QD_LAMPS)), target.property, target.name);
    size_t place = 0;
    while (qd_theme_nth_part(theme, QD_LAMPS, place) != qd_theme_find_part(theme, QD_LAMPS, target))
        place++;
    return place;
}

// A game whose players have seats lists their start first.
static const QdObjectType *hero_type(const QdLevel *level)
{
    const QdObjectType *hero = qd_level_find_object_type(level, "hero", NULL);
    const QdObjectType *listed = qd_level_schema(level)->objects;
    return hero == NULL && listed != NULL && listed->name != NULL ? listed : hero;
}

void qd_theme_set_darkness(QdItem *theme, const QdLevel *level, int64_t darkness)
{
    const bool needs_lamp = darkness > 0 && qd_item_number(theme, &qd_prop_darkness) == 0 &&
                            qd_item_count_inside(theme, QD_LAMPS) == 0;
    qd_item_set_number(theme, &qd_prop_darkness, darkness);
    if (!needs_lamp || hero_type(level) == NULL)
        return;
    QdItem *lamp = add_part(theme, qd_item_new(QD_LAMPS));
    qd_item_set_text(lamp, &qd_prop_object, hero_type(level)->name);
    qd_item_set_number(lamp, &qd_prop_radius, QD_FIXED(HERO_LAMP_RADIUS));
}

QdPoint qd_artwork_size(const QdLevel *level, QdArtwork art)
{
    if (art.picture == NULL)
        return qd_level_tile_size(level, art.tile);
    const QdPicture *picture = qd_level_picture(level, art.picture, NULL);
    return picture != NULL ? qd_picture_shape(picture, level) : (QdPoint){0, 0};
}

static int64_t next_parallax(const QdItem *theme)
{
    int64_t nearest = 0;
    QD_FOR_CHILDREN(layer, theme, QD_BACKDROPS)
    {
        const int64_t parallax = qd_item_number(layer, &qd_prop_parallax[0]);
        nearest = parallax < 100 ? MAX(nearest, parallax) : nearest;
    }
    return MIN(nearest + PARALLAX_STEP, MAX(nearest, NEAREST_PARALLAX));
}

QdItem *qd_theme_add_backdrop(QdItem *theme, const char *name, QdArtwork art, QdPoint shape, int32_t rows)
{
    const int64_t across = MAX(shape.x, 1);
    const int64_t down = MAX(shape.y, 1);
    const int64_t longer = MAX(across, down);
    const QdFixed size = MIN((QdFixed)rows * QD_FIXED_ONE * longer / down, QD_FIXED(QD_LARGEST_DECORATION));
    const QdFixed width = size * across / longer;
    QdItem *layer = qd_item_new(QD_BACKDROPS);
    qd_item_set_text(layer, &qd_prop_name, name);
    qd_item_set_number(layer, &qd_prop_anchor, QD_ANCHOR_BOTTOM);
    for (int axis = 0; axis < 2; axis++)
        qd_item_set_number(layer, &qd_prop_parallax[axis], next_parallax(theme));
    qd_item_set_number(layer, &qd_prop_repeat[0], true);
    qd_item_set_number(layer, &qd_prop_period[0], width);
    QdItem *decoration = qd_item_add_child(layer, qd_item_new(QD_DECORATIONS));
    set_artwork(decoration, art);
    qd_item_set_number(decoration, &qd_prop_foot[0], width / 2);
    qd_item_set_number(decoration, &qd_prop_decoration_size, size);
    return add_part(theme, layer);
}

// Gives a layer the values and the decorations of one of the other kind, `drop` cells lower.
static void copy_layer(QdItem *to, const QdItem *from, int32_t drop)
{
    for (size_t i = 0; qd_item_property(to, i) != NULL; i++) {
        const QdProperty *property = qd_item_property(to, i);
        if (qd_item_has(from, property))
            qd_item_set(to, property, qd_item_get(from, property));
    }
    QD_FOR_CHILDREN(decoration, from, QD_DECORATIONS)
    {
        qd_item_set_number(qd_item_add_child(to, qd_item_copy(decoration)), &qd_prop_foot[1],
                           qd_item_number(decoration, &qd_prop_foot[1]) + (QdFixed)drop * QD_FIXED_ONE);
    }
}

static const QdArtLayer *find_art(const GArray *layers, const QdItem *item)
{
    for (guint i = 0; i < layers->len; i++) {
        if (g_array_index(layers, QdArtLayer, i).item == item)
            return &g_array_index(layers, QdArtLayer, i);
    }
    return NULL;
}

// The theme's layers and skins that one of the level's layers hides would come back once it is theirs.
static void remove_hidden(QdItem *theme, const QdLevel *level, size_t index)
{
    g_autoptr(QdLevel) without = qd_level_copy(level);
    qd_level_remove(without, QD_LAYERS, index);
    g_autoptr(GArray) now = qd_level_art_layers(level, false);
    g_autoptr(GArray) then = qd_level_art_layers(without, false);
    const QdArtLayer *taken = find_art(now, qd_level_get(level, QD_LAYERS, index));
    if (taken == NULL || taken->ruleset == NULL)
        return;
    for (size_t i = qd_item_count_children(theme); i-- > 0;) {
        const QdItem *part = qd_item_children(theme)[i];
        const QdBlock *skinned = part->kind == QD_SKINS
                                     ? qd_level_find_block(level, qd_item_text(part, &qd_prop_block), NULL)
                                     : NULL;
        if (skinned != NULL ? qd_art_layer_covers(taken, skinned)
                            : find_art(then, part) != NULL && find_art(now, part) == NULL)
            qd_item_remove_child(theme, i);
    }
}

void qd_theme_take_layer(QdItem *theme, QdLevel *level, size_t index)
{
    remove_hidden(theme, level, index);
    const QdLayer *old = qd_level_get(level, QD_LAYERS, index);
    // Levels differ in height, and a backdrop belongs to the ground.
    const int32_t height = qd_level_bounds(level).height;
    QdItem *layer = add_part(theme, qd_item_new(QD_BACKDROPS));
    qd_item_set_number(layer, &qd_prop_anchor, QD_ANCHOR_BOTTOM);
    QD_FOR_FILLED(cell, old->cells, qd_grid_bounds(old->cells), QD_NO_TILE) {
        QdItem *decoration = qd_item_add_child(layer, qd_item_new(QD_DECORATIONS));
        set_artwork(decoration, (QdArtwork){.tile = qd_grid_get(old->cells, cell)});
        qd_item_set_number(decoration, &qd_prop_foot[0], (QdFixed)cell.x * QD_FIXED_ONE + QD_FIXED_ONE / 2);
        qd_item_set_number(decoration, &qd_prop_foot[1], (QdFixed)(cell.y + 1 - height) * QD_FIXED_ONE);
        if (qd_item_has(&old->item, &qd_prop_layer_part))
            qd_item_set(decoration, &qd_prop_layer_part, qd_item_get(&old->item, &qd_prop_layer_part));
    }
    copy_layer(layer, &old->item, -height);
    qd_level_remove(level, QD_LAYERS, index);
}

bool qd_theme_give_layer(QdItem *theme, QdLevel *level, size_t child)
{
    const QdItem *old = qd_item_children(theme)[child];
    QdLayer *layer = qd_layers_add(level, "", QD_BEHIND);
    if (layer == NULL)
        return false;
    copy_layer(&layer->item, old,
               qd_item_number(old, &qd_prop_anchor) == QD_ANCHOR_BOTTOM ? qd_level_bounds(level).height : 0);
    qd_level_reorder(level, QD_LAYERS, (size_t)qd_level_index_of(level, QD_LAYERS, layer->item.key), 0);
    qd_item_remove_child(theme, child);
    return true;
}

static void set_offered(QdItem *theme, const GArray *tiles)
{
    g_autofree char *text = qd_tile_list_format((const uint32_t *)tiles->data, tiles->len);
    qd_item_set_text(theme, &qd_prop_palette, text);
}

void qd_theme_offer_tiles(QdItem *theme, const uint32_t *tiles, size_t count)
{
    g_autoptr(GArray) offered = qd_tile_list_parse(qd_item_text(theme, &qd_prop_palette));
    for (size_t i = 0; i < count && offered->len < QD_LONGEST_TILE_LIST; i++) {
        guint at = 0;
        while (at < offered->len && g_array_index(offered, uint32_t, at) != tiles[i])
            at++;
        if (at == offered->len && tiles[i] != QD_NO_TILE)
            g_array_append_val(offered, tiles[i]);
    }
    set_offered(theme, offered);
}

void qd_theme_withdraw_tile(QdItem *theme, size_t position)
{
    g_autoptr(GArray) offered = qd_tile_list_parse(qd_item_text(theme, &qd_prop_palette));
    g_return_if_fail(position < offered->len);
    set_offered(theme, g_array_remove_index(offered, (guint)position));
}

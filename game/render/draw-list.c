#include "draw-items.h"

#include "art/animation.h"
#include "art/themes.h"

static void clear_item(void *data)
{
    QdDrawItem *item = data;
    if (item->kind == QD_DRAW_SPRITE)
        g_clear_pointer(&item->sprite.sprite.sheet, g_bytes_unref);
    else if (item->kind == QD_DRAW_TILES)
        qd_level_free(item->tiles.level);
    else if (item->kind == QD_DRAW_CELL_COLOURS)
        g_bytes_unref(item->cell_colours.colours);
    else if (item->kind == QD_DRAW_TEXT)
        g_free(item->text.text);
    else if (item->kind == QD_DRAW_BUBBLES)
        g_array_unref(item->bubbles.bubbles);
}

QdDrawList *qd_draw_list_new(void)
{
    enum {
        RESERVED_ITEMS = 512
    };
    QdDrawList *list = g_new0(QdDrawList, 1);
    list->items = g_array_sized_new(FALSE, FALSE, sizeof(QdDrawItem), RESERVED_ITEMS);
    list->parts = g_array_new(FALSE, FALSE, sizeof(QdOutlinePart));
    list->next_change = QD_NEVER;
    g_array_set_clear_func(list->items, clear_item);
    return list;
}

void qd_draw_list_free(QdDrawList *list)
{
    g_array_unref(list->items);
    g_array_unref(list->parts);
    g_free(list);
}

bool qd_draw_list_is_empty(const QdDrawList *list)
{
    return list->items->len == 0;
}

void qd_draw_list_set_level(QdDrawList *list, const QdLevel *level, int64_t now)
{
    const QdItem *theme = level != NULL ? qd_level_theme(level) : NULL;
    list->level = level;
    list->skins = theme != NULL && qd_theme_has_drawing_skins(theme) ? theme : NULL;
    list->now = now;
}

int64_t qd_draw_list_next_change(const QdDrawList *list)
{
    return list->next_change;
}

static void add(QdDrawList *list, QdDrawItem item)
{
    g_array_append_val(list->items, item);
}

static void add_sprite(QdDrawList *list, QdSpriteItem item)
{
    if (list->skins != NULL)
        item.sprite = qd_sprite_skinned(item.sprite, list->level, list->skins);
    if (qd_sprite_is_blank(&item.sprite) || item.alpha <= 0)
        return;
    if (list->level != NULL &&
        (item.sprite.playing_tile != QD_NO_TILE || item.sprite.playing_picture != NULL))
        item.sprite = qd_sprite_at(item.sprite, list->level, list->now, &list->next_change);
    if (item.sprite.sheet != NULL)
        g_bytes_ref(item.sprite.sheet);
    add(list, (QdDrawItem){QD_DRAW_SPRITE, .sprite = item});
}

void qd_draw_sprite(QdDrawList *list, const QdSprite *sprite, QdPoint at, int32_t size, double alpha)
{
    add_sprite(list, (QdSpriteItem){*sprite, at, size, alpha});
}

void qd_draw_look(QdDrawList *list, const QdLook *look, QdPoint at, int32_t size, double alpha)
{
    for (size_t i = 0; i < QD_LOOK_SPRITES; i++) {
        if (!qd_sprite_is_blank(&look->sprites[i]))
            qd_draw_sprite(list, &look->sprites[i], qd_look_place(look, i, at, size), size, alpha);
    }
}

void qd_draw_tilted(QdDrawList *list, const QdSprite *sprite, QdPoint centre, int32_t size, double tilt)
{
    g_assert(tilt != 0);
    add_sprite(list, (QdSpriteItem){*sprite, centre, size, 1, tilt});
}

void qd_draw_tiles(QdDrawList *list, const QdLevel *level, const QdCamera *camera, QdRect pixels)
{
    add(list, (QdDrawItem){QD_DRAW_TILES, .tiles = {qd_level_copy(level), *camera, pixels}});
}

void qd_tile_cache_clear(QdTileCache *cache)
{
    if (cache->patches != NULL)
        cache->free(cache->patches);
    *cache = (QdTileCache){0};
}

void qd_draw_cached_tiles(QdDrawList *list, QdTileCache *cache, const QdLevel *level, const QdCamera *camera,
                          QdRect pixels, const QdLevelView *view)
{
    add(list, (QdDrawItem){QD_DRAW_TILES, .tiles = {qd_level_copy(level), *camera, pixels, cache, *view}});
}

void qd_draw_cell_colours(QdDrawList *list, GBytes *colours, QdRect cells, const QdCamera *camera)
{
    g_assert(g_bytes_get_size(colours) == qd_rect_area(cells) * sizeof(QdColour));
    add(list, (QdDrawItem){QD_DRAW_CELL_COLOURS, .cell_colours = {g_bytes_ref(colours), cells, *camera}});
}

void qd_draw_blended_colours(QdDrawList *list, GBytes *colours, QdRect cells, const QdCamera *camera)
{
    qd_draw_cell_colours(list, colours, cells, camera);
    g_array_index(list->items, QdDrawItem, list->items->len - 1).cell_colours.is_blended = true;
}

void qd_draw_squares(QdDrawList *list, QdRect pixels, QdPoint origin, int32_t square, QdColour ground,
                     QdColour lines)
{
    if (!qd_rect_is_empty(pixels))
        add(list, (QdDrawItem){QD_DRAW_SQUARES, .squares = {pixels, origin, square, ground, lines}});
}

static void add_part(QdDrawList *list, QdOutlinePart part)
{
    g_array_append_val(list->parts, part);
}

void qd_outline_rect(QdDrawList *list, QdVector corner, QdVector size)
{
    add_part(list, (QdOutlinePart){QD_OUTLINE_RECT, corner, size});
}

void qd_outline_rounded(QdDrawList *list, QdVector centre, QdVector size, double radius)
{
    add_part(list, (QdOutlinePart){QD_OUTLINE_ROUNDED, centre, size, radius});
}

void qd_outline_circle(QdDrawList *list, QdVector centre, double radius)
{
    add_part(list, (QdOutlinePart){QD_OUTLINE_CIRCLE, centre, .radius = radius});
}

void qd_outline_move(QdDrawList *list, QdVector to)
{
    add_part(list, (QdOutlinePart){QD_OUTLINE_MOVE, to});
}

void qd_outline_line(QdDrawList *list, QdVector to)
{
    add_part(list,
             (QdOutlinePart){list->outline == list->parts->len ? QD_OUTLINE_MOVE : QD_OUTLINE_LINE, to});
}

void qd_outline_close(QdDrawList *list)
{
    add_part(list, (QdOutlinePart){QD_OUTLINE_CLOSE});
}

void qd_outline_again(QdDrawList *list)
{
    g_assert(list->items->len > 0);
    const QdDrawItem *last = &g_array_index(list->items, QdDrawItem, list->items->len - 1);
    g_assert(last->kind == QD_DRAW_FILL || last->kind == QD_DRAW_STROKE);
    list->outline = last->shape.first;
}

static void add_shape(QdDrawList *list, QdDrawKind kind, QdColour colour, double alpha, QdPen pen)
{
    add(list, (QdDrawItem){kind, .shape = {list->outline, list->parts->len, colour, alpha, pen}});
    list->outline = list->parts->len;
}

void qd_draw_fill(QdDrawList *list, QdColour colour, double alpha)
{
    add_shape(list, QD_DRAW_FILL, colour, alpha, (QdPen){0});
}

void qd_draw_stroke(QdDrawList *list, QdColour colour, double alpha, QdPen pen)
{
    add_shape(list, QD_DRAW_STROKE, colour, alpha, pen);
}

void qd_draw_ring(QdDrawList *list, QdColour colour, double alpha)
{
    add_shape(list, QD_DRAW_RING, colour, alpha, (QdPen){0});
}

void qd_draw_box(QdDrawList *list, QdRect pixels, QdColour colour, double alpha)
{
    qd_outline_rect(list, (QdVector){pixels.x, pixels.y}, (QdVector){pixels.width, pixels.height});
    qd_draw_fill(list, colour, alpha);
}

void qd_draw_text(QdDrawList *list, const char *text, QdVector centre, const QdLettering *style)
{
    add(list, (QdDrawItem){QD_DRAW_TEXT, .text = {g_strdup(text), centre, *style}});
}

void qd_draw_number(QdDrawList *list, const char *sign, int32_t number, QdVector centre,
                    const QdLettering *style)
{
    add(list, (QdDrawItem){QD_DRAW_TEXT, .text = {g_strdup_printf("%s%d", sign, number), centre, *style}});
}

static void clear_bubble(void *bubble)
{
    g_free(((QdBubble *)bubble)->text);
}

GArray *qd_bubbles_new(void)
{
    GArray *bubbles = g_array_new(FALSE, FALSE, sizeof(QdBubble));
    g_array_set_clear_func(bubbles, clear_bubble);
    return bubbles;
}

void qd_draw_bubbles(QdDrawList *list, GArray *bubbles, QdRect bounds, double size)
{
    if (bubbles->len > 0 && !qd_rect_is_empty(bounds))
        add(list, (QdDrawItem){QD_DRAW_BUBBLES, .bubbles = {g_array_ref(bubbles), bounds, size}});
}

void qd_draw_push_transform(QdDrawList *list, QdTransform transform)
{
    list->depth++;
    add(list, (QdDrawItem){QD_DRAW_PUSH_TRANSFORM, .transform = transform});
}

void qd_draw_push_clip(QdDrawList *list, QdRect pixels)
{
    list->depth++;
    add(list, (QdDrawItem){QD_DRAW_PUSH_CLIP, .clip = pixels});
}

void qd_draw_pop(QdDrawList *list)
{
    g_assert(list->depth > 0);
    list->depth--;
    add(list, (QdDrawItem){QD_DRAW_POP});
}

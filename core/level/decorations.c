#include "level/decorations.h"

#include "level/art-properties.h"
#include "level/children.h"
#include "level/layer.h"
#include "level/picture.h"
#include "level/query.h"
#include "level/tile-lists.h"

#define SIXTEENTH (QD_FIXED_ONE / QD_SIXTEENTHS)

static QdFixed base_height(const QdItem *decoration)
{
    return MIN(qd_item_number(decoration, &qd_prop_decoration_size), QD_FIXED_ONE) / 2;
}

QdBase qd_decoration_base(const QdItem *decoration)
{
    return (QdBase){qd_item_number(decoration, &qd_prop_foot[0]),
                    qd_item_number(decoration, &qd_prop_foot[1]) - base_height(decoration)};
}

void qd_decoration_set_base(QdItem *decoration, QdBase base)
{
    qd_item_set_number(decoration, &qd_prop_foot[0], base.x);
    qd_item_set_number(decoration, &qd_prop_foot[1], base.y + base_height(decoration));
}

static int32_t rounded_down(QdFixed length, QdFixed unit)
{
    return (int32_t)(length / unit - (length % unit < 0));
}

QdPoint qd_decoration_cell(const QdItem *decoration)
{
    const QdBase base = qd_decoration_base(decoration);
    return (QdPoint){rounded_down(base.x, QD_FIXED_ONE), rounded_down(base.y, QD_FIXED_ONE)};
}

QdPoint qd_decoration_cell_in(const QdItem *decoration, QdRect bounds)
{
    return qd_rect_clamp(bounds, qd_decoration_cell(decoration));
}

// Of a box of this size on its foot.
static QdRect sixteenths_of(const QdItem *decoration, QdFixed width, QdFixed height)
{
    const QdFixed left = qd_item_number(decoration, &qd_prop_foot[0]) - width / 2;
    const QdFixed top = qd_item_number(decoration, &qd_prop_foot[1]) - height;
    return qd_rect_between((QdPoint){rounded_down(left, SIXTEENTH), rounded_down(top, SIXTEENTH)},
                           (QdPoint){rounded_down(left + MAX(width - 1, 0), SIXTEENTH),
                                     rounded_down(top + MAX(height - 1, 0), SIXTEENTH)});
}

bool qd_decoration_overlaps(const QdItem *decoration, QdRect cells)
{
    const QdFixed size = qd_decoration_square(decoration).size;
    return qd_rect_overlaps(sixteenths_of(decoration, size, size), qd_rect_scale(cells, QD_SIXTEENTHS));
}

QdRect qd_decoration_box(const QdItem *decoration, const QdLevel *level)
{
    const QdFixed size = qd_decoration_square(decoration).size;
    const QdPicture *picture = qd_item_has(decoration, &qd_prop_picture)
                                   ? qd_level_picture(level, qd_item_text(decoration, &qd_prop_picture), NULL)
                                   : NULL;
    const QdPoint shape = picture != NULL ? qd_picture_shape(picture, level) : (QdPoint){0, 0};
    const int32_t longer = MAX(shape.x, shape.y);
    return MIN(shape.x, shape.y) > 0
               ? sixteenths_of(decoration, size * shape.x / longer, size * shape.y / longer)
               : sixteenths_of(decoration, size, size);
}

uint32_t qd_decoration_tile(const QdItem *decoration)
{
    return qd_tile_list_first(qd_item_text(decoration, &qd_prop_tile));
}

void qd_decoration_set_tile(QdItem *decoration, uint32_t tile)
{
    g_autofree char *text = qd_tile_list_format(&tile, 1);
    qd_item_set_text(decoration, &qd_prop_tile, text);
    qd_item_unset(decoration, &qd_prop_picture);
}

void qd_decoration_flip(QdItem *decoration)
{
    if (qd_item_number(decoration, &qd_prop_flip))
        qd_item_unset(decoration, &qd_prop_flip);
    else
        qd_item_set_number(decoration, &qd_prop_flip, true);
}

void qd_decoration_shift(QdItem *decoration, QdPoint sixteenths)
{
    const QdBase base = qd_decoration_base(decoration);
    qd_decoration_set_base(decoration,
                           (QdBase){base.x + sixteenths.x * SIXTEENTH, base.y + sixteenths.y * SIXTEENTH});
}

QdItem *qd_decoration_moved(const QdItem *decoration, QdTurn turn, QdRect frame, QdPoint shift)
{
    QdBase base = qd_decoration_base(decoration);
    base = (QdBase){base.x - frame.x * QD_FIXED_ONE, base.y - frame.y * QD_FIXED_ONE};
    if ((turn & QD_TRANSPOSE) != 0) {
        base = (QdBase){base.y, base.x};
        frame = (QdRect){frame.x, frame.y, frame.height, frame.width};
    }
    if ((turn & QD_FLIP_X) != 0)
        base.x = frame.width * QD_FIXED_ONE - base.x;
    if ((turn & QD_FLIP_Y) != 0)
        base.y = frame.height * QD_FIXED_ONE - base.y;
    QdItem *copy = qd_item_copy(decoration);
    qd_decoration_set_base(copy, (QdBase){base.x + (frame.x + shift.x) * QD_FIXED_ONE,
                                          base.y + (frame.y + shift.y) * QD_FIXED_ONE});
    if (turn == QD_FLIP_X || turn == QD_HALF_TURN)
        qd_decoration_flip(copy);
    return copy;
}

size_t qd_layer_count_decorations(const QdItem *layer, QdDecorationTest test, const void *data)
{
    size_t count = 0;
    QD_FOR_CHILDREN(decoration, layer, QD_DECORATIONS)
    {
        count += test(decoration, data);
    }
    return count;
}

void qd_layer_remove_decorations(QdItem *layer, QdDecorationTest unwanted, const void *data)
{
    for (size_t i = qd_item_count_children(layer); i-- > 0;) {
        if (unwanted(qd_item_children(layer)[i], data))
            qd_item_remove_child(layer, i);
    }
}

void qd_level_remove_decorations(QdLevel *level, size_t layer, QdDecorationTest unwanted, const void *data)
{
    if (qd_layer_count_decorations(qd_level_get(level, QD_LAYERS, layer), unwanted, data) > 0)
        qd_layer_remove_decorations(qd_level_edit(level, QD_LAYERS, layer), unwanted, data);
}

void qd_level_change_decorations(QdLevel *level, void (*change)(QdItem *decoration, void *data), void *data)
{
    for (size_t n = 0; n < qd_level_count(level, QD_LAYERS); n++) {
        g_autoptr(QdItem) old = qd_item_ref(qd_level_get(level, QD_LAYERS, n));
        g_autoptr(QdItem) layer = qd_item_copy(old);
        qd_item_clear_children(layer);
        bool differs = false;
        QD_FOR_CHILDREN(decoration, old, QD_DECORATIONS)
        {
            g_autoptr(QdItem) copy = qd_item_copy(decoration);
            change(copy, data);
            const bool is_same = qd_item_values_equal(copy, decoration);
            qd_item_add_child(layer, qd_item_ref(is_same ? decoration : copy));
            differs |= !is_same;
        }
        if (differs)
            qd_level_replace(level, n, g_steal_pointer(&layer));
    }
}

size_t qd_level_count_decorations(const QdLevel *level)
{
    size_t count = 0;
    QD_FOR_ITEMS(QdItem, layer, level, QD_LAYERS)
        count += qd_item_count_children(layer);
    return count;
}

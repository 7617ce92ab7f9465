#include "level/query.h"

#include "base/i18n.h"
#include "level/art.h"
#include "level/decorations.h"
#include "level/phrases.h"
#include "level/prefab.h"
#include "level/types.h"

#include <string.h>

const QdItem *qd_level_settings(const QdLevel *level)
{
    return qd_level_get(level, QD_SETTINGS, 0);
}

QdLevel *qd_level_new_like(const QdLevel *model, int32_t width, int32_t height)
{
    QdLevel *level = qd_level_new(qd_level_schema(model), width, height);
    qd_level_remove(level, QD_SETTINGS, 0);
    QdItem *settings = qd_level_append(level, qd_item_copy(qd_level_settings(model)));
    for (size_t i = 0; qd_item_property(settings, i) != NULL; i++)
        qd_item_mark_value(settings, qd_item_property(settings, i), false);
    qd_level_adopt_scripts(level, model);
    return level;
}

int64_t qd_level_setting(const QdLevel *level, const QdProperty *setting)
{
    return qd_item_number(qd_level_settings(level), setting);
}

void qd_level_set_setting(QdLevel *level, const QdProperty *setting, int64_t number)
{
    qd_item_set_number(qd_level_edit(level, QD_SETTINGS, 0), setting, number);
}

QdValue qd_level_value(const QdLevel *level, const QdItem *item, const QdProperty *property)
{
    return property->default_for != NULL && !qd_item_has(item, property)
               ? (QdValue){.number = property->default_for(level)}
               : qd_item_get(item, property);
}

static const QdText *find_text(const QdLevel *level, QdTextRole role, const char *language)
{
    QD_FOR_ITEMS(QdText, text, level, QD_TEXTS) {
        if (text->role == role &&
            (language == NULL || qd_languages_equal(qd_item_text(&text->item, &qd_prop_language), language)))
            return text;
    }
    return NULL;
}

const char *qd_level_text_in(const QdLevel *level, QdTextRole role, const char *language)
{
    const QdText *text = find_text(level, role, language);
    return text != NULL ? qd_item_text(&text->item, &qd_prop_content) : "";
}

const char *qd_level_text(const QdLevel *level, QdTextRole role)
{
    for (const char *const *language = g_get_language_names(); *language != NULL; language++) {
        const char *own = qd_level_text_in(level, role, *language);
        if (*own != '\0')
            return own;
    }
    const char *original = qd_level_text_in(level, role, "");
    if (*original == '\0')
        original = qd_level_text_in(level, role, NULL);
    return *original != '\0' ? qd_translate("level", original) : NULL;
}

void qd_level_set_text(QdLevel *level, QdTextRole role, const char *language, const char *text)
{
    const QdText *old = find_text(level, role, language);
    if (old == NULL && qd_level_room(level, QD_TEXTS) == 0)
        return;
    if (old == NULL) {
        QdText *added = qd_level_append(level, qd_item_new(QD_TEXTS));
        added->role = role;
        qd_item_set_text(&added->item, &qd_prop_language, language);
        old = added;
    }
    const size_t index = (size_t)qd_level_index_of(level, QD_TEXTS, old->item.key);
    QdItem *item = qd_level_edit(level, QD_TEXTS, index);
    qd_item_set_text(item, &qd_prop_content, text);
    if (!qd_item_has(item, &qd_prop_content) && item->extras == NULL)
        qd_level_remove(level, QD_TEXTS, index);
}

const QdBlock *qd_level_find_block(const QdLevel *level, const char *name, GError **error)
{
    // From the end, so that a level's own name wins over a built-in one.
    for (size_t i = qd_level_count(level, QD_BLOCKS); i-- > 0;) {
        const QdBlock *block = qd_level_get(level, QD_BLOCKS, i);
        if (g_ascii_strcasecmp(qd_block_name(block), name) == 0)
            return block;
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS)
        g_ptr_array_add(names, (char *)qd_block_name(block));
    qd_fail_unknown(error, names, _("there is no block `%s`"), name);
    return NULL;
}

ptrdiff_t qd_level_object_at(const QdLevel *level, QdPoint cell)
{
    ptrdiff_t index = (ptrdiff_t)qd_level_count(level, QD_OBJECTS) - 1;
    while (index >= 0 &&
           !qd_point_equal(((const QdObject *)qd_level_get(level, QD_OBJECTS, (size_t)index))->cell, cell))
        index--;
    return index;
}

ptrdiff_t qd_level_obstacle_at(const QdLevel *level, QdPoint cell)
{
    ptrdiff_t index = (ptrdiff_t)qd_level_count(level, QD_OBSTACLES) - 1;
    while (index >= 0 &&
           !qd_rect_contains(qd_obstacle_cells(qd_level_get(level, QD_OBSTACLES, (size_t)index)), cell))
        index--;
    return index;
}

const QdObject *qd_level_object_with_id(const QdLevel *level, const char *id)
{
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (*id != '\0' && strcmp(qd_item_text(&object->item, &qd_prop_id), id) == 0)
            return object;
    }
    return NULL;
}

const QdSheet *qd_level_sheet(const QdLevel *level, uint32_t number)
{
    QD_FOR_ITEMS(QdSheet, sheet, level, QD_SHEETS) {
        if (qd_item_number(&sheet->item, &qd_prop_sheet_number) == number)
            return sheet;
    }
    return NULL;
}

uint32_t qd_level_seats(const QdLevel *level)
{
    uint32_t seats = 0;
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        const int32_t seat = qd_object_seat(object);
        if (seat > 0)
            seats |= 1U << (seat - 1);
    }
    return seats;
}

static bool has_seat(const QdItem *object, const void *seat)
{
    return qd_object_seat((const QdObject *)object) == *(const int32_t *)seat;
}

void qd_level_vacate_seat(QdLevel *level, int32_t seat)
{
    qd_level_remove_if(level, QD_OBJECTS, has_seat, &seat);
}

static bool take_seat(const QdLevel *level, QdObject *object)
{
    const QdProperty *seat = qd_properties_of_type(object->type->properties, QD_TYPE_SEAT);
    if (seat == NULL)
        return true;
    const uint32_t taken = qd_level_seats(level);
    int64_t number = qd_object_seat(object);
    if (!qd_item_has(&object->item, seat) || (taken >> (number - 1) & 1) != 0)
        number = g_bit_nth_lsf(~(gulong)taken, -1) + 1;
    qd_item_set_number(&object->item, seat, number);
    return number <= seat->max;
}

static bool has_room_for(const QdLevel *level, const QdObjectType *type)
{
    int32_t count = 0;
    if (type->max > 0) {
        QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS)
            count += object->type == type;
    }
    return qd_level_room(level, QD_OBJECTS) > 0 && (type->max == 0 || count < type->max);
}

QdObject *qd_level_admit_object(QdLevel *level, QdObject *object)
{
    if (qd_object_adapt(object, level) && has_room_for(level, object->type) && take_seat(level, object))
        return qd_level_append(level, object);
    qd_item_unref(object);
    return NULL;
}

QdObject *qd_level_add_object(QdLevel *level, const QdObjectType *type, QdPoint cell)
{
    QdObject *object = qd_item_new(QD_OBJECTS);
    object->type = type;
    object->cell = cell;
    return qd_level_admit_object(level, object);
}

QdObstacle *qd_level_add_obstacle(QdLevel *level, gunichar symbol, QdRect area)
{
    if (qd_level_room(level, QD_OBSTACLES) == 0)
        return NULL;
    QdObstacle *obstacle = qd_level_append(level, qd_item_new(QD_OBSTACLES));
    obstacle->symbol = symbol;
    obstacle->area = area;
    return obstacle;
}

static void shift_decoration(QdItem *decoration, void *sixteenths)
{
    qd_decoration_shift(decoration, *(const QdPoint *)sixteenths);
}

void qd_level_reframe(QdLevel *level, QdRect area)
{
    if (area.x != 0 || area.y != 0)
        qd_level_change_decorations(level, shift_decoration,
                                    &(QdPoint){-area.x * QD_SIXTEENTHS, -area.y * QD_SIXTEENTHS});
    for (int32_t layer = QD_TERRAIN; layer < (int32_t)qd_level_count(level, QD_LAYERS); layer++) {
        QdGrid **grid = qd_level_edit_grid(level, layer);
        g_autoptr(QdGrid) old = *grid;
        *grid = qd_grid_window(old, area, layer == QD_TERRAIN ? QD_EMPTY : QD_NO_TILE);
    }
    for (size_t i = 0; i < qd_level_count(level, QD_OBJECTS); i++) {
        QdObject *object = qd_level_edit(level, QD_OBJECTS, i);
        object->cell = qd_point_sub(object->cell, (QdPoint){area.x, area.y});
    }
    for (size_t i = 0; i < qd_level_count(level, QD_OBSTACLES); i++) {
        QdObstacle *obstacle = qd_level_edit(level, QD_OBSTACLES, i);
        obstacle->area =
            qd_rect_shift(obstacle->area, (QdPoint){-area.x * QD_SIXTEENTHS, -area.y * QD_SIXTEENTHS});
    }
    for (size_t i = 0; i < qd_level_count(level, QD_INSTANCES); i++) {
        QdInstance *instance = qd_level_edit(level, QD_INSTANCES, i);
        qd_instance_move(instance, qd_point_sub(qd_instance_corner(instance), (QdPoint){area.x, area.y}));
    }
}

void qd_level_seat_the_unseated(QdLevel *level)
{
    gulong taken = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < qd_level_count(level, QD_OBJECTS); i++) {
            QdObject *object = qd_level_edit(level, QD_OBJECTS, i);
            const QdProperty *seat = qd_properties_of_type(object->type->properties, QD_TYPE_SEAT);
            if (seat == NULL || qd_item_has(&object->item, seat) != (pass == 0))
                continue;
            if (pass == 1)
                qd_item_set_number(&object->item, seat, g_bit_nth_lsf(~taken, -1) + 1);
            taken |= 1UL << (qd_object_seat(object) - 1);
        }
    }
}

gunichar qd_level_free_symbol(const QdLevel *level, const char *name)
{
    // A letter of the name if one is free, so that the rows stay readable.
    g_autofree char *candidates =
        g_strconcat(name, "123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", NULL);
    for (const char *at = candidates; *at != '\0'; at++) {
        if (g_ascii_isalnum(*at) && qd_level_block(level, (gunichar)*at) == NULL)
            return (gunichar)*at;
    }
    gunichar symbol = 0x100;
    while (qd_level_block(level, symbol) != NULL)
        symbol++;
    return symbol;
}

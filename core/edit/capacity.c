#include "edit/capacity.h"

#include "base/error.h"
#include "base/i18n.h"
#include "level/changes.h"
#include "level/children.h"
#include "level/level-xml.h"
#include "level/types.h"

#include <string.h>

enum {
    /// With every character escaped, it is still within what libxml2 reads.
    MAX_VALUE_MIB = 1,
};

static size_t count_of(const char *text, char wanted)
{
    size_t count = 0;
    for (; *text != '\0'; text++)
        count += *text == wanted;
    return count;
}

static bool check_attributes(const QdItem *item, GError **error)
{
    static const size_t FIXED[QD_KINDS] = {
        [QD_BLOCKS] = 2, [QD_OBSTACLES] = 5, [QD_OBJECTS] = 3, [QD_SOLUTIONS] = 1};
    size_t count =
        FIXED[item->kind] + (item->extras != NULL ? count_of(item->extras->attributes->str, '"') / 2 : 0);
    for (size_t i = 0; qd_item_property(item, i) != NULL; i++) {
        const QdProperty *property = qd_item_property(item, i);
        count += qd_item_has(item, property);
        if (qd_property_is_textual(property) && strlen(qd_item_text(item, property)) > (size_t)MAX_VALUE_MIB
                                                                                           << 20)
            return qd_fail(error, _("`%s` is longer than the limit of %d MiB"), property->name,
                           MAX_VALUE_MIB);
    }
    return count <= QD_MAX_XML_ATTRIBUTES ||
           qd_fail(error, _("an element has more attributes than the limit of %d"), QD_MAX_XML_ATTRIBUTES);
}

// A layer's decorations have no lists, and may be many.
static bool check_lists(const QdItem *item, GError **error)
{
    for (size_t i = 0; qd_item_property(item, i) != NULL; i++) {
        const QdProperty *property = qd_item_property(item, i);
        if (property->check != NULL && qd_item_has(item, property) &&
            !property->check(property, qd_item_text(item, property), error))
            return false;
    }
    if (item->kind == QD_LAYERS || item->kind == QD_BACKDROPS)
        return true;
    for (const QdItem *const *child = qd_item_children(item); *child != NULL; child++) {
        if (!check_lists(*child, error))
            return false;
    }
    return true;
}

static bool check_place(const QdItem *item, GError **error)
{
    const bool is_object = item->kind == QD_OBJECTS;
    const QdRect place = is_object ? qd_item_cells(item) : ((const QdObstacle *)item)->area;
    const int32_t max = is_object ? QD_FARTHEST : QD_FARTHEST * QD_SIXTEENTHS;
    return MAX(MAX(ABS(place.x), ABS(place.y)), MAX(place.width, place.height)) <= max ||
           qd_fail(error, _("something lies further out than the limit of %d cells"), QD_FARTHEST);
}

static bool check_item(const QdItem *item, GError **error)
{
    if (item->kind == QD_SCRIPTS && strlen(qd_item_text(item, &qd_prop_content)) > (size_t)QD_MAX_SCRIPT_KIB
                                                                                       << 10)
        return qd_fail(error, _("the script is longer than the limit of %d KiB"), QD_MAX_SCRIPT_KIB);
    if (item->kind == QD_SOLUTIONS &&
        count_of(qd_item_text(item, &qd_prop_content), '\n') >= QD_MAX_INPUT_LINES)
        return qd_fail(error, _("there are more input lines than the limit of %zu"),
                       (size_t)QD_MAX_INPUT_LINES);
    if ((item->kind == QD_OBJECTS || item->kind == QD_OBSTACLES) && !check_place(item, error))
        return false;
    return check_attributes(item, error) && check_lists(item, error);
}

static void note_first_fault(const QdItem *item, void *data)
{
    GError **fault = data;
    if (*fault == NULL)
        check_item(item, fault);
}

bool qd_edit_check_capacity(const QdLevel *before, const QdLevel *after, QdFileSize *size, GError **error)
{
    const QdRect bounds = qd_level_bounds(after);
    if (bounds.width > QD_MAX_SIDE)
        return qd_fail(error, _("the level is wider than the limit of %d cells"), QD_MAX_SIDE);
    if (bounds.height > QD_MAX_SIDE)
        return qd_fail(error, _("the level is taller than the limit of %zu cells"), (size_t)QD_MAX_SIDE);
    GError *fault = NULL;
    for (int kind = 0; kind < QD_KINDS && fault == NULL; kind++) {
        if (qd_level_check_count(after, (QdKind)kind, &fault))
            qd_level_visit_unshared(after, before, (QdKind)kind, note_first_fault, &fault);
    }
    if (fault != NULL) {
        g_propagate_error(error, fault);
        return false;
    }
    const QdFileSize old = *size;
    *size = qd_level_file_size(after, before, old);
    // A tightly written file may open as a level that is too large already, and must be free to shrink.
    return (size->bytes <= old.bytes && size->unknown_nodes <= old.unknown_nodes) ||
           qd_file_size_check(*size, error);
}

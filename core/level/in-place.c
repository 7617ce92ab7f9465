#include "level/in-place.h"

#include "base/error.h"
#include "base/i18n.h"
#include "level/children.h"
#include "level/decorations.h"
#include "level/expansion.h"
#include "level/object-links.h"
#include "level/overrides.h"
#include "level/prefab.h"
#include "level/query.h"

static const QdPrefab *find_surroundings(const QdLevel *level)
{
    QD_FOR_ITEMS(QdPrefab, prefab, level, QD_PREFABS) {
        if (qd_item_is_part(&prefab->item))
            return prefab;
    }
    return NULL;
}

const QdEditing *qd_level_editing(const QdLevel *level)
{
    const QdPrefab *surroundings = find_surroundings(level);
    return surroundings != NULL ? &surroundings->editing : NULL;
}

QdLevel *qd_level_open_prefab(const QdLevel *level, QdEditing editing, const QdLevel *earlier, GError **error)
{
    const QdPrefab *prefab = qd_level_find(level, QD_PREFABS, editing.prefab);
    const QdRect bounds = qd_level_bounds(level);
    const QdRect size = prefab != NULL ? qd_level_bounds(prefab->body) : (QdRect){0};
    if (prefab == NULL || !qd_rect_encloses(bounds, size)) {
        g_set_error_literal(error, QD_ERROR, QD_ERROR_INVALID, _("the prefab does not fit in this level"));
        return NULL;
    }
    const QdPoint corner =
        qd_rect_clamp((QdRect){0, 0, bounds.width - size.width + 1, bounds.height - size.height + 1},
                      (QdPoint){editing.frame.x, editing.frame.y});
    editing.frame = qd_rect_shift(size, corner);

    g_autoptr(QdLevel) folded = qd_level_copy(level);
    qd_level_fold(folded);
    g_autoptr(QdLevel) opened = qd_level_with_content(folded, prefab->body);
    qd_level_reframe(opened, qd_rect_shift(bounds, (QdPoint){-corner.x, -corner.y}));
    g_autofree uint32_t *cells = g_new(uint32_t, qd_rect_area(size));
    qd_grid_read(qd_level_grid(prefab->body, QD_TERRAIN), size, cells);
    QdGrid **terrain = qd_level_edit_grid(opened, QD_TERRAIN);
    qd_grid_unref(*terrain);
    *terrain = qd_grid_ref(qd_level_grid(level, QD_TERRAIN));
    qd_grid_write(terrain, editing.frame, cells);

    QdPrefab *surroundings = qd_level_append(opened, qd_prefab_new("", qd_level_content(folded)));
    surroundings->item.owner = QD_ANY_INSTANCE;
    surroundings->editing = editing;
    return qd_level_expand_like(opened, earlier, error) ? g_steal_pointer(&opened) : NULL;
}

void qd_level_resize_frame(QdLevel *opened, int32_t width, int32_t height)
{
    const QdPrefab *old = find_surroundings(opened);
    if (old == NULL)
        return;
    QdPrefab *surroundings =
        qd_level_edit(opened, QD_PREFABS, (size_t)qd_level_index_of(opened, QD_PREFABS, old->item.key));
    const QdRect was = surroundings->editing.frame;
    QdGrid **terrain = qd_level_edit_grid(opened, QD_TERRAIN);
    qd_grid_fill(terrain, (QdRect){was.x + was.width, was.y, width - was.width, height}, QD_EMPTY);
    qd_grid_fill(terrain, (QdRect){was.x, was.y + was.height, width, height - was.height}, QD_EMPTY);
    surroundings->editing.frame = (QdRect){was.x, was.y, width, height};
}

static bool is_part(const QdItem *item, const void *data)
{
    return qd_item_is_part(item);
}

static QdLevel *without_frame(const QdLevel *folded)
{
    QdLevel *level = qd_level_with_content(folded, find_surroundings(folded)->body);
    qd_level_remove_if(level, QD_PREFABS, is_part, NULL);
    return level;
}

void qd_level_leave_prefab(QdLevel *level)
{
    if (find_surroundings(level) == NULL)
        return;
    qd_level_fold(level);
    g_autoptr(QdLevel) left = without_frame(level);
    qd_level_expand(left, NULL);
    qd_level_assign(level, left);
}

// The ids of the surroundings begin with a slash.
static char *drop_if_outside(const char *id, void *data)
{
    return *id == '/' ? g_strdup("") : NULL;
}

static bool check_frame(const QdLevel *opened, const QdLevel *folded, GError **error)
{
    const QdPrefab *surroundings = find_surroundings(folded);
    const QdRect frame = surroundings->editing.frame;
    if (!qd_rect_equal(qd_level_bounds(folded), qd_level_bounds(surroundings->body)))
        return qd_fail(error, _("the level cannot change its size while a prefab is being edited"));
    if (frame.width > qd_level_bounds(folded).width || frame.height > qd_level_bounds(folded).height)
        return qd_fail(error, _("the prefab does not fit in this level"));
    QD_FOR_ITEMS(QdItem, object, opened, QD_OBJECTS) {
        if (object->owner != QD_ANY_INSTANCE && qd_object_links_would_change(object, drop_if_outside, NULL))
            return qd_fail(error, _("a link in a prefab must point within it; override it in an instance"));
    }
    bool is_inside = true;
    for (QdKind kind = QD_OBSTACLES; kind <= QD_OBJECTS; kind++) {
        QD_FOR_ITEMS(QdItem, item, folded, kind)
            is_inside &= qd_rect_overlaps(frame, qd_item_cells(item));
    }
    QD_FOR_ITEMS(QdItem, layer, folded, QD_LAYERS) {
        QD_FOR_CHILDREN(decoration, layer, QD_DECORATIONS)
        {
            is_inside &= qd_decoration_overlaps(decoration, frame);
        }
    }
    QD_FOR_ITEMS(QdInstance, instance, folded, QD_INSTANCES)
        is_inside &= qd_rect_overlaps(frame, qd_instance_area(instance, folded));
    return is_inside || qd_fail(error, _("all of a prefab must lie inside its frame"));
}

QdLevel *qd_level_close_prefab(const QdLevel *opened, GError **error)
{
    g_autoptr(QdLevel) folded = qd_level_copy(opened);
    qd_level_fold(folded);
    if (!check_frame(opened, folded, error))
        return NULL;
    const QdEditing editing = *qd_level_editing(folded);
    QdLevel *level = without_frame(folded);
    const ptrdiff_t index = qd_level_index_of(level, QD_PREFABS, editing.prefab);
    if (index >= 0) {
        g_autoptr(QdLevel) body = qd_level_content(folded);
        qd_level_reframe(body, editing.frame);
        qd_content_name_items(body, true);
        qd_level_assign(qd_level_edit_body(level, (size_t)index), body);
    }
    return level;
}

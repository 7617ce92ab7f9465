#include "edit/tool-prefab.h"

#include "base/error.h"
#include "base/i18n.h"
#include "edit/instances.h"
#include "edit/rows.h"
#include "edit/sharing.h"
#include "edit/stamp.h"
#include "edit/workbench-private.h"
#include "level/children.h"
#include "level/expansion.h"
#include "level/in-place.h"
#include "level/overrides.h"
#include "level/prefab.h"

GHashTable *qd_workbench_instance_keys(QdWorkbench *self)
{
    const QdLevel *level = qd_workbench_level(self);
    GHashTable *keys = qd_keys_new();
    if (g_hash_table_size(self->keys) == 0 || qd_level_count(level, QD_INSTANCES) == 0)
        return keys;
    QD_FOR_ITEMS(QdItem, instance, level, QD_INSTANCES) {
        if (qd_keys_have(self->keys, instance))
            qd_keys_add(keys, instance);
    }
    QD_FOR_ITEMS(QdItem, object, level, QD_OBJECTS) {
        if (qd_item_is_part(object) && object->owner != QD_ANY_INSTANCE && qd_keys_have(self->keys, object))
            g_hash_table_add(keys, GUINT_TO_POINTER(object->owner));
    }
    return keys;
}

const QdInstance *qd_workbench_instance(QdWorkbench *self)
{
    const QdLevel *level = qd_workbench_level(self);
    g_autoptr(GHashTable) keys = qd_workbench_instance_keys(self);
    const ptrdiff_t index = g_hash_table_size(keys) == 1 ? qd_rows_first(level, QD_INSTANCES, keys) : -1;
    return index >= 0 ? qd_level_get(level, QD_INSTANCES, (size_t)index) : NULL;
}

bool qd_workbench_has_instances(QdWorkbench *self)
{
    g_autoptr(GHashTable) keys = qd_workbench_instance_keys(self);
    return g_hash_table_size(keys) > 0;
}

const QdPrefab *qd_workbench_prefab_in_hand(QdWorkbench *self)
{
    if (!self->holds_prefab || !qd_tool_paints(self->options.tool))
        return NULL;
    return qd_level_prefab(qd_workbench_level(self),
                           qd_instance_prefab(qd_level_get(self->stamp, QD_INSTANCES, 0)));
}

const QdPrefab *qd_workbench_prefab(QdWorkbench *self)
{
    const QdLevel *level = qd_workbench_level(self);
    const QdInstance *instance = qd_workbench_instance(self);
    const QdEditing *editing = qd_level_editing(level);
    if (instance != NULL)
        return qd_level_prefab(level, qd_instance_prefab(instance));
    if (qd_workbench_prefab_in_hand(self) != NULL)
        return qd_workbench_prefab_in_hand(self);
    return editing != NULL ? qd_level_find(level, QD_PREFABS, editing->prefab) : NULL;
}

void qd_workbench_choose_prefab(QdWorkbench *self, const char *name)
{
    g_autoptr(QdLevel) stamp = qd_stamp_of_prefab(qd_workbench_level(self), name);
    QdToolOptions options = self->options;
    options.layer = QD_TERRAIN;
    qd_workbench_set_options(self, options);
    qd_workbench_select_item(self, 0);
    qd_workbench_choose_stamp(self, stamp);
    self->holds_prefab = true;
    qd_workbench_changed(self);
}

bool qd_workbench_check_prefab_name(QdWorkbench *self, const QdPrefab *prefab, const char *name,
                                    GError **error)
{
    const QdProject *project = qd_document_project(self->document);
    if (!qd_prefab_name_is_valid(name))
        return qd_fail(error, _("A name has from 1 to %d characters."), QD_MAX_PREFAB_NAME);
    if (prefab != NULL && strcmp(qd_prefab_name(prefab), name) == 0)
        return true;
    bool is_taken = qd_level_prefab(qd_workbench_level(self), name) != NULL;
    for (size_t i = 0; project != NULL && i < qd_project_length(project); i++) {
        const QdLevel *level = qd_project_entry(project, i)->level;
        is_taken = is_taken || (level != NULL && qd_level_prefab(level, name) != NULL);
    }
    return !is_taken || qd_fail(error, _("Another prefab has this name."));
}

// The prefab goes to the project in the same step, which is why the edit is joined.
static void share(QdWorkbench *self, const char *name, const char *label, const char *topic)
{
    g_autoptr(QdProject) project = qd_project_copy(qd_document_project(self->document));
    const size_t index = qd_document_entry_index(self->document);
    const QdItem *prefab = &qd_level_prefab(qd_project_entry(project, index)->level, name)->item;
    g_autoptr(GError) error = NULL;
    if (qd_item_is_shared(prefab))
        return;
    if (qd_project_share(project, index, QD_PREFABS, prefab->key, &error)) {
        qd_document_commit_project(self->document, project, qd_document_entry(self->document), label, topic);
        return;
    }
    // Translators: %s is the reason.
    g_autofree char *text = g_strdup_printf(_("Only this level has the prefab: %s"), error->message);
    qd_workbench_notify(self, text);
}

void qd_workbench_make_prefab(QdWorkbench *self, const char *name)
{
    qd_workbench_cancel(self);
    g_autoptr(QdLevel) stamp = qd_workbench_copy(self);
    if (stamp == NULL)
        return;
    const QdRect area =
        !qd_mask_is_empty(&self->cells)
            ? self->cells.bounds
            : qd_rect_intersect(qd_workbench_items_cells(self), qd_level_bounds(qd_workbench_level(self)));
    const QdPoint corner = self->floating.stamp != NULL ? self->floating.corner : (QdPoint){area.x, area.y};
    QdLevel *level = qd_workbench_begin(self);
    qd_workbench_lift(self, level);
    const uint32_t key = qd_instances_define(level, stamp, corner, name);
    const char *label = C_("edit", "Make a prefab");
    g_autofree char *topic = g_strconcat("prefab ", name, NULL);
    if (!qd_document_commit_joining(self->document, label, topic))
        return;
    if (qd_document_project(self->document) != NULL &&
        qd_level_prefab(qd_workbench_level(self), name) != NULL)
        share(self, name, label, topic);
    QdToolOptions options = self->options;
    options.tool = QD_TOOL_SELECT;
    options.layer = QD_TERRAIN;
    qd_workbench_set_options(self, options);
    qd_workbench_select_item(self, key);
}

static const QdInstance *first_instance(const QdLevel *level, const QdPrefab *prefab)
{
    QD_FOR_ITEMS(QdInstance, instance, level, QD_INSTANCES) {
        if (strcmp(qd_instance_prefab(instance), qd_prefab_name(prefab)) == 0)
            return instance;
    }
    return NULL;
}

void qd_workbench_edit_prefab(QdWorkbench *self, QdPoint centre)
{
    qd_workbench_cancel(self);
    const QdLevel *level = qd_workbench_level(self);
    const QdPrefab *prefab = qd_workbench_prefab(self);
    if (prefab == NULL)
        return;
    const QdInstance *instance = qd_workbench_instance(self);
    instance = instance != NULL ? instance : first_instance(level, prefab);
    const QdRect size = qd_level_bounds(prefab->body);
    const QdEditing editing = {prefab->item.key,
                               // One inside the prefab that is open is not among the level's.
                               instance != NULL && qd_level_editing(level) == NULL ? instance->item.key : 0,
                               qd_rect_shift(size, instance != NULL ? qd_instance_corner(instance)
                                                                    : (QdPoint){centre.x - size.width / 2,
                                                                                centre.y - size.height / 2})};
    const bool holds_it = self->stamp != NULL && qd_level_prefab(self->stamp, qd_prefab_name(prefab)) != NULL;
    g_autoptr(GError) error = NULL;
    if (!qd_document_open_prefab(self->document, editing, &error)) {
        // Translators: %s is the reason.
        g_autofree char *text = g_strdup_printf(_("The prefab cannot be edited here: %s"), error->message);
        qd_workbench_notify(self, text);
    } else if (holds_it) {
        qd_workbench_choose_block(self, self->options.block);
    }
}

void qd_workbench_resize_prefab(QdWorkbench *self, int32_t width, int32_t height)
{
    qd_level_resize_frame(qd_workbench_begin(self), width, height);
    qd_document_commit_joining(self->document, C_("edit", "Resize a prefab"), "resize-prefab");
}

void qd_workbench_detach(QdWorkbench *self)
{
    g_autoptr(GHashTable) keys = qd_workbench_instance_keys(self);
    qd_instances_detach(qd_workbench_begin(self), keys);
    if (qd_document_commit(self->document, C_("edit", "Detach from a prefab")))
        qd_workbench_select_item(self, 0);
}

void qd_workbench_reset_overrides(QdWorkbench *self)
{
    g_autoptr(GHashTable) keys = qd_workbench_instance_keys(self);
    QdLevel *level = qd_workbench_begin(self);
    for (size_t i = 0; i < qd_level_count(level, QD_INSTANCES); i++) {
        if (qd_keys_have(keys, qd_level_get(level, QD_INSTANCES, i)))
            qd_item_clear_children(qd_level_edit(level, QD_INSTANCES, i));
    }
    qd_document_commit(self->document, C_("edit", "Reset overrides"));
}

void qd_workbench_duplicate_instances(QdWorkbench *self)
{
    g_autoptr(QdLevel) stamp = qd_workbench_copy(self);
    if (stamp == NULL)
        return;
    const QdRect bounds = qd_level_bounds(qd_workbench_level(self));
    const QdRect area = qd_rect_intersect(qd_workbench_items_cells(self), bounds);
    QdRect place = qd_rect_shift(area, (QdPoint){1, 1});
    for (int turn = QD_DIRECTIONS - 1; turn >= 0; turn--) {
        const QdPoint step = qd_direction_step((QdDirection)((QD_EAST + turn) % QD_DIRECTIONS));
        const QdRect beside = qd_rect_shift(area, (QdPoint){step.x * area.width, step.y * area.height});
        place = qd_rect_encloses(bounds, beside) ? beside : place;
    }
    qd_workbench_paste(self, stamp,
                       (QdPoint){place.x + (place.width - 1) / 2, place.y + (place.height - 1) / 2});
}

void qd_workbench_transform_instances(QdWorkbench *self, QdLevel *level, QdTurn turn, QdRect frame,
                                      QdPoint shift)
{
    g_autoptr(GHashTable) keys = qd_workbench_instance_keys(self);
    if (g_hash_table_size(keys) == 0)
        return;
    for (size_t i = 0; i < qd_level_count(level, QD_INSTANCES); i++) {
        if (qd_keys_have(keys, qd_level_get(level, QD_INSTANCES, i)))
            qd_instance_transform(qd_level_edit(level, QD_INSTANCES, i), level, turn, frame, shift);
    }
    qd_level_expand(level, NULL);
}

#include "map-model.h"

#include "base/i18n.h"
#include "edit/map-edits.h"

struct _QdMapModel {
    GObject parent;
    QdDocument *document;
    GHashTable *keys; ///< Of the chosen entries, which outlive undo.
    uint32_t exit;
    guint generation; ///< Goes up with each choice.
    QdMap *map;       ///< These two are made when they are wanted.
    bool *chosen;
};

G_DEFINE_FINAL_TYPE(QdMapModel, qd_map_model, G_TYPE_OBJECT)

static guint changed_signal;

const QdMap *qd_map_model_map(QdMapModel *self)
{
    if (self->map == NULL)
        self->map = qd_map_new(qd_document_project(self->document));
    return self->map;
}

const bool *qd_map_model_chosen(QdMapModel *self)
{
    const QdMap *map = qd_map_model_map(self);
    if (self->chosen != NULL)
        return self->chosen;
    self->chosen = g_new0(bool, map->n_levels);
    for (size_t i = 0; i < map->n_levels; i++)
        self->chosen[i] = g_hash_table_contains(self->keys, GUINT_TO_POINTER(map->levels[i].entry->item.key));
    return self->chosen;
}

size_t qd_map_model_count(QdMapModel *self)
{
    size_t count = 0;
    for (size_t i = 0; i < qd_map_model_map(self)->n_levels; i++)
        count += qd_map_model_chosen(self)[i];
    return count;
}

ptrdiff_t qd_map_model_first(QdMapModel *self)
{
    for (size_t i = 0; i < qd_map_model_map(self)->n_levels; i++) {
        if (qd_map_model_chosen(self)[i])
            return (ptrdiff_t)i;
    }
    return -1;
}

uint32_t qd_map_model_exit(QdMapModel *self)
{
    return self->exit;
}

static void announce_choice(QdMapModel *self, uint32_t exit)
{
    self->exit = exit;
    self->generation++;
    g_clear_pointer(&self->chosen, g_free);
    g_signal_emit(self, changed_signal, 0);
}

void qd_map_model_choose(QdMapModel *self, const bool *chosen)
{
    const QdMap *map = qd_map_model_map(self);
    g_hash_table_remove_all(self->keys);
    for (size_t i = 0; i < map->n_levels; i++) {
        if (chosen[i])
            g_hash_table_add(self->keys, GUINT_TO_POINTER(map->levels[i].entry->item.key));
    }
    announce_choice(self, 0);
}

void qd_map_model_choose_one(QdMapModel *self, ptrdiff_t level, uint32_t exit)
{
    const uint32_t key = level >= 0 ? qd_map_model_map(self)->levels[level].entry->item.key : 0;
    g_hash_table_remove_all(self->keys);
    g_hash_table_add(self->keys, GUINT_TO_POINTER(key));
    announce_choice(self, exit);
    if (key != 0 && key != qd_document_entry(self->document))
        qd_document_show(self->document, key);
}

QdProject *qd_map_model_begin(QdMapModel *self)
{
    return qd_project_copy(qd_document_project(self->document));
}

void qd_map_model_commit(QdMapModel *self, const QdProject *project, const GError *error, const char *label,
                         const char *topic)
{
    g_autofree char *own = topic != NULL ? g_strdup_printf("map %u %s", self->generation, topic) : NULL;
    if (error != NULL)
        qd_document_refuse(self->document, error);
    else
        qd_document_commit_project(self->document, project, 0, label, own);
}

void qd_map_model_move(QdMapModel *self, QdPoint offset, const char *topic)
{
    if (qd_map_model_count(self) == 0 || qd_point_equal(offset, (QdPoint){0, 0}))
        return;
    g_autoptr(QdProject) project = qd_map_model_begin(self);
    qd_project_move_levels(project, qd_map_model_chosen(self), offset);
    qd_map_model_commit(self, project, NULL, C_("edit", "Move levels on the map"), topic);
}

void qd_map_model_add_exit(QdMapModel *self, size_t from, size_t to)
{
    g_autoptr(QdProject) project = qd_map_model_begin(self);
    g_autoptr(GError) error = NULL;
    const uint32_t exit = qd_project_add_exit(project, from, to, &error);
    qd_map_model_commit(self, project, error, C_("edit", "Add an exit"), NULL);
    qd_map_model_choose_one(self, (ptrdiff_t)from, exit);
}

void qd_map_model_remove_exit(QdMapModel *self, uint32_t exit)
{
    g_autoptr(QdProject) project = qd_map_model_begin(self);
    const ptrdiff_t index = qd_level_index_of(qd_project_library(project), QD_EXITS, exit);
    if (index < 0)
        return;
    qd_level_remove(qd_project_edit_library(project), QD_EXITS, (size_t)index);
    qd_map_model_commit(self, project, NULL, C_("edit", "Remove an exit"), NULL);
}

static void forget(QdMapModel *self)
{
    g_clear_pointer(&self->map, qd_map_free);
    g_clear_pointer(&self->chosen, g_free);
}

static void on_document_changed(QdMapModel *self)
{
    forget(self);
    g_signal_emit(self, changed_signal, 0);
}

static void on_entry_changed(QdMapModel *self)
{
    void *key = GUINT_TO_POINTER(qd_document_entry(self->document));
    forget(self);
    if (g_hash_table_contains(self->keys, key))
        return;
    g_hash_table_remove_all(self->keys);
    g_hash_table_add(self->keys, key);
    announce_choice(self, 0);
}

QdMapModel *qd_map_model_new(QdDocument *document)
{
    QdMapModel *self = g_object_new(QD_TYPE_MAP_MODEL, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "notify::entry", G_CALLBACK(on_entry_changed), self, G_CONNECT_SWAPPED);
    on_entry_changed(self);
    return self;
}

static void qd_map_model_finalize(GObject *object)
{
    QdMapModel *self = QD_MAP_MODEL(object);
    forget(self);
    g_hash_table_unref(self->keys);
    g_object_unref(self->document);
    G_OBJECT_CLASS(qd_map_model_parent_class)->finalize(object);
}

static void qd_map_model_class_init(QdMapModelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_map_model_finalize;
    changed_signal =
        g_signal_new("changed", QD_TYPE_MAP_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void qd_map_model_init(QdMapModel *self)
{
    self->keys = g_hash_table_new(NULL, NULL);
}

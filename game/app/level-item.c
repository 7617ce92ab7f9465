#include "level-item.h"

#include "level/level-xml.h"

struct _QdLevelItem {
    GObject parent;
    GFile *file;
    QdLevel *level;
    char *key; ///< Of its record.
    QdRecord record;
};

G_DEFINE_FINAL_TYPE(QdLevelItem, qd_level_item, G_TYPE_OBJECT)

QdLevelItem *qd_level_item_load(GFile *file)
{
    QdLevelItem *self = g_object_new(QD_TYPE_LEVEL_ITEM, NULL);
    g_autoptr(QdProblems) problems = qd_problems_new();
    self->file = g_object_ref(file);
    self->level = qd_level_load_with_terrain(file, NULL, problems);
    self->key = qd_progress_key(file, self->level);
    return self;
}

GFile *qd_level_item_file(QdLevelItem *self)
{
    return self->file;
}

const QdLevel *qd_level_item_level(QdLevelItem *self)
{
    return self->level;
}

QdRecord qd_level_item_record(QdLevelItem *self)
{
    return self->record;
}

void qd_level_item_update_record(QdLevelItem *self, const QdStore *progress)
{
    const QdRecord record = qd_progress_record(progress, self->key);
    if (record.is_cleared == self->record.is_cleared && record.milliseconds == self->record.milliseconds &&
        record.stars == self->record.stars)
        return;
    self->record = record;
    g_signal_emit_by_name(self, "record-changed");
}

static void qd_level_item_finalize(GObject *object)
{
    QdLevelItem *self = QD_LEVEL_ITEM(object);
    g_object_unref(self->file);
    qd_level_free(self->level);
    g_free(self->key);
    G_OBJECT_CLASS(qd_level_item_parent_class)->finalize(object);
}

static void qd_level_item_class_init(QdLevelItemClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_level_item_finalize;
    g_signal_new("record-changed", QD_TYPE_LEVEL_ITEM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void qd_level_item_init(QdLevelItem *self)
{
}

#include "level-item.h"

#include "exchange/file-kind.h"
#include "level/level-xml.h"
#include "level/project-files.h"
#include "level/rooms.h"
#include "sim/play-digest.h"
#include "sim/registry.h"

struct _QdLevelItem {
    GObject parent;
    GFile *file;
    QdLevel *level;
    QdProblems *problems;
    char *key, *digest; ///< Of its record.
    QdRecord record;
    bool is_room;
    QdProject *project;
    GPtrArray *members; ///< That project's QdLevelItem.
};

G_DEFINE_FINAL_TYPE(QdLevelItem, qd_level_item, G_TYPE_OBJECT)

static void study_level(QdLevelItem *self)
{
    const QdGame *game = qd_game_of(self->level);
    self->digest = self->is_room ? g_strdup("") : qd_level_play_digest(self->level);
    self->record.top_score = game->top_score != NULL && !self->is_room ? game->top_score(self->level) : 0;
}

static void load_project(QdLevelItem *self, QdProblems *problems)
{
    self->project = qd_project_load(self->file, problems);
    if (self->project == NULL)
        return;
    self->members = g_ptr_array_new_with_free_func(g_object_unref);
    for (size_t i = 0; i < qd_project_length(self->project); i++) {
        QdLevelItem *member = qd_level_item_of_entry(self->project, self->file, i);
        if (member->is_room) {
            g_object_unref(member);
            continue;
        }
        g_ptr_array_add(self->members, member);
        if (self->level == NULL && member->level != NULL)
            self->level = qd_level_copy(member->level);
    }
}

QdLevelItem *qd_level_item_load(GFile *file)
{
    QdLevelItem *self = g_object_new(QD_TYPE_LEVEL_ITEM, NULL);
    g_autoptr(QdProblems) problems = qd_problems_new();
    self->file = g_object_ref(file);
    self->level = qd_level_load_with_terrain(file, NULL, problems);
    if (self->level != NULL) {
        self->key = qd_progress_key_in_file(file, self->level);
        study_level(self);
    } else if (qd_file_kind(file) == QD_FILE_PROJECT) {
        qd_problems_free(problems);
        problems = qd_problems_new();
        load_project(self, problems);
    }
    if (self->level == NULL && self->project == NULL)
        self->problems = g_steal_pointer(&problems);
    return self;
}

QdLevelItem *qd_level_item_of_entry(const QdProject *project, GFile *project_file, size_t index)
{
    QdLevelItem *self = g_object_new(QD_TYPE_LEVEL_ITEM, NULL);
    const QdEntry *entry = qd_project_entry(project, index);
    g_autoptr(GFile) folder = g_file_get_parent(project_file);
    self->file = g_file_resolve_relative_path(folder, qd_entry_file(entry));
    self->is_room = qd_entry_is_room(entry);
    if (entry->level == NULL) {
        self->problems = qd_problems_ref(entry->problems);
        return self;
    }
    self->level = qd_level_with_rooms(entry->level, self->is_room ? NULL : project);
    self->key = qd_progress_key(qd_project_library(project), self->level);
    study_level(self);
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

const QdProject *qd_level_item_project(QdLevelItem *self)
{
    return self->project;
}

const QdProblems *qd_level_item_problems(QdLevelItem *self)
{
    return self->problems;
}

const char *qd_level_item_key(QdLevelItem *self)
{
    return self->key;
}

bool qd_level_item_is_room(QdLevelItem *self)
{
    return self->is_room;
}

QdRecord qd_level_item_record(QdLevelItem *self)
{
    return self->record;
}

static void set_record(QdLevelItem *self, QdRecord record)
{
    if (record.is_cleared == self->record.is_cleared && record.milliseconds == self->record.milliseconds &&
        record.stars == self->record.stars && record.score == self->record.score &&
        qd_record_is_assisted(record) == qd_record_is_assisted(self->record))
        return;
    self->record = record;
    g_signal_emit_by_name(self, "record-changed");
}

static bool update_level(QdLevelItem *self, QdStore *progress, QdTotals *totals)
{
    const bool has_adopted = self->key != NULL && qd_progress_adopt(progress, self->key, self->level);
    if (self->key != NULL) {
        QdRecord record = qd_progress_record(progress, self->key, self->digest);
        record.top_score = self->record.top_score;
        record.medal =
            record.milliseconds > 0 ? qd_level_medal(self->level, record.milliseconds) : QD_NO_MEDAL;
        set_record(self, record);
    }
    qd_totals_add(totals, self->record);
    return has_adopted;
}

bool qd_level_item_update_record(QdLevelItem *self, QdStore *progress, QdTotals *totals)
{
    if (self->project == NULL)
        return update_level(self, progress, totals);
    const guint earlier = totals->cleared;
    bool has_adopted = false;
    for (guint i = 0; i < self->members->len; i++)
        has_adopted |= update_level(self->members->pdata[i], progress, totals);
    const guint cleared = totals->cleared - earlier;
    set_record(self, (QdRecord){.is_cleared = cleared > 0 && cleared == self->members->len});
    return has_adopted;
}

static void qd_level_item_finalize(GObject *object)
{
    QdLevelItem *self = QD_LEVEL_ITEM(object);
    g_object_unref(self->file);
    qd_level_free(self->level);
    g_clear_pointer(&self->problems, qd_problems_free);
    g_free(self->key);
    g_free(self->digest);
    qd_project_free(self->project);
    g_clear_pointer(&self->members, g_ptr_array_unref);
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

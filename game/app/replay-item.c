#include "replay-item.h"

#include "base/i18n.h"
#include "sim/replay.h"

struct _QdReplayItem {
    GObject parent;
    GFile *file;
    QdLevel *level;
    char *description;
};

G_DEFINE_FINAL_TYPE(QdReplayItem, qd_replay_item, G_TYPE_OBJECT)

static char *describe_time(GFile *file)
{
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_TIME_MODIFIED, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    g_autoptr(GDateTime) utc = info != NULL ? g_file_info_get_modification_date_time(info) : NULL;
    g_autoptr(GDateTime) local = utc != NULL ? g_date_time_to_local(utc) : NULL;
    return local != NULL ? g_date_time_format(local, "%x %R") : g_strdup("");
}

static char *describe_length(const QdReplay *replay)
{
    g_autoptr(QdSession) session = qd_session_new(replay->level, replay->seed);
    const int32_t ticks_per_second = qd_session_status(session)->ticks_per_second;
    const guint ticks = replay->hashes->len;
    return ticks_per_second > 0 ? qd_time_text(ticks, ticks_per_second)
                                : g_strdup_printf(qd_plural("%u move", "%u moves", ticks), ticks);
}

QdReplayItem *qd_replay_item_load(GFile *file)
{
    QdReplayItem *self = g_object_new(QD_TYPE_REPLAY_ITEM, NULL);
    self->file = g_object_ref(file);
    g_autofree char *time = describe_time(file);
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdReplay) replay = qd_replay_load(file, problems);
    if (replay == NULL || replay->hashes == NULL) {
        self->description = g_steal_pointer(&time);
        return self;
    }
    g_autofree char *length = describe_length(replay);
    self->level = qd_level_copy(replay->level);
    self->description =
        g_strdup_printf("%s · %s\n%s", qd_schema_label(qd_level_schema(self->level)), length, time);
    return self;
}

GFile *qd_replay_item_file(QdReplayItem *self)
{
    return self->file;
}

const QdLevel *qd_replay_item_level(QdReplayItem *self)
{
    return self->level;
}

const char *qd_replay_item_description(QdReplayItem *self)
{
    return self->description;
}

static void qd_replay_item_finalize(GObject *object)
{
    QdReplayItem *self = QD_REPLAY_ITEM(object);
    g_object_unref(self->file);
    qd_level_free(self->level);
    g_free(self->description);
    G_OBJECT_CLASS(qd_replay_item_parent_class)->finalize(object);
}

static void qd_replay_item_class_init(QdReplayItemClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_replay_item_finalize;
}

static void qd_replay_item_init(QdReplayItem *self)
{
}

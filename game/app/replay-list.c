#include "replay-list.h"

#include "base/i18n.h"
#include "base/output.h"
#include "common/background.h"
#include "common/dialogs.h"
#include "common/storage.h"
#include "common/widgets.h"
#include "level/query.h"
#include "sim/registry.h"

enum {
    MAX_KEPT = 20,
    MIN_SECONDS = 5,
    PAGE_WIDTH = 1060,
    PICTURE_WIDTH = 108,
};

static GPtrArray *list_folders(void)
{
    g_autofree char *parent = qd_storage_path("replays");
    return qd_storage_list(parent);
}

// Each has a folder, for the files of its level's pictures.
static GFile *file_in(const char *folder)
{
    return g_file_new_build_filename(folder, "game" QD_REPLAY_SUFFIX, NULL);
}

void qd_replay_list_keep(const QdSession *session, const QdRoster *roster)
{
    const QdStatus *status = qd_session_status(session);
    // An unfinished game of turns is kept to be continued.
    if (!status->over &&
        (status->ticks_per_second == 0 || status->tick < MIN_SECONDS * status->ticks_per_second))
        return;
    g_autofree char *parent = qd_storage_path("replays");
    g_autofree char *folder = qd_storage_make_folder(parent);
    g_autoptr(GFile) file = file_in(folder);
    g_autoptr(QdReplay) replay = qd_replay_of_session(session, roster);
    g_autoptr(GError) error = NULL;
    if (!qd_replay_save(replay, g_file_peek_path(file), NULL, &error)) {
        g_autofree char *cause = qd_message_capitalise(error->message);
        qd_dialog_post_notice(_("The replay of this game cannot be kept"), cause);
        qd_file_remove(folder);
        return;
    }
    g_autoptr(GPtrArray) folders = list_folders();
    for (guint i = 0; i + MAX_KEPT < folders->len; i++)
        qd_file_remove(folders->pdata[i]);
}

GFile *qd_replay_list_latest(void)
{
    g_autoptr(GPtrArray) folders = list_folders();
    return folders->len > 0 ? file_in(folders->pdata[folders->len - 1]) : NULL;
}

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

typedef struct {
    GFile *file;
    QdLevel *level; ///< NULL when the replay cannot be opened.
    char *length;
} Summary;

static void clear_summary(void *data)
{
    Summary *summary = data;
    g_object_unref(summary->file);
    qd_level_free(summary->level);
    g_free(summary->length);
}

static void read_summaries(void *data)
{
    const GArray *summaries = data;
    for (guint i = 0; i < summaries->len; i++) {
        Summary *summary = &g_array_index(summaries, Summary, i);
        g_autoptr(QdProblems) problems = qd_problems_new();
        g_autoptr(QdReplay) replay = qd_replay_load(summary->file, problems);
        if (replay == NULL || replay->hashes == NULL)
            continue;
        summary->level = qd_level_copy(replay->level);
        summary->length = describe_length(replay);
    }
}

static GtkWidget *card_new(const Summary *summary)
{
    g_autofree char *time = describe_time(summary->file);
    if (summary->level == NULL)
        return qd_card_new(GTK_ORIENTATION_HORIZONTAL,
                           gtk_image_new_from_icon_name("dialog-warning-symbolic"),
                           _("A replay that cannot be opened"), time, NULL);
    const QdSchema *schema = qd_level_schema(summary->level);
    const char *title = qd_level_text(summary->level, QD_TEXT_TITLE);
    g_autofree char *description =
        g_strdup_printf("%s · %s\n%s", qd_schema_label(schema), summary->length, time);
    GtkWidget *picture = qd_schema_has_terrain(schema)
                             ? qd_level_thumbnail_new(summary->level, PICTURE_WIDTH)
                             : qd_cover_new(schema, PICTURE_WIDTH, PICTURE_WIDTH * 2 / 3);
    return qd_card_new(GTK_ORIENTATION_HORIZONTAL, picture, title != NULL ? title : qd_schema_label(schema),
                       description, NULL);
}

static void show_summaries(GtkWidget *bin, void *data)
{
    const GArray *summaries = data;
    GtkWidget *cards = qd_flow_new(12, 3);
    for (guint i = summaries->len; i-- > 0;) {
        const Summary *summary = &g_array_index(summaries, Summary, i);
        g_autofree char *uri = g_file_get_uri(summary->file);
        GtkWidget *card = card_new(summary);
        gtk_widget_set_size_request(card, 3 * PICTURE_WIDTH, -1);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(card), "s", uri);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(card), "win.watch");
        qd_flow_append(cards, card);
    }
    gtk_widget_set_halign(cards, GTK_ALIGN_START);
    adw_bin_set_child(ADW_BIN(bin), cards);
    if (gtk_widget_get_mapped(bin))
        gtk_widget_child_focus(bin, GTK_DIR_TAB_FORWARD);
}

GtkWidget *qd_replay_list_new(void)
{
    static const QdBackgroundJob READ = {read_summaries, show_summaries, (GDestroyNotify)g_array_unref};
    g_autoptr(GPtrArray) folders = list_folders();
    GArray *summaries = g_array_new(FALSE, FALSE, sizeof(Summary));
    g_array_set_clear_func(summaries, clear_summary);
    for (guint i = 0; i < folders->len; i++)
        g_array_append_vals(summaries, &(Summary){file_in(folders->pdata[i])}, 1);
    GtkWidget *cards = g_object_new(ADW_TYPE_BIN, "child", qd_spinner_new(_("Opening the replays…")), NULL);
    qd_background_run(cards, &READ, summaries);
    g_autofree char *description = g_strdup_printf(
        qd_plural("Your last %d game is kept here. Save a replay to keep it for good.",
                  "Your last %d games are kept here. Save a replay to keep it for good.", MAX_KEPT),
        MAX_KEPT);
    GtkWidget *empty = folders->len == 0
                           ? g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "qd-history-symbolic", "title",
                                          _("No games yet"), "vexpand", TRUE, NULL)
                           : NULL;
    return qd_page_column_new(qd_box_new(GTK_ORIENTATION_VERTICAL, 12,
                                         qd_page_heading_new(_("Replays"), description), cards, empty, NULL),
                              PAGE_WIDTH);
}

#include "window-packs.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/output.h"
#include "base/text.h"
#include "common/background.h"
#include "common/dialogs.h"
#include "common/library.h"
#include "exchange/pack-read.h"
#include "exchange/pack-write.h"
#include "level/id.h"
#include "window-private.h"

typedef struct {
    GFile *file;
    QdProblems *problems; ///< Of reading.
    GError *error;        ///< Of installing.
    QdPack *pack;
    char *checksum;      ///< Of its canonical text.
    char *file_checksum; ///< The same for a pack that an earlier release wrote and installed.
    char *name;          ///< In the library.
    GFile *replaced;     ///< The file of the project that it updates, or NULL.
    char *page;          ///< Where the player was.
    QdView view;
} Installation;

static void clear_installation(void *data)
{
    Installation *job = data;
    g_object_unref(job->file);
    qd_problems_free(job->problems);
    g_clear_error(&job->error);
    g_clear_pointer(&job->pack, qd_pack_free);
    g_free(job->checksum);
    g_free(job->file_checksum);
    g_free(job->name);
    g_clear_object(&job->replaced);
    g_free(job->page);
}

static void release_installation(void *data)
{
    g_rc_box_release_full(data, clear_installation);
}

static void run_step(QdGameWindow *self, const QdBackgroundJob *step, Installation *job)
{
    if (qd_background_run(GTK_WIDGET(self), step, g_rc_box_acquire(job)))
        return;
    gtk_widget_show(GTK_WIDGET(self));
    adw_window_title_set_subtitle(self->title, _("Installing the pack…"));
}

static void end_step(QdGameWindow *self)
{
    if (strcmp(adw_window_title_get_subtitle(self->title), _("Installing the pack…")) == 0)
        adw_window_title_set_subtitle(self->title, "");
}

// Continue leads to the same level of the new version.
static void move_bookmark(const Installation *job, const char *page)
{
    g_auto(QdStore) progress = qd_progress_open();
    g_autoptr(GFile) file = NULL;
    g_autofree char *marked = qd_progress_bookmark(&progress, &file);
    g_autoptr(GFile) before = g_file_get_parent(job->replaced);
    g_autofree char *inside = file != NULL ? g_file_get_relative_path(before, file) : NULL;
    g_autoptr(GFile) project = qd_library_pack_project(job->name);
    if (inside == NULL || project == NULL || g_strcmp0(marked, page) != 0)
        return;
    g_autoptr(GFile) folder = g_file_get_parent(project);
    g_autoptr(GFile) moved = g_file_resolve_relative_path(folder, inside);
    qd_progress_set_bookmark(page, moved);
}

static void show_installed(GtkWidget *window, void *data)
{
    QdGameWindow *self = QD_GAME_WINDOW(window);
    const Installation *job = data;
    end_step(self);
    if (job->error != NULL) {
        qd_dialog_tell_error(window, _("Could not install the pack"), job->error);
        return;
    }
    g_autofree char *page = g_strconcat(QD_PAGE_PACK, job->name, NULL);
    if (job->replaced != NULL)
        move_bookmark(job, page);
    const bool has_stayed = self->view == job->view && g_strcmp0(self->page, job->page) == 0;
    if (has_stayed || self->view == QD_VIEW_LAUNCHER)
        qd_game_window_show_page(self, page);
}

static void write_pack(void *data)
{
    Installation *job = data;
    if (job->replaced != NULL)
        qd_library_update(job->pack, job->checksum, job->name, &job->error);
    else
        qd_library_install(job->pack, job->checksum, job->name, &job->error);
}

static void begin_writing(QdGameWindow *self, Installation *job, bool is_update)
{
    static const QdBackgroundJob WRITE = {write_pack, show_installed, release_installation};
    job->replaced = is_update ? qd_library_pack_project(job->name) : NULL;
    if (job->replaced == NULL) {
        g_free(job->name);
        job->name = qd_library_free_name(job->pack, job->checksum);
    }
    run_step(self, &WRITE, job);
}

static void on_update_answer(GtkWidget *window, QdAnswer answer, void *job)
{
    if (answer != QD_ANSWER_CANCEL)
        begin_writing(QD_GAME_WINDOW(window), job, answer == QD_ANSWER_ACCEPT);
    release_installation(job);
}

static void offer_update(GtkWidget *window, Installation *job)
{
    g_autofree char *installed = qd_library_pack_text(job->name, "title");
    g_autofree char *title = qd_text_excerpt(*installed != '\0' ? installed : _("Level Pack"));
    g_autofree char *heading = g_strdup_printf(_("Update “%s”?"), title);
    gtk_widget_show(window);
    qd_dialog_ask(
        window,
        &(QdQuestion){heading,
                      _("This pack is another version of one that is installed. Either way, you keep "
                        "your progress."),
                      .accept = _("_Update"), .other = _("_Keep Both")},
        on_update_answer, g_rc_box_acquire(job));
}

static void place_pack(GtkWidget *window, void *data)
{
    Installation *job = data;
    end_step(QD_GAME_WINDOW(window));
    if (job->pack == NULL) {
        qd_dialog_tell_unopened(window, job->file, job->problems);
        return;
    }
    job->name = job->error == NULL ? qd_library_find_pack(job->checksum, job->file_checksum) : NULL;
    if (job->error != NULL || job->name != NULL) {
        show_installed(window, job);
        return;
    }
    g_autofree char *id =
        job->pack->project != NULL ? qd_level_id(qd_project_library(job->pack->project)) : NULL;
    job->name = id != NULL ? qd_library_find_project(id) : NULL;
    if (job->name != NULL)
        offer_update(window, job);
    else
        begin_writing(QD_GAME_WINDOW(window), job, false);
}

static void read_pack(void *data)
{
    Installation *job = data;
    g_autoptr(GBytes) bytes = qd_file_read_or_report(job->file, job->problems);
    job->pack = bytes != NULL ? qd_pack_parse(bytes, job->problems) : NULL;
    g_autoptr(GBytes) canonical = job->pack != NULL ? qd_pack_serialise(job->pack, &job->error) : NULL;
    if (canonical == NULL)
        return;
    job->checksum = qd_library_checksum(canonical);
    job->file_checksum = qd_library_checksum(bytes);
}

void qd_game_window_install(QdGameWindow *self, GFile *file)
{
    static const QdBackgroundJob READ = {read_pack, place_pack, release_installation};
    Installation start = {g_object_ref(file), qd_problems_new(), .page = g_strdup(self->page),
                          .view = self->view};
    Installation *job = g_rc_box_dup(sizeof start, &start);
    run_step(self, &READ, job);
    release_installation(job);
}

static void on_remove_answer(GtkWidget *window, QdAnswer answer, void *data)
{
    g_autofree char *pack = data;
    static const QdBackgroundJob REMOVE = {(void (*)(void *))qd_file_remove, NULL, g_free};
    char *remains = answer == QD_ANSWER_DESTROY ? qd_library_uninstall(pack) : NULL;
    if (remains == NULL)
        return;
    qd_background_run(window, &REMOVE, remains);
    qd_game_window_show_page(QD_GAME_WINDOW(window), NULL);
}

void qd_game_window_remove_pack(QdGameWindow *self)
{
    const QdCollection *collection =
        qd_level_grid_page_collection(QD_LEVEL_GRID_PAGE(adw_bin_get_child(self->menu)));
    g_autofree char *title = qd_text_excerpt(collection->title);
    g_autofree char *heading = g_strdup_printf(_("Remove “%s”?"), title);
    qd_dialog_ask(GTK_WIDGET(self),
                  &(QdQuestion){heading,
                                _("Your records are kept. Open the pack’s file to install it again."),
                                .destroy = _("_Remove")},
                  on_remove_answer, g_strdup(collection->pack));
}

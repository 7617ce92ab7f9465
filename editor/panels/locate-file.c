#include "locate-file.h"

#include "base/file.h"
#include "base/i18n.h"
#include "clips.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "edit/lost-files.h"
#include "images/level-images.h"
#include "level/art-properties.h"
#include "level/picture-faults.h"
#include "level/picture-files.h"
#include "level/sound-files.h"
#include "reading-dialog.h"

enum {
    TRIAL_SECONDS = 10
};

// NULL when it can be drawn.
static char *try_picture(const QdPicture *picture)
{
    g_autoptr(QdProblems) warnings = qd_problems_new();
    g_autoptr(QdProblems) damage = qd_problems_new();
    if (qd_picture_check_image(picture, &(int64_t){0}, warnings))
        return NULL;
    qd_picture_warn_damaged(picture, damage);
    const char *warning = qd_problems_length(warnings) > 0 ? qd_problems_get(warnings, 0)->message : NULL;
    return warning != NULL && strcmp(warning, qd_problems_get(damage, 0)->message) != 0
               ? g_strdup(warning)
               : qd_picture_explain(picture);
}

bool qd_read_chosen_file(QdPicture *item, GFile *file, bool is_effect, QdProblems *faults)
{
    g_autofree char *name = qd_desktop_file_name(file);
    g_autofree char *storable = qd_text_storable(name);
    qd_item_set_text(&item->item, &qd_prop_file, storable);
    qd_picture_set_file(item, qd_file_read_or_report(file, faults), g_file_peek_path(file));
    if (item->picture == NULL)
        return false;
    const int64_t deadline = g_get_monotonic_time() + (int64_t)TRIAL_SECONDS * G_USEC_PER_SEC;
    g_autofree char *fault =
        item->item.kind == QD_SOUNDS ? qd_sound_try(item, is_effect, deadline) : try_picture(item);
    if (fault != NULL)
        qd_problems_error(faults, 0, "%s", fault);
    return fault == NULL;
}

static const QdPicture *mend(QdWorkbench *bench, uint32_t key, const QdPicture *found)
{
    qd_level_mend_file(qd_workbench_begin(bench), key, found);
    if (!qd_document_commit(qd_workbench_document(bench), C_("edit", "Locate a file")))
        return NULL;
    g_autofree char *name = qd_text_excerpt(qd_item_text(&found->item, &qd_prop_file));
    g_autofree char *news = g_strdup_printf(_("“%s” has taken the place of the lost file."), name);
    qd_workbench_notify(bench, news);
    return qd_level_find_file(qd_workbench_level(bench), key);
}

const QdPicture *qd_mend_namesake(QdWorkbench *bench, const QdPicture *found)
{
    const QdPicture *lost = qd_level_find_lost(qd_workbench_level(bench), found);
    return lost != NULL ? mend(bench, lost->item.key, found) : NULL;
}

typedef struct {
    QdWorkbench *bench;
    uint32_t key;
    bool is_effect;
    QdItem *found;
    QdProblems *faults;
    GFile *file; ///< NULL until one is chosen.
} Search;

static void read_file(void *data)
{
    const Search *search = data;
    qd_read_chosen_file((QdPicture *)search->found, search->file, search->is_effect, search->faults);
}

static void finish_search(GtkWidget *parent, void *data)
{
    const Search *search = data;
    if (qd_problems_length(search->faults) > 0)
        qd_dialog_tell_unopened(parent, search->file, search->faults);
    else
        mend(search->bench, search->key, (const QdPicture *)search->found);
}

static void free_search(void *data)
{
    g_autofree Search *search = data;
    g_object_unref(search->bench);
    g_clear_object(&search->file);
    qd_item_unref(search->found);
    qd_problems_free(search->faults);
}

static void on_file_chosen(GtkWidget *parent, GFile *file, void *data)
{
    static const QdBackgroundJob SEARCH = {read_file, finish_search, free_search};
    Search *search = data;
    if (file == NULL) {
        free_search(search);
        return;
    }
    search->file = g_object_ref(file);
    qd_reading_dialog_run(parent, &SEARCH, search);
}

void qd_locate_file(GtkWidget *parent, QdWorkbench *bench, uint32_t key)
{
    const QdItem *lost = (const QdItem *)qd_level_find_file(qd_workbench_level(bench), key);
    if (lost == NULL)
        return;
    g_autofree char *name = qd_text_excerpt(qd_item_text(lost, &qd_prop_file));
    g_autofree char *title = g_strdup_printf(_("Locate “%s”"), name);
    QdFileRequest request = {title, _("PNG and SVG pictures"), "png svg"};
    if (lost->kind == QD_SHEETS)
        request = (QdFileRequest){title, _("PNG pictures"), "png"};
    else if (lost->kind == QD_SOUNDS)
        request = (QdFileRequest){title, _("Ogg and WAV sounds"), QD_SOUND_SUFFIXES};
    const Search search = {g_object_ref(bench), key,
                           lost->kind == QD_SOUNDS && qd_item_has(lost, &qd_prop_effects),
                           qd_item_new(lost->kind), qd_problems_new()};
    qd_dialog_choose_file(parent, &request, on_file_chosen, g_memdup2(&search, sizeof search));
}

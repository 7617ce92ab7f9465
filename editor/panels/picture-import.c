#include "picture-import.h"

#include "base/i18n.h"
#include "base/intern.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "level/picture.h"
#include "locate-file.h"
#include "reading-dialog.h"

char *qd_picture_reference(const QdPicture *picture, int32_t frame)
{
    const char *name = qd_item_text(&picture->item, &qd_prop_name);
    return frame > 0 ? g_strdup_printf("%s:%d", name, frame + 1) : g_strdup(name);
}

// Takes the picture. Returns its interned name, or NULL when there is no room.
static const char *add_picture(QdWorkbench *bench, QdPicture *picture, const char *wanted)
{
    g_autoptr(QdItem) taken = &picture->item;
    g_autofree char *name = qd_level_free_picture_name(qd_workbench_level(bench), wanted);
    qd_item_set_text(taken, &qd_prop_name, name);
    const char *added = qd_intern(qd_level_adopt_picture(qd_workbench_begin(bench), picture));
    qd_document_commit(qd_workbench_document(bench), C_("edit", "Add a picture"));
    g_autofree char *refusal =
        g_strdup_printf(_("the level has more pictures than the limit of %zu"), (size_t)QD_MAX_PICTURES);
    if (added == NULL)
        qd_workbench_notify(bench, refusal);
    return added;
}

const char *qd_picture_add_blank(QdWorkbench *bench, int32_t side)
{
    QdPicture *picture = qd_item_new(QD_PICTURES);
    g_autofree QdPixels *pixels = qd_pixels_new(side, side, 1);
    qd_picture_set_pixels(picture, pixels, NULL);
    return add_picture(bench, picture, "drawing");
}

typedef struct {
    QdWorkbench *bench;
    QdPictureChosen chosen;
    GFile *file; ///< NULL until one is chosen.
    QdItem *picture;
    QdProblems *faults;
    bool is_sound;
    QdPictureRead read; ///< In place of `bench` and `chosen`.
} Import;

static void read_picture(void *data)
{
    Import *import = data;
    import->is_sound = qd_read_chosen_file((QdPicture *)import->picture, import->file, false, import->faults);
}

static void finish_import(GtkWidget *parent, void *data)
{
    Import *import = data;
    if (!import->is_sound) {
        qd_dialog_tell_unopened(parent, import->file, import->faults);
        return;
    }
    if (import->read != NULL) {
        import->read(parent, (QdPicture *)import->picture);
        return;
    }
    const QdPicture *mended = qd_mend_namesake(import->bench, (QdPicture *)import->picture);
    if (mended != NULL) {
        import->chosen(parent, qd_intern(qd_item_text(&mended->item, &qd_prop_name)));
        return;
    }
    g_autofree char *name = qd_desktop_file_name(import->file);
    name[strcspn(name, ".")] = '\0';
    const char *added = add_picture(import->bench, (QdPicture *)g_steal_pointer(&import->picture), name);
    if (added != NULL)
        import->chosen(parent, added);
}

static void free_import(void *data)
{
    g_autofree Import *import = data;
    g_clear_object(&import->bench);
    g_clear_object(&import->file);
    qd_item_unref(import->picture);
    qd_problems_free(import->faults);
}

static void on_file_chosen(GtkWidget *parent, GFile *file, void *data)
{
    static const QdBackgroundJob IMPORT = {read_picture, finish_import, free_import};
    Import *import = data;
    if (file == NULL) {
        free_import(import);
        return;
    }
    import->file = g_object_ref(file);
    qd_reading_dialog_run(parent, &IMPORT, import);
}

static void ask_for_file(GtkWidget *parent, Import import)
{
    import.picture = qd_item_new(QD_PICTURES);
    import.faults = qd_problems_new();
    qd_dialog_choose_file(parent, &(QdFileRequest){_("Add a Picture"), _("PNG and SVG pictures"), "png svg"},
                          on_file_chosen, g_memdup2(&import, sizeof import));
}

void qd_picture_import(GtkWidget *parent, QdWorkbench *bench, QdPictureChosen chosen)
{
    ask_for_file(parent, (Import){g_object_ref(bench), chosen});
}

void qd_picture_choose_file(GtkWidget *parent, QdPictureRead read)
{
    ask_for_file(parent, (Import){.read = read});
}

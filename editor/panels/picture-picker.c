#include "picture-picker.h"

#include "app/page.h"
#include "base/file.h"
#include "base/i18n.h"
#include "common/background.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "images/level-images.h"
#include "level/picture-files.h"
#include "panel.h"
#include "sim/registry.h"

enum {
    SWATCH_SIZE = 44,
    DEFAULT_SIDE = 16,
};

typedef struct {
    GtkWidget *parent;
    QdWorkbench *bench;
    QdPictureChosen chosen;
    GtkWindow *dialog;
    GtkWidget *drawings;
} Picker;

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
    const char *added = g_intern_string(qd_level_adopt_picture(qd_workbench_begin(bench), picture));
    qd_document_commit(qd_workbench_document(bench), C_("edit", "Add a picture"));
    g_autofree char *refusal =
        g_strdup_printf(_("the level has more pictures than the limit of %zu"), (size_t)QD_MAX_PICTURES);
    if (added == NULL)
        g_signal_emit_by_name(bench, "notice", refusal);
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
    Picker request;
    GFile *file;
    QdItem *picture;
    QdProblems *faults;
    bool is_sound;
} Import;

static void read_picture(void *data)
{
    Import *import = data;
    g_autofree char *name = qd_desktop_file_name(import->file);
    QdPicture *picture = (QdPicture *)import->picture;
    qd_item_set_text(import->picture, &qd_prop_file, name);
    qd_picture_set_file(picture, qd_file_read_or_report(import->file, import->faults),
                        g_file_peek_path(import->file));
    g_autoptr(QdProblems) warnings = qd_problems_new();
    import->is_sound = qd_picture_check_image(picture, &(int64_t){0}, warnings);
    if (import->is_sound || picture->picture == NULL)
        return;
    qd_problems_error(import->faults, 0,
                      _("a picture must be a sound PNG or SVG file, of at most %d pixels a side and %d MiB"),
                      QD_MAX_PICTURE_SIDE, QD_MAX_PICTURE_MIB);
    if (qd_problems_length(warnings) > 0)
        qd_problems_error(import->faults, 0, "%s", qd_problems_get(warnings, 0)->message);
}

static void finish_import(GtkWidget *parent, void *data)
{
    Import *import = data;
    if (gtk_widget_get_root(parent) == NULL)
        return;
    if (!import->is_sound) {
        qd_dialog_tell_unopened(parent, import->file, import->faults);
        return;
    }
    g_autofree char *name = qd_desktop_file_name(import->file);
    name[strcspn(name, ".")] = '\0';
    const char *added =
        add_picture(import->request.bench, (QdPicture *)g_steal_pointer(&import->picture), name);
    if (added != NULL)
        import->request.chosen(parent, added);
}

static void free_import(void *data)
{
    g_autofree Import *import = data;
    g_object_unref(import->request.bench);
    g_object_unref(import->file);
    qd_item_unref(import->picture);
    qd_problems_free(import->faults);
}

static void on_file(GtkWidget *parent, GFile *file, void *data)
{
    static const QdBackgroundJob IMPORT = {read_picture, finish_import, free_import};
    g_autofree Picker *request = data;
    if (file == NULL) {
        g_object_unref(request->bench);
        return;
    }
    const Import import = {*request, g_object_ref(file), qd_item_new(QD_PICTURES), qd_problems_new()};
    qd_background_run(parent, &IMPORT, g_memdup2(&import, sizeof import));
}

void qd_picture_import(GtkWidget *parent, QdWorkbench *bench, QdPictureChosen chosen)
{
    qd_dialog_choose_file(parent, &(QdFileRequest){_("Add a Picture"), _("PNG and SVG pictures"), "png svg"},
                          on_file, g_memdup2(&(Picker){parent, g_object_ref(bench), chosen}, sizeof(Picker)));
}

static void on_swatch(GtkWidget *button, Picker *self)
{
    self->chosen(self->parent, g_object_get_data(G_OBJECT(button), "reference"));
    gtk_window_close(self->dialog);
}

static void add_swatch(Picker *self, GtkWidget *flow, const char *reference)
{
    const QdLook look = {{qd_sprite_with_picture((QdSprite){0}, qd_workbench_level(self->bench), reference)}};
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", qd_look_view_new(&look, SWATCH_SIZE, 10), NULL);
    g_object_set_data_full(G_OBJECT(button), "reference", g_strdup(reference), g_free);
    g_signal_connect(button, "clicked", G_CALLBACK(on_swatch), self);
    qd_flow_append(flow, qd_explained(qd_styled(button, "picture-swatch"), reference));
}

// The other folders inside a game's hold pieces of ground that mean nothing alone.
static void list_drawings(GtkDropDown *games, GParamSpec *spec, Picker *self)
{
    g_autofree char *folder =
        g_strconcat(qd_games()[gtk_drop_down_get_selected(games)]->schema->name, "/", NULL);
    const GPtrArray *names = qd_drawings_list();
    qd_box_empty(self->drawings);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if (g_str_has_prefix(name, folder) &&
            (strchr(name + strlen(folder), '/') == NULL || strstr(name, "/decor/") != NULL))
            add_swatch(self, self->drawings, name);
    }
}

static void on_draw(Picker *self)
{
    QdPage *page = QD_PAGE(gtk_widget_get_ancestor(self->parent, QD_TYPE_PAGE));
    const char *name = qd_picture_add_blank(self->bench, DEFAULT_SIDE);
    if (name != NULL) {
        self->chosen(self->parent, name);
        qd_workshop_draw(qd_page_open_workshop(page), name);
    }
    gtk_window_close(self->dialog);
}

static void on_import(Picker *self)
{
    qd_picture_import(self->parent, self->bench, self->chosen);
    gtk_window_close(self->dialog);
}

static void free_picker(void *data)
{
    Picker *self = data;
    g_object_unref(self->parent);
    g_object_unref(self->bench);
    g_free(self);
}

static GtkWidget *own_section_new(Picker *self)
{
    GtkWidget *heading = qd_panel_heading_new(_("This level’s pictures"));
    GtkWidget *draw = qd_styled(gtk_button_new_with_mnemonic(_("_Draw a New One")), "small-button");
    GtkWidget *import = qd_styled(gtk_button_new_with_mnemonic(_("From a _File…")), "small-button");
    g_signal_connect_swapped(draw, "clicked", G_CALLBACK(on_draw), self);
    g_signal_connect_swapped(import, "clicked", G_CALLBACK(on_import), self);
    gtk_box_append(GTK_BOX(heading), qd_box_new(GTK_ORIENTATION_HORIZONTAL, 6, draw, import, NULL));
    GtkWidget *flow = qd_flow_new(4, 10);
    gtk_widget_set_halign(flow, GTK_ALIGN_START);
    QD_FOR_ITEMS(QdPicture, picture, qd_workbench_level(self->bench), QD_PICTURES) {
        for (int32_t frame = 0; frame < qd_item_number(&picture->item, &qd_prop_frames); frame++) {
            g_autofree char *reference = qd_picture_reference(picture, frame);
            add_swatch(self, flow, reference);
        }
    }
    return qd_box_new(GTK_ORIENTATION_VERTICAL, 6, heading, flow, NULL);
}

void qd_picture_picker_show(GtkWidget *parent, QdWorkbench *bench, QdPictureChosen chosen)
{
    Picker *self = g_memdup2(
        &(Picker){g_object_ref(parent), g_object_ref(bench), chosen, .drawings = qd_flow_new(4, 10)},
        sizeof *self);
    GtkStringList *labels = gtk_string_list_new(NULL);
    guint own = 0;
    for (guint i = 0; qd_games()[i] != NULL; i++) {
        gtk_string_list_append(labels, qd_schema_label(qd_games()[i]->schema));
        own = qd_games()[i]->schema == qd_level_schema(qd_workbench_level(bench)) ? i : own;
    }
    GtkWidget *games =
        qd_named(qd_styled(gtk_drop_down_new(G_LIST_MODEL(labels), NULL), "small-menu"), _("Built-in art"));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(games), own);
    g_signal_connect(games, "notify::selected", G_CALLBACK(list_drawings), self);
    list_drawings(GTK_DROP_DOWN(games), NULL, self);
    GtkWidget *heading = qd_panel_heading_new(_("Built-in art"));
    gtk_box_append(GTK_BOX(heading), games);
    GtkWidget *content = qd_panel_scroller_new(qd_styled(
        qd_box_new(GTK_ORIENTATION_VERTICAL, 8, own_section_new(self), heading, self->drawings, NULL),
        "panel-content"));
    self->dialog = qd_dialog_new(parent, _("Choose a Picture"), content, NULL);
    g_object_set_data_full(G_OBJECT(self->dialog), "picker", self, free_picker);
    gtk_window_set_default_size(self->dialog, 680, 520);
    gtk_window_present(self->dialog);
}

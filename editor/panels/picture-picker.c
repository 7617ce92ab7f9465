#include "picture-picker.h"

#include "base/i18n.h"
#include "common/dialogs.h"
#include "common/labels.h"
#include "common/pictures.h"
#include "cut-dialog.h"
#include "edit/finding.h"
#include "level/picture-files.h"
#include "picture-fields.h"
#include "sim/registry.h"

enum {
    SWATCH_SIZE = 44,
    DEFAULT_SIDE = 16,
};

struct _QdPicturePicker {
    QdWorkbenchPanel parent;
    AdwBin *pictures_slot, *drawings_slot;
    GtkDropDown *games;
    GtkStringList *game_labels;
    GtkStringList *pictures, *drawings; ///< References.
    GtkToggleButton *editing;
    AdwBin *fields_slot;
    GtkWidget *search, *nothing;
    GtkWidget *requester;
    QdPictureChosen chosen;
};

G_DEFINE_FINAL_TYPE(QdPicturePicker, qd_picture_picker, QD_TYPE_WORKBENCH_PANEL)

static void close_dialog(QdPicturePicker *self)
{
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))));
}

static void on_swatch_clicked(QdPicturePicker *self, GtkWidget *button)
{
    const bool is_drawing = gtk_widget_is_ancestor(button, GTK_WIDGET(self->drawings_slot));
    const char *reference =
        gtk_string_list_get_string(is_drawing ? self->drawings : self->pictures, qd_flow_position(button));
    if (!is_drawing && gtk_toggle_button_get_active(self->editing)) {
        g_autofree char *name = g_strndup(reference, strcspn(reference, ":"));
        qd_picture_fields_show(adw_bin_get_child(self->fields_slot), name);
        return;
    }
    self->chosen(self->requester, reference);
    close_dialog(self);
}

static GtkWidget *create_swatch(void *item, void *self)
{
    const char *reference = gtk_string_object_get_string(item);
    const QdLook look = {
        {qd_sprite_with_picture((QdSprite){.fills = true}, qd_workbench_panel_level(self), reference)}};
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", qd_look_view_new(&look, SWATCH_SIZE, 10), NULL);
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_swatch_clicked), self, G_CONNECT_SWAPPED);
    return qd_flow_cell_new(qd_explained(qd_styled(button, "picture-swatch"), reference));
}

static const char *query_of(QdPicturePicker *self)
{
    return gtk_editable_get_text(GTK_EDITABLE(self->search));
}

// NULL when there is none.
static const char *first_match(QdPicturePicker *self)
{
    const char *own = gtk_string_list_get_string(self->pictures, 0);
    return own != NULL ? own : gtk_string_list_get_string(self->drawings, 0);
}

// The other folders inside a game's hold pieces of ground that mean nothing alone.
static void add_drawings(GPtrArray *offered, const QdSchema *game, const char *query)
{
    g_autofree char *folder = g_strconcat(game->name, "/", NULL);
    const GPtrArray *names = qd_drawings_list();
    for (guint i = 0; i < names->len; i++) {
        char *name = names->pdata[i];
        if (g_str_has_prefix(name, folder) &&
            (strchr(name + strlen(folder), '/') == NULL || strstr(name, "/decor/") != NULL) &&
            qd_query_matches(query, name + strlen(folder), name + strlen(folder)))
            g_ptr_array_add(offered, name);
    }
}

// A search goes on into the other games' drawings.
static void list_drawings(QdPicturePicker *self)
{
    const guint chosen = gtk_drop_down_get_selected(self->games);
    g_autoptr(GPtrArray) offered = g_ptr_array_new();
    add_drawings(offered, qd_games()[chosen]->schema, query_of(self));
    for (guint i = 0; *query_of(self) != '\0' && qd_games()[i] != NULL; i++) {
        if (i != chosen)
            add_drawings(offered, qd_games()[i]->schema, query_of(self));
    }
    qd_string_list_update(self->drawings, offered);
    gtk_widget_set_visible(GTK_WIDGET(self->games), *query_of(self) == '\0');
    gtk_widget_set_visible(self->nothing, first_match(self) == NULL);
}

static void on_search_activated(QdPicturePicker *self)
{
    if (*query_of(self) == '\0' || first_match(self) == NULL)
        return;
    self->chosen(self->requester, first_match(self));
    close_dialog(self);
}

static void on_draw(QdPicturePicker *self)
{
    const char *name = qd_picture_add_blank(qd_workbench_panel_bench(self), DEFAULT_SIDE);
    if (name != NULL) {
        self->chosen(self->requester, name);
        gtk_widget_activate_action(self->requester, "page.draw-picture", "s", name);
    }
    close_dialog(self);
}

static void on_import(QdPicturePicker *self)
{
    qd_picture_import(self->requester, qd_workbench_panel_bench(self), self->chosen);
    close_dialog(self);
}

static void on_cut(QdPicturePicker *self)
{
    qd_cut_dialog_show(self->requester, qd_workbench_panel_bench(self), self->chosen);
    close_dialog(self);
}

static void on_editing(QdPicturePicker *self)
{
    const QdLevel *level = qd_workbench_panel_level(self);
    if (gtk_toggle_button_get_active(self->editing) && qd_level_count(level, QD_PICTURES) > 0)
        qd_picture_fields_show(adw_bin_get_child(self->fields_slot),
                               qd_item_text(qd_level_get(level, QD_PICTURES, 0), &qd_prop_name));
}

static void qd_picture_picker_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdPicturePicker *self = QD_PICTURE_PICKER(panel);
    g_autoptr(GPtrArray) references = g_ptr_array_new_with_free_func(g_free);
    QD_FOR_ITEMS(QdPicture, picture, level, QD_PICTURES) {
        const char *name = qd_item_text(&picture->item, &qd_prop_name);
        // One that is being renamed must not slip away.
        if (!gtk_toggle_button_get_active(self->editing) && !qd_query_matches(query_of(self), name, name))
            continue;
        for (int32_t frame = 0; frame < qd_picture_count_frames(picture); frame++)
            g_ptr_array_add(references, qd_picture_reference(picture, frame));
    }
    qd_string_list_update(self->pictures, references);
    gtk_widget_set_visible(GTK_WIDGET(self->editing), references->len > 0);
}

static void on_search_changed(QdPicturePicker *self)
{
    qd_picture_picker_update(QD_WORKBENCH_PANEL(self), qd_workbench_panel_level(self));
    list_drawings(self);
}

static void qd_picture_picker_setup(QdWorkbenchPanel *panel, QdWorkbench *bench)
{
    QdPicturePicker *self = QD_PICTURE_PICKER(panel);
    const QdLevel *level = qd_workbench_panel_level(self);
    adw_bin_set_child(self->fields_slot, qd_picture_fields_new(bench, true));
    qd_picture_picker_update(panel, level);
    g_signal_handlers_block_by_func(self->games, list_drawings, self);
    for (guint i = 0; qd_games()[i] != NULL; i++) {
        gtk_string_list_append(self->game_labels, qd_schema_label(qd_games()[i]->schema));
        if (qd_games()[i]->schema == qd_level_schema(level))
            gtk_drop_down_set_selected(self->games, i);
    }
    g_signal_handlers_unblock_by_func(self->games, list_drawings, self);
    list_drawings(self);
}

static void qd_picture_picker_finalize(GObject *object)
{
    QdPicturePicker *self = QD_PICTURE_PICKER(object);
    g_clear_object(&self->requester);
    g_object_unref(self->pictures);
    g_object_unref(self->drawings);
    G_OBJECT_CLASS(qd_picture_picker_parent_class)->finalize(object);
}

static void qd_picture_picker_class_init(QdPicturePickerClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_picture_picker_finalize;
    QD_WORKBENCH_PANEL_CLASS(class)->setup = qd_picture_picker_setup;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_picture_picker_update;
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "picture-picker.ui");
    gtk_widget_class_bind_template_child(widget, QdPicturePicker, pictures_slot);
    gtk_widget_class_bind_template_child(widget, QdPicturePicker, drawings_slot);
    gtk_widget_class_bind_template_child(widget, QdPicturePicker, games);
    gtk_widget_class_bind_template_child(widget, QdPicturePicker, game_labels);
    gtk_widget_class_bind_template_child(widget, QdPicturePicker, editing);
    gtk_widget_class_bind_template_child(widget, QdPicturePicker, fields_slot);
    gtk_widget_class_bind_template_child(widget, QdPicturePicker, search);
    gtk_widget_class_bind_template_child(widget, QdPicturePicker, nothing);
    gtk_widget_class_bind_template_callback(widget, on_search_changed);
    gtk_widget_class_bind_template_callback(widget, on_search_activated);
    gtk_widget_class_bind_template_callback(widget, close_dialog);
    gtk_widget_class_bind_template_callback(widget, on_cut);
    gtk_widget_class_bind_template_callback(widget, on_editing);
    gtk_widget_class_bind_template_callback(widget, on_draw);
    gtk_widget_class_bind_template_callback(widget, on_import);
    gtk_widget_class_bind_template_callback(widget, list_drawings);
}

static void qd_picture_picker_init(QdPicturePicker *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->pictures = gtk_string_list_new(NULL);
    self->drawings = gtk_string_list_new(NULL);
    adw_bin_set_child(self->pictures_slot,
                      GTK_WIDGET(qd_model_flow_new(self->pictures, 4, 10, create_swatch, self)));
    adw_bin_set_child(self->drawings_slot,
                      GTK_WIDGET(qd_model_flow_new(self->drawings, 4, 10, create_swatch, self)));
    gtk_widget_set_halign(adw_bin_get_child(self->pictures_slot), GTK_ALIGN_START);
}

void qd_picture_picker_show(GtkWidget *parent, QdWorkbench *bench, QdPictureChosen chosen)
{
    QdPicturePicker *self = g_object_new(QD_TYPE_PICTURE_PICKER, "workbench", bench, NULL);
    self->requester = g_object_ref(parent);
    self->chosen = chosen;
    GtkWindow *dialog = qd_dialog_new(parent, _("Choose a Picture"), GTK_WIDGET(self));
    gtk_window_set_default_size(dialog, 680, 520);
    gtk_widget_grab_focus(self->search);
    gtk_window_present(dialog);
}

#include "stamps.h"

#include "base/i18n.h"
#include "base/output.h"
#include "common/dialogs.h"
#include "common/labels.h"
#include "common/pictures.h"
#include "common/storage.h"
#include "document/clash-dialog.h"
#include "level/level-xml.h"

#define STAMP_FILE "stamp" QD_LEVEL_SUFFIX

enum {
    THUMBNAIL_SIZE = 58
};

struct _QdStampsPanel {
    QdWorkbenchPanel parent;
    GtkWidget *hint, *remove;
    AdwBin *slot;
    GtkFlowBox *flow;
    GtkStringList *folders;
    GPtrArray *stamps; ///< The level in each of the folders.
    /// The stamp that was last chosen, as it is kept and as it was fitted to the level. Both may be NULL.
    QdLevel *chosen, *fitted;
};

G_DEFINE_FINAL_TYPE(QdStampsPanel, qd_stamps_panel, QD_TYPE_WORKBENCH_PANEL)

static char *library_folder(QdStampsPanel *self)
{
    return g_build_filename(g_get_user_data_dir(), "quadrille", "stamps",
                            qd_level_schema(qd_workbench_panel_level(self))->name, NULL);
}

static void on_stamp_taken(GtkWidget *panel)
{
    QdStampsPanel *self = QD_STAMPS_PANEL(panel);
    qd_level_free(self->fitted);
    self->fitted = qd_level_copy(qd_workbench_stamp(qd_workbench_panel_bench(self)));
}

static void on_stamp_clicked(QdStampsPanel *self, GtkWidget *button)
{
    g_clear_pointer(&self->fitted, qd_level_free);
    qd_level_free(self->chosen);
    self->chosen = qd_level_copy(self->stamps->pdata[qd_flow_position(button)]);
    qd_ask_and_choose_stamp(GTK_WIDGET(self), qd_workbench_panel_bench(self), self->chosen, on_stamp_taken);
    qd_workbench_panel_queue_update(self);
}

static GtkWidget *create_button(void *folder, void *self)
{
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE, NULL);
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_stamp_clicked), self, G_CONNECT_SWAPPED);
    return qd_flow_cell_new(qd_styled(button, "flat swatch"));
}

static void show_stamp(GtkButton *button, const QdLevel *stamp)
{
    g_autofree char *name = g_strdup_printf(_("Stamp of %d × %d cells"), qd_level_bounds(stamp).width,
                                            qd_level_bounds(stamp).height);
    if (gtk_button_get_child(button) == NULL)
        gtk_button_set_child(button, qd_level_view_new(stamp, THUMBNAIL_SIZE, THUMBNAIL_SIZE));
    else
        qd_level_view_set(gtk_button_get_child(button), stamp);
    qd_explained(GTK_WIDGET(button), name);
}

// Runs whenever the panel comes into view, since another tab may have added to the library.
static void load_library(QdStampsPanel *self)
{
    g_autofree char *library = library_folder(self);
    g_autoptr(GPtrArray) folders = qd_storage_list(library);
    g_autoptr(GPtrArray) usable = g_ptr_array_new();
    g_ptr_array_set_size(self->stamps, 0);
    for (guint i = 0; i < folders->len; i++) {
        g_autoptr(GFile) file = g_file_new_build_filename(folders->pdata[i], STAMP_FILE, NULL);
        g_autoptr(QdProblems) problems = qd_problems_new();
        g_autoptr(QdLevel) stamp = qd_level_load_with_terrain(file, NULL, problems);
        if (stamp == NULL || qd_level_schema(stamp) != qd_level_schema(qd_workbench_panel_level(self)))
            continue;
        g_ptr_array_add(usable, folders->pdata[i]);
        g_ptr_array_add(self->stamps, g_steal_pointer(&stamp));
    }
    qd_string_list_update(self->folders, usable);
    for (guint i = 0; i < self->stamps->len; i++)
        show_stamp(qd_flow_child(self->flow, i), self->stamps->pdata[i]);
    qd_workbench_panel_queue_update(self);
}

static guint position_in_hand(QdStampsPanel *self)
{
    const QdLevel *stamp = qd_workbench_stamp(qd_workbench_panel_bench(self));
    if (stamp != NULL && self->fitted != NULL && qd_level_equal(stamp, self->fitted))
        stamp = self->chosen;
    for (guint i = 0; stamp != NULL && i < self->stamps->len; i++) {
        if (qd_level_equal(stamp, self->stamps->pdata[i]))
            return i;
    }
    return GTK_INVALID_LIST_POSITION;
}

void qd_stamps_panel_keep(GtkWidget *panel)
{
    QdStampsPanel *self = QD_STAMPS_PANEL(panel);
    QdWorkbench *bench = qd_workbench_panel_bench(self);
    const QdLevel *in_hand = qd_workbench_stamp(bench);
    const bool is_painting = in_hand != NULL && qd_tool_paints(qd_workbench_options(bench)->tool);
    g_autoptr(QdLevel) selected = is_painting ? NULL : qd_workbench_copy(bench);
    const QdLevel *stamp = selected != NULL ? selected : in_hand;
    if (stamp == NULL)
        return;
    g_autofree char *library = library_folder(self);
    g_autofree char *folder = qd_storage_make_folder(library);
    g_autofree char *path = g_build_filename(folder, STAMP_FILE, NULL);
    g_autoptr(GError) error = NULL;
    if (!qd_level_save(stamp, path, NULL, &error)) {
        qd_file_remove(folder);
        qd_dialog_tell_error(panel, _("Could not keep the stamp"), error);
        return;
    }
    load_library(self);
    if (self->stamps->len > 0)
        qd_workbench_choose_stamp(bench, self->stamps->pdata[self->stamps->len - 1]);
}

// The stamp stays in hand, so that a slip can be mended by keeping it again.
static void on_remove(QdStampsPanel *self)
{
    const guint position = position_in_hand(self);
    if (position != GTK_INVALID_LIST_POSITION)
        qd_file_remove(gtk_string_list_get_string(self->folders, position));
    load_library(self);
}

static void qd_stamps_panel_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdStampsPanel *self = QD_STAMPS_PANEL(panel);
    const guint in_hand = position_in_hand(self);
    for (guint i = 0; i < self->stamps->len; i++)
        gtk_toggle_button_set_active(qd_flow_child(self->flow, i), i == in_hand);
    gtk_widget_set_visible(self->remove, in_hand != GTK_INVALID_LIST_POSITION);
    gtk_widget_set_visible(self->hint, self->stamps->len == 0);
}

static void qd_stamps_panel_finalize(GObject *object)
{
    QdStampsPanel *self = QD_STAMPS_PANEL(object);
    g_object_unref(self->folders);
    g_ptr_array_unref(self->stamps);
    qd_level_free(self->chosen);
    qd_level_free(self->fitted);
    G_OBJECT_CLASS(qd_stamps_panel_parent_class)->finalize(object);
}

static void qd_stamps_panel_class_init(QdStampsPanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_stamps_panel_finalize;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_stamps_panel_update;
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "stamps.ui");
    gtk_widget_class_bind_template_child(widget, QdStampsPanel, hint);
    gtk_widget_class_bind_template_child(widget, QdStampsPanel, remove);
    gtk_widget_class_bind_template_child(widget, QdStampsPanel, slot);
    gtk_widget_class_bind_template_callback(widget, load_library);
    gtk_widget_class_bind_template_callback(widget, on_remove);
}

static void qd_stamps_panel_init(QdStampsPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->stamps = g_ptr_array_new_with_free_func((GDestroyNotify)qd_level_free);
    self->folders = gtk_string_list_new(NULL);
    self->flow = qd_model_flow_new(self->folders, 0, 12, create_button, self);
    gtk_flow_box_set_min_children_per_line(self->flow, 3);
    adw_bin_set_child(self->slot, GTK_WIDGET(self->flow));
}

#include "base/i18n.h"
#include "base/output.h"
#include "common/dialogs.h"
#include "common/storage.h"
#include "level/level-xml.h"
#include "panel.h"

// The stamp library: a folder for each stamp, which holds it as a level with the pictures of its sheets.

#define STAMP_FILE "stamp" QD_LEVEL_SUFFIX

enum {
    THUMBNAIL_SIZE = 58
};

typedef struct {
    QdPanel panel;
    GtkWidget *flow, *hint, *remove;
    GPtrArray *buttons;
} Shelf;

static char *library_folder(const Shelf *shelf)
{
    return g_build_filename(g_get_user_data_dir(), "quadrille", "stamps",
                            qd_level_schema(qd_panel_level(&shelf->panel))->name, NULL);
}

static void on_stamp(GtkWidget *button, Shelf *shelf)
{
    qd_workbench_choose_stamp(shelf->panel.bench, g_object_get_data(G_OBJECT(button), "stamp"));
}

static void add_stamp(Shelf *shelf, const char *folder)
{
    g_autoptr(GFile) file = g_file_new_build_filename(folder, STAMP_FILE, NULL);
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdLevel) stamp = qd_level_load(file, problems);
    if (stamp == NULL || qd_level_schema(stamp) != qd_level_schema(qd_panel_level(&shelf->panel)))
        return;
    g_autofree char *name = g_strdup_printf(_("Stamp of %d × %d cells"), qd_level_bounds(stamp).width,
                                            qd_level_bounds(stamp).height);
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child",
                     qd_level_view_new(stamp, THUMBNAIL_SIZE, THUMBNAIL_SIZE), "focus-on-click", FALSE, NULL);
    g_object_set_data_full(G_OBJECT(button), "stamp", g_steal_pointer(&stamp), (GDestroyNotify)qd_level_free);
    g_object_set_data_full(G_OBJECT(button), "folder", g_strdup(folder), g_free);
    g_signal_connect(button, "clicked", G_CALLBACK(on_stamp), shelf);
    qd_flow_append(shelf->flow, qd_explained(qd_styled(button, "flat swatch"), name));
    g_ptr_array_add(shelf->buttons, button);
}

// Runs whenever the shelf comes into view, since another tab may have added to the library.
static void load(Shelf *shelf)
{
    qd_box_empty(shelf->flow);
    g_ptr_array_set_size(shelf->buttons, 0);
    g_autofree char *library = library_folder(shelf);
    g_autoptr(GPtrArray) folders = qd_storage_list(library);
    for (guint i = 0; i < folders->len; i++)
        add_stamp(shelf, folders->pdata[i]);
    qd_panel_queue_refresh(&shelf->panel);
}

static GObject *button_in_hand(const Shelf *shelf)
{
    const QdLevel *stamp = qd_workbench_stamp(shelf->panel.bench);
    for (guint i = 0; stamp != NULL && i < shelf->buttons->len; i++) {
        if (qd_level_equal(stamp, g_object_get_data(shelf->buttons->pdata[i], "stamp")))
            return shelf->buttons->pdata[i];
    }
    return NULL;
}

void qd_stamp_shelf_keep(GtkWidget *root)
{
    Shelf *shelf = qd_panel_of(root);
    const QdLevel *in_hand = qd_workbench_stamp(shelf->panel.bench);
    const bool is_painting =
        in_hand != NULL && qd_tool_paints(qd_workbench_options(shelf->panel.bench)->tool);
    g_autoptr(QdLevel) selected = is_painting ? NULL : qd_workbench_copy(shelf->panel.bench);
    const QdLevel *stamp = selected != NULL ? selected : in_hand;
    if (stamp == NULL)
        return;
    g_autofree char *library = library_folder(shelf);
    g_autofree char *folder = qd_storage_make_folder(library);
    g_autofree char *path = g_build_filename(folder, STAMP_FILE, NULL);
    g_autoptr(GError) error = NULL;
    if (!qd_level_save(stamp, path, NULL, &error)) {
        qd_file_remove(folder);
        qd_dialog_tell_error(root, _("Could not keep the stamp"), error);
        return;
    }
    load(shelf);
    if (shelf->buttons->len > 0)
        on_stamp(shelf->buttons->pdata[shelf->buttons->len - 1], shelf);
}

// The stamp stays in hand, so that a slip can be mended by keeping it again.
static void on_remove(Shelf *shelf)
{
    GObject *button = button_in_hand(shelf);
    if (button != NULL)
        qd_file_remove(g_object_get_data(button, "folder"));
    load(shelf);
}

static void refresh(void *data)
{
    Shelf *shelf = data;
    const GObject *in_hand = button_in_hand(shelf);
    for (guint i = 0; i < shelf->buttons->len; i++)
        gtk_toggle_button_set_active(shelf->buttons->pdata[i], shelf->buttons->pdata[i] == in_hand);
    gtk_widget_set_visible(shelf->remove, in_hand != NULL);
    gtk_widget_set_visible(shelf->hint, shelf->buttons->len == 0);
}

static void clear(void *data)
{
    g_ptr_array_unref(((Shelf *)data)->buttons);
}

GtkWidget *qd_stamp_shelf_new(QdWorkbench *bench)
{
    GtkWidget *heading = qd_panel_heading_new(_("Stamps"));
    GtkWidget *root = qd_box_new(GTK_ORIENTATION_VERTICAL, 0, heading, NULL);
    Shelf *shelf = qd_panel_attach(root, bench, sizeof *shelf, refresh, clear);
    shelf->buttons = g_ptr_array_new();
    shelf->flow = qd_flow_new(0, 12);
    gtk_flow_box_set_min_children_per_line(GTK_FLOW_BOX(shelf->flow), 3);
    shelf->hint = qd_paragraph_new(_("Right-drag on the level to capture a stamp, then keep it here."),
                                   "dim-label caption panel-hint");
    shelf->remove = qd_icon_button_new("user-trash-symbolic", _("Remove This Stamp"), NULL);
    g_signal_connect_swapped(shelf->remove, "clicked", G_CALLBACK(on_remove), shelf);
    g_signal_connect_swapped(root, "map", G_CALLBACK(load), shelf);
    gtk_box_append(GTK_BOX(heading), shelf->remove);
    gtk_box_append(GTK_BOX(heading),
                   qd_icon_button_new("list-add-symbolic", _("Keep as a Stamp"), "win.keep-stamp"));
    gtk_box_append(GTK_BOX(root), shelf->hint);
    gtk_box_append(GTK_BOX(root), shelf->flow);
    return root;
}

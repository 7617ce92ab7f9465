#include "tile-dialog.h"

#include "base/i18n.h"
#include "tile-chooser.h"

struct _QdTileDialog {
    AdwWindow parent;
    GtkWidget *accept;
    AdwBin *slot;

    QdSheetView *view;
    GtkWidget *requester;
    QdTilesChosen chosen;
};

G_DEFINE_FINAL_TYPE(QdTileDialog, qd_tile_dialog, ADW_TYPE_WINDOW)

static void on_selected(QdTileDialog *self)
{
    gtk_widget_set_sensitive(self->accept, qd_sheet_view_tile(self->view) != QD_NO_TILE);
}

static void on_accept(QdTileDialog *self)
{
    if (qd_sheet_view_tile(self->view) == QD_NO_TILE)
        return;
    self->chosen(self->requester, qd_sheet_view_tiles(self->view));
    gtk_window_close(GTK_WINDOW(self));
}

void qd_tile_dialog_show(GtkWidget *parent, QdWorkbench *bench, bool takes_several, QdTilesChosen chosen)
{
    QdTileDialog *self = g_object_new(QD_TYPE_TILE_DIALOG, "transient-for", gtk_widget_get_root(parent),
                                      "title", takes_several ? _("Choose Tiles") : _("Choose a Tile"), NULL);
    QdTileChooser *chooser = qd_tile_chooser_new(bench);
    self->view = qd_tile_chooser_view(chooser);
    self->requester = g_object_ref(parent);
    self->chosen = chosen;
    g_object_set(self->view, "multiple", takes_several, "shows-all", TRUE, NULL);
    g_signal_connect_object(self->view, "selected", G_CALLBACK(on_selected), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->view, "activated", G_CALLBACK(on_accept), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(chooser, "sheet-chosen", G_CALLBACK(on_selected), self, G_CONNECT_SWAPPED);
    adw_bin_set_child(self->slot, GTK_WIDGET(chooser));
    on_selected(self);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

static void qd_tile_dialog_dispose(GObject *object)
{
    g_clear_object(&QD_TILE_DIALOG(object)->requester);
    G_OBJECT_CLASS(qd_tile_dialog_parent_class)->dispose(object);
}

static void qd_tile_dialog_class_init(QdTileDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qd_tile_dialog_dispose;
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "tile-dialog.ui");
    gtk_widget_class_bind_template_child(widget, QdTileDialog, accept);
    gtk_widget_class_bind_template_child(widget, QdTileDialog, slot);
    gtk_widget_class_bind_template_callback(widget, on_accept);
}

static void qd_tile_dialog_init(QdTileDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

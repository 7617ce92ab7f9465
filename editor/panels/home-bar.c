#include "home-bar.h"

#include "asset-views.h"
#include "base/i18n.h"
#include "common/dialogs.h"
#include "common/labels.h"
#include "edit/asset-move.h"

struct _QdHomeBar {
    QdWorkbenchPanel parent;
    GtkWidget *icon, *label, *button;
    QdAsset asset;
    bool is_compact;
};

G_DEFINE_FINAL_TYPE(QdHomeBar, qd_home_bar, QD_TYPE_WORKBENCH_PANEL)

static void on_move(QdHomeBar *self)
{
    QdDocument *document = qd_workbench_panel_document(self);
    QdWorkbench *bench = qd_workbench_panel_bench(self);
    QdAsset asset = self->asset;
    if (!qd_asset_can_move(document, asset))
        return;
    g_autofree char *name = qd_asset_excerpt(qd_workbench_panel_level(self), asset);
    g_autoptr(GError) error = NULL;
    const QdMove move = qd_asset_move(document, &asset, &error);
    if (error != NULL)
        qd_dialog_tell_error(GTK_WIDGET(self), _("Could not move it"), error);
    if (move == QD_MOVE_FAILED)
        return;
    g_autofree char *text = g_strdup_printf(
        move == QD_MOVED_TO_PROJECT ? _("“%s” is now shared by the whole project")
        : move == QD_MOVED_TO_LEVEL
            ? _("“%s” is now only in this level")
            : _("This level now has its own “%s”. The project keeps one, since it is used elsewhere."),
        name);
    qd_workbench_notify(bench, text);
}

static void qd_home_bar_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdHomeBar *self = QD_HOME_BAR(panel);
    const bool can_move = qd_asset_can_move(qd_workbench_panel_document(self), self->asset);
    gtk_widget_set_visible(GTK_WIDGET(self), can_move);
    if (!can_move)
        return;
    const bool is_shared = qd_asset_home(level, self->asset) == QD_HOME_PROJECT;
    g_autofree char *name = qd_asset_excerpt(level, self->asset);
    g_autofree char *action =
        g_strdup_printf(is_shared ? _("Move “%s” to This Level") : _("Move “%s” to the Project"), name);
    qd_widget_set_css_class(GTK_WIDGET(self), "shared", is_shared);
    if (!self->is_compact) {
        qd_label_show(self->label, qd_asset_home_label(qd_workbench_panel_document(self), self->asset));
        qd_label_show(gtk_button_get_child(GTK_BUTTON(self->button)),
                      is_shared ? _("Move to This Level") : _("Move to the Project"));
    }
    qd_explained(self->button, action);
}

void qd_home_bar_show(GtkWidget *bar, QdAsset asset)
{
    if (qd_asset_equal(QD_HOME_BAR(bar)->asset, asset))
        return;
    QD_HOME_BAR(bar)->asset = asset;
    qd_workbench_panel_queue_update(bar);
}

static void qd_home_bar_class_init(QdHomeBarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_home_bar_update;
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "home-bar.ui");
    gtk_widget_class_bind_template_child(widget, QdHomeBar, icon);
    gtk_widget_class_bind_template_child(widget, QdHomeBar, label);
    gtk_widget_class_bind_template_child(widget, QdHomeBar, button);
    gtk_widget_class_bind_template_callback(widget, on_move);
}

static void qd_home_bar_init(QdHomeBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *qd_home_bar_new(QdWorkbench *bench)
{
    return g_object_new(QD_TYPE_HOME_BAR, "workbench", bench, NULL);
}

GtkWidget *qd_home_bar_new_compact(QdWorkbench *bench)
{
    QdHomeBar *self = g_object_new(QD_TYPE_HOME_BAR, "workbench", bench, "hexpand", FALSE, NULL);
    self->is_compact = true;
    gtk_widget_set_visible(self->icon, FALSE);
    gtk_widget_set_visible(self->label, FALSE);
    gtk_button_set_icon_name(GTK_BUTTON(self->button), "qd-shared-symbolic");
    return qd_styled(GTK_WIDGET(self), "compact");
}

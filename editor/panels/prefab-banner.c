#include "prefab-banner.h"

#include "base/i18n.h"
#include "command-button.h"
#include "common/labels.h"
#include "edit/tool-prefab.h"
#include "level/in-place.h"
#include "level/prefab.h"
#include "spin-button.h"

struct _QdPrefabBanner {
    QdWorkbenchPanel parent;
    GtkWidget *title, *detail;
    AdwBin *width_slot, *height_slot;
    GtkWidget *width, *height;
    bool is_showing;
};

G_DEFINE_FINAL_TYPE(QdPrefabBanner, qd_prefab_banner, QD_TYPE_WORKBENCH_PANEL)

static void on_size_changed(QdPrefabBanner *self)
{
    if (!self->is_showing)
        qd_workbench_resize_prefab(qd_workbench_panel_bench(self),
                                   gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->width)),
                                   gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->height)));
}

static GtkWidget *add_spin(QdPrefabBanner *self, AdwBin *slot, const char *name)
{
    GtkWidget *spin = qd_spin_button_new(name, 1, QD_MAX_SIDE, true, qd_workbench_panel_bench(self));
    gtk_editable_set_width_chars(GTK_EDITABLE(spin), 3);
    gtk_editable_set_max_width_chars(GTK_EDITABLE(spin), 3);
    adw_bin_set_child(slot, qd_explained(spin, name));
    g_signal_connect_object(spin, "value-changed", G_CALLBACK(on_size_changed), self, G_CONNECT_SWAPPED);
    return spin;
}

static void qd_prefab_banner_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdPrefabBanner *self = QD_PREFAB_BANNER(panel);
    const QdEditing *editing = qd_level_editing(level);
    gtk_widget_set_visible(GTK_WIDGET(self), editing != NULL);
    if (editing == NULL)
        return;
    if (self->width == NULL) {
        self->width = add_spin(self, self->width_slot, _("Width of the prefab"));
        self->height = add_spin(self, self->height_slot, _("Height of the prefab"));
    }
    const QdPrefab *prefab = qd_level_find(level, QD_PREFABS, editing->prefab);
    g_autofree char *title = g_strdup_printf(_("Editing the prefab “%s”"), qd_prefab_name(prefab));
    qd_label_show(self->title, title);
    qd_label_show(self->detail, qd_item_is_shared(&prefab->item) ? _("Its instances follow, in every level.")
                                                                 : _("Its instances follow."));
    self->is_showing = true;
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->width), editing->frame.width);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->height), editing->frame.height);
    self->is_showing = false;
}

static void qd_prefab_banner_class_init(QdPrefabBannerClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_prefab_banner_update;
    g_type_ensure(QD_TYPE_COMMAND_BUTTON);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "prefab-banner.ui");
    gtk_widget_class_bind_template_child(widget, QdPrefabBanner, title);
    gtk_widget_class_bind_template_child(widget, QdPrefabBanner, detail);
    gtk_widget_class_bind_template_child(widget, QdPrefabBanner, width_slot);
    gtk_widget_class_bind_template_child(widget, QdPrefabBanner, height_slot);
}

static void qd_prefab_banner_init(QdPrefabBanner *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

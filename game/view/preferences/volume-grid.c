#include "volume-grid.h"

#include "common/desktop.h"
#include "rows.h"

struct _QdVolumeGrid {
    GtkGrid parent;
    GtkScale *effects, *music;
    GtkToggleButton *mute;
};

G_DEFINE_FINAL_TYPE(QdVolumeGrid, qd_volume_grid, GTK_TYPE_GRID)

static void on_muted(QdVolumeGrid *self)
{
    gtk_button_set_icon_name(GTK_BUTTON(self->mute), gtk_toggle_button_get_active(self->mute)
                                                         ? "audio-volume-muted-symbolic"
                                                         : "audio-volume-high-symbolic");
}

static void qd_volume_grid_class_init(QdVolumeGridClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/quadrille/view/preferences/volume-grid.ui");
    gtk_widget_class_bind_template_child(widget_class, QdVolumeGrid, effects);
    gtk_widget_class_bind_template_child(widget_class, QdVolumeGrid, music);
    gtk_widget_class_bind_template_child(widget_class, QdVolumeGrid, mute);
    gtk_widget_class_bind_template_callback(widget_class, on_muted);
}

static void qd_volume_grid_init(QdVolumeGrid *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_preference_scale_bind(self->effects, "effects-volume");
    qd_preference_scale_bind(self->music, "music-volume");
    gtk_scale_set_draw_value(self->effects, FALSE);
    gtk_scale_set_draw_value(self->music, FALSE);
    g_settings_bind(qd_preferences(), "muted", self->mute, "active", G_SETTINGS_BIND_DEFAULT);
}

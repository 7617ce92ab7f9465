#include "general-page.h"

#include "base/i18n.h"
#include "common/desktop.h"
#include "common/sound.h"
#include "rows.h"

/// The preference's value for each choice in the template.
static const char *const STYLES[] = {"system", "light", "dark"};

struct _QdGeneralPage {
    AdwPreferencesPage parent;
    AdwPreferencesGroup *appearance, *sound, *playing;
    GtkScale *effects_volume, *music_volume, *game_speed, *dead_zone;
    GtkWidget *style, *muted, *ghost;
};

G_DEFINE_FINAL_TYPE(QdGeneralPage, qd_general_page, ADW_TYPE_PREFERENCES_PAGE)

static gboolean style_to_position(GValue *position, GVariant *style, void *data)
{
    for (guint i = 0; i < G_N_ELEMENTS(STYLES); i++) {
        if (strcmp(g_variant_get_string(style, NULL), STYLES[i]) == 0)
            g_value_set_uint(position, i);
    }
    return TRUE;
}

static GVariant *position_to_style(const GValue *position, const GVariantType *type, void *data)
{
    const guint index = g_value_get_uint(position);
    return index < G_N_ELEMENTS(STYLES) ? g_variant_new_string(STYLES[index]) : NULL;
}

static void play_sample(void)
{
    qd_sound_play(&(QdTone){660, 880, 0.12, 0, 0.4});
}

static void qd_general_page_class_init(QdGeneralPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/quadrille/view/preferences/general-page.ui");
    gtk_widget_class_bind_template_child(widget_class, QdGeneralPage, appearance);
    gtk_widget_class_bind_template_child(widget_class, QdGeneralPage, sound);
    gtk_widget_class_bind_template_child(widget_class, QdGeneralPage, playing);
    gtk_widget_class_bind_template_child(widget_class, QdGeneralPage, effects_volume);
    gtk_widget_class_bind_template_child(widget_class, QdGeneralPage, music_volume);
    gtk_widget_class_bind_template_child(widget_class, QdGeneralPage, game_speed);
    gtk_widget_class_bind_template_child(widget_class, QdGeneralPage, dead_zone);
    gtk_widget_class_bind_template_child(widget_class, QdGeneralPage, style);
    gtk_widget_class_bind_template_child(widget_class, QdGeneralPage, muted);
    gtk_widget_class_bind_template_child(widget_class, QdGeneralPage, ghost);
}

static void qd_general_page_init(QdGeneralPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_preferences_set_group_texts(self->appearance, _("Appearance"),
                                   _("High contrast and reduced animation follow the system’s settings."));
    qd_preferences_set_group_texts(self->sound, _("Sound"), NULL);
    qd_preferences_set_group_texts(self->playing, C_("preferences", "Playing"), NULL);
    g_settings_bind_with_mapping(qd_preferences(), "style", self->style, "selected", G_SETTINGS_BIND_DEFAULT,
                                 style_to_position, position_to_style, NULL, NULL);
    g_settings_bind(qd_preferences(), "muted", self->muted, "active", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(qd_preferences(), "ghost", self->ghost, "active", G_SETTINGS_BIND_DEFAULT);
    qd_preference_scale_bind(self->effects_volume, "effects-volume");
    qd_preference_scale_bind(self->music_volume, "music-volume");
    qd_preference_scale_bind(self->game_speed, "game-speed");
    qd_preference_scale_bind(self->dead_zone, "dead-zone");
    // After the binding, so that opening the page makes no sound.
    g_signal_connect_after(self->effects_volume, "value-changed", play_sample, NULL);
}

#include "preferences/preferences.h"

#include "base/i18n.h"
#include "common/desktop.h"
#include "common/sound.h"
#include "common/widgets.h"

enum {
    WIDTH = 720,
    HEIGHT = 700,
    SCALE_WIDTH = 240,
};

static const char *const STYLES[] = {"system", "light", "dark"};

AdwPreferencesGroup *qd_preferences_add_group(GtkWidget *page, const char *title, const char *description)
{
    g_autofree char *title_markup = g_markup_escape_text(title != NULL ? title : "", -1);
    g_autofree char *markup = g_markup_escape_text(description != NULL ? description : "", -1);
    AdwPreferencesGroup *group =
        g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title_markup, "description", markup, NULL);
    adw_preferences_page_add(ADW_PREFERENCES_PAGE(page), group);
    return group;
}

GtkWidget *qd_preferences_add_row(AdwPreferencesGroup *group, GType type, const char *title,
                                  const char *subtitle)
{
    GtkWidget *row = g_object_new(type, "use-markup", FALSE, "focusable", type == ADW_TYPE_COMBO_ROW, NULL);
    g_object_set(row, "title", title, "subtitle", subtitle != NULL ? subtitle : "", NULL);
    adw_preferences_group_add(group, qd_named(row, title));
    return row;
}

GtkWidget *qd_preferences_add_button(GtkWidget *row, const char *label, GCallback clicked, void *data)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect_swapped(button, "clicked", clicked, data);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), button);
    return button;
}

static char *format_percentage(GtkScale *scale, double value, void *data)
{
    // Translators: a percentage, such as 80%.
    return g_strdup_printf(_("%d%%"), (int)value);
}

GtkWidget *qd_preference_scale_new(const char *key, const char *name)
{
    g_autoptr(GSettingsSchema) schema = NULL;
    g_object_get(qd_preferences(), "settings-schema", &schema, NULL);
    g_autoptr(GSettingsSchemaKey) description = g_settings_schema_get_key(schema, key);
    g_autoptr(GVariant) range = g_settings_schema_key_get_range(description);
    g_autoptr(GVariant) ends = NULL;
    int32_t min = 0;
    int32_t max = 0;
    g_variant_get(range, "(&sv)", NULL, &ends);
    g_variant_get(ends, "(ii)", &min, &max);
    GtkWidget *scale = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, min, max, 5);
    gtk_scale_set_format_value_func(GTK_SCALE(scale), format_percentage, NULL, NULL);
    g_object_set(scale, "round-digits", 0, "draw-value", TRUE, "value-pos", GTK_POS_RIGHT, "valign",
                 GTK_ALIGN_CENTER, NULL);
    g_settings_bind(qd_preferences(), key, gtk_range_get_adjustment(GTK_RANGE(scale)), "value",
                    G_SETTINGS_BIND_DEFAULT);
    return qd_named(scale, name);
}

static GtkWidget *add_scale(AdwPreferencesGroup *group, const char *key, const char *title,
                            const char *subtitle)
{
    GtkWidget *scale = qd_preference_scale_new(key, title);
    gtk_widget_set_size_request(scale, SCALE_WIDTH, -1);
    adw_action_row_add_suffix(
        ADW_ACTION_ROW(qd_preferences_add_row(group, ADW_TYPE_ACTION_ROW, title, subtitle)), scale);
    return scale;
}

static void on_style(AdwComboRow *row)
{
    g_settings_set_string(qd_preferences(), "style", STYLES[adw_combo_row_get_selected(row)]);
}

static void add_style(AdwPreferencesGroup *group)
{
    // Translators: the choice between light and dark windows.
    AdwComboRow *row = ADW_COMBO_ROW(qd_preferences_add_row(group, ADW_TYPE_COMBO_ROW, _("Style"), NULL));
    g_autoptr(GtkStringList) names = gtk_string_list_new(
        (const char *[]){C_("preferences", "Automatic"), C_("style", "Light"), C_("style", "Dark"), NULL});
    g_autofree char *style = g_settings_get_string(qd_preferences(), "style");
    adw_combo_row_set_model(row, G_LIST_MODEL(names));
    for (guint i = 0; i < G_N_ELEMENTS(STYLES); i++) {
        if (strcmp(style, STYLES[i]) == 0)
            adw_combo_row_set_selected(row, i);
    }
    g_signal_connect(row, "notify::selected", G_CALLBACK(on_style), NULL);
}

static void sound_a_sample(void)
{
    qd_sound_play(&(QdTone){660, 880, 0.12, 0, 0.4});
}

static void fill_general(GtkWidget *page)
{
    add_style(qd_preferences_add_group(
        page, _("Appearance"), _("High contrast and reduced animation follow the system’s settings.")));
    AdwPreferencesGroup *sound = qd_preferences_add_group(page, _("Sound"), NULL);
    // Translators: sound effects.
    g_signal_connect_after(add_scale(sound, "effects-volume", _("Effects"), NULL), "value-changed",
                           sound_a_sample, NULL);
    add_scale(sound, "music-volume", _("Music"), NULL);
    GtkWidget *mute =
        qd_named(g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL), _("Mute (M)"));
    g_settings_bind(qd_preferences(), "muted", mute, "active", G_SETTINGS_BIND_DEFAULT);
    adw_action_row_add_suffix(
        ADW_ACTION_ROW(qd_preferences_add_row(sound, ADW_TYPE_ACTION_ROW, _("Mute (M)"), NULL)), mute);
    AdwPreferencesGroup *play = qd_preferences_add_group(page, C_("preferences", "Playing"), NULL);
    add_scale(play, "game-speed", _("Game speed"), _("Slows the action games, and their clocks with them."));
    add_scale(play, "dead-zone", _("Dead zone"), _("How far a gamepad’s stick must move before it counts."));
}

static GtkWidget *add_page(GtkWidget *window, const char *title, const char *icon)
{
    GtkWidget *page = g_object_new(ADW_TYPE_PREFERENCES_PAGE, "title", title, "icon-name", icon, NULL);
    adw_preferences_window_add(ADW_PREFERENCES_WINDOW(window), ADW_PREFERENCES_PAGE(page));
    return page;
}

void qd_preferences_show(GtkWindow *parent)
{
    GtkWidget *window = g_object_new(ADW_TYPE_PREFERENCES_WINDOW, "title", _("Preferences"), "transient-for",
                                     parent, "destroy-with-parent", TRUE, "search-enabled", FALSE,
                                     "default-width", WIDTH, "default-height", HEIGHT, NULL);
    fill_general(add_page(window, C_("preferences", "General"), "emblem-system-symbolic"));
    qd_preferences_fill_controls(add_page(window, C_("preferences", "Controls"), "input-gaming-symbolic"));
    qd_preferences_fill_language(add_page(window, _("Language"), "preferences-desktop-locale-symbolic"));
    gtk_window_present(GTK_WINDOW(window));
}

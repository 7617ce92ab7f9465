#include "rows.h"

#include "base/i18n.h"
#include "common/desktop.h"

void qd_preferences_set_group_texts(AdwPreferencesGroup *group, const char *title, const char *description)
{
    g_autofree char *title_markup = g_markup_escape_text(title != NULL ? title : "", -1);
    g_autofree char *description_markup = g_markup_escape_text(description != NULL ? description : "", -1);
    g_object_set(group, "title", title_markup, "description", description_markup, NULL);
}

static char *format_percentage(GtkScale *scale, double value, void *data)
{
    // Translators: a percentage, such as 80%.
    return g_strdup_printf(_("%d%%"), (int)value);
}

void qd_preference_scale_bind(GtkScale *scale, const char *key)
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
    gtk_range_set_range(GTK_RANGE(scale), min, max);
    gtk_range_set_increments(GTK_RANGE(scale), 5, 50);
    gtk_scale_set_format_value_func(scale, format_percentage, NULL, NULL);
    g_object_set(scale, "digits", 0, "round-digits", 0, "draw-value", TRUE, "value-pos", GTK_POS_RIGHT,
                 "valign", GTK_ALIGN_CENTER, NULL);
    g_settings_bind(qd_preferences(), key, gtk_range_get_adjustment(GTK_RANGE(scale)), "value",
                    G_SETTINGS_BIND_DEFAULT);
}

#include "assists.h"

#include "common/desktop.h"
#include "common/labels.h"
#include "common/layout.h"
#include "level/query.h"
#include "sim/registry.h"

struct _QdAssists {
    GtkBox parent;
    const QdGame *game;
};

G_DEFINE_FINAL_TYPE(QdAssists, qd_assists, GTK_TYPE_BOX)

static char *key_of(const QdGame *game, const QdProperty *assist)
{
    return g_strconcat(game->schema->name, "/", assist->name, NULL);
}

static int32_t chosen(const QdGame *game, const QdProperty *assist)
{
    g_autoptr(GVariant) choices = g_settings_get_value(qd_preferences(), "assists");
    g_autofree char *key = key_of(game, assist);
    int32_t value = 0;
    g_variant_lookup(choices, key, "i", &value);
    const int32_t most = assist->type == QD_TYPE_BOOL ? 1 : (int32_t)assist->max;
    return CLAMP(value, 0, most);
}

bool qd_assists_apply(QdLevel *level)
{
    const QdGame *game = qd_game_of(level);
    bool is_assisted = false;
    for (QdPropertyList at = game->assists; at != NULL && *at != NULL; at++) {
        if (chosen(game, *at) <= qd_level_setting(level, *at))
            continue;
        qd_item_set_number(qd_level_edit(level, QD_SETTINGS, 0), *at, chosen(game, *at));
        is_assisted = true;
    }
    return is_assisted;
}

static void on_chosen(QdAssists *self, GtkWidget *control)
{
    g_autoptr(GVariant) old = g_settings_get_value(qd_preferences(), "assists");
    g_autofree char *key = key_of(self->game, g_object_get_data(G_OBJECT(control), "assist"));
    GVariantBuilder choices = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{si}"));
    for (gsize i = 0; i < g_variant_n_children(old); i++) {
        const char *other = NULL;
        int32_t value = 0;
        g_variant_get_child(old, i, "{&si}", &other, &value);
        if (strcmp(other, key) != 0)
            g_variant_builder_add(&choices, "{si}", other, value);
    }
    g_variant_builder_add(&choices, "{si}", key,
                          GTK_IS_DROP_DOWN(control)
                              ? (int32_t)gtk_drop_down_get_selected(GTK_DROP_DOWN(control))
                              : gtk_check_button_get_active(GTK_CHECK_BUTTON(control)));
    g_settings_set_value(qd_preferences(), "assists", g_variant_builder_end(&choices));
    g_signal_emit_by_name(self, "changed");
}

static void on_notified(QdAssists *self, GParamSpec *spec, GtkWidget *control)
{
    on_chosen(self, control);
}

// A list and not a spin button, since a gamepad can work a list.
static GtkWidget *count_new(const QdProperty *assist, int32_t value)
{
    GtkStringList *counts = gtk_string_list_new(NULL);
    for (int count = 0; count <= assist->max; count++)
        gtk_string_list_take(counts, g_strdup_printf("%d", count));
    GtkWidget *list = gtk_drop_down_new(G_LIST_MODEL(counts), NULL);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(list), (guint)value);
    return qd_named(list, qd_property_label(assist));
}

static void add_row(QdAssists *self, const QdProperty *assist)
{
    const bool is_switch = assist->type == QD_TYPE_BOOL;
    const int32_t value = chosen(self->game, assist);
    GtkWidget *control = is_switch ? g_object_new(GTK_TYPE_CHECK_BUTTON, "label", qd_property_label(assist),
                                                  "active", value != 0, NULL)
                                   : count_new(assist, value);
    gtk_widget_set_tooltip_text(control, qd_property_description(assist));
    g_object_set_data(G_OBJECT(control), "assist", (void *)assist);
    g_signal_connect_object(control, is_switch ? "notify::active" : "notify::selected",
                            G_CALLBACK(on_notified), self, G_CONNECT_SWAPPED);
    gtk_box_append(GTK_BOX(self),
                   is_switch ? control
                             : qd_box_new(GTK_ORIENTATION_HORIZONTAL, 8,
                                          qd_label_new(qd_property_label(assist), NULL), control, NULL));
}

void qd_assists_show(QdAssists *self, const QdGame *game)
{
    if (self->game == game)
        return;
    self->game = game;
    qd_box_empty(GTK_WIDGET(self));
    for (QdPropertyList at = game->assists; at != NULL && *at != NULL; at++)
        add_row(self, *at);
}

static void qd_assists_class_init(QdAssistsClass *class)
{
    g_signal_new("changed", QD_TYPE_ASSISTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void qd_assists_init(QdAssists *self)
{
    gtk_box_set_spacing(GTK_BOX(self), 18);
}

#include "theme-menu.h"

#include "art/themes.h"
#include "edit/theme-choice.h"
#include "level/art-properties.h"
#include "panels/panel-widgets.h"

void qd_theme_menu_show(GtkWidget *menu, const QdLevel *model)
{
    g_autoptr(GPtrArray) themes = qd_themes_list(model);
    g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < themes->len; i++)
        g_ptr_array_add(titles, qd_text_excerpt(qd_theme_title(model, themes->pdata[i])));
    guint chosen = 0;
    g_ptr_array_find(themes, qd_level_theme(model), &chosen);
    qd_drop_down_show(menu, titles, chosen);
    gtk_widget_set_visible(gtk_widget_get_parent(menu), themes->len > 0);
}

void qd_theme_menu_apply(GtkWidget *menu, const QdLevel *model, QdLevel *level)
{
    g_autoptr(GPtrArray) themes = qd_themes_list(model);
    const guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(menu));
    if (chosen < themes->len && themes->pdata[chosen] != qd_level_theme(model))
        qd_item_set_text(qd_level_edit(level, QD_SETTINGS, 0), &qd_prop_theme,
                         qd_item_text(themes->pdata[chosen], &qd_prop_name));
}

#include "subject-list.h"

#include "base/i18n.h"
#include "panels/home-bar.h"
#include "panels/panel-widgets.h"
#include "script/compiler.h"

// QdAsset: the level's scripted objects, and then its blocks.
static GArray *list_types(QdWorkshopModel *model)
{
    g_autoptr(QdProgram) program = qd_level_program(qd_workshop_model_level(model), NULL);
    GArray *list = g_array_new(FALSE, FALSE, sizeof(QdAsset));
    for (int blocks = 0; blocks <= 1; blocks++) {
        for (guint i = 0; i < program->definitions->len; i++) {
            const QdAsset type = qd_asset_of_definition(program->definitions->pdata[i]);
            if ((type.kind == QD_ASSET_BLOCK_TYPE) == blocks)
                g_array_append_val(list, type);
        }
    }
    return list;
}

void qd_subject_list_show(GtkWidget *list, GtkWidget *home_bar, QdWorkshopModel *model)
{
    const QdLevel *level = qd_workshop_model_level(model);
    const bool is_empty = qd_workshop_model_is_empty(model);
    const QdAsset open =
        is_empty ? (QdAsset){0} : qd_asset_of_definition(qd_workshop_model_subject(model)->definition);
    g_autoptr(GArray) types = list_types(model);
    g_autoptr(GPtrArray) titles = g_ptr_array_new();
    for (guint i = 0; i < types->len; i++)
        g_ptr_array_add(titles, (char *)qd_asset_label(level, g_array_index(types, QdAsset, i)));
    if (is_empty)
        g_ptr_array_add(titles, (char *)_("Open a Script…"));
    qd_home_bar_show(home_bar, is_empty ? open : qd_asset_as_shown(level, open));
    gtk_widget_set_visible(list, types->len > 0);
    qd_drop_down_show(list, titles, is_empty ? types->len : (guint)MAX(qd_assets_find(types, open), 0));
}

QdAsset qd_subject_list_chosen(GtkWidget *list, QdWorkshopModel *model)
{
    const guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(list));
    g_autoptr(GArray) types = list_types(model);
    return index < types->len ? g_array_index(types, QdAsset, index) : (QdAsset){0};
}

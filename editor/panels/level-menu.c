#include "level-menu.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "level/query.h"
#include "level/rooms.h"
#include "panel-widgets.h"

enum {
    MAX_TITLE = 24
};

#define IDS "level-ids"

GtkWidget *qd_level_menu_new(void)
{
    return gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(NULL)), NULL);
}

static void offer(GPtrArray *ids, GPtrArray *titles, const char *id, const char *title)
{
    g_ptr_array_add(ids, g_strdup(id));
    g_ptr_array_add(titles, qd_shorten(title, MAX_TITLE));
}

void qd_level_menu_show(GtkWidget *menu, QdDocument *document, const char *id)
{
    GPtrArray *ids = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);
    const QdLevel *level = qd_document_stored(document);
    const QdProject *project = qd_document_project(document);
    offer(ids, titles, "", _("No other level"));
    for (size_t i = 1; i < qd_level_count_rooms(level); i++) {
        const QdLevel *room = qd_level_get_room(level, i);
        const char *title = qd_level_text(room, QD_TEXT_TITLE);
        if (qd_level_header(room)->id != NULL)
            offer(ids, titles, qd_level_header(room)->id, title != NULL ? title : qd_level_header(room)->id);
    }
    for (size_t i = 0; project != NULL && i < qd_project_length(project); i++) {
        const QdEntry *entry = qd_project_entry(project, i);
        g_autofree char *title = qd_entry_title(entry);
        if (entry->level != NULL && qd_level_header(entry->level)->id != NULL &&
            i != qd_document_entry_index(document))
            offer(ids, titles, qd_level_header(entry->level)->id, title);
    }
    guint chosen = ids->len;
    if (!g_ptr_array_find_with_equal_func(ids, id, g_str_equal, &chosen))
        offer(ids, titles, id, id);
    g_object_set_data_full(G_OBJECT(menu), IDS, ids, (GDestroyNotify)g_ptr_array_unref);
    qd_drop_down_show(menu, titles, chosen);
}

const char *qd_level_menu_chosen(GtkWidget *menu)
{
    const GPtrArray *ids = g_object_get_data(G_OBJECT(menu), IDS);
    const guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(menu));
    return ids != NULL && chosen < ids->len ? ids->pdata[chosen] : "";
}

#include "panel.h"

void *qd_panel_of(GtkWidget *root)
{
    return g_object_get_data(G_OBJECT(root), "panel");
}

static gboolean refresh_now(void *data)
{
    QdPanel *panel = data;
    panel->pending = 0;
    if (qd_workbench_is_busy(panel->bench))
        return G_SOURCE_REMOVE;
    panel->is_refreshing = true;
    panel->refresh(panel);
    panel->is_refreshing = false;
    return G_SOURCE_REMOVE;
}

void qd_panel_queue_refresh(QdPanel *panel)
{
    if (panel->pending == 0 && !panel->is_gone)
        panel->pending = g_idle_add_full(G_PRIORITY_HIGH_IDLE, refresh_now, panel, NULL);
}

static void on_change(GtkWidget *root)
{
    qd_panel_queue_refresh(qd_panel_of(root));
}

void qd_panel_follow(QdPanel *panel, void *instance, const char *signal)
{
    g_signal_connect_object(instance, signal, G_CALLBACK(on_change), panel->root, G_CONNECT_SWAPPED);
}

static void on_destroy(QdPanel *panel)
{
    panel->is_gone = true;
    g_clear_handle_id(&panel->pending, g_source_remove);
}

static void free_panel(void *data)
{
    QdPanel *panel = data;
    if (panel->clear != NULL)
        panel->clear(panel);
    g_object_unref(panel->bench);
    g_free(panel);
}

void *qd_panel_attach(GtkWidget *root, QdWorkbench *bench, size_t size, void (*refresh)(void *panel),
                      GDestroyNotify clear)
{
    QdPanel *panel = g_malloc0(size);
    *panel = (QdPanel){.root = root, .bench = g_object_ref(bench), .refresh = refresh, .clear = clear};
    g_object_set_data_full(G_OBJECT(root), "panel", panel, free_panel);
    qd_panel_follow(panel, bench, "changed");
    qd_panel_follow(panel, qd_workbench_document(bench), "changed");
    g_signal_connect_swapped(root, "destroy", G_CALLBACK(on_destroy), panel);
    qd_panel_queue_refresh(panel);
    return panel;
}

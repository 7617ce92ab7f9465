#include "panel.h"

#include "base/i18n.h"
#include "level-paint.h"

#include <math.h>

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

GtkWidget *qd_panel_heading_new(const char *title)
{
    GtkWidget *label = qd_label_new(title, "heading");
    g_object_set(label, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    return qd_styled(qd_box_new(GTK_ORIENTATION_HORIZONTAL, 0, label, NULL), "panel-heading");
}

GtkWidget *qd_panel_add_button(GtkWidget *box, const char *icon, const char *name, GCallback clicked,
                               void *data)
{
    GtkWidget *button = qd_icon_button_new(icon, name, NULL);
    gtk_widget_set_focus_on_click(button, FALSE);
    g_signal_connect_swapped(button, "clicked", clicked, data);
    gtk_box_append(GTK_BOX(box), button);
    return button;
}

void qd_drop_down_show(GtkWidget *menu, const GPtrArray *texts, guint chosen)
{
    GListModel *old = gtk_drop_down_get_model(GTK_DROP_DOWN(menu));
    g_autoptr(GtkStringList) list = gtk_string_list_new(NULL);
    bool is_same = old != NULL && g_list_model_get_n_items(old) == texts->len;
    for (guint i = 0; i < texts->len; i++) {
        is_same =
            is_same && strcmp(gtk_string_list_get_string(GTK_STRING_LIST(old), i), texts->pdata[i]) == 0;
        gtk_string_list_append(list, texts->pdata[i]);
    }
    if (!is_same)
        gtk_drop_down_set_model(GTK_DROP_DOWN(menu), G_LIST_MODEL(list));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(menu), chosen);
}

int32_t qd_colour_chosen(GtkColorChooser *chooser)
{
    GdkRGBA colour;
    gtk_color_chooser_get_rgba(chooser, &colour);
    return (int32_t)(lroundf(colour.red * 255) << 16 | lroundf(colour.green * 255) << 8 |
                     lroundf(colour.blue * 255));
}

void qd_colour_show(GtkColorChooser *chooser, int64_t colour)
{
    gtk_color_chooser_set_rgba(chooser, &(GdkRGBA){(float)(colour >> 16 & 0xff) / 255,
                                                   (float)(colour >> 8 & 0xff) / 255,
                                                   (float)(colour & 0xff) / 255, 1});
}

GtkWidget *qd_panel_scroller_new(GtkWidget *child)
{
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child", child, NULL);
    if (!GTK_IS_SCROLLABLE(child))
        gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(gtk_widget_get_parent(child)), TRUE);
    return scroller;
}

// What a field shows of a text. A file may hold one that would take GTK seconds to lay out.
static char *fit_field(GtkWidget *field, const char *text)
{
    enum {
        MAX_EDITED_BYTES = 8000
    };
    const bool is_too_long = strlen(text) > MAX_EDITED_BYTES;
    if (is_too_long != gtk_widget_has_css_class(field, "too-long")) {
        (is_too_long ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(field, "too-long");
        gtk_widget_set_sensitive(field, !is_too_long);
        gtk_widget_set_tooltip_text(
            field, is_too_long ? _("This text is too long to change here. It is saved whole.") : NULL);
    }
    return is_too_long ? qd_shorten(text, QD_MAX_TITLE) : g_strdup(text);
}

void qd_entry_show(GtkWidget *entry, const char *text)
{
    g_autofree char *typed = qd_text_storable(gtk_editable_get_text(GTK_EDITABLE(entry)));
    g_autofree char *shown = fit_field(entry, text);
    if (strcmp(typed, shown) != 0)
        gtk_editable_set_text(GTK_EDITABLE(entry), shown);
}

void qd_text_view_show(GtkWidget *view, const char *text)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
    g_autofree char *raw = NULL;
    g_object_get(buffer, "text", &raw, NULL);
    g_autofree char *typed = qd_text_storable(raw);
    g_autofree char *shown = fit_field(view, text);
    if (strcmp(typed, shown) != 0)
        gtk_text_buffer_set_text(buffer, shown, -1);
}

void qd_positions_resize(GtkStringList *positions, size_t count)
{
    const guint length = g_list_model_get_n_items(G_LIST_MODEL(positions));
    if (count <= length) {
        gtk_string_list_splice(positions, (guint)count, length - (guint)count, NULL);
        return;
    }
    g_autoptr(GPtrArray) blanks = g_ptr_array_new_null_terminated((guint)count - length, NULL, TRUE);
    while (blanks->len < count - length)
        g_ptr_array_add(blanks, "");
    gtk_string_list_splice(positions, length, 0, (const char *const *)blanks->pdata);
}

GtkWidget *qd_block_row_new(const QdLevel *level, const QdBlock *block)
{
    const QdLook look = qd_block_look(level, block);
    g_autofree char *name = qd_text_excerpt(qd_block_label(block));
    return qd_box_new(GTK_ORIENTATION_HORIZONTAL, 8, qd_look_view_new(&look, 24, 0), qd_label_new(name, NULL),
                      NULL);
}

#include "panel-widgets.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "common/layout.h"
#include "common/pictures.h"
#include "level-looks.h"

#include <math.h>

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

bool qd_text_fits_field(const char *text)
{
    enum {
        MAX_EDITED_BYTES = 8000
    };
    return strlen(text) <= MAX_EDITED_BYTES;
}

const char *qd_text_too_long(void)
{
    return _("This text is too long to change here. It is saved whole.");
}

void qd_widget_set_greyed(GtkWidget *widget, const char *reason)
{
    gtk_widget_set_sensitive(widget, reason == NULL);
    if (g_strcmp0(gtk_widget_get_tooltip_text(widget), reason) == 0)
        return;
    gtk_widget_set_tooltip_text(widget, reason);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   reason != NULL ? reason : "", -1);
}

// What a field shows of a text. A file may hold one that would take GTK seconds to lay out.
static char *fit_field(GtkWidget *field, const char *text)
{
    const bool is_too_long = !qd_text_fits_field(text);
    if (is_too_long != gtk_widget_has_css_class(field, "too-long")) {
        qd_widget_set_css_class(field, "too-long", is_too_long);
        qd_widget_set_greyed(field, is_too_long ? qd_text_too_long() : NULL);
    }
    return is_too_long ? qd_shorten(text, QD_MAX_TITLE) : g_strdup(text);
}

// Only once the rows have been laid out is there anywhere to scroll to.
static gboolean scroll_to_selection(GtkWidget *list, GdkFrameClock *clock, void *data)
{
    if (gtk_widget_get_mapped(list) && gtk_widget_get_height(list) == 0)
        return G_SOURCE_CONTINUE;
    const guint row =
        gtk_single_selection_get_selected(GTK_SINGLE_SELECTION(gtk_list_view_get_model(GTK_LIST_VIEW(list))));
    if (row != GTK_INVALID_LIST_POSITION)
        gtk_widget_activate_action(list, "list.scroll-to-item", "u", row);
    return G_SOURCE_REMOVE;
}

static void on_list_mapped(GtkWidget *list)
{
    gtk_widget_add_tick_callback(list, scroll_to_selection, NULL, NULL);
}

void qd_list_open_at_selection(GtkWidget *list)
{
    g_signal_connect(list, "map", G_CALLBACK(on_list_mapped), NULL);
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

bool qd_is_another_level(const QdLevel *level, const QdLevel *earlier)
{
    return earlier == NULL || qd_level_items(earlier, QD_TEXTS) != qd_level_items(level, QD_TEXTS);
}

GtkWidget *qd_block_row_new(const QdLevel *level, const QdBlock *block)
{
    const QdLook look = qd_block_look(level, block);
    g_autofree char *name = qd_text_excerpt(qd_block_label(block));
    return qd_box_new(GTK_ORIENTATION_HORIZONTAL, 8, qd_look_view_new(&look, 24, 0), qd_label_new(name, NULL),
                      NULL);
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

void qd_string_list_update(GtkStringList *list, const GPtrArray *strings)
{
    const guint length = g_list_model_get_n_items(G_LIST_MODEL(list));
    const guint shorter = MIN(length, strings->len);
    guint head = 0;
    guint tail = 0;
    while (head < shorter && g_str_equal(gtk_string_list_get_string(list, head), strings->pdata[head]))
        head++;
    while (head + tail < shorter && g_str_equal(gtk_string_list_get_string(list, length - 1 - tail),
                                                strings->pdata[strings->len - 1 - tail]))
        tail++;
    g_autoptr(GPtrArray) added = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (guint i = head; i < strings->len - tail; i++)
        g_ptr_array_add(added, strings->pdata[i]);
    gtk_string_list_splice(list, head, length - head - tail, (const char *const *)added->pdata);
}

GtkFlowBox *qd_model_flow_new(void *model, int spacing, guint max_per_line, GtkFlowBoxCreateWidgetFunc create,
                              void *data)
{
    GtkFlowBox *flow = GTK_FLOW_BOX(qd_flow_new(spacing, max_per_line));
    gtk_flow_box_bind_model(flow, G_LIST_MODEL(model), create, data, NULL);
    return flow;
}

GtkWidget *qd_flow_cell_new(GtkWidget *child)
{
    return g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", child, "focusable", FALSE, NULL);
}

void *qd_flow_child(GtkFlowBox *flow, guint position)
{
    GtkFlowBoxChild *cell = gtk_flow_box_get_child_at_index(flow, (int)position);
    return cell != NULL ? gtk_flow_box_child_get_child(cell) : NULL;
}

guint qd_flow_position(GtkWidget *child)
{
    return (guint)gtk_flow_box_child_get_index(GTK_FLOW_BOX_CHILD(gtk_widget_get_parent(child)));
}

#include "list-picker.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "common/layout.h"

enum {
    WIDTH = 400,
    HEIGHT = 250,
    PAGE = 7,
};

static const char HEADING[] = "qd-heading";

struct _QdListPicker {
    GtkPopover parent;
    GtkWidget *question, *entry, *scroller, *excuse;
    GtkListBox *list;
    GArray *ids;
    const char *heading; ///< Of the last row.
    int best_fit;        ///< That of the selected row.
    guint scroll_callback;
};

G_DEFINE_FINAL_TYPE(QdListPicker, qd_list_picker, GTK_TYPE_POPOVER)

const char *qd_list_picker_typed(QdListPicker *self)
{
    return gtk_editable_get_text(GTK_EDITABLE(self->entry));
}

// Without case or accents.
static char *folded(const char *text)
{
    g_autofree char *lower = g_utf8_casefold(text, -1);
    g_autofree char *parts = g_utf8_normalize(lower, -1, G_NORMALIZE_ALL);
    GString *plain = g_string_new(NULL);
    for (const char *at = parts; *at != '\0'; at = g_utf8_next_char(at)) {
        if (!g_unichar_ismark(g_utf8_get_char(at)))
            g_string_append_unichar(plain, g_utf8_get_char(at));
    }
    return g_string_free(plain, FALSE);
}

// Higher is better, and 0 hides the row.
static int fit_of(const QdPickerRow *row, const char *typed)
{
    g_autofree char *wanted = g_strstrip(folded(typed));
    if (*wanted == '\0')
        return row->is_current ? 2 : 1;
    if (row->is_typed)
        return 4;
    g_autofree char *label = folded(row->label);
    g_autofree char *keywords = folded(row->keywords != NULL ? row->keywords : "");
    g_auto(GStrv) words = g_strsplit(wanted, " ", 0);
    int fit = g_str_has_prefix(label, wanted) ? 4 + (strcmp(label, wanted) == 0)
                                              : 2 + g_str_match_string(typed, row->label, TRUE);
    for (char **word = words; *word != NULL; word++) {
        if (strstr(label, *word) == NULL)
            fit = strstr(keywords, *word) != NULL ? MIN(fit, 1) : 0;
    }
    return fit;
}

void qd_list_picker_add(QdListPicker *self, const QdPickerRow *row)
{
    g_autoptr(GtkWidget) picture = row->picture != NULL ? g_object_ref_sink(row->picture) : NULL;
    const int fit = fit_of(row, qd_list_picker_typed(self));
    if (fit == 0)
        return;
    g_autofree char *text = qd_shorten(row->label, QD_MAX_DESCRIPTION);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    if (picture != NULL)
        gtk_box_append(GTK_BOX(box), picture);
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                                "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL));
    if (row->hint != NULL)
        gtk_box_append(GTK_BOX(box), qd_styled(gtk_label_new(row->hint), "dim-label"));
    GtkListBoxRow *item = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "focusable", FALSE, NULL);
    g_object_set_data(G_OBJECT(item), HEADING, row->heading != self->heading ? (char *)row->heading : NULL);
    gtk_list_box_append(self->list, qd_named(GTK_WIDGET(item), text));
    g_array_append_val(self->ids, row->id);
    self->heading = row->heading;
    if (fit > self->best_fit)
        gtk_list_box_select_row(self->list, item);
    self->best_fit = MAX(self->best_fit, fit);
}

static void show_heading(GtkListBoxRow *row, GtkListBoxRow *before, void *data)
{
    const char *heading = g_object_get_data(G_OBJECT(row), HEADING);
    if (heading != NULL && gtk_list_box_row_get_header(row) == NULL)
        gtk_list_box_row_set_header(row, qd_label_new(heading, "caption-heading dim-label"));
}

void qd_list_picker_excuse(QdListPicker *self, const char *text)
{
    qd_label_show(self->excuse, text);
}

// New rows have no place until the next frame has been laid out.
static gboolean scroll_to_selection(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    QdListPicker *self = QD_LIST_PICKER(widget);
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    GtkAllocation place = {0};
    if (row != NULL)
        gtk_widget_get_allocation(GTK_WIDGET(row), &place);
    if (row != NULL && place.height == 0)
        return G_SOURCE_CONTINUE;
    gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)),
                              place.y - place.height, place.y + place.height);
    self->scroll_callback = 0;
    return G_SOURCE_REMOVE;
}

// The keyboard stays in the field, so a screen reader learns of the selection from there.
static void on_selected(QdListPicker *self, GtkListBoxRow *row)
{
    if (row == NULL) {
        gtk_accessible_reset_relation(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_RELATION_ACTIVE_DESCENDANT);
        return;
    }
    gtk_accessible_update_relation(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_RELATION_ACTIVE_DESCENDANT,
                                   row, -1);
    if (self->scroll_callback == 0)
        self->scroll_callback =
            gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_selection, NULL, NULL);
}

static void fill(QdListPicker *self)
{
    gtk_list_box_unselect_all(self->list);
    while (gtk_list_box_get_row_at_index(self->list, 0) != NULL)
        gtk_list_box_remove(self->list, GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, 0)));
    g_array_set_size(self->ids, 0);
    self->heading = NULL;
    self->best_fit = 0;
    qd_list_picker_excuse(self, _("Nothing in the list has those words."));
    g_signal_emit_by_name(self, "fill");
}

static void choose(QdListPicker *self, GtkListBoxRow *row)
{
    if (row != NULL)
        g_signal_emit_by_name(self, "chosen", g_array_index(self->ids, int, gtk_list_box_row_get_index(row)));
}

static void choose_selected(QdListPicker *self)
{
    choose(self, gtk_list_box_get_selected_row(self->list));
}

// A list box takes no notice of a press that is held for longer than a double click.
static void on_released(QdListPicker *self, int presses, double x, double y)
{
    if (gtk_widget_contains(GTK_WIDGET(self->list), x, y))
        choose(self, gtk_list_box_get_row_at_y(self->list, (int)y));
}

static gboolean on_key(QdListPicker *self, guint key)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    const int step = (key == GDK_KEY_Down) - (key == GDK_KEY_Up) +
                     PAGE * ((key == GDK_KEY_Page_Down) - (key == GDK_KEY_Page_Up));
    if (step != 0 && row != NULL)
        gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(
                                                self->list, CLAMP(gtk_list_box_row_get_index(row) + step, 0,
                                                                  (int)self->ids->len - 1)));
    if (key == GDK_KEY_Escape)
        gtk_popover_popdown(GTK_POPOVER(self));
    return step != 0 || key == GDK_KEY_Escape;
}

void qd_list_picker_ask(QdListPicker *self, GtkWidget *anchor, const char *question, const char *prompt,
                        const char *start)
{
    graphene_rect_t bounds;
    if (anchor != NULL && gtk_widget_compute_bounds(anchor, gtk_widget_get_parent(GTK_WIDGET(self)), &bounds))
        gtk_popover_set_pointing_to(GTK_POPOVER(self),
                                    &(GdkRectangle){(int)bounds.origin.x, (int)bounds.origin.y,
                                                    (int)bounds.size.width, (int)bounds.size.height});
    qd_label_show(self->question, question);
    qd_named(self->entry, question);
    g_signal_handlers_block_by_func(self->entry, fill, self);
    g_object_set(self->entry, "placeholder-text", prompt, "text", start, NULL);
    g_signal_handlers_unblock_by_func(self->entry, fill, self);
    fill(self);
    gtk_popover_popup(GTK_POPOVER(self));
    gtk_widget_grab_focus(self->entry);
}

void qd_list_picker_type(QdListPicker *self, const char *text)
{
    gtk_editable_set_text(GTK_EDITABLE(self->entry), text);
    gtk_editable_set_position(GTK_EDITABLE(self->entry), -1);
}

static void qd_list_picker_dispose(GObject *object)
{
    QdListPicker *self = QD_LIST_PICKER(object);
    if (self->list != NULL)
        g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->list), self);
    G_OBJECT_CLASS(qd_list_picker_parent_class)->dispose(object);
}

static void qd_list_picker_finalize(GObject *object)
{
    g_array_unref(QD_LIST_PICKER(object)->ids);
    G_OBJECT_CLASS(qd_list_picker_parent_class)->finalize(object);
}

static void qd_list_picker_class_init(QdListPickerClass *class)
{
    G_OBJECT_CLASS(class)->dispose = qd_list_picker_dispose;
    G_OBJECT_CLASS(class)->finalize = qd_list_picker_finalize;
    g_signal_new("fill", QD_TYPE_LIST_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("chosen", QD_TYPE_LIST_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_INT);
}

// Its size is fixed, so that it does not jump about as the list changes.
static void qd_list_picker_init(QdListPicker *self)
{
    self->ids = g_array_new(FALSE, FALSE, sizeof(int));
    self->question = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "max-width-chars", 1, NULL);
    self->entry = g_object_new(GTK_TYPE_ENTRY, "enable-undo", FALSE, NULL);
    self->excuse =
        g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 1, NULL);
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "can-focus", FALSE, NULL);
    gtk_list_box_set_header_func(self->list, show_heading, NULL, NULL);
    gtk_list_box_set_placeholder(self->list, qd_styled(self->excuse, "dim-label"));
    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                                  GTK_POLICY_NEVER, "overlay-scrolling", FALSE, "can-focus", FALSE,
                                  "width-request", WIDTH, "height-request", HEIGHT, NULL);
    gtk_popover_set_child(GTK_POPOVER(self),
                          qd_box_new(GTK_ORIENTATION_VERTICAL, 6, qd_styled(self->question, "heading"),
                                     self->entry, self->scroller, NULL));
    gtk_popover_set_has_arrow(GTK_POPOVER(self), FALSE);
    gtk_widget_add_css_class(GTK_WIDGET(self), "list-picker");
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    GtkGesture *click = gtk_gesture_click_new();
    gtk_widget_add_controller(GTK_WIDGET(self->list), GTK_EVENT_CONTROLLER(click));
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(fill), self);
    // The window activates the entry itself before any command, to apply what is typed in a form.
    g_signal_connect_swapped(gtk_editable_get_delegate(GTK_EDITABLE(self->entry)), "activate",
                             G_CALLBACK(choose_selected), self);
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_released), self);
    g_signal_connect_swapped(self->list, "row-selected", G_CALLBACK(on_selected), self);
}

#include "table-cell.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "panel-widgets.h"

enum {
    MIN_NUMBER_CHARS = 2,
    MAX_NUMBER_CHARS = 10,
    MIN_TEXT_CHARS = 6,
    MAX_TEXT_CHARS = 28,
    MAX_MENU_HEIGHT = 340,
};

struct _QdTableCell {
    AdwBin parent;
    QdWorkbench *bench;
    QdItemSelection *selection;
    const QdTableKind *kind;
    QdTableColumn column;
    GtkWidget *editor;
    GtkListItem *row;  ///< NULL while it is unbound.
    guint named_row;   ///< The position that its accessible name gives.
    bool is_refocused; ///< The table is giving it the focus, which selects nothing.
    bool is_edited;    ///< It holds typing that is not in the level yet.
};

G_DEFINE_FINAL_TYPE(QdTableCell, qd_table_cell, ADW_TYPE_BIN)

static guint go_to_signal;

static const QdLevel *level_of(QdTableCell *self)
{
    return qd_document_committed(qd_workbench_document(self->bench));
}

static const QdItem *item_of(QdTableCell *self)
{
    QdItemObject *object = self->row != NULL ? gtk_list_item_get_item(self->row) : NULL;
    return object != NULL ? qd_item_object_get(object) : NULL;
}

QdPoint qd_table_cell_place(QdTableCell *self)
{
    return (QdPoint){self->column.column,
                     self->row != NULL ? (int32_t)gtk_list_item_get_position(self->row) : -1};
}

// The model follows the level only once that has settled, so the row's item may be an older version, or gone.
static ptrdiff_t current_index(QdTableCell *self)
{
    const QdItem *item = item_of(self);
    if (item == NULL)
        return -1;
    const QdLevel *level = level_of(self);
    const size_t position = gtk_list_item_get_position(self->row);
    if (position < qd_level_count(level, item->kind) &&
        qd_level_items(level, item->kind)[position]->key == item->key)
        return (ptrdiff_t)position;
    return qd_level_index_of(level, item->kind, item->key);
}

static guint position_of(QdTableCell *self)
{
    return (guint)qd_table_cell_place(self).y;
}

static bool is_selected(QdTableCell *self)
{
    return gtk_selection_model_is_selected(GTK_SELECTION_MODEL(self->selection), position_of(self));
}

static void update_name(QdTableCell *self)
{
    const guint position = gtk_list_item_get_position(self->row);
    if (position == self->named_row)
        return;
    self->named_row = position;
    // Translators: the name of a cell of a table, such as "Width, row 2".
    g_autofree char *name = g_strdup_printf(_("%s, row %u"), self->column.label, position + 1);
    qd_named(self->editor, name);
}

void qd_table_cell_update(QdTableCell *self)
{
    const ptrdiff_t index = current_index(self);
    if (index < 0)
        return;
    update_name(self);
    if (self->column.form == QD_CELL_CHECK)
        gtk_check_button_set_active(GTK_CHECK_BUTTON(self->editor), is_selected(self));
    if (self->is_edited || self->column.form == QD_CELL_CHECK)
        return;
    const QdItem *item = qd_level_get(level_of(self), self->kind->kind, (size_t)index);
    g_autofree char *text = self->kind->text(level_of(self), item, self->column.column);
    if (self->column.form == QD_CELL_MENU)
        qd_label_show(gtk_menu_button_get_child(GTK_MENU_BUTTON(self->editor)), text);
    else
        qd_entry_show(self->editor, text);
    // Setting the entry's text is not typing.
    self->is_edited = false;
}

void qd_table_cell_bind(QdTableCell *self, GtkListItem *row)
{
    self->row = row;
    self->is_edited = false;
    qd_table_cell_update(self);
}

static void set_value(QdTableCell *self, const char *text)
{
    const ptrdiff_t index = current_index(self);
    if (index < 0)
        return;
    QdLevel *level = qd_workbench_begin(self->bench);
    g_autoptr(GError) error = NULL;
    if (self->kind->set(level, qd_level_edit(level, self->kind->kind, (size_t)index), self->column.column,
                        text, &error)) {
        qd_document_commit(qd_workbench_document(self->bench), qd_translate("edit", self->kind->step));
    } else {
        qd_document_cancel(qd_workbench_document(self->bench));
        qd_workbench_notify(self->bench, error->message);
    }
}

static void on_typing(QdTableCell *self)
{
    self->is_edited = true;
}

static void apply_typing(QdTableCell *self)
{
    const bool was_edited = self->is_edited;
    self->is_edited = false;
    if (was_edited)
        set_value(self, gtk_editable_get_text(GTK_EDITABLE(self->editor)));
}

// Passing through a selection with Tab leaves it whole.
static void on_focus(QdTableCell *self)
{
    if (self->column.form != QD_CELL_CHECK && !self->is_refocused && !is_selected(self))
        qd_item_selection_click(self->selection, position_of(self), 0);
}

void qd_table_cell_focus(QdTableCell *self)
{
    self->is_refocused = true;
    gtk_widget_grab_focus(self->editor);
    self->is_refocused = false;
}

static void on_toggled(QdTableCell *self)
{
    if ((bool)gtk_check_button_get_active(GTK_CHECK_BUTTON(self->editor)) != is_selected(self))
        qd_item_selection_click(self->selection, position_of(self), GDK_CONTROL_MASK);
}

// With Ctrl or Shift the click is about rows, and the focus goes where Delete and Ctrl+C are about rows too.
static void on_pressed(QdTableCell *self, int presses, double x, double y, GtkGesture *gesture)
{
    GdkModifierType modifiers = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture)) &
                                (GDK_CONTROL_MASK | GDK_SHIFT_MASK);
    const bool is_check = self->column.form == QD_CELL_CHECK;
    if (!is_check &&
        (modifiers == 0 || (modifiers == GDK_SHIFT_MASK &&
                            (gtk_widget_get_state_flags(self->editor) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0))) {
        qd_item_selection_click(self->selection, position_of(self), 0);
        return;
    }
    if (is_check && modifiers == 0)
        modifiers = GDK_CONTROL_MASK;
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    qd_item_selection_click(self->selection, position_of(self), modifiers);
    g_signal_emit(self, go_to_signal, 0, QD_CHECK_COLUMN, qd_table_cell_place(self).y);
}

static void choose(GtkWidget *cell, const char *action, GVariant *value)
{
    QdTableCell *self = QD_TABLE_CELL(cell);
    gtk_menu_button_popdown(GTK_MENU_BUTTON(self->editor));
    set_value(self, g_variant_get_string(value, NULL));
}

GtkWidget *qd_table_choice_new(GtkWidget *content, const char *label, const char *value, bool is_current)
{
    GtkWidget *choice = g_object_new(GTK_TYPE_BUTTON, "child", content, "action-target",
                                     g_variant_new_string(value), "action-name", "cell.choose", NULL);
    qd_widget_set_css_class(qd_styled(choice, "flat block-choice"), "is-current", is_current);
    return qd_named(choice, label);
}

static void fill_menu(GtkMenuButton *button, void *data)
{
    QdTableCell *self = data;
    GtkWidget *choices = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    if (item_of(self) != NULL)
        self->kind->choices(level_of(self), item_of(self), self->column.column, GTK_BOX(choices));
    GtkWidget *scroller = qd_panel_scroller_new(choices);
    g_object_set(scroller, "propagate-natural-height", TRUE, "max-content-height", MAX_MENU_HEIGHT, NULL);
    gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL));
}

// From check box to check box the selection stays, so that Space can pick rows that lie apart.
static void step(QdTableCell *self, int rows, GdkModifierType modifiers)
{
    const int row = qd_table_cell_place(self).y + rows;
    if (row < 0 || (guint)row >= g_list_model_get_n_items(G_LIST_MODEL(self->selection)))
        return;
    if (modifiers != 0 || self->column.form != QD_CELL_CHECK)
        qd_item_selection_click(self->selection, (guint)row, modifiers);
    g_signal_emit(self, go_to_signal, 0, modifiers != 0 ? QD_CHECK_COLUMN : self->column.column, row);
}

static gboolean on_key(QdTableCell *self, guint keyval, guint keycode, GdkModifierType state)
{
    const bool is_undo = (state & GDK_CONTROL_MASK) != 0 && gdk_keyval_to_lower(keyval) == GDK_KEY_z;
    const bool is_redo = (state & GDK_CONTROL_MASK) != 0 &&
                         (keyval == GDK_KEY_y || (is_undo && (state & GDK_SHIFT_MASK) != 0));
    // The entry would swallow these.
    if ((is_undo || is_redo) && !self->is_edited)
        return gtk_widget_activate_action(self->editor, is_redo ? "win.redo" : "win.undo", NULL);
    if ((keyval == GDK_KEY_Escape || is_undo) && self->is_edited) {
        self->is_edited = false;
        qd_table_cell_update(self);
        return TRUE;
    }
    const GdkModifierType modifiers = state & gtk_accelerator_get_default_mod_mask();
    // Moving or duplicating the row takes its typing along.
    if (modifiers == GDK_ALT_MASK ||
        (modifiers == GDK_CONTROL_MASK && gdk_keyval_to_lower(keyval) == GDK_KEY_d))
        apply_typing(self);
    if ((keyval != GDK_KEY_Up && keyval != GDK_KEY_Down) || (modifiers & ~GDK_SHIFT_MASK) != 0)
        return FALSE;
    step(self, keyval == GDK_KEY_Up ? -1 : 1, modifiers);
    return TRUE;
}

static void listen_to_keys(QdTableCell *self, GtkWidget *editor)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_key), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(editor, keys);
}

static GtkWidget *check_new(QdTableCell *self)
{
    GtkWidget *check = gtk_check_button_new();
    listen_to_keys(self, check);
    g_signal_connect_object(check, "toggled", G_CALLBACK(on_toggled), self, G_CONNECT_SWAPPED);
    return check;
}

static GtkWidget *menu_new(QdTableCell *self)
{
    GtkWidget *label = qd_label_new("", NULL);
    g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", MAX_TEXT_CHARS, NULL);
    GtkWidget *menu = g_object_new(GTK_TYPE_MENU_BUTTON, "child", label, "has-frame", FALSE, NULL);
    // The button would centre its text.
    gtk_widget_set_halign(gtk_widget_get_parent(label), GTK_ALIGN_START);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(menu), fill_menu, self, NULL);
    return menu;
}

static GtkWidget *entry_new(QdTableCell *self)
{
    const bool is_text = self->column.form == QD_CELL_TEXT;
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "has-frame", FALSE, "width-chars",
                                    is_text ? MIN_TEXT_CHARS : MIN_NUMBER_CHARS, "max-width-chars",
                                    is_text ? MAX_TEXT_CHARS : MAX_NUMBER_CHARS, "enable-undo", FALSE, NULL);
    gtk_text_set_propagate_text_width(GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(entry))), TRUE);
    listen_to_keys(self, entry);
    g_signal_connect_object(entry, "changed", G_CALLBACK(on_typing), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(entry, "activate", G_CALLBACK(apply_typing), self, G_CONNECT_SWAPPED);
    return entry;
}

static void qd_table_cell_finalize(GObject *object)
{
    QdTableCell *self = QD_TABLE_CELL(object);
    g_clear_object(&self->bench);
    g_clear_object(&self->selection);
    G_OBJECT_CLASS(qd_table_cell_parent_class)->finalize(object);
}

static void qd_table_cell_class_init(QdTableCellClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_table_cell_finalize;
    go_to_signal = g_signal_new("go-to", QD_TYPE_TABLE_CELL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "cell.choose", "s", choose);
}

static void qd_table_cell_init(QdTableCell *self)
{
    self->named_row = GTK_INVALID_LIST_POSITION;
}

QdTableCell *qd_table_cell_new(QdWorkbench *bench, QdItemSelection *selection, const QdTableKind *kind,
                               const QdTableColumn *column)
{
    QdTableCell *self = g_object_new(QD_TYPE_TABLE_CELL, NULL);
    self->bench = g_object_ref(bench);
    self->selection = g_object_ref(selection);
    self->kind = kind;
    self->column = *column;
    if (column->form == QD_CELL_CHECK)
        self->editor = check_new(self);
    else
        self->editor = column->form == QD_CELL_MENU ? menu_new(self) : entry_new(self);
    GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
    gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
    g_signal_connect_object(click, "pressed", G_CALLBACK(on_pressed), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(self), click);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_object(focus, "enter", G_CALLBACK(on_focus), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "leave", G_CALLBACK(apply_typing), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(self->editor, focus);
    adw_bin_set_child(ADW_BIN(self), self->editor);
    return self;
}

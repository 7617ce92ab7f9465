#include "table-cell.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "document/item-list.h"
#include "panel-widgets.h"

enum {
    MIN_ENTRY_CHARS = 3,
    MAX_NUMBER_CHARS = 9,
    MAX_MENU_HEIGHT = 340,
};

struct _QdTableCell {
    AdwBin parent;
    QdWorkbench *bench;
    const QdTableKind *kind;
    QdTableColumn column;
    GtkWidget *editor;
    GtkListItem *row; ///< NULL while it is unbound.
    guint named_row;  ///< The position that its accessible name gives.
    bool is_edited;   ///< It holds typing that is not in the level yet.
};

G_DEFINE_FINAL_TYPE(QdTableCell, qd_table_cell, ADW_TYPE_BIN)

static guint focused_signal, step_signal;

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
    if (self->is_edited)
        return;
    const QdItem *item = qd_level_get(level_of(self), self->kind->kind, (size_t)index);
    g_autofree char *text = self->kind->text(level_of(self), item, self->column.column);
    if (self->column.menu_width > 0)
        qd_label_show(gtk_menu_button_get_child(GTK_MENU_BUTTON(self->editor)), text);
    else
        qd_entry_show(self->editor, text);
    if (self->column.menu_width == 0 && !self->column.expands) {
        const int width = CLAMP((int)strlen(text), MIN_ENTRY_CHARS, MAX_NUMBER_CHARS);
        g_object_set(self->editor, "width-chars", width, "max-width-chars", width, NULL);
    }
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

static void on_focus(QdTableCell *self)
{
    g_signal_emit(self, focused_signal, 0);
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
    if ((keyval != GDK_KEY_Up && keyval != GDK_KEY_Down) ||
        (state & gtk_accelerator_get_default_mod_mask()) != 0)
        return FALSE;
    g_signal_emit(self, step_signal, 0, keyval == GDK_KEY_Up ? -1 : 1);
    return TRUE;
}

static GtkWidget *menu_new(QdTableCell *self)
{
    const int width = self->column.menu_width;
    GtkWidget *label = qd_label_new("", NULL);
    g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", width, "max-width-chars", width,
                 NULL);
    GtkWidget *menu = g_object_new(GTK_TYPE_MENU_BUTTON, "child", label, "has-frame", FALSE, NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(menu), fill_menu, self, NULL);
    return menu;
}

static GtkWidget *entry_new(QdTableCell *self)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "has-frame", FALSE, "width-chars", MIN_ENTRY_CHARS,
                                    "max-width-chars", MIN_ENTRY_CHARS, "enable-undo", FALSE, NULL);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_key), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(entry, keys);
    g_signal_connect_object(entry, "changed", G_CALLBACK(on_typing), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(entry, "activate", G_CALLBACK(apply_typing), self, G_CONNECT_SWAPPED);
    return entry;
}

static void qd_table_cell_finalize(GObject *object)
{
    QdTableCell *self = QD_TABLE_CELL(object);
    g_clear_object(&self->bench);
    G_OBJECT_CLASS(qd_table_cell_parent_class)->finalize(object);
}

static void qd_table_cell_class_init(QdTableCellClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_table_cell_finalize;
    focused_signal =
        g_signal_new("focused", QD_TYPE_TABLE_CELL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    step_signal = g_signal_new("step", QD_TYPE_TABLE_CELL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_INT);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "cell.choose", "s", choose);
}

static void qd_table_cell_init(QdTableCell *self)
{
    self->named_row = GTK_INVALID_LIST_POSITION;
}

QdTableCell *qd_table_cell_new(QdWorkbench *bench, const QdTableKind *kind, const QdTableColumn *column)
{
    QdTableCell *self = g_object_new(QD_TYPE_TABLE_CELL, NULL);
    self->bench = g_object_ref(bench);
    self->kind = kind;
    self->column = *column;
    self->editor = column->menu_width > 0 ? menu_new(self) : entry_new(self);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_object(focus, "enter", G_CALLBACK(on_focus), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "leave", G_CALLBACK(apply_typing), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(self->editor, focus);
    adw_bin_set_child(ADW_BIN(self), self->editor);
    return self;
}

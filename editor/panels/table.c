#include "table.h"

#include "base/i18n.h"

enum {
    ROW_HEIGHT = 28,
    /// Text with fewer cells than this is a value, such as `1,5`, and not a row.
    MIN_CELLS = 4,
};

enum {
    NARROWEST_ENTRY = 3,
    WIDEST_NUMBER = 9,
};

typedef struct {
    QdPanel panel;
    const QdTableKind *kind;
    GtkWidget *view, *hint, *scroller;
    GtkStringList *positions;
    GtkSingleSelection *selection;
    ptrdiff_t selected;
    GHashTable *cells; ///< The Cells that show a row.
} Table;

typedef struct {
    Table *table;
    QdTableColumn column;
    GtkWidget *widget;
    guint row;
    bool is_edited; ///< It holds typing that is not in the level yet.
} Cell;

static const QdItem *item_at(const Table *table, guint row)
{
    const QdLevel *level = qd_panel_level(&table->panel);
    return row < qd_level_count(level, table->kind->kind) ? qd_level_get(level, table->kind->kind, row)
                                                          : NULL;
}

static void show_cell(Cell *cell)
{
    const QdItem *item = item_at(cell->table, cell->row);
    if (item == NULL || cell->is_edited)
        return;
    g_autofree char *text =
        cell->table->kind->text(qd_panel_level(&cell->table->panel), item, cell->column.column);
    if (cell->column.menu_width > 0)
        qd_label_show(gtk_menu_button_get_child(GTK_MENU_BUTTON(cell->widget)), text);
    else
        qd_entry_show(cell->widget, text);
    if (cell->column.menu_width == 0 && !cell->column.expands) {
        const int width = CLAMP((int)strlen(text), NARROWEST_ENTRY, WIDEST_NUMBER);
        g_object_set(cell->widget, "width-chars", width, "max-width-chars", width, NULL);
    }
    cell->is_edited = false;
}

static void set_cell(Cell *cell, const char *text)
{
    Table *table = cell->table;
    if (table->panel.is_gone || item_at(table, cell->row) == NULL)
        return;
    QdLevel *level = qd_workbench_begin(table->panel.bench);
    g_autoptr(GError) error = NULL;
    if (table->kind->set(level, qd_level_edit(level, table->kind->kind, cell->row), cell->column.column, text,
                         &error)) {
        qd_panel_commit(&table->panel, qd_translate("edit", table->kind->step));
    } else {
        qd_document_cancel(qd_workbench_document(table->panel.bench));
        g_signal_emit_by_name(table->panel.bench, "notice", error->message);
    }
    qd_panel_queue_refresh(&table->panel);
}

static void on_typing(Cell *cell)
{
    cell->is_edited = true;
}

static void apply_typing(Cell *cell)
{
    const bool was_edited = cell->is_edited;
    cell->is_edited = false;
    if (was_edited)
        set_cell(cell, gtk_editable_get_text(GTK_EDITABLE(cell->widget)));
}

static void select_row(Table *table, guint row)
{
    if (table->panel.is_refreshing || table->panel.is_gone || item_at(table, row) == NULL)
        return;
    table->selected = row;
    if (table->kind->select != NULL)
        table->kind->select(table->panel.bench, item_at(table, row));
    qd_panel_queue_refresh(&table->panel);
}

static void on_cell_focus(Cell *cell)
{
    select_row(cell->table, cell->row);
}

static void on_row_selected(Table *table)
{
    select_row(table, gtk_single_selection_get_selected(table->selection));
}

static void on_choice(GtkWidget *choice)
{
    GtkWidget *menu = gtk_widget_get_ancestor(choice, GTK_TYPE_MENU_BUTTON);
    gtk_menu_button_popdown(GTK_MENU_BUTTON(menu));
    set_cell(g_object_get_data(G_OBJECT(menu), "cell"), g_object_get_data(G_OBJECT(choice), "value"));
}

GtkWidget *qd_table_choice_new(GtkWidget *content, const char *label, const char *value, bool is_current)
{
    GtkWidget *choice = g_object_new(GTK_TYPE_BUTTON, "child", content, NULL);
    g_object_set_data_full(G_OBJECT(choice), "value", g_strdup(value), g_free);
    g_signal_connect(choice, "clicked", G_CALLBACK(on_choice), NULL);
    return qd_named(qd_styled(choice, is_current ? "flat block-choice is-current" : "flat block-choice"),
                    label);
}

static void fill_menu(GtkMenuButton *button, void *data)
{
    const Cell *cell = data;
    GtkWidget *choices = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    const QdItem *item = item_at(cell->table, cell->row);
    if (item != NULL)
        cell->table->kind->choices(qd_panel_level(&cell->table->panel), item, cell->column.column,
                                   GTK_BOX(choices));
    GtkWidget *scroller = qd_panel_scroller_new(choices);
    g_object_set(scroller, "propagate-natural-height", TRUE, "max-content-height", 340, NULL);
    gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL));
}

static gboolean on_cell_key(Cell *cell, guint keyval, guint keycode, GdkModifierType state)
{
    const bool is_undo = (state & GDK_CONTROL_MASK) != 0 && gdk_keyval_to_lower(keyval) == GDK_KEY_z;
    const bool is_redo = (state & GDK_CONTROL_MASK) != 0 &&
                         (keyval == GDK_KEY_y || (is_undo && (state & GDK_SHIFT_MASK) != 0));
    // The entry would swallow these.
    if ((is_undo || is_redo) && !cell->is_edited)
        return gtk_widget_activate_action(cell->widget, is_redo ? "win.redo" : "win.undo", NULL);
    if ((keyval == GDK_KEY_Escape || is_undo) && cell->is_edited) {
        cell->is_edited = false;
        show_cell(cell);
        return TRUE;
    }
    if ((keyval != GDK_KEY_Up && keyval != GDK_KEY_Down) ||
        (state & gtk_accelerator_get_default_mod_mask()) != 0)
        return FALSE;
    GHashTableIter each;
    Cell *other = NULL;
    g_hash_table_iter_init(&each, cell->table->cells);
    while (g_hash_table_iter_next(&each, (void **)&other, NULL)) {
        if (other->column.column == cell->column.column &&
            other->row == cell->row + (keyval == GDK_KEY_Up ? -1U : 1U))
            return gtk_widget_grab_focus(other->widget);
    }
    return TRUE;
}

static void set_up_cell(GObject *factory, GtkListItem *item, Table *table)
{
    Cell *cell = g_new0(Cell, 1);
    *cell = (Cell){.table = table,
                   .column = *(const QdTableColumn *)g_object_get_data(factory, "column"),
                   .row = GTK_INVALID_LIST_POSITION};
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(on_cell_focus), cell);
    const int width = cell->column.menu_width;
    if (width > 0) {
        GtkWidget *label = qd_label_new("", NULL);
        g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", width, "max-width-chars", width,
                     NULL);
        cell->widget = g_object_new(GTK_TYPE_MENU_BUTTON, "child", label, "has-frame", FALSE, NULL);
        gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(cell->widget), fill_menu, cell, NULL);
    } else {
        cell->widget = g_object_new(GTK_TYPE_ENTRY, "has-frame", FALSE, "width-chars", NARROWEST_ENTRY,
                                    "max-width-chars", NARROWEST_ENTRY, "enable-undo", FALSE, NULL);
        GtkEventController *keys = gtk_event_controller_key_new();
        gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
        g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_cell_key), cell);
        gtk_widget_add_controller(cell->widget, keys);
        g_signal_connect_swapped(cell->widget, "changed", G_CALLBACK(on_typing), cell);
        g_signal_connect_swapped(cell->widget, "activate", G_CALLBACK(apply_typing), cell);
        g_signal_connect_swapped(focus, "leave", G_CALLBACK(apply_typing), cell);
    }
    gtk_widget_add_controller(cell->widget, focus);
    g_object_set_data_full(G_OBJECT(cell->widget), "cell", cell, g_free);
    gtk_list_item_set_child(item, cell->widget);
}

static void bind_cell(GObject *factory, GtkListItem *item, Table *table)
{
    Cell *cell = g_object_get_data(G_OBJECT(gtk_list_item_get_child(item)), "cell");
    cell->row = gtk_list_item_get_position(item);
    cell->is_edited = false;
    // Translators: the name of a cell of a table, such as "Width, row 2".
    g_autofree char *name = g_strdup_printf(_("%s, row %u"), cell->column.label, cell->row + 1);
    qd_named(cell->widget, name);
    g_hash_table_add(table->cells, cell);
    show_cell(cell);
}

static void unbind_cell(GObject *factory, GtkListItem *item, Table *table)
{
    Cell *cell = g_object_get_data(G_OBJECT(gtk_list_item_get_child(item)), "cell");
    cell->row = GTK_INVALID_LIST_POSITION;
    g_hash_table_remove(table->cells, cell);
}

void qd_table_add_column(GtkWidget *root, QdTableColumn column)
{
    Table *table = qd_panel_of(root);
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_object_set_data_full(G_OBJECT(factory), "column", g_memdup2(&column, sizeof column), g_free);
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_cell), table);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_cell), table);
    g_signal_connect(factory, "unbind", G_CALLBACK(unbind_cell), table);
    g_autoptr(GtkColumnViewColumn) view = gtk_column_view_column_new(column.title, factory);
    gtk_column_view_column_set_expand(view, column.expands);
    gtk_column_view_append_column(GTK_COLUMN_VIEW(table->view), view);
}

// Rows from a spreadsheet join the table; a single value goes into the cell that has the focus.
static void on_clipboard_text(GObject *clipboard, GAsyncResult *result, void *data)
{
    g_autoptr(GtkWidget) root = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (gtk_widget_get_root(root) == NULL)
        return;
    const Table *table = qd_panel_of(root);
    if (text == NULL) {
        g_signal_emit_by_name(table->panel.bench, "notice", _("There is nothing to paste"));
        return;
    }
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(root));
    g_auto(GStrv) cells = g_strsplit_set(g_strchomp(text), ",;", MIN_CELLS);
    if (GTK_IS_TEXT(focus) && strpbrk(text, "\t\n") == NULL && g_strv_length(cells) < MIN_CELLS)
        gtk_widget_activate_action(focus, "clipboard.paste", NULL);
    else
        table->kind->add_rows(root, table->panel.bench, text);
}

void qd_table_paste(GtkWidget *root)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(root), NULL, on_clipboard_text,
                                  g_object_ref(root));
}

static gboolean on_paste(GtkWidget *root, GVariant *arguments, void *data)
{
    qd_table_paste(root);
    return TRUE;
}

ptrdiff_t qd_table_selected(GtkWidget *root)
{
    const Table *table = qd_panel_of(root);
    if (table->kind->selected != NULL)
        return table->kind->selected(table->panel.bench);
    return MIN(table->selected,
               (ptrdiff_t)qd_level_count(qd_panel_level(&table->panel), table->kind->kind) - 1);
}

void qd_table_select(GtkWidget *root, size_t row)
{
    select_row(qd_panel_of(root), (guint)row);
}

static void refresh_cell(void *cell, void *value, void *data)
{
    show_cell(cell);
}

static void refresh(void *data)
{
    Table *table = data;
    const size_t count = qd_level_count(qd_panel_level(&table->panel), table->kind->kind);
    qd_positions_resize(table->positions, count);
    g_hash_table_foreach(table->cells, refresh_cell, NULL);
    const guint selected = (guint)qd_table_selected(table->panel.root);
    if (selected != gtk_single_selection_get_selected(table->selection)) {
        gtk_single_selection_set_selected(table->selection, selected);
        if (selected != GTK_INVALID_LIST_POSITION)
            gtk_widget_activate_action(gtk_widget_get_last_child(table->view), "list.scroll-to-item", "u",
                                       selected);
    }
    gtk_widget_set_size_request(table->scroller, -1,
                                ROW_HEIGHT * (1 + MIN((int)count, table->kind->max_rows)) + 2);
    gtk_widget_set_visible(table->hint, count == 0);
    gtk_widget_set_visible(table->scroller, count > 0);
}

static void clear(void *data)
{
    g_hash_table_unref(((Table *)data)->cells);
}

GtkWidget *qd_table_new(QdWorkbench *bench, const QdTableKind *kind, GtkWidget *heading, GtkWidget *hint)
{
    GtkWidget *root = qd_box_new(GTK_ORIENTATION_VERTICAL, 0, heading, hint, NULL);
    Table *table = qd_panel_attach(root, bench, sizeof *table, refresh, clear);
    table->kind = kind;
    table->hint = hint;
    table->selected = -1;
    table->cells = g_hash_table_new(NULL, NULL);
    table->positions = gtk_string_list_new(NULL);
    table->selection = gtk_single_selection_new(G_LIST_MODEL(table->positions));
    g_object_set(table->selection, "autoselect", FALSE, "can-unselect", TRUE, NULL);
    g_signal_connect_swapped(table->selection, "selection-changed", G_CALLBACK(on_row_selected), table);
    table->view = qd_named(
        qd_styled(gtk_column_view_new(GTK_SELECTION_MODEL(table->selection)), "level-table"), _(kind->name));
    gtk_column_view_set_reorderable(GTK_COLUMN_VIEW(table->view), FALSE);
    table->scroller = qd_styled(qd_panel_scroller_new(table->view), "card");
    g_object_set(table->scroller, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_box_append(GTK_BOX(root), table->scroller);

    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_shortcut_trigger_parse_string("<Control>v"),
                                                          gtk_callback_action_new(on_paste, NULL, NULL)));
    gtk_widget_add_controller(root, keys);
    return root;
}

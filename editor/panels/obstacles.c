#include "../commands.h"
#include "../transfer.h"
#include "base/i18n.h"
#include "exchange/obstacle-table.h"
#include "level/level-xml.h"
#include "level/query.h"
#include "panel.h"

// The obstacle table. Cells are edited in place, and keep their widgets while the level changes under them.

enum {
    ROW_HEIGHT = 28,
    MOST_VISIBLE_ROWS = 6,
};

typedef struct {
    QdPanel panel;
    GtkWidget *view, *hint, *scroller;
    GtkStringList *positions;
    GtkSingleSelection *selection;
    GHashTable *cells; ///< The Cells that show a row.
} Table;

typedef struct {
    Table *table;
    QdColumn column;
    GtkWidget *widget;
    guint row;
    bool is_edited; ///< It holds typing that is not in the level yet.
} Cell;

static const QdObstacle *obstacle_of(const Cell *cell)
{
    const QdLevel *level = qd_panel_level(&cell->table->panel);
    return cell->row < qd_level_count(level, QD_OBSTACLES) ? qd_level_get(level, QD_OBSTACLES, cell->row)
                                                           : NULL;
}

static void show_cell(Cell *cell)
{
    const QdObstacle *obstacle = obstacle_of(cell);
    if (obstacle == NULL || cell->is_edited)
        return;
    if (cell->column == QD_COLUMN_BLOCK)
        gtk_label_set_text(
            GTK_LABEL(gtk_menu_button_get_child(GTK_MENU_BUTTON(cell->widget))),
            qd_block_label(qd_level_block(qd_panel_level(&cell->table->panel), obstacle->symbol)));
    else if (cell->column == QD_COLUMN_NAME)
        qd_entry_show(cell->widget, qd_item_text(&obstacle->item, &qd_prop_name));
    else
        qd_entry_show(cell->widget, qd_obstacle_format_field(cell->column, obstacle->area).text);
    cell->is_edited = false;
}

static void on_typing(Cell *cell)
{
    cell->is_edited = true;
}

static void apply_typing(Cell *cell)
{
    QdWorkbench *bench = cell->table->panel.bench;
    const QdObstacle *obstacle = obstacle_of(cell);
    const bool was_edited = cell->is_edited;
    cell->is_edited = false;
    if (!was_edited || obstacle == NULL || cell->table->panel.is_gone)
        return;
    const char *text = gtk_editable_get_text(GTK_EDITABLE(cell->widget));
    QdRect area = obstacle->area;
    g_autoptr(GError) error = NULL;
    if (cell->column != QD_COLUMN_NAME && !qd_obstacle_parse_field(qd_level_schema(qd_workbench_level(bench)),
                                                                   cell->column, text, &area, &error)) {
        g_signal_emit_by_name(bench, "notice", error->message);
        qd_panel_queue_refresh(&cell->table->panel);
        return;
    }
    QdObstacle *edited = qd_level_edit(qd_workbench_begin(bench), QD_OBSTACLES, cell->row);
    edited->area = area;
    if (cell->column == QD_COLUMN_NAME)
        qd_item_set_text(&edited->item, &qd_prop_name, text);
    qd_panel_commit(&cell->table->panel, C_("edit", "Change an obstacle"));
}

static void select_row(Table *table, guint row)
{
    const QdLevel *level = qd_panel_level(&table->panel);
    QdWorkbench *bench = table->panel.bench;
    if (table->panel.is_refreshing || table->panel.is_gone || row >= qd_level_count(level, QD_OBSTACLES))
        return;
    qd_workbench_select_item(bench, ((const QdItem *)qd_level_get(level, QD_OBSTACLES, row))->key);
    QdToolOptions options = *qd_workbench_options(bench);
    options.tool = QD_TOOL_OBSTACLE;
    options.layer = QD_TERRAIN;
    qd_workbench_set_options(bench, options);
}

static void on_cell_focus(Cell *cell)
{
    select_row(cell->table, cell->row);
}

static void on_row_selected(Table *table)
{
    select_row(table, gtk_single_selection_get_selected(table->selection));
}

static void on_block_chosen(GtkWidget *choice, Cell *cell)
{
    const gunichar symbol = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(choice), "symbol"));
    gtk_menu_button_popdown(GTK_MENU_BUTTON(cell->widget));
    if (obstacle_of(cell) == NULL || qd_level_block(qd_panel_level(&cell->table->panel), symbol) == NULL)
        return;
    ((QdObstacle *)qd_level_edit(qd_workbench_begin(cell->table->panel.bench), QD_OBSTACLES, cell->row))
        ->symbol = symbol;
    qd_panel_commit(&cell->table->panel, C_("edit", "Change an obstacle"));
}

static void fill_block_menu(GtkMenuButton *button, void *data)
{
    const Cell *cell = data;
    const QdLevel *level = qd_panel_level(&cell->table->panel);
    GtkWidget *choices = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        GtkWidget *choice =
            qd_styled(g_object_new(GTK_TYPE_BUTTON, "child", qd_block_row_new(level, block), NULL),
                      "flat block-choice");
        g_object_set_data(G_OBJECT(choice), "symbol", GUINT_TO_POINTER(block->symbol));
        g_signal_connect(choice, "clicked", G_CALLBACK(on_block_chosen), data);
        gtk_box_append(GTK_BOX(choices), qd_named(choice, qd_block_label(block)));
        if (obstacle_of(cell) != NULL && obstacle_of(cell)->symbol == block->symbol)
            gtk_widget_add_css_class(choice, "is-current");
    }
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
        if (other->column == cell->column && other->row == cell->row + (keyval == GDK_KEY_Up ? -1U : 1U))
            return gtk_widget_grab_focus(other->widget);
    }
    return TRUE;
}

static void set_up_cell(GObject *factory, GtkListItem *item, Table *table)
{
    Cell *cell = g_new0(Cell, 1);
    *cell = (Cell){.table = table,
                   .column = GPOINTER_TO_INT(g_object_get_data(factory, "column")),
                   .row = GTK_INVALID_LIST_POSITION};
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(on_cell_focus), cell);
    if (cell->column == QD_COLUMN_BLOCK) {
        GtkWidget *label = qd_label_new("", NULL);
        g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 11, "max-width-chars", 11, NULL);
        cell->widget = g_object_new(GTK_TYPE_MENU_BUTTON, "child", label, "has-frame", FALSE, NULL);
        gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(cell->widget), fill_block_menu, cell, NULL);
    } else {
        cell->widget = g_object_new(GTK_TYPE_ENTRY, "has-frame", FALSE, "width-chars", 3, "max-width-chars",
                                    3, "enable-undo", FALSE, NULL);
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
    // Translators: the name of a cell of the obstacle table, such as "Width, row 2".
    g_autofree char *name = g_strdup_printf(_("%s, row %u"), qd_column_label(cell->column), cell->row + 1);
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

static void add_column(Table *table, QdColumn column, const char *title)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_object_set_data(G_OBJECT(factory), "column", GINT_TO_POINTER(column));
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_cell), table);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_cell), table);
    g_signal_connect(factory, "unbind", G_CALLBACK(unbind_cell), table);
    g_autoptr(GtkColumnViewColumn) view = gtk_column_view_column_new(title, factory);
    gtk_column_view_column_set_expand(view, column == QD_COLUMN_NAME);
    gtk_column_view_append_column(GTK_COLUMN_VIEW(table->view), view);
}

// Rows from a spreadsheet join the table; a single value goes into the cell that has the focus.
static void on_clipboard_text(GObject *clipboard, GAsyncResult *result, void *data)
{
    g_autoptr(GtkWidget) root = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (text == NULL || gtk_widget_get_root(root) == NULL)
        return;
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(root));
    g_auto(GStrv) cells = g_strsplit_set(g_strchomp(text), ",;", QD_OBSTACLE_FIELDS);
    if (GTK_IS_TEXT(focus) && strpbrk(text, "\t\n") == NULL && g_strv_length(cells) < QD_OBSTACLE_FIELDS)
        gtk_widget_activate_action(focus, "clipboard.paste", NULL);
    else
        qd_transfer_add_table(root, ((Table *)qd_panel_of(root))->panel.bench, text);
}

static gboolean on_paste(GtkWidget *root, GVariant *arguments, void *data)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(root), NULL, on_clipboard_text,
                                  g_object_ref(root));
    return TRUE;
}

static void refresh_cell(void *cell, void *value, void *data)
{
    show_cell(cell);
}

static void refresh(void *data)
{
    Table *table = data;
    const size_t count = qd_level_count(qd_panel_level(&table->panel), QD_OBSTACLES);
    qd_positions_resize(table->positions, count);
    g_hash_table_foreach(table->cells, refresh_cell, NULL);
    const guint selected = (guint)qd_workbench_selected_obstacle(table->panel.bench);
    if (selected != gtk_single_selection_get_selected(table->selection)) {
        gtk_single_selection_set_selected(table->selection, selected);
        if (selected != GTK_INVALID_LIST_POSITION)
            gtk_widget_activate_action(gtk_widget_get_last_child(table->view), "list.scroll-to-item", "u",
                                       selected);
    }
    gtk_widget_set_size_request(table->scroller, -1,
                                ROW_HEIGHT * (1 + (int)MIN(count, MOST_VISIBLE_ROWS)) + 2);
    gtk_widget_set_visible(table->hint, count == 0);
    gtk_widget_set_visible(table->scroller, count > 0);
}

static void clear(void *data)
{
    g_hash_table_unref(((Table *)data)->cells);
}

static GtkWidget *heading_new(void)
{
    GtkWidget *heading = qd_panel_heading_new(_("Obstacle table"));
    gtk_box_append(GTK_BOX(heading),
                   qd_icon_button_new("list-add-symbolic", _("Add a Row"), "win.add-obstacle"));
    gtk_box_append(GTK_BOX(heading), qd_icon_button_new("edit-copy-symbolic", _("Duplicate the Row"),
                                                        "win.duplicate-obstacle"));
    gtk_box_append(GTK_BOX(heading),
                   qd_icon_button_new("go-up-symbolic", _("Move the Row Up"), "win.raise-obstacle"));
    gtk_box_append(GTK_BOX(heading),
                   qd_icon_button_new("go-down-symbolic", _("Move the Row Down"), "win.lower-obstacle"));
    gtk_box_append(GTK_BOX(heading),
                   qd_icon_button_new("user-trash-symbolic", _("Delete the Row"), "win.delete-obstacle"));
    g_autoptr(GMenuModel) menu = qd_commands_menu(
        "paste-table copy-table | import-table export-table | cells-to-obstacles obstacles-to-cells");
    GtkWidget *more = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "menu-model",
                                   menu, "has-frame", FALSE, NULL);
    gtk_box_append(GTK_BOX(heading), qd_explained(more, _("More for the Table")));
    return heading;
}

GtkWidget *qd_obstacle_table_new(QdWorkbench *bench)
{
    GtkWidget *root = qd_box_new(GTK_ORIENTATION_VERTICAL, 0, heading_new(), NULL);
    Table *table = qd_panel_attach(root, bench, sizeof *table, refresh, clear);
    table->cells = g_hash_table_new(NULL, NULL);
    table->positions = gtk_string_list_new(NULL);
    table->selection = gtk_single_selection_new(G_LIST_MODEL(table->positions));
    g_object_set(table->selection, "autoselect", FALSE, "can-unselect", TRUE, NULL);
    g_signal_connect_swapped(table->selection, "selection-changed", G_CALLBACK(on_row_selected), table);
    table->view =
        qd_named(qd_styled(gtk_column_view_new(GTK_SELECTION_MODEL(table->selection)), "obstacle-table"),
                 _("Obstacle table"));
    gtk_column_view_set_reorderable(GTK_COLUMN_VIEW(table->view), FALSE);
    add_column(table, QD_COLUMN_NAME, qd_column_label(QD_COLUMN_NAME));
    add_column(table, QD_COLUMN_BLOCK, qd_column_label(QD_COLUMN_BLOCK));
    add_column(table, QD_COLUMN_X, qd_column_label(QD_COLUMN_X));
    add_column(table, QD_COLUMN_Y, qd_column_label(QD_COLUMN_Y));
    // Translators: one letter for "width".
    add_column(table, QD_COLUMN_WIDTH, C_("column", "W"));
    // Translators: one letter for "height".
    add_column(table, QD_COLUMN_HEIGHT, C_("column", "H"));
    table->scroller = qd_styled(qd_panel_scroller_new(table->view), "card");
    g_object_set(table->scroller, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    table->hint = qd_paragraph_new(_("Rectangles that stay editable. Draw one with the obstacle tool (O), "
                                     "add a row, or paste rows from a spreadsheet."),
                                   "dim-label caption panel-hint");
    gtk_box_append(GTK_BOX(root), table->hint);
    gtk_box_append(GTK_BOX(root), table->scroller);

    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_shortcut_trigger_parse_string("<Control>v"),
                                                          gtk_callback_action_new(on_paste, NULL, NULL)));
    gtk_widget_add_controller(root, keys);
    return root;
}

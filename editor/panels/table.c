#include "table.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "document/item-list.h"
#include "document/transfer.h"
#include "edit/rows.h"
#include "level/expansion.h"

enum {
    /// Text with fewer cells than this is a value, such as `1,5`, and not a row.
    MIN_CELLS = 4,
};

typedef struct {
    QdTableColumn column;
    /// Every cell that was made for it. They are costly, and the view drops a row's cells with the row.
    GPtrArray *cells;
} Column;

struct _QdTable {
    QdWorkbenchPanel parent;
    GtkWidget *view;
    QdItemSelection *selection;
    const QdTableKind *kind;
    QdItemList *items;
    GHashTable *columns; ///< The Column of each factory.
    GHashTable *cells;   ///< Those that are bound to a row.
};

G_DEFINE_FINAL_TYPE(QdTable, qd_table, QD_TYPE_WORKBENCH_PANEL)

GHashTable *qd_table_selected(QdTable *self)
{
    return qd_item_selection_keys(self->selection);
}

void qd_table_select(QdTable *self, GHashTable *keys)
{
    qd_item_selection_set_keys(self->selection, keys);
    qd_workbench_panel_queue_update(self);
}

static void on_chosen(QdTable *self)
{
    if (self->kind->chosen != NULL)
        self->kind->chosen(qd_workbench_panel_bench(self));
    qd_workbench_panel_queue_update(self);
}

static QdTableCell *cell_at(QdTable *self, QdPoint place)
{
    GHashTableIter each;
    void *cell = NULL;
    g_hash_table_iter_init(&each, self->cells);
    while (g_hash_table_iter_next(&each, &cell, NULL)) {
        if (qd_point_equal(qd_table_cell_place(cell), place))
            return cell;
    }
    return NULL;
}

static void go_to_cell(QdTable *self, int column, int row)
{
    QdTableCell *cell = cell_at(self, (QdPoint){column, row});
    if (cell != NULL)
        qd_table_cell_focus(cell);
}

// The list scrolls to the row that has the focus, but not to the column.
static void reveal_column(QdTable *self, GtkEventController *focus)
{
    GtkAdjustment *adjustment = gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(self->view));
    graphene_rect_t box;
    if (!gtk_widget_compute_bounds(gtk_event_controller_get_widget(focus), self->view, &box))
        return;
    const double left = gtk_adjustment_get_value(adjustment) + box.origin.x;
    gtk_adjustment_clamp_page(adjustment, left, left + box.size.width);
}

static GtkWidget *free_cell(QdTable *self, const Column *column)
{
    for (guint i = 0; i < column->cells->len; i++) {
        if (gtk_widget_get_parent(column->cells->pdata[i]) == NULL)
            return column->cells->pdata[i];
    }
    QdTableCell *cell =
        qd_table_cell_new(qd_workbench_panel_bench(self), self->selection, self->kind, &column->column);
    g_ptr_array_add(column->cells, g_object_ref_sink(cell));
    g_signal_connect_object(cell, "go-to", G_CALLBACK(go_to_cell), self, G_CONNECT_SWAPPED);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_object(focus, "enter", G_CALLBACK(reveal_column), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(cell), focus);
    return GTK_WIDGET(cell);
}

static void set_up_cell(GtkListItemFactory *factory, GtkListItem *row, QdTable *self)
{
    gtk_list_item_set_child(row, free_cell(self, g_hash_table_lookup(self->columns, factory)));
}

static void column_free(void *column)
{
    g_ptr_array_unref(((Column *)column)->cells);
    g_free(column);
}

static void bind_cell(GtkListItemFactory *factory, GtkListItem *row, QdTable *self)
{
    g_hash_table_add(self->cells, gtk_list_item_get_child(row));
    qd_table_cell_bind(QD_TABLE_CELL(gtk_list_item_get_child(row)), row);
}

static void unbind_cell(GtkListItemFactory *factory, GtkListItem *row, QdTable *self)
{
    g_hash_table_remove(self->cells, gtk_list_item_get_child(row));
    qd_table_cell_bind(QD_TABLE_CELL(gtk_list_item_get_child(row)), NULL);
}

void qd_table_add_column(QdTable *self, QdTableColumn column)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_hash_table_insert(
        self->columns, factory,
        g_memdup2(&(Column){column, g_ptr_array_new_with_free_func(g_object_unref)}, sizeof(Column)));
    g_signal_connect_object(factory, "setup", G_CALLBACK(set_up_cell), self, 0);
    g_signal_connect_object(factory, "bind", G_CALLBACK(bind_cell), self, 0);
    g_signal_connect_object(factory, "unbind", G_CALLBACK(unbind_cell), self, 0);
    g_autoptr(GtkColumnViewColumn) view = gtk_column_view_column_new(column.title, factory);
    gtk_column_view_column_set_expand(view, column.form == QD_CELL_TEXT || column.form == QD_CELL_MENU);
    gtk_column_view_append_column(GTK_COLUMN_VIEW(self->view), view);
}

// Rows from a spreadsheet join the table; a single value goes into the cell that has the focus.
static void on_clipboard_text(GObject *clipboard, GAsyncResult *result, void *data)
{
    g_autoptr(GtkWidget) widget = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (gtk_widget_get_root(widget) == NULL)
        return;
    QdWorkbench *bench = qd_workbench_panel_bench(widget);
    if (text == NULL) {
        qd_workbench_notify(bench, _("There is nothing to paste"));
        return;
    }
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    g_auto(GStrv) cells = g_strsplit_set(g_strchomp(text), ",;", MIN_CELLS);
    if (GTK_IS_TEXT(focus) && strpbrk(text, "\t\n") == NULL && g_strv_length(cells) < MIN_CELLS)
        gtk_widget_activate_action(focus, "clipboard.paste", NULL);
    else
        qd_transfer_add_rows(widget, bench, text, QD_TABLE(widget)->kind->kind);
}

void qd_table_paste(QdTable *self)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), NULL, on_clipboard_text,
                                  g_object_ref(self));
}

static gboolean on_paste(GtkWidget *panel, GVariant *arguments, void *self)
{
    qd_table_paste(self);
    return TRUE;
}

// Another level's rows may have the same keys.
static void select_nothing(QdTable *self)
{
    g_autoptr(GHashTable) none = qd_keys_new();
    qd_table_select(self, none);
}

void qd_table_set_kind(QdTable *self, QdWorkbench *bench, const QdTableKind *kind, GtkWidget *panel)
{
    g_return_if_fail(self->kind == NULL);
    self->kind = kind;
    self->items = qd_item_list_new(kind->kind);
    self->selection = qd_item_selection_new(self->items, kind->kind == QD_OBSTACLES ? bench : NULL);
    g_signal_connect_object(self->selection, "chosen", G_CALLBACK(on_chosen), self, G_CONNECT_SWAPPED);
    if (kind->kind != QD_OBSTACLES)
        g_signal_connect_object(qd_workbench_document(bench), "notify::entry", G_CALLBACK(select_nothing),
                                self, G_CONNECT_SWAPPED);
    gtk_column_view_set_model(GTK_COLUMN_VIEW(self->view), GTK_SELECTION_MODEL(self->selection));
    // Translators: the name of the check box that selects a row of a table.
    qd_table_add_column(self, (QdTableColumn){QD_CHECK_COLUMN, QD_CELL_CHECK, "", C_("column", "Selected")});
    qd_named(self->view, _(kind->name));
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_shortcut_trigger_parse_string("<Control>v"),
                                                          gtk_callback_action_new(on_paste, self, NULL)));
    gtk_widget_add_controller(panel, keys);
}

static void show_selection(QdTable *self)
{
    const guint selected = qd_item_selection_update(self->selection);
    // The action is that of the list inside the column view.
    if (selected != GTK_INVALID_LIST_POSITION)
        gtk_widget_activate_action(gtk_widget_get_last_child(self->view), "list.scroll-to-item", "u",
                                   selected);
}

static void update_cell(void *cell, void *value, void *data)
{
    qd_table_cell_update(cell);
}

// The row is -1 when none of the table's cells has the focus.
static QdPoint focused_place(QdTable *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;
    GtkWidget *cell = focus != NULL ? gtk_widget_get_ancestor(focus, QD_TYPE_TABLE_CELL) : NULL;
    return g_hash_table_contains(self->cells, cell) ? qd_table_cell_place(QD_TABLE_CELL(cell))
                                                    : (QdPoint){0, -1};
}

// When the focused row goes or moves, GTK would move the focus to the first column. Instead it follows the
// row, or else stays in its place.
static void show_rows(QdTable *self, const QdLevel *level)
{
    const QdPoint place = focused_place(self);
    const QdItem *item = qd_item_list_get(self->items, (guint)place.y);
    const ptrdiff_t moved = item != NULL ? qd_level_index_of(level, self->kind->kind, item->key) : -1;
    qd_item_list_set_level(self->items, level);
    if (place.y >= 0 && focused_place(self).y < 0)
        go_to_cell(self, place.x,
                   moved >= 0 ? (int)moved : MIN(place.y, (int)qd_level_count(level, self->kind->kind) - 1));
}

static void qd_table_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdTable *self = QD_TABLE(panel);
    g_autoptr(QdLevel) own = qd_level_copy(level);
    qd_level_fold(own);
    gtk_widget_set_visible(GTK_WIDGET(self), qd_level_count(own, self->kind->kind) > 0);
    // Rows are costly to make and to drop, so they wait until the table is on the screen.
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || qd_workbench_panel_lets_canvas_go_first(self, level))
        return;
    show_rows(self, own);
    show_selection(self);
    // A cell's text can change while its item does not, as when a block is renamed.
    g_hash_table_foreach(self->cells, update_cell, NULL);
}

static void qd_table_finalize(GObject *object)
{
    QdTable *self = QD_TABLE(object);
    g_clear_object(&self->selection);
    g_clear_object(&self->items);
    g_hash_table_unref(self->columns);
    g_hash_table_unref(self->cells);
    G_OBJECT_CLASS(qd_table_parent_class)->finalize(object);
}

static void qd_table_class_init(QdTableClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_table_finalize;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_table_update;
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "table.ui");
    gtk_widget_class_bind_template_child(widget, QdTable, view);
    gtk_widget_class_bind_template_callback(widget, qd_workbench_panel_queue_update);
}

static void qd_table_init(QdTable *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->columns = g_hash_table_new_full(NULL, NULL, NULL, column_free);
    self->cells = g_hash_table_new(NULL, NULL);
}

#include "game-table.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "exchange/game-table.h"
#include "table.h"

enum {
    MAX_VISIBLE_ROWS = 6,
    MAX_MENU_CHARS = 9,
    MAX_NARROW_MENU_CHARS = 4,
};

struct _QdGameTablePanel {
    QdWorkbenchPanel parent;
    QdTable *table;
    GtkWidget *add_button, *defaults_label, *defaults_button;
    QdTableKind kind;
};

G_DEFINE_FINAL_TYPE(QdGameTablePanel, qd_game_table_panel, QD_TYPE_WORKBENCH_PANEL)

static const QdProperty *column_of(const QdItem *item, int column)
{
    return ((const QdRow *)item)->table->columns[column];
}

static char *text_of(const QdLevel *level, const QdItem *item, int column)
{
    const QdProperty *property = column_of(item, column);
    const QdValue value = qd_item_get(item, property);
    return property->choices != NULL ? g_strdup(qd_choice_label(&property->choices[value.number]))
                                     : qd_property_format(property, value);
}

static bool set(const QdLevel *level, QdItem *item, int column, const char *text, GError **error)
{
    return qd_game_table_set_cell(item, column_of(item, column), text, error);
}

static void list_choices(const QdLevel *level, const QdItem *item, int column, GtkBox *box)
{
    const QdProperty *property = column_of(item, column);
    for (const QdChoice *choice = property->choices; choice->name != NULL; choice++)
        gtk_box_append(box, qd_table_choice_new(
                                qd_label_new(qd_choice_label(choice), NULL), qd_choice_label(choice),
                                choice->name, choice - property->choices == qd_item_number(item, property)));
}

static void commit(QdGameTablePanel *self, size_t selected)
{
    qd_document_commit(qd_workbench_panel_document(self), qd_translate("edit", self->kind.step));
    qd_table_select(self->table, selected);
}

// Begins an edit of the selected row. With none, it says so and returns NULL.
static QdLevel *begin_on_row(QdGameTablePanel *self, size_t *row)
{
    const ptrdiff_t selected = qd_table_selected(self->table);
    if (selected < 0) {
        qd_workbench_notify(qd_workbench_panel_bench(self), _("Select a row first"));
        return NULL;
    }
    *row = (size_t)selected;
    return qd_workbench_begin(qd_workbench_panel_bench(self));
}

static void on_use_defaults(QdGameTablePanel *self)
{
    const ptrdiff_t selected = qd_table_selected(self->table);
    QdLevel *level = qd_workbench_begin(qd_workbench_panel_bench(self));
    qd_level_table(level, self->kind.kind)->add_default_rows(level);
    commit(self, (size_t)selected);
}

static void on_add(QdGameTablePanel *self)
{
    if (qd_level_room(qd_workbench_panel_level(self), self->kind.kind) == 0)
        return;
    QdLevel *level = qd_workbench_begin(qd_workbench_panel_bench(self));
    qd_level_append(level, qd_row_new(qd_level_schema(level), self->kind.kind));
    commit(self, qd_level_count(level, self->kind.kind) - 1);
}

static void on_duplicate(QdGameTablePanel *self)
{
    size_t row = 0;
    QdLevel *level = begin_on_row(self, &row);
    if (level == NULL)
        return;
    const bool has_room = qd_level_room(level, self->kind.kind) > 0;
    if (has_room)
        qd_level_insert(level, row + 1, qd_item_copy(qd_level_get(level, self->kind.kind, row)));
    commit(self, has_room ? row + 1 : row);
}

static void move_row(QdGameTablePanel *self, ptrdiff_t offset)
{
    size_t row = 0;
    QdLevel *level = begin_on_row(self, &row);
    if (level == NULL)
        return;
    const size_t target =
        (size_t)CLAMP((ptrdiff_t)row + offset, 0, (ptrdiff_t)qd_level_count(level, self->kind.kind) - 1);
    if (target != row)
        qd_level_reorder(level, self->kind.kind, row, target);
    commit(self, target);
}

static void on_raise(QdGameTablePanel *self)
{
    move_row(self, -1);
}

static void on_lower(QdGameTablePanel *self)
{
    move_row(self, 1);
}

static void on_delete(QdGameTablePanel *self)
{
    size_t row = 0;
    QdLevel *level = begin_on_row(self, &row);
    if (level == NULL)
        return;
    qd_level_remove(level, self->kind.kind, row);
    commit(self, row);
}

static void on_paste(QdGameTablePanel *self)
{
    qd_table_paste(self->table);
}

static void on_copy(QdGameTablePanel *self)
{
    g_autofree char *text = qd_game_table_format(qd_workbench_panel_level(self), self->kind.kind, '\t');
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
}

static void add_columns(QdGameTablePanel *self, QdPropertyList columns)
{
    for (int i = 0; columns[i] != NULL; i++) {
        int width = 0;
        for (const QdChoice *choice = columns[i]->choices; choice != NULL && choice->name != NULL; choice++)
            width = MAX(width, MIN((int)g_utf8_strlen(qd_choice_label(choice), -1), MAX_MENU_CHARS));
        const char *label = qd_property_label(columns[i]);
        qd_table_add_column(self->table,
                            (QdTableColumn){i, label, label, width, width > MAX_NARROW_MENU_CHARS});
    }
}

static void qd_game_table_panel_setup(QdWorkbenchPanel *panel, QdWorkbench *bench)
{
    QdGameTablePanel *self = QD_GAME_TABLE_PANEL(panel);
    const QdTableType *type = qd_level_table(qd_workbench_level(bench), self->kind.kind);
    self->kind.name = type->texts.title;
    self->kind.step = type->texts.edit;
    qd_table_set_kind(self->table, &self->kind, GTK_WIDGET(self));
    add_columns(self, type->columns);
    gtk_widget_set_tooltip_text(qd_named(self->add_button, _(type->texts.add_row)), _(type->texts.add_row));
    if (type->add_default_rows == NULL)
        return;
    gtk_label_set_text(GTK_LABEL(self->defaults_label), _(type->texts.when_empty));
    gtk_button_set_label(GTK_BUTTON(self->defaults_button), _(type->texts.use_defaults));
    gtk_widget_set_visible(self->defaults_label, TRUE);
    gtk_widget_set_visible(self->defaults_button, TRUE);
}

static void qd_game_table_panel_class_init(QdGameTablePanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_WORKBENCH_PANEL_CLASS(class)->setup = qd_game_table_panel_setup;
    g_type_ensure(QD_TYPE_TABLE);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "game-table.ui");
    gtk_widget_class_bind_template_child(widget, QdGameTablePanel, table);
    gtk_widget_class_bind_template_child(widget, QdGameTablePanel, add_button);
    gtk_widget_class_bind_template_child(widget, QdGameTablePanel, defaults_label);
    gtk_widget_class_bind_template_child(widget, QdGameTablePanel, defaults_button);
    gtk_widget_class_bind_template_callback(widget, on_add);
    gtk_widget_class_bind_template_callback(widget, on_duplicate);
    gtk_widget_class_bind_template_callback(widget, on_raise);
    gtk_widget_class_bind_template_callback(widget, on_lower);
    gtk_widget_class_bind_template_callback(widget, on_delete);
    gtk_widget_class_bind_template_callback(widget, on_paste);
    gtk_widget_class_bind_template_callback(widget, on_copy);
    gtk_widget_class_bind_template_callback(widget, on_use_defaults);
}

static void qd_game_table_panel_init(QdGameTablePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->kind =
        (QdTableKind){.max_rows = MAX_VISIBLE_ROWS, .text = text_of, .set = set, .choices = list_choices};
}

GtkWidget *qd_game_table_panel_new(QdWorkbench *bench, QdKind kind)
{
    QdGameTablePanel *self = g_object_new(QD_TYPE_GAME_TABLE_PANEL, NULL);
    self->kind.kind = kind;
    g_object_set(self, "workbench", bench, NULL);
    return GTK_WIDGET(self);
}

#include "game-table.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "document/transfer.h"
#include "edit/rows.h"
#include "exchange/game-table.h"
#include "table.h"

struct _QdGameTablePanel {
    QdWorkbenchPanel parent;
    QdTable *table;
    GtkWidget *add_button, *defaults_label, *defaults_button;
    QdTableKind kind;
    QdLevel *shown;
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

static void commit(QdGameTablePanel *self)
{
    qd_document_commit(qd_workbench_panel_document(self), qd_translate("edit", self->kind.step));
}

// The last row, if there is none that far down.
static void select_row(QdGameTablePanel *self, size_t row)
{
    const QdLevel *level = qd_workbench_panel_level(self);
    const size_t count = qd_level_count(level, self->kind.kind);
    g_autoptr(GHashTable) keys = qd_keys_new();
    if (count > 0)
        qd_keys_add(keys, qd_level_get(level, self->kind.kind, MIN(row, count - 1)));
    qd_table_select(self->table, keys);
}

// The first selected row. With none, it says so and returns -1.
static ptrdiff_t require_rows(QdGameTablePanel *self)
{
    const ptrdiff_t first =
        qd_rows_first(qd_workbench_panel_level(self), self->kind.kind, qd_table_selected(self->table));
    if (first < 0)
        qd_workbench_notify(qd_workbench_panel_bench(self), _("Select a row first"));
    return first;
}

static void on_use_defaults(QdGameTablePanel *self)
{
    QdLevel *level = qd_workbench_begin(qd_workbench_panel_bench(self));
    qd_level_table(level, self->kind.kind)->add_default_rows(level);
    commit(self);
}

static void on_add(QdGameTablePanel *self)
{
    if (qd_level_room(qd_workbench_panel_level(self), self->kind.kind) == 0) {
        qd_workbench_notify(qd_workbench_panel_bench(self), _("The table has no room for more rows"));
        return;
    }
    QdLevel *level = qd_workbench_begin(qd_workbench_panel_bench(self));
    qd_level_append(level, qd_row_new(qd_level_schema(level), self->kind.kind));
    commit(self);
    select_row(self, SIZE_MAX);
}

static void duplicate_rows(GtkWidget *panel, const char *action, GVariant *parameter)
{
    QdGameTablePanel *self = QD_GAME_TABLE_PANEL(panel);
    if (require_rows(self) < 0)
        return;
    g_autoptr(GHashTable) copies = qd_rows_duplicate(qd_workbench_begin(qd_workbench_panel_bench(self)),
                                                     self->kind.kind, qd_table_selected(self->table));
    commit(self);
    if (copies != NULL)
        qd_table_select(self->table, copies);
    else
        qd_workbench_notify(qd_workbench_panel_bench(self), _("The table has no room for more rows"));
}

static void move_rows(GtkWidget *panel, const char *action, GVariant *parameter)
{
    QdGameTablePanel *self = QD_GAME_TABLE_PANEL(panel);
    if (require_rows(self) < 0)
        return;
    qd_rows_move(qd_workbench_begin(qd_workbench_panel_bench(self)), self->kind.kind,
                 qd_table_selected(self->table), strcmp(action, "rows.raise") == 0 ? -1 : 1);
    commit(self);
}

static void delete_rows(GtkWidget *panel, const char *action, GVariant *parameter)
{
    QdGameTablePanel *self = QD_GAME_TABLE_PANEL(panel);
    const ptrdiff_t first = require_rows(self);
    if (first < 0)
        return;
    qd_rows_remove(qd_workbench_begin(qd_workbench_panel_bench(self)), self->kind.kind,
                   qd_table_selected(self->table));
    commit(self);
    select_row(self, (size_t)first);
}

static void copy_rows(GtkWidget *panel, const char *action, GVariant *parameter)
{
    QdGameTablePanel *self = QD_GAME_TABLE_PANEL(panel);
    const bool takes_all = strcmp(action, "rows.copy-all") == 0;
    if (takes_all || require_rows(self) >= 0)
        qd_transfer_copy_rows(panel, qd_workbench_panel_level(self), self->kind.kind,
                              takes_all ? NULL : qd_table_selected(self->table));
}

static void paste_rows(GtkWidget *panel, const char *action, GVariant *parameter)
{
    qd_table_paste(QD_GAME_TABLE_PANEL(panel)->table);
}

static void add_columns(QdGameTablePanel *self, QdPropertyList columns)
{
    for (int i = 0; columns[i] != NULL; i++) {
        const QdCellForm typed = qd_property_is_textual(columns[i]) ? QD_CELL_TEXT : QD_CELL_NUMBER;
        const char *label = qd_property_label(columns[i]);
        qd_table_add_column(
            self->table,
            (QdTableColumn){i, columns[i]->choices != NULL ? QD_CELL_MENU : typed, label, label});
    }
}

static void qd_game_table_panel_setup(QdWorkbenchPanel *panel, QdWorkbench *bench)
{
    QdGameTablePanel *self = QD_GAME_TABLE_PANEL(panel);
    const QdTableType *type = qd_level_table(qd_workbench_level(bench), self->kind.kind);
    self->kind.name = type->texts.title;
    self->kind.step = type->texts.edit;
    qd_table_set_kind(self->table, bench, &self->kind, GTK_WIDGET(self));
    add_columns(self, type->columns);
    gtk_widget_set_tooltip_text(qd_named(self->add_button, _(type->texts.add_row)), _(type->texts.add_row));
    if (type->add_default_rows == NULL)
        return;
    gtk_label_set_text(GTK_LABEL(self->defaults_label), _(type->texts.when_empty));
    gtk_button_set_label(GTK_BUTTON(self->defaults_button), _(type->texts.use_defaults));
    gtk_widget_set_visible(self->defaults_label, TRUE);
    gtk_widget_set_visible(self->defaults_button, TRUE);
}

static void qd_game_table_panel_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdGameTablePanel *self = QD_GAME_TABLE_PANEL(panel);
    if (qd_is_another_level(level, self->shown)) {
        g_autoptr(GHashTable) none = qd_keys_new();
        qd_table_select(self->table, none);
    }
    qd_level_free(self->shown);
    self->shown = qd_level_copy(level);
}

static void qd_game_table_panel_finalize(GObject *object)
{
    qd_level_free(QD_GAME_TABLE_PANEL(object)->shown);
    G_OBJECT_CLASS(qd_game_table_panel_parent_class)->finalize(object);
}

static void qd_game_table_panel_class_init(QdGameTablePanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_game_table_panel_finalize;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_game_table_panel_update;
    QD_WORKBENCH_PANEL_CLASS(class)->setup = qd_game_table_panel_setup;
    g_type_ensure(QD_TYPE_TABLE);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "game-table.ui");
    gtk_widget_class_bind_template_child(widget, QdGameTablePanel, table);
    gtk_widget_class_bind_template_child(widget, QdGameTablePanel, add_button);
    gtk_widget_class_bind_template_child(widget, QdGameTablePanel, defaults_label);
    gtk_widget_class_bind_template_child(widget, QdGameTablePanel, defaults_button);
    gtk_widget_class_bind_template_callback(widget, on_add);
    gtk_widget_class_bind_template_callback(widget, on_use_defaults);
    gtk_widget_class_install_action(widget, "rows.duplicate", NULL, duplicate_rows);
    gtk_widget_class_install_action(widget, "rows.raise", NULL, move_rows);
    gtk_widget_class_install_action(widget, "rows.lower", NULL, move_rows);
    gtk_widget_class_install_action(widget, "rows.delete", NULL, delete_rows);
    gtk_widget_class_install_action(widget, "rows.copy", NULL, copy_rows);
    gtk_widget_class_install_action(widget, "rows.copy-all", NULL, copy_rows);
    gtk_widget_class_install_action(widget, "rows.paste", NULL, paste_rows);
}

static void qd_game_table_panel_init(QdGameTablePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->kind = (QdTableKind){.text = text_of, .set = set, .choices = list_choices};
}

GtkWidget *qd_game_table_panel_new(QdWorkbench *bench, QdKind kind)
{
    QdGameTablePanel *self = g_object_new(QD_TYPE_GAME_TABLE_PANEL, NULL);
    self->kind.kind = kind;
    g_object_set(self, "workbench", bench, NULL);
    return GTK_WIDGET(self);
}

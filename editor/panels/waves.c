#include "waves.h"

#include "base/i18n.h"
#include "document/transfer.h"
#include "exchange/wave-table.h"
#include "table.h"

enum {
    MAX_MENU_CHARS = 9,
    MAX_NARROW_MENU_CHARS = 4,
};

struct _QdWaveTable {
    QdWorkbenchPanel parent;
    QdTable *table;
};

G_DEFINE_FINAL_TYPE(QdWaveTable, qd_wave_table, QD_TYPE_WORKBENCH_PANEL)

static const QdProperty *column_of(const QdLevel *level, int column)
{
    return qd_level_schema(level)->wave_columns[column];
}

static char *text_of(const QdLevel *level, const QdItem *item, int column)
{
    const QdProperty *property = column_of(level, column);
    const QdValue value = qd_item_get(item, property);
    return property->choices != NULL ? g_strdup(qd_choice_label(&property->choices[value.number]))
                                     : qd_property_format(property, value);
}

static bool set(const QdLevel *level, QdItem *item, int column, const char *text, GError **error)
{
    return qd_wave_set_cell(item, column_of(level, column), text, error);
}

static void list_choices(const QdLevel *level, const QdItem *item, int column, GtkBox *box)
{
    const QdProperty *property = column_of(level, column);
    for (const QdChoice *choice = property->choices; choice->name != NULL; choice++)
        gtk_box_append(box, qd_table_choice_new(
                                qd_label_new(qd_choice_label(choice), NULL), qd_choice_label(choice),
                                choice->name, choice - property->choices == qd_item_number(item, property)));
}

static const QdTableKind KIND = {
    .kind = QD_WAVES,
    .name = N_("Waves table"),
    .step = NC_("edit", "Change the waves"),
    .max_rows = 6,
    .text = text_of,
    .set = set,
    .choices = list_choices,
    .add_rows = qd_transfer_add_waves,
};

static void commit(QdWaveTable *self, size_t selected)
{
    qd_document_commit(qd_workbench_panel_document(self), qd_translate("edit", KIND.step));
    qd_table_select(self->table, selected);
}

// Begins an edit of the selected row. With none, it says so and returns NULL.
static QdLevel *begin_on_row(QdWaveTable *self, size_t *row)
{
    const ptrdiff_t selected = qd_table_selected(self->table);
    if (selected < 0) {
        qd_workbench_notify(qd_workbench_panel_bench(self), _("Select a row first"));
        return NULL;
    }
    *row = (size_t)selected;
    return qd_workbench_begin(qd_workbench_panel_bench(self));
}

static void on_use_defaults(QdWaveTable *self)
{
    const ptrdiff_t selected = qd_table_selected(self->table);
    QdLevel *level = qd_workbench_begin(qd_workbench_panel_bench(self));
    qd_level_schema(level)->add_default_waves(level);
    commit(self, (size_t)selected);
}

static void on_add(QdWaveTable *self)
{
    if (qd_level_room(qd_workbench_panel_level(self), QD_WAVES) == 0)
        return;
    QdLevel *level = qd_workbench_begin(qd_workbench_panel_bench(self));
    qd_level_append(level, qd_wave_new(qd_level_schema(level)));
    commit(self, qd_level_count(level, QD_WAVES) - 1);
}

static void on_duplicate(QdWaveTable *self)
{
    size_t row = 0;
    QdLevel *level = begin_on_row(self, &row);
    if (level == NULL)
        return;
    const bool has_room = qd_level_room(level, QD_WAVES) > 0;
    if (has_room)
        qd_level_insert(level, row + 1, qd_item_copy(qd_level_get(level, QD_WAVES, row)));
    commit(self, has_room ? row + 1 : row);
}

static void move_row(QdWaveTable *self, ptrdiff_t offset)
{
    size_t row = 0;
    QdLevel *level = begin_on_row(self, &row);
    if (level == NULL)
        return;
    const size_t target =
        (size_t)CLAMP((ptrdiff_t)row + offset, 0, (ptrdiff_t)qd_level_count(level, QD_WAVES) - 1);
    if (target != row)
        qd_level_reorder(level, QD_WAVES, row, target);
    commit(self, target);
}

static void on_raise(QdWaveTable *self)
{
    move_row(self, -1);
}

static void on_lower(QdWaveTable *self)
{
    move_row(self, 1);
}

static void on_delete(QdWaveTable *self)
{
    size_t row = 0;
    QdLevel *level = begin_on_row(self, &row);
    if (level == NULL)
        return;
    qd_level_remove(level, QD_WAVES, row);
    commit(self, row);
}

static void on_paste(QdWaveTable *self)
{
    qd_table_paste(self->table);
}

static void on_copy(QdWaveTable *self)
{
    g_autofree char *text = qd_wave_table_format(qd_workbench_panel_level(self), '\t');
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
}

static void qd_wave_table_setup(QdWorkbenchPanel *panel, QdWorkbench *bench)
{
    const QdPropertyList columns = qd_level_schema(qd_workbench_level(bench))->wave_columns;
    for (int i = 0; columns[i] != NULL; i++) {
        int width = 0;
        for (const QdChoice *choice = columns[i]->choices; choice != NULL && choice->name != NULL; choice++)
            width = MAX(width, MIN((int)g_utf8_strlen(qd_choice_label(choice), -1), MAX_MENU_CHARS));
        const char *label = qd_property_label(columns[i]);
        qd_table_add_column(QD_WAVE_TABLE(panel)->table,
                            (QdTableColumn){i, label, label, width, width > MAX_NARROW_MENU_CHARS});
    }
}

static void qd_wave_table_class_init(QdWaveTableClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_WORKBENCH_PANEL_CLASS(class)->setup = qd_wave_table_setup;
    g_type_ensure(QD_TYPE_TABLE);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "waves.ui");
    gtk_widget_class_bind_template_child(widget, QdWaveTable, table);
    gtk_widget_class_bind_template_callback(widget, on_add);
    gtk_widget_class_bind_template_callback(widget, on_duplicate);
    gtk_widget_class_bind_template_callback(widget, on_raise);
    gtk_widget_class_bind_template_callback(widget, on_lower);
    gtk_widget_class_bind_template_callback(widget, on_delete);
    gtk_widget_class_bind_template_callback(widget, on_paste);
    gtk_widget_class_bind_template_callback(widget, on_copy);
    gtk_widget_class_bind_template_callback(widget, on_use_defaults);
}

static void qd_wave_table_init(QdWaveTable *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_table_set_kind(self->table, &KIND, GTK_WIDGET(self));
}

GtkWidget *qd_wave_table_new(QdWorkbench *bench)
{
    return g_object_new(QD_TYPE_WAVE_TABLE, "workbench", bench, NULL);
}

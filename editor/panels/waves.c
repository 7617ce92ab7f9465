#include "base/i18n.h"
#include "document/transfer.h"
#include "exchange/wave-table.h"
#include "table.h"

typedef enum {
    ADD,
    DUPLICATE,
    RAISE,
    LOWER,
    DELETE,
    PASTE,
    COPY,
    START_FROM_DEFAULT,
} Operation;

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

// Returns the row to select.
static ptrdiff_t edit(QdLevel *level, Operation operation, ptrdiff_t row)
{
    const ptrdiff_t count = (ptrdiff_t)qd_level_count(level, QD_WAVES);
    const bool has_room = qd_level_room(level, QD_WAVES) > 0;
    const ptrdiff_t other = row + (operation == RAISE ? -1 : 1);
    if (operation == START_FROM_DEFAULT) {
        qd_level_schema(level)->add_default_waves(level);
    } else if (operation == ADD && has_room) {
        qd_level_append(level, qd_wave_new(qd_level_schema(level)));
        return count;
    } else if (operation == DUPLICATE && has_room) {
        qd_level_insert(level, (size_t)other, qd_item_copy(qd_level_get(level, QD_WAVES, (size_t)row)));
        return other;
    } else if (operation == DELETE) {
        qd_level_remove(level, QD_WAVES, (size_t)row);
    } else if ((operation == RAISE || operation == LOWER) && other >= 0 && other < count) {
        qd_level_reorder(level, QD_WAVES, (size_t)row, (size_t)other);
        return other;
    }
    return row;
}

static void on_button(GtkWidget *button, GtkWidget *root)
{
    const Operation operation = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "operation"));
    const QdPanel *panel = qd_panel_of(root);
    const ptrdiff_t row = qd_table_selected(root);
    if (operation == PASTE) {
        qd_table_paste(root);
    } else if (operation == COPY) {
        g_autofree char *text = qd_wave_table_format(qd_panel_level(panel), '\t');
        gdk_clipboard_set_text(gtk_widget_get_clipboard(root), text);
    } else if (row < 0 && operation != ADD && operation != START_FROM_DEFAULT) {
        g_signal_emit_by_name(panel->bench, "notice", _("Select a row first"));
    } else {
        const ptrdiff_t selected = edit(qd_workbench_begin(panel->bench), operation, row);
        qd_panel_commit(panel, C_("edit", "Change the waves"));
        qd_table_select(root, (size_t)selected);
    }
}

static void add_button(GtkWidget *box, GtkWidget *button, Operation operation, GtkWidget *root)
{
    g_object_set_data(G_OBJECT(button), "operation", GINT_TO_POINTER(operation));
    g_signal_connect(button, "clicked", G_CALLBACK(on_button), root);
    gtk_box_append(GTK_BOX(box), button);
}

GtkWidget *qd_wave_table_new(QdWorkbench *bench)
{
    static const QdTableKind KIND = {
        QD_WAVES,     N_("Waves table"),    NC_("edit", "Change the waves"), 6, text_of, set,
        list_choices, qd_transfer_add_waves};
    static const struct {
        const char *icon, *text;
    } BUTTONS[] = {
        [ADD] = {"list-add-symbolic", N_("Add a Row of Waves")},
        [DUPLICATE] = {"edit-copy-symbolic", N_("Duplicate the Row")},
        [RAISE] = {"go-up-symbolic", N_("Move the Row Up")},
        [LOWER] = {"go-down-symbolic", N_("Move the Row Down")},
        [DELETE] = {"user-trash-symbolic", N_("Delete the Row")},
        [PASTE] = {"edit-paste-symbolic", N_("Paste Rows From a Spreadsheet")},
        [COPY] = {"qd-table-symbolic", N_("Copy the Table for a Spreadsheet")},
    };
    GtkWidget *heading = qd_panel_heading_new("");
    GtkWidget *hint =
        qd_box_new(GTK_ORIENTATION_VERTICAL, 8,
                   qd_paragraph_new(_("With no rows, the level plays the usual waves. Add a row, paste rows "
                                      "from a spreadsheet, or start from those."),
                                    "dim-label caption panel-hint"),
                   NULL);
    GtkWidget *root = qd_table_new(bench, &KIND, heading, hint);
    for (size_t i = 0; i < G_N_ELEMENTS(BUTTONS); i++)
        add_button(heading, qd_icon_button_new(BUTTONS[i].icon, _(BUTTONS[i].text), NULL), (Operation)i,
                   root);
    add_button(hint, gtk_button_new_with_label(_("Start From the Usual Waves")), START_FROM_DEFAULT, root);
    const QdPropertyList columns = qd_level_schema(qd_workbench_level(bench))->wave_columns;
    for (int i = 0; columns[i] != NULL; i++) {
        int width = 0;
        for (const QdChoice *choice = columns[i]->choices; choice != NULL && choice->name != NULL; choice++)
            width = MAX(width, MIN((int)g_utf8_strlen(qd_choice_label(choice), -1), 9));
        const char *label = qd_property_label(columns[i]);
        qd_table_add_column(root, (QdTableColumn){i, label, label, width, width > 4});
    }
    gtk_widget_set_vexpand(gtk_widget_get_last_child(root), TRUE);
    return qd_styled(root, "panel-section");
}

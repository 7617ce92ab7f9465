#include "app/commands.h"
#include "base/i18n.h"
#include "document/transfer.h"
#include "exchange/obstacle-table.h"
#include "level/level-xml.h"
#include "level/query.h"
#include "table.h"

static char *text_of(const QdLevel *level, const QdItem *item, int column)
{
    const QdObstacle *obstacle = (const QdObstacle *)item;
    if (column == QD_COLUMN_BLOCK)
        return g_strdup(qd_block_label(qd_level_block(level, obstacle->symbol)));
    if (column == QD_COLUMN_NAME)
        return g_strdup(qd_item_text(item, &qd_prop_name));
    return g_strdup(qd_obstacle_format_field((size_t)column, obstacle->area).text);
}

static bool set(const QdLevel *level, QdItem *item, int column, const char *text, GError **error)
{
    QdObstacle *obstacle = (QdObstacle *)item;
    if (column == QD_COLUMN_NAME) {
        qd_item_set_text(item, &qd_prop_name, text);
        return true;
    }
    if (column != QD_COLUMN_BLOCK)
        return qd_obstacle_parse_field(qd_level_schema(level), (size_t)column, text, &obstacle->area, error);
    const QdBlock *block = qd_level_find_block(level, text, error);
    obstacle->symbol = block != NULL ? block->symbol : obstacle->symbol;
    return block != NULL;
}

static void list_blocks(const QdLevel *level, const QdItem *item, int column, GtkBox *box)
{
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS)
        gtk_box_append(box, qd_table_choice_new(qd_block_row_new(level, block), qd_block_label(block),
                                                qd_block_name(block),
                                                ((const QdObstacle *)item)->symbol == block->symbol));
}

static void select_on_canvas(QdWorkbench *bench, const QdItem *item)
{
    qd_workbench_select_item(bench, item->key);
    QdToolOptions options = *qd_workbench_options(bench);
    options.tool = QD_TOOL_OBSTACLE;
    options.layer = QD_TERRAIN;
    qd_workbench_set_options(bench, options);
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
    static const QdTableKind KIND = {QD_OBSTACLES,
                                     N_("Obstacle table"),
                                     NC_("edit", "Change an obstacle"),
                                     6,
                                     text_of,
                                     set,
                                     list_blocks,
                                     qd_transfer_add_table,
                                     select_on_canvas,
                                     qd_workbench_selected_obstacle};
    GtkWidget *root =
        qd_table_new(bench, &KIND, heading_new(),
                     qd_paragraph_new(_("Rectangles that stay editable. Draw one with the obstacle tool (O), "
                                        "add a row, or paste rows from a spreadsheet."),
                                      "dim-label caption panel-hint"));
    const QdTableColumn columns[] = {
        {QD_COLUMN_NAME, .expands = true},
        {QD_COLUMN_BLOCK, .menu_width = 11},
        {QD_COLUMN_X},
        {QD_COLUMN_Y},
        // Translators: one letter for "width".
        {QD_COLUMN_WIDTH, C_("column", "W")},
        // Translators: one letter for "height".
        {QD_COLUMN_HEIGHT, C_("column", "H")},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(columns); i++) {
        QdTableColumn column = columns[i];
        column.label = qd_column_label((QdColumn)column.column);
        column.title = column.title != NULL ? column.title : column.label;
        qd_table_add_column(root, column);
    }
    return root;
}

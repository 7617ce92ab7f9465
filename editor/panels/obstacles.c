#include "obstacles.h"

#include "base/i18n.h"
#include "canvas/command-hints.h"
#include "exchange/obstacle-table.h"
#include "level/level-xml.h"
#include "level/own-blocks.h"
#include "level/query.h"
#include "table.h"

struct _QdObstacleTable {
    QdWorkbenchPanel parent;
    QdTable *table;
    GtkMenuButton *more;
};

G_DEFINE_FINAL_TYPE(QdObstacleTable, qd_obstacle_table, QD_TYPE_WORKBENCH_PANEL)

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
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (!qd_block_is_hidden(block))
            gtk_box_append(box, qd_table_choice_new(qd_block_row_new(level, block), qd_block_label(block),
                                                    qd_block_name(block),
                                                    ((const QdObstacle *)item)->symbol == block->symbol));
    }
}

static void take_obstacle_tool(QdWorkbench *bench)
{
    QdToolOptions options = *qd_workbench_options(bench);
    options.tool = QD_TOOL_OBSTACLE;
    options.layer = QD_TERRAIN;
    qd_workbench_set_options(bench, options);
}

static const QdTableKind KIND = {
    .kind = QD_OBSTACLES,
    .name = N_("Obstacle table"),
    .step = NC_("edit", "Change an obstacle"),
    .text = text_of,
    .set = set,
    .choices = list_blocks,
    .chosen = take_obstacle_tool,
};

static void add_columns(QdTable *table)
{
    const QdTableColumn columns[] = {
        {QD_COLUMN_NAME, QD_CELL_TEXT},
        {QD_COLUMN_BLOCK, QD_CELL_MENU},
        {QD_COLUMN_X},
        {QD_COLUMN_Y},
        // Translators: one letter for "width".
        {QD_COLUMN_WIDTH, .title = C_("column", "W")},
        // Translators: one letter for "height".
        {QD_COLUMN_HEIGHT, .title = C_("column", "H")},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(columns); i++) {
        QdTableColumn column = columns[i];
        column.label = qd_column_label((QdColumn)column.column);
        column.title = column.title != NULL ? column.title : column.label;
        qd_table_add_column(table, column);
    }
}

static void qd_obstacle_table_setup(QdWorkbenchPanel *panel, QdWorkbench *bench)
{
    QdObstacleTable *self = QD_OBSTACLE_TABLE(panel);
    qd_table_set_kind(self->table, bench, &KIND, GTK_WIDGET(self));
    add_columns(self->table);
}

static void qd_obstacle_table_class_init(QdObstacleTableClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_WORKBENCH_PANEL_CLASS(class)->setup = qd_obstacle_table_setup;
    g_type_ensure(QD_TYPE_TABLE);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "obstacles.ui");
    gtk_widget_class_bind_template_child(widget, QdObstacleTable, table);
    gtk_widget_class_bind_template_child(widget, QdObstacleTable, more);
}

static void qd_obstacle_table_init(QdObstacleTable *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GMenuModel) menu =
        qd_command_hint_menu("copy-obstacle-rows copy-table paste-table | import-table export-table | "
                             "cells-to-obstacles obstacles-to-cells");
    gtk_menu_button_set_menu_model(self->more, menu);
}

#include "exchange/game-table.h"

#include "base/error.h"
#include "base/i18n.h"
#include "exchange/csv.h"

#include <string.h>

enum {
    /// A row with fewer cells, above the others, is a title.
    MIN_COLUMNS = 2
};

bool qd_game_table_set_cell(QdItem *item, const QdProperty *column, const char *text, GError **error)
{
    for (const QdChoice *choice = column->choices; choice != NULL && choice->name != NULL; choice++)
        text = qd_text_same_word(text, qd_choice_label(choice)) ? choice->name : text;
    g_auto(QdValue) value = {0};
    if (!qd_property_parse(column, text, &value, error))
        return false;
    qd_item_set(item, column, value);
    return true;
}

static const QdProperty *column_named(QdPropertyList columns, const char *cell)
{
    // A unit may follow, as in "delay (s)".
    g_autofree char *word = qd_text_strip(g_strndup(cell, strcspn(cell, "([")));
    for (; *columns != NULL; columns++) {
        if (qd_text_same_word(word, (*columns)->name) || qd_text_same_word(word, (*columns)->label) ||
            qd_text_same_word(word, qd_property_label(*columns)))
            return *columns;
    }
    return NULL;
}

static bool is_header(QdPropertyList columns, const QdCsvRow *row)
{
    int32_t headings = 0;
    for (guint i = 0; i < row->cells->len; i++)
        headings += column_named(columns, row->cells->pdata[i]) != NULL;
    return headings >= MIN_COLUMNS;
}

// The layout has the property of each column, or NULL for a column to skip.
static bool read_header(QdPropertyList columns, const QdCsvRow *row, GPtrArray *layout, QdProblems *problems)
{
    g_ptr_array_set_size(layout, 0);
    for (guint i = 0; i < row->cells->len; i++) {
        const char *cell = row->cells->pdata[i];
        const QdProperty *column = column_named(columns, cell);
        if (column != NULL && g_ptr_array_find(layout, column, NULL)) {
            qd_problems_error(problems, row->line, _("`%s` is given twice; remove one"), column->name);
            return false;
        }
        if (column == NULL && *cell != '\0') {
            g_autoptr(GPtrArray) names = g_ptr_array_new();
            g_autoptr(GError) error = NULL;
            qd_properties_list_names(columns, names);
            qd_fail_unknown(&error, names, _("the column `%s` is not used"), cell);
            qd_problems_warn(problems, row->line, "%s", error->message);
        }
        g_ptr_array_add(layout, (void *)column);
    }
    return true;
}

static bool is_among(QdPropertyList columns, const QdProperty *column)
{
    return qd_properties_find(columns, column->name) != NULL;
}

// A spreadsheet gives merged cells as one value with blanks under it. `above` is NULL in the first row.
static bool fill_blank(QdItem *item, const QdItem *above, const QdProperty *column, GError **error)
{
    const QdTableType *table = ((const QdRow *)item)->table;
    const QdProperty *group = table->columns[0];
    if (column == group && above != NULL) {
        qd_item_set_number(item, group, qd_item_number(above, group));
        return true;
    }
    if (!is_among(table->optional_columns, column))
        return qd_fail(error, _("`%s` is empty; fill it in"), column->name);
    if (qd_property_is_textual(column))
        return true;
    if (above == NULL || qd_item_number(above, column) == column->default_value ||
        (is_among(table->group_columns, column) &&
         qd_item_number(above, group) != qd_item_number(item, group))) {
        qd_item_set_number(item, column, column->default_value);
        return true;
    }
    g_autofree char *merged = qd_property_format(column, qd_item_get(above, column));
    g_autofree char *default_value = qd_property_format(column, (QdValue){.number = column->default_value});
    return qd_csv_fail_blank(error, column->name, merged, default_value);
}

static bool add_row(QdLevel *level, QdKind kind, const GPtrArray *layout, const QdCsvRow *row,
                    const QdItem *above, GError **error)
{
    const QdTableType *table = qd_level_table(level, kind);
    if (qd_level_room(level, kind) == 0)
        return qd_fail(error, _(table->texts.too_long), table->max_rows);
    if (row->cells->len > layout->len)
        return qd_fail(error, _("this row has more cells than the table has columns; put quotation marks "
                                "round a value that holds a comma"));
    QdItem *item = qd_level_append(level, qd_row_new(qd_level_schema(level), kind));
    // In the table's order, which begins with the group.
    for (QdPropertyList column = table->columns; *column != NULL; column++) {
        guint index = 0;
        if (!g_ptr_array_find((GPtrArray *)layout, *column, &index))
            continue;
        const char *cell = qd_csv_cell(row, index);
        cell = qd_property_is_textual(*column) ? qd_csv_unguard(cell) : cell;
        if (!(*cell != '\0' ? qd_game_table_set_cell(item, *column, cell, error)
                            : fill_blank(item, above, *column, error)))
            return false;
    }
    return true;
}

static bool is_data(const QdCsvRow *row)
{
    int32_t numbers = 0;
    QdFixed number = 0;
    for (guint i = 0; i < row->cells->len; i++)
        numbers += qd_fixed_parse(row->cells->pdata[i], &number);
    return numbers >= MIN_COLUMNS;
}

// The header, or else the first row that is no title.
static guint find_start(QdPropertyList columns, const GArray *rows)
{
    const QdCsvRow *all = (const QdCsvRow *)rows->data;
    for (guint i = 0; i < rows->len && !is_data(&all[i]); i++) {
        if (is_header(columns, &all[i]))
            return i;
    }
    guint first = 0;
    while (first < rows->len && all[first].cells->len < MIN_COLUMNS)
        first++;
    return first;
}

bool qd_game_table_append(QdLevel *level, QdKind kind, const char *text, QdProblems *problems)
{
    const QdPropertyList columns = qd_level_table(level, kind)->columns;
    g_autoptr(GArray) rows = qd_csv_parse(text, MIN_COLUMNS + 1, problems);
    if (rows == NULL)
        return false;
    g_autoptr(GPtrArray) layout = g_ptr_array_new();
    for (QdPropertyList column = columns; *column != NULL; column++)
        g_ptr_array_add(layout, (void *)*column);
    const QdCsvRow *all = (const QdCsvRow *)rows->data;
    guint first = find_start(columns, rows);
    if (first < rows->len && is_header(columns, &all[first]) &&
        !read_header(columns, &all[first++], layout, problems))
        return false;
    size_t faults = first == rows->len;
    if (first == rows->len)
        qd_problems_error(problems, 0, _("the table is empty"));
    g_autoptr(QdLevel) longer = qd_level_copy(level);
    for (guint i = first; i < rows->len && faults <= QD_MAX_PROBLEMS; i++) {
        g_autoptr(GError) error = NULL;
        const size_t count = qd_level_count(longer, kind);
        const QdItem *above =
            count > qd_level_count(level, kind) ? qd_level_get(longer, kind, count - 1) : NULL;
        if (!add_row(longer, kind, layout, &all[i], above, &error)) {
            qd_problems_error(problems, all[i].line, "%s", error->message);
            faults++;
        }
    }
    if (faults == 0)
        qd_level_assign(level, longer);
    return faults == 0;
}

char *qd_game_table_format(const QdLevel *level, QdKind kind, char separator)
{
    const QdPropertyList columns = qd_level_table(level, kind)->columns;
    GString *out = g_string_new(NULL);
    for (QdPropertyList column = columns; *column != NULL; column++)
        g_string_append_printf(out, "%s%c", (*column)->name, column[1] != NULL ? separator : '\n');
    QD_FOR_ITEMS(QdItem, item, level, kind) {
        for (QdPropertyList column = columns; *column != NULL; column++) {
            g_autofree char *cell = qd_property_format(*column, qd_item_get(item, *column));
            if (qd_property_is_textual(*column))
                qd_csv_append_text(out, cell, separator);
            else
                g_string_append(out, cell);
            g_string_append_c(out, column[1] != NULL ? separator : '\n');
        }
    }
    return g_string_free(out, FALSE);
}

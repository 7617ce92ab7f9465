#include "exchange/obstacle-table.h"

#include "base/error.h"
#include "base/i18n.h"
#include "exchange/csv.h"
#include "level/level-xml.h"
#include "level/query.h"

#include <string.h>

enum {
    COLUMNS = QD_COLUMN_LEVEL + 1,
    ABSENT = -1,
    MAX_LEVELS = 1000,
};

static const struct {
    const char *name, *short_name, *label;
} HEADINGS[COLUMNS] = {
    {"x", "left", NC_("column", "X")},          {"y", "top", NC_("column", "Y")},
    {"width", "w", NC_("column", "Width")},     {"height", "h", NC_("column", "Height")},
    {"block", "type", NC_("column", "Block")},  {"name", "name", NC_("column", "Name")},
    {"level", "level", NC_("column", "Level")},
};

typedef struct {
    ptrdiff_t columns[COLUMNS];
    guint first_row;
    guint width; ///< A row with more cells than this, and a number too many, has been split wrongly.
    bool has_three_decimals; ///< In every number, so that `1.000` is not a thousand.
} Layout;

const char *qd_column_label(QdColumn column)
{
    return qd_translate("column", HEADINGS[column].label);
}

static ptrdiff_t heading_of(const char *cell)
{
    // A unit may follow, as in "width (cells)".
    g_autofree char *word = qd_text_strip(g_strndup(cell, strcspn(cell, "([")));
    for (ptrdiff_t i = 0; i < COLUMNS; i++) {
        if (qd_text_same_word(word, HEADINGS[i].name) || qd_text_same_word(word, HEADINGS[i].short_name) ||
            qd_text_same_word(word, qd_column_label((QdColumn)i)))
            return i;
    }
    return ABSENT;
}

static bool is_number(const char *cell)
{
    QdFixed number;
    return qd_fixed_parse(cell, &number);
}

static size_t count_cells(const QdCsvRow *row, bool (*test)(const char *cell))
{
    size_t count = 0;
    for (guint i = 0; i < row->cells->len; i++)
        count += test(row->cells->pdata[i]);
    return count;
}

static bool is_heading(const char *cell)
{
    return heading_of(cell) != ABSENT;
}

static bool is_filled(const char *cell)
{
    return *cell != '\0';
}

static bool read_header(const QdCsvRow *row, Layout *layout, QdProblems *problems)
{
    layout->width = row->cells->len;
    for (guint i = 0; i < row->cells->len; i++) {
        const char *cell = row->cells->pdata[i];
        g_autofree char *quoted = qd_text_excerpt(cell);
        const ptrdiff_t heading = heading_of(cell);
        if (heading != ABSENT && layout->columns[heading] != ABSENT) {
            qd_problems_error(problems, row->line, _("`%s` is given twice; remove one"), quoted);
            return false;
        }
        if (heading != ABSENT) {
            layout->columns[heading] = i;
        } else if (*cell != '\0') {
            g_autoptr(GPtrArray) names = g_ptr_array_new();
            for (size_t known = 0; known < COLUMNS; known++)
                g_ptr_array_add(names, (char *)HEADINGS[known].name);
            g_autoptr(GError) error = NULL;
            qd_fail_unknown(&error, names, _("the column `%s` is not used"), cell);
            qd_problems_warn(problems, row->line, "%s", error->message);
        }
    }
    for (size_t field = 0; field < QD_OBSTACLE_FIELDS; field++) {
        if (layout->columns[field] == ABSENT) {
            qd_problems_error(problems, row->line, _("the header has no column `%s`"), HEADINGS[field].name);
            return false;
        }
    }
    return true;
}

// Without a header: the only four numbers side by side, after [level,] [name,] block or before block [,
// name].
static bool guess_layout(const QdCsvRow *row, Layout *layout)
{
    ptrdiff_t start = ABSENT;
    for (ptrdiff_t end = 0, run = 0; end <= (ptrdiff_t)row->cells->len; end++) {
        if (is_number(qd_csv_cell(row, end))) {
            run++;
            continue;
        }
        if (run > QD_OBSTACLE_FIELDS)
            return false;
        start = run == QD_OBSTACLE_FIELDS ? end - run : start;
        run = 0;
    }
    if (start == ABSENT)
        return false;
    for (ptrdiff_t field = 0; field < QD_OBSTACLE_FIELDS; field++)
        layout->columns[field] = start + field;
    const ptrdiff_t after = start + QD_OBSTACLE_FIELDS;
    const bool block_follows = start == 0 || (ptrdiff_t)row->cells->len > after;
    layout->columns[QD_COLUMN_BLOCK] = block_follows ? after : start - 1;
    const ptrdiff_t name = block_follows ? start - 1 : start - 2;
    layout->columns[QD_COLUMN_NAME] = start == 0 ? after + 1 : name;
    layout->columns[QD_COLUMN_LEVEL] = is_filled(qd_csv_cell(row, name - 1)) ? name - 1 : ABSENT;
    layout->width =
        (guint)(MAX(MAX(layout->columns[QD_COLUMN_BLOCK], layout->columns[QD_COLUMN_NAME]) + 1, after));
    return true;
}

// By name, by the label that the editor shows, or by symbol.
static const QdBlock *find_block(const QdLevel *level, const char *cell, GError **error)
{
    const QdBlock *named = qd_level_find_block(level, *cell != '\0' ? cell : "wall", NULL);
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (named == NULL &&
            (qd_text_same_word(cell, qd_block_label(block)) || qd_text_same_word(cell, block->type->label) ||
             (g_utf8_strlen(cell, -1) == 1 && g_utf8_get_char(cell) == block->symbol)))
            named = block;
    }
    return named != NULL ? named : qd_level_find_block(level, cell, error);
}

static bool is_header(const QdCsvRow *row)
{
    return count_cells(row, is_heading) >= 3 && count_cells(row, is_number) == 0;
}

// Above a table with no header, a row that has a number in its columns, or a block in that one, is data.
static bool is_title(const QdLevel *level, const QdCsvRow *row, const Layout *layout)
{
    const char *block = qd_csv_cell(row, layout->columns[QD_COLUMN_BLOCK]);
    for (size_t field = 0; field < QD_OBSTACLE_FIELDS; field++) {
        if (is_number(qd_csv_cell(row, layout->columns[field])))
            return false;
    }
    return row->cells->len == 1 || !is_filled(block) || find_block(level, block, NULL) == NULL;
}

static bool find_layout(const QdLevel *level, const GArray *rows, Layout *layout, QdProblems *problems)
{
    for (size_t i = 0; i < COLUMNS; i++)
        layout->columns[i] = ABSENT;
    // Whatever stands above the last header before the data is a title.
    const QdCsvRow *all = (const QdCsvRow *)rows->data;
    for (guint i = 0; i < rows->len && count_cells(&all[i], is_number) < QD_OBSTACLE_FIELDS; i++)
        layout->first_row = is_header(&all[i]) ? i + 1 : layout->first_row;
    if (layout->first_row > 0)
        return read_header(&all[layout->first_row - 1], layout, problems);
    for (guint i = 0; i < rows->len; i++) {
        if (!guess_layout(&all[i], layout))
            continue;
        while (is_title(level, &all[layout->first_row], layout))
            layout->first_row++;
        return true;
    }
    qd_problems_error(
        problems, all[0].line,
        _("the columns cannot be told apart; add a header such as `name,block,x,y,width,height`"));
    return false;
}

// A spreadsheet may show every number with three decimals. One that cannot be thousands settles it for all.
static bool has_three_decimals(const GArray *rows, const Layout *layout)
{
    bool is_settled = false;
    char mark = '\0';
    for (guint i = layout->first_row; i < rows->len; i++) {
        for (size_t field = 0; field < QD_OBSTACLE_FIELDS; field++) {
            const char *cell = qd_csv_cell(&g_array_index(rows, QdCsvRow, i), layout->columns[field]);
            const char *end = cell + strcspn(cell, ".,");
            QdFixed number = 0;
            if (strlen(end) != strlen(".000") || (mark != '\0' && *end != mark) ||
                !qd_fixed_parse(cell, &number))
                return false;
            mark = *end;
            is_settled |= ABS(number) < QD_FIXED_ONE || ABS(number) * 1000 > QD_MAX_SIDE * QD_FIXED_ONE;
        }
    }
    return is_settled;
}

static bool read_area(const QdLevel *level, const Layout *layout, const QdCsvRow *row, QdRect *area,
                      GError **error)
{
    for (size_t field = 0; field < QD_OBSTACLE_FIELDS; field++) {
        const char *cell = qd_csv_cell(row, layout->columns[field]);
        QdFixed number = 0;
        const bool is_decimal = layout->has_three_decimals && qd_fixed_parse(cell, &number);
        if ((!is_decimal && !qd_obstacle_check_field(qd_level_schema(level), field, cell, error)) ||
            !qd_obstacle_parse_field(qd_level_schema(level), field,
                                     is_decimal ? qd_fixed_format(number).text : cell, area, error))
            return false;
    }
    return true;
}

// A spreadsheet gives merged cells as one value with blanks under it. `above` is NULL in the first row.
static bool read_row(const QdLevel *level, const Layout *layout, const QdCsvRow *row, const QdTableRow *above,
                     QdTableRow *out, GError **error)
{
    const char *block_name = qd_csv_unguard(qd_csv_cell(row, layout->columns[QD_COLUMN_BLOCK]));
    const bool lacks_block = layout->columns[QD_COLUMN_BLOCK] != ABSENT && !is_filled(block_name);
    if (row->cells->len > layout->width && (count_cells(row, is_number) > QD_OBSTACLE_FIELDS || lacks_block))
        return qd_fail(error, _("this row has more cells than the table has columns; put quotation marks "
                                "round a value that holds a comma"));
    QdRect area = {0};
    const QdBlock *block =
        read_area(level, layout, row, &area, error) ? find_block(level, block_name, error) : NULL;
    if (block == NULL)
        return false;
    const char *name = qd_csv_unguard(qd_csv_cell(row, layout->columns[QD_COLUMN_LEVEL]));
    if (layout->columns[QD_COLUMN_LEVEL] != ABSENT && *name == '\0' && above == NULL)
        return qd_fail(error, _("this row does not say which level it belongs to"));
    if (is_filled(name))
        out->level = g_ref_string_new(name);
    else
        out->level = above != NULL && above->level != NULL ? g_ref_string_acquire(above->level) : NULL;
    out->obstacle = qd_item_new(QD_OBSTACLES);
    out->obstacle->item.line = row->line;
    out->obstacle->symbol = block->symbol;
    out->obstacle->area = area;
    qd_item_set_text(&out->obstacle->item, &qd_prop_name,
                     qd_csv_unguard(qd_csv_cell(row, layout->columns[QD_COLUMN_NAME])));
    return true;
}

static void clear_table_row(void *row)
{
    g_clear_pointer(&((QdTableRow *)row)->level, g_ref_string_release);
    qd_item_unref(((QdTableRow *)row)->obstacle);
}

// Spreadsheets often end in a row of sums, which would pass for a large obstacle.
static bool ends_in_totals(const GArray *table, const QdCsvRow *last, const Layout *layout)
{
    int64_t rest[QD_OBSTACLE_FIELDS] = {0};
    for (guint i = 0; i < table->len; i++) {
        const QdRect area = g_array_index(table, QdTableRow, i).obstacle->area;
        const int64_t fields[QD_OBSTACLE_FIELDS] = {area.x, area.y, area.width, area.height};
        for (size_t field = 0; field < QD_OBSTACLE_FIELDS; field++)
            rest[field] += i + 1 < table->len ? fields[field] : -fields[field];
    }
    const ptrdiff_t telling =
        layout->columns[layout->columns[QD_COLUMN_BLOCK] != ABSENT ? QD_COLUMN_BLOCK : QD_COLUMN_LEVEL];
    return table->len > 2 && telling != ABSENT && !is_filled(qd_csv_cell(last, telling)) &&
           (rest[0] | rest[1] | rest[2] | rest[3]) == 0;
}

// For the row that has just been added to the table.
static bool check_blanks(const QdLevel *level, const GArray *table, const QdCsvRow *row, bool is_last,
                         const Layout *layout, GError **error)
{
    if (is_last && ends_in_totals(table, row, layout))
        return qd_fail(error, _("this row looks like a row of totals; remove it, or give it a block"));
    const QdTableRow *added = &g_array_index(table, QdTableRow, table->len - 1);
    if (table->len == 1 || is_filled(qd_csv_cell(row, layout->columns[QD_COLUMN_BLOCK])) ||
        added[-1].obstacle->symbol == added->obstacle->symbol)
        return true;
    g_autofree char *merged =
        qd_text_excerpt(qd_block_name(qd_level_block(level, added[-1].obstacle->symbol)));
    return qd_csv_fail_blank(error, HEADINGS[QD_COLUMN_BLOCK].name, merged,
                             qd_block_name(qd_level_block(level, added->obstacle->symbol)));
}

GArray *qd_obstacle_table_parse(const QdLevel *level, const char *text, QdProblems *problems)
{
    g_autoptr(GArray) rows = qd_csv_parse(text, QD_OBSTACLE_FIELDS, problems);
    if (rows != NULL && rows->len == 0)
        qd_problems_error(problems, 0, _("the table is empty"));
    Layout layout = {0};
    if (rows == NULL || rows->len == 0 || !find_layout(level, rows, &layout, problems))
        return NULL;
    layout.has_three_decimals = has_three_decimals(rows, &layout);
    g_autoptr(GArray) table = g_array_new(FALSE, FALSE, sizeof(QdTableRow));
    g_array_set_clear_func(table, clear_table_row);
    size_t faults = 0;
    for (guint i = layout.first_row; i < rows->len && faults <= QD_MAX_PROBLEMS; i++) {
        const QdCsvRow *row = &g_array_index(rows, QdCsvRow, i);
        g_autoptr(GError) error = NULL;
        QdTableRow parsed;
        const QdTableRow *above = table->len > 0 ? &g_array_index(table, QdTableRow, table->len - 1) : NULL;
        const bool is_read = read_row(level, &layout, row, above, &parsed, &error);
        if (is_read)
            g_array_append_val(table, parsed);
        if (!is_read || !check_blanks(level, table, row, i + 1 == rows->len, &layout, &error)) {
            qd_problems_error(problems, row->line, "%s", error->message);
            faults++;
        }
    }
    return faults == 0 ? g_steal_pointer(&table) : NULL;
}

static bool add_row(QdLevel *level, const QdTableRow *row, QdProblems *problems)
{
    if (qd_level_room(level, QD_OBSTACLES) > 0)
        return qd_level_append(level, qd_item_copy(&row->obstacle->item)) != NULL;
    qd_problems_error(problems, row->obstacle->item.line,
                      _("the level has more obstacles than the limit of %zu"), (size_t)QD_MAX_OBSTACLES);
    return false;
}

bool qd_obstacle_table_append(QdLevel *level, const char *text, QdProblems *problems)
{
    g_autoptr(GArray) table = qd_obstacle_table_parse(level, text, problems);
    if (table == NULL)
        return false;
    g_autoptr(QdLevel) longer = qd_level_copy(level);
    for (guint i = 0; i < table->len; i++) {
        const QdTableRow *row = &g_array_index(table, QdTableRow, i);
        if (i > 0 && row->level != row[-1].level && !qd_text_same_word(row->level, row[-1].level)) {
            qd_problems_error(
                problems, row->obstacle->item.line,
                _("this row begins a second level; `quadrille-cli import` makes a file for each"));
            return false;
        }
        if (!add_row(longer, row, problems))
            return false;
    }
    qd_level_assign(level, longer);
    return true;
}

char *qd_obstacle_table_format(const QdLevel *level, size_t first, size_t count, char separator)
{
    GString *out = g_string_new("name,block,x,y,width,height\n");
    g_strdelimit(out->str, ",", separator);
    for (size_t i = first; i < first + count; i++) {
        const QdObstacle *obstacle = qd_level_get(level, QD_OBSTACLES, i);
        qd_csv_append_text(out, qd_item_text(&obstacle->item, &qd_prop_name), separator);
        qd_csv_append_text(g_string_append_c(out, separator),
                           qd_block_name(qd_level_block(level, obstacle->symbol)), separator);
        for (size_t field = 0; field < QD_OBSTACLE_FIELDS; field++)
            g_string_append(g_string_append_c(out, separator),
                            qd_obstacle_format_field(field, obstacle->area).text);
        g_string_append_c(out, '\n');
    }
    return g_string_free(out, FALSE);
}

static bool fit_to_obstacles(QdLevel *level, QdProblems *problems)
{
    QdRect bounds = {0, 0, 1, 1};
    QD_FOR_ITEMS(QdObstacle, obstacle, level, QD_OBSTACLES) {
        bounds = qd_rect_union(bounds, qd_obstacle_cells(obstacle));
        if (!qd_rect_encloses((QdRect){0, 0, QD_MAX_SIDE, QD_MAX_SIDE}, bounds)) {
            qd_problems_error(problems, obstacle->item.line,
                              _("this obstacle must lie between 0 and the limit of %d cells"), QD_MAX_SIDE);
            return false;
        }
    }
    qd_level_reframe(level, bounds);
    return true;
}

GPtrArray *qd_obstacle_table_to_levels(const QdLevel *model, const char *text, QdProblems *problems)
{
    g_autoptr(GArray) table = qd_obstacle_table_parse(model, text, problems);
    if (table != NULL && table->len == 0)
        qd_problems_error(problems, 0, _("the table is empty"));
    if (table == NULL || table->len == 0)
        return NULL;
    g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func((GDestroyNotify)qd_level_free);
    g_autoptr(GHashTable) by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    QdLevel *level = NULL;
    for (guint i = 0; i < table->len; i++) {
        const QdTableRow *row = &g_array_index(table, QdTableRow, i);
        g_autofree char *key = NULL;
        // Merged cells share their text, which is looked up once however long it is.
        if (i == 0 || row->level != row[-1].level) {
            key = g_utf8_casefold(row->level != NULL ? row->level : "", -1);
            level = g_hash_table_lookup(by_name, key);
        }
        if (level == NULL && levels->len == MAX_LEVELS) {
            qd_problems_error(problems, row->obstacle->item.line,
                              _("the table has more levels than the limit of %d"), MAX_LEVELS);
            return NULL;
        }
        if (level == NULL) {
            level = qd_level_new_like(model, 1, 1);
            qd_level_set_text(level, QD_TEXT_TITLE, "", row->level);
            g_ptr_array_add(levels, level);
            g_hash_table_insert(by_name, g_steal_pointer(&key), level);
        }
        if (!add_row(level, row, problems))
            return NULL;
    }
    for (guint i = 0; i < levels->len; i++) {
        if (!fit_to_obstacles(levels->pdata[i], problems))
            return NULL;
    }
    return g_steal_pointer(&levels);
}

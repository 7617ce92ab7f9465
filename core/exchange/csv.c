#include "exchange/csv.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"

#include <string.h>

enum {
    SAMPLE_ROWS = 200,
    MAX_ROWS = 500000,
    MAX_COLUMNS = 256,
    MAX_CELLS = 3000000,
    SAMPLE_CELLS = 100000,
};

typedef struct {
    const char *at;
    char separator;
    int32_t line;
    int32_t unclosed; ///< The line of a quote that never ends, or 0.
    int32_t cells_left;
} Scanner;

static void scan_quoted(Scanner *scanner, GString *cell)
{
    const int32_t line = scanner->line;
    for (scanner->at++; *scanner->at != '\0'; scanner->at++) {
        if (*scanner->at == '"' && *++scanner->at != '"')
            return;
        scanner->line += *scanner->at == '\n';
        g_string_append_c(cell, *scanner->at);
    }
    scanner->unclosed = line;
}

static char *scan_cell(Scanner *scanner)
{
    g_autoptr(GString) quoted = NULL;
    scanner->at += strspn(scanner->at, " ");
    if (*scanner->at == '"') {
        quoted = g_string_new(NULL);
        scan_quoted(scanner, quoted);
    }
    const size_t length = strcspn(scanner->at, (const char[]){scanner->separator, '\n', '\0'});
    // At its exact size, since a GString is never smaller than 128 bytes.
    char *cell = quoted != NULL ? g_strdup(g_string_append_len(quoted, scanner->at, (gssize)length)->str)
                                : g_strndup(scanner->at, length);
    scanner->at += length;
    scanner->cells_left--;
    return qd_text_strip(cell);
}

// Empty cells at the end are dropped, so an empty row has none.
static QdCsvRow scan_row(Scanner *scanner)
{
    const QdCsvRow row = {scanner->line, g_ptr_array_new_with_free_func(g_free)};
    guint used = 0;
    for (bool more = true; more; scanner->at += *scanner->at != '\0') {
        g_autofree char *cell = scan_cell(scanner);
        more = *scanner->at == scanner->separator && scanner->cells_left >= 0;
        if (row.cells->len == MAX_COLUMNS)
            continue;
        used = *cell != '\0' ? row.cells->len + 1 : used;
        g_ptr_array_add(row.cells, g_steal_pointer(&cell));
    }
    scanner->line++;
    g_ptr_array_set_size(row.cells, (int)used);
    return row;
}

static char guess_separator(const char *text, size_t min_columns)
{
    // Commas come last, since they are also decimal marks.
    char best = ',';
    size_t max = 0;
    for (const char *separator = "\t;,"; *separator != '\0'; separator++) {
        Scanner scanner = {text, *separator, 1, 0, SAMPLE_CELLS};
        size_t count = 0;
        for (size_t i = 0; i < SAMPLE_ROWS && *scanner.at != '\0' && scanner.cells_left >= 0;) {
            const QdCsvRow row = scan_row(&scanner);
            count += row.cells->len >= min_columns;
            i += row.cells->len > 0;
            g_ptr_array_unref(row.cells);
        }
        if (count > max) {
            max = count;
            best = *separator;
        }
    }
    // A table may have fewer columns than usual.
    if (max == 0 && min_columns > 2)
        return guess_separator(text, 2);
    return best;
}

static void clear_row(void *row)
{
    g_ptr_array_unref(((QdCsvRow *)row)->cells);
}

GArray *qd_csv_parse(const char *text, size_t min_columns, QdProblems *problems)
{
    Scanner scanner = {text, guess_separator(text, min_columns), 1, 0, MAX_CELLS};
    // Excel's way of naming the separator.
    if (g_ascii_strncasecmp(text, "sep=", 4) == 0 && text[4] != '\0' && text[5] == '\n')
        scanner = (Scanner){text + 6, text[4], 2, 0, MAX_CELLS};
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(QdCsvRow));
    g_array_set_clear_func(rows, clear_row);
    while (*scanner.at != '\0' && rows->len <= MAX_ROWS && scanner.cells_left >= 0) {
        QdCsvRow row = scan_row(&scanner);
        if (row.cells->len > 0)
            g_array_append_val(rows, row);
        else
            clear_row(&row);
    }
    if (rows->len > MAX_ROWS)
        qd_problems_error(problems, scanner.line, _("the table has more rows than the limit of %d"),
                          MAX_ROWS);
    else if (scanner.cells_left < 0)
        qd_problems_error(problems, scanner.line, _("the table has more cells than the limit of %d"),
                          MAX_CELLS);
    else if (scanner.unclosed != 0)
        qd_problems_error(problems, scanner.unclosed, _("a quotation mark is opened here and never closed"));
    else
        return g_steal_pointer(&rows);
    return NULL;
}

const char *qd_csv_cell(const QdCsvRow *row, ptrdiff_t column)
{
    return column >= 0 && (size_t)column < row->cells->len ? row->cells->pdata[column] : "";
}

bool qd_csv_fail_blank(GError **error, const char *column, const char *above, const char *otherwise)
{
    return qd_fail(error, _("`%s` is empty, which could mean `%s` as in the row above, or `%s`; fill it in"),
                   column, above, otherwise);
}

static bool looks_like_formula(const char *text)
{
    text += strspn(text, "'");
    return *text != '\0' && strchr("=+-@", *text) != NULL;
}

void qd_csv_append_text(GString *out, const char *text, char separator)
{
    const bool quoted = strchr(text, separator) != NULL || strpbrk(text, "\",;\t\n") != NULL;
    g_string_append(out, quoted ? "\"" : "");
    g_string_append(out, looks_like_formula(text) ? "'" : "");
    for (; *text != '\0'; text++) {
        if (*text == '"')
            g_string_append_c(out, '"');
        g_string_append_c(out, *text);
    }
    g_string_append(out, quoted ? "\"" : "");
}

const char *qd_csv_unguard(const char *cell)
{
    return *cell == '\'' && looks_like_formula(cell) ? cell + 1 : cell;
}

GBytes *qd_csv_file_contents(const char *table)
{
    char *contents = g_strconcat(g_str_is_ascii(table) ? "" : QD_TEXT_MARK, table, NULL);
    return g_bytes_new_take(contents, strlen(contents));
}

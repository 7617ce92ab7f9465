#include "exchange/moving-ai.h"

#include "base/error.h"
#include "base/i18n.h"
#include "level/query.h"

#include <string.h>

typedef struct {
    const char *rest;
    int32_t line;
} Lines;

// The next line that is not blank, stripped; NULL at the end.
static char *next_line(Lines *lines)
{
    while (*lines->rest != '\0') {
        const size_t length = strcspn(lines->rest, "\n");
        g_autofree char *line = qd_text_strip(g_strndup(lines->rest, length));
        lines->rest += length + (lines->rest[length] == '\n');
        lines->line++;
        if (*line != '\0')
            return g_steal_pointer(&line);
    }
    return NULL;
}

// What follows a keyword at the start of a line, or NULL.
static const char *after(const char *line, const char *keyword)
{
    const size_t length = strlen(keyword);
    const bool matches = g_ascii_strncasecmp(line, keyword, length) == 0 &&
                         (line[length] == '\0' || g_ascii_isspace(line[length]));
    return matches ? line + length + strspn(line + length, " \t") : NULL;
}

bool qd_moving_ai_is_map(const char *text)
{
    g_autofree char *line = next_line(&(Lines){text});
    return line != NULL && after(line, "type") != NULL &&
           g_ascii_strcasecmp(after(line, "type"), "octile") == 0;
}

static bool read_header(Lines *lines, QdValue size[2], GError **error)
{
    static const QdProperty SIDES[] = {{.name = "width", .min = 1, .max = QD_MAX_SIDE},
                                       {.name = "height", .min = 1, .max = QD_MAX_SIDE}};
    for (;;) {
        g_autofree char *line = next_line(lines);
        if (line == NULL)
            return qd_fail(error, _("the file ends before the line `map`; it is not a whole Moving AI map"));
        if (after(line, "map") != NULL)
            break;
        const QdProperty *side = &SIDES[after(line, "height") != NULL];
        const char *type = after(line, "type");
        g_autofree char *quoted = qd_text_excerpt(line);
        if (type != NULL ? g_ascii_strcasecmp(type, "octile") != 0 : after(line, side->name) == NULL)
            return qd_fail(
                error, _("a Moving AI map begins with `type octile`, `height`, `width` and `map`, not `%s`"),
                quoted);
        if (type == NULL && !qd_property_parse(side, after(line, side->name), &size[side - SIDES], error))
            return false;
    }
    return (size[0].number > 0 && size[1].number > 0) ||
           qd_fail(error, _("the header does not give the map’s `%s`"), SIDES[size[0].number > 0].name);
}

static gunichar symbol_or(const QdLevel *level, const char *name, gunichar otherwise)
{
    const QdBlock *block = qd_level_find_block(level, name, NULL);
    return block != NULL ? block->symbol : otherwise;
}

static bool read_row(QdLevel *level, int32_t y, const char *row, GError **error)
{
    static const char LETTERS[] = ".G@OTSW";
    const gunichar symbols[] = {QD_EMPTY,
                                QD_EMPTY,
                                QD_WALL,
                                QD_WALL,
                                QD_WALL,
                                symbol_or(level, "mud", QD_EMPTY),
                                symbol_or(level, "water", QD_WALL)};
    const int32_t width = qd_level_bounds(level).width;
    int32_t x = 0;
    for (; row[x] != '\0'; x++) {
        const char *letter = strchr(LETTERS, g_ascii_toupper(row[x]));
        if (letter == NULL) {
            g_autofree char *character = g_utf8_substring(row + x, 0, 1);
            g_autofree char *quoted = qd_text_excerpt(character);
            return qd_fail(error, _("`%s` in column %d is not a Moving AI terrain; those are `%s`"), quoted,
                           x + 1, LETTERS);
        }
        qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN), (QdPoint){x, y}, symbols[letter - LETTERS]);
    }
    return x == width || qd_fail(error,
                                 qd_plural("this row has %d cell, but the header gives a width of %d",
                                           "this row has %d cells, but the header gives a width of %d", x),
                                 x, width);
}

static bool read_rows(QdLevel *level, Lines *lines, GError **error)
{
    const int32_t height = qd_level_bounds(level).height;
    for (int32_t y = 0;; y++) {
        g_autofree char *row = next_line(lines);
        if (row == NULL && y == height)
            return true;
        if (row == NULL)
            return qd_fail(error,
                           qd_plural("the map ends after %d row, but the header gives a height of %d",
                                     "the map ends after %d rows, but the header gives a height of %d", y),
                           y, height);
        if (y == height)
            return qd_fail(error, _("the map has more rows than the height of %d that the header gives"),
                           height);
        if (!read_row(level, y, row, error))
            return false;
    }
}

QdLevel *qd_moving_ai_parse(const QdLevel *model, const char *text, QdProblems *problems)
{
    Lines lines = {text};
    QdValue size[2] = {0};
    g_autoptr(GError) error = NULL;
    if (read_header(&lines, size, &error)) {
        g_autoptr(QdLevel) level = qd_level_new_like(model, (int32_t)size[0].number, (int32_t)size[1].number);
        if (read_rows(level, &lines, &error))
            return g_steal_pointer(&level);
    }
    qd_problems_error(problems, lines.line, "%s", error->message);
    return NULL;
}

#include "level/pattern.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"

#include <string.h>

bool qd_key_symbol_is_valid(const char *symbol)
{
    size_t length = 0;
    while (g_ascii_isalnum(symbol[length]))
        length++;
    return length > 0 && length <= QD_LONGEST_KEY_SYMBOL && symbol[length] == '\0';
}

void qd_pattern_set(QdPattern *pattern, QdPoint offset, const char *key, bool is_forbidden)
{
    QdPatternCell *cell = qd_pattern_cell(pattern, offset);
    *cell = (QdPatternCell){.is_forbidden = is_forbidden && *key != '\0'};
    g_strlcpy(cell->key, key, sizeof cell->key);
}

static bool fail_shape(GError **error)
{
    return qd_fail(
        error, _("a pattern must be a square of 1, 3, 5, 7 or 9 words a side, with `/` between its rows"));
}

static bool parse_row(const char *text, int32_t y, QdPattern *pattern, GError **error)
{
    const int32_t reach = pattern->side / 2;
    g_auto(GStrv) words = g_strsplit_set(text, " \t\n", -1);
    int32_t x = -reach;
    for (char **word = words; *word != NULL; word++) {
        if (**word == '\0')
            continue;
        if (x > reach)
            return fail_shape(error);
        const char *key = *word + (**word == '!');
        if (strcmp(key, QD_ANYTHING) == 0 || qd_key_symbol_is_valid(key)) {
            qd_pattern_set(pattern, (QdPoint){x, y}, key, key != *word);
        } else if (strcmp(*word, ".") != 0) {
            g_autofree char *quoted = qd_text_excerpt(*word);
            return qd_fail(error,
                           _("`%s` in the pattern is not `.`, `*` or a key’s symbol, with or without `!`"),
                           quoted);
        }
        x++;
    }
    return x > reach || fail_shape(error);
}

bool qd_pattern_parse(const char *text, QdPattern *pattern, GError **error)
{
    g_auto(GStrv) rows = g_strsplit(*text != '\0' ? text : ".", "/", QD_LARGEST_PATTERN + 1);
    const int32_t side = (int32_t)g_strv_length(rows);
    *pattern = (QdPattern){side % 2 == 1 ? side : 1};
    if (side % 2 == 0)
        return fail_shape(error);
    for (int32_t y = 0; y < side; y++) {
        if (!parse_row(rows[y], y - side / 2, pattern, error))
            return false;
    }
    return true;
}

char *qd_pattern_format(const QdPattern *pattern)
{
    GString *text = g_string_new(NULL);
    const QdRect area = qd_pattern_area(pattern);
    QD_FOR_CELLS(offset, area) {
        const QdPatternCell *cell = &pattern->cells[offset.y + QD_PATTERN_REACH][offset.x + QD_PATTERN_REACH];
        if (text->len > 0)
            g_string_append(text, offset.x == area.x ? " / " : " ");
        g_string_append(g_string_append(text, cell->is_forbidden ? "!" : ""),
                        *cell->key != '\0' ? cell->key : ".");
    }
    return g_string_free(text, FALSE);
}

#include "base/text.h"

#include "base/error.h"
#include "base/i18n.h"

#include <libxml/encoding.h>
#include <stdint.h>
#include <string.h>

enum {
    EXCERPT_LENGTH = 60,
    LONGEST_COMPARED = 40,
    MARK_LENGTH = sizeof QD_TEXT_MARK - 1,
    MAX_LISTED = 16,
};

const char *qd_text_not_utf8(void)
{
    return _("this file is not UTF-8 text; save it again with the encoding UTF-8, which spreadsheets call "
             "“CSV UTF-8”");
}

char *qd_text_decode(GBytes *bytes, const char *encoding, GError **error)
{
    return qd_text_consume(g_bytes_ref(bytes), encoding, error);
}

char *qd_text_consume(GBytes *bytes, const char *encoding, GError **error)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    const xmlCharEncoding marked = xmlDetectCharEncoding((const xmlChar *)data, (int)MIN(size, MARK_LENGTH));
    const char *from = marked != XML_CHAR_ENCODING_NONE ? xmlGetCharEncodingName(marked) : encoding;
    size_t length = 0;
    char *text = g_convert(size > 0 ? data : "", (gssize)size, "UTF-8", from != NULL ? from : "UTF-8", NULL,
                           &length, NULL);
    g_bytes_unref(bytes);
    if (text == NULL || !g_utf8_validate_len(text, length, NULL)) {
        g_free(text);
        g_set_error_literal(error, QD_ERROR, QD_ERROR_INVALID, qd_text_not_utf8());
        return NULL;
    }
    const bool has_mark = g_str_has_prefix(text, QD_TEXT_MARK);
    char *out = has_mark ? text : strchr(text, '\r');
    if (out == NULL)
        return text;
    for (const char *in = has_mark ? text + MARK_LENGTH : out; *in != '\0'; in++) {
        if (*in != '\r')
            *out++ = *in;
        else if (in[1] != '\n')
            *out++ = '\n';
    }
    *out = '\0';
    return text;
}

char *qd_text_strip(char *text)
{
    const char *start = text;
    while (g_unichar_isspace(g_utf8_get_char(start)))
        start = g_utf8_next_char(start);
    const char *end = start + strlen(start);
    while (end > start && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    memmove(text, start, (size_t)(end - start));
    text[end - start] = '\0';
    return text;
}

char *qd_text_printable(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *out = g_string_new(NULL);
    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (g_unichar_iscntrl(character))
            g_string_append_printf(out, "\\x%02x", character);
        else
            g_string_append_unichar(out, character);
    }
    return g_string_free(out, FALSE);
}

char *qd_text_excerpt(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)strnlen(text, (size_t)EXCERPT_LENGTH * 5));
    if (g_utf8_strlen(valid, -1) <= EXCERPT_LENGTH)
        return qd_text_printable(valid);
    *g_utf8_offset_to_pointer(valid, EXCERPT_LENGTH) = '\0';
    g_autofree char *start = qd_text_printable(valid);
    return g_strconcat(start, "…", NULL);
}

char *qd_text_storable(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *out = g_string_new(NULL);
    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if ((character >= ' ' || character == '\t' || character == '\n') && character != 0xfffe &&
            character != 0xffff)
            g_string_append_unichar(out, character);
    }
    return qd_text_strip(g_string_free(out, FALSE));
}

// Edits from one word to the other; swapping two neighbours is one edit.
static size_t edit_distance(const char *a, const char *b)
{
    const size_t rows = strnlen(a, LONGEST_COMPARED);
    const size_t columns = strnlen(b, LONGEST_COMPARED);
    size_t cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const bool differ = g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1]);
            cost[i][j] = MIN(MIN(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + differ);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}

const char *qd_names_nearest(const QdNames *names, const char *word)
{
    const char *nearest = NULL;
    size_t min = SIZE_MAX;
    for (guint i = 0; i < names->len; i++) {
        const size_t distance = edit_distance(word, names->pdata[i]);
        if (distance < min) {
            min = distance;
            nearest = names->pdata[i];
        }
    }
    return nearest;
}

char *qd_names_advise(const QdNames *names, const char *word, const char *message)
{
    const char *nearest = qd_names_nearest(names, word);
    if (nearest == NULL)
        return g_strdup(message);
    if (edit_distance(word, nearest) <= (strlen(nearest) + 2) / 3 || names->len > MAX_LISTED)
        // Translators: the first %s says what is wrong, such as "there is no game `wood`".
        return g_strdup_printf(_("%s; did you mean `%s`?"), message, nearest);
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < names->len; i++)
        g_string_append_printf(list, "%s`%s`", i > 0 ? ", " : "", (const char *)names->pdata[i]);
    // Translators: the first %s says what is wrong, the second is a list of names.
    return g_strdup_printf(_("%s; the choices are %s"), message, list->str);
}

bool qd_text_same_word(const char *a, const char *b)
{
    g_autofree char *ours = g_utf8_casefold(a, -1);
    g_autofree char *theirs = g_utf8_casefold(b, -1);
    return strcmp(ours, theirs) == 0;
}

int qd_text_compare_indirect(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

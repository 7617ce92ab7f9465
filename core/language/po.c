#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "language/catalogue.h"
#include "language/conversions.h"

#include <string.h>

enum {
    MAX_MESSAGES = 100000,
    LONGEST_RULE = 500,
};

typedef struct {
    QdCatalogue *catalogue;
    QdMessage *message; ///< The one being read, or NULL.
    char **text;        ///< Where `pending` goes.
    GString *pending;
    bool next_is_fuzzy;
    int32_t line;
} Reader;

static void free_message(void *data)
{
    QdMessage *message = data;
    g_free(message->context);
    g_free(message->source);
    g_free(message->plural);
    g_ptr_array_unref(message->forms);
    g_free(message);
}

void qd_catalogue_free(QdCatalogue *catalogue)
{
    g_free(catalogue->language);
    g_free(catalogue->plural_forms);
    g_ptr_array_unref(catalogue->messages);
    g_free(catalogue);
}

bool qd_message_is_translated(const QdMessage *message)
{
    for (guint i = 0; i < message->forms->len; i++) {
        if (*(const char *)message->forms->pdata[i] == '\0')
            return false;
    }
    return !message->is_fuzzy;
}

guint qd_catalogue_count_translated(const QdCatalogue *catalogue)
{
    guint count = 0;
    for (guint i = 0; i < catalogue->messages->len; i++)
        count += qd_message_is_translated(catalogue->messages->pdata[i]);
    return count;
}

static bool read_quoted(const char *at, GString *out, GError **error)
{
    static const char ESCAPES[] = "ntrabfv\"\\";
    static const char MEANINGS[] = "\n\t\r\a\b\f\v\"\\";
    if (*at++ != '"')
        return qd_fail(error, _("a text in double quotes is expected here"));
    for (; *at != '"'; at++) {
        if (*at == '\0')
            return qd_fail(error, _("the text has no closing quote"));
        const char *escape = *at == '\\' && at[1] != '\0' ? strchr(ESCAPES, at[1]) : NULL;
        if (*at == '\\' && escape == NULL)
            return qd_fail(error, _("a backslash must be followed by n, t, a quote or another backslash"));
        g_string_append_c(out, escape != NULL ? MEANINGS[escape - ESCAPES] : *at);
        at += escape != NULL;
    }
    return at[1] == '\0' || qd_fail(error, _("a quote inside a text needs a backslash before it"));
}

static void finish_text(Reader *reader)
{
    if (reader->text != NULL)
        *reader->text = g_strdup(reader->pending->str);
    reader->text = NULL;
    g_string_truncate(reader->pending, 0);
}

static QdMessage *begin_message(Reader *reader)
{
    const QdMessage fresh = {reader->line, .forms = g_ptr_array_new_with_free_func(g_free),
                             .is_fuzzy = reader->next_is_fuzzy};
    reader->next_is_fuzzy = false;
    reader->message = g_memdup2(&fresh, sizeof fresh);
    g_ptr_array_add(reader->catalogue->messages, reader->message);
    return reader->message;
}

// Where a keyword's text belongs; NULL when the keyword cannot stand here.
static char **place_of(Reader *reader, const char *keyword)
{
    QdMessage *message = reader->message;
    if (message == NULL || message->forms->len > 0) {
        if (strcmp(keyword, "msgctxt") == 0)
            return &begin_message(reader)->context;
        if (strcmp(keyword, "msgid") == 0)
            return &begin_message(reader)->source;
    }
    if (message == NULL)
        return NULL;
    if (message->source == NULL)
        return strcmp(keyword, "msgid") == 0 ? &message->source : NULL;
    if (strcmp(keyword, "msgid_plural") == 0)
        return message->plural == NULL && message->forms->len == 0 ? &message->plural : NULL;
    g_autofree char *next =
        message->plural != NULL ? g_strdup_printf("msgstr[%u]", message->forms->len) : g_strdup("msgstr");
    if (strcmp(keyword, next) != 0 ||
        message->forms->len == (message->plural != NULL ? QD_MAX_PLURAL_FORMS : 1))
        return NULL;
    if (message->forms->len == 0)
        message->line = reader->line;
    g_ptr_array_add(message->forms, NULL);
    return (char **)&message->forms->pdata[message->forms->len - 1];
}

static bool read_line(Reader *reader, char *line, GError **error)
{
    if (*line == '#' || *line == '\0') {
        // An obsolete message takes its flags with it.
        reader->next_is_fuzzy =
            !g_str_has_prefix(line, "#~") &&
            (reader->next_is_fuzzy || (g_str_has_prefix(line, "#,") && strstr(line, "fuzzy") != NULL));
        return true;
    }
    if (*line == '"' && reader->text != NULL)
        return read_quoted(line, reader->pending, error);
    if (reader->catalogue->messages->len > MAX_MESSAGES)
        return qd_fail(error, _("the file has more texts than the limit of %d"), MAX_MESSAGES);
    finish_text(reader);
    const size_t length = *line == '"' ? strlen(line) : strcspn(line, " \t\"");
    g_autofree char *keyword = g_strndup(line, length);
    reader->text = place_of(reader, keyword);
    if (reader->text != NULL)
        return read_quoted(line + length + strspn(line + length, " \t"), reader->pending, error);
    g_autofree char *quoted = qd_text_excerpt(keyword);
    return qd_fail(error, _("`%s` cannot stand here; each entry is a `msgid` and then its `msgstr`"), quoted);
}

static bool read_lines(Reader *reader, char *text, GError **error)
{
    for (char *line = text, *end = NULL; line != NULL; line = end != NULL ? end + 1 : NULL) {
        end = strchr(line, '\n');
        if (end != NULL)
            *end = '\0';
        reader->line++;
        if (!read_line(reader, qd_text_strip(line), error))
            return false;
    }
    finish_text(reader);
    reader->line = reader->message != NULL ? reader->message->line : 0;
    if (reader->message == NULL)
        return qd_fail(error, _("the file holds no texts"));
    return reader->message->forms->len > 0 || qd_fail(error, _("the last entry has no `msgstr`"));
}

static char *first_match(const char *pattern, const char *text, size_t length)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return length > 0 && g_regex_match_full(regex, text, (gssize)length, 0, 0, &match, NULL)
               ? g_match_info_fetch(match, 1)
               : NULL;
}

// gettext ends the program on a division by zero, so a divisor must be a plain number.
static bool read_header(QdCatalogue *catalogue, const char *header, guint *forms, GError **error)
{
    catalogue->language = first_match("(?m)^Language: *([a-z]{2,3}(_[a-z]{2})?)", header, strlen(header));
    g_autofree char *rule = first_match("(?m)^Plural-Forms: *(nplurals *= *[0-9].*)", header, strlen(header));
    if (rule == NULL)
        return true;
    g_autofree char *count = first_match("^nplurals *= *([1-9]) *; *plural *=(?:[-n0-9 ()?:<>=!&|+*]|[%/] "
                                         "*[1-9][0-9]{0,5}(?![0-9]))++;? *$",
                                         rule, strlen(rule));
    if (count == NULL || strlen(rule) > LONGEST_RULE)
        return qd_fail(error, _("the `Plural-Forms` line of the header is not valid"));
    *forms = (guint)(*count - '0');
    catalogue->plural_forms = g_steal_pointer(&rule);
    return true;
}

static bool check_message(const QdMessage *message, guint forms, GError **error)
{
    if (!qd_message_is_translated(message))
        return true;
    if (message->plural != NULL && message->forms->len != forms)
        return qd_fail(
            error,
            _("the number of plural forms is %u, not %u; set the `Plural-Forms` line of the header to match"),
            message->forms->len, forms);
    for (guint i = 0; i < message->forms->len; i++) {
        if (qd_conversions_agree(message->source, message->forms->pdata[i], message->plural != NULL))
            continue;
        g_autofree char *quoted = qd_text_excerpt(message->source);
        return qd_fail(error, _("the translation must have the same `%%` conversions as the English, “%s”"),
                       quoted);
    }
    return true;
}

static bool check_messages(Reader *reader, GError **error)
{
    GPtrArray *messages = reader->catalogue->messages;
    const QdMessage *first = messages->pdata[0];
    guint forms = 2;
    if (*first->source == '\0') {
        reader->line = first->line;
        if (!read_header(reader->catalogue, first->forms->pdata[0], &forms, error))
            return false;
        g_ptr_array_remove_index(messages, 0);
    }
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(seen, g_strdup(""));
    for (guint i = 0; i < messages->len; i++) {
        const QdMessage *message = messages->pdata[i];
        reader->line = message->line;
        // The byte that joins a context to its text in a .mo file would let one entry pass for another.
        if (strchr(message->source, '\4') != NULL ||
            !g_hash_table_add(seen, g_strjoin("\4", message->source, message->context, NULL)))
            return qd_fail(error, _("this text is in the file twice"));
        if (!check_message(message, forms, error))
            return false;
    }
    return true;
}

static char *decode(GBytes *bytes, GError **error)
{
    enum {
        HEADER_BYTES = 8192
    };
    const size_t size = g_bytes_get_size(bytes);
    g_autofree char *charset = first_match("charset=(?!CHARSET|UTF-?8|UTF-?16)([-a-z0-9_]+)",
                                           g_bytes_get_data(bytes, NULL), MIN(size, HEADER_BYTES));
    return qd_text_decode(bytes, charset, error);
}

QdCatalogue *qd_catalogue_parse(GBytes *bytes, QdProblems *problems)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) pending = g_string_new(NULL);
    g_autofree char *text = decode(bytes, &error);
    QdCatalogue *catalogue = g_new0(QdCatalogue, 1);
    catalogue->messages = g_ptr_array_new_with_free_func(free_message);
    Reader reader = {catalogue, .pending = pending};
    if (text != NULL && read_lines(&reader, text, &error) && check_messages(&reader, &error))
        return catalogue;
    qd_problems_error(problems, reader.line, "%s", error->message);
    qd_catalogue_free(catalogue);
    return NULL;
}

#include "base/message.h"

#include "base/i18n.h"
#include "base/problems.h"

// A quoted value may hold backticks itself, so only one that ends a word closes it.
static const char *closing_backtick(const char *word)
{
    const char *at = strpbrk(word, "`\n");
    while (at != NULL && *at == '`' && (at[1] == '`' || g_ascii_isalnum(at[1])))
        at = strpbrk(at + 1, "`\n");
    return at != NULL && *at == '`' ? at : NULL;
}

char *qd_message_quote(const char *message, QdRename rename, void *data)
{
    GString *text = g_string_new(NULL);
    size_t index = 0;
    for (const char *at = message; *at != '\0';) {
        const bool opens = *at == '`' && (at == message || !g_ascii_isalnum(at[-1]));
        const char *end = opens ? closing_backtick(at + 1) : NULL;
        if (end == NULL) {
            // Nothing on the rest of the line closes a later backtick either.
            const size_t length = opens ? strcspn(at, "\n") : 1;
            g_string_append_len(text, at, (gssize)length);
            at += length;
            continue;
        }
        g_autofree char *word = g_strndup(at + 1, (size_t)(end - at - 1));
        const char *name = rename != NULL ? rename(word, index++, data) : NULL;
        // Translators: your language's quotation marks, round a name or a value in a message.
        g_string_append_printf(text, C_("quotation", "“%s”"), name != NULL ? name : word);
        at = end + 1;
    }
    return g_string_free(text, FALSE);
}

char *qd_message_capitalise(const char *message)
{
    if (*message == '\0')
        return g_strdup("");
    GString *text = g_string_new(g_utf8_next_char(message));
    return g_string_free(g_string_prepend_unichar(text, g_unichar_totitle(g_utf8_get_char(message))), FALSE);
}

char *qd_message_sentence(const char *message)
{
    g_autofree char *quoted = qd_message_quote(message, NULL, NULL);
    return qd_message_capitalise(quoted);
}

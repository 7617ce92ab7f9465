#include "language/catalogue.h"
#include "language/conversions.h"

#include <string.h>

enum {
    EXTRA_PERCENT = 40,
    LETTERS_TO_A_WORD = 6,
};

static const char *const ALPHABETS[] = {
    [QD_PSEUDO_LONG] = "áƀçđéƒğĥíĵķľɱñóþʠŕšţúṽŵẋýž",
    [QD_PSEUDO_RIGHT_TO_LEFT] = "אבכדעפגהיזקלמנוףךרסתםןשצטח",
};

// Conversions, names in backticks and the letter of a mnemonic must stay as they are.
static size_t kept_length(const char *at)
{
    const char *closing = *at == '`' ? strchr(at + 1, '`') : NULL;
    if (closing != NULL)
        return (size_t)(closing - at) + 1;
    return *at == '_' && g_ascii_isalpha(at[1]) ? 2 : qd_conversion_length(at);
}

static void append_line(GString *out, const char *line, QdPseudoLanguage language)
{
    // The right-to-left mark sets the direction of a line that begins with a name.
    g_string_append(out, language == QD_PSEUDO_LONG ? "[" : "\u200f");
    for (const char *at = line; *at != '\0';) {
        const size_t kept = kept_length(at);
        if (kept == 0 && g_ascii_isalpha(*at)) {
            const gunichar letter =
                g_utf8_get_char(g_utf8_offset_to_pointer(ALPHABETS[language], g_ascii_tolower(*at) - 'a'));
            g_string_append_unichar(out, g_ascii_isupper(*at) ? g_unichar_toupper(letter) : letter);
        } else {
            g_string_append_len(out, at, (gssize)MAX(kept, 1));
        }
        at += MAX(kept, 1);
    }
    if (language != QD_PSEUDO_LONG)
        return;
    // The two brackets count.
    for (glong extra = (g_utf8_strlen(line, -1) * EXTRA_PERCENT + 99) / 100 - 2, i = 0; i < extra; i++)
        g_string_append(out, i % LETTERS_TO_A_WORD == 0 && i + 1 < extra ? " " : "ø");
    g_string_append_c(out, ']');
}

// Line by line, since a level's hints are shown one at a time.
static char *invent(const char *source, QdPseudoLanguage language)
{
    g_auto(GStrv) lines = g_strsplit(source, "\n", -1);
    GString *out = g_string_new(NULL);
    for (char **line = lines; *line != NULL; line++) {
        g_string_append(out, line != lines ? "\n" : "");
        if (**line != '\0')
            append_line(out, *line, language);
    }
    return g_string_free(out, FALSE);
}

void qd_catalogue_invent(QdCatalogue *catalogue, QdPseudoLanguage language)
{
    g_clear_pointer(&catalogue->plural_forms, g_free);
    g_free(catalogue->language);
    catalogue->language = g_strdup(language == QD_PSEUDO_LONG ? "en" : "he");
    for (guint i = 0; i < catalogue->messages->len; i++) {
        QdMessage *message = catalogue->messages->pdata[i];
        message->is_fuzzy = false;
        g_ptr_array_set_size(message->forms, 0);
        g_ptr_array_add(message->forms, invent(message->source, language));
        if (message->plural != NULL)
            g_ptr_array_add(message->forms, invent(message->plural, language));
    }
}

#include "script/mentions.h"

#include "base/intern.h"
#include "script/parser.h"

enum {
    REMEMBERED = 3
};

static bool is_word(const QdToken *token, const char *word)
{
    return token->kind == QD_TOKEN_WORD && strcmp(token->text, word) == 0;
}

// `before` has the latest token first.
static bool follows_block_action(const QdVocabulary *vocabulary, const QdToken before[REMEMBERED])
{
    for (const QdActionSyntax *action = vocabulary->actions; action->word != NULL; action++) {
        if (action->names_block &&
            is_word(&before[(action->particle != NULL) + (action->options != NULL)], action->word))
            return true;
    }
    return false;
}

static bool classify(const QdVocabulary *vocabulary, const QdToken *token, const QdToken before[REMEMBERED],
                     bool has_limb_say, QdNaming *naming)
{
    *naming = (QdNaming){.name = token->text, .offset = token->offset, .line = token->line};
    if (token->kind == QD_TOKEN_TEXT) {
        g_autofree char *picture = g_strndup(token->text, strcspn(token->text, ":"));
        naming->what = QD_NAMES_PICTURE;
        naming->name = qd_intern(picture);
        return g_strcmp0(before->text, "(") != 0 && g_strcmp0(before->text, "=") != 0 &&
               !is_word(before, "symbol") && !is_word(before, "flips-to") &&
               (!is_word(before, "say") || has_limb_say);
    }
    naming->is_definition = is_word(before, "object") || is_word(before, "block");
    naming->what = is_word(before, "object") || is_word(before, "spawn") ? QD_NAMES_OBJECT : QD_NAMES_BLOCK;
    return token->kind == QD_TOKEN_WORD &&
           (naming->is_definition || is_word(before, "spawn") || is_word(before, "like") ||
            follows_block_action(vocabulary, before));
}

GArray *qd_script_namings(const QdVocabulary *vocabulary, const char *text)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    GArray *namings = g_array_new(FALSE, FALSE, sizeof(QdNaming));
    QdParser parser = {.problems = problems, .text = text, .at = text, .line = 1, .column = 1};
    QdToken before[REMEMBERED] = {{0}};
    bool has_limb_say = false;
    while (*parser.at != '\0') {
        parser.has_failed = false;
        qd_parser_next(&parser);
        has_limb_say |= is_word(&parser.token, "say") && is_word(before, "limb");
        QdNaming naming;
        if (classify(vocabulary, &parser.token, before, has_limb_say, &naming))
            g_array_append_val(namings, naming);
        memmove(before + 1, before, sizeof before - sizeof *before);
        *before = parser.token;
    }
    return namings;
}

char *qd_script_redirect_type(const QdVocabulary *vocabulary, const char *text, QdNamed what, const char *old,
                              const char *name, bool and_definitions)
{
    g_autoptr(GArray) namings = qd_script_namings(vocabulary, text);
    GString *changed = g_string_new(NULL);
    const char *rest = text;
    for (guint i = 0; i < namings->len; i++) {
        const QdNaming *naming = &g_array_index(namings, QdNaming, i);
        if (naming->what != what || strcmp(naming->name, old) != 0 ||
            (naming->is_definition && !and_definitions))
            continue;
        g_string_append(g_string_append_len(changed, rest, text + naming->offset - rest), name);
        rest = text + naming->offset + strlen(old);
    }
    return g_string_free(g_string_append(changed, rest), FALSE);
}

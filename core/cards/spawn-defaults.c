#include "cards/spawn-defaults.h"

#include "base/intern.h"

enum {
    /// `spawn TYPE`
    HEAD_TOKENS = 2
};

static const QdDefinition *spawned_by(const QdCardSheet *sheet, QdTokenRun run)
{
    if (sheet->program->vocabulary->is_top_down || run.end - run.first < HEAD_TOKENS ||
        !qd_card_token_is(run.first, "spawn"))
        return NULL;
    return qd_program_find(sheet->program, run.first[1].text, false);
}

// As code, or NULL for one that needs no writing. A new object faces as its maker does.
static QdName default_of(const QdProperty *property)
{
    if (property->default_value == 0)
        return NULL;
    if (property->type == QD_TYPE_FIXED)
        return qd_intern(qd_fixed_format(property->default_value).text);
    return property->type == QD_TYPE_BOOL ? qd_intern("true") : NULL;
}

static bool names(QdTokenRun run, const QdProperty *property)
{
    for (const QdCardToken *at = run.first; at < run.end; at++) {
        if (qd_card_token_is(at, property->name) && qd_card_token_is(at + 1, ":"))
            return true;
    }
    return false;
}

void qd_spawn_write_defaults(const QdCardSheet *sheet, GString *code)
{
    g_autoptr(GArray) tokens = qd_card_tokens(code->str, 0);
    const QdTokenRun run = {&g_array_index(tokens, QdCardToken, 0),
                            &g_array_index(tokens, QdCardToken, tokens->len - 1)};
    const QdDefinition *type = spawned_by(sheet, run);
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; type != NULL && i < type->properties->len; i++) {
        const QdProperty *property = &g_array_index(type->properties, QdProperty, i);
        if (default_of(property) != NULL && !names(run, property))
            g_string_append_printf(list, ", %s: %s", property->name, default_of(property));
    }
    if (list->len == 0)
        return;
    if (qd_card_token_is(run.first + HEAD_TOKENS, "(")) {
        g_string_insert(code, strrchr(code->str, ')') - code->str, list->str);
    } else {
        g_autofree char *brackets = g_strdup_printf("(%s)", list->str + strlen(", "));
        g_string_insert(code, run.first[1].span.end, brackets);
    }
}

// `run` is `NAME: VALUE`.
static bool is_default(const QdDefinition *type, QdTokenRun run)
{
    g_autoptr(GString) value = g_string_new(NULL);
    for (const QdCardToken *at = run.first + 2; at < run.end; at++)
        g_string_append(value, at->text);
    for (guint i = 0; i < type->properties->len; i++) {
        const QdProperty *property = &g_array_index(type->properties, QdProperty, i);
        if (qd_card_token_is(run.first, property->name))
            return g_strcmp0(value->str, default_of(property)) == 0;
    }
    return false;
}

GArray *qd_spawn_without_defaults(const QdCardSheet *sheet, QdTokenRun run)
{
    const QdDefinition *type = spawned_by(sheet, run);
    if (type == NULL || !qd_card_token_is(run.first + HEAD_TOKENS, "("))
        return NULL;
    const QdCardToken *open = run.first + HEAD_TOKENS;
    const QdCardToken *close = run.end - 1;
    while (close > open && !qd_card_token_is(close, ")"))
        close--;
    // They come last, so the rest ends at the mark before the first of them.
    const QdCardToken *cut = close;
    for (const QdCardToken *at = close - 1; at >= open; at--) {
        if (at > open && !qd_card_token_is(at, ","))
            continue;
        if (cut - at < 4 || !is_default(type, (QdTokenRun){at + 1, cut}))
            break;
        cut = at;
    }
    if (cut == close)
        return NULL;
    const QdCardToken *rest = cut == open ? close + 1 : close;
    GArray *tokens = g_array_new(FALSE, FALSE, sizeof(QdCardToken));
    g_array_append_vals(tokens, run.first, (guint)(cut - run.first));
    return g_array_append_vals(tokens, rest, (guint)(run.end + 1 - rest));
}

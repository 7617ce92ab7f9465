#include "script/names.h"

#include "base/i18n.h"

void qd_parser_define(QdParser *parser, QdNameKind kind, QdName name)
{
    if (!g_ptr_array_find(parser->known[kind], name, NULL))
        g_ptr_array_add(parser->known[kind], (char *)name);
}

void qd_parser_mention_token(QdParser *parser, QdNameKind kind, const QdToken *token)
{
    if (!parser->has_failed && !g_ptr_array_find(parser->known[kind], token->text, NULL))
        g_array_append_val(parser->mentions, ((QdMention){kind, *token}));
}

QdName qd_parser_mention(QdParser *parser, QdNameKind kind)
{
    const QdToken token = qd_parser_word(parser);
    qd_parser_mention_token(parser, kind, &token);
    return token.text;
}

static const struct {
    QdNameScope scope;
    const char *unknown;
} KINDS[QD_NAME_KINDS] = {
    [QD_STATE_NAME] = {QD_SCOPE_DEFINITION, N_("there is no state `%s` here")},
    [QD_ANIMATION_NAME] = {QD_SCOPE_DEFINITION, N_("there is no animation `%s` here")},
    [QD_PASSIVE_NAME] = {QD_SCOPE_DEFINITION, N_("there is no passive area `%s` here")},
    [QD_ACTIVE_NAME] = {QD_SCOPE_DEFINITION, N_("there is no active area `%s` here")},
    [QD_TIMER_NAME] = {QD_SCOPE_DEFINITION, N_("there is no timer `%s` here")},
    [QD_OBJECT_NAME] = {QD_SCOPE_PROGRAM, N_("no script has an object `%s`")},
    [QD_BLOCK_NAME] = {QD_SCOPE_PROGRAM, N_("no script has a block `%s`")},
    [QD_EVENT_NAME] = {QD_SCOPE_PROGRAM, N_("nothing sends the event `%s`")},
    [QD_FLAG_NAME] = {QD_SCOPE_PROGRAM, N_("no area or cast has the flag `%s`")},
    [QD_ANY_STATE_NAME] = {QD_SCOPE_PROGRAM, N_("no script has a state `%s`")},
    [QD_ANY_VARIABLE_NAME] = {QD_SCOPE_PROGRAM, N_("no script has a variable `%s`")},
};

void qd_parser_check_mentions(QdParser *parser, QdNameScope scope)
{
    // A name that an earlier error kept from being read would only be reported again.
    const bool is_whole = scope == QD_SCOPE_PROGRAM ? !parser->has_ever_failed : !parser->has_failed;
    const QdToken token = parser->token;
    const bool had_failed = parser->has_failed;
    guint kept = 0;
    for (guint i = 0; i < parser->mentions->len; i++) {
        const QdMention mention = g_array_index(parser->mentions, QdMention, i);
        parser->has_failed = qd_problems_count(parser->problems, QD_SEVERITY_ERROR) > QD_MAX_PROBLEMS;
        if (KINDS[mention.kind].scope != scope)
            g_array_index(parser->mentions, QdMention, kept++) = mention;
        else if (is_whole && !parser->has_failed &&
                 !g_ptr_array_find(parser->known[mention.kind], mention.token.text, NULL))
            qd_parser_fail_unknown(parser, &mention.token, _(KINDS[mention.kind].unknown),
                                   parser->known[mention.kind]);
    }
    g_array_set_size(parser->mentions, kept);
    for (int kind = 0; kind < QD_NAME_KINDS; kind++) {
        if (KINDS[kind].scope == scope)
            g_ptr_array_set_size(parser->known[kind], 0);
    }
    parser->has_failed = had_failed;
    parser->token = token;
}

int32_t qd_parser_flag(QdParser *parser, bool defines)
{
    const QdToken token = parser->token;
    const QdName name = defines ? qd_parser_word(parser).text : qd_parser_mention(parser, QD_FLAG_NAME);
    GPtrArray *flags = parser->program->flags;
    guint bit = flags->len;
    if (defines)
        qd_parser_define(parser, QD_FLAG_NAME, name);
    if (g_ptr_array_find(flags, name, &bit))
        return (int32_t)bit;
    if (flags->len == QD_MAX_FLAGS) {
        qd_parser_fail(parser, &token, _("the scripts have more flags and casts than the limit of %d"),
                       QD_MAX_FLAGS);
        return 0;
    }
    g_ptr_array_add(flags, (char *)name);
    return (int32_t)flags->len - 1;
}

int32_t qd_parser_signal(QdParser *parser, const QdToken *word)
{
    GPtrArray *signals = parser->program->signals;
    guint index = 0;
    if (parser->has_failed || g_ptr_array_find(signals, word->text, &index))
        return (int32_t)index;
    if (signals->len == QD_MAX_SIGNALS) {
        qd_parser_fail(parser, word, _("the scripts have more signals than the limit of %d"), QD_MAX_SIGNALS);
        return 0;
    }
    g_ptr_array_add(signals, (char *)word->text);
    return (int32_t)signals->len - 1;
}

int32_t qd_parser_speech(QdParser *parser)
{
    enum {
        MAX_TEXTS = 10000
    };
    const QdToken token = parser->token;
    const QdName text = qd_parser_text(parser);
    GPtrArray *texts = parser->program->texts;
    if (texts->len == MAX_TEXTS)
        qd_parser_fail(parser, &token, _("the scripts have more texts than the limit of %d"), MAX_TEXTS);
    if (parser->has_failed)
        return 0;
    g_ptr_array_add(texts, (char *)text);
    return qd_text_value(texts->len - 1);
}

bool qd_parser_has_variable(const QdParser *parser, QdName name)
{
    return qd_definition_variable(parser->definition, name) >= 0 ||
           g_ptr_array_find(parser->program->shared, name, NULL);
}

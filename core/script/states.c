#include "script/states.h"

#include "base/i18n.h"
#include "base/intern.h"
#include "script/actions.h"
#include "script/expression.h"
#include "script/likeness.h"
#include "script/names.h"

enum {
    FARTHEST_AREA = 256,
    MAX_MEMBERS = 200,
};

const char *const qd_state_words[] = {"anim", "control", "passive", "active", "shape", "like", "on", NULL};

void qd_list_state_words(const QdVocabulary *vocabulary, QdNames *names)
{
    qd_words_list(vocabulary->is_top_down ? QD_TABLE_OF("anim", "control", "like", "on")
                                          : QD_TABLE(qd_state_words),
                  names);
}

QdScriptState qd_script_state_new(QdName name)
{
    return (QdScriptState){
        name, g_array_new(FALSE, FALSE, sizeof(QdPose)), g_array_new(FALSE, FALSE, sizeof(QdController)),
        g_array_new(FALSE, FALSE, sizeof(QdArea)), g_array_new(FALSE, FALSE, sizeof(QdTransition))};
}

void qd_script_state_clear(void *data)
{
    QdScriptState *state = data;
    g_array_unref(state->poses);
    g_array_unref(state->controllers);
    g_array_unref(state->areas);
    g_array_unref(state->transitions);
}

void qd_script_state_inherit(QdScriptState *state, const QdScriptState *group)
{
    g_array_append_vals(state->poses, group->poses->data, group->poses->len);
    g_array_append_vals(state->areas, group->areas->data, group->areas->len);
    g_array_append_vals(state->transitions, group->transitions->data, group->transitions->len);
    if (state->controllers->len == 0)
        g_array_append_vals(state->controllers, group->controllers->data, group->controllers->len);
    state->shape = state->shape != 0 ? state->shape : group->shape;
    state->like = state->like != NULL ? state->like : group->like;
    state->triggers |= group->triggers;
    state->sought |= group->sought;
}

static void parse_pose(QdParser *parser, QdScriptState *state)
{
    QdPose pose = {qd_parser_mention(parser, QD_ANIMATION_NAME)};
    if (qd_parser_takes(parser, "when"))
        pose.condition = qd_parse_value(parser);
    g_array_append_val(state->poses, pose);
}

static void parse_parameter(QdParser *parser, QdController *controller)
{
    const int32_t index =
        qd_parser_choose(parser, QD_TABLE(parser->vocabulary->controllers[controller->kind].parameters));
    qd_parser_expect(parser, ":");
    const QdCode code = qd_parse_value(parser);
    const QdInstruction *first = &g_array_index(parser->program->code, QdInstruction, code);
    if (first->op == QD_OP_PUSH && first[1].op == QD_OP_END) {
        controller->values[index] = first->number;
    } else {
        controller->codes[index] = code;
    }
}

static void parse_controllers(QdParser *parser, QdScriptState *state)
{
    if (parser->definition->is_block)
        qd_parser_fail(
            parser, &parser->token,
            _("a block stays in its cell, so it has no controllers; `spawn` an object that moves"));
    do {
        QdController controller = {qd_parser_choose(parser, QD_TABLE(parser->vocabulary->controllers))};
        if (parser->has_failed)
            return;
        memcpy(controller.values, parser->vocabulary->controllers[controller.kind].defaults,
               sizeof controller.values);
        if (qd_parser_takes(parser, "(") && !qd_parser_takes(parser, ")")) {
            do
                parse_parameter(parser, &controller);
            while (qd_parser_takes(parser, ","));
            qd_parser_expect(parser, ")");
        }
        g_array_append_val(state->controllers, controller);
    } while (qd_parser_takes(parser, ","));
}

QdRect qd_parse_box(QdParser *parser, QdSpan *span)
{
    const QdToken first = parser->token;
    QdRect box;
    qd_parser_expect(parser, "(");
    box.x = qd_parser_number(parser, -FARTHEST_AREA, FARTHEST_AREA);
    box.y = qd_parser_number(parser, -FARTHEST_AREA, FARTHEST_AREA);
    box.width = qd_parser_number(parser, 0.1, FARTHEST_AREA);
    box.height = qd_parser_number(parser, 0.1, FARTHEST_AREA);
    qd_parser_expect(parser, ")");
    *span = qd_parser_span(parser, &first);
    return box;
}

static void parse_area(QdParser *parser, QdScriptState *state, bool is_active)
{
    QdArea area = {qd_parser_word(parser).text, .is_active = is_active};
    qd_parser_define(parser, is_active ? QD_ACTIVE_NAME : QD_PASSIVE_NAME, area.name);
    area.box = qd_parse_box(parser, &area.span);
    qd_parser_expect(parser, is_active ? "finds" : "is");
    do
        area.flags |= UINT64_C(1) << qd_parser_flag(parser, !is_active);
    while (qd_parser_takes(parser, ","));
    area.is_once = qd_parser_takes(parser, "once");
    state->sought |= is_active ? area.flags : 0;
    g_array_append_val(state->areas, area);
}

static void parse_shape(QdParser *parser, QdScriptState *state)
{
    QdDefinition *definition = parser->definition;
    const QdShapeSyntax *shapes = parser->vocabulary->shapes;
    g_autoptr(GPtrArray) allowed = g_ptr_array_new();
    for (const QdShapeSyntax *shape = shapes; shape != NULL && shape->word != NULL; shape++) {
        if (definition->is_block || !shape->is_slope)
            g_ptr_array_add(allowed, (char *)shape->word);
    }
    g_ptr_array_add(allowed, NULL);
    const char *word = allowed->pdata[qd_parser_choose(parser, QD_TABLE(allowed->pdata))];
    if (shapes == NULL || word == NULL)
        return;
    state->shape = 1 + qd_words_find(QD_TABLE(shapes), word);
    if (!shapes[state->shape - 1].is_slope)
        return;
    const QdToken start = parser->token;
    definition->slope.x = qd_parser_number(parser, 0, QD_SIXTEENTHS);
    definition->slope.y = qd_parser_number(parser, 0, QD_SIXTEENTHS);
    const int32_t rise = ABS(definition->slope.x - definition->slope.y);
    if (rise != QD_SCRIPT_CELL && rise != QD_SCRIPT_CELL / 2)
        qd_parser_fail(parser, &start, _("the two heights of a slope must differ by 8 or by 16"));
}

static void warn_if_hidden(QdParser *parser, const QdScriptState *state, const QdTransition *transition)
{
    for (guint i = 0; i < state->transitions->len && transition->seconds == 0; i++) {
        const QdTransition *earlier = &g_array_index(state->transitions, QdTransition, i);
        if (earlier->trigger != transition->trigger || earlier->guard != 0 ||
            (earlier->name != NULL && earlier->name != transition->name))
            continue;
        qd_parser_warn(parser, transition->line, 0,
                       _("this is never taken, since the transition on line %d comes first and has no "
                         "guard; join the two"),
                       earlier->line);
        return;
    }
}

static bool needs_contact(const QdVocabulary *vocabulary, const QdInstruction *at)
{
    if (at->op == QD_OP_SENSE || at->op == QD_OP_SENSE_HAS)
        return vocabulary->senses[at->number].needs_contact;
    return (at->op == QD_OP_ACT || at->op == QD_OP_ACT_WITH) && vocabulary->actions[at->number].needs_contact;
}

static void warn_if_needs_contact(QdParser *parser, const QdTransition *transition, guint first)
{
    const GArray *code = parser->program->code;
    for (guint i = first; i < code->len && !parser->vocabulary->triggers[transition->trigger].has_contact;
         i++) {
        const QdInstruction *at = &g_array_index(code, QdInstruction, i);
        if (needs_contact(parser->vocabulary, at)) {
            qd_parser_warn(parser, at->line, 0, "%s", _(parser->vocabulary->no_contact_warning));
            return;
        }
    }
}

static void parse_signal(QdParser *parser, QdTransition *transition)
{
    const QdToken word = qd_parser_word(parser);
    transition->name = word.text;
    parser->definition->hears |= UINT64_C(1) << qd_parser_signal(parser, &word);
}

static void parse_trigger(QdParser *parser, QdTransition *transition)
{
    transition->trigger = qd_parser_choose(parser, QD_TABLE(parser->vocabulary->triggers));
    if (parser->has_failed)
        return;
    const bool has_name = parser->token.kind == QD_TOKEN_WORD;
    switch (parser->vocabulary->triggers[transition->trigger].argument) {
    case QD_TAKES_NOTHING:
        break;
    case QD_TAKES_SECONDS:
        transition->seconds = qd_parse_value(parser);
        break;
    case QD_TAKES_EVENT:
        transition->name = qd_parser_mention(parser, QD_EVENT_NAME);
        break;
    case QD_TAKES_TIMER:
        transition->name = qd_parser_mention(parser, QD_TIMER_NAME);
        break;
    case QD_TAKES_SIGNAL:
        parse_signal(parser, transition);
        break;
    case QD_TAKES_PASSIVE_AREA:
        transition->name = has_name ? qd_parser_mention(parser, QD_PASSIVE_NAME) : NULL;
        break;
    case QD_TAKES_ACTIVE_AREA:
        transition->name = has_name ? qd_parser_mention(parser, QD_ACTIVE_NAME) : NULL;
        break;
    }
}

static void parse_transition(QdParser *parser, QdScriptState *state)
{
    QdTransition transition = {.line = parser->token.line};
    const guint first = parser->program->code->len;
    const QdToken start = parser->token;
    parse_trigger(parser, &transition);
    if (qd_parser_takes(parser, "[")) {
        transition.guard = qd_parse_value(parser);
        qd_parser_expect(parser, "]");
    }
    g_autofree char *label =
        g_strndup(parser->text + start.offset, (size_t)MAX(parser->end - start.offset, 0));
    transition.label = qd_intern(g_strdelimit(label, "\n\t", ' '));
    if (qd_parser_takes(parser, "->"))
        transition.target = qd_parser_mention(parser, QD_STATE_NAME);
    if (transition.target == NULL || qd_parser_sees(parser, "{"))
        transition.actions = qd_parse_actions(parser);
    if (!parser->has_failed) {
        warn_if_hidden(parser, state, &transition);
        warn_if_needs_contact(parser, &transition, first);
    }
    state->triggers |= 1U << transition.trigger;
    parser->definition->feels |= 1U << transition.trigger;
    parser->definition->is_lasting |= parser->vocabulary->triggers[transition.trigger].makes_lasting;
    parser->definition->takes_power |=
        transition.trigger == QD_ON_POWERED || transition.trigger == QD_ON_UNPOWERED;
    g_array_append_val(state->transitions, transition);
}

bool qd_parse_state_member(QdParser *parser, QdScriptState *state)
{
    if (state->transitions->len + state->poses->len + state->controllers->len > MAX_MEMBERS)
        qd_parser_fail(parser, &parser->token, _("this says more things in one place than the limit of %d"),
                       MAX_MEMBERS);
    const bool is_active = qd_parser_sees(parser, "active");
    if (parser->vocabulary->shapes == NULL &&
        (is_active || qd_parser_sees(parser, "passive") || qd_parser_sees(parser, "shape")))
        qd_parser_fail(parser, &parser->token, _("this game has no `%s`; use `like` and `on step`"),
                       parser->token.text);
    if (qd_parser_takes(parser, "anim"))
        parse_pose(parser, state);
    else if (qd_parser_takes(parser, "control"))
        parse_controllers(parser, state);
    else if (qd_parser_takes(parser, "passive") || qd_parser_takes(parser, "active"))
        parse_area(parser, state, is_active);
    else if (qd_parser_takes(parser, "shape"))
        parse_shape(parser, state);
    else if (qd_parser_takes(parser, "like"))
        qd_parse_like(parser, state);
    else if (qd_parser_takes(parser, "on"))
        parse_transition(parser, state);
    else
        return false;
    return true;
}

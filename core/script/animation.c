#include "script/animation.h"

#include "base/i18n.h"
#include "base/intern.h"
#include "level/picture.h"
#include "script/names.h"

enum {
    FARTHEST_LIMB = 32,
    LONGEST_FRAME = 3600,
    MAX_FRAMES = 256,
};

// A bare name is one of the game's drawings. A text names any game's, such as "woods/rose", or one of the
// level's own.
static QdName parse_picture(QdParser *parser)
{
    const bool is_text = parser->token.kind == QD_TOKEN_TEXT;
    const QdToken token = is_text ? qd_parser_next(parser) : qd_parser_word(parser);
    if (is_text && !qd_picture_is_built_in(token.text)) {
        g_array_append_val(parser->program->pictures, ((QdPictureUse){token.text, token.line}));
        return token.text;
    }
    const char *folder = is_text ? "" : parser->vocabulary->drawings_folder;
    g_autofree char *name = g_strconcat(folder, token.text, NULL);
    if (qd_drawing_exists(name))
        return qd_intern(name);
    const GPtrArray *drawings = qd_drawings_list();
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < drawings->len; i++) {
        char *drawing = drawings->pdata[i];
        if (is_text || (g_str_has_prefix(drawing, folder) && strchr(drawing + strlen(folder), '/') == NULL))
            g_ptr_array_add(names, drawing + strlen(folder));
    }
    qd_parser_fail_unknown(parser, &token, _("there is no picture `%s`"), names);
    return qd_intern("common/missing");
}

static QdPoint parse_offset(QdParser *parser)
{
    const int32_t x = qd_parser_number(parser, -FARTHEST_LIMB, FARTHEST_LIMB);
    return (QdPoint){x, qd_parser_number(parser, -FARTHEST_LIMB, FARTHEST_LIMB)};
}

static int32_t parse_tint(QdParser *parser)
{
    const QdToken token = parser->token;
    QdValue value = {QD_NO_COLOUR};
    g_autoptr(GError) error = NULL;
    if (!qd_property_parse(&(QdProperty){.name = "tint", .type = QD_TYPE_COLOUR}, qd_parser_text(parser),
                           &value, &error))
        qd_parser_fail(parser, &token, "%s", error->message);
    return (int32_t)value.number;
}

static void parse_limb_options(QdParser *parser, QdLimb *limb)
{
    while (parser->token.kind == QD_TOKEN_WORD || parser->token.kind == QD_TOKEN_TEXT) {
        if (qd_parser_takes(parser, "at"))
            limb->offset = parse_offset(parser);
        else if (qd_parser_takes(parser, "depth"))
            limb->depth = qd_parser_number(parser, -100, 100);
        else if (qd_parser_takes(parser, "tint"))
            limb->tint = parse_tint(parser);
        else if (qd_parser_takes(parser, "flip"))
            limb->is_flipped = true;
        else if (qd_parser_takes(parser, "unflip"))
            limb->is_flipped = false;
        else if (qd_parser_takes(parser, "pin"))
            limb->is_pinned = true;
        else
            limb->picture = qd_parser_takes(parser, "hide") ? NULL : parse_picture(parser);
    }
}

void qd_parse_limb(QdParser *parser, const QdToken *keyword)
{
    QdDefinition *definition = parser->definition;
    const QdToken name = qd_parser_word(parser);
    if (definition->n_limbs == QD_MAX_LIMBS)
        qd_parser_fail(parser, &name, _("this has more limbs than the limit of %d"), QD_MAX_LIMBS);
    if (parser->has_failed)
        return;
    QdLimb *limb = &definition->rest.limbs[definition->n_limbs];
    definition->limb_names[definition->n_limbs++] = name.text;
    *limb = (QdLimb){.tint = QD_NO_COLOUR};
    parse_limb_options(parser, limb);
    definition->limb_spans[definition->n_limbs - 1] = qd_parser_span(parser, keyword);
}

static void parse_change(QdParser *parser, QdAnimation *animation, QdAnimationFrame *frame)
{
    const QdDefinition *definition = parser->definition;
    const char *words[QD_MAX_LIMBS + 2] = {"move"};
    memcpy(words + 1, definition->limb_names, definition->n_limbs * sizeof *words);
    const int32_t index = qd_parser_choose(parser, QD_TABLE(words));
    if (index > 0) {
        parse_limb_options(parser, &frame->limbs[index - 1]);
    } else {
        frame->move = parse_offset(parser);
        animation->moves = true;
    }
}

// What is said outside the frames holds for all that follow.
void qd_parse_animation(QdParser *parser)
{
    const QdToken name = qd_parser_word(parser);
    QdAnimation animation = {name.text, !qd_parser_takes(parser, "once"),
                             .frames = g_array_new(FALSE, FALSE, sizeof(QdAnimationFrame)),
                             .sources = g_array_new(FALSE, FALSE, sizeof(QdFrameSource))};
    animation.heading = qd_parser_span(parser, &name);
    qd_parser_define(parser, QD_ANIMATION_NAME, animation.name);
    QdAnimationFrame base = parser->definition->rest;
    qd_parser_expect(parser, "{");
    int32_t end = parser->end;
    for (bool is_first = true; qd_parser_has_more(parser, is_first); is_first = false) {
        const QdToken first = parser->token;
        if (animation.frames->len == MAX_FRAMES)
            qd_parser_fail(parser, &parser->token, _("this animation has more frames than the limit of %d"),
                           MAX_FRAMES);
        if (!qd_parser_takes(parser, "frame")) {
            parse_change(parser, &animation, &base);
            end = parser->end;
            continue;
        }
        QdAnimationFrame frame = base;
        frame.ticks = qd_parser_number(parser, 1, LONGEST_FRAME) / QD_PIXELS(1);
        const bool has_changes = qd_parser_takes(parser, "{");
        for (bool is_start = true; has_changes && qd_parser_has_more(parser, is_start); is_start = false)
            parse_change(parser, &animation, &frame);
        g_array_append_val(animation.frames, frame);
        g_array_append_val(animation.sources, ((QdFrameSource){qd_parser_span(parser, &first), base}));
        animation.ticks += frame.ticks;
    }
    if (animation.frames->len == 0) {
        base.ticks = animation.ticks = 1;
        g_array_append_val(animation.frames, base);
        g_array_append_val(animation.sources, ((QdFrameSource){{end, end}, base}));
    }
    g_array_append_val(parser->definition->animations, animation);
}

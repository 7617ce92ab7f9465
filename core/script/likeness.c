#include "script/likeness.h"

#include "base/i18n.h"

const QdBlockType *qd_native_block(const QdVocabulary *vocabulary, const char *name)
{
    const int32_t index = qd_words_find(QD_TABLE(vocabulary->schema->blocks), name);
    return index >= 0 ? &vocabulary->schema->blocks[index] : NULL;
}

const QdBlockType *qd_definition_native(const QdDefinition *definition)
{
    const QdName like = qd_definition_rest(definition)->like;
    return qd_native_block(definition->vocabulary, like != NULL ? like : "empty");
}

static void take_after(QdParser *parser, QdScriptState *state, const QdDefinition *model)
{
    const QdScriptState *rest = qd_definition_rest(model);
    state->like = model->n_limbs == 0 && rest->like != NULL ? rest->like : model->name;
    if (state->shape != 0)
        return;
    state->shape = rest->shape;
    parser->definition->traits |= model->traits & parser->vocabulary->shape_traits;
    if (parser->vocabulary->shapes[rest->shape - 1].is_slope)
        parser->definition->slope = model->slope;
}

void qd_parse_like(QdParser *parser, QdScriptState *state)
{
    const QdToken name = qd_parser_word(parser);
    const bool has_natives = parser->vocabulary->schema->blocks->name != NULL;
    const QdDefinition *model = has_natives ? NULL : qd_program_find(parser->program, name.text, true);
    if (!parser->definition->is_block) {
        qd_parser_fail(parser, &name, _("only a block can be `like` another; give an object a `limb`"));
    } else if (model != NULL) {
        take_after(parser, state, model);
    } else if (qd_native_block(parser->vocabulary, name.text) != NULL) {
        state->like = name.text;
    } else {
        g_autoptr(GPtrArray) names = g_ptr_array_new();
        qd_words_list(QD_TABLE(parser->vocabulary->schema->blocks), names);
        qd_parser_fail_unknown(parser, &name,
                               has_natives ? _("there is no built-in block `%s`")
                                           : _("no block called `%s` has been declared above"),
                               has_natives ? names : parser->known[QD_BLOCK_NAME]);
    }
    parser->definition->is_lasting = true;
}

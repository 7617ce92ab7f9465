#include "edit/block-design.h"

#include "base/i18n.h"
#include "base/intern.h"
#include "edit/sweep.h"
#include "level/turning.h"
#include "level/types.h"
#include "script/compiler.h"
#include "script/rewrite.h"
#include "script/subject.h"

static const QdDefinition *definition_of(const QdLevel *level, const QdBlock *block)
{
    return qd_asset_definition(level, qd_asset(QD_ASSET_BLOCK_TYPE, block->type->name));
}

// Whether `like` says all that there is to say of it.
static bool is_only_a_shape(const QdDefinition *definition)
{
    return definition->is_built_in && definition->states->len == 1 &&
           qd_definition_rest(definition)->transitions->len == 0 && definition->n_variables == 0 &&
           definition->animations->len == 0;
}

static char *first_text(const QdLevel *level, const QdBlock *block, const char *name)
{
    const QdDefinition *definition = definition_of(level, block);
    g_autoptr(QdSubject) model = definition == NULL || is_only_a_shape(definition)
                                     ? NULL
                                     : qd_subject_open(level, definition->name, true);
    return model != NULL ? qd_rewrite_copy(model->text, model->definition, name, qd_block_name(block))
                         : qd_rewrite_new_behaviour(name, qd_block_name(block), block->type->name);
}

static const char *give_script(QdLevel *level, gunichar symbol, QdProblems *problems)
{
    g_autofree char *name = qd_level_free_type_name(level, qd_block_name(qd_level_block(level, symbol)));
    g_autofree char *script = qd_level_free_script_name(level, name);
    g_autofree char *text = first_text(level, qd_level_block(level, symbol), name);
    if (!qd_level_set_script(level, script, text, problems))
        return NULL;
    qd_block_set_type((QdBlock *)qd_level_edit_item(level, &qd_level_block(level, symbol)->item),
                      qd_level_find_block_type(level, name, NULL));
    return qd_intern(name);
}

gunichar qd_level_design_block(QdLevel *level, gunichar model, const char *name, QdProblems *problems)
{
    const QdBlock *original = qd_level_block(level, model);
    // Translators: the first name of a new block. %s is the block that it starts from, such as "Crate".
    g_autofree char *first = qd_block_is_built_in(original)
                                 ? g_strdup_printf(_("My %s"), qd_block_label(original))
                                 : g_strdup(qd_block_label(original));
    g_autofree char *stored = qd_text_storable(name != NULL ? name : first);
    g_autoptr(QdLevel) changed = qd_level_copy(level);
    const QdBlock *block = qd_blocks_add(changed, original, stored);
    if (block == NULL) {
        qd_problems_error(problems, 0, _("the level has no room for another block"));
        return 0;
    }
    const gunichar symbol = block->symbol;
    if (qd_block_has_behaviour(block) && give_script(changed, symbol, problems) == NULL)
        return 0;
    qd_level_assign(level, changed);
    return symbol;
}

const char *qd_level_behaviour_refusal(const QdLevel *level)
{
    const QdVocabulary *vocabulary = qd_level_schema(level)->vocabulary;
    if (vocabulary == NULL)
        return _("This game has no scripts");
    return vocabulary->applies != NULL && !vocabulary->applies(level) ? _(vocabulary->inapplicable_error)
                                                                      : NULL;
}

const char *qd_level_add_behaviour(QdLevel *level, gunichar symbol, QdProblems *problems)
{
    if (qd_level_behaviour_refusal(level) == NULL)
        return give_script(level, symbol, problems);
    qd_problems_error(problems, 0, "%s", qd_level_behaviour_refusal(level));
    return NULL;
}

static void rename_type(QdLevel *level, const QdDefinition *definition, const char *title)
{
    g_autofree char *wanted = qd_type_name_for(title, definition->name);
    if (strcmp(wanted, definition->name) == 0)
        return;
    g_autofree char *name = qd_level_free_type_name(level, title);
    g_autofree char *file = qd_level_free_script_name(level, name);
    g_autoptr(GArray) types = qd_assets_of_script(level, definition->script);
    qd_level_redirect_type(level, qd_asset_of_definition(definition), name, true);
    for (size_t i = 0; types->len == 1 && i < qd_level_count(level, QD_SCRIPTS); i++) {
        if (qd_asset_of(qd_level_get(level, QD_SCRIPTS, i)).name == definition->script)
            qd_item_set_text(qd_level_edit(level, QD_SCRIPTS, i), &qd_prop_name, file);
    }
}

void qd_level_rename_behaviour(QdLevel *level, gunichar symbol)
{
    const QdBlock *block = qd_level_block(level, symbol);
    if (qd_level_block_behaving_as(level, block->type->name) != block)
        return;
    const QdDefinition *definition = definition_of(level, block);
    const QdItem *script = qd_asset_item(level, qd_asset_of_definition(definition));
    if (script == NULL)
        return;
    g_autoptr(QdLevel) changed = qd_level_copy(level);
    g_autofree char *text =
        qd_rewrite_title(qd_item_text(script, &qd_prop_content), definition, qd_block_name(block));
    qd_item_set_text(qd_level_edit_item(changed, script), &qd_prop_content, text);
    if (!qd_item_is_shared(script))
        rename_type(changed, definition, qd_block_name(block));
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (qd_level_declare_types(changed, NULL, problems, NULL) &&
        qd_problems_count(problems, QD_SEVERITY_ERROR) == 0)
        qd_level_assign(level, changed);
}

const QdBlock *qd_block_base(const QdLevel *level, const QdBlock *block)
{
    const QdBlockType *type = block->type;
    if (qd_block_type_is_hidden(type)) {
        const QdName like = qd_definition_rest(definition_of(level, block))->like;
        type = like != NULL ? qd_level_find_block_type(level, like, NULL) : NULL;
    }
    return qd_level_block(level, type != NULL && !qd_block_type_is_hidden(type) ? type->symbol : QD_EMPTY);
}

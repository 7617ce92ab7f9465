#include "script/phrase-list.h"

#include "base/i18n.h"
#include "level/goal-table.h"
#include "level/phrases.h"
#include "level/symbols.h"
#include "script/program.h"

static const QdDefinition *find_definition(const QdLevel *level, const char *name, const char *signature,
                                           bool is_block)
{
    const QdProgram *program = (const QdProgram *)qd_level_type_set(level);
    return program != NULL && signature != NULL ? qd_program_find(program, name, is_block) : NULL;
}

static const char *title_of(const QdDefinition *definition)
{
    return *definition->title != '\0' ? definition->title : definition->name;
}

const char *qd_level_block_label(const QdLevel *level, const QdBlock *block)
{
    if (!qd_block_is_built_in(block))
        return qd_level_phrase(level, qd_block_name(block));
    const QdDefinition *definition = find_definition(level, block->type->name, block->type->signature, true);
    return definition != NULL && !definition->is_built_in ? qd_level_phrase(level, title_of(definition))
                                                          : qd_block_label(block);
}

const char *qd_level_object_label(const QdLevel *level, const QdObjectType *type)
{
    const QdDefinition *definition = find_definition(level, type->name, type->signature, false);
    return definition != NULL && !definition->is_built_in ? qd_level_phrase(level, title_of(definition))
                                                          : qd_object_type_label(type);
}

static void add(GArray *uses, QdPhraseUse use)
{
    if (use.text != NULL && use.text[strspn(use.text, " \t")] != '\0')
        g_array_append_val(uses, use);
}

static bool shows_default(const QdLevel *level, const QdItem *item)
{
    if (item->kind == QD_OBJECTS) {
        const QdObjectType *type = ((const QdObject *)item)->type;
        const QdDefinition *definition = find_definition(level, type->name, type->signature, false);
        return definition != NULL && definition->is_built_in;
    }
    const QdBlock *block = (const QdBlock *)item;
    const QdDefinition *definition =
        item->kind == QD_BLOCKS ? find_definition(level, block->type->name, block->type->signature, true)
                                : NULL;
    return definition != NULL && definition->is_built_in && qd_level_uses_symbol(level, block->symbol);
}

static void list_properties(GArray *uses, const QdLevel *level, const QdItem *item, const QdItem *prefab)
{
    for (QdPropertyList at = qd_item_own_properties(item); at != NULL && *at != NULL; at++) {
        if (!(*at)->is_prose)
            continue;
        if (qd_item_has(item, *at))
            add(uses, (QdPhraseUse){qd_item_text(item, *at), QD_USED_IN_PROPERTY, item, prefab, *at});
        else if (shows_default(level, item))
            add(uses, (QdPhraseUse){(*at)->default_text, QD_USED_AS_DEFAULT, item, prefab, *at});
    }
}

static void list_definition(GArray *uses, const QdProgram *program, const QdDefinition *definition)
{
    QdPhraseUse use = {title_of(definition), QD_USED_AS_NAME, .type = definition->name,
                       .title = title_of(definition), .is_block = definition->is_block};
    if (!definition->is_hidden)
        add(uses, use);
    use.role = QD_USED_AS_DEFAULT;
    for (guint i = 0; i < definition->properties->len; i++) {
        use.property = &g_array_index(definition->properties, QdProperty, i);
        use.text = use.property->default_text;
        add(uses, use);
    }
    use.role = QD_USED_IN_SPEECH;
    use.property = NULL;
    const guint first = uses->len;
    const QdInstruction *code = (const QdInstruction *)program->code->data;
    for (QdCode at = definition->code + 1; at < definition->code_end; at++) {
        if (code[at].op != QD_OP_ACT || code[at].number != QD_ACT_SAY || code[at - 1].op != QD_OP_PUSH)
            continue;
        const guint index = (guint)(code[at - 1].number / QD_FIXED_ONE) - 1;
        use.text = index < program->texts->len ? program->texts->pdata[index] : NULL;
        add(uses, use);
        use.ordinal++;
    }
    for (guint i = first; i < uses->len; i++)
        g_array_index(uses, QdPhraseUse, i).count = use.ordinal;
}

GArray *qd_level_list_phrases(const QdLevel *level)
{
    GArray *uses = g_array_new(FALSE, FALSE, sizeof(QdPhraseUse));
    QD_FOR_ITEMS(QdItem, object, level, QD_OBJECTS)
        list_properties(uses, level, object, NULL);
    QD_FOR_ITEMS(QdPrefab, prefab, level, QD_PREFABS) {
        QD_FOR_ITEMS(QdItem, object, prefab->body, QD_OBJECTS)
            list_properties(uses, level, object, qd_item_is_part(&prefab->item) ? NULL : &prefab->item);
    }
    QD_FOR_ITEMS(QdItem, goal, level, QD_GOAL_ROWS)
        list_properties(uses, level, goal, NULL);
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (qd_item_is_part(&block->item))
            continue;
        if (!qd_block_is_built_in(block))
            add(uses, (QdPhraseUse){qd_block_name(block), QD_USED_AS_NAME, &block->item});
        list_properties(uses, level, &block->item, NULL);
    }
    const QdProgram *program = (const QdProgram *)qd_level_type_set(level);
    for (guint i = 0; program != NULL && i < program->definitions->len; i++) {
        if (!((const QdDefinition *)program->definitions->pdata[i])->is_built_in)
            list_definition(uses, program, program->definitions->pdata[i]);
    }
    return uses;
}

// With another number of speeches, an ordinal no longer stands for the same one.
char *qd_phrase_use_place(const QdPhraseUse *use)
{
    return g_strdup_printf("%d %d %u %u %s %d %s %d/%d", use->role,
                           use->item != NULL ? (int)use->item->kind : -1,
                           use->prefab != NULL ? use->prefab->key : 0, use->item != NULL ? use->item->key : 0,
                           use->type != NULL ? use->type : "", use->is_block,
                           use->property != NULL ? use->property->name : "", use->ordinal, use->count);
}

static char *describe_object(const QdPhraseUse *use)
{
    const QdObject *object = (const QdObject *)use->item;
    g_autofree char *label = qd_text_excerpt(qd_object_type_label(object->type));
    if (use->prefab == NULL)
        return g_strdup_printf(_("%s at %d, %d"), label, object->cell.x, object->cell.y);
    // Translators: a kind of object, such as "Sign", and the name of a prefab.
    return g_strdup_printf(_("%s in the prefab “%s”"), label, qd_item_text(use->prefab, &qd_prop_name));
}

char *qd_phrase_use_describe(const QdPhraseUse *use, const QdLevel *level)
{
    if (use->item != NULL && use->item->kind == QD_OBJECTS)
        return describe_object(use);
    if (use->item != NULL && use->item->kind == QD_GOAL_ROWS)
        return g_strdup_printf(_("Goal %d"), (int)qd_level_index_of(level, QD_GOAL_ROWS, use->item->key) + 1);
    if (use->role == QD_USED_AS_NAME)
        return g_strdup(use->item != NULL || use->is_block ? _("Name of a block") : _("Name of an object"));
    g_autofree char *owner =
        qd_text_excerpt(use->item != NULL ? qd_block_label((const QdBlock *)use->item) : use->title);
    if (use->role == QD_USED_IN_SPEECH)
        return g_strdup_printf(_("Said by “%s”"), owner);
    // Translators: a property, such as "Text", and the block or object that has it.
    return g_strdup_printf(use->role == QD_USED_AS_DEFAULT ? _("Default for “%s” of “%s”")
                                                           : _("“%s” of “%s”"),
                           qd_property_label(use->property), owner);
}

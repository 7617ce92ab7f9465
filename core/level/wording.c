// A message begins with the thing that it is about. What it quotes after that is mostly a value that someone
// typed, which must stay as typed even if it is also the name of something.

#include "level/wording.h"

#include "base/i18n.h"
#include "base/message.h"
#include "level/own-blocks.h"
#include "level/types.h"

typedef struct {
    const QdLevel *level;
    const QdObject *subject;
    const QdProperty *property; ///< The first word, if that is a property.
} Context;

static const char *type_label(const QdLevel *level, const char *name)
{
    QD_FOR_OBJECT_TYPES(type, level) {
        if (strcmp(type->name, name) == 0)
            return qd_object_type_label(type);
    }
    if (qd_level_block_behaving_as(level, name) != NULL)
        return qd_block_label(qd_level_block_behaving_as(level, name));
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (strcmp(qd_block_name(block), name) == 0)
            return qd_block_label(block);
    }
    return NULL;
}

static const QdProperty *property_in(QdPropertyList properties, const char *name)
{
    const QdProperty *property = qd_properties_find(properties, name);
    return property != NULL && strcmp(property->name, name) == 0 ? property : NULL;
}

static const QdProperty *any_property(const QdLevel *level, const char *name)
{
    const QdSchema *schema = qd_level_schema(level);
    const QdProperty *found = NULL;
    for (size_t i = 0; found == NULL && i < QD_MAX_TABLES && schema->tables[i] != NULL; i++)
        found = property_in(schema->tables[i]->columns, name);
    found = found != NULL ? found : property_in(schema->settings, name);
    QD_FOR_OBJECT_TYPES(type, level)
        found = found != NULL ? found : property_in(type->properties, name);
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS)
        found = found != NULL ? found : property_in(block->type->properties, name);
    return found;
}

static const char *obstacle_field_label(const char *name)
{
    static const char *const LABELS[][2] = {{"x", NC_("column", "X")},
                                            {"y", NC_("column", "Y")},
                                            {"width", NC_("column", "Width")},
                                            {"height", NC_("column", "Height")}};
    for (size_t i = 0; i < G_N_ELEMENTS(LABELS); i++) {
        if (strcmp(LABELS[i][0], name) == 0)
            return qd_translate("column", LABELS[i][1]);
    }
    return NULL;
}

static const QdProperty *subject_property(const Context *context, const char *name)
{
    return context->subject != NULL ? property_in(context->subject->type->properties, name) : NULL;
}

static const char *first_label(Context *context, const char *word)
{
    if (context->subject == NULL || strcmp(context->subject->type->name, word) != 0)
        context->property = subject_property(context, word);
    const char *label = context->property == NULL ? type_label(context->level, word) : NULL;
    if (label != NULL)
        return label;
    if (context->property == NULL)
        context->property = any_property(context->level, word);
    return context->property != NULL ? qd_property_label(context->property) : obstacle_field_label(word);
}

// What a property should have been: one of its choices, or a link to its type of object.
static const char *advice_label(const Context *context, const char *word)
{
    for (const QdChoice *choice = qd_property_choices(context->property);
         choice != NULL && choice->name != NULL; choice++) {
        if (strcmp(choice->name, word) == 0)
            return qd_choice_label(choice);
    }
    return g_strcmp0(context->property->target, word) == 0 ? type_label(context->level, word) : NULL;
}

static const char *label_of(const char *word, size_t index, void *data)
{
    Context *context = data;
    if (index == 0)
        return first_label(context, word);
    if (context->property != NULL)
        return index > 1 ? advice_label(context, word) : NULL;
    const QdProperty *property = subject_property(context, word);
    if (property != NULL)
        return qd_property_label(property);
    return context->subject != NULL ? type_label(context->level, word) : NULL;
}

char *qd_level_reword(const QdLevel *level, const char *message, const QdObject *subject)
{
    return qd_message_quote(message, label_of, &(Context){level, subject});
}

void qd_level_reword_problems(const QdLevel *level, QdProblems *problems, size_t first)
{
    // One pass finds all the subjects, since a level may have very many objects.
    g_autoptr(GHashTable) subjects = g_hash_table_new(NULL, NULL);
    for (size_t i = first; i < qd_problems_length(problems); i++) {
        if (qd_problems_get(problems, i)->subject != 0)
            g_hash_table_insert(subjects, GUINT_TO_POINTER(qd_problems_get(problems, i)->subject), NULL);
    }
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (g_hash_table_size(subjects) == 0)
            break;
        if (g_hash_table_contains(subjects, GUINT_TO_POINTER(object->item.key)))
            g_hash_table_insert(subjects, GUINT_TO_POINTER(object->item.key), (void *)object);
    }
    for (size_t i = first; i < qd_problems_length(problems); i++) {
        QdProblem *problem = qd_problems_edit(problems, i);
        if (problem->script == NULL && problem->wording == NULL)
            problem->wording = qd_level_reword(
                level, problem->message, g_hash_table_lookup(subjects, GUINT_TO_POINTER(problem->subject)));
    }
}

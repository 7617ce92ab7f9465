#include "script/types.h"

#include "base/i18n.h"

// One atomic GRcBox, with nothing to clear: its texts are interned or belong to gettext.
typedef struct {
    union {
        QdBlockType block;
        QdObjectType object;
    } type;
    QdPortrait portrait;
    QdProperty properties[QD_MAX_VARIABLES];
    const QdProperty *list[QD_MAX_VARIABLES + 1];
    char signature[];
} Type;

const QdPortrait *qd_block_portrait(const QdBlockType *type)
{
    g_assert(type->signature != NULL);
    return &((const Type *)type)->portrait;
}

const QdPortrait *qd_object_portrait(const QdObjectType *type)
{
    g_assert(type->signature != NULL);
    return &((const Type *)type)->portrait;
}

static QdPortrait portrait_of(const QdDefinition *definition)
{
    const QdScriptState *first = &g_array_index(definition->states, QdScriptState, 0);
    const QdVocabulary *vocabulary = definition->vocabulary;
    int32_t since = 0;
    return (QdPortrait){*qd_definition_frame(definition, qd_definition_idle_animation(definition), 0, &since),
                        definition->traits & vocabulary->drawn_traits,
                        vocabulary->shapes != NULL && vocabulary->shapes[first->shape - 1].is_slope};
}

// Every name is interned, so its address stands for it.
static char *signature_of(const QdDefinition *definition, const QdPortrait *portrait)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%p %p %p %d %u %u %d %u %d", (void *)definition->name, (void *)definition->title,
                    (void *)definition->about, definition->is_block, definition->symbol, definition->flipped,
                    (int)(definition->casts & QD_CAST_HERO), portrait->traits, portrait->is_slope);
    for (guint i = 0; i < definition->properties->len; i++) {
        const QdProperty *each = &g_array_index(definition->properties, QdProperty, i);
        g_string_append_printf(text, ", %p %p %p %d %d %d %d", (void *)each->name, (void *)each->label,
                               (void *)each->description, each->type, (int)each->min, (int)each->max,
                               (int)each->default_value);
    }
    for (const QdLimb *limb = portrait->frame.limbs; limb < portrait->frame.limbs + QD_MAX_LIMBS; limb++)
        g_string_append_printf(text, "; %p %d %d %d %d %d", (void *)limb->picture, limb->offset.x,
                               limb->offset.y, limb->depth, limb->tint, limb->is_flipped);
    return g_string_free(text, FALSE);
}

// Texts in scripts have no context, so they are translated here.
static const char *translated(QdName text)
{
    return text != NULL && *text != '\0' ? _(text) : NULL;
}

static Type *type_new(const QdDefinition *definition, const QdPortrait *portrait, const char *signature)
{
    const size_t size = strlen(signature) + 1;
    Type *type = g_atomic_rc_box_alloc0(sizeof *type + size);
    memcpy(type->signature, signature, size);
    type->portrait = *portrait;
    for (guint i = 0; i < definition->properties->len; i++) {
        type->properties[i] = g_array_index(definition->properties, QdProperty, i);
        type->properties[i].label = translated(type->properties[i].label);
        type->properties[i].description = translated(type->properties[i].description);
        type->list[i] = &type->properties[i];
    }
    const char *title = qd_definition_title(definition);
    if (definition->is_block)
        type->type.block = (QdBlockType){definition->name,
                                         definition->symbol,
                                         title,
                                         translated(definition->about),
                                         (int32_t)g_quark_from_static_string(definition->name),
                                         type->list,
                                         .flipped = definition->flipped,
                                         .file_symbol = definition->file_symbol,
                                         .signature = type->signature};
    else
        type->type.object = (QdObjectType){definition->name,
                                           title,
                                           translated(definition->about),
                                           type->list,
                                           (definition->casts & QD_CAST_HERO) != 0,
                                           type->signature};
    return type;
}

static Type *share_or_make(const QdDefinition *definition, const QdProgram *previous)
{
    const QdPortrait portrait = portrait_of(definition);
    g_autofree char *signature = signature_of(definition, &portrait);
    const QdDefinition *old =
        previous != NULL ? qd_program_find(previous, definition->name, definition->is_block) : NULL;
    Type *type = old != NULL ? old->type : NULL;
    return type != NULL && strcmp(type->signature, signature) == 0
               ? g_atomic_rc_box_acquire(type)
               : type_new(definition, &portrait, signature);
}

void qd_program_make_types(QdProgram *program, const QdProgram *previous)
{
    for (guint i = 0; i < program->definitions->len; i++) {
        QdDefinition *definition = program->definitions->pdata[i];
        if (definition->is_hidden)
            continue;
        // One that is shared with the built-in program has its type.
        if (definition->type == NULL)
            definition->type = share_or_make(definition, previous);
        g_ptr_array_add(definition->is_block ? program->types.blocks : program->types.objects,
                        definition->type);
    }
}

#include "script/types.h"

#include "base/i18n.h"
#include "level/markers.h"
#include "script/likeness.h"

enum {
    MAX_NATIVE_PROPERTIES = 4
};

// One atomic GRcBox, with nothing to clear: its texts are interned or belong to gettext.
typedef struct {
    union {
        QdBlockType block;
        QdObjectType object;
    } type;
    QdPortrait portrait;
    QdProperty properties[QD_MAX_VARIABLES];
    const QdProperty *list[MAX_NATIVE_PROPERTIES + QD_MAX_VARIABLES + 1];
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

static QdPortrait portrait_of(const QdProgram *program, const QdDefinition *definition)
{
    const QdScriptState *first = qd_definition_rest(definition);
    const QdVocabulary *vocabulary = definition->vocabulary;
    const QdName like = definition->n_limbs == 0 ? first->like : NULL;
    const QdDefinition *model = like != NULL ? qd_program_find(program, like, true) : NULL;
    const QdDefinition *shown = model != NULL ? model : definition;
    int32_t since = 0;
    return (QdPortrait){*qd_definition_frame(shown, qd_definition_idle_animation(shown), 0, &since),
                        (definition->traits | shown->traits) & vocabulary->drawn_traits,
                        vocabulary->shapes != NULL && vocabulary->shapes[first->shape - 1].is_slope,
                        definition->slope, definition->n_limbs > 0};
}

// Every name is interned, so its address stands for it.
static char *signature_of(const QdDefinition *definition, const QdPortrait *portrait)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%p %p %p %d %u %u %d %u %d", (void *)definition->name, (void *)definition->title,
                    (void *)definition->about, definition->is_block, definition->symbol, definition->flipped,
                    (int)(definition->casts & QD_CAST_HERO), portrait->traits, portrait->is_slope);
    g_string_append_printf(text, " %d %d %p %p %d %d %d %d", portrait->slope.x, portrait->slope.y,
                           (void *)definition->vocabulary, (void *)qd_definition_rest(definition)->like,
                           portrait->has_limbs, definition->is_hidden, definition->gives_power,
                           definition->takes_power);
    for (guint i = 0; i < definition->properties->len; i++) {
        const QdProperty *each = &g_array_index(definition->properties, QdProperty, i);
        g_string_append_printf(text, ", %p %d %p %p %p %d %d %d %d", (void *)each->default_text,
                               each->is_area, (void *)each->name, (void *)each->label,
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

// A scripted block has the rules of the native one that it is like, and so its numbers too.
static void list_properties(Type *type, const QdDefinition *definition)
{
    const QdBlockType *native = definition->is_block ? qd_definition_native(definition) : NULL;
    size_t count = 0;
    for (QdPropertyList at = native != NULL ? native->properties : NULL; at != NULL && *at != NULL; at++)
        type->list[count++] = *at;
    g_assert(count <= MAX_NATIVE_PROPERTIES);
    for (guint i = 0; i < definition->properties->len; i++) {
        type->properties[i] = g_array_index(definition->properties, QdProperty, i);
        type->properties[i].label = translated(type->properties[i].label);
        type->properties[i].description = translated(type->properties[i].description);
        if (native == NULL || qd_properties_find(native->properties, type->properties[i].name) == NULL)
            type->list[count++] = &type->properties[i];
    }
}

static QdBlockType block_type_of(const Type *type, const QdDefinition *definition)
{
    const QdBlockType *native = qd_definition_native(definition);
    const char *like = native == NULL             ? qd_definition_rest(definition)->like
                       : native->disguise != NULL ? native->disguise
                                                  : native->name;
    return (QdBlockType){
        definition->name,
        definition->symbol,
        qd_definition_title(definition),
        translated(definition->about),
        native != NULL ? native->kind : 0,
        type->list,
        definition->is_hidden ? qd_never_applies : definition->vocabulary->applies,
        .takes_whole_cells = native != NULL,
        .flipped = definition->flipped,
        .file_symbol = definition->file_symbol,
        .signature = type->signature,
        .disguise = definition->n_limbs == 0 ? like : NULL,
        .gives_power = definition->gives_power,
        .takes_power = definition->takes_power || (native != NULL && native->takes_power),
    };
}

static Type *type_new(const QdDefinition *definition, const QdPortrait *portrait, const char *signature)
{
    const size_t size = strlen(signature) + 1;
    Type *type = g_atomic_rc_box_alloc0(sizeof *type + size);
    memcpy(type->signature, signature, size);
    type->portrait = *portrait;
    list_properties(type, definition);
    if (definition->is_block)
        type->type.block = block_type_of(type, definition);
    else
        type->type.object = (QdObjectType){definition->name,
                                           qd_definition_title(definition),
                                           translated(definition->about),
                                           type->list,
                                           (definition->casts & QD_CAST_HERO) != 0,
                                           type->signature,
                                           definition->vocabulary->applies,
                                           definition->gives_power,
                                           definition->takes_power};
    return type;
}

static Type *share_or_make(const QdProgram *program, const QdDefinition *definition,
                           const QdProgram *previous)
{
    const QdPortrait portrait = portrait_of(program, definition);
    g_autofree char *signature = signature_of(definition, &portrait);
    const QdDefinition *old =
        previous != NULL ? qd_program_find(previous, definition->name, definition->is_block) : NULL;
    Type *type = old != NULL ? old->type : NULL;
    return type != NULL && strcmp(type->signature, signature) == 0
               ? g_atomic_rc_box_acquire(type)
               : type_new(definition, &portrait, signature);
}

static void add_native_objects(QdProgram *program)
{
    for (const QdObjectType *type = program->vocabulary->schema->objects; type->name != NULL; type++)
        g_ptr_array_add(program->types.objects, (void *)type);
}

void qd_program_make_types(QdProgram *program, const QdProgram *previous)
{
    for (const QdBlockType *type = program->vocabulary->schema->blocks; type->name != NULL; type++)
        g_ptr_array_add(program->types.blocks, (void *)type);
    // The game's cast leads the palette, whether it is scripted or not.
    const bool has_scripted_cast = program->vocabulary->built_in_scripts != NULL;
    if (!has_scripted_cast)
        add_native_objects(program);
    for (guint i = 0; i < program->definitions->len; i++) {
        QdDefinition *definition = program->definitions->pdata[i];
        if (definition->is_hidden && !definition->is_block)
            continue;
        // One that is shared with the built-in program has its type.
        if (definition->type == NULL)
            definition->type = share_or_make(program, definition, previous);
        g_ptr_array_add(definition->is_block ? program->types.blocks : program->types.objects,
                        definition->type);
    }
    if (has_scripted_cast)
        add_native_objects(program);
    for (size_t i = 0; i < QD_MARKERS; i++)
        g_ptr_array_add(program->types.objects, (void *)&qd_marker_types[i]);
}

#include "games/clockwork/clockwork.h"

#include "base/i18n.h"
#include "level/types.h"

// The schema's view of a program. Levels, their history and the clipboard all point at types, so like
// interned strings they are made once for each distinct declaration and never freed.

typedef struct {
    union {
        QdBlockType block;
        QdObjectType object;
    } type;
    QdPortrait portrait;
    QdProperty properties[QD_MAX_VARIABLES];
    const QdProperty *list[QD_MAX_VARIABLES + 1];
} Type;

const QdPortrait *qd_block_portrait(const QdBlockType *type)
{
    return &((const Type *)type)->portrait;
}

const QdPortrait *qd_object_portrait(const QdObjectType *type)
{
    return &((const Type *)type)->portrait;
}

static QdPortrait portrait_of(const QdDefinition *definition)
{
    const QdScriptState *first = &g_array_index(definition->states, QdScriptState, 0);
    int32_t since = 0;
    return (QdPortrait){*qd_definition_frame(definition, qd_definition_idle_animation(definition), 0, &since),
                        definition->is_joined, first->shape == QD_SHAPE_SLOPE};
}

// Every name is interned, so its address stands for it.
static char *signature_of(const QdDefinition *definition, const QdPortrait *portrait)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%p %p %p %d %u %u %d %d %d", (void *)definition->name, (void *)definition->title,
                    (void *)definition->about, definition->is_block, definition->symbol, definition->flipped,
                    (int)(definition->casts & QD_CAST_HERO), portrait->is_joined, portrait->is_slope);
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

const char *qd_definition_title(const QdDefinition *definition)
{
    return translated(definition->title) != NULL ? translated(definition->title) : definition->name;
}

static Type *type_new(const QdDefinition *definition, const QdPortrait *portrait)
{
    Type *type = g_new0(Type, 1);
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
                                         .flipped = definition->flipped};
    else
        type->type.object = (QdObjectType){definition->name, title, translated(definition->about), type->list,
                                           (definition->casts & QD_CAST_HERO) != 0};
    return type;
}

static Type *intern(const QdDefinition *definition)
{
    static GMutex lock;
    static GHashTable *types;
    const QdPortrait portrait = portrait_of(definition);
    g_autofree char *signature = signature_of(definition, &portrait);
    g_mutex_lock(&lock);
    if (types == NULL)
        types = g_hash_table_new(g_str_hash, g_str_equal);
    Type *type = g_hash_table_lookup(types, signature);
    if (type == NULL) {
        type = type_new(definition, &portrait);
        g_hash_table_insert(types, g_steal_pointer(&signature), type);
    }
    g_mutex_unlock(&lock);
    return type;
}

static void *compile_built_in(void *data)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    QdProgram *program = qd_program_compile(NULL, 0, problems);
    qd_problems_print(problems, "data/scripts");
    g_assert(qd_problems_length(problems) == 0);
    return program;
}

// Checking a level, playing it and cutting stamps from it all need its program, so the latest sound one is
// kept.
static QdProgram *compile_or_recall(const GArray *sources, const char *key, QdProblems *problems)
{
    static GMutex lock;
    static char *kept_key;
    static QdProgram *kept;
    g_mutex_lock(&lock);
    QdProgram *program = g_strcmp0(key, kept_key) == 0 ? qd_program_ref(kept) : NULL;
    g_mutex_unlock(&lock);
    if (program != NULL)
        return program;
    const size_t earlier =
        qd_problems_count(problems, QD_SEVERITY_ERROR) + qd_problems_count(problems, QD_SEVERITY_WARNING);
    program = qd_program_compile((const QdScriptSource *)sources->data, sources->len, problems);
    if (qd_problems_count(problems, QD_SEVERITY_ERROR) + qd_problems_count(problems, QD_SEVERITY_WARNING) >
        earlier)
        return program;
    g_mutex_lock(&lock);
    g_clear_pointer(&kept, qd_program_unref);
    g_free(kept_key);
    kept = qd_program_ref(program);
    kept_key = g_strdup(key);
    g_mutex_unlock(&lock);
    return program;
}

QdProgram *qd_clockwork_program(const QdLevel *level, QdProblems *problems)
{
    static GOnce built_in = G_ONCE_INIT;
    if (qd_level_count(level, QD_SCRIPTS) == 0)
        return qd_program_ref(g_once(&built_in, compile_built_in, NULL));
    g_autoptr(GArray) sources = g_array_new(FALSE, FALSE, sizeof(QdScriptSource));
    g_autoptr(GString) key = g_string_new(NULL);
    QD_FOR_ITEMS(QdScript, script, level, QD_SCRIPTS) {
        const QdScriptSource source = {qd_item_text(&script->item, &qd_prop_name),
                                       qd_item_text(&script->item, &qd_prop_content),
                                       MAX(script->item.line, 1), MAX(script->column, 1)};
        if (qd_item_number(&script->item, &qd_prop_unfinished))
            continue;
        g_array_append_val(sources, source);
        // No stored text has a control character.
        g_string_append_printf(key, "%s\1%d\1%s\1", source.name, source.line, source.text);
    }
    g_autoptr(QdProblems) unwanted = qd_problems_new();
    return compile_or_recall(sources, key->str, problems != NULL ? problems : unwanted);
}

bool qd_clockwork_declare(QdLevel *level, QdProblems *faults, GError **error)
{
    g_autoptr(QdProgram) program = qd_clockwork_program(level, faults);
    g_autoptr(GPtrArray) blocks = g_ptr_array_new();
    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    for (guint i = 0; i < program->definitions->len; i++) {
        const QdDefinition *definition = program->definitions->pdata[i];
        if (!definition->is_hidden)
            g_ptr_array_add(definition->is_block ? blocks : objects, intern(definition));
    }
    return qd_level_set_types(level, blocks, objects, error);
}

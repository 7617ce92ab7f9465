#include "script/program.h"

#include "base/i18n.h"
#include "base/intern.h"

const QdFunctionSyntax qd_functions[] = {
    [QD_FUNCTION_ABS] = {"abs", 1},           [QD_FUNCTION_SIGN] = {"sign", 1},
    [QD_FUNCTION_EXISTS] = {"exists", 1},     [QD_FUNCTION_RANDOM] = {"random", 1},
    [QD_FUNCTION_MIN] = {"min", 2},           [QD_FUNCTION_MAX] = {"max", 2},
    [QD_FUNCTION_APPROACH] = {"approach", 3}, {0},
};

static void clear_program(void *data)
{
    QdProgram *program = data;
    g_ptr_array_unref(program->types.blocks);
    g_ptr_array_unref(program->types.objects);
    g_array_unref(program->code);
    g_array_unref(program->pictures);
    g_ptr_array_unref(program->definitions);
    g_ptr_array_unref(program->flags);
    g_ptr_array_unref(program->shared);
    g_ptr_array_unref(program->signals);
    g_ptr_array_unref(program->texts);
    g_clear_pointer(&program->names, g_ptr_array_unref);
    g_free(program->source_key);
}

QdProgram *qd_program_new(const QdVocabulary *vocabulary)
{
    QdProgram *program = g_atomic_rc_box_new(QdProgram);
    *program = (QdProgram){.types = {g_ptr_array_new(), g_ptr_array_new(), clear_program},
                           .vocabulary = vocabulary,
                           .code = g_array_new(FALSE, TRUE, sizeof(QdInstruction)),
                           .definitions = g_ptr_array_new_with_free_func(qd_definition_unref),
                           .flags = g_ptr_array_new(),
                           .shared = g_ptr_array_new(),
                           .signals = g_ptr_array_new(),
                           .texts = g_ptr_array_new(),
                           .pictures = g_array_new(FALSE, FALSE, sizeof(QdPictureUse))};
    // No code begins at 0, which stands for none.
    g_array_set_size(program->code, 1);
    g_ptr_array_add(program->flags, (char *)qd_intern(vocabulary->hero_cast));
    for (size_t i = 0; vocabulary->casts != NULL && vocabulary->casts[i] != NULL; i++)
        g_ptr_array_add(program->flags, (char *)qd_intern(vocabulary->casts[i]));
    for (size_t i = 0; vocabulary->shared != NULL && vocabulary->shared[i] != NULL; i++)
        g_ptr_array_add(program->shared, (char *)qd_intern(vocabulary->shared[i]));
    for (size_t i = 0; vocabulary->engine_events != NULL && vocabulary->engine_events[i] != NULL; i++) {
        g_assert(i < QD_MAX_ENGINE_EVENTS);
        program->engine_events[i] = qd_intern(vocabulary->engine_events[i]);
    }
    return program;
}

QdProgram *qd_program_extend(const QdProgram *base)
{
    QdProgram *program = qd_program_new(base->vocabulary);
    g_array_append_vals(g_array_set_size(program->code, 0), base->code->data, base->code->len);
    g_array_append_vals(program->pictures, base->pictures->data, base->pictures->len);
    for (guint i = program->flags->len; i < base->flags->len; i++)
        g_ptr_array_add(program->flags, base->flags->pdata[i]);
    for (guint i = program->shared->len; i < base->shared->len; i++)
        g_ptr_array_add(program->shared, base->shared->pdata[i]);
    g_ptr_array_extend(program->signals, base->signals, NULL, NULL);
    g_ptr_array_extend(program->texts, base->texts, NULL, NULL);
    for (guint i = 0; i < base->definitions->len; i++)
        g_ptr_array_add(program->definitions, g_atomic_rc_box_acquire(base->definitions->pdata[i]));
    return program;
}

QdProgram *qd_program_ref(const QdProgram *program)
{
    return (QdProgram *)qd_type_set_ref(&program->types);
}

void qd_program_unref(QdProgram *program)
{
    qd_type_set_unref(&program->types);
}

static void clear_definition(void *data)
{
    QdDefinition *definition = data;
    g_array_unref(definition->properties);
    g_array_unref(definition->animations);
    g_array_unref(definition->states);
    g_clear_pointer(&definition->type, g_atomic_rc_box_release);
}

void qd_definition_unref(void *definition)
{
    g_atomic_rc_box_release_full(definition, clear_definition);
}

const char *qd_definition_title(const QdDefinition *definition)
{
    return *definition->title != '\0' ? _(definition->title) : definition->name;
}

uint64_t qd_program_flag(const QdProgram *program, const char *name)
{
    guint index = 0;
    return g_ptr_array_find_with_equal_func(program->flags, name, g_str_equal, &index) ? UINT64_C(1) << index
                                                                                       : 0;
}

const QdDefinition *qd_program_find(const QdProgram *program, QdName name, bool is_block)
{
    for (guint i = 0; i < program->definitions->len; i++) {
        const QdDefinition *definition = program->definitions->pdata[i];
        if (definition->name == name && definition->is_block == is_block)
            return definition;
    }
    return NULL;
}

int32_t qd_definition_state(const QdDefinition *definition, QdName name)
{
    int32_t index = (int32_t)definition->states->len - 1;
    while (index >= 0 && g_array_index(definition->states, QdScriptState, index).name != name)
        index--;
    return index;
}

int32_t qd_definition_animation(const QdDefinition *definition, QdName name)
{
    int32_t index = (int32_t)definition->animations->len - 1;
    while (index >= 0 && g_array_index(definition->animations, QdAnimation, index).name != name)
        index--;
    return index;
}

int32_t qd_definition_idle_animation(const QdDefinition *definition)
{
    const GArray *poses = qd_definition_rest(definition)->poses;
    for (guint i = 0; i < poses->len; i++) {
        if (g_array_index(poses, QdPose, i).condition == 0)
            return qd_definition_animation(definition, g_array_index(poses, QdPose, i).animation);
    }
    return -1;
}

int32_t qd_definition_variable(const QdDefinition *definition, QdName name)
{
    int32_t index = (int32_t)definition->n_variables - 1;
    while (index >= 0 && definition->variables[index].name != name)
        index--;
    return index;
}

const QdAnimationFrame *qd_definition_frame(const QdDefinition *definition, int32_t animation, int32_t ticks,
                                            int32_t *since)
{
    *since = ticks;
    if (animation < 0 || g_array_index(definition->animations, QdAnimation, animation).ticks == 0)
        return &definition->rest;
    const QdAnimation *playing = &g_array_index(definition->animations, QdAnimation, animation);
    const QdAnimationFrame *frame = (const QdAnimationFrame *)playing->frames->data;
    const QdAnimationFrame *last = frame + playing->frames->len - 1;
    for (*since = playing->loops ? ticks % playing->ticks : ticks; frame < last && *since >= frame->ticks;
         frame++)
        *since -= frame->ticks;
    return frame;
}

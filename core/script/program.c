#include "script/parser.h"

#include "base/i18n.h"
#include "scripts.h"

#define SCRIPTS "/app/quadrille/scripts/"

static void clear_program(void *data)
{
    QdProgram *program = data;
    g_array_unref(program->code);
    g_array_unref(program->pictures);
    g_ptr_array_unref(program->definitions);
    g_ptr_array_unref(program->flags);
    g_ptr_array_unref(program->shared);
}

QdProgram *qd_program_ref(const QdProgram *program)
{
    return g_atomic_rc_box_acquire((QdProgram *)program);
}

void qd_program_unref(QdProgram *program)
{
    g_atomic_rc_box_release_full(program, clear_program);
}

GBytes *qd_built_in_script(const char *name)
{
    g_autofree char *path = g_strconcat(SCRIPTS, name, NULL);
    return g_resource_lookup_data(qd_scripts_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static void compile_built_in(QdParser *parser)
{
    // In the order of the palette.
    static const char *const NAMES[] = {"blocks", "hero", "beetle", "kettle", "moth", "props"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autofree char *name = g_strconcat(NAMES[i], ".clock", NULL);
        g_autoptr(GBytes) text = qd_built_in_script(name);
        qd_parse_script(parser, &(QdScriptSource){name, g_bytes_get_data(text, NULL), 1, 1});
    }
    for (guint i = 0; i < parser->program->definitions->len; i++)
        ((QdDefinition *)parser->program->definitions->pdata[i])->is_built_in = true;
}

QdProgram *qd_program_compile(const QdScriptSource *sources, size_t count, QdProblems *problems)
{
    QdProgram *program = g_atomic_rc_box_new0(QdProgram);
    *program =
        (QdProgram){g_array_new(FALSE, TRUE, sizeof(QdInstruction)),
                    g_ptr_array_new_with_free_func((GDestroyNotify)qd_definition_free), g_ptr_array_new(),
                    g_ptr_array_new(), .pictures = g_array_new(FALSE, FALSE, sizeof(QdPictureUse))};
    g_array_set_size(program->code, 1);
    g_ptr_array_add(program->flags, (char *)g_intern_static_string("hero"));
    for (const char *const *word = qd_shared_words; *word != NULL; word++)
        g_ptr_array_add(program->shared, (char *)g_intern_static_string(*word));
    QdParser parser = {program, problems, .mentions = g_array_new(FALSE, FALSE, sizeof(QdMention))};
    for (int kind = 0; kind < QD_NAME_KINDS; kind++)
        parser.known[kind] = g_ptr_array_new();
    for (int news = 0; news < QD_ENGINE_EVENT_KINDS; news++) {
        program->news[news] = g_intern_static_string(qd_engine_event_words[news]);
        qd_parser_define(&parser, QD_EVENT_NAME, program->news[news]);
    }
    compile_built_in(&parser);
    for (size_t i = 0; i < count; i++)
        qd_parse_script(&parser, &sources[i]);
    qd_parser_check_mentions(&parser, QD_FIRST_GLOBAL_NAME, QD_NAME_KINDS);
    for (int kind = 0; kind < QD_NAME_KINDS; kind++)
        g_ptr_array_unref(parser.known[kind]);
    g_array_unref(parser.mentions);
    return program;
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
    const GArray *poses = g_array_index(definition->states, QdScriptState, 0).poses;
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

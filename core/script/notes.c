#include "script/notes.h"

#include "base/i18n.h"

QdActor qd_thing_actor(const QdRuntime *runtime, int64_t id)
{
    if (runtime == NULL || id < QD_FIRST_ACTOR_THING)
        return (QdActor){0};
    QD_FOR_ACTORS(actor, runtime) {
        if (actor->life == QD_ALIVE && qd_actor_thing(runtime, actor) == id)
            return *actor;
    }
    if (id < QD_FIRST_CELL_THING)
        return (QdActor){0};
    const QdPoint cell = qd_thing_cell(runtime, id);
    const QdTileType *tile = qd_tile_type(runtime, qd_grid_get(runtime->cells, cell));
    if (tile->definition == NULL)
        return (QdActor){0};
    QdActor actor = {tile->definition, qd_definition_rest(tile->definition),
                     qd_body_at(tile->definition, qd_feet_in_cell(cell)), .facing = 1};
    memcpy(actor.variables, tile->variables, sizeof actor.variables);
    return actor;
}

int64_t qd_runtime_find_thing(const QdRuntime *runtime, const QdDefinition *wanted)
{
    QD_FOR_ACTORS(actor, runtime) {
        if (!wanted->is_block && actor->life == QD_ALIVE && !actor->definition->is_block &&
            actor->definition->name == wanted->name)
            return qd_actor_thing(runtime, actor);
    }
    QD_FOR_CELLS(cell, wanted->is_block ? runtime->setting->bounds : (QdRect){0}) {
        if (qd_tile_type(runtime, qd_grid_get(runtime->cells, cell))->type == wanted->name)
            return qd_cell_thing(runtime, cell);
    }
    return 0;
}

char *qd_actor_name(const QdActor *actor)
{
    return actor->id != 0 ? g_strdup_printf("%s %d", actor->definition->name, actor->id)
                          : g_strdup(actor->definition->name);
}

// NULL for nobody.
static char *name_of(const QdRuntime *runtime, QdHandle handle)
{
    if (handle < 0 && runtime->host->name != NULL)
        return runtime->host->name(handle);
    return qd_actor(runtime, handle) != NULL ? qd_actor_name(qd_actor(runtime, handle)) : NULL;
}

// Scripts have no types. A living actor's handle is taken for one, unless it is a round number such as a
// place.
char *qd_runtime_value_text(const QdRuntime *runtime, int32_t value)
{
    const QdActor *actor = value % 1000 != 0 ? qd_living_actor(runtime, value) : NULL;
    return actor != NULL ? qd_actor_name(actor) : g_strdup(qd_fixed_format(value).text);
}

static bool reaches_on(const QdInstruction *at)
{
    return at->op == QD_OP_FIELD || at->op == QD_OP_VARIABLE_OF || at->op == QD_OP_IS || at->op == QD_OP_IN;
}

// The name as it was written, from the instructions that end at `at`.
static void append_access(const QdProgram *program, GString *text, const QdInstruction *at)
{
    if (reaches_on(at) && (at[-1].op != QD_OP_SELF || at->op == QD_OP_IS || at->op == QD_OP_IN)) {
        append_access(program, text, at - 1);
        g_string_append(text, at->op == QD_OP_IS || at->op == QD_OP_IN ? " " : ".");
    }
    const QdSenseSyntax *senses = program->vocabulary->senses;
    if (at->op == QD_OP_SELF || at->op == QD_OP_OTHER)
        g_string_append(text, at->op == QD_OP_SELF ? "self" : "other");
    else if (at->op == QD_OP_SENSE && senses[at->number].parts == NULL)
        g_string_append(text, senses[at->number].word);
    else if (at->op == QD_OP_SENSE)
        g_string_append_printf(text, "%s.%s", senses[at->number].word,
                               senses[at->number].parts[at->part].word);
    else if (at->op == QD_OP_SENSE_HAS)
        g_string_append_printf(text, "%s has %s", senses[at->number].word,
                               (const char *)program->flags->pdata[at->part]);
    else if (at->op == QD_OP_IS)
        g_string_append_printf(text, "is %s", (const char *)program->flags->pdata[at->number]);
    else
        g_string_append_printf(text, at->op == QD_OP_IN ? "in %s" : "%s", at->name != NULL ? at->name : "…");
}

static char *format_value(const QdRuntime *runtime, QdValueKind kind, int32_t value)
{
    if (kind == QD_VALUE_NUMBER)
        return g_strdup(qd_fixed_format(value).text);
    if (kind == QD_VALUE_TRUTH)
        return g_strdup(value != 0 ? "true" : "false");
    char *name = name_of(runtime, value);
    return name != NULL ? name : g_strdup("none");
}

// NULL for an instruction that reads nothing worth showing.
static char *format_reading(const QdRuntime *runtime, const QdInstruction *at, int32_t value)
{
    const QdVocabulary *vocabulary = runtime->setting->program->vocabulary;
    const QdFieldSyntax *parts = NULL;
    switch (at->op) {
    case QD_OP_OTHER:
        return format_value(runtime, QD_VALUE_OBJECT, value);
    case QD_OP_SENSE:
        parts = vocabulary->senses[at->number].parts;
        return format_value(runtime, parts != NULL ? parts[at->part].kind : QD_VALUE_OBJECT, value);
    case QD_OP_FIELD:
        return format_value(runtime, vocabulary->fields[at->number].kind, value);
    case QD_OP_SENSE_HAS:
    case QD_OP_IS:
    case QD_OP_IN:
        return format_value(runtime, QD_VALUE_TRUTH, value);
    case QD_OP_VARIABLE:
    case QD_OP_VARIABLE_OF:
    case QD_OP_SHARED:
        return qd_runtime_value_text(runtime, value);
    case QD_OP_CALL:
        return at->number == QD_FUNCTION_RANDOM ? qd_runtime_value_text(runtime, value) : NULL;
    default:
        return NULL;
    }
}

void qd_note_reading(const QdRuntime *runtime, GString *readings, const QdInstruction *at, int32_t value)
{
    g_autofree char *text = format_reading(runtime, at, value);
    if (text == NULL || reaches_on(at + 1))
        return;
    g_string_append(readings, readings->len > 0 ? ", " : "");
    if (at->op == QD_OP_CALL)
        g_string_append(readings, qd_functions[at->number].word);
    else
        append_access(runtime->setting->program, readings, at);
    g_string_append_printf(readings, " = %s", text);
}

void qd_note_transition(const QdActorContext *context, const QdTransition *transition,
                        const GString *readings)
{
    const QdActor *self = context->self;
    const QdContact *contact = context->contact;
    g_autofree char *name = context->other != self->handle && transition->trigger != QD_ON_FAIL
                                ? name_of(context->runtime, context->other)
                                : NULL;
    GString *detail = g_string_new(readings != NULL ? readings->str : "");
    g_string_append(detail, detail->len > 0 && name != NULL ? "\n" : "");
    if (name != NULL && contact != NULL)
        // Translators: an object, and the distance between the two centres. dx and dy are words of the script
        // language.
        g_string_append_printf(detail, _("Contact with %s, dx %.1f, dy %.1f"), name,
                               (double)contact->distance.x / QD_FIXED_ONE,
                               (double)contact->distance.y / QD_FIXED_ONE);
    else if (name != NULL)
        // Translators: %s is who set off a trigger, such as "beetle 3".
        g_string_append_printf(detail, _("From %s"), name);
    qd_journal_add(context->runtime->journal,
                   (QdJournalEntry){context->runtime->tick, 0, transition->line - self->definition->line,
                                    self->state->name, transition->target, transition->label,
                                    readings != NULL, g_string_free(detail, FALSE)});
}

#include "games/clockwork/debug.h"

#include "base/i18n.h"

int64_t qd_cell_thing(const QdClockworkState *state, QdPoint cell)
{
    return -1 - (int64_t)qd_rect_index(state->setting->bounds, cell);
}

int64_t qd_actor_thing(const QdClockworkState *state, const QdActor *actor)
{
    return actor->definition->is_block ? qd_cell_thing(state, qd_cell_of_block(actor)) : actor->handle;
}

QdActor qd_thing_actor(const QdClockworkState *state, int64_t id)
{
    QD_FOR_ACTORS(actor, state) {
        if (actor->life == QD_ALIVE && qd_actor_thing(state, actor) == id)
            return *actor;
    }
    const int32_t width = state->setting->bounds.width;
    const QdPoint cell = {(int32_t)((-1 - id) % width), (int32_t)((-1 - id) / width)};
    const QdTileType *tile = qd_tile_type(state, qd_grid_get(state->cells, cell));
    QdActor actor = {tile->definition, &g_array_index(tile->definition->states, QdScriptState, 0),
                     qd_body_at(tile->definition, qd_feet_in_cell(cell)), .facing = 1};
    memcpy(actor.variables, tile->variables, sizeof actor.variables);
    return actor;
}

char *qd_actor_name(const QdActor *actor)
{
    return actor->id != 0 ? g_strdup_printf("%s %d", actor->definition->name, actor->id)
                          : g_strdup(actor->definition->name);
}

// Scripts have no types. A living actor's handle is taken for one, unless it is a round number such as a
// place.
char *qd_clockwork_value_text(const QdClockworkState *state, int32_t value)
{
    const QdActor *actor = value % 1000 != 0 ? qd_living_actor(state, value) : NULL;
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

static char *format_value(const QdClockworkState *state, QdValueKind kind, int32_t value)
{
    if (kind == QD_VALUE_NUMBER)
        return g_strdup(qd_fixed_format(value).text);
    if (kind == QD_VALUE_TRUTH)
        return g_strdup(value != 0 ? "true" : "false");
    return qd_actor(state, value) != NULL ? qd_actor_name(qd_actor(state, value)) : g_strdup("none");
}

// NULL for an instruction that reads nothing worth showing.
static char *format_reading(const QdClockworkState *state, const QdInstruction *at, int32_t value)
{
    const QdVocabulary *vocabulary = state->setting->program->vocabulary;
    const QdFieldSyntax *parts = NULL;
    switch (at->op) {
    case QD_OP_OTHER:
        return format_value(state, QD_VALUE_OBJECT, value);
    case QD_OP_SENSE:
        parts = vocabulary->senses[at->number].parts;
        return format_value(state, parts != NULL ? parts[at->part].kind : QD_VALUE_OBJECT, value);
    case QD_OP_FIELD:
        return format_value(state, vocabulary->fields[at->number].kind, value);
    case QD_OP_SENSE_HAS:
    case QD_OP_IS:
    case QD_OP_IN:
        return format_value(state, QD_VALUE_TRUTH, value);
    case QD_OP_VARIABLE:
    case QD_OP_VARIABLE_OF:
    case QD_OP_SHARED:
        return qd_clockwork_value_text(state, value);
    case QD_OP_CALL:
        return at->number == QD_FUNCTION_RANDOM ? qd_clockwork_value_text(state, value) : NULL;
    default:
        return NULL;
    }
}

void qd_note_reading(const QdClockworkState *state, GString *readings, const QdInstruction *at, int32_t value)
{
    g_autofree char *text = format_reading(state, at, value);
    if (text == NULL || reaches_on(at + 1))
        return;
    g_string_append(readings, readings->len > 0 ? ", " : "");
    if (at->op == QD_OP_CALL)
        g_string_append(readings, qd_functions[at->number].word);
    else
        append_access(state->setting->program, readings, at);
    g_string_append_printf(readings, " = %s", text);
}

void qd_note_transition(const QdActorContext *context, const QdTransition *transition,
                        const GString *readings)
{
    enum {
        WITH_PARTNER = 1 << QD_ON_HIT | 1 << QD_ON_FOUND | 1 << QD_ON_EVENT
    };
    const QdActor *self = context->self;
    const QdActor *other = qd_actor(context->state, context->other);
    const QdContact *contact = context->contact;
    g_autofree char *name = other != NULL && other != self && (WITH_PARTNER >> transition->trigger & 1) != 0
                                ? qd_actor_name(other)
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
        // Translators: %s is the object that sent an event.
        g_string_append_printf(detail, _("From %s"), name);
    qd_journal_add(context->state->journal,
                   (QdJournalEntry){context->state->tick, 0, transition->line - self->definition->line,
                                    self->state->name, transition->target, transition->label,
                                    readings != NULL, g_string_free(detail, FALSE)});
}

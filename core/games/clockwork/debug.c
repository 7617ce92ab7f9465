#include "games/clockwork/debug.h"

#include "base/i18n.h"
#include "script/parser.h"

enum {
    MAX_REPEATED = 2
};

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

static int32_t place_in(GPtrArray *order, const QdScriptState *state)
{
    guint index = order->len;
    if (!g_ptr_array_find(order, state, &index))
        g_ptr_array_add(order, (void *)state);
    return (int32_t)MIN(index, order->len - 1);
}

QdMachine *qd_definition_machine(const QdDefinition *definition)
{
    QdMachine *machine = qd_machine_new(definition->name, definition->is_block);
    const QdScriptState *states = (const QdScriptState *)definition->states->data;
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    for (guint next = 0, unreached = 0; next < definition->states->len; next++) {
        while (next == order->len)
            place_in(order, &states[unreached++]);
        const QdScriptState *state = order->pdata[next];
        const QdMachineState node = {state->name, MAX(state->line - definition->line, 0),
                                     g_array_new(FALSE, FALSE, sizeof(QdMachineArrow))};
        for (guint i = 0; i < state->transitions->len; i++) {
            const QdTransition *transition = &g_array_index(state->transitions, QdTransition, i);
            const int32_t target =
                transition->target != NULL ? qd_definition_state(definition, transition->target) : -1;
            const QdMachineArrow arrow = {transition->label,
                                          target >= 0 ? place_in(order, &states[target]) : -1,
                                          transition->line - definition->line};
            // When many triggers are answered alike in every state, those that stay there are listed once.
            if (target >= 0 || i < state->n_own || next == 0 ||
                state->transitions->len - state->n_own <= MAX_REPEATED)
                g_array_append_val(node.arrows, arrow);
        }
        g_array_append_val(machine->states, node);
    }
    return machine;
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
    if (at->op == QD_OP_SELF || at->op == QD_OP_OTHER || at->op == QD_OP_HERO)
        g_string_append(text, QD_VOCABULARY("self", "other", "hero")[at->op - QD_OP_SELF]);
    else if (at->op == QD_OP_INPUT || at->op == QD_OP_CONTACT)
        g_string_append_printf(text, at->op == QD_OP_INPUT ? "input.%s" : "contact.%s",
                               (at->op == QD_OP_INPUT ? qd_input_words : qd_contact_words)[at->number]);
    else if (at->op == QD_OP_CONTACT_HAS || at->op == QD_OP_IS)
        g_string_append_printf(text, at->op == QD_OP_IS ? "is %s" : "contact has %s",
                               (const char *)program->flags->pdata[at->number]);
    else
        g_string_append_printf(text, at->op == QD_OP_IN ? "in %s" : "%s", at->name != NULL ? at->name : "…");
}

void qd_note_reading(const QdClockworkState *state, GString *readings, const QdInstruction *at, int32_t value)
{
    const bool is_random = at->op == QD_OP_CALL && at->number == QD_FUNCTION_RANDOM;
    if ((!is_random && (at->op < QD_OP_OTHER || at->op > QD_OP_IN)) || reaches_on(at + 1))
        return;
    g_string_append(readings, readings->len > 0 ? ", " : "");
    if (is_random)
        g_string_append(readings, qd_function_words[at->number]);
    else
        append_access(state->setting->program, readings, at);
    const bool is_object = at->op == QD_OP_OTHER || at->op == QD_OP_HERO ||
                           (at->op == QD_OP_FIELD && at->number >= QD_FIELD_GROUND);
    const bool is_truth = at->op == QD_OP_CONTACT_HAS || at->op == QD_OP_IS || at->op == QD_OP_IN ||
                          (at->op == QD_OP_FIELD && at->number == QD_FIELD_GROUNDED) ||
                          (at->op == QD_OP_INPUT && at->number != QD_INPUT_X);
    const QdActor *actor = is_object ? qd_actor(state, value) : NULL;
    g_autofree char *text = NULL;
    if (is_object)
        text = actor != NULL ? qd_actor_name(actor) : g_strdup("none");
    else if (is_truth)
        text = g_strdup(value != 0 ? "true" : "false");
    else
        text = at->op == QD_OP_FIELD || at->op == QD_OP_CONTACT ? g_strdup(qd_fixed_format(value).text)
                                                                : qd_clockwork_value_text(state, value);
    g_string_append_printf(readings, " = %s", text);
}

void qd_note_transition(const QdActorContext *context, const QdTransition *transition,
                        const GString *readings)
{
    const QdActor *self = context->self;
    const QdActor *other = qd_actor(context->state, context->other);
    const QdContact *contact = context->contact;
    g_autofree char *name =
        other != NULL && other != self && transition->trigger >= QD_ON_HIT ? qd_actor_name(other) : NULL;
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

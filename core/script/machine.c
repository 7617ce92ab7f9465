#include "script/machine.h"

static void clear_state(void *state)
{
    g_array_unref(((QdMachineState *)state)->arrows);
}

static QdMachine *machine_new(const char *name, bool is_block)
{
    QdMachine *machine = g_new(QdMachine, 1);
    *machine = (QdMachine){name, is_block, g_array_new(FALSE, FALSE, sizeof(QdMachineState))};
    g_array_set_clear_func(machine->states, clear_state);
    return machine;
}

enum {
    MAX_REPEATED = 2
};

static int32_t place_in(GPtrArray *order, const QdScriptState *state)
{
    guint index = order->len;
    if (!g_ptr_array_find(order, state, &index))
        g_ptr_array_add(order, (void *)state);
    return (int32_t)MIN(index, order->len - 1);
}

QdMachine *qd_definition_machine(const QdDefinition *definition)
{
    QdMachine *machine = machine_new(definition->name, definition->is_block);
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

void qd_machine_free(QdMachine *machine)
{
    g_array_unref(machine->states);
    g_free(machine);
}

bool qd_machine_equal(const QdMachine *a, const QdMachine *b)
{
    if (a == NULL || b == NULL || a->name != b->name || a->is_block != b->is_block ||
        a->states->len != b->states->len)
        return a == b;
    for (guint i = 0; i < a->states->len; i++) {
        const QdMachineState *ours = &g_array_index(a->states, QdMachineState, i);
        const QdMachineState *theirs = &g_array_index(b->states, QdMachineState, i);
        if (ours->name != theirs->name || ours->line != theirs->line ||
            ours->arrows->len != theirs->arrows->len)
            return false;
        for (guint n = 0; n < ours->arrows->len; n++) {
            const QdMachineArrow *one = &g_array_index(ours->arrows, QdMachineArrow, n);
            const QdMachineArrow *other = &g_array_index(theirs->arrows, QdMachineArrow, n);
            if (one->label != other->label || one->target != other->target || one->line != other->line)
                return false;
        }
    }
    return true;
}

static void clear_entry(void *entry)
{
    g_free(((QdJournalEntry *)entry)->detail);
}

QdJournal *qd_journal_new(void)
{
    QdJournal *journal = g_new0(QdJournal, 1);
    journal->entries = g_array_new(FALSE, FALSE, sizeof(QdJournalEntry));
    g_array_set_clear_func(journal->entries, clear_entry);
    return journal;
}

void qd_journal_free(QdJournal *journal)
{
    g_array_unref(journal->entries);
    g_free(journal);
}

void qd_journal_add(QdJournal *journal, QdJournalEntry entry)
{
    journal->serial++;
    journal->wants_pause |= !entry.was_refused && entry.to != NULL && entry.to == journal->pause_in;
    for (guint i = journal->entries->len; i-- > 0 && (entry.was_refused || entry.to == NULL);) {
        QdJournalEntry *old = &g_array_index(journal->entries, QdJournalEntry, i);
        if (old->last_tick >= entry.tick - 1 && old->label == entry.label && old->line == entry.line &&
            old->from == entry.from && old->was_refused == entry.was_refused) {
            old->last_tick = entry.tick;
            g_free(old->detail);
            old->detail = entry.detail;
            return;
        }
    }
    if (journal->entries->len == QD_MAX_JOURNAL_ENTRIES)
        g_array_remove_index(journal->entries, 0);
    entry.last_tick = entry.tick;
    g_array_append_val(journal->entries, entry);
}

void qd_journal_forget_after(QdJournal *journal, int32_t tick)
{
    journal->serial++;
    for (guint i = journal->entries->len; i-- > 0;) {
        QdJournalEntry *entry = &g_array_index(journal->entries, QdJournalEntry, i);
        entry->last_tick = MIN(entry->last_tick, tick);
        if (entry->tick > tick)
            g_array_remove_index(journal->entries, i);
    }
}

#pragma once

#include "script/program.h"

/// A scripted thing's states and transitions, for drawing; and a journal of what it did, for debugging. Every
/// name and label is interned. Lines count from that of the type's own name.

typedef struct {
    const char *label; ///< Its trigger and guard, as written.
    int32_t target;    ///< A state's index, or -1 when it stays.
    int32_t line;
} QdMachineArrow;

typedef struct {
    const char *name;
    int32_t line;
    GArray *arrows;
} QdMachineState;

/// The states come in the order in which they can first be reached.
typedef struct {
    const char *name;
    bool is_block;
    GArray *states;
} QdMachine;

QdMachine *qd_definition_machine(const QdDefinition *definition);
void qd_machine_free(QdMachine *machine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdMachine, qd_machine_free)

bool qd_machine_equal(const QdMachine *a, const QdMachine *b);

enum {
    QD_MAX_JOURNAL_ENTRIES = 200
};

typedef struct {
    int32_t tick, last_tick; ///< The same thing on every tick in between is one entry.
    int32_t line;
    const char *from, *to, *label; ///< `to` is NULL when it stays.
    bool was_refused;              ///< The guard was false.
    char *detail; ///< The partner, the contact, and what a false guard read. Of the latest tick.
} QdJournalEntry;

typedef struct QdJournal {
    int64_t thing;
    bool wants_refusals;
    const char *pause_in; ///< A state's name, or NULL.
    bool wants_pause;     ///< That state has been entered. Whoever pauses clears it.
    GArray *entries;      ///< The oldest first.
    uint32_t serial;      ///< Changes whenever they do.
} QdJournal;

QdJournal *qd_journal_new(void);
void qd_journal_free(QdJournal *journal);

/// Takes the entry's detail.
void qd_journal_add(QdJournal *journal, QdJournalEntry entry);
void qd_journal_forget_after(QdJournal *journal, int32_t tick);

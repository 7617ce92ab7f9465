#pragma once

#include "sim/game.h"

typedef struct {
    int32_t tick;
    QdCommand command;
} QdInput;

/// An array of QdInput, in the order of their ticks.
typedef GArray QdInputs;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdInputs, g_array_unref)

QdInputs *qd_inputs_new(void);

/// How many are for ticks before this one.
guint qd_inputs_count_before(const QdInputs *inputs, int32_t tick);

/// Puts a tick's commands in their canonical order: by seat, and each seat's as they were.
void qd_commands_sort(QdCommands *commands);

/// Whether the verb is the game's and its arguments are in range, as they are in any command that was parsed.
bool qd_command_is_well_formed(const QdGame *game, const QdCommand *command);

/// Reads the words of one seat's turn, such as `east bomb`. On failure nothing is added.
bool qd_commands_parse(const QdGame *game, int32_t seat, const char *words, QdCommands *commands,
                       GError **error);

/// Reads lines of `TICK SEAT WORD...`, in any order, for a game with the given seats. Problems are reported
/// from `first_line` on.
QdInputs *qd_inputs_parse(const QdGame *game, uint32_t seats, const char *text, int32_t first_line,
                          QdProblems *problems);

/// One line for each tick and seat.
char *qd_inputs_format(const QdGame *game, const QdInputs *inputs);

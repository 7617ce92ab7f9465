#pragma once

#include "exchange/file-kind.h"
#include "sim/game.h"

#include <gio/gio.h>

/// What the commands of quadrille-cli share.

typedef enum {
    QD_EXIT_OK = 0,
    QD_EXIT_BAD_INPUT = 1,
    QD_EXIT_BAD_CALL = 2,
} QdExit;

typedef struct QdCall QdCall;

typedef struct {
    const char *name;
    const char *operands, *summary; ///< Marked for translation.
    int min_operands, max_operands;
    QdExit (*run)(QdCall *call);
} QdCliCommand;

struct QdCall {
    const QdCliCommand *command;
    GOptionContext *context;
    int argc;
    char **argv;
    char **operands; ///< Once parsed.
};

/// Parses `entries`, any groups that were added to the context, and the operands. Says what is wrong.
bool qd_call_parse(QdCall *call, const GOptionEntry *entries);

/// Prints what is wrong with the call, and where help is.
QdExit qd_call_refuse(const QdCall *call, const char *format, ...) G_GNUC_PRINTF(2, 3);

/// Reads a whole number for an option, or refuses the call. NULL leaves the number as it is.
bool qd_call_number(const QdCall *call, const char *option, const char *text, int32_t min, int32_t max,
                    int32_t *number);
bool qd_call_seed(const QdCall *call, const char *text, uint64_t *seed);

/// For a command whose output is another kind of file than its input: refuses to replace the one with the
/// other.
bool qd_call_check_output(const QdCall *call, const char *output);

/// Messages go to standard error, with the file's name in front.
QdExit qd_cli_fail(const char *file, const GError *error);

/// For a write into a folder, where `--force` may be worth a mention.
QdExit qd_cli_fail_in_folder(const char *folder, const GError *error, bool can_force);

/// The outcome of a write: its warnings, and its error if it has one.
QdExit qd_cli_report(const char *file, const QdProblems *notes, const GError *error);

/// Results go to standard output. A failure to write is noticed when the program ends.
void qd_cli_print(const GString *text);

QdFileKind qd_cli_file_kind(const char *path);

/// These report their problems, and return NULL on an error.
GBytes *qd_cli_read(const char *path);
char *qd_cli_read_text(const char *path);
QdLevel *qd_cli_load(const char *path);
QdLevel *qd_cli_load_playable(const char *path);

/// Warnings are for `check`: a level that can be played passes without a word.
QdExit qd_cli_check_playable(const QdLevel *level, const char *path);

/// The checks of pictures and sounds that core cannot make. See qd_level_check_images() for `overtime`.
void qd_cli_check_media(const QdLevel *level, int64_t *overtime, QdProblems *problems);

/// Warns of the pictures that will show as placeholders, and leaves the level ready to draw.
void qd_cli_decode_images(QdLevel *level, const char *path);

/// To a file, or to standard output when `path` is NULL.
QdExit qd_cli_write_level(const QdLevel *level, const char *path);

#define QD_OUTPUT_OPTION(variable, description)                                                              \
    {                                                                                                        \
        "output", 'o', 0, G_OPTION_ARG_FILENAME, &(variable), description, N_("OUT")                         \
    }

QdExit qd_cli_check(QdCall *call);
QdExit qd_cli_format(QdCall *call);
QdExit qd_cli_new(QdCall *call);
QdExit qd_cli_render(QdCall *call);
QdExit qd_cli_run(QdCall *call);
QdExit qd_cli_replay(QdCall *call);
QdExit qd_cli_solve(QdCall *call);
QdExit qd_cli_analyse(QdCall *call);
QdExit qd_cli_path(QdCall *call);
QdExit qd_cli_import(QdCall *call);
QdExit qd_cli_export(QdCall *call);

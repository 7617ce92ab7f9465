#pragma once

#include "sim/inputs.h"

/// One game being played: its state, who has each seat, and the recording. The game window, the editor's
/// playtest and the command line all run this, and it has no clock: they decide when to step.
typedef struct QdSession QdSession;

/// The level must have passed qd_level_check(). Every seat starts as QD_WHO_PERSON.
QdSession *qd_session_new(const QdLevel *level, uint64_t seed);
void qd_session_free(QdSession *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdSession, qd_session_free)

void qd_session_set_seat(QdSession *session, int32_t seat, QdWho who);
QdWho qd_session_seat(const QdSession *session, int32_t seat);

/// Plays these inputs, each at its tick. NULL drops the script.
void qd_session_set_script(QdSession *session, const QdInputs *script);

/// Keeps every input, and the hash of every state, from the first step on.
void qd_session_record(QdSession *session);

enum {
    QD_MAX_TICKS_AHEAD = 600
};

typedef enum {
    QD_SUBMIT_OK,
    QD_SUBMIT_LATE,      ///< The tick has been played, or the game is over.
    QD_SUBMIT_EARLY,     ///< Past QD_MAX_TICKS_AHEAD; or, in a game of turns, past the present move.
    QD_SUBMIT_BAD_SEAT,  ///< The game has no such seat, or a command is another seat's.
    QD_SUBMIT_MALFORMED, ///< A verb that the game lacks, or an argument out of range.
    QD_SUBMIT_FULL,      ///< The tick would have more than QD_MAX_COMMANDS.
    QD_SUBMIT_ILLEGAL,   ///< In a game of turns, the rules forbid the move.
} QdSubmitResult;

/// Queues a seat's commands for the step from `tick`: all of them, or none. They may come from a stranger.
/// Neither the order in which seats submit nor how early they do changes the game, so in real time a command
/// that the rules cannot obey is taken, and its step goes on without it.
QdSubmitResult qd_session_submit(QdSession *session, int32_t tick, int32_t seat, const QdCommands *commands);

/// For a player at this machine, who can be told why not. Queues commands for the next step: all of them, or
/// none when the rules forbid one.
bool qd_session_send(QdSession *session, const QdCommands *commands, GError **error);

/// Plays one tick. Fails, changing nothing, when the game is over, or when a game of turns has no move to
/// play or a forbidden one in its script.
bool qd_session_step(QdSession *session, GError **error);

/// What the latest step raised for the first time, for sounds and effects. A tick that is played again after
/// a rollback gives only the events that its earlier playings did not. Valid until the next step.
const QdEvent *qd_session_new_events(const QdSession *session, size_t *count);

/// From now on, a step fails with QD_ERROR_LIMIT once the game has cost this much, its setting up and its
/// bots included. See base/work.h.
void qd_session_limit_work(QdSession *session, int64_t max);
bool qd_session_is_over_budget(const QdSession *session);
int64_t qd_session_work(const QdSession *session);

/// The budget of a game that is played with nobody watching, and with no stated end.
#define QD_MAX_UNATTENDED_WORK INT64_C(3000000000)

/// Whether a game of turns waits for a person, with no script left to play.
bool qd_session_is_stalled(const QdSession *session);

const QdGame *qd_session_game(const QdSession *session);
const QdLevel *qd_session_level(const QdSession *session);
/// The room of that level in which play is now. See level/rooms.h.
const QdLevel *qd_session_room(const QdSession *session);
uint64_t qd_session_seed(const QdSession *session);
const QdState *qd_session_state(const QdSession *session);
const QdStatus *qd_session_status(const QdSession *session);

/// See QdGame.hash and QdGame.checksum.
uint64_t qd_session_hash(const QdSession *session);
uint64_t qd_session_checksum(const QdSession *session);

/// A plan with a NULL mode for a seat with no bot.
QdPlan qd_session_plan(const QdSession *session, int32_t seat);

/// The recording: NULL unless it was asked for. The hashes are uint32_t, one after each step.
const QdInputs *qd_session_inputs(const QdSession *session);
const GArray *qd_session_hashes(const QdSession *session);

/// Appends the trace object, or what one seat may see of it.
void qd_session_describe(const QdSession *session, int32_t viewer, const char *key, GString *json);

/// Appends `{"result":...}`.
void qd_session_describe_result(const QdSession *session, GString *json);

#pragma once

#include "sim/roster.h"
#include "sim/session.h"

#include <gio/gio.h>

#define QD_REPLAY_SUFFIX ".replay.xml"

enum {
    QD_REPLAY_FORMAT = 1,
    QD_MAX_REPLAY_TICKS = 2000000,
};

/// A game to play again: a recording, or the solution that a level stores.
typedef struct {
    QdLevel *level;
    uint64_t seed;
    QdInputs *inputs;
    int32_t rules_version;
    GArray *hashes; ///< uint32_t, one for each tick. NULL in a solution, which only has to win.
    QdWho who[QD_MAX_SEATS];
    QdRoster roster;
} QdReplay;

void qd_replay_free(QdReplay *replay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdReplay, qd_replay_free)

/// Of a session that was recorded. With a roster it also says who had each seat, which makes it a saved game.
QdReplay *qd_replay_of_session(const QdSession *session, const QdRoster *roster);

/// Only of a recording. Saving puts the files of the level's pictures beside it, and loading finds them
/// there.
GBytes *qd_replay_serialise(const QdReplay *replay, GError **error);
bool qd_replay_save(const QdReplay *replay, const char *path, QdProblems *notes, GError **error);
QdReplay *qd_replay_load(GFile *file, QdProblems *problems);

/// Reads a replay file, or a level with a solution. The level has been checked.
QdReplay *qd_replay_parse(GBytes *bytes, QdProblems *problems);

/// Plays it through. Sets `error` at the first tick that differs from a recording, or when a solution does
/// not win. Returns the session either way.
/// A solution gets `effort` per cent of QD_MAX_UNATTENDED_WORK.
QdSession *qd_replay_verify(const QdReplay *replay, int32_t effort, GError **error);

/// The game where a recording left off, with the same players, and still recording. NULL when it differs.
QdSession *qd_replay_resume(const QdReplay *replay, GError **error);

/// A recording at its start, with a timeline to watch. One that no longer matches the rules sets `error`, and
/// its timeline ends where it first differs.
QdSession *qd_replay_cue(const QdReplay *replay, GError **error);

/// The ticks in an hour of play, after which nothing unattended goes on.
int32_t qd_status_ticks_in_an_hour(const QdStatus *status);

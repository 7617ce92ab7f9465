#pragma once

#include "cli.h"
#include "sim/session.h"

/// The options that say what is played and by whom, which `run` and `render` share, and the playing itself.
typedef struct {
    char *seed_text, *inputs_path;
    char **settings, **seats;
    bool takes_project;

    const char *source;
    uint64_t seed;
    const QdGame *generated; ///< The game, when it was named in place of a file.
    QdLevel *level;
    QdInputs *inputs;
    uint32_t named_seats, piped_seats;
    QdWho who[QD_MAX_SEATS];
} QdMatch;

void qd_match_clear(QdMatch *match);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QdMatch, qd_match_clear)

void qd_match_add_options(QdMatch *match, QdCall *call);

/// Once the call is parsed: finds the level for `seed`, and applies the settings.
QdExit qd_match_load(QdMatch *match, const QdCall *call);

/// Checks the level, and reads the seats and the inputs.
QdExit qd_match_prepare(QdMatch *match, const QdCall *call);

/// Moves on to the next seed, and to its level when levels are generated.
QdExit qd_match_next(QdMatch *match, const QdCall *call);

QdSession *qd_match_start(const QdMatch *match);

/// False at the end, after `ticks`, and with a warning when a game of turns would wait for ever.
bool qd_match_goes_on(const QdMatch *match, const QdSession *session, int32_t ticks);

/// Asks the `stdio` seats, and plays one tick.
QdExit qd_match_step(const QdMatch *match, QdSession *session);

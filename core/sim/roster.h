#pragma once

#include "sim/game.h"

enum {
    QD_LONGEST_NAME = 20, ///< In characters.
};

/// The players' names, by seat. They are checked once, here, so nothing that holds a roster checks again.
/// A zeroed roster names nobody.
typedef struct {
    char names[QD_MAX_SEATS][QD_LONGEST_NAME * 4 + 1];
} QdRoster;

/// Names the first `count` seats. Refuses a name that is empty, too long, or like another.
bool qd_roster_init(QdRoster *roster, const char *const *names, int32_t count, GError **error);

/// A copy in which every seat has a name: "Player 1" or "Bot 2" where none was given.
QdRoster qd_roster_complete(const QdRoster *roster, uint32_t people);

#pragma once

#include "script/notes.h"
#include "sim/script-things.h"
#include "support.h"

/// A level of any game with scripts. In `rows`, 1 and 2 are Blast's players, who are vulnerable almost at
/// once; @ is the hero of Woods or Clockwork; * and > are a rose and a gate; and $ is Clockwork's exit.
/// `rest` is any further XML but `objects`, whose elements go in `objects`.
QdLevel *scripted_level(const char *game, const char *rows, const char *script, const char *objects,
                        const char *rest);

/// A game on a level that must pass its checks, in which every tick is rolled back and played again.
QdSession *checked_session(const QdLevel *level, const char *inputs);

/// Plays on, and fails the test on a fault or a difference after a rollback.
const QdRuntime *run_until(QdSession *session, int32_t tick);

/// The type in a cell, and the state that its block is in.
const char *type_at(const QdSession *session, int32_t x, int32_t y);
const char *state_at(const QdSession *session, int32_t x, int32_t y);

/// The whole number in a shared variable.
int32_t shared_value(const QdSession *session, const char *name);

#pragma once

#include "games/clockwork/body.h"
#include "games/clockwork/checksum.h"
#include "games/clockwork/schema.h"
#include "games/clockwork/setup.h"
#include "games/clockwork/step.h"
#include "script/cells.h"
#include "script/perform.h"
#include "support.h"

/// In `rows`, H, E, B, K, P, A and M are a hero, an exit, a beetle, a kettle, a pot, a lantern and a moth.
/// `objects` is the XML of any more, and `script` the text of one, or NULL.
QdLevel *clockwork_level(const char *rows, const char *objects, const char *script);

/// A game on such a level, which must pass its checks.
QdClockworkState *clockwork_game(const char *rows, const char *objects, const char *script);

/// A level of format 2 with all the ready-made pieces. In `rows`, @ is the hero, $ an exit and B a beetle;
/// the blocks v ) ( are spikes that point south, east and west, r and l springs, and ] and [ winds.
/// `settings` has attributes, and `rest` is any further XML.
char *stage_xml(const char *id, const char *rows, const char *settings, const char *objects,
                const char *rest);
QdLevel *stage_level(const char *rows, const char *settings, const char *objects);
QdClockworkState *stage_game(const char *rows, const char *settings, const char *objects);

/// Fails the test when the level does not pass its checks.
QdClockworkState *checked_game(const QdLevel *level);

/// Holds some keys: l, r, u and d are the directions, j is jump, g is grab and x is dash. After a | come
/// those of the next seat.
void hold(QdClockworkState *state, const char *keys, int ticks);

/// Holds them until the condition is true, and fails the test when ten seconds are not enough.
#define hold_until(state, keys, condition)                                                                   \
    for (int waited = 0; !(condition); waited++) {                                                           \
        assert_true(waited < 600);                                                                           \
        hold(state, keys, 1);                                                                                \
    }

/// The nth living actor of a type, or NULL. The pointer lasts only until the next tick.
QdActor *nth(const QdClockworkState *state, const char *type, int index);
int count_of(const QdClockworkState *state, const char *type);
bool is_in(const QdActor *actor, const char *state_name);

/// In pixels, at the feet.
double x_of(const QdActor *actor);
double y_of(const QdActor *actor);

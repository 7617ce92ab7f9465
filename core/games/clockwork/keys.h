#pragma once

#include "sim/game.h"

/// Commands are presses and releases of keys. A set of keys has a bit for each QdKey.

extern const QdVerb qd_clockwork_verbs[];

/// Adds the commands that turn the `held` keys into the `wanted` ones.
void qd_clockwork_press(uint32_t held, uint32_t wanted, QdCommands *commands);

/// Applies a tick's commands to `held`, and sets `pressed` to the keys that went down.
void qd_clockwork_read_keys(const QdCommands *commands, uint32_t *held, uint32_t *pressed);

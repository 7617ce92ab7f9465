#pragma once

#include "games/woods/state.h"

/// See QdGame.hash and QdGame.checksum.
uint64_t qd_woods_hash(const QdWoodsState *state);
uint64_t qd_woods_checksum(const QdWoodsState *state);

#pragma once

#include "games/briscola/briscola.h"

/// A bot's card. It is the seat's turn.
QdCard qd_briscola_choose(const QdSeatView *view, QdWho kind, QdRandom *random);

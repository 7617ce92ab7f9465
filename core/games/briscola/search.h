#pragma once

#include "games/briscola/tactics.h"

/// Samples the deals that fit the view, and plays each out.
QdCard qd_briscola_search(const QdSeatView *view, QdRandom *random);

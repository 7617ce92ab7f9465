#pragma once

#include "cards/phrase.h"

extern const QdCardSet qd_clockwork_cards;

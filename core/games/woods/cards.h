#pragma once

#include "cards/phrase.h"

extern const QdCardSet qd_woods_cards;

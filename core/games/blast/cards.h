#pragma once

#include "cards/phrase.h"

extern const QdCardSet qd_blast_cards;

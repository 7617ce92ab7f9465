#pragma once

#include "sim/medals.h"

/// Both give NULL for QD_NO_MEDAL.
const char *qd_medal_sprite(QdMedal medal);
const char *qd_medal_label(QdMedal medal);

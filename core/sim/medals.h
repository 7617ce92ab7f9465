#pragma once

#include "level/level.h"

/// The times to beat in a race. They are settings of the level, and have no effect on its rules.

typedef enum {
    QD_NO_MEDAL,
    QD_BRONZE_MEDAL,
    QD_SILVER_MEDAL,
    QD_GOLD_MEDAL,
} QdMedal;

/// In seconds; 0 for a medal that the level does not give.
extern const QdProperty qd_prop_gold, qd_prop_silver, qd_prop_bronze;

const QdProperty *qd_medal_setting(QdMedal medal);

/// In milliseconds, or 0.
int32_t qd_level_medal_time(const QdLevel *level, QdMedal medal);

/// The best that a time earns.
QdMedal qd_level_medal(const QdLevel *level, int32_t milliseconds);

/// In whole seconds, from the time of a tidy run by the solver.
int32_t qd_medal_propose(QdMedal medal, int32_t milliseconds);
void qd_level_propose_medals(QdLevel *level, int32_t milliseconds);

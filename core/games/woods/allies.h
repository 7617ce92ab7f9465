#pragma once

#include "games/woods/state.h"

extern const QdAllyStats qd_ally_stats[QD_ALLY_KINDS][QD_ALLY_RANKS];

QdAlly *qd_woods_ally_at(const QdWoodsState *state, QdPoint cell);
void qd_woods_work_allies(QdWoodsState *state);
void qd_woods_bite_ally(QdWoodsState *state, QdAlly *ally, int32_t damage);

/// For `place`, `upgrade` and `sell`; any other command is allowed. The price of a sale is negative.
QdRefusal qd_woods_judge(const QdWoodsState *state, const QdCommand *command);
int32_t qd_woods_price(const QdWoodsState *state, const QdCommand *command);
void qd_woods_build(QdWoodsState *state, const QdCommand *command);
const char *qd_refusal_message(QdRefusal refusal);

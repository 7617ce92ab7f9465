#pragma once

#include "games/blast/state.h"

void qd_blast_describe(const QdBlastState *state, GString *json);

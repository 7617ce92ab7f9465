#pragma once

#include "exchange/pack.h"

/// Every level has passed its check. Nothing but the bytes is read.
QdPack *qd_pack_parse(GBytes *bytes, QdProblems *problems);

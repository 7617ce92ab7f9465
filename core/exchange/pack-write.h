#pragma once

#include "exchange/pack.h"

/// Refuses a pack that could not be read back.
GBytes *qd_pack_serialise(const QdPack *pack, GError **error);

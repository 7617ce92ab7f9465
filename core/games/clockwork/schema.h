#pragma once

#include "level/schema.h"

extern const QdSchema qd_clockwork_schema;

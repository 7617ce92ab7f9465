#pragma once

#include "script/context.h"

extern const QdHost qd_clockwork_host;

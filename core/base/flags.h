#pragma once

#include <glib.h>
#include <stdbool.h>

/// All false, and never NULL. Free them with g_free().
bool *qd_flags_new(size_t count);

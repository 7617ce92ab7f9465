#include "base/flags.h"

bool *qd_flags_new(size_t count)
{
    return g_new0(bool, MAX(count, 1));
}

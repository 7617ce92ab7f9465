#include "base/work.h"

_Thread_local int64_t qd_work_count;

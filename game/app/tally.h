#pragma once

#include <adwaita.h>

/// A bar of how many levels are "won" out of a "total". It is hidden while there are none.
#define QD_TYPE_TALLY (qd_tally_get_type())
G_DECLARE_FINAL_TYPE(QdTally, qd_tally, QD, TALLY, AdwBin)

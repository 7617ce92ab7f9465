#pragma once

#include "sim/replay.h"

#include <adwaita.h>

/// Shows a replay, with pause, speed and seek, and saves it. One that no longer matches the rules says so.
#define QD_TYPE_THEATRE (qd_theatre_get_type())
G_DECLARE_FINAL_TYPE(QdTheatre, qd_theatre, QD, THEATRE, AdwBin)

/// Takes the replay, which must be a recording. It is played through on another thread first.
GtkWidget *qd_theatre_new(QdReplay *replay);

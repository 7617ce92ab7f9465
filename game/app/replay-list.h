#pragma once

#include <adwaita.h>

/// The page of the last games. Each card activates "win.watch" with its replay's URI.
#define QD_TYPE_REPLAY_LIST (qd_replay_list_get_type())
G_DECLARE_FINAL_TYPE(QdReplayList, qd_replay_list, QD, REPLAY_LIST, AdwBin)

GtkWidget *qd_replay_list_new(void);

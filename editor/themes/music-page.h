#pragma once

#include "panels/workbench-panel.h"

/// The theme editor's page for its tune.
#define QD_TYPE_MUSIC_PAGE (qd_music_page_get_type())
G_DECLARE_FINAL_TYPE(QdMusicPage, qd_music_page, QD, MUSIC_PAGE, QdWorkbenchPanel)

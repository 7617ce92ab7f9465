#pragma once

#include <adwaita.h>

/// Each player's keys and gamepad buttons, and the way to change them.
#define QD_TYPE_CONTROLS_PAGE (qd_controls_page_get_type())
G_DECLARE_FINAL_TYPE(QdControlsPage, qd_controls_page, QD, CONTROLS_PAGE, AdwPreferencesPage)

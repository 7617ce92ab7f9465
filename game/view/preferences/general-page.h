#pragma once

#include <adwaita.h>

/// The preferences for style, sound and play.
#define QD_TYPE_GENERAL_PAGE (qd_general_page_get_type())
G_DECLARE_FINAL_TYPE(QdGeneralPage, qd_general_page, QD, GENERAL_PAGE, AdwPreferencesPage)

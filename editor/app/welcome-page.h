#pragma once

#include <adwaita.h>

/// The page for a window with no level open: ways to begin one, and the recent files. It emits "file-chosen"
/// (GFile) and "generator-chosen" (const QdGenerator *).
#define QD_TYPE_WELCOME_PAGE (qd_welcome_page_get_type())
G_DECLARE_FINAL_TYPE(QdWelcomePage, qd_welcome_page, QD, WELCOME_PAGE, AdwBin)

#pragma once

#include <adwaita.h>

/// The choice of language, and the translator's tools. Emits "restart" when the user asks for one.
#define QD_TYPE_LANGUAGE_PAGE (qd_language_page_get_type())
G_DECLARE_FINAL_TYPE(QdLanguagePage, qd_language_page, QD, LANGUAGE_PAGE, AdwPreferencesPage)

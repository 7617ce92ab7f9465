#pragma once

#include <adwaita.h>

/// A page that scrolls, with its "content" in a centred column of at most "max-width" pixels.
#define QD_TYPE_PAGE_COLUMN (qd_page_column_get_type())
G_DECLARE_FINAL_TYPE(QdPageColumn, qd_page_column, QD, PAGE_COLUMN, AdwBin)

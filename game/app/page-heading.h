#pragma once

#include <gtk/gtk.h>

/// A page's "title" and "description". Long ones are cut.
#define QD_TYPE_PAGE_HEADING (qd_page_heading_get_type())
G_DECLARE_FINAL_TYPE(QdPageHeading, qd_page_heading, QD, PAGE_HEADING, GtkBox)

#pragma once

#include "page.h"

/// The open levels, each in a tab. Closing one asks about its unsaved work.
///
/// The read-only property "page" is the page in view, or NULL. It emits "closed" (gboolean) when a tab has
/// closed, or the user has kept it open.
#define QD_TYPE_TABS (qd_tabs_get_type())
G_DECLARE_FINAL_TYPE(QdTabs, qd_tabs, QD, TABS, GtkBox)

/// NULL when no level is open.
QdPage *qd_tabs_page(QdTabs *self);

int qd_tabs_count(QdTabs *self);
QdPage *qd_tabs_nth(QdTabs *self, int index);

/// The page whose level is saved in `file`, or NULL. `file` may be NULL.
QdPage *qd_tabs_find(QdTabs *self, GFile *file);

/// Appends the page, and shows it.
void qd_tabs_add(QdTabs *self, QdPage *page);
void qd_tabs_show(QdTabs *self, QdPage *page);
void qd_tabs_close(QdTabs *self, QdPage *page);

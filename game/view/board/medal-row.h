#pragma once

#include "sim/session.h"

#include <gtk/gtk.h>

/// Fills a box with a level's medals and their times, and hides it if there are none. The one that a won game
/// has earned stands out.
void qd_medal_row_show(GtkWidget *box, const QdSession *session);

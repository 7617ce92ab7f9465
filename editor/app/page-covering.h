#pragma once

#include "page.h"

/// Has the page say so when new tiles cannot be seen behind a block, and offer to show them in its place.
void qd_page_watch_for_hidden_tiles(QdPage *self);

#pragma once

#include "page.h"

/// Saving a page's level, with the questions and the messages that go with it.

typedef void (*QdSaved)(QdPage *page, bool saved);

/// Asks for a file when the level has none, or with `choose`. `done` may be NULL.
void qd_save_page(QdPage *page, bool choose, QdSaved done);

/// The name to suggest for a file made from the level.
char *qd_save_suggest_name(QdPage *page, const char *suffix);

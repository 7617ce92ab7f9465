#pragma once

#include "script/vocabulary.h"

#include <gtksourceview/gtksource.h>

/// Colours an empty buffer's text from now on by a game's words, in the colours of its style scheme.
void qd_script_highlighter_attach(GtkSourceBuffer *buffer, const QdVocabulary *vocabulary);

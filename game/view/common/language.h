#pragma once

#include "language/catalogue.h"

#include <gio/gio.h>

/// The language of the windows. It is the system's, unless the preferences or QUADRILLE_LANGUAGE name
/// another.

/// The preference's value for the translator's own .po file.
#define QD_LANGUAGE_ON_TRIAL "file"

/// Call once, before any text is shown.
void qd_language_apply(void);

/// Of the catalogue in use.
bool qd_language_is_right_to_left(void);

/// The codes of the languages that Quadrille has here, English among them.
GPtrArray *qd_language_list(void);

/// In the language itself, such as "Deutsch"; or else the code.
const char *qd_language_name(const char *code);

/// The codes of the languages that have a name; NULL past the last.
const char *qd_language_known(size_t index);

/// The catalogue with no translations.
GFile *qd_language_template(void);
QdCatalogue *qd_language_load(GFile *file, QdProblems *problems);

#pragma once

#include <glib.h>

/// Sets the locale and finds the catalogues, whether the program is installed or runs from its build folder.
void qd_program_init(void);

/// A path beside the running program, or NULL when nothing is there.
char *qd_program_sibling(const char *name);

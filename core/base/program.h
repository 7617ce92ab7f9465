#pragma once

#include <glib.h>

/// Sets the locale and finds the catalogues, whether the program is installed or runs from its build folder.
void qd_program_init(void);

/// A path beside the running program, or NULL when nothing is there.
char *qd_program_sibling(const char *name);

/// By its name beside the program in a build folder, or else by its name under `share`, wherever the prefix
/// has been moved.
char *qd_program_find_data(const char *built, const char *installed);
char *qd_program_locale_folder(void);

/// For a command that reads and writes one large file: big buffers grow without being copied, and go back to
/// the system when freed.
void qd_program_expect_large_files(void);

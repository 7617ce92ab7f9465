#pragma once

#include <glib.h>
#include <stdbool.h>

/// printf's % conversions, which a translation must keep or the program would read arguments that are not
/// there.

/// The length of the conversion (or %%) that a text begins with; 0 when it begins with none.
size_t qd_conversion_length(const char *text);

/// A plural form may leave out the last ones, as in "one star".
bool qd_conversions_agree(const char *source, const char *translation, bool may_omit);

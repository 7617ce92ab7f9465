#pragma once

#include "script/program.h"

/// The words that may finish the one being typed at the end of `line`, in order. `typed` gets how many of the
/// line's last bytes they replace. The strings are interned.
GPtrArray *qd_script_suggest(const QdProgram *program, const QdDefinition *definition, const char *line,
                             size_t *typed);

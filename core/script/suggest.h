#pragma once

#include "script/program.h"

/// The words that may finish the one being typed at the end of `text`, which is a script up to the cursor.
/// They are in order. `typed` gets how many of the text's last bytes they replace. The strings are interned.
GPtrArray *qd_script_suggest(const QdProgram *program, const QdDefinition *definition, const char *text,
                             size_t *typed);

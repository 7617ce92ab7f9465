#pragma once

#include "script/parser.h"

/// Compiles statements.

/// Compiles a block in braces as a run of its own.
QdCode qd_parse_actions(QdParser *parser);

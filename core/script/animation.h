#pragma once

#include "script/parser.h"

/// Compiles limbs and animations. Each function reads what follows its keyword.

void qd_parse_limb(QdParser *parser, const QdToken *keyword);
void qd_parse_animation(QdParser *parser);

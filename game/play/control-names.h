#pragma once

#include "controller.h"

/// The controls that a level's texts may name, such as `{jump}`.

typedef char *(*QdSpellControl)(const QdControlName *control, void *data);

/// A copy in which each of them, in any letter case, is spelled out. Anything else stays as typed.
char *qd_text_spell_controls(const char *text, const QdSchema *schema, QdSpellControl spell, void *data);

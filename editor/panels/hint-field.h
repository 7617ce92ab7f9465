#pragma once

#include "level/schema.h"

/// What a level's `hint` is to its game. The texts are translated.
typedef struct {
    const char *title, *note;
    bool has_lines;
} QdHintField;

QdHintField qd_hint_field(const QdSchema *schema);

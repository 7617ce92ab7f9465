#pragma once

#include "level/property.h"

/// What a game tells the theme editor of its characters and things, which are no blocks.

enum {
    QD_MAX_ACCESSORIES = 4
};

/// One that a theme can skin. Drawings are named as in a skin's `drawing`: by the start of their names.
typedef struct {
    const char *drawing;
    const char *label;  ///< Marked with the context "figure".
    const char *sample; ///< The whole name of one of its drawings.
    /// Optional: the drawings that go with it, such as hats, which a skin leaves off.
    const char *accessories[QD_MAX_ACCESSORIES];
    const char *portrait;  ///< Optional: its picture in the score bar, if that has another name.
    const char *exception; ///< Optional: one that begins alike, but keeps its own picture.
    bool hangs;            ///< Its drawing is at the top of its cell, and so is its skin.
} QdGameFigure;

typedef struct {
    const QdGameFigure *figures; ///< Ends with a NULL drawing.
    /// Optional: what can carry a lamp in play and is no type of object. It ends with a NULL name.
    const QdChoice *lamp_bearers;
    int32_t view_rows; ///< How many rows a player sees at once; 0 when that is usually all of them.
} QdGameFigures;

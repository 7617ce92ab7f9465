#pragma once

#include "draw-list.h"

/// Puts real keys in place of the controls that a text names, for the player of a seat; 0 is any.
typedef struct {
    char *(*name)(const char *text, int32_t seat, void *data);
    void *data;
} QdControlNamer;

/// One picture of a game in play.
typedef struct QdFrame {
    QdDrawList *list;
    QdRect view;                 ///< In device pixels.
    int32_t scale;               ///< Device pixels to one of a window's. 0 in a picture of the level alone.
    double min_cell;             ///< A level that would be drawn smaller than this scrolls.
    double blend;                ///< How far the moment is from the previous tick to the latest, 0 to 1.
    double seconds;              ///< Game time. It stands still in a pause, and runs on after the end.
    bool calm;                   ///< No shaking or flashing.
    bool dark;                   ///< Of the paper.
    QdRect paper;                ///< The pixels to fill with paper wherever the scene leaves them bare.
    bool introducing;            ///< Play has not begun: point out who is who.
    const QdControlNamer *namer; ///< With none, controls keep their names.
} QdFrame;

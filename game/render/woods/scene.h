#pragma once

#include "backdrop.h"
#include "draw-list.h"
#include "effects.h"
#include "games/woods/state.h"
#include "games/woods/vocabulary.h"
#include "hand.h"
#include "renderer.h"

enum {
    QD_MAX_STREAKS = 512,
    QD_MAX_FIGURES = 32,
};

/// A tick's worth of a shot's trail.
typedef struct {
    QdVector from, to;
    int32_t tick, bounces;
} QdStreak;

/// A number that floats up from where something happened.
typedef struct {
    QdVector at;
    int32_t tick, number;
    QdColour colour;
} QdFigure;

typedef struct {
    const QdSession *session;
    const QdLevel *level;
    const QdWoodsState *state;
    const QdWoodsHand *hand; ///< NULL when no person plays.
    QdBackdrop *backdrop;
    QdEffects *effects;
    GHashTable *worn; ///< The index of each cell whose bramble has left the backdrop, to its QdBlock.
    QdGrid *shown;    ///< With a runtime: the symbol that each cell of the backdrop was last given, or 0.
    QdStreak streaks[QD_MAX_STREAKS];
    QdFigure figures[QD_MAX_FIGURES];
    size_t n_streaks, n_figures; ///< Ever made: the newest replaces the oldest.
    QdDirection facing;
    QdCamera camera; ///< Of the latest frame.

    QdField *new_routes; ///< With an ally on `new_routes_cell`.
    QdPoint new_routes_cell;
    uint32_t new_routes_version;
} QdWoodsScene;

enum {
    QD_SOUND_REFUSED = QD_WOODS_EVENT_KINDS + QD_SCRIPT_SOUNDS
};

static inline QdVector qd_woods_vector(QdPoint at)
{
    return (QdVector){(double)at.x / QD_WOODS_CELL, (double)at.y / QD_WOODS_CELL};
}

static inline QdVector qd_cell_middle(QdPoint cell)
{
    return (QdVector){cell.x + 0.5, cell.y + 0.5};
}

QdScene *qd_woods_scene_new(const QdSession *session, const QdAudience *audience);
void qd_woods_scene_free(QdScene *opaque);
void qd_woods_scene_observe(QdScene *opaque);

/// Brings some cells of the backdrop up to date with what scripts have done to them.
void qd_woods_scene_follow_scripts(QdWoodsScene *scene, QdRect cells);

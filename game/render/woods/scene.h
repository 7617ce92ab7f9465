#pragma once

#include "backdrop.h"
#include "draw-list.h"
#include "effects.h"
#include "games/woods/state.h"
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
    QD_SOUND_REFUSED = QD_WOODS_EVENT_KINDS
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
QdCamera qd_woods_scene_draw(QdScene *opaque, const QdFrame *whole);

void qd_woods_draw_actors(const QdWoodsScene *scene, const QdFrame *frame, const QdCamera *camera);

/// The strip over the level, on the waves.
void qd_woods_draw_forecast(const QdWoodsState *state, const QdFrame *frame, QdRect strip);

const char *qd_enemy_sprite(QdEnemyKind kind, QdDirection facing, int32_t frame);
const char *qd_ally_sprite(QdAllyKind kind, int32_t rank, bool acts);

/// Lines over the level, for the game and the editor alike.

/// Each gate's route; `open` stands in for the state's own open field, and may be NULL.
void qd_woods_draw_routes(const QdWoodsState *state, const QdField *open, const QdFrame *frame,
                          const QdCamera *camera, double alpha);
void qd_woods_draw_flight(const QdWoodsTerrain *terrain, QdMissile missile, int32_t reach,
                          const QdFrame *frame, const QdCamera *camera);
void qd_woods_draw_field_of_fire(const QdWoodsState *state, QdAllyKind kind, int32_t rank, QdPoint cell,
                                 const QdFrame *frame, const QdCamera *camera);

extern const QdGuides qd_woods_guides;
extern const QdLesson qd_woods_lessons[];
void qd_woods_draw_cover(const QdFrame *frame);
void qd_woods_terminal(const QdState *opaque, bool colour, GString *out);

#pragma once

#include "backdrop.h"
#include "effects.h"
#include "games/woods/state.h"
#include "lettering.h"
#include "renderer.h"

enum {
    QD_MAX_STREAKS = 512,
    QD_MAX_FIGURES = 32,
};

/// What the player has in hand. The allies come first, with the values of QdAllyKind.
typedef enum {
    QD_HOLDING_UPGRADE = QD_ALLY_KINDS,
    QD_HOLDING_SALE,
    QD_HOLDING_SLING,
} QdHolding;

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
    const QdLevel *level;
    const QdWoodsState *state;
    bool has_player;
    QdBackdrop *backdrop;
    QdEffects *effects;
    GHashTable *worn; ///< The index of each cell whose bramble has left the backdrop, to its QdBlock.
    QdStreak streaks[QD_MAX_STREAKS];
    QdFigure figures[QD_MAX_FIGURES];
    size_t n_streaks, n_figures; ///< Ever made: the newest replaces the oldest.
    QdDirection facing;
    QdCamera camera; ///< Of the latest frame.

    QdVector pointer;
    bool aims_by_pointer, is_pressed, is_keyed, was_clicked;
    double degrees;
    int32_t turning_ticks, cursor_ticks; ///< How long those keys have been held.
    QdHolding holding;
    QdPoint cursor;
    QdCommands orders; ///< For the next tick.
    bool is_fast;
    QdRefusal refusal;
    int32_t refused_at;
    uint64_t sounds;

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

extern const QdInterplay qd_woods_interplay;

/// The angle that a shot would have now.
QdFixed qd_woods_scene_aim(const QdWoodsScene *scene);

/// The cell that what is in hand would go to, and the command for that.
QdPoint qd_woods_scene_cursor(const QdWoodsScene *scene);
QdCommand qd_woods_scene_order(const QdWoodsScene *scene);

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

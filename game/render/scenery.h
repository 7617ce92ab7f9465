#pragma once

#include "art/dressing.h"
#include "frame.h"

/// A level's art in one picture: its sky, its layers and its theme's. While one exists, the sprites that are
/// added to its list are animated and wear the theme's skins.
typedef struct {
    QdDrawList *list;
    const QdLevel *level;
    const QdItem *theme; ///< May be NULL.
    QdCamera camera;
    QdRect pixels; ///< Those to draw.
    QdLevelView view;
    QdTerrainSource source;

    QdDressing *dressing; ///< See qd_scenery_dressing().
    double budget;        ///< The pixels that decorations may still cover.
} QdScenery;

/// `source`, which may be NULL, gives the terrain as it stands in play.
QdScenery qd_scenery_begin(QdDrawList *list, const QdLevel *level, const QdTerrainSource *source,
                           const QdCamera *camera, QdRect pixels, const QdLevelView *view);

/// The same for a frame of play.
QdScenery qd_scenery_begin_frame(const QdFrame *frame, const QdLevel *level, const QdTerrainSource *source,
                                 const QdCamera *camera, QdRect pixels);
QdLevelView qd_frame_level_view(const QdFrame *frame, const QdLevel *level, const QdCamera *camera);

void qd_scenery_end(QdScenery *scenery);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QdScenery, qd_scenery_end)

/// Of the cells whose pictures may show. It is worked out when it is first needed.
const QdDressing *qd_scenery_dressing(QdScenery *scenery);

/// With the floor's skin over it. Returns false, and draws nothing, when the theme leaves that to the game's
/// ground.
bool qd_scenery_draw_sky(const QdScenery *scenery);

/// The floor's skin on every cell, if the theme has one.
void qd_scenery_draw_floor(const QdScenery *scenery);

void qd_scenery_draw_layers(QdScenery *scenery, QdDepth depth);
void qd_scenery_draw_layer(QdScenery *scenery, const QdArtLayer *layer);

/// Where a layer's top left corner is, after its offset, parallax and drift.
QdPoint qd_scenery_layer_origin(const QdScenery *scenery, const QdItem *layer);

/// The copies of a layer's own tiles and decorations that reach into some pixels.
typedef struct {
    QdCamera first;
    QdVector period;
    QdRect copies; ///< Their numbers, across and down.
} QdRepeats;

QdRepeats qd_scenery_repeats(const QdScenery *scenery, const QdItem *layer, QdRect pixels);
QdCamera qd_repeats_camera(const QdRepeats *repeats, QdPoint copy);

/// The tiles that cover the block on a cell before play has changed anything. Blank when there are none.
QdLook qd_scenery_first_look(const QdScenery *scenery, QdPoint cell);

/// Whether any of a level's layers of a depth slides against it.
bool qd_level_has_moving_layers(const QdLevel *level, QdDepth depth);

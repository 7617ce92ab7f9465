#pragma once

#include "scenery.h"

/// The dark of a theme, and the lamps that lift it. Where the theme is not dark, it all does nothing.
typedef struct {
    const QdScenery *scenery;
    GArray *lamps; ///< NULL when it is not dark.
    bool is_calm;
} QdLight;

/// With the lamps of the terrain and the art. `is_calm` keeps them from flickering.
QdLight qd_light_begin(const QdScenery *scenery, bool is_calm);
void qd_light_clear(QdLight *light);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QdLight, qd_light_clear)

static inline bool qd_light_is_dark(const QdLight *light)
{
    return light->lamps != NULL;
}

/// Adds the theme's lamp for a type of object, if it has one, at a place in the level.
void qd_light_add(QdLight *light, const char *type, QdVector place);

/// Puts out the lamps in some cells.
void qd_light_put_out(QdLight *light, bool (*is_out)(QdPoint cell, const void *data), const void *data);

/// Lays the dark over what has been drawn.
void qd_light_draw(const QdLight *light);

/// All of that for a level that is not in play, with its objects where they begin.
void qd_draw_level_light(QdDrawList *list, const QdLevel *level, const QdCamera *camera, QdRect pixels,
                         const QdLevelView *view);

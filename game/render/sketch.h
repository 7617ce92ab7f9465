#pragma once

#include "renderer.h"

/// The small levels that lessons and covers are drawn from.

typedef struct {
    const char *const *rows; ///< Ends with NULL. A character that is no block and no object is left empty.
    bool fills;              ///< It covers the frame and is cut off, rather than fitting inside.
} QdSketch;

#define QD_SKETCH(...) (&(const QdSketch){(const char *const[]){__VA_ARGS__, NULL}, false})
#define QD_COVER_SKETCH(...) (&(const QdSketch){(const char *const[]){__VA_ARGS__, NULL}, true})

/// Each of `letters` stands for the object type at the same place in `types`.
QdLevel *qd_sketch_level(const QdSketch *sketch, const QdSchema *schema, const char *letters,
                         const char *const *types);

/// Returns where it put the level.
QdCamera qd_sketch_draw(const QdSketch *sketch, const QdLevel *level, const QdFrame *frame);

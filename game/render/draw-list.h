#pragma once

#include "camera.h"
#include "level-view.h"
#include "sprite.h"

/// What a renderer makes of a frame: sprites, patches of tiles, a few shapes and text, from the back to the
/// front. A back end turns it into pixels. Lengths are in device pixels.
typedef struct QdDrawList QdDrawList;

QdDrawList *qd_draw_list_new(void);
void qd_draw_list_free(QdDrawList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdDrawList, qd_draw_list_free)

bool qd_draw_list_is_empty(const QdDrawList *list);

/// The sprites that follow are of this level, at a time in milliseconds: they wear its theme's skins, and
/// show the frames that are due. It is borrowed until NULL is set.
void qd_draw_list_set_level(QdDrawList *list, const QdLevel *level, int64_t now);

/// When the first of those frames ends, or QD_NEVER.
int64_t qd_draw_list_next_change(const QdDrawList *list);

/// In the cell of `size` pixels whose corner is `at`. Whole pixels keep it fast and free of seams.
void qd_draw_sprite(QdDrawList *list, const QdSprite *sprite, QdPoint at, int32_t size, double alpha);
void qd_draw_look(QdDrawList *list, const QdLook *look, QdPoint at, int32_t size, double alpha);

/// About its centre, turned by `tilt` radians. A back end keeps the turned picture, so this is for what lies
/// still.
void qd_draw_tilted(QdDrawList *list, const QdSprite *sprite, QdPoint centre, int32_t size, double tilt);

/// A level as its designer sees it, in some pixels of a view, with cells of any size.
void qd_draw_tiles(QdDrawList *list, const QdLevel *level, const QdCamera *camera, QdRect pixels);

/// Where a back end keeps patches of a level from one frame to the next. It belongs to whoever draws that
/// level.
typedef struct {
    void *patches;
    GDestroyNotify free;
} QdTileCache;

void qd_tile_cache_clear(QdTileCache *cache);

/// The same, of which only what has changed is drawn again. The cache must outlive the list.
void qd_draw_cached_tiles(QdDrawList *list, QdTileCache *cache, const QdLevel *level, const QdCamera *camera,
                          QdRect pixels, const QdLevelView *view);

/// One premultiplied colour for each of some cells, row by row.
void qd_draw_cell_colours(QdDrawList *list, GBytes *colours, QdRect cells, const QdCamera *camera);

/// The same, blended from the middle of each cell to the next.
void qd_draw_blended_colours(QdDrawList *list, GBytes *colours, QdRect cells, const QdCamera *camera);

/// An opaque ground with lines, `square` pixels apart and through `origin`.
void qd_draw_squares(QdDrawList *list, QdRect pixels, QdPoint origin, int32_t square, QdColour ground,
                     QdColour lines);

/// A shape is an outline, built by these, that is then filled or stroked.
void qd_outline_rect(QdDrawList *list, QdVector corner, QdVector size);
void qd_outline_rounded(QdDrawList *list, QdVector centre, QdVector size, double radius);
void qd_outline_circle(QdDrawList *list, QdVector centre, double radius);
void qd_outline_move(QdDrawList *list, QdVector to);

/// As the first part of an outline, it only moves there.
void qd_outline_line(QdDrawList *list, QdVector to);
void qd_outline_close(QdDrawList *list);

/// Takes up the outline of the shape that was just drawn, to give it an edge.
void qd_outline_again(QdDrawList *list);

typedef struct {
    double width;
    bool is_round;    ///< At its ends and corners.
    double dash, gap; ///< 0 for a solid line.
} QdPen;

void qd_draw_fill(QdDrawList *list, QdColour colour, double alpha);
void qd_draw_stroke(QdDrawList *list, QdColour colour, double alpha, QdPen pen);

/// Fills what lies between two outlines, one inside the other.
void qd_draw_ring(QdDrawList *list, QdColour colour, double alpha);

/// A filled rectangle.
void qd_draw_box(QdDrawList *list, QdRect pixels, QdColour colour, double alpha);

typedef struct {
    double size;
    QdColour colour;
    QdColour plate; ///< A rounded background, or 0.
    double widest;  ///< Longer text is cut short; 0 for no limit.
    int32_t lean;   ///< 1 to begin at the place, -1 to end there, 0 to centre on it.
} QdLettering;

/// The text is never markup.
void qd_draw_text(QdDrawList *list, const char *text, QdVector centre, const QdLettering *style);
void qd_draw_number(QdDrawList *list, const char *sign, int32_t number, QdVector centre,
                    const QdLettering *style);

/// Words in a balloon that points at a speaker.
typedef struct {
    char *text; ///< Never markup.
    QdRect speaker;
    QdRect reader; ///< Whom it should not hide; may be empty.
} QdBubble;

/// An array of QdBubble that owns their texts.
GArray *qd_bubbles_new(void);

/// Each is wrapped, and kept inside `bounds` and where possible clear of those before it. `size` is that of
/// the letters.
void qd_draw_bubbles(QdDrawList *list, GArray *bubbles, QdRect bounds, double size);

/// What follows is scaled, then turned by `angle` radians, then moved.
typedef struct {
    QdVector move;
    double angle;
    QdVector scale;
} QdTransform;

/// Both last until the matching qd_draw_pop().
void qd_draw_push_transform(QdDrawList *list, QdTransform transform);
void qd_draw_push_clip(QdDrawList *list, QdRect pixels);
void qd_draw_pop(QdDrawList *list);

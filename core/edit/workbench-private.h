#pragma once

#include "edit/extents.h"
#include "edit/pieces.h"
#include "edit/workbench.h"

typedef struct QdGesture QdGesture;

/// One kind of gesture. `update` runs on the press and on every drag, and changes the level that it is given.
typedef struct {
    const char *label; ///< For the history, marked with the context "edit". NULL when it edits nothing.
    bool cumulative;   ///< Each update adds to the last, instead of starting from the level as it was.
    bool previews;     ///< Its update has no effect but on the level, so it can be tried on a copy.
    bool spans;
    void (*update)(QdWorkbench *self, const QdGesture *gesture, QdLevel *level);
    void (*finish)(QdWorkbench *self, const QdGesture *gesture); ///< Optional; runs before the commit.
} QdGestureKind;

struct QdGesture {
    const QdGestureKind *kind;
    QdModifiers modifiers;
    QdPoint start, previous, current; ///< In sixteenths.
    bool is_first;
    uint32_t key;               ///< The object or obstacle that is being dragged; a decoration's index.
    uint32_t part;              ///< Its edges, or the number of a path's point.
    const QdProperty *property; ///< The path.
};

/// Lifted or pasted cells that have not settled yet.
typedef struct {
    QdLevel *under, *stamp;
    QdPoint corner;
    QdLevel *result; ///< They float for as long as the document still holds this.
} QdFloating;

/// What the decoration tool has in hand and has selected.
typedef struct {
    QdItem *held;        ///< The attributes that a new one gets beyond the tiles in hand. May be NULL.
    QdItem *selected;    ///< As it was when it was last looked at, or NULL.
    size_t index, among; ///< Its place then, and how many its layer had.
    uint32_t layer;      ///< That layer's key.
} QdDecorating;

/// See edit/tile-hand.h.
typedef struct {
    QdGrid *tiles; ///< What the stamp is made of; NULL when it is from elsewhere, or there is none.
    QdItem *sheet; ///< Theirs, as it was then.
    QdTurn turn;
    bool is_random;
    GHashTable *weights;
} QdTileHand;

/// See edit/piece-hand.h. Each may be NULL.
typedef struct {
    const QdPiece *block, *object;
    QdLevel *model; ///< The level as it will be with the new piece.
} QdPieceHand;

/// Where the wire in hand begins. See edit/tool-wire.h.
typedef struct {
    uint32_t key; ///< Of an object; 0 for the block in the cell.
    QdPoint cell;
    bool seeks_sender;
} QdWireInHand;

typedef enum {
    QD_WORKBENCH_PROP_TOOL = 1,
    QD_WORKBENCH_PROP_SYMMETRY,
    QD_WORKBENCH_PROP_SIZE,
    QD_WORKBENCH_PROP_DENSITY,
    QD_WORKBENCH_PROP_SNAP,
    QD_WORKBENCH_PROP_LAYER,
    QD_WORKBENCH_PROP_FILLED,
    QD_WORKBENCH_N_PROPS
} QdWorkbenchProperty;

struct _QdWorkbench {
    GObject parent;
    QdDocument *document;
    size_t position; ///< In the history, when it was last looked at.
    QdToolOptions options;
    QdTypeSet *types;   ///< Keeps alive the type and the property that the options point to.
    int32_t other_size; ///< The scatter brush has a size of its own: this is whichever is not in use.
    QdLevel *stamp;
    bool holds_prefab; ///< The stamp is one instance, taken from the palette.
    QdTileHand hand;
    QdPieceHand pieces;
    QdGesture gesture;
    QdPoint stroke_end; ///< Where a Shift-click's line begins.
    bool has_stroked;
    uint64_t strokes; ///< Seeds the scatter brush, and random tiles.

    QdMask cells, cells_before;
    GHashTable *keys; ///< Of the selected objects or obstacle, when no cells are selected.
    QdFloating floating;
    QdDecorating decorating;
    QdWireInHand wire;
    QdProbe probe;
    QdTool probe_tool;
    QdMeasureObject measure; ///< May be NULL.

    int notified[QD_WORKBENCH_N_PROPS]; ///< Each property's value when it was last notified.
    guint settle_source;
};

void qd_workbench_changed(QdWorkbench *self);

/// Says why not, when the active layer is locked or hidden.
const char *qd_workbench_layer_obstacle(QdWorkbench *self);

/// Ends any gesture, and gives notice of that obstacle.
bool qd_workbench_may_edit(QdWorkbench *self);

/// The active layer's values as they show, row by row.
uint32_t *qd_workbench_visible_values(QdWorkbench *self, const QdLevel *level);

/// The cells round the selected objects, obstacles, instances or decoration. Undo may have taken them away.
QdRect qd_workbench_items_cells(QdWorkbench *self);

/// Selects the objects from an index on, which are those that an edit has added.
void qd_workbench_select_objects_from(QdWorkbench *self, size_t first);

/// Tells of objects that found no room, unless there are none.
void qd_workbench_notify_left_out(QdWorkbench *self, size_t count);

/// Takes the selection out of a level. Links to its objects stay.
void qd_workbench_lift(QdWorkbench *self, QdLevel *level);

void qd_floating_clear(QdFloating *floating);

void qd_tile_hand_drop(QdTileHand *hand);

/// Makes the stamp agree with those tiles, after a change of the level or of the active layer.
void qd_tile_hand_follow(QdWorkbench *self);

/// Makes the options name the pieces in hand, after a change of either or of the level.
void qd_piece_hand_follow(QdWorkbench *self);

/// False when the piece in hand is new, and the level cannot take it.
bool qd_piece_hand_is_ready(QdWorkbench *self, bool notifies);

/// Whether a draft has taken a new piece's script, and placed none of it.
bool qd_piece_hand_missed(QdWorkbench *self, const QdLevel *draft);

static inline QdPoint qd_gesture_offset(const QdGesture *gesture)
{
    return qd_point_sub(qd_cell_at(gesture->current), qd_cell_at(gesture->start));
}

static inline QdRect qd_gesture_cells(const QdGesture *gesture)
{
    return qd_rect_between(qd_cell_at(gesture->start), qd_cell_at(gesture->current));
}

/// Each fills in the kind of a gesture that is starting, or leaves it NULL. They change nothing else.
void qd_paint_aim(QdWorkbench *self, QdGesture *gesture);
void qd_select_aim(QdWorkbench *self, QdGesture *gesture);
void qd_object_aim(QdWorkbench *self, QdGesture *gesture);
void qd_obstacle_aim(QdWorkbench *self, QdGesture *gesture);
void qd_decoration_aim(QdWorkbench *self, QdGesture *gesture);
void qd_wire_aim(QdWorkbench *self, QdGesture *gesture);

/// The object tool's updates for areas, and the index of the smallest one on a cell that it may take, or -1.
void qd_area_draw(QdWorkbench *self, const QdGesture *gesture, QdLevel *level);
void qd_area_resize(QdWorkbench *self, const QdGesture *gesture, QdLevel *level);
ptrdiff_t qd_workbench_area_at(QdWorkbench *self, QdPoint cell, bool only_selected);

/// Finds the selected decoration again after a change of the level or the options, and lets go of what is
/// gone.
void qd_workbench_follow_decoration(QdWorkbench *self);

/// The decoration tool's share of picking, nudging, turning and qd_workbench_edges_at().
void qd_workbench_pick_decoration(QdWorkbench *self, size_t index);
void qd_workbench_nudge_decoration(QdWorkbench *self, QdPoint sixteenths);
void qd_workbench_turn_decoration(QdWorkbench *self, QdTurn turn);
uint32_t qd_workbench_decoration_corner_at(QdWorkbench *self, QdPoint at);

/// Moves the selected objects or obstacle by whole cells, keeping objects inside the level.
void qd_workbench_shift_items(QdWorkbench *self, QdLevel *level, QdPoint offset);

/// Moves the selected obstacles by some sixteenths, unless that would leave one wholly outside the level.
void qd_workbench_shift_obstacles(QdWorkbench *self, QdLevel *level, QdPoint offset);

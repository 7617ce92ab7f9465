#pragma once

#include "edit/document.h"
#include "edit/mask.h"
#include "edit/tool.h"
#include "level/art.h"

/// A document with the tools and the selection that work on it. It knows no widgets: a canvas, the keyboard
/// and the tests all drive it with presses, drags and releases in sixteenths of a cell.
///
/// Signals:
/// - "changed", for the options and the selection.
/// - "settled", from the main loop, once after any run of changes to the workbench or its document. It comes
///   before the next frame and never during a gesture, so a handler may replace the widget that made the
///   change.
/// - "notice" (text), for something that the designer should be told, such as why a click did nothing.
///
/// Properties: "tool", "symmetry", "size", "density", "snap", "layer" and "filled" are the options of those
/// names.
#define QD_TYPE_WORKBENCH (qd_workbench_get_type())
G_DECLARE_FINAL_TYPE(QdWorkbench, qd_workbench, QD, WORKBENCH, GObject)

typedef enum {
    QD_SYMMETRY_NONE,
    QD_SYMMETRY_LEFT_RIGHT,
    QD_SYMMETRY_TOP_BOTTOM,
    QD_SYMMETRY_BOTH,
    QD_SYMMETRY_ROTATIONAL, ///< Quarter turns on a square level, else a half turn.
} QdSymmetry;

enum {
    QD_LARGEST_BRUSH = 15
};

typedef struct {
    QdTool tool;
    QdSymmetry symmetry;
    int32_t size;
    int32_t density; ///< Of the scatter brush, in per cent.
    int32_t snap;    ///< The sixteenths that obstacles are drawn to, where the game allows it.
    bool filled;
    int32_t layer; ///< QD_TERRAIN, or an art layer.
    gunichar block;
    uint32_t tile;
    const QdObjectType *object; ///< What the object tool places; NULL to only move.
    /// A link or a path of the selected objects that clicks now set, until it is set back to NULL.
    const QdProperty *pointing;
} QdToolOptions;

typedef enum {
    QD_PLAIN = 0,
    QD_SHIFT = 1 << 0,
    QD_CONTROL = 1 << 1,
    QD_SECONDARY = 1 << 2, ///< The right button: a click picks, and a drag captures a stamp.
} QdModifiers;

QdWorkbench *qd_workbench_new(QdDocument *document);
QdDocument *qd_workbench_document(QdWorkbench *self);
const QdLevel *qd_workbench_level(QdWorkbench *self);

/// Emits "notice". `text` is translated, and may be a message with names between backticks.
void qd_workbench_notify(QdWorkbench *self, const char *text);

const QdToolOptions *qd_workbench_options(QdWorkbench *self);
void qd_workbench_set_options(QdWorkbench *self, QdToolOptions options);

/// Each takes up something to paint or place, and a tool that can use it.
void qd_workbench_choose_block(QdWorkbench *self, gunichar symbol);
void qd_workbench_choose_tile(QdWorkbench *self, uint32_t tile);
void qd_workbench_choose_object(QdWorkbench *self, const QdObjectType *type);
void qd_workbench_choose_stamp(QdWorkbench *self, const QdLevel *stamp);

/// NULL when a single block or tile is painted.
const QdLevel *qd_workbench_stamp(QdWorkbench *self);

/// Ends any gesture, and begins an edit of the document.
QdLevel *qd_workbench_begin(QdWorkbench *self);

/// One gesture is one step of history.
void qd_workbench_press(QdWorkbench *self, QdPoint at, QdModifiers modifiers);
void qd_workbench_drag(QdWorkbench *self, QdPoint at);
void qd_workbench_release(QdWorkbench *self);

/// Returns whether there was a gesture to cancel.
bool qd_workbench_cancel(QdWorkbench *self);
bool qd_workbench_is_busy(QdWorkbench *self);

/// The level as a click here would leave it, or NULL when a click would change nothing.
QdLevel *qd_workbench_preview(QdWorkbench *self, QdPoint at, QdModifiers modifiers);

/// The cells that a gesture has spanned so far; empty unless it is one that goes from corner to corner.
QdRect qd_workbench_span(QdWorkbench *self);

/// The latest drag of a probe, in sixteenths. `serial` changes whenever it does.
typedef struct {
    bool is_placed;
    QdPoint from, to;
    uint32_t serial;
} QdProbe;

QdProbe qd_workbench_probe(QdWorkbench *self);

/// The turns by which the symmetry repeats an edit, QD_UNTURNED first. Returns how many.
size_t qd_workbench_images(QdWorkbench *self, QdTurn turns[4]);

/// The selection is some cells with all that is on them, or else some objects and instances, or else some
/// obstacles.
const QdMask *qd_workbench_selection(QdWorkbench *self);
bool qd_workbench_has_selection(QdWorkbench *self);
bool qd_workbench_is_selected(QdWorkbench *self, const QdObject *object);

/// The keys of the selected objects or obstacles, as a set. Valid until the selection next changes.
GHashTable *qd_workbench_selected_keys(QdWorkbench *self);
bool qd_workbench_has_obstacles(QdWorkbench *self);

/// The index of the obstacle that is selected alone, or -1.
ptrdiff_t qd_workbench_selected_obstacle(QdWorkbench *self);

void qd_workbench_select_cells(QdWorkbench *self, const QdMask *cells, QdMaskMode mode);

/// An object, an obstacle or an instance, by its key. 0 selects nothing.
void qd_workbench_select_item(QdWorkbench *self, uint32_t key);

/// Objects, or else obstacles. The set is copied.
void qd_workbench_select_keys(QdWorkbench *self, GHashTable *keys);

/// Which edges of the selected obstacle a press here would drag: a bit for each QdDirection.
uint32_t qd_workbench_edges_at(QdWorkbench *self, QdPoint at);

/// A stamp of the selection, or NULL.
QdLevel *qd_workbench_copy(QdWorkbench *self);

/// What is pasted or moved floats: until the next other edit, moving it on uncovers what it hid.
void qd_workbench_paste(QdWorkbench *self, const QdLevel *stamp, QdPoint centre);

/// The same over a changed copy of the level, whose changes are a part of the step.
void qd_workbench_paste_over(QdWorkbench *self, const QdLevel *level, const QdLevel *stamp, QdPoint centre);

void qd_workbench_nudge(QdWorkbench *self, QdPoint offset);
void qd_workbench_delete(QdWorkbench *self, const char *label);

/// Turns the selection; or, with a painting tool, the stamp, block or tile in hand.
void qd_workbench_turn(QdWorkbench *self, QdTurn turn);

static inline QdPoint qd_cell_at(QdPoint sixteenths)
{
    return (QdPoint){qd_floor_div(sixteenths.x, QD_SIXTEENTHS), qd_floor_div(sixteenths.y, QD_SIXTEENTHS)};
}

static inline QdPoint qd_middle_of(QdPoint cell)
{
    return (QdPoint){cell.x * QD_SIXTEENTHS + QD_SIXTEENTHS / 2, cell.y * QD_SIXTEENTHS + QD_SIXTEENTHS / 2};
}

#pragma once

#include "camera.h"
#include "map-card.h"
#include "sim/journey.h"

#include <gtk/gtk.h>

/// A project's map, to pan and zoom. It emits "activated" and "focused" with a level's index.
#define QD_TYPE_MAP_VIEW (qd_map_view_get_type())
G_DECLARE_FINAL_TYPE(QdMapView, qd_map_view, QD, MAP_VIEW, GtkWidget)

/// For the designer: all of it. The primary button is then left to the owner.
void qd_map_view_show_design(QdMapView *self, const QdProject *project);

/// For a player: what has been found. `best` and `records` have an item for each level; see map-card.h.
void qd_map_view_show_progress(QdMapView *self, const QdProject *project, const QdResult *best,
                               const QdMapRecord *records);

/// NULL until it shows one. Valid until it shows another.
const QdMap *qd_map_view_map(QdMapView *self);

/// -1 when the focus is on no level.
ptrdiff_t qd_map_view_focused(QdMapView *self);
void qd_map_view_focus(QdMapView *self, size_t level);

/// Pans no further than it takes to show some squares.
void qd_map_view_reveal(QdMapView *self, QdRect squares);

/// These take a point of the widget. The first gives it in squares.
QdVector qd_map_view_place(QdMapView *self, double x, double y);
const QdMapExit *qd_map_view_exit_at(QdMapView *self, double x, double y);
bool qd_map_view_is_on_knob(QdMapView *self, size_t level, double x, double y);

/// What the designer has in hand. Lengths are in squares.
typedef struct {
    const bool *chosen; ///< For each level, or NULL for none.
    QdPoint offset;     ///< By which those are being dragged.
    uint32_t exit;      ///< The key of the chosen exit, or 0.
    QdRect band;
    ptrdiff_t knob; ///< The level that offers to draw an exit, or -1.
    bool is_drawing;
    QdVector pointer; ///< Where that exit ends so far.
} QdMapMarks;

/// It keeps a copy, until it shows another map.
void qd_map_view_set_marks(QdMapView *self, const QdMapMarks *marks);

#pragma once

#include "base/geometry.h"

/// How a level is shown. A zeroed one shows all of it, as it is when play begins.
typedef struct {
    int64_t milliseconds; ///< For what is animated.
    /// The pixels that a player would see, against which layers slide. With none they lie in their own
    /// places.
    QdRect window;
    bool is_under_play; ///< Without the objects, and the art in front.
    bool omits_limbs;   ///< Without the blocks that have limbs, which a scene draws as they move.
    /// Without the layers that are hidden in the editor, and with what players are not to see: markers, and a
    /// badge on each scripted block that passes for another.
    bool is_editing;
    bool sees_through; ///< The art is faint, and the blocks show over it in the game's own pictures.
    bool has_focus;    ///< All but one layer are dimmed.
    int32_t focus;     ///< Its index, or QD_TERRAIN.
} QdLevelView;

/// Whether the two differ at most in their time.
static inline bool qd_level_views_alike(const QdLevelView *a, const QdLevelView *b)
{
    return qd_rect_equal(a->window, b->window) && a->is_under_play == b->is_under_play &&
           a->omits_limbs == b->omits_limbs && a->is_editing == b->is_editing &&
           a->sees_through == b->sees_through && a->has_focus == b->has_focus &&
           (!a->has_focus || a->focus == b->focus);
}

#define QD_DIMMED 0.3

#pragma once

#include "edit/mask.h"
#include "level/level.h"

/// Proposes auto-tiling rules from a patch of a layer that was decorated tile by tile.

enum {
    QD_MAX_EXAMPLE_CELLS = 256 * 256,
    QD_MAX_LEARNT_BLOCKS = 20,
};

/// A shape that the level has and the example does not.
typedef struct {
    gunichar symbol;
    uint8_t joins; ///< A bit for each of QD_NEIGHBOUR_STEPS where the block goes on.
    size_t count;
    QdPoint first;
    /// Quarters of the example's tiles make it up. If not, a corner of it is only the nearest that there was.
    bool is_pieced;
} QdMissedShape;

typedef struct {
    QdItem *ruleset; ///< With no name.
    QdMask example;  ///< Its tiles, and the cells that count as left bare on purpose.
    size_t n_tiles;  ///< In the example.
    GArray *missed;  ///< QdMissedShape: the guessed ones first, and then the commonest.
    QdMask guessed;  ///< The cells of those that are not pieced.
} QdLearnt;

/// The example is the cells of `selection`; if that is empty, it is all of the layer's tiles.
QdLearnt *qd_learn_rules(const QdLevel *level, size_t layer, const QdMask *selection, GError **error);

void qd_learnt_free(QdLearnt *learnt);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdLearnt, qd_learnt_free)

/// Gives the layer those rules, in the place of any that it learnt before. Its own tiles stay, and win.
void qd_learnt_apply(const QdLearnt *learnt, QdLevel *level, size_t layer);

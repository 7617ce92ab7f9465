#pragma once

#include "camera.h"
#include "games/woods/state.h"

/// The allies come first, with the values of QdAllyKind.
typedef enum {
    QD_HOLDING_UPGRADE = QD_ALLY_KINDS,
    QD_HOLDING_SALE,
    QD_HOLDING_SLING,
} QdHolding;

/// Woods' QdInHand. The pointer is kept in pixels, since the level may scroll under it.
typedef struct {
    QdHolding holding;
    bool aims_by_pointer;
    QdVector pointer;
    double degrees; ///< The aim while the pointer is not in use.
    QdPoint cursor; ///< Likewise.
} QdWoodsHand;

/// The angle that a shot would have now: exact, and as a command gives it.
double qd_woods_hand_degrees(const QdWoodsHand *hand, const QdWoodsState *state, const QdCamera *camera);
QdFixed qd_woods_hand_aim(const QdWoodsHand *hand, const QdWoodsState *state, const QdCamera *camera);

/// The cell that what is in hand would go to, and the command for that.
QdPoint qd_woods_hand_cell(const QdWoodsHand *hand, const QdWoodsState *state, const QdCamera *camera);
QdCommand qd_woods_hand_order(const QdWoodsHand *hand, const QdWoodsState *state, const QdCamera *camera);

/// Whether the direction keys move the cursor, and not the hero.
static inline bool qd_woods_hand_moves_cursor(const QdWoodsHand *hand)
{
    return hand->holding != QD_HOLDING_SLING && !hand->aims_by_pointer;
}

#include "hand.h"

#include "scene.h"

#include <math.h>

double qd_woods_hand_degrees(const QdWoodsHand *hand, const QdWoodsState *state, const QdCamera *camera)
{
    const QdVector hero = qd_woods_vector(state->hero.at);
    const QdVector target = qd_camera_to_level(camera, hand->pointer);
    return hand->aims_by_pointer ? atan2(target.y - hero.y, target.x - hero.x) * 180 / G_PI : hand->degrees;
}

QdFixed qd_woods_hand_aim(const QdWoodsHand *hand, const QdWoodsState *state, const QdCamera *camera)
{
    return lround(fmod(qd_woods_hand_degrees(hand, state, camera) + 360, 360) * 100) * (QD_FIXED_ONE / 100);
}

QdPoint qd_woods_hand_cell(const QdWoodsHand *hand, const QdWoodsState *state, const QdCamera *camera)
{
    const QdVector place = qd_camera_to_level(camera, hand->pointer);
    const QdPoint pointed = {(int32_t)floor(place.x), (int32_t)floor(place.y)};
    return qd_rect_clamp(state->terrain.open.bounds, hand->aims_by_pointer ? pointed : hand->cursor);
}

QdCommand qd_woods_hand_order(const QdWoodsHand *hand, const QdWoodsState *state, const QdCamera *camera)
{
    const QdPoint cell = qd_woods_hand_cell(hand, state, camera);
    if (hand->holding == QD_HOLDING_SLING)
        return (QdCommand){1, QD_WOODS_FIRE, {(int32_t)qd_woods_hand_aim(hand, state, camera)}};
    if (hand->holding == QD_HOLDING_UPGRADE)
        return (QdCommand){1, QD_WOODS_UPGRADE, {cell.x, cell.y}};
    if (hand->holding == QD_HOLDING_SALE)
        return (QdCommand){1, QD_WOODS_SELL, {cell.x, cell.y}};
    return (QdCommand){1, QD_WOODS_PLACE, {(int32_t)hand->holding, cell.x, cell.y}};
}

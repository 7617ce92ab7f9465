#pragma once

#include "scene.h"

/// The table in a view. Its unit of length is the width of a card.
typedef struct {
    QdVector centre;
    int32_t unit;
    double reach; ///< From the centre to the left and right seats' edge, in units.
    int32_t players, nearest_seat;
} QdTableLayout;

QdTableLayout qd_table_layout(const QdTableScene *scene, QdRect view);
QdCardPose qd_table_pose(const QdTableLayout *layout, const QdPlace *place);
QdVector qd_table_nameplate(const QdTableLayout *layout, int32_t seat);
QdVector qd_table_trump_sign(const QdTableLayout *layout);

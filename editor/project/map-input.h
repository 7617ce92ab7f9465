#pragma once

#include "map-model.h"
#include "map/map-view.h"

/// Makes a view show a model while it is mapped, and edit it with the pointer and the keys.
void qd_map_input_attach(QdMapView *view, QdMapModel *model);

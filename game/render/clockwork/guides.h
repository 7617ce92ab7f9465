#pragma once

#include "scene.h"

extern const QdGuides qd_clockwork_guides;

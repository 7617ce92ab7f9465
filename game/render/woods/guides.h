#pragma once

#include "scene.h"

extern const QdGuides qd_woods_guides;

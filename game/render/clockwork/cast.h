#pragma once

#include "figures.h"

extern const QdGameFigures qd_clockwork_figures;

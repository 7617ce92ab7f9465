#pragma once

#include "figures.h"

extern const QdGameFigures qd_woods_figures;

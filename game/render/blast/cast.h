#pragma once

#include "figures.h"

extern const QdGameFigures qd_blast_figures;

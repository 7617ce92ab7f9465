#include "cast.h"

#include "base/i18n.h"

static const QdGameFigure FIGURES[] = {
    {"blast/player", NC_("figure", "Player"), "blast/player-south", {"blast/hat"}},
    {"blast/bomb", NC_("figure", "Bomb"), "blast/bomb-1", .exception = "blast/bomb-bonus"},
    {"blast/flame", NC_("figure", "Fire"), "blast/flame-cross-1"},
    {"blast/ghost", NC_("figure", "Ghost"), "blast/ghost"},
    {"blast/heart", NC_("figure", "Heart"), "blast/heart"},
    {0},
};

static const QdChoice LAMP_BEARERS[] = {
    {"bomb", NC_("choice", "Bomb")}, {"fire", NC_("choice", "Fire")}, {0}};

const QdGameFigures qd_blast_figures = {FIGURES, LAMP_BEARERS};

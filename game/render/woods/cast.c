#include "cast.h"

#include "base/i18n.h"

static const QdGameFigure FIGURES[] = {
    {"woods/hero", NC_("figure", "Hero"), "woods/hero-south"},
    {"woods/rose", NC_("figure", "Rose"), "woods/rose", .exception = "woods/rose-gone"},
    {"woods/gate", NC_("figure", "Gate"), "woods/gate"},
    {"woods/grub", NC_("figure", "Grub"), "woods/grub-south-1"},
    {"woods/hopper", NC_("figure", "Hopper"), "woods/hopper-south-1"},
    {"woods/shellback", NC_("figure", "Shellback"), "woods/shellback-south-1"},
    {"woods/muncher", NC_("figure", "Muncher"), "woods/muncher-south-1"},
    {"woods/stalker", NC_("figure", "Stalker"), "woods/stalker-south-1"},
    {"woods/stag", NC_("figure", "Stag king"), "woods/stag-south-1"},
    {"woods/shooter", NC_("figure", "Shooter"), "woods/shooter-1"},
    {"woods/banker", NC_("figure", "Banker"), "woods/banker-1"},
    {"woods/slower", NC_("figure", "Slower"), "woods/slower-1"},
    {"woods/blocker", NC_("figure", "Blocker"), "woods/blocker-1"},
    {"woods/seed", NC_("figure", "Shot"), "woods/seed"},
    {"woods/acorn", NC_("figure", "Acorn"), "woods/acorn"},
    {"woods/petal", NC_("figure", "Petal"), "woods/petal"},
    {0},
};

static const QdChoice LAMP_BEARERS[] = {
    {"ally", NC_("choice", "Ally")}, {"shot", NC_("choice", "Shot")}, {0}};

const QdGameFigures qd_woods_figures = {FIGURES, LAMP_BEARERS};

#include "cast.h"

#include "base/i18n.h"

// A character is made of limbs. Its skin takes the place of its body, and the other limbs go.
static const QdGameFigure FIGURES[] = {
    {"clockwork/hero-body",
     NC_("figure", "Hero"),
     "clockwork/hero-face",
     {"clockwork/hero-arm", "clockwork/hero-foot", "clockwork/hero-head", "clockwork/hero-key"},
     "clockwork/hero-face"},
    {"clockwork/beetle-shell",
     NC_("figure", "Beetle"),
     "clockwork/beetle-shell",
     {"clockwork/beetle-foot", "clockwork/beetle-key"}},
    {"clockwork/moth-body", NC_("figure", "Moth"), "clockwork/moth-body", {"clockwork/moth-wings"}},
    {"clockwork/kettle-body", NC_("figure", "Kettle"), "clockwork/kettle-body", {"clockwork/kettle-lid"}},
    {"clockwork/exit", NC_("figure", "Exit"), "clockwork/exit"},
    {"clockwork/door", NC_("figure", "Gate"), "clockwork/door"},
    {"clockwork/doorway", NC_("figure", "Doorway"), "clockwork/doorway"},
    {"clockwork/switch", NC_("figure", "Switch"), "clockwork/switch-off"},
    {"clockwork/lift", NC_("figure", "Lift"), "clockwork/lift", .exception = "clockwork/lift-cracks",
     .hangs = true},
    {"clockwork/pot", NC_("figure", "Pot"), "clockwork/pot"},
    {"clockwork/lantern", NC_("figure", "Lantern"), "clockwork/lantern"},
    {"clockwork/heart", NC_("figure", "Heart"), "clockwork/heart"},
    {0},
};

const QdGameFigures qd_clockwork_figures = {FIGURES, .view_rows = 13};

#include "soundtrack.h"

#include "base/i18n.h"
#include "scene.h"

static const QdSoundEffect EFFECTS[QD_BLAST_EVENT_KINDS] = {
    [QD_BLAST_DROPPED] = {"drop", NC_("sound", "Bomb dropped"), {260, 120, 0.09, 0.1, 0.5}},
    [QD_BLAST_EXPLODED] = {"explosion", NC_("sound", "Explosion"), {130, 35, 0.6, 0.75, 0.9}},
    [QD_BLAST_CRATE_HIT] = {"crate", NC_("sound", "Crate hit"), {420, 200, 0.12, 0.85, 0.3}},
    [QD_BLAST_BONUS_TAKEN] = {"bonus", NC_("sound", "Bonus taken"), {660, 1320, 0.2, 0, 0.35, 3}},
    [QD_BLAST_HURT] = {"hurt", NC_("sound", "Player hurt"), {700, 160, 0.45, 0.05, 0.5}},
    [QD_BLAST_DIED] = {"die", NC_("sound", "Player out"), {330, 110, 0.6, 0, 0.4, 4}},
    [QD_BLAST_KICKED] = {"kick", NC_("sound", "Bomb kicked"), {150, 420, 0.08, 0.25, 0.5}},
    [QD_BLAST_TELEPORTED] = {"teleport", NC_("sound", "Teleport"), {250, 1700, 0.25, 0, 0.25}},
    [QD_BLAST_SHIELD_BROKE] = {"shield", NC_("sound", "Shield broken"), {1800, 500, 0.25, 0.4, 0.4}},
    [QD_BLAST_WALL_FELL] = {"wall", NC_("sound", "Wall falls"), {90, 45, 0.16, 0.4, 0.6}},
    [QD_BLAST_ROUND_ENDED] = {"round-end", NC_("sound", "End of a round"), {392, 1047, 0.8, 0, 0.45, 5}},
};

static const QdTune TUNES[] = {
    {
        "blast/lawn",
        NC_("tune", "Lawn Skirmish"),
        288,
        {
            "A4 . C5 A4 E5 - D5 C5 | D5 . F5 D5 A4 - . . | G4 . B4 G4 D5 - C5 B4 | C5 B4 A4 G4 E4 - . . |"
            "A4 . C5 A4 E5 - G5 E5 | F5 - E5 D5 C5 - D5 . | E5 . B4 . G#4 . B4 D5 | C5 B4 A4 - . . E4 G4 |"
            "F4 - A4 C5 F5 - E5 . | D5 - B4 G4 D5 - . . | E5 - C5 G4 E5 - G5 . | E5 - C5 A4 E4 - . . |"
            "D4 F4 A4 D5 F5 - E5 D5 | C5 - A4 - E5 - C5 . | B4 . D5 . E5 . G#5 . | E5 - - . B4 - G#4 .",
            ". x E4 x . x E4 x | . x F4 x . x F4 x | . x D4 x . x D4 x | . x E4 x . x E4 x |"
            ". x E4 x . x E4 x | . x A4 x . x A4 x | . x G#4 x . x G#4 x | . x E4 x . x E4 x |"
            ". x C4 x . x C4 x | . x B3 x . x B3 x | . x E4 x . x E4 x | . x C4 x . x C4 x |"
            ". x F4 x . x F4 x | . x E4 x . x E4 x | . x G#4 x . x G#4 x | . x D4 x . x D4 x",
            "A2 - A3 . E2 - A3 . | D2 - D3 . A2 - D3 . | G2 - G3 . D2 - G3 . | C2 - C3 . G2 - C3 . |"
            "A2 - A3 . E2 - A3 . | F2 - F3 . C2 - F3 . | E2 - E3 . B2 - E3 . | A2 - A3 . E2 - A3 . |"
            "F2 - F3 . C2 - F3 . | G2 - G3 . D2 - G3 . | C2 - C3 . G2 - C3 . | A2 - A3 . E2 - A3 . |"
            "D2 - D3 . A2 - D3 . | A2 - A3 . E2 - A3 . | E2 - E3 . B2 - E3 . | E2 - E3 . B2 - E3 .",
        },
    },
};

const QdSoundtrack qd_blast_soundtrack = {EFFECTS, G_N_ELEMENTS(EFFECTS), TUNES, G_N_ELEMENTS(TUNES)};

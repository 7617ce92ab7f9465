#include "soundtrack.h"

#include "base/i18n.h"
#include "scene.h"
#include "script-sounds.h"

static const QdSoundEffect EFFECTS[] = {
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
    QD_SCRIPT_SOUND_ROWS(QD_BLAST_EVENT_KINDS),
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
    // A glittering waltz in E major.
    {
        "blast/frost",
        NC_("tune", "Thin Ice"),
        240,
        {
            "B5 - G#5 E5 G#5 B5 | F#5 - - D#5 B4 . | G#5 - E5 C#5 E5 G#5 | D#5 - - B4 G#4 . |"
            "C#5 E5 A5 - C#6 - | B5 - G#5 - E5 . | A5 G#5 F#5 - C#5 E5 | D#5 - F#5 - A5 - |"
            "B5 - G#5 E5 G#5 B5 | C6 - - G#5 D#5 . | C#6 - G#5 E5 G#5 C#6 | E6 - - C#6 A5 . |"
            "A5 - F#5 - C#6 A5 | G#5 - E5 - B5 G#5 | F#5 G#5 A5 - D#5 - | E5 - - - . .",
            ". E4 G#4 B4 G#4 E4 | . D#4 F#4 B4 F#4 D#4 | . E4 G#4 C#5 G#4 E4 | . D#4 G#4 B4 G#4 D#4 |"
            ". E4 A4 C#5 A4 E4 | . E4 G#4 B4 G#4 E4 | . C#4 F#4 A4 F#4 C#4 | . D#4 F#4 A4 F#4 D#4 |"
            ". E4 G#4 B4 G#4 E4 | . D#4 G#4 C5 G#4 D#4 | . E4 G#4 C#5 G#4 E4 | . E4 A4 C#5 A4 E4 |"
            ". C#4 F#4 A4 F#4 C#4 | . E4 G#4 B4 G#4 E4 | . D#4 F#4 A4 F#4 D#4 | . E4 G#4 B4 G#4 E4",
            "E3 - - - B2 . | B2 - - - F#2 . | C#3 - - - G#2 . | G#2 - - - D#3 . |"
            "A2 - - - E3 . | E3 - - - B2 . | F#2 - - - C#3 . | B2 - - - F#2 . |"
            "E3 - - - B2 . | G#2 - - - D#3 . | C#3 - - - G#2 . | A2 - - - E3 . |"
            "F#2 - - - C#3 . | E3 - - - B2 . | B2 - - - F#2 . | E3 - - - B2 .",
        },
    },
    // A driving machine in C minor, in 7/8.
    {
        "blast/foundry",
        NC_("tune", "Hammer and Tongs"),
        290,
        {
            "C4 . Eb4 . G4 F4 Eb4 | G4 - C5 . G4 . . | Ab4 . F4 . Db4 F4 Ab4 | G4 - Eb4 - C4 . . |"
            "F4 . Ab4 . C5 Bb4 Ab4 | C5 - F5 . C5 . . | Db5 . Ab4 . F4 Ab4 Db5 | D5 - B4 - G4 . . |"
            "C5 . C5 . Eb5 D5 C5 | Bb4 - Eb5 - G5 . . | F5 . D5 . Bb4 C5 D5 | C5 - Ab4 - F4 . . |"
            "Eb5 . C5 . Ab4 C5 Eb5 | F5 - Db5 - Ab4 . . | G4 . B4 . D5 G5 F5 | D5 - B4 - G4 F4 D4",
            "x G3 x G3 x x C4 | x G3 x G3 x x C4 | x Ab3 x Ab3 x x Db4 | x G3 x G3 x x C4 |"
            "x Ab3 x Ab3 x x C4 | x Ab3 x Ab3 x x C4 | x Ab3 x Ab3 x x Db4 | x B3 x B3 x x D4 |"
            "x G3 x G3 x x C4 | x Bb3 x Bb3 x x Eb4 | x Bb3 x Bb3 x x D4 | x Ab3 x Ab3 x x C4 |"
            "x C4 x C4 x x Eb4 | x Ab3 x Ab3 x x Db4 | x B3 x B3 x x D4 | x B3 x B3 x x D4",
            "C2 C2 C3 . C2 G2 C3 | C2 C2 C3 . C2 G2 C3 |"
            "Db2 Db2 Db3 . Db2 Ab2 Db3 | C2 C2 C3 . C2 G2 C3 |"
            "F2 F2 F3 . F2 C3 F3 | F2 F2 F3 . F2 C3 F3 |"
            "Db2 Db2 Db3 . Db2 Ab2 Db3 | G2 G2 G3 . G2 D3 G3 |"
            "C2 C2 C3 . C2 G2 C3 | Eb2 Eb2 Eb3 . Eb2 Bb2 Eb3 |"
            "Bb2 Bb2 Bb3 . Bb2 F2 Bb3 | F2 F2 F3 . F2 C3 F3 |"
            "Ab2 Ab2 Ab3 . Ab2 Eb2 Ab3 | Db2 Db2 Db3 . Db2 Ab2 Db3 |"
            "G2 G2 G3 . G2 D3 G3 | G2 G2 G3 . G2 D3 G3",
        },
    },
};

const QdSoundtrack qd_blast_soundtrack = {EFFECTS, G_N_ELEMENTS(EFFECTS), TUNES, G_N_ELEMENTS(TUNES)};

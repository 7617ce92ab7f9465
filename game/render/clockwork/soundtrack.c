#include "soundtrack.h"

#include "base/i18n.h"
#include "games/clockwork/vocabulary.h"

static const QdSoundEffect EFFECTS[QD_CUES] = {
    [QD_CUE_JUMP] = {"jump", NC_("sound", "Jump"), {330, 620, 0.11, 0.05, 0.25}},
    [QD_CUE_LAND] = {"land", NC_("sound", "Landing"), {150, 90, 0.06, 0.7, 0.2}},
    [QD_CUE_STOMP] = {"stomp", NC_("sound", "Stomp"), {520, 160, 0.14, 0.3, 0.4}},
    [QD_CUE_HURT] = {"hurt", NC_("sound", "Player hurt"), {620, 170, 0.28, 0.3, 0.45}},
    [QD_CUE_DIE] = {"die", NC_("sound", "Player out"), {440, 110, 0.7, 0.15, 0.45, 6}},
    [QD_CUE_GEAR] = {"gear", NC_("sound", "Gear taken"), {1175, 1568, 0.12, 0, 0.25, 2}},
    [QD_CUE_SPRING] = {"spring", NC_("sound", "Spring"), {190, 880, 0.24, 0.05, 0.35}},
    [QD_CUE_CRUMBLE] = {"crumble", NC_("sound", "Crumbling"), {320, 90, 0.28, 1, 0.35}},
    [QD_CUE_GRAB] = {"grab", NC_("sound", "Grab"), {300, 420, 0.06, 0.2, 0.3}},
    [QD_CUE_THROW] = {"throw", NC_("sound", "Throw"), {700, 300, 0.12, 0.7, 0.3}},
    [QD_CUE_CLICK] = {"click", NC_("sound", "Click"), {1400, 900, 0.04, 0.4, 0.3}},
    [QD_CUE_HISS] = {"hiss", NC_("sound", "Hiss"), {1800, 2600, 0.6, 0.9, 0.12}},
    [QD_CUE_CHIME] = {"chime", NC_("sound", "Chime"), {784, 1319, 0.35, 0, 0.35, 3}},
    [QD_CUE_WIN] = {"win", NC_("sound", "Victory"), {523, 1047, 0.8, 0, 0.45, 5}},
    [QD_CUE_BOOM] = {"boom", NC_("sound", "Explosion"), {130, 35, 0.6, 0.75, 0.8}},
    [QD_CUE_DASH] = {"dash", NC_("sound", "Dash"), {260, 1100, 0.16, 0.6, 0.32}},
    [QD_CUE_SPLASH] = {"splash", NC_("sound", "Splash"), {900, 220, 0.26, 0.95, 0.26}},
    [QD_CUE_ROAR] = {"roar", NC_("sound", "Roar"), {150, 70, 0.7, 0.45, 0.55, 9}},
    [QD_CUE_DOORWAY] = {"doorway", NC_("sound", "Doorway"), {220, 330, 0.22, 0.25, 0.3, 2}},
};

static const QdTune TUNES[] = {
    {
        "clockwork/workshop",
        NC_("tune", "Workshop March"),
        250,
        {
            "G5 . D5 . B4 D5 G5 . | F#5 . A5 . D5 - . . | E5 . C5 . G4 C5 E5 . | D5 . B4 . G4 - . . |"
            "C5 D5 E5 . A5 . G5 E5 | D5 . G5 . B5 - A5 G5 | A5 . E5 . C#5 . E5 G5 | F#5 - D5 - . . E5 F#5 |"
            "G5 . D5 . B4 D5 G5 . | B5 . G5 . E5 - . . | C6 . G5 . E5 G5 C6 . | A5 . F#5 . D5 - . . |"
            "E5 F#5 G5 . C5 . E5 . | D5 . B4 . G5 - D5 . | C5 . A4 . F#5 . A5 . | G5 - - . G4 . . .",
            "x . B3 . x . B3 . | x . A3 . x . A3 . | x . E4 . x . E4 . | x . B3 . x . B3 . |"
            "x . E4 . x . E4 . | x . B3 . x . B3 . | x . C#4 . x . C#4 . | x . A3 . x . A3 . |"
            "x . B3 . x . B3 . | x . G4 . x . G4 . | x . E4 . x . E4 . | x . F#4 . x . F#4 . |"
            "x . E4 . x . E4 . | x . B3 . x . B3 . | x . F#4 . x . F#4 . | x . B3 . x . B3 .",
            "G2 - . . D3 - . . | D3 - . . A2 - . . | C3 - . . G2 - . . | G2 - . . D3 - . . |"
            "A2 - . . C3 - . . | G2 - . . D3 - . . | A2 - . . E3 - . . | D3 - . . A2 - . . |"
            "G2 - . . D3 - . . | E3 - . . B2 - . . | C3 - . . G2 - . . | D3 - . . A2 - . . |"
            "C3 - . . G2 - . . | G2 - . . D3 - . . | D3 - . . A2 - . . | G2 - . . G2 - . .",
        },
    },
    // A sunny slip jig in F major, in 9/8.
    {
        "clockwork/garden",
        NC_("tune", "Tin Garden Jig"),
        300,
        {
            "F5 - C5 A4 C5 F5 A5 - F5 | G5 - E5 C5 - E5 G5 - . |"
            "F5 - D5 A4 D5 F5 A5 G5 F5 | D5 - F5 Bb5 - - F5 - . |"
            "A5 - F5 C5 F5 A5 C6 - A5 | Bb5 A5 G5 D5 - G5 Bb5 - G5 |"
            "E5 - G5 C6 - G5 E5 D5 C5 | G5 - - E5 - - . C5 E5 |"
            "F5 - C5 A4 C5 F5 A5 - F5 | E5 - A5 C6 - A5 E5 - . |"
            "D5 F5 Bb5 D6 - Bb5 F5 G5 Bb5 | C6 - A5 F5 - - . . A5 |"
            "Bb5 - G5 D5 G5 Bb5 D6 - Bb5 | A5 - C6 A5 G5 F5 C5 - F5 |"
            "G5 - Bb5 G5 F5 E5 C5 D5 E5 | F5 - - F5 - - . . .",
            ". . C4 x . F4 x . A3 | . . C4 x . E4 x . G3 |"
            ". . D4 x . F4 x . A3 | . . D4 x . F4 x . Bb3 |"
            ". . C4 x . F4 x . A3 | . . D4 x . G4 x . Bb3 |"
            ". . C4 x . E4 x . G3 | . . Bb3 x . E4 x . G3 |"
            ". . C4 x . F4 x . A3 | . . C4 x . E4 x . A3 |"
            ". . D4 x . F4 x . Bb3 | . . C4 x . F4 x . A3 |"
            ". . D4 x . G4 x . Bb3 | . . C4 x . F4 x . A3 |"
            ". . Bb3 x . E4 x . G3 | . . C4 x . F4 x . A3",
            "F2 - . C3 - . F3 - . | C3 - . G2 - . C4 - . |"
            "D3 - . A2 - . D4 - . | Bb2 - . F2 - . Bb3 - . |"
            "F2 - . C3 - . F3 - . | G2 - . D3 - . G3 - . |"
            "C3 - . G2 - . C4 - . | C3 - . G2 - . C4 - . |"
            "F2 - . C3 - . F3 - . | A2 - . E3 - . A3 - . |"
            "Bb2 - . F2 - . Bb3 - . | F2 - . C3 - . F3 - . |"
            "G2 - . D3 - . G3 - . | F2 - . C3 - . F3 - . |"
            "C3 - . G2 - . C4 - . | F2 - . C3 - . F3 - .",
        },
    },
    // A creeping two-step in B minor.
    {
        "clockwork/cellar",
        NC_("tune", "Tiptoe Downstairs"),
        280,
        {
            "B3 . . . D4 . F#4 . | B4 A#4 B4 . F#4 . . . |"
            "G4 . . . E4 . G4 B4 | A#4 - - . F#4 . . . |"
            "B3 . . . D4 . F#4 . | G4 . B4 C#5 D5 . B4 . |"
            "C5 . . . G4 . E4 . | F#4 - - . C#4 . . . |"
            "E5 . . . B4 . G4 B4 | D5 C#5 D5 . B4 . . . |"
            "D5 . . . B4 . G4 B4 | A4 - - . F#4 . A4 . |"
            "G4 . B4 . E5 . G5 . | F#5 . D5 . B4 . F#4 . |"
            "A#4 . C#5 . E5 . C#5 . | F#4 . . . F#3 . A#3 .",
            ". . D4 . . x F#4 . | . . D4 . . x F#4 . |"
            ". . E4 . . x G4 . | . . C#4 . . x F#4 . |"
            ". . D4 . . x F#4 . | . . D4 . . x G4 . |"
            ". . E4 . . x G4 . | . . C#4 . . x F#4 . |"
            ". . E4 . . x G4 . | . . D4 . . x F#4 . |"
            ". . D4 . . x G4 . | . . D4 . . x F#4 . |"
            ". . E4 . . x G4 . | . . D4 . . x F#4 . |"
            ". . C#4 . . x F#4 . | . . C#4 . . x F#4 .",
            "B2 - . . F#2 - . . | B2 - . . F#2 - . . |"
            "E2 - . . B2 - . . | F#2 - . . C#3 - . . |"
            "B2 - . . F#2 - . . | G2 - . . D3 - . . |"
            "C3 - . . G2 - . . | F#2 - . . C#3 - . . |"
            "E2 - . . B2 - . . | B2 - . . F#2 - . . |"
            "G2 - . . D3 - . . | D3 - . . A2 - . . |"
            "E2 - . . B2 - . . | B2 - . . F#2 - . . |"
            "F#2 - . . C#3 - . . | F#2 - . . C#3 - . .",
        },
    },
    // A striding tarantella in E minor, in 6/8, with the hour struck between its strains.
    {
        "clockwork/rooftops",
        NC_("tune", "Over the Tiles"),
        340,
        {
            "E5 - B4 E5 F#5 G5 | B5 - G5 E5 - . | A5 - E5 A5 B5 C6 | B5 - - F#5 - . |"
            "G5 - D5 G5 A5 B5 | D6 - B5 G5 - B5 | A5 G5 F#5 E5 F#5 G5 | F#5 - - B4 - . |"
            "C6 - - G5 - - | E5 - - G5 - - | B5 - - G5 - - | D5 - - G5 A5 B5 |"
            "C6 B5 A5 E5 - A5 | B5 A5 G5 E5 - G5 | F#5 G5 A5 B4 - D#5 | E5 - - E4 - . |"
            "B4 C5 B4 E5 - G5 | F#5 - D5 A4 - . | C5 D5 C5 E5 - A5 | G5 - E5 B4 - . |"
            "A4 C5 E5 A5 - C6 | B5 G5 E5 B4 - E5 | C5 E5 A5 F#5 - A5 | B5 - - D#5 - .",
            ". G4 B4 x G4 B4 | . G4 B4 x G4 B4 | . A4 C5 x A4 C5 | . F#4 B4 x F#4 B4 |"
            ". G4 B4 x G4 B4 | . G4 D5 x G4 B4 | . A4 C5 x A4 C5 | . F#4 B4 x D#4 F#4 |"
            ". E4 G4 x E4 G4 | . E4 G4 x C4 E4 | . D4 G4 x D4 G4 | . D4 G4 x B3 D4 |"
            ". E4 A4 x E4 A4 | . E4 G4 x E4 G4 | . D#4 F#4 x D#4 A4 | . E4 G4 x . . |"
            ". E4 G4 x E4 G4 | . D4 F#4 x D4 F#4 | . E4 A4 x E4 A4 | . E4 G4 x E4 G4 |"
            ". E4 A4 x C4 E4 | . E4 G4 x E4 G4 | . E4 A4 x F#4 A4 | . D#4 F#4 x D#4 F#4",
            "E2 - . B2 - . | E3 - . B2 - . | A2 - . E3 - . | B2 - . F#2 - . |"
            "G2 - . D3 - . | G2 - . B2 - . | A2 - . C3 - . | B2 - . B2 - . |"
            "C3 - - G2 - - | C3 - - E3 - - | G2 - - D3 - - | G2 - - B2 - - |"
            "A2 - . C3 - . | E3 - . B2 - . | B2 - . F#2 - . | E2 - . E2 - . |"
            "E2 - . B2 - . | D3 - . A2 - . | A2 - . E3 - . | E3 - . B2 - . |"
            "A2 - . C3 - . | G2 - . B2 - . | A2 - . C3 - . | B2 - . B2 - .",
        },
    },
};

const QdSoundtrack qd_clockwork_soundtrack = {EFFECTS, G_N_ELEMENTS(EFFECTS), TUNES, G_N_ELEMENTS(TUNES)};

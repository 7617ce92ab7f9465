#include "soundtrack.h"

#include "base/i18n.h"
#include "scene.h"
#include "script-sounds.h"

static const QdSoundEffect EFFECTS[] = {
    [QD_WOODS_FIRED] = {"shot", NC_("sound", "Shot"), {420, 760, 0.07, 0.25, 0.3}},
    [QD_WOODS_ALLY_FIRED] = {"ally-shot", NC_("sound", "Ally’s shot"), {560, 820, 0.05, 0.3, 0.12}},
    [QD_WOODS_BOUNCED] = {"bounce", NC_("sound", "Bounce"), {1300, 1000, 0.045, 0.05, 0.18}},
    [QD_WOODS_SHOT_ENDED] = {"shot-end", NC_("sound", "Shot spent"), {300, 200, 0.04, 0.7, 0.08}},
    [QD_WOODS_SWALLOWED] = {"swallow", NC_("sound", "Shot swallowed"), {220, 90, 0.12, 0.2, 0.25}},
    [QD_WOODS_SPLIT] = {"split", NC_("sound", "Split"), {330, 990, 0.14, 0, 0.3, 2}},
    [QD_WOODS_HIT] = {"hit", NC_("sound", "Hit"), {280, 170, 0.07, 0.4, 0.3}},
    [QD_WOODS_BANK_HIT] = {"bank-hit", NC_("sound", "Hit after a bounce"), {660, 990, 0.11, 0.15, 0.35, 2}},
    [QD_WOODS_DEFLECTED] = {"deflect", NC_("sound", "Shot deflected"), {2100, 1900, 0.08, 0.05, 0.2}},
    [QD_WOODS_BEATEN] = {"beaten", NC_("sound", "Creature beaten"), {520, 140, 0.15, 0.35, 0.35}},
    [QD_WOODS_BRAMBLE_WORN] = {"bramble-worn", NC_("sound", "Bramble worn"), {500, 300, 0.07, 1, 0.25}},
    [QD_WOODS_BRAMBLE_GONE] = {"bramble-gone", NC_("sound", "Bramble gone"), {420, 110, 0.25, 1, 0.4}},
    [QD_WOODS_PETAL_LOST] = {"petal", NC_("sound", "Petal lost"), {587, 294, 0.45, 0, 0.5, 3}},
    [QD_WOODS_DAZED] = {"dazed", NC_("sound", "Player dazed"), {700, 180, 0.4, 0.15, 0.45}},
    [QD_WOODS_PLACED] = {"place", NC_("sound", "Ally placed"), {392, 784, 0.2, 0, 0.35, 3}},
    [QD_WOODS_SOLD] = {"sell", NC_("sound", "Ally sold"), {988, 1319, 0.14, 0, 0.3, 2}},
    [QD_WOODS_ALLY_BITTEN] = {"ally-bitten", NC_("sound", "Ally bitten"), {190, 120, 0.07, 0.8, 0.3}},
    [QD_WOODS_ALLY_LOST] = {"ally-lost", NC_("sound", "Ally lost"), {260, 70, 0.4, 0.5, 0.5}},
    [QD_WOODS_WAVE_BEGAN] = {"wave", NC_("sound", "Wave begins"), {196, 294, 0.6, 0.05, 0.45, 2}},
    [QD_WOODS_WON] = {"win", NC_("sound", "Victory"), {523, 1047, 0.8, 0, 0.45, 5}},
    [QD_WOODS_LOST] = {"lose", NC_("sound", "Defeat"), {330, 147, 1, 0, 0.45, 4}},
    [QD_WOODS_EXPLODED] = {"explosion", NC_("sound", "Explosion"), {130, 35, 0.6, 0.75, 0.8}},
    QD_SCRIPT_SOUND_ROWS(QD_WOODS_EVENT_KINDS),
    [QD_SOUND_REFUSED] = {"refused", NC_("sound", "Move refused"), {160, 140, 0.14, 0.1, 0.4}},
};

static const QdTune TUNES[] = {
    {
        "woods/clearing",
        NC_("tune", "Dusk in the Clearing"),
        190,
        {
            "D5 - - A4 - C5 | D5 - E5 F5 - - | E5 - C5 G4 - C5 | A4 - - - - . |"
            "B4 - - D5 - G5 | F5 - E5 D5 - - | C5 - A4 E5 - C5 | D5 - - - - . |"
            "A5 - - F5 - A5 | G5 - E5 C5 - - | D5 - F5 Bb4 - D5 | A4 - - - - . |"
            "G4 - B4 D5 - G5 | F5 - D5 A4 - - | C5 - E5 G5 - E5 | D5 - - - - .",
            ". A3 D4 F4 D4 A3 | . A3 D4 F4 D4 A3 | . G3 C4 E4 C4 G3 | . A3 C4 E4 C4 A3 |"
            ". G3 B3 D4 B3 G3 | . A3 D4 F4 D4 A3 | . A3 C4 E4 C4 A3 | . A3 D4 F4 D4 A3 |"
            ". A3 C4 F4 C4 A3 | . G3 C4 E4 C4 G3 | . Bb3 D4 F4 D4 Bb3 | . A3 C4 E4 C4 A3 |"
            ". G3 B3 D4 B3 G3 | . A3 D4 F4 D4 A3 | . G3 C4 E4 C4 G3 | . A3 D4 F4 D4 A3",
            "D3 - - - - - | D3 - - - - - | C3 - - - - - | A2 - - - - - |"
            "G2 - - - - - | D3 - - - - - | A2 - - - - - | D3 - - - - - |"
            "F2 - - - - - | C3 - - - - - | Bb2 - - - - - | A2 - - - - - |"
            "G2 - - - - - | D3 - - - - - | C3 - - - - - | D3 - - - - -",
        },
    },
    // A slow lament in F sharp minor, in 5/4.
    {
        "woods/ruins",
        NC_("tune", "Old Stones"),
        200,
        {
            "C#5 - - - F#5 - E5 . C#5 - | D5 - - - A4 - - - . . |"
            "B4 - - - E5 - G#5 - E5 . | F#5 - - - C#5 - - - . . |"
            "D5 - - - F#5 - B5 - A5 . | A5 - - G#5 F#5 - C#5 - . . |"
            "D5 - F#5 - A5 - F#5 - D5 - | C#5 - - - G#4 - - - . . |"
            "E5 - - - A5 - C#6 - B5 A5 | B5 - - - G#5 - E5 - . . |"
            "F#5 - - - B5 - D6 - B5 - | A5 - - - F#5 - - - . . |"
            "A5 - - - F#5 - D5 - E5 F#5 | D5 - - - B4 - F#5 - D5 - |"
            "C#5 - - - E#5 - G#5 - E#5 - | F#5 - - - - - - - . .",
            ". F#3 A3 - C#4 - . A3 F#3 - | . F#3 A3 - D4 - . A3 F#3 - |"
            ". G#3 B3 - E4 - . B3 G#3 - | . F#3 A3 - C#4 - . A3 F#3 - |"
            ". F#3 B3 - D4 - . B3 F#3 - | . F#3 A3 - C#4 - . A3 F#3 - |"
            ". F#3 A3 - D4 - . A3 F#3 - | . G#3 C#4 - E#4 - . C#4 G#3 - |"
            ". A3 C#4 - E4 - . C#4 A3 - | . G#3 B3 - E4 - . B3 G#3 - |"
            ". F#3 B3 - D4 - . B3 F#3 - | . F#3 A3 - C#4 - . A3 F#3 - |"
            ". F#3 A3 - D4 - . A3 F#3 - | . F#3 B3 - D4 - . B3 F#3 - |"
            ". G#3 C#4 - E#4 - . C#4 G#3 - | . F#3 A3 - C#4 - . A3 F#3 -",
            "F#2 - - - - - C#3 - - - | D3 - - - - - A2 - - - |"
            "E2 - - - - - B2 - - - | F#2 - - - - - C#3 - - - |"
            "B2 - - - - - F#2 - - - | F#2 - - - - - C#3 - - - |"
            "D3 - - - - - A2 - - - | C#3 - - - - - G#2 - - - |"
            "A2 - - - - - E3 - - - | E2 - - - - - B2 - - - |"
            "B2 - - - - - F#2 - - - | F#2 - - - - - C#3 - - - |"
            "D3 - - - - - A2 - - - | B2 - - - - - F#2 - - - |"
            "C#3 - - - - - G#2 - - - | F#2 - - - - - C#3 - - -",
        },
    },
    // A sly shuffle in G minor, in 12/8.
    {
        "woods/marsh",
        NC_("tune", "Will-o’-the-Wisp"),
        270,
        {
            "G4 - . Bb4 - C5 D5 - - . . Db5 | D5 - . Bb4 - . G4 - - . . . |"
            "G4 - . C5 - D5 Eb5 - - . . C5 | D5 - C5 Bb4 - . G4 - - . . . |"
            "Bb4 - . Eb5 - F5 G5 - - Eb5 - . | G5 - F5 Eb5 - . C5 - - . . . |"
            "D5 - . A4 - . F#4 - A4 C5 - . | A4 - - - - - . . . D5 . F#5 |"
            "G5 - . D5 - Db5 D5 - - Bb4 - . | F5 - . D5 - C5 Bb4 - - . . D5 |"
            "Eb5 - . G5 - F5 Eb5 - D5 C5 - . | Bb4 - - G4 - - Eb5 - - . . . |"
            "D5 - . G5 - . D5 - C5 Bb4 - . | A4 - . C5 - . D5 - C5 A4 - F#4 |"
            "G4 - - Bb4 - . G4 - - . . . | . . . D4 - . F#4 - . A4 - .",
            ". . x Bb3 - . . . x D4 . G3 | . . x Bb3 - . . . x D4 . G3 |"
            ". . x C4 - . . . x Eb4 . G3 | . . x Bb3 - . . . x D4 . G3 |"
            ". . x Bb3 - . . . x Eb4 . G3 | . . x C4 - . . . x Eb4 . G3 |"
            ". . x A3 - . . . x C4 . F#3 | . . x A3 - . . . x C4 . F#3 |"
            ". . x Bb3 - . . . x D4 . G3 | . . x Bb3 - . . . x D4 . F3 |"
            ". . x C4 - . . . x Eb4 . G3 | . . x Bb3 - . . . x Eb4 . G3 |"
            ". . x Bb3 - . . . x D4 . G3 | . . x A3 - . . . x C4 . F#3 |"
            ". . x Bb3 - . . . x D4 . G3 | . . x A3 - . . . x C4 . F#3",
            "G2 - - . . G2 D2 - - . . . | G2 - - . . G2 D2 - - . . . |"
            "C3 - - . . C3 G2 - - . . . | G2 - - . . G2 D2 - - . . . |"
            "Eb2 - - . . Eb2 Bb2 - - . . . | C3 - - . . C3 G2 - - . . . |"
            "D2 - - . . D2 A2 - - . . . | D2 - - . . D2 A2 - - . . . |"
            "G2 - - . . G2 D2 - - . . . | Bb2 - - . . Bb2 F2 - - . . . |"
            "C3 - - . . C3 G2 - - . . . | Eb2 - - . . Eb2 Bb2 - - . . . |"
            "G2 - - . . G2 D2 - - . . . | D2 - - . . D2 A2 - - . . . |"
            "G2 - - . . G2 D2 - - . . . | D2 - - . . D2 A2 - - . . .",
        },
    },
};

const QdSoundtrack qd_woods_soundtrack = {EFFECTS, G_N_ELEMENTS(EFFECTS), TUNES, G_N_ELEMENTS(TUNES)};

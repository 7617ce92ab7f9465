#include "soundtrack.h"

#include "base/i18n.h"
#include "scene.h"

static const QdSoundEffect EFFECTS[] = {
    [QD_SOUND_SLIDE] = {"slide", NC_("sound", "Card slides"), {900, 400, 0.1, 1, 0.3}},
    [QD_SOUND_FLIP] = {"flip", NC_("sound", "Card turns over"), {500, 1100, 0.06, 0.9, 0.3}},
    [QD_SOUND_SWEEP] = {"sweep", NC_("sound", "Trick taken"), {700, 150, 0.28, 1, 0.3}},
    [QD_SOUND_RICH_TRICK] = {"rich-trick", NC_("sound", "Rich trick"), {784, 1175, 0.2, 0, 0.3, 2}},
    [QD_SOUND_GAME_END] = {"game-end", NC_("sound", "End of the game"), {523, 1047, 0.6, 0, 0.35, 4}},
};

static const QdTune TUNES[] = {
    {
        "briscola/table",
        NC_("tune", "Card Table Waltz"),
        230,
        {
            "E5 - - D5 C5 B4 | A4 - C5 - E5 - | F5 - - E5 D5 - | E5 - - - . . |"
            "D5 - - C5 B4 A4 | G#4 - B4 - D5 - | C5 - B4 - G#4 - | A4 - - - . . |"
            "C5 - E5 - G5 - | G5 - - F5 D5 - | B4 - D5 - F5 - | E5 - - - . . |"
            "F5 - A5 - F5 D5 | E5 - C5 - A4 - | B4 C5 D5 - G#4 - | A4 - - - . .",
            ". . C4 . E4 . | . . C4 . E4 . | . . D4 . F4 . | . . C4 . E4 . |"
            ". . D4 . F4 . | . . B3 . E4 . | . . D4 . E4 . | . . C4 . E4 . |"
            ". . C4 . E4 . | . . B3 . D4 . | . . B3 . D4 . | . . C4 . E4 . |"
            ". . D4 . F4 . | . . C4 . E4 . | . . B3 . E4 . | . . C4 . E4 .",
            "A2 - - . . . | E2 - - . . . | D3 - - . . . | A2 - - . . . |"
            "D3 - - . . . | E2 - - . . . | E2 - - . . . | A2 - - . . . |"
            "C3 - - . . . | G2 - - . . . | G2 - - . . . | C3 - - . . . |"
            "D3 - - . . . | A2 - - . . . | E2 - - . . . | A2 - - . . .",
        },
    },
};

const QdSoundtrack qd_briscola_soundtrack = {EFFECTS, G_N_ELEMENTS(EFFECTS), TUNES, G_N_ELEMENTS(TUNES)};

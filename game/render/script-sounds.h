#pragma once

#include "base/i18n.h"
#include "script/top-down.h"

/// The rows that a top-down game's table of QdSoundEffect has for its scripts, from an index on.
#define QD_SCRIPT_SOUND_ROWS(first)                                                                          \
    [(first) +                                                                                               \
        QD_SOUND_CLICK] = {"click", NC_("sound", "Click"), {1400, 900, 0.04, 0.4, 0.3}},                     \
        [(first) + QD_SOUND_CHIME] = {"chime", NC_("sound", "Chime"), {784, 1319, 0.35, 0, 0.35, 3}},        \
        [(first) + QD_SOUND_GEM] = {"gem", NC_("sound", "Gem taken"), {1319, 1976, 0.14, 0, 0.25, 2}},       \
        [(first) + QD_SOUND_HISS] = {"hiss", NC_("sound", "Hiss"), {1800, 2600, 0.6, 0.9, 0.12}},            \
        [(first) + QD_SOUND_CRUMBLE] = {"crumble", NC_("sound", "Crumbling"), {320, 90, 0.28, 1, 0.35}},     \
        [(first) + QD_SOUND_SPRING] = {"spring", NC_("sound", "Spring"), {190, 880, 0.24, 0.05, 0.35}},      \
        [(first) + QD_SOUND_THROW] = {"throw", NC_("sound", "Throw"), {700, 300, 0.12, 0.7, 0.3}},           \
        [(first) + QD_SOUND_THUD] = {"thud", NC_("sound", "Thud"), {140, 70, 0.12, 0.5, 0.45}}

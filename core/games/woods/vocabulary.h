#pragma once

#include "script/top-down.h"

/// Woods' words in the script language. Each enum here numbers the further rows of one of its tables.

extern const QdVocabulary qd_woods_vocabulary;

enum {
    QD_ON_SHOT = QD_COMMON_TRIGGERS
};

typedef enum {
    QD_WOODS_SENSE_HERO,
    QD_WOODS_SENSE_GAME,
} QdWoodsSense;

typedef enum {
    QD_WOODS_GAME_WAVE,
    QD_WOODS_GAME_ACORNS,
    QD_WOODS_GAME_PETALS,
    QD_WOODS_GAME_CREATURES,
} QdWoodsGamePart;

typedef enum {
    QD_WOODS_ACT_TURN = QD_COMMON_ACTIONS,
    QD_WOODS_ACT_GIVE,
    QD_WOODS_ACT_SLOW,
    QD_WOODS_ACT_SHOOT,
    QD_WOODS_ACT_SUMMON,
    QD_WOODS_ACT_CALL,
} QdWoodsAction;

enum {
    QD_WOODS_CAST_PLAYER = QD_FIRST_GAME_CAST,
    QD_WOODS_CAST_SHOT = QD_FIRST_GAME_CAST << 1,
};

#pragma once

#include "script/top-down.h"

/// Blast's words in the script language. Each enum here numbers the further rows of one of its tables.

extern const QdVocabulary qd_blast_vocabulary;

typedef enum {
    QD_BLAST_FIELD_SEAT = QD_TOP_DOWN_FIELDS,
    QD_BLAST_FIELD_TEAM,
} QdBlastField;

typedef enum {
    QD_BLAST_SENSE_HERO,
    QD_BLAST_SENSE_GAME,
} QdBlastSense;

typedef enum {
    QD_BLAST_GAME_ROUND,
    QD_BLAST_GAME_PLAYERS,
} QdBlastGamePart;

typedef enum {
    QD_BLAST_ACT_TURN = QD_COMMON_ACTIONS,
    QD_BLAST_ACT_GIVE,
    QD_BLAST_ACT_PUSH,
    QD_BLAST_ACT_SLOW,
} QdBlastAction;

enum {
    QD_BLAST_CAST_PLAYER = QD_FIRST_GAME_CAST
};

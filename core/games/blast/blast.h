#pragma once

#include "sim/game.h"

/// Blast, the bomb arena. docs/blast.md has the rules.
extern const QdGame qd_blast;
extern const QdSchema qd_blast_schema;

/// The `kind` of its block types.
typedef enum {
    QD_BLAST_FLOOR,
    QD_BLAST_WALL,
    QD_BLAST_CRATE,
    QD_BLAST_BOMB_BONUS,
    QD_BLAST_RANGE_BONUS,
} QdBlastKind;

typedef enum {
    QD_BLAST_LEAVES_RANDOM,
    QD_BLAST_LEAVES_NOTHING,
    QD_BLAST_LEAVES_BOMB,
    QD_BLAST_LEAVES_RANGE,
} QdBlastLeaves;

typedef enum {
    QD_BLAST_CLASSIC,
    QD_BLAST_PARTY,
} QdBlastRuleSet;

/// The four directions come first, with the values of QdDirection.
typedef enum {
    QD_BLAST_STOP = QD_DIRECTIONS,
    QD_BLAST_DROP,
} QdBlastVerb;

enum {
    QD_BLAST_MOST_BOMBS = 9,
    QD_BLAST_MOST_RANGE = 9,
};

extern const QdProperty qd_blast_rules;
extern const QdProperty qd_blast_seat, qd_blast_lives, qd_blast_bombs, qd_blast_range;
extern const QdProperty qd_blast_leaves, qd_blast_crumble_time;

extern const QdGenerator qd_blast_generators[];
extern const QdBots qd_blast_bots;

void qd_blast_check(const QdLevel *level, QdProblems *problems);

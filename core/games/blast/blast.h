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
    // From here on, party rules only.
    QD_BLAST_SPEED_BONUS,
    QD_BLAST_KICK_BONUS,
    QD_BLAST_SHIELD_BONUS,
    QD_BLAST_ICE,
    QD_BLAST_CONVEYOR,
    QD_BLAST_TELEPORTER,
    QD_BLAST_WEAK_FLOOR,
    QD_BLAST_PIT,
} QdBlastKind;

enum {
    QD_BLAST_KINDS = QD_BLAST_PIT + 1,
    QD_BLAST_BONUSES = QD_BLAST_SHIELD_BONUS - QD_BLAST_BOMB_BONUS + 1,
};

typedef enum {
    QD_BLAST_LEAVES_RANDOM,
    QD_BLAST_LEAVES_NOTHING,
    QD_BLAST_LEAVES_BOMB,
    QD_BLAST_LEAVES_RANGE,
    QD_BLAST_LEAVES_SPEED,
    QD_BLAST_LEAVES_KICK,
    QD_BLAST_LEAVES_SHIELD,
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
    QD_BLAST_MAX_BOMBS = 9,
    QD_BLAST_MAX_RANGE = 9,
    QD_BLAST_MAX_SPEED = 4,
    QD_BLAST_CHANNELS = 8,
    QD_BLAST_PARTY_RATE = 60,
};

extern const QdProperty qd_blast_rules, qd_blast_rounds, qd_blast_sudden_death, qd_blast_speed;
extern const QdProperty qd_blast_game_time, qd_blast_fuse, qd_blast_fire_time, qd_blast_crumbling_time,
    qd_blast_fading_time;
extern const QdProperty qd_blast_dying_time, qd_blast_invulnerable_time;
extern const QdProperty qd_blast_odds[QD_BLAST_BONUSES];
extern const QdProperty qd_blast_team, qd_blast_direction, qd_blast_channel;
extern const QdProperty qd_blast_seat, qd_blast_lives, qd_blast_bombs, qd_blast_range;
extern const QdProperty qd_blast_leaves, qd_blast_crumble_time;

extern const QdGenerator qd_blast_generators[];
extern const QdBots qd_blast_bots;
extern const QdDebugInterface qd_blast_debug_interface;

bool qd_blast_is_party(const QdLevel *level);
void qd_blast_check(const QdLevel *level, QdProblems *problems);
size_t qd_blast_find_start(const QdLevel *level, int32_t seat);
void qd_blast_analyse(const QdLevel *level, QdWorkerPool *pool, QdAnalysis *analysis);

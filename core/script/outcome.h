#pragma once

#include "script/estimate.h"

/// What may come of a trigger, by what a script's actions declare. It follows states, timers, `become`,
/// `spawn` and signals, for a bounded number of steps. No name means anything to it.

typedef enum {
    QD_MAY_HURT = 1 << 0, ///< A player.
    QD_MAY_EXPLODE = 1 << 1,
    QD_MAY_LOSE = 1 << 2,
    QD_MAY_UNLEASH = 1 << 3, ///< It spawns something harmful.
    QD_MAY_ARM = 1 << 4,     ///< It becomes harmful to touch.
    QD_MAY_WIN = 1 << 5,
    QD_MAY_COLLECT = 1 << 6,
    QD_MAY_REVEAL = 1 << 7, ///< It leaves something to collect.
    QD_MAY_HELP = 1 << 8,
    QD_MAY_HINDER = 1 << 9,
    QD_MAY_TELEPORT = 1 << 10,
    QD_MAY_POWER = 1 << 11,
    QD_MAY_CHANGE = 1 << 12, ///< Its state, or a variable.
    QD_MAY_END = 1 << 13,    ///< It is removed, or becomes another.
    QD_MAY_HARM = QD_MAY_HURT | QD_MAY_EXPLODE | QD_MAY_LOSE | QD_MAY_UNLEASH,
} QdDeclared;

enum {
    /// In ticks: a time that cannot be told.
    QD_SOME_DAY = 1 << 20
};

typedef struct {
    uint32_t deeds; ///< QdDeclared.
    uint32_t forms; ///< That a block takes; see script/forms.h.
    uint64_t signals;
    int32_t range;           ///< Of its largest explosion.
    int32_t soonest, latest; ///< The ticks until it harms or arms.
    int32_t reshapes_in;     ///< The least ticks until it has another form.
} QdOutcome;

/// How a game's player meets scripted things.
typedef struct {
    uint64_t casts;          ///< The player's, or 0 where anything may be `other`.
    uint32_t blows;          ///< The triggers of the player's fire or shots.
    uint64_t blow_casts;     ///< Of `other` then.
    bool blows_harm;         ///< They also send `harm` to whatever has a cast.
    uint32_t helps, hinders; ///< The game's own actions that do, a bit each.
} QdViewpoint;

typedef enum {
    QD_WHEN_TOUCHED,
    QD_WHEN_STRUCK,
    QD_WHEN_TOLD, ///< By any signal or wire.
    QD_WHEN_LEFT_ALONE,
    QD_OCCASIONS,
} QdOccasion;

/// A thing, as far as it is known.
typedef struct {
    const QdDefinition *definition;
    const QdScriptState *state;
    int32_t ticks; ///< In that state.
    QdEstimate variables[QD_MAX_VARIABLES];
} QdSighting;

QdOutcome qd_foresee(const QdProgram *program, const QdViewpoint *viewpoint, const QdSighting *sighting,
                     QdOccasion occasion);

#pragma once

#include "base/random.h"
#include "renderer.h"
#include "script/common-words.h"

/// Sparks, splinters and smoke. They have a generator of their own, and never touch the game.
typedef struct QdEffects QdEffects;

/// Lengths are in cells and times in seconds.
typedef struct {
    QdSprite sprite;
    int32_t count;
    double speed; ///< Outwards, at most.
    double lift;  ///< Upwards, at first.
    double gravity;
    double life;
    double size;
    bool tumbles;
} QdBurst;

QdEffects *qd_effects_new(uint64_t seed);
void qd_effects_free(QdEffects *effects);

void qd_effects_burst(QdEffects *effects, const QdBurst *burst, QdVector centre, double seconds);
void qd_effects_shake(QdEffects *effects, double seconds);

/// A script's `effect`.
void qd_effects_show(QdEffects *effects, QdScriptEffect effect, QdVector centre, double seconds);

/// A fireball, and a wave that stops at the edge of what it reaches.
void qd_effects_explode(QdEffects *effects, QdVector centre, double radius, double seconds);

/// How far the view is shaken out of place at this moment.
QdPoint qd_effects_shake_offset(const QdEffects *effects, const QdFrame *frame, double cell);

void qd_effects_draw(const QdEffects *effects, const QdFrame *frame, const QdCamera *camera);

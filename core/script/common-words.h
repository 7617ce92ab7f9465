#pragma once

#include "script/vocabulary.h"

/// The words that mean the same in every game. They are the first rows of each vocabulary's tables, and a
/// game numbers its own from the end of these enums.

typedef enum {
    QD_FIELD_X,
    QD_FIELD_Y,
    QD_FIELD_FACING,
    QD_FIELD_FAINT,
    QD_FIELD_WIDTH,
    QD_FIELD_HEIGHT,
    QD_FIELD_HOME_X,
    QD_FIELD_HOME_Y,
    QD_FIELD_TIME,
    QD_FIELD_OWNER,
    QD_FIELD_DISTANCE,
    QD_FIELD_OCCUPIED,
    QD_FIELD_POWERED,
    QD_FIELD_WIRED,
    QD_FIELD_WORKING,
    QD_FIELD_INPUTS,
    QD_FIELD_GOALS_MET,
    QD_COMMON_FIELDS,
} QdCommonField;

#define QD_COMMON_FIELD_ROWS                                                                                 \
    [QD_FIELD_X] = {"x", .is_writable = true}, [QD_FIELD_Y] = {"y", .is_writable = true},                    \
    [QD_FIELD_FACING] = {"facing", .is_writable = true}, [QD_FIELD_FAINT] = {"faint", .is_writable = true},  \
    [QD_FIELD_WIDTH] = {"width"}, [QD_FIELD_HEIGHT] = {"height"}, [QD_FIELD_HOME_X] = {"home-x"},            \
    [QD_FIELD_HOME_Y] = {"home-y"}, [QD_FIELD_TIME] = {"time"},                                              \
    [QD_FIELD_OWNER] = {"owner", QD_VALUE_OBJECT}, [QD_FIELD_DISTANCE] = {"distance", .yields = true},       \
    [QD_FIELD_OCCUPIED] = {"occupied", QD_VALUE_TRUTH, .yields = true},                                      \
    [QD_FIELD_POWERED] = {"powered", QD_VALUE_TRUTH, .yields = true},                                        \
    [QD_FIELD_WIRED] = {"wired", QD_VALUE_TRUTH, .yields = true},                                            \
    [QD_FIELD_WORKING] = {"working", QD_VALUE_TRUTH, .yields = true},                                        \
    [QD_FIELD_INPUTS] = {"inputs", .yields = true},                                                          \
    [QD_FIELD_GOALS_MET] = {"goals-met", QD_VALUE_TRUTH, .yields = true}

typedef enum {
    QD_ON_ENTER,
    QD_ON_TICK,
    QD_ON_DONE,
    QD_ON_FAIL,
    QD_ON_EVENT,
    QD_ON_TIMER,
    QD_ON_AFTER,
    QD_ON_EVERY,
    QD_ON_STEP,
    QD_ON_LEAVE,
    QD_ON_SIGNAL,
    QD_ON_POWERED,
    QD_ON_UNPOWERED,
    QD_ON_BLAST, ///< Each game has its own row for this one.
    QD_COMMON_TRIGGERS,
} QdCommonTrigger;

/// Sets of triggers, a bit each.
enum {
    QD_CLOCK_TRIGGERS = 1 << QD_ON_TICK | 1 << QD_ON_DONE | 1 << QD_ON_AFTER | 1 << QD_ON_EVERY,
    QD_STEP_TRIGGERS = 1 << QD_ON_STEP | 1 << QD_ON_LEAVE,
};

#define QD_COMMON_TRIGGER_ROWS                                                                               \
    [QD_ON_ENTER] = {"enter"}, [QD_ON_TICK] = {"tick"}, [QD_ON_DONE] = {"done"}, [QD_ON_FAIL] = {"fail"},    \
    [QD_ON_EVENT] = {"event", QD_TAKES_EVENT}, [QD_ON_TIMER] = {"timer", QD_TAKES_TIMER},                    \
    [QD_ON_AFTER] = {"after", QD_TAKES_SECONDS}, [QD_ON_EVERY] = {"every", QD_TAKES_SECONDS},                \
    [QD_ON_STEP] = {"step", .makes_lasting = true}, [QD_ON_LEAVE] = {"leave", .makes_lasting = true},        \
    [QD_ON_SIGNAL] = {"signal", QD_TAKES_SIGNAL, .makes_lasting = true},                                     \
    [QD_ON_POWERED] = {"powered", .makes_lasting = true},                                                    \
    [QD_ON_UNPOWERED] = {"unpowered", .makes_lasting = true}

typedef enum {
    QD_ACT_REMOVE,
    QD_ACT_SEND,
    QD_ACT_BECOME,
    QD_ACT_PLACE,
    QD_ACT_SIGNAL,
    QD_ACT_POWER,
    QD_ACT_SAY,
    QD_ACT_EXPLODE,
    QD_ACT_COLLECT,
    QD_ACT_TELEPORT,
    QD_ACT_HURT,
    QD_ACT_HEAL,
    /// Each game has its own rows for the rest.
    QD_ACT_SOUND,
    QD_ACT_EFFECT,
    QD_ACT_WIN,
    QD_ACT_LOSE,
    QD_COMMON_ACTIONS,
} QdCommonAction;

#define QD_COMMON_ACTION_ROWS                                                                                \
    [QD_ACT_REMOVE] = {"remove", QD_TARGET_NAMED_OR_SELF},                                                   \
    [QD_ACT_SEND] = {"send", QD_TARGET_NAMED, .sends_event = true},                                          \
    [QD_ACT_BECOME] = {"become", .names_block = true, .refusal_in_object = qd_become_refusal},               \
    [QD_ACT_PLACE] = {"place", .n_arguments = 2},                                                            \
    [QD_ACT_SIGNAL] = {"signal", .sends_signal = true, .yields = true},                                      \
    [QD_ACT_POWER] = {"power", .options = qd_power_options, .amount_word = "for", .yields = true},           \
    [QD_ACT_SAY] = {"say", .needs_amount = true, .yields = true},                                            \
    [QD_ACT_EXPLODE] = {"explode", .needs_amount = true, .yields = true},                                    \
    [QD_ACT_COLLECT] = {"collect", .amount_word = "", .yields = true},                                       \
    [QD_ACT_TELEPORT] = {"teleport", QD_TARGET_NAMED_OR_OTHER, .amount_word = "to", .yields = true},         \
    [QD_ACT_HURT] = {"hurt", QD_TARGET_NAMED_OR_OTHER, .amount_word = "by", .yields = true},                 \
    [QD_ACT_HEAL] = {"heal", QD_TARGET_NAMED_OR_OTHER, .amount_word = "by", .yields = true}

/// What an action gets for an amount that was left out. No expression has this value.
#define QD_NO_AMOUNT INT32_MIN

/// The options of `effect`.
typedef enum {
    QD_EFFECT_DUST,
    QD_EFFECT_STEAM,
    QD_EFFECT_SPARKS,
    QD_EFFECT_SPLINTERS,
    QD_EFFECT_SHAKE,
    QD_EFFECTS,
} QdScriptEffect;

extern const char *const qd_effect_names[QD_EFFECTS + 1];
extern const char *const qd_power_options[];
extern const char qd_become_refusal[];

/// A built-in script or a template.
GBytes *qd_script_read_file(const char *name);

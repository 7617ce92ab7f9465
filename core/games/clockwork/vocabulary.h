#pragma once

#include "script/program.h"

/// Clockwork's words in the script language. Each enum here numbers the further rows of one of its tables.

extern const QdVocabulary qd_clockwork_vocabulary;

enum {
    QD_CLOCKWORK_CELL = QD_SCRIPT_CELL,
    QD_CLOCKWORK_TICKS_PER_SECOND = 60,
};

typedef enum {
    QD_FIELD_VX = QD_COMMON_FIELDS,
    QD_FIELD_VY,
    QD_FIELD_DRIFT,
    QD_FIELD_GROUNDED,
    QD_FIELD_GROUND,
    QD_FIELD_RIDER,
    QD_FIELD_PARENT,
    QD_FIELD_CHILD,
    QD_FIELD_THRUST,
    QD_FIELD_IMPACT,
    QD_FIELD_WET,
    QD_FIELD_AT_LADDER,
    QD_FIELD_SIDE_X,
    QD_FIELD_SIDE_Y,
    QD_FIELD_SEAT,
    QD_FIELD_SLIDING,
    QD_FIELD_DASHES,
    QD_FIELD_CAN_DASH,
    QD_FIELD_FULL_HEARTS,
} QdActorField;

typedef enum {
    QD_KEY_LEFT,
    QD_KEY_RIGHT,
    QD_KEY_UP,
    QD_KEY_DOWN,
    QD_KEY_JUMP,
    QD_KEY_GRAB,
    QD_KEY_DASH,
    QD_KEYS,
} QdKey;

/// The keys of all the seats are one number, with a byte for each.
enum {
    QD_KEY_BITS = 8
};

static inline uint32_t qd_seat_key(int32_t seat, QdKey key)
{
    return 1U << ((seat - 1) * QD_KEY_BITS + (int32_t)key);
}

static inline bool qd_seat_has_key(uint32_t keys, int32_t seat, QdKey key)
{
    return (keys & qd_seat_key(seat, key)) != 0;
}

/// The options of `give`, a bit each.
typedef enum {
    QD_MOVE_WALL_JUMP = 1 << 0,
    QD_MOVE_DASH = 1 << 1,
} QdMove;

/// The parts of `input` are the keys, and then these.
enum {
    QD_INPUT_JUMP_PRESSED = QD_KEYS,
    QD_INPUT_GRAB_PRESSED,
    QD_INPUT_X,
};

typedef enum {
    QD_SENSE_HERO,
    QD_SENSE_INPUT,
    QD_SENSE_CONTACT,
} QdSense;

typedef enum {
    QD_CONTACT_DX,
    QD_CONTACT_DY,
    QD_CONTACT_OVERLAP_X,
    QD_CONTACT_OVERLAP_Y,
} QdContactPart;

typedef enum {
    QD_ACT_TURN = QD_COMMON_ACTIONS,
    QD_ACT_DETACH,
    QD_ACT_ATTACH,
    QD_ACT_DRAW,
    QD_ACT_REPEL,
    QD_ACT_CENTRE,
    QD_ACT_SOLID,
    QD_ACT_LINE_UP,
    QD_ACT_SURRENDER,
    QD_ACT_GIVE,
} QdAction;

/// The game's events: the sounds, and then the effects.
typedef enum {
    QD_CUE_JUMP,
    QD_CUE_LAND,
    QD_CUE_STOMP,
    QD_CUE_HURT,
    QD_CUE_DIE,
    QD_CUE_GEAR,
    QD_CUE_SPRING,
    QD_CUE_CRUMBLE,
    QD_CUE_GRAB,
    QD_CUE_THROW,
    QD_CUE_CLICK,
    QD_CUE_HISS,
    QD_CUE_CHIME,
    QD_CUE_WIN,
    QD_CUE_BOOM, ///< From an explosion, its amount is the range.
    QD_CUE_DASH,
    QD_CUE_SPLASH,
    QD_CUE_ROAR,
    QD_CUE_DOORWAY,
    QD_CUE_DUST,
    QD_CUE_STEAM,
    QD_CUE_SPARKS,
    QD_CUE_SPLINTERS,
    QD_CUE_SHAKE,
    QD_CUES,
    QD_FIRST_EFFECT = QD_CUE_DUST,
} QdCue;

/// What the engine tells an object. Scripts may send events of their own, too.
typedef enum {
    QD_ENGINE_EVENT_JUMP,
    QD_ENGINE_EVENT_LAND,
    QD_ENGINE_EVENT_CEILING,
    QD_ENGINE_EVENT_SQUISH,
    QD_ENGINE_EVENT_ARRIVE,
    QD_ENGINE_EVENT_RELEASED,
    QD_ENGINE_EVENT_PIT,
    QD_ENGINE_EVENT_DASH,
    QD_ENGINE_EVENT_LADDER,
    QD_ENGINE_EVENT_WATER,
    QD_ENGINE_EVENT_LIFT,
} QdEngineEvent;

typedef enum {
    QD_ON_HIT = QD_COMMON_TRIGGERS,
    QD_ON_FOUND,
} QdTrigger;

typedef enum {
    QD_BY_INPUT,
    QD_BY_GRAVITY,
    QD_BY_WALKER,
    QD_BY_FREE,
    QD_BY_SLOW,
    QD_BY_FOLLOW,
    QD_BY_TRACK,
    QD_BY_SWING,
    QD_BY_PATH,
    QD_BY_DASH,
    QD_BY_CLIMB,
    QD_BY_SWIM,
} QdControllerKind;

/// The shared variables that the engine and the status bar know. Scripts may declare more.
typedef enum {
    QD_SHARED_GEARS,
    QD_SHARED_HEARTS,
    QD_SHARED_START_X,
    QD_SHARED_START_Y,
    QD_SHARED_KEYS,
} QdShared;

typedef enum {
    QD_SHAPE_NONE = 1,
    QD_SHAPE_TOP,
    QD_SHAPE_SOLID,
    QD_SHAPE_SLOPE,
} QdShape;

/// Whether a cell of this shape has a part that no body may be inside.
static inline bool qd_shape_has_volume(QdShape shape)
{
    return shape == QD_SHAPE_SOLID || shape == QD_SHAPE_SLOPE;
}

typedef enum {
    QD_TRAIT_PASSES_HERO = 1 << 0,
    QD_TRAIT_PASSES_MONSTERS = 1 << 1,
    QD_TRAIT_FEELS_MONSTERS = 1 << 2,
    QD_TRAIT_STAYS = 1 << 3,
    QD_TRAIT_JOINED = 1 << 4,
    QD_TRAIT_INVISIBLE = 1 << 5,
    QD_TRAIT_LADDER = 1 << 6,
    QD_TRAIT_WATER = 1 << 7,
    QD_TRAIT_SLIPPERY = 1 << 8,
    QD_TRAIT_SECRET = 1 << 9,
    QD_TRAIT_TALL = 1 << 10,
    QD_TRAIT_TURNS = 1 << 11,
} QdTrait;

static inline bool qd_has_trait(const QdDefinition *definition, QdTrait trait)
{
    return (definition->traits & trait) != 0;
}

#pragma once

#include "base/problems.h"
#include "level/schema.h"

/// Compiled scripts. Numbers are QdFixed; lengths are in pixels, sixteen to a cell, and speeds in pixels a
/// tick.

/// An interned string, so that names are compared as pointers.
typedef const char *QdName;

/// Where some bytecode begins; 0 for none.
typedef int32_t QdCode;

/// The bytes of a script from which something was read; empty when it was not said.
typedef struct {
    int32_t start, end;
} QdSpan;

#define QD_PIXELS(count) ((int32_t)((count)*QD_FIXED_ONE))

enum {
    QD_CLOCKWORK_CELL = QD_PIXELS(QD_SIXTEENTHS),
    QD_CLOCKWORK_TICKS_PER_SECOND = 60,
    QD_MAX_VARIABLES = 16,
    QD_MAX_SHARED = 32,
    QD_MAX_LIMBS = 8,
    QD_MAX_AREAS = 16,
    QD_MAX_PARAMETERS_OF_CONTROLLER = 9,
    QD_MAX_FLAGS = 62,
    QD_STACK_SIZE = 256,
};

typedef enum {
    QD_OP_END,
    QD_OP_PUSH,
    QD_OP_COPY,
    QD_OP_SELF,
    QD_OP_OTHER,
    QD_OP_HERO,
    QD_OP_INPUT,
    QD_OP_CONTACT,
    QD_OP_CONTACT_HAS,
    /// Each of the four that read is followed by its counterpart that writes.
    QD_OP_VARIABLE,
    QD_OP_SET_VARIABLE,
    QD_OP_SHARED,
    QD_OP_SET_SHARED,
    QD_OP_FIELD,
    QD_OP_SET_FIELD,
    QD_OP_VARIABLE_OF,
    QD_OP_SET_VARIABLE_OF,
    QD_OP_IS,
    QD_OP_IN,
    QD_OP_CALL,
    QD_OP_ACT,
    QD_OP_PLACE,
    QD_OP_SPAWN, ///< Jumps when it cannot.
    QD_OP_JUMP,
    QD_OP_JUMP_UNLESS,
    QD_OP_AND, ///< These two jump, keeping the value, when it decides the matter.
    QD_OP_OR,
    QD_OP_NOT,
    QD_OP_NEGATE,
    QD_OP_ADD,
    QD_OP_SUBTRACT,
    QD_OP_MULTIPLY,
    QD_OP_DIVIDE,
    QD_OP_EQUAL,
    QD_OP_UNEQUAL,
    QD_OP_LESS,
    QD_OP_AT_MOST,
    QD_OP_GREATER,
    QD_OP_AT_LEAST,
} QdOp;

typedef struct {
    QdOp op;
    int32_t number;
    QdName name;
    int32_t line;
} QdInstruction;

/// The vocabularies below have their words in script/words.c, in the same order.

typedef enum {
    QD_FIELD_X,
    QD_FIELD_Y,
    QD_FIELD_VX,
    QD_FIELD_VY,
    QD_FIELD_FACING,
    QD_FIELD_DRIFT,
    QD_FIELD_FAINT,
    QD_FIELD_WIDTH, ///< From here on they cannot be set.
    QD_FIELD_HEIGHT,
    QD_FIELD_HOME_X,
    QD_FIELD_HOME_Y,
    QD_FIELD_TIME,
    QD_FIELD_GROUNDED,
    QD_FIELD_GROUND,
    QD_FIELD_RIDER,
    QD_FIELD_PARENT,
    QD_FIELD_CHILD,
    QD_FIELD_OWNER,
} QdActorField;

typedef enum {
    QD_KEY_LEFT,
    QD_KEY_RIGHT,
    QD_KEY_UP,
    QD_KEY_DOWN,
    QD_KEY_JUMP,
    QD_KEY_GRAB,
    QD_KEYS,
    QD_INPUT_JUMP_PRESSED = QD_KEYS,
    QD_INPUT_GRAB_PRESSED,
    QD_INPUT_X,
} QdKey;

typedef enum {
    QD_CONTACT_DX,
    QD_CONTACT_DY,
    QD_CONTACT_OVERLAP_X,
    QD_CONTACT_OVERLAP_Y,
} QdContactPart;

typedef enum {
    QD_FUNCTION_ABS,
    QD_FUNCTION_SIGN,
    QD_FUNCTION_EXISTS,
    QD_FUNCTION_RANDOM,
    QD_FUNCTION_MIN,
    QD_FUNCTION_MAX,
    QD_FUNCTION_APPROACH,
} QdFunction;

typedef enum {
    QD_ACT_TURN,
    QD_ACT_WIN,
    QD_ACT_REMOVE,
    QD_ACT_DETACH,
    QD_ACT_ATTACH,
    QD_ACT_SEND,
    QD_ACT_SOUND,
    QD_ACT_EFFECT,
    QD_ACT_BECOME,
    QD_ACT_DRAW,
    QD_ACT_REPEL,
    QD_ACT_CENTRE,
    QD_ACT_SOLID,
    QD_ACT_LINE_UP,
    QD_ACT_START, ///< The end of a `spawn`.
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
    QD_CUE_DUST,
    QD_CUE_STEAM,
    QD_CUE_SPARKS,
    QD_CUE_SPLINTERS,
    QD_CUE_SHAKE,
    QD_CUES,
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
    QD_ENGINE_EVENT_KINDS,
} QdEngineEvent;

typedef enum {
    QD_ON_ENTER,
    QD_ON_TICK,
    QD_ON_DONE,
    QD_ON_FAIL,
    QD_ON_HIT,
    QD_ON_FOUND,
    QD_ON_EVENT,
    QD_ON_TIMER,
    QD_ON_AFTER,
    QD_ON_EVERY,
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
} QdControllerKind;

/// The shared variables that the engine and the status bar know. Scripts may declare more.
typedef enum {
    QD_SHARED_GEARS,
    QD_SHARED_HEARTS,
    QD_SHARED_START_X,
    QD_SHARED_START_Y,
    QD_SHARED_KEYS,
} QdShared;

typedef struct {
    QdControllerKind kind;
    int32_t values[QD_MAX_PARAMETERS_OF_CONTROLLER];
    QdCode codes[QD_MAX_PARAMETERS_OF_CONTROLLER]; ///< For the values that are not constants.
} QdController;

typedef struct {
    QdName name;
    QdRect box; ///< From the body's top left corner, facing right.
    uint64_t flags;
    bool is_active, is_once;
    QdSpan span; ///< Of the box.
} QdArea;

typedef struct {
    QdTrigger trigger;
    QdName name; ///< Of the area, event or timer. NULL for any area.
    QdCode seconds, guard, actions;
    QdName target;
    int32_t line;
    QdName label; ///< Its trigger and guard, as written.
} QdTransition;

typedef struct {
    QdName picture; ///< Such as "clockwork/hero-head"; NULL when the limb is hidden.
    QdPoint offset;
    int32_t depth;
    int32_t tint; ///< Or QD_NO_COLOUR.
    bool is_flipped, is_pinned;
} QdLimb;

typedef struct {
    int32_t ticks;
    QdPoint move;
    QdLimb limbs[QD_MAX_LIMBS];
} QdAnimationFrame;

/// Where a frame was written, and the limbs as they were before its own changes.
typedef struct {
    QdSpan span;
    QdAnimationFrame base;
} QdFrameSource;

typedef struct {
    QdName name;
    bool loops, moves;
    int32_t ticks;
    GArray *frames, *sources;
    QdSpan heading;
} QdAnimation;

/// An animation that a state shows while a condition holds.
typedef struct {
    QdName animation;
    QdCode condition;
} QdPose;

typedef enum {
    QD_SHAPE_UNSAID,
    QD_SHAPE_NONE,
    QD_SHAPE_TOP,
    QD_SHAPE_SOLID,
    QD_SHAPE_SLOPE,
} QdShape;

/// With what its groups and its object give it already added, after its own.
typedef struct {
    QdName name;
    GArray *poses, *controllers, *areas, *transitions;
    QdShape shape;
    uint32_t triggers;    ///< A bit for each QdTrigger that it has a transition for.
    uint64_t sought;      ///< The flags of its active areas.
    guint n_own;          ///< Of its transitions.
    int32_t line, inside; ///< `inside` is just after its opening brace; 0 in a state that was not written.
} QdScriptState;

typedef struct {
    QdName name;
    int32_t start;
    bool is_timer;
} QdVariable;

/// An object type or a block.
typedef struct {
    QdName name, script;
    int32_t line;
    bool is_block, is_hidden, is_built_in;
    bool can_win, can_score; ///< It says `win`, or adds to `gears`.
    QdName title, about;
    QdCode code, code_end;
    uint64_t casts;
    QdPoint size;
    int32_t layer;
    GArray *properties; ///< QdProperty. Each is also the variable of its name.
    size_t n_variables, n_limbs;
    QdVariable variables[QD_MAX_VARIABLES];
    QdName limb_names[QD_MAX_LIMBS];
    QdAnimationFrame rest; ///< The limbs as declared.
    GArray *animations, *states;
    uint64_t offered; ///< The flags of all its passive areas.
    QdRect reach;     ///< Round its body and those areas, facing either way.

    gunichar symbol, flipped;
    QdPoint slope; ///< Its height at the left and at the right.
    QdRect touch;
    bool passes_hero, passes_monsters, feels_monsters, stays, is_joined, is_invisible;

    int32_t inside;
    QdSpan span, name_span, title_span, symbol_span, hidden_span, body_span, touch_span,
        limb_spans[QD_MAX_LIMBS];
} QdDefinition;

typedef struct {
    QdName reference;
    int32_t line;
} QdPictureUse;

typedef struct {
    GArray *code;
    GPtrArray *definitions;
    GPtrArray *flags, *shared; ///< QdName.
    QdName news[QD_ENGINE_EVENT_KINDS];
    GArray *pictures; ///< QdPictureUse, for each of a level's own that is named.
} QdProgram;

enum {
    QD_CAST_HERO = 1 << 0
};

typedef struct {
    const char *name, *text;
    int32_t line, column; ///< Of the text's first character in its file.
} QdScriptSource;

/// The built-in scripts, and then these, whose definitions replace any earlier ones of the same name. A
/// definition with an error is kept as far as it was read, so a program with problems has its types but must
/// not be run.
QdProgram *qd_program_compile(const QdScriptSource *sources, size_t count, QdProblems *problems);

/// A file of data/scripts.
GBytes *qd_built_in_script(const char *name);

QdProgram *qd_program_ref(const QdProgram *program);
void qd_program_unref(QdProgram *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdProgram, qd_program_unref)

/// These give NULL or -1 for a name that is not there.
const QdDefinition *qd_program_find(const QdProgram *program, QdName name, bool is_block);
int32_t qd_definition_state(const QdDefinition *definition, QdName name);
int32_t qd_definition_animation(const QdDefinition *definition, QdName name);
int32_t qd_definition_variable(const QdDefinition *definition, QdName name);

/// What its first state shows when no condition holds, or -1.
int32_t qd_definition_idle_animation(const QdDefinition *definition);

/// The frame that shows `ticks` into an animation, or the limbs at rest for -1. `since` is the ticks that it
/// has shown.
const QdAnimationFrame *qd_definition_frame(const QdDefinition *definition, int32_t animation, int32_t ticks,
                                            int32_t *since);

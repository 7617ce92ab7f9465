#pragma once

#include "base/problems.h"
#include "level/type-set.h"
#include "script/common-words.h"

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
    QD_SCRIPT_CELL = QD_PIXELS(QD_SIXTEENTHS),
    QD_MAX_VARIABLES = 16,
    QD_MAX_SHARED = 32,
    QD_MAX_LIMBS = 8,
    QD_MAX_AREAS = 16,
    QD_MAX_FLAGS = 62,
    QD_MAX_SIGNALS = 64,
    QD_MAX_DEFINITIONS = 240,
    QD_STACK_SIZE = 256,
};

typedef enum {
    QD_OP_END,
    QD_OP_PUSH,
    QD_OP_COPY,
    QD_OP_SELF,
    QD_OP_OTHER,
    QD_OP_SENSE,     ///< `number` is the sense, and `part` its part.
    QD_OP_SENSE_HAS, ///< `part` is a flag.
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
    QD_OP_ACT,      ///< Pops an action's target and its amount. `part` is its option, or its signal.
    QD_OP_ACT_WITH, ///< Pops an action's arguments.
    QD_OP_SPAWN,    ///< Pushes the new object, or jumps when there can be none.
    QD_OP_START,    ///< Ends a `spawn`. Pops the new object, and whether it is attached.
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
    int32_t part;
} QdInstruction;

typedef enum {
    QD_FUNCTION_ABS,
    QD_FUNCTION_SIGN,
    QD_FUNCTION_EXISTS,
    QD_FUNCTION_RANDOM,
    QD_FUNCTION_MIN,
    QD_FUNCTION_MAX,
    QD_FUNCTION_APPROACH,
} QdFunction;

typedef struct {
    const char *word;
    int32_t n_arguments;
} QdFunctionSyntax;

/// A row for each QdFunction.
extern const QdFunctionSyntax qd_functions[];

typedef struct {
    int32_t kind; ///< A row of the vocabulary's controllers.
    int32_t values[QD_MAX_CONTROLLER_PARAMETERS];
    QdCode codes[QD_MAX_CONTROLLER_PARAMETERS]; ///< For the values that are not constants.
} QdController;

typedef struct {
    QdName name;
    QdRect box; ///< From the body's top left corner, facing right.
    uint64_t flags;
    bool is_active, is_once;
    QdSpan span; ///< Of the box.
} QdArea;

typedef struct {
    int32_t trigger; ///< A row of the vocabulary's triggers.
    QdName name;     ///< Of the area, event, signal or timer. NULL for any area.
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

/// With what its groups and its object give it already added, after its own.
typedef struct {
    QdName name;
    GArray *poses, *controllers, *areas, *transitions;
    QdName like;          ///< A block, or NULL.
    int32_t shape;        ///< A row of the vocabulary's shapes, counted from 1; 0 until it is said.
    uint32_t triggers;    ///< A bit for each trigger that it has a transition for.
    uint64_t sought;      ///< The flags of its active areas.
    guint n_own;          ///< Of its transitions.
    int32_t line, inside; ///< `inside` is just after its opening brace; 0 in a state that was not written.
} QdScriptState;

typedef struct {
    QdName name;
    int32_t start;
    bool is_timer, is_text;
} QdVariable;

/// An object type or a block. Once compiled it never changes, and programs may share it.
typedef struct {
    QdName name, script;
    int32_t line;
    bool is_block, is_built_in;
    bool is_hidden;          ///< The palette leaves it out.
    bool can_win, can_score; ///< It has an action that wins, or adds to the score.
    bool gives_power, takes_power;
    bool teleports; ///< So a wire from it may only point somewhere.
    /// A block that keeps its variables, and answers every trigger at rest. One that is not lasting has
    /// variables only while it is in one of its states.
    bool is_lasting;
    uint32_t feels;        ///< The triggers that the game must look out for, in any state.
    uint64_t sends, hears; ///< A bit for each of the program's signals.
    QdName title, about;
    QdCode code, code_end;
    uint64_t casts;
    QdPoint size;
    int32_t layer;
    GArray *properties; ///< QdProperty. Each is also the variable of its name.
    size_t n_variables, n_limbs;
    size_t n_newer_variables; ///< The last few. See QdVocabulary.
    QdVariable variables[QD_MAX_VARIABLES];
    QdName limb_names[QD_MAX_LIMBS];
    QdAnimationFrame rest; ///< The limbs as declared.
    GArray *animations, *states;
    uint64_t offered; ///< The flags of all its passive areas.
    QdRect reach;     ///< Round its body and those areas, facing either way.

    gunichar symbol, file_symbol, flipped; ///< As in a QdBlockType.
    QdPoint slope;                         ///< Its height at the left and at the right.
    QdRect touch;
    uint32_t traits; ///< See QdTraitSyntax.

    int32_t inside;
    QdSpan span, name_span, title_span, symbol_span, hidden_span, body_span, touch_span,
        limb_spans[QD_MAX_LIMBS];

    const QdVocabulary *vocabulary;
    void *type; ///< A reference to its QdBlockType or QdObjectType; NULL for a hidden object.
} QdDefinition;

typedef struct {
    QdName reference;
    int32_t line;
} QdPictureUse;

/// Reference-counted, and never changed once compiled.
typedef struct QdProgram {
    QdTypeSet types; ///< First, so that a level's type set is its program.
    const QdVocabulary *vocabulary;
    GArray *code;
    GPtrArray *definitions;
    GPtrArray *flags, *shared, *signals; ///< QdName.
    GPtrArray *texts;                    ///< What scripts may say. See qd_text_value().
    QdName engine_events[QD_MAX_ENGINE_EVENTS];
    GArray *pictures; ///< QdPictureUse, for each of a level's own that is named.

    char *source_key;  ///< Equal for programs of the same scripts.
    bool has_problems; ///< Errors or warnings.
    GPtrArray *names;  ///< In a built-in program: what further scripts may mention, a GPtrArray to a kind.
} QdProgram;

/// The flag of the vocabulary's `hero_cast`.
enum {
    QD_CAST_HERO = 1 << 0
};

/// A script holds a text as its place in a list, counted from 1.
static inline int32_t qd_text_value(guint index)
{
    return QD_PIXELS(index + 1);
}

/// With no definitions.
QdProgram *qd_program_new(const QdVocabulary *vocabulary);

/// A program to compile more scripts into. It shares the definitions of `base`.
QdProgram *qd_program_extend(const QdProgram *base);

QdProgram *qd_program_ref(const QdProgram *program);
void qd_program_unref(QdProgram *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdProgram, qd_program_unref)

/// A definition is an atomic GRcBox.
void qd_definition_unref(void *definition);

/// Its first state, which for a block is its rest.
static inline const QdScriptState *qd_definition_rest(const QdDefinition *definition)
{
    return &g_array_index(definition->states, QdScriptState, 0);
}

/// Translated, and never empty.
const char *qd_definition_title(const QdDefinition *definition);

/// The bit of a flag or a cast, or 0 when no script has it.
uint64_t qd_program_flag(const QdProgram *program, const char *name);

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

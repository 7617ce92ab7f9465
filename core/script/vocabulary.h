#pragma once

#include "level/schema.h"
#include "script/words.h"

/// The words that a game adds to the language. The compiler checks a script against these tables, and the
/// bytecode names a row by its index; what a row does is up to the game. Every table ends with a NULL word,
/// and one that a game has no use for may be NULL. Each begins with the rows of script/common-words.h.
///
/// A word that `yields` may also be the name of a script's variable, and then means that. Every word that is
/// added after a release must yield, so that the scripts of that release mean what they did.

enum {
    QD_MAX_CONTROLLER_PARAMETERS = 9,
    QD_MAX_ENGINE_EVENTS = 15,
};

/// What a value stands for, so that the debugger can show it.
typedef enum {
    QD_VALUE_NUMBER,
    QD_VALUE_TRUTH,
    QD_VALUE_OBJECT,
} QdValueKind;

/// Something that every object has, such as `x`; or one part of a sense.
typedef struct {
    const char *word;
    QdValueKind kind;
    bool is_writable, yields;
} QdFieldSyntax;

/// Something that a script reads from the game. With parts it is written `WORD.PART`, and without it is an
/// object.
typedef struct {
    const char *word;
    const QdFieldSyntax *parts;
    bool has_flags; ///< `WORD has FLAG` is allowed.
    bool needs_contact;
} QdSenseSyntax;

/// The object that an action is about.
typedef enum {
    QD_TARGET_SELF,
    QD_TARGET_OTHER,
    QD_TARGET_NAMED,
    QD_TARGET_NAMED_OR_SELF,
    QD_TARGET_NAMED_OR_OTHER,
} QdActionTarget;

/// Written `WORD [PARTICLE] [OPTION] [BLOCK] [TARGET] [EVENT] [SIGNAL] [[AMOUNT-WORD] AMOUNT]`, or with
/// arguments `WORD VALUE, VALUE…`.
typedef struct {
    const char *word;
    QdActionTarget target;
    const char *particle;
    QdWordList options;
    int32_t n_arguments;
    bool names_block, sends_event, sends_signal;
    const char *amount_word; ///< It leads an amount, and may be empty.
    bool needs_amount;
    bool needs_contact, wins, allows_nobody, yields;
    const char *refusal_in_object; ///< For one that only a block may use; marked for translation.
} QdActionSyntax;

/// What follows a trigger's word.
typedef enum {
    QD_TAKES_NOTHING,
    QD_TAKES_SECONDS,
    QD_TAKES_EVENT,
    QD_TAKES_TIMER,
    QD_TAKES_SIGNAL,
    QD_TAKES_PASSIVE_AREA, ///< An area may be left out, which means any.
    QD_TAKES_ACTIVE_AREA,
} QdTriggerArgument;

/// There are at most 32.
typedef struct {
    const char *word;
    QdTriggerArgument argument;
    bool has_contact;
    bool reaches_resting_block;
    bool makes_lasting; ///< See QdDefinition.
} QdTriggerSyntax;

/// Written `control WORD(PARAMETER: VALUE, …)`.
typedef struct {
    const char *word;
    const char *parameters[QD_MAX_CONTROLLER_PARAMETERS]; ///< Ends with NULL.
    int32_t defaults[QD_MAX_CONTROLLER_PARAMETERS];
} QdControllerSyntax;

/// Written `shape WORD`. The first is the default.
typedef struct {
    const char *word;
    bool is_slope; ///< Two heights follow. Only for blocks.
} QdShapeSyntax;

/// A word that a block says of itself. It sets `bit` in the definition's traits; with options, the bit that
/// many places higher.
typedef struct {
    const char *word;
    uint32_t bit;
    QdWordList options;
} QdTraitSyntax;

/// A start for a new type: a level in the game's file `templates/NAME.level.xml`, with a script and a
/// picture.
typedef struct {
    const char *name;
    const char *label; ///< Marked with the context "template".
    bool is_block;
} QdTemplate;

typedef struct QdVocabulary {
    const QdSchema *schema; ///< For the blocks and objects that the game has without a script.
    bool (*applies)(const struct QdLevel *level); ///< Optional: whether a level may play scripts.
    const char *inapplicable_error;               ///< With that, marked for translation.
    bool is_top_down;                             ///< Things can head in four directions.

    const QdFieldSyntax *fields;
    const QdSenseSyntax *senses;
    const QdActionSyntax *actions;
    const QdTriggerSyntax *triggers;
    const QdControllerSyntax *controllers;
    const QdShapeSyntax *shapes;
    const QdTraitSyntax *traits;
    uint32_t drawn_traits;  ///< Those that change how a block looks in the editor.
    uint32_t shape_traits;  ///< Those that change what it stops.
    uint32_t staying_trait; ///< Of a block that is not just picked up, so that its going is a lasting change.

    QdWordList engine_events; ///< What the game sends to objects.
    QdWordList shared;        ///< The shared variables that the game reads.
    const char *score;        ///< Optional: the first of those, if a player collects it.
    const char *hero_cast;    ///< The cast of the object that a player steers.
    QdWordList casts;         ///< Any more that the game's own creatures have.

    /// Warnings, marked for translation. The second has a %s, for the block.
    const char *no_contact_warning, *resting_block_warning;

    const char *drawings_folder; ///< Where a bare picture name is looked up. Ends with a slash.
    int32_t ticks_per_second;

    QdWordList built_in_scripts; ///< In the order of the palette.
    /// The variables that those have gained since a release, each last in its definition. The hashes in
    /// replays leave them out.
    QdWordList newer_variables;
    const QdTemplate *templates; ///< Never NULL.
    QdWordList pieces; ///< Ready-made scripts, which a level takes a copy of when one is first used.
    const struct QdCardSet *cards;       ///< What a designer can say without typing.
    struct QdProgram **built_in_program; ///< Set once, when those scripts are first needed.
} QdVocabulary;

#pragma once

#include "base/fixed.h"
#include "script/vocabulary.h"

/// The sentences that cards are made of, each with the code that it stands for.

enum {
    QD_MAX_CARD_SLOTS = 6
};

typedef enum {
    QD_CARD_WHEN, ///< A transition, which is one card.
    QD_CARD_IF,
    QD_CARD_DO,
    QD_CARD_GO_TO,
    QD_CARD_BRANCH, ///< An `if` among the actions.
    QD_CARD_ELSE,
    QD_CARD_FACT, ///< What holds of a definition or a state, such as `like` or `control`.
    QD_CARD_DECLARATION,
    QD_CARD_STATE,
    QD_CARD_TEXT,      ///< A statement of a definition or a state that no phrase fits.
    QD_CARD_ELSEWHERE, ///< Names and pictures, which other parts of the editor look after.
    QD_CARD_DEFINITION,
} QdCardRole;

/// The headings in a list of phrases.
typedef enum {
    QD_TOPIC_OTHERS,
    QD_TOPIC_ITSELF,
    QD_TOPIC_WIRES,
    QD_TOPIC_SHOW,
    QD_TOPIC_MOTION,
    QD_TOPIC_TIME,
    QD_TOPIC_COUNTERS,
    QD_TOPIC_GAME,
    QD_CARD_TOPICS,
} QdCardTopic;

/// What a declared name holds. All from QD_HOLDS_NUMBER on are properties, which the inspector sets.
typedef enum {
    QD_HOLDS_COUNT = 1 << 0,
    QD_HOLDS_TIMER = 1 << 1,
    QD_HOLDS_SWITCH = 1 << 2,
    QD_HOLDS_NUMBER = 1 << 3,
    QD_HOLDS_OPTION = 1 << 4,
    QD_HOLDS_TEXT = 1 << 5,
    QD_HOLDS_DIRECTION = 1 << 6,
    QD_HOLDS_LINK = 1 << 7,
    QD_HOLDS_PATH = 1 << 8,
    QD_HOLDS_AREA = 1 << 9,
    QD_HOLDS_AMOUNT = QD_HOLDS_COUNT | QD_HOLDS_NUMBER,
} QdCardHolding;

typedef enum {
    QD_SLOT_NUMBER,
    QD_SLOT_CHOICE,
    QD_SLOT_WHO,
    QD_SLOT_TEXT,
    QD_SLOT_VARIABLE,
    /// Any word fits the rest.
    QD_SLOT_NEW_VARIABLE,
    QD_SLOT_NEW_STATE,
    QD_SLOT_STATE,
    QD_SLOT_BLOCK,
    QD_SLOT_LIKENESS,
    QD_SLOT_OBJECT,
    QD_SLOT_SIGNAL,
    QD_SLOT_SENT_EVENT,
    QD_SLOT_HEARD_EVENT,
    QD_SLOT_OWN_CAST,
    QD_SLOT_CAST,
    QD_SLOT_ANIMATION,
    QD_SLOT_PASSIVE_AREA,
    QD_SLOT_ACTIVE_AREA,
} QdCardSlotKind;

typedef enum {
    QD_AS_NUMBER,
    QD_AS_WHOLE,
    QD_AS_SECONDS,
    QD_AS_CELLS,
    QD_AS_PIXELS,
    QD_AS_PERCENT,
} QdCardUnit;

/// Like every text here, the label is marked with the context "card". A list ends with a NULL word.
typedef struct {
    const char *word, *label;
} QdCardChoice;

/// A gap in a sentence. Its values are code: `2.5`, `east`, `"Hello"`.
typedef struct {
    QdCardSlotKind kind;
    const char *label;
    const char *initial; ///< Or NULL for the first that there is to choose.
    double min, max;
    QdCardUnit unit;
    const QdCardChoice *choices;
    const char *implied; ///< What the code means when it leaves the slot out.
    uint32_t accepts;    ///< The QdCardHolding of the variables that may stand in it.
    uint32_t declares;   ///< That of one which is declared for it, if any may be.
    const char *name;    ///< What such a one is called.
} QdCardSlot;

enum {
    QD_PHRASE_IN_BLOCK = 1 << 0, ///< Only there, as with the next two.
    QD_PHRASE_IN_OBJECT = 1 << 1,
    QD_PHRASE_OUTSIDE_STATES = 1 << 2,
    QD_PHRASE_OTHER = 1 << 3,    ///< A trigger that has an `other`, or a phrase that needs one.
    QD_PHRASE_CONTACT = 1 << 4,  ///< Likewise.
    QD_PHRASE_UNLISTED = 1 << 5, ///< It is read, but not offered.
    QD_PHRASE_GUARDED = 1 << 6,  ///< A fact that may go on with `when` and conditions.
    QD_PHRASE_NEEDS_PATH = 1 << 7,
};

/// The slots are `$1`, `$2`… in the code and `{1}`, `{2}`… in the sentence. Code in square brackets is left
/// out when its slot has the implied value. A table ends with a NULL code.
typedef struct {
    QdCardRole role;
    QdCardTopic topic;
    const char *code, *sentence;
    const QdCardSlot *slots[QD_MAX_CARD_SLOTS];
    uint32_t flags;
} QdCardPhrase;

typedef struct QdCardSet {
    const QdCardPhrase *tables[5]; ///< Ends with NULL. Of two phrases that fit, the earlier is read.
    const char *hero;              ///< What a slot calls `hero`.
    const QdCardChoice *shared;    ///< Optional: the game's own variables that a card may use.
} QdCardSet;

#define QD_FOR_CARD_PHRASES(name, set)                                                                       \
    for (const QdCardPhrase *const *name##_table = (set)->tables; *name##_table != NULL; name##_table++)     \
        for (const QdCardPhrase *(name) = *name##_table; (name)->code != NULL; (name)++)

#define QD_CARD_CHOICES(...) ((const QdCardChoice[]){__VA_ARGS__, {0}})

/// A number that may also be a variable, and can be handed to the inspector as a property called `property`.
#define QD_CARD_AMOUNT(property) .accepts = QD_HOLDS_AMOUNT, .declares = QD_HOLDS_NUMBER, .name = (property)

/// For every game; for Blast and Woods.
extern const QdCardPhrase qd_common_card_rules[], qd_common_card_facts[], qd_top_down_card_phrases[];

/// Slots that the games' own phrases use too.
extern const QdCardSlot qd_slot_who, qd_slot_who_or_other, qd_slot_who_or_self, qd_slot_comparison,
    qd_slot_compared, qd_slot_direction, qd_slot_object;

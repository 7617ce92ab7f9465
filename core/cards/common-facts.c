#include "cards/phrase.h"

#include "base/i18n.h"

#define NAME_OF(holding, word)                                                                               \
    &(const QdCardSlot)                                                                                      \
    {                                                                                                        \
        QD_SLOT_NEW_VARIABLE, NC_("card", "Name"), .declares = (holding), .name = (word)                     \
    }

static const QdCardSlot LIKENESS = {QD_SLOT_LIKENESS, NC_("card", "Block")};
static const QdCardSlot ANIMATION = {QD_SLOT_ANIMATION, NC_("card", "Animation")};
static const QdCardSlot CAST = {QD_SLOT_OWN_CAST, NC_("card", "Kind"), .name = "thing"};
static const QdCardSlot LAYER = {QD_SLOT_NUMBER, NC_("card", "Layer"), "1", -100, 100, QD_AS_WHOLE};
static const QdCardSlot START = {QD_SLOT_NUMBER, NC_("card", "Number"), "0", -10000, 10000, .implied = "0"};
static const QdCardSlot USUAL = {QD_SLOT_NUMBER, NC_("card", "Number"), "1", -10000, 10000};
static const QdCardSlot LEAST = {QD_SLOT_NUMBER, NC_("card", "Least"), "0", -10000, 10000};
static const QdCardSlot MOST = {QD_SLOT_NUMBER, NC_("card", "Most"), "10", -10000, 10000};
static const QdCardSlot WORDS = {QD_SLOT_TEXT, NC_("card", "Text"), "\"…\""};
static const QdCardSlot STATE = {QD_SLOT_STATE, NC_("card", "State")};
static const QdCardSlot NEW_STATE = {QD_SLOT_NEW_STATE, NC_("card", "Name of the state"), .name = "changed"};
static const QdCardSlot TRUTH = {
    QD_SLOT_CHOICE, NC_("card", "On or off"),
    .choices = QD_CARD_CHOICES({"false", NC_("card", "off")}, {"true", NC_("card", "on")})};

enum {
    /// A card declares these when it needs them.
    IMPLICIT = QD_PHRASE_OUTSIDE_STATES | QD_PHRASE_UNLISTED,
    OF_OBJECT = QD_PHRASE_OUTSIDE_STATES | QD_PHRASE_IN_OBJECT,
};

const QdCardPhrase qd_common_card_facts[] = {
    {QD_CARD_FACT, QD_TOPIC_ITSELF, "like $1", NC_("card", "It is like {1}"), .slots = {&LIKENESS},
     .flags = QD_PHRASE_IN_BLOCK},
    {QD_CARD_FACT, QD_TOPIC_ITSELF, "cast evil", NC_("card", "It is a creature, to be defeated"),
     .flags = OF_OBJECT},
    {QD_CARD_FACT, QD_TOPIC_ITSELF, "cast $1", NC_("card", "It is of the kind {1}, and steps on things"),
     .slots = {&CAST}, .flags = OF_OBJECT},
    {QD_CARD_FACT, QD_TOPIC_SHOW, "anim $1", NC_("card", "It shows the animation {1}"), .slots = {&ANIMATION},
     .flags = QD_PHRASE_GUARDED},
    {QD_CARD_FACT, QD_TOPIC_SHOW, "layer $1", NC_("card", "It is drawn in front of layers below {1}"),
     .slots = {&LAYER}, .flags = OF_OBJECT},

    {QD_CARD_DECLARATION, QD_TOPIC_COUNTERS, "var $1[ = $2]", NC_("card", "The counter {1} starts at {2}"),
     .slots = {NAME_OF(QD_HOLDS_COUNT, "count"), &START}, .flags = IMPLICIT},
    {QD_CARD_DECLARATION, QD_TOPIC_COUNTERS, "var $1 = $2", NC_("card", "At first {1} is {2}"),
     .slots = {NAME_OF(QD_HOLDS_SWITCH, "ready"), &TRUTH}, .flags = IMPLICIT},
    {QD_CARD_DECLARATION, QD_TOPIC_COUNTERS, "timer $1", NC_("card", "It has the timer {1}"),
     .slots = {NAME_OF(QD_HOLDS_TIMER, "countdown")}, .flags = IMPLICIT},
    {QD_CARD_DECLARATION, QD_TOPIC_COUNTERS, "property $1 = $2 from $3 to $4",
     NC_("card", "The property {1} is {2}, and can be set from {3} to {4}"),
     .slots = {NAME_OF(QD_HOLDS_NUMBER, "number"), &USUAL, &LEAST, &MOST}, .flags = QD_PHRASE_OUTSIDE_STATES},
    {QD_CARD_DECLARATION, QD_TOPIC_COUNTERS, "property $1 = $2",
     NC_("card", "The property {1} is {2}, unless it is set"),
     .slots = {NAME_OF(QD_HOLDS_NUMBER, "number"), &USUAL}, .flags = IMPLICIT},
    {QD_CARD_DECLARATION, QD_TOPIC_COUNTERS, "property $1 = $2",
     NC_("card", "The property {1} is switched {2}, unless it is set"),
     .slots = {NAME_OF(QD_HOLDS_OPTION, "option"), &TRUTH}, .flags = QD_PHRASE_OUTSIDE_STATES},
    {QD_CARD_DECLARATION, QD_TOPIC_COUNTERS, "property $1 = $2",
     NC_("card", "The property {1} is {2}, unless it is set"),
     .slots = {NAME_OF(QD_HOLDS_TEXT, "words"), &WORDS}, .flags = IMPLICIT},
    {QD_CARD_DECLARATION, QD_TOPIC_MOTION, "property $1 = path",
     NC_("card", "The property {1} is a path, which is drawn on the level"),
     .slots = {NAME_OF(QD_HOLDS_PATH, "route")}, .flags = IMPLICIT},
    {QD_CARD_DECLARATION, QD_TOPIC_ITSELF, "property $1 = area",
     NC_("card", "It is stepped on in the area {1}, which is drawn on the level"),
     .slots = {NAME_OF(QD_HOLDS_AREA, "zone")}, .flags = OF_OBJECT},
    {QD_CARD_DECLARATION, QD_TOPIC_COUNTERS, "property $1 = link",
     NC_("card", "The property {1} is another object in the level"),
     .slots = {NAME_OF(QD_HOLDS_LINK, "partner")}, .flags = OF_OBJECT},

    {QD_CARD_STATE, QD_TOPIC_ITSELF, "state $1", NC_("card", "In the state {1}"), .slots = {&NEW_STATE}},
    {QD_CARD_STATE, QD_TOPIC_ITSELF, "in rest", NC_("card", "While it is at rest"),
     .flags = QD_PHRASE_IN_BLOCK},
    {QD_CARD_STATE, QD_TOPIC_ITSELF, "in $1", NC_("card", "Also in the state {1}"), .slots = {&STATE},
     .flags = QD_PHRASE_UNLISTED},
    {QD_CARD_STATE, QD_TOPIC_ITSELF, "in $1, $2", NC_("card", "In the states {1} and {2}"),
     .slots = {&STATE, &STATE}, .flags = QD_PHRASE_UNLISTED},
    {QD_CARD_STATE, QD_TOPIC_ITSELF, "in $1, $2, $3", NC_("card", "In the states {1}, {2} and {3}"),
     .slots = {&STATE, &STATE, &STATE}, .flags = QD_PHRASE_UNLISTED},
    {QD_CARD_STATE, QD_TOPIC_ITSELF, "in $1, $2, $3, $4", NC_("card", "In the states {1}, {2}, {3} and {4}"),
     .slots = {&STATE, &STATE, &STATE, &STATE}, .flags = QD_PHRASE_UNLISTED},
    {0},
};

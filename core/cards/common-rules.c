#include "cards/phrase.h"

#include "base/i18n.h"

const QdCardSlot qd_slot_who = {QD_SLOT_WHO, NC_("card", "Who"), "other", .accepts = QD_HOLDS_LINK};
const QdCardSlot qd_slot_who_or_other = {QD_SLOT_WHO, NC_("card", "Who"), "other", .implied = "other",
                                         .accepts = QD_HOLDS_LINK};
const QdCardSlot qd_slot_who_or_self = {QD_SLOT_WHO, NC_("card", "Who"), "self", .implied = "self",
                                        .accepts = QD_HOLDS_LINK};
const QdCardSlot qd_slot_object = {QD_SLOT_OBJECT, NC_("card", "Object")};
const QdCardSlot qd_slot_compared = {QD_SLOT_NUMBER, NC_("card", "Number"),   "3", -10000,
                                     10000,          QD_CARD_AMOUNT("number")};
const QdCardSlot qd_slot_comparison = {
    QD_SLOT_CHOICE, NC_("card", "Comparison"),
    .choices = QD_CARD_CHOICES({">=", NC_("card", "at least")}, {"<=", NC_("card", "at most")},
                               {"==", NC_("card", "exactly")}, {">", NC_("card", "more than")},
                               {"<", NC_("card", "less than")}, {"!=", NC_("card", "other than")})};

static const QdCardSlot DESTINATION = {QD_SLOT_WHO, NC_("card", "Destination"), "self",
                                       .accepts = QD_HOLDS_LINK};
static const QdCardSlot DELAY = {QD_SLOT_NUMBER, NC_("card", "Delay"),   "2", 0.1, 600,
                                 QD_AS_SECONDS,  QD_CARD_AMOUNT("delay")};
static const QdCardSlot DURATION = {QD_SLOT_NUMBER, NC_("card", "Duration"),   "5", 0.1, 600,
                                    QD_AS_SECONDS,  QD_CARD_AMOUNT("duration")};
static const QdCardSlot RANGE = {QD_SLOT_NUMBER, NC_("card", "Range"),   "2", 1, 9,
                                 QD_AS_CELLS,    QD_CARD_AMOUNT("range")};
static const QdCardSlot DISTANCE = {QD_SLOT_NUMBER, NC_("card", "Distance"), "4", 1, 100,
                                    QD_AS_CELLS,    QD_CARD_AMOUNT("reach")};
static const QdCardSlot CHANCE = {QD_SLOT_NUMBER, NC_("card", "Chance"),   "50", 0, 100,
                                  QD_AS_PERCENT,  QD_CARD_AMOUNT("chance")};
static const QdCardSlot STEP = {QD_SLOT_NUMBER, NC_("card", "Amount"),   "1", 0,
                                10000,          QD_CARD_AMOUNT("amount")};
static const QdCardSlot VALUE = {QD_SLOT_NUMBER, NC_("card", "Number"),   "0", -10000,
                                 10000,          QD_CARD_AMOUNT("number")};
static const QdCardSlot WORTH = {QD_SLOT_NUMBER, NC_("card", "Worth"),   "1", 1, 1000, QD_AS_WHOLE,
                                 .implied = "1", QD_CARD_AMOUNT("worth")};
static const QdCardSlot WORDS = {
    QD_SLOT_TEXT,   NC_("card", "Text"), "\"…\"", .accepts = QD_HOLDS_TEXT, .declares = QD_HOLDS_TEXT,
    .name = "words"};
static const QdCardSlot COUNTER = {QD_SLOT_VARIABLE, NC_("card", "Counter"), .accepts = QD_HOLDS_AMOUNT,
                                   .declares = QD_HOLDS_COUNT, .name = "count"};
static const QdCardSlot TIMER = {QD_SLOT_VARIABLE, NC_("card", "Timer"), .accepts = QD_HOLDS_TIMER,
                                 .declares = QD_HOLDS_TIMER, .name = "countdown"};
static const QdCardSlot SWITCH = {QD_SLOT_VARIABLE, NC_("card", "Switch"),
                                  .accepts = QD_HOLDS_SWITCH | QD_HOLDS_OPTION | QD_HOLDS_COUNT,
                                  .declares = QD_HOLDS_SWITCH, .name = "ready"};
static const QdCardSlot SIGNAL = {QD_SLOT_SIGNAL, NC_("card", "Signal"), .name = "red"};
static const QdCardSlot SENT_EVENT = {QD_SLOT_SENT_EVENT, NC_("card", "Message"), .name = "hello"};
static const QdCardSlot HEARD_EVENT = {QD_SLOT_HEARD_EVENT, NC_("card", "Message")};
static const QdCardSlot STATE = {QD_SLOT_STATE, NC_("card", "State"), .name = "changed"};
static const QdCardSlot BLOCK = {QD_SLOT_BLOCK, NC_("card", "Block")};
static const QdCardSlot CAST = {QD_SLOT_CAST, NC_("card", "Kind")};
static const QdCardSlot EFFECT = {
    QD_SLOT_CHOICE, NC_("card", "Effect"),
    .choices = QD_CARD_CHOICES({"sparks", NC_("card", "sparks")}, {"dust", NC_("card", "dust")},
                               {"steam", NC_("card", "steam")}, {"splinters", NC_("card", "splinters")},
                               {"shake", NC_("card", "a shaking screen")})};

const QdCardPhrase qd_common_card_rules[] = {
    // Translators: on cards, "it" is the block or object that is being designed. Keep {1}, {2} and so on, in
    // any order: each becomes a button with a value such as "5 seconds" or "the hero".
    {QD_CARD_WHEN, QD_TOPIC_OTHERS, "step", NC_("card", "When someone steps on it"),
     .flags = QD_PHRASE_OTHER},
    {QD_CARD_WHEN, QD_TOPIC_OTHERS, "leave", NC_("card", "When someone leaves it"), .flags = QD_PHRASE_OTHER},
    {QD_CARD_WHEN, QD_TOPIC_ITSELF, "event harm", NC_("card", "When it is hurt"),
     .flags = QD_PHRASE_IN_OBJECT},
    {QD_CARD_WHEN, QD_TOPIC_WIRES, "powered", NC_("card", "When a wire brings it power")},
    {QD_CARD_WHEN, QD_TOPIC_WIRES, "unpowered", NC_("card", "When it loses its power")},
    {QD_CARD_WHEN, QD_TOPIC_WIRES, "signal $1", NC_("card", "When it hears the signal {1}"),
     .slots = {&SIGNAL}},
    {QD_CARD_WHEN, QD_TOPIC_MOTION, "fail", NC_("card", "When something stops it from moving"),
     .flags = QD_PHRASE_IN_OBJECT},
    {QD_CARD_WHEN, QD_TOPIC_MOTION, "event arrive", NC_("card", "When it arrives at a corner of its path"),
     .flags = QD_PHRASE_IN_OBJECT},
    {QD_CARD_WHEN, QD_TOPIC_WIRES, "event $1", NC_("card", "When it is sent the message {1}"),
     .slots = {&HEARD_EVENT}, .flags = QD_PHRASE_OTHER},
    {QD_CARD_WHEN, QD_TOPIC_TIME, "enter", NC_("card", "When it starts, or enters a state")},
    {QD_CARD_WHEN, QD_TOPIC_TIME, "after $1", NC_("card", "After {1}"), .slots = {&DELAY}},
    {QD_CARD_WHEN, QD_TOPIC_TIME, "every $1", NC_("card", "Every {1}"), .slots = {&DELAY}},
    {QD_CARD_WHEN, QD_TOPIC_TIME, "tick", NC_("card", "At every moment")},
    {QD_CARD_WHEN, QD_TOPIC_TIME, "timer $1", NC_("card", "When the timer {1} runs out"), .slots = {&TIMER}},
    {QD_CARD_WHEN, QD_TOPIC_TIME, "done", NC_("card", "When its animation ends")},

    {QD_CARD_IF, QD_TOPIC_OTHERS, "other is evil", NC_("card", "Only if a creature set it off"),
     .flags = QD_PHRASE_OTHER},
    {QD_CARD_IF, QD_TOPIC_OTHERS, "other is $1", NC_("card", "Only if something of the kind {1} set it off"),
     .slots = {&CAST}, .flags = QD_PHRASE_OTHER},
    {QD_CARD_IF, QD_TOPIC_OTHERS, "occupied", NC_("card", "Only if someone is on it")},
    {QD_CARD_IF, QD_TOPIC_OTHERS, "not occupied", NC_("card", "Only if nobody is on it")},
    {QD_CARD_IF, QD_TOPIC_WIRES, "powered", NC_("card", "Only if it has power")},
    {QD_CARD_IF, QD_TOPIC_WIRES, "not powered", NC_("card", "Only if it has no power")},
    {QD_CARD_IF, QD_TOPIC_WIRES, "working", NC_("card", "Only if it has power, or no wire leads to it")},
    {QD_CARD_IF, QD_TOPIC_WIRES, "not working", NC_("card", "Only if its wires have switched it off")},
    {QD_CARD_IF, QD_TOPIC_WIRES, "wired", NC_("card", "Only if a wire leads to it")},
    {QD_CARD_IF, QD_TOPIC_WIRES, "not wired", NC_("card", "Only if no wire leads to it")},
    {QD_CARD_IF, QD_TOPIC_WIRES, "inputs $1 $2", NC_("card", "Only if {1} {2} of the wires to it are on"),
     .slots = {&qd_slot_comparison, &qd_slot_compared}},
    {QD_CARD_IF, QD_TOPIC_TIME, "time $1 $2", NC_("card", "Only if it has been in its state for {1} {2}"),
     .slots = {&qd_slot_comparison, &DELAY}},
    {QD_CARD_IF, QD_TOPIC_TIME, "self in $1", NC_("card", "Only if it is in the state {1}"),
     .slots = {&STATE}, .flags = QD_PHRASE_UNLISTED},
    {QD_CARD_IF, QD_TOPIC_TIME, "$1 > 0", NC_("card", "Only if the timer {1} is running"), .slots = {&TIMER}},
    {QD_CARD_IF, QD_TOPIC_TIME, "$1 == 0", NC_("card", "Only if the timer {1} is not running"),
     .slots = {&TIMER}},
    {QD_CARD_IF, QD_TOPIC_COUNTERS, "$1 $2 $3", NC_("card", "Only if the counter {1} is {2} {3}"),
     .slots = {&COUNTER, &qd_slot_comparison, &qd_slot_compared}},
    {QD_CARD_IF, QD_TOPIC_COUNTERS, "$1", NC_("card", "Only if {1} is on"), .slots = {&SWITCH}},
    {QD_CARD_IF, QD_TOPIC_COUNTERS, "not $1", NC_("card", "Only if {1} is off"), .slots = {&SWITCH}},
    {QD_CARD_IF, QD_TOPIC_GAME, "random(100) < $1", NC_("card", "Only with a chance of {1}"),
     .slots = {&CHANCE}},
    {QD_CARD_IF, QD_TOPIC_GAME, "goals-met", NC_("card", "Only if the level’s goals are met")},
    {QD_CARD_IF, QD_TOPIC_GAME, "not goals-met", NC_("card", "Only if the level’s goals are not met yet")},
    {QD_CARD_IF, QD_TOPIC_OTHERS, "exists(hero) and hero.distance <= $1",
     NC_("card", "Only if a player is near, within {1}"), .slots = {&DISTANCE}},
    {QD_CARD_IF, QD_TOPIC_OTHERS, "exists(hero) and hero.distance > $1",
     NC_("card", "Only if no player is within {1}"), .slots = {&DISTANCE}},
    {QD_CARD_IF, QD_TOPIC_OTHERS, "hero.distance $1 $2",
     NC_("card", "Only if the nearest player is {1} {2} away"), .slots = {&qd_slot_comparison, &DISTANCE},
     .flags = QD_PHRASE_UNLISTED},

    {QD_CARD_DO, QD_TOPIC_OTHERS, "teleport[ $1]", NC_("card", "Teleport {1} to the far end of its wire"),
     .slots = {&qd_slot_who_or_other}},
    {QD_CARD_DO, QD_TOPIC_OTHERS, "teleport[ $1] to $2", NC_("card", "Teleport {1} to {2}"),
     .slots = {&qd_slot_who_or_other, &DESTINATION}},
    {QD_CARD_DO, QD_TOPIC_ITSELF, "explode $1", NC_("card", "Explode, with a range of {1}"),
     .slots = {&RANGE}},
    {QD_CARD_DO, QD_TOPIC_ITSELF, "remove", NC_("card", "Disappear")},
    {QD_CARD_DO, QD_TOPIC_OTHERS, "remove $1", NC_("card", "Remove {1} from the game"),
     .slots = {&qd_slot_who}},
    {QD_CARD_DO, QD_TOPIC_ITSELF, "become $1", NC_("card", "Turn into the block {1}"), .slots = {&BLOCK},
     .flags = QD_PHRASE_IN_BLOCK},
    {QD_CARD_DO, QD_TOPIC_ITSELF, "spawn $1", NC_("card", "Make a new {1}"), .slots = {&qd_slot_object}},
    {QD_CARD_GO_TO, QD_TOPIC_ITSELF, "-> $1", NC_("card", "Then go to the state {1}"), .slots = {&STATE}},
    {QD_CARD_DO, QD_TOPIC_WIRES, "power on for $1", NC_("card", "Power its wires for {1}"),
     .slots = {&DURATION}},
    {QD_CARD_DO, QD_TOPIC_WIRES, "power on", NC_("card", "Switch its wires on")},
    {QD_CARD_DO, QD_TOPIC_WIRES, "power off", NC_("card", "Switch its wires off")},
    {QD_CARD_DO, QD_TOPIC_WIRES, "power off for $1", NC_("card", "Switch its wires off for {1}"),
     .slots = {&DURATION}},
    {QD_CARD_DO, QD_TOPIC_WIRES, "signal $1", NC_("card", "Send the signal {1} to the whole level"),
     .slots = {&SIGNAL}},
    {QD_CARD_DO, QD_TOPIC_WIRES, "send $1 $2", NC_("card", "Send the message {2} to {1}"),
     .slots = {&qd_slot_who, &SENT_EVENT}},
    {QD_CARD_DO, QD_TOPIC_SHOW, "say $1", NC_("card", "Say {1}"), .slots = {&WORDS}},
    {QD_CARD_DO, QD_TOPIC_SHOW, "effect $1", NC_("card", "Show an effect: {1}"), .slots = {&EFFECT}},
    {QD_CARD_DO, QD_TOPIC_SHOW, "faint = true", NC_("card", "Become see-through")},
    {QD_CARD_DO, QD_TOPIC_SHOW, "faint = false", NC_("card", "Stop being see-through")},
    {QD_CARD_DO, QD_TOPIC_MOTION, "place home-x, home-y", NC_("card", "Go back to where it started"),
     .flags = QD_PHRASE_IN_OBJECT},
    {QD_CARD_DO, QD_TOPIC_TIME, "$1 = $2", NC_("card", "Start the timer {1}, for {2}"),
     .slots = {&TIMER, &DURATION}},
    {QD_CARD_DO, QD_TOPIC_COUNTERS, "$1 += $2", NC_("card", "Add {2} to the counter {1}"),
     .slots = {&COUNTER, &STEP}},
    {QD_CARD_DO, QD_TOPIC_COUNTERS, "$1 -= $2", NC_("card", "Take {2} from the counter {1}"),
     .slots = {&COUNTER, &STEP}},
    {QD_CARD_DO, QD_TOPIC_COUNTERS, "$1 = $2", NC_("card", "Set the counter {1} to {2}"),
     .slots = {&COUNTER, &VALUE}},
    {QD_CARD_DO, QD_TOPIC_COUNTERS, "$1 = true", NC_("card", "Remember that {1} is on"), .slots = {&SWITCH}},
    {QD_CARD_DO, QD_TOPIC_COUNTERS, "$1 = false", NC_("card", "Remember that {1} is off"),
     .slots = {&SWITCH}},
    {QD_CARD_DO, QD_TOPIC_COUNTERS, "$1 = not $1", NC_("card", "Flip {1} between on and off"),
     .slots = {&SWITCH}},
    {QD_CARD_DO, QD_TOPIC_GAME, "collect[ $1]", NC_("card", "Count {1} as collected"), .slots = {&WORTH}},
    {QD_CARD_BRANCH, QD_TOPIC_GAME, "if", NC_("card", "Do some actions only if…")},
    {QD_CARD_ELSE, QD_TOPIC_GAME, "else", NC_("card", "Otherwise")},
    {0},
};

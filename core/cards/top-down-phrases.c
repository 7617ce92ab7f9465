#include "cards/phrase.h"

#include "base/i18n.h"

static const QdCardChoice DIRECTIONS[] = {
    {"east", NC_("card", "right")}, {"south", NC_("card", "down")},          {"west", NC_("card", "left")},
    {"north", NC_("card", "up")},   {"heading", NC_("card", "its own way")}, {0}};
static const QdCardChoice COMPASS[] = {{"east", NC_("card", "right")},
                                       {"south", NC_("card", "down")},
                                       {"west", NC_("card", "left")},
                                       {"north", NC_("card", "up")},
                                       {0}};

const QdCardSlot qd_slot_direction = {QD_SLOT_CHOICE,
                                      NC_("card", "Direction"),
                                      .choices = DIRECTIONS,
                                      .accepts = QD_HOLDS_DIRECTION,
                                      .declares = QD_HOLDS_DIRECTION,
                                      .name = "way"};

static const QdCardSlot NEW_DIRECTION = {QD_SLOT_NEW_VARIABLE, NC_("card", "Name"),
                                         .declares = QD_HOLDS_DIRECTION, .name = "way"};
static const QdCardSlot FIRST_DIRECTION = {QD_SLOT_CHOICE, NC_("card", "Direction"), .choices = COMPASS};
static const QdCardSlot WAY = {QD_SLOT_VARIABLE, NC_("card", "Property"), .accepts = QD_HOLDS_DIRECTION};
static const QdCardSlot SLOWNESS = {QD_SLOT_NUMBER, NC_("card", "Duration"),   "2", 0.1, 60, QD_AS_SECONDS,
                                    .implied = "2", QD_CARD_AMOUNT("duration")};
static const QdCardSlot WALK = {QD_SLOT_NUMBER,   NC_("card", "Speed"),   "0.5", 0.1, 8,
                                .implied = "0.5", QD_CARD_AMOUNT("speed")};
static const QdCardSlot FLIGHT = {QD_SLOT_NUMBER, NC_("card", "Speed"),   "2", 0.1, 15,
                                  .implied = "2", QD_CARD_AMOUNT("speed")};
static const QdCardSlot PACE = {QD_SLOT_NUMBER, NC_("card", "Speed"),   "1", 0.1, 8,
                                .implied = "1", QD_CARD_AMOUNT("speed")};
static const QdCardSlot QUARRY = {QD_SLOT_WHO, NC_("card", "Who"), "hero", .implied = "hero",
                                  .accepts = QD_HOLDS_LINK};
static const QdCardSlot SOUND = {
    QD_SLOT_CHOICE, NC_("card", "Sound"),
    .choices = QD_CARD_CHOICES({"chime", NC_("card", "chime")}, {"click", NC_("card", "click")},
                               {"gem", NC_("card", "gem")}, {"hiss", NC_("card", "hiss")},
                               {"crumble", NC_("card", "crumbling")}, {"spring", NC_("card", "spring")},
                               {"throw", NC_("card", "whoosh")}, {"thud", NC_("card", "thud")})};

const QdCardPhrase qd_top_down_card_phrases[] = {
    {QD_CARD_IF, QD_TOPIC_MOTION, "$1 == $2", NC_("card", "Only if {1} points {2}"),
     .slots = {&WAY, &FIRST_DIRECTION}},
    {QD_CARD_DO, QD_TOPIC_OTHERS, "slow[ $1][ for $2]", NC_("card", "Slow {1} down for {2}"),
     .slots = {&qd_slot_who_or_other, &SLOWNESS}},
    {QD_CARD_DO, QD_TOPIC_SHOW, "sound $1", NC_("card", "Play a sound: {1}"), .slots = {&SOUND}},
    {QD_CARD_DO, QD_TOPIC_MOTION, "turn[ $1]", NC_("card", "Turn {1} round"),
     .slots = {&qd_slot_who_or_self}},
    {QD_CARD_DO, QD_TOPIC_MOTION, "turn[ $1] to $2", NC_("card", "Turn {1} to head {2}"),
     .slots = {&qd_slot_who_or_self, &qd_slot_direction}},
    {QD_CARD_DO, QD_TOPIC_MOTION, "spawn $1(heading: $2)", NC_("card", "Launch a new {1}, heading {2}"),
     .slots = {&qd_slot_object, &qd_slot_direction}},
    {QD_CARD_FACT, QD_TOPIC_MOTION, "control wander(speed: $1)",
     NC_("card", "It wanders about at a speed of {1}"), .slots = {&WALK}, .flags = QD_PHRASE_IN_OBJECT},
    {QD_CARD_FACT, QD_TOPIC_MOTION, "control chase(speed: $1, target: $2)",
     NC_("card", "It chases {2} at a speed of {1}"), .slots = {&WALK, &QUARRY}, .flags = QD_PHRASE_IN_OBJECT},
    {QD_CARD_FACT, QD_TOPIC_MOTION, "control fly(speed: $1)",
     NC_("card", "It flies straight on at a speed of {1}"), .slots = {&FLIGHT}, .flags = QD_PHRASE_IN_OBJECT},
    {QD_CARD_FACT, QD_TOPIC_MOTION, "control path(speed: $1)",
     NC_("card", "It follows its path at a speed of {1}"), .slots = {&PACE},
     .flags = QD_PHRASE_IN_OBJECT | QD_PHRASE_NEEDS_PATH},
    {QD_CARD_DECLARATION, QD_TOPIC_MOTION, "property $1 = $2",
     NC_("card", "The property {1} points {2}, unless it is set"),
     .slots = {&NEW_DIRECTION, &FIRST_DIRECTION}, .flags = QD_PHRASE_OUTSIDE_STATES},
    {0},
};

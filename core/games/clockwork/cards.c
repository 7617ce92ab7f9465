#include "games/clockwork/cards.h"

#include "base/i18n.h"

/// A controller's parameter, with its default.
#define PARAMETER(label, usual, min, max, name)                                                              \
    &(const QdCardSlot)                                                                                      \
    {                                                                                                        \
        QD_SLOT_NUMBER, label, usual, min, max, .implied = (usual), QD_CARD_AMOUNT(name)                     \
    }

static const QdCardChoice SIDES[] = {{"east", NC_("card", "right")}, {"west", NC_("card", "left")}, {0}};
static const QdCardChoice PASSAGE[] = {
    {"true", NC_("card", "stop it")}, {"false", NC_("card", "let it through")}, {0}};

static const QdCardSlot HEARTS = {QD_SLOT_NUMBER, NC_("card", "Hearts"),   "1", 1, 3, QD_AS_WHOLE,
                                  .implied = "1", QD_CARD_AMOUNT("amount")};
static const QdCardSlot LIFT = {
    QD_SLOT_NUMBER, NC_("card", "Strength"), "6", 0.1, 15, QD_CARD_AMOUNT("strength")};
static const QdCardSlot SPEED = {QD_SLOT_NUMBER, NC_("card", "Speed"), "1", -15, 15, QD_CARD_AMOUNT("speed")};
static const QdCardSlot DRIFT = {QD_SLOT_NUMBER, NC_("card", "Distance"), "1", -15, 15,
                                 QD_AS_PIXELS,   QD_CARD_AMOUNT("speed")};
static const QdCardSlot RISE = {QD_SLOT_NUMBER, NC_("card", "Distance"), "4", 0, 64,
                                QD_AS_PIXELS,   QD_CARD_AMOUNT("rise")};
static const QdCardSlot OFFSET = {QD_SLOT_NUMBER, NC_("card", "Position"), "0", -256, 256};
static const QdCardSlot SIZE = {QD_SLOT_NUMBER, NC_("card", "Size"), "16", 0.1, 256};
static const QdCardSlot FLAG = {
    QD_SLOT_CHOICE, NC_("card", "Kind"),
    .choices = QD_CARD_CHOICES(
        {"hurtable", NC_("card", "can be hurt")}, {"stompable", NC_("card", "can be stomped")},
        {"pushable", NC_("card", "can be pushed")}, {"grabbable", NC_("card", "can be grabbed")},
        {"handle", NC_("card", "can be hung from")}, {"goal", NC_("card", "wins the level")},
        {"stunnable", NC_("card", "can be stunned")}, {"presser", NC_("card", "presses switches")},
        {"dashable", NC_("card", "can be dashed into")})};
static const QdCardSlot PASSIVE = {QD_SLOT_PASSIVE_AREA, NC_("card", "Area")};
static const QdCardSlot ACTIVE = {QD_SLOT_ACTIVE_AREA, NC_("card", "Area")};
static const QdCardSlot QUARRY = {QD_SLOT_WHO, NC_("card", "Who"), "hero", .implied = "hero",
                                  .accepts = QD_HOLDS_LINK};
static const QdCardSlot NEW_DIRECTION = {QD_SLOT_NEW_VARIABLE, NC_("card", "Name"),
                                         .declares = QD_HOLDS_DIRECTION, .name = "way"};
static const QdCardSlot SIDE = {QD_SLOT_CHOICE, NC_("card", "Direction"), .choices = SIDES};
static const QdCardSlot UPRIGHT = {
    QD_SLOT_CHOICE, NC_("card", "Direction"),
    .choices = QD_CARD_CHOICES({"north", NC_("card", "up")}, {"south", NC_("card", "down")})};
static const QdCardSlot GUST = {
    QD_SLOT_NUMBER, NC_("card", "Strength"), "1", 0, 15, QD_CARD_AMOUNT("strength")};
static const QdCardSlot WALLS = {QD_SLOT_CHOICE, NC_("card", "Walls"), .choices = PASSAGE,
                                 .implied = "false"};
static const QdCardSlot OBSTACLES = {QD_SLOT_CHOICE, NC_("card", "Obstacles"), "false", .choices = PASSAGE,
                                     .implied = "false"};
static const QdCardSlot LEDGES = {QD_SLOT_CHOICE, NC_("card", "Ledges"), .choices = PASSAGE,
                                  .implied = "true"};
static const QdCardSlot AXIS = {
    QD_SLOT_CHOICE, NC_("card", "Direction"),
    .choices = QD_CARD_CHOICES({"x", NC_("card", "sideways")}, {"y", NC_("card", "up or down")})};
static const QdCardSlot DEPTH = {
    QD_SLOT_CHOICE, NC_("card", "Layer"),
    .choices = QD_CARD_CHOICES({"behind", NC_("card", "behind")}, {"before", NC_("card", "in front of")})};
static const QdCardSlot SHAPE = {QD_SLOT_CHOICE, NC_("card", "Shape"),
                                 .choices = QD_CARD_CHOICES({"solid", NC_("card", "from all sides")},
                                                            {"top", NC_("card", "only from above")},
                                                            {"none", NC_("card", "from no side")})};
static const QdCardSlot KEY = {
    QD_SLOT_CHOICE, NC_("card", "Control"),
    .choices = QD_CARD_CHOICES({"up", NC_("card", "up")}, {"down", NC_("card", "down")},
                               {"left", NC_("card", "left")}, {"right", NC_("card", "right")},
                               {"jump", NC_("card", "jump")}, {"grab", NC_("card", "grab")},
                               {"dash", NC_("card", "dash")})};
static const QdCardSlot MOVE = {QD_SLOT_CHOICE, NC_("card", "Move"),
                                .choices = QD_CARD_CHOICES({"wall-jump", NC_("card", "the wall jump")},
                                                           {"dash", NC_("card", "the dash")})};
static const QdCardSlot SOUND = {
    QD_SLOT_CHOICE, NC_("card", "Sound"),
    .choices = QD_CARD_CHOICES(
        {"chime", NC_("card", "chime")}, {"click", NC_("card", "click")}, {"gear", NC_("card", "gear")},
        {"hiss", NC_("card", "hiss")}, {"crumble", NC_("card", "crumbling")},
        {"spring", NC_("card", "spring")}, {"throw", NC_("card", "whoosh")}, {"boom", NC_("card", "boom")},
        {"jump", NC_("card", "jump")}, {"land", NC_("card", "landing")}, {"stomp", NC_("card", "stomp")},
        {"grab", NC_("card", "grab")}, {"hurt", NC_("card", "pain")}, {"die", NC_("card", "breaking")},
        {"win", NC_("card", "victory")}, {"dash", NC_("card", "dash")}, {"splash", NC_("card", "splash")},
        {"roar", NC_("card", "roar")}, {"doorway", NC_("card", "doorway")})};

enum {
    TOUCH = QD_PHRASE_OTHER | QD_PHRASE_CONTACT,
    OBJECT = QD_PHRASE_IN_OBJECT,
    TRAIT = QD_PHRASE_IN_BLOCK | QD_PHRASE_OUTSIDE_STATES,
};

static const QdCardPhrase PHRASES[] = {
    {QD_CARD_WHEN, QD_TOPIC_ITSELF, "blast", NC_("card", "When an explosion reaches it")},
    {QD_CARD_WHEN, QD_TOPIC_ITSELF, "hit", NC_("card", "When it is touched"),
     .flags = TOUCH | QD_PHRASE_IN_BLOCK},
    {QD_CARD_WHEN, QD_TOPIC_ITSELF, "hit $1", NC_("card", "When its area {1} is touched"),
     .slots = {&PASSIVE}, .flags = TOUCH},
    {QD_CARD_WHEN, QD_TOPIC_ITSELF, "found $1", NC_("card", "When its area {1} finds something"),
     .slots = {&ACTIVE}, .flags = TOUCH},
    {QD_CARD_WHEN, QD_TOPIC_MOTION, "event jump", NC_("card", "When it jumps"), .flags = OBJECT},
    {QD_CARD_WHEN, QD_TOPIC_MOTION, "event land", NC_("card", "When it lands"), .flags = OBJECT},
    {QD_CARD_WHEN, QD_TOPIC_MOTION, "event ceiling", NC_("card", "When it bumps into a ceiling"),
     .flags = OBJECT},
    {QD_CARD_WHEN, QD_TOPIC_MOTION, "event squish", NC_("card", "When it is squeezed against a wall"),
     .flags = OBJECT},
    {QD_CARD_WHEN, QD_TOPIC_MOTION, "event pit", NC_("card", "When it falls out of the level"),
     .flags = OBJECT},
    {QD_CARD_WHEN, QD_TOPIC_MOTION, "event released", NC_("card", "When what it holds on to is gone"),
     .flags = OBJECT},
    {QD_CARD_WHEN, QD_TOPIC_MOTION, "event turn-back", NC_("card", "When it meets a turn-back block"),
     .flags = OBJECT},
    {QD_CARD_WHEN, QD_TOPIC_MOTION, "event dash", NC_("card", "When its player asks for a dash"),
     .flags = OBJECT},
    {QD_CARD_WHEN, QD_TOPIC_MOTION, "event ladder", NC_("card", "When its player takes hold of a ladder"),
     .flags = OBJECT},
    {QD_CARD_WHEN, QD_TOPIC_MOTION, "event water", NC_("card", "When it enters the water"), .flags = OBJECT},
    {QD_CARD_WHEN, QD_TOPIC_MOTION, "event lift", NC_("card", "When its player lifts a partner"),
     .flags = OBJECT},

    {QD_CARD_IF, QD_TOPIC_OTHERS, "other is hero", NC_("card", "Only if the hero set it off"),
     .flags = QD_PHRASE_OTHER},
    {QD_CARD_IF, QD_TOPIC_OTHERS, "other.vy > 0", NC_("card", "Only if whoever set it off is falling"),
     .flags = QD_PHRASE_OTHER},
    {QD_CARD_IF, QD_TOPIC_OTHERS, "other in dashing or other.impact >= 2.5",
     NC_("card", "Only if whoever set it off is dashing or charging"), .flags = QD_PHRASE_OTHER},
    {QD_CARD_IF, QD_TOPIC_OTHERS, "other.can-dash", NC_("card", "Only if whoever set it off has the dash"),
     .flags = QD_PHRASE_OTHER},
    {QD_CARD_IF, QD_TOPIC_OTHERS, "other.dashes == 0",
     NC_("card", "Only if whoever set it off has used their dash"), .flags = QD_PHRASE_OTHER},
    {QD_CARD_IF, QD_TOPIC_OTHERS, "other.grounded",
     NC_("card", "Only if whoever set it off is on the ground"), .flags = QD_PHRASE_OTHER},
    {QD_CARD_IF, QD_TOPIC_OTHERS, "exists(rider)", NC_("card", "Only if someone rides on it"),
     .flags = OBJECT},
    {QD_CARD_IF, QD_TOPIC_MOTION, "grounded", NC_("card", "Only if it is on the ground"), .flags = OBJECT},
    {QD_CARD_IF, QD_TOPIC_MOTION, "not grounded", NC_("card", "Only if it is in the air"), .flags = OBJECT},
    {QD_CARD_IF, QD_TOPIC_MOTION, "wet", NC_("card", "Only if it is in the water"), .flags = OBJECT},
    {QD_CARD_IF, QD_TOPIC_MOTION, "not wet", NC_("card", "Only if it is out of the water"), .flags = OBJECT},
    {QD_CARD_IF, QD_TOPIC_OTHERS, "hero.wet", NC_("card", "Only if the hero is in the water")},
    {QD_CARD_IF, QD_TOPIC_MOTION, "at-ladder", NC_("card", "Only if it is at a ladder"), .flags = OBJECT},
    {QD_CARD_IF, QD_TOPIC_MOTION, "sliding", NC_("card", "Only if it is sliding down a wall"),
     .flags = OBJECT},
    {QD_CARD_IF, QD_TOPIC_GAME, "can-dash", NC_("card", "Only if it has the dash"), .flags = OBJECT},
    {QD_CARD_IF, QD_TOPIC_GAME, "input.$1", NC_("card", "Only if the player holds the control {1}"),
     .slots = {&KEY}},

    {QD_CARD_DO, QD_TOPIC_OTHERS, "hurt[ $1]", NC_("card", "Hurt {1}"), .slots = {&qd_slot_who_or_other}},
    {QD_CARD_DO, QD_TOPIC_OTHERS, "send $1 harm", NC_("card", "Hurt {1}"), .slots = {&qd_slot_who},
     .flags = QD_PHRASE_UNLISTED},
    {QD_CARD_DO, QD_TOPIC_OTHERS, "heal[ $1][ by $2]", NC_("card", "Heal {1}, adding {2} to their hearts"),
     .slots = {&qd_slot_who_or_other, &HEARTS}},
    {QD_CARD_DO, QD_TOPIC_OTHERS, "other.vy = -$1",
     NC_("card", "Throw whoever set it off upwards, with a strength of {1}"), .slots = {&LIFT},
     .flags = QD_PHRASE_OTHER},
    {QD_CARD_DO, QD_TOPIC_OTHERS, "other.drift = $1",
     NC_("card", "Carry whoever set it off {1} to the right"), .slots = {&DRIFT}, .flags = QD_PHRASE_OTHER},
    {QD_CARD_DO, QD_TOPIC_OTHERS, "other.drift = side-x * $1",
     NC_("card", "Blow whoever set it off left or right, as it points, with a strength of {1}"),
     .slots = {&GUST}, .flags = QD_PHRASE_OTHER | QD_PHRASE_IN_BLOCK},
    {QD_CARD_DO, QD_TOPIC_OTHERS, "other.thrust = -side-y * $1 * 0.45",
     NC_("card", "Blow whoever set it off up or down, as it points, with a strength of {1}"),
     .slots = {&GUST}, .flags = QD_PHRASE_OTHER | QD_PHRASE_IN_BLOCK},
    {QD_CARD_DO, QD_TOPIC_OTHERS, "solid", NC_("card", "Push whoever touches it out"), .flags = TOUCH},
    {QD_CARD_DO, QD_TOPIC_OTHERS, "repel $1", NC_("card", "Push whoever touches it out {1}"),
     .slots = {&AXIS}, .flags = TOUCH},
    {QD_CARD_DO, QD_TOPIC_SHOW, "sound $1", NC_("card", "Play a sound: {1}"), .slots = {&SOUND}},
    {QD_CARD_DO, QD_TOPIC_SHOW, "draw $1 $2", NC_("card", "Be drawn {1} {2}"),
     .slots = {&DEPTH, &qd_slot_who}, .flags = OBJECT},
    {QD_CARD_DO, QD_TOPIC_MOTION, "turn", NC_("card", "Turn round"), .flags = OBJECT},
    {QD_CARD_DO, QD_TOPIC_MOTION, "vy = -$1", NC_("card", "Jump, with a strength of {1}"), .slots = {&LIFT},
     .flags = OBJECT},
    {QD_CARD_DO, QD_TOPIC_MOTION, "vx = $1 * facing", NC_("card", "Set its forward speed to {1}"),
     .slots = {&SPEED}, .flags = OBJECT},
    {QD_CARD_DO, QD_TOPIC_MOTION, "vx = $1", NC_("card", "Set its speed to the right to {1}"),
     .slots = {&SPEED}, .flags = OBJECT},
    {QD_CARD_DO, QD_TOPIC_MOTION, "vy = $1", NC_("card", "Set its downward speed to {1}"), .slots = {&SPEED},
     .flags = OBJECT},
    {QD_CARD_DO, QD_TOPIC_MOTION, "spawn $1(vx: $2, vy: -$3)",
     NC_("card", "Throw a new {1}, at {2} to the right and {3} upwards"),
     .slots = {&qd_slot_object, &SPEED, &LIFT}},
    {QD_CARD_DO, QD_TOPIC_MOTION, "spawn $1(speed: $2)", NC_("card", "Make a new {1}, with a speed of {2}"),
     .slots = {&qd_slot_object, &SPEED}, .flags = QD_PHRASE_UNLISTED},
    {QD_CARD_DO, QD_TOPIC_MOTION, "y -= $1", NC_("card", "Move {1} up"), .slots = {&RISE}, .flags = OBJECT},
    {QD_CARD_DO, QD_TOPIC_MOTION, "spawn $1 attached", NC_("card", "Make a new {1} that holds on to it"),
     .slots = {&qd_slot_object}, .flags = OBJECT},
    {QD_CARD_DO, QD_TOPIC_MOTION, "attach $1", NC_("card", "Hold on to {1}"), .slots = {&qd_slot_who},
     .flags = OBJECT},
    {QD_CARD_DO, QD_TOPIC_MOTION, "detach", NC_("card", "Let go of what it holds on to"), .flags = OBJECT},
    {QD_CARD_DO, QD_TOPIC_MOTION, "line up", NC_("card", "Step out of what it touches"),
     .flags = TOUCH | OBJECT},
    {QD_CARD_DO, QD_TOPIC_MOTION, "centre $1", NC_("card", "Move {1} to the middle of what it touches"),
     .slots = {&AXIS}, .flags = TOUCH | OBJECT},
    {QD_CARD_DO, QD_TOPIC_OTHERS, "other.dashes = 1", NC_("card", "Give whoever set it off their dash back"),
     .flags = QD_PHRASE_OTHER},
    {QD_CARD_DO, QD_TOPIC_GAME, "give $1", NC_("card", "Give the heroes {1}"), .slots = {&MOVE}},
    {QD_CARD_DO, QD_TOPIC_GAME, "surrender", NC_("card", "Count as defeated from now on"), .flags = OBJECT},
    {QD_CARD_DO, QD_TOPIC_GAME, "win", NC_("card", "Win the level, if its goals are met")},
    {QD_CARD_DO, QD_TOPIC_GAME, "lose", NC_("card", "Lose the level")},

    {QD_CARD_FACT, QD_TOPIC_ITSELF, "shape $1", NC_("card", "It stops others {1}"), .slots = {&SHAPE}},
    {QD_CARD_FACT, QD_TOPIC_ITSELF, "passive $1 ($2 $3 $4 $5) is $6",
     NC_("card", "Its area {1}, of {4} by {5} pixels at {2}, {3}, {6}"),
     .slots = {&PASSIVE, &OFFSET, &OFFSET, &SIZE, &SIZE, &FLAG}, .flags = QD_PHRASE_UNLISTED},
    {QD_CARD_FACT, QD_TOPIC_ITSELF, "active $1 ($2 $3 $4 $5) finds $6",
     NC_("card", "Its area {1}, of {4} by {5} pixels at {2}, {3}, finds whatever {6}"),
     .slots = {&ACTIVE, &OFFSET, &OFFSET, &SIZE, &SIZE, &FLAG}, .flags = QD_PHRASE_UNLISTED},
    {QD_CARD_FACT, QD_TOPIC_ITSELF, "stays", NC_("card", "It stays when it is touched"), .flags = TRAIT},
    {QD_CARD_FACT, QD_TOPIC_OTHERS, "monsters", NC_("card", "Others than the hero can touch it too"),
     .flags = TRAIT},
    {QD_CARD_FACT, QD_TOPIC_OTHERS, "passes hero", NC_("card", "The hero passes through it"), .flags = TRAIT},
    {QD_CARD_FACT, QD_TOPIC_OTHERS, "passes monsters", NC_("card", "All but the hero pass through it"),
     .flags = TRAIT},
    {QD_CARD_FACT, QD_TOPIC_OTHERS, "ladder", NC_("card", "It can be climbed"), .flags = TRAIT},
    {QD_CARD_FACT, QD_TOPIC_OTHERS, "water", NC_("card", "It can be swum in"), .flags = TRAIT},
    {QD_CARD_FACT, QD_TOPIC_OTHERS, "slippery", NC_("card", "It is slippery"), .flags = TRAIT},
    {QD_CARD_FACT, QD_TOPIC_OTHERS, "tall",
     NC_("card", "It is touched from above and below too, in a level with tall checkpoints"), .flags = TRAIT},
    {QD_CARD_FACT, QD_TOPIC_SHOW, "secret", NC_("card", "It hides the space behind it until that is entered"),
     .flags = TRAIT},
    {QD_CARD_FACT, QD_TOPIC_SHOW, "turns", NC_("card", "It is turned to the side that it points to"),
     .flags = TRAIT},
    {QD_CARD_FACT, QD_TOPIC_SHOW, "joined", NC_("card", "It is drawn as part of the floor"), .flags = TRAIT},
    {QD_CARD_FACT, QD_TOPIC_SHOW, "invisible", NC_("card", "It is seen only in the editor"), .flags = TRAIT},
    {QD_CARD_FACT, QD_TOPIC_MOTION, "control gravity(pull: $1)",
     NC_("card", "It falls, with a gravity of {1}"),
     .slots = {PARAMETER(NC_("card", "Gravity"), "0.28", 0, 2, "pull")}, .flags = OBJECT},
    {QD_CARD_FACT, QD_TOPIC_MOTION, "control walker(speed: $1, ledges: $2)",
     NC_("card", "It walks at a speed of {1}, and ledges {2}"),
     .slots = {PARAMETER(NC_("card", "Speed"), "0.5", 0, 8, "speed"), &LEDGES}, .flags = OBJECT},
    {QD_CARD_FACT, QD_TOPIC_MOTION, "control track(target: $1, speed: $2, grip: $3)",
     NC_("card", "It flies at {1} at a speed of {2}, with a grip of {3}"),
     .slots = {&QUARRY, PARAMETER(NC_("card", "Speed"), "1", 0, 8, "speed"),
               PARAMETER(NC_("card", "Grip"), "0.05", 0, 1, "grip")},
     .flags = OBJECT},
    {QD_CARD_FACT, QD_TOPIC_MOTION, "control path(speed: $1)",
     NC_("card", "It follows its path at a speed of {1}"),
     .slots = {PARAMETER(NC_("card", "Speed"), "1", 0, 8, "speed")}, .flags = OBJECT | QD_PHRASE_NEEDS_PATH},
    {QD_CARD_FACT, QD_TOPIC_MOTION, "control swing(length: $1, angle: $2, period: $3)",
     NC_("card", "It swings on a cord of {1} pixels, through {2} degrees, once in {3} seconds"),
     .slots = {PARAMETER(NC_("card", "Length"), "64", 8, 320, "cord"),
               PARAMETER(NC_("card", "Angle"), "45", 0, 80, "angle"),
               PARAMETER(NC_("card", "Duration"), "3", 1, 20, "period")},
     .flags = OBJECT},
    {QD_CARD_FACT, QD_TOPIC_MOTION, "control slow(x: $1, y: $2)",
     NC_("card", "It brakes by {1} sideways and by {2} up and down"),
     .slots = {PARAMETER(NC_("card", "Friction"), "0.1", 0, 2, "friction"),
               PARAMETER(NC_("card", "Friction"), "0", 0, 2, "friction")},
     .flags = OBJECT},
    {QD_CARD_FACT, QD_TOPIC_MOTION, "control free(walls: $1, platforms: $2, solids: $3)",
     NC_("card", "Walls {1}, platforms {2}, and solid objects {3}"),
     .slots = {&WALLS, &OBSTACLES, &OBSTACLES}, .flags = OBJECT},
    {QD_CARD_FACT, QD_TOPIC_MOTION, "control follow(dx: $1, dy: $2, speed: $3)",
     NC_("card", "It keeps {1} pixels ahead of and {2} below what it holds on to, at a speed of {3}"),
     .slots = {PARAMETER(NC_("card", "Distance"), "0", -64, 64, "ahead"),
               PARAMETER(NC_("card", "Distance"), "0", -64, 64, "below"),
               PARAMETER(NC_("card", "Speed"), "15", 0, 15, "speed")},
     .flags = OBJECT},
    {QD_CARD_FACT, QD_TOPIC_MOTION, "control input(speed: $1, jump: $2)",
     NC_("card", "The player steers it at a speed of {1}, and it jumps with a strength of {2}"),
     .slots = {PARAMETER(NC_("card", "Speed"), "2", 0, 8, "speed"),
               PARAMETER(NC_("card", "Strength"), "5.55", 0, 15, "strength")},
     .flags = OBJECT},
    {QD_CARD_FACT, QD_TOPIC_MOTION, "control dash(speed: $1, seconds: $2)",
     NC_("card", "It dashes where the player points, at a speed of {1}, for {2} seconds"),
     .slots = {PARAMETER(NC_("card", "Speed"), "5.5", 0, 15, "speed"),
               PARAMETER(NC_("card", "Duration"), "0.2", 0, 5, "seconds")},
     .flags = OBJECT},
    {QD_CARD_FACT, QD_TOPIC_MOTION, "control climb(speed: $1)",
     NC_("card", "The player steers it on ladders, at a speed of {1}"),
     .slots = {PARAMETER(NC_("card", "Speed"), "1.4", 0, 8, "speed")}, .flags = OBJECT},
    {QD_CARD_FACT, QD_TOPIC_MOTION, "control swim(speed: $1)",
     NC_("card", "The player steers it in the water, at a speed of {1}"),
     .slots = {PARAMETER(NC_("card", "Speed"), "1.5", 0, 8, "speed")}, .flags = OBJECT},
    {QD_CARD_DECLARATION, QD_TOPIC_MOTION, "property $1 = $2",
     NC_("card", "The property {1} points {2}, unless it is set"), .slots = {&NEW_DIRECTION, &SIDE},
     .flags = QD_PHRASE_OUTSIDE_STATES},
    {QD_CARD_DECLARATION, QD_TOPIC_MOTION, "property $1 = $2",
     NC_("card", "The property {1} points {2}, unless it is set"), .slots = {&NEW_DIRECTION, &UPRIGHT},
     .flags = TRAIT | QD_PHRASE_UNLISTED},
    {0},
};

const QdCardSet qd_clockwork_cards = {{PHRASES, qd_common_card_rules, qd_common_card_facts},
                                      NC_("card", "the hero"),
                                      QD_CARD_CHOICES({"gears", NC_("card", "gears")},
                                                      {"hearts", NC_("card", "hearts")},
                                                      {"keys", NC_("card", "keys")})};

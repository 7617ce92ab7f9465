#include "games/blast/cards.h"

#include "base/i18n.h"

static const QdCardSlot LIVES = {QD_SLOT_NUMBER, NC_("card", "Lives"),   "1", 1, 9, QD_AS_WHOLE,
                                 .implied = "1", QD_CARD_AMOUNT("lives")};
static const QdCardSlot SEAT = {QD_SLOT_NUMBER, NC_("card", "Number"),   "1", 1, 8,
                                QD_AS_WHOLE,    QD_CARD_AMOUNT("number")};
static const QdCardSlot BONUS = {
    QD_SLOT_CHOICE, NC_("card", "Bonus"),
    .choices = QD_CARD_CHOICES({"bomb", NC_("card", "one more bomb")}, {"range", NC_("card", "more range")},
                               {"speed", NC_("card", "more speed")}, {"kick", NC_("card", "the kick")},
                               {"shield", NC_("card", "a shield")})};

static const QdCardPhrase PHRASES[] = {
    {QD_CARD_WHEN, QD_TOPIC_ITSELF, "fire", NC_("card", "When it is burnt by fire")},

    {QD_CARD_IF, QD_TOPIC_OTHERS, "other is player", NC_("card", "Only if a player set it off"),
     .flags = QD_PHRASE_OTHER},
    {QD_CARD_IF, QD_TOPIC_OTHERS, "other is hero", NC_("card", "Only if a player set it off"),
     .flags = QD_PHRASE_OTHER | QD_PHRASE_UNLISTED},
    {QD_CARD_IF, QD_TOPIC_GAME, "other.team == $1", NC_("card", "Only if a player of team {1} set it off"),
     .slots = {&SEAT}, .flags = QD_PHRASE_OTHER},
    {QD_CARD_IF, QD_TOPIC_GAME, "other.seat == $1", NC_("card", "Only if player {1} set it off"),
     .slots = {&SEAT}, .flags = QD_PHRASE_OTHER},
    {QD_CARD_IF, QD_TOPIC_GAME, "other.health $1 $2",
     NC_("card", "Only if whoever set it off has {1} {2} lives"),
     .slots = {&qd_slot_comparison, &qd_slot_compared}, .flags = QD_PHRASE_OTHER},
    {QD_CARD_IF, QD_TOPIC_GAME, "game.round $1 $2", NC_("card", "Only if the number of the round is {1} {2}"),
     .slots = {&qd_slot_comparison, &qd_slot_compared}},
    {QD_CARD_IF, QD_TOPIC_GAME, "game.players $1 $2", NC_("card", "Only if {1} {2} players are still in"),
     .slots = {&qd_slot_comparison, &qd_slot_compared}},

    {QD_CARD_DO, QD_TOPIC_OTHERS, "hurt[ $1]", NC_("card", "Hurt {1}"), .slots = {&qd_slot_who_or_other}},
    {QD_CARD_DO, QD_TOPIC_OTHERS, "heal[ $1][ by $2]", NC_("card", "Heal {1}, adding {2} to their lives"),
     .slots = {&qd_slot_who_or_other, &LIVES}},
    {QD_CARD_DO, QD_TOPIC_OTHERS, "give $1[ $2]", NC_("card", "Reward {2} with a bonus: {1}"),
     .slots = {&BONUS, &qd_slot_who_or_other}},
    {QD_CARD_DO, QD_TOPIC_OTHERS, "push[ $1] to $2", NC_("card", "Push {1} one cell {2}"),
     .slots = {&qd_slot_who_or_other, &qd_slot_direction}},
    {QD_CARD_DO, QD_TOPIC_GAME, "win[ $1]", NC_("card", "Let {1} win the round"),
     .slots = {&qd_slot_who_or_other}},
    {QD_CARD_DO, QD_TOPIC_GAME, "lose[ $1]", NC_("card", "Put {1} out of the round"),
     .slots = {&qd_slot_who_or_other}},
    {0},
};

const QdCardSet qd_blast_cards = {
    {PHRASES, qd_top_down_card_phrases, qd_common_card_rules, qd_common_card_facts},
    NC_("card", "the nearest player")};

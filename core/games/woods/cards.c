#include "games/woods/cards.h"

#include "base/i18n.h"

static const QdCardSlot HEALTH = {QD_SLOT_NUMBER, NC_("card", "Amount"),   "10", 1, 1000,
                                  QD_AS_WHOLE,    QD_CARD_AMOUNT("amount")};
static const QdCardSlot ACORNS = {QD_SLOT_NUMBER, NC_("card", "Acorns"),  "10", -1000, 1000,
                                  QD_AS_WHOLE,    QD_CARD_AMOUNT("worth")};
static const QdCardSlot CREATURE = {
    QD_SLOT_CHOICE, NC_("card", "Creature"),
    .choices = QD_CARD_CHOICES({"grub", NC_("card", "Grub")}, {"hopper", NC_("card", "Hopper")},
                               {"shellback", NC_("card", "Shellback")}, {"muncher", NC_("card", "Muncher")},
                               {"stalker", NC_("card", "Stalker")}, {"stag", NC_("card", "Stag king")})};

static const QdCardPhrase PHRASES[] = {
    {QD_CARD_WHEN, QD_TOPIC_ITSELF, "shot", NC_("card", "When a shot hits it or flies over it"),
     .flags = QD_PHRASE_OTHER},
    {QD_CARD_WHEN, QD_TOPIC_ITSELF, "blast", NC_("card", "When an explosion reaches it")},

    {QD_CARD_IF, QD_TOPIC_OTHERS, "other is hero", NC_("card", "Only if the hero set it off"),
     .flags = QD_PHRASE_OTHER},
    {QD_CARD_IF, QD_TOPIC_OTHERS, "other is player", NC_("card", "Only if the hero set it off"),
     .flags = QD_PHRASE_OTHER | QD_PHRASE_UNLISTED},
    {QD_CARD_IF, QD_TOPIC_GAME, "other.health $1 $2",
     NC_("card", "Only if whoever set it off has {1} {2} health"),
     .slots = {&qd_slot_comparison, &qd_slot_compared}, .flags = QD_PHRASE_OTHER},
    {QD_CARD_IF, QD_TOPIC_GAME, "game.wave $1 $2", NC_("card", "Only if the number of the wave is {1} {2}"),
     .slots = {&qd_slot_comparison, &qd_slot_compared}},
    {QD_CARD_IF, QD_TOPIC_GAME, "game.acorns $1 $2", NC_("card", "Only if the player has {1} {2} acorns"),
     .slots = {&qd_slot_comparison, &qd_slot_compared}},
    {QD_CARD_IF, QD_TOPIC_GAME, "game.petals $1 $2", NC_("card", "Only if the roses have {1} {2} petals"),
     .slots = {&qd_slot_comparison, &qd_slot_compared}},
    {QD_CARD_IF, QD_TOPIC_GAME, "game.creatures $1 $2", NC_("card", "Only if there are {1} {2} creatures"),
     .slots = {&qd_slot_comparison, &qd_slot_compared}},

    {QD_CARD_DO, QD_TOPIC_OTHERS, "hurt[ $1]", NC_("card", "Hurt {1}"), .slots = {&qd_slot_who_or_other}},
    {QD_CARD_DO, QD_TOPIC_OTHERS, "hurt[ $1] by $2", NC_("card", "Hurt {1} by {2}"),
     .slots = {&qd_slot_who_or_other, &HEALTH}},
    {QD_CARD_DO, QD_TOPIC_OTHERS, "heal[ $1]", NC_("card", "Heal {1}"), .slots = {&qd_slot_who_or_other}},
    {QD_CARD_DO, QD_TOPIC_OTHERS, "heal[ $1] by $2", NC_("card", "Heal {1} by {2}"),
     .slots = {&qd_slot_who_or_other, &HEALTH}},
    {QD_CARD_DO, QD_TOPIC_OTHERS, "shoot $1", NC_("card", "Shoot {1}"), .slots = {&qd_slot_direction}},
    {QD_CARD_DO, QD_TOPIC_OTHERS, "summon $1", NC_("card", "Summon a creature: {1}"), .slots = {&CREATURE}},
    {QD_CARD_DO, QD_TOPIC_GAME, "give acorns $1", NC_("card", "Add {1} to the player’s acorns"),
     .slots = {&ACORNS}},
    {QD_CARD_DO, QD_TOPIC_GAME, "call wave", NC_("card", "Call the next wave")},
    {QD_CARD_DO, QD_TOPIC_GAME, "win", NC_("card", "Win the level, if its goals are met")},
    {QD_CARD_DO, QD_TOPIC_GAME, "lose", NC_("card", "Lose the level")},
    {0},
};

const QdCardSet qd_woods_cards = {
    {PHRASES, qd_top_down_card_phrases, qd_common_card_rules, qd_common_card_facts}, NC_("card", "the hero")};

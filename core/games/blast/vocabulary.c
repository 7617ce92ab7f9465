#include "games/blast/vocabulary.h"

#include "base/i18n.h"
#include "games/blast/blast.h"
#include "games/blast/cards.h"

static const QdFieldSyntax FIELDS[] = {
    QD_TOP_DOWN_FIELD_ROWS,
    [QD_BLAST_FIELD_SEAT] = {"seat", .yields = true},
    [QD_BLAST_FIELD_TEAM] = {"team", .yields = true},
    {0},
};

static const QdFieldSyntax GAME_PARTS[] = {
    [QD_BLAST_GAME_ROUND] = {"round"}, [QD_BLAST_GAME_PLAYERS] = {"players"}, {0}};

static const QdSenseSyntax SENSES[] = {
    [QD_BLAST_SENSE_HERO] = {"hero"}, [QD_BLAST_SENSE_GAME] = {"game", GAME_PARTS}, {0}};

static const QdActionSyntax ACTIONS[] = {
    QD_COMMON_ACTION_ROWS,
    [QD_ACT_SOUND] = {"sound", .options = qd_top_down_sounds},
    [QD_ACT_EFFECT] = {"effect", .options = qd_effect_names},
    [QD_ACT_WIN] = {"win", QD_TARGET_NAMED_OR_OTHER, .wins = true, .allows_nobody = true},
    [QD_ACT_LOSE] = {"lose", QD_TARGET_NAMED_OR_OTHER, .allows_nobody = true, .yields = true},
    [QD_BLAST_ACT_TURN] = {"turn", QD_TARGET_NAMED_OR_SELF, .amount_word = "to"},
    // In the order of QdBlastKind.
    [QD_BLAST_ACT_GIVE] = {"give", QD_TARGET_NAMED_OR_OTHER,
                           .options = QD_WORD_LIST("bomb", "range", "speed", "kick", "shield"),
                           .yields = true},
    [QD_BLAST_ACT_PUSH] = {"push", QD_TARGET_NAMED_OR_OTHER, .amount_word = "to", .needs_amount = true,
                           .yields = true},
    [QD_BLAST_ACT_SLOW] = {"slow", QD_TARGET_NAMED_OR_OTHER, .amount_word = "for", .yields = true},
    {0},
};

static const QdTriggerSyntax TRIGGERS[] = {
    QD_COMMON_TRIGGER_ROWS, [QD_ON_BLAST] = {"fire", .makes_lasting = true}, {0}};

static const QdTemplate TEMPLATES[] = {
    {"blob", NC_("template", "An enemy that wanders")},
    {"seeker", NC_("template", "An enemy that chases")},
    {"guide", NC_("template", "A character that speaks")},
    {0},
};

static const char *const PIECES[] = {
    "pieces/common/plate.script",
    "pieces/blast/lever.blast",
    "pieces/common/timer.script",
    "pieces/common/counter.script",
    "pieces/common/trigger-area.script",
    "pieces/common/barrier.script",
    "pieces/common/off-block.script",
    "pieces/common/on-block.script",
    "pieces/blast/spawner.blast",
    "pieces/blast/launcher.blast",
    "pieces/blast/barrel.blast",
    "pieces/blast/mine.blast",
    "pieces/common/pad.script",
    "pieces/common/sign.script",
    "pieces/common/guide.script",
    "pieces/common/gem.script",
    NULL,
};

static QdProgram *built_in_program;

const QdVocabulary qd_blast_vocabulary = {
    .schema = &qd_blast_schema,
    .applies = qd_blast_is_party,
    .inapplicable_error =
        N_("scripted blocks and objects, wires and goals need party rules; change the level’s rules"),
    .is_top_down = true,
    .fields = FIELDS,
    .senses = SENSES,
    .actions = ACTIONS,
    .triggers = TRIGGERS,
    .controllers = qd_top_down_controllers,
    .engine_events = qd_top_down_events,
    .hero_cast = "hero",
    .casts = QD_WORD_LIST("evil", "player"),
    .drawings_folder = "blast/",
    .ticks_per_second = QD_BLAST_PARTY_RATE,
    .templates = TEMPLATES,
    .pieces = PIECES,
    .cards = &qd_blast_cards,
    .built_in_program = &built_in_program,
};

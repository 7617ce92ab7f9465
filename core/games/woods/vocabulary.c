#include "games/woods/vocabulary.h"

#include "base/i18n.h"
#include "games/woods/cards.h"
#include "games/woods/woods.h"

static const QdFieldSyntax FIELDS[] = {QD_TOP_DOWN_FIELD_ROWS, {0}};

static const QdFieldSyntax GAME_PARTS[] = {
    [QD_WOODS_GAME_WAVE] = {"wave"},
    [QD_WOODS_GAME_ACORNS] = {"acorns"},
    [QD_WOODS_GAME_PETALS] = {"petals"},
    [QD_WOODS_GAME_CREATURES] = {"creatures"},
    {0},
};

static const QdSenseSyntax SENSES[] = {
    [QD_WOODS_SENSE_HERO] = {"hero"}, [QD_WOODS_SENSE_GAME] = {"game", GAME_PARTS}, {0}};

static const char *const CREATURES[] = {"grub", "hopper", "shellback", "muncher", "stalker", "stag", NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(CREATURES) - 1 == QD_ENEMY_KINDS);

static const QdActionSyntax ACTIONS[] = {
    QD_COMMON_ACTION_ROWS,
    [QD_ACT_SOUND] = {"sound", .options = qd_top_down_sounds},
    [QD_ACT_EFFECT] = {"effect", .options = qd_effect_names},
    [QD_ACT_WIN] = {"win", .wins = true},
    [QD_ACT_LOSE] = {"lose", .yields = true},
    [QD_WOODS_ACT_TURN] = {"turn", QD_TARGET_NAMED_OR_SELF, .amount_word = "to"},
    [QD_WOODS_ACT_GIVE] = {"give", .particle = "acorns", .needs_amount = true, .yields = true},
    [QD_WOODS_ACT_SLOW] = {"slow", QD_TARGET_NAMED_OR_OTHER, .amount_word = "for", .yields = true},
    [QD_WOODS_ACT_SHOOT] = {"shoot", .needs_amount = true, .yields = true},
    [QD_WOODS_ACT_SUMMON] = {"summon", .options = CREATURES, .yields = true},
    [QD_WOODS_ACT_CALL] = {"call", .particle = "wave", .yields = true},
    {0},
};

static const QdTriggerSyntax TRIGGERS[] = {
    QD_COMMON_TRIGGER_ROWS,
    [QD_ON_BLAST] = {"blast", .makes_lasting = true},
    [QD_ON_SHOT] = {"shot", .makes_lasting = true},
    {0},
};

static const QdTemplate TEMPLATES[] = {
    {"rabbit", NC_("template", "An animal that wanders")},
    {"wasp", NC_("template", "An enemy that chases")},
    {"owl", NC_("template", "A character that speaks")},
    {0},
};

static const char *const PIECES[] = {
    "pieces/common/plate.script",
    "pieces/woods/lever.woods",
    "pieces/common/timer.script",
    "pieces/common/counter.script",
    "pieces/common/trigger-area.script",
    "pieces/common/barrier.script",
    "pieces/common/off-block.script",
    "pieces/common/on-block.script",
    "pieces/woods/spawner.woods",
    "pieces/woods/launcher.woods",
    "pieces/woods/barrel.woods",
    "pieces/woods/mine.woods",
    "pieces/common/pad.script",
    "pieces/common/sign.script",
    "pieces/common/guide.script",
    "pieces/common/gem.script",
    NULL,
};

static QdProgram *built_in_program;

const QdVocabulary qd_woods_vocabulary = {
    .schema = &qd_woods_schema,
    .is_top_down = true,
    .fields = FIELDS,
    .senses = SENSES,
    .actions = ACTIONS,
    .triggers = TRIGGERS,
    .controllers = qd_top_down_controllers,
    .engine_events = qd_top_down_events,
    .hero_cast = "hero",
    .casts = QD_WORD_LIST("evil", "player", "shot"),
    .drawings_folder = "woods/",
    .ticks_per_second = QD_WOODS_TICKS_PER_SECOND,
    .templates = TEMPLATES,
    .pieces = PIECES,
    .cards = &qd_woods_cards,
    .built_in_program = &built_in_program,
};

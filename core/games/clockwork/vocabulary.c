#include "games/clockwork/vocabulary.h"

#include "base/i18n.h"
#include "games/clockwork/cards.h"
#include "games/clockwork/schema.h"

static const QdFieldSyntax FIELDS[] = {
    QD_COMMON_FIELD_ROWS,
    [QD_FIELD_VX] = {"vx", .is_writable = true},
    [QD_FIELD_VY] = {"vy", .is_writable = true},
    [QD_FIELD_DRIFT] = {"drift", .is_writable = true},
    [QD_FIELD_GROUNDED] = {"grounded", QD_VALUE_TRUTH},
    [QD_FIELD_GROUND] = {"ground", QD_VALUE_OBJECT},
    [QD_FIELD_RIDER] = {"rider", QD_VALUE_OBJECT},
    [QD_FIELD_PARENT] = {"parent", QD_VALUE_OBJECT},
    [QD_FIELD_CHILD] = {"child", QD_VALUE_OBJECT},
    [QD_FIELD_THRUST] = {"thrust", .is_writable = true, .yields = true},
    [QD_FIELD_IMPACT] = {"impact", .yields = true},
    [QD_FIELD_WET] = {"wet", QD_VALUE_TRUTH, .yields = true},
    [QD_FIELD_AT_LADDER] = {"at-ladder", QD_VALUE_TRUTH, .yields = true},
    [QD_FIELD_SIDE_X] = {"side-x", .yields = true},
    [QD_FIELD_SIDE_Y] = {"side-y", .yields = true},
    [QD_FIELD_SEAT] = {"seat", .yields = true},
    [QD_FIELD_SLIDING] = {"sliding", QD_VALUE_TRUTH, .yields = true},
    [QD_FIELD_DASHES] = {"dashes", .is_writable = true, .yields = true},
    [QD_FIELD_CAN_DASH] = {"can-dash", QD_VALUE_TRUTH, .yields = true},
    [QD_FIELD_FULL_HEARTS] = {"full-hearts", .yields = true},
    {0},
};

static const QdFieldSyntax INPUTS[] = {
    [QD_KEY_LEFT] = {"left", QD_VALUE_TRUTH},
    [QD_KEY_RIGHT] = {"right", QD_VALUE_TRUTH},
    [QD_KEY_UP] = {"up", QD_VALUE_TRUTH},
    [QD_KEY_DOWN] = {"down", QD_VALUE_TRUTH},
    [QD_KEY_JUMP] = {"jump", QD_VALUE_TRUTH},
    [QD_KEY_GRAB] = {"grab", QD_VALUE_TRUTH},
    [QD_KEY_DASH] = {"dash", QD_VALUE_TRUTH},
    [QD_INPUT_JUMP_PRESSED] = {"jump-pressed", QD_VALUE_TRUTH},
    [QD_INPUT_GRAB_PRESSED] = {"grab-pressed", QD_VALUE_TRUTH},
    [QD_INPUT_X] = {"x"},
    {0},
};

static const QdFieldSyntax CONTACT_PARTS[] = {
    [QD_CONTACT_DX] = {"dx"},
    [QD_CONTACT_DY] = {"dy"},
    [QD_CONTACT_OVERLAP_X] = {"overlap-x"},
    [QD_CONTACT_OVERLAP_Y] = {"overlap-y"},
    {0},
};

static const QdSenseSyntax SENSES[] = {
    [QD_SENSE_HERO] = {"hero"},
    [QD_SENSE_INPUT] = {"input", INPUTS},
    [QD_SENSE_CONTACT] = {"contact", CONTACT_PARTS, .has_flags = true, .needs_contact = true},
    {0},
};

// In the order of QdCue.
static const char *const SOUNDS[] = {"jump",    "land", "stomp",  "hurt",  "die",     "gear",  "spring",
                                     "crumble", "grab", "throw",  "click", "hiss",    "chime", "win",
                                     "boom",    "dash", "splash", "roar",  "doorway", NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(SOUNDS) - 1 == QD_FIRST_EFFECT);
G_STATIC_ASSERT((int)QD_EFFECTS == QD_CUES - QD_FIRST_EFFECT);

static const QdActionSyntax ACTIONS[] = {
    QD_COMMON_ACTION_ROWS,
    [QD_ACT_SOUND] = {"sound", .options = SOUNDS},
    [QD_ACT_EFFECT] = {"effect", .options = qd_effect_names},
    [QD_ACT_WIN] = {"win", .wins = true},
    [QD_ACT_LOSE] = {"lose", .yields = true},
    [QD_ACT_TURN] = {"turn"},
    [QD_ACT_DETACH] = {"detach", QD_TARGET_NAMED_OR_SELF},
    [QD_ACT_ATTACH] = {"attach", QD_TARGET_NAMED},
    [QD_ACT_DRAW] = {"draw", QD_TARGET_NAMED, .options = QD_WORD_LIST("behind", "before")},
    [QD_ACT_REPEL] = {"repel", QD_TARGET_OTHER, .options = QD_WORD_LIST("x", "y"), .needs_contact = true},
    [QD_ACT_CENTRE] = {"centre", QD_TARGET_OTHER, .options = QD_WORD_LIST("x", "y"), .needs_contact = true},
    [QD_ACT_SOLID] = {"solid", QD_TARGET_OTHER, .needs_contact = true},
    [QD_ACT_LINE_UP] = {"line", QD_TARGET_OTHER, .particle = "up", .needs_contact = true},
    [QD_ACT_SURRENDER] = {"surrender", .yields = true},
    [QD_ACT_GIVE] = {"give", .options = QD_WORD_LIST("wall-jump", "dash"), .yields = true},
    {0},
};

static const QdTriggerSyntax TRIGGERS[] = {
    QD_COMMON_TRIGGER_ROWS,
    [QD_ON_BLAST] = {"blast", .makes_lasting = true},
    [QD_ON_HIT] = {"hit", QD_TAKES_PASSIVE_AREA, .has_contact = true, .reaches_resting_block = true},
    [QD_ON_FOUND] = {"found", QD_TAKES_ACTIVE_AREA, .has_contact = true},
    {0},
};

static const QdControllerSyntax CONTROLLERS[] = {
    [QD_BY_INPUT] = {"input",
                     {"speed", "grip", "air-grip", "jump", "cut", "coyote", "buffer", "nudge"},
                     {QD_PIXELS(2), QD_PIXELS(0.24), QD_PIXELS(0.17), QD_PIXELS(5.55), QD_PIXELS(0.45),
                      QD_PIXELS(0.1), QD_PIXELS(0.08), QD_PIXELS(4)}},
    [QD_BY_GRAVITY] = {"gravity", {"pull", "most", "float"}, {QD_PIXELS(0.28), QD_PIXELS(4.8), QD_PIXELS(1)}},
    [QD_BY_WALKER] = {"walker", {"speed", "ledges"}, {QD_PIXELS(0.5), QD_PIXELS(1)}},
    [QD_BY_FREE] = {"free", {"walls", "platforms", "solids"}},
    [QD_BY_SLOW] = {"slow", {"x", "y"}, {QD_PIXELS(0.1)}},
    [QD_BY_FOLLOW] = {"follow", {"dx", "dy", "speed", "give"}, {0, 0, QD_PIXELS(15), QD_PIXELS(-1)}},
    [QD_BY_TRACK] = {"track", {"target", "speed", "grip"}, {0, QD_PIXELS(1), QD_PIXELS(0.05)}},
    [QD_BY_SWING] = {"swing",
                     {"length", "angle", "period", "phase"},
                     {QD_PIXELS(64), QD_PIXELS(45), QD_PIXELS(3)}},
    [QD_BY_PATH] = {"path", {"speed"}, {QD_PIXELS(1)}},
    [QD_BY_DASH] = {"dash", {"speed", "seconds"}, {QD_PIXELS(5.5), QD_PIXELS(0.2)}},
    [QD_BY_CLIMB] = {"climb", {"speed", "jump"}, {QD_PIXELS(1.4), QD_PIXELS(4.8)}},
    [QD_BY_SWIM] = {"swim", {"speed", "grip", "jump"}, {QD_PIXELS(1.5), QD_PIXELS(0.1), QD_PIXELS(5.3)}},
    {0},
};

// In the order of QdShape.
static const QdShapeSyntax SHAPES[] = {{"none"}, {"top"}, {"solid"}, {"slope", .is_slope = true}, {0}};

static const QdTraitSyntax TRAITS[] = {
    {"passes", QD_TRAIT_PASSES_HERO, QD_WORD_LIST("hero", "monsters")},
    {"monsters", QD_TRAIT_FEELS_MONSTERS},
    {"stays", QD_TRAIT_STAYS},
    {"joined", QD_TRAIT_JOINED},
    {"invisible", QD_TRAIT_INVISIBLE},
    {"ladder", QD_TRAIT_LADDER},
    {"water", QD_TRAIT_WATER},
    {"slippery", QD_TRAIT_SLIPPERY},
    {"secret", QD_TRAIT_SECRET},
    {"tall", QD_TRAIT_TALL},
    {"turns", QD_TRAIT_TURNS},
    {0},
};

static const QdTemplate TEMPLATES[] = {
    {"jumper", NC_("template", "An enemy that leaps")},
    {"walker", NC_("template", "An enemy that walks")},
    {"flyer", NC_("template", "An enemy that flies")},
    {"shooter", NC_("template", "An enemy that shoots")},
    {"boss", NC_("template", "A boss with a health bar")},
    {"draught", NC_("template", "A block that lifts"), true},
    {0},
};

static const char *const PIECES[] = {
    "pieces/clockwork/ladder.clock",
    "pieces/clockwork/water.clock",
    "pieces/clockwork/ice.clock",
    "pieces/clockwork/wind.clock",
    "pieces/clockwork/secret-wall.clock",
    "pieces/clockwork/brittle.clock",
    "pieces/clockwork/wall-boots.clock",
    "pieces/clockwork/dash-key.clock",
    "pieces/clockwork/winder.clock",
    "pieces/clockwork/heavy-plate.clock",
    "pieces/clockwork/pincushion.clock",
    "pieces/clockwork/frog.clock",
    "pieces/clockwork/spider.clock",
    "pieces/clockwork/pike.clock",
    "pieces/clockwork/ram.clock",
    "pieces/clockwork/soldier.clock",
    "pieces/clockwork/jack.clock",
    "pieces/clockwork/mower.clock",
    "pieces/clockwork/cuckoo.clock",
    "pieces/clockwork/plate.clock",
    "pieces/clockwork/lever.clock",
    "pieces/common/timer.script",
    "pieces/common/counter.script",
    "pieces/common/trigger-area.script",
    "pieces/common/barrier.script",
    "pieces/common/off-block.script",
    "pieces/common/on-block.script",
    "pieces/clockwork/spawner.clock",
    "pieces/clockwork/launcher.clock",
    "pieces/clockwork/barrel.clock",
    "pieces/clockwork/mine.clock",
    "pieces/clockwork/pad.clock",
    "pieces/common/sign.script",
    "pieces/common/guide.script",
    NULL,
};

static QdProgram *built_in_program;

const QdVocabulary qd_clockwork_vocabulary = {
    .schema = &qd_clockwork_schema,
    .fields = FIELDS,
    .senses = SENSES,
    .actions = ACTIONS,
    .triggers = TRIGGERS,
    .controllers = CONTROLLERS,
    .shapes = SHAPES,
    .traits = TRAITS,
    .drawn_traits = QD_TRAIT_JOINED | QD_TRAIT_TURNS | QD_TRAIT_WATER | QD_TRAIT_SECRET,
    .shape_traits = QD_TRAIT_PASSES_HERO | QD_TRAIT_PASSES_MONSTERS | QD_TRAIT_LADDER | QD_TRAIT_WATER |
                    QD_TRAIT_SLIPPERY | QD_TRAIT_SECRET,
    .staying_trait = QD_TRAIT_STAYS,
    .engine_events = QD_WORD_LIST("jump", "land", "ceiling", "squish", "arrive", "released", "pit", "dash",
                                  "ladder", "water", "lift"),
    .shared = QD_WORD_LIST("gears", "hearts", "start-x", "start-y", "keys"),
    .score = "gears",
    .hero_cast = "hero",
    .casts = QD_WORD_LIST("dashable"),
    .no_contact_warning = N_("it needs a contact, which only `on hit` and `on found` have"),
    .resting_block_warning =
        N_("a block at rest answers only `on hit`; give `%s` a state for its other transitions"),
    .drawings_folder = "clockwork/",
    .ticks_per_second = QD_CLOCKWORK_TICKS_PER_SECOND,
    .built_in_scripts = QD_WORD_LIST("blocks.clock", "hero.clock", "beetle.clock", "kettle.clock",
                                     "moth.clock", "props.clock"),
    .newer_variables = QD_WORD_LIST("side"),
    .templates = TEMPLATES,
    .pieces = PIECES,
    .cards = &qd_clockwork_cards,
    .built_in_program = &built_in_program,
};

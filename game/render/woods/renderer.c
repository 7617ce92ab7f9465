#include "draw.h"
#include "guides.h"
#include "lessons.h"
#include "scene.h"
#include "terminal.h"

#include "base/i18n.h"
#include "joined.h"

static QdQuarters CANOPY = QD_QUARTERS("woods/canopy");
static QdQuarters WATER = QD_QUARTERS("woods/water");
static QdQuarters MUD = QD_QUARTERS("woods/mud");

static QdColour dye_of(const QdBlock *block)
{
    return qd_colour_option(qd_item_number(&block->item, &qd_prop_tint));
}

static QdLook ground(const QdSurroundings *at)
{
    static const char *const TUFTS[12] = {"woods/tuft-1", "woods/tuft-2", "woods/tuft-3"};
    const bool is_grass = at->block->type->kind == QD_WOODS_GRASS;
    return (QdLook){{
        {.name = (at->cell.x + at->cell.y) % 2 == 0 ? "woods/grass-a" : "woods/grass-b",
         .dye = is_grass ? dye_of(at->block) : 0},
        {.name = is_grass ? TUFTS[qd_variety(at->cell, G_N_ELEMENTS(TUFTS))] : NULL},
        {.name = at->beside[QD_NORTH]->type->kind == QD_WOODS_WALL ? "woods/shade-north" : NULL},
    }};
}

static QdLook block(const QdSurroundings *at)
{
    static const char *const NAMES[QD_WOODS_MIXED] = {[QD_WOODS_MIRROR_RISING] = "woods/mirror-rising",
                                                      [QD_WOODS_MIRROR_FALLING] = "woods/mirror-falling",
                                                      [QD_WOODS_WALL] = "woods/rock",
                                                      [QD_WOODS_BRAMBLE] = "woods/bramble",
                                                      [QD_WOODS_MOSS] = "woods/moss",
                                                      [QD_WOODS_MUSHROOM] = "woods/mushroom"};
    const QdWoodsKind kind = (QdWoodsKind)at->block->type->kind;
    const uint32_t joined = qd_joined_mask(at, 1U << kind);
    // A lone cell of wall is a tree or a rock, by turns.
    if (kind == QD_WOODS_WALL && ((joined & 0xf) != 0 || (at->cell.x + at->cell.y) % 2 == 0))
        return qd_joined_look(CANOPY, joined, dye_of(at->block));
    if (kind == QD_WOODS_WATER || kind == QD_WOODS_MUD)
        return qd_joined_look(kind == QD_WOODS_WATER ? WATER : MUD, joined, dye_of(at->block));
    return (QdLook){{{.name = NAMES[kind], .dye = dye_of(at->block)}}};
}

static QdLook object(const QdLevel *level, const QdObject *thing)
{
    static const char *const NAMES[] = {"woods/hero-south", "woods/rose", "woods/gate"};
    return (QdLook){{{.name = NAMES[qd_woods_object_kind(thing)]}}};
}

static QdLook avatar(int32_t seat)
{
    return (QdLook){{{.name = "woods/hero-south"}}};
}

static size_t stats(const QdScene *scene, int32_t seat, QdStat out[QD_MAX_STATS])
{
    const QdWoodsState *state = ((const QdWoodsScene *)scene)->state;
    out[0] = (QdStat){"woods/petal", qd_property_label(&qd_woods_petals), state->petals};
    out[1] = (QdStat){"woods/acorn", qd_property_label(&qd_woods_acorns), state->acorns};
    return 2;
}

static char *score_label(const QdState *opaque, int32_t seat)
{
    const QdWoodsState *state = (const QdWoodsState *)opaque;
    if (state->petals == 0)
        return g_strdup_printf(_("The last rose fell in wave %d of %d"), state->wave, state->waves);
    return g_strdup_printf(qd_plural("%d petal left of %d", "%d petals left of %d", state->petals),
                           state->petals, state->full_petals);
}

static const QdTone TONES[] = {
    [QD_WOODS_FIRED] = {420, 760, 0.07, 0.25, 0.3},
    [QD_WOODS_ALLY_FIRED] = {560, 820, 0.05, 0.3, 0.12},
    [QD_WOODS_BOUNCED] = {1300, 1000, 0.045, 0.05, 0.18},
    [QD_WOODS_SHOT_ENDED] = {300, 200, 0.04, 0.7, 0.08},
    [QD_WOODS_SWALLOWED] = {220, 90, 0.12, 0.2, 0.25},
    [QD_WOODS_SPLIT] = {330, 990, 0.14, 0, 0.3, 2},
    [QD_WOODS_HIT] = {280, 170, 0.07, 0.4, 0.3},
    [QD_WOODS_BANK_HIT] = {660, 990, 0.11, 0.15, 0.35, 2},
    [QD_WOODS_DEFLECTED] = {2100, 1900, 0.08, 0.05, 0.2},
    [QD_WOODS_BEATEN] = {520, 140, 0.15, 0.35, 0.35},
    [QD_WOODS_BRAMBLE_WORN] = {500, 300, 0.07, 1, 0.25},
    [QD_WOODS_BRAMBLE_GONE] = {420, 110, 0.25, 1, 0.4},
    [QD_WOODS_PETAL_LOST] = {587, 294, 0.45, 0, 0.5, 3},
    [QD_WOODS_DAZED] = {700, 180, 0.4, 0.15, 0.45},
    [QD_WOODS_PLACED] = {392, 784, 0.2, 0, 0.35, 3},
    [QD_WOODS_SOLD] = {988, 1319, 0.14, 0, 0.3, 2},
    [QD_WOODS_ALLY_BITTEN] = {190, 120, 0.07, 0.8, 0.3},
    [QD_WOODS_ALLY_LOST] = {260, 70, 0.4, 0.5, 0.5},
    [QD_WOODS_WAVE_BEGAN] = {196, 294, 0.6, 0.05, 0.45, 2},
    [QD_WOODS_WON] = {523, 1047, 0.8, 0, 0.45, 5},
    [QD_WOODS_LOST] = {330, 147, 1, 0, 0.45, 4},
    [QD_SOUND_REFUSED] = {160, 140, 0.14, 0.1, 0.4},
};

static const QdTutorialStep TUTORIAL[] = {
    {NC_("lesson", "Walk, and keep the creatures from the rose."), QD_MOVES},
    {NC_("lesson", "Aim with these, with the pointer or with the right stick."),
     1 << QD_BUTTON_SECOND | 1 << QD_BUTTON_THIRD},
    {NC_("lesson", "Shoot with this or with a click. Shots bounce!"), 1 << QD_BUTTON_ACTION},
    {NC_("lesson", "Call the first wave when you are ready."), 0, 'N'},

    {0},
};

static const QdTune TUNE = {
    190,
    {
        "D5 - - A4 - C5 | D5 - E5 F5 - - | E5 - C5 G4 - C5 | A4 - - - - . |"
        "B4 - - D5 - G5 | F5 - E5 D5 - - | C5 - A4 E5 - C5 | D5 - - - - . |"
        "A5 - - F5 - A5 | G5 - E5 C5 - - | D5 - F5 Bb4 - D5 | A4 - - - - . |"
        "G4 - B4 D5 - G5 | F5 - D5 A4 - - | C5 - E5 G5 - E5 | D5 - - - - .",
        ". A3 D4 F4 D4 A3 | . A3 D4 F4 D4 A3 | . G3 C4 E4 C4 G3 | . A3 C4 E4 C4 A3 |"
        ". G3 B3 D4 B3 G3 | . A3 D4 F4 D4 A3 | . A3 C4 E4 C4 A3 | . A3 D4 F4 D4 A3 |"
        ". A3 C4 F4 C4 A3 | . G3 C4 E4 C4 G3 | . Bb3 D4 F4 D4 Bb3 | . A3 C4 E4 C4 A3 |"
        ". G3 B3 D4 B3 G3 | . A3 D4 F4 D4 A3 | . G3 C4 E4 C4 G3 | . A3 D4 F4 D4 A3",
        "D3 - - - - - | D3 - - - - - | C3 - - - - - | A2 - - - - - |"
        "G2 - - - - - | D3 - - - - - | A2 - - - - - | D3 - - - - - |"
        "F2 - - - - - | C3 - - - - - | Bb2 - - - - - | A2 - - - - - |"
        "G2 - - - - - | D3 - - - - - | C3 - - - - - | D3 - - - - -",
    },
};

const QdRenderer qd_woods_renderer = {
    .schema = &qd_woods_schema,
    .looks.ground = ground,
    .looks.block = block,
    .looks.object = object,
    .looks.guides = &qd_woods_guides,
    .scene.create = qd_woods_scene_new,
    .scene.free = qd_woods_scene_free,
    .scene.observe = qd_woods_scene_observe,
    .scene.draw = qd_woods_scene_draw,
    .hud.avatar = avatar,
    .hud.stats = stats,
    .hud.score_label = score_label,
    .soundtrack.tones = TONES,
    .introduction.tutorial = TUTORIAL,
    .introduction.draw_cover = qd_woods_draw_cover,
    .soundtrack.tune = &TUNE,
    .introduction.lessons = qd_woods_lessons,
    .scene.terminal = qd_woods_terminal,
};

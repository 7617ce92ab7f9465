#include "draw.h"
#include "guides.h"
#include "lessons.h"
#include "scene.h"
#include "soundtrack.h"
#include "terminal.h"

#include "base/i18n.h"
#include "cast.h"
#include "joined.h"
#include "limbs.h"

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
    const bool is_grass = qd_block_shown_kind(at->block) == QD_WOODS_GRASS;
    return (QdLook){{
        {.name = (at->cell.x + at->cell.y) % 2 == 0 ? "woods/grass-a" : "woods/grass-b",
         .dye = is_grass && !qd_block_has_limbs(at->block) ? dye_of(at->block) : 0},
        {.name = is_grass ? TUFTS[qd_variety(at->cell, G_N_ELEMENTS(TUFTS))] : NULL},
        {.name = qd_block_shown_kind(at->beside[QD_NORTH]) == QD_WOODS_WALL ? "woods/shade-north" : NULL},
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
    if (qd_block_has_limbs(at->block))
        return qd_block_limbs_look(at->level, at->block);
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
    if (state->is_lost)
        return state->wave > 0 ? g_strdup_printf(_("Lost in wave %d of %d"), state->wave, state->waves)
                               : NULL;
    return g_strdup_printf(qd_plural("%d petal left of %d", "%d petals left of %d", state->petals),
                           state->petals, state->full_petals);
}

static const QdTutorialStep TUTORIAL[] = {
    {NC_("lesson", "Walk, and keep the creatures from the rose."), QD_MOVES},
    {NC_("lesson", "Aim with these, with the pointer or with the right stick."),
     1 << QD_BUTTON_SECOND | 1 << QD_BUTTON_THIRD},
    {NC_("lesson", "Shoot with this or with a click. Shots bounce!"), 1 << QD_BUTTON_ACTION},
    {NC_("lesson", "Call the first wave when you are ready."), 0, 'N'},

    {0},
};

const QdRenderer qd_woods_renderer = {
    .schema = &qd_woods_schema,
    .looks.ground = ground,
    .looks.block = block,
    .looks.object = object,
    .looks.figures = &qd_woods_figures,
    .looks.guides = &qd_woods_guides,
    .scene.create = qd_woods_scene_new,
    .scene.free = qd_woods_scene_free,
    .scene.observe = qd_woods_scene_observe,
    .scene.draw = qd_woods_scene_draw,
    .hud.avatar = avatar,
    .hud.stats = stats,
    .hud.score_label = score_label,
    .soundtrack = &qd_woods_soundtrack,
    .introduction.tutorial = TUTORIAL,
    .introduction.draw_cover = qd_woods_draw_cover,
    .introduction.lessons = qd_woods_lessons,
    .scene.terminal = qd_woods_terminal,
};

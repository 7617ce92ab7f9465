#include "renderer.h"

#include "base/i18n.h"
#include "cast.h"
#include "draw.h"
#include "games/clockwork/schema.h"
#include "guides.h"
#include "joined.h"
#include "lessons.h"
#include "scene.h"
#include "script/types.h"
#include "soundtrack.h"
#include "terminal.h"

static QdQuarters FLOOR = QD_QUARTERS("clockwork/floor");

// A slope is floor to the cells beside it and under it.
static uint32_t floor_mask(const QdSurroundings *at)
{
    uint32_t mask = 0;
    for (int i = 0; i < QD_NEIGHBOURS; i++) {
        const QdPortrait *other = qd_block_portrait(at->beside[i]->type);
        mask |= (uint32_t)((other->traits & QD_TRAIT_JOINED) != 0 || (other->is_slope && i != QD_SOUTH)) << i;
    }
    return mask;
}

QdLook qd_clockwork_block_look(const QdSurroundings *at, const QdAnimationFrame *frame)
{
    const QdColour dye = qd_colour_option(qd_item_number(&at->block->item, &qd_prop_tint));
    if ((qd_block_portrait(at->block->type)->traits & QD_TRAIT_JOINED) != 0)
        return qd_joined_look(FLOOR, floor_mask(at), dye);
    QdLook look = qd_limbs_look(at->level, frame, false, dye);
    // This drawing has ends, for where a row of it stops.
    static const char *const RULER[] = {"clockwork/one-way-single", "clockwork/one-way-right",
                                        "clockwork/one-way-left", "clockwork/one-way"};
    if (g_strcmp0(look.sprites[0].name, RULER[3]) == 0)
        look.sprites[0].name = RULER[(at->beside[QD_WEST]->type == at->block->type) +
                                     2 * (at->beside[QD_EAST]->type == at->block->type)];
    return look;
}

static QdLook ground(const QdSurroundings *at)
{
    return (QdLook){{{.name = "clockwork/wall"}}};
}

static QdLook block(const QdSurroundings *at)
{
    return qd_clockwork_block_look(at, &qd_block_portrait(at->block->type)->frame);
}

static QdLook avatar(int32_t seat)
{
    return (QdLook){{{.name = "clockwork/hero-face"}}};
}

static size_t stats(const QdScene *scene, int32_t seat, QdStat out[QD_MAX_STATS])
{
    const int32_t *shared = ((const QdClockworkScene *)scene)->state->runtime.shared;
    out[0] = (QdStat){"clockwork/heart", _("Hearts"), shared[QD_SHARED_HEARTS] / QD_PIXELS(1)};
    out[1] = (QdStat){"clockwork/gear", _("Gears"), shared[QD_SHARED_GEARS] / QD_PIXELS(1)};
    out[2] = (QdStat){"clockwork/key", C_("for locks", "Keys"), shared[QD_SHARED_KEYS] / QD_PIXELS(1), true};
    return 3;
}

static char *score_label(const QdState *state, int32_t seat)
{
    const int32_t gears = ((const QdClockworkState *)state)->runtime.shared[QD_SHARED_GEARS] / QD_PIXELS(1);
    return g_strdup_printf(qd_plural("%d gear", "%d gears", gears), gears);
}

static const QdTutorialStep TUTORIAL[] = {
    {NC_("lesson", "Run towards the door."), 1 << QD_BUTTON_LEFT | 1 << QD_BUTTON_RIGHT},
    {NC_("lesson", "Jump. Hold it to go higher."), 1 << QD_BUTTON_ACTION},
    {NC_("lesson", "Grab a pot or a stunned beetle, and press again to throw it."), 1 << QD_BUTTON_SECOND},

    {0},
};

const QdRenderer qd_clockwork_renderer = {
    .schema = &qd_clockwork_schema,
    .looks.ground = ground,
    .looks.block = block,
    .looks.figures = &qd_clockwork_figures,
    .looks.guides = &qd_clockwork_guides,
    .scene.create = qd_clockwork_scene_new,
    .scene.free = qd_clockwork_scene_free,
    .scene.observe = qd_clockwork_scene_observe,
    .scene.draw = qd_clockwork_scene_draw,
    .hud.avatar = avatar,
    .hud.stats = stats,
    .hud.score_label = score_label,
    .soundtrack = &qd_clockwork_soundtrack,
    .introduction.tutorial = TUTORIAL,
    .introduction.draw_cover = qd_clockwork_draw_cover,
    .introduction.lessons = qd_clockwork_lessons,
    .scene.terminal = qd_clockwork_terminal,
};

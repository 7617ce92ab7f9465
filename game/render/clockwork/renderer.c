#include "renderer.h"

#include "actors.h"
#include "base/i18n.h"
#include "cast.h"
#include "draw.h"
#include "games/clockwork/heroes.h"
#include "games/clockwork/schema.h"
#include "guides.h"
#include "joined.h"
#include "lessons.h"
#include "scene.h"
#include "script/types.h"
#include "sim/journey.h"
#include "soundtrack.h"
#include "terminal.h"
#include "water.h"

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

QdLook qd_clockwork_turn_look(const QdSurroundings *at, QdLook look)
{
    static const QdTurn TURNS[QD_DIRECTIONS] = {QD_UNTURNED, QD_TURN_RIGHT, QD_HALF_TURN, QD_TURN_LEFT};
    const QdTurn turn = (qd_block_portrait(at->block->type)->traits & QD_TRAIT_TURNS) != 0
                            ? TURNS[qd_block_side(at->block)]
                            : QD_UNTURNED;
    for (size_t i = 0; i < QD_LOOK_SPRITES && turn != QD_UNTURNED; i++) {
        look.sprites[i].turn = qd_turn_compose(look.sprites[i].turn, turn);
        look.shifts[i] = qd_turn_offset(turn, look.shifts[i]);
    }
    return look;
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
    if ((qd_block_portrait(at->block->type)->traits & QD_TRAIT_WATER) != 0)
        return qd_clockwork_water_look(look, at->beside[QD_NORTH]->symbol == QD_EMPTY, 0);
    return qd_clockwork_turn_look(at, look);
}

static QdLook ground(const QdSurroundings *at)
{
    return (QdLook){{{.name = "clockwork/wall"}}};
}

static bool is_water(const QdBlock *block)
{
    return (qd_block_portrait(block->type)->traits & QD_TRAIT_WATER) != 0;
}

static bool is_secret(const QdBlock *block)
{
    return (qd_block_portrait(block->type)->traits & QD_TRAIT_SECRET) != 0;
}

// A gear in a pond has the water behind it, as it has in play.
static QdLook block(const QdSurroundings *at)
{
    const QdLook own = qd_clockwork_block_look(at, &qd_block_portrait(at->block->type)->frame);
    const QdBlock *water = NULL;
    // The middle of a row under a ceiling has water only below it.
    const bool is_in_row = at->beside[QD_EAST] == at->block && at->beside[QD_WEST] == at->block &&
                           at->beside[QD_NORTH]->symbol != QD_EMPTY;
    for (QdDirection side = QD_NORTH; side <= QD_WEST; side++)
        water = (side != QD_SOUTH || is_in_row) && is_water(at->beside[side]) ? at->beside[side] : water;
    if (water == NULL || is_water(at->block) || !qd_block_has_limbs(at->block))
        return own;
    QdLook look = qd_clockwork_water_look(qd_block_limbs_look(at->level, water),
                                          at->beside[QD_NORTH]->symbol == QD_EMPTY, 0);
    for (size_t i = 0; i < QD_LOOK_SPRITES; i++)
        qd_look_add(&look, own.sprites[i], own.shifts[i]);
    return look;
}

static QdLook object(const QdLevel *level, const QdObject *fixture)
{
    static const char *const NAMES[QD_FIXTURES] = {"clockwork/camera-area", "clockwork/doorway",
                                                   "clockwork/room-edge"};
    return (QdLook){{{.name = NAMES[fixture->type - qd_clockwork_fixtures]}}};
}

static QdLook avatar(int32_t seat)
{
    return (QdLook){{{.name = "clockwork/hero-face", .dye = qd_clockwork_hero_dye(seat)}}};
}

// The team's gears and keys are shown once, with the first hero.
static size_t stats(const QdScene *scene, int32_t seat, QdStat out[QD_MAX_STATS])
{
    const QdClockworkState *state = ((const QdClockworkScene *)scene)->state;
    const int32_t *shared = state->runtime.shared;
    const int32_t gears = shared[QD_SHARED_GEARS] / QD_PIXELS(1);
    out[0] = (QdStat){"clockwork/heart", _("Hearts"), qd_hero_hearts(state, seat) / QD_PIXELS(1)};
    out[1] = (QdStat){"clockwork/gear", _("Gears"), gears,
                      .total = gears <= state->layout->gears ? state->layout->gears : 0};
    out[2] = (QdStat){"clockwork/key", C_("for locks", "Keys"), shared[QD_SHARED_KEYS] / QD_PIXELS(1), true};
    return seat == 1 ? 3 : 1;
}

static char *score_label(const QdState *opaque, int32_t seat)
{
    const QdClockworkState *state = (const QdClockworkState *)opaque;
    return qd_gears_text(state->runtime.shared[QD_SHARED_GEARS] / QD_PIXELS(1), state->layout->gears);
}

const QdRenderer qd_clockwork_renderer = {
    .schema = &qd_clockwork_schema,
    .looks.ground = ground,
    .looks.block = block,
    .looks.wear = qd_clockwork_turn_look,
    .looks.is_secret = is_secret,
    .looks.object = object,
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
    .introduction.draw_cover = qd_clockwork_draw_cover,
    .introduction.lessons = qd_clockwork_lessons,
    .scene.terminal = qd_clockwork_terminal,
};

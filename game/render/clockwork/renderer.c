#include "renderer.h"

#include "base/i18n.h"
#include "draw.h"
#include "games/clockwork/schema.h"
#include "guides.h"
#include "joined.h"
#include "lessons.h"
#include "scene.h"
#include "script/types.h"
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

static QdLook object(const QdLevel *level, const QdObject *thing)
{
    const QdProperty *direction = qd_properties_of_type(thing->type->properties, QD_TYPE_DIRECTION);
    const QdLook look =
        qd_limbs_look(level, &qd_object_portrait(thing->type)->frame,
                      direction != NULL && qd_item_number(&thing->item, direction) == QD_WEST, 0);
    return look.sprites[0].name != NULL ? look : (QdLook){{{.name = "common/missing"}}};
}

static QdLook avatar(int32_t seat)
{
    return (QdLook){{{.name = "clockwork/hero-face"}}};
}

static size_t stats(const QdScene *scene, int32_t seat, QdStat out[QD_MAX_STATS])
{
    const int32_t *shared = ((const QdClockworkScene *)scene)->state->shared;
    out[0] = (QdStat){"clockwork/heart", _("Hearts"), shared[QD_SHARED_HEARTS] / QD_PIXELS(1)};
    out[1] = (QdStat){"clockwork/gear", _("Gears"), shared[QD_SHARED_GEARS] / QD_PIXELS(1)};
    out[2] = (QdStat){"clockwork/key", C_("for locks", "Keys"), shared[QD_SHARED_KEYS] / QD_PIXELS(1), true};
    return 3;
}

static char *score_label(const QdState *state, int32_t seat)
{
    const int32_t gears = ((const QdClockworkState *)state)->shared[QD_SHARED_GEARS] / QD_PIXELS(1);
    return g_strdup_printf(qd_plural("%d gear", "%d gears", gears), gears);
}

static const QdTone TONES[QD_CUES] = {
    [QD_CUE_JUMP] = {330, 620, 0.11, 0.05, 0.25},   [QD_CUE_LAND] = {150, 90, 0.06, 0.7, 0.2},
    [QD_CUE_STOMP] = {520, 160, 0.14, 0.3, 0.4},    [QD_CUE_HURT] = {620, 170, 0.28, 0.3, 0.45},
    [QD_CUE_DIE] = {440, 110, 0.7, 0.15, 0.45, 6},  [QD_CUE_GEAR] = {1175, 1568, 0.12, 0, 0.25, 2},
    [QD_CUE_SPRING] = {190, 880, 0.24, 0.05, 0.35}, [QD_CUE_CRUMBLE] = {320, 90, 0.28, 1, 0.35},
    [QD_CUE_GRAB] = {300, 420, 0.06, 0.2, 0.3},     [QD_CUE_THROW] = {700, 300, 0.12, 0.7, 0.3},
    [QD_CUE_CLICK] = {1400, 900, 0.04, 0.4, 0.3},   [QD_CUE_HISS] = {1800, 2600, 0.6, 0.9, 0.12},
    [QD_CUE_CHIME] = {784, 1319, 0.35, 0, 0.35, 3}, [QD_CUE_WIN] = {523, 1047, 0.8, 0, 0.45, 5},
};

static const QdTutorialStep TUTORIAL[] = {
    {NC_("lesson", "Run towards the door."), 1 << QD_BUTTON_LEFT | 1 << QD_BUTTON_RIGHT},
    {NC_("lesson", "Jump. Hold it to go higher."), 1 << QD_BUTTON_ACTION},
    {NC_("lesson", "Grab a pot or a stunned beetle, and press again to throw it."), 1 << QD_BUTTON_SECOND},

    {0},
};

static const QdTune TUNE = {
    250,
    {
        "G5 . D5 . B4 D5 G5 . | F#5 . A5 . D5 - . . | E5 . C5 . G4 C5 E5 . | D5 . B4 . G4 - . . |"
        "C5 D5 E5 . A5 . G5 E5 | D5 . G5 . B5 - A5 G5 | A5 . E5 . C#5 . E5 G5 | F#5 - D5 - . . E5 F#5 |"
        "G5 . D5 . B4 D5 G5 . | B5 . G5 . E5 - . . | C6 . G5 . E5 G5 C6 . | A5 . F#5 . D5 - . . |"
        "E5 F#5 G5 . C5 . E5 . | D5 . B4 . G5 - D5 . | C5 . A4 . F#5 . A5 . | G5 - - . G4 . . .",
        "x . B3 . x . B3 . | x . A3 . x . A3 . | x . E4 . x . E4 . | x . B3 . x . B3 . |"
        "x . E4 . x . E4 . | x . B3 . x . B3 . | x . C#4 . x . C#4 . | x . A3 . x . A3 . |"
        "x . B3 . x . B3 . | x . G4 . x . G4 . | x . E4 . x . E4 . | x . F#4 . x . F#4 . |"
        "x . E4 . x . E4 . | x . B3 . x . B3 . | x . F#4 . x . F#4 . | x . B3 . x . B3 .",
        "G2 - . . D3 - . . | D3 - . . A2 - . . | C3 - . . G2 - . . | G2 - . . D3 - . . |"
        "A2 - . . C3 - . . | G2 - . . D3 - . . | A2 - . . E3 - . . | D3 - . . A2 - . . |"
        "G2 - . . D3 - . . | E3 - . . B2 - . . | C3 - . . G2 - . . | D3 - . . A2 - . . |"
        "C3 - . . G2 - . . | G2 - . . D3 - . . | D3 - . . A2 - . . | G2 - . . G2 - . .",
    },
};

const QdRenderer qd_clockwork_renderer = {
    .schema = &qd_clockwork_schema,
    .looks.ground = ground,
    .looks.block = block,
    .looks.object = object,
    .looks.guides = &qd_clockwork_guides,
    .scene.create = qd_clockwork_scene_new,
    .scene.free = qd_clockwork_scene_free,
    .scene.observe = qd_clockwork_scene_observe,
    .scene.draw = qd_clockwork_scene_draw,
    .hud.avatar = avatar,
    .hud.stats = stats,
    .hud.score_label = score_label,
    .soundtrack.tones = TONES,
    .introduction.tutorial = TUTORIAL,
    .introduction.draw_cover = qd_clockwork_draw_cover,
    .soundtrack.tune = &TUNE,
    .introduction.lessons = qd_clockwork_lessons,
    .scene.terminal = qd_clockwork_terminal,
};

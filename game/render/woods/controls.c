#include "scene.h"

#include "base/i18n.h"
#include "games/woods/bot.h"
#include "level/query.h"

#include <math.h>

// What a person does in Woods. The first controls have the values of QdHolding.

typedef enum {
    CALL_WAVE = QD_HOLDING_SLING + 1,
    FAST,
} Control;

enum {
    COMPLAINT_TICKS = 3 * QD_WOODS_TICKS_PER_SECOND,
    REPEAT_AFTER_TICKS = 18,
    REPEAT_TICKS = 4,
};

// In degrees a tick: a tap on an aiming key is fine, and holding it soon sweeps round.
static const double SLOWEST_TURN = 0.35;
static const double FASTEST_TURN = 4.5;
static const double TURN_GAIN = 0.16;

static const char *const TALENTS[] = {
    [QD_SHOOTER] = N_("The shooter fires at whatever it can see."),
    [QD_BANKER] = N_("The banker finds rebounds, which reach round corners and through armour."),
    [QD_SLOWER] = N_("The slower slows every creature near it."),
    [QD_BLOCKER] = N_("The blocker stands in the way, and shots bounce off it. Upgraded, it grows thorns."),
    [QD_HOLDING_UPGRADE] = N_("Choose an ally to upgrade."),
    [QD_HOLDING_SALE] = N_("Choose an ally to sell."),
};

static const char *const GAINS[QD_ALLY_KINDS] = {
    [QD_SHOOTER] = N_("The shooter will hit harder, faster and further."),
    [QD_BANKER] = N_("The banker will hit harder, and find longer rebounds."),
    [QD_SLOWER] = N_("The slower will reach further, and slow creatures more."),
    [QD_BLOCKER] = N_("The blocker will last longer, and prick its neighbours."),
};

static QdVector pointed_place(const QdWoodsScene *scene)
{
    return qd_camera_to_level(&scene->camera, scene->pointer);
}

static double aimed_degrees(const QdWoodsScene *scene)
{
    const QdVector hero = qd_woods_vector(scene->state->hero.at);
    const QdVector target = pointed_place(scene);
    return scene->aims_by_pointer ? atan2(target.y - hero.y, target.x - hero.x) * 180 / G_PI : scene->degrees;
}

QdFixed qd_woods_scene_aim(const QdWoodsScene *scene)
{
    return lround(fmod(aimed_degrees(scene) + 360, 360) * 100) * (QD_FIXED_ONE / 100);
}

QdPoint qd_woods_scene_cursor(const QdWoodsScene *scene)
{
    const QdVector place = pointed_place(scene);
    return qd_rect_clamp(qd_level_bounds(scene->level),
                         scene->aims_by_pointer ? (QdPoint){(int32_t)floor(place.x), (int32_t)floor(place.y)}
                                                : scene->cursor);
}

QdCommand qd_woods_scene_order(const QdWoodsScene *scene)
{
    const QdPoint cell = qd_woods_scene_cursor(scene);
    if (scene->holding == QD_HOLDING_SLING)
        return (QdCommand){1, QD_WOODS_FIRE, {(int32_t)qd_woods_scene_aim(scene)}};
    if (scene->holding < QD_HOLDING_UPGRADE)
        return (QdCommand){1, QD_WOODS_PLACE, {(int32_t)scene->holding, cell.x, cell.y}};
    return (QdCommand){
        1, scene->holding == QD_HOLDING_UPGRADE ? QD_WOODS_UPGRADE : QD_WOODS_SELL, {cell.x, cell.y}};
}

// Each line of a level's hint belongs to a wave, the first to the time before any.
static char *hint_for_wave(const QdWoodsScene *scene)
{
    const char *hint = qd_level_text(scene->level, QD_TEXT_HINT);
    g_auto(GStrv) lines = g_strsplit(hint != NULL ? hint : "", "\n", -1);
    if ((guint)scene->state->wave < g_strv_length(lines))
        return g_strdup(qd_text_strip(lines[scene->state->wave]));
    return g_strdup(scene->state->wave == 0
                        ? _("Aim with the pointer, click to shoot, and call the wave when you are ready.")
                        : "");
}

static char *caption_of(const QdWoodsScene *scene)
{
    const QdCommand order = qd_woods_scene_order(scene);
    const QdRefusal refusal = qd_woods_judge(scene->state, &order);
    const int32_t price = ABS(qd_woods_price(scene->state, &order));
    if (scene->holding == QD_HOLDING_SLING)
        return hint_for_wave(scene);
    const bool insists =
        scene->refusal != QD_ALLOWED && scene->state->tick < scene->refused_at + COMPLAINT_TICKS;
    if (refusal == QD_WOULD_SEAL || refusal == QD_TOP_RANK || (insists && refusal == scene->refusal))
        return qd_message_capitalise(qd_refusal_message(refusal));
    if (order.verb == QD_WOODS_PLACE || refusal == QD_NO_ALLY)
        return g_strdup(_(TALENTS[scene->holding]));
    if (order.verb == QD_WOODS_SELL)
        return g_strdup_printf(
            qd_plural("Selling this ally returns %d acorn.", "Selling this ally returns %d acorns.", price),
            price);
    g_autofree char *cost = g_strdup_printf(
        qd_plural("This upgrade costs %d acorn.", "This upgrade costs %d acorns.", price), price);
    return g_strjoin(" ", cost, _(GAINS[qd_woods_ally_at(scene->state, qd_woods_scene_cursor(scene))->kind]),
                     NULL);
}

static void add_allies(const QdWoodsScene *scene, QdControls *controls)
{
    for (int kind = 0; kind < QD_ALLY_KINDS; kind++) {
        const int32_t price = qd_ally_stats[kind][0].price;
        // Translators: an ally and its price, such as "Shooter, 40 acorns".
        g_autofree char *label = g_strdup_printf(qd_plural("%s, %d acorn", "%s, %d acorns", price),
                                                 qd_choice_label(&qd_woods_ally.choices[kind]), price);
        if (scene->state->offers[kind])
            qd_controls_add(controls,
                            (QdControl){kind, .help = _(TALENTS[kind]),
                                        .sprite = qd_ally_sprite((QdAllyKind)kind, 0, false),
                                        .key = (char)('1' + kind), .figure = price,
                                        .active = scene->holding == (QdHolding)kind},
                            label);
    }
    if (controls->length == 0)
        return;
    qd_controls_add(controls,
                    (QdControl){QD_HOLDING_UPGRADE, .sprite = "woods/upgrade", .key = '5',
                                .disabled = scene->state->allies->len == 0,
                                .active = scene->holding == QD_HOLDING_UPGRADE},
                    _("Upgrade"));
    qd_controls_add(controls,
                    (QdControl){QD_HOLDING_SALE, .sprite = "woods/sell", .key = '6',
                                .disabled = scene->state->allies->len == 0,
                                .active = scene->holding == QD_HOLDING_SALE},
                    _("Sell"));
}

static void list_controls(const QdScene *opaque, QdRect view, QdControls *controls)
{
    const QdWoodsScene *scene = (const QdWoodsScene *)opaque;
    const QdWoodsState *state = scene->state;
    g_autofree char *caption = caption_of(scene);
    g_utf8_strncpy(controls->caption, caption, sizeof controls->caption / 4 - 1);
    if (scene->has_player) {
        add_allies(scene, controls);
        qd_controls_add(
            controls,
            (QdControl){CALL_WAVE, .help = _("Calling a wave early pays an acorn for each second saved"),
                        .sprite = "woods/wave", .key = 'N', .disabled = state->wave == state->waves},
            _("Call Wave"));
    }
    qd_controls_add(controls,
                    (QdControl){FAST, .help = _("Play at double speed"), .sprite = "woods/fast", .key = 'F',
                                .active = scene->is_fast},
                    _("Fast"));
}

static void leave_pointer(QdWoodsScene *scene)
{
    scene->degrees = aimed_degrees(scene);
    scene->cursor = scene->holding != QD_HOLDING_SLING ? qd_woods_scene_cursor(scene) : scene->cursor;
    scene->aims_by_pointer = false;
}

static void activate(QdScene *opaque, int32_t control)
{
    QdWoodsScene *scene = (QdWoodsScene *)opaque;
    if (control == FAST) {
        scene->is_fast = !scene->is_fast;
    } else if (control == CALL_WAVE) {
        qd_commands_add(&scene->orders, (QdCommand){1, QD_WOODS_WAVE});
    } else {
        if (scene->holding == QD_HOLDING_SLING)
            scene->cursor = qd_woods_cell(scene->state->hero.at);
        scene->holding = scene->holding == (QdHolding)control ? QD_HOLDING_SLING : (QdHolding)control;
    }
}

static void use_what_is_held(QdWoodsScene *scene)
{
    const QdCommand order = qd_woods_scene_order(scene);
    scene->refusal = qd_woods_judge(scene->state, &order);
    scene->refused_at = scene->state->tick;
    if (scene->refusal != QD_ALLOWED) {
        scene->sounds |= UINT64_C(1) << QD_SOUND_REFUSED;
        return;
    }
    qd_commands_add(&scene->orders, order);
    scene->holding = QD_HOLDING_SLING;
}

static void point(QdScene *opaque, QdPointerAction action, QdVector pixel)
{
    QdWoodsScene *scene = (QdWoodsScene *)opaque;
    if (action == QD_POINTER_MOVED || action == QD_POINTER_PRESSED) {
        // A resting pointer is also reported, at first and after redraws, and must not take the aim from the
        // keys.
        const bool is_known = scene->pointer.x != 0 || scene->pointer.y != 0;
        if (action == QD_POINTER_PRESSED ||
            (is_known && (pixel.x != scene->pointer.x || pixel.y != scene->pointer.y)))
            scene->aims_by_pointer = true;
        scene->pointer = pixel;
    }
    if (action == QD_POINTER_LEFT && !scene->is_pressed)
        leave_pointer(scene);
    else if (action == QD_POINTER_RELEASED)
        scene->is_pressed = false;
    else if (action == QD_POINTER_CANCELLED)
        scene->holding = QD_HOLDING_SLING;
    else if (action == QD_POINTER_PRESSED && scene->holding != QD_HOLDING_SLING)
        use_what_is_held(scene);
    else if (action == QD_POINTER_PRESSED)
        scene->is_pressed = scene->was_clicked = true;
}

static bool moves_cursor(const QdWoodsScene *scene)
{
    return scene->holding != QD_HOLDING_SLING && !scene->aims_by_pointer;
}

static void press(QdScene *opaque, QdButton button)
{
    QdWoodsScene *scene = (QdWoodsScene *)opaque;
    if (button == QD_BUTTON_SECOND || button == QD_BUTTON_THIRD)
        leave_pointer(scene);
    else if (button == QD_BUTTON_ACTION && scene->holding != QD_HOLDING_SLING)
        use_what_is_held(scene);
    else if (button == QD_BUTTON_ACTION)
        scene->was_clicked = scene->is_keyed = true;
    else if (moves_cursor(scene))
        scene->cursor =
            qd_rect_clamp(qd_level_bounds(scene->level), qd_point_step(scene->cursor, (QdDirection)button));
}

static void aim(QdScene *opaque, double degrees)
{
    QdWoodsScene *scene = (QdWoodsScene *)opaque;
    leave_pointer(scene);
    scene->degrees = degrees;
}

static bool is_down(const QdPad *pad, QdButton button)
{
    return pad->held[button] || pad->tapped[button];
}

static void repeat_cursor_keys(QdWoodsScene *scene, const QdPad *pad)
{
    const int32_t ticks = scene->cursor_ticks;
    scene->cursor_ticks = 0;
    for (int direction = 0; direction < QD_DIRECTIONS && moves_cursor(scene); direction++) {
        if (!pad->held[direction])
            continue;
        scene->cursor_ticks = pad->tapped[direction] ? 0 : ticks + 1;
        if (scene->cursor_ticks >= REPEAT_AFTER_TICKS && ticks % REPEAT_TICKS == 0)
            press((QdScene *)scene, (QdButton)direction);
    }
}

static void steer(QdScene *opaque, int32_t seat, const QdPad *pad, QdCommands *commands)
{
    QdWoodsScene *scene = (QdWoodsScene *)opaque;
    const QdHero *hero = &scene->state->hero;
    *commands = scene->orders;
    scene->orders.length = 0;
    uint32_t wanted = 0;
    for (int direction = 0; direction < QD_DIRECTIONS && !moves_cursor(scene); direction++)
        wanted |= (uint32_t)is_down(pad, (QdButton)direction) << direction;
    qd_woods_hold(scene->state, wanted, commands);
    repeat_cursor_keys(scene, pad);

    const int turn = is_down(pad, QD_BUTTON_SECOND) - is_down(pad, QD_BUTTON_THIRD);
    scene->turning_ticks = turn != 0 ? scene->turning_ticks + 1 : 0;
    scene->degrees =
        fmod(scene->degrees + turn * MIN(SLOWEST_TURN + TURN_GAIN * scene->turning_ticks, FASTEST_TURN), 360);

    // The key that placed an ally does not go on to shoot.
    scene->is_keyed &= pad->held[QD_BUTTON_ACTION];
    if (scene->state->tick < MAX(hero->ready_at, hero->dazed_until))
        return;
    if (scene->holding == QD_HOLDING_SLING && (scene->was_clicked || scene->is_pressed || scene->is_keyed))
        qd_commands_add(commands, qd_woods_scene_order(scene));
    scene->was_clicked = false;
}

static QdBeat advance(QdScene *opaque, double seconds)
{
    QdWoodsScene *scene = (QdWoodsScene *)opaque;
    const QdBeat beat = {scene->is_fast && !scene->state->is_over ? QD_PACE_DOUBLE : QD_PACE_GO,
                         scene->sounds};
    scene->sounds = 0;
    return beat;
}

const QdInterplay qd_woods_interplay = {.advance = advance,
                                        .controls = list_controls,
                                        .activate = activate,
                                        .point = point,
                                        .press = press,
                                        .aim = aim,
                                        .steer = steer};

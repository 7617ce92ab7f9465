#include "controllers/woods.h"
#include "woods/actors.h"

#include "base/i18n.h"
#include "base/message.h"
#include "games/woods/allies.h"
#include "games/woods/bot.h"
#include "level-caption.h"
#include "level/query.h"
#include "woods/scene.h"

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

static const char *const DESCRIPTIONS[] = {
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

typedef struct {
    QdSeatController parent;
    QdWoodsHand hand;
    bool is_pressed, is_keyed;           ///< The pointer's button, or the key, is held to keep firing.
    bool was_clicked;                    ///< One shot is due, as soon as the sling is ready.
    int32_t turning_ticks, cursor_ticks; ///< How long those keys have been held.
    QdRefusal refusal;                   ///< Of the latest order.
    int32_t refused_at;
    QdCamera old_camera; ///< Between two scenes; otherwise zeroed.
} Controller;

static const QdWoodsState *state_of(const Controller *self)
{
    return (const QdWoodsState *)qd_session_state(self->parent.session);
}

static const QdCamera *camera_of(const Controller *self)
{
    return &((const QdWoodsScene *)self->parent.scene)->camera;
}

static QdPoint cell_of(const Controller *self)
{
    return qd_woods_hand_cell(&self->hand, state_of(self), camera_of(self));
}

static QdCommand order_of(const Controller *self)
{
    return qd_woods_hand_order(&self->hand, state_of(self), camera_of(self));
}

static void init(QdSeatController *controller)
{
    Controller *self = (Controller *)controller;
    self->hand = (QdWoodsHand){
        .holding = QD_HOLDING_SLING, .degrees = 180, .cursor = qd_woods_cell(state_of(self)->hero.at)};
    controller->in_hand = (const QdInHand *)&self->hand;
}

static void leave_scene(QdSeatController *controller)
{
    Controller *self = (Controller *)controller;
    self->old_camera = *camera_of(self);
}

static void observe(QdSeatController *controller)
{
    Controller *self = (Controller *)controller;
    // A new scene has no camera until it is drawn, and a tick may need the pointer's place before that.
    if (self->old_camera.cell != 0)
        ((QdWoodsScene *)controller->scene)->camera = self->old_camera;
    self->old_camera = (QdCamera){0};
    // A seek may have gone back to before the refusal.
    if (state_of(self)->tick < self->refused_at)
        self->refusal = QD_ALLOWED;
}

// Each line of a level's hint belongs to a wave, the first to the time before any.
static char *hint_for_wave(const Controller *self)
{
    const char *hint = qd_level_text(qd_session_level(self->parent.session), QD_TEXT_HINT);
    g_auto(GStrv) lines = g_strsplit(hint != NULL ? hint : "", "\n", -1);
    if ((guint)state_of(self)->wave < g_strv_length(lines))
        return g_strdup(qd_text_strip(lines[state_of(self)->wave]));
    return g_strdup(state_of(self)->wave == 0
                        ? _("Aim with the pointer, click to shoot, and call the wave when you are ready.")
                        : "");
}

static char *caption_of(const Controller *self)
{
    const QdCommand order = order_of(self);
    const QdRefusal refusal = qd_woods_judge(state_of(self), &order);
    const int32_t price = ABS(qd_woods_price(state_of(self), &order));
    if (self->hand.holding == QD_HOLDING_SLING)
        return hint_for_wave(self);
    const bool insists =
        self->refusal != QD_ALLOWED && state_of(self)->tick < self->refused_at + COMPLAINT_TICKS;
    if (refusal == QD_WOULD_SEAL || refusal == QD_TOP_RANK || (insists && refusal == self->refusal))
        return qd_message_capitalise(qd_refusal_message(refusal));
    if (order.verb == QD_WOODS_PLACE || refusal == QD_NO_ALLY)
        return g_strdup(_(DESCRIPTIONS[self->hand.holding]));
    if (order.verb == QD_WOODS_SELL)
        return g_strdup_printf(
            qd_plural("Selling this ally returns %d acorn.", "Selling this ally returns %d acorns.", price),
            price);
    g_autofree char *cost = g_strdup_printf(
        qd_plural("This upgrade costs %d acorn.", "This upgrade costs %d acorns.", price), price);
    return g_strjoin(" ", cost, _(GAINS[qd_woods_ally_at(state_of(self), cell_of(self))->kind]), NULL);
}

static void add_allies(const Controller *self, QdControls *controls)
{
    for (int kind = 0; kind < QD_ALLY_KINDS; kind++) {
        const int32_t price = qd_ally_stats[kind][0].price;
        // Translators: an ally and its price, such as "Shooter, 40 acorns".
        g_autofree char *label = g_strdup_printf(qd_plural("%s, %d acorn", "%s, %d acorns", price),
                                                 qd_choice_label(&qd_woods_ally.choices[kind]), price);
        if (state_of(self)->offers[kind])
            qd_controls_add(controls,
                            (QdControl){kind, .help = _(DESCRIPTIONS[kind]),
                                        .sprite = qd_ally_sprite((QdAllyKind)kind, 0, false),
                                        .key = (char)('1' + kind), .figure = price,
                                        .active = self->hand.holding == (QdHolding)kind},
                            label);
    }
    if (controls->length == 0)
        return;
    qd_controls_add(controls,
                    (QdControl){QD_HOLDING_UPGRADE, .sprite = "woods/upgrade", .key = '5',
                                .disabled = state_of(self)->allies->len == 0,
                                .active = self->hand.holding == QD_HOLDING_UPGRADE},
                    _("Upgrade"));
    qd_controls_add(controls,
                    (QdControl){QD_HOLDING_SALE, .sprite = "woods/sell", .key = '6',
                                .disabled = state_of(self)->allies->len == 0,
                                .active = self->hand.holding == QD_HOLDING_SALE},
                    _("Sell"));
}

static void list_controls(const QdSeatController *controller, QdRect view, QdControls *controls)
{
    const Controller *self = (const Controller *)controller;
    const QdWoodsState *state = state_of(self);
    if (self->hand.holding != QD_HOLDING_SLING || !qd_controls_show_local_caption(controls, controller)) {
        g_autofree char *caption = caption_of(self);
        qd_controls_set_caption(controls, caption);
    }
    if (controller->seat != 0) {
        add_allies(self, controls);
        qd_controls_add(
            controls,
            (QdControl){CALL_WAVE, .help = _("Calling a wave early pays an acorn for each second saved"),
                        .sprite = "woods/wave", .key = 'N', .disabled = state->wave == state->waves},
            _("Call Wave"));
    }
    qd_controls_add(controls,
                    (QdControl){FAST, .help = _("Play at double speed"), .sprite = "woods/fast", .key = 'F',
                                .active = self->parent.is_fast},
                    _("Fast"));
}

static void leave_pointer(Controller *self)
{
    self->hand.degrees = qd_woods_hand_degrees(&self->hand, state_of(self), camera_of(self));
    self->hand.cursor = self->hand.holding != QD_HOLDING_SLING ? cell_of(self) : self->hand.cursor;
    self->hand.aims_by_pointer = false;
}

static void activate(QdSeatController *controller, int32_t control)
{
    Controller *self = (Controller *)controller;
    if (control == FAST) {
        self->parent.is_fast = !self->parent.is_fast;
    } else if (control == CALL_WAVE) {
        qd_commands_add(&self->parent.orders, (QdCommand){1, QD_WOODS_WAVE});
    } else {
        if (self->hand.holding == QD_HOLDING_SLING)
            self->hand.cursor = qd_woods_cell(state_of(self)->hero.at);
        self->hand.holding = self->hand.holding == (QdHolding)control ? QD_HOLDING_SLING : (QdHolding)control;
    }
}

static void use_what_is_held(Controller *self)
{
    const QdCommand order = order_of(self);
    self->refusal = qd_woods_judge(state_of(self), &order);
    self->refused_at = state_of(self)->tick;
    if (self->refusal != QD_ALLOWED) {
        self->parent.sounds |= UINT64_C(1) << QD_SOUND_REFUSED;
        return;
    }
    qd_commands_add(&self->parent.orders, order);
    self->hand.holding = QD_HOLDING_SLING;
}

static void point(QdSeatController *controller, QdPointerAction action, QdVector pixel)
{
    Controller *self = (Controller *)controller;
    if (action == QD_POINTER_MOVED || action == QD_POINTER_PRESSED) {
        // A resting pointer is also reported, at first and after redraws, and must not take the aim from the
        // keys.
        const bool is_known = self->hand.pointer.x != 0 || self->hand.pointer.y != 0;
        if (action == QD_POINTER_PRESSED ||
            (is_known && (pixel.x != self->hand.pointer.x || pixel.y != self->hand.pointer.y)))
            self->hand.aims_by_pointer = true;
        self->hand.pointer = pixel;
    }
    if (action == QD_POINTER_LEFT && !self->is_pressed)
        leave_pointer(self);
    else if (action == QD_POINTER_RELEASED)
        self->is_pressed = false;
    else if (action == QD_POINTER_CANCELLED)
        self->hand.holding = QD_HOLDING_SLING;
    else if (action == QD_POINTER_PRESSED && self->hand.holding != QD_HOLDING_SLING)
        use_what_is_held(self);
    else if (action == QD_POINTER_PRESSED)
        self->is_pressed = self->was_clicked = true;
}

static void press(QdSeatController *controller, QdButton button)
{
    Controller *self = (Controller *)controller;
    if (button == QD_BUTTON_SECOND || button == QD_BUTTON_THIRD)
        leave_pointer(self);
    else if (button == QD_BUTTON_ACTION && self->hand.holding != QD_HOLDING_SLING)
        use_what_is_held(self);
    else if (button == QD_BUTTON_ACTION)
        self->was_clicked = self->is_keyed = true;
    else if (qd_woods_hand_moves_cursor(&self->hand))
        self->hand.cursor = qd_rect_clamp(qd_level_bounds(qd_session_level(self->parent.session)),
                                          qd_point_step(self->hand.cursor, (QdDirection)button));
}

static void aim(QdSeatController *controller, double degrees)
{
    Controller *self = (Controller *)controller;
    leave_pointer(self);
    self->hand.degrees = degrees;
}

static bool is_down(const QdPad *pad, QdButton button)
{
    return pad->held[button] || pad->tapped[button];
}

static void repeat_cursor_keys(Controller *self, const QdPad *pad)
{
    const int32_t ticks = self->cursor_ticks;
    self->cursor_ticks = 0;
    for (int direction = 0; direction < QD_DIRECTIONS && qd_woods_hand_moves_cursor(&self->hand);
         direction++) {
        if (!pad->held[direction])
            continue;
        self->cursor_ticks = pad->tapped[direction] ? 0 : ticks + 1;
        if (self->cursor_ticks >= REPEAT_AFTER_TICKS && ticks % REPEAT_TICKS == 0)
            press(&self->parent, (QdButton)direction);
    }
}

static void steer(QdSeatController *controller, QdCommands *commands)
{
    Controller *self = (Controller *)controller;
    const QdPad *pad = &controller->pad;
    const QdHero *hero = &state_of(self)->hero;
    uint32_t wanted = 0;
    for (int direction = 0; direction < QD_DIRECTIONS && !qd_woods_hand_moves_cursor(&self->hand);
         direction++)
        wanted |= (uint32_t)is_down(pad, (QdButton)direction) << direction;
    qd_woods_hold(state_of(self), wanted, commands);
    repeat_cursor_keys(self, pad);

    const int turn = is_down(pad, QD_BUTTON_SECOND) - is_down(pad, QD_BUTTON_THIRD);
    self->turning_ticks = turn != 0 ? self->turning_ticks + 1 : 0;
    self->hand.degrees = fmod(
        self->hand.degrees + turn * MIN(SLOWEST_TURN + TURN_GAIN * self->turning_ticks, FASTEST_TURN), 360);

    // The key that placed an ally does not go on to shoot.
    self->is_keyed &= pad->held[QD_BUTTON_ACTION];
    if (state_of(self)->tick < MAX(hero->ready_at, hero->dazed_until))
        return;
    if (self->hand.holding == QD_HOLDING_SLING && (self->was_clicked || self->is_pressed || self->is_keyed))
        qd_commands_add(commands, order_of(self));
    self->was_clicked = false;
}

static const QdControlName NAMES[] = {
    {"fire", NC_("control", "Fire"), 1 << QD_BUTTON_ACTION},
    {"aim", NC_("control", "Aim"), 1 << QD_BUTTON_SECOND | 1 << QD_BUTTON_THIRD},
    {"wave", NC_("control", "Call Wave"), 0, 'N'},
    {"shooter", NC_("control", "Shooter"), 0, '1'},
    {"banker", NC_("control", "Banker"), 0, '2'},
    {"slower", NC_("control", "Slower"), 0, '3'},
    {"blocker", NC_("control", "Blocker"), 0, '4'},
    {"upgrade", NC_("control", "Upgrade"), 0, '5'},
    {"sell", NC_("control", "Sell"), 0, '6'},
    {"fast", NC_("control", "Fast"), 0, 'F'},
    {0},
};

const QdControllerType qd_woods_controller = {
    .schema = &qd_woods_schema,
    // Translators: verbs: shoot, and turn the aim.
    .buttons = {NC_("control", "Fire"), NC_("control", "Aim"), NC_("control", "Aim")},
    .tool_keys = "123456NF",
    .names = NAMES,
    .size = sizeof(Controller),
    .init = init,
    .observe = observe,
    .leave_scene = leave_scene,
    .steer = steer,
    .list_controls = list_controls,
    .hint_goes_by_wave = true,
    .activate = activate,
    .point = point,
    .press = press,
    .aim = aim,
};

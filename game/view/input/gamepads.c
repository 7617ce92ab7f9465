#include "gamepads.h"

#include "base/text.h"
#include "common/desktop.h"
#include "pad-focus.h"

#include <SDL.h>
#include <math.h>

enum {
    START_MILLISECONDS = 400,
    /// SDL has nothing to wait on, so it is asked: often with a gamepad, and seldom without.
    BUSY_MILLISECONDS = 8,
    IDLE_MILLISECONDS = 500,
    REPEAT_AFTER_MICROSECONDS = 400000,
    REPEAT_MICROSECONDS = 110000,
};

/// The share of a stick's push that must lie along a direction to press it, and to keep it pressed.
static const double PRESSING_SHARE = 0.55;
static const double KEEPING_SHARE = 0.42;

typedef struct {
    SDL_GameController *controller;
    SDL_JoystickID id;
    bool held[QD_PAD_INPUTS];
} Gamepad;

struct _QdGamepads {
    GObject parent;
    Gamepad pads[QD_MAX_GAMEPADS];
    guint timer, interval;
    QdPadInput repeating; ///< A direction that is held in a menu, or 0.
    int64_t repeat_at;
    char *unmapped;
    SDL_JoystickID unmapped_id, first_undismissed; ///< SDL counts its ids upwards, and never uses one again.
};

G_DEFINE_FINAL_TYPE(QdGamepads, qd_gamepads, G_TYPE_OBJECT)

G_STATIC_ASSERT(QD_PAD_RIGHT == QD_PAD_A + SDL_CONTROLLER_BUTTON_DPAD_RIGHT);

static int32_t number_of(const QdGamepads *self, const Gamepad *pad)
{
    return (int32_t)(pad - self->pads) + 1;
}

static void set_input(QdGamepads *self, Gamepad *pad, QdPadInput input, bool pressed)
{
    if (pad->held[input] == pressed)
        return;
    pad->held[input] = pressed;
    gboolean is_used = FALSE;
    g_signal_emit_by_name(self, "input", number_of(self, pad), input, pressed, &is_used);
    QdDirection direction = QD_NORTH;
    if (pressed || input == self->repeating)
        self->repeating = pressed && !is_used && qd_pad_input_direction(input, &direction) ? input : 0;
    self->repeat_at = g_get_monotonic_time() + REPEAT_AFTER_MICROSECONDS;
    if (pressed && !is_used)
        qd_pad_focus_press(input);
}

static double read_axis(const Gamepad *pad, SDL_GameControllerAxis axis)
{
    return (double)SDL_GameControllerGetAxis(pad->controller, axis) / SDL_JOYSTICK_AXIS_MAX;
}

static void read_axes(QdGamepads *self, Gamepad *pad)
{
    const double dead_zone = g_settings_get_int(qd_preferences(), "dead-zone") / 100.0;
    const double x = read_axis(pad, SDL_CONTROLLER_AXIS_LEFTX);
    const double y = read_axis(pad, SDL_CONTROLLER_AXIS_LEFTY);
    const double push = hypot(x, y);
    const double along[QD_DIRECTIONS] = {-y, x, y, -x};
    for (int way = 0; way < QD_DIRECTIONS; way++) {
        const QdPadInput input = (QdPadInput)(QD_PAD_PUSH_UP + way);
        const double share = pad->held[input] ? KEEPING_SHARE : PRESSING_SHARE;
        set_input(self, pad, input, push > dead_zone * share / PRESSING_SHARE && along[way] > push * share);
    }
    set_input(self, pad, QD_PAD_LEFT_TRIGGER,
              read_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT) > PRESSING_SHARE);
    set_input(self, pad, QD_PAD_RIGHT_TRIGGER,
              read_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > PRESSING_SHARE);
    const double aim_x = read_axis(pad, SDL_CONTROLLER_AXIS_RIGHTX);
    const double aim_y = read_axis(pad, SDL_CONTROLLER_AXIS_RIGHTY);
    if (hypot(aim_x, aim_y) > dead_zone)
        g_signal_emit_by_name(self, "aimed", number_of(self, pad), atan2(aim_y, aim_x) * 180 / G_PI);
}

static Gamepad *find(QdGamepads *self, SDL_JoystickID id)
{
    for (Gamepad *pad = self->pads; pad < self->pads + QD_MAX_GAMEPADS; pad++) {
        if (pad->controller != NULL && pad->id == id)
            return pad;
    }
    return NULL;
}

// Each takes the lowest free number, so one that is plugged in again is the one that it was.
static void open_new(QdGamepads *self)
{
    Gamepad *pad = self->pads;
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        while (pad < self->pads + QD_MAX_GAMEPADS && pad->controller != NULL)
            pad++;
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
        if (pad < self->pads + QD_MAX_GAMEPADS && SDL_IsGameController(device) && find(self, id) == NULL)
            *pad = (Gamepad){SDL_GameControllerOpen(device), id};
    }
}

static void find_unmapped(QdGamepads *self)
{
    g_clear_pointer(&self->unmapped, g_free);
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
        if (SDL_IsGameController(device) || id < self->first_undismissed ||
            (self->unmapped != NULL && id > self->unmapped_id))
            continue;
        const char *name = SDL_JoystickNameForIndex(device);
        g_free(self->unmapped);
        self->unmapped = qd_text_printable(name != NULL ? name : "");
        self->unmapped_id = id;
    }
    g_signal_emit_by_name(self, "unmapped-changed");
}

const char *qd_gamepads_unmapped(QdGamepads *self)
{
    return self->unmapped;
}

void qd_gamepads_dismiss_unmapped(QdGamepads *self)
{
    self->first_undismissed = self->unmapped_id + 1;
    find_unmapped(self);
}

char *qd_gamepads_mappings_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "quadrille", "gamecontrollerdb.txt", NULL);
}

static void on_devices_changed(QdGamepads *self)
{
    g_autofree char *mappings = qd_gamepads_mappings_path();
    SDL_GameControllerAddMappingsFromFile(mappings);
    open_new(self);
    find_unmapped(self);
}

static void unplug(QdGamepads *self, Gamepad *pad)
{
    for (int input = QD_PAD_A; input < QD_PAD_INPUTS; input++)
        set_input(self, pad, (QdPadInput)input, false);
    SDL_GameControllerClose(g_steal_pointer(&pad->controller));
    g_signal_emit_by_name(self, "unplugged", number_of(self, pad));
}

static void handle(QdGamepads *self, const SDL_Event *event)
{
    const bool is_button = event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP;
    // Every controller event begins with the same fields.
    Gamepad *pad = find(self, event->cdevice.which);
    if (pad != NULL && event->type == SDL_CONTROLLERDEVICEREMOVED)
        unplug(self, pad);
    else if (pad != NULL && event->type == SDL_CONTROLLERAXISMOTION)
        read_axes(self, pad);
    else if (pad != NULL && is_button && event->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
        set_input(self, pad, (QdPadInput)(QD_PAD_A + event->cbutton.button),
                  event->cbutton.state == SDL_PRESSED);
    if (event->type == SDL_JOYDEVICEADDED || event->type == SDL_JOYDEVICEREMOVED)
        on_devices_changed(self);
    else if (event->type == SDL_CONTROLLERDEVICEREMOVED)
        open_new(self);
}

static gboolean poll_pads(void *data)
{
    QdGamepads *self = data;
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0)
        handle(self, &event);
    if (self->repeating != 0 && g_get_monotonic_time() > self->repeat_at) {
        self->repeat_at = g_get_monotonic_time() + REPEAT_MICROSECONDS;
        qd_pad_focus_press(self->repeating);
    }
    guint interval = IDLE_MILLISECONDS;
    for (int i = 0; i < QD_MAX_GAMEPADS; i++)
        interval = self->pads[i].controller != NULL ? BUSY_MILLISECONDS : interval;
    if (interval == self->interval)
        return G_SOURCE_CONTINUE;
    self->interval = interval;
    self->timer = g_timeout_add(interval, poll_pads, self);
    return G_SOURCE_REMOVE;
}

static gboolean start(void *data)
{
    QdGamepads *self = data;
    self->timer = 0;
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0)
        poll_pads(self);
    return G_SOURCE_REMOVE;
}

const char *qd_gamepads_name(QdGamepads *self, int32_t gamepad)
{
    SDL_GameController *controller = gamepad > 0 ? self->pads[gamepad - 1].controller : NULL;
    const char *name = controller != NULL ? SDL_GameControllerName(controller) : NULL;
    return controller != NULL && name == NULL ? "" : name;
}

static void qd_gamepads_finalize(GObject *object)
{
    QdGamepads *self = QD_GAMEPADS(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_free(self->unmapped);
    if (self->interval != 0)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    G_OBJECT_CLASS(qd_gamepads_parent_class)->finalize(object);
}

static void qd_gamepads_class_init(QdGamepadsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_gamepads_finalize;
    g_signal_new("input", QD_TYPE_GAMEPADS, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled, NULL,
                 NULL, G_TYPE_BOOLEAN, 3, G_TYPE_INT, G_TYPE_INT, G_TYPE_BOOLEAN);
    g_signal_new("aimed", QD_TYPE_GAMEPADS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_INT, G_TYPE_DOUBLE);
    g_signal_new("unmapped-changed", QD_TYPE_GAMEPADS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("unplugged", QD_TYPE_GAMEPADS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_INT);
}

static void qd_gamepads_init(QdGamepads *self)
{
    self->timer = g_timeout_add(START_MILLISECONDS, start, self);
}

QdGamepads *qd_gamepads_default(void)
{
    return qd_desktop_singleton(QD_TYPE_GAMEPADS);
}

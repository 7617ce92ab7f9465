#pragma once

#include "controls.h"
#include "renderer.h"
#include "sim/pad.h"

/// A controller turns one person's input into commands, and holds what they have in hand meanwhile. It keeps
/// no pointer into the state or the scene, so it survives a seek.

typedef struct QdSeatController QdSeatController;

typedef enum {
    QD_POINTER_MOVED,
    QD_POINTER_LEFT,
    QD_POINTER_PRESSED,
    QD_POINTER_RELEASED,
    QD_POINTER_CANCELLED, ///< The secondary button.
} QdPointerAction;

/// What a level's text writes in braces, as in `{jump}`, to show the player's own key or button.
typedef struct {
    const char *name;
    const char *label; ///< Marked with the context "control".
    uint32_t buttons;  ///< A bit for each QdButton.
    char tool_key;     ///< In their place, the key of a button under the board.
} QdControlName;

/// How one game is controlled. Every function is optional. Places are in the device pixels of QdFrame.
typedef struct {
    const QdSchema *schema;
    /// What the buttons from QD_BUTTON_ACTION on do, or NULL. Marked with the context "control".
    const char *buttons[QD_ACTIONS];
    const char *tool_keys;        ///< Those of all the tools that its controls may have, or NULL.
    const QdControlName *names;   ///< Beyond the directions. It ends with a NULL name.
    bool has_only_level_captions; ///< So most levels need no room for one.
    bool counts_down; ///< Play cannot wait for the players, so they get a moment to find themselves.

    size_t size; ///< Of a struct that begins with a QdSeatController; 0 when it needs no more.
    void (*init)(QdSeatController *controller);
    /// Called after every step and every seek.
    void (*observe)(QdSeatController *controller);
    /// Called before a seek replaces the scene.
    void (*leave_scene)(QdSeatController *controller);
    /// Adds what the pad and the pointer ask of the next tick.
    void (*steer)(QdSeatController *controller, QdCommands *commands);

    /// Fills in zeroed controls for a picture in `view`.
    void (*list_controls)(const QdSeatController *controller, QdRect view, QdControls *controls);
    void (*activate)(QdSeatController *controller, int32_t control); ///< Needed when it lists any.
    void (*hover)(QdSeatController *controller, int32_t control);
    void (*point)(QdSeatController *controller, QdPointerAction action, QdVector pixel);
    void (*press)(QdSeatController *controller, QdButton button); ///< At once, not at a tick.
    void (*aim)(QdSeatController *controller, double degrees);    ///< A right stick, clockwise from east.

    bool hint_goes_by_wave; ///< A line of the level's `hint` at a time.
} QdControllerType;

struct QdSeatController {
    const QdControllerType *type;
    int32_t seat; ///< 0 for a spectator, who gives no commands.
    const QdSession *session;
    QdScene *scene; ///< The current one: a seek replaces it.

    int32_t room;
    GArray *hints; ///< That room's. See hint-areas.h.

    QdPad pad;
    const QdInHand *in_hand; ///< For the scene to draw, or NULL.
    QdCommands orders;       ///< Given between two ticks, for the next.
    uint64_t sounds;         ///< A bit for each of the renderer's tones that it wants played.
    bool is_fast;            ///< The person asks for double speed.
};

/// It has no scene yet, since a scene is made with what the controllers have in hand.
QdSeatController *qd_seat_controller_new(const QdControllerType *type, const QdSession *session,
                                         int32_t seat);
void qd_seat_controller_free(QdSeatController *controller);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdSeatController, qd_seat_controller_free)

/// For the start, and after a seek. Orders that were given for another moment are dropped.
void qd_seat_controller_set_scene(QdSeatController *controller, QdScene *scene);

/// To be called after every step.
void qd_seat_controller_observe(QdSeatController *controller);

/// Sets `commands` to the seat's for the next tick, using up its orders and taps.
void qd_seat_controller_take_commands(QdSeatController *controller, QdCommands *commands);

/// Whether the game has a use for a button. Every game uses the directions.
bool qd_controller_type_uses(const QdControllerType *type, QdButton button);

#pragma once

#include "camera.h"
#include "sim/pad.h"

/// For a game that is played by pointing at its picture. The scene says what can be pressed and what that
/// does; the play widget makes real buttons of it, so each has a name for screen readers, a tooltip and a
/// key.

typedef struct QdScene QdScene;

typedef enum {
    QD_PACE_GO,     ///< The game may step. After its last step: the results may show.
    QD_PACE_DOUBLE, ///< The same, at twice the speed.
    QD_PACE_HOLD,   ///< In a game of turns: something is still being shown.
    QD_PACE_WAIT,   ///< In a game of turns: nothing moves until a person acts.
} QdPace;

typedef struct {
    QdPace pace;
    uint64_t sounds; ///< A bit for each of the renderer's tones that is due.
} QdBeat;

typedef enum {
    QD_CONTROL_TOOL,   ///< A button under the board.
    QD_CONTROL_SPOT,   ///< An invisible button over something in the picture.
    QD_CONTROL_PROMPT, ///< A prominent button, centred on its area.
} QdControlKind;

enum {
    QD_MAX_CONTROLS = 16,
    QD_CONTROL_TEXT = 256,
};

typedef struct {
    int32_t id;
    QdControlKind kind;
    char label[QD_CONTROL_TEXT];
    const char *help;   ///< Translated, or NULL.
    const char *sprite; ///< Of a tool.
    int32_t figure;     ///< Of a tool: when not 0, it shows in place of the label.
    char key;           ///< A capital or a digit, by its place on a US keyboard; 0 for none.
    QdRect area;
    bool disabled;
    bool active; ///< A tool that is switched on, or the spot that the keys have chosen.
} QdControl;

typedef struct {
    char caption[4 * QD_CONTROL_TEXT]; ///< A sentence on what is happening, or on what to do.
    size_t length;
    QdControl list[QD_MAX_CONTROLS];
} QdControls;

static inline void qd_controls_add(QdControls *controls, QdControl control, const char *label)
{
    g_utf8_strncpy(control.label, label, QD_CONTROL_TEXT / 4 - 1);
    controls->list[controls->length++] = control;
}

typedef enum {
    QD_POINTER_MOVED,
    QD_POINTER_LEFT,
    QD_POINTER_PRESSED,
    QD_POINTER_RELEASED,
    QD_POINTER_CANCELLED, ///< The secondary button.
} QdPointerAction;

/// Places are in the device pixels of QdFrame.
typedef struct {
    /// Called before every frame, with the frame's `seconds`.
    QdBeat (*advance)(QdScene *scene, double seconds);
    /// Fills in zeroed controls for a picture in `view`.
    void (*controls)(const QdScene *scene, QdRect view, QdControls *controls);
    void (*activate)(QdScene *scene, int32_t control);                     ///< When it lists any.
    void (*hover)(QdScene *scene, int32_t control);                        ///< Optional.
    void (*point)(QdScene *scene, QdPointerAction action, QdVector pixel); ///< Optional.
    void (*press)(QdScene *scene, QdButton button); ///< Optional: at once, not at a tick.
    void (*aim)(QdScene *scene, double degrees); ///< Optional: a gamepad's right stick, clockwise from east.
    /// Takes the place of the game's own `steer`.
    void (*steer)(QdScene *scene, int32_t seat, const QdPad *pad, QdCommands *commands);
} QdInterplay;

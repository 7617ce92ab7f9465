#pragma once

#include "base/geometry.h"

#include <glib.h>

/// What a controller offers to be pressed. The play widget makes real buttons of it, so each has a name for
/// screen readers, a tooltip and a key.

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
    int32_t reader;                    ///< The seat whose keys the caption names; 0 for the first person's.
    size_t length;
    QdControl list[QD_MAX_CONTROLS];
} QdControls;

static inline void qd_controls_add(QdControls *controls, QdControl control, const char *label)
{
    g_utf8_strncpy(control.label, label, QD_CONTROL_TEXT / 4 - 1);
    controls->list[controls->length++] = control;
}

static inline void qd_controls_set_caption(QdControls *controls, const char *caption)
{
    g_utf8_strncpy(controls->caption, caption, sizeof controls->caption / 4 - 1);
}

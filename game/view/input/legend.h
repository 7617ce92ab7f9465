#pragma once

#include "controller.h"

#include <gtk/gtk.h>

/// All of a person's controls, with what they do: on the gamepad if there is one, else on the keyboard. It
/// follows the bindings and the gamepads, and is "empty" for a seat with neither.
#define QD_TYPE_LEGEND (qd_legend_get_type())
G_DECLARE_FINAL_TYPE(QdLegend, qd_legend, QD, LEGEND, GtkBox)

/// `people` are the seats that have keys, and `gamepad` is 0 for none.
void qd_legend_show(QdLegend *self, const QdControllerType *type, uint32_t people, int32_t seat,
                    int32_t gamepad);

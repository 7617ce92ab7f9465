#pragma once

#include "painter.h"

#include <gio/gio.h>

/// Plays synthesised effects for every game. With no sound card it stays silent.
/// Its properties "volume" (0 to 1) and "muted" are kept between runs.
#define QD_TYPE_SOUND (qd_sound_get_type())
G_DECLARE_FINAL_TYPE(QdSound, qd_sound, QD, SOUND, GObject)

/// The program's one mixer.
QdSound *qd_sound_default(void);

void qd_sound_play(QdSound *self, const QdTone *tone);

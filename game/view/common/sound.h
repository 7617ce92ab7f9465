#pragma once

#include "tone.h"

/// Plays effects and music at the volumes of the preferences.

void qd_sound_play(const QdTone *tone);

/// NULL stops the music, and the same tune then goes on from where it was.
void qd_sound_play_music(const QdTune *tune);

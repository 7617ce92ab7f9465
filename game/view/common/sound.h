#pragma once

#include "synth.h"

/// Plays effects and music at the volumes of the preferences. With no sound card, or when it is lost, it
/// stays silent and keeps looking for one.

void qd_sound_play(const QdTone *tone);

/// NULL stops the music, and the same tune then goes on from where it was.
void qd_sound_play_music(const QdTune *tune);

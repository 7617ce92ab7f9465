#pragma once

#include "tone.h"

extern const QdSoundtrack qd_clockwork_soundtrack;

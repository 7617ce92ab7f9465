#pragma once

#include "tone.h"

extern const QdSoundtrack qd_briscola_soundtrack;

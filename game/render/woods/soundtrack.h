#pragma once

#include "tone.h"

extern const QdSoundtrack qd_woods_soundtrack;

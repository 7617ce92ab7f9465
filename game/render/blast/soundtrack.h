#pragma once

#include "tone.h"

extern const QdSoundtrack qd_blast_soundtrack;

#pragma once

#include "workbench-panel.h"

/// The Level panel's music, its list of the level's own sounds, and the game's effects.
#define QD_TYPE_SOUND_SECTION (qd_sound_section_get_type())
G_DECLARE_FINAL_TYPE(QdSoundSection, qd_sound_section, QD, SOUND_SECTION, QdWorkbenchPanel)

/// Opens the list of effects, scrolls the section to the top, and gives the music the focus.
void qd_sound_section_reveal(QdSoundSection *self);

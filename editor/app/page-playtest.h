#pragma once

#include "page.h"
#include "playtest/playtest.h"

/// Plays the level as it stands, saved or not, or says why it cannot be played.
void qd_page_playtest(QdPage *self, bool from_pointer);
void qd_page_stop_playtest(QdPage *self);
bool qd_page_is_playing(QdPage *self);

/// Only while it is playing.
QdPlaytest *qd_page_playtester(QdPage *self);

void qd_page_analyse(QdPage *self);

/// Gets the playtest ready once the editor has nothing else to do.
void qd_page_warm_up_soon(QdPage *self);

#pragma once

#include "frame.h"
#include "sim/session.h"

/// What scripts say, in any game.

/// In bubbles, each with the keys of the nearest person.
void qd_draw_speeches(const QdFrame *frame, const QdCamera *camera, const QdSession *session);

/// The same words, a line for each, for a screen reader. NULL when nobody speaks.
char *qd_speeches_text(const QdSession *session, const QdControlNamer *namer);

#pragma once

#include "board/play.h"
#include "debug-overlays.h"

/// The play widget with a designer's controls: pause, steps, speed, the timeline, the overlays and the
/// inspector. It emits "leave", and "line" (QdMachine, int) for a click in a diagram.
#define QD_TYPE_PLAYTEST (qd_playtest_get_type())
G_DECLARE_FINAL_TYPE(QdPlaytest, qd_playtest, QD, PLAYTEST, AdwBin)

/// `start` is a cell for the first person to start in, or NULL. False, with the reasons, when that cannot be
/// played.
bool qd_playtest_start(QdPlaytest *self, const QdLevel *level, const QdPoint *start, QdProblems *problems);

/// Does the slow parts of a first start while the widget is still hidden: its styles, and the sprites at the
/// size that they will have.
void qd_playtest_warm_up(QdPlaytest *self, const QdLevel *level, int width, int height);

QdPlay *qd_playtest_play(QdPlaytest *self);

typedef enum {
    QD_TRANSPORT_PAUSE,
    QD_TRANSPORT_TICK_BACK,
    QD_TRANSPORT_TICK_ON,
    QD_TRANSPORT_SECOND_BACK,
    QD_TRANSPORT_SECOND_ON,
    QD_TRANSPORT_SLOWER,
    QD_TRANSPORT_FASTER,
    QD_TRANSPORT_INSPECT,
    QD_TRANSPORT_MENU,
    QD_TRANSPORT_OVERLAY, ///< The first; the others follow.
} QdTransport;

void qd_playtest_command(QdPlaytest *self, QdTransport command);

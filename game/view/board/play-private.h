#pragma once

#include "coach.h"
#include "control-layer.h"
#include "idle-inhibitor.h"
#include "legend-bar.h"
#include "play-card.h"
#include "play.h"
#include "scoreboard.h"
#include "sim/ghost.h"

typedef enum {
    QD_PHASE_STOPPED,
    QD_PHASE_COUNTING,
    QD_PHASE_PLAYING,
    QD_PHASE_HELD, ///< Paused, with no card over the board.
    QD_PHASE_PAUSED,
    QD_PHASE_ENDED
} QdPhase;

struct _QdPlay {
    AdwBin parent;
    QdBoard *board;
    QdScoreboard *scoreboard;
    QdPlayCard *card;
    QdLegendBar *legends;
    QdControlLayer *controls;
    QdCoach *coach;
    GtkLabel *countdown, *caption;
    GtkWidget *tool_row, *tools, *help;
    GtkWidget *notice, *narrator;
    QdIdleInhibitor inhibitor;

    QdLevel *level;
    QdSeating seating;
    uint32_t drafted; ///< Seats that were left empty, and that the level needs.
    bool is_assisted;
    QdReplay *rival;
    QdGhost *ghost; ///< Of the rival that the game in play began with.
    bool is_test;
    QdRun run;       ///< How it began, without its inputs.
    QdRoster roster; ///< Of the game in play, with every seat named.
    bool has_next;
    QdPhase phase;
    bool was_held; ///< Before it was paused with the card.
    int count;
    guint counter;
    int32_t wins[QD_MAX_SEATS];
    struct {
        guint timer;        ///< Runs while the results ignore game buttons.
        int elapsed, quiet; ///< Milliseconds since the results came, and since the last such button.
    } guard;
    struct {
        uint32_t met, fresh; ///< A bit for each goal: as of `tick`, and those that are told until `until`.
        int32_t tick, until, room;
    } news;
};

void qd_play_enter(QdPlay *self, QdPhase phase);
void qd_play_restart(QdPlay *self);

/// Announces a game that is left before its end.
void qd_play_put_away(QdPlay *self);

/// Whether game buttons reach the board.
bool qd_play_is_live(const QdPlay *self);

/// A race can be started again with one key.
bool qd_play_is_race(const QdPlay *self);

/// Pauses with the card; or in a playtest without it, since a designer pauses in order to look.
void qd_play_interrupt(QdPlay *self);

void qd_play_show_help(QdPlay *self);
void qd_play_show_legends(QdPlay *self);
void qd_play_show_news(QdPlay *self);

/// On the card, if they are in view.
void qd_play_show_seats(QdPlay *self);

void qd_play_update_screen_saver(QdPlay *self);

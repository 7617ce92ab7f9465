#pragma once

#include "assists.h"
#include "seat-setup.h"
#include "sim/session.h"

/// The card over the board in a pause and at the end. Its buttons activate "play.resume", "play.next",
/// "play.restart", "play.leave" and "play.help". Properties:
/// - "heading", "detail" and "leave-label": its texts.
/// - "has-lessons" and "has-players": whether it offers How to Play, and the seats.
/// - "players-expanded": whether the seats are in view.
#define QD_TYPE_PLAY_CARD (qd_play_card_get_type())
G_DECLARE_FINAL_TYPE(QdPlayCard, qd_play_card, QD, PLAY_CARD, AdwBin)

typedef enum {
    QD_NEXT_HIDDEN,
    QD_NEXT_OFFERED,
    QD_NEXT_SUGGESTED,
} QdNextOffer;

/// Each shows its buttons, and gives the focus to the likeliest. The card must be visible.
void qd_play_card_offer_resume(QdPlayCard *self);
void qd_play_card_offer_rematch(QdPlayCard *self, bool is_solo, QdNextOffer next);

/// Shows the medals of a game, and the assists that it has.
void qd_play_card_show_game(QdPlayCard *self, const QdSession *session, bool offers_assists);

/// Names the button that goes on.
void qd_play_card_lead_to_ending(QdPlayCard *self, bool is_ending);

/// Sets the heading and the portraits. `wins` counts, by seat, the games won since the players sat down.
void qd_play_card_set_results(QdPlayCard *self, const QdSession *session, const QdRoster *roster,
                              const int32_t *wins);

GtkWidget *qd_play_card_add_button(QdPlayCard *self, const char *label, const char *action);
QdSeatSetup *qd_play_card_seat_setup(QdPlayCard *self);
QdAssists *qd_play_card_assists(QdPlayCard *self);

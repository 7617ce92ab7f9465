#include "scene.h"

#include "base/i18n.h"

static const double STAGGER = 0.11;
static const double THINKING_SECONDS = 0.35;
static const double TRICK_SECONDS = 1.25;
static const double BETWEEN_GAMES_SECONDS = 3;
static const double FINISHED_SECONDS = 0.4;

enum {
    RICH_TRICK = 10
};

static bool is_person(const QdTableScene *scene, int32_t seat)
{
    return (scene->audience.people & qd_seat_bit(seat)) != 0;
}

static bool shows_hand(const QdTableScene *scene, int32_t seat)
{
    if (qd_table_scene_is_shared(scene))
        return scene->stage == QD_CHOOSING && seat == scene->shown.open.turn;
    return scene->audience.people == 0 || is_person(scene, seat);
}

static void place_all(QdPlace places[QD_CARDS], const QdCards *cards, QdPlace place)
{
    place.count = cards->length;
    for (place.index = 0; place.index < cards->length; place.index++)
        places[cards->cards[place.index]] = place;
}

static void find_places(const QdTableScene *scene, QdPlace places[QD_CARDS])
{
    const QdDeal *deal = &scene->shown;
    place_all(places, &deal->stock, (QdPlace){QD_IN_STOCK});
    if (deal->stock.length > 0)
        places[deal->open.trump] = (QdPlace){QD_UNDER_STOCK, .face_up = true};
    for (int32_t seat = 1; seat <= deal->open.players; seat++) {
        place_all(places, &deal->hands[seat - 1],
                  (QdPlace){QD_IN_HAND, seat, .face_up = shows_hand(scene, seat)});
        place_all(places, &deal->piles[seat - 1], (QdPlace){QD_IN_PILE, seat});
    }
    for (int32_t i = 0; i < deal->open.table.length; i++)
        places[deal->open.table.cards[i]] =
            (QdPlace){QD_ON_TABLE, qd_table_seat_after(&deal->open, deal->open.leader, i), i, 0, true};
}

static bool has_moved(const QdPlace *from, const QdPlace *to)
{
    return from->zone != to->zone || from->face_up != to->face_up ||
           (to->zone == QD_IN_HAND && (from->index != to->index || from->count != to->count));
}

// Cards leave the stock one at a time, round the table from the leader.
static double delay_of(const QdTableScene *scene, const QdPlace *from, const QdPlace *to, bool is_new_deal)
{
    const QdTable *open = &scene->shown.open;
    if (from->zone != QD_IN_STOCK && from->zone != QD_UNDER_STOCK)
        return 0;
    if (to->zone == QD_UNDER_STOCK)
        return STAGGER * open->players * QD_HAND_SIZE;
    return STAGGER * ((to->seat - open->leader + open->players) % open->players +
                      (is_new_deal ? to->index * open->players : 0));
}

// Sends every card that is out of place on its way. The stage lasts until they land, and `linger` more.
static void enter(QdTableScene *scene, QdStage stage, double linger)
{
    scene->stage = stage;
    scene->due = scene->now;
    QdPlace places[QD_CARDS] = {0};
    find_places(scene, places);
    const bool is_new_deal = stage == QD_DEALING && scene->shown.open.played.length == 0;
    for (int32_t card = 0; card < QD_CARDS; card++) {
        QdFlight *flight = &scene->flights[card];
        const QdPlace from =
            is_new_deal ? (QdPlace){QD_IN_STOCK, .index = scene->shown.stock.length} : flight->to;
        const bool flies = has_moved(&from, &places[card]) && from.zone != QD_IN_NO_GAME &&
                           places[card].zone != QD_IN_NO_GAME;
        *flight = (QdFlight){flies ? from : places[card], places[card],
                             flies ? scene->now + delay_of(scene, &from, &places[card], is_new_deal)
                                   : -QD_FLIGHT_SECONDS};
        scene->due = MAX(scene->due, flight->start + QD_FLIGHT_SECONDS);
    }
    scene->due += linger;
}

static void begin_turn(QdTableScene *scene)
{
    if (!is_person(scene, scene->shown.open.turn))
        enter(scene, QD_THINKING, THINKING_SECONDS);
    else
        enter(scene, qd_table_scene_is_shared(scene) ? QD_HANDING_OVER : QD_CHOOSING, 0);
}

static void end_game(QdTableScene *scene)
{
    memcpy(scene->wins, scene->view.wins, sizeof scene->wins);
    scene->sounds |= 1U << QD_SOUND_GAME_END;
    if (scene->settled.open.turn == 0)
        enter(scene, QD_FINISHED, FINISHED_SECONDS);
    else
        enter(scene, QD_BETWEEN_GAMES, scene->audience.people == 0 ? BETWEEN_GAMES_SECONDS : 0);
}

void qd_table_scene_proceed(QdTableScene *scene)
{
    const QdTable *open = &scene->shown.open;
    if (scene->stage == QD_HANDING_OVER) {
        enter(scene, QD_CHOOSING, 0);
    } else if (scene->stage == QD_SHOWING_TRICK) {
        scene->shown = qd_deal_collect(scene->shown);
        enter(scene, QD_SWEEPING, 0);
    } else if (scene->stage == QD_BETWEEN_GAMES || (scene->stage == QD_SWEEPING && open->turn != 0)) {
        scene->shown = scene->settled;
        enter(scene, QD_DEALING, 0);
    } else if (scene->stage == QD_SWEEPING) {
        end_game(scene);
    } else if (scene->stage == QD_LAYING && open->table.length == open->players) {
        scene->sounds |= qd_cards_points(&open->table) >= RICH_TRICK ? 1U << QD_SOUND_RICH_TRICK : 0;
        enter(scene, QD_SHOWING_TRICK, qd_table_scene_is_shared(scene) ? 0 : TRICK_SECONDS);
    } else if (scene->stage == QD_LAYING || scene->stage == QD_DEALING) {
        begin_turn(scene);
    }
}

static QdPace pace_when_still(const QdTableScene *scene)
{
    switch (scene->stage) {
    case QD_THINKING:
    case QD_FINISHED:
        return QD_PACE_GO;
    case QD_CHOOSING:
    case QD_HANDING_OVER:
        return QD_PACE_WAIT;
    case QD_SHOWING_TRICK:
        return qd_table_scene_is_shared(scene) ? QD_PACE_WAIT : QD_PACE_HOLD;
    case QD_BETWEEN_GAMES:
        return scene->audience.people != 0 ? QD_PACE_WAIT : QD_PACE_HOLD;
    default:
        return QD_PACE_HOLD;
    }
}

static QdTableSound sound_of(const QdFlight *flight)
{
    if (flight->to.zone == QD_IN_PILE)
        return QD_SOUND_SWEEP;
    return flight->from.zone == flight->to.zone ? QD_SOUND_FLIP : QD_SOUND_SLIDE;
}

QdBeat qd_table_scene_advance(QdScene *opaque, double seconds)
{
    QdTableScene *scene = (QdTableScene *)opaque;
    for (const QdFlight *flight = scene->flights; flight < scene->flights + QD_CARDS; flight++) {
        const bool only_shifts =
            flight->from.zone == flight->to.zone && flight->from.face_up == flight->to.face_up;
        if (flight->start >= scene->now && flight->start < seconds && !only_shifts)
            scene->sounds |= 1U << sound_of(flight);
    }
    scene->now = seconds;
    while (seconds >= scene->due && pace_when_still(scene) == QD_PACE_HOLD)
        qd_table_scene_proceed(scene);
    const QdBeat beat = {seconds < scene->due ? QD_PACE_HOLD : pace_when_still(scene), scene->sounds};
    scene->sounds = 0;
    return beat;
}

static void exchange_in(QdCards *cards, QdCard a, QdCard b)
{
    for (QdCard *card = cards->cards; card < cards->cards + cards->length; card++) {
        if (*card == a || *card == b)
            *card = *card == a ? b : a;
    }
}

// A stand-in turns out to be `card`. Wherever that was standing in itself, the two change names.
static void reveal(QdTableScene *scene, QdCard stand_in, QdCard card)
{
    QdDeal *deals[] = {&scene->settled, &scene->shown};
    for (size_t i = 0; i < G_N_ELEMENTS(deals); i++) {
        exchange_in(&deals[i]->stock, stand_in, card);
        for (int32_t seat = 1; seat <= QD_MAX_HANDS; seat++)
            exchange_in(&deals[i]->hands[seat - 1], stand_in, card);
    }
    const QdFlight flight = scene->flights[card];
    scene->flights[card] = scene->flights[stand_in];
    scene->flights[stand_in] = flight;
}

// Finishes the move that is shown, and learns the cards that the audience drew.
static void settle(QdTableScene *scene)
{
    const QdTable *open = &scene->shown.open;
    scene->settled =
        open->table.length == open->players ? qd_deal_draw(qd_deal_collect(scene->shown)) : scene->shown;
    for (int32_t seat = 1; seat <= open->players; seat++) {
        const QdCards *known = &scene->view.hands[seat - 1];
        for (int32_t i = 0; i < known->length; i++)
            reveal(scene, scene->settled.hands[seat - 1].cards[i], known->cards[i]);
    }
}

void qd_table_scene_observe(QdScene *opaque)
{
    QdTableScene *scene = (QdTableScene *)opaque;
    const int32_t game = scene->view.game;
    scene->view = qd_table_view(qd_session_state(scene->session), scene->audience.people);
    const QdCard card = scene->view.last_card;
    const QdCards *hand = &scene->settled.hands[scene->settled.open.turn - 1];
    // A view does not say where in a hidden hand the card was, so any place will do.
    if (qd_cards_find(hand, card) < 0)
        reveal(scene, hand->cards[scene->view.tick % hand->length], card);
    scene->shown = qd_deal_lay(scene->settled, card);
    if (scene->view.game == game)
        settle(scene);
    else
        scene->settled = qd_table_view_deal(&scene->view);
    scene->shows_last_trick = false;
    enter(scene, QD_LAYING, 0);
}

const QdTableHand *qd_table_scene_hand(const QdTableScene *scene)
{
    return scene->stage == QD_CHOOSING
               ? (const QdTableHand *)scene->audience.in_hand[scene->shown.open.turn - 1]
               : NULL;
}

QdScene *qd_table_scene_new(const QdSession *session, const QdAudience *audience)
{
    QdTableScene *scene = g_new0(QdTableScene, 1);
    scene->session = session;
    scene->view = qd_table_view(qd_session_state(session), audience->people);
    scene->audience = *audience;
    scene->audience.roster = qd_roster_complete(&audience->roster, audience->people);
    scene->shown = scene->settled = qd_table_view_deal(&scene->view);
    memcpy(scene->wins, scene->view.wins, sizeof scene->wins);
    if (scene->shown.open.turn == 0)
        enter(scene, QD_FINISHED, 0);
    else if (scene->shown.open.table.length > 0)
        begin_turn(scene);
    else
        enter(scene, QD_DEALING, 0);
    return (QdScene *)scene;
}

char *qd_table_side_name(const QdTableScene *scene, int32_t seat)
{
    const QdRoster *roster = &scene->audience.roster;
    if (scene->shown.open.players != QD_MAX_HANDS)
        return g_strdup(roster->names[seat - 1]);
    // Translators: the names of two partners.
    return g_strdup_printf(_("%s and %s"), roster->names[(seat - 1) % 2], roster->names[(seat - 1) % 2 + 2]);
}

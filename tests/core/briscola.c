#include "briscola/draw.h"
#include "games/briscola/bot.h"
#include "support.h"

#include "briscola/scene.h"
#include "cairo/backend.h"
#include "runner.h"
#include "sim/replay.h"

static QdCard card(const char *name)
{
    QdValue value;
    assert_true(qd_property_parse(&qd_prop_card, name, &value, NULL));
    return (QdCard)value.number;
}

static QdCards cards(const char *names)
{
    g_auto(GStrv) words = g_strsplit(names, " ", -1);
    QdCards list = {0};
    for (char **word = words; *word != NULL; word++)
        qd_cards_add(&list, card(*word));
    return list;
}

static QdSession *session_new(const char *settings, uint64_t seed, QdWho who)
{
    g_autofree char *xml =
        g_strdup_printf("<level format='1' game='briscola'><settings %s/></level>", settings);
    g_autoptr(QdLevel) level = parse_level(xml);
    QdSession *session = qd_session_new(level, seed);
    qd_session_record(session);
    for (int32_t seat = 1; seat <= QD_MAX_HANDS; seat++)
        qd_session_set_seat(session, seat, who);
    return session;
}

static const QdBriscolaState *state_of(const QdSession *session)
{
    return (const QdBriscolaState *)qd_session_state(session);
}

TEST(the_highest_trump_takes_or_else_the_highest_of_the_suit_led)
{
    static const struct {
        const char *trick;
        int32_t best, points;
    } TRICKS[] = {
        {"2-cups A-coins", 0, 11},
        {"K-cups 3-cups", 1, 14},
        {"3-cups A-cups", 1, 21},
        {"A-cups 2-swords", 1, 11},
        {"7-cups J-cups N-cups", 2, 5},
        {"4-swords A-cups 2-swords", 0, 11},
        {"A-cups 4-swords 5-swords 3-coins", 2, 21},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(TRICKS); i++) {
        const QdCards trick = cards(TRICKS[i].trick);
        assert_int_equal(qd_cards_best(&trick, QD_SWORDS), TRICKS[i].best);
        assert_int_equal(qd_cards_points(&trick), TRICKS[i].points);
    }
}

TEST(the_winner_draws_first_and_the_face_up_card_goes_last)
{
    const QdShuffledDeck deck = {cards("2-cups A-cups 4-cups 5-cups 6-cups 7-cups K-coins J-swords")};
    QdDeal deal = qd_deal_new(&deck, 2, 1);
    assert_int_equal(deal.open.trump, card("K-coins"));
    assert_true(qd_deal_play(&deal, 1, card("2-cups"), &deal, NULL));
    assert_true(qd_deal_play(&deal, 2, card("A-cups"), &deal, NULL));
    assert_int_equal(deal.open.turn, 2);
    assert_int_equal(deal.open.points[1], 11);
    assert_int_equal(deal.hands[1].cards[2], card("J-swords"));
    assert_int_equal(deal.hands[0].cards[2], card("K-coins"));
    assert_int_equal(deal.open.trump_drawer, 1);
}

TEST(a_tie_for_the_most_points_is_a_draw_and_partners_win_together)
{
    assert_int_equal(qd_table_winners(&(QdTable){2, .points = {60, 60}}), 0);
    assert_int_equal(qd_table_winners(&(QdTable){3, .points = {50, 20, 50}}), 0);
    assert_int_equal(qd_table_winners(&(QdTable){3, .points = {35, 50, 35}}), 2);
    assert_int_equal(qd_table_winners(&(QdTable){4, .points = {59, 61, 59, 61}}), 2 | 8);
}

static void assert_refused(QdSession *session, int32_t seat, const char *words, const char *reason)
{
    const uint64_t before = qd_session_hash(session);
    QdCommands commands = {0};
    g_autoptr(GError) error = NULL;
    assert_false(qd_commands_parse(&qd_briscola, seat, words, &commands, &error) &&
                 qd_session_send(session, &commands, &error));
    assert_contains(error->message, reason);
    assert_false(qd_session_step(session, NULL));
    assert_int_equal(qd_session_hash(session), before);
}

TEST(an_illegal_move_says_why_and_changes_nothing)
{
    g_autoptr(QdSession) session = session_new("deck='reduced'", 1, QD_WHO_PERSON);
    const QdDeal *deal = &state_of(session)->deal;
    const int32_t turn = deal->open.turn;
    g_autofree char *own = g_strconcat("play ", qd_card_name(deal->hands[turn - 1].cards[0]), NULL);
    g_autofree char *twice = g_strconcat(own, " ", own, NULL);
    g_autofree char *theirs = g_strconcat("play ", qd_card_name(deal->hands[2 - turn].cards[0]), NULL);
    assert_refused(session, 3 - turn, theirs, "not the turn of seat");
    assert_refused(session, turn, theirs, "is not in the hand of seat");
    assert_refused(session, turn, twice, "only one move");
    assert_refused(session, turn, "play 8-cups", "cannot be `8-cups`");
    qd_session_set_seat(session, 1, QD_WHO_EASY);
    qd_session_set_seat(session, 2, QD_WHO_EASY);
    while (qd_session_step(session, NULL))
        continue;
    assert_refused(session, turn, own, "the game is over");
}

static int32_t count_cards(const QdCards *list, int32_t counts[QD_CARDS])
{
    for (int32_t i = 0; i < list->length; i++)
        assert_int_equal(++counts[list->cards[i]], 1);
    return list->length;
}

static void assert_view_is_fair(const QdSession *session, int32_t seat)
{
    const QdDeal *deal = &state_of(session)->deal;
    g_autoptr(GString) json = g_string_new(NULL);
    qd_session_describe(session, seat, NULL, json);
    for (int32_t i = 0; i < QD_CARDS; i++) {
        const QdCard each = (QdCard)i;
        const bool is_known = each == deal->open.trump || qd_cards_find(&deal->hands[seat - 1], each) >= 0 ||
                              qd_cards_find(&deal->open.table, each) >= 0 ||
                              qd_cards_find(&deal->open.played, each) >= 0;
        assert_int_equal(strstr(json->str, qd_card_name(each)) != NULL, is_known);
    }
}

TEST(every_card_is_in_one_place_the_points_add_up_and_views_hide_the_rest)
{
    for (int seed = 0; seed < rounds(120); seed++) {
        const int32_t players = 2 + seed % 3;
        const bool is_reduced = seed / 3 % 2;
        const int32_t size = is_reduced ? 5 * players : QD_CARDS - (players == 3);
        g_autofree char *settings =
            g_strdup_printf("players='%d' deck='%s'", players, is_reduced ? "reduced" : "classic");
        g_autoptr(QdSession) session = session_new(
            settings, (uint64_t)seed, seed < 6 ? QD_WHO_HARD : (QdWho)(seed / 6 % 2 * QD_WHO_RANDOM));
        const QdDeal *deal = &state_of(session)->deal;
        do {
            int32_t counts[QD_CARDS] = {0};
            int32_t total = count_cards(&deal->stock, counts) + count_cards(&deal->open.table, counts);
            for (int32_t i = 0; i < players; i++) {
                total += count_cards(&deal->hands[i], counts) + count_cards(&deal->piles[i], counts);
                assert_view_is_fair(session, i + 1);
            }
            assert_int_equal(total, size);
            assert_true(players != 3 || counts[card("2-cups")] == 0);
        } while (qd_session_step(session, NULL));
        const int32_t *scores = qd_session_status(session)->scores;
        assert_int_equal(qd_session_status(session)->tick, size);
        assert_int_equal(scores[0] + scores[1] + (players == 3 ? scores[2] : 0),
                         is_reduced ? qd_cards_points(&deal->open.played) : 120);
        assert_true(players != 4 || (scores[0] == scores[2] && scores[1] == scores[3]));
    }
}

TEST(in_a_match_the_lead_rotates_until_someone_has_the_wins)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        g_autoptr(QdSession) session =
            session_new("players='3' deck='reduced' match='three-wins'", seed, QD_WHO_NORMAL);
        const QdBriscolaState *state = state_of(session);
        const int32_t first = state->deal.open.turn;
        while (qd_session_step(session, NULL))
            assert_int_equal(state->deal.open.first_leader, (first + state->game - 2) % 3 + 1);
        assert_int_equal(qd_session_status(session)->tick, 15 * state->game);
        assert_int_equal(state->wins[g_bit_nth_lsf(qd_session_status(session)->winners, -1)], 3);
    }
}

static const char *choice(QdWho kind, int32_t players, const char *table, const char *hand)
{
    QdSeatView view = {{players, card("4-swords"), .table = cards(table), .first_leader = 1, .leader = 1},
                       .hand = cards(hand),
                       .stock = QD_CARDS - 3 * players};
    view.seat = view.open.turn = view.open.table.length + 1;
    QdRandom random = {1};
    return qd_card_name(qd_briscola_choose(&view, kind, &random));
}

TEST(easy_is_exactly_greedy)
{
    assert_string_equal(choice(QD_WHO_EASY, 2, "5-cups", "2-swords A-cups 7-cups"), "7-cups");
    assert_string_equal(choice(QD_WHO_EASY, 2, "5-cups", "A-swords 2-cups K-swords"), "K-swords");
    assert_string_equal(choice(QD_WHO_EASY, 2, "A-swords", "J-cups 2-swords 7-coins"), "7-coins");
    assert_string_equal(choice(QD_WHO_EASY, 2, "", "J-cups 7-swords A-coins"), "7-swords");
    assert_string_equal(choice(QD_WHO_EASY, 2, "", "6-cups 2-swords 5-coins"), "5-coins");
}

TEST(normal_saves_its_trumps_for_points)
{
    assert_string_equal(choice(QD_WHO_NORMAL, 2, "5-cups", "K-swords 2-coins A-batons"), "2-coins");
    assert_string_equal(choice(QD_WHO_NORMAL, 2, "A-cups", "A-swords 2-coins 5-swords"), "5-swords");
}

TEST(a_bot_loads_a_trick_that_its_partner_is_sure_of)
{
    for (QdWho kind = QD_WHO_NORMAL; kind <= QD_WHO_HARD; kind++) {
        assert_string_equal(choice(kind, 4, "5-cups K-cups 2-cups", "2-coins A-batons 5-swords"), "A-batons");
        assert_string_equal(choice(kind, 4, "A-swords 2-cups", "K-coins 3-batons 5-coins"), "3-batons");
        assert_string_equal(choice(kind, 4, "A-swords 2-cups 5-cups", "4-coins A-batons 3-coins"), "4-coins");
    }
}

TEST(hard_solves_the_last_tricks)
{
    // The ace would be trumped. After the two, either the three of cups is thrown or it is led into the ace.
    QdSeatView view = {
        {2, card("2-swords"), 2, .first_leader = 1, .leader = 1, .turn = 1, .points = {51, 48}},
        1,
        cards("A-cups 2-batons")};
    const QdCards held = cards("A-cups 2-batons 2-swords 3-cups");
    for (int32_t i = 0; i < QD_CARDS; i++) {
        if (qd_cards_find(&held, (QdCard)i) < 0)
            qd_cards_add(&view.open.played, (QdCard)i);
    }
    QdRandom random = {1};
    assert_string_equal(qd_card_name(qd_briscola_choose(&view, QD_WHO_HARD, &random)), "2-batons");
}

TEST(names_are_checked_once)
{
    static const char *const BAD[][3] = {{"Ada", " \t", "player 2 needs a name"},
                                         {"Zoë", " ZOE\u0308 ", "players 1 and 2 have the same name"},
                                         {"Wolfgang Amadeus Mozart", "Bea", "longer than the limit of 20"}};
    QdRoster roster = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(BAD); i++) {
        g_autoptr(GError) error = NULL;
        assert_false(qd_roster_init(&roster, BAD[i], 2, &error));
        assert_contains(error->message, BAD[i][2]);
        assert_string_equal(roster.names[0], "");
    }
}

TEST(a_saved_game_goes_on_as_it_would_have)
{
    QdRoster roster;
    assert_true(qd_roster_init(&roster, (const char *[]){" <b>\"A&B\"</b> ", "%s 🂡", "Cy"}, 3, NULL));
    g_autoptr(QdSession) session = session_new("players='3' match='two-wins'", 9, QD_WHO_RANDOM);
    qd_session_set_seat(session, 2, QD_WHO_NORMAL);
    for (int i = 0; i < 50; i++)
        assert_true(qd_session_step(session, NULL));
    g_autoptr(GBytes) file = replay_file(session, &roster);
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdReplay) replay = qd_replay_parse(file, problems);
    assert_memory_equal(&replay->roster, &roster, sizeof roster);
    g_autoptr(QdSession) resumed = qd_replay_resume(replay, NULL);
    while (qd_session_step(session, NULL))
        assert_true(qd_session_step(resumed, NULL));
    g_autoptr(GBytes) whole = replay_file(session, &roster);
    g_autoptr(GBytes) same = replay_file(resumed, &roster);
    assert_true(g_bytes_equal(whole, same));
}

static GBytes *picture_of(QdScene *scene, QdSprites *sprites, double seconds)
{
    const QdRect view = {0, 0, 330, 180};
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, view.width, view.height);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    g_autoptr(QdDrawList) list = qd_draw_list_new();
    qd_table_scene_draw(scene, &(QdFrame){list, .view = view, .seconds = seconds});
    qd_draw_list_paint(list, cr, sprites);
    cairo_surface_flush(surface);
    return g_bytes_new(cairo_image_surface_get_data(surface), qd_rect_area(view) * 4);
}

// Gives every hidden card another hidden card's face. A picture that shows none of them cannot change.
static void exchange_secrets(QdTableScene *scene, int32_t viewer)
{
    QdCards secrets = {0};
    for (int32_t i = 0; i < QD_CARDS; i++) {
        const QdPlace *place = &scene->flights[i].to;
        if (i != scene->shown.open.trump &&
            (place->zone == QD_IN_STOCK || (place->zone == QD_IN_HAND && place->seat != viewer)))
            qd_cards_add(&secrets, (QdCard)i);
    }
    for (int32_t i = 1; i < secrets.length; i++) {
        const QdFlight flight = scene->flights[secrets.cards[i]];
        scene->flights[secrets.cards[i]] = scene->flights[secrets.cards[i - 1]];
        scene->flights[secrets.cards[i - 1]] = flight;
    }
}

// Presses the action button whenever it waits.
static QdRunnerState play_frame(QdRunner *runner, int64_t *now)
{
    const QdRunnerState state = qd_runner_advance(runner, *now += 90000);
    if (state == QD_RUNNER_WAITING)
        qd_runner_press(runner, 1, QD_BUTTON_ACTION);
    return state;
}

TEST(no_frame_shows_a_face_to_anyone_but_the_person_who_is_choosing)
{
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    QdSession *session = session_new("players='3' deck='reduced'", 4, QD_WHO_PERSON);
    qd_session_set_seat(session, 3, QD_WHO_EASY);
    g_autoptr(QdRunner) runner = qd_runner_new(&(QdRunnerHost){0});
    qd_runner_set_session(runner, session, &(QdAudience){.people = 3});
    qd_runner_set_running(runner, true);
    QdTableScene *scene = (QdTableScene *)qd_runner_scene(runner);
    int32_t viewer = 0;
    int hand_overs = 0;
    for (int64_t now = 0; scene->stage != QD_FINISHED;) {
        const QdStage before = scene->stage;
        play_frame(runner, &now);
        hand_overs += before != QD_CHOOSING && scene->stage == QD_CHOOSING;
        // A hand turns face down while its owner's card is in the air, before anyone else is called.
        if (scene->stage != QD_LAYING)
            viewer = scene->stage == QD_CHOOSING ? scene->shown.open.turn : 0;
        QdTableScene twin = *scene;
        exchange_secrets(&twin, viewer);
        g_autoptr(GBytes) picture = picture_of((QdScene *)scene, sprites, scene->now);
        g_autoptr(GBytes) other = picture_of((QdScene *)&twin, sprites, scene->now);
        assert_true(g_bytes_equal(picture, other));
    }
    assert_int_equal(hand_overs, 10);
}

static void assert_same_cards(const QdCards *a, const QdCards *b)
{
    assert_int_equal(a->length, b->length);
    assert_true(memcmp(a->cards, b->cards, a->length) == 0);
}

static void assert_agrees_with_seat_1(const QdDeal *shown, const QdDeal *real)
{
    assert_same_cards(&shown->hands[0], &real->hands[0]);
    assert_same_cards(&shown->open.table, &real->open.table);
    assert_int_equal(shown->stock.length, real->stock.length);
    for (int32_t i = 0; i < real->open.players; i++) {
        assert_int_equal(shown->hands[i].length, real->hands[i].length);
        assert_same_cards(&shown->piles[i], &real->piles[i]);
    }
}

TEST(the_table_follows_a_match_from_the_view_of_one_seat)
{
    for (int seed = 0; seed < rounds(12); seed++) {
        g_autofree char *settings = g_strdup_printf("players='%d' deck='%s' match='two-wins'", 2 + seed % 3,
                                                    seed % 2 == 0 ? "classic" : "reduced");
        g_autoptr(QdSession) session = session_new(settings, (uint64_t)seed, QD_WHO_RANDOM);
        g_autofree QdScene *scene = qd_table_scene_new(session, &(QdAudience){.people = 1});
        while (qd_session_step(session, NULL)) {
            qd_table_scene_observe(scene);
            QdBriscolaState state = *(const QdBriscolaState *)qd_session_state(session);
            assert_agrees_with_seat_1(&((QdTableScene *)scene)->settled, &state.deal);

            // Someone who joins now sees the same, whichever hidden card is where.
            const QdTableView view = qd_table_view((const QdState *)&state, 1);
            const QdDeal guessed = qd_table_view_deal(&view);
            assert_agrees_with_seat_1(&guessed, &state.deal);
            state.deal = guessed;
            const QdTableView other = qd_table_view((const QdState *)&state, 1);
            for (int32_t i = 0; i < QD_MAX_HANDS; i++)
                assert_same_cards(&view.hands[i], &other.hands[i]);
        }
    }
}

RUN_TESTS(CASE(the_highest_trump_takes_or_else_the_highest_of_the_suit_led),
          CASE(the_winner_draws_first_and_the_face_up_card_goes_last),
          CASE(a_tie_for_the_most_points_is_a_draw_and_partners_win_together),
          CASE(an_illegal_move_says_why_and_changes_nothing),
          CASE(every_card_is_in_one_place_the_points_add_up_and_views_hide_the_rest),
          CASE(in_a_match_the_lead_rotates_until_someone_has_the_wins), CASE(easy_is_exactly_greedy),
          CASE(normal_saves_its_trumps_for_points), CASE(a_bot_loads_a_trick_that_its_partner_is_sure_of),
          CASE(hard_solves_the_last_tricks), CASE(names_are_checked_once),
          CASE(a_saved_game_goes_on_as_it_would_have),
          CASE(no_frame_shows_a_face_to_anyone_but_the_person_who_is_choosing),
          CASE(the_table_follows_a_match_from_the_view_of_one_seat))

#include "games/blast/state.h"
#include "sim/check.h"
#include "sim/session.h"
#include "support.h"

// Player 1 starts top left, with `first` as its attributes, and player 2 bottom right.
static QdSession *start(const char *rows, const char *settings, const char *first, const char *inputs)
{
    g_autoptr(GString) terrain = g_string_new(rows);
    const guint breaks = g_string_replace(terrain, " ", "</row><row>", 0);
    g_autofree char *xml = g_strdup_printf(
        "<level format='1' game='blast'><settings %s/><terrain><row>%s</row></terrain><objects>"
        "<object type='player' x='0' y='0' %s/><object type='player' x='%zu' y='%u'/></objects></level>",
        settings, terrain->str, first, strcspn(rows, " ") - 1, breaks);
    g_autoptr(QdLevel) level = parse_level(xml);
    g_autoptr(QdProblems) problems = qd_problems_new();
    assert_true(qd_level_check(level, problems));
    return scripted_session(level, inputs);
}

static const QdBlastState *at_tick(QdSession *session, int32_t tick)
{
    return (const QdBlastState *)play_until(session, tick);
}

static void assert_stands_on(QdSession *session, int32_t tick, int32_t x, int32_t y)
{
    assert_int_equal(at_tick(session, tick)->players[0].position.x, qd_blast_centre_of((QdPoint){x, y}).x);
    assert_int_equal(at_tick(session, tick)->players[0].position.y, qd_blast_centre_of((QdPoint){x, y}).y);
}

TEST(a_player_walks_at_the_set_speed_and_faster_with_a_bonus)
{
    g_autoptr(QdSession) plain = start("..........", "", "", "0 1 east");
    g_autoptr(QdSession) quick = start("s.........", "", "", "0 1 east");
    assert_stands_on(plain, 64, 4, 0);
    assert_in_range(at_tick(quick, 64)->players[0].position.x, 72 + 7, 72 + 11);
}

TEST(a_turn_is_taken_just_before_and_just_after_a_junction)
{
    static const char *const INPUTS[] = {"0 1 east\n13 1 south", "0 1 east\n19 1 south"};
    for (size_t i = 0; i < G_N_ELEMENTS(INPUTS); i++) {
        g_autoptr(QdSession) game = start(".... #.#.", "", "", INPUTS[i]);
        assert_stands_on(game, 60, 1, 1);
    }
}

TEST(two_players_both_get_off_a_bomb_and_cannot_get_back_on)
{
    g_autoptr(QdSession) game = start(".....", "", "", "0 1 east\n0 2 west\n25 1 bomb\n44 1 west");
    assert_int_equal(at_tick(game, 30)->bombs[0].cell.x, 2);
    assert_int_equal(at_tick(game, 140)->players[1].position.x, 8);
    assert_stands_on(game, 140, 3, 0);
}

TEST(ice_belts_teleporters_and_weak_floor_move_or_stop_a_player)
{
    static const struct {
        const char *rows, *inputs;
        QdPoint end;
    } CASES[] = {
        {".iii.. ......", "0 1 east\n1 1 stop\n20 1 south\n21 1 stop", {4, 0}},
        {".EES.. ......", "0 1 east\n1 1 stop", {3, 1}},
        {".T#... ###T..", "0 1 east\n1 1 stop", {3, 1}},
        {".f..#. #####.", "0 1 east\n100 1 west", {2, 0}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(QdSession) game = start(CASES[i].rows, "", "", CASES[i].inputs);
        assert_stands_on(game, 200, CASES[i].end.x, CASES[i].end.y);
    }
}

TEST(bombs_are_kicked_and_carried)
{
    g_autoptr(QdSession) kicked = start("k.....#.", "", "", "0 1 east\n16 1 bomb west\n40 1 east\n41 1 stop");
    assert_int_equal(at_tick(kicked, 120)->bombs[0].cell.x, 5);
    g_autoptr(QdSession) carried = start("EE.#. .###.", "", "", "0 1 bomb south");
    assert_int_equal(at_tick(carried, 120)->bombs[0].cell.x, 2);
}

TEST(a_shield_takes_one_hit_and_the_dying_drop_nothing)
{
    g_autoptr(QdSession) game = start("h#.", "", "", "0 1 bomb\n200 1 bomb\n360 1 bomb");
    assert_int_equal(at_tick(game, 199)->players[0].lives, 1);
    assert_int_equal(at_tick(game, 361)->players[0].life, QD_BLAST_DYING);
    assert_int_equal(at_tick(game, 361)->n_explosions, 1);
    assert_true(at_tick(game, 387)->over);
}

TEST(walls_close_in_and_a_match_ends_when_it_is_decided)
{
    g_autoptr(QdSession) game = start("... ...", "rounds='3' sudden-death='1'", "lives='9'", "");
    assert_int_equal(at_tick(game, 60)->wins[1], 1);
    assert_false(at_tick(game, 60)->over);
    assert_int_equal(at_tick(game, 240)->players[0].lives, 9);
    assert_true(at_tick(game, 300)->over);
    assert_int_equal(qd_session_status(game)->winners, 2);
}

TEST(a_team_wins_together)
{
    g_autoptr(QdLevel) level = parse_level(
        "<level format='1' game='blast'><terrain><row>.#.#.</row></terrain><objects><object type='player' "
        "x='0' y='0' team='1'/>"
        "<object type='player' x='2' y='0'/><object type='player' x='4' y='0' team='1'/></objects></level>");
    g_autoptr(QdSession) game = qd_session_new(level, 1);
    qd_session_send(
        game, &(QdCommands){2, {{.seat = 1, .verb = QD_BLAST_DROP}, {.seat = 2, .verb = QD_BLAST_DROP}}},
        NULL);
    assert_true(at_tick(game, 187)->over);
    assert_int_equal(qd_session_status(game)->winners, qd_seat_bit(1) | qd_seat_bit(3));
}

TEST(party_things_are_errors_in_a_classic_level)
{
    g_autoptr(QdLevel) level = make_level(
        "blast", "..iT ....",
        "<objects><object type='player' x='0' y='0' team='1'/><object type='player' x='0' y='1'/></objects>");
    g_autoptr(QdProblems) problems = qd_problems_new();
    assert_false(qd_level_check(level, problems));
    g_autofree char *text = problems_text(problems);
    assert_contains(text, "`ice` needs the party rules");
    assert_contains(text, "`team` needs the party rules");
    assert_contains(text, "pair 1 has 1 teleporter, and needs exactly two");
}

static QdLevel *cluttered_level(QdRandom *random)
{
    static const char BLOCKS[] = "........xx#kkshiiiNESWfo";
    QdLevel *level = qd_blast_generators->generate(&(QdRecipe){9, 7, 1, {0, 0}});
    const QdRect inside = qd_rect_grow(qd_level_bounds(level), -1);
    QdGrid **terrain = qd_level_edit_grid(level, QD_TERRAIN);
    QD_FOR_CELLS(cell, inside)
        qd_grid_set(terrain, cell,
                    qd_level_object_at(level, cell) >= 0
                        ? 'k'
                        : (gunichar)BLOCKS[qd_random_below(random, sizeof BLOCKS - 1)]);
    qd_grid_set(terrain, (QdPoint){2, 2}, 'T');
    qd_grid_set(terrain, (QdPoint){6, 4}, 'T');
    for (size_t i = 0; i < qd_level_count(level, QD_OBJECTS); i++)
        qd_item_set_number(qd_level_edit(level, QD_OBJECTS, i), &qd_blast_lives, 9);
    qd_level_set_setting(level, &qd_blast_sudden_death, QD_FIXED(25));
    qd_level_set_setting(level, &qd_blast_rounds, 2);
    qd_level_set_setting(level, &qd_blast_speed, QD_FIXED_ONE + qd_random_below(random, 9 * QD_FIXED_ONE));
    return level;
}

static void assert_nobody_is_stuck(const QdBlastState *state)
{
    for (const QdBlastPlayer *player = state->players; player < state->players + 4; player++) {
        const QdPoint cell = qd_blast_cell_of(player->position);
        const QdBlastKind kind = qd_blast_cell(state, cell)->kind;
        assert_true(player->life == QD_BLAST_DEAD || (!qd_blast_is_solid(kind) && kind != QD_BLAST_PIT));
        assert_true(player->position.x % QD_BLAST_CELL == QD_BLAST_CENTRE ||
                    player->position.y % QD_BLAST_CELL == QD_BLAST_CENTRE);
        for (const QdBlastBomb *bomb = state->bombs; bomb < state->bombs + state->n_bombs; bomb++) {
            // A teleporter can put a player on a bomb, from which they walk off as from their own.
            assert_false(player->life != QD_BLAST_DEAD && bomb->lag > 0 && qd_point_equal(bomb->cell, cell) &&
                         kind != QD_BLAST_TELEPORTER);
        }
    }
}

TEST(nobody_is_ever_inside_a_crate_a_wall_or_a_kicked_bomb)
{
    QdRandom random = qd_random_new(8, 0);
    for (int round = 0; round < rounds(60); round++) {
        g_autoptr(QdLevel) level = cluttered_level(&random);
        g_autoptr(QdSession) game = qd_session_new(level, (uint64_t)round);
        for (int32_t seat = 1; seat <= 4; seat++)
            qd_session_set_seat(game, seat, seat == 1 ? (QdWho)(round % 3) : QD_WHO_RANDOM);
        while (qd_session_step(game, NULL))
            assert_nobody_is_stuck((const QdBlastState *)qd_session_state(game));
    }
}

TEST(every_bot_beats_idle_players_unhurt)
{
    for (int round = 0; round < rounds(18); round++) {
        const QdRecipe recipe = {9, 9, (uint64_t)round, {50, 100}};
        g_autoptr(QdLevel) level = qd_blast_generators->generate(&recipe);
        g_autoptr(QdSession) game = qd_session_new(level, (uint64_t)round);
        qd_session_set_seat(game, 1, (QdWho)(round % 3));
        while (qd_session_step(game, NULL)) {
        }
        assert_int_equal(qd_session_status(game)->winners, 1);
    }
}

TEST(no_bot_jitters_between_two_cells)
{
    for (int round = 0; round < rounds(12); round++) {
        const QdRecipe recipe = {11, 9, (uint64_t)round, {40, 100}};
        g_autoptr(QdLevel) level = qd_blast_generators->generate(&recipe);
        g_autoptr(QdSession) game = qd_session_new(level, (uint64_t)round);
        for (int32_t seat = 1; seat <= 4; seat++)
            qd_session_set_seat(game, seat, (QdWho)((round + seat) % 3));
        const QdBlastPlayer *player = &at_tick(game, 0)->players[0];
        QdPoint centres[2] = {0};
        int returns = 0;
        int32_t arrived = 0;
        while (qd_session_step(game, NULL)) {
            if (qd_blast_off(player->position) != 0 || qd_point_equal(player->position, centres[1]))
                continue;
            // Going back after a rest is a change of mind, not jitter.
            const bool is_at_once = qd_session_status(game)->tick - arrived <= QD_BLAST_CELL + 1;
            arrived = qd_session_status(game)->tick;
            returns = is_at_once && qd_point_equal(player->position, centres[0]) ? returns + 1 : 0;
            assert_in_range(returns, 0, 7);
            centres[0] = centres[1];
            centres[1] = player->position;
        }
    }
}

RUN_TESTS(CASE(no_bot_jitters_between_two_cells),
          CASE(a_player_walks_at_the_set_speed_and_faster_with_a_bonus),
          CASE(a_turn_is_taken_just_before_and_just_after_a_junction),
          CASE(two_players_both_get_off_a_bomb_and_cannot_get_back_on),
          CASE(ice_belts_teleporters_and_weak_floor_move_or_stop_a_player),
          CASE(bombs_are_kicked_and_carried), CASE(a_shield_takes_one_hit_and_the_dying_drop_nothing),
          CASE(walls_close_in_and_a_match_ends_when_it_is_decided), CASE(a_team_wins_together),
          CASE(party_things_are_errors_in_a_classic_level),
          CASE(nobody_is_ever_inside_a_crate_a_wall_or_a_kicked_bomb),
          CASE(every_bot_beats_idle_players_unhurt))

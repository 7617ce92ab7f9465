#include "games/blast/rules.h"
#include "games/blast/state.h"
#include "sim/check.h"
#include "sim/session.h"
#include "support.h"

// Players are "X Y ATTRIBUTES", with semicolons between.
static QdSession *start(const char *rows, const char *players, const char *inputs)
{
    g_auto(GStrv) each = g_strsplit(players, ";", -1);
    g_autoptr(GString) objects = g_string_new("<objects>");
    for (char **player = each; *player != NULL; player++)
        g_string_append_printf(objects, "<object type='player' x='%c' y='%c' %s/>", (*player)[0],
                               (*player)[2], *player + 3);
    g_autoptr(QdLevel) level = make_level("blast", rows, g_string_append(objects, "</objects>")->str);
    return scripted_session(level, inputs);
}

static const QdBlastState *at_tick(QdSession *session, int32_t tick)
{
    return (const QdBlastState *)play_until(session, tick);
}

static const QdBlastPlayer *player_at(QdSession *session, int32_t tick, int32_t seat)
{
    return &at_tick(session, tick)->players[seat - 1];
}

static const QdBlastCell *cell_at(QdSession *session, int32_t tick, int32_t x)
{
    return qd_blast_cell(at_tick(session, tick), (QdPoint){x, 0});
}

static void assert_fire(QdSession *session, int32_t tick, const char *first_row)
{
    char found[16] = {0};
    for (int32_t x = 0; first_row[x] != '\0'; x++)
        found[x] = qd_blast_in_fire(at_tick(session, tick), (QdPoint){x, 0}) ? '*' : '-';
    assert_string_equal(found, first_row);
}

TEST(rule_1_fire_moves_a_cell_a_tick_and_stops_on_what_is_not_floor)
{
    g_autoptr(QdSession) game = start(".r...... ........", "3 0 range='4';0 1", "0 1 bomb");
    assert_fire(game, 100, "--------");
    assert_fire(game, 101, "---*----");
    assert_fire(game, 102, "--***---");
    assert_fire(game, 110, "-******-");
}

TEST(rule_2_a_bonus_goes_to_the_first_in_conflict_order)
{
    // Entry 16 of the conflict table is 1423, and entry 26 mod 24 is 2314.
    g_autoptr(QdSession) early = start(".b.", "0 0;2 0", "0 1 east\n0 2 west");
    assert_int_equal(player_at(early, 17, 1)->bomb_limit, 3);
    assert_int_equal(player_at(early, 17, 2)->bomb_limit, 2);
    g_autoptr(QdSession) late = start(".b.", "0 0;2 0", "10 1 east\n10 2 west");
    assert_int_equal(player_at(late, 27, 1)->bomb_limit, 2);
    assert_int_equal(player_at(late, 27, 2)->bomb_limit, 3);
    g_autoptr(QdSession) dead = start("r..", "0 0 lives='0';1 0;2 0", "");
    assert_int_equal(player_at(dead, 1, 1)->range, 4);
}

TEST(with_more_than_four_players_the_order_rotates)
{
    g_autoptr(QdSession) game = start(".....", "0 0;1 0;2 0;3 0;4 0", "");
    int32_t order[QD_MAX_SEATS];
    assert_int_equal(qd_blast_conflict_order(at_tick(game, 7), order), 5);
    assert_memory_equal(order, ((int32_t[]){3, 4, 5, 1, 2}), 5 * sizeof *order);
}

TEST(rule_3_crates_crumble_and_bonuses_fade)
{
    g_autoptr(QdSession) game = start("R.b ...", "1 0;0 1", "0 1 bomb");
    assert_int_equal(cell_at(game, 101, 0)->timer, 0);
    assert_int_equal(cell_at(game, 102, 0)->timer, 30);
    assert_int_equal(cell_at(game, 131, 0)->kind, QD_BLAST_CRATE);
    assert_int_equal(cell_at(game, 131, 2)->kind, QD_BLAST_BOMB_BONUS);
    assert_int_equal(cell_at(game, 132, 0)->kind, QD_BLAST_RANGE_BONUS);
    assert_int_equal(cell_at(game, 132, 2)->kind, QD_BLAST_FLOOR);
}

TEST(rule_3_a_plain_crate_has_equal_odds)
{
    g_autoptr(QdSession) model = start("x.. ...", "1 0;2 1", "");
    int counts[QD_BLAST_RANGE_BONUS + 1] = {0};
    for (uint64_t seed = 0; seed < 900; seed++) {
        g_autoptr(QdSession) game = qd_session_new(qd_session_level(model), seed);
        qd_session_send(game, &(QdCommands){1, {{.seat = 1, .verb = QD_BLAST_DROP}}}, NULL);
        counts[cell_at(game, 132, 0)->kind]++;
    }
    assert_in_range(counts[QD_BLAST_FLOOR], 250, 350);
    assert_in_range(counts[QD_BLAST_BOMB_BONUS], 250, 350);
    assert_in_range(counts[QD_BLAST_RANGE_BONUS], 250, 350);
}

TEST(rule_4_an_explosion_emits_for_thirty_ticks)
{
    g_autoptr(QdSession) game = start(".... ....", "0 0;3 1", "0 1 bomb");
    assert_fire(game, 130, "***-");
    assert_fire(game, 131, "-**-");
    assert_fire(game, 133, "----");
}

TEST(rule_5_a_drop_needs_a_free_cell_and_a_bomb_to_spare)
{
    g_autoptr(QdSession) game = start("....", "0 0 bombs='1' range='5';0 0",
                                      "1 1 bomb\n1 2 bomb east\n2 1 east\n20 1 bomb\n40 1 bomb");
    assert_int_equal(at_tick(game, 19)->n_bombs, 1);
    assert_int_equal(at_tick(game, 19)->bombs[0].owner, 2);
    assert_int_equal(at_tick(game, 60)->n_bombs, 2);
    assert_int_equal(at_tick(game, 60)->bombs[1].range, 5);
}

TEST(rule_6_a_fuse_runs_out_or_catches_fire)
{
    g_autoptr(QdSession) game = start(".....", "0 0;2 0", "0 1 bomb\n50 2 bomb");
    assert_int_equal(at_tick(game, 1)->bombs[0].fuse, 99);
    assert_int_equal(at_tick(game, 99)->n_bombs, 2);
    assert_int_equal(at_tick(game, 102)->n_bombs, 1);
    assert_int_equal(at_tick(game, 103)->n_bombs, 0);
    assert_fire(game, 105, "****-");
}

TEST(rule_7_1_reversing_is_immediate_and_turning_waits_for_a_centre)
{
    g_autoptr(QdSession) game =
        start("... ...", "0 0;2 1", "0 1 east\n4 1 west\n6 1 east\n8 1 south\n22 1 stop");
    assert_int_equal(player_at(game, 6, 1)->position.x, 10);
    assert_int_equal(player_at(game, 19, 1)->facing, QD_EAST);
    assert_int_equal(player_at(game, 20, 1)->facing, QD_SOUTH);
    assert_true(qd_point_equal(player_at(game, 60, 1)->position, (QdPoint){24, 24}));
}

TEST(rule_7_2_walls_and_bombs_block_without_halting)
{
    g_autoptr(QdSession) game = start("..#..", "0 0;4 0", "0 1 east\n0 2 bomb west\n20 2 east");
    assert_int_equal(player_at(game, 60, 1)->position.x, 24);
    assert_false(player_at(game, 60, 1)->halted);
    assert_int_equal(player_at(game, 99, 2)->position.x, 72 - 6);
    assert_int_equal(player_at(game, 100, 2)->position.x, 72 - 5);
}

TEST(rule_7_3_fire_costs_a_life_after_dying)
{
    g_autoptr(QdSession) game = start("..#.", "0 0;3 0", "0 1 bomb");
    assert_int_equal(player_at(game, 63, 1)->life, QD_BLAST_INVULNERABLE);
    assert_int_equal(player_at(game, 64, 1)->life, QD_BLAST_VULNERABLE);
    assert_int_equal(player_at(game, 101, 1)->life, QD_BLAST_DYING);
    assert_int_equal(player_at(game, 108, 1)->lives, 3);
    assert_int_equal(player_at(game, 109, 1)->lives, 2);
    assert_int_equal(player_at(game, 172, 1)->life, QD_BLAST_INVULNERABLE);
}

TEST(rule_7_4_bonuses_stop_at_nine)
{
    g_autoptr(QdSession) game = start("brr.", "0 0 bombs='9' range='8';3 0", "0 1 east");
    assert_int_equal(player_at(game, 40, 1)->bomb_limit, 9);
    assert_int_equal(player_at(game, 40, 1)->range, 9);
}

TEST(rule_8_only_a_sole_survivor_wins)
{
    static const struct {
        const char *rows, *inputs;
        int32_t ticks;
        uint32_t winners;
    } GAMES[] = {{".#.", "0 1 bomb", 109, 2}, {".#.", "0 1 bomb\n0 2 bomb", 109, 0}, {"...", "", 2400, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(GAMES); i++) {
        g_autoptr(QdSession) game = start(GAMES[i].rows, "0 0 lives='1';2 0 lives='1'", GAMES[i].inputs);
        assert_true(at_tick(game, GAMES[i].ticks)->over);
        assert_int_equal(qd_session_status(game)->winners, GAMES[i].winners);
    }
}

TEST(the_look_ahead_is_what_then_happens)
{
    g_autoptr(QdSession) game = start(".X... .....", "0 0 lives='9';4 1", "0 1 bomb east");
    QdBlastPose poses[200];
    qd_blast_look_ahead(at_tick(game, 1), 1, poses, G_N_ELEMENTS(poses));
    for (int32_t i = 0; i < (int32_t)G_N_ELEMENTS(poses); i++) {
        assert_true(qd_point_equal(poses[i].position, player_at(game, i + 2, 1)->position));
        assert_int_equal(poses[i].facing, player_at(game, i + 2, 1)->facing);
    }
    assert_int_equal(poses[199].position.x, 72);
}

static QdLevel *random_level(QdRandom *random, int32_t largest)
{
    const QdGenerator *generator = &qd_blast_generators[qd_random_below(random, 3)];
    const QdRecipe recipe = {5 + qd_random_below(random, largest - 4),
                             5 + qd_random_below(random, largest - 4),
                             qd_random_next(random),
                             {qd_random_below(random, 101), qd_random_below(random, 101)}};
    QdLevel *level = generator->generate(&recipe);
    qd_level_set_setting(level, &qd_blast_rules, QD_BLAST_CLASSIC);
    return level;
}

TEST(generated_levels_are_symmetric_and_have_no_problems)
{
    QdRandom random = qd_random_new(3, 0);
    for (int round = 0; round < rounds(400); round++) {
        g_autoptr(QdLevel) level = random_level(&random, 24);
        g_autoptr(QdProblems) problems = qd_problems_new();
        qd_level_check(level, problems);
        g_autofree char *text = problems_text(problems);
        assert_string_equal(text, "");
        g_autofree char *rows = level_rows(level);
        g_autofree char *turned = g_strreverse(g_strdup(rows));
        assert_string_equal(rows, turned);
    }
}

TEST(nobody_ever_stands_in_a_wall_or_a_crate)
{
    QdRandom random = qd_random_new(4, 0);
    for (int round = 0; round < rounds(40); round++) {
        g_autoptr(QdLevel) level = random_level(&random, 13);
        g_autoptr(QdSession) game = qd_session_new(level, (uint64_t)round);
        for (int32_t seat = 1; seat <= 4; seat++)
            qd_session_set_seat(game, seat, seat % 2 == 0 ? QD_WHO_EASY : QD_WHO_RANDOM);
        const QdBlastState *state = at_tick(game, 0);
        while (qd_session_step(game, NULL)) {
            for (int i = 0; i < 4; i++)
                assert_false(qd_blast_is_solid(
                    qd_blast_cell(state, qd_blast_cell_of(state->players[i].position))->kind));
        }
    }
}

TEST(the_easy_bot_never_hurts_itself)
{
    QdRandom random = qd_random_new(5, 0);
    for (int round = 0; round < rounds(60); round++) {
        g_autoptr(QdLevel) level = random_level(&random, 15);
        g_autoptr(QdSession) game = qd_session_new(level, (uint64_t)round);
        qd_session_set_seat(game, 1, QD_WHO_EASY);
        while (qd_session_step(game, NULL))
            assert_int_equal(qd_session_status(game)->scores[0], 3);
    }
}

TEST(the_easy_bot_collects_digs_hides_and_wins)
{
    g_autoptr(QdSession) game = start("...X... .##.##. r##.##.", "0 0;6 2 lives='1'", "");
    qd_session_set_seat(game, 1, QD_WHO_EASY);
    g_autoptr(GString) modes = g_string_new(NULL);
    while (qd_session_step(game, NULL)) {
        if (!g_str_has_suffix(modes->str, qd_session_plan(game, 1).mode))
            g_string_append_printf(modes, " %s", qd_session_plan(game, 1).mode);
    }
    assert_string_equal(modes->str, " bonus seek hide seek hide");
    assert_int_equal(qd_session_status(game)->winners, 1);
}

RUN_TESTS(CASE(rule_1_fire_moves_a_cell_a_tick_and_stops_on_what_is_not_floor),
          CASE(rule_2_a_bonus_goes_to_the_first_in_conflict_order),
          CASE(with_more_than_four_players_the_order_rotates), CASE(rule_3_crates_crumble_and_bonuses_fade),
          CASE(rule_3_a_plain_crate_has_equal_odds), CASE(rule_4_an_explosion_emits_for_thirty_ticks),
          CASE(rule_5_a_drop_needs_a_free_cell_and_a_bomb_to_spare),
          CASE(rule_6_a_fuse_runs_out_or_catches_fire),
          CASE(rule_7_1_reversing_is_immediate_and_turning_waits_for_a_centre),
          CASE(rule_7_2_walls_and_bombs_block_without_halting), CASE(rule_7_3_fire_costs_a_life_after_dying),
          CASE(rule_7_4_bonuses_stop_at_nine), CASE(rule_8_only_a_sole_survivor_wins),
          CASE(the_look_ahead_is_what_then_happens),
          CASE(generated_levels_are_symmetric_and_have_no_problems),
          CASE(nobody_ever_stands_in_a_wall_or_a_crate), CASE(the_easy_bot_never_hurts_itself),
          CASE(the_easy_bot_collects_digs_hides_and_wins))

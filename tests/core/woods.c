#include "woods-support.h"

#include "edit/blocks.h"
#include "exchange/game-table.h"
#include "games/woods/bot.h"
#include "games/woods/checksum.h"
#include "games/woods/hero.h"
#include "games/woods/step.h"
#include "sim/check.h"

#define WAVE(squad) "<waves><squad " squad "/></waves>"

static QdSession *start(const char *rows, const char *rest, const char *inputs)
{
    g_autoptr(QdLevel) level = woods_level(rows, rest);
    g_autoptr(QdProblems) problems = qd_problems_new();
    assert_true(qd_level_check(level, problems));
    return scripted_session(level, inputs);
}

static const QdWoodsState *at_tick(QdSession *session, int32_t tick)
{
    return (const QdWoodsState *)play_until(session, tick);
}

static const QdWoodsState *at_end(QdSession *session)
{
    while (qd_session_step(session, NULL))
        assert_true(qd_session_status(session)->tick < 20000);
    return (const QdWoodsState *)qd_session_state(session);
}

static const QdEnemy *first_enemy(const QdWoodsState *state)
{
    assert_true(state->enemies->len > 0);
    return &g_array_index(state->enemies, QdEnemy, 0);
}

TEST(the_hero_ends_flush_slides_along_walls_and_is_slow_in_mud)
{
    g_autoptr(QdSession) session = start(
        "H.....G. ###x##.R", "<obstacles><obstacle x='5.3125' y='0' width='0.0625' height='1'/></obstacles>",
        "0 1 +east +south");
    assert_int_equal(at_tick(session, 100)->hero.at.x, QD_CELLS(5));
    assert_int_equal(at_tick(session, 100)->hero.at.y, QD_WOODS_CELL - QD_HERO_REACH);
    g_autoptr(QdSession) grass = start("H.......GR", "", "0 1 +east");
    g_autoptr(QdSession) mud = start("H,,,,,,,GR", "", "0 1 +east");
    const int32_t before[] = {at_tick(grass, 20)->hero.at.x, at_tick(mud, 20)->hero.at.x};
    assert_int_equal((at_tick(grass, 21)->hero.at.x - before[0]) / 2,
                     at_tick(mud, 21)->hero.at.x - before[1]);
}

static bool is_free(const uint8_t *kinds, QdRect bounds, QdPoint at, int32_t reach)
{
    const QdRect all = qd_rect_scale(bounds, QD_SIXTEENTHS);
    const QdRect body = qd_rect_coarsen(qd_woods_square(at, reach), QD_WOODS_SIXTEENTH);
    QD_FOR_CELLS(spot, body) {
        if (!qd_rect_contains(all, spot) || kinds[qd_rect_index(all, spot)] >= QD_WOODS_WATER)
            return false;
    }
    return true;
}

static bool add_somewhere(QdLevel *level, const QdCosts *costs, QdWoodsObject kind, QdRandom *random)
{
    const QdPoint cell = random_free_cell(costs, random);
    return cell.x >= 0 && qd_level_add_object(level, &qd_woods_schema.objects[kind], cell) != NULL;
}

TEST(the_hero_never_enters_a_wall_and_stops_only_against_one)
{
    QdRandom random = {5};
    for (int round = 0; round < rounds(60); round++) {
        g_autoptr(QdLevel) level = random_wood(&random, ".......,#x~/", round % 8);
        g_auto(QdCosts) costs = qd_woods.costs(level);
        if (!add_somewhere(level, &costs, QD_WOODS_HERO, &random))
            continue;
        g_autofree uint8_t *kinds = paint_sixteenths(level);
        g_autoptr(QdWoodsState) state = qd_woods_state_new(level);
        QdHero *hero = &state->hero;
        for (int tick = 0; tick < 600; tick++) {
            if (tick % 25 == 0)
                hero->held = (uint32_t)qd_random_below(&random, 16);
            const QdPoint way = {(int32_t)(hero->held >> QD_EAST & 1) - (int32_t)(hero->held >> QD_WEST & 1),
                                 0};
            const bool could =
                way.x != 0 && is_free(kinds, costs.bounds, qd_point_add(hero->at, way), QD_HERO_REACH);
            qd_woods_move_hero(state);
            assert_true(is_free(kinds, costs.bounds, hero->at, QD_HERO_REACH));
            assert_true(!could || (hero->at.x - hero->previous.x) * way.x > 0);
        }
    }
}

static void assert_none_stacked(const QdWoodsState *state)
{
    QD_FOR_EACH(const QdEnemy, a, state->enemies) {
        for (const QdEnemy *b = a_first; b < a; b++)
            assert_true(qd_length(a->at.x - b->at.x, a->at.y - b->at.y) > QD_WOODS_SIXTEENTH);
    }
}

TEST(a_crowd_arrives_without_touching_a_wall_or_stacking_or_else_waits)
{
    QdRandom random = {6};
    int arrivals = 0;
    for (int round = 0; round < rounds(80); round++) {
        g_autoptr(QdLevel) level = random_wood(&random, "........,##~", round % 4);
        g_auto(QdCosts) costs = qd_woods.costs(level);
        if (!add_somewhere(level, &costs, QD_WOODS_GATE, &random) ||
            !add_somewhere(level, &costs, QD_WOODS_ROSE, &random) ||
            !add_somewhere(level, &costs, QD_WOODS_HERO, &random))
            continue;
        qd_item_set_number(qd_level_edit(level, QD_OBJECTS, 1), &qd_woods_petals, 999);
        g_autoptr(QdProblems) problems = qd_problems_new();
        assert_true(qd_game_table_append(level, QD_WOODS_WAVE_ROWS,
                                         "1,0,all,grub,8,0\n1,0,all,hopper,8,0.1\n1,1,all,muncher,4,0",
                                         problems));
        assert_true(qd_level_check(level, problems));
        g_autofree char *found = problems_text(problems);
        const bool has_way = strstr(found, "no way to a rose") == NULL;
        g_autofree uint8_t *kinds = paint_sixteenths(level);
        g_autoptr(QdSession) session = scripted_session(level, "0 1 wave");
        const QdWoodsState *state = at_tick(session, 0);
        while (state->tick < (has_way ? 7200 : 300) && qd_session_step(session, NULL)) {
            assert_none_stacked(state);
            if (state->enemies->len > 0)
                assert_true(is_free(
                    kinds, costs.bounds,
                    g_array_index(state->enemies, QdEnemy, (guint)state->tick % state->enemies->len).at,
                    QD_ENEMY_REACH));
        }
        assert_int_equal(state->petals, has_way ? 999 - 24 : 999);
        arrivals += has_way;
    }
    assert_true(arrivals > 30);
}

TEST(an_enemy_walks_its_route_smoothed)
{
    g_autoptr(QdSession) session =
        start("G............ ............. ............. ............. H...........R", WAVE("count='1'"),
              "0 1 wave");
    const double seconds = (double)at_end(session)->tick / QD_WOODS_TICKS_PER_SECOND;
    // The grid's own path is 13.66 cells, and the straight line 12.65; the last half cell is not walked.
    assert_true(seconds * 1.3 > 11.9 && seconds * 1.3 < 12.9);
}

TEST(a_shot_ends_after_its_last_bounce_wears_brambles_and_waits_for_the_reload)
{
    g_autoptr(QdSession) session = start("H..x..GR", "<settings shot-bounces='2' shot-speed='60'/>",
                                         "0 1 fire 0\n5 1 fire 0\n24 1 fire 0");
    assert_int_equal(at_tick(session, 8)->shots->len, 1);
    assert_int_equal(g_array_index(at_tick(session, 8)->shots, QdShot, 0).missile.bounces, 2);
    assert_int_equal(at_tick(session, 9)->shots->len, 0);
    assert_int_equal(qd_woods_terrain_cell(&at_tick(session, 9)->terrain, (QdPoint){3, 0})->hits, 1);
    assert_int_equal(qd_costs_get(&at_tick(session, 27)->terrain.open, (QdPoint){3, 0}), 1);
}

TEST(a_mushroom_splits_a_shot_once)
{
    g_autoptr(QdSession) session =
        start("Y...Y. Y.H.Y. Y...YR #####G", "<settings shot-bounces='9'/>", "0 1 fire 0");
    assert_int_equal(at_tick(session, 40)->shots->len, 2);
}

TEST(bounces_add_damage_and_only_they_hurt_a_shellback)
{
    g_autoptr(QdSession) session =
        start("G.......H.R", WAVE("enemy='shellback' count='1'"), "0 1 wave fire 180\n30 1 fire 0");
    assert_int_equal(first_enemy(at_tick(session, 40))->health, 40);
    assert_int_equal(first_enemy(at_tick(session, 90))->health, 20);
}

TEST(with_no_path_enemies_bite_through_and_a_muncher_does_so_anyway)
{
    g_autoptr(QdSession) sealed = start("G.x.R ####H", WAVE("count='1'"), "0 1 wave");
    assert_int_equal(at_end(sealed)->petals, 9);
    static const char *const DETOUR = "G.x.R ..#.. ..#.. ..#.. ....H";
    g_autoptr(QdSession) grub = start(DETOUR, WAVE("count='1'"), "0 1 wave");
    g_autoptr(QdSession) muncher = start(DETOUR, WAVE("count='1' enemy='muncher'"), "0 1 wave");
    assert_int_equal(qd_costs_get(&at_end(grub)->terrain.open, (QdPoint){2, 0}), 0);
    assert_int_equal(qd_costs_get(&at_end(muncher)->terrain.open, (QdPoint){2, 0}), 1);
}

TEST(an_enemy_that_is_walled_in_breaks_the_ally_or_moves_on_when_it_is_sold)
{
    static const char *const ROWS = "G.......R .#######. .#######H .........";
    g_autoptr(QdSession) trapped =
        start(ROWS, WAVE("count='1'"), "0 1 wave\n150 1 place blocker 1 0 place blocker 6 0");
    assert_int_equal(at_end(trapped)->allies->len, 1);
    g_autoptr(QdSession) freed =
        start(ROWS, WAVE("count='1'"), "0 1 wave\n150 1 place blocker 1 0 place blocker 6 0\n300 1 sell 6 0");
    assert_true(at_end(freed)->tick < 500 && at_end(trapped)->tick > 900);
}

TEST(a_stalker_goes_for_the_hero_and_dazes_him)
{
    g_autoptr(QdSession) session =
        start("R...G...H", WAVE("count='1' enemy='stalker'"), "0 1 wave\n130 1 fire 180");
    assert_true(at_tick(session, 130)->hero.dazed_until > 131);
    assert_int_equal(at_tick(session, 131)->shots->len, 0);
    assert_int_equal(at_end(session)->petals, 9);
}

TEST(a_stalker_reaches_the_rose_however_far_the_hero_stands)
{
    for (int gap = 1; gap < 24; gap++) {
        g_autofree char *rows = g_strdup_printf("RG%.*sH", gap, "........................");
        g_autoptr(QdSession) session = start(rows, WAVE("count='1' enemy='stalker'"), "0 1 wave");
        assert_int_equal(at_end(session)->petals, 9);
    }
}

TEST(a_pack_of_stalkers_leaves_the_hero_time_to_act)
{
    g_autoptr(QdSession) session =
        start("R...G...H ......... .........", WAVE("count='12' enemy='stalker' spacing='0.5'"), "0 1 wave");
    int dazed = 0;
    int32_t free_since = -1000;
    for (const QdWoodsState *state = at_tick(session, 0); qd_session_step(session, NULL);) {
        if (state->hero.dazed_until <= MAX(free_since, 0))
            continue;
        assert_true(state->tick - free_since >= 2 * QD_WOODS_TICKS_PER_SECOND);
        free_since = state->hero.dazed_until;
        dazed++;
    }
    assert_true(dazed >= 2);
}

TEST(creatures_leave_when_the_only_rose_in_their_reach_falls)
{
    g_autoptr(QdSession) session = start("G...R ##### H...R", WAVE("count='14'"), "0 1 wave");
    assert_int_equal(at_end(session)->petals, 10);
}

static void assert_refused(const QdWoodsState *state, const char *words, QdRefusal expected)
{
    QdCommands commands = {0};
    assert_true(qd_commands_parse(&qd_woods, 1, words, &commands, NULL));
    g_autoptr(QdWoodsState) after = qd_woods_state_copy(state);
    qd_woods_step(after, &commands);
    assert_int_equal(after->refusal, expected);
    assert_int_equal(after->acorns, state->acorns);
    assert_int_equal(after->allies->len, state->allies->len);
}

TEST(a_purchase_is_refused_with_its_reason)
{
    g_autoptr(QdSession) session = start("G.#.. ....R ..#.H", "<settings acorns='70' slowers='false'/>",
                                         "0 1 place blocker 0 2 upgrade 0 2 upgrade 0 2\n5 1 sell 0 2");
    const QdWoodsState *state = at_tick(session, 1);
    assert_refused(state, "place blocker 2 1", QD_WOULD_SEAL);
    assert_refused(state, "place blocker 2 0", QD_NO_GROUND);
    assert_refused(state, "place blocker 4 1", QD_NO_GROUND);
    assert_refused(state, "place blocker -7 99", QD_NO_GROUND);
    assert_refused(state, "place blocker 4 2", QD_IN_THE_WAY);
    assert_refused(state, "place shooter 3 0", QD_TOO_DEAR);
    assert_refused(state, "place slower 3 0", QD_NOT_OFFERED);
    assert_refused(state, "upgrade 0 2", QD_TOP_RANK);
    assert_refused(state, "sell 1 1", QD_NO_ALLY);
    assert_int_equal(at_tick(session, 6)->acorns, 70);
}

TEST(no_run_of_placements_ever_seals_a_gate)
{
    QdRandom random = {7};
    for (uint64_t seed = 0; seed < (uint64_t)rounds(12); seed++) {
        const QdRecipe recipe = {9 + (int32_t)seed % 9, 7, seed, {1 + (int64_t)seed % 4, 30}};
        g_autoptr(QdLevel) level = qd_woods_generators->generate(&recipe);
        g_autoptr(QdProblems) problems = qd_problems_new();
        assert_true(qd_level_check(level, problems) && qd_problems_length(problems) == 0);
        g_autoptr(QdWoodsState) state = qd_woods_state_new(level);
        state->acorns = 100000;
        for (int i = 0; i < 200; i++) {
            const QdPoint cell = random_free_cell(&state->terrain.open, &random);
            qd_woods_step(state, &(QdCommands){1, {{1, QD_WOODS_PLACE, {QD_SLOWER, cell.x, cell.y}}}});
            QD_FOR_EACH(const QdGate, gate, state->gates)
                assert_int_not_equal(qd_field_distance(state->open.field, gate->cell), QD_UNREACHED);
        }
        assert_true(state->allies->len > 5);
    }
}

static int32_t health_after(const char *inputs, const char *enemy)
{
    g_autofree char *waves = g_strdup_printf(WAVE("count='1' enemy='%s'"), enemy);
    g_autoptr(QdSession) session =
        start("........... G.........R ..###...... ..#........ ..#.......H", waves, inputs);
    const QdWoodsState *state = at_tick(session, 0);
    while (state->tick < 150 && qd_session_step(session, NULL))
        continue;
    return state->enemies->len > 0 ? first_enemy(state)->health : 0;
}

TEST(a_shooter_needs_sight_a_banker_finds_rebounds_and_a_slower_slows)
{
    assert_int_equal(health_after("0 1 wave place shooter 3 3", "muncher"), 50);
    assert_true(health_after("0 1 wave place shooter 3 0", "muncher") < 50);
    assert_int_equal(health_after("0 1 wave place shooter 3 0", "shellback"), 40);
    assert_true(health_after("0 1 wave place banker 3 0", "shellback") < 40);
    g_autoptr(QdSession) session = start("G....R .....H", WAVE("count='1'"), "0 1 wave place slower 1 1");
    assert_int_equal(first_enemy(at_tick(session, 30))->pace, 60);
}

TEST(waves_wait_for_the_first_call_pay_when_early_and_decide_the_rating)
{
    g_autoptr(QdSession) session =
        start("G........R H.........",
              "<settings wave-gap='10'/><waves><squad wave='7' count='2' spacing='1'/>"
              "<squad wave='3' count='1'/><squad wave='9' count='1'/></waves>",
              "100 1 wave\n280 1 wave");
    assert_int_equal(at_tick(session, 100)->wave, 0);
    assert_int_equal(at_tick(session, 101)->enemies->len, 1);
    assert_int_equal(at_tick(session, 281)->acorns, 107);
    assert_int_equal(at_tick(session, 940)->wave, 2);
    assert_int_equal(at_tick(session, 941)->wave, 3);
    at_end(session);
    assert_int_equal(qd_session_status(session)->scores[0], 6);
    assert_int_equal(qd_session_status(session)->stars, 2);
}

TEST(a_copy_plays_on_alike_in_the_middle_of_a_search_too_large_for_one_tick)
{
    const QdRecipe recipe = {150, 120, 1, {2, 20}};
    g_autoptr(QdLevel) level = qd_woods_generators->generate(&recipe);
    g_autoptr(QdWoodsState) state = qd_woods_state_new(level);
    const QdPoint hero = qd_woods_cell(state->hero.at);
    qd_woods_step(
        state, &(QdCommands){2, {{1, QD_WOODS_PLACE, {QD_BANKER, hero.x + 1, hero.y}}, {1, QD_WOODS_WAVE}}});
    assert_true(qd_field_is_working(state->open.field));
    g_autoptr(QdWoodsState) twin = qd_woods_state_copy(state);
    for (int tick = 0; tick < 300; tick++) {
        qd_woods_step(state, &(QdCommands){0});
        qd_woods_step(twin, &(QdCommands){0});
    }
    assert_false(qd_field_is_working(state->open.field));
    assert_int_equal(qd_woods_hash(state), qd_woods_hash(twin));
}

TEST(the_check_names_what_is_wrong)
{
    static const char *const FAULTS[][3] = {
        {"G#R ##H", "", "warning: the gate at 0, 0 has no way to a rose"},
        {"G.R", "", "error: the level needs a hero"},
        {"HGR", WAVE("gate='2'"), "row 1 of the waves uses gate 2"},
        {"HGR.", "<obstacles><obstacle x='3' y='0' width='0.5' height='1' block='moss'/></obstacles>",
         "`moss` must cover whole cells"},
        {"HGR", "<obstacles><obstacle x='0.5' y='0' width='0.0625' height='1'/></obstacles>",
         "the hero starts inside"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(FAULTS); i++) {
        g_autoptr(QdLevel) level = woods_level(FAULTS[i][0], FAULTS[i][1]);
        g_autoptr(QdProblems) problems = qd_problems_new();
        qd_level_check(level, problems);
        g_autofree char *text = problems_text(problems);
        assert_contains(text, FAULTS[i][2]);
    }
}

TEST(the_waves_table_takes_a_spreadsheet_whole_or_not_at_all)
{
    g_autoptr(QdLevel) level = woods_level("HGR", "");
    g_autoptr(QdProblems) problems = qd_problems_new();
    assert_true(qd_game_table_append(
        level, QD_WOODS_WAVE_ROWS, "My waves\nEnemy;Count;Delay (s);Wave\n Stag King ;1;2,5;3\nHOPPER;4;;1\n",
        problems));
    g_autofree char *table = qd_game_table_format(level, QD_WOODS_WAVE_ROWS, ',');
    assert_string_equal(table,
                        "wave,delay,gate,enemy,count,spacing\n3,2.5,all,stag,1,1.5\n1,0,all,hopper,4,1.5\n");
    assert_false(qd_game_table_append(level, QD_WOODS_WAVE_ROWS,
                                      "1\t0\tall\tgrub\t5\t1\n2\t0\tall\tgrubb\t5\t1\n", problems));
    assert_int_equal(qd_level_count(level, QD_WOODS_WAVE_ROWS), 2);
    g_autofree char *text = problems_text(problems);
    assert_contains(text, "F:2: error: `enemy` cannot be `grubb`; did you mean `grub`?");
    g_autofree char *xml = level_text(level);
    g_autoptr(QdLevel) again = parse_level(xml);
    assert_true(qd_level_lists_equal(level, again, QD_WOODS_WAVE_ROWS));
}

TEST(obstacles_snap_and_mirrors_flip_in_the_editor)
{
    g_autoptr(QdLevel) level = woods_level("H.... ...GR", "");
    assert_int_equal(qd_blocks_turn(level, '/', QD_TURN_RIGHT), '\\');
    assert_int_equal(qd_blocks_turn(level, '/', QD_HALF_TURN), '/');
    g_autoptr(QdDocument) document = qd_document_new(level);
    g_autoptr(QdWorkbench) bench = qd_workbench_new(document);
    static const struct {
        gunichar block;
        QdModifiers modifiers;
        QdRect area;
    } DRAGS[] = {{'#', QD_SHIFT, {16, 4, 16, 8}},
                 {'#', QD_SHIFT | QD_CONTROL, {18, 5, 12, 6}},
                 {'m', QD_SHIFT | QD_CONTROL, {16, 0, 16, 16}}};
    for (size_t i = 0; i < G_N_ELEMENTS(DRAGS); i++) {
        QdToolOptions options = *qd_workbench_options(bench);
        options.tool = QD_TOOL_OBSTACLE;
        options.block = DRAGS[i].block;
        qd_workbench_set_options(bench, options);
        qd_workbench_press(bench, (QdPoint){18, 5}, DRAGS[i].modifiers);
        qd_workbench_drag(bench, (QdPoint){29, 10});
        qd_workbench_release(bench);
        assert_true(qd_rect_equal(
            ((const QdObstacle *)qd_level_get(qd_workbench_level(bench), QD_OBSTACLES, i))->area,
            DRAGS[i].area));
    }
}

RUN_TESTS(CASE(the_hero_ends_flush_slides_along_walls_and_is_slow_in_mud),
          CASE(the_hero_never_enters_a_wall_and_stops_only_against_one),
          CASE(a_crowd_arrives_without_touching_a_wall_or_stacking_or_else_waits),
          CASE(an_enemy_walks_its_route_smoothed),
          CASE(a_shot_ends_after_its_last_bounce_wears_brambles_and_waits_for_the_reload),
          CASE(a_mushroom_splits_a_shot_once), CASE(bounces_add_damage_and_only_they_hurt_a_shellback),
          CASE(with_no_path_enemies_bite_through_and_a_muncher_does_so_anyway),
          CASE(an_enemy_that_is_walled_in_breaks_the_ally_or_moves_on_when_it_is_sold),
          CASE(a_stalker_goes_for_the_hero_and_dazes_him),
          CASE(a_stalker_reaches_the_rose_however_far_the_hero_stands),
          CASE(a_pack_of_stalkers_leaves_the_hero_time_to_act),
          CASE(creatures_leave_when_the_only_rose_in_their_reach_falls),
          CASE(a_purchase_is_refused_with_its_reason), CASE(no_run_of_placements_ever_seals_a_gate),
          CASE(a_shooter_needs_sight_a_banker_finds_rebounds_and_a_slower_slows),
          CASE(waves_wait_for_the_first_call_pay_when_early_and_decide_the_rating),
          CASE(a_copy_plays_on_alike_in_the_middle_of_a_search_too_large_for_one_tick),
          CASE(the_check_names_what_is_wrong), CASE(the_waves_table_takes_a_spreadsheet_whole_or_not_at_all),
          CASE(obstacles_snap_and_mirrors_flip_in_the_editor))

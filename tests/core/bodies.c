#include "clockwork-support.h"

#include "games/clockwork/clockwork.h"
#include "games/clockwork/generate.h"
#include "level/types.h"
#include "script/fault.h"
#include "sim/check.h"
#include "sim/registry.h"
#include "sim/solve.h"

#define HERO nth(game, "hero", 0)

static void choose_keys(QdRandom *random, int32_t seats, GString *keys)
{
    static const char *const KEYS[] = {"",  "l", "r", "lj", "rj", "j",  "g",  "rg",  "lg",  "dg", "dj",
                                       "u", "r", "l", "x",  "rx", "lx", "ux", "rux", "ldx", "d"};
    g_string_truncate(keys, 0);
    for (int32_t seat = 0; seat < seats; seat++)
        g_string_append_printf(keys, "%s|", KEYS[qd_random_below(random, G_N_ELEMENTS(KEYS))]);
}

// With every move, the ready-made terrain and creatures, and up to four heroes.
static QdLevel *random_stage(QdRandom *random)
{
    static const char SYMBOLS[] = "....................................#####x=/\\abde^v)(srl{}HH~~~iiW][?%*c";
    static const char *const TYPES[] = {"beetle", "kettle", "pot",     "frog",      "ram",
                                        "pike",   "spider", "soldier", "pincushion"};
    g_autoptr(GString) rows = g_string_new(NULL);
    g_autoptr(GString) objects = g_string_new(NULL);
    QD_FOR_CELLS(cell, ((QdRect){0, 0, 20, 9})) {
        // Tall and wide bodies begin in the clear band.
        const bool is_clear = cell.y == 3 || cell.y == 4;
        g_string_append_c(rows, is_clear      ? '.'
                                : cell.y == 8 ? '#'
                                              : SYMBOLS[qd_random_below(random, sizeof SYMBOLS - 1)]);
        g_string_append(rows, cell.x == 19 && cell.y < 8 ? " " : "");
    }
    for (int32_t x = 3; x < 19; x += 3)
        g_string_append_printf(objects, "<object type='%s' x='%d' y='4'/>",
                               TYPES[qd_random_below(random, G_N_ELEMENTS(TYPES))], x);
    g_string_append(objects, "<object type='hero' x='10' y='4'/>");
    g_autofree char *settings =
        g_strdup_printf("wall-jump='true' dash='true' heroes='%d'",
                        qd_random_below(random, 2) ? 4 : random_between(random, 1, 3));
    return stage_level(rows->str, settings, objects->str);
}

static QdLevel *random_workshop(QdRandom *random)
{
    static const char SYMBOLS[] = "..............................####x=/\\abde^s|{}kLc";
    static const char *const TYPES[] = {"hero",   "beetle", "beetle", "beetle",  "kettle",
                                        "kettle", "pot",    "pot",    "lantern", "moth"};
    QdLevel *level = qd_level_new(&qd_clockwork_schema, 12, 8);
    QD_FOR_CELLS(cell, qd_level_bounds(level))
        qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN), cell,
                    cell.y == 7 ? '#' : (gunichar)SYMBOLS[qd_random_below(random, sizeof SYMBOLS - 1)]);
    for (size_t i = 0; i < G_N_ELEMENTS(TYPES); i++) {
        const QdPoint cell = {(int32_t)i + 1, qd_random_below(random, 7)};
        qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN), cell, QD_EMPTY);
        qd_level_add_object(level, qd_level_find_object_type(level, TYPES[i], NULL), cell);
    }
    return level;
}

static QdLevel *random_level(QdRandom *random, int round)
{
    return round % 2 == 0 ? random_workshop(random) : random_stage(random);
}

TEST(no_body_ever_ends_a_tick_inside_a_wall_and_no_built_in_script_faults)
{
    QdRandom random = {7};
    for (int round = 0; round < rounds(120); round++) {
        g_autoptr(QdLevel) level = random_level(&random, round);
        g_autoptr(QdClockworkState) game = qd_clockwork_state_new(level, 1);
        g_autoptr(GString) keys = g_string_new(NULL);
        for (int tick = 0; tick < 900; tick++) {
            if (tick % 9 == 0)
                choose_keys(&random, game->layout->n_heroes, keys);
            hold(game, keys->str, 1);
            QD_FOR_ACTORS(actor, &game->runtime) {
                // A beaten enemy is meant to fall out of the picture.
                if (actor->life == QD_ALIVE && !actor->definition->is_block && !is_in(actor, "beaten") &&
                    !qd_body_fits(game, actor, actor->body))
                    fail_msg("round %d, tick %d: %s, %s", round, tick, actor->definition->name,
                             actor->state->name);
            }
        }
        if (game->runtime.n_faults > 0)
            fail_msg("round %d: %s", round, qd_fault_describe(game->runtime.faults));
    }
}

TEST(a_copy_plays_on_exactly_like_its_original)
{
    QdRandom random = {8};
    for (int round = 0; round < rounds(20); round++) {
        g_autoptr(QdLevel) level = random_level(&random, round);
        g_autoptr(QdClockworkState) game = qd_clockwork_state_new(level, 1);
        for (int turn = 0; turn < 40; turn++) {
            g_autoptr(QdClockworkState) copy = qd_clockwork_state_copy(game);
            g_autoptr(GString) keys = g_string_new(NULL);
            choose_keys(&random, game->layout->n_heroes, keys);
            hold(copy, keys->str, 12);
            hold(game, keys->str, 12);
            assert_int_equal(qd_clockwork_checksum(copy), qd_clockwork_checksum(game));
        }
    }
}

TEST(nothing_tunnels_at_top_speed)
{
    static const char SCRIPT[] = "object pellet { body 1 1\n control free(walls: true)\n"
                                 " on tick { vx = random(200) - 100; vy = random(200) - 100 } }";
    g_autoptr(QdClockworkState) game =
        clockwork_game("H...... ..###.. .#\\./#. .#...#. .#/.\\#. ..###.. .......",
                       "<object type='pellet' x='3' y='3'/>", SCRIPT);
    for (int tick = 0; tick < rounds(20000); tick++) {
        hold(game, "", 1);
        const QdActor *pellet = nth(game, "pellet", 0);
        assert_true(qd_rect_encloses(qd_rect_scale((QdRect){2, 2, 3, 3}, QD_CLOCKWORK_CELL), pellet->body) &&
                    qd_body_fits(game, pellet, pellet->body));
    }
}

TEST(no_move_takes_any_of_four_heroes_through_a_thin_wall)
{
    QdRandom random = {11};
    g_autoptr(QdClockworkState) game =
        stage_game(".......... .########. .#......#. .#.*..*.#. .#r..H..#. .#/@.Hs\\#. .########. ..........",
                   "heroes='4' dash='true' wall-jump='true'", "");
    g_autoptr(GString) keys = g_string_new(NULL);
    for (int tick = 0; tick < rounds(20000); tick++) {
        if (tick % 7 == 0)
            choose_keys(&random, 4, keys);
        hold(game, keys->str, 1);
        for (int i = 0; i < 4; i++)
            assert_true(qd_rect_encloses(qd_rect_scale((QdRect){2, 2, 6, 4}, QD_CLOCKWORK_CELL),
                                         nth(game, "hero", i)->body));
    }
}

TEST(a_tower_of_heroes_on_a_lift_never_drifts)
{
    QdRandom random = {12};
    for (int round = 0; round < rounds(12); round++) {
        g_autofree char *lift = g_strdup_printf(
            "<object type='lift' x='5' y='8' speed='%d.3' route='%d,%d'/>", qd_random_below(&random, 3),
            random_between(&random, -3, 3), random_between(&random, -2, 2));
        g_autoptr(QdClockworkState) game =
            stage_game("........... ........... ........... ........... ........... ........... ........... "
                       ".....@..... ........... ........... ........... ...........",
                       "heroes='4'", lift);
        const QdActor *carrier = nth(game, "lift", 0);
        for (int i = 0; i < 4; i++) {
            QdActor *rider = nth(game, "hero", (i + round) % 4);
            rider->body = qd_body_at(rider->definition, (QdPoint){qd_actor_feet(carrier).x, carrier->body.y});
            rider->ground = carrier->handle;
            rider->is_grounded = true;
            carrier = rider;
        }
        const QdPoint offset = qd_point_sub(qd_actor_feet(nth(game, "lift", 0)), qd_actor_feet(carrier));
        for (int tick = 0; tick < 400; tick++) {
            hold(game, "", 1);
            assert_true(
                qd_point_equal(offset, qd_point_sub(qd_actor_feet(nth(game, "lift", 0)),
                                                    qd_actor_feet(nth(game, "hero", (3 + round) % 4)))));
        }
    }
}

// Flat stretches of any mix of blocks, and slopes that meet them.
static QdLevel *random_road(QdRandom *random)
{
    static const char *const PIECES[] = {"#", "x", "=", "/", "ab", "\\", "de"};
    QdLevel *level = qd_level_new(&qd_clockwork_schema, 40, 60);
    int32_t floor = 30;
    for (int32_t x = 0; x < 40;) {
        const int kind = x < 2 || x > 28 ? 0 : qd_random_below(random, G_N_ELEMENTS(PIECES));
        floor -= kind == 3 || kind == 4;
        for (const char *symbol = PIECES[kind]; *symbol != '\0'; symbol++, x++) {
            qd_grid_fill(qd_level_edit_grid(level, QD_TERRAIN), (QdRect){x, floor + 1, 1, 3}, QD_WALL);
            qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN), (QdPoint){x, floor}, (gunichar)*symbol);
        }
        floor += kind >= 5;
    }
    qd_level_add_object(level, qd_level_find_object_type(level, "hero", NULL), (QdPoint){0, 29});
    return level;
}

TEST(a_runner_never_snags_on_a_seam_or_leaves_a_slope)
{
    QdRandom random = {9};
    for (int round = 0; round < rounds(150); round++) {
        g_autoptr(QdLevel) level = random_road(&random);
        // The others run with him, or stand in his way.
        const char *keys = round % 4 == 1 ? "r|r|r|r" : "r";
        qd_item_set_number(qd_level_edit(level, QD_SETTINGS, 0), &qd_clockwork_heroes,
                           round % 2 == 0 ? 1 : 4);
        qd_item_set_number(qd_level_edit(level, QD_SETTINGS, 0), &qd_clockwork_wall_jump, round % 3 == 0);
        g_autoptr(QdClockworkState) game = qd_clockwork_state_new(level, 1);
        hold(game, keys, 10);
        while (x_of(HERO) < 600) {
            const double before = x_of(HERO);
            hold(game, keys, 1);
            if (x_of(HERO) - before < 1.999 || !HERO->is_grounded)
                fail_msg("round %d at %f, %f: %s", round, x_of(HERO), y_of(HERO), level_rows(level));
        }
    }
}

TEST(a_rider_never_drifts_and_the_order_of_the_objects_does_not_matter)
{
    QdRandom random = {10};
    for (int round = 0; round < rounds(40); round++) {
        int32_t numbers[5];
        for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
            numbers[i] = qd_random_below(&random, 5);
        g_autofree char *objects =
            g_strdup_printf("<object type='hero' x='5' y='5'/><object type='pot' x='5' y='6'/>"
                            "<object type='lift' x='5' y='7' speed='%d.3' route='%d,%d %d,%d'/>",
                            numbers[0], numbers[1] - 2, numbers[2] - 2, numbers[3] - 2, numbers[4] - 2);
        g_autoptr(GString) rows = g_string_new("...........");
        for (int row = 0; row < 11; row++)
            g_string_append(rows, " ...........");
        g_autoptr(QdLevel) level = clockwork_level(rows->str, objects, NULL);
        g_autoptr(QdClockworkState) game = qd_clockwork_state_new(level, 1);
        qd_level_reorder(level, QD_OBJECTS, 2, 0);
        qd_level_reorder(level, QD_OBJECTS, 2, (size_t)round % 2);
        g_autoptr(QdClockworkState) other = qd_clockwork_state_new(level, 1);
        // Stacked at once, so that both begin as riders.
        for (int i = 0; i < 2; i++) {
            QdClockworkState *each = i == 0 ? game : other;
            const char *const stack[] = {"lift", "pot", "hero"};
            for (int n = 1; n < 3; n++) {
                QdActor *rider = nth(each, stack[n], 0);
                const QdActor *carrier = nth(each, stack[n - 1], 0);
                rider->body.y = carrier->body.y - rider->body.height;
                rider->ground = carrier->handle;
                rider->is_grounded = true;
            }
        }
        for (int tick = 0; tick < 400; tick++) {
            hold(game, "", 1);
            hold(other, "", 1);
            assert_true(qd_rect_equal(HERO->body, nth(other, "hero", 0)->body));
            const QdPoint offset = qd_point_sub(qd_actor_feet(nth(game, "lift", 0)), qd_actor_feet(HERO));
            assert_true(offset.x == 0 && offset.y == QD_PIXELS(20));
        }
    }
}

static bool goes_on(double done, void *data)
{
    return true;
}

TEST(generated_levels_pass_their_checks_and_are_solved)
{
    for (int round = 0; round < rounds(4); round++) {
        g_autoptr(QdLevel) level =
            qd_clockwork_generators->generate(&(QdRecipe){40 + 20 * (round % 4), 14, (uint64_t)round, {80}});
        g_autoptr(QdProblems) problems = qd_problems_new();
        assert_true(qd_level_check(level, problems) && qd_problems_length(problems) == 0);
        assert_true(qd_level_solve(level, &(QdSolveRequest){100}, &(QdProgress){goes_on}));
        g_autoptr(QdSession) session =
            scripted_session(level, qd_item_text(qd_level_get(level, QD_SOLUTIONS, 0), &qd_prop_content));
        while (qd_session_step(session, NULL))
            assert_true(qd_session_status(session)->tick < 50000);
        assert_int_equal(qd_session_status(session)->winners, 1);
    }
    g_autoptr(QdLevel) sealed = clockwork_level("H.#.E #####", "", NULL);
    assert_false(qd_level_solve(sealed, &(QdSolveRequest){1}, &(QdProgress){goes_on}));
}

#define FIELD(Type, name)                                                                                    \
    {                                                                                                        \
#name, offsetof(Type, name)                                                                          \
    }

TEST(the_checksum_notices_a_change_to_any_part_of_the_state)
{
    static const struct {
        const char *name;
        size_t offset;
    } OF_ACTOR[] = {FIELD(QdActor, body.x),
                    FIELD(QdActor, body.y),
                    FIELD(QdActor, body.width),
                    FIELD(QdActor, body.height),
                    FIELD(QdActor, velocity.x),
                    FIELD(QdActor, velocity.y),
                    FIELD(QdActor, previous.x),
                    FIELD(QdActor, previous.y),
                    FIELD(QdActor, handle),
                    FIELD(QdActor, ground),
                    FIELD(QdActor, rider),
                    FIELD(QdActor, parent),
                    FIELD(QdActor, child),
                    FIELD(QdActor, owner),
                    FIELD(QdActor, id),
                    FIELD(QdActor, moved_at),
                    FIELD(QdActor, ticks),
                    FIELD(QdActor, animation),
                    FIELD(QdActor, animation_ticks),
                    FIELD(QdActor, drift),
                    FIELD(QdActor, layer),
                    FIELD(QdActor, home.x),
                    FIELD(QdActor, home.y),
                    FIELD(QdActor, queued_events),
                    FIELD(QdActor, spent_areas),
                    FIELD(QdActor, life),
                    FIELD(QdActor, stoppers),
                    FIELD(QdActor, facing),
                    FIELD(QdActor, is_grounded),
                    FIELD(QdActor, is_faint),
                    FIELD(QdActor, is_jumping),
                    FIELD(QdActor, is_flung),
                    FIELD(QdActor, coyote),
                    FIELD(QdActor, buffer),
                    FIELD(QdActor, dropping),
                    FIELD(QdActor, route),
                    FIELD(QdActor, leg),
                    FIELD(QdActor, cord),
                    FIELD(QdActor, is_asleep),
                    FIELD(QdActor, seat),
                    FIELD(QdActor, thrust),
                    FIELD(QdActor, impact),
                    FIELD(QdActor, variables)},
      OF_STATE[] = {FIELD(QdClockworkState, heroes[0].handle),
                    FIELD(QdClockworkState, heroes[0].dash.x),
                    FIELD(QdClockworkState, heroes[0].dashes),
                    FIELD(QdClockworkState, heroes[0].dash_buffer),
                    FIELD(QdClockworkState, heroes[0].dash_rest),
                    FIELD(QdClockworkState, heroes[0].wall_grace),
                    FIELD(QdClockworkState, heroes[0].kick_ticks),
                    FIELD(QdClockworkState, heroes[0].wall),
                    FIELD(QdClockworkState, heroes[0].firm_ground.x),
                    FIELD(QdClockworkState, heroes[0].pace),
                    FIELD(QdClockworkState, heroes[0].ticks_behind),
                    FIELD(QdClockworkState, camera.view.centre.x),
                    FIELD(QdClockworkState, camera.view.height),
                    FIELD(QdClockworkState, camera.lead),
                    FIELD(QdClockworkState, camera.floor),
                    FIELD(QdClockworkState, moves),
                    FIELD(QdClockworkState, idle_ticks),
                    FIELD(QdClockworkState, runtime.tick),
                    FIELD(QdClockworkState, runtime.last_id),
                    FIELD(QdClockworkState, held),
                    FIELD(QdClockworkState, pressed),
                    FIELD(QdClockworkState, runtime.shared),
                    FIELD(QdClockworkState, runtime.random),
                    FIELD(QdClockworkState, runtime.changes),
                    FIELD(QdClockworkState, has_won)};
    g_autoptr(QdClockworkState) game = clockwork_game("H..B.. ######", "", NULL);
    hold(game, "r", 5);
    const uint64_t original = qd_clockwork.checksum((const QdState *)game);
    for (size_t i = 0; i < G_N_ELEMENTS(OF_ACTOR) + G_N_ELEMENTS(OF_STATE); i++) {
        g_autoptr(QdClockworkState) copy = qd_clockwork_state_copy(game);
        assert_int_equal(qd_clockwork_checksum(copy), original);
        const bool is_of_actor = i < G_N_ELEMENTS(OF_ACTOR);
        const size_t n = is_of_actor ? i : i - G_N_ELEMENTS(OF_ACTOR);
        uint8_t *bytes = is_of_actor ? (uint8_t *)nth(copy, "hero", 0) : (uint8_t *)copy;
        bytes[(is_of_actor ? OF_ACTOR : OF_STATE)[n].offset] ^= 1;
        if (qd_clockwork_checksum(copy) == original)
            fail_msg("%s is left out", (is_of_actor ? OF_ACTOR : OF_STATE)[n].name);
    }
    g_autoptr(QdClockworkState) dug = qd_clockwork_state_copy(game);
    qd_grid_set(&dug->runtime.cells, (QdPoint){5, 1}, qd_cell_at_rest(&dug->runtime, 0));
    assert_int_not_equal(qd_clockwork_checksum(dug), original);
    QdActor *beetle = nth(game, "beetle", 0);
    const QdScriptState *states = (const QdScriptState *)beetle->definition->states->data;
    beetle->state = &states[beetle->state == states];
    assert_int_not_equal(qd_clockwork_checksum(game), original);
}

RUN_TESTS(CASE(the_checksum_notices_a_change_to_any_part_of_the_state),
          CASE(no_body_ever_ends_a_tick_inside_a_wall_and_no_built_in_script_faults),
          CASE(a_copy_plays_on_exactly_like_its_original), CASE(nothing_tunnels_at_top_speed),
          CASE(no_move_takes_any_of_four_heroes_through_a_thin_wall),
          CASE(a_tower_of_heroes_on_a_lift_never_drifts),
          CASE(a_runner_never_snags_on_a_seam_or_leaves_a_slope),
          CASE(a_rider_never_drifts_and_the_order_of_the_objects_does_not_matter),
          CASE(generated_levels_pass_their_checks_and_are_solved))

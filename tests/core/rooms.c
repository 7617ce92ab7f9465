#include "clockwork-support.h"
#include "project-support.h"

#include "base/intern.h"
#include "games/clockwork/camera.h"
#include "games/clockwork/heroes.h"
#include "level/id.h"
#include "level/rooms.h"
#include "level/standalone.h"
#include "sim/check.h"
#include "sim/play-digest.h"
#include "sim/solve.h"
#include "sim/trail.h"

// Doorways, joined rooms and the camera.

#define HERO qd_hero_actor(game, 1)
#define GEARS (game->runtime.shared[QD_SHARED_GEARS] / QD_PIXELS(1))

static QdLevel *with_room(const char *rows, const char *settings, const char *objects, const char *room_rows,
                          const char *room_objects)
{
    g_autofree char *room = stage_xml("cellar", room_rows, "", room_objects, "");
    g_autofree char *rooms = g_strdup_printf("<rooms>%s</rooms>", room);
    g_autofree char *xml = stage_xml("hall", rows, settings, objects, rooms);
    return parse_level(xml);
}

static QdLevel *key_behind_doorway(const char *settings)
{
    return with_room("....#. @...L$ ######", settings, "<object type='room door' x='2' y='1' to='cellar'/>",
                     "...... ..o.k. ######", "<object type='room door' x='0' y='1' to='hall'/>");
}

TEST(a_doorway_leads_to_its_partner_on_a_press_of_up)
{
    g_autoptr(QdClockworkState) game = stage_game("...#... @..#... #######", "",
                                                  "<object type='room door' id='a' partner='b' x='2' "
                                                  "y='1'/><object type='room door' id='b' x='5' y='1'/>");
    hold(game, "r", 40);
    assert_true(x_of(HERO) < 48);
    hold(game, "u", 30);
    assert_true(x_of(HERO) == 88);
    hold(game, "", 1);
    hold(game, "u", 1);
    assert_true(x_of(HERO) == 40);
}

TEST(a_room_waits_as_it_was_left_and_the_team_and_its_keys_go_along)
{
    g_autoptr(QdLevel) level = key_behind_doorway("heroes='2'");
    g_autoptr(QdClockworkState) game = checked_game(level);
    assert_int_equal(game->layout->gears, 1);
    hold_until(game, "r", x_of(HERO) > 36);
    for (int visit = 0; visit < 2; visit++) {
        hold(game, "u", 2);
        assert_int_equal(qd_room_index(game), 1);
        assert_int_equal(count_of(game, "hero"), 2);
        hold(game, "r", 60);
        hold(game, "l", 80);
        hold(game, "u", 2);
        hold(game, "", 2);
        assert_int_equal(qd_room_index(game), 0);
        assert_int_equal(GEARS, 1);
    }
    hold_until(game, "r", game->has_won);
}

TEST(doorways_with_the_same_pair_name_are_joined)
{
    g_autoptr(QdLevel) level =
        with_room("..... @.... #####", "",
                  "<object type='room door' x='0' y='1' to='cellar' entrance='back'/><object type='room "
                  "door' x='4' y='1' to='cellar'/>",
                  "..... ..... #####",
                  "<object type='room door' x='0' y='1' to='hall'/><object type='room door' x='4' y='1' "
                  "to='hall' entrance='back'/>");
    g_autoptr(QdClockworkState) game = checked_game(level);
    hold(game, "", 3);
    hold(game, "u", 1);
    assert_true(qd_room_index(game) == 1 && x_of(HERO) == 72);
    hold(game, "l", 60);
    hold(game, "u", 1);
    assert_true(qd_room_index(game) == 0 && x_of(HERO) == 72);
}

TEST(a_room_with_no_hero_is_playtested_from_any_cell)
{
    g_autoptr(QdLevel) room =
        with_room("..... ..... #####", "", "<object type='room door' x='0' y='1' to='cellar'/>",
                  ".... @..$ ####", "<object type='room door' x='1' y='1' to='hall'/>");
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdLevel) staged =
        qd_run_stage(&(QdRun){.followed = 1, .is_moved = true, .start = {3, 1}}, room, problems);
    g_autoptr(QdClockworkState) game = checked_game(staged);
    assert_true(x_of(HERO) == 56);
}

TEST(a_joined_edge_is_crossed_at_speed_both_ways)
{
    g_autoptr(QdLevel) level = with_room(
        "..... @.... #####", "", "<object type='room edge' x='4' y='1' to='cellar'/>",
        "....... ....... ....... ......$ #######", "<object type='room edge' x='0' y='3' to='hall'/>");
    g_autoptr(QdClockworkState) game = checked_game(level);
    hold_until(game, "r", qd_room_index(game) == 1);
    assert_true(y_of(HERO) == 64 && HERO->velocity.x == QD_PIXELS(2));
    hold_until(game, "l", qd_room_index(game) == 0);
    assert_true(y_of(HERO) == 32 && x_of(HERO) > 64);
}

static bool goes_on(double done, void *data)
{
    return true;
}

TEST(the_solver_goes_through_rooms_and_a_replay_holds_them)
{
    g_autoptr(QdLevel) level = key_behind_doorway("");
    assert_true(qd_level_solve(level, &(QdSolveRequest){10}, &(QdProgress){goes_on}));
    g_autoptr(QdSession) session =
        scripted_session(level, qd_item_text(qd_level_get(level, QD_SOLUTIONS, 0), &qd_prop_content));
    qd_session_record(session);
    while (qd_session_step(session, NULL))
        assert_true(qd_session_status(session)->tick < 1000);
    assert_int_equal(qd_session_status(session)->winners, 1);
    g_autoptr(GBytes) file = replay_file(session, NULL);
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdReplay) replay = qd_replay_parse(file, problems);
    g_autoptr(GError) error = NULL;
    g_autoptr(QdSession) again = qd_replay_verify(replay, 100, &error);
    assert_null(error);
    assert_int_equal(qd_session_status(again)->winners, 1);
}

static void write_member(const Folder *folder, const char *id, const char *row, const char *objects)
{
    g_autofree char *name = g_strconcat(id, ".level.xml", NULL);
    g_autofree char *xml =
        g_strdup_printf("<level format='2' game='clockwork' id='%s' "
                        "project='p.project.xml'><terrain><row>%s</row><row>####</row></terrain>"
                        "<objects>%s</objects></level>",
                        id, row, objects);
    folder_write(folder, name, xml);
}

static QdLevel *read_hall(const Folder *folder)
{
    g_autoptr(GFile) file = g_file_new_build_filename(folder, "hall.level.xml", NULL);
    g_autoptr(QdProblems) problems = qd_problems_new();
    return qd_level_load(file, problems);
}

TEST(a_projects_level_takes_its_rooms_along_only_when_it_leaves_the_project)
{
    g_autoptr(Folder) folder = folder_new();
    folder_write(folder, "p.project.xml",
                 "<project format='1' game='clockwork' id='p'><levels><level file='hall.level.xml'/>"
                 "<level file='cellar.level.xml' room='true'/></levels></project>");
    write_member(folder, "hall", "....",
                 "<object type='hero' x='0' y='0'/><object type='room door' x='1' y='0' to='cellar'/>");
    write_member(folder, "cellar", "....",
                 "<object type='room door' x='1' y='0' to='hall'/><object type='exit' x='3' y='0'/>");
    g_autoptr(QdLevel) level = read_hall(folder);
    g_autoptr(QdLevel) alone = qd_level_standalone(level, QD_KEEP_USED);
    g_autofree char *member_text = level_text(level);
    g_autofree char *alone_text = level_text(alone);
    assert_null(strstr(member_text, "<rooms>"));
    g_autoptr(QdLevel) again = parse_level(alone_text);
    assert_int_equal(qd_level_count_rooms(again), 2);

    write_member(folder, "cellar", "..^.",
                 "<object type='room door' x='1' y='0' to='hall'/><object type='exit' x='3' y='0'/>");
    g_autoptr(QdLevel) changed = read_hall(folder);
    g_autofree char *before = qd_level_play_digest(level);
    g_autofree char *after = qd_level_play_digest(changed);
    assert_string_not_equal(before, after);
}

#define SCRIPT(text) "<scripts><script name='own.clock'>" text "</script></scripts>"
#define DOOR(x, to) "<object type='room door' x='" #x "' y='0' to='" to "'/>"
#define ROOM(id, objects, rest)                                                                              \
    "<level format='2' game='clockwork' id='" id                                                             \
    "'><terrain><row>....</row><row>####</row></terrain><objects>" objects "</objects>" rest "</level>"
#define HERO_AT_DOOR "<object type='hero' x='0' y='0'/>" DOOR(0, "b")

static int32_t shared_value(const QdClockworkState *game, const char *name)
{
    guint index = 0;
    assert_true(g_ptr_array_find(game->runtime.setting->program->shared, qd_intern(name), &index));
    return game->runtime.shared[index] / QD_PIXELS(1);
}

static void go_through(QdClockworkState *game, int32_t room)
{
    hold(game, "", 3);
    hold(game, "u", 1);
    assert_int_equal(qd_room_index(game), room);
}

TEST(a_room_begins_when_it_is_entered_with_the_values_of_any_room_before)
{
    g_autoptr(QdLevel) level = parse_level(
        ROOM("a", HERO_AT_DOOR "<object type='lamp' x='2' y='0'/>",
             SCRIPT("shared lit\nobject lamp { on enter { lit = 5 } }") "<rooms>" ROOM(
                 "b", DOOR(0, "a") DOOR(3, "c"), "")
                 ROOM("c", DOOR(0, "b") "<object type='lamp' x='2' y='0'/>",
                      SCRIPT("shared lit\nshared far\nobject lamp { on enter { lit += 1; far = hero.x } "
                             "}") "<goals><goal kind='time' amount='2'/></goals>") "</rooms>"));
    g_autoptr(QdClockworkState) game = checked_game(level);
    go_through(game, 1);
    hold(game, "r", 200);
    go_through(game, 2);
    hold(game, "", 100);
    assert_true(shared_value(game, "lit") == 6 && shared_value(game, "far") == 8);
    assert_true(game->runtime.n_faults == 0 && !game->has_lost);
    hold(game, "", 30);
    assert_true(game->has_lost);
}

TEST(a_levels_own_hero_is_himself_again_after_a_room_that_lacks_him)
{
    g_autoptr(QdLevel) level = parse_level(
        ROOM("a", "<object type='knight' x='0' y='0'/>" DOOR(0, "b"),
             SCRIPT("object knight { cast hero; body 10 14; control input, gravity }") "<rooms>" ROOM(
                 "b", DOOR(0, "a"), "") "</rooms>"));
    g_autoptr(QdClockworkState) game = checked_game(level);
    go_through(game, 1);
    go_through(game, 0);
    assert_string_equal(HERO->definition->name, "knight");
}

TEST(rooms_still_lead_back_to_a_level_that_gets_a_new_id)
{
    g_autoptr(QdLevel) level =
        parse_level(ROOM("a", HERO_AT_DOOR, "<rooms>" ROOM("b", DOOR(0, "a"), "") "</rooms>"));
    g_autoptr(QdLevel) copy = qd_level_copy(level);
    qd_level_renew_id(copy);
    for (int i = 0; i < 2; i++) {
        g_autoptr(QdProblems) problems = qd_problems_new();
        qd_level_check(i == 0 ? level : copy, problems);
        g_autofree char *text = problems_text(problems);
        assert_int_equal(qd_problems_length(problems), 1);
        assert_contains(text, "the level has no exit");
    }
}

TEST(a_hundred_tall_rooms_are_written_and_read_again_and_one_more_is_refused)
{
    g_autoptr(GString) rooms = g_string_new(NULL);
    for (int count = 1; count <= QD_MAX_ROOMS + 1; count++) {
        g_string_append_printf(
            rooms, "<level format='2' game='clockwork' id='r%d'><title>A room</title><terrain>", count);
        for (int row = 0; row < 30; row++)
            g_string_append(rooms, "<row>..</row>");
        g_string_append(rooms, "</terrain>" SCRIPT("") "</level>");
        if (count < QD_MAX_ROOMS)
            continue;
        g_autofree char *xml = g_strdup_printf(ROOM("a", "", "<rooms>%s</rooms>" SCRIPT("")), rooms->str);
        g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
        g_autoptr(QdProblems) problems = qd_problems_new();
        g_autoptr(QdLevel) level = qd_level_parse(bytes, problems);
        g_autofree char *text = level != NULL ? level_text(level) : problems_text(problems);
        g_autoptr(QdLevel) again = level != NULL ? parse_level(text) : NULL;
        if (count == QD_MAX_ROOMS)
            assert_int_equal(qd_level_count_rooms(again), 1 + QD_MAX_ROOMS);
        else
            assert_contains(text, "more rooms than the limit of 100");
    }
}

TEST(a_doorway_to_nowhere_is_a_problem)
{
    g_autoptr(QdLevel) level =
        stage_level("@..$ ####", "", "<object type='room door' x='1' y='0' to='attic'/>");
    g_autoptr(QdProblems) problems = qd_problems_new();
    qd_level_check(level, problems);
    g_autofree char *text = problems_text(problems);
    assert_contains(text, "this leads to a level that is not in the project");
}

// Twenty rows of 120 cells, with the hero on the floor at the left.
static QdClockworkState *long_hall(const char *settings, const char *objects)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    QD_FOR_CELLS(cell, ((QdRect){0, 0, 120, 20}))
        g_string_append_printf(rows, "%s%c", cell.x == 0 && cell.y > 0 ? " " : "",
                               cell.y == 19                  ? '#'
                               : cell.y == 18 && cell.x == 5 ? '@'
                                                             : '.');
    return stage_game(rows->str, settings, objects);
}

static QdRect view_of(const QdClockworkState *game)
{
    return qd_view_rect(&game->camera.view);
}

TEST(an_area_confines_the_view_and_a_lock_holds_it_still)
{
    g_autoptr(QdClockworkState) game =
        long_hall("", "<object type='camera area' x='0' y='0' corner='39,19'/>"
                      "<object type='camera area' x='40' y='5' corner='29,14' mode='lock'/>");
    while (x_of(HERO) < 39 * 16) {
        hold(game, "r", 1);
        assert_true(view_of(game).x + view_of(game).width <= 40 * QD_CLOCKWORK_CELL);
    }
    hold(game, "r", 140);
    const QdRect locked = view_of(game);
    hold(game, "rj", 60);
    assert_true(ABS(view_of(game).x - locked.x) < QD_PIXELS(1) &&
                ABS(locked.x - 40 * QD_CLOCKWORK_CELL) < QD_PIXELS(1));
}

TEST(a_scrolling_view_pushes_the_hero_along)
{
    g_autoptr(QdClockworkState) game =
        long_hall("", "<object type='camera area' x='0' y='0' corner='99,19' mode='scroll' speed='3'/>");
    hold(game, "", 600);
    assert_in_range(view_of(game).x / QD_CLOCKWORK_CELL, 29, 30);
    assert_true(HERO->body.x >= view_of(game).x - QD_PIXELS(1));
}

TEST(creatures_sleep_until_the_view_nears_them_if_the_level_says_so)
{
    for (int sleeps = 0; sleeps < 2; sleeps++) {
        g_autoptr(QdClockworkState) game =
            long_hall(sleeps ? "sleep='true'" : "", "<object type='beetle' x='60' y='18'/>");
        hold(game, "", 100);
        assert_int_equal(x_of(nth(game, "beetle", 0)) == 968, sleeps);
        hold_until(game, "r", x_of(nth(game, "beetle", 0)) != 968);
        assert_true(view_of(game).x + view_of(game).width < 60 * QD_CLOCKWORK_CELL);
    }
}

RUN_TESTS(CASE(a_doorway_leads_to_its_partner_on_a_press_of_up),
          CASE(a_room_waits_as_it_was_left_and_the_team_and_its_keys_go_along),
          CASE(doorways_with_the_same_pair_name_are_joined),
          CASE(a_room_with_no_hero_is_playtested_from_any_cell),
          CASE(a_joined_edge_is_crossed_at_speed_both_ways),
          CASE(the_solver_goes_through_rooms_and_a_replay_holds_them),
          CASE(a_projects_level_takes_its_rooms_along_only_when_it_leaves_the_project),
          CASE(a_room_begins_when_it_is_entered_with_the_values_of_any_room_before),
          CASE(a_levels_own_hero_is_himself_again_after_a_room_that_lacks_him),
          CASE(rooms_still_lead_back_to_a_level_that_gets_a_new_id),
          CASE(a_hundred_tall_rooms_are_written_and_read_again_and_one_more_is_refused),
          CASE(a_doorway_to_nowhere_is_a_problem), CASE(an_area_confines_the_view_and_a_lock_holds_it_still),
          CASE(a_scrolling_view_pushes_the_hero_along),
          CASE(creatures_sleep_until_the_view_nears_them_if_the_level_says_so))

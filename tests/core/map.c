#include "edit/map-edits.h"
#include "level/id.h"
#include "level/project-xml.h"
#include "sim/journey.h"
#include "sim/project-check.h"
#include "support.h"

#define WAITS " unlock='previous'"
#define DOORS                                                                                                \
    "<objects><object type='exit' id='left' x='0' y='0'/><object type='hero' x='3' y='0'/>"                  \
    "<object type='exit' x='6' y='0'/></objects>"

/// Its levels are named a, b, c and so on. `entries` has the attributes of each, with bars between.
static QdProject *make_project(const char *game, const char *entries, const char *rest)
{
    g_auto(GStrv) attributes = g_strsplit(entries, "|", -1);
    g_autoptr(GString) xml = g_string_new(NULL);
    g_string_printf(xml, "<project format='1' game='%s'>%s<levels>", game, rest);
    for (int i = 0; attributes[i] != NULL; i++)
        g_string_append_printf(xml, "<level file='%c'%s/>", 'a' + i, attributes[i]);
    g_string_append(xml, "</levels></project>");
    g_autoptr(GBytes) bytes = g_bytes_new(xml->str, xml->len);
    g_autoptr(QdProblems) problems = qd_problems_new();
    QdProject *project = qd_project_parse(bytes, problems);
    g_autofree char *faults = problems_text(problems);
    assert_string_equal(faults, "");
    g_autoptr(QdLevel) level =
        make_level(game, "....... #######", strcmp(game, "clockwork") == 0 ? DOORS : "");
    for (size_t i = 0; attributes[i] != NULL; i++) {
        qd_level_derive_id(level, "map", qd_entry_file(qd_project_entry(project, i)));
        qd_project_set_level(project, i, level);
    }
    return project;
}

static QdMap *make_map(const char *game, const char *entries, const char *rest)
{
    g_autoptr(QdProject) project = make_project(game, entries, rest);
    return qd_map_new(project);
}

/// A letter for each level: hidden, locked or open.
static void assert_access(const QdMap *map, const QdResult *best, const char *expected)
{
    g_autoptr(QdJourney) journey = qd_journey_new(map, best);
    g_autofree char *found = g_strnfill(map->n_levels, 0);
    for (size_t i = 0; i < map->n_levels; i++)
        found[i] = "HLO"[journey->access[i]];
    assert_string_equal(found, expected);
}

static ptrdiff_t next_after(const QdMap *map, const QdResult *best, size_t level)
{
    g_autoptr(QdJourney) journey = qd_journey_new(map, best);
    return qd_journey_next(journey, level, &best[level]);
}

static bool has_ending(const QdMap *map, const QdResult *best)
{
    g_autoptr(QdJourney) journey = qd_journey_new(map, best);
    return journey->has_ending;
}

static void assert_warns(const char *game, const char *entries, const char *rest, const char *expected)
{
    g_autoptr(QdProject) project = make_project(game, entries, rest);
    g_autoptr(QdProblems) problems = qd_problems_new();
    qd_project_check(project, problems);
    g_autofree char *text = problems_text(problems);
    assert_int_equal(qd_problems_length(problems), *expected != '\0');
    assert_contains(text, expected);
}

TEST(levels_open_in_order_and_the_last_earns_the_ending)
{
    g_autoptr(QdMap) map = make_map("woods", WAITS "|" WAITS "| unlock='stars' needs='5'", "");
    QdResult best[3] = {0};
    assert_access(map, best, "OLL");
    best[0] = (QdResult){true, 2};
    assert_int_equal(next_after(map, best, 0), 1);
    best[1] = (QdResult){true, 2};
    assert_access(map, best, "OOL");
    assert_int_equal(next_after(map, best, 1), -1);
    g_autoptr(QdJourney) journey = qd_journey_new(map, best);
    g_autofree char *lock = qd_journey_describe_lock(journey, 2);
    assert_string_equal(lock, "Earn 1 more star");
    best[0].stars = 3;
    assert_int_equal(next_after(map, best, 1), 2);
    assert_false(has_ending(map, best));
    best[2].is_cleared = true;
    assert_true(has_ending(map, best));
}

TEST(a_drawn_exit_replaces_the_way_on_and_a_mark_moves_the_ending)
{
    g_autoptr(QdMap) map = make_map("blast", "|" WAITS " last='true'|" WAITS "|" WAITS,
                                    "<exits><exit from='a' to='c'/><exit from='d' to='b'/></exits>");
    QdResult best[4] = {{true}};
    assert_access(map, best, "OLOL");
    assert_int_equal(next_after(map, best, 0), 2);
    best[2].is_cleared = best[3].is_cleared = true;
    assert_false(has_ending(map, best));
    best[1].is_cleared = true;
    assert_true(has_ending(map, best));
    assert_int_equal(next_after(map, best, 1), -1);
}

TEST(a_secret_is_found_by_full_stars_or_enough_gears)
{
    static const char EXITS[] = "<exits><exit from='a' to='b' secret='true' needs='7'/></exits>";
    const char *const games[] = {"woods", "clockwork"};
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(QdMap) map = make_map(games[i], "| secret='true'|" WAITS, EXITS);
        QdResult best[3] = {{true, 2, 6}};
        assert_access(map, best, "OHO");
        assert_int_equal(next_after(map, best, 0), 2);
        best[0] = i == 0 ? (QdResult){true, 3, 0} : (QdResult){true, 0, 7};
        assert_access(map, best, "OOO");
        assert_int_equal(next_after(map, best, 0), 1);
        best[1].is_cleared = true;
        assert_int_equal(next_after(map, best, 1), 2);
    }
}

static QdResult walk_out(const QdLevel *level, const char *inputs)
{
    g_autoptr(QdSession) session = scripted_session(level, inputs);
    while (!qd_session_status(session)->over && qd_session_status(session)->tick < 200)
        assert_true(qd_session_step(session, NULL));
    assert_int_equal(qd_session_status(session)->winners, 1);
    return qd_result_of_win(level, qd_session_status(session));
}

TEST(the_door_that_ends_a_level_chooses_the_exit)
{
    g_autoptr(QdProject) project = make_project("clockwork", "|" WAITS "| secret='true'", "");
    const uint32_t exit = qd_project_add_exit(project, 0, 2, NULL);
    assert_int_equal(qd_project_add_exit(project, 0, 2, NULL), exit);
    const QdItem *right = qd_level_get(qd_project_entry(project, 0)->level, QD_OBJECTS, 2);
    qd_project_set_door(project, exit, right->key);
    g_autoptr(QdMap) map = qd_map_new(project);
    QdResult best[3] = {walk_out(map->levels[0].entry->level, "0 1 +left")};
    assert_true(best[0].doors != NULL && g_str_equal(best[0].doors[0], "left"));
    assert_access(map, best, "OOH");
    assert_int_equal(next_after(map, best, 0), 1);
    qd_result_clear(&best[0]);
    best[0] = walk_out(map->levels[0].entry->level, "0 1 +right");
    assert_int_equal(next_after(map, best, 0), 2);
    qd_result_clear(&best[0]);
}

TEST(a_damaged_level_bars_no_way)
{
    g_autoptr(QdProject) project = make_project("blast", "|" WAITS "|" WAITS, "");
    QdEntry *entry = qd_level_edit(qd_project_edit_library(project), QD_ENTRIES, 1);
    g_clear_pointer(&entry->level, qd_level_free);
    g_autoptr(QdMap) map = qd_map_new(project);
    assert_int_equal(next_after(map, (QdResult[3]){{true}}, 0), 2);
}

TEST(the_check_names_what_nobody_could_reach)
{
    assert_warns("woods", WAITS "|" WAITS "| unlock='stars' needs='6'", "", "");
    assert_warns("woods", "|| unlock='stars' needs='7'", "", "“c” can never be unlocked: it needs more");
    assert_warns("woods", "| unlock='gears'", "", "“b” is unlocked by gears, but Woods has none");
    assert_warns("clockwork", "| unlock='stars'", "", "by stars, but Clockwork has none");
    assert_warns("blast", "|" WAITS "|", "<exits><exit from='a' to='c'/></exits>",
                 "no open level leads to it");
    assert_warns("blast", "| secret='true'", "", "“b” can never be unlocked");
    assert_warns("clockwork", "|", "<exits><exit from='a' to='b' door='left'/></exits>", "");
    assert_warns("clockwork", "|", "<exits><exit from='a' to='b' door='lost'/></exits>", "the door “lost”");
    assert_warns("blast", "|", "<ending>Bye</ending><exits><exit from='b' to='a'/></exits>", "no level ends");
}

TEST(worlds_follow_their_levels)
{
    g_autoptr(QdProject) project = make_project("blast", " x='0' y='0'| x='24' y='0'| x='0' y='30'", "");
    assert_true(qd_project_set_world(project, (bool[3]){true, true}, "Hills", NULL));
    qd_project_tint_world(project, "Hills", 0x123456);
    assert_true(qd_project_set_world(project, (bool[3]){true, true}, "Dales", NULL));
    qd_project_move_levels(project, (bool[3]){[2] = true}, (QdPoint){12, -30});
    g_autoptr(QdMap) map = qd_map_new(project);
    assert_int_equal(qd_level_count(qd_project_library(project), QD_WORLDS), 1);
    assert_string_equal(map->worlds[0].name, "Dales");
    assert_int_equal(map->worlds[0].tint, 0x123456);
    assert_int_equal(map->levels[2].world, 0);
    assert_true(qd_project_set_world(project, (bool[3]){true, true, true}, "", NULL));
    assert_int_equal(qd_level_count(qd_project_library(project), QD_WORLDS), 0);
}

enum {
    MAX_LEVELS = 26
};

static QdProject *random_project(QdRandom *random)
{
    static const char *const RULES[] = {"nothing", "previous", "previous", "stars"};
    const int count = random_between(random, 2, MAX_LEVELS);
    const int placed = qd_random_below(random, 2) * 60;
    g_autoptr(GString) entries = g_string_new(NULL);
    g_autoptr(GString) exits = g_string_new("<exits>");
    for (int i = 0; i < count; i++) {
        g_string_append_printf(entries, "%s unlock='%s' needs='%d' secret='%s' world='w%d'", i > 0 ? "|" : "",
                               RULES[qd_random_below(random, 4)], random_between(random, 1, 3 * count),
                               qd_random_chance(random, 15) ? "true" : "false", i / 7);
        if (qd_random_chance(random, placed))
            g_string_append_printf(entries, " x='%d' y='%d'", random_between(random, -30, 30),
                                   random_between(random, -30, 30));
        if (qd_random_chance(random, 50))
            g_string_append_printf(exits, "<exit from='%c' to='%c' secret='%s'/>",
                                   'a' + qd_random_below(random, count), 'a' + qd_random_below(random, count),
                                   qd_random_chance(random, 30) ? "true" : "false");
    }
    return make_project("woods", entries->str, g_string_append(exits, "</exits>")->str);
}

TEST(a_level_without_a_place_covers_no_other_and_stays_when_another_moves)
{
    for (int seed = 0; seed < rounds(100); seed++) {
        QdRandom random = qd_random_new((uint64_t)seed, 0);
        g_autoptr(QdProject) project = random_project(&random);
        g_autoptr(QdMap) map = qd_map_new(project);
        qd_project_move_levels(project, (bool[MAX_LEVELS]){true}, (QdPoint){5, -3});
        g_autoptr(QdMap) moved = qd_map_new(project);
        for (size_t i = 0; i < map->n_levels; i++) {
            const QdRect area = map->levels[i].area;
            assert_true(
                qd_rect_equal(moved->levels[i].area, i > 0 ? area : qd_rect_shift(area, (QdPoint){5, -3})));
            for (size_t j = 0; j < map->n_levels && !qd_item_has(&map->levels[i].entry->item, &qd_prop_map_x);
                 j++)
                assert_true(i == j || !qd_rect_overlaps(qd_rect_grow(area, 1), map->levels[j].area));
        }
    }
}

// Wins one more open level, and checks that this closes nothing and leads to an open one.
static bool win_another(const QdMap *map, QdResult *best)
{
    g_autoptr(QdJourney) before = qd_journey_new(map, best);
    size_t level = 0;
    while (level < map->n_levels && (best[level].is_cleared || before->access[level] != QD_ACCESS_OPEN))
        level++;
    if (level == map->n_levels)
        return false;
    best[level] = (QdResult){true, QD_MAX_STARS};
    g_autoptr(QdJourney) after = qd_journey_new(map, best);
    for (size_t i = 0; i < map->n_levels; i++)
        assert_true(after->access[i] >= before->access[i]);
    const ptrdiff_t next = qd_journey_next(after, level, &best[level]);
    assert_true(next < 0 || after->access[next] == QD_ACCESS_OPEN);
    return true;
}

TEST(the_check_warns_of_just_the_levels_that_a_perfect_player_never_opens)
{
    for (int seed = 0; seed < rounds(100); seed++) {
        QdRandom random = qd_random_new((uint64_t)seed, 0);
        g_autoptr(QdProject) project = random_project(&random);
        g_autoptr(QdMap) map = qd_map_new(project);
        QdResult best[MAX_LEVELS] = {0};
        while (win_another(map, best))
            continue;
        g_autoptr(QdProblems) problems = qd_problems_new();
        qd_project_check(project, problems);
        g_autofree char *text = problems_text(problems);
        for (size_t i = 0; i < map->n_levels; i++) {
            g_autofree char *warning = g_strdup_printf("“%c” can never", (int)('a' + i));
            assert_int_equal(strstr(text, warning) == NULL, best[i].is_cleared);
        }
    }
}

static void an_empty_name_is_refused_like_a_missing_one(void **state)
{
    static const char *const CASES[][2] = {
        {"<levels><level file=''/></levels>", "`level` needs the attribute `file`"},
        {"<exits><exit from='a' to=' '/></exits>", "`exit` needs the attribute `to`"},
        {"<worlds><world name=''/></worlds>", "`world` needs the attribute `name`"},
        {"<sheets><sheet number='1' file=''/></sheets>", "`sheet` needs the attribute `file`"},
        {"<scripts><script name=''/></scripts>", "`script` needs the attribute `name`"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *xml =
            g_strdup_printf("<project format='1' game='clockwork'>%s</project>", CASES[i][0]);
        g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
        g_autoptr(QdProblems) problems = qd_problems_new();
        assert_null(qd_project_parse(bytes, problems));
        g_autofree char *faults = problems_text(problems);
        assert_non_null(strstr(faults, CASES[i][1]));
    }
}

RUN_TESTS(CASE(an_empty_name_is_refused_like_a_missing_one),
          CASE(levels_open_in_order_and_the_last_earns_the_ending),
          CASE(a_drawn_exit_replaces_the_way_on_and_a_mark_moves_the_ending),
          CASE(a_secret_is_found_by_full_stars_or_enough_gears),
          CASE(the_door_that_ends_a_level_chooses_the_exit), CASE(a_damaged_level_bars_no_way),
          CASE(the_check_names_what_nobody_could_reach), CASE(worlds_follow_their_levels),
          CASE(a_level_without_a_place_covers_no_other_and_stays_when_another_moves),
          CASE(the_check_warns_of_just_the_levels_that_a_perfect_player_never_opens))

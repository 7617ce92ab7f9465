#include "games/blast/blast.h"
#include "sim/replay.h"
#include "sim/timeline.h"
#include "support.h"
#include "toy/toy.h"

static QdSession *recorded_bot_game(uint64_t seed, int32_t ticks)
{
    const QdRecipe recipe = qd_generator_recipe(qd_blast.generators, seed);
    g_autoptr(QdLevel) level = qd_blast.generators->generate(&recipe);
    QdSession *session = qd_session_new(level, seed);
    qd_session_record(session);
    for (int32_t seat = 1; seat <= 4; seat++)
        qd_session_set_seat(session, seat, seat == 4 ? QD_WHO_RANDOM : QD_WHO_EASY);
    for (int32_t i = 0; i < ticks; i++)
        qd_session_step(session, NULL);
    return session;
}

static QdReplay *parse_replay(GBytes *bytes)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    QdReplay *replay = qd_replay_parse(bytes, problems);
    g_autofree char *text = problems_text(problems);
    assert_string_equal(text, "");
    return replay;
}

TEST(a_recording_replays_without_its_bots_and_names_the_first_difference)
{
    for (int seed = 1; seed <= rounds(5); seed++) {
        g_autoptr(QdSession) played = recorded_bot_game((uint64_t)seed, 700);
        g_autoptr(GBytes) bytes = replay_file(played, NULL);
        g_autoptr(QdReplay) replay = parse_replay(bytes);
        g_autoptr(GError) error = NULL;
        g_autoptr(QdSession) replayed = qd_replay_verify(replay, 100, &error);
        assert_null(error);
        assert_true(qd_session_hash(replayed) == qd_session_hash(played));

        const QdInput dropped = g_array_index(replay->inputs, QdInput, 0);
        g_array_remove_index(replay->inputs, 0);
        g_autoptr(QdSession) altered = qd_replay_verify(replay, 100, &error);
        g_autofree char *message = g_strdup_printf("tick %d differs from the recording", dropped.tick + 1);
        assert_string_equal(error->message, message);
        assert_int_equal(qd_session_status(altered)->tick, dropped.tick + 1);
    }
}

TEST(a_copied_state_plays_on_alike_and_alone)
{
    g_autoptr(QdSession) played = recorded_bot_game(9, 215);
    const uint64_t before = qd_session_hash(played);
    QdState *twins[] = {qd_blast.copy(qd_session_state(played)), qd_blast.copy(qd_session_state(played))};
    for (int i = 0; i < 400; i++)
        qd_blast.step(twins[i / 200], &(QdCommands){0});
    assert_true(qd_blast.hash(twins[0]) == qd_blast.hash(twins[1]));
    assert_true(qd_blast.hash(twins[0]) != before && qd_session_hash(played) == before);
    qd_blast.free(twins[0]);
    qd_blast.free(twins[1]);
}

TEST(inputs_are_read_in_any_order_and_case_and_faults_are_named)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdInputs) inputs =
        qd_inputs_parse(&qd_blast, 3, "# opening\n 7\t2 STOP # why\n\n0 1 east bomb", 1, problems);
    g_autofree char *canonical = qd_inputs_format(&qd_blast, inputs);
    assert_string_equal(canonical, "0 1 east bomb\n7 2 stop");
    assert_null(qd_inputs_parse(&qd_blast, 3, "0 1 esat\n1 3 stop\nsoon 1 stop", 1, problems));
    assert_null(qd_inputs_parse(&toy_game, 1, "0 1 go", 1, problems));
    g_autofree char *text = problems_text(problems);
    assert_string_equal(
        text,
        "F:1: error: there is no input `esat`; did you mean `east`?\nF:2: error: this game has no seat 3\n"
        "F:3: error: `TICK` must be a number, not `soon`\nF:1: error: the line ends where `direction` should "
        "be\n");
}

TEST(a_solution_holds_for_as_long_as_it_wins)
{
    for (int door = 2; door <= 3; door++) {
        g_autofree char *rest = g_strdup_printf(
            "<objects><object type='hero' x='0' y='0'/><object type='door' x='%d' y='0'/></objects>"
            "<solution seed='3'><input>0 1 go east</input><input>5 1 go east</input></solution>",
            door);
        g_autofree char *xml = level_xml("toy", "....", rest);
        g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
        g_autoptr(QdReplay) replay = parse_replay(bytes);
        g_autoptr(GError) error = NULL;
        g_autoptr(QdSession) session = qd_replay_verify(replay, 100, &error);
        assert_int_equal(error == NULL, door == 2);
        assert_int_equal(qd_session_status(session)->tick, door == 2 ? 6 : 36000);
    }
}

TEST(a_cued_replay_can_be_sought_and_ends_where_it_differs)
{
    g_autoptr(QdSession) played = recorded_bot_game(3, 300);
    g_autoptr(QdReplay) replay = qd_replay_of_session(played, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(QdSession) whole = qd_replay_cue(replay, &error);
    assert_null(error);
    assert_int_equal(qd_session_status(whole)->tick, 0);
    qd_session_seek(whole, INT32_MAX);
    assert_int_equal(qd_session_hash(whole), qd_session_hash(played));
    g_array_index(replay->hashes, uint32_t, 99) ^= 1;
    replay->rules_version += 1;
    g_autoptr(QdSession) stale = qd_replay_cue(replay, &error);
    assert_contains(error->message, "tick 100 differs from the recording, which was made with version");
    assert_int_equal(qd_session_length(stale), 100);
}

TEST(a_damaged_replay_is_refused_with_its_cause)
{
    static const char *const CASES[][3] = {
        {" seed=", " other=", "needs the attribute `seed`"},
        {"rules-version=\"", "rules-version=\"x", "must be a number"},
        {"inputs>", "moves>", "has no `inputs`"},
        {"<hashes>\n", "<hashes>\nx", "the hash of tick 1 must be eight"},
        {"  <level", "<seat name='A'/><level", "needs the attribute `player`"},
        {"  <level", "<seat name='A' player='cat'/><level", "cannot be `cat`"},
        {"<replay format=\"1\"", "<replay format=\"9\"", "newer"},
    };
    g_autoptr(QdSession) played = recorded_bot_game(1, 20);
    g_autoptr(GBytes) file = replay_file(played, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        GString *text = g_string_new_len(g_bytes_get_data(file, NULL), (gssize)g_bytes_get_size(file));
        g_string_replace(text, CASES[i][0], CASES[i][1], 0);
        g_autoptr(GBytes) damaged = g_string_free_to_bytes(text);
        g_autoptr(QdProblems) problems = qd_problems_new();
        assert_null(qd_replay_parse(damaged, problems));
        g_autofree char *found = problems_text(problems);
        assert_contains(found, CASES[i][2]);
    }
}

RUN_TESTS(CASE(a_cued_replay_can_be_sought_and_ends_where_it_differs),
          CASE(a_damaged_replay_is_refused_with_its_cause),
          CASE(a_recording_replays_without_its_bots_and_names_the_first_difference),
          CASE(a_copied_state_plays_on_alike_and_alone),
          CASE(inputs_are_read_in_any_order_and_case_and_faults_are_named),
          CASE(a_solution_holds_for_as_long_as_it_wins))

#include "support.h"

#include "edit/sweep.h"
#include "level/symbols.h"

#include <stdlib.h>

char *problems_text(const QdProblems *problems)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < qd_problems_length(problems); i++) {
        g_autofree char *line = qd_problem_format(qd_problems_get(problems, i), "F");
        g_string_append_printf(text, "%s\n", line);
    }
    return g_string_free(text, FALSE);
}

QdLevel *parse_level(const char *xml)
{
    g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
    g_autoptr(QdProblems) problems = qd_problems_new();
    QdLevel *level = qd_level_parse(bytes, problems);
    g_autofree char *text = problems_text(problems);
    if (level == NULL)
        fail_msg("%s", text);
    return level;
}

char *level_xml(const char *game, const char *rows, const char *rest)
{
    g_autoptr(GString) terrain = g_string_new(rows);
    g_string_replace(terrain, " ", "</row><row>", 0);
    return g_strdup_printf(
        "<level format='1' game='%s'>%s<terrain><row>%s</row></terrain>%s</level>", game,
        strcmp(game, "blast") == 0 && strstr(rest, "<settings") == NULL ? "<settings rules='classic'/>" : "",
        terrain->str, rest);
}

QdLevel *make_level(const char *game, const char *rows, const char *rest)
{
    g_autofree char *xml = level_xml(game, rows, rest);
    return parse_level(xml);
}

char *level_text(const QdLevel *level)
{
    g_autoptr(GBytes) bytes = qd_level_serialise(level, NULL);
    assert_non_null(bytes);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

char *level_rows(const QdLevel *level)
{
    const QdRect bounds = qd_level_bounds(level);
    g_autofree uint32_t *symbols = qd_level_flatten(level, bounds);
    GString *rows = g_string_new(NULL);
    QD_FOR_CELLS(cell, bounds)
        g_string_append_unichar(g_string_append(rows, cell.x == 0 && cell.y > 0 ? " " : ""),
                                symbols[qd_rect_index(bounds, cell)]);
    return g_string_free(rows, FALSE);
}

void remove_block(QdLevel *level, gunichar symbol, gunichar replacement)
{
    qd_level_replace_symbol(level, symbol, replacement);
    qd_level_remove_item(level, &qd_level_block(level, symbol)->item);
}

void assert_contains(const char *text, const char *part)
{
    if (strstr(text, part) == NULL)
        assert_string_equal(text, part);
}

void assert_level_has(const QdLevel *level, const char *xml)
{
    g_autofree char *text = level_text(level);
    g_autofree char *wanted = g_strdelimit(g_strdup(xml), "'", '"');
    assert_contains(text, wanted);
}

QdSession *scripted_session(const QdLevel *level, const char *inputs)
{
    QdSession *session = qd_session_new(level, 1);
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdInputs) script =
        qd_inputs_parse(qd_session_game(session), qd_session_status(session)->seats, inputs, 1, problems);
    assert_non_null(script);
    qd_session_set_script(session, script);
    return session;
}

const QdState *play_until(QdSession *session, int32_t tick)
{
    while (qd_session_status(session)->tick < tick)
        assert_true(qd_session_step(session, NULL));
    return qd_session_state(session);
}

int rounds(int usual)
{
    const char *factor = g_getenv("QD_TEST_ROUNDS");
    return usual * (factor != NULL ? (int)g_ascii_strtoll(factor, NULL, 10) : 1);
}

GBytes *replay_file(const QdSession *session, const QdRoster *roster)
{
    g_autoptr(QdReplay) replay = qd_replay_of_session(session, roster);
    return qd_replay_serialise(replay, NULL);
}

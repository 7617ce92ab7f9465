#include "scripted-support.h"

#include "base/intern.h"
#include "script/fault.h"
#include "sim/check.h"
#include "sim/sync-test.h"

QdLevel *scripted_level(const char *game, const char *rows, const char *script, const char *objects,
                        const char *rest)
{
    static const char LETTERS[] = "12@*>$";
    static const char *const TYPES[] = {"player' seat='1", "player' seat='2", "hero", "rose", "gate", "exit"};
    g_autofree char *terrain = g_strdup(rows);
    g_autoptr(GString) xml = g_string_new(strcmp(game, "blast") == 0 && strstr(rest, "<settings") == NULL
                                              ? "<settings invulnerable-time='0.1'/>"
                                              : "");
    QdPoint cell = {0, 0};
    g_string_append(xml, "<objects>");
    for (char *at = terrain; *at != '\0'; at++) {
        const char *letter = strchr(LETTERS, *at);
        if (letter != NULL) {
            g_string_append_printf(xml, "<object type='%s' x='%d' y='%d'/>", TYPES[letter - LETTERS], cell.x,
                                   cell.y);
            *at = '.';
        }
        cell = *at == ' ' ? (QdPoint){0, cell.y + 1} : (QdPoint){cell.x + 1, cell.y};
    }
    g_string_append_printf(xml, "%s</objects>%s", objects, rest);
    if (*script != '\0')
        g_string_append_printf(xml, "<scripts><script name='own'><![CDATA[%s]]></script></scripts>", script);
    return make_level(game, terrain, xml->str);
}

QdSession *checked_session(const QdLevel *level, const char *inputs)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (!qd_level_check(level, problems))
        fail_msg("%s", problems_text(problems));
    QdSession *session = scripted_session(level, inputs);
    qd_session_start_sync_test(session, 1);
    return session;
}

const QdRuntime *run_until(QdSession *session, int32_t tick)
{
    while (qd_session_status(session)->tick < tick && !qd_session_status(session)->over)
        assert_true(qd_session_step(session, NULL));
    g_autofree char *fault = qd_runtime_first_fault(qd_session_runtime(session));
    if (fault != NULL)
        fail_msg("%s", fault);
    assert_int_equal(qd_session_desync_tick(session), -1);
    return qd_session_runtime(session);
}

const char *type_at(const QdSession *session, int32_t x, int32_t y)
{
    const QdRuntime *runtime = qd_session_runtime(session);
    return qd_tile_type(runtime, qd_grid_get(runtime->cells, (QdPoint){x, y}))->type;
}

const char *state_at(const QdSession *session, int32_t x, int32_t y)
{
    const QdRuntime *runtime = qd_session_runtime(session);
    return qd_thing_actor(runtime, qd_cell_thing(runtime, (QdPoint){x, y})).state->name;
}

int32_t shared_value(const QdSession *session, const char *name)
{
    const QdRuntime *runtime = qd_session_runtime(session);
    guint index = 0;
    assert_true(g_ptr_array_find(runtime->setting->program->shared, qd_intern(name), &index));
    return runtime->shared[index] / QD_PIXELS(1);
}

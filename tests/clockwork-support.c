#include "clockwork-support.h"

#include "sim/check.h"

QdLevel *clockwork_level(const char *rows, const char *objects, const char *script)
{
    static const char LETTERS[] = "HEBKPAM";
    static const char *const TYPES[] = {"hero", "exit", "beetle", "kettle", "pot", "lantern", "moth"};
    g_autofree char *terrain = g_strdup(rows);
    g_autoptr(GString) rest = g_string_new("<objects>");
    QdPoint cell = {0, 0};
    for (char *at = terrain; *at != '\0'; at++) {
        const char *letter = strchr(LETTERS, *at);
        if (letter != NULL) {
            g_string_append_printf(rest, "<object type='%s' x='%d' y='%d'/>", TYPES[letter - LETTERS], cell.x,
                                   cell.y);
            *at = '.';
        }
        cell = *at == ' ' ? (QdPoint){0, cell.y + 1} : (QdPoint){cell.x + 1, cell.y};
    }
    g_string_append_printf(rest, "%s</objects>", objects);
    if (script != NULL)
        g_string_append_printf(rest, "<scripts><script name='own.clock'><![CDATA[%s]]></script></scripts>",
                               script);
    return make_level("clockwork", terrain, rest->str);
}

QdClockworkState *clockwork_game(const char *rows, const char *objects, const char *script)
{
    g_autoptr(QdLevel) level = clockwork_level(rows, objects, script);
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (!qd_level_check(level, problems))
        fail_msg("%s", problems_text(problems));
    return qd_clockwork_state_new(level, 1);
}

void hold(QdClockworkState *state, const char *keys, int ticks)
{
    static const char NAMES[] = "lrudjg";
    uint32_t held = 0;
    for (const char *key = keys; *key != '\0'; key++)
        held |= 1U << (strchr(NAMES, *key) - NAMES);
    for (int i = 0; i < ticks; i++)
        qd_clockwork_step(state, held, held & ~state->held);
}

QdActor *nth(const QdClockworkState *state, const char *type, int index)
{
    QD_FOR_ACTORS(actor, &state->runtime) {
        if (actor->life == QD_ALIVE && strcmp(actor->definition->name, type) == 0 && index-- == 0)
            return actor;
    }
    return NULL;
}

int count_of(const QdClockworkState *state, const char *type)
{
    int count = 0;
    QD_FOR_ACTORS(actor, &state->runtime)
        count += actor->life == QD_ALIVE && strcmp(actor->definition->name, type) == 0;
    return count;
}

bool is_in(const QdActor *actor, const char *state_name)
{
    return strcmp(actor->state->name, state_name) == 0;
}

double x_of(const QdActor *actor)
{
    return (double)qd_actor_feet(actor).x / QD_FIXED_ONE;
}

double y_of(const QdActor *actor)
{
    return (double)qd_actor_feet(actor).y / QD_FIXED_ONE;
}

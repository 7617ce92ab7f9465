#include "clockwork-support.h"

#include "edit/pieces.h"
#include "sim/check.h"

// Takes the letters out of `terrain`, and gives the XML of their objects.
static GString *lift_objects(char *terrain, const char *letters)
{
    static const char *const TYPES[] = {"hero", "exit", "beetle", "kettle", "pot", "lantern", "moth"};
    GString *objects = g_string_new(NULL);
    QdPoint cell = {0, 0};
    for (char *at = terrain; *at != '\0'; at++) {
        const char *letter = strchr(letters, *at);
        if (letter != NULL) {
            g_string_append_printf(objects, "<object type='%s' x='%d' y='%d'/>", TYPES[letter - letters],
                                   cell.x, cell.y);
            *at = '.';
        }
        cell = *at == ' ' ? (QdPoint){0, cell.y + 1} : (QdPoint){cell.x + 1, cell.y};
    }
    return objects;
}

QdLevel *clockwork_level(const char *rows, const char *objects, const char *script)
{
    g_autofree char *terrain = g_strdup(rows);
    g_autoptr(GString) rest = g_string_prepend(lift_objects(terrain, "HEBKPAM"), "<objects>");
    g_string_append_printf(rest, "%s</objects>", objects);
    if (script != NULL)
        g_string_append_printf(rest, "<scripts><script name='own.clock'><![CDATA[%s]]></script></scripts>",
                               script);
    return make_level("clockwork", terrain, rest->str);
}

QdClockworkState *checked_game(const QdLevel *level)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (!qd_level_check(level, problems))
        fail_msg("%s", problems_text(problems));
    return qd_clockwork_state_new(level, 1);
}

QdClockworkState *clockwork_game(const char *rows, const char *objects, const char *script)
{
    g_autoptr(QdLevel) level = clockwork_level(rows, objects, script);
    return checked_game(level);
}

static char *piece_scripts(void)
{
    g_autoptr(QdLevel) blank = qd_level_new(&qd_clockwork_schema, 4, 4);
    size_t count = 0;
    const QdPiece *pieces = qd_level_pieces(blank, &count);
    GString *scripts = g_string_new(NULL);
    for (size_t i = 0; i < count; i++)
        g_string_append_printf(scripts, "<script name='%s'><![CDATA[%s]]></script>", pieces[i].script,
                               pieces[i].text);
    return g_string_free(scripts, FALSE);
}

char *stage_xml(const char *id, const char *rows, const char *settings, const char *objects, const char *rest)
{
    static const char TURNED[] = "<block symbol='v' name='spikes-south' like='spikes' side='south'/>"
                                 "<block symbol=')' name='spikes-east' like='spikes' side='east'/>"
                                 "<block symbol='(' name='spikes-west' like='spikes' side='west'/>"
                                 "<block symbol='r' name='spring-east' like='spring' side='east'/>"
                                 "<block symbol='l' name='spring-west' like='spring' side='west'/>"
                                 "<block symbol=']' name='wind-east' like='wind' side='east'/>"
                                 "<block symbol='[' name='wind-west' like='wind' side='west'/>";
    g_autoptr(GString) terrain = g_string_new(rows);
    g_autoptr(GString) placed = lift_objects(terrain->str, "@$B");
    g_autofree char *scripts = piece_scripts();
    g_string_replace(terrain, " ", "</row><row>", 0);
    return g_strdup_printf(
        "<level format='2' game='clockwork' id='%s'><settings %s/><scripts>%s</scripts>"
        "<blocks>%s</blocks><terrain><row>%s</row></terrain><objects>%s%s</objects>%s</level>",
        id, settings, scripts, TURNED, terrain->str, placed->str, objects, rest);
}

QdLevel *stage_level(const char *rows, const char *settings, const char *objects)
{
    g_autofree char *xml = stage_xml("stage", rows, settings, objects, "");
    return parse_level(xml);
}

QdClockworkState *stage_game(const char *rows, const char *settings, const char *objects)
{
    g_autoptr(QdLevel) level = stage_level(rows, settings, objects);
    return checked_game(level);
}

void hold(QdClockworkState *state, const char *keys, int ticks)
{
    static const char NAMES[] = "lrudjgx";
    uint32_t held = 0;
    int32_t seat = 1;
    for (const char *key = keys; *key != '\0'; key++) {
        if (*key == '|')
            seat++;
        else
            held |= qd_seat_key(seat, (QdKey)(strchr(NAMES, *key) - NAMES));
    }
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

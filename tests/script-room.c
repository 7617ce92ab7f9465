#include "script-room.h"

#include "level/level-xml.h"
#include "level/markers.h"
#include "level/query.h"
#include "level/types.h"
#include "level/wires.h"
#include "script/compiler.h"
#include "script/runtime.h"
#include "sim/registry.h"
#include "sim/sync-test.h"

#include <string.h>

#define GOALS                                                                                                \
    "<goals><goal kind='collect' amount='50'/><goal kind='reach'/><goal kind='defeat'/>"                     \
    "<goal kind='signal' name='red'/><goal kind='survive' amount='1'/></goals>"
#define MARKERS                                                                                              \
    "<object type='goal area' x='5' y='1'/><object type='wire end' x='2' y='1'/>"                            \
    "<object type='wire end' x='3' y='1' wire.inverted='true'/><object type='wire end' x='1' y='2'/>"
#define TERRAIN(floor) "<terrain><row>.......</row><row>.......</row><row>" floor "</row></terrain>"

static const char *room_of(const char *game)
{
    if (strcmp(game, "blast") == 0)
        return "<level format='1' game='blast'><settings rules='party' rounds='3' fuse='0.5' "
               "invulnerable-time='0.1'/>" TERRAIN(
                   "T.i.xET") "<objects><object type='player' x='1' y='1'/><object type='player' x='6' "
                              "y='0'/>" MARKERS "</objects>" GOALS "</level>";
    if (strcmp(game, "woods") == 0)
        return "<level format='1' game='woods'>" TERRAIN(
            "/.Y.x~.") "<objects><object type='hero' x='1' y='1'/><object type='rose' x='0' y='0'/>"
                       "<object type='gate' x='4' y='1'/>" MARKERS "</objects>" GOALS
                       "<waves><squad enemy='hopper' count='9' spacing='0.2'/></waves></level>";
    return "<level format='1' game='clockwork'>" TERRAIN(
        "#######") "<objects><object type='hero' x='1' y='1'/><object type='beetle' x='5' y='1'/>" MARKERS
                   "</objects>" GOALS "</level>";
}

static void wire_all(QdLevel *level)
{
    const size_t count = qd_level_count(level, QD_OBJECTS);
    for (size_t i = 0; i < count; i++) {
        g_autofree char *id = g_strdup_printf("o%zu", i);
        g_autofree char *to = g_strdup_printf("o%zu,o%zu", (i + 1) % count, (i + 2) % count);
        qd_item_set_text(qd_level_edit(level, QD_OBJECTS, i), &qd_prop_id, id);
        qd_item_set_text(qd_level_edit(level, QD_OBJECTS, i), &qd_prop_wires, to);
    }
}

QdLevel *script_room(const char *game, const char *script, QdProblems *problems)
{
    static const QdPoint CELLS[] = {{2, 1}, {1, 2}, {3, 1}, {1, 0}, {3, 0}, {3, 2}};
    g_autoptr(GBytes) room = g_bytes_new_static(room_of(game), strlen(room_of(game)));
    g_autoptr(QdLevel) level = qd_level_parse(room, problems);
    if (level == NULL)
        g_error("%s", qd_problems_summarise(problems));
    const size_t natives = qd_level_count(level, QD_BLOCKS);
    if (!qd_level_set_script(level, "own", script, problems))
        return NULL;
    g_autoptr(QdProgram) program = qd_level_program(level, NULL);
    QD_FOR_OBJECT_TYPES(type, level) {
        const QdDefinition *definition = qd_program_find(program, type->name, false);
        if (type->max == 0 && definition != NULL && !definition->is_built_in)
            qd_level_add_object(level, type, (QdPoint){2, 0});
    }
    const size_t own = qd_level_count(level, QD_BLOCKS) - natives;
    for (size_t i = 0; own > 0 && i < G_N_ELEMENTS(CELLS); i++) {
        const gunichar symbol = ((const QdBlock *)qd_level_get(level, QD_BLOCKS, natives + i % own))->symbol;
        qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN), CELLS[i], symbol);
    }
    wire_all(level);
    return g_steal_pointer(&level);
}

int32_t play_script_room(const QdLevel *level, uint64_t seed, int32_t ticks)
{
    const QdGame *game = qd_game_of(level);
    g_autoptr(QdSession) session = qd_session_new(level, seed);
    const QdStatus *status = qd_session_status(session);
    QdRandom random = qd_random_new(seed, 0);
    int32_t verbs = 0;
    while (game->verbs[verbs].word != NULL)
        verbs++;
    qd_session_start_sync_test(session, 1);
    for (int32_t seat = 1; game->bots != NULL && seat <= QD_MAX_SEATS; seat++)
        qd_session_set_seat(session, seat, (seed + (uint64_t)seat) % 2 == 0 ? QD_WHO_HARD : QD_WHO_RANDOM);
    // Enough for any fault, and a script that fills the room would leave no time for the rest.
    qd_session_limit_work(session, 15000000);
    do {
        if (game->bots == NULL && qd_random_chance(&random, 30))
            qd_session_send(session, &(QdCommands){1, {{1, (uint8_t)qd_random_below(&random, verbs)}}}, NULL);
    } while (status->tick < ticks && qd_session_step(session, NULL));
    g_assert_cmpint(qd_session_desync_tick(session), ==, -1);
    const QdRuntime *runtime = game->runtime(qd_session_state(session));
    for (size_t i = 0; i < runtime->n_faults; i++)
        g_assert_cmpint(runtime->faults[i].line, >=, runtime->faults[i].definition->line);
    return status->tick;
}

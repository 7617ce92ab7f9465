#include "scripted-support.h"

#include "level/types.h"
#include "script/perform.h"
#include "sim/registry.h"

// Each ready-made piece in each game. The player starts in cell 1 of row 1, at the head of a lane of nine.

#define AT(type, x, attributes) "<object type='" type "' x='" #x "' y='1' " attributes "/>"
#define TO_END "wire.to='end' "
#define END(x) AT("wire end", x, "id='end'")
#define LAMP AT("lamp", 10, "id='end'")

// The lamp records its power, and the probe sets off an explosion.
static const char PROBES[] = "shared lit\nshared pulses\n"
                             "object lamp { on powered { lit = 1; pulses += 1 }; on unpowered { lit = 0 } }\n"
                             "object bang { on after 0.5 { explode 3 } }\n"
                             "object dummy { cast evil; body 8 12; on event harm { pulses += 1 } }\n";

typedef struct {
    const char *name, *rows, *east;
} Game;

static const Game GAMES[] = {
    {"blast", "############ #1%s# ############ ############ ############ #2.........#", "east"},
    {"woods", "############ #@%s# ############ ############ ############ #*........>#", "+east"},
    {"clockwork", "############ #@%s# ############ ############ ############ #$.........#", "+right"},
};

typedef enum {
    NOTHING,
    LIT,
    PULSES,
    PLAYER_X,
    PLAYER_IS_HURT,
    IS_EMPTY, ///< Cell 8.
    CREATURES,
    SPEECHES,
    COLLECTED,
} Measure;

typedef struct {
    int32_t tick;
    Measure measure;
    int32_t value;
} Expectation;

typedef struct {
    const char *what;
    const char *games; ///< NULL for all.
    const char *lane, *objects;
    bool walks;
    Expectation expected[4];
} Scene;

static const Scene SCENES[] = {
    {"a plate is on only while it is stood on",
     NULL,
     ".........",
     AT("plate", 3, TO_END) LAMP,
     true,
     {{5, LIT, 0}, {120, PULSES, 1}, {120, LIT, 0}}},
    {"a plate lingers",
     NULL,
     ".........",
     AT("plate", 3, TO_END "linger='2'") LAMP,
     true,
     {{120, LIT, 1}, {200, LIT, 0}}},
    {"a creature presses a plate",
     NULL,
     ".........",
     AT("plate", 6, TO_END) AT("dummy", 6, "") LAMP,
     false,
     {{10, LIT, 1}}},
    {"a plate may ignore creatures",
     NULL,
     ".........",
     AT("plate", 6, TO_END "anyone='false'") AT("dummy", 6, "") LAMP,
     false,
     {{10, LIT, 0}}},
    {"a lever stays thrown",
     NULL,
     ".........",
     AT("lever", 3, TO_END) LAMP,
     true,
     {{5, LIT, 0}, {150, LIT, 1}}},
    {"an explosion throws a lever",
     NULL,
     ".........",
     AT("lever", 7, TO_END) AT("bang", 8, "") LAMP,
     false,
     {{20, LIT, 0}, {120, LIT, 1}}},
    {"shots throw a lever to and fro",
     "woods clockwork",
     ".......m.",
     AT("launcher", 4, "interval='2'") AT("lever", 6, TO_END) LAMP,
     false,
     {{60, LIT, 1}, {180, LIT, 0}}},
    {"a timer keeps its two times",
     NULL,
     ".........",
     AT("timer", 6, TO_END "interval='1' duration='0.5'") LAMP,
     false,
     {{58, LIT, 0}, {63, LIT, 1}, {93, LIT, 0}, {153, PULSES, 2}}},
    {"a wired timer waits for power",
     NULL,
     ".........",
     AT("timer", 6, TO_END "id='t' interval='0.1'") AT("lever", 8, "wire.to='t'") LAMP,
     false,
     {{60, PULSES, 0}}},
    {"a counter stays on",
     NULL,
     ".........",
     AT("timer", 6, "wire.to='c' interval='0.5' duration='0.5'") AT("counter", 7, TO_END "id='c'") LAMP,
     false,
     {{140, LIT, 0}, {160, LIT, 1}, {400, LIT, 1}, {400, PULSES, 1}}},
    {"a counter starts again",
     NULL,
     ".........",
     AT("timer", 6, "wire.to='c' interval='0.1' duration='0.1'")
         AT("counter", 7, TO_END "id='c' count='5' repeats='true'") LAMP,
     false,
     {{230, PULSES, 3}, {240, PULSES, 4}}},
    {"a trigger area stays on",
     NULL,
     ".........",
     AT("trigger-area", 3, TO_END "zone='1,0'") LAMP,
     true,
     {{5, LIT, 0}, {150, LIT, 1}}},
    {"a trigger area goes off again",
     NULL,
     ".........",
     AT("trigger-area", 3, TO_END "zone='1,0' repeats='true'") LAMP,
     true,
     {{150, PULSES, 1}, {150, LIT, 0}}},
    {"a barrier stops the player", NULL, "....I....", "", true, {{200, PLAYER_X, 5}}},
    {"a barrier opens", NULL, "....II...", AT("lever", 3, TO_END) END(6), true, {{200, PLAYER_X, 10}}},
    {"a barrier shuts again", NULL, "......I..", AT("plate", 2, TO_END) END(8), true, {{200, PLAYER_X, 7}}},
    {"with no power, only the off block stops", NULL, "..+...-..", "", true, {{200, PLAYER_X, 7}}},
    {"with power, only the on block stops",
     NULL,
     "..-...+..",
     AT("lever", 2, "wire.to='end,off'") AT("wire end", 4, "id='off'") END(8),
     true,
     {{200, PLAYER_X, 7}}},
    {"a spawner makes so many",
     NULL,
     "..#......",
     AT("spawner", 8, "interval='0.5' count='2'"),
     false,
     {{10, CREATURES, 1}, {40, CREATURES, 2}, {100, CREATURES, 2}}},
    {"a wired spawner waits for power",
     NULL,
     "..#......",
     AT("spawner", 8, "id='end'") AT("timer", 2, TO_END "interval='1'"),
     false,
     {{50, CREATURES, 0}, {70, CREATURES, 1}}},
    {"what is spawned hurts",
     "blast clockwork",
     "..#......",
     AT("spawner", 3, ""),
     false,
     {{5, PLAYER_IS_HURT, 0}, {200, PLAYER_IS_HURT, 1}}},
    {"a launcher hurts",
     "blast clockwork",
     ".........",
     AT("launcher", 6, "direction='west'"),
     false,
     {{20, PLAYER_IS_HURT, 0}, {120, PLAYER_IS_HURT, 1}}},
    {"a wall stops what is launched",
     "blast clockwork",
     ".#.......",
     AT("launcher", 6, "direction='west'"),
     false,
     {{120, PLAYER_IS_HURT, 0}}},
    {"a barrel stops the player", "blast woods", "....Q....", "", true, {{200, PLAYER_X, 5}}},
    {"a barrel sets off the next",
     NULL,
     ".....QQ..",
     AT("timer", 2, TO_END "interval='0.5'") END(7) AT("dummy", 9, ""),
     false,
     {{25, IS_EMPTY, 0}, {80, IS_EMPTY, 1}}},
    {"an explosion sets off a barrel",
     NULL,
     "......Q..",
     AT("bang", 7, "") AT("lever", 9, TO_END) LAMP,
     false,
     {{35, IS_EMPTY, 0}, {80, IS_EMPTY, 1}}},
    {"a shot sets off a barrel", "woods", "......Q..", AT("launcher", 4, ""), false, {{50, IS_EMPTY, 1}}},
    {"a creature sets off a mine",
     NULL,
     "......!..",
     AT("dummy", 8, "") AT("lever", 9, TO_END) LAMP,
     false,
     {{10, IS_EMPTY, 0}, {10, LIT, 0}, {40, IS_EMPTY, 1}, {40, LIT, 1}}},
    {"a mine hurts a player who stays", "blast clockwork", "......!#.", "", true, {{200, PLAYER_IS_HURT, 1}}},
    {"the hero of Woods passes a mine", "woods", "......!..", "", true, {{200, IS_EMPTY, 0}}},
    {"two pads send once",
     NULL,
     ".#.......",
     AT("pad", 2, TO_END "id='a'") AT("pad", 8, "id='end' wire.to='a'"),
     true,
     {{100, PLAYER_X, 10}}},
    {"a sign speaks",
     NULL,
     ".........",
     AT("sign", 4, "text='Hi'"),
     true,
     {{5, SPEECHES, 0}, {70, SPEECHES, 1}}},
    {"a guide speaks from afar",
     NULL,
     "...#.....",
     AT("guide", 6, TO_END) LAMP,
     true,
     {{5, SPEECHES, 0}, {5, LIT, 0}, {90, SPEECHES, 1}, {90, LIT, 1}}},
    {"gems are collected", "blast woods", "..g...g..", "", true, {{200, COLLECTED, 2}, {200, IS_EMPTY, 1}}},
};

static char *every_piece(const Game *game)
{
    GString *text = g_string_new(PROBES);
    for (QdWordList name = qd_game_find(game->name, NULL)->schema->vocabulary->pieces; *name != NULL;
         name++) {
        g_autoptr(GBytes) bytes = qd_script_read_file(*name);
        g_string_append(text, g_bytes_get_data(bytes, NULL));
    }
    return g_string_free(text, FALSE);
}

static int32_t count_creatures(const QdSession *session)
{
    const QdRuntime *runtime = qd_session_runtime(session);
    int32_t count = 0;
    QD_FOR_ACTORS(actor, runtime)
        count +=
            strcmp(actor->definition->name, "imp") == 0 || strcmp(actor->definition->name, "beetle") == 0;
    return count + shared_value(session, "creatures");
}

static int32_t count_speeches(const QdRuntime *runtime)
{
    int32_t count = 0;
    for (size_t i = 0; i < QD_MAX_SPEECHES; i++)
        count += qd_speech_is_shown(runtime, &runtime->speeches[i]);
    return count;
}

static int32_t measure(const Game *game, const QdSession *session, Measure what)
{
    switch (what) {
    case LIT:
        return shared_value(session, "lit");
    case PULSES:
        return shared_value(session, "pulses");
    case PLAYER_X:
        return qd_session_game(session)->debug->locate(qd_session_state(session), 1).at.x / QD_FINE;
    case PLAYER_IS_HURT:
        return game == GAMES ? qd_session_status(session)->over : shared_value(session, "hearts") < 3;
    case IS_EMPTY:
        return strcmp(type_at(session, 8, 1), "empty") == 0;
    case CREATURES:
        return count_creatures(session);
    case SPEECHES:
        return count_speeches(qd_session_runtime(session));
    default:
        return qd_session_runtime(session)->tally.collected[1];
    }
}

static bool plays_as_expected(const Game *game, const Scene *scene)
{
    const bool is_woods = strcmp(game->name, "woods") == 0;
    g_autoptr(GString) rows = g_string_new(game->rows);
    g_string_replace(rows, "%s", scene->lane, 1);
    g_string_replace(rows, "m", is_woods ? "m" : "#", 0);
    g_autofree char *pieces = every_piece(game);
    g_autofree char *script = g_strconcat(pieces, "shared creatures\nobject census { on tick { creatures = ",
                                          is_woods ? "game.creatures" : "0", " } }\n", NULL);
    g_autofree char *objects = g_strconcat(scene->objects, "<object type='census' x='5' y='5'/>", NULL);
    g_autofree char *inputs = scene->walks ? g_strdup_printf("0 1 %s\n", game->east) : g_strdup("");
    g_autoptr(QdLevel) level = scripted_level(game->name, rows->str, script, objects, "");
    g_autoptr(QdSession) session = checked_session(level, inputs);
    for (size_t i = 0; i < G_N_ELEMENTS(scene->expected) && scene->expected[i].measure != NOTHING; i++) {
        run_until(session, scene->expected[i].tick);
        const int32_t found = measure(game, session, scene->expected[i].measure);
        if (found != scene->expected[i].value) {
            print_error("%s: %s: expectation %zu found %d\n", game->name, scene->what, i + 1, found);
            return false;
        }
    }
    return true;
}

TEST(each_piece_does_what_it_says_in_each_game)
{
    int failures = 0;
    for (const Scene *scene = SCENES; scene < SCENES + G_N_ELEMENTS(SCENES); scene++) {
        for (const Game *game = GAMES; game < GAMES + G_N_ELEMENTS(GAMES); game++) {
            if (scene->games == NULL || strstr(scene->games, game->name) != NULL)
                failures += !plays_as_expected(game, scene);
        }
    }
    assert_int_equal(failures, 0);
}

TEST(each_piece_compiles_alone_with_no_warning)
{
    for (const Game *game = GAMES; game < GAMES + G_N_ELEMENTS(GAMES); game++) {
        for (QdWordList name = qd_game_find(game->name, NULL)->schema->vocabulary->pieces; *name != NULL;
             name++) {
            g_autoptr(QdLevel) level = make_level(game->name, "..", "");
            g_autoptr(GBytes) bytes = qd_script_read_file(*name);
            g_autoptr(QdProblems) problems = qd_problems_new();
            qd_level_set_script(level, "piece", g_bytes_get_data(bytes, NULL), problems);
            if (qd_problems_length(problems) > 0)
                fail_msg("%s in %s: %s", *name, game->name, problems_text(problems));
        }
    }
}

RUN_TESTS(CASE(each_piece_compiles_alone_with_no_warning), CASE(each_piece_does_what_it_says_in_each_game))

#include "sim/registry.h"

#include "level/query.h"
#include "level/schema-list.h"

enum {
    MAX_GAMES = 32
};

static const QdGame *const *installed;
static const QdGame *with_terrain[MAX_GAMES + 1];

static const QdSchema *schema_at(size_t index)
{
    return installed[index] != NULL ? installed[index]->schema : NULL;
}

void qd_games_install(const QdGame *const *games)
{
    installed = games;
    size_t count = 0;
    for (size_t i = 0; games[i] != NULL; i++) {
        g_assert(i < MAX_GAMES);
        if (qd_schema_has_terrain(games[i]->schema))
            with_terrain[count++] = games[i];
    }
    with_terrain[count] = NULL;
    qd_schemas_install(schema_at);
}

const QdGame *const *qd_games(void)
{
    g_assert(installed != NULL);
    return installed;
}

const QdGame *const *qd_games_with_terrain(void)
{
    g_assert(installed != NULL);
    return with_terrain;
}

static const QdGame *game_with(const QdSchema *schema)
{
    const QdGame *const *game = qd_games();
    while (*game != NULL && (*game)->schema != schema)
        game++;
    g_assert(*game != NULL);
    return *game;
}

const QdGame *qd_game_find(const char *name, GError **error)
{
    const QdSchema *schema = qd_schema_find(name, error);
    return schema != NULL ? game_with(schema) : NULL;
}

const QdGame *qd_game_of_script(const char *file_name)
{
    g_autofree char *lower = g_ascii_strdown(file_name, -1);
    for (const QdGame *const *game = qd_games(); *game != NULL; game++) {
        if ((*game)->schema->script_suffix != NULL && g_str_has_suffix(lower, (*game)->schema->script_suffix))
            return *game;
    }
    return NULL;
}

const QdGame *qd_game_of(const QdLevel *level)
{
    return game_with(qd_level_schema(level));
}

uint32_t qd_game_seats(const QdLevel *level)
{
    const QdGame *game = qd_game_of(level);
    return game->seats != NULL ? game->seats(level) : qd_level_seats(level);
}

uint32_t qd_game_open_seats(const QdLevel *level)
{
    const QdProperty *team_size = qd_game_of(level)->team_size;
    return team_size != NULL ? (1U << team_size->max) - 1 : qd_game_seats(level);
}

QdLevel *qd_game_default_level(const QdGame *game)
{
    const QdRecipe recipe = qd_generator_recipe(game->generators, 1);
    return game->generators->generate(&recipe);
}

QdLevel *qd_game_blank_level(const QdGame *game)
{
    for (const QdGenerator *generator = game->generators; generator->name != NULL; generator++) {
        const QdRecipe recipe = qd_generator_recipe(generator, 1);
        if (strcmp(generator->name, "blank") == 0)
            return generator->generate(&recipe);
    }
    return qd_game_default_level(game);
}

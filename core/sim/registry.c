#include "sim/registry.h"

#include "base/i18n.h"
#include "level/level-xml.h"
#include "level/query.h"

enum {
    MAX_GAMES = 32
};

static const QdGame *const *installed;
static const QdGame *with_terrain[MAX_GAMES + 1];

static const QdSchema *find_schema(const char *name, GError **error)
{
    const QdGame *game = qd_game_find(name, error);
    return game != NULL ? game->schema : NULL;
}

void qd_games_install(const QdGame *const *games)
{
    installed = games;
    for (size_t i = 0, count = 0; games[i] != NULL; i++) {
        g_assert(i < MAX_GAMES);
        if (qd_schema_has_terrain(games[i]->schema))
            with_terrain[count++] = games[i];
    }
    qd_level_set_schema_finder(find_schema);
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

const QdGame *qd_game_find(const char *name, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const QdGame *const *game = qd_games(); *game != NULL; game++) {
        if (g_ascii_strcasecmp((*game)->schema->name, name) == 0)
            return *game;
        g_ptr_array_add(names, (char *)(*game)->schema->name);
    }
    qd_fail_unknown(error, names, _("there is no game `%s`"), name);
    return NULL;
}

const QdGame *qd_game_of(const QdLevel *level)
{
    const QdGame *const *game = qd_games();
    while (*game != NULL && (*game)->schema != qd_level_schema(level))
        game++;
    g_assert(*game != NULL);
    return *game;
}

uint32_t qd_game_seats(const QdLevel *level)
{
    const QdGame *game = qd_game_of(level);
    return game->seats != NULL ? game->seats(level) : qd_level_seats(level);
}

QdLevel *qd_game_default_level(const QdGame *game)
{
    const QdRecipe recipe = qd_generator_recipe(game->generators, 1);
    return game->generators->generate(&recipe);
}

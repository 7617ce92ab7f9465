#include "art/built-in.h"

#include "base/intern.h"
#include "level/level-xml.h"
#include "theme-files.h"

#include <string.h>

#define FOLDER "/app/quadrille/themes/"
#define ENDING ".level.xml"

typedef struct {
    char *name, *path;
    QdLevel *sample;
} Theme;

typedef struct Game {
    const QdSchema *schema;
    GArray *tiles, *themes;
    struct Game *next;
} Game;

static GBytes *read_resource(const char *path)
{
    return g_resource_lookup_data(qd_theme_files_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

// A line is the tile's number and its drawing; or its number, its frames' drawings and the time of each.
static void read_tiles(const char *folder, GArray *tiles)
{
    g_autofree char *path = g_strconcat(folder, "tiles.txt", NULL);
    g_autoptr(GBytes) file = read_resource(path);
    g_auto(GStrv) lines = g_strsplit(file != NULL ? g_bytes_get_data(file, NULL) : "", "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        if (!g_ascii_isdigit(**line))
            continue;
        g_auto(GStrv) words = g_strsplit(*line, " ", -1);
        g_assert(g_ascii_strtoull(words[0], NULL, 10) == tiles->len);
        QdGameTile tile = {0};
        for (char **word = words + 1; *word != NULL; word++) {
            if (g_ascii_isdigit(**word))
                tile.milliseconds = (uint32_t)g_ascii_strtoull(*word, NULL, 10);
            else if (tile.n_frames < QD_MAX_DRAWN_FRAMES)
                tile.drawings[tile.n_frames++] = qd_intern(*word);
        }
        g_assert(tile.n_frames == 1 || (tile.n_frames > 1 && tile.milliseconds > 0));
        g_array_append_val(tiles, tile);
    }
}

// Their files are named like `2-frost.level.xml`, which gives their order.
static void list_themes(const char *folder, GArray *themes)
{
    g_auto(GStrv) files = g_resource_enumerate_children(qd_theme_files_get_resource(), folder,
                                                        G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    if (files == NULL)
        return;
    qsort(files, g_strv_length(files), sizeof *files, qd_text_compare_indirect);
    for (char **file = files; *file != NULL; file++) {
        if (!g_str_has_suffix(*file, ENDING))
            continue;
        const char *name = *file + strspn(*file, "0123456789-");
        const Theme theme = {g_strndup(name, strlen(name) - strlen(ENDING)),
                             g_strconcat(folder, *file, NULL)};
        g_array_append_val(themes, theme);
    }
}

// The list only grows, at its head, so it is read without a lock.
static const Game *game_of(const QdSchema *schema)
{
    static Game *games;
    static GMutex mutex;
    Game *head = g_atomic_pointer_get(&games);
    for (const Game *game = head; game != NULL; game = game->next) {
        if (game->schema == schema)
            return game;
    }
    g_mutex_lock(&mutex);
    if (g_atomic_pointer_get(&games) == head) {
        const Game game = {schema, g_array_new(FALSE, FALSE, sizeof(QdGameTile)),
                           g_array_new(FALSE, FALSE, sizeof(Theme)), head};
        g_autofree char *folder = g_strconcat(FOLDER, schema->name, "/", NULL);
        read_tiles(folder, game.tiles);
        list_themes(folder, game.themes);
        Game *kept = g_memdup2(&game, sizeof game);
        g_atomic_pointer_set(&games, kept);
    }
    g_mutex_unlock(&mutex);
    return game_of(schema);
}

uint32_t qd_game_count_tiles(const QdSchema *schema)
{
    return game_of(schema)->tiles->len;
}

const QdGameTile *qd_game_tile(const QdSchema *schema, uint32_t number)
{
    const GArray *tiles = game_of(schema)->tiles;
    return number < tiles->len ? &g_array_index(tiles, QdGameTile, number) : NULL;
}

size_t qd_game_count_themes(const QdSchema *schema)
{
    return game_of(schema)->themes->len;
}

static Theme *theme_at(const QdSchema *schema, size_t index)
{
    g_assert(index < qd_game_count_themes(schema));
    return &g_array_index(game_of(schema)->themes, Theme, index);
}

const char *qd_game_theme_name(const QdSchema *schema, size_t index)
{
    return theme_at(schema, index)->name;
}

ptrdiff_t qd_game_find_theme(const QdSchema *schema, const char *name, size_t length)
{
    const GArray *themes = game_of(schema)->themes;
    for (guint i = 0; i < themes->len; i++) {
        const char *own = g_array_index(themes, Theme, i).name;
        if (g_ascii_strncasecmp(own, name, length) == 0 && own[length] == '\0')
            return i;
    }
    return -1;
}

const QdLevel *qd_game_theme_sample(const QdSchema *schema, size_t index)
{
    Theme *theme = theme_at(schema, index);
    if (g_once_init_enter(&theme->sample)) {
        g_autoptr(GBytes) file = read_resource(theme->path);
        g_autoptr(QdProblems) problems = qd_problems_new();
        QdLevel *sample = qd_level_parse(file, problems);
        if (sample == NULL || qd_level_count(sample, QD_THEMES) != 1)
            g_error("%s is not a sound level with one theme", theme->path);
        g_once_init_leave(&theme->sample, sample);
    }
    return theme->sample;
}

#include "base/i18n.h"
#include "base/random.h"
#include "games/blast/blast.h"
#include "level/query.h"

// Generators lay out the top left quarter, and every cell is mirrored into the other three, so no start is
// better than another.

static const QdProperty CRATES = {.name = "crates",
                                  .label = NC_("property", "Crates"),
                                  .unit = QD_UNIT_PERCENT,
                                  .max = 100,
                                  .default_value = 60};
static const QdProperty PILLARS = {.name = "pillars",
                                   .label = NC_("property", "Pillars"),
                                   .unit = QD_UNIT_PERCENT,
                                   .max = 100,
                                   .default_value = 100};
static const QdProperty FEW_CRATES = {.name = "crates",
                                      .label = NC_("property", "Crates"),
                                      .unit = QD_UNIT_PERCENT,
                                      .max = 100,
                                      .default_value = 25};
static const QdProperty SHORTCUTS = {.name = "shortcuts",
                                     .label = NC_("property", "Shortcuts"),
                                     .unit = QD_UNIT_PERCENT,
                                     .max = 100,
                                     .default_value = 30};

typedef struct {
    QdLevel *level;
    QdRect quarter; ///< Without the outer wall.
    QdRandom random;
} Site;

static void put(Site *site, QdPoint cell, gunichar symbol)
{
    const QdRect bounds = qd_level_bounds(site->level);
    const QdPoint far = {bounds.width - 1 - cell.x, bounds.height - 1 - cell.y};
    const QdPoint images[] = {cell, {far.x, cell.y}, {cell.x, far.y}, far};
    for (size_t i = 0; i < G_N_ELEMENTS(images); i++)
        qd_grid_set(qd_level_edit_grid(site->level, QD_TERRAIN), images[i], symbol);
}

static Site begin(const QdRecipe *recipe)
{
    Site site = {
        .level = qd_level_new(&qd_blast_schema, recipe->width, recipe->height),
        .quarter = {1, 1, (recipe->width - 1) / 2, (recipe->height - 1) / 2},
        .random = qd_random_new(recipe->seed, QD_STREAM_GENERATOR),
    };
    QdGrid **terrain = qd_level_edit_grid(site.level, QD_TERRAIN);
    qd_grid_fill(terrain, qd_level_bounds(site.level), QD_WALL);
    qd_grid_fill(terrain, qd_rect_grow(qd_level_bounds(site.level), -1), QD_EMPTY);
    return site;
}

static QdLevel *finish(Site *site, int64_t crates)
{
    const QdPoint corner = {1, 1};
    QD_FOR_CELLS(cell, site->quarter) {
        if (qd_point_distance(cell, corner) <= 1)
            put(site, cell, QD_EMPTY);
        else if (qd_grid_get(qd_level_grid(site->level, QD_TERRAIN), cell) == QD_EMPTY &&
                 qd_random_chance(&site->random, (int32_t)crates))
            put(site, cell, QD_CRUMBLING);
    }
    // The first two seats face each other across the board, so a duel is fair too.
    const QdRect bounds = qd_level_bounds(site->level);
    const QdPoint starts[] = {
        corner, {bounds.width - 2, bounds.height - 2}, {bounds.width - 2, 1}, {1, bounds.height - 2}};
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++)
        qd_level_add_object(site->level, qd_blast_schema.objects, starts[i]);
    return site->level;
}

static QdLevel *generate_arena(const QdRecipe *recipe)
{
    Site site = begin(recipe);
    QD_FOR_CELLS(cell, site.quarter) {
        if (cell.x % 2 == 0 && cell.y % 2 == 0 &&
            qd_random_chance(&site.random, (int32_t)recipe->parameters[1]))
            put(&site, cell, QD_WALL);
    }
    return finish(&site, recipe->parameters[0]);
}

static QdLevel *generate_field(const QdRecipe *recipe)
{
    Site site = begin(recipe);
    return finish(&site, 0);
}

// The edge of the level stops players and fire as a wall does.
static QdLevel *generate_blank(const QdRecipe *recipe)
{
    QdLevel *level = qd_level_new(&qd_blast_schema, recipe->width, recipe->height);
    qd_level_add_object(level, qd_blast_schema.objects, (QdPoint){0, 0});
    qd_level_add_object(level, qd_blast_schema.objects, (QdPoint){recipe->width - 1, recipe->height - 1});
    return level;
}

static bool is_wall(const Site *site, QdPoint cell)
{
    return qd_rect_contains(site->quarter, cell) &&
           qd_grid_get(qd_level_grid(site->level, QD_TERRAIN), cell) == QD_WALL;
}

// A depth-first walk through the rooms, which are the cells with two odd coordinates.
static void carve(Site *site)
{
    g_autoptr(GArray) trail = g_array_new(FALSE, FALSE, sizeof(QdPoint));
    QdPoint room = {1, 1};
    put(site, room, QD_EMPTY);
    g_array_append_val(trail, room);
    while (trail->len > 0) {
        room = g_array_index(trail, QdPoint, trail->len - 1);
        QdDirection options[QD_DIRECTIONS];
        int32_t count = 0;
        for (int d = 0; d < QD_DIRECTIONS; d++) {
            if (is_wall(site, qd_point_step(qd_point_step(room, (QdDirection)d), (QdDirection)d)))
                options[count++] = (QdDirection)d;
        }
        if (count == 0) {
            g_array_set_size(trail, trail->len - 1);
            continue;
        }
        const QdDirection direction = options[qd_random_below(&site->random, count)];
        for (int step = 0; step < 2; step++) {
            room = qd_point_step(room, direction);
            put(site, room, QD_EMPTY);
        }
        g_array_append_val(trail, room);
    }
}

static QdLevel *generate_maze(const QdRecipe *recipe)
{
    Site site = begin(recipe);
    QD_FOR_CELLS(cell, site.quarter)
        put(&site, cell, QD_WALL);
    carve(&site);
    QD_FOR_CELLS(cell, site.quarter) {
        // The quarters always meet along the outer wall, whatever the dice say.
        const bool joins_quarters =
            (cell.y == 1 && cell.x == site.quarter.width) || (cell.x == 1 && cell.y == site.quarter.height);
        if (cell.x % 2 != cell.y % 2 &&
            (qd_random_chance(&site.random, (int32_t)recipe->parameters[1]) || joins_quarters))
            put(&site, cell, QD_EMPTY);
    }
    return finish(&site, recipe->parameters[0]);
}

const QdGenerator qd_blast_generators[] = {
    {"arena",
     NC_("generator", "Arena"),
     NC_("generator", "Pillars and crates, mirrored so that every start is fair."),
     QD_PROPERTIES(&CRATES, &PILLARS),
     {5, 5},
     {15, 13},
     generate_arena},
    {"maze",
     NC_("generator", "Maze"),
     NC_("generator", "Winding corridors, with dead ends to trap people in."),
     QD_PROPERTIES(&FEW_CRATES, &SHORTCUTS),
     {5, 5},
     {19, 15},
     generate_maze},
    {"field",
     NC_("generator", "Open field"),
     NC_("generator", "Four starts and a wall round them. The rest is yours."),
     NULL,
     {5, 5},
     {15, 13},
     generate_field},
    {"blank",
     NC_("generator", "Blank"),
     NC_("generator", "Two starts on bare ground."),
     NULL,
     {2, 2},
     {15, 13},
     generate_blank},
    {0},
};

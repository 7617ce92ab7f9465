#include "games/clockwork/generate.h"

#include "base/i18n.h"
#include "base/random.h"
#include "games/clockwork/schema.h"
#include "games/clockwork/settings.h"
#include "level/query.h"
#include "level/types.h"

// A run of set pieces from left to right, each within the hero's jump, with a flat stretch after it.

static const QdProperty DANGER = {.name = "danger",
                                  .label = NC_("property", "Danger"),
                                  .unit = QD_UNIT_PERCENT,
                                  .max = 100,
                                  .default_value = 55};

enum {
    WIDEST_PIECE = 12,
    HEADROOM = 6,
    CHECKPOINT_CELLS = 28,
};

typedef struct {
    QdLevel *level;
    QdRandom random;
    int32_t x, floor; ///< The next column, and the row of the ground's top there.
} Builder;

static void put(Builder *builder, int32_t ahead, int32_t above, gunichar symbol)
{
    qd_grid_set(qd_level_edit_grid(builder->level, QD_TERRAIN),
                (QdPoint){builder->x + ahead, builder->floor - above}, symbol);
}

static QdObject *place(Builder *builder, int32_t ahead, int32_t above, const char *type)
{
    return qd_level_add_object(builder->level, qd_level_find_object_type(builder->level, type, NULL),
                               (QdPoint){builder->x + ahead, builder->floor - above});
}

static void ground(Builder *builder, int32_t width)
{
    qd_grid_fill(qd_level_edit_grid(builder->level, QD_TERRAIN),
                 (QdRect){builder->x, builder->floor, width, qd_level_bounds(builder->level).height},
                 QD_WALL);
    builder->x += width;
}

static void add_hazard(Builder *builder)
{
    const int32_t width = 2 + qd_random_below(&builder->random, 2);
    const int32_t kind = qd_random_below(&builder->random, 4);
    for (int32_t i = 0; i < width; i++)
        put(builder, i + (kind >= 2), 3, 'o');
    if (kind == 0) {
        builder->x += width;
    } else if (kind == 1) {
        for (int32_t i = 0; i < width + 3; i++)
            put(builder, i, 0, QD_CRUMBLING);
        builder->x += width + 3;
    } else if (kind == 2) {
        put(builder, 1, 1, '^');
        put(builder, 2, 1, '^');
        ground(builder, 4);
    } else {
        put(builder, 0, 1, '|');
        put(builder, 7, 1, '|');
        place(builder, 5, 1, "beetle");
        ground(builder, 8);
    }
}

// A wide gap with something to cross it on, or a moth over open ground.
static void add_character(Builder *builder)
{
    const int32_t kind = qd_random_below(&builder->random, 4);
    if (kind == 0) {
        QdObject *lift = place(builder, 1, 0, "lift");
        qd_item_set_text(&lift->item, qd_properties_of_type(lift->type->properties, QD_TYPE_PATH), "5,0");
    } else if (kind == 1) {
        put(builder, 0, 0, '|');
        put(builder, 7, 0, '|');
        place(builder, 2, 0, "kettle");
    } else {
        place(builder, 4, kind == 2 ? 1 : 4, kind == 2 ? "lantern" : "moth");
    }
    put(builder, 3, 3, 'o');
    put(builder, 4, 3, 'o');
    if (kind == 3)
        ground(builder, 8);
    else
        builder->x += 8;
}

static void add_scenery(Builder *builder)
{
    const int32_t rise = 1 + qd_random_below(&builder->random, 2);
    const bool can_rise = builder->floor - rise >= HEADROOM;
    const bool can_fall = builder->floor + rise < qd_level_bounds(builder->level).height - 1;
    const int32_t kind = qd_random_below(&builder->random, 5);
    for (int32_t i = 0; i < rise && kind == 0 && can_rise; i++) {
        put(builder, 0, 1, '/');
        ground(builder, 1);
        builder->floor--;
    }
    for (int32_t i = 0; i < rise && kind == 1 && can_fall; i++) {
        builder->floor++;
        put(builder, 0, 1, '\\');
        ground(builder, 1);
    }
    builder->floor += (kind == 3 && can_fall ? rise : 0) - (kind == 2 && can_rise ? rise : 0);
    for (int32_t i = 0; i < 3 && kind == 4; i++) {
        put(builder, i, 3, '=');
        put(builder, i, 4, 'o');
    }
    ground(builder, 3);
}

// The defaults of these two are for levels in format 1.
static QdLevel *level_new(const QdRecipe *recipe)
{
    QdLevel *level = qd_level_new(&qd_clockwork_schema, recipe->width, recipe->height);
    qd_level_set_setting(level, &qd_clockwork_sleep, true);
    qd_level_set_setting(level, &qd_clockwork_tall_checkpoints, true);
    return level;
}

static QdLevel *workbench(const QdRecipe *recipe)
{
    Builder builder = {level_new(recipe), qd_random_new(recipe->seed, QD_STREAM_GENERATOR), 0,
                       recipe->height - 3};
    place(&builder, 2, 1, "hero");
    ground(&builder, 6);
    for (int32_t checkpoint = 0; builder.x + WIDEST_PIECE + 3 <= recipe->width;) {
        if (!qd_random_chance(&builder.random, (int32_t)recipe->parameters[0]))
            add_scenery(&builder);
        else if (builder.floor >= HEADROOM && qd_random_chance(&builder.random, 35))
            add_character(&builder);
        else
            add_hazard(&builder);
        if (builder.x - checkpoint > CHECKPOINT_CELLS) {
            put(&builder, 1, 1, 'c');
            checkpoint = builder.x;
        }
        ground(&builder, 3);
    }
    place(&builder, recipe->width - builder.x - 2, 1, "exit");
    ground(&builder, recipe->width - builder.x);
    return builder.level;
}

static QdLevel *blank(const QdRecipe *recipe)
{
    Builder builder = {.level = level_new(recipe), .floor = recipe->height - 1};
    place(&builder, 1, 1, "hero");
    place(&builder, recipe->width - 2, 1, "exit");
    ground(&builder, recipe->width);
    return builder.level;
}

const QdGenerator qd_clockwork_generators[] = {
    {"workbench",
     NC_("generator", "Workbench"),
     NC_("generator", "Steps, slopes, gaps and beetles, from the hero to the exit."),
     QD_PROPERTIES(&DANGER),
     {8, 6},
     {64, 14},
     workbench},
    {"blank",
     NC_("generator", "Blank"),
     NC_("generator", "The hero, the exit and a floor."),
     NULL,
     {5, 4},
     {24, 14},
     blank},
    {0},
};

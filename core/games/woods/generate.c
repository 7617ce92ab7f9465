#include "base/i18n.h"
#include "base/random.h"
#include "games/woods/woods.h"
#include "level/query.h"

static const QdProperty GATES = {
    .name = "gates", .label = NC_("property", "Gates"), .min = 1, .max = 4, .default_value = 2};
static const QdProperty COVER = {
    // Translators: how much of the ground is trees.
    .name = "cover",
    .label = NC_("property", "Cover"),
    .unit = QD_UNIT_PERCENT,
    .max = 60,
    .default_value = 28};

typedef struct {
    QdLevel *level;
    QdRect inside;
    QdRandom random;
} Wood;

static void paint(Wood *wood, QdRect area, gunichar symbol)
{
    qd_grid_fill(qd_level_edit_grid(wood->level, QD_TERRAIN), qd_rect_intersect(area, wood->inside), symbol);
}

static int32_t between(Wood *wood, int32_t min, int32_t max)
{
    return min + qd_random_below(&wood->random, max - min + 1);
}

static void scatter(Wood *wood, int64_t cover)
{
    static const struct {
        gunichar symbol;
        int32_t longest, widest;
    } FEATURES[] = {{QD_WALL, 5, 2}, {QD_WALL, 4, 2}, {QD_WALL, 3, 3}, {QD_WALL, 6, 1}, {QD_CRUMBLING, 3, 1},
                    {'~', 4, 3},     {',', 4, 3},     {'Y', 1, 1},     {'/', 1, 1},     {'\\', 1, 1}};
    for (int64_t left = (int64_t)qd_rect_area(wood->inside) * cover / 100; left > 0;) {
        const int32_t which = qd_random_below(&wood->random, G_N_ELEMENTS(FEATURES));
        const int32_t length = between(wood, (FEATURES[which].longest + 1) / 2, FEATURES[which].longest);
        const int32_t width = between(wood, (FEATURES[which].widest + 1) / 2, FEATURES[which].widest);
        QdRect area = qd_random_chance(&wood->random, 60) ? (QdRect){0, 0, width, length}
                                                          : (QdRect){0, 0, length, width};
        area.x = between(wood, 0, wood->inside.width);
        area.y = between(wood, 0, wood->inside.height);
        paint(wood, area, FEATURES[which].symbol);
        left -= (int64_t)length * width;
    }
}

// A winding lane, so that there is always a way.
static void clear_lane(Wood *wood, QdPoint from, QdPoint to)
{
    while (!qd_point_equal(from, to)) {
        QdPoint bend = {between(wood, 3, 6), 0};
        bend.x = MIN(from.x + bend.x, to.x);
        bend.y = bend.x == to.x ? to.y : from.y + between(wood, -4, 4);
        bend = qd_rect_clamp(wood->inside, bend);
        paint(wood, qd_rect_between(from, (QdPoint){bend.x, from.y}), QD_EMPTY);
        paint(wood, qd_rect_between((QdPoint){bend.x, from.y}, bend), QD_EMPTY);
        from = bend;
    }
}

static QdLevel *clearing(const QdRecipe *recipe)
{
    const QdObjectType *types = qd_woods_schema.objects;
    Wood wood = {qd_level_new(&qd_woods_schema, recipe->width, recipe->height),
                 {1, 1, recipe->width - 2, recipe->height - 2},
                 qd_random_new(recipe->seed, QD_STREAM_GENERATOR)};
    qd_grid_fill(qd_level_edit_grid(wood.level, QD_TERRAIN), qd_level_bounds(wood.level), QD_WALL);
    paint(&wood, wood.inside, QD_EMPTY);
    scatter(&wood, recipe->parameters[1]);
    const QdPoint rose = {recipe->width - 3, between(&wood, recipe->height / 3, recipe->height * 2 / 3)};
    paint(&wood, qd_rect_grow(qd_rect_of_cell(rose), 2), QD_EMPTY);
    qd_level_add_object(wood.level, &types[QD_WOODS_HERO], (QdPoint){rose.x - 2, rose.y});
    qd_level_add_object(wood.level, &types[QD_WOODS_ROSE], rose);
    const int32_t gates = (int32_t)MIN(recipe->parameters[0], wood.inside.height);
    for (int32_t i = 0; i < gates; i++) {
        const QdPoint gate = {1, 1 + wood.inside.height * (2 * i + 1) / (2 * gates)};
        clear_lane(&wood, gate, rose);
        qd_item_set_number(&qd_level_add_object(wood.level, &types[QD_WOODS_GATE], gate)->item,
                           &qd_woods_gate_number, i + 1);
    }
    return wood.level;
}

static QdLevel *blank(const QdRecipe *recipe)
{
    const QdObjectType *types = qd_woods_schema.objects;
    QdLevel *level = qd_level_new(&qd_woods_schema, recipe->width, recipe->height);
    const int32_t row = recipe->height / 2;
    qd_level_add_object(level, &types[QD_WOODS_HERO], (QdPoint){recipe->width - 4, row});
    qd_level_add_object(level, &types[QD_WOODS_ROSE], (QdPoint){recipe->width - 2, row});
    qd_level_add_object(level, &types[QD_WOODS_GATE], (QdPoint){0, row});
    return level;
}

const QdGenerator qd_woods_generators[] = {
    {"clearing",
     NC_("generator", "Clearing"),
     NC_("generator", "Copses, ponds and brambles between the gates and the rose."),
     QD_PROPERTIES(&GATES, &COVER),
     {7, 5},
     {28, 14},
     clearing},
    {"blank",
     NC_("generator", "Blank"),
     NC_("generator", "A gate, the hero and a rose on open grass."),
     NULL,
     {5, 3},
     {28, 14},
     blank},
    {0},
};

#include "base/hash.h"
#include "base/json.h"
#include "games/list.h"
#include "level/query.h"
#include "toy.h"

#define DIRECTION(usual)                                                                                     \
    {                                                                                                        \
        .name = "direction", .label = "Direction", .type = QD_TYPE_DIRECTION, .default_value = (usual)       \
    }
const QdProperty toy_direction = DIRECTION(QD_EAST);
static const QdProperty WESTWARD = DIRECTION(QD_WEST);
const QdProperty toy_hits = {.name = "hits", .label = "Hits", .min = 1, .max = 9, .default_value = 2};
const QdProperty toy_opens = {.name = "opens", .label = "Opens", .type = QD_TYPE_LINK, .target = "door"};
const QdProperty toy_route = {.name = "route", .label = "Route", .type = QD_TYPE_PATH};
static const QdProperty LOOPS = {.name = "loops", .label = "Loops", .type = QD_TYPE_BOOL};
static const QdProperty SPEED = {.name = "speed",
                                 .label = "Speed",
                                 .type = QD_TYPE_FIXED,
                                 .unit = QD_UNIT_CELLS_PER_SECOND,
                                 .max = QD_FIXED(20),
                                 .default_value = QD_FIXED(1.25)};

static const QdBlockType BLOCKS[] = {
    {"empty", QD_EMPTY, "Floor", NULL, TOY_FLOOR, NULL},
    {"wall", QD_WALL, "Wall", NULL, TOY_SOLID, NULL},
    {"crumbling", QD_CRUMBLING, "Bramble", NULL, TOY_SOLID, QD_PROPERTIES(&toy_hits)},
    {"arrow", 'e', "Arrow", NULL, TOY_ARROW, QD_PROPERTIES(&toy_direction)},
    {"back-arrow", 'w', "Back arrow", NULL, TOY_ARROW, QD_PROPERTIES(&WESTWARD)},
    {0},
};

static const QdObjectType OBJECTS[] = {
    {"hero", "Hero", NULL, NULL, 1},
    {"door", "Door", NULL, NULL, 0},
    {"switch", "Switch", NULL, QD_PROPERTIES(&toy_opens), 0},
    {"lift", "Lift", NULL, QD_PROPERTIES(&toy_route, &toy_direction, &LOOPS), 0},
    {0},
};

const QdSchema toy_schema = {"toy", "Toy", "A game for tests.", BLOCKS, OBJECTS, QD_PROPERTIES(&SPEED), 1};

static const QdObject *find_hero(const QdLevel *level)
{
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (object->type == &OBJECTS[TOY_HERO])
            return object;
    }
    return NULL;
}

static void check(const QdLevel *level, QdProblems *problems)
{
    if (find_hero(level) == NULL)
        qd_problems_error(problems, 0, "the level needs a hero");
}

static QdLevel *generate(const QdRecipe *recipe)
{
    QdLevel *level = qd_level_new(&toy_schema, recipe->width, recipe->height);
    qd_level_add_object(level, &OBJECTS[TOY_HERO], (QdPoint){0, 0});
    return level;
}

static QdState *copy(const QdState *state)
{
    ToyState *twin = g_memdup2(state, sizeof *twin);
    twin->level = qd_level_copy(twin->level);
    return (QdState *)twin;
}

static QdState *create(const QdLevel *level, uint64_t seed)
{
    const QdObject *hero = find_hero(level);
    g_assert(hero != NULL);
    return copy((const QdState *)&(ToyState){.hero = hero->cell, .level = (QdLevel *)level});
}

static void destroy(QdState *state)
{
    qd_level_free(((ToyState *)state)->level);
    g_free(state);
}

static void step(QdState *opaque, const QdCommands *commands)
{
    ToyState *state = (ToyState *)opaque;
    state->tick++;
    for (size_t i = 0; i < commands->length; i++)
        state->hero = qd_rect_clamp(qd_level_bounds(state->level),
                                    qd_point_step(state->hero, (QdDirection)commands->list[i].arguments[0]));
    QD_FOR_ITEMS(QdObject, object, state->level, QD_OBJECTS)
        state->won |= object->type == &OBJECTS[TOY_DOOR] && qd_point_equal(object->cell, state->hero);
}

static QdStatus status(const QdState *opaque)
{
    const ToyState *state = (const ToyState *)opaque;
    return (QdStatus){.tick = state->tick,
                      .ticks_per_second = 10,
                      .ticks_left = -1,
                      .over = state->won,
                      .seats = 1,
                      .winners = state->won,
                      .acting = 1};
}

static uint64_t hash(const QdState *state)
{
    return qd_hash_add((uint64_t)((const ToyState *)state)->hero.x, ((const ToyState *)state)->hero.y);
}

static void describe(const QdState *state, int32_t viewer, GString *json)
{
    qd_json_int(json, "x", ((const ToyState *)state)->hero.x);
}

const QdGame toy_game = {
    .schema = &toy_schema,
    .rules_version = 1,
    .verbs = (const QdVerb[]){{"go", QD_PROPERTIES(&toy_direction)}, {0}},
    .generators =
        (const QdGenerator[]){{"room", "Room", "An empty room.", NULL, {1, 1}, {12, 8}, generate}, {0}},
    .check = check,
    .seats = qd_one_seat,
    .state_size = sizeof(ToyState),
    .create = create,
    .copy = copy,
    .free = destroy,
    .step = step,
    .status = status,
    .hash = hash,
    .describe = describe,
};

const QdGame *const *qd_all_games(void)
{
    static const QdGame *const GAMES[] = {QD_EACH_GAME(QD_GAME_ENTRY) & toy_game, NULL};
    return GAMES;
}

#include "controllers/list.h"
#include "list.h"
#include "paper.h"
#include "sketch.h"
#include "toy.h"

static QdTurn turn_of(const QdItem *item)
{
    static const QdTurn TURNS[QD_DIRECTIONS] = {QD_TURN_LEFT, QD_UNTURNED, QD_TURN_RIGHT, QD_HALF_TURN};
    return TURNS[qd_item_number(item, &toy_direction)];
}

static QdLook ground(const QdSurroundings *at)
{
    return (QdLook){{{.name = "blast/floor-b"}}};
}

static QdLook block(const QdSurroundings *at)
{
    static const char *const NAMES[] = {[TOY_SOLID] = "blast/wall", [TOY_ARROW] = "blast/flame-end-1"};
    const char *name = at->block->type->symbol == QD_CRUMBLING ? "blast/crate" : NAMES[at->block->type->kind];
    return (QdLook){{{.name = name,
                      .turn = turn_of(&at->block->item),
                      .dye = qd_colour_option(qd_item_number(&at->block->item, &qd_prop_tint))}}};
}

static QdLook object(const QdLevel *level, const QdObject *thing)
{
    static const char *const NAMES[] = {"blast/player-south", "blast/crown", "blast/clock", "blast/heart"};
    return (QdLook){{{.name = NAMES[thing->type - toy_schema.objects], .turn = turn_of(&thing->item)}}};
}

static QdLook avatar(int32_t seat)
{
    return (QdLook){{{.name = "blast/player-south"}}};
}

static QdScene *scene_new(const QdSession *session, const QdAudience *audience)
{
    return (QdScene *)qd_session_state(session);
}

static void do_nothing(QdScene *scene)
{
}

static QdCamera scene_draw(QdScene *scene, const QdFrame *frame)
{
    const ToyState *state = (const ToyState *)scene;
    const QdCamera camera = qd_camera_fit(qd_level_bounds(state->level), frame->view, 64);
    const QdLook hero = avatar(1);
    qd_draw_paper_round(frame, (QdRect){0});
    qd_draw_tiles(frame->list, state->level, &camera, frame->view);
    qd_draw_look(frame->list, &hero, qd_camera_to_pixel(&camera, (QdVector){state->hero.x, state->hero.y}),
                 (int32_t)camera.cell, 1);
    return camera;
}

static size_t stats(const QdScene *scene, int32_t seat, QdStat out[QD_MAX_STATS])
{
    return 0;
}

static void draw_cover(const QdFrame *frame)
{
    const QdSketch *sketch = QD_COVER_SKETCH("H.#", "..D");
    g_autoptr(QdLevel) level = qd_sketch_level(sketch, &toy_schema, "HD", (const char *[]){"hero", "door"});
    qd_sketch_draw(sketch, level, frame);
}

static const QdRenderer TOY_RENDERER = {
    .schema = &toy_schema,
    .looks.ground = ground,
    .looks.block = block,
    .looks.object = object,
    .scene.create = scene_new,
    .scene.free = do_nothing,
    .scene.observe = do_nothing,
    .scene.draw = scene_draw,
    .hud.avatar = avatar,
    .hud.stats = stats,
    .introduction.draw_cover = draw_cover,
};

const QdRenderer *const *qd_all_renderers(void)
{
    static const QdRenderer *const ALL[] = {QD_EACH_GAME(QD_RENDERER_ENTRY) & TOY_RENDERER, NULL};
    return ALL;
}

static void steer(QdSeatController *controller, QdCommands *commands)
{
    QdDirection direction = QD_NORTH;
    if (qd_pad_direction(&controller->pad, &direction))
        qd_commands_add(commands, (QdCommand){.seat = 1, .arguments = {(int32_t)direction}});
}

static const QdControllerType TOY_CONTROLLER = {
    .schema = &toy_schema, .buttons = {"Nothing"}, .steer = steer};

const QdControllerType *const *qd_all_controllers(void)
{
    static const QdControllerType *const TYPES[] = {QD_EACH_GAME(QD_CONTROLLER_ENTRY) & TOY_CONTROLLER, NULL};
    return TYPES;
}

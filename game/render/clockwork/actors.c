#include "actors.h"

#include "games/clockwork/body.h"
#include "games/clockwork/heroes.h"
#include "games/clockwork/secrets.h"
#include "script/goals.h"
#include "scripted.h"

#include <math.h>

// On a slope a box rests on its corner, so the picture is let down towards the ground under its middle.
static double sink_of(const QdClockworkState *state, const QdActor *actor)
{
    if (!actor->is_grounded || actor->ground != 0)
        return 0;
    QdClockworkState tiles_only = *state;
    tiles_only.index = NULL;
    const QdPoint feet = qd_actor_feet(actor);
    const QdSweep sweep = qd_body_sweep(&tiles_only, actor, (QdRect){feet.x, feet.y - 1, 1, 1}, QD_ALONG_Y,
                                        actor->body.width / 2 + 2);
    return sweep.by_slope ? 0.8 * sweep.distance / QD_CLOCKWORK_CELL : 0;
}

static void draw_cord(const QdFrame *frame, const QdCamera *camera, const QdActor *actor, QdVector feet)
{
    const double height = (double)actor->body.height / QD_CLOCKWORK_CELL;
    const QdVector hook =
        qd_clockwork_vector((QdPoint){actor->home.x, actor->home.y - actor->cord - actor->body.height});
    const QdPoint top = qd_camera_to_pixel(camera, hook);
    const QdPoint end = qd_camera_to_pixel(camera, (QdVector){feet.x, feet.y - height});
    qd_outline_move(frame->list, (QdVector){top.x, top.y});
    qd_outline_line(frame->list, (QdVector){end.x, end.y});
    qd_draw_stroke(frame->list, QD_RGB(0xd9b98a), 1, (QdPen){camera->cell / 16});
    qd_draw_centred(frame, camera, &(QdSprite){.name = "clockwork/hook"}, hook, 1, 1);
}

// A pinned limb keeps to what the actor carries, by how far that lags from straight overhead.
static QdAnimationFrame pose_of(const QdClockworkState *state, const QdActor *actor)
{
    int32_t since = 0;
    QdAnimationFrame pose =
        *qd_definition_frame(actor->definition, actor->animation, actor->animation_ticks, &since);
    const QdActor *child = qd_living_actor(&state->runtime, actor->child);
    for (QdLimb *limb = pose.limbs; child != NULL && limb < pose.limbs + QD_MAX_LIMBS; limb++) {
        const QdPoint lag =
            qd_point_sub(qd_actor_feet(child), (QdPoint){qd_actor_feet(actor).x, actor->body.y});
        if (limb->is_pinned)
            limb->offset = qd_point_add(limb->offset, (QdPoint){lag.x * actor->facing, lag.y});
    }
    return pose;
}

static bool is_locked(const QdClockworkState *state, const QdActor *actor)
{
    return !qd_goals_are_met(&state->runtime, QD_EVERY_SEAT) &&
           (actor->definition->offered & state->room->goal_flag) != 0;
}

QdColour qd_clockwork_hero_dye(int32_t seat)
{
    static const QdColour DYES[QD_MAX_HEROES] = {0, QD_RGB(0xf2643f), QD_RGB(0xa97be8), QD_RGB(0xe8c23a)};
    return seat >= 1 && seat <= QD_MAX_HEROES ? DYES[seat - 1] : 0;
}

static void draw_actor(const QdClockworkScene *scene, const QdFrame *frame, const QdCamera *camera,
                       const QdActor *actor)
{
    const QdVector feet = qd_actor_feet_at(actor, frame->blend);
    const QdAnimationFrame pose = pose_of(scene->state, actor);
    QdLook look = qd_limbs_look(scene->level, &pose, actor->facing < 0, qd_clockwork_hero_dye(actor->seat));
    const bool is_shut = !qd_sprite_is_blank(&look.sprites[0]) && is_locked(scene->state, actor);
    if (is_shut && g_strcmp0(look.sprites[0].name, "clockwork/exit") == 0)
        look.sprites[0].name = "clockwork/exit-shut";
    const QdPoint pixel =
        qd_camera_to_pixel(camera, (QdVector){feet.x, feet.y + sink_of(scene->state, actor)});
    const int32_t size = (int32_t)camera->cell;
    const double amount = actor->seat != 0 ? scene->squashes[actor->seat - 1].amount : 0;
    const double squash = fabs(amount) > 0.02 ? amount : 0;
    qd_draw_push_transform(frame->list, (QdTransform){{pixel.x, pixel.y}, 0, {1 + squash, 1 - squash}});
    qd_draw_look(frame->list, &look, (QdPoint){-size / 2, -size}, size, actor->is_faint ? QD_FAINT : 1);
    if (is_shut)
        qd_draw_sprite(frame->list, &(QdSprite){.name = "common/lock"}, (QdPoint){-size / 5, -size * 3 / 5},
                       size * 2 / 5, 1);
    qd_draw_pop(frame->list);
}

static int by_layer(const void *a, const void *b)
{
    return (*(const QdActor *const *)a)->layer - (*(const QdActor *const *)b)->layer;
}

static void draw_doorways(const QdClockworkScene *scene, const QdFrame *frame, const QdCamera *camera,
                          QdRect seen)
{
    const GArray *passages = scene->state->room->passages;
    for (guint i = 0; i < passages->len; i++) {
        const QdPassage *passage = &g_array_index(passages, QdPassage, i);
        if (!passage->is_edge && qd_rect_contains(seen, passage->cell) &&
            !qd_cell_is_hidden(scene->state, passage->cell))
            qd_draw_sprite(frame->list, &(QdSprite){.name = "clockwork/doorway"},
                           qd_camera_to_pixel(camera, (QdVector){passage->cell.x, passage->cell.y}),
                           (int32_t)camera->cell, 1);
    }
}

static const double GHOST_ALPHA = 0.6;

// One that has finished stays where it won.
static void draw_ghosts(const QdClockworkScene *scene, const QdFrame *frame, const QdCamera *camera)
{
    const QdClockworkState *past = (const QdClockworkState *)qd_session_state(scene->ghost);
    const int32_t size = (int32_t)camera->cell;
    const bool is_running = !past->has_won && qd_status_time(qd_session_status(scene->session)) > 0;
    QD_FOR_HEROES(hero, past) {
        const QdAnimationFrame pose = pose_of(past, hero);
        const QdLook look = qd_limbs_look(scene->level, &pose, hero->facing < 0, QD_RGB(0xb8d8ff));
        const QdPoint pixel =
            qd_camera_to_pixel(camera, qd_actor_feet_at(hero, is_running ? frame->blend : 1));
        if (qd_room_index(past) == qd_room_index(scene->state))
            qd_draw_look(frame->list, &look, (QdPoint){pixel.x - size / 2, pixel.y - size}, size,
                         GHOST_ALPHA);
    }
}

static void draw_numbers(const QdClockworkScene *scene, const QdFrame *frame, const QdCamera *camera)
{
    static const char *const DIGITS[QD_MAX_HEROES] = {"common/digit-1", "common/digit-2", "common/digit-3",
                                                      "common/digit-4"};
    QD_FOR_HEROES(hero, scene->state) {
        const QdVector feet = qd_actor_feet_at(hero, frame->blend);
        qd_draw_centred(frame, camera, &(QdSprite){.name = DIGITS[hero->seat - 1]},
                        (QdVector){feet.x - 0.45 * hero->facing, feet.y - 1.15}, 0.42, 1);
    }
}

void qd_clockwork_draw_actors(const QdClockworkScene *scene, const QdFrame *frame, const QdCamera *camera)
{
    const QdRect seen = qd_rect_grow(qd_camera_cells(camera, frame->view), 3);
    g_autoptr(GPtrArray) shown = g_ptr_array_new();
    draw_doorways(scene, frame, camera, seen);
    if (scene->ghost != NULL)
        draw_ghosts(scene, frame, camera);
    QD_FOR_ACTORS(actor, &scene->state->runtime) {
        if (actor->life != QD_ALIVE || actor->definition->is_block ||
            (actor->seat == 0 && qd_cell_is_hidden(scene->state, qd_actor_cell(actor))))
            continue;
        if (actor->cord > 0)
            draw_cord(frame, camera, actor, qd_actor_feet_at(actor, frame->blend));
        if (qd_rect_overlaps(seen, qd_rect_coarsen(actor->body, QD_CLOCKWORK_CELL)))
            g_ptr_array_add(shown, actor);
    }
    g_ptr_array_sort(shown, by_layer);
    for (guint i = 0; i < shown->len; i++)
        draw_actor(scene, frame, camera, shown->pdata[i]);
    if (scene->state->layout->n_heroes > 1)
        draw_numbers(scene, frame, camera);
}

#include "scene.h"

#include "art/themes.h"
#include "effects.h"
#include "level-looks.h"
#include "light.h"
#include "paper.h"
#include "scripted.h"
#include "speech.h"

#include <math.h>

static const QdBurst SPARKS = {
    {.name = "blast/spark"}, .count = 7, .speed = 4.5, .gravity = 3, .life = 0.45, .size = 0.9,
    .tumbles = true};
static const QdBurst SPLINTERS = {{.name = "blast/splinter"},
                                  .count = 5,
                                  .speed = 1.8,
                                  .lift = 2.6,
                                  .gravity = 11,
                                  .life = 0.6,
                                  .size = 1,
                                  .tumbles = true};
static const QdBurst DUST = {
    {.name = "blast/puff"}, .count = 4, .speed = 0.9, .lift = 0.4, .life = 0.4, .size = 0.55};
static const QdBurst SMOKE = {
    {.name = "blast/puff"}, .count = 7, .speed = 1.1, .lift = 0.7, .life = 0.8, .size = 0.8};
static const QdBurst GLITTER = {
    {.name = "blast/spark"}, .count = 6, .speed = 1.6, .lift = 1, .life = 0.5, .size = 0.7};
static const QdBurst LOST_LIFE = {{.name = "blast/heart"}, .count = 1, .lift = 1.4, .life = 1, .size = 0.5};

static const QdBurst GHOST = {{.name = "blast/ghost"}, .count = 1, .lift = 1, .life = 1.6, .size = 1};

static const double FLICKERS_PER_SECOND = 9;
static const double HOT_SECONDS = 1;
static const double WARNING_SECONDS = 3;
static const double SECONDS_BETWEEN_BLINKS = 3.7;

struct QdScene {
    const QdSession *session;
    const QdBlastState *state;
    QdEffects *effects;
    QdPoint previous[QD_MAX_SEATS], latest[QD_MAX_SEATS];
};

QdScene *qd_blast_scene_new(const QdSession *session, const QdAudience *audience)
{
    QdScene *scene = g_new0(QdScene, 1);
    scene->session = session;
    scene->state = (const QdBlastState *)qd_session_state(session);
    scene->effects = qd_effects_new(qd_session_seed(session));
    for (int i = 0; i < QD_MAX_SEATS; i++)
        scene->previous[i] = scene->latest[i] = scene->state->players[i].position;
    return scene;
}

const QdBlastState *qd_blast_scene_state(const QdScene *scene)
{
    return scene->state;
}

void qd_blast_scene_free(QdScene *scene)
{
    qd_effects_free(scene->effects);
    g_free(scene);
}

void qd_blast_scene_observe(QdScene *scene)
{
    static const QdBurst *const BURSTS[QD_BLAST_EVENT_KINDS] = {
        [QD_BLAST_TELEPORTED] = &GLITTER,  [QD_BLAST_SHIELD_BROKE] = &SPARKS, [QD_BLAST_WALL_FELL] = &DUST,
        [QD_BLAST_EXPLODED] = &SPARKS,     [QD_BLAST_CRATE_HIT] = &SPLINTERS, [QD_BLAST_CRATE_GONE] = &DUST,
        [QD_BLAST_BONUS_TAKEN] = &GLITTER, [QD_BLAST_HURT] = &LOST_LIFE,      [QD_BLAST_DIED] = &SMOKE,
    };
    const QdBlastState *state = scene->state;
    for (int i = 0; i < QD_MAX_SEATS; i++) {
        // A jump, through a teleporter or to a new round, is not a walk.
        const bool has_jumped =
            qd_point_distance(scene->latest[i], state->players[i].position) >= QD_BLAST_CENTRE;
        scene->previous[i] = has_jumped ? state->players[i].position : scene->latest[i];
        scene->latest[i] = state->players[i].position;
    }
    const double seconds = (double)(state->tick - 1) / state->timings.ticks_per_second;
    size_t count = 0;
    const QdEvent *events = qd_session_new_events(scene->session, &count);
    for (size_t i = 0; i < count; i++) {
        const QdEvent *event = &events[i];
        const QdVector at = {(double)event->at.x / QD_BLAST_CELL, (double)event->at.y / QD_BLAST_CELL};
        if (BURSTS[event->kind] != NULL)
            qd_effects_burst(scene->effects, BURSTS[event->kind], at, seconds);
        if (event->kind == QD_BLAST_DIED)
            qd_effects_burst(scene->effects, &GHOST, at, seconds);
        if (event->kind == QD_BLAST_EXPLODED)
            qd_effects_shake(scene->effects, seconds);
        if (event->kind == QD_BLAST_SHOWED)
            qd_effects_show(scene->effects, (QdScriptEffect)event->amount, at, seconds);
    }
}

typedef struct {
    const QdScene *scene;
    const QdBlastState *state;
    const QdFrame *frame;
    QdCamera camera;
    QdRect visible;
    QdScenery *scenery;
} Stage;

// Draws a sprite `scale` cells wide, standing on the bottom edge of the cell whose corner is given.
static void put(const Stage *stage, QdSprite sprite, QdVector corner, double scale, double alpha)
{
    // Even sizes only, which keeps the sprite centred and the number of rasters small.
    const int32_t cell = (int32_t)stage->camera.cell;
    const int32_t inset = (int32_t)lround(cell * (1 - scale) / 2);
    const QdPoint at = qd_camera_to_pixel(&stage->camera, corner);
    qd_draw_sprite(stage->frame->list, &sprite, (QdPoint){at.x + inset, at.y + inset * 7 / 4},
                   cell - 2 * inset, alpha);
}

static void put_look(const Stage *stage, QdLook look, QdVector corner, double scale, double alpha)
{
    for (size_t i = 0; i < QD_LOOK_SPRITES; i++)
        put(stage, look.sprites[i], corner, scale, alpha);
}

static QdVector corner_of(QdPoint cell)
{
    return (QdVector){cell.x, cell.y};
}

static int flicker(const Stage *stage)
{
    return (int)(stage->frame->seconds * FLICKERS_PER_SECOND) % 2;
}

static bool is_drawn_apart(const QdBlastState *state, QdPoint at)
{
    return state->runtime != NULL && qd_rect_contains(state->bounds, at) &&
           qd_cell_is_drawn_apart(state->runtime, at);
}

static QdBlastKind shown_kind(const QdBlastState *state, QdPoint at)
{
    return is_drawn_apart(state, at) ? QD_BLAST_FLOOR : qd_blast_cell(state, at)->kind;
}

static void draw_ground(const Stage *stage)
{
    const QdSprite floor = qd_floor_sprite(stage->scenery->level);
    QD_FOR_CELLS(at, stage->visible) {
        const QdLook ground = qd_blast_ground_look(at, shown_kind(stage->state, at),
                                                   shown_kind(stage->state, qd_point_step(at, QD_NORTH)));
        put_look(stage, qd_ground_with_floor(ground, floor), corner_of(at), 1, 1);
    }
}

static bool is_burning(const QdBlastCell *cell)
{
    return cell->kind == QD_BLAST_CRATE && cell->timer > 0;
}

static bool is_fading(const QdBlastCell *cell)
{
    return qd_blast_is_bonus(cell->kind) && cell->timer > 0;
}

// A crate or a bonus leaves the terrain as it catches fire, so that its neighbours have their new edges as it
// fades.
static void read_terrain(QdRect area, uint32_t *symbols, const void *data)
{
    const QdScene *scene = data;
    const QdLevel *level = qd_session_level(scene->session);
    QD_FOR_CELLS(at, area) {
        const QdBlastCell *cell = qd_blast_cell(scene->state, at);
        const QdBlock *block = is_drawn_apart(scene->state, at)
                                   ? qd_cell_shown_block(level, scene->state->runtime, at)
                                   : qd_level_get(level, QD_BLOCKS, cell->block);
        *symbols++ = is_burning(cell) || is_fading(cell) ? QD_EMPTY : block->symbol;
    }
}

// Art that stands in for a block has no frames for what happens to it, so that is drawn over it.
static void draw_signs(const Stage *stage, QdPoint at, const QdBlock *block, const QdSprite *skin)
{
    const QdBlastCell *cell = qd_blast_cell(stage->state, at);
    put(stage, qd_blast_arrow_badge(block, skin), corner_of(at), 1, 1);
    if (cell->kind == QD_BLAST_WEAK_FLOOR && cell->timer > 0)
        put(stage, (QdSprite){.name = "blast/warning-shadow"}, corner_of(at), 1, 1);
    else if (qd_blast_is_bonus(cell->kind) && qd_sprite_is_blank(skin))
        put(stage, (QdSprite){.name = "blast/spark"}, (QdVector){at.x + 0.3, at.y - 0.45}, 0.6,
            0.6 + 0.4 * sin(stage->frame->seconds * 4 + at.x + at.y));
}

// The tiles that covered a block which is going, or a blank look.
static QdLook last_look(const Stage *stage, QdPoint at, const QdBlock *block)
{
    if (is_burning(qd_blast_cell(stage->state, at)))
        return qd_scenery_first_look(stage->scenery, at);
    if (!is_fading(qd_blast_cell(stage->state, at)))
        return (QdLook){0};
    const QdSurroundings alone = qd_surroundings_alone(stage->scenery->level, block);
    return qd_block_covering_look(&alone);
}

// How much is left of a crate or a bonus that is on fire.
static double share_left(const QdBlastState *state, const QdBlastCell *cell)
{
    if (is_burning(cell))
        return (double)cell->timer / state->blocks[cell->block].crumble_ticks;
    return is_fading(cell) ? (double)cell->timer / state->timings.fading : 1;
}

static void draw_plain_block(const Stage *stage, QdPoint at)
{
    static const char *const BROKEN[] = {"blast/crate-broken-3", "blast/crate-broken-2",
                                         "blast/crate-broken-1"};
    const QdBlastCell *cell = qd_blast_cell(stage->state, at);
    const QdBlock *block = qd_level_get(qd_session_level(stage->scene->session), QD_BLOCKS, cell->block);
    const QdSprite own = qd_blast_block_sprite(block, at);
    QdSprite sprite = qd_sprite_of_block(own, stage->scenery->level, block);
    QdVector corner = corner_of(at);
    double alpha = 1;
    const QdLook last = last_look(stage, at, block);
    if (!qd_sprite_is_blank(&last.sprites[0])) {
        qd_draw_look(stage->frame->list, &last, qd_camera_to_pixel(&stage->camera, corner),
                     (int32_t)stage->camera.cell, share_left(stage->state, cell));
        return;
    }
    const bool is_covered = !is_burning(cell) && qd_dressing_covers(qd_scenery_dressing(stage->scenery), at);
    const bool is_skinned = sprite.name != own.name || sprite.sheet != NULL;
    const bool is_off = qd_blast_working_kind(stage->state, at) != cell->kind;
    if (is_covered) {
        sprite = (QdSprite){0};
    } else if (is_off) {
        sprite = qd_sprite_switched_off(sprite);
    } else if (is_skinned && !qd_blast_is_bonus(cell->kind)) {
        alpha = is_burning(cell) ? 0.5 : 1;
    } else if (is_burning(cell)) {
        sprite.name = BROKEN[(cell->timer - 1) * 3 / stage->state->blocks[cell->block].crumble_ticks];
    } else if (cell->kind == QD_BLAST_CONVEYOR) {
        static const char *const BELT[] = {"blast/conveyor-1", "blast/conveyor-2", "blast/conveyor-3"};
        sprite.name = BELT[(size_t)(stage->frame->seconds * 12) % G_N_ELEMENTS(BELT)];
    } else if (cell->kind == QD_BLAST_TELEPORTER && (int)(stage->frame->seconds * 3) % 2 == 1) {
        sprite.name = "blast/teleporter-2";
    } else if (cell->kind == QD_BLAST_WEAK_FLOOR && cell->timer > 0) {
        sprite.name = "blast/weak-floor-2";
    } else if (qd_blast_is_bonus(cell->kind)) {
        corner.y += 0.035 * sin(stage->frame->seconds * 4 + at.x + at.y);
        alpha = share_left(stage->state, cell);
    }
    put(stage, sprite, corner, 1, alpha);
    if (is_covered || is_skinned)
        draw_signs(stage, at, block, &sprite);
    if (cell->kind == QD_BLAST_TELEPORTER)
        put(stage, qd_blast_pair_badge(block), corner, 1, 1);
    if (is_off && (is_covered || cell->kind == QD_BLAST_TELEPORTER))
        qd_draw_power_off_badge(stage->frame->list, &stage->camera, at);
}

static void draw_block(const Stage *stage, QdPoint at)
{
    if (is_drawn_apart(stage->state, at))
        qd_draw_block_apart(stage->scenery, stage->state->runtime, at,
                            qd_dressing_covers(qd_scenery_dressing(stage->scenery), at),
                            share_left(stage->state, qd_blast_cell(stage->state, at)));
    else
        draw_plain_block(stage, at);
}

static void draw_bomb(const Stage *stage, const QdBlastBomb *bomb)
{
    const double left = (bomb->fuse + 1 - stage->frame->blend) / stage->state->timings.ticks_per_second;
    const bool hot = left < HOT_SECONDS && (stage->frame->calm || flicker(stage) == 0);
    const char *name = flicker(stage) == 0 ? "blast/bomb-1" : "blast/bomb-2";
    // It throbs faster as the fuse burns down.
    const double throb = sin(14 * sqrt(left));
    const double lag = (double)bomb->lag / QD_BLAST_STRIDE / QD_BLAST_CELL;
    const QdPoint step = qd_direction_step(bomb->heading);
    put(stage, (QdSprite){.name = hot ? "blast/bomb-hot" : name},
        (QdVector){bomb->cell.x - step.x * lag, bomb->cell.y - step.y * lag}, 0.96 + 0.06 * throb, 1);
}

static bool shows_fire(const QdBlastState *state, QdPoint cell)
{
    return qd_blast_in_fire(state, cell) && qd_blast_cell(state, cell)->kind != QD_BLAST_WALL;
}

// The sides by which the fire on a cell is joined to more of the same explosions, a bit for each direction.
static uint32_t flame_links(const QdBlastState *state, QdPoint cell)
{
    uint32_t links = 0;
    for (const QdBlastExplosion *e = state->explosions; e < state->explosions + state->n_explosions; e++) {
        const int32_t distance = qd_point_distance(cell, e->cell);
        if (distance >= e->range || (cell.x != e->cell.x && cell.y != e->cell.y))
            continue;
        for (int d = 0; d < QD_DIRECTIONS; d++) {
            if (distance > 0 && qd_direction_of(qd_point_sub(cell, e->cell)) != (QdDirection)d)
                continue;
            const uint32_t from_before = (uint32_t)e->particles[d] << 1 >> distance;
            if ((from_before & 3) == 3)
                links |= 1U << qd_direction_opposite((QdDirection)d);
            if ((from_before & 6) == 6 && shows_fire(state, qd_point_step(cell, (QdDirection)d)))
                links |= 1U << d;
        }
    }
    return links;
}

static QdSprite flame_sprite(uint32_t links, int frame)
{
    enum {
        N = 1 << QD_NORTH,
        E = 1 << QD_EAST,
        S = 1 << QD_SOUTH,
        W = 1 << QD_WEST
    };
    static const struct {
        uint32_t links;
        const char *frames[2];
    } SHAPES[] = {
        {W, {"blast/flame-end-1", "blast/flame-end-2"}},
        {W | E, {"blast/flame-line-1", "blast/flame-line-2"}},
        {W | S, {"blast/flame-corner-1", "blast/flame-corner-2"}},
        {W | E | S, {"blast/flame-tee-1", "blast/flame-tee-2"}},
        {W | E | S | N, {"blast/flame-cross-1", "blast/flame-cross-2"}},
    };
    QdTurn turn = QD_UNTURNED;
    for (int quarter = 0; quarter < QD_DIRECTIONS; quarter++, turn = qd_turn_compose(turn, QD_TURN_RIGHT)) {
        for (size_t i = 0; i < G_N_ELEMENTS(SHAPES); i++) {
            if (((SHAPES[i].links << quarter | SHAPES[i].links >> (QD_DIRECTIONS - quarter)) & 0xf) == links)
                return (QdSprite){.name = SHAPES[i].frames[frame], .turn = turn};
        }
    }
    return (QdSprite){.name = frame == 0 ? "blast/flame-dot-1" : "blast/flame-dot-2"};
}

static void draw_fire(const Stage *stage)
{
    QD_FOR_CELLS(at, stage->visible) {
        if (shows_fire(stage->state, at))
            put(stage, flame_sprite(flame_links(stage->state, at), flicker(stage)), corner_of(at), 1, 1);
    }
}

static QdVector player_corner(const QdScene *scene, int32_t seat, double blend)
{
    const QdPoint from = scene->previous[seat - 1];
    const QdPoint to = scene->latest[seat - 1];
    return (QdVector){(from.x + (to.x - from.x) * blend) / QD_BLAST_CELL - 0.5,
                      (from.y + (to.y - from.y) * blend) / QD_BLAST_CELL - 0.5};
}

static const char *walking_body(const Stage *stage, int32_t seat)
{
    static const char *const BODIES[QD_DIRECTIONS][3] = {
        {"blast/player-north", "blast/player-north-1", "blast/player-north-2"},
        {"blast/player-east", "blast/player-east-1", "blast/player-east-2"},
        {"blast/player-south", "blast/player-south-1", "blast/player-south-2"},
        {"blast/player-east", "blast/player-east-1", "blast/player-east-2"},
    };
    static const int STRIDE[] = {1, 0, 2, 0};
    const QdBlastPlayer *player = &stage->state->players[seat - 1];
    if (!stage->state->over && !player->is_sliding && !player->is_carried &&
        !qd_point_equal(stage->scene->previous[seat - 1], player->position))
        return BODIES[player->facing][STRIDE[(size_t)(stage->frame->seconds * 10) % G_N_ELEMENTS(STRIDE)]];
    const bool blinks =
        player->facing == QD_SOUTH && fmod(stage->frame->seconds + seat * 0.8, SECONDS_BETWEEN_BLINKS) < 0.14;
    return blinks ? "blast/player-blink" : BODIES[player->facing][0];
}

// Players in a skin have no hats or colours to tell them apart.
static bool players_look_alike(const Stage *stage)
{
    return stage->scenery->theme != NULL &&
           qd_theme_drawing_skin(stage->scenery->theme, "blast/player", &(int32_t){0}) != NULL;
}

static void draw_player(const Stage *stage, int32_t seat)
{
    const QdBlastPlayer *player = &stage->state->players[seat - 1];
    const QdFrame *frame = stage->frame;
    QdVector corner = player_corner(stage->scene, seat, frame->blend);
    corner.y -= 0.08;
    if ((stage->state->winners & qd_seat_bit(seat)) != 0) {
        corner.y -= 0.3 * fabs(sin(frame->seconds * 6));
        put_look(stage, qd_blast_player_look(seat, "blast/player-cheer", QD_UNTURNED), corner, 1, 1);
        put(stage, (QdSprite){.name = "blast/crown"}, (QdVector){corner.x, corner.y - 1.1}, 0.6, 1);
    } else if (player->life == QD_BLAST_DYING) {
        corner.x += frame->calm ? 0 : 0.05 * sin(frame->seconds * 60);
        put_look(stage, qd_blast_player_look(seat, "blast/player-hurt", QD_UNTURNED), corner, 1, 1);
    } else {
        const bool shielded = player->life == QD_BLAST_INVULNERABLE && !stage->state->over;
        const bool dim =
            shielded && stage->state->tick - stage->state->round_start > stage->state->timings.invulnerable &&
            (frame->calm || flicker(stage) == 0);
        put_look(stage,
                 qd_blast_player_look(seat, walking_body(stage, seat),
                                      player->facing == QD_WEST ? QD_FLIP_X : QD_UNTURNED),
                 corner, 1, dim ? 0.55 : 1);
        if (player->has_shield)
            put(stage, (QdSprite){.name = "blast/bubble"}, corner, 1, 1);
        if (player->team != 0) {
            put(stage, (QdSprite){.name = "blast/decor/flag", .dye = qd_seat_colour(player->team)},
                (QdVector){corner.x - 0.35, corner.y}, 0.6, 1);
            put(stage, qd_blast_seat_badge(player->team), (QdVector){corner.x - 0.58, corner.y - 0.05}, 0.8,
                1);
        }
        if (frame->introducing || shielded || players_look_alike(stage))
            put(stage, qd_blast_seat_badge(seat), corner, 1, 1);
    }
}

// Scripts stand still between two rounds, though the ticks go on.
static double script_blend(const Stage *stage)
{
    return stage->state->break_ticks > 0 ? 1 : stage->frame->blend;
}

// Lower players and objects stand in front of higher ones.
static void draw_figures(const Stage *stage)
{
    QdObjectQueue objects = qd_object_queue_new(stage->scenery, stage->state->runtime, script_blend(stage));
    uint32_t waiting = stage->state->seats;
    while (waiting != 0) {
        int32_t highest = 0;
        for (int32_t seat = QD_MAX_SEATS; seat >= 1; seat--) {
            if ((waiting & qd_seat_bit(seat)) != 0 &&
                (highest == 0 || stage->scene->latest[seat - 1].y < stage->scene->latest[highest - 1].y))
                highest = seat;
        }
        waiting &= ~qd_seat_bit(highest);
        qd_object_queue_draw_behind(&objects,
                                    player_corner(stage->scene, highest, stage->frame->blend).y + 0.5);
        if (stage->state->players[highest - 1].life != QD_BLAST_DEAD)
            draw_player(stage, highest);
    }
    qd_object_queue_finish(&objects);
}

// On a level too large for the view: the first living person, or else the first living bot.
static QdVector focus(const QdScene *scene, double blend)
{
    int32_t chosen = 0;
    for (int32_t seat = QD_MAX_SEATS; seat >= 1; seat--) {
        if (scene->state->players[seat - 1].lives > 0 &&
            (chosen == 0 || qd_session_seat(scene->session, seat) == QD_WHO_PERSON ||
             qd_session_seat(scene->session, chosen) != QD_WHO_PERSON))
            chosen = seat;
    }
    const QdVector corner = player_corner(scene, MAX(chosen, 1), blend);
    return (QdVector){corner.x + 0.5, corner.y + 0.5};
}

static QdVector middle_of(QdVector corner)
{
    return (QdVector){corner.x + 0.5, corner.y + 0.5};
}

static void draw_light(const Stage *stage)
{
    const QdBlastState *state = stage->state;
    g_auto(QdLight) light = qd_light_begin(stage->scenery, stage->frame->calm);
    if (!qd_light_is_dark(&light))
        return;
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if ((state->seats & qd_seat_bit(seat)) != 0 && state->players[seat - 1].lives > 0)
            qd_light_add(&light, "player", middle_of(player_corner(stage->scene, seat, stage->frame->blend)));
    }
    for (size_t i = 0; i < state->n_bombs; i++)
        qd_light_add(&light, "bomb", middle_of(corner_of(state->bombs[i].cell)));
    QD_FOR_CELLS(at, stage->visible) {
        if (shows_fire(state, at))
            qd_light_add(&light, "fire", middle_of(corner_of(at)));
    }
    qd_light_add_objects(&light, state->runtime, script_blend(stage));
    qd_light_draw(&light);
}

QdCamera qd_blast_scene_draw(QdScene *scene, const QdFrame *frame)
{
    const QdBlastState *state = scene->state;
    const QdLevel *level = qd_session_level(scene->session);
    Stage stage = {.scene = scene, .state = state, .frame = frame};
    stage.camera = qd_camera_follow(state->bounds, frame->view, frame->min_cell, focus(scene, frame->blend));
    stage.camera.origin =
        qd_point_add(stage.camera.origin, qd_effects_shake_offset(scene->effects, frame, stage.camera.cell));
    stage.visible =
        qd_rect_intersect(qd_rect_grow(qd_camera_cells(&stage.camera, frame->view), 1), state->bounds);

    qd_draw_paper_round(frame, qd_camera_pixels(&stage.camera, stage.visible));
    g_auto(QdScenery) scenery =
        qd_scenery_begin_frame(frame, level, &(QdTerrainSource){read_terrain, scene}, &stage.camera,
                               qd_camera_pixels(&stage.camera, stage.visible));
    stage.scenery = &scenery;
    if (!qd_scenery_draw_sky(&scenery))
        draw_ground(&stage);
    qd_scenery_draw_layers(&scenery, QD_BEHIND);
    QD_FOR_CELLS(at, stage.visible) {
        if (qd_blast_cell(state, at)->kind != QD_BLAST_CRATE)
            draw_block(&stage, at);
    }
    qd_draw_goal_areas(state->runtime, frame, &stage.camera);
    for (size_t i = 0; i < state->n_bombs; i++)
        draw_bomb(&stage, &state->bombs[i]);
    draw_fire(&stage);
    QD_FOR_CELLS(at, stage.visible) {
        if (qd_blast_cell(state, at)->kind == QD_BLAST_CRATE)
            draw_block(&stage, at);
        const double warning =
            1 - qd_blast_ticks_to_fall(state, at) / (WARNING_SECONDS * state->timings.ticks_per_second);
        if (warning > 0 && qd_blast_cell(state, at)->kind != QD_BLAST_WALL)
            put(&stage, (QdSprite){.name = "blast/warning-shadow"}, corner_of(at), 1, warning);
    }
    draw_figures(&stage);
    qd_effects_draw(scene->effects, frame, &stage.camera);
    qd_scenery_draw_layers(&scenery, QD_IN_FRONT);
    draw_light(&stage);
    qd_draw_speeches(frame, &stage.camera, scene->session);
    return stage.camera;
}

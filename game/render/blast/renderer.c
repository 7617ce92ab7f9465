#include "renderer.h"

#include "base/i18n.h"
#include "cast.h"
#include "games/blast/match.h"
#include "joined.h"
#include "lessons.h"
#include "limbs.h"
#include "scene.h"
#include "soundtrack.h"
#include "terminal.h"

QdLook qd_blast_ground_look(QdPoint cell, QdBlastKind kind, QdBlastKind above)
{
    static const char *const TUFTS[16] = {"blast/tuft-1", "blast/tuft-2", "blast/tuft-3"};
    QdLook look = {{{.name = (cell.x + cell.y) % 2 == 0 ? "blast/floor-a" : "blast/floor-b"}}};
    if (kind == QD_BLAST_FLOOR)
        look.sprites[1].name = TUFTS[qd_variety(cell, G_N_ELEMENTS(TUFTS))];
    if (above == QD_BLAST_WALL && kind != QD_BLAST_WALL)
        look.sprites[2].name = "blast/floor-shadow";
    return look;
}

QdSprite qd_blast_block_sprite(const QdBlock *block, QdPoint cell)
{
    static const char *const NAMES[QD_BLAST_KINDS] = {NULL,
                                                      NULL,
                                                      "blast/crate",
                                                      "blast/bomb-bonus",
                                                      "blast/range-bonus",
                                                      "blast/speed-bonus",
                                                      "blast/kick-bonus",
                                                      "blast/shield-bonus",
                                                      "blast/ice",
                                                      "blast/conveyor-1",
                                                      "blast/teleporter-1",
                                                      "blast/weak-floor",
                                                      "blast/pit"};
    static const QdTurn TURNS[QD_DIRECTIONS] = {QD_TURN_LEFT, QD_UNTURNED, QD_TURN_RIGHT, QD_FLIP_X};
    const QdBlastKind kind = (QdBlastKind)block->type->kind;
    QdSprite sprite = {.name = NAMES[kind],
                       .dye = qd_colour_option(qd_item_number(&block->item, &qd_prop_tint))};
    if (kind == QD_BLAST_WALL)
        sprite.name = qd_variety(cell, 4) == 1 ? "blast/wall-2" : "blast/wall";
    else if (kind == QD_BLAST_FLOOR && sprite.dye != 0)
        sprite.name = "blast/floor-a";
    else if (kind == QD_BLAST_CONVEYOR)
        sprite.turn = TURNS[qd_item_number(&block->item, &qd_blast_direction)];
    else if (kind == QD_BLAST_TELEPORTER)
        sprite.livery = qd_seat_colour(3 + (int32_t)qd_item_number(&block->item, &qd_blast_channel));
    return sprite;
}

QdLook qd_blast_player_look(int32_t seat, const char *body, QdTurn turn)
{
    static const char *const HATS[] = {"blast/hat-1", "blast/hat-2", "blast/hat-3", "blast/hat-4",
                                       "blast/hat-5", "blast/hat-6", "blast/hat-7", "blast/hat-8"};
    const QdColour livery = qd_seat_colour(seat);
    return (QdLook){{{.name = body, .livery = livery, .turn = turn},
                     {.name = HATS[seat - 1], .livery = livery, .turn = turn}}};
}

QdSprite qd_blast_seat_badge(int32_t seat)
{
    static const char *const BADGES[] = {"blast/seat-1", "blast/seat-2", "blast/seat-3", "blast/seat-4",
                                         "blast/seat-5", "blast/seat-6", "blast/seat-7", "blast/seat-8"};
    return (QdSprite){.name = BADGES[seat - 1], .livery = qd_seat_colour(seat)};
}

static QdLook ground(const QdSurroundings *at)
{
    return qd_blast_ground_look(at->cell, (QdBlastKind)qd_block_shown_kind(at->block),
                                (QdBlastKind)qd_block_shown_kind(at->beside[QD_NORTH]));
}

QdSprite qd_blast_pair_badge(const QdBlock *block)
{
    if (block->type->kind != QD_BLAST_TELEPORTER)
        return (QdSprite){0};
    const int32_t pair = (int32_t)qd_item_number(&block->item, &qd_blast_channel);
    return (QdSprite){qd_blast_seat_badge(pair).name, .livery = QD_CREAM};
}

QdSprite qd_blast_arrow_badge(const QdBlock *block, const QdSprite *skin)
{
    const bool is_still =
        skin->sheet != NULL && skin->playing_tile == QD_NO_TILE && skin->playing_picture == NULL;
    if (block->type->kind != QD_BLAST_CONVEYOR || !(is_still || qd_sprite_is_blank(skin)))
        return (QdSprite){0};
    return (QdSprite){.name = "blast/mark-arrow", .turn = qd_blast_block_sprite(block, (QdPoint){0, 0}).turn};
}

static QdLook block(const QdSurroundings *at)
{
    static const char *const MARKS[] = {
        [QD_BLAST_LEAVES_NOTHING] = "blast/mark-nothing", [QD_BLAST_LEAVES_BOMB] = "blast/mark-bomb",
        [QD_BLAST_LEAVES_RANGE] = "blast/mark-range",     [QD_BLAST_LEAVES_SPEED] = "blast/mark-speed",
        [QD_BLAST_LEAVES_KICK] = "blast/mark-kick",       [QD_BLAST_LEAVES_SHIELD] = "blast/mark-shield",
    };
    if (qd_block_has_limbs(at->block))
        return qd_block_limbs_look(at->level, at->block);
    QdLook look = {{qd_blast_block_sprite(at->block, at->cell), qd_blast_pair_badge(at->block)}};
    if (at->block->type->kind == QD_BLAST_CRATE)
        look.sprites[1].name = MARKS[qd_item_number(&at->block->item, &qd_blast_leaves)];
    return look;
}

static QdLook wear(const QdSurroundings *at, QdLook skin)
{
    if (qd_block_has_limbs(at->block))
        return skin;
    const QdLook own = block(at);
    skin.sprites[0].turn = qd_turn_compose(skin.sprites[0].turn, own.sprites[0].turn);
    skin.sprites[1] = own.sprites[1];
    skin.sprites[2] = qd_blast_arrow_badge(at->block, &skin.sprites[0]);
    return skin;
}

static QdLook avatar(int32_t seat)
{
    return qd_blast_player_look(seat, "blast/player-south", QD_UNTURNED);
}

static QdLook object(const QdLevel *level, const QdObject *start)
{
    QdLook look = avatar(qd_object_seat(start));
    look.sprites[2] = qd_blast_seat_badge(qd_object_seat(start));
    return look;
}

static size_t stats(const QdScene *scene, int32_t seat, QdStat out[QD_MAX_STATS])
{
    const QdBlastState *state = qd_blast_scene_state(scene);
    const QdBlastPlayer *player = &state->players[seat - 1];
    size_t count = 0;
    if (state->rounds > 1)
        out[count++] = (QdStat){"blast/crown", _("Rounds won"), state->wins[seat - 1]};
    out[count++] = (QdStat){"blast/heart", qd_property_label(&qd_blast_lives), player->lives};
    out[count++] = (QdStat){"blast/bomb-bonus", qd_property_label(&qd_blast_bombs), player->bomb_limit};
    out[count++] = (QdStat){"blast/range-bonus", qd_property_label(&qd_blast_range), player->range};
    if (state->is_party) {
        out[count++] = (QdStat){"blast/speed-bonus", C_("block", "Speed bonus"), player->speed, true};
        out[count++] = (QdStat){"blast/kick-bonus", C_("block", "Kick bonus"), player->can_kick, true};
    }
    return count;
}

static uint32_t side(const QdState *state, int32_t seat)
{
    return qd_blast_side((const QdBlastState *)state, seat);
}

static const QdTutorialStep TUTORIAL[] = {
    {NC_("lesson", "Walk round the arena."), QD_MOVES},
    {NC_("lesson", "Drop a bomb beside a crate, then hide round a corner."), 1 << QD_BUTTON_ACTION},

    {0},
};

const QdRenderer qd_blast_renderer = {
    .schema = &qd_blast_schema,
    .looks.ground = ground,
    .looks.block = block,
    .looks.wear = wear,
    .looks.object = object,
    .looks.figures = &qd_blast_figures,
    .scene.create = qd_blast_scene_new,
    .scene.free = qd_blast_scene_free,
    .scene.observe = qd_blast_scene_observe,
    .scene.draw = qd_blast_scene_draw,
    .hud.avatar = avatar,
    .hud.stats = stats,
    .hud.side = side,
    .soundtrack = &qd_blast_soundtrack,
    .introduction.tutorial = TUTORIAL,
    .introduction.draw_cover = qd_blast_draw_cover,
    .introduction.lessons = qd_blast_lessons,
    .scene.terminal = qd_blast_terminal,
};

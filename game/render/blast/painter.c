#include "painter.h"

#include "base/i18n.h"

static const char *const DECORATIONS[] = {
    "blast/decor/daisies",
    "blast/decor/poppies",
    "blast/decor/bluebells",
    "blast/decor/clover",
    "blast/decor/pebbles",
    "blast/decor/mushrooms",
    "blast/decor/leaves",
    "blast/decor/puddle",
    "blast/decor/molehill",
    "blast/decor/stepping-stones",
    "blast/decor/tall-grass",
    "blast/decor/scorch",
    "blast/decor/path-line",
    "blast/decor/path-corner",
    "blast/decor/path-tee",
    "blast/decor/path-cross",
    "blast/decor/path-end",
    "blast/decor/paving",
    "blast/decor/ivy",
    "blast/decor/moss",
    "blast/decor/bunting",
    "blast/decor/flag",
    "blast/decor/lantern",
    "blast/decor/butterfly",
    NULL,
};

// The same for a cell every time, so that the lawn and the stones vary without flickering.
static uint32_t variety(QdPoint cell, uint32_t kinds)
{
    return (uint32_t)(qd_hash_add((uint64_t)cell.x, cell.y) % kinds);
}

QdLook qd_blast_ground_look(QdPoint cell, QdBlastKind kind, QdBlastKind above)
{
    static const char *const TUFTS[16] = {"blast/tuft-1", "blast/tuft-2", "blast/tuft-3"};
    QdLook look = {{{.name = (cell.x + cell.y) % 2 == 0 ? "blast/floor-a" : "blast/floor-b"}}};
    if (kind == QD_BLAST_FLOOR)
        look.sprites[1].name = TUFTS[variety(cell, G_N_ELEMENTS(TUFTS))];
    if (above == QD_BLAST_WALL && kind != QD_BLAST_WALL)
        look.sprites[2].name = "blast/floor-shadow";
    return look;
}

QdSprite qd_blast_block_sprite(const QdBlock *block, QdPoint cell)
{
    static const char *const NAMES[] = {
        [QD_BLAST_WALL] = "blast/wall",
        [QD_BLAST_CRATE] = "blast/crate",
        [QD_BLAST_BOMB_BONUS] = "blast/bomb-bonus",
        [QD_BLAST_RANGE_BONUS] = "blast/range-bonus",
    };
    QdSprite sprite = {.name = NAMES[block->type->kind],
                       .dye = qd_colour_option(qd_item_number(&block->item, &qd_prop_tint))};
    if (block->type->kind == QD_BLAST_WALL && variety(cell, 4) == 1)
        sprite.name = "blast/wall-2";
    if (block->type->kind == QD_BLAST_FLOOR && sprite.dye != 0)
        sprite.name = "blast/floor-a";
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
    return qd_blast_ground_look(at->cell, (QdBlastKind)at->block->type->kind,
                                (QdBlastKind)at->beside[QD_NORTH]->type->kind);
}

static QdLook block(const QdSurroundings *at)
{
    static const char *const MARKS[] = {
        [QD_BLAST_LEAVES_NOTHING] = "blast/mark-nothing",
        [QD_BLAST_LEAVES_BOMB] = "blast/mark-bomb",
        [QD_BLAST_LEAVES_RANGE] = "blast/mark-range",
    };
    QdLook look = {{qd_blast_block_sprite(at->block, at->cell)}};
    if (at->block->type->kind == QD_BLAST_CRATE)
        look.sprites[1].name = MARKS[qd_item_number(&at->block->item, &qd_blast_leaves)];
    return look;
}

static QdLook avatar(int32_t seat)
{
    return qd_blast_player_look(seat, "blast/player-south", QD_UNTURNED);
}

static QdLook object(const QdObject *start)
{
    QdLook look = avatar(qd_object_seat(start));
    look.sprites[2] = qd_blast_seat_badge(qd_object_seat(start));
    return look;
}

static size_t stats(const QdState *state, int32_t seat, QdStat out[QD_MOST_STATS])
{
    const QdBlastPlayer *player = &((const QdBlastState *)state)->players[seat - 1];
    out[0] = (QdStat){"blast/heart", qd_property_label(&qd_blast_lives), player->lives};
    out[1] = (QdStat){"blast/bomb-bonus", qd_property_label(&qd_blast_bombs), player->bomb_limit};
    out[2] = (QdStat){"blast/range-bonus", qd_property_label(&qd_blast_range), player->range};
    return 3;
}

const QdPainter qd_blast_painter = {
    .schema = &qd_blast_schema,
    .decorations = DECORATIONS,
    .ground = ground,
    .block = block,
    .object = object,
    .scene_new = qd_blast_scene_new,
    .scene_free = qd_blast_scene_free,
    .scene_observe = qd_blast_scene_observe,
    .scene_draw = qd_blast_scene_draw,
    .avatar = avatar,
    .stats = stats,
    .action_label = NC_("control", "Bomb"),
    .terminal = qd_blast_terminal,
};

#include "lessons.h"

#include "base/i18n.h"
#include "sketch.h"

// Digits are players and @ a bomb. The rest is fire: its middle, its arms, and its tips to the east, south,
// west and north.
static QdLook look_of(char letter)
{
    static const char LETTERS[] = "@+-|>v<^";
    static const QdSprite SPRITES[] = {
        {"blast/bomb-1"},
        {"blast/flame-cross-1"},
        {"blast/flame-line-1"},
        {"blast/flame-line-1", .turn = QD_TURN_RIGHT},
        {"blast/flame-end-1"},
        {"blast/flame-end-1", .turn = QD_TURN_RIGHT},
        {"blast/flame-end-1", .turn = QD_FLIP_X},
        {"blast/flame-end-1", .turn = QD_TURN_LEFT},
    };
    if (g_ascii_isdigit(letter))
        return qd_blast_player_look(letter - '0', "blast/player-south", QD_UNTURNED);
    const char *found = strchr(LETTERS, letter);
    return found != NULL ? (QdLook){{SPRITES[found - LETTERS]}} : (QdLook){0};
}

static void draw_sketch(const QdFrame *frame, const QdSketch *sketch)
{
    g_autoptr(QdLevel) level = qd_sketch_level(sketch, &qd_blast_schema, "", NULL);
    const QdCamera camera = qd_sketch_draw(sketch, level, frame);
    QD_FOR_CELLS(cell, qd_level_bounds(level)) {
        const QdLook look = look_of(sketch->rows[cell.y][cell.x]);
        qd_draw_look(frame->list, &look, qd_camera_to_pixel(&camera, (QdVector){cell.x, cell.y}),
                     (int32_t)camera.cell, 1);
    }
}

void qd_blast_draw_cover(const QdFrame *frame)
{
    draw_sketch(frame, QD_COVER_SKETCH("x^2.x", "#|#@#", "<+->x", "#v#.#", "x.r1.", "#x#.#"));
}

static void illustrate_goal(const QdFrame *frame)
{
    draw_sketch(frame,
                QD_SKETCH("..x..^..xx..x.2.", "1#.#.|.#x#.#.#.#", "...<-+->x...@..x", ".#x#.v.#.#x#.#3."));
}

static void illustrate_bonuses(const QdFrame *frame)
{
    draw_sketch(frame, QD_SKETCH(".b.x.r.", "x#.#.#x", ".s.k.h.", ".#x#1#."));
}

static void illustrate_floors(const QdFrame *frame)
{
    draw_sketch(frame, QD_SKETCH("T.iii..", ".#i#i#f", "1EEE..o", ".#.#.#T"));
}

static void illustrate_friends(const QdFrame *frame)
{
    draw_sketch(frame, QD_SKETCH(".......", ".1.2.3.", "4.5.6.7", "...8..."));
}

const QdLesson qd_blast_lessons[] = {
    {NC_("lesson", "Be the last one standing"),
     NC_("lesson", "A bomb bursts in a cross. Its fire breaks crates, sets off other bombs and stops at "
                   "walls, so hide round a corner."),
     illustrate_goal},
    {NC_("lesson", "Grow stronger"),
     NC_("lesson", "Crates hide bonuses: more bombs, longer fire, speed, a kick and a shield."),
     illustrate_bonuses},
    {NC_("lesson", "Watch your step"),
     NC_("lesson", "You slide on ice, and belts carry you. A portal leads to the other with its number."),
     illustrate_floors},
    {NC_("lesson", "Bring friends"),
     NC_("lesson", "Four can share the keyboard. With gamepads, eight can play: press any button to join."),
     illustrate_friends},
    {0},
};

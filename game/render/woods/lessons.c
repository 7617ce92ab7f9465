#include "lessons.h"

#include "actors.h"
#include "base/i18n.h"
#include "lines.h"
#include "sketch.h"

// Small letters are enemies and digits allies. The hero, if there is one, shoots at `degrees`.
static void draw_sketch(const QdFrame *frame, const QdSketch *sketch, double degrees, double reach)
{
    g_autoptr(QdLevel) level =
        qd_sketch_level(sketch, &qd_woods_schema, "HRG", (const char *[]){"hero", "rose", "gate"});
    g_autoptr(QdWoodsState) state = qd_woods_state_new(level);
    const QdCamera camera = qd_sketch_draw(sketch, level, frame);
    if (!sketch->fills)
        qd_woods_draw_routes(state, NULL, frame, &camera, 0.8);
    if (reach > 0)
        qd_woods_draw_flight(&state->terrain,
                             qd_missile_new(state->hero.at, QD_FIXED(degrees), state->shot_speed, 2),
                             QD_CELLS(reach), frame, &camera);
    QD_FOR_CELLS(cell, qd_level_bounds(level)) {
        const char letter = sketch->rows[cell.y][cell.x];
        QdSprite sprite = {0};
        if (letter >= 'a' && letter < 'a' + QD_ENEMY_KINDS)
            sprite.name = qd_enemy_sprite((QdEnemyKind)(letter - 'a'), QD_EAST, 0);
        else if (g_ascii_isdigit(letter))
            sprite.name = qd_ally_sprite((QdAllyKind)(letter - '1'), 0, false);
        qd_draw_centred(frame, &camera, &sprite, qd_cell_middle(cell), 1, 1);
    }
}

void qd_woods_draw_cover(const QdFrame *frame)
{
    draw_sketch(frame, QD_COVER_SKETCH("#####", ".....", "c.#.H", "a....", "~.1.R", "~~..#"), 216.87, 4.6);
}

static void illustrate_goal(const QdFrame *frame)
{
    draw_sketch(frame,
                QD_SKETCH("........#....~~..H....", "G.a.a...#.b..~~.....R.", "....,,..........#.....",
                          "###.,,..xx......#..###"),
                0, 0);
}

static void illustrate_rebounds(const QdFrame *frame)
{
    draw_sketch(frame, QD_SKETCH("#######", ".......", ".c.#.H.", "...#..."), 216.87, 4.6);
}

static void illustrate_allies(const QdFrame *frame)
{
    draw_sketch(frame, QD_SKETCH("##.....", ".1...2.", "...3...", ".4...##"), 0, 0);
}

static void illustrate_enemies(const QdFrame *frame)
{
    draw_sketch(frame, QD_SKETCH(".a.b...", "......#", ".c.d.f.", "..e...."), 0, 0);
}

const QdLesson qd_woods_lessons[] = {
    {NC_("lesson", "Keep the rose alive"),
     NC_("lesson",
         "Creatures come out of the gates in waves, and each one that reaches a rose takes petals. Walk "
         "with the keys. Aim with the pointer and click, or aim with the keys and fire."),
     illustrate_goal},
    {NC_("lesson", "Bank your shots"),
     NC_("lesson", "A seed does double damage after one bounce, and triple after two. The line shows where "
                   "it will go."),
     illustrate_rebounds},
    {NC_("lesson", "Call on allies"),
     NC_("lesson",
         "Beaten creatures pay acorns. Pick an ally, then a cell. Creatures have to walk round it."),
     illustrate_allies},
    {NC_("lesson", "Know your enemy"),
     NC_("lesson", "Only a rebound hurts the blue shellback. The pink muncher eats brambles, and the spider "
                   "hunts you."),
     illustrate_enemies},
    {0},
};

#include "lessons.h"

#include "base/i18n.h"
#include "games/clockwork/schema.h"
#include "sketch.h"

static void draw_sketch(const QdFrame *frame, const QdSketch *sketch)
{
    static const char *const OBJECTS[] = {"hero", "exit",    "beetle", "kettle",
                                          "pot",  "lantern", "moth",   "switch"};
    g_autoptr(QdLevel) level = qd_sketch_level(sketch, &qd_clockwork_schema, "HEBKPAMS", OBJECTS);
    qd_sketch_draw(sketch, level, frame);
}

void qd_clockwork_draw_cover(const QdFrame *frame)
{
    draw_sketch(frame, QD_COVER_SKETCH("o..M", ".o..", ".H.E", "#.B#", "####"));
}

static void illustrate_goal(const QdFrame *frame)
{
    draw_sketch(frame, QD_SKETCH(".....oo.......", "....o..o....E.", ".H.....c./####", "#####^########"));
}

static void illustrate_beetles(const QdFrame *frame)
{
    draw_sketch(frame, QD_SKETCH("...H..M", ".......", "...B...", "#######"));
}

static void illustrate_rides(const QdFrame *frame)
{
    draw_sketch(frame, QD_SKETCH("..H....", "..K..A.", "#......", "#^^^^^#"));
}

static void illustrate_doors(const QdFrame *frame)
{
    draw_sketch(frame, QD_SKETCH("..k...#", "......#", "HP.S..L", "#######"));
}

static void illustrate_walls(const QdFrame *frame)
{
    draw_sketch(frame, QD_SKETCH("##..o##", "##.H.##", "##...##", "##...##"));
}

static void illustrate_team(const QdFrame *frame)
{
    const QdSketch *sketch = QD_SKETCH(".....o.", ".....##", "..H..##", "#######");
    g_autoptr(QdLevel) level =
        qd_sketch_level(sketch, &qd_clockwork_schema, "H", (const char *const[]){"hero"});
    ((QdObject *)qd_level_append(level, qd_item_copy(qd_level_get(level, QD_OBJECTS, 0))))->cell.y--;
    qd_sketch_draw(sketch, level, frame);
}

const QdLesson qd_clockwork_lessons[] = {
    {NC_("lesson", "Find the way out"),
     NC_("lesson", "Run to the exit, and collect gears on the way. Hold jump to go higher. A lit bulb mends "
                   "you, and you start again from there."),
     illustrate_goal},
    {NC_("lesson", "Stomp, grab, throw"),
     NC_("lesson",
         "Land on a beetle to stun it. Grab picks it up, and then throws it; with down, it puts it down."),
     illustrate_beetles},
    {NC_("lesson", "Catch a ride"),
     NC_("lesson", "A kettle throws you high when it boils. Hold up or grab to catch a lantern, and jump to "
                   "leave with its swing."),
     illustrate_rides},
    {NC_("lesson", "Open the way"),
     NC_("lesson", "A key opens one lock. A switch opens its gate under you, a pot or a beetle."),
     illustrate_doors},
    {NC_("lesson", "New moves"),
     NC_("lesson", "Some levels let you jump off walls, and dash in the direction that you hold. Landing "
                   "winds you up for the next dash."),
     illustrate_walls},
    {NC_("lesson", "Play together"),
     NC_("lesson", "Up to four can play. Stand on each other, or grab a partner and throw him. Whoever falls "
                   "comes back at a partner."),
     illustrate_team},
    {0},
};

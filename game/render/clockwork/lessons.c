#include "scene.h"

#include "../level-paint.h"
#include "base/i18n.h"
#include "level/query.h"
#include "level/types.h"

// The pictures are small levels, in which capitals are objects.
static void draw_sketch(const QdFrame *frame, const char *const rows[4])
{
    static const char LETTERS[] = "HEBKPAMS";
    static const char *const OBJECTS[] = {"hero", "exit",    "beetle", "kettle",
                                          "pot",  "lantern", "moth",   "switch"};
    g_autoptr(QdLevel) level = qd_level_new(&qd_clockwork_schema, (int32_t)strlen(rows[0]), 4);
    QD_FOR_CELLS(cell, qd_level_bounds(level)) {
        const char *letter = strchr(LETTERS, rows[cell.y][cell.x]);
        if (letter != NULL)
            qd_level_add_object(level, qd_level_find_object_type(level, OBJECTS[letter - LETTERS], NULL),
                                cell);
        else
            qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN), cell, (gunichar)rows[cell.y][cell.x]);
    }
    const QdCamera camera = qd_camera_fit(qd_level_bounds(level), frame->view, frame->view.height);
    qd_paint_level(frame->cr, frame->sprites, level, &camera, frame->view);
}

static void illustrate_goal(const QdFrame *frame)
{
    draw_sketch(frame,
                (const char *[]){".....oo.......", "....o..o....E.", ".H.....c./####", "#####^########"});
}

static void illustrate_beetles(const QdFrame *frame)
{
    draw_sketch(frame, (const char *[]){"...H..M", ".......", "...B...", "#######"});
}

static void illustrate_rides(const QdFrame *frame)
{
    draw_sketch(frame, (const char *[]){"..H....", "..K..A.", "#......", "#^^^^^#"});
}

static void illustrate_doors(const QdFrame *frame)
{
    draw_sketch(frame, (const char *[]){"..k...#", "......#", "HP.S..L", "#######"});
}

const QdLesson qd_clockwork_lessons[] = {
    {NC_("lesson", "Find the way out"),
     NC_("lesson", "Run to the door, and collect gears on the way. Hold jump to go higher. A lit bulb mends "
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
     NC_("lesson", "A key opens one lock. A switch opens its door under you, a pot or a beetle."),
     illustrate_doors},
    {0},
};

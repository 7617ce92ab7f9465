#include "guides.h"

#include "draw-list.h"
#include "games/clockwork/camera.h"
#include "games/clockwork/setup.h"
#include "games/clockwork/step.h"
#include "level/query.h"
#include "level/types.h"
#include "script/compiler.h"

// The hero's running jump from the pointer, by the real rules, and the camera's view of him there.

enum {
    RUN_UP_TICKS = 12,
    JUMP_TICKS = 90,
    /// The jump is tried in a copy of this many cells round the pointer.
    NEARBY = 24,
};

struct QdSurvey {
    QdLevel *level;
    const QdObjectType *hero; ///< NULL when the scripts cannot run.
    QdPoint cell;
    GArray *arcs[2];
    GArray *cameras; ///< QdCameraArea.
};

static const QdObjectType *hero_type(const QdLevel *level)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdProgram) program = qd_level_program(level, problems);
    QD_FOR_OBJECT_TYPES(type, level) {
        if (qd_problems_count(problems, QD_SEVERITY_ERROR) == 0 && type->signature != NULL &&
            (qd_program_find(program, type->name, false)->casts & QD_CAST_HERO) != 0)
            return type;
    }
    return NULL;
}

static QdSurvey *survey_new(const QdLevel *level)
{
    const QdSurvey survey = {
        qd_level_copy(level),
        hero_type(level),
        {-1, -1},
        {g_array_new(FALSE, FALSE, sizeof(QdVector)), g_array_new(FALSE, FALSE, sizeof(QdVector))},
        qd_level_camera_areas(level)};
    return g_memdup2(&survey, sizeof survey);
}

static void survey_free(QdSurvey *survey)
{
    qd_level_free(survey->level);
    g_array_unref(survey->arcs[0]);
    g_array_unref(survey->arcs[1]);
    g_array_unref(survey->cameras);
    g_free(survey);
}

// He arrives at full speed, and jumps from the cell as though it had a floor.
static void try_jump(const QdLevel *nearby, QdPoint origin, QdKey way, GArray *arc)
{
    g_autoptr(QdClockworkState) state = qd_clockwork_state_new(nearby, 1);
    const QdRect start = qd_actor(&state->runtime, state->heroes[0].handle)->body;
    for (int tick = 0; tick < RUN_UP_TICKS + JUMP_TICKS; tick++) {
        QdActor *hero = qd_living_actor(&state->runtime, state->heroes[0].handle);
        if (hero == NULL)
            return;
        if (tick <= RUN_UP_TICKS) {
            hero->body = start;
            hero->velocity.y = 0;
            hero->is_grounded = true;
        }
        const QdVector feet = qd_clockwork_vector(qd_actor_feet(hero));
        if (tick >= RUN_UP_TICKS)
            g_array_append_val(arc, ((QdVector){feet.x + origin.x, feet.y + origin.y}));
        if (tick > RUN_UP_TICKS &&
            (hero->is_grounded || state->runtime.shared[QD_SHARED_HEARTS] <= 0 || hero->is_faint))
            return;
        const uint32_t jump = 1U << QD_KEY_JUMP;
        qd_clockwork_step(state, 1U << way | (tick >= RUN_UP_TICKS ? jump : 0),
                          tick == RUN_UP_TICKS ? jump : 0);
    }
}

static void survey_jumps(QdSurvey *survey, QdPoint cell)
{
    survey->cell = cell;
    const QdRect area =
        qd_rect_intersect(qd_rect_grow(qd_rect_of_cell(cell), NEARBY), qd_level_bounds(survey->level));
    g_autoptr(QdLevel) nearby = qd_level_copy(survey->level);
    qd_level_clear(nearby, QD_OBJECTS);
    qd_level_clear(nearby, QD_LAYERS);
    qd_level_clear(nearby, QD_ROOMS);
    qd_item_unset(qd_level_edit(nearby, QD_SETTINGS, 0), &qd_clockwork_heroes);
    qd_level_add_object(nearby, survey->hero, cell);
    qd_level_reframe(nearby, area);
    g_autofree uint32_t *symbol = qd_level_flatten(survey->level, qd_rect_of_cell(cell));
    for (QdKey way = QD_KEY_LEFT; way <= QD_KEY_RIGHT; way++) {
        g_array_set_size(survey->arcs[way], 0);
        if (*symbol == QD_EMPTY)
            try_jump(nearby, (QdPoint){area.x, area.y}, way, survey->arcs[way]);
    }
}

// What a player sees who stands in a cell. It shows only in a level that is larger than that.
static void draw_view(const QdSurvey *survey, const QdFrame *frame, const QdCamera *camera, QdPoint cell)
{
    const QdRect bounds = qd_level_bounds(survey->level);
    const QdView view =
        qd_view_at_rest(bounds, qd_camera_area_at(survey->cameras, cell), qd_feet_in_cell(cell));
    const QdRect whole = qd_rect_scale(bounds, QD_CLOCKWORK_CELL);
    const QdRect seen = qd_rect_intersect(qd_view_rect(&view), whole);
    if (qd_rect_equal(seen, whole))
        return;
    const QdPoint corner = qd_camera_to_pixel(camera, qd_clockwork_vector((QdPoint){seen.x, seen.y}));
    const QdVector size = qd_clockwork_vector((QdPoint){seen.width, seen.height});
    qd_outline_rect(frame->list, (QdVector){corner.x, corner.y},
                    (QdVector){size.x * camera->cell, size.y * camera->cell});
    qd_draw_stroke(frame->list, QD_INK, 0.5, (QdPen){4});
    qd_outline_again(frame->list);
    qd_draw_stroke(frame->list, QD_CREAM, 0.9, (QdPen){2, false, 10, 6});
}

static void draw(QdSurvey *survey, const QdFrame *frame, const QdCamera *camera, const QdPoint *pointer)
{
    if (pointer == NULL || survey->hero == NULL ||
        !qd_rect_contains(qd_level_bounds(survey->level), *pointer))
        return;
    draw_view(survey, frame, camera, *pointer);
    if (!qd_point_equal(*pointer, survey->cell))
        survey_jumps(survey, *pointer);
    for (size_t way = 0; way < G_N_ELEMENTS(survey->arcs); way++) {
        const GArray *arc = survey->arcs[way];
        for (guint i = (arc->len + 1) % 2; i < arc->len; i += 2) {
            const QdPoint pixel = qd_camera_to_pixel(camera, g_array_index(arc, QdVector, i));
            qd_outline_circle(frame->list, (QdVector){pixel.x, pixel.y},
                              MAX(camera->cell / (i + 1 == arc->len ? 7 : 16), 1.5));
            qd_draw_fill(frame->list, QD_GOLD, 0.85);
        }
    }
}

const QdGuides qd_clockwork_guides = {survey_new, survey_free, draw};

#include "games/clockwork/camera.h"

#include "base/work.h"
#include "games/clockwork/body.h"
#include "games/clockwork/heroes.h"

// It leans the way that the hero runs, and keeps to the last floor, so that a jump does not move the picture.
// With several heroes it draws back to hold them all.

enum {
    CELL = QD_CLOCKWORK_CELL,
    MAX_LEAD = CELL * 5 / 2,
    SLACK_ABOVE = CELL * 7 / 2,
    /// In thousandths of the remaining way a tick.
    LEAD_GAIN = 25,
    FOLLOW_GAIN = 140,
    ZOOM_GAIN = 60,
    /// Kept clear round a team.
    TEAM_MARGIN = 3 * CELL,
    MIN_LOCKED_ROWS = 8,
    MAX_LOCKED_ROWS = 32,
    /// Creatures wake this far outside the view, which a wide window does not show either.
    WAKING_MARGIN = 5 * CELL,
};

static int32_t ease(int32_t value, int32_t target, int32_t gain)
{
    return value + (int32_t)(((int64_t)target - value) * gain / 1000);
}

QdRect qd_view_rect(const QdView *view)
{
    const int32_t width = view->height * QD_VIEW_ASPECT;
    return (QdRect){view->centre.x - width / 2, view->centre.y - view->height / 2, width, view->height};
}

static int32_t keep_within(int32_t centre, int32_t size, int32_t start, int32_t length)
{
    return size >= length ? start + length / 2 : CLAMP(centre, start + size / 2, start + length - size / 2);
}

static QdPoint confine(QdPoint centre, int32_t height, QdRect cells)
{
    const QdRect area = qd_rect_scale(cells, CELL);
    return (QdPoint){keep_within(centre.x, height * QD_VIEW_ASPECT, area.x, area.width),
                     keep_within(centre.y, height, area.y, area.height)};
}

static int32_t height_to_hold(int32_t width, int32_t height)
{
    return MAX(height, width / QD_VIEW_ASPECT);
}

static QdView aim(QdRect bounds, const QdCameraArea *area, QdPoint centre, int32_t height)
{
    if (area != NULL && area->mode == QD_CAMERA_LOCKS)
        height = CLAMP(height_to_hold(area->cells.width * CELL, area->cells.height * CELL),
                       MIN_LOCKED_ROWS * CELL, MAX_LOCKED_ROWS * CELL);
    return (QdView){confine(area != NULL ? confine(centre, height, area->cells) : centre, height, bounds),
                    height};
}

QdView qd_view_at_rest(QdRect bounds, const QdCameraArea *area, QdPoint feet)
{
    return aim(bounds, area, (QdPoint){feet.x, feet.y - CELL / 2}, QD_VIEW_ROWS * CELL);
}

const QdCameraArea *qd_camera_area_at(const GArray *areas, QdPoint cell)
{
    const QdCameraArea *smallest = NULL;
    qd_work_add(areas->len, 2);
    for (guint i = 0; i < areas->len; i++) {
        const QdCameraArea *area = &g_array_index(areas, QdCameraArea, i);
        if (qd_rect_contains(area->cells, cell) &&
            (smallest == NULL || qd_rect_area(area->cells) < qd_rect_area(smallest->cells)))
            smallest = area;
    }
    return smallest;
}

// Round the heroes who are in play, or round them all when none is.
static QdRect box_round_heroes(const QdClockworkState *state)
{
    QdRect all = {0};
    QdRect playing = {0};
    QD_FOR_HEROES(actor, state) {
        all = qd_rect_union(all, actor->body);
        playing = qd_hero_is_down(state, actor) ? playing : qd_rect_union(playing, actor->body);
    }
    return qd_rect_is_empty(playing) ? all : playing;
}

// One that scrolls holds on to a hero who falls out of it.
static const QdCameraArea *current_area(const QdClockworkState *state, QdRect heroes)
{
    const QdCameraArea *last = state->camera.area;
    const QdPoint cell =
        qd_rect_clamp(state->runtime.setting->bounds,
                      qd_cell_of_place((QdPoint){heroes.x + heroes.width / 2, heroes.y + heroes.height / 2}));
    if (last != NULL && last->mode == QD_CAMERA_SCROLLS &&
        qd_rect_contains(qd_rect_grow(last->cells, 2), cell))
        return last;
    return qd_camera_area_at(state->room->cameras, cell);
}

static QdView target_of(QdClockworkState *state, QdRect heroes)
{
    QdRulesCamera *camera = &state->camera;
    const QdRect bounds = state->runtime.setting->bounds;
    if (state->layout->n_heroes > 1) {
        const QdRect room = qd_rect_grow(heroes, TEAM_MARGIN);
        return aim(
            bounds, camera->area, (QdPoint){room.x + room.width / 2, room.y + room.height / 2},
            CLAMP(height_to_hold(room.width, room.height), QD_VIEW_ROWS * CELL, QD_MAX_VIEW_ROWS * CELL));
    }
    const QdActor *hero = qd_lead_hero(state);
    const QdPoint feet = qd_actor_feet(hero);
    if (ABS(hero->velocity.x) > QD_PIXELS(1))
        camera->lead = ease(camera->lead, hero->velocity.x > 0 ? MAX_LEAD : -MAX_LEAD, LEAD_GAIN);
    camera->floor = hero->is_grounded ? feet.y : CLAMP(camera->floor, feet.y, feet.y + SLACK_ABOVE);
    return qd_view_at_rest(bounds, camera->area, (QdPoint){feet.x + camera->lead, camera->floor});
}

void qd_view_reset(QdClockworkState *state)
{
    const QdRect heroes = box_round_heroes(state);
    if (qd_rect_is_empty(heroes))
        return;
    state->camera = (QdRulesCamera){.floor = qd_box_feet(heroes).y, .cuts = state->camera.cuts + 1};
    state->camera.area = current_area(state, heroes);
    state->camera.view = target_of(state, heroes);
}

// It never goes back, and a hero who runs ahead draws it along.
static int32_t scroll(int32_t now, int32_t followed, int32_t speed, int32_t end)
{
    return speed > 0 ? MAX(MIN(MAX(now + speed, followed), end), now)
                     : MIN(MAX(MIN(now + speed, followed), end), now);
}

static QdPoint scrolled(const QdClockworkState *state, QdPoint followed, int32_t height)
{
    const QdCameraArea *area = state->camera.area;
    const QdPoint now = state->camera.view.centre;
    const QdPoint step = qd_direction_step(area->direction);
    const int32_t far = QD_MAX_SIDE * CELL;
    const QdPoint end =
        aim(state->runtime.setting->bounds, area, (QdPoint){step.x * far, step.y * far}, height).centre;
    return step.x != 0 ? (QdPoint){scroll(now.x, followed.x, step.x * area->speed, end.x), followed.y}
                       : (QdPoint){followed.x, scroll(now.y, followed.y, step.y * area->speed, end.y)};
}

// The trailing edge pushes a hero sideways. One who cannot give way, or whom it passes, has fallen.
static void sweep_up(QdClockworkState *state, QdActor *hero)
{
    const QdRect view = qd_view_rect(&state->camera.view);
    const QdRect body = hero->body;
    const QdDirection direction = state->camera.area->direction;
    const int32_t behind[QD_DIRECTIONS] = {body.y - view.y - view.height, view.x - body.x - body.width,
                                           view.y - body.y - body.height, body.x - view.x - view.width};
    const int32_t step = qd_direction_step(direction).x;
    const int32_t push = MIN(behind[direction] + body.width, QD_TOP_SPEED);
    if (behind[direction] > CELL / 2)
        qd_hero_fall(state, hero);
    else if (step != 0 && push > 0)
        qd_body_walk(state, hero, step * push);
}

static void wake_creatures(QdClockworkState *state)
{
    const QdRect near = qd_rect_grow(qd_view_rect(&state->camera.view), WAKING_MARGIN);
    QD_FOR_ACTORS(actor, &state->runtime)
        actor->is_asleep = actor->is_asleep && !qd_rect_overlaps(near, actor->body);
}

void qd_view_step(QdClockworkState *state)
{
    QdRulesCamera *camera = &state->camera;
    const QdRect heroes = box_round_heroes(state);
    if (qd_rect_is_empty(heroes))
        return;
    camera->area = current_area(state, heroes);
    const QdView target = target_of(state, heroes);
    const QdView now = camera->view;
    const int32_t height = ease(now.height, target.height, ZOOM_GAIN);
    const QdPoint followed = {
        ease(now.centre.x, target.centre.x, FOLLOW_GAIN),
        ease(now.centre.y, target.centre.y, target.centre.y > now.centre.y ? FOLLOW_GAIN : FOLLOW_GAIN / 2)};
    const bool scrolls = qd_view_scrolls(state) && !qd_heroes_are_down(state);
    camera->view = (QdView){scrolls ? scrolled(state, followed, height) : followed, height};
    QD_FOR_HEROES(hero, state) {
        if (scrolls && !qd_hero_is_down(state, hero) && hero->parent == 0)
            sweep_up(state, hero);
    }
    if (state->room->creatures_sleep)
        wake_creatures(state);
}

#include "sim/check.h"
#include "base/i18n.h"
#include "games/blast/state.h"
#include "level/query.h"
#include "path/region.h"

typedef struct {
    QdProblems *problems;
    QdRect bounds;
    uint8_t *kinds;
    const QdObject *starts[QD_MOST_SEATS]; ///< Those inside the level, one for each seat.
    size_t n_starts;
} Checker;

static uint8_t *read_kinds(const QdLevel *level)
{
    const QdRect bounds = qd_level_bounds(level);
    g_autofree uint32_t *symbols = qd_level_flatten(level, bounds);
    uint8_t *kinds = g_malloc0(MAX(qd_rect_area(bounds), 1));
    for (size_t i = 0; i < qd_rect_area(bounds); i++)
        kinds[i] = (uint8_t)qd_level_block(level, symbols[i])->type->kind;
    return kinds;
}

static bool is_open(const Checker *checker, QdPoint cell)
{
    return qd_rect_contains(checker->bounds, cell) &&
           !qd_blast_is_solid(checker->kinds[qd_rect_index(checker->bounds, cell)]);
}

static void use_classic_rules(QdLevel *level, const QdProblem *problem)
{
    qd_level_set_setting(level, &qd_blast_rules, QD_BLAST_CLASSIC);
}

// Clears the next cell across and the next one down or up, towards the middle: a corner to hide round.
static void make_room(QdLevel *level, QdPoint start)
{
    const QdRect bounds = qd_level_bounds(level);
    qd_level_force_cell(level, start, QD_EMPTY);
    qd_level_force_cell(level, qd_point_step(start, start.x < bounds.width / 2 ? QD_EAST : QD_WEST),
                        QD_EMPTY);
    qd_level_force_cell(level, qd_point_step(start, start.y < bounds.height / 2 ? QD_SOUTH : QD_NORTH),
                        QD_EMPTY);
}

static void make_room_at_place(QdLevel *level, const QdProblem *problem)
{
    make_room(level, (QdPoint){problem->place.x, problem->place.y});
}

static void add_starts(QdLevel *level, const QdProblem *problem)
{
    const QdRect bounds = qd_level_bounds(level);
    const QdPoint corners[] = {{1, 1}, {bounds.width - 2, bounds.height - 2}, {0, 0}, {bounds.width - 1, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(corners) && qd_level_count(level, QD_OBJECTS) < 2; i++) {
        const QdPoint corner = qd_rect_clamp(bounds, corners[i]);
        if (qd_level_object_at(level, corner) < 0 &&
            qd_level_add_object(level, qd_blast_schema.objects, corner) != NULL)
            make_room(level, corner);
    }
}

// A bomb can be outlived unless all the ground that a player can reach is one straight line within its range.
static bool can_outlive_a_bomb(const Checker *checker, const QdObject *start)
{
    int32_t arms[QD_DIRECTIONS] = {0};
    const int32_t range = (int32_t)qd_item_number(&start->item, &qd_blast_range);
    for (int d = 0; d < QD_DIRECTIONS; d++) {
        const QdDirection side = (QdDirection)((d + 1) % QD_DIRECTIONS);
        for (QdPoint cell = qd_point_step(start->cell, (QdDirection)d);
             is_open(checker, cell) && arms[d] < range; cell = qd_point_step(cell, (QdDirection)d)) {
            if (is_open(checker, qd_point_step(cell, side)) ||
                is_open(checker, qd_point_step(cell, qd_direction_opposite(side))))
                return true;
            arms[d]++;
        }
    }
    const int32_t across = arms[QD_EAST] + arms[QD_WEST];
    const int32_t down = arms[QD_NORTH] + arms[QD_SOUTH];
    return (across > 0 && down > 0) || across + down >= range;
}

static void check_start(const Checker *checker, size_t index)
{
    const QdObject *start = checker->starts[index];
    const int32_t seat = qd_object_seat(start);
    const int32_t line = start->item.line;
    const QdBlastKind kind = checker->kinds[qd_rect_index(checker->bounds, start->cell)];
    if (qd_blast_is_solid(kind)) {
        QdProblem *problem = qd_problems_error(checker->problems, line,
                                               kind == QD_BLAST_WALL ? _("player %d starts inside a wall")
                                                                     : _("player %d starts inside a crate"),
                                               seat);
        qd_problem_offer(qd_problem_about(problem, start), qd_fix_clear_place, _("Clear the Cell"));
    } else if (qd_item_number(&start->item, &qd_blast_lives) > 0 && !can_outlive_a_bomb(checker, start)) {
        QdProblem *problem = qd_problems_warn(checker->problems, line,
                                              _("player %d has nowhere to hide from their first bomb"), seat);
        qd_problem_offer(qd_problem_about(problem, start), make_room_at_place, _("Make Room"));
    }
    for (size_t i = 0; i < index; i++) {
        if (qd_point_equal(checker->starts[i]->cell, start->cell)) {
            qd_problem_about(qd_problems_warn(checker->problems, line,
                                              _("players %d and %d start on the same cell"),
                                              qd_object_seat(checker->starts[i]), seat),
                             start);
            break;
        }
    }
}

// The marks of check_regions().
enum {
    WALL,
    UNVISITED,
    WITH_FIRST_PLAYER,
    ELSEWHERE
};

static uint8_t *mark_walls(const uint8_t *kinds, QdRect bounds)
{
    uint8_t *marks = g_malloc0(MAX(qd_rect_area(bounds), 1));
    for (size_t i = 0; i < qd_rect_area(bounds); i++)
        marks[i] = kinds[i] == QD_BLAST_WALL ? WALL : UNVISITED;
    return marks;
}

static void wall_in(QdLevel *level, const QdProblem *problem)
{
    const QdRect bounds = qd_level_bounds(level);
    g_autofree uint8_t *kinds = read_kinds(level);
    g_autofree uint8_t *marks = mark_walls(kinds, bounds);
    qd_region_flood(marks, bounds, problem->cell, ELSEWHERE);
    QD_FOR_CELLS(cell, problem->place) {
        if (marks[qd_rect_index(bounds, cell)] == ELSEWHERE)
            qd_level_force_cell(level, cell, QD_WALL);
    }
}

static void check_sealed_areas(const Checker *checker, uint8_t *marks)
{
    QD_FOR_CELLS(cell, checker->bounds) {
        if (marks[qd_rect_index(checker->bounds, cell)] != UNVISITED)
            continue;
        const QdRegion region = qd_region_flood(marks, checker->bounds, cell, ELSEWHERE);
        QdProblem *problem =
            qd_problems_warn(checker->problems, 0,
                             qd_plural("walls seal off %zu cell at %d, %d from every player",
                                       "walls seal off %zu cells at %d, %d from every player", region.size),
                             region.size, cell.x, cell.y);
        problem->place = region.extent;
        problem->cell = cell;
        qd_problem_offer(problem, wall_in, _("Fill With Wall"));
    }
}

static void check_regions(const Checker *checker)
{
    uint8_t *marks = mark_walls(checker->kinds, checker->bounds);
    const QdObject *first = NULL;
    for (size_t i = 0; i < checker->n_starts; i++) {
        const QdObject *start = checker->starts[i];
        if (marks[qd_rect_index(checker->bounds, start->cell)] != UNVISITED)
            continue;
        qd_region_flood(marks, checker->bounds, start->cell, first == NULL ? WITH_FIRST_PLAYER : ELSEWHERE);
        if (first == NULL)
            first = start;
        else
            qd_problem_about(qd_problems_warn(checker->problems, start->item.line,
                                              _("walls keep player %d from ever reaching player %d"),
                                              qd_object_seat(start), qd_object_seat(first)),
                             start);
    }
    if (first != NULL)
        check_sealed_areas(checker, marks);
    g_free(marks);
}

void qd_blast_check(const QdLevel *level, QdProblems *problems)
{
    if (qd_level_setting(level, &qd_blast_rules) != QD_BLAST_CLASSIC)
        qd_problem_offer(
            qd_problems_error(problems, qd_level_settings(level)->line,
                              _("this version cannot play the party rules; set `rules` to `classic`")),
            use_classic_rules, _("Use Classic Rules"));
    if (qd_level_count(level, QD_OBJECTS) < 2)
        qd_problem_offer(qd_problems_error(problems, 0, _("the level needs starts for at least two players")),
                         add_starts, _("Add Starts"));

    uint8_t *kinds = read_kinds(level);
    Checker checker = {.problems = problems, .bounds = qd_level_bounds(level), .kinds = kinds};
    uint32_t seats = 0;
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        const uint32_t seat = qd_seat_bit(qd_object_seat(object));
        if (!qd_rect_contains(checker.bounds, object->cell) || (seats & seat) != 0)
            continue;
        seats |= seat;
        checker.starts[checker.n_starts] = object;
        check_start(&checker, checker.n_starts++);
    }
    check_regions(&checker);
    g_free(kinds);
}

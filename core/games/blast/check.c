#include "sim/check.h"
#include "base/i18n.h"
#include "games/blast/state.h"
#include "level/goal-table.h"
#include "level/query.h"
#include "path/region.h"
#include "script/forms.h"
#include "sim/pace.h"
#include "sim/script-check.h"

typedef struct {
    QdProblems *problems;
    QdRect bounds;
    uint8_t *kinds;
    const uint16_t *forms;                ///< See qd_level_forms().
    const QdObject *starts[QD_MAX_SEATS]; ///< Those inside the level, one for each seat.
    size_t n_starts;
    QdPoint teleporters[QD_BLAST_CHANNELS][2];
    size_t n_teleporters[QD_BLAST_CHANNELS];
    bool has_changing_teleporters; ///< A script makes or unmakes some, so they cannot be counted.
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

// What a cell may be at some time, a bit for each kind.
static uint32_t forms_at(const Checker *checker, size_t index)
{
    return 1U << checker->kinds[index] | (checker->forms != NULL ? checker->forms[index] : 0);
}

// A scripted wall or pit may open in time.
static bool is_open(const Checker *checker, QdPoint cell)
{
    if (!qd_rect_contains(checker->bounds, cell))
        return false;
    const size_t index = qd_rect_index(checker->bounds, cell);
    return checker->kinds[index] != QD_BLAST_CRATE &&
           (forms_at(checker, index) & ~(1U << QD_BLAST_WALL | 1U << QD_BLAST_CRATE | 1U << QD_BLAST_PIT)) !=
               0;
}

static void use_party_rules(QdLevel *level, const QdProblem *problem)
{
    qd_level_set_setting(level, &qd_blast_rules, QD_BLAST_PARTY);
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

static size_t count_starts(const QdLevel *level)
{
    size_t count = 0;
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS)
        count += qd_object_seat(object) != 0;
    return count;
}

// Whether one can play alone. A time to beat is met from the start.
static bool has_errand(const QdLevel *level)
{
    QD_FOR_ITEMS(QdItem, goal, level, QD_GOAL_ROWS) {
        if (qd_item_number(goal, &qd_goal_kind) != QD_GOAL_TIME)
            return true;
    }
    return false;
}

static size_t starts_needed(const QdLevel *level)
{
    return has_errand(level) ? 1 : 2;
}

static void add_starts(QdLevel *level, const QdProblem *problem)
{
    const QdRect bounds = qd_level_bounds(level);
    const QdPoint corners[] = {{1, 1}, {bounds.width - 2, bounds.height - 2}, {0, 0}, {bounds.width - 1, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(corners) && count_starts(level) < starts_needed(level); i++) {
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
    if (kind == QD_BLAST_PIT) {
        QdProblem *problem = qd_problems_error(checker->problems, line, _("player %d starts in a pit"), seat);
        qd_problem_offer(qd_problem_about(problem, start), qd_fix_clear_place, _("Clear the Cell"));
    } else if (qd_blast_is_solid(kind)) {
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

static uint8_t *mark_walls(const Checker *checker)
{
    uint8_t *marks = g_malloc0(MAX(qd_rect_area(checker->bounds), 1));
    for (size_t i = 0; i < qd_rect_area(checker->bounds); i++)
        marks[i] = forms_at(checker, i) == 1U << QD_BLAST_WALL ? WALL : UNVISITED;
    return marks;
}

static void wall_in(QdLevel *level, const QdProblem *problem)
{
    const QdRect bounds = qd_level_bounds(level);
    g_autofree uint8_t *kinds = read_kinds(level);
    g_autofree uint16_t *forms = qd_level_forms(level);
    g_autofree uint8_t *marks = mark_walls(&(Checker){.bounds = bounds, .kinds = kinds, .forms = forms});
    qd_region_flood(marks, bounds, problem->cell, ELSEWHERE);
    QD_FOR_CELLS(cell, problem->place) {
        if (marks[qd_rect_index(bounds, cell)] == ELSEWHERE)
            qd_level_force_cell(level, cell, QD_WALL);
    }
}

// A room that no player enters is a fine place for a timer, or a spawner.
static void mark_scripted_rooms(const Checker *checker, const QdLevel *level, uint8_t *marks)
{
    QD_FOR_CELLS(cell, checker->forms != NULL ? checker->bounds : (QdRect){0}) {
        const size_t index = qd_rect_index(checker->bounds, cell);
        if (checker->forms[index] != 0 && marks[index] == UNVISITED)
            qd_region_flood(marks, checker->bounds, cell, ELSEWHERE);
    }
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (object->type->signature != NULL && qd_rect_contains(checker->bounds, object->cell) &&
            marks[qd_rect_index(checker->bounds, object->cell)] == UNVISITED)
            qd_region_flood(marks, checker->bounds, object->cell, ELSEWHERE);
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

static void flood_from(const Checker *checker, uint8_t *marks, QdPoint start, uint8_t mark)
{
    qd_region_flood(marks, checker->bounds, start, mark);
    for (size_t i = 0; i < 2 * (size_t)QD_BLAST_CHANNELS; i++) {
        const QdPoint *pair = checker->teleporters[i / 2];
        if (checker->n_teleporters[i / 2] == 2 &&
            marks[qd_rect_index(checker->bounds, pair[i % 2])] == mark &&
            marks[qd_rect_index(checker->bounds, pair[1 - i % 2])] == UNVISITED)
            flood_from(checker, marks, pair[1 - i % 2], mark);
    }
}

static void refuse_in_classic(QdProblems *problems, int32_t line, const char *name, QdRect place)
{
    QdProblem *problem =
        qd_problems_error(problems, line, _("`%s` needs the party rules, and this level is classic"), name);
    problem->place = place;
    qd_problem_offer(problem, use_party_rules, _("Use Party Rules"));
}

static bool leaves_party_bonus(const QdBlock *block)
{
    const int64_t leaves = qd_item_number(&block->item, &qd_blast_leaves);
    return leaves == QD_BLAST_LEAVES_SPEED || leaves == QD_BLAST_LEAVES_KICK ||
           leaves == QD_BLAST_LEAVES_SHIELD;
}

static void check_special_blocks(Checker *checker, const QdLevel *level)
{
    g_autofree uint32_t *symbols = qd_level_flatten(level, checker->bounds);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    const QdBlock *previous = NULL;
    QD_FOR_CELLS(cell, checker->bounds) {
        const QdBlock *block = qd_level_block(level, symbols[qd_rect_index(checker->bounds, cell)]);
        const uint32_t forms = forms_at(checker, qd_rect_index(checker->bounds, cell));
        checker->has_changing_teleporters |=
            (forms >> QD_BLAST_TELEPORTER & 1) != 0 && forms != 1U << QD_BLAST_TELEPORTER;
        if (block->type->kind == QD_BLAST_TELEPORTER) {
            const size_t channel = (size_t)qd_item_number(&block->item, &qd_blast_channel) - 1;
            checker->teleporters[channel][checker->n_teleporters[channel]++ > 0] = cell;
        }
        if (block != previous && g_hash_table_add(seen, (void *)block) && !qd_blast_is_party(level) &&
            (block->type->applies != NULL || leaves_party_bonus(block)))
            refuse_in_classic(checker->problems, block->item.line, qd_block_name(block),
                              qd_rect_of_cell(cell));
        previous = block;
    }
    for (size_t channel = 0; channel < QD_BLAST_CHANNELS; channel++) {
        const size_t count = checker->n_teleporters[channel];
        if (count != 0 && count != 2 && !checker->has_changing_teleporters)
            qd_problems_error(checker->problems, 0,
                              qd_plural("pair %zu has %zu teleporter, and needs exactly two",
                                        "pair %zu has %zu teleporters, and needs exactly two", count),
                              channel + 1, count)
                ->place = qd_rect_of_cell(checker->teleporters[channel][count > 1]);
    }
}

static void check_rule_set(const Checker *checker, const QdLevel *level)
{
    const QdItem *settings = qd_level_settings(level);
    for (QdPropertyList at = qd_blast_schema.settings; !qd_blast_is_party(level) && *at != NULL; at++) {
        const int64_t value = qd_item_number(settings, *at);
        const bool asks_for_nothing =
            (*at == &qd_blast_rounds && value == 1) || (*at == &qd_blast_sudden_death && value == 0);
        if ((*at)->applies != NULL && qd_item_has(settings, *at) && !asks_for_nothing)
            refuse_in_classic(checker->problems, settings->line, (*at)->name, (QdRect){0});
    }
    bool has_rivals = checker->n_starts < 2 || has_errand(level);
    for (size_t i = 0; i < checker->n_starts; i++) {
        const QdItem *start = &checker->starts[i]->item;
        const int64_t team = qd_item_number(start, &qd_blast_team);
        has_rivals =
            has_rivals || team == 0 || team != qd_item_number(&checker->starts[0]->item, &qd_blast_team);
        if (team != 0 && !qd_blast_is_party(level))
            refuse_in_classic(checker->problems, start->line, qd_blast_team.name, qd_item_cells(start));
    }
    if (!has_rivals)
        qd_problems_error(checker->problems, 0,
                          _("all the players are on one team, so there is nobody to beat"));
}

static void check_regions(const Checker *checker, const QdLevel *level)
{
    uint8_t *marks = mark_walls(checker);
    const QdObject *first = NULL;
    for (size_t i = 0; i < checker->n_starts; i++) {
        const QdObject *start = checker->starts[i];
        if (marks[qd_rect_index(checker->bounds, start->cell)] != UNVISITED)
            continue;
        flood_from(checker, marks, start->cell, first == NULL ? WITH_FIRST_PLAYER : ELSEWHERE);
        if (first == NULL)
            first = start;
        else if (!has_errand(level))
            qd_problem_about(qd_problems_warn(checker->problems, start->item.line,
                                              _("walls keep player %d from ever reaching player %d"),
                                              qd_object_seat(start), qd_object_seat(first)),
                             start);
    }
    mark_scripted_rooms(checker, level, marks);
    if (first != NULL)
        check_sealed_areas(checker, marks);
    g_free(marks);
}

// All that a tick does is bounded, but for how far the bots follow each slide on ice.
static void check_pace(const Checker *checker, const QdLevel *level)
{
    enum {
        HARMLESS_ICE = 2000,
        REHEARSED_SECONDS = 10,
    };
    size_t ice = 0;
    for (size_t i = 0; i < qd_rect_area(checker->bounds); i++)
        ice += checker->kinds[i] == QD_BLAST_ICE;
    if ((ice > HARMLESS_ICE || qd_level_count(level, QD_SCRIPTS) > 0) &&
        qd_problems_count(checker->problems, QD_SEVERITY_ERROR) == 0)
        qd_pace_rehearse(level, REHEARSED_SECONDS, checker->problems);
}

void qd_blast_check(const QdLevel *level, QdProblems *problems)
{
    const bool compiles = qd_level_check_scripts(level, problems);
    if (count_starts(level) < starts_needed(level))
        qd_problem_offer(qd_problems_error(problems, 0, "%s",
                                           starts_needed(level) == 1
                                               ? _("the level needs a start for a player")
                                               : _("the level needs starts for at least two players")),
                         add_starts, _("Add Starts"));

    uint8_t *kinds = read_kinds(level);
    g_autofree uint16_t *forms = qd_level_forms(level);
    Checker checker = {
        .problems = problems, .bounds = qd_level_bounds(level), .kinds = kinds, .forms = forms};
    uint32_t seats = 0;
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (qd_object_seat(object) == 0)
            continue;
        const uint32_t seat = qd_seat_bit(qd_object_seat(object));
        if (!qd_rect_contains(checker.bounds, object->cell) || (seats & seat) != 0)
            continue;
        seats |= seat;
        checker.starts[checker.n_starts] = object;
        check_start(&checker, checker.n_starts++);
    }
    check_rule_set(&checker, level);
    check_special_blocks(&checker, level);
    // Scripts may join any two places.
    if (!qd_level_teleports(level) && !checker.has_changing_teleporters)
        check_regions(&checker, level);
    if (compiles)
        check_pace(&checker, level);
    g_free(kinds);
}

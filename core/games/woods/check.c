#include "games/woods/check.h"

#include "base/i18n.h"
#include "games/woods/doors.h"
#include "games/woods/terrain.h"
#include "level/query.h"
#include "script/forms.h"
#include "sim/check.h"
#include "sim/pace.h"
#include "sim/script-check.h"

enum {
    REHEARSED_SECONDS = 10
};

static void round_out(QdLevel *level, const QdProblem *problem)
{
    QdObstacle *obstacle =
        qd_level_edit(level, QD_OBSTACLES, (size_t)qd_level_index_of(level, QD_OBSTACLES, problem->subject));
    obstacle->area = qd_rect_scale(qd_obstacle_cells(obstacle), QD_SIXTEENTHS);
}

static void check_obstacles(const QdLevel *level, QdProblems *problems)
{
    QD_FOR_ITEMS(QdObstacle, obstacle, level, QD_OBSTACLES) {
        const QdBlock *block = qd_level_block(level, obstacle->symbol);
        if (!block->type->takes_whole_cells || qd_obstacle_is_on_grid(obstacle))
            continue;
        QdProblem *problem =
            qd_problems_error(problems, obstacle->item.line, _("an obstacle of `%s` must cover whole cells"),
                              qd_block_name(block));
        problem->place = qd_obstacle_cells(obstacle);
        problem->subject = obstacle->item.key;
        qd_problem_offer(problem, round_out, _("Round It Out"));
    }
}

static void check_footing(const QdWoodsTerrain *terrain, const QdObject *object, QdProblems *problems)
{
    static const char *const MESSAGES[] = {
        [QD_WOODS_HERO] = N_("the hero starts inside something solid; he needs grass or mud"),
        [QD_WOODS_ROSE] = N_("this rose stands on something solid; it needs a cell of grass or mud"),
        [QD_WOODS_GATE] = N_("this gate stands on something solid; it needs a cell of grass or mud"),
    };
    const QdWoodsObject kind = qd_woods_object_kind(object);
    if (kind == QD_WOODS_OTHER_OBJECT)
        return;
    if (kind == QD_WOODS_HERO
            ? qd_woods_is_clear(terrain, qd_woods_square(qd_woods_centre(object->cell), QD_HERO_REACH))
            : qd_costs_get(&terrain->open, object->cell) != 0)
        return;
    qd_problem_offer(
        qd_problem_about(qd_problems_error(problems, object->item.line, "%s", _(MESSAGES[kind])), object),
        qd_fix_clear_place, _("Clear the Cell"));
}

// A script may open one.
static void open_scripted_blocks(const QdLevel *level, QdCosts *costs)
{
    g_autofree uint16_t *forms = qd_level_forms(level);
    QD_FOR_CELLS(cell, forms != NULL ? costs->bounds : (QdRect){0}) {
        if (qd_woods_may_open(forms[qd_rect_index(costs->bounds, cell)]))
            costs->cells[qd_costs_index(costs, cell)] = 1;
    }
}

static void check_ways(const QdLevel *level, const QdCosts *siege, QdProblems *problems)
{
    g_autofree uint32_t *regions = qd_costs_find_regions(siege);
    g_autoptr(GHashTable) with_rose = g_hash_table_new(NULL, NULL);
    static const QdWoodsObject PASSES[] = {QD_WOODS_ROSE, QD_WOODS_GATE};
    for (size_t pass = 0; pass < G_N_ELEMENTS(PASSES); pass++) {
        const QdWoodsObject kind = PASSES[pass];
        QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
            if (qd_woods_object_kind(object) != kind || qd_costs_get(siege, object->cell) == 0)
                continue;
            void *region = GUINT_TO_POINTER(regions[qd_costs_index(siege, object->cell)]);
            if (kind == QD_WOODS_ROSE)
                g_hash_table_add(with_rose, region);
            else if (g_hash_table_size(with_rose) > 0 && !g_hash_table_contains(with_rose, region))
                qd_problem_about(
                    qd_problems_warn(
                        problems, object->item.line,
                        _("the gate at %d, %d has no way to a rose, so its creatures will only wait"),
                        object->cell.x, object->cell.y),
                    object);
        }
    }
}

static void check_waves(const QdLevel *level, uint32_t gates, QdProblems *problems)
{
    uint32_t used = qd_level_count(level, QD_WOODS_WAVE_ROWS) == 0 ? gates : 0;
    int32_t row = 0;
    QD_FOR_ITEMS(QdItem, wave, level, QD_WOODS_WAVE_ROWS) {
        const int32_t gate = (int32_t)qd_item_number(wave, &qd_wave_gate);
        row++;
        used |= gate == QD_EVERY_GATE ? gates : 1U << gate;
        if (gate != QD_EVERY_GATE && (gates >> gate & 1) == 0)
            qd_problems_error(problems, wave->line,
                              _("row %d of the waves uses gate %d, but no gate has that number"), row, gate);
    }
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        const int32_t number = (int32_t)qd_item_number(&object->item, &qd_woods_gate_number);
        if (qd_woods_object_kind(object) == QD_WOODS_GATE && (used >> number & 1) == 0)
            qd_problem_about(
                qd_problems_warn(problems, object->item.line, _("no wave comes through gate %d"), number),
                object);
    }
}

// From the contents, since a crowd takes minutes of play to gather. A gate lets out two creatures to a cell
// of its route, and the largest wave may all be on the way at once.
static void check_pace(const QdLevel *level, QdProblems *problems)
{
    enum {
        CREATURE_WORK = 400,
        GATE_SEARCH_WORK = 4,
        CREATURES_A_CELL = 2,
    };
    int64_t gates = 0;
    int64_t numbered[32] = {0};
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (qd_woods_object_kind(object) == QD_WOODS_GATE) {
            gates++;
            numbered[qd_item_number(&object->item, &qd_woods_gate_number)]++;
        }
    }
    const QdRect bounds = qd_level_bounds(level);
    const int64_t room =
        CREATURES_A_CELL * MIN(gates * (bounds.width + bounds.height), (int64_t)qd_rect_area(bounds));
    struct {
        int64_t creatures, gates_tried;
    } *waves = g_malloc0_n((size_t)qd_wave_number.max + 1, sizeof *waves);
    int64_t worst = 0;
    QD_FOR_ITEMS(QdItem, squad, level, QD_WOODS_WAVE_ROWS) {
        const int64_t wave = qd_item_number(squad, &qd_wave_number);
        const int64_t gate = qd_item_number(squad, &qd_wave_gate);
        waves[wave].creatures += qd_item_number(squad, &qd_wave_count);
        waves[wave].gates_tried += gate == QD_EVERY_GATE ? 1 : gates / MAX(numbered[gate], 1);
        worst = MAX(worst, MIN(waves[wave].creatures, room) * CREATURE_WORK +
                               waves[wave].gates_tried * GATE_SEARCH_WORK);
    }
    g_free(waves);
    qd_pace_check_tick(worst, problems);
}

void qd_woods_check(const QdLevel *level, QdProblems *problems)
{
    static const char *const MISSING[] = {
        [QD_WOODS_HERO] = N_("the level needs a hero"),
        [QD_WOODS_ROSE] = N_("the level needs a rose"),
        [QD_WOODS_GATE] = N_("the level needs a gate"),
    };
    const bool compiles = qd_level_check_scripts(level, problems);
    g_auto(QdWoodsTerrain) terrain = qd_woods_terrain_new(level);
    if (terrain.mosaic->is_over_limit)
        qd_problems_error(problems, 0, _("the obstacles’ edges cut through more cells than the limit of %d"),
                          QD_MAX_CUTS);
    uint32_t kinds = 0;
    uint32_t gates = 0;
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        kinds |= 1U << qd_woods_object_kind(object);
        if (qd_woods_object_kind(object) == QD_WOODS_GATE)
            gates |= 1U << qd_item_number(&object->item, &qd_woods_gate_number);
        if (qd_rect_contains(qd_level_bounds(level), object->cell))
            check_footing(&terrain, object, problems);
    }
    for (size_t kind = 0; kind < G_N_ELEMENTS(MISSING); kind++) {
        if ((kinds >> kind & 1) == 0)
            qd_problems_error(problems, 0, "%s", _(MISSING[kind]));
    }
    check_obstacles(level, problems);
    open_scripted_blocks(level, &terrain.siege);
    if (!qd_level_teleports(level))
        check_ways(level, &terrain.siege, problems);
    if (gates != 0)
        check_waves(level, gates, problems);
    const size_t earlier = qd_problems_length(problems);
    if (compiles)
        check_pace(level, problems);
    if (qd_level_count(level, QD_SCRIPTS) > 0 && qd_problems_length(problems) == earlier &&
        qd_problems_count(problems, QD_SEVERITY_ERROR) == 0)
        qd_pace_rehearse(level, REHEARSED_SECONDS, problems);
}

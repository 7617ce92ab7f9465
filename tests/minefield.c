#include "minefield.h"

#include "games/blast/state.h"
#include "level/query.h"
#include "level/types.h"
#include "path/region.h"

// M is a mine, and O and Q are barrels: one like a crate, and one like a wall.
static const char *const WORDINGS[] = {
    "block mine { symbol \"M\"; like empty; on step { explode 2; become empty } }\n"
    "block barrel { symbol \"O\"; like crumbling; on fire { explode 2; become empty } }\n"
    "block drum { symbol \"Q\"; like wall; on fire { explode 3; become empty } }",

    "block barrel { symbol \"M\"; property size = 2; on step [other is player] { remove; explode size } }\n"
    "block gem { symbol \"O\"; like crumbling; property size = 1.5; on fire { explode size * 2; become empty "
    "} }\n"
    "block mine { symbol \"Q\"; like wall; on fire { if working { explode 2 }; become empty } }",

    "block daisy { symbol \"M\"; on step -> going; state going { on enter { explode 2; become empty } } }\n"
    "block hay { symbol \"O\"; like crumbling; in rest { on fire -> lit }\n"
    " state lit { like wall; on after 0.4 { explode 3; become empty } } }\n"
    "block urn { symbol \"Q\"; like wall; timer fuse; on fire [fuse == 0] { fuse = 0.3 }\n"
    " on timer fuse { explode 2; become empty } }",

    "object puff { hidden; on enter { explode 2; remove } }\n"
    "block ember { symbol \"e\"; hidden; like wall; on after 0.2 { explode 3; become empty } }\n"
    "block rug { symbol \"M\"; on step { spawn puff; become empty } }\n"
    "block jar { symbol \"O\"; like crumbling; on fire { send self pop }; on event pop { spawn puff; remove "
    "} }\n"
    "block vat { symbol \"Q\"; like wall; on fire { become ember } }",
};

static bool is_near_a_start(const QdLevel *level, QdPoint cell)
{
    QD_FOR_ITEMS(QdObject, start, level, QD_OBJECTS) {
        if (qd_point_distance(start->cell, cell) <= 2)
            return true;
    }
    return false;
}

QdLevel *minefield_level(uint64_t seed)
{
    QdRandom random = qd_random_new(seed, QD_STREAM_GENERATOR);
    QdRecipe recipe = {11 + 2 * qd_random_below(&random, 4), .seed = seed};
    recipe.height = 9 + 2 * qd_random_below(&random, 4);
    recipe.parameters[0] = 20 + qd_random_below(&random, 45);
    recipe.parameters[1] = 100;
    const int32_t mines = 3 + qd_random_below(&random, 10);
    const int32_t barrels = 5 + qd_random_below(&random, 26);
    QdLevel *level = qd_blast_generators[0].generate(&recipe);
    g_autoptr(QdProblems) problems = qd_problems_new();
    qd_level_set_setting(level, &qd_blast_rules, QD_BLAST_PARTY);
    qd_level_set_setting(level, &qd_blast_sudden_death, 0);
    qd_level_set_setting(level, &qd_blast_rounds, 1);
    qd_level_vacate_seat(level, 3);
    qd_level_vacate_seat(level, 4);
    if (!qd_level_set_script(level, "field.blast", WORDINGS[seed % G_N_ELEMENTS(WORDINGS)], problems))
        g_error("%s", qd_problems_summarise(problems));
    QD_FOR_CELLS(cell, qd_level_bounds(level)) {
        const int32_t roll = qd_random_below(&random, 100);
        if (qd_grid_get(qd_level_grid(level, QD_TERRAIN), cell) != QD_WALL && !is_near_a_start(level, cell) &&
            roll < mines + barrels)
            qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN), cell,
                        roll < mines    ? 'M'
                        : roll % 2 == 0 ? 'O'
                                        : 'Q');
    }
    return level;
}

static bool has_way(const QdLevel *level)
{
    const QdRect bounds = qd_level_bounds(level);
    g_autofree uint8_t *marks = g_malloc0(qd_rect_area(bounds) + 1);
    QD_FOR_CELLS(cell, bounds) {
        const gunichar symbol = qd_grid_get(qd_level_grid(level, QD_TERRAIN), cell);
        marks[qd_rect_index(bounds, cell)] = symbol != QD_WALL && symbol != 'M';
    }
    qd_region_flood(marks, bounds, (QdPoint){1, 1}, 2);
    return marks[qd_rect_index(bounds, (QdPoint){bounds.width - 2, bounds.height - 2})] == 2;
}

MinefieldRound play_minefield(uint64_t seed, QdWho bot)
{
    g_autoptr(QdLevel) level = minefield_level(seed);
    g_autoptr(QdSession) session = qd_session_new(level, seed);
    const QdStatus *status = qd_session_status(session);
    const QdStatus start = *status;
    const int own = (int)(seed / G_N_ELEMENTS(WORDINGS) % 2);
    MinefieldRound round = {.can_be_won = has_way(level)};
    qd_session_set_seat(session, own + 1, bot);
    while (!round.has_hit && qd_session_step(session, NULL)) {
        const QdBlastState *state = (const QdBlastState *)qd_session_state(session);
        for (const QdEvent *event = state->events; event < state->events + state->n_events; event++) {
            round.has_blown_up |= event->kind == QD_BLAST_EXPLODED && event->seat == 0;
            round.was_hurt |= (event->kind == QD_BLAST_HURT || event->kind == QD_BLAST_SHIELD_BROKE) &&
                              event->seat == own + 1;
        }
        round.has_hit = status->over && status->scores[1 - own] < start.scores[1 - own];
    }
    return round;
}

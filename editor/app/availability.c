#include "availability.h"

#include "edit/arrange.h"
#include "edit/tool-decoration.h"
#include "edit/tool-prefab.h"
#include "level/expansion.h"
#include "level/in-place.h"
#include "page-playtest.h"
#include "page-project.h"
#include "sim/analysis.h"
#include "sim/goal-check.h"
#include "sim/registry.h"

// A command is available when the page is in the right mode, and then only if its own condition holds.

enum {
    LEVEL_CANVAS = QD_MODE_LEVEL,
    ANY_CANVAS = QD_MODE_LEVEL | QD_MODE_PICTURE,
    OUTSIDE_PLAY = ANY_CANVAS | QD_MODE_WORKSHOP | QD_MODE_MAP,
    ANY_PAGE = OUTSIDE_PLAY | QD_MODE_PLAY,
    ANYWHERE = ANY_PAGE | QD_MODE_WELCOME,
};

unsigned qd_availability_modes(QdAvailability availability)
{
    static const unsigned MODES[] = {
        [QD_ALWAYS] = ANYWHERE,
        [QD_WITHOUT_CANVAS] = ANYWHERE & ~ANY_CANVAS,
        [QD_WITH_LEVEL] = ANY_PAGE,
        [QD_WITH_WON_RUN] = ANY_PAGE,
        [QD_WHILE_PLAYING] = QD_MODE_PLAY,
        [QD_WITH_UNDO] = OUTSIDE_PLAY,
        [QD_WITH_REDO] = OUTSIDE_PLAY,
        [QD_OUTSIDE_PLAY] = OUTSIDE_PLAY,
        [QD_WITH_SCRIPTS] = OUTSIDE_PLAY,
        [QD_WITH_BLOCK_IN_HAND] = ANY_CANVAS | QD_MODE_WORKSHOP,
        [QD_WITH_BLOCK_TO_SCRIPT] = ANY_CANVAS | QD_MODE_WORKSHOP,
        [QD_WITH_PROJECT] = OUTSIDE_PLAY,
        [QD_WITH_ENTRY] = OUTSIDE_PLAY,
        [QD_WITH_NEIGHBOUR] = OUTSIDE_PLAY,
        [QD_IN_WORKSHOP] = QD_MODE_WORKSHOP | QD_MODE_PICTURE,
        [QD_WHILE_PAINTING] = ANY_CANVAS,
        [QD_WITH_SELECTION] = ANY_CANVAS,
        [QD_WITH_TOOL] = ANY_CANVAS,
        [QD_WHILE_EDITING] = LEVEL_CANVAS,
        [QD_WITH_GOALS] = LEVEL_CANVAS,
        [QD_WITH_CELLS] = LEVEL_CANVAS,
        [QD_WITH_STAMP] = LEVEL_CANVAS,
        [QD_WITH_ITEMS] = LEVEL_CANVAS,
        [QD_WITH_TWO_OBJECTS] = LEVEL_CANVAS,
        [QD_WITH_THREE_OBJECTS] = LEVEL_CANVAS,
        [QD_WITH_OBSTACLE] = LEVEL_CANVAS,
        [QD_WITH_OBSTACLES] = LEVEL_CANVAS,
        [QD_WITH_ART_LAYER] = LEVEL_CANVAS,
        [QD_WITH_DECORATION] = LEVEL_CANVAS,
        [QD_WITH_OWN_BLOCK] = LEVEL_CANVAS,
        [QD_WITH_LEVEL_SELECTION] = LEVEL_CANVAS,
        [QD_WITH_PREFABS] = LEVEL_CANVAS,
        [QD_WITH_PREFAB] = LEVEL_CANVAS,
        [QD_WITH_INSTANCES] = LEVEL_CANVAS,
        [QD_IN_PREFAB] = LEVEL_CANVAS,
        [QD_WITH_RUN] = LEVEL_CANVAS,
        [QD_WITH_SOLUTION] = LEVEL_CANVAS,
        [QD_WITH_ANALYSIS] = LEVEL_CANVAS,
        [QD_WITH_MOVABLE_START] = LEVEL_CANVAS,
    };
    g_assert(availability < G_N_ELEMENTS(MODES) && MODES[availability] != 0);
    return MODES[availability];
}

static QdPageMode mode_of(QdPage *page)
{
    if (page == NULL)
        return QD_MODE_WELCOME;
    if (qd_page_is_playing(page))
        return QD_MODE_PLAY;
    if (qd_page_workshop(page) != NULL)
        return qd_page_painting(page) != NULL ? QD_MODE_PICTURE : QD_MODE_WORKSHOP;
    return qd_page_shows_map(page) ? QD_MODE_MAP : QD_MODE_LEVEL;
}

QdWorkbench *qd_availability_workbench(QdAvailability availability, QdPage *page)
{
    if (page == NULL)
        return NULL;
    return qd_availability_modes(availability) == ANY_CANVAS ? qd_page_painting(page)
                                                             : qd_page_workbench(page);
}

bool qd_availability_holds(QdAvailability availability, QdPage *page, int argument)
{
    if ((qd_availability_modes(availability) & mode_of(page)) == 0)
        return false;
    if (page == NULL)
        return true;
    QdWorkbench *bench = qd_availability_workbench(availability, page);
    QdDocument *document = qd_page_document(page);
    const QdBlock *block = qd_level_block(qd_workbench_level(bench), qd_workbench_options(bench)->block);
    switch (availability) {
    case QD_WITH_WON_RUN:
        return qd_run_checker_can_keep_run(qd_page_run_checker(page));
    case QD_WITH_UNDO:
        return qd_document_position(document) > 0;
    case QD_WITH_REDO:
        return qd_document_position(document) + 1 < qd_document_length(document);
    case QD_WITH_SELECTION:
    case QD_WITH_LEVEL_SELECTION:
        return qd_workbench_has_selection(bench);
    case QD_WITH_CELLS:
        return !qd_mask_is_empty(qd_workbench_selection(bench));
    case QD_WITH_STAMP:
        return qd_workbench_stamp(bench) != NULL || qd_workbench_has_selection(bench);
    case QD_WITH_ITEMS:
        return qd_workbench_has_objects(bench, 1) || qd_workbench_has_obstacles(bench) ||
               qd_workbench_has_instances(bench) || qd_workbench_decoration(bench) != NULL;
    case QD_WITH_TWO_OBJECTS:
        return qd_workbench_has_objects(bench, 2);
    case QD_WITH_THREE_OBJECTS:
        return qd_workbench_has_objects(bench, 3);
    case QD_WITH_OBSTACLE:
        return qd_workbench_has_obstacles(bench);
    case QD_WITH_OBSTACLES:
        return qd_level_count_own(qd_workbench_level(bench), QD_OBSTACLES) > 0;
    case QD_WITH_ART_LAYER:
        return qd_workbench_options(bench)->layer != QD_TERRAIN;
    case QD_WITH_DECORATION:
        return qd_workbench_decoration(bench) != NULL;
    case QD_WITH_OWN_BLOCK:
        return block != NULL && !qd_block_is_built_in(block);
    case QD_WITH_BLOCK_TO_SCRIPT:
        return block != NULL && !qd_block_is_built_in(block) &&
               qd_level_schema(qd_workbench_level(bench))->declare != NULL;
    case QD_WITH_PREFABS:
        return qd_level_count_own(qd_workbench_level(bench), QD_PREFABS) > 0;
    case QD_WITH_PREFAB:
        return qd_workbench_prefab(bench) != NULL;
    case QD_WITH_INSTANCES:
        return qd_workbench_has_instances(bench);
    case QD_IN_PREFAB:
        return qd_level_editing(qd_workbench_level(bench)) != NULL;
    case QD_WITH_RUN:
        return qd_run_checker_has_run(qd_page_run_checker(page));
    case QD_WITH_SOLUTION:
        return qd_run_checker_verdict(qd_page_run_checker(page)) != QD_NO_SOLUTION;
    case QD_WITH_ANALYSIS:
        return qd_level_can_be_analysed(qd_workbench_level(bench));
    case QD_WITH_MOVABLE_START:
        return qd_game_of(qd_workbench_level(bench))->debug != NULL;
    case QD_WITH_PROJECT:
        return qd_document_project(document) != NULL;
    case QD_WITH_ENTRY:
        return qd_page_sidebar(page) != NULL &&
               qd_project_sidebar_selected(qd_page_sidebar(page)) == qd_document_entry_index(document);
    case QD_WITH_NEIGHBOUR:
        return qd_page_sidebar(page) != NULL &&
               qd_project_sidebar_selected(qd_page_sidebar(page)) + (size_t)argument <
                   qd_project_length(qd_document_project(document));
    case QD_WITH_SCRIPTS:
        return qd_level_schema(qd_workbench_level(bench))->declare != NULL;
    case QD_WITH_GOALS:
        return qd_level_offers_goals(qd_workbench_level(bench));
    case QD_WITH_TOOL:
        return qd_canvas_offers_tool(qd_workbench_level(bench), (QdTool)argument);
    default:
        return true;
    }
}

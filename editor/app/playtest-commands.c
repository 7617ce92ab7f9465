#include "playtest-commands.h"

#include "base/i18n.h"
#include "page-playtest.h"

static void keep_solution(const QdCommandContext *c)
{
    qd_run_checker_keep_run(qd_page_run_checker(c->page));
    if (!qd_page_is_playing(c->page))
        return;
    qd_page_stop_playtest(c->page);
    qd_edit_view_show_panel(qd_page_edit_view(c->page), "test");
}

static void remove_solution(const QdCommandContext *c)
{
    qd_level_clear(qd_workbench_begin(c->bench), QD_SOLUTIONS);
    qd_document_commit(qd_page_document(c->page), C_("edit", "Remove the solution"));
}

static void trace_solution(const QdCommandContext *c)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_auto(QdRun) run = {0};
    if (qd_run_of_solution(qd_workbench_level(c->bench), &run, problems))
        qd_run_checker_set_run(qd_page_run_checker(c->page), &run);
}

static void playtest(const QdCommandContext *c)
{
    qd_page_playtest(c->page, c->argument);
}

static void transport(const QdCommandContext *c)
{
    qd_playtest_command(qd_page_playtester(c->page), (QdTransport)c->argument);
}

static void analyse(const QdCommandContext *c)
{
    qd_page_analyse(c->page);
}

static void forget_run(const QdCommandContext *c)
{
    qd_run_checker_set_run(qd_page_run_checker(c->page), NULL);
}

static void stop(const QdCommandContext *c)
{
    qd_page_stop_playtest(c->page);
}

static void show_test(const QdCommandContext *c)
{
    qd_edit_view_show_panel(qd_page_edit_view(c->page), "test");
}

#define TRANSPORT(name, label, keys, command)                                                                \
    {                                                                                                        \
        name, label, keys, QD_GROUP_PLAYTEST, QD_WHILE_PLAYING, transport, command                           \
    }

const QdEditorCommand qd_playtest_commands[] = {
    {"playtest", N_("Playtest"), "F5", QD_GROUP_PLAYTEST, QD_WITH_LEVEL, playtest, false},
    {"playtest-here", N_("Playtest From the Pointer"), "<Shift>F5", QD_GROUP_PLAYTEST, QD_WITH_MOVABLE_START,
     playtest, true},
    {"stop", NULL, NULL, QD_GROUP_PLAYTEST, QD_WITH_LEVEL, stop},
    TRANSPORT("pause", N_("Pause or Go On"), "p", QD_TRANSPORT_PAUSE),
    TRANSPORT("tick-back", N_("One Tick Back"), "bracketleft", QD_TRANSPORT_TICK_BACK),
    TRANSPORT("tick-on", N_("One Tick On"), "bracketright", QD_TRANSPORT_TICK_ON),
    TRANSPORT("second-back", N_("One Second Back"), "Page_Up|BackSpace", QD_TRANSPORT_SECOND_BACK),
    TRANSPORT("second-on", N_("One Second On"), "Page_Down", QD_TRANSPORT_SECOND_ON),
    // Translators: play the game more slowly.
    TRANSPORT("slower", N_("Slower"), "minus|KP_Subtract", QD_TRANSPORT_SLOWER),
    TRANSPORT("faster", N_("Faster"), "plus|equal|KP_Add", QD_TRANSPORT_FASTER),
    TRANSPORT("inspect", N_("Inspect the Next Object"), "F2", QD_TRANSPORT_INSPECT),
    TRANSPORT("play-menu", N_("Players and Sound"), "F3", QD_TRANSPORT_MENU),
    TRANSPORT("overlay-1", N_("First Overlay"), "<Control>1", QD_TRANSPORT_OVERLAY),
    TRANSPORT("overlay-2", N_("Second Overlay"), "<Control>2", QD_TRANSPORT_OVERLAY + 1),
    TRANSPORT("overlay-3", N_("Third Overlay"), "<Control>3", QD_TRANSPORT_OVERLAY + 2),
    TRANSPORT("overlay-4", N_("Fourth Overlay"), "<Control>4", QD_TRANSPORT_OVERLAY + 3),
    TRANSPORT("overlay-5", N_("Fifth Overlay"), "<Control>5", QD_TRANSPORT_OVERLAY + 4),
    TRANSPORT("overlay-6", N_("Sixth Overlay"), "<Control>6", QD_TRANSPORT_OVERLAY + 5),
    {"analyse", N_("Analyse"), "F9", QD_GROUP_PLAYTEST, QD_WITH_ANALYSIS, analyse},
    {"show-test", N_("Last Run, Solution and Analysis"), "<Shift>F9", QD_GROUP_PLAYTEST, QD_WHILE_EDITING,
     show_test},
    {"trail", N_("Trail of the Last Run"), "<Control>t", QD_GROUP_PLAYTEST, QD_ALWAYS},
    {"keep-solution", N_("Keep the Run as the Solution"), NULL, QD_GROUP_PLAYTEST, QD_WITH_WON_RUN,
     keep_solution},
    {"forget-run", N_("Forget the Last Run"), NULL, QD_GROUP_PLAYTEST, QD_WITH_RUN, forget_run},
    {"trace-solution", N_("Show the Solution’s Trail"), NULL, QD_GROUP_PLAYTEST, QD_WITH_SOLUTION,
     trace_solution},
    {"remove-solution", N_("Remove the Solution"), NULL, QD_GROUP_PLAYTEST, QD_WITH_SOLUTION,
     remove_solution},
    {0},
};

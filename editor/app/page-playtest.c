#include "page-playtest.h"

#include "base/i18n.h"
#include "common/dialogs.h"
#include "level/rooms.h"
#include "page-private.h"
#include "sim/check.h"

enum {
    WARM_UP_MILLISECONDS = 400,
    MAX_WARM_UP_CELLS = 256 * 256,
};

bool qd_page_is_playing(QdPage *self)
{
    return self->playtest != NULL && gtk_stack_get_visible_child(self->modes) == GTK_WIDGET(self->playtest);
}

QdPlaytest *qd_page_playtester(QdPage *self)
{
    return self->playtest;
}

static void keep_run(QdPage *self)
{
    g_auto(QdRun) run = qd_play_run(qd_playtest_play(self->playtest));
    if (run.inputs != NULL)
        qd_run_checker_set_run(self->checker, &run);
}

void qd_page_stop_playtest(QdPage *self)
{
    if (!qd_page_is_playing(self))
        return;
    keep_run(self);
    qd_play_stop(qd_playtest_play(self->playtest));
    gtk_stack_set_visible_child(self->modes, self->before_playtest);
    qd_page_focus(self);
    qd_page_announce(self);
}

static void on_line(QdPage *self, const QdMachine *machine, int line)
{
    qd_workshop_go_to(qd_page_open_workshop(self), machine->name, machine->is_block, line);
}

static void prepare_playtest(QdPage *self)
{
    if (self->playtest != NULL)
        return;
    self->playtest = g_object_new(QD_TYPE_PLAYTEST, NULL);
    g_signal_connect_object(self->playtest, "leave", G_CALLBACK(qd_page_stop_playtest), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(qd_playtest_play(self->playtest), "ended", G_CALLBACK(keep_run), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->playtest, "line", G_CALLBACK(on_line), self, G_CONNECT_SWAPPED);
    gtk_stack_add_named(self->modes, GTK_WIDGET(self->playtest), "play");
}

// Warms up the playtest while the editor is idle, so that the first F5 is as quick as the next.
static gboolean warm_up(void *data)
{
    QdPage *self = data;
    if (qd_workbench_is_busy(self->bench))
        return G_SOURCE_CONTINUE;
    g_autoptr(QdLevel) level = qd_document_whole(qd_page_document(self));
    self->warm_up_timer = 0;
    if (self->playtest != NULL || !gtk_widget_get_mapped(GTK_WIDGET(self)) ||
        qd_rect_area(qd_level_bounds(level)) > MAX_WARM_UP_CELLS)
        return G_SOURCE_REMOVE;
    prepare_playtest(self);
    qd_playtest_warm_up(self->playtest, level, gtk_widget_get_width(GTK_WIDGET(self)),
                        gtk_widget_get_height(GTK_WIDGET(self)));
    return G_SOURCE_REMOVE;
}

// NULL, after saying why, when it cannot be played.
static QdLevel *playable_level(QdPage *self)
{
    qd_page_finish_input(self);
    qd_page_focus(self);
    qd_document_close_prefab(qd_page_document(self));
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdLevel) level =
        qd_level_with_rooms(qd_workbench_level(self->bench), qd_document_project(qd_page_document(self)));
    if (qd_level_is_playable(level, problems))
        return g_steal_pointer(&level);
    qd_dialog_tell_problems(GTK_WIDGET(self), _("The level cannot be played yet"), problems);
    return NULL;
}

void qd_page_playtest(QdPage *self, bool from_pointer)
{
    g_autoptr(QdLevel) level = playable_level(self);
    if (level == NULL)
        return;
    prepare_playtest(self);
    QdPoint start;
    qd_canvas_pointed_cell(qd_edit_view_canvas(self->edit_view), &start);
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (!qd_playtest_start(self->playtest, level, from_pointer ? &start : NULL, problems)) {
        qd_dialog_tell_problems(GTK_WIDGET(self), _("The playtest cannot start at the pointer"), problems);
        return;
    }
    if (!qd_page_is_playing(self))
        self->before_playtest = gtk_stack_get_visible_child(self->modes);
    gtk_stack_set_visible_child(self->modes, GTK_WIDGET(self->playtest));
    gtk_widget_grab_focus(GTK_WIDGET(qd_play_board(qd_playtest_play(self->playtest))));
    qd_page_announce(self);
}

void qd_page_analyse(QdPage *self)
{
    g_autoptr(QdLevel) level = playable_level(self);
    if (level == NULL)
        return;
    qd_analyst_start(self->analyst, level);
    qd_edit_view_show_panel(self->edit_view, "test");
}

void qd_page_warm_up_soon(QdPage *self)
{
    if (self->warm_up_timer == 0 && self->playtest == NULL)
        self->warm_up_timer = g_timeout_add_full(G_PRIORITY_LOW, WARM_UP_MILLISECONDS, warm_up, self, NULL);
}

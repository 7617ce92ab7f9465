#include "page-project.h"

#include "base/i18n.h"
#include "document/settings.h"
#include "page-private.h"

QdProjectSidebar *qd_page_sidebar(QdPage *self)
{
    return self->sidebar;
}

QdProjectChecker *qd_page_project_checker(QdPage *self)
{
    return self->project_checker;
}

bool qd_page_shows_map(QdPage *self)
{
    return self->map != NULL && gtk_stack_get_visible_child(self->modes) == GTK_WIDGET(self->map);
}

const QdEntry *qd_page_shown_entry(QdPage *self)
{
    const QdProject *project = qd_document_project(qd_page_document(self));
    return project != NULL ? qd_project_entry(project, qd_document_entry_index(qd_page_document(self)))
                           : NULL;
}

// The playtest and the workshop need the whole width.
void qd_page_show_sidebar(QdPage *self)
{
    if (self->sidebar != NULL)
        gtk_widget_set_visible(GTK_WIDGET(self->sidebar),
                               g_settings_get_boolean(qd_settings(), "project-panel") &&
                                   !qd_page_is_playing(self) && qd_page_workshop(self) == NULL);
}

void qd_page_show_entry_notes(QdPage *self)
{
    const QdProblems *notes = qd_page_shown_entry(self)->problems;
    qd_edit_view_set_notes(self->edit_view, QD_NOTES_OF_FILE, notes != NULL ? qd_problems_ref(notes) : NULL);
}

static void on_entry_changed(QdPage *self)
{
    qd_analyst_forget(self->analyst);
    qd_canvas_show_start(qd_edit_view_canvas(self->edit_view));
    qd_page_show_entry_notes(self);
}

void qd_page_show_level(QdPage *self, guint index, const QdProblem *problem)
{
    qd_page_stop_playtest(self);
    qd_project_sidebar_select(self->sidebar, index);
    qd_page_close_workshop(self);
    if (problem == NULL || qd_document_entry_index(qd_page_document(self)) != index)
        return;
    qd_workbench_select_item(self->bench, problem->subject);
    if (!qd_rect_is_empty(problem->place))
        qd_canvas_reveal(qd_edit_view_canvas(self->edit_view), problem->place);
}

static void on_map_open(QdPage *self, guint index)
{
    // One that cannot be read is only selected, and the list says why.
    if (qd_project_entry(qd_document_project(qd_page_document(self)), index)->level != NULL)
        qd_page_show_level(self, index, NULL);
    else
        qd_project_sidebar_select(self->sidebar, index);
}

void qd_page_toggle_map(QdPage *self)
{
    qd_page_finish_input(self);
    if (self->map == NULL) {
        self->map = qd_map_editor_new(self->bench);
        g_signal_connect_object(self->map, "open", G_CALLBACK(on_map_open), self, G_CONNECT_SWAPPED);
        gtk_stack_add_child(self->modes, GTK_WIDGET(self->map));
    }
    gtk_stack_set_visible_child(self->modes, qd_page_shows_map(self) ? GTK_WIDGET(self->edit_view)
                                                                     : GTK_WIDGET(self->map));
    qd_page_focus(self);
    qd_page_announce(self);
}

static void on_project_broke(QdPage *self, const char *text)
{
    qd_page_show_toast(self, text, _("Show"), "win.check-all");
}

void qd_page_add_project(QdPage *self)
{
    self->project_checker = qd_project_checker_new(qd_page_document(self));
    self->sidebar = qd_project_sidebar_new(self->project_checker);
    gtk_box_prepend(self->columns, GTK_WIDGET(self->sidebar));
    g_signal_connect_object(self->sidebar, "choosing", G_CALLBACK(qd_page_finish_input), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->project_checker, "broke", G_CALLBACK(on_project_broke), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(qd_page_document(self), "notify::entry", G_CALLBACK(on_entry_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(qd_settings(), "changed::project-panel", G_CALLBACK(qd_page_show_sidebar), self,
                            G_CONNECT_SWAPPED);
    qd_page_show_sidebar(self);
    qd_page_show_entry_notes(self);
}

#include "view-commands.h"

#include "base/i18n.h"
#include "level/goal-table.h"
#include "panels/form-field.h"

static void about(const QdCommandContext *c)
{
    gtk_widget_activate_action(GTK_WIDGET(c->window), "app.about", NULL);
}

static void show_panel(const QdCommandContext *c)
{
    static const char *const NAMES[] = {"inspector", "level", "history"};
    qd_edit_view_show_panel(qd_page_edit_view(c->page), NAMES[c->argument]);
    if (c->argument == 0)
        qd_form_field_focus_prose(GTK_WIDGET(qd_page_edit_view(c->page)));
}

void qd_act_show_table(const QdCommandContext *c)
{
    const QdTableType *table = qd_level_table(qd_workbench_level(c->bench), (QdKind)c->argument);
    qd_edit_view_show_panel(qd_page_edit_view(c->page), table->name);
    if (table == &qd_goal_table)
        qd_edit_view_focus_panel(qd_page_edit_view(c->page));
}

static void zoom(const QdCommandContext *c)
{
    qd_canvas_zoom(qd_page_canvas(c->page), c->argument);
}

static void fit(const QdCommandContext *c)
{
    qd_canvas_fit(qd_page_canvas(c->page));
}

static void focus_canvas(const QdCommandContext *c)
{
    qd_page_focus(c->page);
}

const QdEditorCommand qd_view_commands[] = {
    {"zoom-in", N_("Zoom In"), "<Control>plus|<Control>equal|<Control>KP_Add", QD_GROUP_VIEW,
     QD_WHILE_PAINTING, zoom, 1},
    {"zoom-out", N_("Zoom Out"), "<Control>minus|<Control>KP_Subtract", QD_GROUP_VIEW, QD_WHILE_PAINTING,
     zoom, -1},
    {"zoom-fit", N_("Fit the Level"), "<Control>0|<Control>KP_0", QD_GROUP_VIEW, QD_WHILE_PAINTING, fit},
    {"grid", N_("Grid"), "<Control>g", QD_GROUP_VIEW, QD_ALWAYS},
    {"guides", N_("Routes and Guides"), "<Control><Shift>g", QD_GROUP_VIEW, QD_ALWAYS},
    {"minimap", N_("Minimap"), "<Control>m", QD_GROUP_VIEW, QD_ALWAYS},
    {"focus-layer", N_("Focus on the Layer"), "<Control><Shift>f", QD_GROUP_VIEW, QD_ALWAYS},
    {"see-through", N_("See Through the Art"), "<Control><Shift>x", QD_GROUP_VIEW, QD_ALWAYS},
    {"animate", N_("Animate"), "<Control><Shift>k", QD_GROUP_VIEW, QD_ALWAYS},
    // Translators: a noun: the view shows the level's dark and its lamps.
    {"light", N_("Light"), "<Control><Shift>l", QD_GROUP_VIEW, QD_ALWAYS},
    {"parallax", N_("Parallax"), "<Control><Shift>r", QD_GROUP_VIEW, QD_ALWAYS},
    {"show-properties", N_("Properties"), "F2", QD_GROUP_VIEW, QD_WHILE_EDITING, show_panel, 0},
    {"show-level", N_("Level Title and Settings"), "F3", QD_GROUP_VIEW, QD_WHILE_EDITING, show_panel, 1},
    {"show-history", N_("History"), "F4", QD_GROUP_VIEW, QD_WHILE_EDITING, show_panel, 2},
    {"focus-canvas", NULL, NULL, QD_GROUP_VIEW, QD_WHILE_PAINTING, focus_canvas},
    {"about", N_("About Quadrille"), NULL, QD_GROUP_VIEW, QD_ALWAYS, about},
    {0},
};

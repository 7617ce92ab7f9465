#include "map-commands.h"

#include "base/i18n.h"
#include "dialogs/translate-dialog.h"
#include "page-project.h"

static void toggle_map(const QdCommandContext *c)
{
    qd_page_toggle_map(c->page);
}

static void translate_project(const QdCommandContext *c)
{
    gtk_window_present(qd_translate_dialog_new(c->window, c->bench, true));
}

const QdEditorCommand qd_map_commands[] = {
    {"map", N_("Map"), "<Control><Shift>m", QD_GROUP_VIEW, QD_WITH_PROJECT, toggle_map},
    {"translate-project", N_("Translate the Project…"), NULL, QD_GROUP_EDIT, QD_WITH_PROJECT,
     translate_project},
    {0},
};

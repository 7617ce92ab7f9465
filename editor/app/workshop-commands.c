#include "workshop-commands.h"

#include "base/i18n.h"
#include "base/intern.h"
#include "common/dialogs.h"
#include "edit/block-design.h"
#include "edit/piece-hand.h"

static void toggle_workshop(const QdCommandContext *c)
{
    if (qd_page_workshop(c->page) != NULL)
        qd_page_close_workshop(c->page);
    else
        qd_workshop_open_chosen(qd_page_open_workshop(c->page));
}

static void place_subject(const QdCommandContext *c)
{
    qd_workshop_take_up(qd_page_workshop(c->page));
    qd_page_close_workshop(c->page);
}

static void new_type(const QdCommandContext *c)
{
    qd_workshop_make_new(qd_page_open_workshop(c->page));
}

static void new_block(const QdCommandContext *c)
{
    if (!qd_workbench_adopt_piece(c->bench))
        return;
    g_autoptr(QdProblems) problems = qd_problems_new();
    const gunichar model = qd_workbench_options(c->bench)->block;
    const gunichar symbol = qd_level_design_block(qd_workbench_begin(c->bench), model, NULL, problems);
    if (!qd_document_commit(qd_page_document(c->page), C_("edit", "Add a block")))
        return;
    if (symbol != 0)
        qd_page_name_block(c->page, symbol);
    else
        qd_dialog_tell_problems(GTK_WIDGET(c->page), _("It could not be made"), problems);
}

static void add_behaviour(const QdCommandContext *c)
{
    const gunichar symbol = qd_workbench_options(c->bench)->block;
    const QdBlock *block = qd_level_block(qd_workbench_level(c->bench), symbol);
    const char *type = qd_block_has_behaviour(block) ? qd_intern(block->type->name) : NULL;
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (type == NULL) {
        type = qd_level_add_behaviour(qd_workbench_begin(c->bench), symbol, problems);
        if (!qd_document_commit(qd_page_document(c->page), C_("edit", "Add behaviour")))
            return;
    }
    if (type != NULL)
        qd_workshop_open_behaviour(qd_page_open_workshop(c->page), type);
    else
        qd_dialog_tell_problems(GTK_WIDGET(c->page), _("The block cannot have behaviour"), problems);
}

static void show_part(const QdCommandContext *c)
{
    qd_workshop_show(qd_page_workshop(c->page), (QdWorkshopPart)c->argument);
}

const QdEditorCommand qd_workshop_commands[] = {
    {"workshop", N_("Open or Leave the Workshop"), "<Control>e", QD_GROUP_WORKSHOP, QD_OUTSIDE_PLAY,
     toggle_workshop},
    {"new-type", N_("New Character or Block…"), "<Control><Shift>n", QD_GROUP_WORKSHOP, QD_WITH_SCRIPTS,
     new_type},
    {"new-block", N_("Design a Block"), "<Control><Alt>b", QD_GROUP_WORKSHOP, QD_WITH_BLOCK_IN_HAND,
     new_block},
    {"add-behaviour", N_("Add or Edit the Block’s Behaviour"), NULL, QD_GROUP_WORKSHOP,
     QD_WITH_BLOCK_TO_SCRIPT, add_behaviour},
    {"workshop-cards", N_("Behaviour as Cards"), "F8", QD_GROUP_WORKSHOP, QD_IN_WORKSHOP, show_part,
     QD_WORKSHOP_CARDS},
    {"workshop-draw", N_("Draw a Picture"), "F2", QD_GROUP_WORKSHOP, QD_IN_WORKSHOP, show_part,
     QD_WORKSHOP_DRAW},
    {"workshop-animate", N_("Animate"), "F3", QD_GROUP_WORKSHOP, QD_IN_WORKSHOP, show_part,
     QD_WORKSHOP_ANIMATE},
    {"workshop-script", N_("Script"), "F4", QD_GROUP_WORKSHOP, QD_IN_WORKSHOP, show_part, QD_WORKSHOP_SCRIPT},
    {"workshop-room", N_("Play in the Test Room"), "F6", QD_GROUP_WORKSHOP, QD_IN_WORKSHOP, show_part,
     QD_WORKSHOP_ROOM},
    {"place-subject", N_("Place It in the Level"), "<Control>p", QD_GROUP_WORKSHOP, QD_IN_WORKSHOP,
     place_subject},
    {0},
};

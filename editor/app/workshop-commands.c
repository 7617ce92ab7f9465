#include "workshop-commands.h"

#include "base/i18n.h"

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

static void show_part(const QdCommandContext *c)
{
    qd_workshop_show(qd_page_workshop(c->page), (QdWorkshopPart)c->argument);
}

const QdEditorCommand qd_workshop_commands[] = {
    {"workshop", N_("Open or Leave the Workshop"), "<Control>e", QD_GROUP_WORKSHOP, QD_OUTSIDE_PLAY,
     toggle_workshop},
    {"new-type", N_("New Character or Block…"), "<Control><Shift>n", QD_GROUP_WORKSHOP, QD_WITH_SCRIPTS,
     new_type},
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

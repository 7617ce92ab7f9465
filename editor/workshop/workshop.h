#pragma once

#include "canvas/canvas.h"

/// The page on which a level's pictures are drawn and, in a game with scripts, a character or a block is
/// animated, scripted and tried. It emits "changed" when the commands that apply may be others.
#define QD_TYPE_WORKSHOP (qd_workshop_get_type())
G_DECLARE_FINAL_TYPE(QdWorkshop, qd_workshop, QD, WORKSHOP, AdwBin)

typedef enum {
    QD_WORKSHOP_CARDS,
    QD_WORKSHOP_DRAW,
    QD_WORKSHOP_ANIMATE,
    QD_WORKSHOP_SCRIPT,
    QD_WORKSHOP_ROOM, ///< No tab: it takes the focus.
} QdWorkshopPart;

QdWorkshop *qd_workshop_new(QdWorkbench *bench);

/// Opens what is selected in the level, or else what is in hand.
void qd_workshop_open_chosen(QdWorkshop *self);
void qd_workshop_open_behaviour(QdWorkshop *self, const char *type);
void qd_workshop_show(QdWorkshop *self, QdWorkshopPart part);
void qd_workshop_draw(QdWorkshop *self, const char *reference);

/// A line counted from the type's own.
void qd_workshop_go_to(QdWorkshop *self, const char *name, bool is_block, int line);

void qd_workshop_make_new(QdWorkshop *self);

/// Takes up the subject, so that the next click on the level places it.
void qd_workshop_take_up(QdWorkshop *self);

/// Both are NULL unless pixels are being painted.
QdWorkbench *qd_workshop_painting(QdWorkshop *self);
QdCanvas *qd_workshop_canvas(QdWorkshop *self);

#pragma once

#include "figures.h"
#include "workbench-panel.h"

/// A row of a form that gives a block, or one of the game's figures, a skin in the level's theme.
#define QD_TYPE_SKIN_ROW (qd_skin_row_get_type())
G_DECLARE_FINAL_TYPE(QdSkinRow, qd_skin_row, QD, SKIN_ROW, QdWorkbenchPanel)

/// One with the picture and the name of what it skins. One that a template makes is just called "Skin".
GtkWidget *qd_skin_row_new(QdWorkbench *bench);

/// The figure that an object is drawn as, or NULL.
const QdGameFigure *qd_object_figure(const QdLevel *level, const QdObject *object);

void qd_skin_row_show_block(GtkWidget *row, const QdBlock *block);
void qd_skin_row_show_figure(GtkWidget *row, const QdGameFigure *figure);

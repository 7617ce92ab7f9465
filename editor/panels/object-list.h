#pragma once

#include "canvas/canvas.h"
#include "workbench-panel.h"

/// The level's objects, with a search. Choosing a row selects its object, and shows it on the canvas. It does
/// no work while it is folded away.
#define QD_TYPE_OBJECT_LIST (qd_object_list_get_type())
G_DECLARE_FINAL_TYPE(QdObjectList, qd_object_list, QD, OBJECT_LIST, QdWorkbenchPanel)

QdObjectList *qd_object_list_new(QdWorkbench *bench, QdCanvas *canvas);

/// Unfolds the list, and puts the focus in its search.
void qd_object_list_search(QdObjectList *self);

#pragma once

#include "workshop-model.h"

#include <gtk/gtk.h>

/// The test room: the subject beside the hero, started again after each sound change. It emits "line"
/// (QdMachine, int) for a click in its diagram, and "leave" when Esc gives the keys back.
#define QD_TYPE_TEST_ROOM (qd_test_room_get_type())
G_DECLARE_FINAL_TYPE(QdTestRoom, qd_test_room, QD, TEST_ROOM, GtkBox)

/// The model must have a subject.
QdTestRoom *qd_test_room_new(QdWorkshopModel *model);
void qd_test_room_focus(QdTestRoom *self);

/// A large one takes a share of the space that is left over.
void qd_test_room_set_large(QdTestRoom *self, bool is_large);

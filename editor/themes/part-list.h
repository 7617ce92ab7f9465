#pragma once

#include <gtk/gtk.h>

/// A short list of names, of which one is selected, or else its "hint". Its "title" is its accessible name.
/// It emits "changed" when the selection does.
#define QD_TYPE_PART_LIST (qd_part_list_get_type())
G_DECLARE_FINAL_TYPE(QdPartList, qd_part_list, QD, PART_LIST, GtkBox)

/// Shows these texts. The selection keeps its place, as far as it can.
void qd_part_list_show(QdPartList *self, const GPtrArray *texts);

/// -1 when the list is empty.
int qd_part_list_selected(QdPartList *self);

/// For the next texts that are shown.
void qd_part_list_select(QdPartList *self, int position);

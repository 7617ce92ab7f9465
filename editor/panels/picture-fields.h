#pragma once

#include "workbench-panel.h"

/// A picture's name, size and playing time. Each change is made at once, as a step of history. "renamed" is
/// emitted with the new name.
#define QD_TYPE_PICTURE_FIELDS (qd_picture_fields_get_type())
G_DECLARE_FINAL_TYPE(QdPictureFields, qd_picture_fields, QD, PICTURE_FIELDS, QdWorkbenchPanel)

/// `has_name` is false where the name is shown already.
GtkWidget *qd_picture_fields_new(QdWorkbench *bench, bool has_name);

/// They hide when the level has no such picture. `name` may be NULL.
void qd_picture_fields_show(GtkWidget *fields, const char *name);

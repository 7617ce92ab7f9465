#pragma once

#include "level/project.h"

#include <adwaita.h>

/// What a project says to a player who has finished it, under its title picture.
#define QD_TYPE_ENDING_DIALOG (qd_ending_dialog_get_type())
G_DECLARE_FINAL_TYPE(QdEndingDialog, qd_ending_dialog, QD, ENDING_DIALOG, AdwWindow)

GtkWindow *qd_ending_dialog_new(GtkWindow *parent, const QdProject *project);

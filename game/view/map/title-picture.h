#pragma once

#include "level/project.h"

#include <adwaita.h>

/// A project's title picture, in its own proportions and as high as the widget asks to be. It is hidden when
/// there is none to draw.
#define QD_TYPE_TITLE_PICTURE (qd_title_picture_get_type())
G_DECLARE_FINAL_TYPE(QdTitlePicture, qd_title_picture, QD, TITLE_PICTURE, GtkWidget)

void qd_title_picture_show(QdTitlePicture *self, const QdProject *project);

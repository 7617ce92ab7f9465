#pragma once

#include "edit/workbench.h"

#include <adwaita.h>

/// `reference` is that of level/picture.h. `parent` is kept alive until then.
typedef void (*QdPictureChosen)(GtkWidget *parent, const char *reference);

/// Both add a picture to the level, as one step of history.
void qd_picture_import(GtkWidget *parent, QdWorkbench *bench, QdPictureChosen chosen);
const char *qd_picture_add_blank(QdWorkbench *bench, int32_t side);

/// Asks for a PNG or SVG file, and hands over a sound one as a picture with no name.
typedef void (*QdPictureRead)(GtkWidget *parent, const QdPicture *picture);
void qd_picture_choose_file(GtkWidget *parent, QdPictureRead read);

/// The reference of one of a picture's frames.
char *qd_picture_reference(const QdPicture *picture, int32_t frame);

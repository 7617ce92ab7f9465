#pragma once

#include "workshop-model.h"

#include <gtksourceview/gtksource.h>

/// Offers the words that the script language allows at the cursor.
void qd_script_completion_attach(GtkSourceView *view, QdWorkshopModel *model);

#pragma once

#include "workshop-model.h"

#include <gtksourceview/gtksource.h>

/// Offers the words that the script language allows at the cursor.
GtkSourceCompletionProvider *qd_script_completion_new(QdWorkshopModel *model);

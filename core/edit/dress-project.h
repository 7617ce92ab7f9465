#pragma once

#include "edit/document.h"

/// Dressing a block in all of a project's levels: the project shares the rule set, and each level has a layer
/// that shows it. A level in which some layer covers the block already is left as it is.

/// qd_rulesets_dress() on the level that is shown, and with `everywhere` on its project, as one step. Returns
/// how many levels then show the rule set, or 0 when the document refuses.
size_t qd_document_dress(QdDocument *document, gunichar symbol, QdItem *ruleset, bool everywhere);

/// Dresses each block of a new level that all the others dress in one shared rule set.
void qd_project_dress_like_others(QdProject *project, size_t index);

#pragma once

#include "edit/asset.h"
#include "edit/document.h"

/// Which themes a level can choose from, and how a level or its project comes by one of its own.

/// The themes (const QdItem *), which are borrowed: the game's, then the project's, then the level's. One
/// that has a built-in theme's name takes its place.
GPtrArray *qd_themes_list(const QdLevel *level);

/// Its name, or the translated title of the game's theme of that name.
const char *qd_theme_title(const QdLevel *level, const QdItem *theme);
QdHome qd_theme_home(const QdLevel *level, const QdItem *theme);

/// Whether the level's theme is the one that its project chose for it.
bool qd_level_follows_project_theme(const QdLevel *level);

/// The name of the project's choice, or NULL when it has made none or there is no project.
const char *qd_project_theme_name(const QdProject *project);

/// For this level alone. Choosing the project's theme goes back to following the project. A run of choices
/// is one step.
void qd_theme_choose(QdDocument *document, const char *name);

/// Makes the level's theme the project's, and every level follow it.
bool qd_theme_use_everywhere(QdDocument *document, GError **error);

/// An edit of the level's theme, which is returned; the level is the document's draft. A built-in theme is
/// copied first, and the copy is chosen. It goes to the project if the choice was the project's.
QdItem *qd_theme_begin(QdDocument *document);
bool qd_theme_commit(QdDocument *document, const char *label, const char *topic);

/// Each adds a theme in the same way, as one step: a plain one, or a copy of the level's.
bool qd_theme_add_new(QdDocument *document);
bool qd_theme_duplicate(QdDocument *document);

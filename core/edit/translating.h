#pragma once

#include "level/project.h"

/// Keeps a level's translations with their phrases through edits. See level/phrases.h.

/// Gives `to` the translations that `from` has, and it lacks, of the phrases that it uses.
void qd_carry_phrases(QdLevel *to, const QdLevel *from);

/// Where a text has changed since `before`, its translations go to the new text, marked for review.
void qd_level_follow_phrases(QdLevel *level, const QdLevel *before);

/// The same throughout a project. A level's translations of what the project has come to share go to the
/// project too, and every level is given the project's.
void qd_project_follow_phrases(QdProject *project, const QdProject *before);

/// A text to translate, as a translator sees it.
typedef struct {
    char *source;
    char *where;    ///< NULL for one that has a translation but is no longer used.
    bool is_shared; ///< The project has it, so that is where it is translated.
} QdPhraseEntry;

/// QdPhraseEntry, one for each text, with the unused ones last. `library` is that of the level's project, or
/// NULL.
GArray *qd_phrase_entries(const QdLevel *level, const QdLevel *library);

#pragma once

#include "level/level.h"

/// The words that a level shows in play: what scripts say, hints, goals, and the names of its own things.
/// It has an item of QD_TRANSLATIONS for each language, whose children are found by the text that they
/// translate. A level of a project holds the project's too, and its own come first.

enum {
    QD_MAX_TRANSLATIONS = 1000,
    QD_MAX_PHRASES = 20000,
};

/// Of a phrase. One to review may say what its source `was` when it was translated.
extern const QdProperty qd_phrase_source, qd_phrase_text, qd_phrase_review, qd_phrase_was;

/// A text as written, in the reader's language: the level's own translation, else the catalogue's.
const char *qd_level_phrase(const QdLevel *level, const char *text);

/// Files say fr-CA where the system says fr_CA.
bool qd_languages_equal(const char *a, const char *b);

/// NULL when there is none. The second passes over the project's.
const QdItem *qd_level_find_phrase(const QdLevel *level, const char *language, const char *source);
const QdItem *qd_level_own_phrase(const QdLevel *level, const char *language, const char *source);

/// Sets one of the level's own, which then needs no review, and returns it to be changed further. An empty
/// text removes it, and gives NULL.
QdItem *qd_level_set_phrase(QdLevel *level, const char *language, const char *source, const char *text);

/// The same with the text and the marks of another phrase.
QdItem *qd_level_copy_phrase(QdLevel *level, const char *language, const char *source, const QdItem *model);

/// Makes the project's translations the level's own.
void qd_level_adopt_shared_phrases(QdLevel *level);

/// What is wrong with the controls, such as {jump}, that a translation names; or NULL.
char *qd_phrase_check_controls(const char *source, const char *translation);

#pragma once

#include "cards/edit.h"

/// The variables and states that cards declare for the designer.

/// `wanted`, or that with a number after it if the word has a meaning already.
QdName qd_card_free_variable(const QdCardSheet *sheet, const char *wanted);
QdName qd_card_free_state(const QdCardSheet *sheet, const char *wanted);

/// Whether a transition may lead to a name.
bool qd_card_has_state(const QdCardSheet *sheet, QdName name);

/// As in splice.h. `heading` is all but the braces.
int32_t qd_card_add_declaration(const QdCardSheet *sheet, GString *text, const char *code);
int32_t qd_card_add_state(const QdCardSheet *sheet, GString *text, const char *heading);

/// Adds what a draft lacks to a text in which it has been written at `at`, and returns where it is then. A
/// new property starts with the value that it replaces in `old`, which may be NULL.
int32_t qd_card_declare(const QdCardSheet *sheet, GString *text, int32_t at, const QdCardDraft *draft,
                        const QdClause *old);

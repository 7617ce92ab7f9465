#pragma once

#include "cards/edit.h"
#include "list-picker.h"
#include "script/subject.h"
#include "sheet-widgets.h"

/// What pressing a button on a card leads to: the questions in the picker, and the edit that they end in.

typedef struct {
    void *data;
    /// Takes the edit's text. Returns the changed clause in the sheet that is then current, or NULL if the
    /// edit was refused.
    const QdClause *(*apply)(void *data, QdCardEdit edit, const char *label);
    void (*refuse)(void *data, const char *reason);
    void (*show_code)(void *data, const QdClause *clause);
} QdCardHost;

typedef enum {
    QD_CLAUSE_CHANGE,
    QD_CLAUSE_CONDITION,
    QD_CLAUSE_ALTERNATIVE,
    QD_CLAUSE_UP,
    QD_CLAUSE_DOWN,
    QD_CLAUSE_SHOW_CODE,
    QD_CLAUSE_DELETE,
    QD_CLAUSE_COMMANDS,
} QdClauseCommand;

typedef struct QdCardQuestions QdCardQuestions;

QdCardQuestions *qd_card_questions_new(QdListPicker *picker, QdCardHost host);
void qd_card_questions_free(QdCardQuestions *self);

/// Both are borrowed until the next call.
void qd_card_questions_follow(QdCardQuestions *self, const QdCardSheet *sheet, const QdLevel *level);

void qd_card_questions_begin(QdCardQuestions *self, const QdCardControl *control);

/// Does nothing if the command does not apply.
void qd_card_questions_command(QdCardQuestions *self, const QdClause *clause, QdClauseCommand command);

#include "questions.h"

#include "base/i18n.h"
#include "base/message.h"
#include "cards/offer.h"
#include "cards/sentence.h"
#include "cards/values.h"
#include "common/pictures.h"
#include "level-looks.h"
#include "level/query.h"

typedef QdCardEdit Write(const QdCardSheet *sheet, const QdClause *clause, const QdCardDraft *draft);

struct QdCardQuestions {
    QdListPicker *picker;
    QdCardHost host;
    const QdCardSheet *sheet;
    const QdLevel *level;

    enum {
        FOR_COMMAND,
        FOR_PHRASE,
        FOR_VALUE
    } asking;
    const QdClause *clause;
    Write *write; ///< What is done with the draft; NULL when one of the clause's own slots is being set.
    QdCardDraft draft;
    int32_t slot;
    GArray *drafts;    ///< The rows' ids count these,
    GPtrArray *values; ///< or these.
};

static void close_picker(QdCardQuestions *self)
{
    gtk_popover_popdown(GTK_POPOVER(self->picker));
}

static const char *question_for(QdCardRole role)
{
    switch (role) {
    case QD_CARD_WHEN:
        return _("When does something happen?");
    case QD_CARD_IF:
        return _("On what condition?");
    case QD_CARD_DO:
        return _("What happens then?");
    case QD_CARD_STATE:
        return _("When do its cards count?");
    default:
        return _("What is true of it?");
    }
}

static void ask_phrase(QdCardQuestions *self, GtkWidget *anchor, const QdClause *clause, QdCardRole role,
                       Write *write)
{
    self->asking = FOR_PHRASE;
    self->clause = clause;
    self->write = write;
    g_clear_pointer(&self->drafts, g_array_unref);
    self->drafts =
        qd_cards_on_offer(self->sheet, write == qd_card_edit_replace ? clause->parent : clause, role);
    qd_list_picker_ask(self->picker, anchor, question_for(role), _("Type to search"), "");
}

// A slot that is asked for later shows as a gap.
static void list_phrases(QdCardQuestions *self)
{
    for (guint i = 0; i < self->drafts->len; i++) {
        QdCardDraft draft = g_array_index(self->drafts, QdCardDraft, i);
        const QdCardPhrase *phrase = draft.phrase;
        if (self->write == qd_card_edit_replace && phrase->role != self->clause->role)
            continue;
        for (int32_t slot = 0; slot < QD_MAX_CARD_SLOTS && phrase->slots[slot] != NULL; slot++)
            draft.values[slot] = qd_card_slot_must_be_asked(phrase->slots[slot]) ? NULL : draft.values[slot];
        g_autofree char *sentence = qd_card_sentence(self->sheet, phrase, draft.values);
        qd_list_picker_add(
            self->picker,
            &(QdPickerRow){
                (int)i, sentence, phrase->role != QD_CARD_STATE ? qd_card_topic_label(phrase->topic) : NULL,
                .keywords = phrase->code,
                .is_current = phrase == self->clause->phrase && self->write == qd_card_edit_replace});
    }
}

static QdCardGap gap_of(const QdCardQuestions *self)
{
    return (QdCardGap){self->sheet, self->clause, self->draft.phrase->slots[self->slot]};
}

static void ask_value(QdCardQuestions *self, GtkWidget *anchor, int32_t slot)
{
    self->asking = FOR_VALUE;
    self->slot = slot;
    const QdCardGap gap = gap_of(self);
    g_autofree char *start = self->write == NULL
                                 ? qd_card_value_as_typed(self->sheet, gap.slot, self->draft.values[slot])
                                 : g_strdup("");
    const char *prompt = !qd_card_gap_is_open(gap)          ? _("Type to search")
                         : gap.slot->kind == QD_SLOT_NUMBER ? _("Type a number, or choose")
                         : gap.slot->kind == QD_SLOT_TEXT   ? _("Type the text")
                                                            : _("Type a name, or choose");
    qd_list_picker_ask(self->picker, anchor, qd_translate("card", gap.slot->label), prompt, start);
}

static GtkWidget *picture_of(const QdCardQuestions *self, const QdCardSlot *slot, QdName value)
{
    const QdBlock *block = slot->kind == QD_SLOT_BLOCK || slot->kind == QD_SLOT_LIKENESS
                               ? qd_level_find_block(self->level, value, NULL)
                               : NULL;
    if (block == NULL)
        return NULL;
    const QdLook look = qd_block_look(self->level, block);
    return qd_look_view_new(&look, 24, 0);
}

// A typed number or text comes first, and a typed name after those that there are.
static void list_values(QdCardQuestions *self)
{
    const QdCardGap gap = gap_of(self);
    const bool is_literal = gap.slot->kind == QD_SLOT_NUMBER || gap.slot->kind == QD_SLOT_TEXT;
    g_autoptr(GError) error = NULL;
    const QdName typed = qd_card_gap_parse(gap, qd_list_picker_typed(self->picker), &error);
    g_clear_pointer(&self->values, g_ptr_array_unref);
    self->values = qd_card_gap_values(gap);
    if (typed != NULL && (is_literal || !g_ptr_array_find(self->values, typed, NULL))) {
        g_ptr_array_remove(self->values, (char *)typed);
        g_ptr_array_insert(self->values, is_literal ? 0 : -1, (char *)typed);
    }
    g_autofree char *excuse = error != NULL ? qd_message_sentence(error->message) : NULL;
    if (qd_card_gap_is_open(gap))
        qd_list_picker_excuse(self->picker, excuse != NULL ? excuse : "");
    for (guint i = 0; i < self->values->len; i++) {
        const QdName value = self->values->pdata[i];
        g_autofree char *label = qd_card_value_offer(self->sheet, gap.slot, value);
        // A number that is out of range must not pick another that happens to have its digits.
        if (error == NULL || g_ascii_isalpha(*value))
            qd_list_picker_add(self->picker,
                               &(QdPickerRow){(int)i, label, .keywords = value,
                                              .picture = picture_of(self, gap.slot, value),
                                              .is_current = value == self->draft.values[self->slot],
                                              .is_typed = value == typed});
    }
}

// Asks for the next slot that has no obvious value, or writes the draft. What is empty without an action goes
// on to ask for one.
static void complete_draft(QdCardQuestions *self, int32_t from)
{
    const QdCardPhrase *phrase = self->draft.phrase;
    for (int32_t slot = from; slot < QD_MAX_CARD_SLOTS && phrase->slots[slot] != NULL; slot++) {
        if (qd_card_slot_must_be_asked(phrase->slots[slot])) {
            ask_value(self, NULL, slot);
            return;
        }
    }
    const bool is_new = self->write != qd_card_edit_replace;
    const QdClause *clause = self->host.apply(
        self->host.data, self->write(self->sheet, self->clause, &self->draft),
        is_new && phrase->role == QD_CARD_WHEN ? C_("edit", "Add a card") : C_("edit", "Change a card"));
    if (clause != NULL && self->write == qd_card_edit_add_branch)
        ask_phrase(self, NULL, clause->parent, QD_CARD_DO, qd_card_edit_add);
    else if (clause != NULL && is_new && (clause->role == QD_CARD_WHEN || clause->role == QD_CARD_ELSE))
        ask_phrase(self, NULL, clause, QD_CARD_DO, qd_card_edit_add);
    else
        close_picker(self);
}

static void take_phrase(QdCardQuestions *self, int id)
{
    self->draft = g_array_index(self->drafts, QdCardDraft, id);
    if (self->draft.phrase->role == QD_CARD_BRANCH)
        ask_phrase(self, NULL, self->clause, QD_CARD_IF, qd_card_edit_add_branch);
    else
        complete_draft(self, 0);
}

static void take_value(QdCardQuestions *self, QdName value)
{
    self->draft.values[self->slot] = value;
    if (self->write != NULL) {
        complete_draft(self, self->slot + 1);
        return;
    }
    self->host.apply(self->host.data, qd_card_edit_set(self->sheet, self->clause, self->slot, value),
                     C_("edit", "Change a card"));
    close_picker(self);
}

static bool applies(const QdClause *clause, QdClauseCommand command)
{
    switch (command) {
    case QD_CLAUSE_CHANGE:
        return clause->role == QD_CARD_WHEN || clause->role == QD_CARD_IF || clause->role == QD_CARD_DO;
    case QD_CLAUSE_CONDITION:
        return (qd_clause_flags(clause) & QD_PHRASE_GUARDED) != 0;
    case QD_CLAUSE_ALTERNATIVE:
        return clause->role == QD_CARD_IF;
    case QD_CLAUSE_UP:
    case QD_CLAUSE_DOWN:
        return qd_clause_neighbour(clause, command == QD_CLAUSE_UP ? -1 : 1) != NULL;
    default:
        return clause->role != QD_CARD_DEFINITION;
    }
}

static void list_commands(QdCardQuestions *self)
{
    const struct {
        const char *label;
        guint key;
        GdkModifierType modifiers;
    } commands[QD_CLAUSE_COMMANDS] = {
        [QD_CLAUSE_CHANGE] = {_("Replace It…")},
        [QD_CLAUSE_CONDITION] = {_("Add a Condition")},
        [QD_CLAUSE_ALTERNATIVE] = {_("Add Another Condition That Is Enough…")},
        [QD_CLAUSE_UP] = {_("Move Up"), GDK_KEY_Up, GDK_ALT_MASK},
        [QD_CLAUSE_DOWN] = {_("Move Down"), GDK_KEY_Down, GDK_ALT_MASK},
        [QD_CLAUSE_SHOW_CODE] = {_("Show It in the Script")},
        [QD_CLAUSE_DELETE] = {_("Delete"), GDK_KEY_Delete},
    };
    for (int i = 0; i < QD_CLAUSE_COMMANDS; i++) {
        g_autofree char *keys =
            commands[i].key != 0 ? gtk_accelerator_get_label(commands[i].key, commands[i].modifiers) : NULL;
        if (applies(self->clause, (QdClauseCommand)i))
            qd_list_picker_add(self->picker, &(QdPickerRow){i, commands[i].label, .hint = keys});
    }
}

void qd_card_questions_command(QdCardQuestions *self, const QdClause *clause, QdClauseCommand command)
{
    const QdCardHost *host = &self->host;
    if (!applies(clause, command))
        return;
    switch (command) {
    case QD_CLAUSE_CHANGE:
        ask_phrase(self, NULL, clause, clause->role, qd_card_edit_replace);
        return;
    case QD_CLAUSE_CONDITION:
        ask_phrase(self, NULL, clause, QD_CARD_IF, qd_card_edit_add);
        return;
    case QD_CLAUSE_ALTERNATIVE:
        ask_phrase(self, NULL, clause->parent, QD_CARD_IF, qd_card_edit_add_alternative);
        return;
    case QD_CLAUSE_SHOW_CODE:
        close_picker(self);
        host->show_code(host->data, clause);
        return;
    case QD_CLAUSE_DELETE:
        if (qd_card_edit_why_kept(self->sheet, clause) != NULL)
            host->refuse(host->data, qd_card_edit_why_kept(self->sheet, clause));
        else
            host->apply(host->data, qd_card_edit_remove(self->sheet, clause),
                        C_("edit", "Delete from the cards"));
        break;
    default:
        host->apply(host->data, qd_card_edit_move(self->sheet, clause, command == QD_CLAUSE_UP ? -1 : 1),
                    C_("edit", "Reorder the cards"));
    }
    close_picker(self);
}

static void on_fill(QdCardQuestions *self)
{
    (self->asking == FOR_COMMAND  ? list_commands
     : self->asking == FOR_PHRASE ? list_phrases
                                  : list_values)(self);
}

static void on_chosen(QdCardQuestions *self, int id)
{
    if (self->asking == FOR_COMMAND)
        qd_card_questions_command(self, self->clause, (QdClauseCommand)id);
    else if (self->asking == FOR_PHRASE)
        take_phrase(self, id);
    else
        take_value(self, self->values->pdata[id]);
}

void qd_card_questions_begin(QdCardQuestions *self, const QdCardControl *control)
{
    const QdClause *clause = qd_card_sheet_at(self->sheet, control->at);
    self->clause = clause;
    self->write = NULL;
    if (control->kind == QD_CONTROL_ADD) {
        ask_phrase(self, control->button, clause, (QdCardRole)control->number, qd_card_edit_add);
    } else if (control->kind == QD_CONTROL_SLOT) {
        self->draft.phrase = clause->phrase;
        memcpy(self->draft.values, clause->values, sizeof clause->values);
        ask_value(self, control->button, control->number);
    } else if (control->kind == QD_CONTROL_JOIN) {
        self->host.apply(
            self->host.data,
            qd_card_edit_join(self->sheet, qd_card_sheet_at(self->sheet, control->number), clause),
            C_("edit", "Join two cards"));
    } else {
        g_autofree char *sentence = qd_clause_sentence(self->sheet, clause);
        self->asking = FOR_COMMAND;
        qd_list_picker_ask(self->picker, control->button, g_strdelimit(sentence, "\n", ' '),
                           _("Type to search"), "");
    }
}

void qd_card_questions_follow(QdCardQuestions *self, const QdCardSheet *sheet, const QdLevel *level)
{
    self->sheet = sheet;
    self->level = level;
}

QdCardQuestions *qd_card_questions_new(QdListPicker *picker, QdCardHost host)
{
    QdCardQuestions *self = g_new(QdCardQuestions, 1);
    *self = (QdCardQuestions){picker, host};
    g_signal_connect_swapped(picker, "fill", G_CALLBACK(on_fill), self);
    g_signal_connect_swapped(picker, "chosen", G_CALLBACK(on_chosen), self);
    return self;
}

void qd_card_questions_free(QdCardQuestions *self)
{
    g_signal_handlers_disconnect_by_data(self->picker, self);
    g_clear_pointer(&self->drafts, g_array_unref);
    g_clear_pointer(&self->values, g_ptr_array_unref);
    g_free(self);
}

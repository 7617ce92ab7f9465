#include "sheet-widgets.h"

#include "base/i18n.h"
#include "cards/advice.h"
#include "cards/offer.h"
#include "cards/sentence.h"
#include "cards/splice.h"
#include "common/labels.h"
#include "common/layout.h"
#include "word-wrap.h"

typedef struct {
    const QdCardSheet *sheet;
    GArray *controls;
} Builder;

static GtkWidget *column_new(int spacing, const char *style)
{
    return qd_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, spacing), style);
}

static void append(GtkWidget *box, GtkWidget *child)
{
    gtk_box_append(GTK_BOX(box), child);
}

static GtkWidget *paragraph_new(const char *text, const char *style)
{
    g_autofree char *shown = qd_shorten(text, QD_MAX_PARAGRAPH);
    return qd_styled(g_object_new(GTK_TYPE_LABEL, "label", shown, "xalign", 0.0, "hexpand", TRUE, "wrap",
                                  TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL),
                     style);
}

static GtkWidget *enrol(Builder *builder, GtkWidget *button, QdCardControlKind kind, const QdClause *clause,
                        int32_t number)
{
    g_array_append_val(builder->controls, ((QdCardControl){kind, clause->words.start, number, button}));
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    if (clause->role != QD_CARD_DEFINITION && kind != QD_CONTROL_MENU) {
        g_autofree char *sentence = qd_clause_sentence(builder->sheet, clause);
        g_autofree char *description = qd_shorten(sentence, QD_MAX_DESCRIPTION);
        gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       description, -1);
    }
    return button;
}

static GtkWidget *add_button_new(Builder *builder, const QdClause *parent, QdCardRole role, const char *label,
                                 const char *style)
{
    GtkWidget *content =
        g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", "list-add-symbolic", "label", label, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, NULL);
    return enrol(builder, qd_styled(button, style), QD_CONTROL_ADD, parent, (int32_t)role);
}

static void add_to_bar(QdWordWrap *bar, GtkWidget *button)
{
    qd_word_wrap_add_widget(bar, button);
    qd_word_wrap_add_text(bar, " ");
}

static GtkWidget *slot_button_new(Builder *builder, const QdClause *clause, const QdSentencePart *part)
{
    g_autofree char *value = qd_shorten(part->text, QD_MAX_TITLE);
    // Translators: what a button in a card's sentence is about, and its value: "Range: 2 cells".
    g_autofree char *name = g_strdup_printf(
        C_("card", "%s: %s"), qd_translate("card", clause->phrase->slots[part->slot]->label), value);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", value, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *button = qd_explained(g_object_new(GTK_TYPE_BUTTON, "child", label, NULL), name);
    return enrol(builder, qd_styled(button, "card-slot"), QD_CONTROL_SLOT, clause, part->slot);
}

static GtkWidget *code_new(const QdCardSheet *sheet, const QdClause *clause)
{
    g_autofree char *code = qd_card_sheet_excerpt(sheet, clause->words);
    g_autofree char *indent = qd_indent_at(sheet->text, clause->words.start);
    g_autofree char *line = g_strconcat("\n", indent, NULL);
    g_autoptr(GString) shown = g_string_new(code);
    g_string_replace(shown, line, "\n", 0);
    const char *keyword = clause->role == QD_CARD_WHEN ? "on " : clause->role == QD_CARD_IF ? "if " : "";
    return qd_keep_left_to_right(paragraph_new(g_string_prepend(shown, keyword)->str, "monospace card-code"));
}

static GtkWidget *sentence_new(Builder *builder, const QdClause *clause, const char *sentence)
{
    if (clause->phrase == NULL)
        return code_new(builder->sheet, clause);
    QdWordWrap *words = qd_word_wrap_new();
    g_autoptr(GArray) parts = qd_card_sentence_parts(builder->sheet, clause->phrase, clause->values);
    for (guint i = 0; i < parts->len; i++) {
        const QdSentencePart *part = &g_array_index(parts, QdSentencePart, i);
        if (part->slot < 0)
            qd_word_wrap_add_text(words, part->text);
        else
            qd_word_wrap_add_widget(words, slot_button_new(builder, clause, part));
    }
    return qd_named(GTK_WIDGET(words), sentence);
}

static void add_comment(Builder *builder, GtkWidget *box, const QdClause *clause)
{
    g_autofree char *comment = qd_clause_comment(builder->sheet, clause);
    if (comment != NULL)
        append(box, paragraph_new(comment, "card-comment caption dim-label"));
}

static void add_row(Builder *builder, GtkWidget *box, const QdClause *clause, const char *style)
{
    g_autofree char *whole = qd_clause_sentence(builder->sheet, clause);
    g_autofree char *sentence = qd_shorten(whole, QD_MAX_TITLE);
    g_autofree char *name = g_strdup_printf(_("Change, move or delete “%s”"), sentence);
    GtkWidget *words = sentence_new(builder, clause, whole);
    GtkWidget *menu =
        qd_named(qd_styled(gtk_button_new_from_icon_name("view-more-symbolic"), "flat card-menu"), name);
    gtk_widget_set_tooltip_text(menu, _("Change, Move or Delete"));
    GtkWidget *row = qd_box_new(GTK_ORIENTATION_HORIZONTAL, 6, words,
                                enrol(builder, menu, QD_CONTROL_MENU, clause, 0), NULL);
    append(box, qd_styled(qd_styled(row, "card-row"), style));
    if (!clause->is_listed)
        add_comment(builder, box, clause);
}

static void add_conditions(Builder *builder, GtkWidget *box, const QdClause *owner)
{
    QD_FOR_CLAUSES(condition, owner->conditions) {
        if (condition->is_alternative)
            append(box, paragraph_new(C_("card", "or"), "card-row card-if caption-heading"));
        add_row(builder, box, condition, "card-if");
    }
}

static void add_actions(Builder *builder, GtkWidget *box, const QdClause *owner)
{
    add_conditions(builder, box, owner);
    QD_FOR_CLAUSES(action, owner->children) {
        if (action->role == QD_CARD_DO) {
            add_row(builder, box, action, "card-do");
            continue;
        }
        GtkWidget *nest = column_new(0, "card-branch");
        for (const QdClause *branch = action; branch != NULL; branch = branch->otherwise) {
            add_row(builder, nest, branch, "card-fork");
            add_actions(builder, nest, branch);
        }
        append(box, nest);
    }
    if (owner->target != NULL)
        add_row(builder, box, owner->target, "card-do");
    QdWordWrap *bar = qd_word_wrap_new();
    add_to_bar(bar, add_button_new(builder, owner, QD_CARD_DO, _("Add an Action"), "flat card-add"));
    add_to_bar(bar, add_button_new(builder, owner, QD_CARD_IF, _("Add a Condition"), "flat card-add"));
    append(box, qd_styled(GTK_WIDGET(bar), "card-bar"));
}

static void add_advice(Builder *builder, GtkWidget *box, const QdClause *card)
{
    g_autoptr(GArray) advice = qd_card_advise(builder->sheet, card);
    for (guint i = 0; i < advice->len; i++) {
        const QdCardAdvice *note = &g_array_index(advice, QdCardAdvice, i);
        GtkWidget *row =
            qd_box_new(GTK_ORIENTATION_HORIZONTAL, 8,
                       gtk_image_new_from_icon_name(note->is_warning ? "dialog-warning-symbolic"
                                                                     : "dialog-information-symbolic"),
                       paragraph_new(note->text, "caption"), NULL);
        if (note->partner != NULL) {
            GtkWidget *join = qd_styled(gtk_button_new_with_label(_("Do Both")), "small-button");
            gtk_widget_set_tooltip_text(join, _("Join the two cards into one"));
            append(row, enrol(builder, join, QD_CONTROL_JOIN, card, note->partner->words.start));
        }
        append(box, qd_styled(row, note->is_warning ? "card-note is-warning" : "card-note"));
    }
}

static GtkWidget *card_new(Builder *builder, const QdClause *card)
{
    GtkWidget *box = column_new(0, "card rule-card");
    gtk_widget_set_overflow(box, GTK_OVERFLOW_HIDDEN);
    add_row(builder, box, card, card->role == QD_CARD_WHEN ? "card-when" : NULL);
    if (card->role == QD_CARD_WHEN) {
        add_actions(builder, box, card);
        add_advice(builder, box, card);
    }
    return box;
}

static void add_facts(Builder *builder, GtkWidget *page, const QdClause *owner)
{
    GtkWidget *box = NULL;
    QD_FOR_CLAUSES(fact, owner->children) {
        if (fact->role != QD_CARD_FACT && fact->role != QD_CARD_DECLARATION)
            continue;
        if (box == NULL) {
            box = column_new(0, "card-facts");
            append(page, box);
        }
        add_row(builder, box, fact, NULL);
        add_conditions(builder, box, fact);
    }
}

static bool is_blank(const QdClause *root)
{
    QD_FOR_CLAUSES(child, root->children) {
        if (qd_clause_is_card(child) || child->role == QD_CARD_STATE)
            return false;
    }
    return true;
}

static GtkWidget *welcome_new(Builder *builder)
{
    GtkWidget *title = paragraph_new(_("What should it do?"), "title-2");
    GtkWidget *text = paragraph_new(
        _("A card says when something happens, and what happens then: “When someone steps on it, explode.” "
          "You pick both from lists, and see the result at once in the test room."),
        "dim-label");
    GtkWidget *button =
        add_button_new(builder, builder->sheet->root, QD_CARD_WHEN, _("Add a Card"), "pill suggested-action");
    g_object_set(title, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
    g_object_set(text, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
    gtk_widget_set_halign(button, GTK_ALIGN_CENTER);
    return qd_styled(qd_box_new(GTK_ORIENTATION_VERTICAL, 14, title, text, button, NULL), "cards-welcome");
}

static void add_section(Builder *builder, GtkWidget *page, const QdClause *owner)
{
    const bool is_root = owner == builder->sheet->root;
    const bool welcomes = is_root && is_blank(owner);
    add_facts(builder, page, owner);
    QD_FOR_CLAUSES(card, owner->children) {
        if (qd_clause_is_card(card))
            append(page, card_new(builder, card));
    }
    QdWordWrap *bar = qd_word_wrap_new();
    if (welcomes) {
        append(page, welcome_new(builder));
        gtk_widget_set_halign(GTK_WIDGET(bar), GTK_ALIGN_CENTER);
    } else {
        add_to_bar(bar, add_button_new(builder, owner, QD_CARD_WHEN, _("Add a Card"), "small-button"));
    }
    g_autoptr(GArray) facts = qd_cards_on_offer(builder->sheet, owner, QD_CARD_FACT);
    if (facts->len > 0)
        add_to_bar(bar, add_button_new(builder, owner, QD_CARD_FACT, _("Add a Fact"), "flat card-add"));
    if (is_root)
        add_to_bar(bar, add_button_new(builder, owner, QD_CARD_STATE, _("Add a State"), "flat card-add"));
    append(page, GTK_WIDGET(bar));
}

GtkWidget *qd_sheet_widgets_new(const QdCardSheet *sheet, GArray *controls)
{
    Builder builder = {sheet, controls};
    GtkWidget *page = column_new(10, "cards-page");
    if (qd_card_sheet_state(sheet, NULL) != NULL)
        append(page, paragraph_new(_("In every state"), "heading cards-common"));
    add_section(&builder, page, sheet->root);
    QD_FOR_CLAUSES(state, sheet->root->children) {
        if (state->role != QD_CARD_STATE)
            continue;
        GtkWidget *heading = column_new(0, "card-state");
        add_row(&builder, heading, state, "heading");
        if (!sheet->definition->is_block && state == qd_card_sheet_state(sheet, NULL))
            append(heading, paragraph_new(_("It begins in this state."), "card-comment caption dim-label"));
        append(page, heading);
        add_section(&builder, page, state);
    }
    return page;
}

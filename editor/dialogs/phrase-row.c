#include "phrase-row.h"

#include "base/i18n.h"
#include "base/message.h"
#include "common/labels.h"
#include "level/phrases.h"
#include "panels/panel-widgets.h"

struct _QdPhraseRow {
    GtkBox parent;
    GtkWidget *where, *source, *view, *fault, *review, *review_note;
    QdWorkbench *bench;
    char *text, *language; ///< The language is NULL while the field is being filled.
    bool is_for_project, is_shared;
    bool edits_project; ///< Not where the level has a translation of its own.
};

G_DEFINE_FINAL_TYPE(QdPhraseRow, qd_phrase_row, GTK_TYPE_BOX)

static const QdItem *find_phrase(const QdPhraseRow *self, const char *language)
{
    QdDocument *document = qd_workbench_document(self->bench);
    const QdLevel *level = self->edits_project ? qd_project_library(qd_document_project(document))
                                               : qd_document_stored(document);
    return language != NULL ? qd_level_find_phrase(level, language, self->text) : NULL;
}

static void show_notes(QdPhraseRow *self)
{
    const QdItem *phrase = find_phrase(self, self->language);
    g_autofree char *fault =
        phrase != NULL ? qd_phrase_check_controls(self->text, qd_item_text(phrase, &qd_phrase_text)) : NULL;
    g_autofree char *sentence = fault != NULL ? qd_message_sentence(fault) : g_strdup("");
    qd_label_show(self->fault, sentence);
    gtk_widget_set_visible(self->fault, fault != NULL);
    const bool needs_review = phrase != NULL && qd_item_number(phrase, &qd_phrase_review);
    g_autofree char *was =
        qd_shorten(needs_review ? qd_item_text(phrase, &qd_phrase_was) : "", QD_MAX_DESCRIPTION);
    g_autofree char *note = *was != '\0' ? g_strdup_printf(_("To review: this was written for “%s”."), was)
                                         : g_strdup(_("To review: this may not match the original."));
    qd_label_show(self->review_note, note);
    gtk_widget_set_visible(self->review, needs_review);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->view), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   fault != NULL || !needs_review ? sentence : note, -1);
}

static void store(QdPhraseRow *self, const char *translation)
{
    QdDocument *document = qd_workbench_document(self->bench);
    g_autofree char *topic = g_strconcat(self->edits_project ? "project " : "", self->language, NULL);
    if (self->edits_project) {
        g_autoptr(QdProject) project = qd_project_copy(qd_document_project(document));
        qd_level_set_phrase(qd_project_edit_library(project), self->language, self->text, translation);
        qd_document_commit_project(document, project, 0, C_("edit", "Translate the project"), topic);
    } else {
        qd_level_set_phrase(qd_workbench_begin(self->bench), self->language, self->text, translation);
        qd_document_commit_joining(document, C_("edit", "Translate the level"), topic);
    }
    show_notes(self);
    g_signal_emit_by_name(self, "edited");
}

static void on_typed(QdPhraseRow *self, GtkTextBuffer *buffer)
{
    g_autofree char *typed = NULL;
    g_object_get(buffer, "text", &typed, NULL);
    if (self->language != NULL)
        store(self, typed);
}

static void on_approved(QdPhraseRow *self)
{
    g_autofree char *translation = g_strdup(qd_item_text(find_phrase(self, self->language), &qd_phrase_text));
    gtk_widget_grab_focus(self->view);
    store(self, translation);
}

void qd_phrase_row_show(QdPhraseRow *self, const char *language)
{
    g_clear_pointer(&self->language, g_free);
    const QdLevel *level = qd_document_stored(qd_workbench_document(self->bench));
    self->edits_project = self->is_for_project || (self->is_shared && language != NULL &&
                                                   qd_level_own_phrase(level, language, self->text) == NULL);
    const QdItem *phrase = find_phrase(self, language);
    qd_text_view_show(self->view, phrase != NULL ? qd_item_text(phrase, &qd_phrase_text) : "");
    self->language = g_strdup(language);
    show_notes(self);
}

GtkWidget *qd_phrase_row_new(QdWorkbench *bench, const QdPhraseEntry *entry, bool is_for_project)
{
    QdPhraseRow *self = g_object_new(QD_TYPE_PHRASE_ROW, NULL);
    self->bench = g_object_ref(bench);
    self->text = g_strdup(entry->source);
    self->is_for_project = is_for_project;
    self->is_shared = entry->is_shared;
    // Translators: %s is where a text is used, such as "Name of a block".
    g_autofree char *shared =
        entry->is_shared ? g_strdup_printf(_("%s (for the whole project)"), entry->where) : NULL;
    const char *where = shared != NULL ? shared : entry->where;
    qd_label_show(self->where,
                  where != NULL ? where : _("No longer used; empty the translation to remove it"));
    qd_label_show(self->source, entry->source);
    qd_widget_set_css_class(self->source, "dim-label", where == NULL);
    g_autofree char *brief = qd_shorten(entry->source, QD_MAX_TITLE);
    g_autofree char *name = g_strdup_printf(_("Translation of “%s”"), brief);
    qd_named(self->view, name);
    return GTK_WIDGET(self);
}

static void qd_phrase_row_finalize(GObject *object)
{
    QdPhraseRow *self = QD_PHRASE_ROW(object);
    g_clear_object(&self->bench);
    g_free(self->text);
    g_free(self->language);
    G_OBJECT_CLASS(qd_phrase_row_parent_class)->finalize(object);
}

static void qd_phrase_row_class_init(QdPhraseRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_phrase_row_finalize;
    g_signal_new("edited", QD_TYPE_PHRASE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget, "/app/quadrille/editor/dialogs/phrase-row.ui");
    gtk_widget_class_bind_template_child(widget, QdPhraseRow, where);
    gtk_widget_class_bind_template_child(widget, QdPhraseRow, source);
    gtk_widget_class_bind_template_child(widget, QdPhraseRow, view);
    gtk_widget_class_bind_template_child(widget, QdPhraseRow, fault);
    gtk_widget_class_bind_template_child(widget, QdPhraseRow, review);
    gtk_widget_class_bind_template_child(widget, QdPhraseRow, review_note);
    gtk_widget_class_bind_template_callback(widget, on_typed);
    gtk_widget_class_bind_template_callback(widget, on_approved);
}

static void qd_phrase_row_init(QdPhraseRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

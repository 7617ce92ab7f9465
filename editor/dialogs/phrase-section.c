#include "phrase-section.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "level/phrases.h"
#include "panels/panel-widgets.h"
#include "phrase-row.h"

enum {
    /// A level may have thousands, which GTK would take long to lay out.
    ROWS_AT_A_TIME = 50
};

struct _QdPhraseSection {
    GtkBox parent;
    GtkWidget *heading, *summary, *empty, *rows, *more;
    QdWorkbench *bench;
    bool is_for_project;
    GArray *entries;
    guint n_shown;
    char *language;
};

G_DEFINE_FINAL_TYPE(QdPhraseSection, qd_phrase_section, GTK_TYPE_BOX)

static const QdLevel *library_of(const QdPhraseSection *self)
{
    const QdProject *project = qd_document_project(qd_workbench_document(self->bench));
    return project != NULL ? qd_project_library(project) : NULL;
}

static const QdLevel *level_of(const QdPhraseSection *self)
{
    return self->is_for_project ? library_of(self) : qd_document_stored(qd_workbench_document(self->bench));
}

static void show_summary(QdPhraseSection *self)
{
    guint used = 0;
    guint done = 0;
    guint doubtful = 0;
    for (guint i = 0; self->language != NULL && i < self->entries->len; i++) {
        const QdPhraseEntry *entry = &g_array_index(self->entries, QdPhraseEntry, i);
        const QdItem *phrase =
            entry->where != NULL ? qd_level_find_phrase(level_of(self), self->language, entry->source) : NULL;
        g_autofree char *fault =
            phrase != NULL ? qd_phrase_check_controls(entry->source, qd_item_text(phrase, &qd_phrase_text))
                           : NULL;
        used += entry->where != NULL;
        done += phrase != NULL;
        doubtful += phrase != NULL && (fault != NULL || qd_item_number(phrase, &qd_phrase_review));
    }
    g_autofree char *text =
        doubtful > 0 ? g_strdup_printf(_("Translated: %u of %u. To review: %u"), done, used, doubtful)
                     : g_strdup_printf(_("Translated: %u of %u"), done, used);
    qd_label_show(self->summary, used > 0 ? text : "");
}

static void show_more(QdPhraseSection *self)
{
    const guint first = self->n_shown;
    for (; self->n_shown < MIN(first + ROWS_AT_A_TIME, self->entries->len); self->n_shown++) {
        GtkWidget *row = qd_phrase_row_new(
            self->bench, &g_array_index(self->entries, QdPhraseEntry, self->n_shown), self->is_for_project);
        qd_phrase_row_show(QD_PHRASE_ROW(row), self->language);
        g_signal_connect_object(row, "edited", G_CALLBACK(show_summary), self, G_CONNECT_SWAPPED);
        gtk_box_append(GTK_BOX(self->rows), row);
        if (first > 0 && self->n_shown == first)
            gtk_widget_child_focus(row, GTK_DIR_TAB_FORWARD);
    }
    gtk_widget_set_visible(self->more, self->n_shown < self->entries->len);
}

void qd_phrase_section_set_up(QdPhraseSection *self, QdWorkbench *bench, bool is_for_project)
{
    self->bench = g_object_ref(bench);
    self->is_for_project = is_for_project;
    self->entries = qd_phrase_entries(level_of(self), is_for_project ? NULL : library_of(self));
    if (is_for_project)
        qd_label_show(self->heading, _("Words that the levels share"));
    gtk_widget_set_visible(self->empty, self->entries->len == 0);
    gtk_widget_set_visible(self->rows, self->entries->len > 0);
    show_more(self);
}

void qd_phrase_section_show(QdPhraseSection *self, const char *language)
{
    g_free(self->language);
    self->language = g_strdup(language);
    qd_widget_set_greyed(self->rows,
                         language != NULL ? NULL : _("Choose a language first, or type its code."));
    for (GtkWidget *row = gtk_widget_get_first_child(self->rows); row != NULL;
         row = gtk_widget_get_next_sibling(row))
        qd_phrase_row_show(QD_PHRASE_ROW(row), language);
    show_summary(self);
}

static void qd_phrase_section_finalize(GObject *object)
{
    QdPhraseSection *self = QD_PHRASE_SECTION(object);
    g_clear_object(&self->bench);
    g_clear_pointer(&self->entries, g_array_unref);
    g_free(self->language);
    G_OBJECT_CLASS(qd_phrase_section_parent_class)->finalize(object);
}

static void qd_phrase_section_class_init(QdPhraseSectionClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_phrase_section_finalize;
    gtk_widget_class_set_template_from_resource(widget, "/app/quadrille/editor/dialogs/phrase-section.ui");
    gtk_widget_class_bind_template_child(widget, QdPhraseSection, heading);
    gtk_widget_class_bind_template_child(widget, QdPhraseSection, summary);
    gtk_widget_class_bind_template_child(widget, QdPhraseSection, empty);
    gtk_widget_class_bind_template_child(widget, QdPhraseSection, rows);
    gtk_widget_class_bind_template_child(widget, QdPhraseSection, more);
    gtk_widget_class_bind_template_callback(widget, show_more);
}

static void qd_phrase_section_init(QdPhraseSection *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

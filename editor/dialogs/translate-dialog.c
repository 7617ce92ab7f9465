#include "translate-dialog.h"

#include "base/i18n.h"
#include "base/intern.h"
#include "common/labels.h"
#include "common/language.h"
#include "level/query.h"
#include "panels/form-row.h"
#include "panels/hint-field.h"
#include "panels/panel-widgets.h"
#include "phrase-section.h"

struct _QdTranslateDialog {
    AdwWindow parent;
    GtkStringList *language_names;
    GtkWidget *language, *code_row, *code, *fields, *hint_heading, *note;
    GtkWidget *title_original, *description_original, *hint_original;
    GtkTextView *title_view, *description_view, *hint_view;
    QdPhraseSection *phrases;

    QdWorkbench *bench;
    bool is_for_project;
    GPtrArray *codes; ///< In the order of `language_names`, whose last item has none.
};

G_DEFINE_FINAL_TYPE(QdTranslateDialog, qd_translate_dialog, ADW_TYPE_WINDOW)

static const char *typed_code(const QdTranslateDialog *self)
{
    return gtk_editable_get_text(GTK_EDITABLE(self->code));
}

static const QdLevel *texts_of(const QdTranslateDialog *self)
{
    return self->is_for_project ? qd_project_library(qd_document_project(qd_workbench_document(self->bench)))
                                : qd_workbench_level(self->bench);
}

static QdTextRole role_of(const QdTranslateDialog *self, const GtkTextBuffer *buffer)
{
    if (buffer == gtk_text_view_get_buffer(self->title_view))
        return QD_TEXT_TITLE;
    if (buffer == gtk_text_view_get_buffer(self->description_view))
        return QD_TEXT_DESCRIPTION;
    return self->is_for_project ? QD_TEXT_ENDING : QD_TEXT_HINT;
}

static void on_text_changed(QdTranslateDialog *self, GtkTextBuffer *buffer)
{
    const QdTextRole role = role_of(self, buffer);
    g_autofree char *typed = NULL;
    g_object_get(buffer, "text", &typed, NULL);
    const bool is_line = role == QD_TEXT_TITLE ||
                         (role == QD_TEXT_HINT && !qd_hint_field(qd_level_schema(texts_of(self))).has_lines);
    g_autofree char *text = qd_text_storable(is_line ? g_strdelimit(typed, "\n", ' ') : typed);
    if (self->is_for_project) {
        QdDocument *document = qd_workbench_document(self->bench);
        g_autoptr(QdProject) project = qd_project_copy(qd_document_project(document));
        qd_level_set_text(qd_project_edit_library(project), role, typed_code(self), text);
        g_autofree char *topic = g_strconcat("project ", typed_code(self), NULL);
        qd_document_commit_project(document, project, 0, C_("edit", "Translate the project"), topic);
        return;
    }
    qd_level_set_text(qd_workbench_begin(self->bench), role, typed_code(self), text);
    qd_document_commit_joining(qd_workbench_document(self->bench), C_("edit", "Translate the level"),
                               qd_intern(typed_code(self)));
}

// A NULL `code` empties the field.
static void show_translation(QdTranslateDialog *self, GtkTextView *view, const char *code)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);
    const QdLevel *level = texts_of(self);
    g_signal_handlers_block_matched(buffer, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
    qd_text_view_show(GTK_WIDGET(view),
                      code != NULL ? qd_level_text_in(level, role_of(self, buffer), code) : "");
    g_signal_handlers_unblock_matched(buffer, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
}

static void on_code_changed(QdTranslateDialog *self)
{
    const char *code = typed_code(self);
    const bool is_valid =
        g_regex_match_simple("^[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*$", code, G_REGEX_DOLLAR_ENDONLY, 0);
    qd_widget_set_css_class(self->code, "error", !is_valid);
    const char *advice =
        is_valid
            ? _("Such as nl or pt-BR")
            : _("A code is two or three letters, such as nl. A region may follow a hyphen, as in pt-BR.");
    g_object_set(self->code_row, "subtitle", advice, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->code), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, advice,
                                   -1);
    qd_widget_set_greyed(self->fields, is_valid ? NULL : _("Choose a language first, or type its code."));
    guint index = self->codes->len;
    g_ptr_array_find_with_equal_func(self->codes, code, g_str_equal, &index);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->language), index);
    show_translation(self, self->title_view, is_valid ? code : NULL);
    show_translation(self, self->description_view, is_valid ? code : NULL);
    show_translation(self, self->hint_view, is_valid ? code : NULL);
    qd_phrase_section_show(self->phrases, is_valid ? code : NULL);
}

static void on_language_selected(QdTranslateDialog *self)
{
    const guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->language));
    if (index < self->codes->len && strcmp(self->codes->pdata[index], typed_code(self)) != 0)
        gtk_editable_set_text(GTK_EDITABLE(self->code), self->codes->pdata[index]);
}

static void add_language(QdTranslateDialog *self, const char *code, bool is_begun)
{
    if (*code == '\0' || g_ptr_array_find_with_equal_func(self->codes, code, g_str_equal, NULL))
        return;
    g_ptr_array_add(self->codes, g_strdup(code));
    gtk_string_list_take(self->language_names,
                         g_strconcat(qd_language_name(code), is_begun ? " ✓" : "", NULL));
}

// Those that the level has, then the program's own, then the rest.
static void list_languages(QdTranslateDialog *self)
{
    QD_FOR_ITEMS(QdText, text, texts_of(self), QD_TEXTS)
        add_language(self, qd_item_text(&text->item, &qd_prop_language), true);
    QD_FOR_ITEMS(QdItem, translation, texts_of(self), QD_TRANSLATIONS)
        add_language(self, qd_item_text(translation, &qd_prop_language), true);
    g_autoptr(GPtrArray) ours = qd_language_list();
    for (guint i = 1; i < ours->len; i++)
        add_language(self, g_strdelimit(ours->pdata[i], "_", '-'), false);
    for (size_t i = 0; qd_language_known(i) != NULL; i++)
        add_language(self, qd_language_known(i), false);
    gtk_string_list_append(self->language_names, _("Another language"));
}

static void set_up_field(QdTranslateDialog *self, GtkWidget *original, GtkTextView *view)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);
    const char *text = qd_level_text_in(texts_of(self), role_of(self, buffer), "");
    if (*text != '\0') {
        qd_label_show(original, text);
        gtk_widget_remove_css_class(original, "dim-label");
    }
    g_signal_connect_swapped(buffer, "changed", G_CALLBACK(on_text_changed), self);
}

GtkWindow *qd_translate_dialog_new(GtkWindow *parent, QdWorkbench *bench, bool is_for_project)
{
    QdTranslateDialog *self = g_object_new(QD_TYPE_TRANSLATE_DIALOG, "transient-for", parent, NULL);
    self->bench = g_object_ref(bench);
    self->is_for_project = is_for_project;
    const QdHintField hint = qd_hint_field(qd_level_schema(qd_workbench_level(bench)));
    const char *heading = is_for_project ? _("Ending") : hint.title;
    qd_label_show(self->hint_heading, heading);
    qd_named(GTK_WIDGET(self->hint_view), heading);
    qd_phrase_section_set_up(self->phrases, bench, is_for_project);
    if (is_for_project) {
        gtk_window_set_title(GTK_WINDOW(self), _("Translate the Project"));
        qd_label_show(
            self->note,
            _("Players see their own language where the project has it, and otherwise the original."));
    }
    list_languages(self);
    set_up_field(self, self->title_original, self->title_view);
    set_up_field(self, self->description_original, self->description_view);
    set_up_field(self, self->hint_original, self->hint_view);
    g_signal_connect_swapped(self->language, "notify::selected", G_CALLBACK(on_language_selected), self);
    g_signal_connect_swapped(self->code, "changed", G_CALLBACK(on_code_changed), self);
    gtk_editable_set_text(GTK_EDITABLE(self->code), self->codes->pdata[0]);
    gtk_widget_grab_focus(self->language);
    return GTK_WINDOW(self);
}

static void qd_translate_dialog_finalize(GObject *object)
{
    QdTranslateDialog *self = QD_TRANSLATE_DIALOG(object);
    g_clear_object(&self->bench);
    g_ptr_array_unref(self->codes);
    G_OBJECT_CLASS(qd_translate_dialog_parent_class)->finalize(object);
}

static void qd_translate_dialog_class_init(QdTranslateDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_translate_dialog_finalize;
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    g_type_ensure(QD_TYPE_FORM_ROW);
    g_type_ensure(QD_TYPE_PHRASE_SECTION);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/quadrille/editor/dialogs/translate-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, QdTranslateDialog, language_names);
    gtk_widget_class_bind_template_child(widget_class, QdTranslateDialog, language);
    gtk_widget_class_bind_template_child(widget_class, QdTranslateDialog, code_row);
    gtk_widget_class_bind_template_child(widget_class, QdTranslateDialog, code);
    gtk_widget_class_bind_template_child(widget_class, QdTranslateDialog, fields);
    gtk_widget_class_bind_template_child(widget_class, QdTranslateDialog, hint_heading);
    gtk_widget_class_bind_template_child(widget_class, QdTranslateDialog, note);
    gtk_widget_class_bind_template_child(widget_class, QdTranslateDialog, title_original);
    gtk_widget_class_bind_template_child(widget_class, QdTranslateDialog, description_original);
    gtk_widget_class_bind_template_child(widget_class, QdTranslateDialog, hint_original);
    gtk_widget_class_bind_template_child(widget_class, QdTranslateDialog, title_view);
    gtk_widget_class_bind_template_child(widget_class, QdTranslateDialog, description_view);
    gtk_widget_class_bind_template_child(widget_class, QdTranslateDialog, hint_view);
    gtk_widget_class_bind_template_child(widget_class, QdTranslateDialog, phrases);
}

static void qd_translate_dialog_init(QdTranslateDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->codes = g_ptr_array_new_with_free_func(g_free);
}

#include "language-page.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/output.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "common/language.h"
#include "rows.h"

struct _QdLanguagePage {
    AdwPreferencesPage parent;
    AdwComboRow *language;
    AdwPreferencesGroup *translate;
    GtkStringList *names;
    GPtrArray *codes; ///< The preference's value for each name.
};

G_DEFINE_FINAL_TYPE(QdLanguagePage, qd_language_page, ADW_TYPE_PREFERENCES_PAGE)

static gboolean code_to_position(GValue *position, GVariant *code, void *codes)
{
    guint index = 0;
    g_ptr_array_find_with_equal_func(codes, g_variant_get_string(code, NULL), g_str_equal, &index);
    g_value_set_uint(position, index);
    return TRUE;
}

static GVariant *position_to_code(const GValue *position, const GVariantType *type, void *data)
{
    const GPtrArray *codes = data;
    const guint index = g_value_get_uint(position);
    return index < codes->len ? g_variant_new_string(codes->pdata[index]) : NULL;
}

// The translator's own file, if there is one, is the last choice.
static void show_trial_file(QdLanguagePage *self)
{
    g_autoptr(GVariant) path = g_settings_get_value(qd_preferences(), "translation-file");
    if (*g_variant_get_bytestring(path) == '\0')
        return;
    const bool is_listed = strcmp(self->codes->pdata[self->codes->len - 1], QD_LANGUAGE_ON_TRIAL) == 0;
    if (!is_listed)
        g_ptr_array_add(self->codes, g_strdup(QD_LANGUAGE_ON_TRIAL));
    g_autofree char *name = g_filename_display_basename(g_variant_get_bytestring(path));
    gtk_string_list_splice(self->names, self->codes->len - 1, is_listed ? 1 : 0,
                           (const char *[]){name, NULL});
}

static void restart(GtkWidget *page)
{
    g_signal_emit_by_name(page, "restart");
}

static void on_template_file(GtkWidget *page, GFile *file, void *data)
{
    if (file == NULL)
        return;
    g_autoptr(GFile) template = qd_language_template();
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = qd_file_read(template, &error);
    if (bytes == NULL || !qd_file_write_bytes(g_file_peek_path(file), bytes, &error))
        qd_dialog_tell_unsaved(page, file, error);
}

static void on_save_template(GtkWidget *page)
{
    qd_dialog_choose_file(page,
                          &(QdFileRequest){_("Save the Template"), _("Translations"), "pot", "quadrille.pot"},
                          on_template_file, NULL);
}

static void on_trial_answer(GtkWidget *page, QdAnswer answer, void *data)
{
    if (answer == QD_ANSWER_ACCEPT)
        restart(page);
}

static void on_trial_file(GtkWidget *page, GFile *file, void *data)
{
    if (file == NULL)
        return;
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (g_file_peek_path(file) == NULL)
        qd_problems_error(problems, 0,
                          _("the file is read at every start, so it must be in a folder on this computer"));
    g_autoptr(QdCatalogue) catalogue =
        g_file_peek_path(file) != NULL ? qd_language_load(file, problems) : NULL;
    if (catalogue == NULL) {
        qd_dialog_tell_unopened(page, file, problems);
        return;
    }
    g_settings_set_value(qd_preferences(), "translation-file",
                         g_variant_new_bytestring(g_file_peek_path(file)));
    show_trial_file(QD_LANGUAGE_PAGE(page));
    g_settings_set_string(qd_preferences(), "language", QD_LANGUAGE_ON_TRIAL);
    const guint done = qd_catalogue_count_translated(catalogue);
    g_autofree char *heading =
        g_strdup_printf(qd_plural("%u text of %u is translated", "%u texts of %u are translated", done), done,
                        catalogue->messages->len);
    qd_dialog_ask(
        page,
        &(QdQuestion){heading,
                      _("The file is read each time Quadrille starts, so restart after you save it."),
                      _("_Not Now"), .accept = _("_Restart")},
        on_trial_answer, NULL);
}

static void on_try_translation(GtkWidget *page)
{
    qd_dialog_choose_file(page, &(QdFileRequest){_("Try a Translation"), _("Translations"), "po"},
                          on_trial_file, NULL);
}

static void qd_language_page_finalize(GObject *object)
{
    QdLanguagePage *self = QD_LANGUAGE_PAGE(object);
    g_ptr_array_unref(self->codes);
    G_OBJECT_CLASS(qd_language_page_parent_class)->finalize(object);
}

static void qd_language_page_class_init(QdLanguagePageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_language_page_finalize;
    g_signal_new("restart", QD_TYPE_LANGUAGE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/quadrille/view/preferences/language-page.ui");
    gtk_widget_class_bind_template_child(widget_class, QdLanguagePage, language);
    gtk_widget_class_bind_template_child(widget_class, QdLanguagePage, translate);
    gtk_widget_class_bind_template_child(widget_class, QdLanguagePage, names);
    gtk_widget_class_bind_template_callback(widget_class, restart);
    gtk_widget_class_bind_template_callback(widget_class, on_save_template);
    gtk_widget_class_bind_template_callback(widget_class, on_try_translation);
}

static void qd_language_page_init(QdLanguagePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_preferences_set_group_texts(self->translate, _("Translate Quadrille"),
                                   _("You need only a translation editor, such as Poedit."));
    self->codes = qd_language_list();
    for (guint i = 0; i < self->codes->len; i++)
        gtk_string_list_append(self->names, qd_language_name(self->codes->pdata[i]));
    // For "Automatic", which is in the template.
    g_ptr_array_insert(self->codes, 0, g_strdup(""));
    show_trial_file(self);
    g_settings_bind_with_mapping(qd_preferences(), "language", self->language, "selected",
                                 G_SETTINGS_BIND_DEFAULT, code_to_position, position_to_code,
                                 g_ptr_array_ref(self->codes), (GDestroyNotify)g_ptr_array_unref);
}

#include "preferences/preferences.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/output.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "common/language.h"
#include "common/widgets.h"

typedef struct {
    GtkWidget *row;
    GPtrArray *codes; ///< The preference's value for each choice.
    bool is_filling;
} Page;

static Page *page_of(GtkWidget *root)
{
    return g_object_get_data(G_OBJECT(root), "page");
}

static void free_page(void *page)
{
    g_clear_pointer(&((Page *)page)->codes, g_ptr_array_unref);
    g_free(page);
}

static void show_languages(Page *page)
{
    g_clear_pointer(&page->codes, g_ptr_array_unref);
    page->codes = qd_language_list();
    g_autoptr(GtkStringList) names =
        gtk_string_list_new((const char *[]){C_("preferences", "Automatic"), NULL});
    for (guint i = 0; i < page->codes->len; i++)
        gtk_string_list_append(names, qd_language_name(page->codes->pdata[i]));
    g_ptr_array_insert(page->codes, 0, g_strdup(""));
    g_autoptr(GVariant) path = g_settings_get_value(qd_preferences(), "translation-file");
    if (*g_variant_get_bytestring(path) != '\0') {
        gtk_string_list_take(names, g_filename_display_basename(g_variant_get_bytestring(path)));
        g_ptr_array_add(page->codes, g_strdup(QD_LANGUAGE_ON_TRIAL));
    }
    g_autofree char *choice = g_settings_get_string(qd_preferences(), "language");
    guint chosen = 0;
    g_ptr_array_find_with_equal_func(page->codes, choice, g_str_equal, &chosen);
    page->is_filling = true;
    g_object_set(page->row, "model", names, "selected", chosen, NULL);
    page->is_filling = false;
}

static void on_language(Page *page)
{
    if (!page->is_filling)
        g_settings_set_string(qd_preferences(), "language",
                              page->codes->pdata[adw_combo_row_get_selected(ADW_COMBO_ROW(page->row))]);
}

static void restart(GtkWidget *root)
{
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(root)));
    qd_desktop_restart();
}

static void on_template_file(GtkWidget *root, GFile *file, void *data)
{
    if (file == NULL)
        return;
    g_autoptr(GFile) template = qd_language_template();
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = qd_file_read(template, &error);
    if (bytes == NULL || !qd_file_write_bytes(g_file_peek_path(file), bytes, &error))
        qd_dialog_tell_unsaved(root, file, error);
}

static void on_template(GtkWidget *root)
{
    qd_dialog_choose_file(root,
                          &(QdFileRequest){_("Save the Template"), _("Translations"), "pot", "quadrille.pot"},
                          on_template_file, NULL);
}

static void on_trial_answer(GtkWidget *root, QdAnswer answer, void *data)
{
    if (answer == QD_ANSWER_ACCEPT)
        restart(root);
}

static void on_trial_file(GtkWidget *root, GFile *file, void *data)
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
        qd_dialog_tell_unopened(root, file, problems);
        return;
    }
    g_settings_set_value(qd_preferences(), "translation-file",
                         g_variant_new_bytestring(g_file_peek_path(file)));
    g_settings_set_string(qd_preferences(), "language", QD_LANGUAGE_ON_TRIAL);
    show_languages(page_of(root));
    const guint done = qd_catalogue_count_translated(catalogue);
    g_autofree char *heading =
        g_strdup_printf(qd_plural("%u text of %u is translated", "%u texts of %u are translated", done), done,
                        catalogue->messages->len);
    qd_dialog_ask(
        root,
        &(QdQuestion){heading,
                      _("The file is read each time Quadrille starts, so restart after you save it."),
                      _("_Not Now"), .accept = _("_Restart")},
        on_trial_answer, NULL);
}

static void on_trial(GtkWidget *root)
{
    qd_dialog_choose_file(root, &(QdFileRequest){_("Try a Translation"), _("Translations"), "po"},
                          on_trial_file, NULL);
}

static void add_action(AdwPreferencesGroup *group, GtkWidget *root, const char *const texts[3],
                       void (*run)(GtkWidget *root))
{
    GtkWidget *row = qd_preferences_add_row(group, ADW_TYPE_ACTION_ROW, texts[0], texts[1]);
    gtk_button_set_use_underline(GTK_BUTTON(qd_preferences_add_button(row, texts[2], G_CALLBACK(run), root)),
                                 TRUE);
}

void qd_preferences_fill_language(GtkWidget *root)
{
    Page *page = g_new0(Page, 1);
    g_object_set_data_full(G_OBJECT(root), "page", page, free_page);
    AdwPreferencesGroup *choice = qd_preferences_add_group(root, NULL, NULL);
    page->row = qd_preferences_add_row(choice, ADW_TYPE_COMBO_ROW, _("Language"), NULL);
    show_languages(page);
    g_signal_connect_swapped(page->row, "notify::selected", G_CALLBACK(on_language), page);
    add_action(choice, root, (const char *[]){_("A new language shows after a restart"), NULL, _("_Restart")},
               restart);

    AdwPreferencesGroup *own = qd_preferences_add_group(
        root, _("Translate Quadrille"), _("You need only a translation editor, such as Poedit."));
    add_action(own, root,
               (const char *[]){_("Save the Template"),
                                _("It holds every text, in English. Start a new translation from it."),
                                _("_Save…")},
               on_template);
    add_action(own, root,
               (const char *[]){_("Try a Translation"), _("Choose your .po file. It need not be complete."),
                                _("_Choose…")},
               on_trial);
}

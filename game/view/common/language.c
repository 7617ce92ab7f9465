#include "language.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/output.h"
#include "base/program.h"
#include "desktop.h"
#include "dialogs.h"
#include "storage.h"

#include <locale.h>

#define CATALOGUE "LC_MESSAGES/" GETTEXT_PACKAGE ".mo"

static const struct {
    const char *code, *name;
} NAMES[] = {
    {"ar", "العربية"},   {"ca", "Català"},           {"cs", "Čeština"},    {"da", "Dansk"},
    {"de", "Deutsch"},   {"el", "Ελληνικά"},         {"en", "English"},    {"es", "Español"},
    {"fi", "Suomi"},     {"fr", "Français"},         {"he", "עברית"},      {"hi", "हिन्दी"},
    {"hu", "Magyar"},    {"id", "Bahasa Indonesia"}, {"it", "Italiano"},   {"ja", "日本語"},
    {"ko", "한국어"},    {"nb", "Norsk bokmål"},     {"nl", "Nederlands"}, {"pl", "Polski"},
    {"pt", "Português"}, {"ro", "Română"},           {"ru", "Русский"},    {"sv", "Svenska"},
    {"tr", "Türkçe"},    {"uk", "Українська"},       {"vi", "Tiếng Việt"}, {"zh", "中文"},
};

const char *qd_language_known(size_t index)
{
    return index < G_N_ELEMENTS(NAMES) ? NAMES[index].code : NULL;
}

const char *qd_language_name(const char *code)
{
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        if (g_ascii_strcasecmp(NAMES[i].code, code) == 0)
            return NAMES[i].name;
    }
    return code;
}

GPtrArray *qd_language_list(void)
{
    g_autofree char *locales = qd_program_locale_folder();
    g_autoptr(GPtrArray) folders = qd_storage_list(locales);
    GPtrArray *codes = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(codes, g_strdup("en"));
    for (guint i = 0; i < folders->len; i++) {
        g_autofree char *catalogue = g_build_filename(folders->pdata[i], CATALOGUE, NULL);
        if (g_file_test(catalogue, G_FILE_TEST_EXISTS))
            g_ptr_array_add(codes, g_path_get_basename(folders->pdata[i]));
    }
    return codes;
}

GFile *qd_language_template(void)
{
    g_autofree char *path = qd_program_find_data("po/quadrille.pot", "quadrille/quadrille.pot");
    return g_file_new_for_path(path);
}

QdCatalogue *qd_language_load(GFile *file, QdProblems *problems)
{
    g_autoptr(GBytes) bytes = qd_file_read_or_report(file, problems);
    return bytes != NULL ? qd_catalogue_parse(bytes, problems) : NULL;
}

static void speak(const char *code)
{
    // gettext pays no heed to LANGUAGE in the C locale, nor lately in C.UTF-8.
    const char *locale = setlocale(LC_MESSAGES, NULL);
    if ((strcmp(locale, "C") == 0 || g_str_has_prefix(locale, "C.")) &&
        setlocale(LC_MESSAGES, "en_US.UTF-8") == NULL)
        (void)setlocale(LC_MESSAGES, "C.UTF-8");
    g_setenv("LANGUAGE", code, TRUE);
    // This also makes gettext forget what it has looked up.
    textdomain(GETTEXT_PACKAGE);
}

static bool speak_catalogue(const QdCatalogue *catalogue, QdProblems *problems)
{
    const char *code = catalogue->language != NULL ? catalogue->language : "en";
    g_autofree char *locales = g_build_filename(g_get_user_cache_dir(), "quadrille", "locale", NULL);
    g_autofree char *path = g_build_filename(locales, code, CATALOGUE, NULL);
    g_autoptr(GBytes) compiled = qd_catalogue_compile(catalogue);
    g_autoptr(GError) error = NULL;
    if (!qd_file_write_own(path, compiled, &error)) {
        qd_problems_error(problems, 0, "%s", error->message);
        return false;
    }
    bindtextdomain(GETTEXT_PACKAGE, locales);
    speak(code);
    return true;
}

// The file is read at every start, so a translator saves, restarts and looks.
static void speak_file(GFile *file, const QdPseudoLanguage *invented)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdCatalogue) catalogue = qd_language_load(file, problems);
    if (catalogue != NULL && invented != NULL)
        qd_catalogue_invent(catalogue, *invented);
    if (catalogue != NULL && speak_catalogue(catalogue, problems))
        return;
    g_autofree char *name = qd_desktop_file_name(file);
    g_autofree char *heading = g_strdup_printf(_("Could not open “%s”"), name);
    g_autofree char *body = qd_problems_describe(problems);
    qd_dialog_post_notice(heading, body);
}

void qd_language_apply(void)
{
    const char *forced = g_getenv("QUADRILLE_LANGUAGE");
    g_autofree char *choice =
        forced != NULL ? g_strdup(forced) : g_settings_get_string(qd_preferences(), "language");
    if (strcmp(choice, QD_LANGUAGE_ON_TRIAL) == 0) {
        g_autoptr(GVariant) path = g_settings_get_value(qd_preferences(), "translation-file");
        g_autoptr(GFile) file = g_file_new_for_path(g_variant_get_bytestring(path));
        speak_file(file, NULL);
    } else if (g_str_has_prefix(choice, "pseudo")) {
        g_autoptr(GFile) template = qd_language_template();
        speak_file(template, &(QdPseudoLanguage){g_str_has_suffix(choice, "rtl") ? QD_PSEUDO_RIGHT_TO_LEFT
                                                                                 : QD_PSEUDO_LONG});
    } else if (*choice != '\0') {
        speak(choice);
    }
}

bool qd_language_is_right_to_left(void)
{
    static const char FIELD[] = "\nLanguage: ";
    // The translation of nothing is the catalogue's header.
    static const char NOTHING[] = "";
    const char *field = strstr(dgettext(GETTEXT_PACKAGE, NOTHING), FIELD);
    if (field == NULL)
        return false;
    g_autofree char *code = g_strndup(field + strlen(FIELD), strcspn(field + strlen(FIELD), "\n"));
    const PangoScript *scripts =
        *code != '\0' ? pango_language_get_scripts(pango_language_from_string(code), NULL) : NULL;
    return scripts != NULL && (*scripts == PANGO_SCRIPT_ARABIC || *scripts == PANGO_SCRIPT_HEBREW ||
                               *scripts == PANGO_SCRIPT_SYRIAC || *scripts == PANGO_SCRIPT_THAANA);
}

#include "base/file.h"
#include "language/catalogue.h"
#include "language/conversions.h"
#include "support.h"

#include <glib/gstdio.h>
#include <libintl.h>
#include <locale.h>

static QdCatalogue *load(const char *top, const char *name)
{
    g_autoptr(GFile) file = g_file_new_build_filename(g_getenv(top), name, NULL);
    g_autoptr(GBytes) bytes = qd_file_read(file, NULL);
    g_autoptr(QdProblems) problems = qd_problems_new();
    QdCatalogue *catalogue = qd_catalogue_parse(bytes, problems);
    g_autofree char *text = problems_text(problems);
    assert_string_equal(text, "");
    return catalogue;
}

TEST(gettext_reads_what_is_compiled)
{
    g_autoptr(QdCatalogue) catalogue = load("QD_SOURCE", "tests/fuzz/cases/catalogue/small");
    assert_string_equal(catalogue->language, "pl");
    assert_int_equal(qd_catalogue_count_translated(catalogue), 2);
    g_autoptr(GBytes) compiled = qd_catalogue_compile(catalogue);
    g_autofree char *locales = g_build_filename(g_getenv("QD_BUILD"), "tests", "locale", NULL);
    g_autofree char *folder = g_build_filename(locales, "pl", "LC_MESSAGES", NULL);
    g_autofree char *path = g_build_filename(folder, "trial.mo", NULL);
    g_mkdir_with_parents(folder, 0700);
    assert_true(qd_file_write_bytes(path, compiled, NULL));
    g_setenv("LANGUAGE", "pl", TRUE);
    assert_non_null(setlocale(LC_ALL, ""));
    bindtextdomain("trial", locales);
    assert_string_equal(dngettext("trial", "%d win", "%d wins", 1), "wygrana");
    assert_string_equal(dngettext("trial", "%d win", "%d wins", 23), "%d wygrane");
    assert_string_equal(dngettext("trial", "%d win", "%d wins", 5), "%d wygranych");
    assert_string_equal(dgettext("trial", "%s and %s win!"), "%2$s i %1$s \"wygrywają\"!");
    assert_string_equal(dgettext("trial", "key\4Space"), "key\4Space");
}

TEST(a_broken_file_is_refused_with_its_line)
{
    static const char *const CASES[][2] = {
        {"msgid \"a\"\nmsgstr \"b\n", "F:2: error: the text has no closing quote"},
        {"msgid \"a\"\r\n\r\nmsgstr b\r\n", "F:3: error: a text in double quotes"},
        {"msgid \"a\"\nmsgstr \"b\"c\"\n", "F:2: error: a quote inside"},
        {"msgid \"a\"\nmsgstr \"\\q\"\n", "F:2: error: a backslash"},
        {"msgstr \"b\"\n", "F:1: error: `msgstr` cannot stand here"},
        {"msgid \"a\"\nmsgid \"b\"\n", "F:2: error: `msgid` cannot stand here"},
        {"msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[1] \"c\"\n", "F:3: error: `msgstr[1]` cannot"},
        {"\n\nmsgid \"a\"\n", "F:3: error: the last entry has no"},
        {"# nothing\n", "F: error: the file holds no texts"},
        {"", "F: error: the file holds no texts"},
        {"msgid \"a\"\nmsgstr \"b\"\nmsgid \"a\"\nmsgstr \"c\"\n",
         "F:4: error: this text is in the file twice"},
        {"msgid \"%d a\"\n\nmsgstr \"%s b\"\n", "F:3: error: the translation must have the same"},
        {"msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[0] \"c\"\n", "F:3: error: the number of plural forms is 1"},
        {"msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=1/(n-1);\\n\"\n",
         "F:2: error: the `Plural-Forms`"},
        {"msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=n%0;\\n\"\n",
         "F:2: error: the `Plural-Forms`"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(GBytes) bytes = g_bytes_new_static(CASES[i][0], strlen(CASES[i][0]));
        g_autoptr(QdProblems) problems = qd_problems_new();
        assert_null(qd_catalogue_parse(bytes, problems));
        g_autofree char *text = problems_text(problems);
        assert_contains(text, CASES[i][1]);
    }
}

TEST(the_header_names_the_encoding)
{
    static const char TEXT[] = "msgid \"\"\nmsgstr \"Content-Type: text/plain; "
                               "charset=ISO-8859-2\\n\"\nmsgid \"a\"\nmsgstr \"\xb3\"\n";
    g_autoptr(GBytes) bytes = g_bytes_new_static(TEXT, strlen(TEXT));
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdCatalogue) catalogue = qd_catalogue_parse(bytes, problems);
    assert_string_equal(((QdMessage *)catalogue->messages->pdata[0])->forms->pdata[0], "ł");
}

TEST(conversions_must_agree)
{
    assert_true(qd_conversions_agree("%s of %zu", "%2$zu: %1$s", false));
    assert_true(qd_conversions_agree("%d%%", "%d %%", false));
    assert_true(qd_conversions_agree("%s, %d acorn", "%s, one acorn", true));
    assert_true(qd_conversions_agree("50%", "50 %", false));
    static const char *const WRONG[] = {"%s",      "%s %d",       "%zu %s",         "%s %zu %s",
                                        "%2$zu",   "%1$s %zu",    "%s %zu%n",       "%s %zu %",
                                        "%*s %zu", "%99999s %zu", "%1$s %1$d %2$zu"};
    for (size_t i = 0; i < G_N_ELEMENTS(WRONG); i++)
        assert_false(qd_conversions_agree("%s of %zu", WRONG[i], false));
    assert_false(qd_conversions_agree("%s, %d acorn", "%2$d", true));
    assert_false(qd_conversions_agree("the game is over", "%s", false));
}

TEST(the_shipped_catalogues_can_be_tried)
{
    g_autoptr(QdCatalogue) template = load("QD_BUILD", "po/quadrille.pot");
    static const char *const FILES[] = {"po/de.po", "po/es.po", "po/fr.po", "po/it.po"};
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        g_autoptr(QdCatalogue) catalogue = load("QD_SOURCE", FILES[i]);
        assert_int_equal(qd_catalogue_count_translated(catalogue), template->messages->len);
    }
}

TEST(pseudo_languages_keep_conversions_and_one_is_longer)
{
    for (QdPseudoLanguage language = QD_PSEUDO_LONG; language <= QD_PSEUDO_RIGHT_TO_LEFT; language++) {
        g_autoptr(QdCatalogue) catalogue = load("QD_BUILD", "po/quadrille.pot");
        qd_catalogue_invent(catalogue, language);
        for (guint i = 0; i < catalogue->messages->len; i++) {
            const QdMessage *message = catalogue->messages->pdata[i];
            const char *text = message->forms->pdata[0];
            assert_true(g_utf8_validate(text, -1, NULL) &&
                        qd_conversions_agree(message->source, text, false));
            if (language == QD_PSEUDO_LONG && strchr(message->source, '\n') == NULL)
                assert_true(g_utf8_strlen(text, -1) * 10 >= g_utf8_strlen(message->source, -1) * 14);
        }
    }
}

RUN_TESTS(CASE(a_broken_file_is_refused_with_its_line), CASE(the_header_names_the_encoding),
          CASE(conversions_must_agree), CASE(the_shipped_catalogues_can_be_tried),
          CASE(pseudo_languages_keep_conversions_and_one_is_longer), CASE(gettext_reads_what_is_compiled))

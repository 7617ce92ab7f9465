#include "base/program.h"

#include "base/i18n.h"

#include <libxml/parser.h>
#include <locale.h>
#include <signal.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

char *qd_program_sibling(const char *name)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    if (program == NULL)
        return NULL;
    g_autofree char *folder = g_path_get_dirname(program);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS) ? g_steal_pointer(&path) : NULL;
}

static char *find_near(const char *built, const char *installed)
{
    g_autofree char *shared = g_build_filename("..", "share", installed, NULL);
    char *path = qd_program_sibling(built);
    return path != NULL ? path : qd_program_sibling(shared);
}

char *qd_program_find_data(const char *built, const char *installed)
{
    char *path = find_near(built, installed);
    return path != NULL ? path : g_build_filename(QD_DATA_DIR, installed, NULL);
}

char *qd_program_locale_folder(void)
{
    char *path = find_near("po", "locale");
    return path != NULL ? path : g_strdup(QD_LOCALE_DIR);
}

void qd_program_init(void)
{
    // With a locale that is not installed, LANGUAGE still picks a catalogue under C.UTF-8.
    if (setlocale(LC_ALL, "") == NULL)
        (void)setlocale(LC_ALL, "C.UTF-8");
    g_autofree char *locales = qd_program_locale_folder();
    bindtextdomain(GETTEXT_PACKAGE, locales);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    xmlInitParser();
    // A write over a size limit should fail with a message, not end the program.
    (void)signal(SIGXFSZ, SIG_IGN);
}

void qd_program_expect_large_files(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 18);
#endif
}

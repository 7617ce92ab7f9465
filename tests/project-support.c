#include "project-support.h"

Folder *folder_new(void)
{
    return g_dir_make_tmp("quadrille-XXXXXX", NULL);
}

void folder_free(Folder *folder)
{
    qd_file_remove(folder);
    g_free(folder);
}

void folder_write(const Folder *folder, const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    qd_folder_make(parent);
    assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

char *folder_read(const Folder *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

void write_project(const Folder *folder, const char *game, const char *shared, ...)
{
    g_autoptr(GString) project = g_string_new(NULL);
    g_string_printf(project, "<project format='1' game='%s'>%s<levels>", game, shared);
    va_list levels;
    va_start(levels, shared);
    int count = 0;
    for (const char *rows = va_arg(levels, const char *); rows != NULL; rows = va_arg(levels, const char *)) {
        g_autoptr(GString) terrain = g_string_new(rows);
        g_string_replace(terrain, " ", "</row><row>", 0);
        g_autofree char *name = g_strdup_printf("levels/%d.level.xml", count++);
        g_autofree char *text = g_strdup_printf("<level format='2' game='%s' project='../p.project.xml'>"
                                                "<terrain><row>%s</row></terrain>%s</level>",
                                                game, terrain->str, va_arg(levels, const char *));
        folder_write(folder, name, text);
        g_string_append_printf(project, "<level file='%s'/>", name);
    }
    va_end(levels);
    folder_write(folder, "p.project.xml", g_string_append(project, "</levels></project>")->str);
}

static void assert_no_error(const QdProblems *problems)
{
    if (problems != NULL && qd_problems_first_error(problems) != NULL)
        fail_msg("%s", qd_problems_first_error(problems)->message);
}

QdProjectFiles *read_project(const Folder *folder)
{
    g_autoptr(GFile) file = g_file_new_build_filename(folder, "p.project.xml", NULL);
    g_autoptr(QdProblems) problems = qd_problems_new();
    QdProjectFiles *files = qd_project_files_new(file);
    qd_project_files_read(files, problems);
    assert_no_error(problems);
    for (size_t i = 0; i < qd_project_length(files->project); i++)
        assert_no_error(qd_project_entry(files->project, i)->problems);
    return files;
}

QdLevel *read_member(const Folder *folder, size_t index)
{
    g_autofree char *name = g_strdup_printf("%zu.level.xml", index);
    g_autoptr(GFile) file = g_file_new_build_filename(folder, "levels", name, NULL);
    g_autoptr(QdProblems) problems = qd_problems_new();
    QdLevel *level = qd_level_load(file, problems);
    assert_no_error(problems);
    return level;
}

const QdLevel *level_at(const QdProject *project, size_t index)
{
    return qd_project_entry(project, index)->level;
}

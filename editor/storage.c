#include "storage.h"

#include "base/program.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gstdio.h>

#define SCHEMA "app.quadrille.Editor"

enum {
    MOST_RECENT = 8
};

// Beside the program first: in the build folder, or under whichever prefix it was installed to.
static GSettingsSchema *find_schema(void)
{
    static const char *const PLACES[] = {"data", "../share/glib-2.0/schemas"};
    GSettingsSchema *schema = NULL;
    for (size_t i = 0; schema == NULL && i < G_N_ELEMENTS(PLACES); i++) {
        g_autofree char *folder = qd_program_sibling(PLACES[i]);
        g_autoptr(GSettingsSchemaSource) source =
            folder != NULL ? g_settings_schema_source_new_from_directory(folder, NULL, TRUE, NULL) : NULL;
        schema = source != NULL ? g_settings_schema_source_lookup(source, SCHEMA, FALSE) : NULL;
    }
    if (schema == NULL && g_settings_schema_source_get_default() != NULL)
        schema = g_settings_schema_source_lookup(g_settings_schema_source_get_default(), SCHEMA, TRUE);
    if (schema == NULL)
        g_error("the settings schema " SCHEMA " is not installed");
    return schema;
}

GSettings *qd_settings(void)
{
    GObject *application = G_OBJECT(g_application_get_default());
    if (g_object_get_data(application, "settings") == NULL) {
        // A key file works on every desktop, with dconf or without.
        g_autofree char *path = g_build_filename(g_get_user_config_dir(), "quadrille", "editor.ini", NULL);
        g_autoptr(GSettingsBackend) backend =
            g_keyfile_settings_backend_new(path, "/app/quadrille/editor/", "editor");
        g_autoptr(GSettingsSchema) schema = find_schema();
        GSettings *settings = g_settings_new_full(schema, backend, NULL);
        g_autoptr(GVariant) format = g_settings_get_value(settings, "format");
        g_settings_set_value(settings, "format", format);
        g_object_set_data_full(application, "settings", settings, g_object_unref);
    }
    return g_object_get_data(application, "settings");
}

void qd_settings_add_recent(GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);
    g_auto(GStrv) old = g_settings_get_strv(qd_settings(), "recent-files");
    const char *recent[MOST_RECENT + 1] = {uri};
    for (size_t i = 0, count = 1; old[i] != NULL && count < MOST_RECENT; i++) {
        if (strcmp(old[i], uri) != 0)
            recent[count++] = old[i];
    }
    g_settings_set_strv(qd_settings(), "recent-files", recent);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *qd_storage_list(const char *folder)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name = entries != NULL ? g_dir_read_name(entries) : NULL; name != NULL;
         name = g_dir_read_name(entries))
        g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}

char *qd_storage_make_folder(const char *parent)
{
    g_autofree char *name = g_strdup_printf("%" G_GINT64_FORMAT "-%08x", g_get_real_time(), g_random_int());
    char *folder = g_build_filename(parent, name, NULL);
    g_mkdir_with_parents(folder, 0700);
    return folder;
}

void qd_storage_remove(const char *folder)
{
    g_autoptr(GPtrArray) paths = qd_storage_list(folder);
    for (guint i = 0; i < paths->len; i++) {
        if (g_unlink(paths->pdata[i]) != 0)
            qd_storage_remove(paths->pdata[i]);
    }
    g_rmdir(folder);
}

#include "storage.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/message.h"
#include "base/output.h"
#include "base/program.h"
#include "base/text.h"
#include "dialogs.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gstdio.h>

enum {
    FORMAT = 1
};

char *qd_storage_path(const char *name)
{
    return g_build_filename(g_get_user_data_dir(), "quadrille", name, NULL);
}

GPtrArray *qd_storage_list(const char *folder)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name = entries != NULL ? g_dir_read_name(entries) : NULL; name != NULL;
         name = g_dir_read_name(entries))
        g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, qd_text_compare_indirect);
    return paths;
}

char *qd_storage_make_folder(const char *parent)
{
    g_autofree char *name = g_strdup_printf("%" G_GINT64_FORMAT "-%08x", g_get_real_time(), g_random_int());
    char *folder = g_build_filename(parent, name, NULL);
    qd_folder_make(folder);
    return folder;
}

void qd_storage_remove_abandoned(const char *parent)
{
    g_autoptr(GPtrArray) folders = qd_storage_list(parent);
    guint removed = 0;
    for (guint i = 0; i < folders->len; i++) {
        g_autofree char *name = g_path_get_basename(folders->pdata[i]);
        if (g_ascii_strtoll(name, NULL, 10) > g_get_real_time() - G_TIME_SPAN_HOUR)
            continue;
        qd_file_remove(folders->pdata[i]);
        removed++;
    }
    if (removed == folders->len)
        qd_file_remove(parent);
}

bool qd_storage_set_aside(const char *path, const GError *cause, GError **error)
{
    g_autofree char *aside = g_strdup_printf("%s.damaged-%" G_GINT64_FORMAT, path, g_get_real_time());
    const bool has_moved = qd_file_move(path, aside, NULL);
    g_autofree char *shown = g_filename_display_name(has_moved ? aside : path);
    g_autofree char *where = g_strdup_printf(_("The file is kept as %s."), shown);
    g_set_error(error, cause->domain, cause->code, "%s\n\n%s", cause->message, where);
    return has_moved;
}

static void tell_about(const char *heading_format, const char *path, const char *message)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *heading = g_strdup_printf(heading_format, name);
    g_autofree char *body = qd_message_sentence(message);
    qd_dialog_post_notice(heading, body);
}

// Returns the file's format, or 0 when it is damaged.
static int load(QdStore *store)
{
    g_autoptr(GFile) file = g_file_new_for_path(store->path);
    g_autoptr(GBytes) bytes = qd_file_read(file, NULL);
    g_autofree char *text = bytes != NULL ? qd_text_consume(g_bytes_ref(bytes), NULL, NULL) : NULL;
    if (text == NULL)
        return 0;
    g_autoptr(GBytes) decoded = g_bytes_new_static(text, strlen(text));
    if (!g_key_file_load_from_bytes(store->keys, decoded, G_KEY_FILE_KEEP_COMMENTS, NULL))
        return 0;
    const int format = g_key_file_get_integer(store->keys, store->head, "format", NULL);
    store->is_canonical = format == FORMAT && g_bytes_equal(bytes, decoded);
    return format;
}

QdStore qd_store_open(const char *path, const char *head)
{
    QdStore store = {g_strdup(path), head, g_key_file_new(), true};
    const int format = g_file_test(path, G_FILE_TEST_EXISTS) ? load(&store) : FORMAT;
    if (format == FORMAT)
        return store;
    g_key_file_unref(store.keys);
    store.keys = g_key_file_new();
    g_autoptr(GError) cause = g_error_new_literal(QD_ERROR, QD_ERROR_INVALID,
                                                  _("The file is damaged, so Quadrille starts a new one."));
    g_autoptr(GError) error = NULL;
    store.may_write = format < FORMAT && qd_storage_set_aside(path, cause, &error);
    tell_about(
        _("Could not open “%s”"), path,
        error != NULL
            ? error->message
            : _("A newer Quadrille wrote this file. It is left as it is, and changes will not be kept."));
    return store;
}

bool qd_store_write(const QdStore *store, GError **error)
{
    g_key_file_set_integer(store->keys, store->head, "format", FORMAT);
    size_t size = 0;
    char *text = g_key_file_to_data(store->keys, &size, NULL);
    g_autoptr(GBytes) contents = g_bytes_new_take(text, size);
    return qd_file_write_own(store->path, contents, error);
}

void qd_store_save(const QdStore *store)
{
    g_autoptr(GError) error = NULL;
    if (store->may_write && !qd_store_write(store, &error))
        tell_about(_("Could not save “%s”"), store->path, error->message);
}

void qd_store_clear(QdStore *store)
{
    g_clear_pointer(&store->path, g_free);
    g_clear_pointer(&store->keys, g_key_file_unref);
}

static GSettingsSchema *find_schema(const char *id)
{
    g_autofree char *folder = qd_program_find_data("data", "glib-2.0/schemas");
    g_autoptr(GSettingsSchemaSource) own =
        g_settings_schema_source_new_from_directory(folder, NULL, TRUE, NULL);
    GSettingsSchema *schema = own != NULL ? g_settings_schema_source_lookup(own, id, FALSE) : NULL;
    if (schema == NULL && g_settings_schema_source_get_default() != NULL)
        schema = g_settings_schema_source_lookup(g_settings_schema_source_get_default(), id, TRUE);
    if (schema == NULL)
        g_error("the settings schema %s is not installed", id);
    return schema;
}

// A key file works on every desktop, with dconf or without. Its backend replaces the file in one step, and
// follows what the other program writes.
GSettings *qd_storage_open_settings(const char *schema_id, const char *name)
{
    g_autofree char *path = g_strdup_printf("%s/quadrille/%s.ini", g_get_user_config_dir(), name);
    g_auto(QdStore) store = qd_store_open(path, name);
    g_autoptr(GSettingsSchema) schema = find_schema(schema_id);
    // The backend reads only plain UTF-8, and takes a damaged or newer file for its own. So the store judges
    // the file first, and leaves one that the backend can read.
    if (!store.is_canonical)
        qd_store_save(&store);
    g_autoptr(GSettingsBackend) backend =
        store.may_write && g_access(path, W_OK) == 0
            ? g_keyfile_settings_backend_new(path, g_settings_schema_get_path(schema), name)
            : g_memory_settings_backend_new();
    return g_settings_new_full(schema, backend, NULL);
}

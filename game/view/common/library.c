#include "library.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/output.h"
#include "base/text.h"
#include "level/id.h"
#include "level/level-xml.h"
#include "level/project-save.h"
#include "level/query.h"
#include "shared-levels.h"
#include "storage.h"

#include <fcntl.h>
#include <sys/file.h>

#define OWN_GROUP "my-levels"
#define PACK_GROUP "pack"
#define PACK_INDEX "pack.ini"
#define STAGING ".unpacking"

enum {
    MAX_OWN_LEVELS = 500,
    CHECKSUM_DIGITS = 12,
};

static GPtrArray *files_new(void)
{
    return g_ptr_array_new_with_free_func(g_object_unref);
}

GFile *qd_library_shipped_project(const char *game)
{
    g_autofree char *uri =
        g_strdup_printf("resource:///app/quadrille/levels/%s/%s" QD_PROJECT_SUFFIX, game, game);
    return g_file_new_for_uri(uri);
}

static QdStore open_own(void)
{
    g_autofree char *path = qd_storage_path("my-levels.ini");
    return qd_store_open(path, OWN_GROUP);
}

GPtrArray *qd_library_own_levels(void)
{
    g_auto(QdStore) store = open_own();
    g_auto(GStrv) uris = g_key_file_get_string_list(store.keys, OWN_GROUP, "files", NULL, NULL);
    GPtrArray *files = files_new();
    for (char **uri = uris; uri != NULL && *uri != NULL; uri++) {
        g_autoptr(GFile) file = g_file_new_for_uri(*uri);
        if (g_file_is_native(file) &&
            g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR)
            g_ptr_array_add(files, g_steal_pointer(&file));
    }
    return files;
}

// A file that is gone stays listed, since its disk may come back.
void qd_library_add_own_level(GFile *file)
{
    g_auto(QdStore) store = open_own();
    g_auto(GStrv) old = g_key_file_get_string_list(store.keys, OWN_GROUP, "files", NULL, NULL);
    g_autofree char *uri = g_file_get_uri(file);
    const char *uris[MAX_OWN_LEVELS] = {uri};
    size_t count = 1;
    for (char **other = old; other != NULL && *other != NULL && count < MAX_OWN_LEVELS; other++) {
        if (strcmp(*other, uri) != 0)
            uris[count++] = *other;
    }
    g_key_file_set_string_list(store.keys, OWN_GROUP, "files", uris, count);
    qd_store_save(&store);
}

static char *pack_path(const char *name, const char *inside)
{
    g_autofree char *packs = qd_storage_path("packs");
    return g_build_filename(packs, name, inside, NULL);
}

bool qd_library_is_borrowed(GFile *file)
{
    g_autofree char *path = pack_path(NULL, NULL);
    g_autoptr(GFile) packs = g_file_new_for_path(path);
    return g_file_has_uri_scheme(file, "resource") || g_file_has_prefix(file, packs) ||
           qd_shared_level_is_kept(file);
}

GPtrArray *qd_library_packs(void)
{
    g_autofree char *packs = pack_path(NULL, NULL);
    g_autofree char *staging = pack_path(STAGING, NULL);
    qd_storage_remove_abandoned(staging);
    g_autoptr(GPtrArray) folders = qd_storage_list(packs);
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < folders->len; i++) {
        g_autofree char *name = g_path_get_basename(folders->pdata[i]);
        if (*name != '.' && g_file_test(folders->pdata[i], G_FILE_TEST_IS_DIR))
            g_ptr_array_add(names, g_steal_pointer(&name));
    }
    return names;
}

bool qd_library_has_pack(const char *name)
{
    g_autofree char *home = pack_path(name, NULL);
    return *name != '\0' && *name != '.' && strchr(name, '/') == NULL &&
           g_file_test(home, G_FILE_TEST_IS_DIR);
}

GFile *qd_library_pack_project(const char *name)
{
    g_autofree char *inside = qd_library_pack_text(name, "project");
    g_autofree char *path = pack_path(name, inside);
    return *inside != '\0' ? g_file_new_for_path(path) : NULL;
}

// Each level has a folder of its own, so that two levels' pictures may have one name.
static char *level_path(const char *folder, guint index)
{
    return g_strdup_printf("%s/%02u/%02u" QD_LEVEL_SUFFIX, folder, index + 1, index + 1);
}

GPtrArray *qd_library_pack_levels(const char *name)
{
    g_autofree char *folder = pack_path(name, NULL);
    GPtrArray *files = files_new();
    for (guint i = 0; i < QD_MAX_PACK_LEVELS; i++) {
        g_autofree char *path = level_path(folder, i);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            g_ptr_array_add(files, g_file_new_for_path(path));
    }
    return files;
}

char *qd_library_pack_text(const char *name, const char *key)
{
    g_autofree char *path = pack_path(name, PACK_INDEX);
    g_auto(QdStore) store = qd_store_open(path, PACK_GROUP);
    char *text = g_key_file_get_string(store.keys, PACK_GROUP, key, NULL);
    return text != NULL ? text : g_strdup("");
}

static bool unpack_level(const QdLevel *level, const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    qd_folder_make(folder);
    return qd_level_save(level, path, NULL, error);
}

char *qd_library_checksum(GBytes *bytes)
{
    char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
    checksum[CHECKSUM_DIGITS] = '\0';
    return checksum;
}

// A pack that has been updated keeps its name, so only its index says what it now holds.
static bool has_checksum(const char *name, const char *checksum)
{
    g_autofree char *listed = qd_library_pack_text(name, "checksum");
    return *listed != '\0' ? strcmp(listed, checksum) == 0 : g_str_has_suffix(name, checksum);
}

char *qd_library_find_pack(const char *checksum, const char *other)
{
    g_autoptr(GPtrArray) names = qd_library_packs();
    for (guint i = 0; i < names->len; i++) {
        if (has_checksum(names->pdata[i], checksum) || has_checksum(names->pdata[i], other))
            return g_strdup(names->pdata[i]);
    }
    return NULL;
}

char *qd_library_find_project(const char *id)
{
    g_autoptr(GPtrArray) names = qd_library_packs();
    const char *latest = NULL;
    int64_t latest_time = -1;
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *listed = qd_library_pack_text(names->pdata[i], "id");
        // A version's folder is named after the time of its making.
        g_autofree char *project = qd_library_pack_text(names->pdata[i], "project");
        const int64_t time = g_ascii_strtoll(project, NULL, 10);
        if (strcmp(listed, id) == 0 && time > latest_time) {
            latest = names->pdata[i];
            latest_time = time;
        }
    }
    return g_strdup(latest);
}

char *qd_library_free_name(const QdPack *pack, const char *checksum)
{
    g_autofree char *stem = qd_level_file_stem(pack->title);
    char *name = g_strdup_printf("%s-%s", stem, checksum);
    for (int number = 2; qd_library_has_pack(name); number++) {
        g_free(name);
        name = g_strdup_printf("%s-%s-%d", stem, checksum, number);
    }
    return name;
}

static bool unpack_levels(const QdPack *pack, const char *folder, GError **error)
{
    for (guint i = 0; i < pack->levels->len; i++) {
        g_autofree char *path = level_path(folder, i);
        if (!unpack_level(pack->levels->pdata[i], path, error))
            return false;
    }
    return true;
}

// The project goes into a folder of its own inside `folder`, so that two versions can lie side by side.
static bool unpack_project(const QdProject *project, const char *folder, GKeyFile *index, GError **error)
{
    g_autofree char *version = g_path_get_basename(folder);
    g_autofree char *name = qd_project_file_name(project);
    g_autofree char *inside = g_build_filename(version, name, NULL);
    g_autofree char *id = qd_level_id(qd_project_library(project));
    g_key_file_set_string(index, PACK_GROUP, "project", inside);
    g_key_file_set_string(index, PACK_GROUP, "id", id);
    g_autoptr(GFile) file = g_file_new_build_filename(folder, inside, NULL);
    return qd_project_save(project, file, false, NULL, error);
}

static bool unpack(const QdPack *pack, const char *checksum, const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(folder, PACK_INDEX, NULL);
    g_auto(QdStore) index = qd_store_open(path, PACK_GROUP);
    g_key_file_set_string(index.keys, PACK_GROUP, "title", pack->title);
    g_key_file_set_string(index.keys, PACK_GROUP, "author", pack->author);
    g_key_file_set_string(index.keys, PACK_GROUP, "checksum", checksum);
    return (pack->project != NULL ? unpack_project(pack->project, folder, index.keys, error)
                                  : unpack_levels(pack, folder, error)) &&
           qd_store_write(&index, error);
}

// Another window may have been installing the same pack.
static bool move_in(const char *folder, const char *home, GError **error)
{
    return g_file_test(home, G_FILE_TEST_IS_DIR) || qd_file_move(folder, home, error);
}

static void remove_other_versions(const char *home, const char *kept)
{
    g_autoptr(GPtrArray) paths = qd_storage_list(home);
    for (guint i = 0; i < paths->len; i++) {
        if (strcmp(paths->pdata[i], kept) != 0 && g_file_test(paths->pdata[i], G_FILE_TEST_IS_DIR))
            qd_file_remove(paths->pdata[i]);
    }
}

// Replacing the index is the one step that changes which version is installed.
static bool move_over(const char *folder, const char *home, GError **error)
{
    g_autofree char *version = g_path_get_basename(folder);
    g_autofree char *from = g_build_filename(folder, version, NULL);
    g_autofree char *to = g_build_filename(home, version, NULL);
    g_autofree char *index = g_build_filename(home, PACK_INDEX, NULL);
    g_autoptr(GFile) staged = g_file_new_build_filename(folder, PACK_INDEX, NULL);
    g_autoptr(GBytes) contents = qd_file_read(staged, error);
    // Or two updates at once could remove each other's versions.
    const int lock = open(home, O_RDONLY | O_CLOEXEC);
    if (lock >= 0)
        flock(lock, LOCK_EX);
    const bool is_done =
        contents != NULL && qd_file_move(from, to, error) && qd_file_write_own(index, contents, error);
    if (is_done)
        remove_other_versions(home, to);
    if (lock >= 0)
        close(lock);
    return is_done;
}

static bool stage(const QdPack *pack, const char *checksum, const char *name,
                  bool (*move)(const char *folder, const char *home, GError **error), GError **error)
{
    g_autofree char *home = pack_path(name, NULL);
    g_autofree char *staging = pack_path(STAGING, NULL);
    g_autofree char *folder = qd_storage_make_folder(staging);
    const bool is_installed = unpack(pack, checksum, folder, error) && move(folder, home, error);
    qd_file_remove(folder);
    qd_storage_remove_abandoned(staging);
    return is_installed;
}

bool qd_library_install(const QdPack *pack, const char *checksum, const char *name, GError **error)
{
    return stage(pack, checksum, name, move_in, error);
}

bool qd_library_update(const QdPack *pack, const char *checksum, const char *name, GError **error)
{
    return stage(pack, checksum, name, move_over, error);
}

char *qd_library_uninstall(const char *name)
{
    if (!qd_library_has_pack(name))
        return NULL;
    g_autofree char *home = pack_path(name, NULL);
    g_autofree char *staging = pack_path(STAGING, NULL);
    char *remains = qd_storage_make_folder(staging);
    g_autofree char *moved = g_build_filename(remains, name, NULL);
    // A full disk may have no room even for that folder.
    if (!qd_file_move(home, moved, NULL))
        qd_file_remove(home);
    return remains;
}

#include "picture-origins.h"

#include "base/file.h"
#include "base/intern.h"
#include "level/link.h"

static char *escaped_name(const QdPicture *picture, const char *folder)
{
    const char *file = qd_item_text(&picture->item, &qd_prop_file);
    g_autofree char *name = qd_path_rebase(file, folder, ".");
    return g_uri_escape_string(strcmp(folder, ".") == 0 ? file : name, NULL, FALSE);
}

void qd_picture_origins_append(GString *list, const QdLevel *level, const QdLevel *placed, const char *folder)
{
    QD_FOR_FILE_KINDS(kind) {
        for (size_t i = 0; i < qd_level_count(level, kind); i++) {
            const QdPicture *picture = qd_level_get(level, kind, i);
            if (picture->origin == NULL || !qd_level_owns(level, &picture->item))
                continue;
            g_autofree char *name = escaped_name(qd_level_get(placed, kind, i), folder);
            g_autofree char *uri = g_filename_to_uri(picture->origin, NULL, NULL);
            if (uri != NULL)
                g_string_append_printf(list, "%s %s\n", name, uri);
        }
    }
}

GHashTable *qd_picture_origins_parse(const char *list)
{
    GHashTable *origins = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_auto(GStrv) words = g_strsplit_set(list, " \n", -1);
    for (char **line = words; line[0] != NULL && line[1] != NULL; line += 2)
        g_hash_table_insert(origins, g_strdup(line[0]), g_filename_from_uri(line[1], NULL, NULL));
    return origins;
}

void qd_picture_origins_restore(GHashTable *origins, QdLevel *level, const char *folder)
{
    QD_FOR_FILE_KINDS(kind) {
        for (size_t i = 0; i < qd_level_count(level, kind); i++) {
            if (!qd_level_owns(level, qd_level_get(level, kind, i)))
                continue;
            QdPicture *picture = qd_level_edit(level, kind, i);
            g_autofree char *name = escaped_name(picture, folder);
            picture->origin = qd_intern(g_hash_table_lookup(origins, name));
        }
    }
}

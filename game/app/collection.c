#include "collection.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "common/library.h"
#include "sim/registry.h"

static bool open_pack(QdCollection *collection)
{
    collection->pack = collection->page + strlen(QD_PAGE_PACK);
    g_autoptr(GPtrArray) packs = qd_library_packs();
    if (!g_ptr_array_find_with_equal_func(packs, collection->pack, g_str_equal, NULL))
        return false;
    g_autofree char *title = qd_library_pack_text(collection->pack, "title");
    g_autofree char *author = qd_library_pack_text(collection->pack, "author");
    collection->title = qd_shorten(*title != '\0' ? title : _("Level Pack"), QD_MAX_TITLE);
    collection->description =
        *author != '\0' ? g_strdup_printf(_("A level pack by %s"), author) : g_strdup(_("A level pack"));
    collection->files = qd_library_pack_levels(collection->pack);
    return true;
}

QdCollection *qd_collection_open(const char *page)
{
    const QdCollection empty = {g_strdup(page)};
    g_autoptr(QdCollection) collection = g_memdup2(&empty, sizeof empty);
    const QdGame *game = qd_game_find(page, NULL);
    if (game != NULL && qd_schema_has_terrain(game->schema)) {
        collection->title = g_strdup(qd_schema_label(game->schema));
        collection->description = g_strdup(qd_translate("game", game->schema->description));
        collection->files = qd_library_shipped_levels(game->schema->name);
    } else if (strcmp(page, QD_PAGE_OWN) == 0) {
        collection->title = g_strdup(_("My Levels"));
        collection->description = g_strdup(_("Every level that you save in the editor shows here."));
        collection->files = qd_library_own_levels();
    } else if (!g_str_has_prefix(page, QD_PAGE_PACK) || !open_pack(collection)) {
        return NULL;
    }
    return g_steal_pointer(&collection);
}

void qd_collection_free(QdCollection *collection)
{
    g_free(collection->page);
    g_free(collection->title);
    g_free(collection->description);
    g_clear_pointer(&collection->files, g_ptr_array_unref);
    g_free(collection);
}

GFile *qd_collection_next(const QdCollection *collection, GFile *file)
{
    guint index = 0;
    const bool is_ours =
        g_ptr_array_find_with_equal_func(collection->files, file, (GEqualFunc)g_file_equal, &index);
    return is_ours && index + 1 < collection->files->len && strcmp(collection->page, QD_PAGE_OWN) != 0
               ? collection->files->pdata[index + 1]
               : NULL;
}

char *qd_collection_fingerprint(const QdCollection *collection)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < collection->files->len; i++) {
        g_autofree char *uri = g_file_get_uri(collection->files->pdata[i]);
        g_autoptr(GFileInfo) info = g_file_query_info(
            collection->files->pdata[i], G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
        const char *tag =
            info != NULL ? g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ETAG_VALUE) : NULL;
        g_string_append_printf(text, "%s %s\n", uri, tag != NULL ? tag : "");
    }
    return g_string_free(text, FALSE);
}

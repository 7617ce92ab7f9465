#include "collection.h"

#include "base/file.h"
#include "base/i18n.h"
#include "common/desktop.h"
#include "common/labels.h"
#include "common/library.h"
#include "common/shared-levels.h"
#include "level/project-files.h"
#include "level/project-xml.h"
#include "level/query.h"
#include "sim/registry.h"

static bool open_pack(QdCollection *collection)
{
    collection->pack = collection->page + strlen(QD_PAGE_PACK);
    if (!qd_library_has_pack(collection->pack))
        return false;
    g_autofree char *title = qd_library_pack_text(collection->pack, "title");
    g_autofree char *author = qd_library_pack_text(collection->pack, "author");
    collection->title = qd_shorten(*title != '\0' ? title : _("Level Pack"), QD_MAX_TITLE);
    collection->description =
        *author != '\0' ? g_strdup_printf(_("A level pack by %s"), author) : g_strdup(_("A level pack"));
    collection->project_file = qd_library_pack_project(collection->pack);
    if (collection->project_file == NULL)
        collection->files = qd_library_pack_levels(collection->pack);
    return true;
}

static bool open_project(QdCollection *collection)
{
    collection->project_file = g_file_new_for_uri(collection->page + strlen(QD_PAGE_PROJECT));
    collection->title = qd_desktop_file_name(collection->project_file);
    collection->description = g_strdup("");
    return g_file_query_file_type(collection->project_file, G_FILE_QUERY_INFO_NONE, NULL) ==
           G_FILE_TYPE_REGULAR;
}

QdCollection *qd_collection_open(const char *page)
{
    const QdCollection empty = {g_strdup(page), .items = g_ptr_array_new_with_free_func(g_object_unref)};
    g_autoptr(QdCollection) collection = g_memdup2(&empty, sizeof empty);
    const QdGame *game = qd_game_find(page, NULL);
    if (game != NULL && qd_schema_has_terrain(game->schema)) {
        collection->title = g_strdup(qd_schema_label(game->schema));
        collection->description = g_strdup(qd_translate("game", game->schema->description));
        collection->project_file = qd_library_shipped_project(game->schema->name);
        if (!g_file_query_exists(collection->project_file, NULL))
            g_clear_object(&collection->project_file);
    } else if (strcmp(page, QD_PAGE_OWN) == 0) {
        collection->title = g_strdup(_("My Levels"));
        collection->description = g_strdup(_("Every level that you save in the editor shows here."));
        collection->files = qd_library_own_levels();
    } else if (strcmp(page, QD_PAGE_SHARED) == 0) {
        collection->title = g_strdup(_("Shared Levels"));
        collection->description = g_strdup(_("Sent to you as a picture or as text"));
        collection->files = qd_shared_levels();
    } else if (g_str_has_prefix(page, QD_PAGE_PROJECT)
                   ? !open_project(collection)
                   : !g_str_has_prefix(page, QD_PAGE_PACK) || !open_pack(collection)) {
        return NULL;
    }
    if (collection->files == NULL)
        collection->files = g_ptr_array_new_with_free_func(g_object_unref);
    return g_steal_pointer(&collection);
}

static void forget_journey(QdCollection *collection)
{
    for (size_t i = 0; collection->best != NULL && i < collection->map->n_levels; i++)
        qd_result_clear(&collection->best[i]);
    g_clear_pointer(&collection->best, g_free);
    g_clear_pointer(&collection->journey, qd_journey_free);
}

void qd_collection_free(QdCollection *collection)
{
    forget_journey(collection);
    qd_map_free(collection->map);
    g_free(collection->page);
    g_free(collection->title);
    g_free(collection->description);
    g_clear_object(&collection->project_file);
    g_clear_pointer(&collection->files, g_ptr_array_unref);
    qd_project_free(collection->project);
    g_clear_pointer(&collection->problems, qd_problems_free);
    g_ptr_array_unref(collection->items);
    g_free(collection->fingerprint);
    g_free(collection);
}

QdCollection *qd_collection_outline(const QdCollection *collection)
{
    QdCollection outline = {g_strdup(collection->page), g_strdup(collection->title),
                            g_strdup(collection->description), .files = g_ptr_array_new(),
                            .items = g_ptr_array_new()};
    outline.pack = collection->pack != NULL ? outline.page + strlen(QD_PAGE_PACK) : NULL;
    g_set_object(&outline.project_file, collection->project_file);
    return g_memdup2(&outline, sizeof outline);
}

char *qd_collection_project_page(GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);
    return g_strconcat(QD_PAGE_PROJECT, uri, NULL);
}

static void append_stamp(GString *text, GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    const char *tag =
        info != NULL ? g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ETAG_VALUE) : NULL;
    g_string_append_printf(text, "%s %s\n", uri, tag != NULL ? tag : "");
}

static void append_stamps(GString *text, const GPtrArray *files)
{
    for (guint i = 0; i < files->len; i++)
        append_stamp(text, files->pdata[i]);
}

static void list_project(QdCollection *collection)
{
    g_autoptr(QdProblems) unheard = qd_problems_new();
    g_autoptr(GBytes) bytes = qd_file_read_regular(collection->project_file);
    g_autoptr(QdProject) project = bytes != NULL ? qd_project_parse(bytes, unheard) : NULL;
    for (size_t i = 0; project != NULL && i < qd_project_length(project); i++) {
        GFile *file = qd_entry_resolve(qd_project_entry(project, i), collection->project_file);
        if (file != NULL)
            g_ptr_array_add(collection->files, file);
    }
}

static void take_text(char **text, const QdProject *project, QdTextRole role, size_t characters)
{
    const char *own = qd_level_text(qd_project_library(project), role);
    if (own == NULL)
        return;
    g_free(*text);
    *text = qd_shorten(own, characters);
}

static void load_project(QdCollection *collection, GCancellable *cancellable)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    collection->project = qd_project_load(collection->project_file, problems);
    if (collection->project == NULL) {
        collection->problems = g_steal_pointer(&problems);
        return;
    }
    collection->map = qd_map_new(collection->project);
    // A shipped game has the name that the launcher gives it.
    if (qd_game_find(collection->page, NULL) == NULL)
        take_text(&collection->title, collection->project, QD_TEXT_TITLE, QD_MAX_TITLE);
    take_text(&collection->description, collection->project, QD_TEXT_DESCRIPTION, QD_MAX_DESCRIPTION);
    for (size_t i = 0; i < qd_project_length(collection->project) && !g_cancellable_is_cancelled(cancellable);
         i++)
        g_ptr_array_add(collection->items,
                        qd_level_item_of_entry(collection->project, collection->project_file, i));
}

static bool is_in_listed_project(const QdCollection *collection, QdLevelItem *item)
{
    const QdLevel *level = qd_level_item_project(item) == NULL ? qd_level_item_level(item) : NULL;
    g_autoptr(GFile) project = level != NULL ? qd_level_project_file(level, qd_level_item_file(item)) : NULL;
    return project != NULL &&
           g_ptr_array_find_with_equal_func(collection->files, project, (GEqualFunc)g_file_equal, NULL);
}

static void load_loose(QdCollection *collection, GCancellable *cancellable)
{
    for (guint i = 0; i < collection->files->len && !g_cancellable_is_cancelled(cancellable); i++) {
        g_autoptr(QdLevelItem) item = qd_level_item_load(collection->files->pdata[i]);
        if (!is_in_listed_project(collection, item))
            g_ptr_array_add(collection->items, g_steal_pointer(&item));
    }
}

// Each file is stamped before it is read, so that a save in between is noticed.
void qd_collection_load(QdCollection *collection, GCancellable *cancellable)
{
    GString *stamps = g_string_new(NULL);
    if (collection->project_file != NULL) {
        append_stamp(stamps, collection->project_file);
        list_project(collection);
    }
    append_stamps(stamps, collection->files);
    collection->fingerprint = g_string_free(stamps, FALSE);
    if (collection->project_file != NULL)
        load_project(collection, cancellable);
    else
        load_loose(collection, cancellable);
}

bool qd_collection_is_current(const QdCollection *collection)
{
    g_autoptr(QdCollection) now = qd_collection_open(collection->page);
    if (now == NULL || collection->fingerprint == NULL)
        return now != NULL;
    g_autoptr(GString) stamps = g_string_new(NULL);
    if (now->project_file != NULL)
        append_stamp(stamps, now->project_file);
    append_stamps(stamps, now->project_file != NULL ? collection->files : now->files);
    return strcmp(stamps->str, collection->fingerprint) == 0;
}

ptrdiff_t qd_collection_index(const QdCollection *collection, GFile *file)
{
    for (guint i = 0; file != NULL && i < collection->items->len; i++) {
        if (g_file_equal(qd_level_item_file(collection->items->pdata[i]), file))
            return i;
    }
    return -1;
}

QdLevelItem *qd_collection_find(const QdCollection *collection, GFile *file)
{
    const ptrdiff_t index = qd_collection_index(collection, file);
    return index >= 0 ? collection->items->pdata[index] : NULL;
}

GFile *qd_collection_next(const QdCollection *collection, GFile *file, const QdResult *win)
{
    const ptrdiff_t index = qd_collection_index(collection, file);
    if (index < 0 || strcmp(collection->page, QD_PAGE_OWN) == 0 ||
        strcmp(collection->page, QD_PAGE_SHARED) == 0)
        return NULL;
    if (collection->journey != NULL) {
        const ptrdiff_t next = qd_journey_next(collection->journey, (size_t)index, win);
        return next >= 0 ? qd_level_item_file(collection->items->pdata[next]) : NULL;
    }
    for (guint i = (guint)index + 1; i < collection->items->len; i++) {
        if (qd_level_item_level(collection->items->pdata[i]) != NULL)
            return qd_level_item_file(collection->items->pdata[i]);
    }
    return NULL;
}

const char *qd_collection_ending(const QdCollection *collection)
{
    return collection->journey != NULL && collection->journey->has_ending
               ? qd_level_text(qd_project_library(collection->project), QD_TEXT_ENDING)
               : NULL;
}

static void update_journey(QdCollection *collection, const QdStore *progress)
{
    const QdGame *game = qd_game_of(qd_project_library(collection->project));
    forget_journey(collection);
    collection->best = g_new0(QdResult, collection->map->n_levels);
    for (guint i = 0; i < collection->items->len; i++) {
        QdLevelItem *item = collection->items->pdata[i];
        const QdRecord record = qd_level_item_record(item);
        if (qd_level_item_key(item) != NULL)
            collection->best[i] =
                (QdResult){record.is_cleared, record.stars, game->has_gears ? record.score : 0,
                           qd_progress_doors(progress, qd_level_item_key(item))};
    }
    collection->journey = qd_journey_new(collection->map, collection->best);
}

QdTotals qd_collection_update_records(QdCollection *collection)
{
    g_auto(QdStore) progress = qd_progress_open();
    QdTotals totals = {0};
    bool has_adopted = false;
    for (guint i = 0; i < collection->items->len; i++)
        has_adopted |= qd_level_item_update_record(collection->items->pdata[i], &progress, &totals);
    if (has_adopted)
        qd_store_save(&progress);
    if (collection->map != NULL)
        update_journey(collection, &progress);
    return totals;
}

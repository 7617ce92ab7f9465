#include "launcher.h"

#include "base/i18n.h"
#include "card-grid.h"
#include "collection.h"
#include "common/background.h"
#include "common/card.h"
#include "common/desktop.h"
#include "common/labels.h"
#include "common/library.h"
#include "common/page-column.h"
#include "common/pictures.h"
#include "launcher-item.h"
#include "level/level-xml.h"
#include "level/project-files.h"
#include "level/query.h"
#include "progress.h"
#include "saved-game.h"
#include "sim/registry.h"
#include "tally.h"

enum {
    COVER_WIDTH = 218,
    COVER_HEIGHT = 276,
    THUMBNAIL_WIDTH = 108,
    ICON_SIZE = 28,
};

/// The level to go on with, which is read on another thread.
typedef struct {
    QdCollection *collection;
    GFile *file;
    QdLevel *level;
} Bookmark;

struct _QdLauncher {
    AdwBin parent;
    GtkWidget *continue_card;
    QdCardGrid *game_grid, *place_grid;
    GListModel *games, *packs; ///< Stores of QdLauncherItem.
    GListModel *places;        ///< The fixed places, and then the packs.
    const Bookmark *pending;   ///< The latest to be asked for; an earlier one that arrives is dropped.
};

G_DEFINE_FINAL_TYPE(QdLauncher, qd_launcher, ADW_TYPE_BIN)

static void show_continue_card(QdLauncher *self, GtkWidget *picture, const char *description)
{
    g_object_set(self->continue_card, "picture", picture, "description", description, "visible", TRUE, NULL);
}

static void load_bookmark(void *data)
{
    Bookmark *bookmark = data;
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (g_file_query_file_type(bookmark->file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR)
        bookmark->level = qd_level_load_with_terrain(bookmark->file, NULL, problems);
    g_autoptr(QdProject) project = g_str_has_prefix(bookmark->collection->page, QD_PAGE_PROJECT)
                                       ? qd_project_load_library(bookmark->collection->project_file, problems)
                                       : NULL;
    const char *title = project != NULL ? qd_level_text(qd_project_library(project), QD_TEXT_TITLE) : NULL;
    if (title == NULL)
        return;
    g_free(bookmark->collection->title);
    bookmark->collection->title = qd_shorten(title, QD_MAX_TITLE);
}

static void show_bookmark(GtkWidget *launcher, void *data)
{
    QdLauncher *self = QD_LAUNCHER(launcher);
    const Bookmark *bookmark = data;
    if (self->pending != bookmark)
        return;
    self->pending = NULL;
    if (bookmark->level == NULL)
        return;
    g_autofree char *title = qd_desktop_level_title(bookmark->level, bookmark->file);
    g_autofree char *description = g_strdup_printf("%s · %s", bookmark->collection->title, title);
    show_continue_card(self, qd_level_thumbnail_new(bookmark->level, THUMBNAIL_WIDTH), description);
}

static void free_bookmark(void *data)
{
    g_autofree Bookmark *bookmark = data;
    qd_collection_free(bookmark->collection);
    g_object_unref(bookmark->file);
    qd_level_free(bookmark->level);
}

static void refresh_continue_card(QdLauncher *self, const QdStore *progress)
{
    static const QdBackgroundJob LOAD = {load_bookmark, show_bookmark, free_bookmark};
    self->pending = NULL;
    gtk_widget_set_visible(self->continue_card, FALSE);
    g_autoptr(GFile) file = NULL;
    g_autofree char *page = qd_progress_bookmark(progress, &file);
    const QdGame *game = page != NULL ? qd_game_find(page, NULL) : NULL;
    if (file == NULL && game != NULL && qd_saved_game_exists(game->schema))
        show_continue_card(self, qd_cover_new(game->schema, THUMBNAIL_WIDTH, THUMBNAIL_WIDTH * 2 / 3),
                           qd_schema_label(game->schema));
    QdCollection *collection = page != NULL && file != NULL ? qd_collection_open(page) : NULL;
    if (collection == NULL)
        return;
    Bookmark *bookmark = g_memdup2(&(Bookmark){collection, g_object_ref(file)}, sizeof *bookmark);
    self->pending = bookmark;
    qd_background_run(GTK_WIDGET(self), &LOAD, bookmark);
}

static void refresh_games(QdLauncher *self, const QdStore *progress)
{
    for (guint i = 0; i < g_list_model_get_n_items(self->games); i++) {
        g_autoptr(QdLauncherItem) item = g_list_model_get_item(self->games, i);
        const QdTotals totals = qd_progress_shipped_totals(progress, qd_launcher_item_entry(item).page);
        g_object_set(item, "total", totals.levels, "won", totals.cleared, NULL);
    }
}

static GPtrArray *list_packs(void)
{
    GPtrArray *items = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(QdCollection) shared = qd_collection_open(QD_PAGE_SHARED);
    if (shared->files->len > 0)
        g_ptr_array_add(items, qd_launcher_item_new(&(QdLauncherEntry){shared->title, shared->description,
                                                                       "qd-players-symbolic", shared->page}));
    g_autoptr(GPtrArray) names = qd_library_packs();
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *page = g_strconcat(QD_PAGE_PACK, names->pdata[i], NULL);
        g_autoptr(QdCollection) pack = qd_collection_open(page);
        if (pack != NULL)
            g_ptr_array_add(items, qd_launcher_item_new(&(QdLauncherEntry){pack->title, pack->description,
                                                                           "qd-layers-symbolic", page}));
    }
    return items;
}

static bool has_item_at(GListModel *model, guint position, QdLauncherItem *item)
{
    g_autoptr(QdLauncherItem) listed = g_list_model_get_item(model, position);
    return qd_launcher_item_equal(listed, item);
}

// Replaces only what lies between the two lists' common start and their common end.
static void refresh_packs(QdLauncher *self)
{
    g_autoptr(GPtrArray) items = list_packs();
    guint start = 0;
    guint old_end = g_list_model_get_n_items(self->packs);
    guint new_end = items->len;
    while (start < MIN(old_end, new_end) && has_item_at(self->packs, start, items->pdata[start]))
        start++;
    while (start < MIN(old_end, new_end) &&
           has_item_at(self->packs, old_end - 1, items->pdata[new_end - 1])) {
        old_end--;
        new_end--;
    }
    if (start < MAX(old_end, new_end))
        g_list_store_splice(G_LIST_STORE(self->packs), start, old_end - start,
                            start < new_end ? &items->pdata[start] : NULL, new_end - start);
}

void qd_launcher_refresh(QdLauncher *self)
{
    g_auto(QdStore) progress = qd_progress_open();
    refresh_continue_card(self, &progress);
    refresh_games(self, &progress);
    refresh_packs(self);
}

static bool focus_page(QdCardGrid *grid, GListModel *items, const char *page)
{
    for (guint i = 0; i < g_list_model_get_n_items(items); i++) {
        g_autoptr(QdLauncherItem) item = g_list_model_get_item(items, i);
        if (g_strcmp0(qd_launcher_item_entry(item).page, page) == 0)
            return gtk_widget_grab_focus(qd_card_grid_get_card(grid, i));
    }
    return false;
}

void qd_launcher_focus(QdLauncher *self, const char *page)
{
    if (page != NULL &&
        (focus_page(self->game_grid, self->games, page) || focus_page(self->place_grid, self->places, page)))
        return;
    gtk_widget_grab_focus(gtk_widget_get_visible(self->continue_card)
                              ? self->continue_card
                              : qd_card_grid_get_card(self->game_grid, 0));
}

static GtkWidget *card_new(const QdLauncherEntry *entry, GtkWidget *picture)
{
    GtkWidget *card = g_object_new(QD_TYPE_CARD_BUTTON, "picture", picture, "title", entry->title,
                                   "description", entry->description, NULL);
    if (entry->page != NULL)
        gtk_actionable_set_action_target(GTK_ACTIONABLE(card), "s", entry->page);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(card), entry->page != NULL ? "win.page" : entry->action);
    return card;
}

static GtkWidget *game_card_new(void *item)
{
    const QdLauncherEntry entry = qd_launcher_item_entry(item);
    GtkWidget *card =
        card_new(&entry, qd_cover_new(qd_game_find(entry.page, NULL)->schema, COVER_WIDTH, COVER_HEIGHT));
    GtkWidget *tally = g_object_new(QD_TYPE_TALLY, NULL);
    g_object_bind_property(item, "won", tally, "won", G_BINDING_SYNC_CREATE);
    g_object_bind_property(item, "total", tally, "total", G_BINDING_SYNC_CREATE);
    g_object_set(card, "footer", tally, NULL);
    return qd_styled(card, "game-card");
}

static GtkWidget *place_card_new(void *item)
{
    const QdLauncherEntry entry = qd_launcher_item_entry(item);
    GtkWidget *card = card_new(
        &entry, g_object_new(GTK_TYPE_IMAGE, "icon-name", entry.icon, "pixel-size", ICON_SIZE, NULL));
    g_object_set(card, "orientation", GTK_ORIENTATION_HORIZONTAL, "width-request", COVER_WIDTH, NULL);
    return qd_styled(card, "place-card");
}

static void append_entry(GListStore *store, const QdLauncherEntry *entry)
{
    g_autoptr(QdLauncherItem) item = qd_launcher_item_new(entry);
    g_list_store_append(store, item);
}

static GListModel *games_new(void)
{
    GListStore *games = g_list_store_new(QD_TYPE_LAUNCHER_ITEM);
    for (const QdGame *const *game = qd_games(); *game != NULL; game++) {
        const QdSchema *schema = (*game)->schema;
        append_entry(games,
                     &(QdLauncherEntry){qd_schema_label(schema), qd_translate("game", schema->description),
                                        .page = schema->name});
    }
    return G_LIST_MODEL(games);
}

static GListModel *places_new(GListModel *packs)
{
    const QdLauncherEntry entries[] = {
        {_("My Levels"), _("Play what you have made"), "qd-brush-symbolic", QD_PAGE_OWN},
        {_("Replays"), _("Watch your last games"), "qd-history-symbolic", QD_PAGE_REPLAYS},
        {_("Level Editor"), _("Paint a level of your own"), "document-edit-symbolic", .action = "win.edit"},
        {_("Open…"), _("A level, a project, a pack or a replay"), "document-open-symbolic",
         .action = "win.open"},
    };
    g_autoptr(GListStore) fixed = g_list_store_new(QD_TYPE_LAUNCHER_ITEM);
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++)
        append_entry(fixed, &entries[i]);
    GListStore *sections = g_list_store_new(G_TYPE_LIST_MODEL);
    g_list_store_append(sections, fixed);
    g_list_store_append(sections, packs);
    return G_LIST_MODEL(gtk_flatten_list_model_new(G_LIST_MODEL(sections)));
}

static void qd_launcher_dispose(GObject *object)
{
    QdLauncher *self = QD_LAUNCHER(object);
    g_clear_object(&self->games);
    g_clear_object(&self->packs);
    g_clear_object(&self->places);
    G_OBJECT_CLASS(qd_launcher_parent_class)->dispose(object);
}

static void qd_launcher_class_init(QdLauncherClass *class)
{
    G_OBJECT_CLASS(class)->dispose = qd_launcher_dispose;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(QD_TYPE_CARD_BUTTON);
    g_type_ensure(QD_TYPE_CARD_GRID);
    g_type_ensure(QD_TYPE_PAGE_COLUMN);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/app/launcher.ui");
    gtk_widget_class_bind_template_child(widget_class, QdLauncher, continue_card);
    gtk_widget_class_bind_template_child(widget_class, QdLauncher, game_grid);
    gtk_widget_class_bind_template_child(widget_class, QdLauncher, place_grid);
}

static void qd_launcher_init(QdLauncher *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->games = games_new();
    self->packs = G_LIST_MODEL(g_list_store_new(QD_TYPE_LAUNCHER_ITEM));
    self->places = places_new(self->packs);
    qd_card_grid_bind_model(self->game_grid, self->games, game_card_new);
    qd_card_grid_bind_model(self->place_grid, self->places, place_card_new);
}

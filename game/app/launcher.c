#include "launcher.h"

#include "base/i18n.h"
#include "collection.h"
#include "common/background.h"
#include "common/desktop.h"
#include "common/library.h"
#include "common/widgets.h"
#include "level/level-xml.h"
#include "progress.h"
#include "saved-game.h"
#include "sim/registry.h"

enum {
    PAGE_WIDTH = 1060,
    COVER_WIDTH = 218,
    COVER_HEIGHT = 276,
    THUMBNAIL_WIDTH = 108,
    COLUMNS = 4,
};

typedef struct {
    GtkWidget *resume, *games, *places;
    const void *awaited; ///< The latest Bookmark.
} Launcher;

static Launcher *launcher_of(GtkWidget *root)
{
    return g_object_get_data(G_OBJECT(root), "launcher");
}

static GtkWidget *leading_to(GtkWidget *card, const char *page)
{
    gtk_actionable_set_action_target(GTK_ACTIONABLE(card), "s", page);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(card), "win.page");
    return card;
}

static const char *page_of(GtkWidget *card)
{
    GVariant *page = gtk_actionable_get_action_target_value(GTK_ACTIONABLE(card));
    return page != NULL ? g_variant_get_string(page, NULL) : "";
}

static GtkWidget *resume_card_new(GtkWidget *picture, const char *description)
{
    GtkWidget *card = qd_card_new(GTK_ORIENTATION_HORIZONTAL, picture, _("Continue"), description, NULL);
    gtk_box_append(
        GTK_BOX(gtk_button_get_child(GTK_BUTTON(card))),
        g_object_new(GTK_TYPE_IMAGE, "icon-name", "media-playback-start-symbolic", "pixel-size", 28, NULL));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(card), "win.continue");
    return qd_styled(card, "continue-card");
}

static void set_resume_card(Launcher *launcher, GtkWidget *card)
{
    adw_bin_set_child(ADW_BIN(launcher->resume), card);
    gtk_widget_set_visible(launcher->resume, card != NULL);
}

typedef struct {
    QdCollection *collection;
    GFile *file;
    QdLevel *level;
} Bookmark;

static void load_bookmark(void *data)
{
    Bookmark *bookmark = data;
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (g_file_query_file_type(bookmark->file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR)
        bookmark->level = qd_level_load(bookmark->file, problems);
}

static void show_bookmark(GtkWidget *root, void *data)
{
    const Bookmark *bookmark = data;
    if (launcher_of(root)->awaited != bookmark || bookmark->level == NULL ||
        !qd_schema_has_terrain(qd_level_schema(bookmark->level)))
        return;
    g_autofree char *title = qd_desktop_level_title(bookmark->level, bookmark->file);
    g_autofree char *description = g_strdup_printf("%s · %s", bookmark->collection->title, title);
    set_resume_card(launcher_of(root),
                    resume_card_new(qd_level_thumbnail_new(bookmark->level, THUMBNAIL_WIDTH), description));
}

static void free_bookmark(void *data)
{
    g_autofree Bookmark *bookmark = data;
    qd_collection_free(bookmark->collection);
    g_object_unref(bookmark->file);
    qd_level_free(bookmark->level);
}

static void show_resume(GtkWidget *root, const QdStore *progress)
{
    static const QdBackgroundJob LOAD = {load_bookmark, show_bookmark, free_bookmark};
    Launcher *launcher = launcher_of(root);
    launcher->awaited = NULL;
    set_resume_card(launcher, NULL);
    g_autoptr(GFile) file = NULL;
    g_autofree char *page = qd_progress_bookmark(progress, &file);
    const QdGame *game = page != NULL ? qd_game_find(page, NULL) : NULL;
    if (file == NULL && game != NULL && qd_saved_game_exists(game->schema))
        set_resume_card(launcher,
                        resume_card_new(qd_cover_new(game->schema, THUMBNAIL_WIDTH, THUMBNAIL_WIDTH * 2 / 3),
                                        qd_schema_label(game->schema)));
    QdCollection *collection = page != NULL && file != NULL ? qd_collection_open(page) : NULL;
    if (collection == NULL)
        return;
    Bookmark *bookmark = g_memdup2(&(Bookmark){collection, g_object_ref(file)}, sizeof *bookmark);
    launcher->awaited = bookmark;
    qd_background_run(root, &LOAD, bookmark);
}

static void add_place(Launcher *launcher, const char *page, const char *icon, const char *title,
                      const char *description)
{
    GtkWidget *picture = g_object_new(GTK_TYPE_IMAGE, "icon-name", icon, "pixel-size", 28, NULL);
    GtkWidget *card =
        qd_styled(qd_card_new(GTK_ORIENTATION_HORIZONTAL, picture, title, description, NULL), "place-card");
    gtk_widget_set_size_request(card, COVER_WIDTH, -1);
    if (g_str_has_prefix(page, "win."))
        gtk_actionable_set_action_name(GTK_ACTIONABLE(card), page);
    else
        leading_to(card, page);
    qd_flow_append(launcher->places, card);
}

static void show_places(Launcher *launcher)
{
    qd_box_empty(launcher->places);
    add_place(launcher, QD_PAGE_OWN, "qd-brush-symbolic", _("My Levels"), _("Play what you have made"));
    add_place(launcher, QD_PAGE_REPLAYS, "qd-history-symbolic", _("Replays"), _("Watch your last games"));
    add_place(launcher, "win.edit", "document-edit-symbolic", _("Level Editor"),
              _("Paint a level of your own"));
    add_place(launcher, "win.open", "document-open-symbolic", _("Open…"), _("A level, a pack or a replay"));
    g_autoptr(GPtrArray) packs = qd_library_packs();
    for (guint i = 0; i < packs->len; i++) {
        g_autofree char *page = g_strconcat(QD_PAGE_PACK, packs->pdata[i], NULL);
        g_autoptr(QdCollection) pack = qd_collection_open(page);
        if (pack != NULL)
            add_place(launcher, page, "qd-layers-symbolic", pack->title, pack->description);
    }
}

void qd_launcher_refresh(GtkWidget *root)
{
    Launcher *launcher = launcher_of(root);
    g_auto(QdStore) progress = qd_progress_open();
    show_resume(root, &progress);
    for (GtkWidget *cell = gtk_widget_get_first_child(launcher->games); cell != NULL;
         cell = gtk_widget_get_next_sibling(cell)) {
        GtkWidget *card = gtk_widget_get_first_child(cell);
        g_autoptr(GPtrArray) files = qd_library_shipped_levels(page_of(card));
        guint cleared = 0;
        for (guint i = 0; i < files->len; i++) {
            g_autofree char *key = qd_progress_key(files->pdata[i], NULL);
            cleared += qd_progress_record(&progress, key).is_cleared;
        }
        qd_tally_show(g_object_get_data(G_OBJECT(card), "tally"), cleared, files->len);
    }
    show_places(launcher);
}

static bool focus_in(GtkWidget *flow, const char *page)
{
    for (GtkWidget *cell = gtk_widget_get_first_child(flow); cell != NULL;
         cell = gtk_widget_get_next_sibling(cell)) {
        if (page == NULL || strcmp(page_of(gtk_widget_get_first_child(cell)), page) == 0)
            return gtk_widget_grab_focus(gtk_widget_get_first_child(cell));
    }
    return false;
}

void qd_launcher_focus(GtkWidget *root, const char *page)
{
    const Launcher *launcher = launcher_of(root);
    if (page != NULL && (focus_in(launcher->games, page) || focus_in(launcher->places, page)))
        return;
    if (gtk_widget_get_visible(launcher->resume))
        gtk_widget_grab_focus(adw_bin_get_child(ADW_BIN(launcher->resume)));
    else
        focus_in(launcher->games, NULL);
}

GtkWidget *qd_launcher_new(void)
{
    const Launcher launcher = {adw_bin_new(), qd_flow_new(12, COLUMNS), qd_flow_new(12, COLUMNS)};
    for (const QdGame *const *game = qd_games(); *game != NULL; game++) {
        const QdSchema *schema = (*game)->schema;
        GtkWidget *tally = qd_tally_new();
        GtkWidget *card =
            qd_card_new(GTK_ORIENTATION_VERTICAL, qd_cover_new(schema, COVER_WIDTH, COVER_HEIGHT),
                        qd_schema_label(schema), qd_translate("game", schema->description), tally);
        g_object_set_data(G_OBJECT(card), "tally", tally);
        qd_flow_append(launcher.games, leading_to(qd_styled(card, "game-card"), schema->name));
    }
    GtkWidget *content =
        qd_box_new(GTK_ORIENTATION_VERTICAL, 18, launcher.resume, launcher.games, launcher.places, NULL);
    gtk_widget_set_valign(content, GTK_ALIGN_CENTER);
    GtkWidget *root = qd_page_column_new(content, PAGE_WIDTH);
    g_object_set_data_full(G_OBJECT(root), "launcher", g_memdup2(&launcher, sizeof launcher), g_free);
    return root;
}

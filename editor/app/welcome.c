#include "welcome.h"

#include "base/i18n.h"
#include "common/desktop.h"
#include "common/library.h"
#include "document/settings.h"
#include "level/level-xml.h"
#include "level/query.h"
#include "open.h"
#include "panels/panel.h"
#include "sim/registry.h"

enum {
    CARD_WIDTH = 228,
    PAGE_WIDTH = 1180,
};

static void on_file(GtkWidget *button, QdEditorWindow *window)
{
    // Opening a file reorders the recent ones, and with them this button.
    g_autoptr(GFile) file = g_object_ref(g_object_get_data(G_OBJECT(button), "file"));
    qd_editor_window_open(window, file);
}

static GtkWidget *opening(GtkWidget *button, GFile *file, QdEditorWindow *window)
{
    g_object_set_data_full(G_OBJECT(button), "file", g_object_ref(file), g_object_unref);
    g_signal_connect(button, "clicked", G_CALLBACK(on_file), window);
    return button;
}

static void on_generator(GtkWidget *card, QdEditorWindow *window)
{
    qd_open_new_level(window, g_object_get_data(G_OBJECT(card), "generator"));
}

static GtkWidget *add_shelf(GtkWidget *column, const char *title)
{
    GtkWidget *cards = qd_flow_new(12, 3);
    gtk_box_append(GTK_BOX(column), qd_label_new(title, "title-4"));
    gtk_widget_set_margin_bottom(cards, 12);
    gtk_box_append(GTK_BOX(column), cards);
    return cards;
}

static void add_templates(GtkWidget *column, const QdGame *game, QdEditorWindow *window)
{
    // Translators: %s is a game, such as Blast.
    g_autofree char *fresh = g_strdup_printf(_("Start a new %s level"), qd_schema_label(game->schema));
    GtkWidget *cards = add_shelf(column, fresh);
    for (const QdGenerator *generator = game->generators; generator->name != NULL; generator++) {
        const QdRecipe recipe = qd_generator_recipe(generator, 1);
        g_autoptr(QdLevel) level = generator->generate(&recipe);
        GtkWidget *card = qd_level_card_new(level, qd_translate("generator", generator->label),
                                            qd_translate("generator", generator->description), CARD_WIDTH);
        g_object_set_data(G_OBJECT(card), "generator", (void *)generator);
        g_signal_connect(card, "clicked", G_CALLBACK(on_generator), window);
        qd_flow_append(cards, card);
    }
    g_autoptr(GPtrArray) files = qd_library_shipped_levels(game->schema->name);
    for (guint i = 0; i < files->len; i++) {
        g_autoptr(QdProblems) problems = qd_problems_new();
        g_autoptr(QdLevel) level = qd_level_load(files->pdata[i], problems);
        cards = i == 0 ? add_shelf(column, _("Or change a copy of one of these")) : cards;
        GtkWidget *card = qd_level_card_new(level, qd_level_text(level, QD_TEXT_TITLE),
                                            qd_level_text(level, QD_TEXT_DESCRIPTION), CARD_WIDTH);
        qd_flow_append(cards, opening(card, files->pdata[i], window));
    }
}

static void add_recent_files(GtkWidget *column, QdEditorWindow *window)
{
    GtkWidget *heading = qd_label_new(_("Recent files"), "title-4");
    gtk_box_append(GTK_BOX(column), heading);
    g_auto(GStrv) uris = g_settings_get_strv(qd_settings(), "recent-files");
    for (char **uri = uris; *uri != NULL; uri++) {
        g_autoptr(GFile) file = g_file_new_for_uri(*uri);
        if (!g_file_query_exists(file, NULL))
            continue;
        g_autofree char *name = qd_desktop_file_name(file);
        g_autofree char *path = g_file_get_parse_name(file);
        g_autofree char *folder = g_path_get_dirname(path);
        GtkWidget *labels[] = {qd_label_new(name, NULL), qd_label_new(folder, "dim-label caption")};
        for (size_t i = 0; i < G_N_ELEMENTS(labels); i++)
            g_object_set(labels[i], "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 30, NULL);
        GtkWidget *button =
            g_object_new(GTK_TYPE_BUTTON, "child",
                         qd_box_new(GTK_ORIENTATION_VERTICAL, 0, labels[0], labels[1], NULL), NULL);
        gtk_box_append(GTK_BOX(column),
                       opening(qd_named(qd_styled(button, "card recent-file"), name), file, window));
    }
    if (gtk_widget_get_next_sibling(heading) == NULL)
        gtk_box_append(GTK_BOX(column), qd_paragraph_new(_("Levels that you open or save will be listed "
                                                           "here. You can also drop a file on this window."),
                                                         "dim-label"));
    gtk_box_append(GTK_BOX(column), g_object_new(GTK_TYPE_BUTTON, "label", _("_Open…"), "use-underline", TRUE,
                                                 "action-name", "win.open", NULL));
    gtk_box_append(GTK_BOX(column), g_object_new(GTK_TYPE_BUTTON, "label", _("Your First Level"),
                                                 "action-name", "win.tutorial", NULL));
}

// Filled as it comes into view: the recent files change, and an editor that is started on a file never shows
// it.
static void fill(GtkWidget *columns, QdEditorWindow *window)
{
    while (gtk_widget_get_first_child(columns) != NULL)
        gtk_grid_remove_column(GTK_GRID(columns), 0);
    GtkWidget *templates = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10,
                                        "hexpand", TRUE, NULL);
    GtkWidget *recent = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10,
                                     "hexpand", FALSE, "width-request", 290, NULL);
    for (const QdGame *const *game = qd_games(); *game != NULL; game++) {
        if (qd_schema_has_terrain((*game)->schema))
            add_templates(templates, *game, window);
    }
    add_recent_files(recent, window);
    gtk_grid_attach(GTK_GRID(columns), templates, 0, 0, 1, 1);
    gtk_grid_attach(GTK_GRID(columns), recent, 1, 0, 1, 1);
}

GtkWidget *qd_welcome_new(QdEditorWindow *window)
{
    // A box would measure the cards at two widths, and newer GTK warns when the heights disagree.
    GtkWidget *columns = qd_styled(g_object_new(GTK_TYPE_GRID, "column-spacing", 32, NULL), "page-content");
    g_signal_connect(columns, "map", G_CALLBACK(fill), window);
    return qd_panel_scroller_new(g_object_new(ADW_TYPE_CLAMP, "maximum-size", PAGE_WIDTH,
                                              "tightening-threshold", PAGE_WIDTH, "child", columns, NULL));
}

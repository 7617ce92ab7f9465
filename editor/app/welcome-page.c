#include "welcome-page.h"

#include "base/i18n.h"
#include "common/card.h"
#include "common/labels.h"
#include "common/library.h"
#include "common/pictures.h"
#include "document/settings.h"
#include "level/project-files.h"
#include "level/query.h"
#include "level/rooms.h"
#include "panels/model-box.h"
#include "panels/panel-widgets.h"
#include "recent-file.h"
#include "sim/registry.h"

enum {
    COVER_WIDTH = 180,
    COVER_HEIGHT = 170,
    THUMBNAIL_WIDTH = 84,
    CARD_SPACING = 8,
};

struct _QdWelcomePage {
    AdwBin parent;
    GtkGrid *games;
    QdModelBox *recent_files;
    GtkStringList *recent_uris;
    GCancellable *loading;

    GPtrArray *generators; ///< The target of "welcome.generate" is an index here.
};

G_DEFINE_FINAL_TYPE(QdWelcomePage, qd_welcome_page, ADW_TYPE_BIN)

enum {
    SIGNAL_FILE_CHOSEN,
    SIGNAL_GENERATOR_CHOSEN,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void choose_file(GtkWidget *self, const char *action, GVariant *uri)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
    g_signal_emit(self, signals[SIGNAL_FILE_CHOSEN], 0, file);
}

static void choose_generator(GtkWidget *widget, const char *action, GVariant *index)
{
    QdWelcomePage *self = QD_WELCOME_PAGE(widget);
    g_return_if_fail(g_variant_get_uint32(index) < self->generators->len);
    g_signal_emit(self, signals[SIGNAL_GENERATOR_CHOSEN], 0,
                  self->generators->pdata[g_variant_get_uint32(index)]);
}

static void add_heading(GtkBox *column, const char *text, const char *style)
{
    GtkWidget *heading = qd_label_new(text, style);
    g_object_set(heading, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);
    gtk_box_append(column, heading);
}

static void add_card(GtkBox *column, const QdLevel *level, const char *title, const char *description,
                     const char *action, GVariant *target)
{
    GtkWidget *picture = qd_level_thumbnail_new(level, THUMBNAIL_WIDTH);
    gtk_widget_set_valign(picture, GTK_ALIGN_CENTER);
    gtk_box_append(column, g_object_new(QD_TYPE_CARD_BUTTON, "orientation", GTK_ORIENTATION_HORIZONTAL,
                                        "picture", picture, "title", title, "description", description,
                                        "action-target", target, "action-name", action, NULL));
}

static void add_generators(QdWelcomePage *self, GtkBox *column, const QdGame *game)
{
    // Translators: %s is a game, such as Blast.
    g_autofree char *title = g_strdup_printf(_("Start a new %s level"), qd_schema_label(game->schema));
    add_heading(column, title, "title-4");
    for (const QdGenerator *generator = game->generators; generator->name != NULL; generator++) {
        const QdRecipe recipe = qd_generator_recipe(generator, 1);
        g_autoptr(QdLevel) level = generator->generate(&recipe);
        add_card(column, level, qd_translate("generator", generator->label),
                 qd_translate("generator", generator->description), "welcome.generate",
                 g_variant_new_uint32(self->generators->len));
        g_ptr_array_add(self->generators, (void *)generator);
    }
}

static void load_project(GTask *task, void *source, void *file, GCancellable *cancellable)
{
    g_autoptr(QdProblems) unheard = qd_problems_new();
    g_task_return_pointer(task, qd_project_load(file, unheard), (GDestroyNotify)qd_project_free);
}

// `column` is freed if the page has cancelled the task.
static void on_project_loaded(GObject *source, GAsyncResult *task, void *column)
{
    g_autoptr(QdProject) project = g_task_propagate_pointer(G_TASK(task), NULL);
    if (project == NULL)
        return;
    gtk_widget_set_margin_bottom(gtk_widget_get_last_child(column), CARD_SPACING);
    add_heading(column, _("Or change a copy of one of these"), "heading");
    g_autoptr(GFile) folder = g_file_get_parent(g_task_get_task_data(G_TASK(task)));
    for (size_t i = 0; i < qd_project_length(project); i++) {
        const QdEntry *entry = qd_project_entry(project, i);
        g_autoptr(GFile) file = g_file_resolve_relative_path(folder, qd_entry_file(entry));
        if (entry->level != NULL && !qd_entry_is_room(entry))
            add_card(column, entry->level, qd_level_text(entry->level, QD_TEXT_TITLE),
                     qd_level_text(entry->level, QD_TEXT_DESCRIPTION), "welcome.open",
                     g_variant_new_take_string(g_file_get_uri(file)));
    }
}

// They are most of the page's cost, so its first frame does not wait for them.
static void add_shipped_levels(QdWelcomePage *self, GtkBox *column, const QdGame *game)
{
    g_autoptr(GTask) task = g_task_new(NULL, self->loading, on_project_loaded, column);
    g_task_set_task_data(task, qd_library_shipped_project(game->schema->name), g_object_unref);
    g_task_set_priority(task, G_PRIORITY_LOW);
    g_task_run_in_thread(task, load_project);
}

// A column for each game, so that all of them begin on the first screen.
static void add_games(QdWelcomePage *self)
{
    int index = 0;
    for (const QdGame *const *game = qd_games_with_terrain(); *game != NULL; game++) {
        GtkBox *column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, CARD_SPACING));
        gtk_box_append(column, qd_cover_new((*game)->schema, COVER_WIDTH, COVER_HEIGHT));
        add_generators(self, column, *game);
        add_shipped_levels(self, column, *game);
        gtk_grid_attach(self->games, GTK_WIDGET(column), index++, 0, 1, 1);
    }
}

static void update_recent_files(QdWelcomePage *self)
{
    g_auto(GStrv) uris = g_settings_get_strv(qd_settings(), "recent-files");
    g_autoptr(GPtrArray) existing = g_ptr_array_new();
    for (char **uri = uris; *uri != NULL; uri++) {
        g_autoptr(GFile) file = g_file_new_for_uri(*uri);
        if (g_file_query_exists(file, NULL))
            g_ptr_array_add(existing, *uri);
    }
    qd_string_list_update(self->recent_uris, existing);
    gtk_widget_set_visible(GTK_WIDGET(self->recent_files), existing->len > 0);
}

static GtkWidget *create_recent_file(void *uri, void *data)
{
    return qd_recent_file_new(gtk_string_object_get_string(uri));
}

// Filled as it comes into view: the recent files change, and an editor that is started on a file may never
// show it.
static void qd_welcome_page_map(GtkWidget *widget)
{
    QdWelcomePage *self = QD_WELCOME_PAGE(widget);
    if (self->generators->len == 0)
        add_games(self);
    update_recent_files(self);
    GTK_WIDGET_CLASS(qd_welcome_page_parent_class)->map(widget);
}

static void qd_welcome_page_dispose(GObject *object)
{
    g_cancellable_cancel(QD_WELCOME_PAGE(object)->loading);
    G_OBJECT_CLASS(qd_welcome_page_parent_class)->dispose(object);
}

static void qd_welcome_page_finalize(GObject *object)
{
    g_object_unref(QD_WELCOME_PAGE(object)->loading);
    g_ptr_array_unref(QD_WELCOME_PAGE(object)->generators);
    G_OBJECT_CLASS(qd_welcome_page_parent_class)->finalize(object);
}

static void qd_welcome_page_class_init(QdWelcomePageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_welcome_page_finalize;
    G_OBJECT_CLASS(class)->dispose = qd_welcome_page_dispose;
    widget_class->map = qd_welcome_page_map;
    signals[SIGNAL_FILE_CHOSEN] = g_signal_new("file-chosen", QD_TYPE_WELCOME_PAGE, G_SIGNAL_RUN_LAST, 0,
                                               NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_FILE);
    signals[SIGNAL_GENERATOR_CHOSEN] =
        g_signal_new("generator-chosen", QD_TYPE_WELCOME_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 1, G_TYPE_POINTER);
    gtk_widget_class_install_action(widget_class, "welcome.open", "s", choose_file);
    gtk_widget_class_install_action(widget_class, "welcome.generate", "u", choose_generator);
    g_type_ensure(QD_TYPE_MODEL_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/editor/app/welcome-page.ui");
    gtk_widget_class_bind_template_child(widget_class, QdWelcomePage, games);
    gtk_widget_class_bind_template_child(widget_class, QdWelcomePage, recent_files);
    gtk_widget_class_bind_template_child(widget_class, QdWelcomePage, recent_uris);
}

static void qd_welcome_page_init(QdWelcomePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->loading = g_cancellable_new();
    self->generators = g_ptr_array_new();
    qd_model_box_bind(self->recent_files, G_LIST_MODEL(self->recent_uris), create_recent_file, NULL);
}

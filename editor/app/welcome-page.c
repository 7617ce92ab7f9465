#include "welcome-page.h"

#include "base/i18n.h"
#include "common/card.h"
#include "common/labels.h"
#include "common/layout.h"
#include "common/library.h"
#include "document/settings.h"
#include "level/level-xml.h"
#include "level/query.h"
#include "panels/model-box.h"
#include "panels/panel-widgets.h"
#include "recent-file.h"
#include "sim/registry.h"

enum {
    CARD_WIDTH = 228,
    CARD_SPACING = 12,
    CARDS_PER_LINE = 3,
};

struct _QdWelcomePage {
    AdwBin parent;
    GtkBox *templates;
    QdModelBox *recent_files;
    GtkStringList *recent_uris;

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

// Returns the flow that takes its cards.
static GtkWidget *add_section(QdWelcomePage *self, const char *title)
{
    GtkWidget *cards = qd_flow_new(CARD_SPACING, CARDS_PER_LINE);
    gtk_widget_set_margin_bottom(cards, CARD_SPACING);
    gtk_box_append(self->templates, qd_label_new(title, "title-4"));
    gtk_box_append(self->templates, cards);
    return cards;
}

static void add_card(GtkWidget *cards, GtkWidget *card, const char *action, GVariant *target)
{
    gtk_actionable_set_action_target_value(GTK_ACTIONABLE(card), target);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(card), action);
    qd_flow_append(cards, card);
}

static void add_generators(QdWelcomePage *self, const QdGame *game)
{
    // Translators: %s is a game, such as Blast.
    g_autofree char *title = g_strdup_printf(_("Start a new %s level"), qd_schema_label(game->schema));
    GtkWidget *cards = add_section(self, title);
    for (const QdGenerator *generator = game->generators; generator->name != NULL; generator++) {
        const QdRecipe recipe = qd_generator_recipe(generator, 1);
        g_autoptr(QdLevel) level = generator->generate(&recipe);
        GtkWidget *card = qd_level_card_new(level, qd_translate("generator", generator->label),
                                            qd_translate("generator", generator->description), CARD_WIDTH);
        add_card(cards, card, "welcome.generate", g_variant_new_uint32(self->generators->len));
        g_ptr_array_add(self->generators, (void *)generator);
    }
}

static void add_shipped_levels(QdWelcomePage *self, const QdGame *game)
{
    g_autoptr(GPtrArray) files = qd_library_shipped_levels(game->schema->name);
    if (files->len == 0)
        return;
    GtkWidget *cards = add_section(self, _("Or change a copy of one of these"));
    for (guint i = 0; i < files->len; i++) {
        g_autoptr(QdProblems) problems = qd_problems_new();
        g_autoptr(QdLevel) level = qd_level_load(files->pdata[i], problems);
        GtkWidget *card = qd_level_card_new(level, qd_level_text(level, QD_TEXT_TITLE),
                                            qd_level_text(level, QD_TEXT_DESCRIPTION), CARD_WIDTH);
        add_card(cards, card, "welcome.open", g_variant_new_take_string(g_file_get_uri(files->pdata[i])));
    }
}

static void add_templates(QdWelcomePage *self)
{
    for (const QdGame *const *game = qd_games_with_terrain(); *game != NULL; game++) {
        add_generators(self, *game);
        add_shipped_levels(self, *game);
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
        add_templates(self);
    update_recent_files(self);
    GTK_WIDGET_CLASS(qd_welcome_page_parent_class)->map(widget);
}

static void qd_welcome_page_finalize(GObject *object)
{
    g_ptr_array_unref(QD_WELCOME_PAGE(object)->generators);
    G_OBJECT_CLASS(qd_welcome_page_parent_class)->finalize(object);
}

static void qd_welcome_page_class_init(QdWelcomePageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_welcome_page_finalize;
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
    gtk_widget_class_bind_template_child(widget_class, QdWelcomePage, templates);
    gtk_widget_class_bind_template_child(widget_class, QdWelcomePage, recent_files);
    gtk_widget_class_bind_template_child(widget_class, QdWelcomePage, recent_uris);
}

static void qd_welcome_page_init(QdWelcomePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->generators = g_ptr_array_new();
    qd_model_box_bind(self->recent_files, G_LIST_MODEL(self->recent_uris), create_recent_file, NULL);
}

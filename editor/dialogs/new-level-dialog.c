#include "new-level-dialog.h"

#include "base/i18n.h"
#include "common/layout.h"
#include "common/pictures.h"
#include "level/link.h"
#include "panels/form-row.h"
#include "panels/spin-button.h"
#include "sim/registry.h"
#include "themes/theme-menu.h"

enum {
    MAX_SEED = 99999,
    PREVIEW_WIDTH = 480,
    PREVIEW_HEIGHT = 420,
};

struct _QdNewLevelDialog {
    AdwWindow parent;
    GtkBox *columns;
    QdFormRow *width_row, *height_row, *seed_row;
    GtkStringList *kind_labels;
    GtkWidget *kind, *theme, *shuffle, *sliders, *problem, *accept;

    GtkWidget *width, *height, *seed, *preview;
    GtkWidget *parameters[QD_MAX_PARAMETERS];
    GPtrArray *generators; ///< In the order of `kind_labels`.
    QdLevel *model;        ///< The project's library, or a level of the chosen game. It has the themes.
    guint preview_idle;
};

G_DEFINE_FINAL_TYPE(QdNewLevelDialog, qd_new_level_dialog, ADW_TYPE_WINDOW)

enum {
    SIGNAL_CREATED,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

static const QdGenerator *selected_generator(const QdNewLevelDialog *self)
{
    return self->generators->pdata[gtk_drop_down_get_selected(GTK_DROP_DOWN(self->kind))];
}

static QdLevel *generate(const QdNewLevelDialog *self)
{
    QdRecipe recipe = {
        .width = qd_spin_button_whole(self->width),
        .height = qd_spin_button_whole(self->height),
        .seed = (uint64_t)qd_spin_button_whole(self->seed),
    };
    for (size_t i = 0; i < QD_MAX_PARAMETERS && self->parameters[i] != NULL; i++)
        recipe.parameters[i] = (int64_t)gtk_range_get_value(GTK_RANGE(self->parameters[i]));
    QdLevel *level = selected_generator(self)->generate(&recipe);
    qd_theme_menu_apply(self->theme, self->model, level);
    return level;
}

static QdLevel *generate_preview(const QdNewLevelDialog *self)
{
    QdLevel *level = generate(self);
    if (qd_level_is_library(self->model))
        qd_level_link(level, self->model, NULL);
    return level;
}

static gboolean show_preview(void *data)
{
    QdNewLevelDialog *self = data;
    self->preview_idle = 0;
    g_autoptr(QdLevel) level = generate_preview(self);
    qd_level_view_set(self->preview, level);
    return G_SOURCE_REMOVE;
}

static void on_recipe_changed(QdNewLevelDialog *self)
{
    g_autofree char *problem =
        qd_spin_buttons_problem((GtkWidget *[]){self->width, self->height, self->seed}, 3);
    gtk_label_set_text(GTK_LABEL(self->problem), problem != NULL ? problem : "");
    gtk_widget_set_visible(self->problem, problem != NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "dialog.create", problem == NULL);
    if (self->preview_idle == 0 && problem == NULL)
        self->preview_idle = g_idle_add(show_preview, self);
}

static bool depends_on_seed(const QdGenerator *generator)
{
    const QdRecipe recipes[] = {qd_generator_recipe(generator, 1), qd_generator_recipe(generator, 2)};
    g_autoptr(QdLevel) first = generator->generate(&recipes[0]);
    g_autoptr(QdLevel) second = generator->generate(&recipes[1]);
    return !qd_level_equal(first, second);
}

// The choice stays for as long as the game does.
static void offer_themes(QdNewLevelDialog *self, const QdGenerator *generator)
{
    const QdRecipe recipe = qd_generator_recipe(generator, 1);
    g_autoptr(QdLevel) level = generator->generate(&recipe);
    if (self->model != NULL && qd_level_schema(self->model) == qd_level_schema(level))
        return;
    qd_level_free(self->model);
    self->model = g_steal_pointer(&level);
    qd_theme_menu_show(self->theme, self->model);
}

static void on_kind_selected(QdNewLevelDialog *self)
{
    const QdGenerator *generator = selected_generator(self);
    offer_themes(self, generator);
    gtk_spin_button_set_range(GTK_SPIN_BUTTON(self->width), generator->min_size.x, QD_MAX_SIDE);
    gtk_spin_button_set_range(GTK_SPIN_BUTTON(self->height), generator->min_size.y, QD_MAX_SIDE);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->width), generator->default_size.x);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->height), generator->default_size.y);
    const bool has_seed = depends_on_seed(generator);
    // A mistyped seed must not hold up a level that has none.
    if (!has_seed)
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->seed), 1);
    gtk_widget_set_visible(GTK_WIDGET(self->seed_row), has_seed);
    qd_box_empty(self->sliders);
    memset(self->parameters, 0, sizeof self->parameters);
    for (size_t i = 0; generator->parameters != NULL && generator->parameters[i] != NULL; i++) {
        const QdProperty *parameter = generator->parameters[i];
        GtkWidget *scale = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, (double)parameter->min,
                                                    (double)parameter->max, 1);
        g_object_set(scale, "draw-value", TRUE, "value-pos", GTK_POS_RIGHT, "width-request", 190, NULL);
        gtk_range_set_value(GTK_RANGE(scale), (double)parameter->default_value);
        g_signal_connect_swapped(scale, "value-changed", G_CALLBACK(on_recipe_changed), self);
        gtk_box_append(GTK_BOX(self->sliders),
                       qd_form_row_new(qd_property_label(parameter), qd_unit_label(parameter->unit), scale));
        self->parameters[i] = scale;
    }
    gtk_widget_set_visible(self->sliders, self->parameters[0] != NULL);
    on_recipe_changed(self);
}

static void shuffle(GtkWidget *widget, const char *action, GVariant *parameter)
{
    QdNewLevelDialog *self = QD_NEW_LEVEL_DIALOG(widget);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->seed), g_random_int_range(1, MAX_SEED));
}

static void create(GtkWidget *widget, const char *action, GVariant *parameter)
{
    QdNewLevelDialog *self = QD_NEW_LEVEL_DIALOG(widget);
    g_autoptr(QdLevel) level = generate(self);
    g_signal_emit(self, signals[SIGNAL_CREATED], 0, level);
    gtk_window_close(GTK_WINDOW(self));
}

static void list_generators(QdNewLevelDialog *self, const QdGame *game)
{
    for (const QdGenerator *generator = game->generators; generator->name != NULL; generator++) {
        // Translators: a game and a kind of level, such as "Blast: Maze".
        char *label = g_strdup_printf(C_("generator", "%s: %s"), qd_schema_label(game->schema),
                                      qd_translate("generator", generator->label));
        gtk_string_list_take(self->kind_labels, label);
        g_ptr_array_add(self->generators, (void *)generator);
    }
}

static GtkWidget *add_number_field(QdNewLevelDialog *self, QdFormRow *row, double max)
{
    g_autofree char *title = NULL;
    g_object_get(row, "title", &title, NULL);
    GtkWidget *spin = qd_spin_button_new(title, 0, max, true, NULL);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), 1);
    g_signal_connect_swapped(spin, "changed", G_CALLBACK(on_recipe_changed), self);
    g_object_set(row, "editor", spin, NULL);
    return spin;
}

GtkWindow *qd_new_level_dialog_new(GtkWindow *parent, const QdGenerator *generator, const QdLevel *library)
{
    QdNewLevelDialog *self = g_object_new(QD_TYPE_NEW_LEVEL_DIALOG, "transient-for", parent, NULL);
    for (const QdGame *const *game = qd_games_with_terrain(); *game != NULL; game++) {
        if (library == NULL || *game == qd_game_of(library))
            list_generators(self, *game);
    }
    if (library != NULL) {
        self->model = qd_level_copy(library);
        qd_theme_menu_show(self->theme, self->model);
    }
    guint index = 0;
    g_ptr_array_find(self->generators, generator, &index);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->kind), index);
    g_signal_connect_swapped(self->kind, "notify::selected", G_CALLBACK(on_kind_selected), self);
    g_signal_connect_swapped(self->theme, "notify::selected", G_CALLBACK(on_recipe_changed), self);
    on_kind_selected(self);

    // The first preview is made at once, so that the dialog appears whole.
    g_clear_handle_id(&self->preview_idle, g_source_remove);
    g_autoptr(QdLevel) level = generate_preview(self);
    self->preview = qd_level_view_new(level, PREVIEW_WIDTH, PREVIEW_HEIGHT);
    gtk_box_append(self->columns, self->preview);
    gtk_widget_grab_focus(self->accept);
    return GTK_WINDOW(self);
}

// A field that loses the focus while the window is disposed of may still ask for a preview.
static void qd_new_level_dialog_finalize(GObject *object)
{
    QdNewLevelDialog *self = QD_NEW_LEVEL_DIALOG(object);
    g_clear_handle_id(&self->preview_idle, g_source_remove);
    g_ptr_array_unref(self->generators);
    qd_level_free(self->model);
    G_OBJECT_CLASS(qd_new_level_dialog_parent_class)->finalize(object);
}

static void qd_new_level_dialog_class_init(QdNewLevelDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_new_level_dialog_finalize;
    signals[SIGNAL_CREATED] = g_signal_new("created", QD_TYPE_NEW_LEVEL_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    gtk_widget_class_install_action(widget_class, "dialog.create", NULL, create);
    gtk_widget_class_install_action(widget_class, "dialog.shuffle", NULL, shuffle);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    g_type_ensure(QD_TYPE_FORM_ROW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/quadrille/editor/dialogs/new-level-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, QdNewLevelDialog, columns);
    gtk_widget_class_bind_template_child(widget_class, QdNewLevelDialog, width_row);
    gtk_widget_class_bind_template_child(widget_class, QdNewLevelDialog, height_row);
    gtk_widget_class_bind_template_child(widget_class, QdNewLevelDialog, seed_row);
    gtk_widget_class_bind_template_child(widget_class, QdNewLevelDialog, kind_labels);
    gtk_widget_class_bind_template_child(widget_class, QdNewLevelDialog, kind);
    gtk_widget_class_bind_template_child(widget_class, QdNewLevelDialog, theme);
    gtk_widget_class_bind_template_child(widget_class, QdNewLevelDialog, shuffle);
    gtk_widget_class_bind_template_child(widget_class, QdNewLevelDialog, sliders);
    gtk_widget_class_bind_template_child(widget_class, QdNewLevelDialog, problem);
    gtk_widget_class_bind_template_child(widget_class, QdNewLevelDialog, accept);
}

static void qd_new_level_dialog_init(QdNewLevelDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->generators = g_ptr_array_new();
    self->width = add_number_field(self, self->width_row, QD_MAX_SIDE);
    self->height = add_number_field(self, self->height_row, QD_MAX_SIDE);
    self->seed = add_number_field(self, self->seed_row, MAX_SEED);
    gtk_box_reorder_child_after(GTK_BOX(self->seed_row), self->seed, self->shuffle);
}

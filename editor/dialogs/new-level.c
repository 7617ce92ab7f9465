#include "base/i18n.h"
#include "common/dialogs.h"
#include "editor-dialogs.h"
#include "panels/form.h"
#include "panels/spin-button.h"
#include "sim/registry.h"

enum {
    LARGEST_SEED = 99999
};

typedef struct {
    QdEditorWindow *window;
    GtkWindow *dialog;
    GPtrArray *generators;
    GtkWidget *kind, *width, *height, *seed, *sliders, *preview, *problem, *create;
    GtkWidget *parameters[QD_MAX_PARAMETERS];
    guint pending;
} Dialog;

static const QdGenerator *chosen(const Dialog *self)
{
    return self->generators->pdata[gtk_drop_down_get_selected(GTK_DROP_DOWN(self->kind))];
}

static QdLevel *generate(const Dialog *self)
{
    QdRecipe recipe = {
        .width = qd_spin_button_whole(self->width),
        .height = qd_spin_button_whole(self->height),
        .seed = (uint64_t)qd_spin_button_whole(self->seed),
    };
    for (size_t i = 0; i < QD_MAX_PARAMETERS && self->parameters[i] != NULL; i++)
        recipe.parameters[i] = (int64_t)gtk_range_get_value(GTK_RANGE(self->parameters[i]));
    return chosen(self)->generate(&recipe);
}

static gboolean show_preview(void *data)
{
    Dialog *self = data;
    self->pending = 0;
    g_autoptr(QdLevel) level = generate(self);
    qd_level_view_set(self->preview, level);
    return G_SOURCE_REMOVE;
}

static void on_change(Dialog *self)
{
    if (self->dialog == NULL)
        return;
    g_autofree char *problem =
        qd_spin_buttons_problem((GtkWidget *[]){self->width, self->height, self->seed}, 3);
    gtk_label_set_text(GTK_LABEL(self->problem), problem != NULL ? problem : "");
    gtk_widget_set_visible(self->problem, problem != NULL);
    gtk_widget_set_sensitive(self->create, problem == NULL);
    if (self->pending == 0 && problem == NULL)
        self->pending = g_idle_add(show_preview, self);
}

static void on_kind(Dialog *self)
{
    const QdGenerator *generator = chosen(self);
    gtk_spin_button_set_range(GTK_SPIN_BUTTON(self->width), generator->min_size.x, QD_MAX_SIDE);
    gtk_spin_button_set_range(GTK_SPIN_BUTTON(self->height), generator->min_size.y, QD_MAX_SIDE);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->width), generator->default_size.x);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->height), generator->default_size.y);
    qd_box_empty(self->sliders);
    memset(self->parameters, 0, sizeof self->parameters);
    for (size_t i = 0; generator->parameters != NULL && generator->parameters[i] != NULL; i++) {
        const QdProperty *parameter = generator->parameters[i];
        GtkWidget *scale = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, (double)parameter->min,
                                                    (double)parameter->max, 1);
        g_object_set(scale, "draw-value", TRUE, "value-pos", GTK_POS_RIGHT, "width-request", 190, NULL);
        gtk_range_set_value(GTK_RANGE(scale), (double)parameter->default_value);
        g_signal_connect_swapped(scale, "value-changed", G_CALLBACK(on_change), self);
        gtk_box_append(GTK_BOX(self->sliders),
                       qd_form_row_new(qd_property_label(parameter), qd_unit_label(parameter->unit), scale));
        self->parameters[i] = scale;
    }
    gtk_widget_set_visible(self->sliders, self->parameters[0] != NULL);
    on_change(self);
}

static void on_shuffle(Dialog *self)
{
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->seed), g_random_int_range(1, LARGEST_SEED));
}

static void on_create(Dialog *self)
{
    g_autoptr(QdLevel) level = generate(self);
    qd_editor_window_add(self->window, qd_page_new(level, NULL, NULL));
    gtk_window_close(self->dialog);
}

static void on_hidden(Dialog *self)
{
    self->dialog = NULL;
    g_clear_handle_id(&self->pending, g_source_remove);
}

static void free_dialog(void *self)
{
    g_ptr_array_unref(((Dialog *)self)->generators);
    g_free(self);
}

static GtkWidget *kinds_new(Dialog *self)
{
    GtkStringList *labels = gtk_string_list_new(NULL);
    for (const QdGame *const *game = qd_games(); *game != NULL; game++) {
        for (const QdGenerator *generator = (*game)->generators;
             qd_schema_has_terrain((*game)->schema) && generator->name != NULL; generator++) {
            // Translators: a game and a kind of level, such as "Blast: Maze".
            g_autofree char *label =
                g_strdup_printf(C_("generator", "%s: %s"), qd_schema_label((*game)->schema),
                                qd_translate("generator", generator->label));
            gtk_string_list_append(labels, label);
            g_ptr_array_add(self->generators, (void *)generator);
        }
    }
    return gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
}

static GtkWidget *add_number(Dialog *self, GtkWidget *form, const char *title, double max)
{
    GtkWidget *spin = qd_spin_button_new(title, 0, max, true, NULL);
    g_signal_connect_swapped(spin, "changed", G_CALLBACK(on_change), self);
    gtk_box_append(GTK_BOX(form), qd_form_row_new(title, NULL, spin));
    return spin;
}

void qd_new_level_dialog_show(QdEditorWindow *window, const QdGenerator *generator)
{
    Dialog *self = g_new0(Dialog, 1);
    self->window = window;
    self->generators = g_ptr_array_new();
    self->kind = kinds_new(self);
    guint index = 0;
    g_ptr_array_find(self->generators, generator, &index);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->kind), index);
    g_signal_connect_swapped(self->kind, "notify::selected", G_CALLBACK(on_kind), self);

    GtkWidget *form =
        // Translators: a noun: the kind of level to generate.
        qd_styled(qd_box_new(GTK_ORIENTATION_VERTICAL, 0, qd_form_row_new(_("Kind"), NULL, self->kind), NULL),
                  "card form");
    self->width = add_number(self, form, _("Width"), QD_MAX_SIDE);
    self->height = add_number(self, form, _("Height"), QD_MAX_SIDE);
    self->seed = add_number(self, form, _("Seed"), LARGEST_SEED);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->seed), 1);
    GtkWidget *shuffle = qd_icon_button_new("qd-dice-symbolic", _("Shuffle"), NULL);
    g_signal_connect_swapped(shuffle, "clicked", G_CALLBACK(on_shuffle), self);
    gtk_box_insert_child_after(GTK_BOX(gtk_widget_get_parent(self->seed)), shuffle,
                               gtk_widget_get_prev_sibling(self->seed));
    self->sliders = qd_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), "card form");
    on_kind(self);

    g_autoptr(QdLevel) level = generate(self);
    self->preview = qd_level_view_new(level, 480, 420);
    self->problem = qd_paragraph_new("", "problem");
    gtk_widget_set_visible(self->problem, FALSE);
    GtkWidget *controls = qd_box_new(GTK_ORIENTATION_VERTICAL, 12, form, self->sliders, self->problem, NULL);
    gtk_widget_set_size_request(controls, 320, -1);
    self->create = gtk_button_new_with_mnemonic(_("C_reate"));
    g_signal_connect_swapped(self->create, "clicked", G_CALLBACK(on_create), self);
    self->dialog = qd_dialog_new(
        GTK_WIDGET(window), _("New Level"),
        qd_styled(qd_box_new(GTK_ORIENTATION_HORIZONTAL, 18, controls, self->preview, NULL), "page-content"),
        self->create);
    g_object_set_data_full(G_OBJECT(self->dialog), "dialog", self, free_dialog);
    g_signal_connect_swapped(self->dialog, "unmap", G_CALLBACK(on_hidden), self);
    gtk_widget_grab_focus(self->create);
    gtk_window_present(self->dialog);
}

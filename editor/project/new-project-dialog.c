#include "new-project-dialog.h"

#include "base/i18n.h"
#include "common/dialogs.h"
#include "edit/new-project.h"
#include "level/id.h"
#include "level/query.h"
#include "panels/form-row.h"
#include "sim/registry.h"
#include "themes/theme-menu.h"

struct _QdNewProjectDialog {
    AdwWindow parent;
    GtkWidget *name, *game, *theme, *blank, *open;
    GtkStringList *games;
    GPtrArray *levels;
};

G_DEFINE_FINAL_TYPE(QdNewProjectDialog, qd_new_project_dialog, ADW_TYPE_WINDOW)

static guint created_signal;

static const QdGame *chosen_game(const QdNewProjectDialog *self)
{
    return qd_games_with_terrain()[gtk_drop_down_get_selected(GTK_DROP_DOWN(self->game))];
}

static GPtrArray *levels_of_game(const QdNewProjectDialog *self)
{
    GPtrArray *levels = g_ptr_array_new();
    for (guint i = 0; i < self->levels->len; i++) {
        if (qd_level_schema(self->levels->pdata[i]) == chosen_game(self)->schema)
            g_ptr_array_add(levels, self->levels->pdata[i]);
    }
    return levels;
}

static void on_game_chosen(QdNewProjectDialog *self)
{
    g_autoptr(GPtrArray) levels = levels_of_game(self);
    g_autofree char *text = g_strdup_printf(
        qd_plural("A copy of %u open level", "Copies of the %u open levels", levels->len), levels->len);
    gtk_check_button_set_label(GTK_CHECK_BUTTON(self->open), text);
    g_autoptr(QdLevel) model = qd_game_blank_level(chosen_game(self));
    qd_theme_menu_show(self->theme, model);
    gtk_widget_set_visible(self->open, levels->len > 0);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(levels->len > 0 ? self->open : self->blank), TRUE);
}

static QdProject *make_project(const QdNewProjectDialog *self, const char *title, GError **error)
{
    g_autoptr(GPtrArray) levels = levels_of_game(self);
    if (gtk_check_button_get_active(GTK_CHECK_BUTTON(self->open)))
        return qd_project_of_levels(title, levels, error);
    g_autoptr(QdProject) project = qd_project_new(chosen_game(self)->schema);
    g_autoptr(QdLevel) level = qd_game_blank_level(chosen_game(self));
    qd_level_set_text(qd_project_edit_library(project), QD_TEXT_TITLE, "", title);
    return qd_project_add_new(project, 0, level, NULL, error) != 0 ? g_steal_pointer(&project) : NULL;
}

// A copy of an open level keeps a theme that it has chosen.
static bool choose_theme(const QdNewProjectDialog *self, QdProject *project, GError **error)
{
    g_autoptr(QdLevel) model = qd_game_blank_level(chosen_game(self));
    qd_theme_menu_apply(self->theme, model, qd_project_edit_library(project));
    return qd_project_relink(project, error);
}

static void create(GtkWidget *widget, const char *action, GVariant *parameter)
{
    QdNewProjectDialog *self = QD_NEW_PROJECT_DIALOG(widget);
    g_autofree char *typed = qd_text_storable(gtk_editable_get_text(GTK_EDITABLE(self->name)));
    g_autoptr(GError) error = NULL;
    g_autoptr(QdProject) project = make_project(self, *typed != '\0' ? typed : _("My Game"), &error);
    if (project == NULL || !choose_theme(self, project, &error)) {
        qd_dialog_tell_error(widget, _("Could not make the project"), error);
        return;
    }
    qd_level_renew_id(qd_project_edit_library(project));
    g_signal_emit(self, created_signal, 0, project);
    gtk_window_close(GTK_WINDOW(self));
}

GtkWindow *qd_new_project_dialog_new(GtkWindow *parent, const QdSchema *game, GPtrArray *open_levels)
{
    QdNewProjectDialog *self = g_object_new(QD_TYPE_NEW_PROJECT_DIALOG, "transient-for", parent, NULL);
    self->levels = g_ptr_array_ref(open_levels);
    for (guint i = 0; qd_games_with_terrain()[i] != NULL; i++) {
        gtk_string_list_append(self->games, qd_schema_label(qd_games_with_terrain()[i]->schema));
        if (qd_games_with_terrain()[i]->schema == game)
            gtk_drop_down_set_selected(GTK_DROP_DOWN(self->game), i);
    }
    g_signal_connect_swapped(self->game, "notify::selected", G_CALLBACK(on_game_chosen), self);
    on_game_chosen(self);
    gtk_widget_grab_focus(self->name);
    return GTK_WINDOW(self);
}

static void qd_new_project_dialog_finalize(GObject *object)
{
    g_ptr_array_unref(QD_NEW_PROJECT_DIALOG(object)->levels);
    G_OBJECT_CLASS(qd_new_project_dialog_parent_class)->finalize(object);
}

static void qd_new_project_dialog_class_init(QdNewProjectDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_new_project_dialog_finalize;
    created_signal = g_signal_new("created", QD_TYPE_NEW_PROJECT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    gtk_widget_class_install_action(widget, "dialog.create", NULL, create);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
    g_type_ensure(QD_TYPE_FORM_ROW);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/app/quadrille/editor/project/new-project-dialog.ui");
    gtk_widget_class_bind_template_child(widget, QdNewProjectDialog, name);
    gtk_widget_class_bind_template_child(widget, QdNewProjectDialog, game);
    gtk_widget_class_bind_template_child(widget, QdNewProjectDialog, games);
    gtk_widget_class_bind_template_child(widget, QdNewProjectDialog, theme);
    gtk_widget_class_bind_template_child(widget, QdNewProjectDialog, blank);
    gtk_widget_class_bind_template_child(widget, QdNewProjectDialog, open);
}

static void qd_new_project_dialog_init(QdNewProjectDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

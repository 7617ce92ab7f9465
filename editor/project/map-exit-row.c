#include "map-exit-row.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "edit/map-edits.h"
#include "panels/form-field.h"
#include "panels/form-row.h"
#include "sim/registry.h"

enum {
    MAX_DOORS = 200
};

struct _QdMapExitRow {
    QdWorkbenchPanel parent;
    GtkWidget *title, *remove, *door, *door_row;
    QdFormField *secret, *needs;
    QdMapModel *model;
    uint32_t key;
    GArray *doors; ///< An object's key for each choice; 0 for any.
    bool is_showing;
};

G_DEFINE_FINAL_TYPE(QdMapExitRow, qd_map_exit_row, QD_TYPE_WORKBENCH_PANEL)

static void on_remove(QdMapExitRow *self)
{
    qd_map_model_remove_exit(self->model, self->key);
}

static void on_edited(QdMapExitRow *self, const QdValue *value, QdFormField *field)
{
    g_autoptr(QdProject) project = qd_map_model_begin(self->model);
    const ptrdiff_t index = qd_level_index_of(qd_project_library(project), QD_EXITS, self->key);
    if (index < 0)
        return;
    QdItem *exit = qd_level_edit(qd_project_edit_library(project), QD_EXITS, (size_t)index);
    qd_item_unset(exit, qd_form_field_property(field));
    if (value != NULL && value->number != qd_form_field_property(field)->default_value)
        qd_item_set(exit, qd_form_field_property(field), *value);
    g_autofree char *topic = field == self->needs ? g_strdup_printf("exit %u", self->key) : NULL;
    qd_map_model_commit(self->model, project, NULL, C_("edit", "Change an exit"), topic);
}

static void on_door(QdMapExitRow *self)
{
    const guint choice = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->door));
    if (self->is_showing || choice >= self->doors->len)
        return;
    g_autoptr(QdProject) project = qd_map_model_begin(self->model);
    qd_project_set_door(project, self->key, g_array_index(self->doors, uint32_t, choice));
    qd_map_model_commit(self->model, project, NULL, C_("edit", "Change an exit"), NULL);
}

static void show_doors(QdMapExitRow *self, const QdLevel *level, const char *chosen_id)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    guint chosen = 0;
    g_array_set_size(self->doors, 1);
    g_ptr_array_add(names, g_strdup(C_("door", "Any")));
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        const bool is_chosen =
            *chosen_id != '\0' && strcmp(qd_item_text(&object->item, &qd_prop_id), chosen_id) == 0;
        if (!is_chosen && (names->len > MAX_DOORS || !qd_game_of(level)->is_door(level, object)))
            continue;
        chosen = is_chosen ? names->len : chosen;
        g_autofree char *type = qd_shorten(qd_object_type_label(object->type), 14);
        g_ptr_array_add(names, g_strdup_printf(_("%s at %d, %d"), type, object->cell.x, object->cell.y));
        g_array_append_val(self->doors, object->item.key);
    }
    if (*chosen_id != '\0' && chosen == 0) {
        chosen = names->len;
        g_ptr_array_add(names, g_strdup(C_("door", "Missing")));
    }
    self->is_showing = true;
    qd_drop_down_show(self->door, names, chosen);
    self->is_showing = false;
}

void qd_map_exit_row_show(QdMapExitRow *self, const QdMapExit *exit)
{
    const QdMap *map = qd_map_model_map(self->model);
    const QdLevel *level = map->levels[exit->from].entry->level;
    const QdGame *game = qd_game_of(qd_project_library(map->project));
    g_autofree char *target = qd_entry_title(map->levels[exit->to].entry);
    // Translators: an exit, and the level that it leads to.
    g_autofree char *title = g_strdup_printf(_("To “%s”"), target);
    g_autofree char *remove = g_strdup_printf(_("Remove the exit to “%s”"), target);
    qd_label_show(self->title, title);
    qd_explained(self->remove, remove);
    qd_widget_set_css_class(self->title, "accent", qd_map_model_exit(self->model) == self->key);
    gtk_widget_set_visible(self->door_row, level != NULL && game->is_door != NULL);
    if (gtk_widget_get_visible(self->door_row))
        show_doors(self, level, exit->door);
    qd_form_field_show(self->secret, &(QdFieldState){{exit->is_secret}});
    qd_form_field_set_note(self->secret, *exit->door != '\0' ? _("Hidden until its door is used")
                                         : game->has_stars   ? _("Hidden until a win with all stars")
                                         : game->has_gears   ? _("Hidden until a win with enough gears")
                                                             : _("Hidden until the level is won"));
    gtk_widget_set_visible(GTK_WIDGET(self->needs),
                           exit->is_secret && game->has_gears && *exit->door == '\0');
    qd_form_field_show(self->needs, &(QdFieldState){qd_item_get(exit->item, &qd_prop_needs)});
    qd_form_field_set_note(self->needs, _("Gears"));
}

static QdFormField *add_field(QdMapExitRow *self, const QdProperty *property)
{
    QdFormField *field = qd_form_field_new(qd_workbench_panel_bench(self), property);
    g_signal_connect_object(field, "edited", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(field));
    return field;
}

GtkWidget *qd_map_exit_row_new(QdWorkbench *bench, QdMapModel *model, uint32_t key)
{
    QdMapExitRow *self = g_object_new(QD_TYPE_MAP_EXIT_ROW, "workbench", bench, NULL);
    self->model = g_object_ref(model);
    self->key = key;
    self->secret = add_field(self, &qd_prop_secret);
    self->needs = add_field(self, &qd_prop_needs);
    return GTK_WIDGET(self);
}

static void qd_map_exit_row_finalize(GObject *object)
{
    g_object_unref(QD_MAP_EXIT_ROW(object)->model);
    g_array_unref(QD_MAP_EXIT_ROW(object)->doors);
    G_OBJECT_CLASS(qd_map_exit_row_parent_class)->finalize(object);
}

static void qd_map_exit_row_class_init(QdMapExitRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_map_exit_row_finalize;
    g_type_ensure(QD_TYPE_FORM_ROW);
    gtk_widget_class_set_template_from_resource(widget, "/app/quadrille/editor/project/map-exit-row.ui");
    gtk_widget_class_bind_template_child(widget, QdMapExitRow, title);
    gtk_widget_class_bind_template_child(widget, QdMapExitRow, remove);
    gtk_widget_class_bind_template_child(widget, QdMapExitRow, door);
    gtk_widget_class_bind_template_child(widget, QdMapExitRow, door_row);
    gtk_widget_class_bind_template_callback(widget, on_remove);
    gtk_widget_class_bind_template_callback(widget, on_door);
}

static void qd_map_exit_row_init(QdMapExitRow *self)
{
    self->doors = g_array_new(FALSE, TRUE, sizeof(uint32_t));
    gtk_widget_init_template(GTK_WIDGET(self));
}

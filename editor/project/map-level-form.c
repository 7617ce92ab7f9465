#include "map-level-form.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "edit/map-edits.h"
#include "level/rooms.h"
#include "map-exit-row.h"
#include "panels/form-field.h"
#include "panels/model-box.h"

enum {
    FIELD_WORLD,
    FIELD_TINT,
    FIELD_UNLOCK,
    FIELD_NEEDS,
    FIELD_SECRET,
    FIELD_LAST,
    FIELD_ROOM,
    N_FIELDS,
};

enum {
    /// The others are removed on the map.
    MAX_EXIT_ROWS = 50
};

static const QdProperty *const PROPERTIES[N_FIELDS] = {&qd_prop_world, &qd_prop_tint,         &qd_prop_unlock,
                                                       &qd_prop_needs, &qd_prop_secret_level, &qd_prop_last,
                                                       &qd_prop_room};

struct _QdMapLevelForm {
    QdWorkbenchPanel parent;
    GtkWidget *title, *empty, *form, *exit_section, *exits, *way_on, *add;
    GtkStringList *exit_keys;
    QdFormField *fields[N_FIELDS];
    QdMapModel *model;
    bool is_showing;
};

G_DEFINE_FINAL_TYPE(QdMapLevelForm, qd_map_level_form, QD_TYPE_WORKBENCH_PANEL)

static QdValue value_of(const QdMap *map, size_t level, const QdProperty *property)
{
    const ptrdiff_t world = map->levels[level].world;
    if (property == &qd_prop_tint)
        return (QdValue){world >= 0 ? map->worlds[world].tint : QD_NO_COLOUR};
    return qd_item_get(&map->levels[level].entry->item, property);
}

// NULL resets.
static void on_edited(QdMapLevelForm *self, const QdValue *value, QdFormField *field)
{
    const QdProperty *property = qd_form_field_property(field);
    const QdMap *map = qd_map_model_map(self->model);
    const bool *chosen = qd_map_model_chosen(self->model);
    g_autoptr(QdProject) project = qd_map_model_begin(self->model);
    g_autoptr(GError) error = NULL;
    if (property == &qd_prop_world)
        qd_project_set_world(project, chosen, value != NULL ? value->text : "", &error);
    for (size_t i = 0; property != &qd_prop_world && i < map->n_levels; i++) {
        if (!chosen[i])
            continue;
        QdItem *entry = qd_level_edit(qd_project_edit_library(project), QD_ENTRIES, i);
        if (value == NULL || value->number == property->default_value)
            qd_item_unset(entry, property);
        else if (property != &qd_prop_tint)
            qd_item_set(entry, property, *value);
        else if (map->levels[i].world >= 0)
            qd_project_tint_world(project, map->worlds[map->levels[i].world].name, (int32_t)value->number);
    }
    g_autofree char *label = g_strdup_printf(C_("edit", "Change “%s”"), qd_property_label(property));
    const bool is_typed = value != NULL && (property == &qd_prop_world || property == &qd_prop_needs);
    qd_map_model_commit(self->model, project, error, label, is_typed ? property->name : NULL);
}

static void on_unify(QdMapLevelForm *self, QdFormField *field)
{
    g_auto(QdValue) value = value_of(qd_map_model_map(self->model), (size_t)qd_map_model_first(self->model),
                                     qd_form_field_property(field));
    value.text = g_strdup(value.text);
    on_edited(self, &value, field);
}

// The first choice is the prompt, and the level itself is not among the rest.
static void on_add(QdMapLevelForm *self)
{
    const guint choice = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->add));
    if (self->is_showing || choice == 0 || choice >= qd_map_model_map(self->model)->n_levels ||
        qd_map_model_count(self->model) != 1)
        return;
    const size_t from = (size_t)qd_map_model_first(self->model);
    qd_map_model_add_exit(self->model, from, choice <= from ? choice - 1 : choice);
}

static void show_fields(QdMapLevelForm *self, const QdMap *map, size_t first)
{
    const bool *chosen = qd_map_model_chosen(self->model);
    for (size_t field = 0; field < N_FIELDS; field++) {
        QdFieldState state = {value_of(map, first, PROPERTIES[field])};
        for (size_t i = first; i < map->n_levels; i++) {
            if (!chosen[i])
                continue;
            const QdValue other = value_of(map, i, PROPERTIES[field]);
            state.is_mixed |=
                other.number != state.value.number || g_strcmp0(other.text, state.value.text) != 0;
            state.can_reset |= qd_item_has(&map->levels[i].entry->item, PROPERTIES[field]);
        }
        qd_form_field_show(self->fields[field], &state);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->fields[FIELD_ROOM]),
                           map->levels[first].is_room ||
                               qd_schema_has_rooms(qd_level_schema(qd_project_library(map->project))));
    gtk_widget_set_visible(GTK_WIDGET(self->fields[FIELD_TINT]), map->levels[first].world >= 0);
    gtk_widget_set_visible(GTK_WIDGET(self->fields[FIELD_NEEDS]),
                           value_of(map, first, &qd_prop_unlock).number >= QD_UNLOCK_STARS);
}

static char *describe_way_on(const QdMap *map, size_t level)
{
    if (map->levels[level].is_room)
        return g_strdup(_("It is played as a part of each level that leads to it."));
    if (map->levels[level].is_last)
        return g_strdup(_("Winning it earns the ending."));
    QD_FOR_EXITS(exit, map, level)
    {
        if (exit->item != NULL)
            continue;
        g_autofree char *title = qd_entry_title(map->levels[exit->to].entry);
        return g_strdup_printf(_("It leads on to “%s”, until it has an exit that is no secret."), title);
    }
    return map->levels[level].n_exits == 0 ? g_strdup(_("It leads back to the map.")) : NULL;
}

static void show_exits(QdMapLevelForm *self, const QdMap *map, size_t level)
{
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
    QD_FOR_EXITS(exit, map, level)
    {
        if (exit->item != NULL && keys->len < MAX_EXIT_ROWS)
            g_ptr_array_add(keys, g_strdup_printf("%u", exit->item->key));
    }
    qd_string_list_update(self->exit_keys, keys);
    GtkWidget *row = gtk_widget_get_first_child(self->exits);
    for (size_t i = 0; row != NULL; i++, row = gtk_widget_get_next_sibling(row))
        qd_map_exit_row_show(QD_MAP_EXIT_ROW(row), &map->exits[map->levels[level].first_exit + i]);
    g_autofree char *way_on = describe_way_on(map, level);
    qd_label_show(self->way_on, way_on);
    gtk_widget_set_visible(self->way_on, way_on != NULL);
    g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(titles, g_strdup(_("Add an Exit To…")));
    for (size_t i = 0; i < map->n_levels; i++) {
        g_autofree char *title = qd_entry_title(map->levels[i].entry);
        if (i != level)
            g_ptr_array_add(titles, qd_shorten(title, 28));
    }
    self->is_showing = true;
    qd_drop_down_show(self->add, titles, 0);
    self->is_showing = false;
    gtk_widget_set_visible(self->add, map->n_levels > 1);
}

static void qd_map_level_form_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdMapLevelForm *self = QD_MAP_LEVEL_FORM(panel);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    const size_t count = qd_map_model_count(self->model);
    gtk_widget_set_visible(self->empty, count == 0);
    gtk_widget_set_visible(self->title, count > 0);
    gtk_widget_set_visible(self->form, count > 0);
    gtk_widget_set_visible(self->exit_section, count == 1);
    if (count == 0)
        return;
    // A map of its own, since a field that goes may commit its typing.
    g_autoptr(QdMap) map = qd_map_new(qd_map_model_map(self->model)->project);
    const size_t first = (size_t)qd_map_model_first(self->model);
    g_autofree char *title = count == 1 ? qd_entry_title(map->levels[first].entry)
                                        : g_strdup_printf(qd_plural("%zu level", "%zu levels", count), count);
    qd_label_show(self->title, title);
    show_fields(self, map, first);
    if (count == 1)
        show_exits(self, map, first);
}

static GtkWidget *create_row(void *key, void *data)
{
    QdMapLevelForm *self = data;
    return qd_map_exit_row_new(qd_workbench_panel_bench(self), self->model,
                               (uint32_t)g_ascii_strtoull(gtk_string_object_get_string(key), NULL, 10));
}

void qd_map_level_form_set_model(QdMapLevelForm *self, QdMapModel *model)
{
    self->model = g_object_ref(model);
    for (size_t i = 0; i < N_FIELDS; i++) {
        self->fields[i] = qd_form_field_new(qd_workbench_panel_bench(self), PROPERTIES[i]);
        g_signal_connect_object(self->fields[i], "edited", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
        g_signal_connect_object(self->fields[i], "unify", G_CALLBACK(on_unify), self, G_CONNECT_SWAPPED);
        gtk_box_append(GTK_BOX(self->form), GTK_WIDGET(self->fields[i]));
    }
    qd_model_box_bind(QD_MODEL_BOX(self->exits), G_LIST_MODEL(self->exit_keys), create_row, self);
    g_signal_connect_object(model, "changed", G_CALLBACK(qd_workbench_panel_queue_update), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect(self, "map", G_CALLBACK(qd_workbench_panel_queue_update), NULL);
}

static void qd_map_level_form_finalize(GObject *object)
{
    g_object_unref(QD_MAP_LEVEL_FORM(object)->model);
    g_object_unref(QD_MAP_LEVEL_FORM(object)->exit_keys);
    G_OBJECT_CLASS(qd_map_level_form_parent_class)->finalize(object);
}

static void qd_map_level_form_class_init(QdMapLevelFormClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_map_level_form_finalize;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_map_level_form_update;
    gtk_widget_class_set_template_from_resource(widget, "/app/quadrille/editor/project/map-level-form.ui");
    gtk_widget_class_bind_template_child(widget, QdMapLevelForm, title);
    gtk_widget_class_bind_template_child(widget, QdMapLevelForm, empty);
    gtk_widget_class_bind_template_child(widget, QdMapLevelForm, form);
    gtk_widget_class_bind_template_child(widget, QdMapLevelForm, exit_section);
    gtk_widget_class_bind_template_child(widget, QdMapLevelForm, exits);
    gtk_widget_class_bind_template_child(widget, QdMapLevelForm, way_on);
    gtk_widget_class_bind_template_child(widget, QdMapLevelForm, add);
    gtk_widget_class_bind_template_callback(widget, on_add);
}

static void qd_map_level_form_init(QdMapLevelForm *self)
{
    self->exit_keys = gtk_string_list_new(NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
}

#include "auto-tiles-section.h"

#include "art/bake.h"
#include "art/themes.h"
#include "base/i18n.h"
#include "block-list-button.h"
#include "common/labels.h"
#include "edit/rule-edits.h"
#include "edit/tool-decoration.h"
#include "level/children.h"
#include "level/in-place.h"
#include "level/name-list.h"
#include "panels/form-row.h"
#include "panels/menus.h"
#include "panels/spin-button.h"
#include "rule-panel.h"

struct _QdAutoTilesSection {
    QdWorkbenchPanel parent;
    GtkWidget *rulesets, *missing, *details, *seed, *groups, *reset_covers;
    GtkBox *seed_box;
    QdBlockListButton *covers;
    GPtrArray *names; ///< Of the menu's choices but the last, which makes a new one. The first is empty.
    GPtrArray *group_names;
    bool is_updating;
};

G_DEFINE_FINAL_TYPE(QdAutoTilesSection, qd_auto_tiles_section, QD_TYPE_WORKBENCH_PANEL)

static int32_t index_of(QdAutoTilesSection *self)
{
    return qd_workbench_options(qd_workbench_panel_bench(self))->layer;
}

static const QdItem *layer_of(QdAutoTilesSection *self)
{
    const QdLevel *level = qd_workbench_panel_level(self);
    const int32_t index = index_of(self);
    return index != QD_TERRAIN && (size_t)index < qd_level_count(level, QD_LAYERS)
               ? qd_level_get(level, QD_LAYERS, (size_t)index)
               : NULL;
}

static bool can_edit(QdAutoTilesSection *self)
{
    return !self->is_updating && layer_of(self) != NULL;
}

static QdItem *begin(QdAutoTilesSection *self)
{
    return qd_level_edit(qd_workbench_begin(qd_workbench_panel_bench(self)), QD_LAYERS,
                         (size_t)index_of(self));
}

static bool commit(QdAutoTilesSection *self, const char *topic)
{
    return qd_document_commit_joining(qd_workbench_panel_document(self),
                                      C_("edit", "Change a layer’s automatic tiles"), topic);
}

static void on_edit(QdAutoTilesSection *self)
{
    if (can_edit(self))
        gtk_widget_activate_action(GTK_WIDGET(self), "win.edit-rules", "s",
                                   qd_item_text(layer_of(self), &qd_prop_rules));
}

static void on_ruleset(QdAutoTilesSection *self)
{
    const guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->rulesets));
    if (!can_edit(self) || chosen > self->names->len)
        return;
    const bool is_new = chosen == self->names->len;
    QdItem *layer = begin(self);
    QdLevel *level = qd_document_draft(qd_workbench_panel_document(self));
    qd_item_set_text(layer, &qd_prop_rules,
                     is_new ? qd_item_text(qd_rulesets_add(level, _("My rules")), &qd_prop_name)
                            : self->names->pdata[chosen]);
    qd_item_unset(layer, &qd_prop_groups);
    if (commit(self, NULL) && is_new)
        on_edit(self);
    qd_workbench_panel_queue_update(self);
}

static void on_seed(QdAutoTilesSection *self)
{
    if (!can_edit(self))
        return;
    g_autofree char *topic = g_strdup_printf("seed %u", layer_of(self)->key);
    qd_item_set_number(begin(self), &qd_prop_seed,
                       gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->seed)));
    commit(self, topic);
}

static void on_shuffle(QdAutoTilesSection *self)
{
    enum {
        SEEDS = 100000
    };
    if (!can_edit(self))
        return;
    const int64_t seed =
        (qd_item_number(layer_of(self), &qd_prop_seed) + g_random_int_range(1, SEEDS)) % SEEDS;
    qd_item_set_number(begin(self), &qd_prop_seed, seed);
    commit(self, NULL);
}

static void on_group(QdAutoTilesSection *self)
{
    if (!can_edit(self))
        return;
    g_autoptr(GArray) chosen = qd_name_list_parse("");
    guint index = 0;
    for (GtkWidget *check = gtk_widget_get_first_child(self->groups); check != NULL;
         check = gtk_widget_get_next_sibling(check), index++) {
        if (gtk_check_button_get_active(GTK_CHECK_BUTTON(check)))
            qd_name_list_add(chosen, self->group_names->pdata[index], false);
    }
    g_autofree char *list = qd_name_list_format(chosen);
    qd_item_set_text(begin(self), &qd_prop_groups, list);
    commit(self, NULL);
}

// An empty attribute would mean the rule set's blocks, so a list of none is a comma.
static void on_covers(QdAutoTilesSection *self, const char *list)
{
    if (!can_edit(self))
        return;
    const bool has_rules = qd_item_has(layer_of(self), &qd_prop_rules);
    qd_item_set_text(begin(self), &qd_prop_covers, *list == '\0' && has_rules ? QD_NO_NAMES : list);
    commit(self, NULL);
}

static void on_reset_covers(QdAutoTilesSection *self)
{
    if (!can_edit(self))
        return;
    qd_item_unset(begin(self), &qd_prop_covers);
    commit(self, NULL);
}

static void on_bake(QdAutoTilesSection *self)
{
    if (!can_edit(self))
        return;
    g_autoptr(GError) error = NULL;
    if (qd_layer_bake(qd_workbench_begin(qd_workbench_panel_bench(self)), (size_t)index_of(self), &error))
        qd_document_commit(qd_workbench_panel_document(self), C_("edit", "Bake automatic tiles"));
    else
        qd_document_refuse(qd_workbench_panel_document(self), error);
}

static void show_names(QdAutoTilesSection *self, const QdLevel *level, const char *name)
{
    g_ptr_array_unref(self->names);
    self->names = qd_rulesets_list(level);
    g_ptr_array_insert(self->names, 0, g_strdup(""));
    guint chosen = 0;
    if (!g_ptr_array_find_with_equal_func(self->names, name, g_str_equal, &chosen)) {
        chosen = self->names->len;
        g_ptr_array_add(self->names, g_strdup(name));
    }
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(labels, g_strdup(_("No rule set")));
    for (guint i = 1; i < self->names->len; i++)
        g_ptr_array_add(labels, qd_text_excerpt(self->names->pdata[i]));
    g_ptr_array_add(labels, g_strdup(_("New Rule Set…")));
    qd_drop_down_show(self->rulesets, labels, chosen);
}

static void list_groups(QdAutoTilesSection *self, const QdItem *ruleset)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    bool is_same = true;
    QD_FOR_CHILDREN(group, ruleset, QD_GROUPS)
    {
        const char *name = qd_item_text(group, &qd_prop_name);
        if (qd_item_number(group, &qd_prop_use) != QD_GROUP_CHOSEN || *name == '\0' ||
            g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
            continue;
        is_same = is_same && names->len < self->group_names->len &&
                  strcmp(self->group_names->pdata[names->len], name) == 0;
        g_ptr_array_add(names, g_strdup(name));
    }
    if (is_same && names->len == self->group_names->len)
        return;
    qd_box_empty(self->groups);
    for (guint i = 0; i < names->len; i++) {
        GtkWidget *label = qd_label_new(names->pdata[i], NULL);
        g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "wrap", FALSE, "max-width-chars", 1, "hexpand",
                     TRUE, "xalign", 0.0, NULL);
        GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "child", label, NULL);
        g_signal_connect_object(check, "toggled", G_CALLBACK(on_group), self, G_CONNECT_SWAPPED);
        gtk_box_append(GTK_BOX(self->groups), qd_named(check, names->pdata[i]));
    }
    g_ptr_array_unref(self->group_names);
    self->group_names = g_steal_pointer(&names);
}

static void show_groups(QdAutoTilesSection *self, const QdItem *layer, const QdItem *ruleset)
{
    list_groups(self, ruleset);
    g_autoptr(GArray) chosen = qd_name_list_parse(qd_item_text(layer, &qd_prop_groups));
    guint index = 0;
    for (GtkWidget *check = gtk_widget_get_first_child(self->groups); check != NULL;
         check = gtk_widget_get_next_sibling(check), index++)
        gtk_check_button_set_active(GTK_CHECK_BUTTON(check),
                                    qd_name_list_find(chosen, self->group_names->pdata[index]) >= 0);
    gtk_widget_set_visible(gtk_widget_get_parent(self->groups), index > 0);
}

static void qd_auto_tiles_section_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdAutoTilesSection *self = QD_AUTO_TILES_SECTION(panel);
    const QdItem *layer = layer_of(self);
    const bool is_shown = layer != NULL && qd_level_editing(level) == NULL &&
                          qd_workbench_decoration(qd_workbench_panel_bench(self)) == NULL;
    gtk_widget_set_visible(GTK_WIDGET(self), is_shown);
    if (!is_shown)
        return;
    const char *name = qd_item_text(layer, &qd_prop_rules);
    const QdItem *ruleset = *name != '\0' ? qd_level_find_ruleset(level, name) : NULL;
    const bool has_covers = qd_item_has(layer, &qd_prop_covers);
    self->is_updating = true;
    show_names(self, level, name);
    gtk_widget_set_visible(self->missing, *name != '\0' && ruleset == NULL);
    gtk_widget_set_visible(self->details, ruleset != NULL);
    gtk_widget_set_visible(self->reset_covers, has_covers && ruleset != NULL);
    qd_block_list_button_show(self->covers, level,
                              qd_item_text(has_covers || ruleset == NULL ? layer : ruleset, &qd_prop_covers),
                              _("Covers"));
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->seed), (double)qd_item_number(layer, &qd_prop_seed));
    if (ruleset != NULL)
        show_groups(self, layer, ruleset);
    self->is_updating = false;
}

static void qd_auto_tiles_section_setup(QdWorkbenchPanel *panel, QdWorkbench *bench)
{
    QdAutoTilesSection *self = QD_AUTO_TILES_SECTION(panel);
    const char *name = qd_property_label(&qd_prop_seed);
    self->seed = qd_named(qd_spin_button_new(name, 0, (double)qd_prop_seed.max, true, bench), name);
    g_object_set(self->seed, "width-chars", 6, "max-width-chars", 6, NULL);
    g_signal_connect_object(self->seed, "value-changed", G_CALLBACK(on_seed), self, G_CONNECT_SWAPPED);
    gtk_box_prepend(self->seed_box, self->seed);
}

static void qd_auto_tiles_section_finalize(GObject *object)
{
    QdAutoTilesSection *self = QD_AUTO_TILES_SECTION(object);
    g_ptr_array_unref(self->names);
    g_ptr_array_unref(self->group_names);
    G_OBJECT_CLASS(qd_auto_tiles_section_parent_class)->finalize(object);
}

static void qd_auto_tiles_section_class_init(QdAutoTilesSectionClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_auto_tiles_section_finalize;
    QD_WORKBENCH_PANEL_CLASS(class)->setup = qd_auto_tiles_section_setup;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_auto_tiles_section_update;
    g_type_ensure(QD_TYPE_BLOCK_LIST_BUTTON);
    g_type_ensure(QD_TYPE_FORM_ROW);
    gtk_widget_class_set_template_from_resource(widget, QD_TILING_RESOURCES "auto-tiles-section.ui");
    gtk_widget_class_bind_template_child(widget, QdAutoTilesSection, rulesets);
    gtk_widget_class_bind_template_child(widget, QdAutoTilesSection, missing);
    gtk_widget_class_bind_template_child(widget, QdAutoTilesSection, details);
    gtk_widget_class_bind_template_child(widget, QdAutoTilesSection, seed_box);
    gtk_widget_class_bind_template_child(widget, QdAutoTilesSection, groups);
    gtk_widget_class_bind_template_child(widget, QdAutoTilesSection, covers);
    gtk_widget_class_bind_template_child(widget, QdAutoTilesSection, reset_covers);
    gtk_widget_class_bind_template_callback(widget, on_ruleset);
    gtk_widget_class_bind_template_callback(widget, on_shuffle);
    gtk_widget_class_bind_template_callback(widget, on_covers);
    gtk_widget_class_bind_template_callback(widget, on_reset_covers);
    gtk_widget_class_bind_template_callback(widget, on_edit);
    gtk_widget_class_bind_template_callback(widget, on_bake);
}

static void qd_auto_tiles_section_init(QdAutoTilesSection *self)
{
    self->names = g_ptr_array_new();
    self->group_names = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_drop_down_set_up(self->rulesets, NULL, NULL);
}

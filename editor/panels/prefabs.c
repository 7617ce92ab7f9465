#include "prefabs.h"

#include "canvas/command-hints.h"
#include "command-button.h"
#include "common/labels.h"
#include "common/pictures.h"
#include "edit/finding.h"
#include "edit/stamp.h"
#include "edit/tool-prefab.h"
#include "level/link.h"
#include "level/prefab.h"

enum {
    THUMBNAIL_SIZE = 52
};

struct _QdPrefabsPanel {
    QdWorkbenchPanel parent;
    GtkMenuButton *more;
    AdwBin *slot;
    GtkFlowBox *flow;
    GtkStringList *names;
    QdLevel *shown; ///< What the thumbnails were made from.
};

G_DEFINE_FINAL_TYPE(QdPrefabsPanel, qd_prefabs_panel, QD_TYPE_WORKBENCH_PANEL)

static void on_clicked(QdPrefabsPanel *self, GtkWidget *button)
{
    const char *name = gtk_string_list_get_string(self->names, qd_flow_position(button));
    if (qd_level_prefab(qd_workbench_panel_level(self), name) != NULL)
        qd_workbench_choose_prefab(qd_workbench_panel_bench(self), name);
}

static GtkWidget *create_button(void *item, void *self)
{
    const char *name = gtk_string_object_get_string(item);
    g_autoptr(QdLevel) stamp = qd_stamp_of_prefab(qd_workbench_panel_level(self), name);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_box_append(GTK_BOX(box), qd_level_view_new(stamp, THUMBNAIL_SIZE, THUMBNAIL_SIZE));
    gtk_box_append(GTK_BOX(box), qd_styled(g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize",
                                                        PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL),
                                           "caption"));
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE, "child", box, NULL);
    qd_explained(button, name);
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_clicked), self, G_CONNECT_SWAPPED);
    return qd_flow_cell_new(qd_styled(button, "flat swatch"));
}

static bool looks_the_same(const QdLevel *a, const QdLevel *b)
{
    bool is_same = a != NULL && qd_level_lists_equal(a, b, QD_SETTINGS);
    for (size_t i = 0; i < G_N_ELEMENTS(qd_shared_kinds); i++)
        is_same = is_same && qd_level_lists_equal(a, b, qd_shared_kinds[i]);
    return is_same;
}

static void show_prefabs(QdPrefabsPanel *self, const QdLevel *level)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    QD_FOR_ITEMS(QdPrefab, prefab, level, QD_PREFABS) {
        if (!qd_item_is_part(&prefab->item))
            g_ptr_array_add(names, (char *)qd_prefab_name(prefab));
    }
    qd_string_list_update(self->names, names);
    for (guint i = 0; self->shown != NULL && i < names->len; i++) {
        g_autoptr(QdLevel) stamp = qd_stamp_of_prefab(level, names->pdata[i]);
        qd_level_view_set(gtk_widget_get_first_child(gtk_button_get_child(qd_flow_child(self->flow, i))),
                          stamp);
    }
    qd_level_free(self->shown);
    self->shown = qd_level_copy(level);
}

guint qd_prefabs_panel_show(QdPrefabsPanel *self, const QdLevel *level, const char *query)
{
    if (!looks_the_same(self->shown, level))
        show_prefabs(self, level);
    const QdPrefab *in_hand = qd_workbench_prefab_in_hand(qd_workbench_panel_bench(self));
    guint found = 0;
    GtkWidget *button = NULL;
    for (guint i = 0; (button = qd_flow_child(self->flow, i)) != NULL; i++) {
        const char *name = gtk_string_list_get_string(self->names, i);
        const bool matches = *query == '\0' || qd_query_matches(query, name, name);
        gtk_widget_set_visible(gtk_widget_get_parent(button), matches);
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                                     in_hand != NULL && strcmp(qd_prefab_name(in_hand), name) == 0);
        found += matches;
    }
    gtk_widget_set_visible(GTK_WIDGET(self), found > 0);
    return found;
}

bool qd_prefabs_panel_take(QdPrefabsPanel *self, const char *query, bool only_exact)
{
    const char *found = NULL;
    QD_FOR_ITEMS(QdPrefab, prefab, qd_workbench_panel_level(self), QD_PREFABS) {
        const char *name = qd_prefab_name(prefab);
        if (*query != '\0' && (qd_text_same_word(name, query) ||
                               (found == NULL && !only_exact && qd_query_matches(query, name, name))))
            found = name;
    }
    if (found != NULL)
        qd_workbench_choose_prefab(qd_workbench_panel_bench(self), found);
    return found != NULL;
}

static void qd_prefabs_panel_finalize(GObject *object)
{
    QdPrefabsPanel *self = QD_PREFABS_PANEL(object);
    g_object_unref(self->names);
    qd_level_free(self->shown);
    G_OBJECT_CLASS(qd_prefabs_panel_parent_class)->finalize(object);
}

static void qd_prefabs_panel_class_init(QdPrefabsPanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_prefabs_panel_finalize;
    g_type_ensure(QD_TYPE_COMMAND_BUTTON);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "prefabs.ui");
    gtk_widget_class_bind_template_child(widget, QdPrefabsPanel, more);
    gtk_widget_class_bind_template_child(widget, QdPrefabsPanel, slot);
}

static void qd_prefabs_panel_init(QdPrefabsPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GMenuModel) menu = qd_command_hint_menu("edit-prefab rename-prefab delete-prefab");
    gtk_menu_button_set_menu_model(self->more, menu);
    self->names = gtk_string_list_new(NULL);
    self->flow = qd_model_flow_new(self->names, 0, 12, create_button, self);
    gtk_flow_box_set_min_children_per_line(self->flow, 3);
    adw_bin_set_child(self->slot, GTK_WIDGET(self->flow));
}

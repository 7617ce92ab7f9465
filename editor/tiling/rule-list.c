#include "rule-list.h"

#include "base/i18n.h"
#include "edit/rule-keys.h"
#include "level/children.h"
#include "level/pattern.h"
#include "panels/panel-widgets.h"
#include "panels/tab-stop.h"
#include "rule-row.h"

enum {
    LAYOUT_MILLISECONDS = 50
};

struct _QdRuleList {
    QdRulePanel parent;
    GtkWidget *view;
    GtkStringList *positions;
    GtkSingleSelection *selection;
    GArray *places; ///< Of each row.
    guint scroll_source;
};

G_DEFINE_FINAL_TYPE(QdRuleList, qd_rule_list, QD_TYPE_RULE_PANEL)

static QdRulePlace place_at(QdRuleList *self, guint position)
{
    return position < self->places->len ? g_array_index(self->places, QdRulePlace, position) : QD_NOWHERE;
}

static void on_selected(QdRuleList *self)
{
    if (!qd_rule_panel_is_quiet(self))
        qd_rule_model_select(qd_rule_panel_model(self),
                             place_at(self, gtk_single_selection_get_selected(self->selection)));
}

static void on_activated(QdRuleList *self, guint position)
{
    qd_rule_row_toggle(qd_rule_panel_model(self), place_at(self, position));
}

static void bind_row(QdRuleList *self, GtkListItem *item)
{
    if (gtk_list_item_get_child(item) != NULL)
        qd_rule_row_show(QD_RULE_ROW(gtk_list_item_get_child(item)),
                         place_at(self, gtk_list_item_get_position(item)));
}

static void rebind_row(GtkListItem *item, QdRuleList *self)
{
    bind_row(self, item);
}

static void set_up_row(QdRuleList *self, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(QD_TYPE_RULE_ROW, "model", qd_rule_panel_model(self), NULL));
    g_signal_connect_object(self, "rearranged", G_CALLBACK(rebind_row), item, G_CONNECT_SWAPPED);
}

// The block that the rule set is about, or else the one in hand.
static const char *first_key(QdRuleModel *model, QdItem *ruleset)
{
    const QdItem *const *children = qd_item_children(ruleset);
    const QdItem *key = qd_children_seek(&children, QD_RULE_KEYS);
    g_autofree char *in_hand = qd_block_list_of(
        qd_level_block(qd_rule_model_level(model), qd_workbench_options(qd_rule_model_bench(model))->block));
    key = key != NULL ? key : qd_ruleset_add_key(ruleset, in_hand);
    return key != NULL ? qd_item_text(key, &qd_prop_symbol) : QD_ANYTHING;
}

static void add_rule(GtkWidget *self, const char *action, GVariant *parameter)
{
    QdRuleModel *model = qd_rule_panel_model(self);
    QdItem *ruleset = qd_rule_model_begin(model);
    const QdRulePlace place =
        qd_ruleset_add_rule(ruleset, qd_rule_model_place(model), first_key(model, ruleset));
    qd_rule_model_commit(model, place, C_("edit", "Add a rule"), NULL);
}

static void add_group(GtkWidget *self, const char *action, GVariant *parameter)
{
    QdRuleModel *model = qd_rule_panel_model(self);
    QdItem *ruleset = qd_rule_model_begin(model);
    g_autofree char *name = g_strdup_printf(_("Group %d"), (int)qd_item_count_inside(ruleset, QD_GROUPS) + 1);
    qd_rule_model_commit(model, qd_ruleset_add_group(ruleset, qd_rule_model_place(model), name),
                         C_("edit", "Add a group of rules"), NULL);
}

static void duplicate(GtkWidget *self, const char *action, GVariant *parameter)
{
    QdRuleModel *model = qd_rule_panel_model(self);
    qd_rule_model_commit(model, qd_ruleset_duplicate(qd_rule_model_begin(model), qd_rule_model_place(model)),
                         C_("edit", "Duplicate rules"), NULL);
}

static void delete_rules(GtkWidget *self, const char *action, GVariant *parameter)
{
    QdRuleModel *model = qd_rule_panel_model(self);
    if (qd_rule_model_place(model).group != QD_NO_PLACE)
        qd_rule_model_commit(model, qd_ruleset_remove(qd_rule_model_begin(model), qd_rule_model_place(model)),
                             C_("edit", "Delete rules"), NULL);
}

static void move(GtkWidget *self, const char *action, GVariant *parameter)
{
    QdRuleModel *model = qd_rule_panel_model(self);
    const int32_t step = g_str_equal(action, "rules.raise") ? -1 : 1;
    qd_rule_model_commit(model, qd_ruleset_move(qd_rule_model_begin(model), qd_rule_model_place(model), step),
                         C_("edit", "Reorder rules"), NULL);
}

// The keys go on from the row that has the focus, so that must follow a rule that was added or moved.
static void focus_selected(QdRuleList *self)
{
    if (gtk_widget_get_focus_child(self->view) == NULL)
        return;
    for (GtkWidget *row = gtk_widget_get_first_child(self->view); row != NULL;
         row = gtk_widget_get_next_sibling(row)) {
        if ((gtk_widget_get_state_flags(row) & GTK_STATE_FLAG_SELECTED) != 0)
            gtk_widget_grab_focus(row);
    }
}

// Only once the rows have been laid out is there anywhere to scroll to.
static gboolean scroll_to_selected(void *data)
{
    QdRuleList *self = data;
    const guint selected = gtk_single_selection_get_selected(self->selection);
    self->scroll_source = 0;
    if (gtk_widget_get_mapped(self->view) && selected != GTK_INVALID_LIST_POSITION)
        gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", selected);
    return G_SOURCE_REMOVE;
}

static void show_selection(QdRuleList *self, QdRulePlace place)
{
    guint position = 0;
    while (position < self->places->len && !qd_rule_place_equal(place_at(self, position), place))
        position++;
    position = position < self->places->len ? position : GTK_INVALID_LIST_POSITION;
    if (position == gtk_single_selection_get_selected(self->selection))
        return;
    gtk_single_selection_set_selected(self->selection, position);
    focus_selected(self);
    g_clear_handle_id(&self->scroll_source, g_source_remove);
    self->scroll_source =
        g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, LAYOUT_MILLISECONDS, scroll_to_selected, self, NULL);
}

static void qd_rule_list_update(QdRulePanel *panel, QdRuleModel *model)
{
    QdRuleList *self = QD_RULE_LIST(panel);
    const QdItem *ruleset = qd_rule_model_ruleset(model);
    const QdRulePlace place = qd_rule_model_place(model);
    g_autoptr(GArray) old = self->places;
    self->places =
        ruleset != NULL ? qd_ruleset_places(ruleset) : g_array_new(FALSE, FALSE, sizeof(QdRulePlace));
    qd_positions_resize(self->positions, self->places->len);
    if (old->len != self->places->len ||
        (old->len > 0 && memcmp(old->data, self->places->data, old->len * sizeof(QdRulePlace)) != 0))
        g_signal_emit_by_name(self, "rearranged");
    show_selection(self, place);
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_action_set_enabled(widget, "rules.add", ruleset != NULL);
    gtk_widget_action_set_enabled(widget, "rules.add-group", ruleset != NULL);
    gtk_widget_action_set_enabled(widget, "rules.duplicate", place.group != QD_NO_PLACE);
    gtk_widget_action_set_enabled(widget, "rules.delete", place.group != QD_NO_PLACE);
    gtk_widget_action_set_enabled(widget, "rules.raise",
                                  ruleset != NULL && qd_ruleset_can_move(ruleset, place, -1));
    gtk_widget_action_set_enabled(widget, "rules.lower",
                                  ruleset != NULL && qd_ruleset_can_move(ruleset, place, 1));
}

static void qd_rule_list_dispose(GObject *object)
{
    g_clear_handle_id(&QD_RULE_LIST(object)->scroll_source, g_source_remove);
    G_OBJECT_CLASS(qd_rule_list_parent_class)->dispose(object);
}

static void qd_rule_list_finalize(GObject *object)
{
    g_array_unref(QD_RULE_LIST(object)->places);
    G_OBJECT_CLASS(qd_rule_list_parent_class)->finalize(object);
}

static void qd_rule_list_class_init(QdRuleListClass *class)
{
    static const struct {
        const char *name;
        GtkWidgetActionActivateFunc run;
        guint key;
        GdkModifierType modifiers;
    } ACTIONS[] = {
        {"rules.add", add_rule, GDK_KEY_Insert},
        {"rules.add-group", add_group, GDK_KEY_Insert, GDK_ALT_MASK},
        {"rules.duplicate", duplicate, GDK_KEY_d, GDK_CONTROL_MASK},
        {"rules.delete", delete_rules, GDK_KEY_Delete},
        {"rules.raise", move, GDK_KEY_Up, GDK_ALT_MASK},
        {"rules.lower", move, GDK_KEY_Down, GDK_ALT_MASK},
    };
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qd_rule_list_dispose;
    G_OBJECT_CLASS(class)->finalize = qd_rule_list_finalize;
    QD_RULE_PANEL_CLASS(class)->update = qd_rule_list_update;
    // The rows stay where they are, and each then shows what has come to its position.
    g_signal_new("rearranged", QD_TYPE_RULE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(ACTIONS); i++) {
        gtk_widget_class_install_action(widget, ACTIONS[i].name, NULL, ACTIONS[i].run);
        gtk_widget_class_add_binding_action(widget, ACTIONS[i].key, ACTIONS[i].modifiers, ACTIONS[i].name,
                                            NULL);
    }
    g_type_ensure(QD_TYPE_TAB_STOP);
    gtk_widget_class_set_template_from_resource(widget, QD_TILING_RESOURCES "rule-list.ui");
    gtk_widget_class_bind_template_child(widget, QdRuleList, view);
    gtk_widget_class_bind_template_child(widget, QdRuleList, positions);
    gtk_widget_class_bind_template_child(widget, QdRuleList, selection);
    gtk_widget_class_bind_template_callback(widget, on_selected);
    gtk_widget_class_bind_template_callback(widget, on_activated);
    gtk_widget_class_bind_template_callback(widget, set_up_row);
    gtk_widget_class_bind_template_callback(widget, bind_row);
}

static void qd_rule_list_init(QdRuleList *self)
{
    self->places = g_array_new(FALSE, FALSE, sizeof(QdRulePlace));
    gtk_widget_init_template(GTK_WIDGET(self));
}

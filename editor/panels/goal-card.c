#include "goal-card.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "edit/goal-edits.h"
#include "form-row.h"
#include "level/markers.h"
#include "panel-widgets.h"
#include "sim/goal-words.h"
#include "spin-button.h"
#include "typing.h"

struct _QdGoalCard {
    GtkBox parent;
    GtkWidget *kind, *raise, *amount_row, *amount, *target_row, *target;
    GtkWidget *advice_row, *advice, *place, *preview, *text;
    QdWorkbench *bench;
    uint32_t key; ///< Of its goal. It is 0 while the fields are being filled.
    GArray *targets;
};

G_DEFINE_FINAL_TYPE(QdGoalCard, qd_goal_card, GTK_TYPE_BOX)

// Begins an edit and returns the level, unless the goal has gone.
static QdLevel *begin(QdGoalCard *self, size_t *index)
{
    const ptrdiff_t found = qd_level_index_of(qd_workbench_level(self->bench), QD_GOAL_ROWS, self->key);
    *index = (size_t)found;
    return found >= 0 ? qd_workbench_begin(self->bench) : NULL;
}

// Changes to one field are one step. `field` may be NULL.
static void commit(QdGoalCard *self, const QdProperty *field)
{
    g_autofree char *topic = field != NULL ? g_strdup_printf("goal %u %s", self->key, field->name) : NULL;
    qd_document_commit_joining(qd_workbench_document(self->bench), C_("edit", "Change the goals"), topic);
}

static void on_kind_chosen(QdGoalCard *self)
{
    size_t index = 0;
    QdLevel *level = self->key != 0 ? begin(self, &index) : NULL;
    if (level == NULL)
        return;
    qd_goal_set_kind(level, index, (QdGoalKind)gtk_drop_down_get_selected(GTK_DROP_DOWN(self->kind)));
    commit(self, NULL);
}

static void on_target_chosen(QdGoalCard *self)
{
    const guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->target));
    size_t index = 0;
    QdLevel *level = self->targets != NULL && chosen < self->targets->len ? begin(self, &index) : NULL;
    if (level == NULL)
        return;
    qd_goal_set_target(level, index, &g_array_index(self->targets, QdGoalTarget, chosen));
    commit(self, NULL);
}

static void set_field(QdGoalCard *self, const QdProperty *field, QdValue value)
{
    size_t index = 0;
    QdLevel *level = begin(self, &index);
    if (level == NULL)
        return;
    qd_item_set(qd_level_edit(level, QD_GOAL_ROWS, index), field, value);
    commit(self, field);
}

static void on_amount_changed(QdGoalCard *self)
{
    set_field(self, &qd_goal_amount,
              (QdValue){gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->amount))});
}

static void on_text_changed(QdGoalCard *self)
{
    set_field(self, &qd_goal_text,
              (QdValue){.text = (char *)gtk_editable_get_text(GTK_EDITABLE(self->text))});
}

static void on_raise(QdGoalCard *self)
{
    size_t index = 0;
    QdLevel *level = begin(self, &index);
    if (level == NULL)
        return;
    qd_level_reorder(level, QD_GOAL_ROWS, index, MAX(index, 1) - 1);
    commit(self, NULL);
}

static void on_delete(QdGoalCard *self)
{
    size_t index = 0;
    QdLevel *level = begin(self, &index);
    if (level == NULL)
        return;
    qd_level_remove(level, QD_GOAL_ROWS, index);
    qd_document_commit(qd_workbench_document(self->bench), C_("edit", "Delete a goal"));
}

static void on_place(QdGoalCard *self)
{
    qd_workbench_choose_object(self->bench, &qd_marker_types[QD_GOAL_AREA]);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-canvas", NULL);
    qd_workbench_notify(self->bench, _("Put the goal area down on the level"));
}

static void show_targets(QdGoalCard *self, const QdLevel *level, const QdItem *goal, QdGoalKind kind)
{
    const bool has_target = kind == QD_GOAL_REACH || kind == QD_GOAL_SIGNAL;
    const bool lacks_any = has_target && !qd_level_has_goal_targets(level, kind);
    g_clear_pointer(&self->targets, g_array_unref);
    gtk_widget_set_visible(self->target_row, has_target && (!lacks_any || qd_item_has(goal, &qd_goal_name)));
    gtk_widget_set_visible(self->advice_row, lacks_any || kind == QD_GOAL_REACH);
    gtk_widget_set_visible(self->advice, lacks_any);
    gtk_widget_set_visible(self->place, kind == QD_GOAL_REACH);
    if (!has_target)
        return;
    qd_label_show(
        self->advice,
        kind == QD_GOAL_REACH
            ? _("The level has no goal area yet.")
            : _("Nothing sends a signal yet. Give a block or a character that action in the workshop."));
    g_object_set(self->target_row, "title",
                 kind == QD_GOAL_REACH ? C_("goal", "Place") : C_("goal", "Signal"), NULL);
    guint chosen = 0;
    self->targets = qd_goal_list_targets(level, goal, &chosen);
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    for (guint i = 0; i < self->targets->len; i++)
        g_ptr_array_add(labels, g_array_index(self->targets, QdGoalTarget, i).label);
    qd_drop_down_show(self->target, labels, chosen);
}

void qd_goal_card_show(QdGoalCard *self, const QdLevel *level, size_t index)
{
    self->key = 0;
    if (level == NULL)
        return;
    const QdItem *goal = qd_level_get(level, QD_GOAL_ROWS, index);
    const QdGoalKind kind = (QdGoalKind)qd_item_number(goal, &qd_goal_kind);
    const int64_t amount = qd_item_number(goal, &qd_goal_amount);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->kind), kind);
    gtk_widget_set_visible(self->raise, index > 0);
    gtk_widget_set_visible(self->amount_row, qd_goal_kind_has_amount(kind));
    g_object_set(self->amount_row, "title", kind == QD_GOAL_COLLECT ? _("How many") : _("Seconds"), NULL);
    if (gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->amount)) != amount)
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->amount), (double)amount);
    show_targets(self, level, goal, kind);
    qd_entry_show(self->text, qd_item_text(goal, &qd_goal_text));
    g_autofree char *words = qd_goal_words(level, goal);
    g_autofree char *brief = qd_shorten(words, QD_MAX_DESCRIPTION);
    // Translators: %s is a goal, such as "Collect 10 gears".
    g_autofree char *preview = g_strdup_printf(_("The player is told: “%s”"), brief);
    qd_label_show(self->preview, preview);
    self->key = goal->key;
}

QdGoalCard *qd_goal_card_new(QdWorkbench *bench)
{
    QdGoalCard *self = g_object_new(QD_TYPE_GOAL_CARD, NULL);
    self->bench = g_object_ref(bench);
    self->amount = qd_spin_button_new(qd_property_label(&qd_goal_amount), (double)qd_goal_amount.min,
                                      (double)qd_goal_amount.max, true, bench);
    g_object_set(self->amount_row, "editor", self->amount, NULL);
    g_signal_connect_object(self->amount, "value-changed", G_CALLBACK(on_amount_changed), self,
                            G_CONNECT_SWAPPED);
    qd_typing_watch(self->text, bench);
    return self;
}

static void qd_goal_card_dispose(GObject *object)
{
    QD_GOAL_CARD(object)->key = 0;
    G_OBJECT_CLASS(qd_goal_card_parent_class)->dispose(object);
}

static void qd_goal_card_finalize(GObject *object)
{
    QdGoalCard *self = QD_GOAL_CARD(object);
    g_clear_object(&self->bench);
    g_clear_pointer(&self->targets, g_array_unref);
    G_OBJECT_CLASS(qd_goal_card_parent_class)->finalize(object);
}

static void qd_goal_card_class_init(QdGoalCardClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qd_goal_card_dispose;
    G_OBJECT_CLASS(class)->finalize = qd_goal_card_finalize;
    g_type_ensure(QD_TYPE_FORM_ROW);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "goal-card.ui");
    gtk_widget_class_bind_template_child(widget, QdGoalCard, kind);
    gtk_widget_class_bind_template_child(widget, QdGoalCard, raise);
    gtk_widget_class_bind_template_child(widget, QdGoalCard, amount_row);
    gtk_widget_class_bind_template_child(widget, QdGoalCard, target_row);
    gtk_widget_class_bind_template_child(widget, QdGoalCard, target);
    gtk_widget_class_bind_template_child(widget, QdGoalCard, advice_row);
    gtk_widget_class_bind_template_child(widget, QdGoalCard, advice);
    gtk_widget_class_bind_template_child(widget, QdGoalCard, place);
    gtk_widget_class_bind_template_child(widget, QdGoalCard, preview);
    gtk_widget_class_bind_template_child(widget, QdGoalCard, text);
    gtk_widget_class_bind_template_callback(widget, on_kind_chosen);
    gtk_widget_class_bind_template_callback(widget, on_target_chosen);
    gtk_widget_class_bind_template_callback(widget, on_text_changed);
    gtk_widget_class_bind_template_callback(widget, on_raise);
    gtk_widget_class_bind_template_callback(widget, on_delete);
    gtk_widget_class_bind_template_callback(widget, on_place);
}

static void qd_goal_card_init(QdGoalCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    for (const QdChoice *choice = qd_goal_kind.choices; choice->name != NULL; choice++)
        g_ptr_array_add(labels, (char *)qd_choice_label(choice));
    qd_drop_down_show(self->kind, labels, 0);
}

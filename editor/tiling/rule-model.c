#include "rule-model.h"

#include "art/themes.h"
#include "base/i18n.h"
#include "cairo/tile-pixels.h"
#include "level/children.h"
#include "level/expansion.h"
#include "level/name-list.h"

struct _QdRuleModel {
    GObject parent;
    QdWorkbench *bench;
    char *name;
    QdRulePlace place;
    char *group_name; ///< The selected group's last that was not blank, while it is being renamed.
    bool is_paused;
};

G_DEFINE_FINAL_TYPE(QdRuleModel, qd_rule_model, G_TYPE_OBJECT)

static guint changed_signal;

static void emit_changed(QdRuleModel *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void on_settled(QdRuleModel *self)
{
    if (!self->is_paused)
        emit_changed(self);
}

void qd_rule_model_set_paused(QdRuleModel *self, bool is_paused)
{
    self->is_paused = is_paused;
    on_settled(self);
}

QdRuleModel *qd_rule_model_new(QdWorkbench *bench)
{
    QdRuleModel *self = g_object_new(QD_TYPE_RULE_MODEL, NULL);
    self->bench = g_object_ref(bench);
    g_signal_connect_object(bench, "settled", G_CALLBACK(on_settled), self, G_CONNECT_SWAPPED);
    return self;
}

QdWorkbench *qd_rule_model_bench(QdRuleModel *self)
{
    return self->bench;
}

const QdLevel *qd_rule_model_level(QdRuleModel *self)
{
    return qd_document_committed(qd_workbench_document(self->bench));
}

void qd_rule_model_open(QdRuleModel *self, const char *name, QdRulePlace place)
{
    char *copy = g_strdup(name);
    g_free(self->name);
    self->name = copy;
    qd_rule_model_select(self, place);
}

void qd_rule_model_select(QdRuleModel *self, QdRulePlace place)
{
    self->place = place;
    g_clear_pointer(&self->group_name, g_free);
    qd_document_end_joining(qd_workbench_document(self->bench));
    emit_changed(self);
}

const char *qd_rule_model_name(QdRuleModel *self)
{
    return self->name;
}

QdRulePlace qd_rule_model_place(QdRuleModel *self)
{
    return qd_rule_model_at(self, self->place) != NULL ? self->place : QD_NOWHERE;
}

const QdItem *qd_rule_model_ruleset(QdRuleModel *self)
{
    return qd_level_find_ruleset(qd_rule_model_level(self), self->name);
}

const QdItem *qd_rule_model_at(QdRuleModel *self, QdRulePlace place)
{
    const QdItem *ruleset = qd_rule_model_ruleset(self);
    return ruleset != NULL ? qd_ruleset_at(ruleset, place) : NULL;
}

const QdItem *qd_rule_model_rule(QdRuleModel *self)
{
    return self->place.rule != QD_NO_PLACE ? qd_rule_model_at(self, self->place) : NULL;
}

QdItem *qd_rule_model_begin(QdRuleModel *self)
{
    return qd_rulesets_edit(qd_workbench_begin(self->bench), self->name);
}

void qd_rule_model_commit(QdRuleModel *self, QdRulePlace place, const char *label, const char *topic)
{
    QdDocument *document = qd_workbench_document(self->bench);
    // An edit that changes nothing must not leave a copy of a built-in rule set behind.
    if (qd_item_equal(qd_level_find_ruleset(qd_document_draft(document), self->name),
                      qd_rule_model_ruleset(self)))
        qd_document_cancel(document);
    else if (qd_document_commit_joining(document, label, topic))
        self->place = place;
}

static bool has_group(const QdItem *ruleset, const char *name)
{
    g_autoptr(GArray) names = qd_name_list_parse("");
    QD_FOR_CHILDREN(group, ruleset, QD_GROUPS)
    qd_name_list_add(names, qd_item_text(group, &qd_prop_name), false);
    return qd_name_list_find(names, name) >= 0;
}

// Layers choose optional groups by name, so theirs must change with it.
static void follow_group_name(QdRuleModel *self, const QdItem *ruleset, QdRulePlace place)
{
    const char *before = qd_item_text(qd_rule_model_at(self, place), &qd_prop_name);
    if (*before != '\0') {
        g_free(self->group_name);
        self->group_name = g_strdup(before);
    }
    const char *name = qd_item_text(qd_ruleset_at(ruleset, place), &qd_prop_name);
    if (self->group_name == NULL || *name == '\0')
        return;
    QdLevel *level = qd_document_draft(qd_workbench_document(self->bench));
    for (size_t i = 0; i < qd_level_count_own(level, QD_LAYERS); i++) {
        const QdItem *layer = qd_level_get(level, QD_LAYERS, i);
        g_autoptr(GArray) chosen = qd_name_list_parse(qd_item_text(layer, &qd_prop_groups));
        const ptrdiff_t index = qd_name_list_find(chosen, self->group_name);
        if (index < 0 || strcmp(qd_item_text(layer, &qd_prop_rules), self->name) != 0)
            continue;
        if (!has_group(ruleset, self->group_name))
            g_array_remove_index(chosen, (guint)index);
        if (qd_name_list_find(chosen, name) < 0)
            qd_name_list_add(chosen, name, false);
        g_autofree char *list = qd_name_list_format(chosen);
        qd_item_set_text(qd_level_edit(level, QD_LAYERS, i), &qd_prop_groups, list);
    }
}

static void change(QdRuleModel *self, QdRulePlace place, const QdProperty *property, const QdValue *value)
{
    QdItem *ruleset = qd_rule_model_begin(self);
    QdItem *item = place.group == QD_NO_PLACE ? ruleset : qd_ruleset_edit_at(ruleset, place);
    if (value != NULL)
        qd_item_set(item, property, *value);
    else
        qd_item_unset(item, property);
    if (item->kind == QD_GROUPS && property == &qd_prop_name)
        follow_group_name(self, ruleset, place);
    if (property == &qd_prop_outputs || property == &qd_prop_opacity || property == &qd_prop_stop)
        qd_rule_refresh_opaque(item, qd_tile_is_opaque, qd_rule_model_level(self));
}

void qd_rule_model_set(QdRuleModel *self, QdRulePlace place, const QdProperty *property, const QdValue *value)
{
    if ((place.group == QD_NO_PLACE ? qd_rule_model_ruleset(self) : qd_rule_model_at(self, place)) == NULL)
        return;
    change(self, place, property, value);
    g_autofree char *label = property->label != NULL
                                 ? g_strdup_printf(C_("edit", "Change “%s”"), qd_property_label(property))
                                 : g_strdup(C_("edit", "Change a rule set"));
    g_autofree char *topic = g_strdup_printf("rule %d %d %s", place.group, place.rule, property->name);
    const bool is_typed =
        property->label != NULL && property->type != QD_TYPE_BOOL && property->type != QD_TYPE_CHOICE;
    qd_rule_model_commit(self, self->place, label, value != NULL && is_typed ? topic : NULL);
}

void qd_rule_model_set_outputs(QdRuleModel *self, const GArray *outputs, const char *topic)
{
    if (qd_rule_model_rule(self) == NULL)
        return;
    g_autofree char *text = qd_outputs_format((const QdRuleOutput *)outputs->data, outputs->len);
    change(self, self->place, &qd_prop_outputs, &(QdValue){.text = text});
    qd_rule_model_commit(self, self->place, C_("edit", "Change a rule’s tiles"), topic);
}

GArray *qd_rule_model_outputs(QdRuleModel *self)
{
    const QdItem *rule = qd_rule_model_rule(self);
    GArray *outputs = rule != NULL ? qd_outputs_parse(qd_item_text(rule, &qd_prop_outputs), NULL) : NULL;
    return outputs != NULL ? outputs : g_array_new(FALSE, FALSE, sizeof(QdRuleOutput));
}

static void qd_rule_model_finalize(GObject *object)
{
    QdRuleModel *self = QD_RULE_MODEL(object);
    g_clear_object(&self->bench);
    g_free(self->name);
    g_free(self->group_name);
    G_OBJECT_CLASS(qd_rule_model_parent_class)->finalize(object);
}

static void qd_rule_model_class_init(QdRuleModelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_rule_model_finalize;
    changed_signal =
        g_signal_new("changed", QD_TYPE_RULE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void qd_rule_model_init(QdRuleModel *self)
{
    self->name = g_strdup("");
    self->place = QD_NOWHERE;
}

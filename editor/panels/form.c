#include "form.h"

#include "base/i18n.h"
#include "edit/block-design.h"
#include "edit/blocks.h"
#include "form-field.h"
#include "level/art-properties.h"
#include "level/children.h"
#include "level/overrides.h"
#include "level/query.h"
#include "level/wires.h"

struct _QdForm {
    QdWorkbenchPanel parent;
    QdKind kind;
    GHashTable *keys;
    ptrdiff_t child; ///< The index of the child that is shown in their place, or -1.
    GPtrArray *fields;
    uint32_t generation; ///< Goes up with the items, so that edits of different ones are never joined.
};

G_DEFINE_FINAL_TYPE(QdForm, qd_form, QD_TYPE_WORKBENCH_PANEL)

static bool is_shown(const QdForm *self, const QdItem *item)
{
    return g_hash_table_contains(self->keys, GUINT_TO_POINTER(item->key));
}

// NULL when undo has taken the child away.
static const QdItem *subject_of(const QdForm *self, const QdItem *item)
{
    if (self->child < 0)
        return item;
    return (size_t)self->child < qd_item_count_children(item) ? qd_item_children(item)[self->child] : NULL;
}

static const QdItem *first_item(QdForm *self)
{
    QD_FOR_ITEMS(QdItem, item, qd_workbench_panel_level(self), self->kind) {
        if (is_shown(self, item))
            return subject_of(self, item);
    }
    return NULL;
}

// A start that takes another's seat gives it its own in exchange.
static void swap_seats(QdLevel *level, const QdObject *taker, const QdProperty *property, int64_t seat)
{
    for (size_t i = 0; i < qd_level_count(level, QD_OBJECTS); i++) {
        if (qd_object_seat(qd_level_get(level, QD_OBJECTS, i)) == seat)
            qd_item_set_number(qd_level_edit(level, QD_OBJECTS, i), property, qd_object_seat(taker));
    }
}

// NULL resets.
static void apply(QdForm *self, const QdProperty *property, const QdValue *value)
{
    QdLevel *level = qd_workbench_begin(qd_workbench_panel_bench(self));
    if (property->type == QD_TYPE_SEAT && value != NULL)
        swap_seats(level, (const QdObject *)first_item(self), property, value->number);
    for (size_t i = 0; i < qd_level_count(level, self->kind); i++) {
        if (!is_shown(self, qd_level_get(level, self->kind, i)))
            continue;
        QdItem *item = qd_level_edit(level, self->kind, i);
        item = self->child >= 0 ? qd_item_edit_child(item, (size_t)self->child) : item;
        if (value != NULL)
            qd_item_set(item, property, *value);
        else
            qd_item_unset(item, property);
        if (item->kind == QD_BLOCKS && property == &qd_prop_name)
            qd_level_rename_behaviour(level, ((const QdBlock *)item)->symbol);
    }
    // Translators: a step in the history. %s is a property, such as "Lives".
    g_autofree char *label = g_strdup_printf(C_("edit", "Change “%s”"), qd_property_label(property));
    g_autofree char *topic = g_strdup_printf("%p %u %s", (void *)self, self->generation, property->name);
    qd_document_commit_joining(qd_workbench_panel_document(self), label, value != NULL ? topic : NULL);
}

static void on_edited(QdForm *self, const QdValue *value, QdFormField *field)
{
    const QdProperty *property = qd_form_field_property(field);
    const QdItem *item = first_item(self);
    if (item == NULL)
        return;
    const bool names_a_block = value != NULL && item->kind == QD_BLOCKS && property == &qd_prop_name;
    if (names_a_block && !qd_blocks_check_name(qd_workbench_panel_level(self),
                                               ((const QdBlock *)item)->symbol, value->text, NULL))
        qd_form_field_set_note(field, _("Needs a name that no other block has"));
    else
        apply(self, property, value);
}

static void on_unify(QdForm *self, QdFormField *field)
{
    const QdItem *item = first_item(self);
    if (item == NULL)
        return;
    g_auto(QdValue) value = qd_item_get(item, qd_form_field_property(field));
    value.text = g_strdup(value.text);
    apply(self, qd_form_field_property(field), &value);
}

static bool is_built_in_block(const QdItem *item)
{
    return item->kind == QD_BLOCKS && qd_block_is_built_in((const QdBlock *)item);
}

bool qd_form_lacks_repeats(const QdItem *item, const QdProperty *property)
{
    for (int axis = 0; axis < 2; axis++) {
        if (property == &qd_prop_period[axis] || property == &qd_prop_drift[axis])
            return !qd_item_number(item, &qd_prop_repeat[axis]);
    }
    return false;
}

static bool has_field(const QdLevel *level, const GPtrArray *items, const QdProperty *property)
{
    const QdItem *first = items->pdata[0];
    if (property->label == NULL || property == &qd_prop_depth || property == &qd_prop_music ||
        property == &qd_prop_theme || (property == &qd_prop_name && first->kind == QD_PICTURES) ||
        (property == &qd_prop_seed && first->kind == QD_LAYERS) ||
        (property->type == QD_TYPE_SEAT && items->len > 1))
        return false;
    if (property == &qd_prop_wires || property == &qd_prop_inverted ||
        qd_form_lacks_repeats(first, property) ||
        (property == &qd_prop_picture && first->kind == QD_DECORATIONS))
        return false;
    if (property->applies != NULL && !property->applies(level) && !qd_item_has(first, property))
        return false;
    if (is_built_in_block(first) && qd_properties_find(qd_item_own_properties(first), property->name) == NULL)
        return false;
    for (guint i = 0; i < items->len; i++) {
        if (qd_item_find_property(items->pdata[i], property->name) != property)
            return false;
    }
    return true;
}

static GPtrArray *shared_properties(const QdLevel *level, const GPtrArray *items)
{
    GPtrArray *properties = g_ptr_array_new();
    for (size_t i = 0; items->len > 0 && qd_item_property(items->pdata[0], i) != NULL; i++) {
        const QdProperty *property = qd_item_property(items->pdata[0], i);
        if (has_field(level, items, property))
            g_ptr_array_add(properties, (void *)property);
    }
    // A block is made from its numbers to its look.
    static const QdProperty *const LOOK[] = {&qd_prop_tint, &qd_prop_picture};
    for (size_t i = 0; items->len > 0 && i < G_N_ELEMENTS(LOOK); i++) {
        if (((const QdItem *)items->pdata[0])->kind == QD_BLOCKS &&
            g_ptr_array_remove(properties, (void *)LOOK[i]))
            g_ptr_array_add(properties, (void *)LOOK[i]);
    }
    return properties;
}

// The field is disconnected first: as it loses the focus, it would give its typing to the next items.
static void remove_field(QdForm *self, guint index)
{
    GtkWidget *field = g_ptr_array_remove_index(self->fields, index);
    g_signal_handlers_disconnect_by_data(field, self);
    gtk_box_remove(GTK_BOX(self), field);
}

static void insert_field(QdForm *self, guint index, const QdProperty *property)
{
    QdFormField *field = qd_form_field_new(qd_workbench_panel_bench(self), property);
    if (self->kind == QD_SETTINGS && qd_document_project(qd_workbench_panel_document(self)) != NULL)
        qd_form_field_offer_move(field);
    g_signal_connect_object(field, "edited", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(field, "unify", G_CALLBACK(on_unify), self, G_CONNECT_SWAPPED);
    gtk_box_insert_child_after(GTK_BOX(self), GTK_WIDGET(field),
                               index > 0 ? self->fields->pdata[index - 1] : NULL);
    g_ptr_array_insert(self->fields, (int)index, field);
}

// Keeps the field of each property that stays.
static void update_fields(QdForm *self, GPtrArray *properties)
{
    for (guint i = self->fields->len; i-- > 0;) {
        if (!g_ptr_array_find(properties, qd_form_field_property(self->fields->pdata[i]), NULL))
            remove_field(self, i);
    }
    for (guint i = 0; i < properties->len; i++) {
        if (i == self->fields->len || qd_form_field_property(self->fields->pdata[i]) != properties->pdata[i])
            insert_field(self, i, properties->pdata[i]);
    }
    while (self->fields->len > properties->len)
        remove_field(self, self->fields->len - 1);
}

static QdFieldState state_of(const QdLevel *level, const GPtrArray *items, const QdProperty *property)
{
    QdFieldState state = {.value = qd_level_value(level, items->pdata[0], property),
                          .why_fixed = is_built_in_block(items->pdata[0])
                                           ? _("Only a block that you design can be changed.")
                                           : NULL};
    for (guint i = 0; i < items->len; i++) {
        const QdValue other = qd_level_value(level, items->pdata[i], property);
        state.is_mixed |= other.number != state.value.number || g_strcmp0(other.text, state.value.text) != 0;
        state.can_reset |= qd_item_is_part(items->pdata[i]) ? qd_part_is_overridden(items->pdata[i], property)
                                                            : qd_item_has(items->pdata[i], property);
    }
    state.is_shared = qd_item_value_is_shared(items->pdata[0], property);
    state.can_reset &= property->type != QD_TYPE_SEAT && property != &qd_prop_name &&
                       property != &qd_prop_foot[0] && property != &qd_prop_foot[1];
    return state;
}

static void qd_form_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdForm *self = QD_FORM(panel);
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    QD_FOR_ITEMS(QdItem, item, level, self->kind) {
        if (items->len == g_hash_table_size(self->keys))
            break;
        if (is_shown(self, item) && subject_of(self, item) != NULL)
            g_ptr_array_add(items, (void *)subject_of(self, item));
    }
    g_autoptr(GPtrArray) properties = shared_properties(level, items);
    update_fields(self, properties);
    for (guint i = 0; i < properties->len; i++) {
        const QdFieldState state = state_of(level, items, properties->pdata[i]);
        qd_form_field_show(self->fields->pdata[i], &state);
    }
    gtk_widget_set_visible(GTK_WIDGET(self), properties->len > 0);
}

static void show(QdForm *self, QdKind kind, const uint32_t *keys, size_t count, ptrdiff_t child)
{
    bool is_same = kind == self->kind && child == self->child && count == g_hash_table_size(self->keys);
    for (size_t i = 0; is_same && i < count; i++)
        is_same = g_hash_table_contains(self->keys, GUINT_TO_POINTER(keys[i]));
    if (is_same)
        return;
    self->kind = kind;
    self->child = child;
    self->generation++;
    g_hash_table_remove_all(self->keys);
    for (size_t i = 0; i < count; i++)
        g_hash_table_add(self->keys, GUINT_TO_POINTER(keys[i]));
    qd_workbench_panel_queue_update(self);
}

void qd_form_show(GtkWidget *form, QdKind kind, const uint32_t *keys, size_t count)
{
    show(QD_FORM(form), kind, keys, count, -1);
}

void qd_form_show_child(GtkWidget *form, const QdItem *parent, size_t index)
{
    show(QD_FORM(form), parent->kind, &parent->key, 1, (ptrdiff_t)index);
}

void qd_form_focus(GtkWidget *form, const QdProperty *property)
{
    QdForm *self = QD_FORM(form);
    g_autoptr(QdLevel) level = qd_level_copy(qd_workbench_panel_level(self));
    qd_form_update(QD_WORKBENCH_PANEL(self), level);
    for (guint i = 0; i < self->fields->len; i++) {
        if (qd_form_field_property(self->fields->pdata[i]) == property)
            qd_form_field_focus(self->fields->pdata[i]);
    }
}

static void qd_form_finalize(GObject *object)
{
    QdForm *self = QD_FORM(object);
    g_hash_table_unref(self->keys);
    g_ptr_array_unref(self->fields);
    G_OBJECT_CLASS(qd_form_parent_class)->finalize(object);
}

static void qd_form_class_init(QdFormClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_form_finalize;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_form_update;
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "form.ui");
}

static void qd_form_init(QdForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->keys = g_hash_table_new(NULL, NULL);
    self->child = -1;
    self->fields = g_ptr_array_new();
}

GtkWidget *qd_form_new(QdWorkbench *bench)
{
    return g_object_new(QD_TYPE_FORM, "workbench", bench, NULL);
}

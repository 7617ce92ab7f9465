#include "form.h"

#include "base/i18n.h"
#include "edit/blocks.h"
#include "level/query.h"
#include "picture-picker.h"
#include "spin-button.h"

#include <math.h>

typedef struct Form Form;

typedef struct {
    Form *form;
    const QdProperty *property;
    GtkWidget *editor, *reset, *note, *unify;
} Field;

struct Form {
    QdPanel panel;
    QdKind kind;
    GHashTable *keys;
    GPtrArray *fields;
    uint32_t generation; ///< Goes up with the items, so that edits of different ones are never joined.
};

GtkWidget *qd_form_row_new(const char *title, const char *subtitle, GtkWidget *editor)
{
    GtkWidget *note = qd_paragraph_new(subtitle, "dim-label caption");
    gtk_widget_set_visible(note, subtitle != NULL);
    GtkWidget *text = qd_box_new(GTK_ORIENTATION_VERTICAL, 0, qd_paragraph_new(title, NULL), note, NULL);
    gtk_widget_set_valign(text, GTK_ALIGN_CENTER);
    gtk_widget_set_valign(editor, GTK_ALIGN_CENTER);
    GtkWidget *row =
        qd_styled(qd_box_new(GTK_ORIENTATION_HORIZONTAL, 4, text, qd_named(editor, title), NULL), "form-row");
    g_object_set_data(G_OBJECT(row), "note", note);
    return row;
}

static bool is_shown(const Form *form, const QdItem *item)
{
    return g_hash_table_contains(form->keys, GUINT_TO_POINTER(item->key));
}

static const QdItem *first_item(const Form *form)
{
    QD_FOR_ITEMS(QdItem, item, qd_panel_level(&form->panel), form->kind) {
        if (is_shown(form, item))
            return item;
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
static void apply(Field *field, const QdValue *value)
{
    Form *form = field->form;
    if (form->panel.is_refreshing || form->panel.is_gone || first_item(form) == NULL)
        return;
    QdLevel *level = qd_workbench_begin(form->panel.bench);
    if (field->property->type == QD_TYPE_SEAT && value != NULL)
        swap_seats(level, (const QdObject *)first_item(form), field->property, value->number);
    for (size_t i = 0; i < qd_level_count(level, form->kind); i++) {
        if (!is_shown(form, qd_level_get(level, form->kind, i)))
            continue;
        if (value != NULL)
            qd_item_set(qd_level_edit(level, form->kind, i), field->property, *value);
        else
            qd_item_unset(qd_level_edit(level, form->kind, i), field->property);
    }
    // Translators: a step in the history. %s is a property, such as "Lives".
    g_autofree char *label = g_strdup_printf(C_("edit", "Change “%s”"), qd_property_label(field->property));
    g_autofree char *topic =
        g_strdup_printf("%p %u %s", (void *)form, form->generation, field->property->name);
    qd_document_commit_joining(qd_workbench_document(form->panel.bench), label, value != NULL ? topic : NULL);
}

static double scale_of(const QdProperty *property)
{
    return property->type == QD_TYPE_FIXED ? QD_FIXED_ONE : 1;
}

static void on_number(Field *field)
{
    apply(field, &(QdValue){.number = llround(gtk_spin_button_get_value(GTK_SPIN_BUTTON(field->editor)) *
                                              scale_of(field->property))});
}

static void on_switch(Field *field)
{
    apply(field, &(QdValue){.number = gtk_switch_get_active(GTK_SWITCH(field->editor))});
}

static void on_choice(Field *field)
{
    apply(field, &(QdValue){.number = gtk_drop_down_get_selected(GTK_DROP_DOWN(field->editor))});
}

static void on_colour(Field *field)
{
    apply(field, &(QdValue){.number = qd_colour_chosen(GTK_COLOR_CHOOSER(field->editor))});
}

// The form may have been built again while the dialog was open.
static void on_picture_chosen(GtkWidget *button, const char *reference)
{
    if (gtk_widget_get_root(button) != NULL)
        apply(g_object_get_data(G_OBJECT(button), "field"), &(QdValue){.text = (char *)reference});
}

static void on_picture(Field *field)
{
    g_object_set_data(G_OBJECT(field->editor), "field", field);
    qd_picture_picker_show(field->editor, field->form->panel.bench, on_picture_chosen);
}

static void show_note(Field *field, const char *text)
{
    gtk_label_set_text(GTK_LABEL(field->note), text != NULL ? text : "");
    gtk_widget_set_visible(field->note, text != NULL);
}

static void on_text(Field *field)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(field->editor));
    const QdItem *item = first_item(field->form);
    const bool names_a_block = item != NULL && item->kind == QD_BLOCKS && field->property == &qd_prop_name;
    if (names_a_block && !field->form->panel.is_refreshing &&
        !qd_blocks_check_name(qd_panel_level(&field->form->panel), ((const QdBlock *)item)->symbol, text,
                              NULL))
        show_note(field, _("Needs a name that no other block has"));
    else
        apply(field, &(QdValue){.text = (char *)text});
}

static void on_point(Field *field)
{
    QdWorkbench *bench = field->form->panel.bench;
    if (field->form->panel.is_refreshing)
        return;
    QdToolOptions options = *qd_workbench_options(bench);
    options.pointing =
        gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(field->editor)) ? field->property : NULL;
    options.tool = QD_TOOL_OBJECT;
    qd_workbench_set_options(bench, options);
    gtk_widget_activate_action(field->editor, "win.focus-canvas", NULL);
}

static void on_unify(Field *field)
{
    g_auto(QdValue) value = qd_item_get(first_item(field->form), field->property);
    value.text = g_strdup(value.text);
    apply(field, &value);
}

static void on_reset(Field *field)
{
    apply(field, NULL);
}

static GtkWidget *choice_editor_new(const QdProperty *property)
{
    GtkStringList *labels = gtk_string_list_new(NULL);
    for (const QdChoice *choice = qd_property_choices(property); choice->name != NULL; choice++)
        gtk_string_list_append(labels, qd_choice_label(choice));
    return gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
}

static GtkWidget *connected(Field *field, GtkWidget *editor, const char *signal,
                            void (*handler)(Field *field))
{
    g_signal_connect_swapped(editor, signal, G_CALLBACK(handler), field);
    return editor;
}

static GtkWidget *editor_new(Field *field)
{
    const QdProperty *property = field->property;
    if (property == &qd_prop_picture)
        return connected(field, gtk_button_new_with_label(_("Choose…")), "clicked", on_picture);
    switch (property->type) {
    case QD_TYPE_INT:
    case QD_TYPE_SEAT:
    case QD_TYPE_FIXED:
        return connected(field,
                         qd_spin_button_new(qd_property_label(property),
                                            (double)property->min / scale_of(property),
                                            (double)property->max / scale_of(property),
                                            property->type != QD_TYPE_FIXED, field->form->panel.bench),
                         "value-changed", on_number);
    case QD_TYPE_BOOL:
        return connected(field, gtk_switch_new(), "notify::active", on_switch);
    case QD_TYPE_CHOICE:
    case QD_TYPE_DIRECTION:
        return connected(field, choice_editor_new(property), "notify::selected", on_choice);
    case QD_TYPE_COLOUR:
        return connected(field, gtk_color_button_new(), "color-set", on_colour);
    case QD_TYPE_TEXT:
        return connected(field, g_object_new(GTK_TYPE_ENTRY, "width-chars", 14, "max-width-chars", 14, NULL),
                         "changed", on_text);
    case QD_TYPE_LINK:
    case QD_TYPE_PATH:
        break;
    }
    return connected(field,
                     // Translators: verbs, on buttons: pick an object on the level, or draw a path on it.
                     gtk_toggle_button_new_with_label(property->type == QD_TYPE_LINK ? _("Pick") : _("Draw")),
                     "toggled", on_point);
}

static void add_field(Form *form, const QdProperty *property)
{
    Field *field = g_new0(Field, 1);
    *field = (Field){.form = form, .property = property};
    field->editor = editor_new(field);
    GtkWidget *row = qd_form_row_new(qd_property_label(property), NULL, field->editor);
    gtk_widget_set_tooltip_text(row, qd_property_description(property));
    field->note = g_object_get_data(G_OBJECT(row), "note");
    g_autofree char *reset = g_strdup_printf(_("Reset “%s”"), qd_property_label(property));
    field->reset =
        connected(field, qd_icon_button_new("qd-reset-symbolic", reset, NULL), "clicked", on_reset);
    field->unify =
        connected(field, qd_icon_button_new("object-select-symbolic", _("Give Them All This Value"), NULL),
                  "clicked", on_unify);
    gtk_box_append(GTK_BOX(row), field->unify);
    gtk_box_append(GTK_BOX(row), field->reset);
    gtk_box_append(GTK_BOX(form->panel.root), row);
    g_ptr_array_add(form->fields, field);
}

static char *describe(const Field *field, QdValue value)
{
    const QdProperty *property = field->property;
    const char *unit = qd_unit_label(property->unit);
    if (property->type == QD_TYPE_LINK) {
        const QdObject *target = qd_level_object_with_id(qd_panel_level(&field->form->panel), value.text);
        // Translators: an object and its cell, such as "Door at 3, 4".
        return target != NULL ? g_strdup_printf(_("%s at %d, %d"), qd_object_type_label(target->type),
                                                target->cell.x, target->cell.y)
                              : g_strdup(_("Not linked"));
    }
    if (property->type == QD_TYPE_PATH) {
        g_autoptr(GArray) points = qd_path_parse(value.text);
        return g_strdup_printf(qd_plural("%u point", "%u points", points->len), points->len);
    }
    if (property == &qd_prop_picture && *value.text != '\0')
        return qd_text_excerpt(value.text);
    if (!GTK_IS_SPIN_BUTTON(field->editor))
        return NULL;
    const double min = (double)property->min / scale_of(property);
    const double max = (double)property->max / scale_of(property);
    // Translators: a range with its unit, such as "1 to 9 cells".
    return unit != NULL ? g_strdup_printf(_("%g to %g %s"), min, max, unit)
                        : g_strdup_printf(_("%g to %g"), min, max);
}

static void show_value(Field *field, QdValue value)
{
    GtkWidget *editor = field->editor;
    if (GTK_IS_SPIN_BUTTON(editor)) {
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(editor), (double)value.number / scale_of(field->property));
    } else if (GTK_IS_SWITCH(editor)) {
        gtk_switch_set_active(GTK_SWITCH(editor), value.number != 0);
    } else if (GTK_IS_DROP_DOWN(editor)) {
        gtk_drop_down_set_selected(GTK_DROP_DOWN(editor), (guint)value.number);
    } else if (GTK_IS_COLOR_BUTTON(editor)) {
        qd_colour_show(GTK_COLOR_CHOOSER(editor), value.number);
    } else if (GTK_IS_ENTRY(editor)) {
        qd_entry_show(editor, value.text);
    } else if (GTK_IS_TOGGLE_BUTTON(editor)) {
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(editor),
                                     qd_workbench_options(field->form->panel.bench)->pointing ==
                                         field->property);
    }
}

static void refresh_field(Field *field, const QdItem *first)
{
    const Form *form = field->form;
    const QdValue value = qd_level_value(qd_panel_level(&form->panel), first, field->property);
    bool is_mixed = false;
    bool is_set = false;
    QD_FOR_ITEMS(QdItem, item, qd_panel_level(&form->panel), form->kind) {
        if (!is_shown(form, item))
            continue;
        const QdValue other = qd_level_value(qd_panel_level(&form->panel), item, field->property);
        is_mixed |= other.number != value.number || g_strcmp0(other.text, value.text) != 0;
        is_set |= qd_item_has(item, field->property);
    }
    show_value(field, value);
    g_autofree char *note = is_mixed ? g_strdup(_("They differ")) : describe(field, value);
    show_note(field, note);
    gtk_widget_set_visible(field->unify, is_mixed);
    const bool resets = is_set && field->property->type != QD_TYPE_SEAT && field->property != &qd_prop_name;
    gtk_widget_set_sensitive(field->reset, resets);
    gtk_widget_set_opacity(field->reset, resets ? 1 : 0);
    gtk_widget_set_sensitive(field->editor,
                             first->kind != QD_BLOCKS || !qd_block_is_built_in((const QdBlock *)first));
}

static GPtrArray *shared_properties(const Form *form, const QdItem *first)
{
    GPtrArray *properties = g_ptr_array_new();
    const bool is_built_in =
        first != NULL && first->kind == QD_BLOCKS && qd_block_is_built_in((const QdBlock *)first);
    for (size_t i = 0; first != NULL && qd_item_property(first, i) != NULL; i++) {
        const QdProperty *property = qd_item_property(first, i);
        bool is_shared =
            property->label != NULL && property != &qd_prop_depth &&
            (property != &qd_prop_name || first->kind != QD_PICTURES) &&
            (property->applies == NULL || property->applies(qd_panel_level(&form->panel)) ||
             qd_item_has(first, property)) &&
            (property->type != QD_TYPE_SEAT || g_hash_table_size(form->keys) == 1) &&
            (!is_built_in || qd_properties_find(qd_item_own_properties(first), property->name) != NULL);
        QD_FOR_ITEMS(QdItem, item, qd_panel_level(&form->panel), form->kind)
            is_shared = is_shared &&
                        (!is_shown(form, item) || qd_item_find_property(item, property->name) == property);
        if (is_shared)
            g_ptr_array_add(properties, (void *)property);
    }
    return properties;
}

static void refresh(void *data)
{
    Form *form = data;
    const QdItem *first = first_item(form);
    g_autoptr(GPtrArray) properties = shared_properties(form, first);
    bool is_same = properties->len == form->fields->len;
    for (guint i = 0; is_same && i < properties->len; i++)
        is_same = properties->pdata[i] == ((const Field *)form->fields->pdata[i])->property;
    if (!is_same) {
        for (guint i = 0; i < form->fields->len; i++)
            g_signal_handlers_disconnect_by_data(((Field *)form->fields->pdata[i])->editor,
                                                 form->fields->pdata[i]);
        qd_box_empty(form->panel.root);
        g_ptr_array_set_size(form->fields, 0);
        for (guint i = 0; i < properties->len; i++)
            add_field(form, properties->pdata[i]);
    }
    for (guint i = 0; first != NULL && i < form->fields->len; i++)
        refresh_field(form->fields->pdata[i], first);
    gtk_widget_set_visible(form->panel.root, form->fields->len > 0);
}

static void clear(void *data)
{
    g_hash_table_unref(((Form *)data)->keys);
    g_ptr_array_unref(((Form *)data)->fields);
}

GtkWidget *qd_form_new(QdWorkbench *bench)
{
    GtkWidget *root = qd_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), "card form");
    Form *form = qd_panel_attach(root, bench, sizeof *form, refresh, clear);
    form->keys = g_hash_table_new(NULL, NULL);
    form->fields = g_ptr_array_new_with_free_func(g_free);
    return root;
}

void qd_form_show(GtkWidget *root, QdKind kind, const uint32_t *keys, size_t count)
{
    Form *form = qd_panel_of(root);
    bool is_same = kind == form->kind && count == g_hash_table_size(form->keys);
    for (size_t i = 0; is_same && i < count; i++)
        is_same = g_hash_table_contains(form->keys, GUINT_TO_POINTER(keys[i]));
    if (is_same)
        return;
    form->kind = kind;
    form->generation++;
    g_hash_table_remove_all(form->keys);
    for (size_t i = 0; i < count; i++)
        g_hash_table_add(form->keys, GUINT_TO_POINTER(keys[i]));
    qd_panel_queue_refresh(&form->panel);
}

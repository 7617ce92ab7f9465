#include "theme-form.h"

#include "art/themes.h"
#include "base/i18n.h"
#include "common/labels.h"
#include "edit/theme-choice.h"
#include "edit/theme-edits.h"
#include "level/children.h"
#include "panels/form-field.h"
#include "panels/form.h"

struct _QdThemeForm {
    QdWorkbenchPanel parent;
    QdPropertyList properties;
    QdPropertyList built; ///< Those that it has fields for.
    QdThemePath path;
};

G_DEFINE_FINAL_TYPE(QdThemeForm, qd_theme_form, QD_TYPE_WORKBENCH_PANEL)

static const QdItem *child_at(const QdItem *item, ptrdiff_t index)
{
    if (item == NULL || index < 0)
        return item;
    return (size_t)index < qd_item_count_children(item) ? qd_item_children(item)[index] : NULL;
}

// NULL when undo has taken it away.
static const QdItem *shown_item(const QdThemeForm *self, const QdLevel *level)
{
    return child_at(child_at(qd_level_theme(level), self->path.child), self->path.grandchild);
}

static QdItem *edit_child(QdItem *item, ptrdiff_t index)
{
    return index >= 0 ? qd_item_edit_child(item, (size_t)index) : item;
}

static void on_edited(QdThemeForm *self, const QdValue *value, QdFormField *field)
{
    const QdProperty *property = qd_form_field_property(field);
    const QdItem *shown = shown_item(self, qd_workbench_panel_level(self));
    if (shown == NULL || qd_item_find_property(shown, property->name) != property)
        return;
    QdDocument *document = qd_workbench_panel_document(self);
    QdItem *item = edit_child(edit_child(qd_theme_begin(document), self->path.child), self->path.grandchild);
    if (value == NULL)
        qd_item_unset(item, property);
    else if (property == &qd_prop_darkness)
        qd_theme_set_darkness(item, qd_document_draft(document), value->number);
    else
        qd_item_set(item, property, *value);
    if (property == &qd_prop_picture)
        qd_item_unset(item, &qd_prop_tile);
    g_autofree char *label = g_strdup_printf(C_("edit", "Change “%s”"), qd_property_label(property));
    g_autofree char *topic =
        g_strdup_printf("theme %td %td %s", self->path.child, self->path.grandchild, property->name);
    qd_theme_commit(document, label, value != NULL ? topic : NULL);
}

// A field is disconnected first: as it loses the focus, it would give its typing to the next item.
static void build_fields(QdThemeForm *self)
{
    GtkWidget *old = NULL;
    while ((old = gtk_widget_get_first_child(GTK_WIDGET(self))) != NULL) {
        g_signal_handlers_disconnect_by_data(old, self);
        gtk_box_remove(GTK_BOX(self), old);
    }
    self->built = self->properties;
    for (QdPropertyList property = self->built; *property != NULL; property++) {
        QdFormField *field = qd_form_field_new(qd_workbench_panel_bench(self), *property);
        g_signal_connect_object(field, "edited", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
        gtk_box_append(GTK_BOX(self), GTK_WIDGET(field));
    }
}

// Some mean nothing until another is set.
static bool applies(const QdItem *item, const QdProperty *property)
{
    return !qd_form_lacks_repeats(item, property) &&
           (property != &qd_prop_horizon || qd_item_has(item, &qd_prop_sky));
}

static void show_field(QdFormField *field, const QdItem *item)
{
    const QdProperty *property = qd_form_field_property(field);
    const QdValue value = qd_item_get(item, property);
    const bool is_needed = property == &qd_prop_name || property == &qd_prop_picture;
    qd_form_field_show(field, &(QdFieldState){value, .can_reset = qd_item_has(item, property) && !is_needed});
    if (property->type == QD_TYPE_COLOUR && value.number == QD_NO_COLOUR)
        qd_form_field_set_note(field, property == &qd_prop_sky ? _("None: the game’s own ground shows")
                                                               : C_("colour", "None"));
    if (property == &qd_prop_seed)
        qd_form_field_set_note(field, _("Another number varies the tiles"));
    gtk_widget_set_visible(GTK_WIDGET(field), applies(item, property));
}

static void qd_theme_form_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdThemeForm *self = QD_THEME_FORM(panel);
    const QdItem *item = self->properties != NULL ? shown_item(self, level) : NULL;
    gtk_widget_set_visible(GTK_WIDGET(self), item != NULL);
    if (item == NULL)
        return;
    if (self->built != self->properties)
        build_fields(self);
    for (GtkWidget *field = gtk_widget_get_first_child(GTK_WIDGET(self)); field != NULL;
         field = gtk_widget_get_next_sibling(field))
        show_field(QD_FORM_FIELD(field), item);
}

void qd_theme_form_show(GtkWidget *form, QdPropertyList properties, QdThemePath path)
{
    QD_THEME_FORM(form)->properties = properties;
    QD_THEME_FORM(form)->path = path;
    qd_workbench_panel_queue_update(form);
}

static void qd_theme_form_class_init(QdThemeFormClass *class)
{
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_theme_form_update;
}

static void qd_theme_form_init(QdThemeForm *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    qd_styled(GTK_WIDGET(self), "card form");
}

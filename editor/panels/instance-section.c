#include "instance-section.h"

#include "base/i18n.h"
#include "command-button.h"
#include "common/labels.h"
#include "edit/tool-prefab.h"
#include "level/overrides.h"
#include "level/prefab.h"
#include "level/query.h"

enum {
    MAX_LISTED_OVERRIDES = 8
};

struct _QdInstanceSection {
    QdWorkbenchPanel parent;
    GtkWidget *title, *detail, *edit, *reset;
};

G_DEFINE_FINAL_TYPE(QdInstanceSection, qd_instance_section, QD_TYPE_WORKBENCH_PANEL)

// In the inspector's words, where the object is there to give them.
static void append_override(GString *text, const QdLevel *level, const QdInstance *instance,
                            const QdItem *override)
{
    const char *name = qd_item_text(override, &qd_prop_property);
    const char *object = qd_item_text(override, &qd_prop_object);
    g_autofree char *id = g_strconcat(qd_instance_id(instance), "/", object, NULL);
    const QdObject *part = qd_level_object_with_id(level, id);
    const QdProperty *property = part != NULL ? qd_item_find_property(&part->item, name) : NULL;
    g_autofree char *owner = qd_text_excerpt(part != NULL ? qd_object_type_label(part->type) : object);
    g_autofree char *label =
        qd_text_excerpt(property != NULL && property->label != NULL ? qd_property_label(property) : name);
    g_string_append_printf(text, "\n%s · %s", owner, label);
}

static char *describe_overrides(const QdLevel *level, const QdInstance *instance)
{
    const size_t count = qd_instance_count_overrides(instance);
    if (count == 0)
        return g_strdup(_("Change one of its objects to override the prefab here only."));
    GString *text = g_string_new(NULL);
    g_string_printf(text, qd_plural("%zu override:", "%zu overrides:", count), count);
    for (size_t i = 0; i < MIN(count, MAX_LISTED_OVERRIDES); i++)
        append_override(text, level, instance, qd_instance_override(instance, i));
    return g_string_free(g_string_append(text, count > MAX_LISTED_OVERRIDES ? "\n…" : ""), FALSE);
}

static void qd_instance_section_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdInstanceSection *self = QD_INSTANCE_SECTION(panel);
    QdWorkbench *bench = qd_workbench_panel_bench(self);
    g_autoptr(GHashTable) keys = qd_workbench_instance_keys(bench);
    const guint count = g_hash_table_size(keys);
    gtk_widget_set_visible(GTK_WIDGET(self), count > 0);
    if (count == 0)
        return;
    const QdInstance *instance = qd_workbench_instance(bench);
    g_autofree char *title = instance != NULL
                                 ? g_strdup_printf(_("Instance of “%s”"), qd_instance_prefab(instance))
                                 : g_strdup_printf(qd_plural("%u instance", "%u instances", count), count);
    g_autofree char *detail = instance != NULL ? describe_overrides(level, instance) : NULL;
    qd_label_show(self->title, title);
    qd_label_show(self->detail, detail != NULL ? detail : _("A change here applies to all of them."));
    gtk_widget_set_visible(self->edit, instance != NULL);
    gtk_widget_set_visible(self->reset, instance == NULL || qd_instance_count_overrides(instance) > 0);
}

static void qd_instance_section_class_init(QdInstanceSectionClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_instance_section_update;
    g_type_ensure(QD_TYPE_COMMAND_BUTTON);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "instance-section.ui");
    gtk_widget_class_bind_template_child(widget, QdInstanceSection, title);
    gtk_widget_class_bind_template_child(widget, QdInstanceSection, detail);
    gtk_widget_class_bind_template_child(widget, QdInstanceSection, edit);
    gtk_widget_class_bind_template_child(widget, QdInstanceSection, reset);
}

static void qd_instance_section_init(QdInstanceSection *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

#include "new-type.h"

#include "base/i18n.h"
#include "common/dialogs.h"
#include "level/types.h"
#include "panels/form-row.h"
#include "script/compiler.h"
#include "script/subject.h"

struct _QdNewTypeDialog {
    AdwWindow parent;
    GtkWidget *name, *create;
    GtkDropDown *origin; ///< The templates, and then the program's types.
    QdWorkbench *bench;
    QdProgram *program;
    const QdTemplate *templates;
    guint n_templates;
};

G_DEFINE_FINAL_TYPE(QdNewTypeDialog, qd_new_type_dialog, ADW_TYPE_WINDOW)

static void on_create(QdNewTypeDialog *self)
{
    const guint index = gtk_drop_down_get_selected(self->origin);
    const QdDefinition *copied =
        index >= self->n_templates ? self->program->definitions->pdata[index - self->n_templates] : NULL;
    const bool is_block = copied != NULL ? copied->is_block : self->templates[index].is_block;
    const char *title = gtk_editable_get_text(GTK_EDITABLE(self->name));
    QdLevel *level = qd_workbench_begin(self->bench);
    g_autoptr(QdSubject) original = copied != NULL ? qd_subject_open(level, copied->name, is_block) : NULL;
    g_autoptr(QdProblems) problems = qd_problems_new();
    const char *name = original != NULL
                           ? qd_level_add_copy_of(level, original, title, problems)
                           : qd_level_add_from_template(
                                 level, &self->templates[MIN(index, self->n_templates - 1)], title, problems);
    qd_document_commit(qd_workbench_document(self->bench), C_("edit", "Make a character or block"));
    if (name == NULL) {
        qd_dialog_tell_problems(self->name, _("It could not be made"), problems);
        return;
    }
    g_signal_emit_by_name(self, "made", name, is_block);
    gtk_window_close(GTK_WINDOW(self));
}

static void on_name_changed(QdNewTypeDialog *self, GtkEditable *entry)
{
    g_autofree char *name = qd_text_storable(gtk_editable_get_text(entry));
    gtk_widget_set_sensitive(self->create, *name != '\0');
}

static void list_origins(QdNewTypeDialog *self)
{
    g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
    for (; self->templates[self->n_templates].name != NULL; self->n_templates++)
        gtk_string_list_append(labels, qd_translate("template", self->templates[self->n_templates].label));
    for (guint i = 0; i < self->program->definitions->len; i++) {
        // Translators: %s is a character or a block, such as "Beetle".
        g_autofree char *label =
            g_strdup_printf(_("A copy of “%s”"), qd_definition_title(self->program->definitions->pdata[i]));
        gtk_string_list_append(labels, label);
    }
    gtk_drop_down_set_model(self->origin, G_LIST_MODEL(labels));
}

static void qd_new_type_dialog_finalize(GObject *object)
{
    QdNewTypeDialog *self = QD_NEW_TYPE_DIALOG(object);
    qd_program_unref(self->program);
    g_clear_object(&self->bench);
    G_OBJECT_CLASS(qd_new_type_dialog_parent_class)->finalize(object);
}

static void qd_new_type_dialog_class_init(QdNewTypeDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_new_type_dialog_finalize;
    g_signal_new("made", QD_TYPE_NEW_TYPE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_STRING, G_TYPE_BOOLEAN);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    g_type_ensure(QD_TYPE_FORM_ROW);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/editor/workshop/new-type.ui");
    gtk_widget_class_bind_template_child(widget_class, QdNewTypeDialog, name);
    gtk_widget_class_bind_template_child(widget_class, QdNewTypeDialog, create);
    gtk_widget_class_bind_template_child(widget_class, QdNewTypeDialog, origin);
    gtk_widget_class_bind_template_callback(widget_class, on_create);
    gtk_widget_class_bind_template_callback(widget_class, on_name_changed);
}

static void qd_new_type_dialog_init(QdNewTypeDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_window_set_focus(GTK_WINDOW(self), self->name);
}

GtkWindow *qd_new_type_dialog_new(GtkWindow *parent, QdWorkbench *bench)
{
    QdNewTypeDialog *self = g_object_new(QD_TYPE_NEW_TYPE_DIALOG, "transient-for", parent, NULL);
    self->bench = g_object_ref(bench);
    self->program = qd_level_program(qd_workbench_level(bench), NULL);
    self->templates = qd_level_templates(qd_workbench_level(bench));
    list_origins(self);
    return GTK_WINDOW(self);
}

#include "base/i18n.h"
#include "common/dialogs.h"
#include "level/types.h"
#include "panels/form.h"
#include "parts.h"

typedef struct {
    GtkWidget *parent, *name, *model;
    QdWorkbench *bench;
    QdTypeMade made;
    GtkWindow *dialog;
    QdProgram *program;
    guint n_templates;
} Dialog;

static void on_create(Dialog *self)
{
    const guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->model));
    const QdDefinition *copied =
        index >= self->n_templates ? self->program->definitions->pdata[index - self->n_templates] : NULL;
    const bool is_block = copied != NULL ? copied->is_block : qd_templates[index].is_block;
    const char *title = gtk_editable_get_text(GTK_EDITABLE(self->name));
    QdLevel *level = qd_workbench_begin(self->bench);
    g_autoptr(QdSubject) model = copied != NULL ? qd_subject_open(level, copied->name, is_block) : NULL;
    g_autoptr(QdProblems) problems = qd_problems_new();
    const char *name =
        model != NULL ? qd_level_add_copy_of(level, model, title, problems)
                      : qd_level_add_from_template(level, &qd_templates[MIN(index, self->n_templates - 1)],
                                                   title, problems);
    qd_document_commit(qd_workbench_document(self->bench), C_("edit", "Make a character or block"));
    if (name == NULL) {
        qd_dialog_tell_problems(self->name, _("It could not be made"), problems);
        return;
    }
    self->made(self->parent, name, is_block);
    gtk_window_close(self->dialog);
}

static void on_name(GtkEditable *entry, GtkWidget *create)
{
    g_autofree char *name = qd_text_storable(gtk_editable_get_text(entry));
    gtk_widget_set_sensitive(create, *name != '\0');
}

static void free_dialog(void *data)
{
    Dialog *self = data;
    qd_program_unref(self->program);
    g_object_unref(self->bench);
    g_object_unref(self->parent);
    g_free(self);
}

void qd_new_type_dialog_show(GtkWidget *parent, QdWorkbench *bench, QdTypeMade made)
{
    Dialog *self = g_memdup2(&(Dialog){g_object_ref(parent), .bench = g_object_ref(bench), .made = made,
                                       .program = qd_clockwork_program(qd_workbench_level(bench), NULL)},
                             sizeof *self);
    GtkStringList *labels = gtk_string_list_new(NULL);
    for (; qd_templates[self->n_templates].name != NULL; self->n_templates++)
        gtk_string_list_append(labels, qd_translate("template", qd_templates[self->n_templates].label));
    for (guint i = 0; i < self->program->definitions->len; i++) {
        // Translators: %s is a character or a block, such as "Beetle".
        g_autofree char *label =
            g_strdup_printf(_("A copy of “%s”"), qd_definition_title(self->program->definitions->pdata[i]));
        gtk_string_list_append(labels, label);
    }
    self->model = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
    self->name =
        g_object_new(GTK_TYPE_ENTRY, "activates-default", TRUE, "max-length", 40, "width-chars", 24, NULL);
    GtkWidget *create =
        g_object_new(GTK_TYPE_BUTTON, "label", _("C_reate"), "use-underline", TRUE, "sensitive", FALSE, NULL);
    g_signal_connect_swapped(create, "clicked", G_CALLBACK(on_create), self);
    g_signal_connect(self->name, "changed", G_CALLBACK(on_name), create);
    GtkWidget *form = qd_styled(qd_box_new(GTK_ORIENTATION_VERTICAL, 0,
                                           qd_form_row_new(C_("property", "Name"), NULL, self->name),
                                           qd_form_row_new(_("Start from"), NULL, self->model), NULL),
                                "card form");
    self->dialog =
        qd_dialog_new(parent, _("New Character or Block"),
                      qd_styled(qd_box_new(GTK_ORIENTATION_VERTICAL, 0, form, NULL), "page-content"), create);
    g_object_set_data_full(G_OBJECT(self->dialog), "dialog", self, free_dialog);
    gtk_window_set_default_size(self->dialog, 460, -1);
    gtk_window_set_focus(self->dialog, self->name);
    gtk_window_present(self->dialog);
}

#include "new-type.h"

#include "base/i18n.h"
#include "common/dialogs.h"
#include "edit/block-design.h"
#include "edit/picks.h"
#include "level/types.h"
#include "panels/form-row.h"
#include "script/compiler.h"
#include "script/subject.h"

struct _QdNewTypeDialog {
    AdwWindow parent;
    GtkWidget *name, *create;
    GtkDropDown *origin;
    QdWorkbench *bench;
    GArray *origins;
};

/// Only one is set.
typedef struct {
    const QdTemplate *template;
    QdName object;
    gunichar block;
} Origin;

G_DEFINE_FINAL_TYPE(QdNewTypeDialog, qd_new_type_dialog, ADW_TYPE_WINDOW)

// Returns the new type's name, or NULL.
static const char *add_type(QdLevel *level, const Origin *origin, const char *title, QdProblems *problems)
{
    if (qd_level_behaviour_refusal(level) != NULL) {
        qd_problems_error(problems, 0, "%s", qd_level_behaviour_refusal(level));
        return NULL;
    }
    if (origin->template != NULL)
        return qd_level_add_from_template(level, origin->template, title, problems);
    g_autoptr(QdSubject) original = qd_subject_open(level, origin->object, false);
    return original != NULL ? qd_level_add_copy_of(level, original, title, problems) : NULL;
}

static void on_create(QdNewTypeDialog *self)
{
    const Origin origin = g_array_index(self->origins, Origin, gtk_drop_down_get_selected(self->origin));
    const char *title = gtk_editable_get_text(GTK_EDITABLE(self->name));
    QdLevel *level = qd_workbench_begin(self->bench);
    g_autoptr(QdProblems) problems = qd_problems_new();
    // The file may have been read again in the meantime.
    const bool designs = origin.block != 0 && qd_level_block(level, origin.block) != NULL;
    const gunichar symbol = designs ? qd_level_design_block(level, origin.block, title, problems) : 0;
    const char *name = origin.block == 0 ? add_type(level, &origin, title, problems) : NULL;
    if (!qd_document_commit(qd_workbench_document(self->bench), C_("edit", "Make a character or block")))
        return;
    if (symbol == 0 && name == NULL) {
        qd_dialog_tell_problems(self->name, _("It could not be made"), problems);
        return;
    }
    if (symbol != 0)
        g_signal_emit_by_name(self, "designed", symbol);
    else
        g_signal_emit_by_name(self, "made", name, origin.template != NULL && origin.template->is_block);
    gtk_window_close(GTK_WINDOW(self));
}

static void on_name_changed(QdNewTypeDialog *self, GtkEditable *entry)
{
    g_autofree char *name = qd_text_storable(gtk_editable_get_text(entry));
    gtk_widget_set_sensitive(self->create, *name != '\0');
}

// Takes the label.
static void add_origin(QdNewTypeDialog *self, GtkStringList *labels, Origin origin, char *label)
{
    g_array_append_val(self->origins, origin);
    gtk_string_list_take(labels, label);
}

static void list_origins(QdNewTypeDialog *self)
{
    const QdLevel *level = qd_workbench_level(self->bench);
    g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
    g_autoptr(QdProgram) program = qd_level_program(level, NULL);
    g_autoptr(GArray) picks = qd_picks_list(level);
    for (const QdTemplate *at = qd_level_templates(level); at->name != NULL; at++)
        add_origin(self, labels, (Origin){.template = at}, g_strdup(qd_translate("template", at->label)));
    for (guint i = 0; i < picks->len; i++) {
        const QdBlock *block = g_array_index(picks, QdPick, i).block;
        if (block != NULL && qd_level_block(level, block->symbol) == block)
            // Translators: %s is a block, such as "Crate".
            add_origin(self, labels, (Origin){.block = block->symbol},
                       g_strdup_printf(_("A block like “%s”"), qd_block_label(block)));
    }
    for (guint i = 0; i < program->definitions->len; i++) {
        const QdDefinition *definition = program->definitions->pdata[i];
        if (!definition->is_block)
            // Translators: %s is a character, such as "Beetle".
            add_origin(self, labels, (Origin){.object = definition->name},
                       g_strdup_printf(_("A copy of “%s”"), qd_definition_title(definition)));
    }
    gtk_drop_down_set_model(self->origin, G_LIST_MODEL(labels));
}

static void qd_new_type_dialog_finalize(GObject *object)
{
    QdNewTypeDialog *self = QD_NEW_TYPE_DIALOG(object);
    g_array_unref(self->origins);
    g_clear_object(&self->bench);
    G_OBJECT_CLASS(qd_new_type_dialog_parent_class)->finalize(object);
}

static void qd_new_type_dialog_class_init(QdNewTypeDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_new_type_dialog_finalize;
    g_signal_new("made", QD_TYPE_NEW_TYPE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_STRING, G_TYPE_BOOLEAN);
    g_signal_new("designed", QD_TYPE_NEW_TYPE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_UINT);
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
    self->origins = g_array_new(FALSE, FALSE, sizeof(Origin));
    gtk_window_set_focus(GTK_WINDOW(self), self->name);
}

GtkWindow *qd_new_type_dialog_new(GtkWindow *parent, QdWorkbench *bench)
{
    QdNewTypeDialog *self = g_object_new(QD_TYPE_NEW_TYPE_DIALOG, "transient-for", parent, NULL);
    self->bench = g_object_ref(bench);
    list_origins(self);
    return GTK_WINDOW(self);
}

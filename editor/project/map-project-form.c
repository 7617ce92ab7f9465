#include "map-project-form.h"

#include "base/i18n.h"
#include "edit/map-edits.h"
#include "level/query.h"
#include "map/title-picture.h"
#include "panels/form-row.h"
#include "panels/picture-import.h"
#include "panels/typing.h"

struct _QdMapProjectForm {
    QdWorkbenchPanel parent;
    GtkWidget *title, *author, *description, *ending, *remove;
    QdTitlePicture *picture;
    bool is_showing;
};

G_DEFINE_FINAL_TYPE(QdMapProjectForm, qd_map_project_form, QD_TYPE_WORKBENCH_PANEL)

static void set_text(QdMapProjectForm *self, QdTextRole role, const char *typed)
{
    static const char *const STEPS[] = {
        [QD_TEXT_TITLE] = NC_("edit", "Rename the project"),
        [QD_TEXT_AUTHOR] = NC_("edit", "Change the project’s author"),
        [QD_TEXT_DESCRIPTION] = NC_("edit", "Change the project’s description"),
        [QD_TEXT_ENDING] = NC_("edit", "Change the ending"),
    };
    if (self->is_showing)
        return;
    QdDocument *document = qd_workbench_panel_document(self);
    g_autoptr(QdProject) project = qd_project_copy(qd_document_project(document));
    g_autofree char *text = qd_text_storable(typed);
    qd_level_set_text(qd_project_edit_library(project), role, "", text);
    qd_document_commit_project(document, project, 0, qd_translate("edit", STEPS[role]), STEPS[role]);
}

static void on_entry_changed(QdMapProjectForm *self, GtkWidget *entry)
{
    set_text(self, entry == self->title ? QD_TEXT_TITLE : QD_TEXT_AUTHOR,
             gtk_editable_get_text(GTK_EDITABLE(entry)));
}

static void on_buffer_changed(QdMapProjectForm *self, GtkTextBuffer *buffer)
{
    g_autofree char *typed = NULL;
    g_object_get(buffer, "text", &typed, NULL);
    const bool is_ending = buffer == gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->ending));
    set_text(self, is_ending ? QD_TEXT_ENDING : QD_TEXT_DESCRIPTION, typed);
}

static void set_picture(GtkWidget *self, const QdPicture *picture)
{
    QdDocument *document = qd_workbench_panel_document(self);
    g_autoptr(QdProject) project = qd_project_copy(qd_document_project(document));
    g_autoptr(GError) error = NULL;
    if (qd_project_set_title_picture(project, picture, &error))
        qd_document_commit_project(document, project, 0, C_("edit", "Change the title picture"), NULL);
    else
        qd_document_refuse(document, error);
}

static void on_choose(GtkWidget *self)
{
    qd_picture_choose_file(self, set_picture);
}

static void on_remove(GtkWidget *self)
{
    set_picture(self, NULL);
}

static void qd_map_project_form_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdMapProjectForm *self = QD_MAP_PROJECT_FORM(panel);
    g_autoptr(QdProject) project = qd_project_copy(qd_document_project(qd_workbench_panel_document(self)));
    const QdLevel *library = qd_project_library(project);
    self->is_showing = true;
    qd_entry_show(self->title, qd_level_text_in(library, QD_TEXT_TITLE, ""));
    qd_entry_show(self->author, qd_level_text_in(library, QD_TEXT_AUTHOR, ""));
    qd_text_view_show(self->description, qd_level_text_in(library, QD_TEXT_DESCRIPTION, ""));
    qd_text_view_show(self->ending, qd_level_text_in(library, QD_TEXT_ENDING, ""));
    self->is_showing = false;
    qd_title_picture_show(self->picture, project);
    gtk_widget_set_visible(self->remove, qd_item_has(&qd_level_header(library)->item, &qd_prop_picture));
}

static void qd_map_project_form_setup(QdWorkbenchPanel *panel, QdWorkbench *bench)
{
    QdMapProjectForm *self = QD_MAP_PROJECT_FORM(panel);
    GtkWidget *const fields[] = {self->title, self->author, self->description, self->ending};
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
        qd_typing_watch(fields[i], bench);
}

static void qd_map_project_form_class_init(QdMapProjectFormClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_WORKBENCH_PANEL_CLASS(class)->setup = qd_map_project_form_setup;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_map_project_form_update;
    g_type_ensure(QD_TYPE_FORM_ROW);
    g_type_ensure(QD_TYPE_TITLE_PICTURE);
    gtk_widget_class_set_template_from_resource(widget, "/app/quadrille/editor/project/map-project-form.ui");
    gtk_widget_class_bind_template_child(widget, QdMapProjectForm, title);
    gtk_widget_class_bind_template_child(widget, QdMapProjectForm, author);
    gtk_widget_class_bind_template_child(widget, QdMapProjectForm, description);
    gtk_widget_class_bind_template_child(widget, QdMapProjectForm, ending);
    gtk_widget_class_bind_template_child(widget, QdMapProjectForm, remove);
    gtk_widget_class_bind_template_child(widget, QdMapProjectForm, picture);
    gtk_widget_class_bind_template_callback(widget, on_entry_changed);
    gtk_widget_class_bind_template_callback(widget, on_buffer_changed);
    gtk_widget_class_bind_template_callback(widget, on_choose);
    gtk_widget_class_bind_template_callback(widget, on_remove);
}

static void qd_map_project_form_init(QdMapProjectForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

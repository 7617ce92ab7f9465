#include "lessons-dialog.h"

#include "lessons.h"

struct _QdLessonsDialog {
    AdwWindow parent;
    GtkBox *column, *row; ///< The first lesson has the whole width, and the others share a row under it.
};

G_DEFINE_FINAL_TYPE(QdLessonsDialog, qd_lessons_dialog, ADW_TYPE_WINDOW)

void qd_lessons_dialog_show(GtkWidget *parent, const QdRenderer *renderer)
{
    const QdLesson *first = renderer->introduction.lessons;
    g_assert(first != NULL);
    QdLessonsDialog *self =
        g_object_new(QD_TYPE_LESSONS_DIALOG, "transient-for", gtk_widget_get_root(parent), NULL);
    gtk_box_prepend(self->column, qd_lesson_card_new(first));
    for (const QdLesson *lesson = first + 1; lesson->heading != NULL; lesson++)
        gtk_box_append(self->row, qd_lesson_card_new(lesson));
    gtk_window_present(GTK_WINDOW(self));
}

static void qd_lessons_dialog_class_init(QdLessonsDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/view/board/lessons-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, QdLessonsDialog, column);
    gtk_widget_class_bind_template_child(widget_class, QdLessonsDialog, row);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void qd_lessons_dialog_init(QdLessonsDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

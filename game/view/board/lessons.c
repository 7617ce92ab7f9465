#include "lessons.h"

#include "base/i18n.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "common/widgets.h"

enum {
    WIDTH = 840,
    PICTURE_HEIGHT = 140,
};

static void draw_picture(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *lesson)
{
    g_autoptr(QdDrawList) list = qd_draw_list_new();
    ((const QdLesson *)lesson)
        ->illustrate(&(QdFrame){list, qd_desktop_use_device_pixels(GTK_WIDGET(area), cr)});
    qd_draw_list_paint(list, cr, qd_desktop_sprites());
}

GtkWidget *qd_lesson_picture_new(const QdLesson *lesson)
{
    GtkWidget *picture = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", PICTURE_HEIGHT,
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_picture, (void *)lesson, NULL);
    return picture;
}

static GtkWidget *lesson_new(const QdLesson *lesson)
{
    return qd_styled(qd_box_new(GTK_ORIENTATION_VERTICAL, 4, qd_lesson_picture_new(lesson),
                                qd_paragraph_new(qd_translate("lesson", lesson->heading), "heading"),
                                qd_paragraph_new(qd_translate("lesson", lesson->text), NULL), NULL),
                     "card lesson");
}

void qd_lessons_show(GtkWidget *parent, const QdRenderer *renderer)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 12, "homogeneous", TRUE, NULL);
    for (const QdLesson *lesson = renderer->introduction.lessons + 1; lesson->heading != NULL; lesson++)
        gtk_box_append(GTK_BOX(row), lesson_new(lesson));
    GtkWidget *content = qd_styled(
        qd_box_new(GTK_ORIENTATION_VERTICAL, 12, lesson_new(renderer->introduction.lessons), row, NULL),
        "page-content");
    GtkWindow *dialog = qd_dialog_new(parent, _("How to Play"), content, NULL);
    gtk_widget_set_size_request(content, WIDTH, -1);
    gtk_window_set_default_size(dialog, WIDTH, -1);
    gtk_window_present(dialog);
}

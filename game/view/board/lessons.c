#include "lessons.h"

#include "base/i18n.h"
#include "common/desktop.h"

enum {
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

struct _QdLessonCard {
    GtkBox parent;
    GtkLabel *heading, *text;
};

G_DEFINE_FINAL_TYPE(QdLessonCard, qd_lesson_card, GTK_TYPE_BOX)

GtkWidget *qd_lesson_card_new(const QdLesson *lesson)
{
    QdLessonCard *self = g_object_new(QD_TYPE_LESSON_CARD, NULL);
    gtk_box_prepend(GTK_BOX(self), qd_lesson_picture_new(lesson));
    gtk_label_set_text(self->heading, qd_translate("lesson", lesson->heading));
    gtk_label_set_text(self->text, qd_translate("lesson", lesson->text));
    return GTK_WIDGET(self);
}

static void qd_lesson_card_class_init(QdLessonCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/view/board/lessons.ui");
    gtk_widget_class_bind_template_child(widget_class, QdLessonCard, heading);
    gtk_widget_class_bind_template_child(widget_class, QdLessonCard, text);
}

static void qd_lesson_card_init(QdLessonCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

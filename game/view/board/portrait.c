#include "portrait.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "common/pictures.h"
#include "level-looks.h"
#include "results.h"

struct _QdPortrait {
    GtkBox parent;
    GtkWidget *stars, *rating, *title, *tally;
};

G_DEFINE_FINAL_TYPE(QdPortrait, qd_portrait, GTK_TYPE_BOX)

static void show_stars(QdPortrait *self, int32_t stars)
{
    for (int32_t i = 0; i < QD_MAX_STARS; i++)
        gtk_box_append(
            GTK_BOX(self->stars),
            qd_look_view_new(&(QdLook){{{.name = i < stars ? "common/star" : "common/star-empty"}}}, 52, 4));
    g_autofree char *rating =
        g_strdup_printf(qd_plural("%d star out of %d", "%d stars out of %d", stars), stars, QD_MAX_STARS);
    qd_label_show(self->rating, rating);
    gtk_widget_set_visible(self->stars, TRUE);
}

static void show_score(QdPortrait *self, const char *score)
{
    g_auto(GStrv) lines = g_strsplit(score, "\n", -1);
    for (int i = 0; lines[i] != NULL; i++)
        gtk_box_insert_child_after(GTK_BOX(self),
                                   qd_styled(gtk_label_new(lines[i]), i == 0 ? "title-4" : "caption"),
                                   gtk_widget_get_prev_sibling(self->tally));
}

GtkWidget *qd_portrait_new(const QdSession *session, int32_t seat, const char *name, int32_t wins,
                           bool is_rematch)
{
    QdPortrait *self = g_object_new(QD_TYPE_PORTRAIT, NULL);
    const QdStatus *status = qd_session_status(session);
    const QdHud *hud = &qd_renderer_of(qd_session_level(session))->hud;
    const bool won = (status->winners & qd_seat_bit(seat)) != 0;
    const bool is_solo = qd_results_are_solo(status);
    const QdLook avatar = qd_avatar_look(qd_session_level(session), seat);
    if (status->stars > 0)
        show_stars(self, status->stars);
    else
        gtk_box_prepend(GTK_BOX(self), qd_look_view_new(&avatar, won ? 72 : 44, won ? 20 : 12));
    g_object_set(self->title, "label", name, "visible", !is_solo, NULL);
    g_autofree char *score =
        hud->score_label != NULL ? hud->score_label(qd_session_state(session), seat) : NULL;
    if (score != NULL)
        show_score(self, score);
    g_autofree char *tally = g_strdup_printf(qd_plural("%d win", "%d wins", wins), wins);
    g_object_set(qd_styled(self->tally, won ? "caption-heading" : "dim-label caption"), "label", tally,
                 "visible", !is_solo && (score == NULL || is_rematch), NULL);
    return GTK_WIDGET(self);
}

static void qd_portrait_class_init(QdPortraitClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/view/board/portrait.ui");
    gtk_widget_class_bind_template_child(widget_class, QdPortrait, stars);
    gtk_widget_class_bind_template_child(widget_class, QdPortrait, rating);
    gtk_widget_class_bind_template_child(widget_class, QdPortrait, title);
    gtk_widget_class_bind_template_child(widget_class, QdPortrait, tally);
}

static void qd_portrait_init(QdPortrait *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

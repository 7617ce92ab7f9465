#include "results.h"

#include "base/i18n.h"
#include "common/widgets.h"
#include "level-paint.h"

bool qd_results_are_solo(const QdStatus *status)
{
    return (status->seats & (status->seats - 1)) == 0;
}

char *qd_results_heading(const QdSession *session, const QdRoster *roster)
{
    const QdStatus *status = qd_session_status(session);
    const int first = g_bit_nth_lsf(status->winners, -1);
    const int second = g_bit_nth_lsf(status->winners, first);
    if (qd_results_are_solo(status))
        return g_strdup(first >= 0 ? _("Level cleared!") : _("Game over"));
    if (first < 0)
        return g_strdup(_("It’s a draw"));
    if (second < 0)
        return g_strdup_printf(_("%s wins!"), roster->names[first]);
    if (g_bit_nth_lsf(status->winners, second) < 0)
        return g_strdup_printf(_("%s and %s win!"), roster->names[first], roster->names[second]);
    return g_strdup_printf(_("The team of %s wins!"), roster->names[first]);
}

static GtkWidget *stars_new(int32_t stars)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    for (int32_t i = 0; i < QD_MAX_STARS; i++)
        gtk_box_append(
            GTK_BOX(row),
            qd_look_view_new(&(QdLook){{{.name = i < stars ? "common/star" : "common/star-empty"}}}, 52, 4));
    g_autofree char *rating =
        g_strdup_printf(qd_plural("%d star out of %d", "%d stars out of %d", stars), stars, QD_MAX_STARS);
    return qd_box_new(GTK_ORIENTATION_VERTICAL, 2, row, qd_styled(gtk_label_new(rating), "dim-label caption"),
                      NULL);
}

static GtkWidget *portrait_new(const QdSession *session, int32_t seat, const char *name, int32_t wins,
                               bool is_rematch)
{
    const QdStatus *status = qd_session_status(session);
    const QdRenderer *renderer = qd_renderer_of(qd_session_level(session));
    const bool won = (status->winners & qd_seat_bit(seat)) != 0;
    const QdLook avatar = renderer->hud.avatar(seat);
    GtkWidget *portrait =
        qd_box_new(GTK_ORIENTATION_VERTICAL, 2,
                   status->stars > 0 ? stars_new(status->stars)
                                     : qd_look_view_new(&avatar, won ? 72 : 44, won ? 20 : 12),
                   NULL);
    g_autofree char *score =
        renderer->hud.score_label != NULL ? renderer->hud.score_label(qd_session_state(session), seat) : NULL;
    g_autofree char *tally = g_strdup_printf(qd_plural("%d win", "%d wins", wins), wins);
    if (!qd_results_are_solo(status))
        gtk_box_append(GTK_BOX(portrait), gtk_label_new(name));
    g_auto(GStrv) lines = g_strsplit(score != NULL ? score : "", "\n", -1);
    for (int i = 0; lines[i] != NULL; i++)
        gtk_box_append(GTK_BOX(portrait), qd_styled(gtk_label_new(lines[i]), i == 0 ? "title-4" : "caption"));
    if (!qd_results_are_solo(status) && (score == NULL || is_rematch))
        gtk_box_append(GTK_BOX(portrait),
                       qd_styled(gtk_label_new(tally), won ? "caption-heading" : "dim-label caption"));
    gtk_widget_set_valign(portrait, GTK_ALIGN_END);
    return portrait;
}

void qd_results_show(GtkWidget *box, const QdSession *session, const QdRoster *roster, const int32_t *wins)
{
    bool is_rematch = false;
    for (int i = 0; i < QD_MAX_SEATS; i++)
        is_rematch |= wins[i] > (int32_t)(qd_session_status(session)->winners >> i & 1);
    qd_box_empty(box);
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if ((qd_session_status(session)->seats & qd_seat_bit(seat)) != 0)
            gtk_box_append(GTK_BOX(box),
                           portrait_new(session, seat, roster->names[seat - 1], wins[seat - 1], is_rematch));
    }
}

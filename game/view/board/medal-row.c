#include "medal-row.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "common/layout.h"
#include "common/medal-words.h"
#include "common/pictures.h"

enum {
    SIZE = 26,
    EARNED_SIZE = 44,
};

static GtkWidget *medal_new(QdMedal medal, int32_t milliseconds, bool is_earned)
{
    g_autofree char *time = qd_time_text(milliseconds, 1000);
    if (milliseconds % 1000 == 0)
        *strrchr(time, '.') = '\0';
    // Translators: a medal, such as "Gold medal", and the time that earns it.
    g_autofree char *text =
        g_strdup_printf(is_earned ? _("%s for %s: earned") : _("%s for %s"), qd_medal_label(medal), time);
    GtkWidget *picture =
        qd_look_view_new(&(QdLook){{{.name = qd_medal_sprite(medal)}}}, is_earned ? EARNED_SIZE : SIZE, 2);
    GtkWidget *label =
        qd_named(qd_label_new(time, is_earned ? "numeric title-4" : "numeric dim-label"), text);
    gtk_widget_set_valign(picture, GTK_ALIGN_CENTER);
    GtkWidget *both = qd_box_new(GTK_ORIENTATION_HORIZONTAL, 2, picture, label, NULL);
    gtk_widget_set_tooltip_text(both, text);
    return both;
}

void qd_medal_row_show(GtkWidget *box, const QdSession *session)
{
    const QdLevel *level = qd_session_level(session);
    const QdStatus *status = qd_session_status(session);
    qd_box_empty(box);
    const QdMedal earned = status->is_race && status->winners != 0
                               ? qd_level_medal(level, qd_status_milliseconds(status))
                               : QD_NO_MEDAL;
    for (QdMedal medal = QD_GOLD_MEDAL; status->is_race && medal != QD_NO_MEDAL; medal--) {
        if (qd_level_medal_time(level, medal) == 0)
            continue;
        GtkWidget *shown = medal_new(medal, qd_level_medal_time(level, medal), medal == earned);
        gtk_widget_set_opacity(gtk_widget_get_first_child(shown),
                               !status->over || medal == earned ? 1 : 0.45);
        gtk_box_append(GTK_BOX(box), shown);
    }
    gtk_widget_set_visible(box, gtk_widget_get_first_child(box) != NULL);
}

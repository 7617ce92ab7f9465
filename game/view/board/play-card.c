#include "play-card.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "common/layout.h"
#include "medal-row.h"
#include "portrait.h"
#include "preferences/volume-grid.h"
#include "renderers.h"
#include "results.h"

struct _QdPlayCard {
    AdwBin parent;
    GtkLabel *heading, *detail;
    GtkWidget *portraits, *resume, *next, *restart, *buttons, *help;
    GtkButton *leave;
    GtkWidget *score, *medals;
    GtkExpander *players, *assistance;
    QdAssists *assists;
    bool awaits_layout;
    QdSeatSetup *setup;
};

G_DEFINE_FINAL_TYPE(QdPlayCard, qd_play_card, ADW_TYPE_BIN)

enum {
    PROP_HEADING = 1,
    PROP_DETAIL,
    PROP_LEAVE_LABEL,
    PROP_HAS_LESSONS,
    PROP_HAS_PLAYERS,
    PROP_PLAYERS_EXPANDED,
    PROP_COUNT,
};

static GParamSpec *properties[PROP_COUNT];

static GtkAdjustment *scroll_of(QdPlayCard *self)
{
    return gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(adw_bin_get_child(ADW_BIN(self))));
}

static void suggest(QdPlayCard *self, GtkWidget *button)
{
    gtk_widget_remove_css_class(self->restart, "suggested-action");
    gtk_widget_remove_css_class(self->next, "suggested-action");
    gtk_expander_set_expanded(self->players, FALSE);
    gtk_expander_set_expanded(self->assistance, FALSE);
    gtk_adjustment_set_value(scroll_of(self), 0);
    gtk_widget_grab_focus(qd_styled(button, "suggested-action"));
}

void qd_play_card_offer_resume(QdPlayCard *self)
{
    gtk_widget_set_visible(self->resume, TRUE);
    gtk_widget_set_visible(self->score, FALSE);
    gtk_widget_set_visible(self->next, FALSE);
    gtk_button_set_label(GTK_BUTTON(self->restart), _("Start _Again"));
    suggest(self, self->resume);
}

void qd_play_card_offer_rematch(QdPlayCard *self, bool is_solo, QdNextOffer next)
{
    gtk_widget_set_visible(self->resume, FALSE);
    gtk_widget_set_visible(self->next, next != QD_NEXT_HIDDEN);
    gtk_button_set_label(GTK_BUTTON(self->restart), is_solo ? _("Start _Again") : _("Re_match"));
    suggest(self, next == QD_NEXT_SUGGESTED ? self->next : self->restart);
}

void qd_play_card_lead_to_ending(QdPlayCard *self, bool is_ending)
{
    gtk_button_set_label(GTK_BUTTON(self->next), is_ending ? _("See the E_nding") : _("_Next Level"));
}

void qd_play_card_show_game(QdPlayCard *self, const QdSession *session, bool offers_assists)
{
    qd_medal_row_show(self->medals, session);
    qd_assists_show(self->assists, qd_session_game(session));
    gtk_widget_set_visible(GTK_WIDGET(self->assistance),
                           offers_assists && qd_session_game(session)->assists != NULL);
}

static void show_team_score(QdPlayCard *self, const QdSession *session)
{
    const QdStatus *status = qd_session_status(session);
    const QdHud *hud = &qd_renderer_of(qd_session_level(session))->hud;
    gtk_widget_set_visible(self->score, status->is_team && hud->score_label != NULL);
    if (!status->is_team || hud->score_label == NULL)
        return;
    g_autofree char *score = hud->score_label(qd_session_state(session), 1);
    g_autofree char *time = qd_time_text(qd_status_time(status), MAX(status->ticks_per_second, 1));
    g_autofree char *text =
        status->is_race && status->winners != 0 ? g_strjoin(" · ", time, score, NULL) : g_strdup(score);
    qd_label_show(self->score, text);
}

void qd_play_card_set_results(QdPlayCard *self, const QdSession *session, const QdRoster *roster,
                              const int32_t *wins)
{
    const QdStatus *status = qd_session_status(session);
    g_autofree char *heading = qd_results_heading(session, roster);
    g_object_set(self, "heading", heading, NULL);
    show_team_score(self, session);
    bool is_rematch = false;
    for (int i = 0; i < QD_MAX_SEATS; i++)
        is_rematch |= wins[i] > (int32_t)(status->winners >> i & 1);
    qd_box_empty(self->portraits);
    // A team has nothing to compare, and its medals need the room.
    for (int32_t seat = 1; seat <= QD_MAX_SEATS && !status->is_team; seat++) {
        if ((status->seats & qd_seat_bit(seat)) != 0)
            gtk_box_append(GTK_BOX(self->portraits), qd_portrait_new(session, seat, roster->names[seat - 1],
                                                                     wins[seat - 1], is_rematch));
    }
}

GtkWidget *qd_play_card_add_button(QdPlayCard *self, const char *label, const char *action)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", label, "use-underline", TRUE, "action-name", action, NULL);
    gtk_box_prepend(GTK_BOX(self->buttons), button);
    return button;
}

QdSeatSetup *qd_play_card_seat_setup(QdPlayCard *self)
{
    return self->setup;
}

QdAssists *qd_play_card_assists(QdPlayCard *self)
{
    return self->assists;
}

// What is opened at the foot of the card may not fit in the window. A frame's ticks come before its layout.
static gboolean reveal_foot(GtkWidget *card, GdkFrameClock *clock, void *data)
{
    QdPlayCard *self = QD_PLAY_CARD(card);
    if (self->awaits_layout) {
        self->awaits_layout = false;
        return G_SOURCE_CONTINUE;
    }
    gtk_adjustment_set_value(scroll_of(self), gtk_adjustment_get_upper(scroll_of(self)));
    return G_SOURCE_REMOVE;
}

static void on_expanded(QdPlayCard *self, GParamSpec *spec, GtkExpander *expander)
{
    self->awaits_layout = true;
    if (gtk_expander_get_expanded(expander))
        gtk_widget_add_tick_callback(GTK_WIDGET(self), reveal_foot, NULL, NULL);
    if (expander == self->players)
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PLAYERS_EXPANDED]);
}

static void qd_play_card_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdPlayCard *self = QD_PLAY_CARD(object);
    switch (id) {
    case PROP_HEADING:
        g_value_set_string(value, gtk_label_get_text(self->heading));
        break;
    case PROP_DETAIL:
        g_value_set_string(value, gtk_label_get_text(self->detail));
        break;
    case PROP_LEAVE_LABEL:
        g_value_set_string(value, gtk_button_get_label(self->leave));
        break;
    case PROP_HAS_LESSONS:
        g_value_set_boolean(value, gtk_widget_get_visible(self->help));
        break;
    case PROP_HAS_PLAYERS:
        g_value_set_boolean(value, gtk_widget_get_visible(GTK_WIDGET(self->players)));
        break;
    case PROP_PLAYERS_EXPANDED:
        g_value_set_boolean(value, gtk_expander_get_expanded(self->players));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_play_card_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QdPlayCard *self = QD_PLAY_CARD(object);
    switch (id) {
    case PROP_HEADING:
        gtk_label_set_text(self->heading, g_value_get_string(value));
        break;
    case PROP_DETAIL:
        gtk_label_set_text(self->detail, g_value_get_string(value));
        break;
    case PROP_LEAVE_LABEL:
        gtk_button_set_label(self->leave, g_value_get_string(value));
        break;
    case PROP_HAS_LESSONS:
        gtk_widget_set_visible(self->help, g_value_get_boolean(value));
        break;
    case PROP_HAS_PLAYERS:
        gtk_widget_set_visible(GTK_WIDGET(self->players), g_value_get_boolean(value));
        break;
    case PROP_PLAYERS_EXPANDED:
        gtk_expander_set_expanded(self->players, g_value_get_boolean(value));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_play_card_class_init(QdPlayCardClass *class)
{
    G_OBJECT_CLASS(class)->get_property = qd_play_card_get_property;
    G_OBJECT_CLASS(class)->set_property = qd_play_card_set_property;
    properties[PROP_HEADING] = g_param_spec_string("heading", NULL, NULL, "", G_PARAM_READWRITE);
    properties[PROP_DETAIL] = g_param_spec_string("detail", NULL, NULL, "", G_PARAM_READWRITE);
    properties[PROP_LEAVE_LABEL] = g_param_spec_string("leave-label", NULL, NULL, NULL, G_PARAM_READWRITE);
    properties[PROP_HAS_LESSONS] = g_param_spec_boolean("has-lessons", NULL, NULL, TRUE, G_PARAM_READWRITE);
    properties[PROP_HAS_PLAYERS] = g_param_spec_boolean("has-players", NULL, NULL, TRUE, G_PARAM_READWRITE);
    properties[PROP_PLAYERS_EXPANDED] =
        g_param_spec_boolean("players-expanded", NULL, NULL, FALSE, G_PARAM_READWRITE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), PROP_COUNT, properties);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(QD_TYPE_ASSISTS);
    g_type_ensure(QD_TYPE_SEAT_SETUP);
    g_type_ensure(QD_TYPE_VOLUME_GRID);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/view/board/play-card.ui");
    gtk_widget_class_bind_template_child(widget_class, QdPlayCard, heading);
    gtk_widget_class_bind_template_child(widget_class, QdPlayCard, detail);
    gtk_widget_class_bind_template_child(widget_class, QdPlayCard, portraits);
    gtk_widget_class_bind_template_child(widget_class, QdPlayCard, resume);
    gtk_widget_class_bind_template_child(widget_class, QdPlayCard, next);
    gtk_widget_class_bind_template_child(widget_class, QdPlayCard, restart);
    gtk_widget_class_bind_template_child(widget_class, QdPlayCard, buttons);
    gtk_widget_class_bind_template_child(widget_class, QdPlayCard, leave);
    gtk_widget_class_bind_template_child(widget_class, QdPlayCard, help);
    gtk_widget_class_bind_template_child(widget_class, QdPlayCard, players);
    gtk_widget_class_bind_template_child(widget_class, QdPlayCard, setup);
    gtk_widget_class_bind_template_child(widget_class, QdPlayCard, score);
    gtk_widget_class_bind_template_child(widget_class, QdPlayCard, medals);
    gtk_widget_class_bind_template_child(widget_class, QdPlayCard, assistance);
    gtk_widget_class_bind_template_child(widget_class, QdPlayCard, assists);
    gtk_widget_class_bind_template_callback(widget_class, on_expanded);
}

static void qd_play_card_init(QdPlayCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

#include "seat-card.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "common/pictures.h"
#include "controller-types.h"
#include "input/gamepads.h"
#include "input/legend.h"
#include "level-looks.h"
#include "sim/registry.h"
#include "who-menu.h"

struct _QdSeatCard {
    GtkBox parent;
    GtkBox *top, *column;
    GtkLabel *title;
    QdLegend *legend;
    GtkWidget *warning, *avatar, *menu;
    const QdControllerType *type;
    int32_t seat;
    bool is_person;
    bool is_compact; ///< Four of a team share a row, so their keys are left to the game itself.
};

G_DEFINE_FINAL_TYPE(QdSeatCard, qd_seat_card, GTK_TYPE_BOX)

enum {
    PROP_CHOICE = 1,
    PROP_COUNT,
};

static GParamSpec *properties[PROP_COUNT];

static void on_selected(QdSeatCard *self)
{
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_CHOICE]);
}

static void update_warning(QdSeatCard *self)
{
    gboolean is_empty = FALSE;
    g_object_get(self->legend, "empty", &is_empty, NULL);
    gtk_widget_set_visible(self->warning, self->is_person && is_empty);
}

GtkWidget *qd_seat_card_new(const QdLevel *level, int32_t seat, bool may_be_vacant)
{
    g_assert(seat >= 1 && seat <= QD_MAX_SEATS);
    QdSeatCard *self = g_object_new(QD_TYPE_SEAT_CARD, NULL);
    self->seat = seat;
    self->type = qd_controller_type_of(qd_level_schema(level));
    self->is_compact = qd_game_of(level)->team_size != NULL;
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->legend)), !self->is_compact);
    const QdLook look = qd_avatar_look(level, seat);
    self->avatar = qd_look_view_new(&look, 44, 12);
    gtk_box_prepend(self->top, self->avatar);
    g_autofree char *name = g_strdup_printf(_("Player %d"), seat);
    self->menu = qd_named(qd_who_menu_new(qd_game_of(level), QD_WHO_PERSON, may_be_vacant), name);
    gtk_widget_set_hexpand(self->menu, TRUE);
    g_signal_connect_object(self->menu, "notify::selected", G_CALLBACK(on_selected), self, G_CONNECT_SWAPPED);
    gtk_box_append(self->column, self->menu);
    return GTK_WIDGET(self);
}

static int choice_in(const QdSeating *seating, int32_t seat)
{
    return (seating->vacant & qd_seat_bit(seat)) != 0 ? QD_NOBODY : (int)seating->who[seat - 1];
}

void qd_seat_card_show(QdSeatCard *self, const QdSeating *seating, uint32_t seats)
{
    const uint32_t people = qd_seating_people(seating, seats);
    const int choice = choice_in(seating, self->seat);
    self->is_person = choice == QD_WHO_PERSON;
    qd_who_menu_choose(self->menu, choice);
    qd_legend_show(self->legend, self->type, people, self->seat,
                   self->is_person ? seating->gamepads[self->seat - 1] : 0);
    const int32_t gamepad = self->is_person && self->is_compact ? seating->gamepads[self->seat - 1] : 0;
    g_autofree char *name = qd_gamepads_name(qd_gamepads_default(), gamepad) != NULL
                                // Translators: a seat's number, and that of the gamepad that it has.
                                ? g_strdup_printf(_("Player %d, gamepad %d"), self->seat, gamepad)
                                : g_strdup_printf(_("Player %d"), self->seat);
    qd_label_show(GTK_WIDGET(self->title), name);
    gtk_widget_set_opacity(self->avatar, choice == QD_NOBODY ? 0.25 : 1);
}

bool qd_seat_card_apply(QdSeatCard *self, QdSeating *seating)
{
    const int choice = qd_who_menu_choice(self->menu);
    if (choice == choice_in(seating, self->seat))
        return false;
    if (choice == QD_NOBODY) {
        seating->vacant |= qd_seat_bit(self->seat);
    } else {
        seating->vacant &= ~qd_seat_bit(self->seat);
        seating->who[self->seat - 1] = (QdWho)choice;
    }
    return true;
}

static void qd_seat_card_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdSeatCard *self = QD_SEAT_CARD(object);
    switch (id) {
    case PROP_CHOICE:
        g_value_set_int(value, qd_who_menu_choice(self->menu));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_seat_card_class_init(QdSeatCardClass *class)
{
    G_OBJECT_CLASS(class)->get_property = qd_seat_card_get_property;
    properties[PROP_CHOICE] =
        g_param_spec_int("choice", NULL, NULL, QD_NOBODY, G_MAXINT, QD_WHO_PERSON, G_PARAM_READABLE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), PROP_COUNT, properties);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(QD_TYPE_LEGEND);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/view/board/seat-card.ui");
    gtk_widget_class_bind_template_child(widget_class, QdSeatCard, top);
    gtk_widget_class_bind_template_child(widget_class, QdSeatCard, column);
    gtk_widget_class_bind_template_child(widget_class, QdSeatCard, title);
    gtk_widget_class_bind_template_child(widget_class, QdSeatCard, legend);
    gtk_widget_class_bind_template_child(widget_class, QdSeatCard, warning);
    gtk_widget_class_bind_template_callback(widget_class, update_warning);
}

static void qd_seat_card_init(QdSeatCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

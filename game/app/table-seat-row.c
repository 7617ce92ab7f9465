#include "table-seat-row.h"

#include "base/i18n.h"
#include "board/who-menu.h"
#include "common/labels.h"
#include "common/pictures.h"
#include "renderers.h"
#include "sim/registry.h"
#include "sim/roster.h"

enum {
    AVATAR_SIZE = 34,
    MENU_WIDTH = 170,
};

struct _QdTableSeatRow {
    GtkBox parent;
    GtkWidget *entry, *who_menu;
    int32_t seat;
};

G_DEFINE_FINAL_TYPE(QdTableSeatRow, qd_table_seat_row, GTK_TYPE_BOX)

enum {
    PROP_PLAYER_NAME = 1,
    PROP_WHO,
    PROP_COUNT,
};

static GParamSpec *properties[PROP_COUNT];

static void on_name_changed(QdTableSeatRow *self)
{
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PLAYER_NAME]);
}

static void on_who_changed(QdTableSeatRow *self)
{
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_WHO]);
}

static void on_activate(QdTableSeatRow *self)
{
    g_signal_emit_by_name(self, "submitted");
}

GtkWidget *qd_table_seat_row_new(const QdLevel *level, int32_t seat, QdWho who, const char *name)
{
    g_assert(seat >= 1 && seat <= QD_MAX_SEATS);
    QdTableSeatRow *self = g_object_new(QD_TYPE_TABLE_SEAT_ROW, "player-name", name, NULL);
    self->seat = seat;
    const QdLook avatar = qd_renderer_of(level)->hud.avatar(seat);
    gtk_box_prepend(GTK_BOX(self), qd_look_view_new(&avatar, AVATAR_SIZE, 2));
    g_autofree char *entry_name = g_strdup_printf(_("Name of player %d"), seat);
    qd_named(self->entry, entry_name);
    g_autofree char *menu_name = g_strdup_printf(_("Player %d"), seat);
    self->who_menu = qd_named(qd_who_menu_new(qd_game_of(level), (int)who, false), menu_name);
    gtk_widget_set_size_request(self->who_menu, MENU_WIDTH, -1);
    g_signal_connect_object(self->who_menu, "notify::selected", G_CALLBACK(on_who_changed), self,
                            G_CONNECT_SWAPPED);
    gtk_box_append(GTK_BOX(self), self->who_menu);
    return GTK_WIDGET(self);
}

int32_t qd_table_seat_row_seat(QdTableSeatRow *self)
{
    return self->seat;
}

QdWho qd_table_seat_row_who(QdTableSeatRow *self)
{
    return (QdWho)qd_who_menu_choice(self->who_menu);
}

const char *qd_table_seat_row_name(QdTableSeatRow *self)
{
    return gtk_editable_get_text(GTK_EDITABLE(self->entry));
}

static void qd_table_seat_row_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdTableSeatRow *self = QD_TABLE_SEAT_ROW(object);
    switch (id) {
    case PROP_PLAYER_NAME:
        g_value_set_string(value, qd_table_seat_row_name(self));
        break;
    case PROP_WHO:
        g_value_set_int(value, (int)qd_table_seat_row_who(self));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_table_seat_row_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QdTableSeatRow *self = QD_TABLE_SEAT_ROW(object);
    switch (id) {
    case PROP_PLAYER_NAME:
        gtk_editable_set_text(GTK_EDITABLE(self->entry), g_value_get_string(value));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_table_seat_row_class_init(QdTableSeatRowClass *class)
{
    G_OBJECT_CLASS(class)->get_property = qd_table_seat_row_get_property;
    G_OBJECT_CLASS(class)->set_property = qd_table_seat_row_set_property;
    properties[PROP_PLAYER_NAME] =
        g_param_spec_string("player-name", NULL, NULL, "", G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY);
    properties[PROP_WHO] = g_param_spec_int("who", NULL, NULL, 0, G_MAXINT, 0, G_PARAM_READABLE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), PROP_COUNT, properties);
    g_signal_new("submitted", QD_TYPE_TABLE_SEAT_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/app/table-seat-row.ui");
    gtk_widget_class_bind_template_child(widget_class, QdTableSeatRow, entry);
    gtk_widget_class_bind_template_callback(widget_class, on_name_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_activate);
}

static void qd_table_seat_row_init(QdTableSeatRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_entry_set_max_length(GTK_ENTRY(self->entry), QD_LONGEST_NAME);
}

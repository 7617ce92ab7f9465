#include "coach.h"

#include "base/i18n.h"
#include "common/desktop.h"
#include "input/caps.h"
#include "renderers.h"

enum {
    BEAT_MILLISECONDS = 500,
    /// Long enough to read, even for someone who has done it already.
    MIN_BEATS = 5,
    MAX_BEATS = 120,
    BELOW_STRIP = 32,
    CORNER_CHARACTERS = 20,
};

struct _QdCoach {
    AdwBin parent;
    AdwBin *caps;
    GtkLabel *text;
    QdBoard *board;
    const QdTutorialStep *step; ///< NULL when it is not teaching.
    QdDevice device;
    uint32_t tried;
    int32_t beats, shown_at;
    guint timer;
};

G_DEFINE_FINAL_TYPE(QdCoach, qd_coach, ADW_TYPE_BIN)

enum {
    PROP_BOARD = 1,
    PROP_COUNT,
};

static GParamSpec *properties[PROP_COUNT];

static GtkWidget *caps_new(const QdCoach *self)
{
    if (self->step->tool_key == 0)
        return qd_caps_new(self->device, 0, self->step->buttons);
    return self->device == QD_GAMEPAD ? qd_tool_caps_new()
                                      : qd_cap_new(QD_KEYBOARD, qd_keycode_of(self->step->tool_key));
}

static void show_step(QdCoach *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self), self->step != NULL);
    // At a table the hands lie along the edges, and only a corner is free.
    const bool is_at_table = self->step != NULL && qd_board_takes_turns(self->board);
    g_object_set(self, "halign", is_at_table ? GTK_ALIGN_START : GTK_ALIGN_CENTER, "margin-top",
                 is_at_table ? 0 : BELOW_STRIP, NULL);
    if (self->step == NULL)
        return;
    g_object_set(self->text, "label", qd_translate("lesson", self->step->text), "max-width-chars",
                 is_at_table ? CORNER_CHARACTERS : -1, NULL);
    adw_bin_set_child(self->caps, caps_new(self));
}

static gboolean on_beat(void *data)
{
    QdCoach *self = data;
    self->beats += qd_board_is_running(self->board);
    const uint32_t wanted = self->step->tool_key != 0 ? QD_TRIED_TOOL : self->step->buttons;
    if ((self->tried & wanted) != 0 && self->beats >= self->shown_at + MIN_BEATS) {
        self->shown_at = self->beats;
        self->step = self->step[1].text != NULL ? self->step + 1 : NULL;
        show_step(self);
    }
    if (self->step != NULL && self->beats < MAX_BEATS)
        return G_SOURCE_CONTINUE;
    self->timer = 0;
    qd_coach_stop(self);
    g_signal_emit_by_name(self, "done");
    return G_SOURCE_REMOVE;
}

static void on_tried(QdCoach *self, guint buttons)
{
    self->tried |= buttons;
}

static void set_board(QdCoach *self, QdBoard *board)
{
    g_assert(self->board == NULL);
    self->board = board;
    g_signal_connect_object(board, "tried", G_CALLBACK(on_tried), self, G_CONNECT_SWAPPED);
}

void qd_coach_start(QdCoach *self)
{
    qd_coach_stop(self);
    self->step = qd_renderer_of(qd_session_level(qd_board_session(self->board)))->introduction.tutorial;
    self->tried = 0;
    self->beats = self->shown_at = 0;
    if (self->step != NULL)
        self->timer = g_timeout_add(BEAT_MILLISECONDS, on_beat, self);
    show_step(self);
}

void qd_coach_stop(QdCoach *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->step = NULL;
    show_step(self);
}

void qd_coach_set_device(QdCoach *self, QdDevice device)
{
    self->device = device;
    show_step(self);
}

static void qd_coach_dispose(GObject *object)
{
    g_clear_handle_id(&QD_COACH(object)->timer, g_source_remove);
    G_OBJECT_CLASS(qd_coach_parent_class)->dispose(object);
}

static void qd_coach_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdCoach *self = QD_COACH(object);
    switch (id) {
    case PROP_BOARD:
        g_value_set_object(value, self->board);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_coach_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QdCoach *self = QD_COACH(object);
    switch (id) {
    case PROP_BOARD:
        set_board(self, g_value_get_object(value));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_coach_class_init(QdCoachClass *class)
{
    G_OBJECT_CLASS(class)->get_property = qd_coach_get_property;
    G_OBJECT_CLASS(class)->set_property = qd_coach_set_property;
    G_OBJECT_CLASS(class)->dispose = qd_coach_dispose;
    properties[PROP_BOARD] = g_param_spec_object("board", NULL, NULL, QD_TYPE_BOARD, G_PARAM_READWRITE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), PROP_COUNT, properties);
    g_signal_new("done", QD_TYPE_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/view/board/coach.ui");
    gtk_widget_class_bind_template_child(widget_class, QdCoach, caps);
    gtk_widget_class_bind_template_child(widget_class, QdCoach, text);
}

static void qd_coach_init(QdCoach *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    // The free corner of a table is the same in every language.
    gtk_widget_set_direction(GTK_WIDGET(self), GTK_TEXT_DIR_LTR);
    g_signal_connect_object(qd_preferences(), "changed::bindings", G_CALLBACK(show_step), self,
                            G_CONNECT_SWAPPED);
}

#include "control-layer.h"

#include "board-input.h"
#include "common/labels.h"
#include "control-button.h"

struct _QdControlLayer {
    GtkWidget parent;
    QdBoard *board;
    GtkBox *tools;
    QdControls shown;
    GtkWidget *buttons[QD_MAX_CONTROLS];
    GtkWidget *picked; ///< The tool that a gamepad is on, or NULL.
};

G_DEFINE_FINAL_TYPE(QdControlLayer, qd_control_layer, GTK_TYPE_WIDGET)

enum {
    PROP_BOARD = 1,
    PROP_TOOLS,
    PROP_CAPTION,
    PROP_COUNT,
};

static GParamSpec *properties[PROP_COUNT];

static const QdControl *control_of(const QdControlLayer *self, const GtkWidget *button)
{
    for (size_t i = 0; i < self->shown.length; i++) {
        if (self->buttons[i] == button)
            return &self->shown.list[i];
    }
    return NULL;
}

// A button whose control has gone may still finish its click.
static void on_clicked(GtkWidget *button, QdControlLayer *self)
{
    const QdControl *control = control_of(self, button);
    if (control != NULL)
        qd_board_activate(self->board, control);
}

// On motion and not on entering: a spot that appears under a resting pointer must not overrule the keys.
static void on_motion(GtkEventController *motion, double x, double y, QdControlLayer *self)
{
    GdkEvent *event = gtk_event_controller_get_current_event(motion);
    const QdControl *control = control_of(self, gtk_event_controller_get_widget(motion));
    if (control != NULL && event != NULL && gdk_event_get_time(event) != GDK_CURRENT_TIME)
        qd_board_hover(self->board, control->id);
}

static GtkWidget *add_button(QdControlLayer *self, const QdControl *control)
{
    GtkWidget *button = qd_control_button_new(control);
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_clicked), self, 0);
    if (control->kind == QD_CONTROL_SPOT) {
        GtkEventController *motion = gtk_event_controller_motion_new();
        g_signal_connect_object(motion, "motion", G_CALLBACK(on_motion), self, 0);
        gtk_widget_add_controller(button, motion);
    }
    if (control->kind == QD_CONTROL_TOOL)
        gtk_box_append(self->tools, button);
    else
        gtk_widget_set_parent(button, GTK_WIDGET(self));
    return button;
}

static void remove_button(QdControlLayer *self, size_t index)
{
    GtkWidget *button = g_steal_pointer(&self->buttons[index]);
    if (button == self->picked)
        self->picked = NULL;
    if (button != NULL && gtk_widget_has_focus(button))
        gtk_widget_grab_focus(GTK_WIDGET(self->board));
    if (button != NULL)
        gtk_widget_unparent(button);
}

static bool looks_same(const QdControl *a, const QdControl *b)
{
    return strcmp(a->label, b->label) == 0 && a->help == b->help && a->disabled == b->disabled &&
           a->active == b->active;
}

static void list_controls(QdControlLayer *self, QdControls *controls)
{
    qd_board_list_controls(self->board, gtk_widget_get_width(GTK_WIDGET(self)),
                           gtk_widget_get_height(GTK_WIDGET(self)), controls);
}

// Buttons are kept for as long as their controls last, so that a click in progress is not lost.
static void refresh(QdControlLayer *self)
{
    QdControls wanted;
    list_controls(self, &wanted);
    size_t kept = 0;
    while (kept < MIN(wanted.length, self->shown.length) &&
           wanted.list[kept].id == self->shown.list[kept].id &&
           wanted.list[kept].sprite == self->shown.list[kept].sprite)
        kept++;
    for (size_t i = kept; i < self->shown.length; i++)
        remove_button(self, i);
    for (size_t i = 0; i < wanted.length; i++) {
        if (i >= kept)
            self->buttons[i] = add_button(self, &wanted.list[i]);
        if (i >= kept || !looks_same(&wanted.list[i], &self->shown.list[i]))
            qd_control_button_update(QD_CONTROL_BUTTON(self->buttons[i]), &wanted.list[i]);
        if (!qd_rect_equal(wanted.list[i].area, self->shown.list[i].area))
            gtk_widget_queue_allocate(GTK_WIDGET(self));
    }
    const bool has_new_caption = strcmp(wanted.caption, self->shown.caption) != 0;
    self->shown = wanted;
    if (has_new_caption)
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_CAPTION]);
}

static void set_board(QdControlLayer *self, QdBoard *board)
{
    g_assert(self->board == NULL);
    self->board = board;
    g_signal_connect_object(board, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
}

void qd_control_layer_pick(QdControlLayer *self, int step)
{
    GtkWidget *tools = GTK_WIDGET(self->tools);
    const bool forwards = (step > 0) == (gtk_widget_get_direction(tools) == GTK_TEXT_DIR_LTR);
    GtkWidget *next = NULL;
    if (self->picked != NULL) {
        gtk_widget_remove_css_class(self->picked, "picked");
        next = (forwards ? gtk_widget_get_next_sibling : gtk_widget_get_prev_sibling)(self->picked);
    }
    self->picked =
        next != NULL ? next : (forwards ? gtk_widget_get_first_child : gtk_widget_get_last_child)(tools);
    if (self->picked != NULL)
        gtk_widget_add_css_class(self->picked, "picked");
}

void qd_control_layer_press_picked(QdControlLayer *self)
{
    if (self->picked == NULL)
        qd_control_layer_pick(self, 1);
    else if (gtk_widget_is_sensitive(self->picked))
        on_clicked(self->picked, self);
}

static void qd_control_layer_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    QdControlLayer *self = QD_CONTROL_LAYER(widget);
    QdControls controls;
    qd_board_list_controls(self->board, width, height, &controls);
    for (size_t i = 0; i < self->shown.length; i++) {
        if (self->shown.list[i].kind == QD_CONTROL_TOOL)
            continue;
        const QdRect area = controls.list[i].area;
        GtkRequisition size;
        gtk_widget_get_preferred_size(self->buttons[i], NULL, &size);
        if (controls.list[i].kind == QD_CONTROL_SPOT)
            size = (GtkRequisition){MAX(area.width, size.width), MAX(area.height, size.height)};
        const int x = MIN(area.x + (area.width - size.width) / 2, width - size.width);
        gtk_widget_size_allocate(
            self->buttons[i],
            &(GtkAllocation){MAX(x, 0), area.y + (area.height - size.height) / 2, size.width, size.height},
            -1);
    }
}

static gboolean qd_control_layer_contains(GtkWidget *widget, double x, double y)
{
    return FALSE;
}

static void qd_control_layer_dispose(GObject *object)
{
    for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(object)); child != NULL;
         child = gtk_widget_get_first_child(GTK_WIDGET(object)))
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(qd_control_layer_parent_class)->dispose(object);
}

static void qd_control_layer_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdControlLayer *self = QD_CONTROL_LAYER(object);
    switch (id) {
    case PROP_BOARD:
        g_value_set_object(value, self->board);
        break;
    case PROP_TOOLS:
        g_value_set_object(value, self->tools);
        break;
    case PROP_CAPTION:
        g_value_take_string(value, qd_shorten(self->shown.caption, QD_MAX_PARAGRAPH));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_control_layer_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QdControlLayer *self = QD_CONTROL_LAYER(object);
    switch (id) {
    case PROP_BOARD:
        set_board(self, g_value_get_object(value));
        break;
    case PROP_TOOLS:
        self->tools = g_value_get_object(value);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_control_layer_class_init(QdControlLayerClass *class)
{
    G_OBJECT_CLASS(class)->get_property = qd_control_layer_get_property;
    G_OBJECT_CLASS(class)->set_property = qd_control_layer_set_property;
    G_OBJECT_CLASS(class)->dispose = qd_control_layer_dispose;
    GTK_WIDGET_CLASS(class)->size_allocate = qd_control_layer_size_allocate;
    GTK_WIDGET_CLASS(class)->contains = qd_control_layer_contains;
    properties[PROP_BOARD] = g_param_spec_object("board", NULL, NULL, QD_TYPE_BOARD, G_PARAM_READWRITE);
    properties[PROP_TOOLS] = g_param_spec_object("tools", NULL, NULL, GTK_TYPE_BOX, G_PARAM_READWRITE);
    properties[PROP_CAPTION] = g_param_spec_string("caption", NULL, NULL, "", G_PARAM_READABLE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), PROP_COUNT, properties);
}

static void qd_control_layer_init(QdControlLayer *self)
{
}

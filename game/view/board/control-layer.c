#include "control-layer.h"

#include "common/widgets.h"
#include "input/legend.h"

struct _QdControlLayer {
    GtkWidget parent;
    QdBoard *board;
    GtkBox *tools;
    GtkLabel *caption;
    QdControls shown;
    GtkWidget *buttons[QD_MAX_CONTROLS];
    GtkWidget *picked; ///< The tool that a gamepad is on, or NULL.
};

G_DEFINE_FINAL_TYPE(QdControlLayer, qd_control_layer, GTK_TYPE_WIDGET)

static int32_t control_of(GtkWidget *button)
{
    return GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "control"));
}

static void on_clicked(GtkWidget *button, QdControlLayer *self)
{
    for (size_t i = 0; i < self->shown.length; i++) {
        if (self->buttons[i] == button)
            qd_board_activate(self->board, &self->shown.list[i]);
    }
}

// On motion and not on entering: a spot that appears under a resting pointer must not overrule the keys.
static void on_motion(GtkEventController *motion, double x, double y, QdControlLayer *self)
{
    GdkEvent *event = gtk_event_controller_get_current_event(motion);
    if (event != NULL && gdk_event_get_time(event) != GDK_CURRENT_TIME)
        qd_board_hover(self->board, control_of(gtk_event_controller_get_widget(motion)));
}

static GtkWidget *button_new(QdControlLayer *self, const QdControl *control)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);
    GtkWidget *label = gtk_label_new(NULL);
    g_object_set_data(G_OBJECT(button), "control", GINT_TO_POINTER(control->id));
    g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), self);
    if (control->kind == QD_CONTROL_TOOL) {
        GtkWidget *content = qd_box_new(GTK_ORIENTATION_HORIZONTAL, 4,
                                        qd_look_view_new(&(QdLook){{{.name = control->sprite}}}, 22, 4),
                                        label, qd_cap_new(QD_KEYBOARD, qd_keycode_of(control->key)), NULL);
        g_object_set(qd_styled(button, "flat tool"), "child", content, "can-focus", FALSE, NULL);
        gtk_box_append(self->tools, button);
    } else if (control->kind == QD_CONTROL_PROMPT) {
        gtk_button_set_child(GTK_BUTTON(qd_styled(button, "pill prompt")), label);
        gtk_widget_set_parent(button, GTK_WIDGET(self));
    } else {
        GtkEventController *motion = gtk_event_controller_motion_new();
        g_signal_connect(motion, "motion", G_CALLBACK(on_motion), self);
        gtk_widget_add_controller(button, motion);
        gtk_widget_set_parent(qd_styled(button, "spot"), GTK_WIDGET(self));
    }
    g_object_set_data_full(G_OBJECT(button), "label", g_object_ref_sink(label), g_object_unref);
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

static void update_button(GtkWidget *button, const QdControl *control)
{
    g_autofree char *figure = g_strdup_printf("%d", control->figure);
    g_autofree char *full_help = g_strjoin("\n", control->label, control->help, NULL);
    qd_label_show(g_object_get_data(G_OBJECT(button), "label"),
                  control->figure != 0 ? figure : control->label);
    qd_named(button, control->label);
    gtk_widget_set_tooltip_text(button, control->figure != 0 ? full_help : control->help);
    gtk_widget_set_sensitive(button, !control->disabled);
    if (control->kind == QD_CONTROL_TOOL) {
        (control->active ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(button, "on");
    } else if (control->active) {
        // So that a screen reader speaks it.
        gtk_widget_grab_focus(button);
    }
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
            self->buttons[i] = button_new(self, &wanted.list[i]);
        if (i >= kept || !looks_same(&wanted.list[i], &self->shown.list[i]))
            update_button(self->buttons[i], &wanted.list[i]);
        if (!qd_rect_equal(wanted.list[i].area, self->shown.list[i].area))
            gtk_widget_queue_allocate(GTK_WIDGET(self));
    }
    self->shown = wanted;
    qd_label_show(GTK_WIDGET(self->caption), wanted.caption);
}

void qd_control_layer_connect(QdControlLayer *self, QdBoard *board, GtkBox *tools, GtkLabel *caption)
{
    self->board = board;
    self->tools = tools;
    self->caption = caption;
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

static void qd_control_layer_class_init(QdControlLayerClass *class)
{
    G_OBJECT_CLASS(class)->dispose = qd_control_layer_dispose;
    GTK_WIDGET_CLASS(class)->size_allocate = qd_control_layer_size_allocate;
    GTK_WIDGET_CLASS(class)->contains = qd_control_layer_contains;
}

static void qd_control_layer_init(QdControlLayer *self)
{
}

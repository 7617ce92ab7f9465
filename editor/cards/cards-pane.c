#include "cards-pane.h"

#include "base/i18n.h"
#include "common/focus.h"
#include "common/labels.h"
#include "common/layout.h"
#include "questions.h"

enum {
    WIDEST = 720,
    MARGIN = 48,
    CONTROLS_IN_VIEW = 20,
    /// Every word on a card is a widget, so a longer definition would take seconds to show.
    MAX_BYTES = 24 << 10,
};

struct _QdCardsPane {
    GtkWidget parent;
    GtkWidget *box, *obstacle, *scroller, *clamp, *wiring;
    QdListPicker *picker;
    QdCardQuestions *questions;
    const QdSubject *subject;
    QdCardSheet *sheet; ///< NULL when there is an obstacle.
    GArray *controls;
    QdCardControl spot; ///< The focus returns to the control that is most like this one.
    bool is_stale, is_rewriting;
    guint scroll_callback;
};

G_DEFINE_FINAL_TYPE(QdCardsPane, qd_cards_pane, GTK_TYPE_WIDGET)

static bool is_asking(QdCardsPane *self)
{
    return gtk_widget_get_visible(GTK_WIDGET(self->picker));
}

static const QdCardControl *control_of(QdCardsPane *self, const GtkWidget *button)
{
    for (guint i = 0; i < self->controls->len; i++) {
        if (g_array_index(self->controls, QdCardControl, i).button == button)
            return &g_array_index(self->controls, QdCardControl, i);
    }
    return NULL;
}

static const QdCardControl *focused_control(QdCardsPane *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    return root != NULL ? control_of(self, gtk_root_get_focus(root)) : NULL;
}

// Of the nearest clause that is not further down: the same control, or else its first.
static const QdCardControl *control_at_spot(QdCardsPane *self)
{
    const QdCardControl *best = NULL;
    for (guint i = 0; i < self->controls->len; i++) {
        const QdCardControl *control = &g_array_index(self->controls, QdCardControl, i);
        const bool is_same = control->kind == self->spot.kind && control->number == self->spot.number;
        if (control->at <= self->spot.at &&
            (best == NULL || control->at > best->at || (control->at == best->at && is_same)))
            best = control;
    }
    return best;
}

// New widgets have no place until the next frame has been laid out.
static gboolean scroll_to_focus(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    QdCardsPane *self = QD_CARDS_PANE(widget);
    const QdCardControl *control = focused_control(self);
    graphene_rect_t bounds;
    if (control != NULL && gtk_widget_get_mapped(widget) && gtk_widget_get_width(control->button) == 0)
        return G_SOURCE_CONTINUE;
    if (control != NULL && gtk_widget_compute_bounds(control->button, self->clamp, &bounds))
        gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)),
                                  bounds.origin.y - MARGIN, bounds.origin.y + bounds.size.height + MARGIN);
    self->scroll_callback = 0;
    return G_SOURCE_REMOVE;
}

static void follow_focus(QdCardsPane *self)
{
    if (self->scroll_callback == 0)
        self->scroll_callback = gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_focus, NULL, NULL);
}

static gboolean focus_spot(QdCardsPane *self)
{
    const QdCardControl *control = control_at_spot(self);
    follow_focus(self);
    return control != NULL && gtk_widget_grab_focus(control->button);
}

static void press(QdCardsPane *self, GtkWidget *button)
{
    self->spot = *control_of(self, button);
    const QdCardControl control = self->spot;
    qd_card_questions_begin(self->questions, &control);
}

static const char *find_obstacle(const QdSubject *subject)
{
    if (subject == NULL)
        return _("There is nothing to give cards to yet. Make a new block or object first.");
    if (!subject->is_sound || subject->typed != subject->text)
        return _("The cards come back once the mistake in the script is mended. The Script tab shows where "
                 "it is.");
    if (subject->definition->span.end - subject->definition->span.start > MAX_BYTES)
        return _("This is too long to show as cards. It can be changed in the Script tab.");
    return NULL;
}

static const char *wiring_advice(const QdDefinition *definition)
{
    if (definition->gives_power)
        return _("It needs wires. Place it in the level, press Q for Draw Wires, and drag from it to each "
                 "door or other thing that it should power.");
    return definition->takes_power ? _("It listens to wires. Place it in the level, press Q for Draw Wires, "
                                       "and drag to it from a plate, a lever or the like.")
                                   : NULL;
}

static void show_note(GtkWidget *label, const char *text)
{
    qd_label_show(label, text != NULL ? text : "");
    gtk_widget_set_visible(label, text != NULL);
}

static void rebuild(QdCardsPane *self)
{
    const QdSubject *subject = self->subject;
    const char *obstacle = find_obstacle(subject);
    g_autoptr(QdCardSheet) old = g_steal_pointer(&self->sheet);
    const QdCardControl *focused = focused_control(self);
    const bool had_focus = focused != NULL;
    self->spot = had_focus ? *focused : self->spot;
    self->is_stale = false;
    g_array_set_size(self->controls, 0);
    if (obstacle == NULL)
        self->sheet = qd_card_sheet_read(subject->program, subject->definition, subject->text);
    qd_card_questions_follow(self->questions, self->sheet, obstacle == NULL ? subject->level : NULL);
    // GTK would move the focus on by itself in the next frame, wherever it has been put by then.
    if (had_focus)
        gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    adw_clamp_set_child(ADW_CLAMP(self->clamp),
                        obstacle == NULL ? qd_sheet_widgets_new(self->sheet, self->controls) : NULL);
    show_note(self->obstacle, obstacle);
    show_note(self->wiring, obstacle == NULL ? wiring_advice(subject->definition) : NULL);
    for (guint i = 0; i < self->controls->len; i++) {
        GtkWidget *button = g_array_index(self->controls, QdCardControl, i).button;
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(press), self);
        g_signal_connect_object(button, "notify::has-focus", G_CALLBACK(follow_focus), self,
                                G_CONNECT_SWAPPED);
        // Else a click near the edge would scroll the button away from under the pointer.
        gtk_widget_set_focus_on_click(button, FALSE);
    }
    if (self->sheet != NULL && (old == NULL || old->definition->name != subject->definition->name)) {
        // Below many cards, the button that adds one would scroll the first out of sight.
        self->spot = self->controls->len > CONTROLS_IN_VIEW
                         ? g_array_index(self->controls, QdCardControl, 0)
                         : (QdCardControl){QD_CONTROL_ADD, self->sheet->root->words.start, QD_CARD_WHEN};
        gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)), 0);
    }
    if (had_focus)
        focus_spot(self);
}

void qd_cards_pane_show(QdCardsPane *self, const QdSubject *subject)
{
    self->subject = subject;
    self->is_stale = true;
    if (!self->is_rewriting)
        gtk_popover_popdown(GTK_POPOVER(self->picker));
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        rebuild(self);
}

static const QdClause *apply(void *data, QdCardEdit edit, const char *label)
{
    QdCardsPane *self = data;
    g_autofree char *text = edit.text;
    self->is_rewriting = true;
    g_signal_emit_by_name(self, "rewrite", text, label);
    self->is_rewriting = false;
    if (self->sheet == NULL || strcmp(self->sheet->text, text) != 0)
        return NULL;
    // A button that adds belongs to what was added to, so the focus goes to the start of the new clause.
    self->spot = (QdCardControl){self->spot.kind != QD_CONTROL_ADD ? self->spot.kind : QD_CONTROL_SLOT,
                                 edit.at, self->spot.kind != QD_CONTROL_ADD ? self->spot.number : -1};
    if (!is_asking(self))
        focus_spot(self);
    return qd_card_sheet_at(self->sheet, edit.at);
}

static void refuse(void *data, const char *reason)
{
    g_signal_emit_by_name(data, "refused", reason);
}

static void show_code(void *data, const QdClause *clause)
{
    const QdCardSheet *sheet = ((QdCardsPane *)data)->sheet;
    int line = 0;
    for (int32_t i = sheet->definition->name_span.start; i < clause->words.start; i++)
        line += sheet->text[i] == '\n';
    g_signal_emit_by_name(data, "line", line);
}

// Typing on a button opens its list with that letter.
static gboolean on_key(QdCardsPane *self, guint key, guint code, GdkModifierType state)
{
    const QdCardControl *control = focused_control(self);
    const GdkModifierType modifiers = state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK);
    const bool moves = modifiers == GDK_ALT_MASK && (key == GDK_KEY_Up || key == GDK_KEY_Down);
    char letter[8] = {0};
    g_unichar_to_utf8(gdk_keyval_to_unicode(key), letter);
    if (control == NULL || control->kind == QD_CONTROL_JOIN)
        return FALSE;
    self->spot = *control;
    if (moves || (key == GDK_KEY_Delete && control->kind != QD_CONTROL_ADD)) {
        qd_card_questions_command(self->questions, qd_card_sheet_at(self->sheet, control->at),
                                  !moves              ? QD_CLAUSE_DELETE
                                  : key == GDK_KEY_Up ? QD_CLAUSE_UP
                                                      : QD_CLAUSE_DOWN);
        return TRUE;
    }
    if (modifiers != 0 || !g_unichar_isgraph(gdk_keyval_to_unicode(key)))
        return FALSE;
    press(self, control->button);
    qd_list_picker_type(self->picker, letter);
    return TRUE;
}

static void refresh(QdCardsPane *self)
{
    if (self->is_stale)
        rebuild(self);
}

static gboolean grab_focus(GtkWidget *widget)
{
    refresh(QD_CARDS_PANE(widget));
    return focus_spot(QD_CARDS_PANE(widget));
}

static void on_closed(QdCardsPane *self)
{
    focus_spot(self);
}

static void qd_cards_pane_dispose(GObject *object)
{
    QdCardsPane *self = QD_CARDS_PANE(object);
    g_array_set_size(self->controls, 0);
    g_clear_pointer(&self->questions, qd_card_questions_free);
    if (self->picker != NULL)
        gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->picker)));
    g_clear_pointer(&self->box, gtk_widget_unparent);
    G_OBJECT_CLASS(qd_cards_pane_parent_class)->dispose(object);
}

static void qd_cards_pane_finalize(GObject *object)
{
    QdCardsPane *self = QD_CARDS_PANE(object);
    g_clear_pointer(&self->sheet, qd_card_sheet_free);
    g_array_unref(self->controls);
    G_OBJECT_CLASS(qd_cards_pane_parent_class)->finalize(object);
}

static void qd_cards_pane_class_init(QdCardsPaneClass *class)
{
    G_OBJECT_CLASS(class)->dispose = qd_cards_pane_dispose;
    G_OBJECT_CLASS(class)->finalize = qd_cards_pane_finalize;
    GTK_WIDGET_CLASS(class)->grab_focus = grab_focus;
    gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(class), GTK_TYPE_BIN_LAYOUT);
    g_signal_new("rewrite", QD_TYPE_CARDS_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_STRING, G_TYPE_STRING);
    g_signal_new("refused", QD_TYPE_CARDS_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
    g_signal_new("line", QD_TYPE_CARDS_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_INT);
}

static GtkWidget *note_new(const char *style)
{
    return qd_styled(g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 1,
                                  "visible", FALSE, NULL),
                     style);
}

static void qd_cards_pane_init(QdCardsPane *self)
{
    self->controls = g_array_new(FALSE, FALSE, sizeof(QdCardControl));
    self->is_stale = true;
    self->obstacle = note_new("problem verdict");
    self->wiring = note_new("banner");
    self->clamp = g_object_new(ADW_TYPE_CLAMP, "maximum-size", WIDEST, "tightening-threshold", WIDEST, NULL);
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "child", self->clamp, "scroll-to-focus", FALSE, NULL);
    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                                  GTK_POLICY_NEVER, "vexpand", TRUE, NULL);
    self->box = qd_box_new(GTK_ORIENTATION_VERTICAL, 0, self->obstacle, self->scroller, self->wiring, NULL);
    gtk_widget_set_parent(self->box, GTK_WIDGET(self));
    self->picker = g_object_new(QD_TYPE_LIST_PICKER, NULL);
    gtk_widget_set_parent(GTK_WIDGET(self->picker), GTK_WIDGET(self));
    self->questions = qd_card_questions_new(self->picker, (QdCardHost){self, apply, refuse, show_code});
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(self->box, keys);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    qd_focus_follow_arrows(self->clamp);
    g_signal_connect_swapped(self->picker, "closed", G_CALLBACK(on_closed), self);
    g_signal_connect(self, "map", G_CALLBACK(refresh), NULL);
}

QdCardsPane *qd_cards_pane_new(void)
{
    return g_object_new(QD_TYPE_CARDS_PANE, NULL);
}

#include "tutorial.h"

#include "base/i18n.h"
#include "common/widgets.h"

// The same steps as docs/first-level.md.
static const struct {
    const char *heading, *text;
} STEPS[] = {
    {NC_("lesson", "Start a level"),
     NC_("lesson", "Press Ctrl+N, keep the first kind, and press Create. The level can already be played.")},
    {NC_("lesson", "Paint"),
     NC_("lesson", "Click a block in the palette, and drag on the level. A right-click picks the block under "
                   "the pointer, and Ctrl+Z takes a stroke back.")},
    {NC_("lesson", "Keep it fair"),
     NC_("lesson", "Press M three times. Each stroke now repeats in all four corners.")},
    {NC_("lesson", "Play it"),
     NC_("lesson", "Press F5 to play against bots, and Esc to come back. A trail shows where you went.")},
    {NC_("lesson", "Ask what is wrong"),
     NC_("lesson", "Mistakes are listed under Problems as you paint. Press F9 to have bots play it many "
                   "times and say what they find.")},
    {NC_("lesson", "Save it"),
     NC_("lesson",
         "Give it a title on the Level tab, and press Ctrl+S. It is now under My Levels in the game.")},
};

typedef struct {
    GtkWidget *bar, *heading, *text, *back, *next;
    size_t step;
} Tutorial;

static void show_step(Tutorial *self, size_t step)
{
    self->step = step % G_N_ELEMENTS(STEPS);
    // Translators: a step's number, how many steps there are, and its title.
    g_autofree char *heading =
        g_strdup_printf(_("Step %d of %d: %s"), (int)self->step + 1, (int)G_N_ELEMENTS(STEPS),
                        qd_translate("lesson", STEPS[self->step].heading));
    qd_label_show(self->heading, heading);
    qd_label_show(self->text, qd_translate("lesson", STEPS[self->step].text));
    gtk_button_set_label(GTK_BUTTON(self->next),
                         step + 1 == G_N_ELEMENTS(STEPS) ? _("Finish (F1)") : _("Next Step (F1)"));
    gtk_widget_set_sensitive(self->back, self->step > 0);
    gtk_widget_set_visible(self->bar, step < G_N_ELEMENTS(STEPS));
}

static void go_back(Tutorial *self)
{
    show_step(self, self->step - 1);
}

static void put_away(Tutorial *self)
{
    gtk_widget_set_visible(self->bar, FALSE);
}

void qd_tutorial_advance(GtkWidget *bar)
{
    Tutorial *self = g_object_get_data(G_OBJECT(bar), "tutorial");
    show_step(self, self->step + gtk_widget_get_visible(bar));
}

static GtkWidget *keeping_focus_away(GtkWidget *button)
{
    g_object_set(button, "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
    return button;
}

GtkWidget *qd_tutorial_new(void)
{
    Tutorial *self = g_new0(Tutorial, 1);
    self->heading = qd_paragraph_new("", "heading");
    self->text = qd_paragraph_new("", NULL);
    self->back = keeping_focus_away(qd_icon_button_new("go-previous-symbolic", _("Previous Step"), NULL));
    self->next = keeping_focus_away(g_object_new(GTK_TYPE_BUTTON, "action-name", "win.tutorial", NULL));
    GtkWidget *close =
        keeping_focus_away(qd_icon_button_new("window-close-symbolic", _("Close the Tutorial"), NULL));
    g_signal_connect_swapped(self->back, "clicked", G_CALLBACK(go_back), self);
    g_signal_connect_swapped(close, "clicked", G_CALLBACK(put_away), self);
    self->bar = qd_box_new(GTK_ORIENTATION_HORIZONTAL, 8,
                           qd_box_new(GTK_ORIENTATION_VERTICAL, 0, self->heading, self->text, NULL),
                           self->back, self->next, close, NULL);
    g_object_set_data_full(G_OBJECT(self->bar), "tutorial", self, g_free);
    put_away(self);
    return qd_styled(self->bar, "banner");
}

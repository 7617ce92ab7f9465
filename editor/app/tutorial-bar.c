#include "tutorial-bar.h"

#include "base/i18n.h"
#include "common/labels.h"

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

struct _QdTutorialBar {
    GtkBox parent;
    GtkWidget *heading, *text, *next;
    size_t step;
};

G_DEFINE_FINAL_TYPE(QdTutorialBar, qd_tutorial_bar, GTK_TYPE_BOX)

static void show_step(QdTutorialBar *self, size_t step)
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
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "tutorial.back", self->step > 0);
    gtk_widget_set_visible(GTK_WIDGET(self), step < G_N_ELEMENTS(STEPS));
}

void qd_tutorial_bar_advance(QdTutorialBar *self)
{
    show_step(self, gtk_widget_get_visible(GTK_WIDGET(self)) ? self->step + 1 : self->step);
}

static void go_back(GtkWidget *widget, const char *action, GVariant *parameter)
{
    QdTutorialBar *self = QD_TUTORIAL_BAR(widget);
    show_step(self, self->step - 1);
}

static void close_bar(GtkWidget *self, const char *action, GVariant *parameter)
{
    gtk_widget_set_visible(self, FALSE);
}

static void qd_tutorial_bar_class_init(QdTutorialBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_install_action(widget_class, "tutorial.back", NULL, go_back);
    gtk_widget_class_install_action(widget_class, "tutorial.close", NULL, close_bar);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/editor/app/tutorial-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, QdTutorialBar, heading);
    gtk_widget_class_bind_template_child(widget_class, QdTutorialBar, text);
    gtk_widget_class_bind_template_child(widget_class, QdTutorialBar, next);
}

static void qd_tutorial_bar_init(QdTutorialBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

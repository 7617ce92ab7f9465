#include "editor-dialogs.h"

#include "../commands.h"
#include "../panels/panel.h"
#include "base/i18n.h"
#include "dialogs.h"

enum {
    WIDTH = 400,
    HEIGHT = 640,
};

// The same steps as docs/first-level.md. The button of a step does what its key does.
static const struct {
    const char *heading, *text, *command;
} STEPS[] = {
    {NC_("lesson", "Start a level"),
     NC_("lesson", "Press Ctrl+N, keep the first kind, and press Create. The level can already be played."),
     "new"},
    {NC_("lesson", "Paint"),
     NC_("lesson", "Click a block in the palette, and drag on the level. A right-click picks the block under "
                   "the pointer, and Ctrl+Z takes a stroke back.")},
    {NC_("lesson", "Keep it fair"),
     NC_("lesson", "Press M three times. Each stroke now repeats in all four corners.")},
    {NC_("lesson", "Play it"),
     NC_("lesson", "Press F5 to play against bots, and Esc to come back. A trail shows where you went."),
     "playtest"},
    {NC_("lesson", "Ask what is wrong"),
     NC_("lesson", "Mistakes are listed under Problems as you paint. Press F9 to have bots play it many "
                   "times and say what they find."),
     "analyse"},
    {NC_("lesson", "Save it"),
     NC_("lesson",
         "Give it a title on the Level tab, and press Ctrl+S. It is now under My Levels in the game."),
     "save"},
};

static void on_step(GtkWidget *button, QdEditorWindow *window)
{
    g_autofree char *action = g_strconcat("win.", g_object_get_data(G_OBJECT(button), "command"), NULL);
    gtk_window_present(GTK_WINDOW(window));
    gtk_widget_activate_action(GTK_WIDGET(window), action, NULL);
}

static GtkWidget *step_new(QdEditorWindow *window, size_t index)
{
    g_autofree char *heading =
        g_strdup_printf("%zu. %s", index + 1, qd_translate("lesson", STEPS[index].heading));
    GtkWidget *top = qd_box_new(GTK_ORIENTATION_HORIZONTAL, 6, qd_paragraph_new(heading, "heading"), NULL);
    if (STEPS[index].command != NULL) {
        GtkWidget *button =
            qd_styled(gtk_button_new_with_label(qd_command_label(qd_command_find(STEPS[index].command))),
                      "flat accent");
        g_object_set_data(G_OBJECT(button), "command", (void *)STEPS[index].command);
        g_signal_connect(button, "clicked", G_CALLBACK(on_step), window);
        gtk_box_append(GTK_BOX(top), button);
    }
    return qd_styled(qd_box_new(GTK_ORIENTATION_VERTICAL, 2, top,
                                qd_paragraph_new(qd_translate("lesson", STEPS[index].text), NULL), NULL),
                     "card lesson");
}

void qd_tutorial_show(QdEditorWindow *window)
{
    GtkWindow *dialog = g_object_get_data(G_OBJECT(window), "tutorial");
    if (dialog == NULL) {
        GtkWidget *steps = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
        for (size_t i = 0; i < G_N_ELEMENTS(STEPS); i++)
            gtk_box_append(GTK_BOX(steps), step_new(window, i));
        dialog =
            qd_dialog_new(GTK_WIDGET(window), _("Your First Level"), qd_page_column_new(steps, WIDTH), NULL);
        g_object_set(dialog, "modal", FALSE, "hide-on-close", TRUE, "default-width", WIDTH, "default-height",
                     HEIGHT, NULL);
        g_object_set_data(G_OBJECT(window), "tutorial", dialog);
    }
    gtk_window_present(dialog);
}

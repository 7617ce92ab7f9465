#include "base/i18n.h"
#include "boot.h"
#include "sound-decoder.h"
#include "startup.h"
#include "window-files.h"

static void on_startup(GtkApplication *application)
{
    qd_desktop_start(application);
    gtk_application_set_accels_for_action(application, "win.open", (const char *[]){"<Control>o", NULL});
    gtk_application_set_accels_for_action(application, "win.edit", (const char *[]){"<Control>e", NULL});
    gtk_application_set_accels_for_action(application, "app.preferences",
                                          (const char *[]){"<Control>comma", NULL});
    gtk_application_set_accels_for_action(application, "win.fullscreen", (const char *[]){"F11", NULL});
    gtk_application_set_accels_for_action(application, "window.close", (const char *[]){"<Control>q", NULL});
}

static void on_activate(GtkApplication *application)
{
    gtk_window_present(g_object_new(QD_TYPE_GAME_WINDOW, "application", application, NULL));
}

static void on_open(GtkApplication *application, GFile **files, int count, const char *hint)
{
    for (int i = 0; i < count; i++) {
        QdGameWindow *window = g_object_new(QD_TYPE_GAME_WINDOW, "application", application, NULL);
        qd_game_window_open(window, files[i]);
        gtk_widget_show(GTK_WIDGET(window));
    }
}

int main(int argc, char **argv)
{
    qd_boot();
    qd_sound_decoder_init();
    qd_desktop_prepare();
    g_set_application_name("Quadrille");
    g_autoptr(AdwApplication) application =
        adw_application_new("app.quadrille.Quadrille", G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE);
    g_application_set_option_context_parameter_string(G_APPLICATION(application), _("[FILE]"));
    g_application_set_option_context_summary(
        G_APPLICATION(application),
        _("Play Quadrille’s games, or open the level, the project, the pack or the replay in FILE."));
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
    return qd_desktop_run(G_APPLICATION(application), argc, argv);
}

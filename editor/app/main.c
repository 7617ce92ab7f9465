#include "base/i18n.h"
#include "boot.h"
#include "command-table.h"
#include "common/desktop.h"
#include "exchange/tiled/map.h"
#include "open.h"
#include "recovery.h"
#include "sound-decoder.h"
#include "startup.h"
#include "window.h"

#include <glib-unix.h>

static void write_drafts(GtkApplication *application)
{
    for (const GList *at = gtk_application_get_windows(application); at != NULL; at = at->next) {
        if (QD_IS_EDITOR_WINDOW(at->data))
            qd_recovery_write_drafts(qd_editor_window_tabs(at->data));
    }
}

// There is nobody to ask about saving, so the work is offered back at the next start.
static gboolean on_told_to_end(void *application)
{
    write_drafts(application);
    g_application_quit(application);
    return G_SOURCE_CONTINUE;
}

static void on_startup(GtkApplication *application)
{
    static const int ENDING_SIGNALS[] = {SIGTERM, SIGHUP, SIGINT};
    for (size_t i = 0; i < G_N_ELEMENTS(ENDING_SIGNALS); i++)
        g_unix_signal_add_full(G_PRIORITY_HIGH, ENDING_SIGNALS[i], on_told_to_end, application, NULL);
    qd_command_hints_init(qd_command_hint);
    qd_desktop_start(application);
    qd_desktop_add_style("/app/quadrille/editor/style.css");
}

// There is one editor and one window: starting it again adds tabs.
static void on_open(GtkApplication *application, GFile **files, int count, const char *hint)
{
    const GList *windows = gtk_application_get_windows(application);
    QdEditorWindow *window = windows != NULL
                                 ? windows->data
                                 : g_object_new(QD_TYPE_EDITOR_WINDOW, "application", application, NULL);
    for (int i = 0; i < count; i++) {
        // A map opens in a dialog, which a window that came later would cover.
        g_autofree char *name = qd_desktop_file_name(files[i]);
        if (qd_tiled_is_map(name, NULL))
            gtk_window_present(GTK_WINDOW(window));
        qd_open_file(qd_editor_window_tabs(window), files[i]);
    }
    if (windows != NULL || !gtk_widget_get_visible(GTK_WIDGET(window)))
        gtk_window_present(GTK_WINDOW(window));
    if (windows == NULL)
        qd_recovery_offer_drafts(qd_editor_window_tabs(window));
}

static void on_activate(GtkApplication *application)
{
    on_open(application, NULL, 0, NULL);
}

int main(int argc, char **argv)
{
    qd_boot();
    qd_sound_decoder_init();
    qd_desktop_prepare();
    g_set_application_name(_("Quadrille Editor"));
    g_autoptr(AdwApplication) application =
        adw_application_new("app.quadrille.Editor", G_APPLICATION_HANDLES_OPEN);
    g_application_set_option_context_parameter_string(G_APPLICATION(application), _("[FILE]"));
    g_application_set_option_context_summary(G_APPLICATION(application),
                                             _("Paint a level, and play it one key press later."));
    // The session manager then says when the user is logging out.
    g_object_set(application, "register-session", TRUE, NULL);
    g_signal_connect(application, "query-end", G_CALLBACK(write_drafts), NULL);
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
    return qd_desktop_run(G_APPLICATION(application), argc, argv);
}

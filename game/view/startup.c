#include "startup.h"

#include "base/i18n.h"
#include "base/program.h"
#include "common/desktop.h"
#include "common/focus.h"
#include "common/language.h"
#include "common/storage.h"
#include "input/keyboard.h"
#include "input/wheel.h"
#include "preferences/preferences.h"

#include <epoxy/gl.h>
#include <unistd.h>

#define RESOURCES "/app/quadrille"

static GtkCssProvider *contrast_style;
static GPtrArray *restart_command; ///< NULL unless a restart is under way.

void qd_desktop_prepare(void)
{
    char **environment = g_get_environ();
    // GLib settles at its first look-up whether it will ever translate. With no domain set yet, it will.
    const char *volatile settled = g_dgettext("glib20", "");
    (void)settled;
    qd_program_init();
    gtk_disable_setlocale();
    qd_desktop_init(qd_storage_open_settings("app.quadrille.Quadrille", "preferences"), environment);
    qd_language_apply();
}

static int on_options(GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("%s %s\n", g_get_prgname(), QD_VERSION);
    return 0;
}

int qd_desktop_run(GApplication *application, int argc, char **argv)
{
    g_application_add_main_option(application, "version", 0, 0, G_OPTION_ARG_NONE, _("Print the version"),
                                  NULL);
    g_signal_connect(application, "handle-local-options", G_CALLBACK(on_options), NULL);
    const int status = g_application_run(application, argc, argv);
    if (restart_command != NULL && restart_command->pdata[0] != NULL) {
        g_ptr_array_add(restart_command, NULL);
        g_auto(GStrv) environment = g_environ_unsetenv(qd_desktop_copy_environment(), "QUADRILLE_LANGUAGE");
        execve(restart_command->pdata[0], (char **)restart_command->pdata, environment);
    }
    return status;
}

static gboolean close_windows(void *data)
{
    g_autoptr(GList) windows =
        g_list_copy(gtk_application_get_windows(GTK_APPLICATION(g_application_get_default())));
    for (const GList *window = windows; window != NULL; window = window->next)
        gtk_window_close(window->data);
    return G_SOURCE_REMOVE;
}

// Closes the windows, and starts the program afresh once they have gone.
// They close later, since a dialog that is still handling its click must not outlive its parent.
static void restart(void)
{
    qd_desktop_cancel_restart();
    restart_command = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(restart_command, g_file_read_link("/proc/self/exe", NULL));
    g_idle_add(close_windows, NULL);
}

void qd_desktop_cancel_restart(void)
{
    g_clear_pointer(&restart_command, g_ptr_array_unref);
}

void qd_desktop_reopen_on_restart(GFile *file)
{
    if (restart_command != NULL && file != NULL)
        g_ptr_array_add(restart_command, g_file_get_uri(file));
}

static bool has_graphics_device(void)
{
    g_autoptr(GDir) devices = g_dir_open("/dev/dri", 0, NULL);
    return (devices != NULL && g_dir_read_name(devices) != NULL) ||
           g_file_test("/dev/nvidiactl", G_FILE_TEST_EXISTS);
}

static bool is_gl_accelerated(void)
{
    if (!has_graphics_device())
        return false;
    g_autoptr(GdkGLContext) context = gdk_display_create_gl_context(gdk_display_get_default(), NULL);
    if (context == NULL || !gdk_gl_context_realize(context, NULL))
        return false;
    gdk_gl_context_make_current(context);
    const char *name = (const char *)glGetString(GL_RENDERER);
    const bool accelerated =
        name != NULL && strstr(name, "llvmpipe") == NULL && strstr(name, "softpipe") == NULL;
    gdk_gl_context_clear_current();
    return accelerated;
}

static void show_about(GSimpleAction *action, GVariant *parameter, void *application)
{
    adw_show_about_window(
        gtk_application_get_active_window(application), "application-name", g_get_application_name(),
        "application-icon", g_application_get_application_id(application), "version", QD_VERSION, "comments",
        _("Paint a level, and play it one key press later."), "license-type", GTK_LICENSE_MIT_X11, NULL);
}

static void show_preferences(GSimpleAction *action, GVariant *parameter, void *application)
{
    GtkWindow *window = g_object_new(QD_TYPE_PREFERENCES_WINDOW, "transient-for",
                                     gtk_application_get_active_window(application), NULL);
    g_signal_connect(window, "restart", restart, NULL);
    gtk_window_present(window);
}

static void follow_style(void)
{
    g_autofree char *style = g_settings_get_string(qd_preferences(), "style");
    const AdwColorScheme chosen =
        strcmp(style, "dark") == 0 ? ADW_COLOR_SCHEME_FORCE_DARK : ADW_COLOR_SCHEME_FORCE_LIGHT;
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       strcmp(style, "system") == 0 ? ADW_COLOR_SCHEME_DEFAULT : chosen);
}

static void follow_contrast(void)
{
    const bool is_high = adw_style_manager_get_high_contrast(adw_style_manager_get_default());
    qd_sprites_set_high_contrast(qd_desktop_sprites(), is_high);
    if (is_high)
        gtk_css_provider_load_from_resource(contrast_style, RESOURCES "/view/contrast.css");
    else
        gtk_css_provider_load_from_data(contrast_style, "", -1);
}

void qd_desktop_start(GtkApplication *application)
{
    // On a software driver, GTK's GL renderer takes longer than a frame to draw even an empty window.
    if (g_getenv("GSK_RENDERER") == NULL && !is_gl_accelerated())
        g_setenv("GSK_RENDERER", "cairo", FALSE);

    gtk_widget_set_default_direction(qd_language_is_right_to_left() ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR);
    gtk_icon_theme_add_resource_path(gtk_icon_theme_get_for_display(gdk_display_get_default()),
                                     RESOURCES "/icons");
    gtk_window_set_default_icon_name(g_application_get_application_id(G_APPLICATION(application)));
    qd_desktop_add_style(RESOURCES "/view/style.css");
    contrast_style = qd_desktop_add_style(NULL);
    g_signal_connect(qd_preferences(), "changed::style", follow_style, NULL);
    g_signal_connect(adw_style_manager_get_default(), "notify::high-contrast", follow_contrast, NULL);
    follow_style();
    follow_contrast();
    qd_keyboard_install(application);
    qd_wheel_install();
    qd_focus_steady_popovers();
    static const GActionEntry ACTIONS[] = {{"about", show_about}, {"preferences", show_preferences}};
    g_action_map_add_action_entries(G_ACTION_MAP(application), ACTIONS, G_N_ELEMENTS(ACTIONS), application);
}

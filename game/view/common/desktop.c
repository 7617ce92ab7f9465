#include "desktop.h"

#include "base/i18n.h"
#include "base/program.h"
#include "base/text.h"
#include "input/keyboard.h"
#include "input/wheel.h"
#include "language.h"
#include "level/level-xml.h"
#include "level/query.h"
#include "preferences/preferences.h"
#include "storage.h"
#include "widgets.h"

#include <epoxy/gl.h>
#include <unistd.h>

#define RESOURCES "/app/quadrille"

static struct {
    GSettings *preferences;
    char **environment; ///< As the program got it, for the programs that it starts.
    GtkCssProvider *contrast;
    GPtrArray *restart; ///< The command line to start again with; NULL unless a restart is under way.
} desktop;

void qd_desktop_prepare(void)
{
    desktop.environment = g_get_environ();
    // GLib settles at its first look-up whether it will ever translate. With no domain set yet, it will.
    const char *volatile settled = g_dgettext("glib20", "");
    (void)settled;
    qd_program_init();
    gtk_disable_setlocale();
    desktop.preferences = qd_storage_open_settings("app.quadrille.Quadrille", "preferences");
    qd_language_apply();
}

GSettings *qd_preferences(void)
{
    return desktop.preferences;
}

void *qd_desktop_singleton(GType type)
{
    GObject *application = G_OBJECT(g_application_get_default());
    if (g_object_get_qdata(application, g_type_qname(type)) == NULL)
        g_object_set_qdata_full(application, g_type_qname(type), g_object_new(type, NULL), g_object_unref);
    return g_object_get_qdata(application, g_type_qname(type));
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
    if (desktop.restart != NULL && desktop.restart->pdata[0] != NULL) {
        g_ptr_array_add(desktop.restart, NULL);
        execve(desktop.restart->pdata[0], (char **)desktop.restart->pdata,
               g_environ_unsetenv(desktop.environment, "QUADRILLE_LANGUAGE"));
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

// Later, since a dialog that is still handling its click must not outlive its parent.
void qd_desktop_restart(void)
{
    qd_desktop_cancel_restart();
    desktop.restart = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(desktop.restart, g_file_read_link("/proc/self/exe", NULL));
    g_idle_add(close_windows, NULL);
}

void qd_desktop_cancel_restart(void)
{
    g_clear_pointer(&desktop.restart, g_ptr_array_unref);
}

void qd_desktop_reopen_on_restart(GFile *file)
{
    if (desktop.restart != NULL && file != NULL)
        g_ptr_array_add(desktop.restart, g_file_get_uri(file));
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
    qd_preferences_show(gtk_application_get_active_window(application));
}

GtkCssProvider *qd_desktop_add_style(const char *resource)
{
    g_autoptr(GtkCssProvider) style = gtk_css_provider_new();
    if (resource != NULL)
        gtk_css_provider_load_from_resource(style, resource);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(style),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    return style;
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
        gtk_css_provider_load_from_resource(desktop.contrast, RESOURCES "/view/contrast.css");
    else
        gtk_css_provider_load_from_data(desktop.contrast, "", -1);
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
    desktop.contrast = qd_desktop_add_style(NULL);
    g_signal_connect(qd_preferences(), "changed::style", follow_style, NULL);
    g_signal_connect(adw_style_manager_get_default(), "notify::high-contrast", follow_contrast, NULL);
    follow_style();
    follow_contrast();
    qd_keyboard_install(application);
    qd_wheel_install();
    static const GActionEntry ACTIONS[] = {{"about", show_about}, {"preferences", show_preferences}};
    g_action_map_add_action_entries(G_ACTION_MAP(application), ACTIONS, G_N_ELEMENTS(ACTIONS), application);
}

static void redraw_tree(GtkWidget *widget)
{
    if (!gtk_widget_get_mapped(widget))
        return;
    gtk_widget_queue_draw(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        redraw_tree(child);
}

static void redraw_windows(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *window = windows; window != NULL; window = window->next)
        redraw_tree(window->data);
}

QdSprites *qd_desktop_sprites(void)
{
    GObject *display = G_OBJECT(gdk_display_get_default());
    if (g_object_get_data(display, "qd-sprites") == NULL) {
        QdSprites *sprites = qd_sprites_new();
        qd_sprites_never_wait(sprites, redraw_windows);
        g_object_set_data_full(display, "qd-sprites", sprites, (GDestroyNotify)qd_sprites_free);
    }
    return g_object_get_data(display, "qd-sprites");
}

bool qd_desktop_is_dark(void)
{
    return adw_style_manager_get_dark(adw_style_manager_get_default());
}

bool qd_desktop_launch(const char *program, GFile *file, GError **error)
{
    g_autofree char *sibling = qd_program_sibling(program);
    g_autofree char *uri = file != NULL ? g_file_get_uri(file) : NULL;
    char *arguments[] = {sibling != NULL ? sibling : (char *)program, uri, NULL};
    return g_spawn_async(NULL, arguments, desktop.environment, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, error);
}

char *qd_desktop_file_name(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    return qd_text_printable(name);
}

char *qd_desktop_level_title(const QdLevel *level, GFile *file)
{
    const char *title = level != NULL ? qd_level_text(level, QD_TEXT_TITLE) : NULL;
    if (title != NULL)
        return qd_shorten(title, QD_MAX_TITLE);
    char *name = qd_desktop_file_name(file);
    if (g_str_has_suffix(name, QD_LEVEL_SUFFIX) && strlen(name) > strlen(QD_LEVEL_SUFFIX))
        name[strlen(name) - strlen(QD_LEVEL_SUFFIX)] = '\0';
    return name;
}

QdRect qd_desktop_use_device_pixels(GtkWidget *widget, cairo_t *cr)
{
    const int scale = gtk_widget_get_scale_factor(widget);
    cairo_scale(cr, 1.0 / scale, 1.0 / scale);
    return (QdRect){0, 0, gtk_widget_get_width(widget) * scale, gtk_widget_get_height(widget) * scale};
}

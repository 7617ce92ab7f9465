#include "desktop.h"

#include "base/i18n.h"
#include "base/program.h"
#include "base/text.h"

#include <epoxy/gl.h>

#define RESOURCES "/app/quadrille"

void qd_desktop_prepare(void)
{
    qd_program_init();
    gtk_disable_setlocale();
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
    return g_application_run(application, argc, argv);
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

void qd_desktop_add_style(const char *resource)
{
    g_autoptr(GtkCssProvider) style = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(style, resource);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(style),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

void qd_desktop_start(GtkApplication *application)
{
    // On a software driver, GTK's GL renderer takes longer than a frame to draw even an empty window.
    if (g_getenv("GSK_RENDERER") == NULL && !is_gl_accelerated())
        g_setenv("GSK_RENDERER", "cairo", FALSE);

    GdkDisplay *display = gdk_display_get_default();
    gtk_icon_theme_add_resource_path(gtk_icon_theme_get_for_display(display), RESOURCES "/icons");
    gtk_window_set_default_icon_name(g_application_get_application_id(G_APPLICATION(application)));
    qd_desktop_add_style(RESOURCES "/view/style.css");
    const GActionEntry about = {"about", show_about};
    g_action_map_add_action_entries(G_ACTION_MAP(application), &about, 1, application);
}

QdSprites *qd_desktop_sprites(void)
{
    GObject *display = G_OBJECT(gdk_display_get_default());
    if (g_object_get_data(display, "qd-sprites") == NULL)
        g_object_set_data_full(display, "qd-sprites", qd_sprites_new(), (GDestroyNotify)qd_sprites_free);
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
    return g_spawn_async(NULL, arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, error);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *qd_desktop_shipped_levels(const char *game)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(g_object_unref);
    g_autofree char *folder = g_strdup_printf(RESOURCES "/levels/%s/", game);
    g_auto(GStrv) names = g_resources_enumerate_children(folder, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    if (names == NULL)
        return files;
    qsort(names, g_strv_length(names), sizeof *names, compare_names);
    for (char **name = names; *name != NULL; name++) {
        g_autofree char *uri = g_strconcat("resource://", folder, *name, NULL);
        g_ptr_array_add(files, g_file_new_for_uri(uri));
    }
    return files;
}

char *qd_desktop_file_name(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    return qd_text_printable(name);
}

QdRect qd_desktop_use_device_pixels(GtkWidget *widget, cairo_t *cr)
{
    const int scale = gtk_widget_get_scale_factor(widget);
    cairo_scale(cr, 1.0 / scale, 1.0 / scale);
    return (QdRect){0, 0, gtk_widget_get_width(widget) * scale, gtk_widget_get_height(widget) * scale};
}

bool qd_desktop_set_aside(const char *path, const GError *cause, GError **error)
{
    g_autofree char *aside =
        g_strdup_printf("%s.damaged-%" G_GINT64_FORMAT, path, g_get_real_time() / G_USEC_PER_SEC);
    const bool has_moved = rename(path, aside) == 0;
    g_autofree char *shown = g_filename_display_name(has_moved ? aside : path);
    g_autofree char *where = g_strdup_printf(_("The file is kept as %s."), shown);
    g_set_error(error, cause->domain, cause->code, "%s\n\n%s", cause->message, where);
    return has_moved;
}

#include "desktop.h"

#include "base/program.h"
#include "base/text.h"
#include "labels.h"
#include "level/level-xml.h"
#include "level/query.h"

static struct {
    GSettings *preferences;
    char **environment; ///< As the program got it, for the programs that it starts.
    QdSprites *sprites;
} desktop;

void qd_desktop_init(GSettings *preferences, char **environment)
{
    g_assert(desktop.preferences == NULL);
    desktop.preferences = preferences;
    desktop.environment = environment;
}

char **qd_desktop_copy_environment(void)
{
    return g_strdupv(desktop.environment);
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

GtkCssProvider *qd_desktop_add_style(const char *resource)
{
    g_autoptr(GtkCssProvider) style = gtk_css_provider_new();
    if (resource != NULL)
        gtk_css_provider_load_from_resource(style, resource);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(style),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    return style;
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
    if (desktop.sprites == NULL) {
        desktop.sprites = qd_sprites_new();
        qd_sprites_never_wait(desktop.sprites, redraw_windows);
    }
    return desktop.sprites;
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

// Preloaded with probe.c. At exit it names each of our GObjects that was never finalized. LeakSanitizer
// misses most of those, since GLib's table of signal handlers keeps a pointer to any object that ever had
// one.
#include <dlfcn.h>
#include <gtk/gtk.h>
#include <stdio.h>

static GMutex lock;
static GHashTable *live;

static void forget(void *object)
{
    g_mutex_lock(&lock);
    g_hash_table_remove(live, object);
    g_mutex_unlock(&lock);
}

static void *watch(GObject *object)
{
    if (object == NULL || !g_str_has_prefix(G_OBJECT_TYPE_NAME(object), "Qd"))
        return object;
    // An object's data goes when it is finalized, whereas a weak reference goes when it is disposed.
    g_object_set_qdata_full(object, g_quark_from_static_string("qd-live-object"), object, forget);
    g_mutex_lock(&lock);
    if (live == NULL)
        live = g_hash_table_new(NULL, NULL);
    g_hash_table_add(live, object);
    g_mutex_unlock(&lock);
    return object;
}

gpointer g_object_new(GType object_type, const gchar *first_property_name, ...)
{
    va_list properties;
    va_start(properties, first_property_name);
    GObject *object = g_object_new_valist(object_type, first_property_name, properties);
    va_end(properties);
    return watch(object);
}

// GtkBuilder makes its objects with this.
GObject *g_object_new_with_properties(GType object_type, guint n_properties, const char *names[],
                                      const GValue values[])
{
    GObject *(*original)(GType, guint, const char *[], const GValue[]) = NULL;
    *(void **)&original = dlsym(RTLD_NEXT, "g_object_new_with_properties");
    return watch(original(object_type, n_properties, names, values));
}

// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
__attribute__((weak)) void __lsan_ignore_object(const void *object);

// GTK 4.8 can lose a motion event that it makes up after a layout. Our code never holds an event.
GTypeInstance *g_type_create_instance(GType type)
{
    static GTypeInstance *(*original)(GType);
    if (original == NULL)
        *(void **)&original = dlsym(RTLD_NEXT, "g_type_create_instance");
    GTypeInstance *instance = original(type);
    if (__lsan_ignore_object != NULL && strcmp(g_type_name(type), "GdkMotionEvent") == 0)
        __lsan_ignore_object(instance);
    return instance;
}

__attribute__((destructor)) static void report(void)
{
    g_mutex_lock(&lock);
    g_autoptr(GList) objects = live != NULL ? g_hash_table_get_keys(live) : NULL;
    for (const GList *at = objects; at != NULL; at = at->next) {
        g_autoptr(GString) line = g_string_new(G_OBJECT_TYPE_NAME(at->data));
        // The outermost is the one that something still holds.
        for (GtkWidget *parent = GTK_IS_WIDGET(at->data) ? gtk_widget_get_parent(at->data) : NULL;
             parent != NULL; parent = gtk_widget_get_parent(parent))
            g_string_append_printf(line, " in %s", G_OBJECT_TYPE_NAME(parent));
        (void)fprintf(stderr, "Never freed: %s\n", line->str);
    }
    g_mutex_unlock(&lock);
}

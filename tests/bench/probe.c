// Preloaded into a GTK program. For every frame it adds a line to the file QD_FRAME_LOG: when the work began
// and ended, in microseconds of the monotonic clock.
#include <gtk/gtk.h>

static FILE *log_file;
static int64_t began;

static gboolean on_begin(GSignalInvocationHint *hint, guint count, const GValue *values, void *data)
{
    began = g_get_monotonic_time();
    return TRUE;
}

static gboolean on_end(GSignalInvocationHint *hint, guint count, const GValue *values, void *data)
{
    (void)fprintf(log_file, "%" G_GINT64_FORMAT " %" G_GINT64_FORMAT "\n", began, g_get_monotonic_time());
    (void)fflush(log_file);
    return TRUE;
}

__attribute__((constructor)) static void watch_frames(void)
{
    log_file = fopen(g_getenv("QD_FRAME_LOG"), "a");
    g_type_class_ref(GDK_TYPE_FRAME_CLOCK);
    g_signal_add_emission_hook(g_signal_lookup("before-paint", GDK_TYPE_FRAME_CLOCK), 0, on_begin, NULL,
                               NULL);
    g_signal_add_emission_hook(g_signal_lookup("after-paint", GDK_TYPE_FRAME_CLOCK), 0, on_end, NULL, NULL);
}

#include "preferences.h"

#include "controls-page.h"
#include "general-page.h"
#include "language-page.h"

struct _QdPreferencesWindow {
    AdwPreferencesWindow parent;
};

G_DEFINE_FINAL_TYPE(QdPreferencesWindow, qd_preferences_window, ADW_TYPE_PREFERENCES_WINDOW)

static void on_restart(QdPreferencesWindow *self)
{
    g_signal_emit_by_name(self, "restart");
    gtk_window_close(GTK_WINDOW(self));
}

static void qd_preferences_window_class_init(QdPreferencesWindowClass *class)
{
    g_signal_new("restart", QD_TYPE_PREFERENCES_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(QD_TYPE_CONTROLS_PAGE);
    g_type_ensure(QD_TYPE_GENERAL_PAGE);
    g_type_ensure(QD_TYPE_LANGUAGE_PAGE);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/quadrille/view/preferences/preferences.ui");
    gtk_widget_class_bind_template_callback(widget_class, on_restart);
}

static void qd_preferences_window_init(QdPreferencesWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

// The baseline for start-up time and memory.
#include <adwaita.h>

static void on_activate(GtkApplication *application)
{
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(content), adw_header_bar_new());
    gtk_window_present(g_object_new(ADW_TYPE_APPLICATION_WINDOW, "application", application, "title", "Empty",
                                    "default-width", 1080, "default-height", 720, "content", content, NULL));
}

int main(int argc, char **argv)
{
    g_autoptr(AdwApplication) application =
        adw_application_new("app.quadrille.Empty", G_APPLICATION_NON_UNIQUE);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    return g_application_run(G_APPLICATION(application), argc, argv);
}

#include "screen-saver.h"

#include "base/i18n.h"

typedef struct {
    bool is_wanted;
    guint cookie; ///< 0 while the desktop holds nothing for us.
} Inhibitor;

static void update(GtkWidget *widget, Inhibitor *self)
{
    GtkApplication *application = GTK_APPLICATION(g_application_get_default());
    const bool inhibits = self->is_wanted && gtk_widget_get_mapped(widget);
    if (inhibits && self->cookie == 0) {
        self->cookie = gtk_application_inhibit(application, GTK_WINDOW(gtk_widget_get_root(widget)),
                                               GTK_APPLICATION_INHIBIT_IDLE, _("A game is being played"));
    } else if (!inhibits && self->cookie != 0) {
        gtk_application_uninhibit(application, self->cookie);
        self->cookie = 0;
    }
}

void qd_screen_saver_inhibit(GtkWidget *widget, bool inhibits)
{
    Inhibitor *self = g_object_get_data(G_OBJECT(widget), "qd-inhibitor");
    if (self == NULL) {
        self = g_new0(Inhibitor, 1);
        g_object_set_data_full(G_OBJECT(widget), "qd-inhibitor", self, g_free);
        g_object_connect(widget, "signal-after::map", update, self, "signal-after::unmap", update, self,
                         NULL);
    }
    self->is_wanted = inhibits;
    update(widget, self);
}

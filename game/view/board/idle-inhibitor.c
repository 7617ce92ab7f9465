#include "idle-inhibitor.h"

#include "base/i18n.h"

static void update(GtkWidget *widget, QdIdleInhibitor *self)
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

void qd_idle_inhibitor_init(QdIdleInhibitor *self, GtkWidget *widget)
{
    *self = (QdIdleInhibitor){widget};
    g_object_connect(widget, "signal-after::map", update, self, "signal-after::unmap", update, self, NULL);
}

void qd_idle_inhibitor_set(QdIdleInhibitor *self, bool inhibits)
{
    self->is_wanted = inhibits;
    update(self->widget, self);
}

#include "pad-notice.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "gamepads.h"

struct _QdPadNotice {
    AdwBin parent;
    GtkWidget *bar, *label;
};

G_DEFINE_FINAL_TYPE(QdPadNotice, qd_pad_notice, ADW_TYPE_BIN)

static void refresh(QdPadNotice *self)
{
    const char *name = qd_gamepads_unmapped(qd_gamepads_default());
    gtk_widget_set_visible(self->bar, name != NULL);
    g_autofree char *path = qd_gamepads_mappings_path();
    g_autofree char *file = g_filename_display_name(path);
    g_autofree char *text =
        name == NULL
            ? g_strdup("")
            // Translators: the gamepad's name, and a file's.
            : g_strdup_printf(_("The gamepad “%s” has no mapping, so its buttons do nothing. Switch it to "
                                "its Xbox (XInput) mode, or add its SDL mapping to %s and plug it in again."),
                              name, file);
    qd_label_show(self->label, text);
}

static void on_close(void)
{
    qd_gamepads_dismiss_unmapped(qd_gamepads_default());
}

// Not sooner, since the editor looks for gamepads only once somebody plays.
static void on_first_map(QdPadNotice *self)
{
    g_signal_handlers_disconnect_by_func(self, on_first_map, self);
    g_signal_connect_object(qd_gamepads_default(), "unmapped-changed", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    refresh(self);
}

GtkWidget *qd_pad_notice_new(void)
{
    return g_object_new(QD_TYPE_PAD_NOTICE, NULL);
}

static void qd_pad_notice_class_init(QdPadNoticeClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/view/input/pad-notice.ui");
    gtk_widget_class_bind_template_child(widget_class, QdPadNotice, bar);
    gtk_widget_class_bind_template_child(widget_class, QdPadNotice, label);
    gtk_widget_class_bind_template_callback(widget_class, on_first_map);
    gtk_widget_class_bind_template_callback(widget_class, on_close);
}

static void qd_pad_notice_init(QdPadNotice *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

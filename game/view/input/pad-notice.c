#include "input/pad-notice.h"

#include "base/i18n.h"
#include "common/widgets.h"
#include "input/gamepads.h"

static void refresh(GtkWidget *bar)
{
    const char *name = qd_gamepads_unmapped(qd_gamepads_default());
    gtk_widget_set_visible(bar, name != NULL);
    g_autofree char *path = qd_gamepads_mappings_path();
    g_autofree char *file = g_filename_display_name(path);
    g_autofree char *text =
        name == NULL
            ? g_strdup("")
            // Translators: the gamepad's name, and a file's.
            : g_strdup_printf(_("The gamepad “%s” has no mapping, so its buttons do nothing. Switch it to "
                                "its Xbox (XInput) mode, or add its SDL mapping to %s and plug it in again."),
                              name, file);
    qd_label_show(gtk_widget_get_first_child(bar), text);
}

static void on_close(void)
{
    qd_gamepads_dismiss_unmapped(qd_gamepads_default());
}

// Not sooner, since the editor looks for gamepads only once somebody plays.
static void on_map(GtkWidget *notice, GtkWidget *bar)
{
    g_signal_handlers_disconnect_by_func(notice, on_map, bar);
    g_signal_connect_object(qd_gamepads_default(), "unmapped-changed", G_CALLBACK(refresh), bar,
                            G_CONNECT_SWAPPED);
    refresh(bar);
}

GtkWidget *qd_pad_notice_new(void)
{
    GtkWidget *close =
        qd_styled(qd_icon_button_new("window-close-symbolic", _("Close the Notice"), NULL), "flat");
    g_object_set(close, "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
    g_signal_connect(close, "clicked", on_close, NULL);
    GtkWidget *bar = qd_styled(
        qd_box_new(GTK_ORIENTATION_HORIZONTAL, 12, qd_paragraph_new("", NULL), close, NULL), "notice");
    gtk_widget_set_visible(bar, FALSE);
    GtkWidget *notice = g_object_new(ADW_TYPE_BIN, "child", bar, NULL);
    g_signal_connect(notice, "map", G_CALLBACK(on_map), bar);
    return notice;
}

#include "sound-row.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "home-bar.h"
#include "level/sound-files.h"
#include "panel-widgets.h"
#include "replace-dialog.h"

#include <math.h>

struct _QdSoundRow {
    GtkBox parent;
    GtkWidget *title, *note, *home, *remove;
    QdWorkbench *bench;
    QdItemObject *sound;
};

G_DEFINE_FINAL_TYPE(QdSoundRow, qd_sound_row, GTK_TYPE_BOX)

static void on_remove(QdSoundRow *self)
{
    qd_ask_to_delete(GTK_WIDGET(self), self->bench, qd_asset_of(qd_item_object_get(self->sound)));
}

static char *describe(const QdSound *sound)
{
    if (!qd_sound_is_playable(sound))
        return g_strdup(_("It cannot be played. The Problems panel says why."));
    const double seconds = qd_sound_seconds(qd_sound_header(sound));
    const long whole = lround(seconds);
    // Translators: a length in seconds.
    return whole < 10 ? g_strdup_printf(C_("sound", "%.2f s"), seconds)
                      : g_strdup_printf("%ld:%02ld", whole / 60, whole % 60);
}

static void show_sound(QdSoundRow *self)
{
    const QdItem *sound = qd_item_object_get(self->sound);
    g_autofree char *note = describe((const QdSound *)sound);
    g_autofree char *remove = g_strdup_printf(C_("sound", "Remove “%s”"), qd_item_text(sound, &qd_prop_name));
    qd_label_show(self->title, qd_item_text(sound, &qd_prop_name));
    qd_label_show(self->note, note);
    qd_explained(self->remove, remove);
    qd_home_bar_show(self->home, qd_asset_of(sound));
}

static void qd_sound_row_finalize(GObject *object)
{
    QdSoundRow *self = QD_SOUND_ROW(object);
    g_clear_object(&self->sound);
    g_clear_object(&self->bench);
    G_OBJECT_CLASS(qd_sound_row_parent_class)->finalize(object);
}

static void qd_sound_row_class_init(QdSoundRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_sound_row_finalize;
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "sound-row.ui");
    gtk_widget_class_bind_template_child(widget, QdSoundRow, title);
    gtk_widget_class_bind_template_child(widget, QdSoundRow, note);
    gtk_widget_class_bind_template_child(widget, QdSoundRow, remove);
    gtk_widget_class_bind_template_callback(widget, on_remove);
}

static void qd_sound_row_init(QdSoundRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *qd_sound_row_new(QdWorkbench *bench, QdItemObject *sound)
{
    QdSoundRow *self = g_object_new(QD_TYPE_SOUND_ROW, NULL);
    self->bench = g_object_ref(bench);
    self->sound = g_object_ref(sound);
    self->home = qd_home_bar_new_compact(bench);
    gtk_box_insert_child_after(GTK_BOX(self), self->home, gtk_widget_get_parent(self->title));
    g_signal_connect_object(sound, "changed", G_CALLBACK(show_sound), self, G_CONNECT_SWAPPED);
    show_sound(self);
    return GTK_WIDGET(self);
}

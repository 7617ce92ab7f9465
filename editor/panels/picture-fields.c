#include "picture-fields.h"

#include "base/i18n.h"
#include "base/intern.h"
#include "base/message.h"
#include "common/labels.h"
#include "edit/asset-rename.h"
#include "edit/cut-pictures.h"
#include "form-row.h"
#include "level/art-properties.h"
#include "level/picture.h"
#include "level/tile-lists.h"
#include "spin-button.h"

#include <math.h>

struct _QdPictureFields {
    QdWorkbenchPanel parent;
    GtkWidget *naming, *name, *rename, *refusal, *size_row, *size, *time_row, *time;
    const char *shown; ///< The picture's name, interned.
};

G_DEFINE_FINAL_TYPE(QdPictureFields, qd_picture_fields, QD_TYPE_WORKBENCH_PANEL)

static const QdPicture *picture_of(QdPictureFields *self)
{
    return self->shown != NULL ? qd_level_picture(qd_workbench_panel_level(self), self->shown, NULL) : NULL;
}

static void on_name_typed(QdPictureFields *self)
{
    gtk_widget_set_visible(self->refusal, FALSE);
    gtk_widget_set_sensitive(self->rename,
                             g_strcmp0(gtk_editable_get_text(GTK_EDITABLE(self->name)), self->shown) != 0);
}

static void on_rename(QdPictureFields *self)
{
    if (picture_of(self) == NULL || !gtk_widget_get_sensitive(self->rename))
        return;
    g_autoptr(GError) error = NULL;
    QdAsset asset = qd_asset_of(&picture_of(self)->item);
    gtk_widget_grab_focus(self->name);
    if (qd_asset_rename(qd_workbench_panel_document(self), &asset,
                        gtk_editable_get_text(GTK_EDITABLE(self->name)), &error)) {
        qd_picture_fields_show(GTK_WIDGET(self), asset.name);
        g_signal_emit_by_name(self, "renamed", asset.name);
    } else if (error != NULL) {
        g_autofree char *sentence = qd_message_sentence(error->message);
        qd_label_show(self->refusal, sentence);
        gtk_widget_set_visible(self->refusal, TRUE);
    }
}

static void on_number(QdPictureFields *self, GtkWidget *spin)
{
    if (picture_of(self) == NULL)
        return;
    const uint32_t key = picture_of(self)->item.key;
    const double value = gtk_spin_button_get_value(GTK_SPIN_BUTTON(spin));
    QdLevel *level = qd_workbench_begin(qd_workbench_panel_bench(self));
    QdPicture *picture =
        qd_level_edit(level, QD_PICTURES, (size_t)qd_level_index_of(level, QD_PICTURES, key));
    if (spin == self->time)
        qd_picture_set_time(picture, (uint32_t)lround(value));
    else
        qd_item_set_number(&picture->item, &qd_prop_size, llround(value * QD_FIXED_ONE));
    g_autofree char *topic = g_strdup_printf("%p %u", (void *)spin, key);
    qd_document_commit_joining(qd_workbench_panel_document(self),
                               spin == self->time ? C_("edit", "Change a picture’s playing time")
                                                  : C_("edit", "Resize a picture"),
                               topic);
}

static void show_number(QdPictureFields *self, GtkWidget *spin, double value)
{
    if (value == gtk_spin_button_get_value(GTK_SPIN_BUTTON(spin)))
        return;
    g_signal_handlers_block_by_func(spin, on_number, self);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), value);
    g_signal_handlers_unblock_by_func(spin, on_number, self);
}

static void qd_picture_fields_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdPictureFields *self = QD_PICTURE_FIELDS(panel);
    const QdPicture *picture = self->shown != NULL ? qd_level_picture(level, self->shown, NULL) : NULL;
    gtk_widget_set_visible(GTK_WIDGET(self), picture != NULL);
    if (picture == NULL)
        return;
    const GArray *times = qd_picture_times(picture);
    gtk_widget_set_visible(self->time_row, qd_picture_count_frames(picture) > 1);
    show_number(self, self->size, (double)qd_item_number(&picture->item, &qd_prop_size) / QD_FIXED_ONE);
    show_number(self, self->time, times->len > 0 ? g_array_index(times, uint32_t, 0) : 0);
}

void qd_picture_fields_show(GtkWidget *fields, const char *name)
{
    QdPictureFields *self = QD_PICTURE_FIELDS(fields);
    if (qd_intern(name) != self->shown) {
        self->shown = qd_intern(name);
        qd_entry_show(self->name, name != NULL ? name : "");
        on_name_typed(self);
    }
    g_autoptr(QdLevel) level = qd_level_copy(qd_workbench_panel_level(self));
    qd_picture_fields_update(QD_WORKBENCH_PANEL(self), level);
}

static void qd_picture_fields_setup(QdWorkbenchPanel *panel, QdWorkbench *bench)
{
    QdPictureFields *self = QD_PICTURE_FIELDS(panel);
    self->size = qd_spin_button_new(_("Size"), (double)qd_prop_size.min / QD_FIXED_ONE, QD_LARGEST_PICTURE,
                                    false, bench);
    g_object_set(self->size_row, "editor", self->size, NULL);
    g_signal_connect_object(self->size, "value-changed", G_CALLBACK(on_number), self, G_CONNECT_SWAPPED);
    self->time = qd_spin_button_new(_("Time of a frame"), 0, QD_LONGEST_FRAME, true, bench);
    gtk_spin_button_set_increments(GTK_SPIN_BUTTON(self->time), QD_SHORTEST_FRAME, 10 * QD_SHORTEST_FRAME);
    g_object_set(self->time_row, "editor", self->time, NULL);
    g_signal_connect_object(self->time, "value-changed", G_CALLBACK(on_number), self, G_CONNECT_SWAPPED);
}

GtkWidget *qd_picture_fields_new(QdWorkbench *bench, bool has_name)
{
    QdPictureFields *self = g_object_new(QD_TYPE_PICTURE_FIELDS, "workbench", bench, NULL);
    gtk_widget_set_visible(self->naming, has_name);
    return GTK_WIDGET(self);
}

static void qd_picture_fields_class_init(QdPictureFieldsClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_WORKBENCH_PANEL_CLASS(class)->setup = qd_picture_fields_setup;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_picture_fields_update;
    g_signal_new("renamed", QD_TYPE_PICTURE_FIELDS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
    g_type_ensure(QD_TYPE_FORM_ROW);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "picture-fields.ui");
    gtk_widget_class_bind_template_child(widget, QdPictureFields, naming);
    gtk_widget_class_bind_template_child(widget, QdPictureFields, name);
    gtk_widget_class_bind_template_child(widget, QdPictureFields, rename);
    gtk_widget_class_bind_template_child(widget, QdPictureFields, refusal);
    gtk_widget_class_bind_template_child(widget, QdPictureFields, size_row);
    gtk_widget_class_bind_template_child(widget, QdPictureFields, time_row);
    gtk_widget_class_bind_template_callback(widget, on_name_typed);
    gtk_widget_class_bind_template_callback(widget, on_rename);
}

static void qd_picture_fields_init(QdPictureFields *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

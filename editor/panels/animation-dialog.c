#include "animation-dialog.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "dialog-parts.h"
#include "edit/tile-animations.h"
#include "edit/tile-hand.h"
#include "level/art-properties.h"
#include "level/tile-lists.h"
#include "sheet-zoom.h"
#include "spin-button.h"
#include "sprite-player.h"
#include "tile-row.h"

enum {
    PREVIEW_SIZE = 96
};

struct _QdAnimationDialog {
    QdWorkbenchPanel parent;
    QdSheetView *view;
    GtkBox *top, *list;
    GtkWidget *preview, *add, *same_time, *verdict, *stop, *accept;
    GPtrArray *rows; ///< The frames, as QdTileRow.
    uint32_t tile;
};

G_DEFINE_FINAL_TYPE(QdAnimationDialog, qd_animation_dialog, QD_TYPE_WORKBENCH_PANEL)

static QdTileFrame frame_at(QdAnimationDialog *self, guint index)
{
    QdTileRow *row = self->rows->pdata[index];
    return (QdTileFrame){qd_tile_unpack(qd_tile_row_tile(row)).number,
                         (uint32_t)qd_spin_button_whole(qd_tile_row_field(row))};
}

static void put_frame(QdAnimationDialog *self, guint index, QdTileFrame frame)
{
    qd_tile_row_show(self->rows->pdata[index], qd_workbench_panel_level(self),
                     qd_tile_pack((QdTile){qd_tile_unpack(self->tile).sheet, frame.number}),
                     (int32_t)frame.milliseconds);
}

static void animate(QdAnimationDialog *self, QdLevel *level, guint count)
{
    QdTileFrame frames[QD_MAX_ANIMATION_FRAMES];
    for (guint i = 0; i < count; i++)
        frames[i] = frame_at(self, i);
    qd_level_animate_tile(level, self->tile, frames, count);
}

static void show_result(QdAnimationDialog *self)
{
    const guint count = self->rows->len;
    g_autoptr(QdLevel) level = qd_level_copy(qd_workbench_panel_level(self));
    animate(self, level, count);
    qd_sprite_player_show(self->preview, level, qd_tile_sprite(level, self->tile));
    GtkWidget *fields[QD_MAX_ANIMATION_FRAMES];
    uint32_t total = 0;
    for (guint i = 0; i < count; i++) {
        fields[i] = qd_tile_row_field(self->rows->pdata[i]);
        total += frame_at(self, i).milliseconds;
    }
    g_autofree char *problem = qd_spin_buttons_problem(fields, count);
    g_autofree char *summary = g_strdup_printf(
        qd_plural("%u frame plays in %u milliseconds.", "%u frames play in %u milliseconds.", count), count,
        total);
    qd_dialog_show_verdict(self->verdict, self->accept, problem,
                           count > 1 ? summary : _("Select tiles in the sheet, and add them as frames."));
    gtk_widget_set_sensitive(self->accept, problem == NULL && count > 1);
    gtk_widget_set_sensitive(self->same_time, count > 1);
    qd_widget_set_greyed(self->add,
                         count == QD_MAX_ANIMATION_FRAMES ? _("An animation can have no more frames.")
                         : qd_sheet_view_tiles(self->view)->len == 0 ? _("Select some tiles first.")
                                                                     : NULL);
}

static guint index_of(QdAnimationDialog *self, GtkWidget *button)
{
    guint index = 0;
    g_ptr_array_find(self->rows, gtk_widget_get_parent(button), &index);
    return index;
}

// The rows stay in their places, and their contents move. The focus follows the frame.
static void move_frame(QdAnimationDialog *self, GtkWidget *button, guint to)
{
    const guint from = index_of(self, button);
    if (to >= self->rows->len)
        return;
    const QdTileFrame moved = frame_at(self, from);
    put_frame(self, from, frame_at(self, to));
    put_frame(self, to, moved);
    GtkWidget *twin = gtk_widget_get_last_child(self->rows->pdata[to]);
    for (GtkWidget *at = gtk_widget_get_next_sibling(button); at != NULL;
         at = gtk_widget_get_next_sibling(at))
        twin = gtk_widget_get_prev_sibling(twin);
    gtk_widget_grab_focus(twin);
    show_result(self);
}

static void on_earlier(QdAnimationDialog *self, GtkWidget *button)
{
    move_frame(self, button, index_of(self, button) - 1);
}

static void on_later(QdAnimationDialog *self, GtkWidget *button)
{
    move_frame(self, button, index_of(self, button) + 1);
}

static void on_remove(QdAnimationDialog *self, GtkWidget *button)
{
    const guint last = self->rows->len - 1;
    const guint index = index_of(self, button);
    for (guint i = index; i < last; i++)
        put_frame(self, i, frame_at(self, i + 1));
    if (index == last)
        gtk_widget_grab_focus(last > 0 ? gtk_widget_get_last_child(self->rows->pdata[last - 1])
                                       : GTK_WIDGET(self->view));
    GtkWidget *row = g_ptr_array_steal_index(self->rows, last);
    g_signal_handlers_disconnect_by_data(row, self);
    gtk_box_remove(self->list, row);
    show_result(self);
}

static void add_button(QdAnimationDialog *self, QdTileRow *row, const char *icon, char *name,
                       GCallback clicked)
{
    GtkWidget *button = qd_explained(qd_styled(gtk_button_new_from_icon_name(icon), "flat"), name);
    g_signal_connect_object(button, "clicked", clicked, self, G_CONNECT_SWAPPED);
    gtk_box_append(GTK_BOX(row), button);
    g_free(name);
}

static void append_frame(QdAnimationDialog *self, QdTileFrame frame)
{
    if (self->rows->len == QD_MAX_ANIMATION_FRAMES)
        return;
    const guint number = self->rows->len + 1;
    g_autofree char *name = g_strdup_printf(_("Milliseconds of frame %u"), number);
    QdTileRow *row = qd_tile_row_new(name, QD_SHORTEST_FRAME, QD_LONGEST_FRAME);
    gtk_spin_button_set_increments(GTK_SPIN_BUTTON(qd_tile_row_field(row)), QD_SHORTEST_FRAME,
                                   10 * QD_SHORTEST_FRAME);
    // Translators: milliseconds, after a number.
    qd_tile_row_show_note(row, C_("unit", "ms"));
    add_button(self, row, "go-up-symbolic", g_strdup_printf(_("Move Frame %u Earlier"), number),
               G_CALLBACK(on_earlier));
    add_button(self, row, "go-down-symbolic", g_strdup_printf(_("Move Frame %u Later"), number),
               G_CALLBACK(on_later));
    add_button(self, row, "list-remove-symbolic", g_strdup_printf(_("Remove Frame %u"), number),
               G_CALLBACK(on_remove));
    g_ptr_array_add(self->rows, row);
    put_frame(self, number - 1, frame);
    g_signal_connect_object(row, "changed", G_CALLBACK(show_result), self, G_CONNECT_SWAPPED);
    gtk_box_append(self->list, GTK_WIDGET(row));
}

static void append_tiles(QdAnimationDialog *self, const uint32_t *tiles, size_t count)
{
    const uint32_t time =
        self->rows->len > 0 ? frame_at(self, self->rows->len - 1).milliseconds : QD_USUAL_FRAME;
    for (size_t i = 0; i < count; i++)
        append_frame(self, (QdTileFrame){qd_tile_unpack(tiles[i]).number, time});
}

static void on_add(QdAnimationDialog *self)
{
    const GArray *tiles = qd_sheet_view_tiles(self->view);
    append_tiles(self, (const uint32_t *)tiles->data, tiles->len);
    show_result(self);
}

static void on_same_time(QdAnimationDialog *self)
{
    for (guint i = 1; i < self->rows->len; i++)
        put_frame(self, i, (QdTileFrame){frame_at(self, i).number, frame_at(self, 0).milliseconds});
    show_result(self);
}

static void on_accept(QdAnimationDialog *self, GtkWidget *button)
{
    const bool stops = button == self->stop;
    animate(self, qd_workbench_begin(qd_workbench_panel_bench(self)), stops ? 0 : self->rows->len);
    qd_document_commit(qd_workbench_panel_document(self),
                       stops ? C_("edit", "Remove a tile’s animation") : C_("edit", "Animate a tile"));
    // Its frames were in hand, and would paint as a stamp.
    if (!stops)
        qd_workbench_choose_tile(qd_workbench_panel_bench(self), self->tile);
    qd_dialog_close(self);
}

void qd_animation_dialog_show(GtkWidget *parent, QdWorkbench *bench, const uint32_t *tiles, size_t count)
{
    QdAnimationDialog *self = g_object_new(QD_TYPE_ANIMATION_DIALOG, "workbench", bench, NULL);
    const QdLevel *level = qd_workbench_panel_level(self);
    self->tile = tiles[0];
    g_autoptr(GArray) frames = qd_level_tile_frames(level, self->tile);
    for (guint i = 0; i < frames->len; i++)
        append_frame(self, g_array_index(frames, QdTileFrame, i));
    if (frames->len == 0)
        append_tiles(self, tiles, count);
    gtk_widget_set_visible(self->stop, frames->len > 0);
    qd_sheet_view_show(self->view, level, qd_tile_unpack(self->tile).sheet);
    qd_sheet_view_select(self->view, tiles, count);
    show_result(self);
    g_autofree char *title = g_strdup_printf(_("Animate Tile %u"), qd_tile_unpack(self->tile).number);
    qd_dialog_present(parent, title, self, self->accept);
}

static void qd_animation_dialog_finalize(GObject *object)
{
    g_ptr_array_unref(QD_ANIMATION_DIALOG(object)->rows);
    G_OBJECT_CLASS(qd_animation_dialog_parent_class)->finalize(object);
}

static void qd_animation_dialog_class_init(QdAnimationDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_animation_dialog_finalize;
    g_type_ensure(QD_TYPE_SHEET_VIEW);
    g_type_ensure(QD_TYPE_SHEET_ZOOM_BAR);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "animation-dialog.ui");
    gtk_widget_class_bind_template_child(widget, QdAnimationDialog, view);
    gtk_widget_class_bind_template_child(widget, QdAnimationDialog, top);
    gtk_widget_class_bind_template_child(widget, QdAnimationDialog, list);
    gtk_widget_class_bind_template_child(widget, QdAnimationDialog, add);
    gtk_widget_class_bind_template_child(widget, QdAnimationDialog, same_time);
    gtk_widget_class_bind_template_child(widget, QdAnimationDialog, verdict);
    gtk_widget_class_bind_template_child(widget, QdAnimationDialog, stop);
    gtk_widget_class_bind_template_child(widget, QdAnimationDialog, accept);
    gtk_widget_class_bind_template_callback(widget, on_add);
    gtk_widget_class_bind_template_callback(widget, on_same_time);
    gtk_widget_class_bind_template_callback(widget, on_accept);
    gtk_widget_class_bind_template_callback(widget, show_result);
    gtk_widget_class_bind_template_callback(widget, qd_dialog_close);
}

static void qd_animation_dialog_init(QdAnimationDialog *self)
{
    self->rows = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    self->preview = qd_sprite_player_new(PREVIEW_SIZE);
    gtk_box_prepend(self->top, self->preview);
}

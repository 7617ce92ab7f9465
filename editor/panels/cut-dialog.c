#include "cut-dialog.h"

#include "base/i18n.h"
#include "base/message.h"
#include "dialog-parts.h"
#include "edit/cut-pictures.h"
#include "edit/tile-animations.h"
#include "edit/tile-hand.h"
#include "images/image.h"
#include "level/art-properties.h"
#include "level/tile-lists.h"
#include "spin-button.h"
#include "sprite-player.h"
#include "tile-chooser.h"

enum {
    PREVIEW_SIZE = 96
};

typedef enum {
    ACROSS,
    DOWN,
    SIZE,
    TIME,
    FIELDS,
} Field;

struct _QdCutDialog {
    QdWorkbenchPanel parent;
    QdTileChooser *chooser;
    GtkBox *top;
    QdFormRow *across_row, *down_row, *size_row, *plays_row, *time_row;
    GtkWidget *preview, *name, *plays, *fields[FIELDS], *verdict, *accept;
    GtkWidget *requester;
    QdPictureChosen chosen;
    bool has_own_span, has_own_size; ///< Until they are typed, they follow the selection.
};

G_DEFINE_FINAL_TYPE(QdCutDialog, qd_cut_dialog, QD_TYPE_WORKBENCH_PANEL)

static QdSheetView *view_of(QdCutDialog *self)
{
    return qd_tile_chooser_view(self->chooser);
}

static QdPoint span_of(QdCutDialog *self)
{
    return (QdPoint){qd_spin_button_whole(self->fields[ACROSS]), qd_spin_button_whole(self->fields[DOWN])};
}

static const char *cut(QdCutDialog *self, QdLevel *level, const QdGrid *tiles, GError **error)
{
    const char *name = gtk_editable_get_text(GTK_EDITABLE(self->name));
    const bool plays = gtk_switch_get_active(GTK_SWITCH(self->plays));
    const QdCut wanted = {*name != '\0' ? name : NULL, span_of(self),
                          qd_spin_button_fixed(self->fields[SIZE]),
                          plays ? (uint32_t)qd_spin_button_whole(self->fields[TIME]) : 0};
    return qd_level_cut_picture(level, tiles, &wanted, error);
}

static void show_result(QdCutDialog *self)
{
    g_autoptr(QdGrid) tiles = qd_sheet_view_copy_grid(view_of(self));
    g_autoptr(QdLevel) level = qd_level_copy(qd_workbench_panel_level(self));
    g_autoptr(GError) error = NULL;
    const char *name = tiles != NULL ? cut(self, level, tiles, &error) : NULL;
    const int32_t frames = name != NULL ? qd_picture_count_frames(qd_level_picture(level, name, NULL)) : 0;
    qd_sprite_player_show(self->preview, level,
                          name != NULL ? qd_sprite_with_picture((QdSprite){0}, level, name) : (QdSprite){0});
    const bool is_timed = frames > 1 && gtk_switch_get_active(GTK_SWITCH(self->plays));
    gtk_widget_set_visible(GTK_WIDGET(self->plays_row), frames > 1);
    gtk_widget_set_visible(GTK_WIDGET(self->time_row), is_timed);
    g_autofree char *problem = qd_spin_buttons_problem(self->fields, is_timed ? FIELDS : TIME);
    if (problem == NULL && error != NULL)
        problem = qd_message_sentence(error->message);
    g_autofree char *summary = name != NULL
                                   ? g_strdup_printf(qd_plural("“%s” will have %d frame.",
                                                               "“%s” will have %d frames.", (size_t)frames),
                                                     name, frames)
                                   : g_strdup(_("Drag over the tiles of the picture, or of all its frames."));
    qd_dialog_show_verdict(self->verdict, self->accept, problem, summary);
    gtk_widget_set_sensitive(self->accept, problem == NULL && name != NULL);
    gtk_widget_queue_draw(GTK_WIDGET(view_of(self)));
}

static void follow_span(QdCutDialog *self)
{
    if (!self->has_own_size)
        qd_dialog_show_number(self->fields[SIZE],
                              MIN(MAX(span_of(self).x, span_of(self).y), QD_LARGEST_PICTURE), self);
    show_result(self);
}

static void on_selected(QdCutDialog *self)
{
    g_autoptr(QdGrid) tiles = qd_sheet_view_copy_grid(view_of(self));
    const QdRect bounds = tiles != NULL ? qd_grid_bounds(tiles) : (QdRect){0, 0, 1, 1};
    self->has_own_span &= bounds.width % span_of(self).x == 0 && bounds.height % span_of(self).y == 0;
    // The game's drawings cannot be joined, so each is a frame.
    const bool joins = qd_tile_chooser_sheet(self->chooser) != 0;
    if (!self->has_own_span) {
        qd_dialog_show_number(self->fields[ACROSS], joins ? bounds.width : 1, self);
        qd_dialog_show_number(self->fields[DOWN], joins ? bounds.height : 1, self);
    }
    follow_span(self);
}

static void on_typed(QdCutDialog *self, GtkWidget *field)
{
    self->has_own_span |= field == self->fields[ACROSS] || field == self->fields[DOWN];
    self->has_own_size |= field == self->fields[SIZE];
    follow_span(self);
}

static void outline_frames(QdCutDialog *self, cairo_t *cr, QdSheetView *view)
{
    const GArray *tiles = qd_sheet_view_tiles(view);
    const QdRect bounds =
        qd_sheet_layout_bounds(qd_sheet_view_layout(view), (const uint32_t *)tiles->data, tiles->len);
    const QdPoint span = span_of(self);
    const QdRect frames = {0, 0, bounds.width / span.x, bounds.height / span.y};
    if (qd_rect_area(frames) < 2)
        return;
    QD_FOR_CELLS(frame, frames) {
        const QdRect area = qd_sheet_view_area(
            view, (QdRect){bounds.x + frame.x * span.x, bounds.y + frame.y * span.y, span.x, span.y});
        cairo_rectangle(cr, area.x, area.y, area.width, area.height);
    }
    qd_set_colour(cr, QD_GOLD, 1);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
}

static void on_accept(QdCutDialog *self)
{
    if (!gtk_widget_get_sensitive(self->accept))
        return;
    g_autoptr(QdGrid) tiles = qd_sheet_view_copy_grid(view_of(self));
    const char *name = cut(self, qd_workbench_begin(qd_workbench_panel_bench(self)), tiles, NULL);
    if (qd_document_commit(qd_workbench_panel_document(self), C_("edit", "Add a picture")) && name != NULL)
        self->chosen(self->requester, name);
    qd_dialog_close(self);
}

void qd_cut_dialog_show(GtkWidget *parent, QdWorkbench *bench, QdPictureChosen chosen)
{
    QdCutDialog *self = g_object_new(QD_TYPE_CUT_DIALOG, "workbench", bench, NULL);
    self->requester = g_object_ref(parent);
    self->chosen = chosen;
    g_autoptr(GArray) tiles = qd_workbench_list_tiles(bench);
    if (qd_workbench_options(bench)->layer != QD_TERRAIN)
        qd_tile_chooser_select(self->chooser, (const uint32_t *)tiles->data, tiles->len);
    qd_dialog_show_number(self->fields[TIME], QD_USUAL_FRAME, self);
    g_signal_connect_object(view_of(self), "selected", G_CALLBACK(on_selected), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(view_of(self), "activated", G_CALLBACK(on_accept), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(view_of(self), "annotate", G_CALLBACK(outline_frames), self, G_CONNECT_SWAPPED);
    on_selected(self);
    qd_dialog_present(parent, _("Make a Picture"), self, self->accept);
    gtk_widget_grab_focus(GTK_WIDGET(view_of(self)));
}

static void qd_cut_dialog_finalize(GObject *object)
{
    g_clear_object(&QD_CUT_DIALOG(object)->requester);
    G_OBJECT_CLASS(qd_cut_dialog_parent_class)->finalize(object);
}

static void qd_cut_dialog_class_init(QdCutDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_cut_dialog_finalize;
    g_type_ensure(QD_TYPE_FORM_ROW);
    g_type_ensure(QD_TYPE_TILE_CHOOSER);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "cut-dialog.ui");
    gtk_widget_class_bind_template_child(widget, QdCutDialog, chooser);
    gtk_widget_class_bind_template_child(widget, QdCutDialog, top);
    gtk_widget_class_bind_template_child(widget, QdCutDialog, across_row);
    gtk_widget_class_bind_template_child(widget, QdCutDialog, down_row);
    gtk_widget_class_bind_template_child(widget, QdCutDialog, size_row);
    gtk_widget_class_bind_template_child(widget, QdCutDialog, plays_row);
    gtk_widget_class_bind_template_child(widget, QdCutDialog, time_row);
    gtk_widget_class_bind_template_child(widget, QdCutDialog, name);
    gtk_widget_class_bind_template_child(widget, QdCutDialog, plays);
    gtk_widget_class_bind_template_child(widget, QdCutDialog, verdict);
    gtk_widget_class_bind_template_child(widget, QdCutDialog, accept);
    gtk_widget_class_bind_template_callback(widget, on_selected);
    gtk_widget_class_bind_template_callback(widget, show_result);
    gtk_widget_class_bind_template_callback(widget, on_accept);
    gtk_widget_class_bind_template_callback(widget, qd_dialog_close);
}

static void qd_cut_dialog_init(QdCutDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->preview = qd_sprite_player_new(PREVIEW_SIZE);
    gtk_box_prepend(self->top, self->preview);
    const GCallback typed = G_CALLBACK(on_typed);
    self->fields[ACROSS] =
        qd_dialog_add_number(self->across_row, 1, (double)qd_prop_across.max, true, typed, self);
    self->fields[DOWN] = qd_dialog_add_number(self->down_row, 1, (double)qd_prop_down.max, true, typed, self);
    self->fields[SIZE] = qd_dialog_add_number(self->size_row, (double)qd_prop_size.min / QD_FIXED_ONE,
                                              QD_LARGEST_PICTURE, false, typed, self);
    self->fields[TIME] =
        qd_dialog_add_number(self->time_row, QD_SHORTEST_FRAME, QD_LONGEST_FRAME, true, typed, self);
}

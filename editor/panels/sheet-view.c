#include "base/i18n.h"
#include "level/query.h"
#include "sheet-view-private.h"

#include <math.h>

G_DEFINE_FINAL_TYPE_WITH_CODE(QdSheetView, qd_sheet_view, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

enum {
    PROP_MULTIPLE = 1,
    PROP_SELECTABLE,
    PROP_FILLS_WIDTH,
    PROP_SHOWS_ALL,
    PROP_HADJUSTMENT,
    PROP_VADJUSTMENT,
    PROP_HSCROLL_POLICY,
    PROP_VSCROLL_POLICY,
};

enum {
    SMALLEST_HANDY_TILE = 16,
    LARGEST_HANDY_TILE = 64,
};

static const double ZOOMS[] = {1. / 32, 1. / 16, 1. / 8, .25, .5, .75, 1, 1.5, 2, 3, 4, 6, 8, 12, 16};

static QdVector size_of(QdSheetView *self)
{
    return (QdVector){gtk_widget_get_width(GTK_WIDGET(self)), gtk_widget_get_height(GTK_WIDGET(self))};
}

QdVector qd_sheet_view_origin(QdSheetView *self)
{
    const QdVector spare = {size_of(self).x - self->layout.extent.x * self->zoom,
                            size_of(self).y - self->layout.extent.y * self->zoom};
    return (QdVector){floor(MAX(spare.x, 0) / 2 - gtk_adjustment_get_value(self->adjustments[0])),
                      floor((self->zoom_mode == QD_SHEET_ZOOM_WHOLE ? MAX(spare.y, 0) / 2 : 0) -
                            gtk_adjustment_get_value(self->adjustments[1]))};
}

QdPoint qd_sheet_view_place_at(QdSheetView *self, QdVector at)
{
    const QdVector origin = qd_sheet_view_origin(self);
    return qd_sheet_layout_place_at(&self->layout, (QdPoint){(int32_t)floor((at.x - origin.x) / self->zoom),
                                                             (int32_t)floor((at.y - origin.y) / self->zoom)});
}

QdRect qd_sheet_view_area(QdSheetView *self, QdRect places)
{
    const QdVector origin = qd_sheet_view_origin(self);
    const QdRect pixels = qd_sheet_layout_pixels(&self->layout, places);
    const QdPoint from = {(int32_t)lround(pixels.x * self->zoom), (int32_t)lround(pixels.y * self->zoom)};
    return (QdRect){(int32_t)origin.x + from.x, (int32_t)origin.y + from.y,
                    (int32_t)lround((pixels.x + pixels.width) * self->zoom) - from.x,
                    (int32_t)lround((pixels.y + pixels.height) * self->zoom) - from.y};
}

QdRect qd_sheet_view_places_in_view(QdSheetView *self)
{
    return qd_rect_intersect(qd_rect_between(qd_sheet_view_place_at(self, (QdVector){0, 0}),
                                             qd_sheet_view_place_at(self, size_of(self))),
                             qd_sheet_layout_places(&self->layout));
}

static double fitting_zoom(QdSheetView *self)
{
    const QdSheetLayout *layout = &self->layout;
    if (layout->flowed != NULL || layout->extent.x == 0)
        return 1;
    double zoom = MIN(size_of(self).x / layout->extent.x, size_of(self).y / layout->extent.y);
    const double tile = MAX(layout->tile.x, layout->tile.y);
    if (self->zoom_mode == QD_SHEET_ZOOM_HANDY)
        zoom = CLAMP(self->fills_width ? size_of(self).x / layout->extent.x : zoom,
                     SMALLEST_HANDY_TILE / tile, LARGEST_HANDY_TILE / tile);
    // Pixels of equal size look best, unless that would waste much of the room.
    if (zoom >= 1 && floor(zoom) >= zoom * .8)
        zoom = floor(zoom);
    return CLAMP(zoom, ZOOMS[0] / 4, ZOOMS[G_N_ELEMENTS(ZOOMS) - 1]);
}

static void lay_out(QdSheetView *self)
{
    if (self->zoom_mode != QD_SHEET_ZOOM_CHOSEN)
        self->zoom = fitting_zoom(self);
    const uint32_t under_cursor = qd_sheet_layout_tile(&self->layout, self->cursor);
    const int32_t columns = self->layout.size.x;
    qd_sheet_layout_flow(&self->layout, (int32_t)(size_of(self).x / self->zoom));
    if (self->layout.size.x != columns && qd_sheet_layout_find(&self->layout, under_cursor, &self->cursor))
        self->anchor = self->cursor;
    const double pages[] = {size_of(self).x, size_of(self).y};
    const double lengths[] = {self->layout.extent.x * self->zoom, self->layout.extent.y * self->zoom};
    for (size_t i = 0; i < 2; i++)
        gtk_adjustment_configure(self->adjustments[i], gtk_adjustment_get_value(self->adjustments[i]), 0,
                                 MAX(floor(lengths[i]), pages[i]), pages[i] / 10, pages[i] * .9, pages[i]);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void qd_sheet_view_reveal(QdSheetView *self)
{
    self->must_reveal = size_of(self).x == 0;
    if (self->must_reveal)
        return;
    const QdRect pixels = qd_sheet_layout_pixels(
        &self->layout, qd_rect_is_empty(self->frame) ? qd_rect_of_cell(self->cursor) : self->frame);
    gtk_adjustment_clamp_page(self->adjustments[0], pixels.x * self->zoom,
                              (pixels.x + pixels.width) * self->zoom);
    gtk_adjustment_clamp_page(self->adjustments[1], pixels.y * self->zoom,
                              (pixels.y + pixels.height) * self->zoom);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void qd_sheet_view_zoom_about(QdSheetView *self, int steps, QdVector fixed)
{
    const QdVector origin = qd_sheet_view_origin(self);
    const QdVector pixel = {(fixed.x - origin.x) / self->zoom, (fixed.y - origin.y) / self->zoom};
    // A drawing is made anew for each size, and one row of them is all that would fit.
    const double most = self->layout.flowed != NULL ? 3 : INFINITY;
    const double least = self->layout.flowed != NULL ? .5 : 0;
    double zoom = self->zoom;
    for (size_t i = 0; i < G_N_ELEMENTS(ZOOMS); i++) {
        const double next = ZOOMS[steps > 0 ? i : G_N_ELEMENTS(ZOOMS) - 1 - i];
        if (steps != 0 && (steps > 0 ? next > zoom : next < zoom)) {
            zoom = next;
            steps -= steps > 0 ? 1 : -1;
        }
    }
    self->zoom = CLAMP(zoom, least, most);
    self->zoom_mode = QD_SHEET_ZOOM_CHOSEN;
    lay_out(self);
    gtk_adjustment_set_value(self->adjustments[0], pixel.x * self->zoom - fixed.x);
    gtk_adjustment_set_value(self->adjustments[1], pixel.y * self->zoom - fixed.y);
}

void qd_sheet_view_zoom(QdSheetView *self, int steps)
{
    const QdRect cursor = qd_sheet_view_area(self, qd_rect_of_cell(self->cursor));
    const bool is_in_view = qd_rect_contains(qd_sheet_view_places_in_view(self), self->cursor);
    qd_sheet_view_zoom_about(self, steps,
                             is_in_view ? (QdVector){cursor.x, cursor.y}
                                        : (QdVector){size_of(self).x / 2, size_of(self).y / 2});
}

void qd_sheet_view_fit(QdSheetView *self)
{
    self->zoom_mode = QD_SHEET_ZOOM_WHOLE;
    lay_out(self);
}

void qd_sheet_view_clear_selection(QdSheetView *self)
{
    g_array_set_size(self->tiles, 0);
    g_hash_table_remove_all(self->selected);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void qd_sheet_view_add_tile(QdSheetView *self, uint32_t tile)
{
    tile = qd_tile_unturned(tile);
    if (qd_sheet_layout_find(&self->layout, tile, &(QdPoint){0}) &&
        g_hash_table_add(self->selected, GUINT_TO_POINTER(tile)))
        g_array_append_val(self->tiles, tile);
}

bool qd_sheet_view_has_tile(QdSheetView *self, uint32_t tile)
{
    return g_hash_table_contains(self->selected, GUINT_TO_POINTER(tile));
}

void qd_sheet_view_describe(QdSheetView *self)
{
    const bool has_frame = !qd_rect_is_empty(self->frame);
    const QdPoint at = has_frame ? (QdPoint){self->frame.x, self->frame.y} : self->cursor;
    const uint32_t tile = qd_sheet_layout_tile(&self->layout, at);
    g_autoptr(GString) text = g_string_new(NULL);
    if (has_frame) {
        g_string_printf(text, _("The frame is at column %d, row %d."), at.x + 1, at.y + 1);
    } else if (tile != QD_NO_TILE && self->is_selectable) {
        g_string_printf(text,
                        qd_sheet_view_has_tile(self, tile) ? _("Tile %u, column %d, row %d, selected.")
                                                           : _("Tile %u, column %d, row %d, not selected."),
                        qd_tile_unpack(tile).number, at.x + 1, at.y + 1);
        if (self->tiles->len > 1)
            g_string_append_printf(
                g_string_append_c(text, ' '),
                qd_plural("%u tile is selected.", "%u tiles are selected.", self->tiles->len),
                self->tiles->len);
    }
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text->str, -1);
}

static void keep_tiles(QdSheetView *self, const uint32_t *tiles, size_t count)
{
    g_autofree uint32_t *copy = g_memdup2(tiles, count * sizeof *tiles);
    qd_sheet_view_clear_selection(self);
    for (size_t i = 0; i < count; i++)
        qd_sheet_view_add_tile(self, copy[i]);
}

void qd_sheet_view_select(QdSheetView *self, const uint32_t *tiles, size_t count)
{
    keep_tiles(self, tiles, count);
    if (self->tiles->len > 0 &&
        !qd_sheet_view_has_tile(self, qd_sheet_layout_tile(&self->layout, self->cursor))) {
        qd_sheet_layout_find(&self->layout, qd_sheet_view_tile(self), &self->cursor);
        self->anchor = self->cursor;
        qd_sheet_view_reveal(self);
    }
    qd_sheet_view_describe(self);
}

void qd_sheet_view_show(QdSheetView *self, const QdLevel *level, uint32_t sheet)
{
    const bool is_another = self->level == NULL || sheet != self->layout.sheet;
    const uint32_t under_cursor = qd_sheet_layout_tile(&self->layout, self->cursor);
    QdLevel *copy = qd_level_copy(level);
    qd_level_free(self->level);
    self->level = copy;
    qd_sheet_layout_clear(&self->layout);
    if (sheet == 0)
        self->layout = qd_sheet_layout_of_game(copy, self->shows_all);
    else if (qd_level_sheet(copy, sheet) != NULL)
        self->layout = qd_sheet_layout_of(qd_level_sheet(copy, sheet));
    self->layout.sheet = sheet;
    qd_sheet_layout_flow(&self->layout, (int32_t)(size_of(self).x / self->zoom));
    if (!qd_sheet_layout_find(&self->layout, under_cursor, &self->cursor))
        self->cursor = self->anchor = (QdPoint){0, 0};
    if (is_another) {
        self->zoom_mode = self->is_selectable ? QD_SHEET_ZOOM_HANDY : QD_SHEET_ZOOM_WHOLE;
        gtk_adjustment_set_value(self->adjustments[0], 0);
        gtk_adjustment_set_value(self->adjustments[1], 0);
    }
    keep_tiles(self, (const uint32_t *)self->tiles->data, self->tiles->len);
    lay_out(self);
    qd_sheet_view_describe(self);
}

const QdSheetLayout *qd_sheet_view_layout(QdSheetView *self)
{
    return &self->layout;
}

const GArray *qd_sheet_view_tiles(QdSheetView *self)
{
    return self->tiles;
}

uint32_t qd_sheet_view_tile(QdSheetView *self)
{
    return self->tiles->len > 0 ? g_array_index(self->tiles, uint32_t, 0) : QD_NO_TILE;
}

QdGrid *qd_sheet_view_copy_grid(QdSheetView *self)
{
    return qd_sheet_layout_arrange(&self->layout, (const uint32_t *)self->tiles->data, self->tiles->len);
}

void qd_sheet_view_set_frame(QdSheetView *self, QdRect frame)
{
    frame.x = MAX(MIN(frame.x, self->layout.size.x - frame.width), 0);
    frame.y = MAX(MIN(frame.y, self->layout.size.y - frame.height), 0);
    if (qd_rect_equal(frame, self->frame))
        return;
    self->frame = frame;
    qd_sheet_view_reveal(self);
    qd_sheet_view_describe(self);
}

QdRect qd_sheet_view_frame(QdSheetView *self)
{
    return self->frame;
}

static void qd_sheet_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    QdSheetView *self = QD_SHEET_VIEW(widget);
    lay_out(self);
    if (self->must_reveal)
        qd_sheet_view_reveal(self);
}

static void set_adjustment(QdSheetView *self, size_t axis, GtkAdjustment *adjustment)
{
    GtkAdjustment *old = self->adjustments[axis];
    self->adjustments[axis] =
        g_object_ref_sink(adjustment != NULL ? adjustment : gtk_adjustment_new(0, 0, 0, 0, 0, 0));
    if (old != NULL) {
        g_signal_handlers_disconnect_by_data(old, self);
        g_object_unref(old);
    }
    g_signal_connect_object(self->adjustments[axis], "value-changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
}

static void qd_sheet_view_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QdSheetView *self = QD_SHEET_VIEW(object);
    if (id == PROP_MULTIPLE)
        self->is_multiple = g_value_get_boolean(value);
    else if (id == PROP_SELECTABLE)
        self->is_selectable = g_value_get_boolean(value);
    else if (id == PROP_FILLS_WIDTH)
        self->fills_width = g_value_get_boolean(value);
    else if (id == PROP_SHOWS_ALL)
        self->shows_all = g_value_get_boolean(value);
    else if (id <= PROP_VADJUSTMENT)
        set_adjustment(self, id - PROP_HADJUSTMENT, g_value_get_object(value));
    if (id == PROP_SHOWS_ALL && self->level != NULL)
        qd_sheet_view_show(self, self->level, self->layout.sheet);
}

static void qd_sheet_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdSheetView *self = QD_SHEET_VIEW(object);
    const bool flags[] = {self->is_multiple, self->is_selectable, self->fills_width, self->shows_all};
    if (id <= PROP_SHOWS_ALL)
        g_value_set_boolean(value, flags[id - PROP_MULTIPLE]);
    else if (id <= PROP_VADJUSTMENT)
        g_value_set_object(value, self->adjustments[id - PROP_HADJUSTMENT]);
    else
        g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void qd_sheet_view_finalize(GObject *object)
{
    QdSheetView *self = QD_SHEET_VIEW(object);
    g_clear_handle_id(&self->wait_source, g_source_remove);
    g_object_unref(self->adjustments[0]);
    g_object_unref(self->adjustments[1]);
    qd_level_free(self->level);
    qd_sheet_layout_clear(&self->layout);
    g_array_unref(self->tiles);
    g_hash_table_unref(self->selected);
    g_clear_pointer(&self->before_drag, g_array_unref);
    G_OBJECT_CLASS(qd_sheet_view_parent_class)->finalize(object);
}

static void install_flag(GObjectClass *class, guint id, const char *name, bool initial)
{
    g_object_class_install_property(
        class, id,
        g_param_spec_boolean(name, NULL, NULL, initial, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void qd_sheet_view_class_init(QdSheetViewClass *class)
{
    GObjectClass *object = G_OBJECT_CLASS(class);
    object->set_property = qd_sheet_view_set_property;
    object->get_property = qd_sheet_view_get_property;
    object->finalize = qd_sheet_view_finalize;
    install_flag(object, PROP_MULTIPLE, "multiple", true);
    install_flag(object, PROP_SELECTABLE, "selectable", true);
    install_flag(object, PROP_FILLS_WIDTH, "fills-width", false);
    install_flag(object, PROP_SHOWS_ALL, "shows-all", false);
    g_object_class_override_property(object, PROP_HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object, PROP_VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object, PROP_HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object, PROP_VSCROLL_POLICY, "vscroll-policy");
    static const char *const SIGNALS[] = {"selected", "activated", "frame-moved"};
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNALS); i++)
        g_signal_new(SIGNALS[i], QD_TYPE_SHEET_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("annotate", QD_TYPE_SHEET_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_POINTER);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->snapshot = qd_sheet_view_snapshot;
    widget->size_allocate = qd_sheet_view_size_allocate;
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_IMG);
}

static void qd_sheet_view_init(QdSheetView *self)
{
    self->is_multiple = self->is_selectable = true;
    self->zoom = 1;
    self->tiles = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    self->selected = g_hash_table_new(NULL, NULL);
    set_adjustment(self, 0, NULL);
    set_adjustment(self, 1, NULL);
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    gtk_widget_set_direction(GTK_WIDGET(self), GTK_TEXT_DIR_LTR);
    qd_sheet_view_add_controllers(self);
}

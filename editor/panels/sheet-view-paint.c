#include "art/built-in.h"
#include "common/desktop.h"
#include "images/cache.h"
#include "level-looks.h"
#include "level/art-properties.h"
#include "level/children.h"
#include "level/query.h"
#include "sheet-view-private.h"

#include <math.h>

enum {
    CHEQUER_SQUARE = 8,
    SMALLEST_RULED_TILE = 6,
    /// Averaging more of the picture than this for each frame would make panning slow.
    MOST_AVERAGED_PIXELS = 2000000,
    WAIT_MICROSECONDS = 20000,
    POLL_MILLISECONDS = 50,
};

static const QdColour ACCENT = QD_RGB(0x3584e4);
static const QdColour WHITE = QD_RGB(0xffffff);

static void trace(cairo_t *cr, QdRect area, double inset)
{
    cairo_rectangle(cr, area.x + inset, area.y + inset, area.width - 2 * inset, area.height - 2 * inset);
}

static void fill_with_chequer(cairo_t *cr)
{
    const QdColour shades[2][2] = {{QD_RGB(0xdedede), QD_RGB(0xd2d2d2)},
                                   {QD_RGB(0x585858), QD_RGB(0x4e4e4e)}};
    g_autoptr(cairo_surface_t) squares =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, 2 * CHEQUER_SQUARE, 2 * CHEQUER_SQUARE);
    g_autoptr(cairo_t) pen = cairo_create(squares);
    for (int i = 0; i < 4; i++) {
        qd_set_colour(pen, shades[qd_desktop_is_dark()][(i + i / 2) % 2], 1);
        trace(pen, qd_rect_scale((QdRect){i % 2, i / 2, 1, 1}, CHEQUER_SQUARE), 0);
        cairo_fill(pen);
    }
    cairo_set_source_surface(cr, squares, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_REPEAT);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_fill_preserve(cr);
}

static gboolean on_waited(void *data)
{
    QD_SHEET_VIEW(data)->wait_source = 0;
    gtk_widget_queue_draw(data);
    return G_SOURCE_REMOVE;
}

static void paint_picture(QdSheetView *self, cairo_t *cr, const QdSheet *sheet)
{
    g_autoptr(cairo_surface_t) image = NULL;
    const int64_t deadline = g_get_monotonic_time() + WAIT_MICROSECONDS;
    if (self->wait_source == 0 && !qd_image_cache_request(sheet->picture, QD_PICTURE_PNG, deadline, &image))
        self->wait_source = g_timeout_add(POLL_MILLISECONDS, on_waited, self);
    const QdVector origin = qd_sheet_view_origin(self);
    const QdVector size = {self->layout.extent.x * self->zoom, self->layout.extent.y * self->zoom};
    const QdVector shown = {MIN(size.x, gtk_widget_get_width(GTK_WIDGET(self))),
                            MIN(size.y, gtk_widget_get_height(GTK_WIDGET(self)))};
    cairo_save(cr);
    cairo_translate(cr, origin.x, origin.y);
    cairo_rectangle(cr, 0, 0, round(size.x), round(size.y));
    fill_with_chequer(cr);
    cairo_clip(cr);
    if (image != NULL) {
        const bool is_averaged = self->zoom * gtk_widget_get_scale_factor(GTK_WIDGET(self)) < 1 &&
                                 shown.x * shown.y / (self->zoom * self->zoom) <= MOST_AVERAGED_PIXELS;
        cairo_scale(cr, self->zoom, self->zoom);
        cairo_set_source_surface(cr, image, 0, 0);
        cairo_pattern_set_filter(cairo_get_source(cr),
                                 is_averaged ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
        cairo_paint(cr);
    }
    cairo_restore(cr);
}

// They are drawn for the game's ground, and a light panel would hide the pale ones.
static void paint_drawings(QdSheetView *self, cairo_t *cr, QdRect places)
{
    const int32_t scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    const int32_t size = (int32_t)(self->layout.tile.x * self->zoom) * scale;
    const QdLook ground = qd_block_look(self->level, qd_level_block(self->level, QD_EMPTY));
    QD_FOR_CELLS(place, places) {
        const uint32_t tile = qd_sheet_layout_tile(&self->layout, place);
        if (tile == QD_NO_TILE)
            continue;
        QdLook look = ground;
        qd_look_add(&look, qd_tile_sprite(self->level, tile), (QdPoint){0, 0});
        const QdRect area = qd_rect_scale(qd_sheet_view_area(self, qd_rect_of_cell(place)), scale);
        cairo_save(cr);
        qd_desktop_use_device_pixels(GTK_WIDGET(self), cr);
        trace(cr, area, 0);
        cairo_clip(cr);
        qd_sprites_draw_look(qd_desktop_sprites(), cr, &look, (QdPoint){area.x, area.y}, size, 1);
        cairo_restore(cr);
    }
}

static void paint_grid(QdSheetView *self, cairo_t *cr, QdRect places)
{
    const QdRect all = qd_sheet_view_area(self, places);
    const int32_t last = self->layout.spacing > 0;
    for (int32_t x = places.x; x < places.x + places.width; x++) {
        const QdRect column = qd_sheet_view_area(self, (QdRect){x, 0, 1, 1});
        trace(cr, (QdRect){column.x - last, all.y, 1, all.height}, 0);
        trace(cr, (QdRect){column.x + column.width, all.y, 1, all.height}, 0);
    }
    for (int32_t y = places.y; y < places.y + places.height; y++) {
        const QdRect row = qd_sheet_view_area(self, (QdRect){0, y, 1, 1});
        trace(cr, (QdRect){all.x, row.y - last, all.width, 1}, 0);
        trace(cr, (QdRect){all.x, row.y + row.height, all.width, 1}, 0);
    }
    // Where nothing can be selected, the grid is what the view is for.
    qd_set_colour(cr, self->is_selectable ? QD_RGB(0x808080) : QD_RGB(0xff2d95),
                  self->is_selectable ? .3 : .85);
    cairo_fill(cr);
}

static void mark_animated(QdSheetView *self, cairo_t *cr, QdPoint place)
{
    const QdRect area = qd_sheet_view_area(self, qd_rect_of_cell(place));
    const double radius = CLAMP(area.width / 4.0, 3, 7);
    const QdVector middle = {area.x + area.width - radius, area.y + area.height - radius};
    cairo_arc(cr, middle.x, middle.y, radius, 0, 2 * G_PI);
    qd_set_colour(cr, QD_INK, 1);
    cairo_fill(cr);
    cairo_move_to(cr, middle.x + radius * .65, middle.y);
    cairo_line_to(cr, middle.x - radius * .4, middle.y - radius * .6);
    cairo_line_to(cr, middle.x - radius * .4, middle.y + radius * .6);
    qd_set_colour(cr, QD_GOLD, 1);
    cairo_fill(cr);
}

static void mark_animations(QdSheetView *self, cairo_t *cr, const QdSheet *sheet, QdRect places)
{
    if (sheet == NULL) {
        QD_FOR_CELLS(place, places) {
            if (qd_tile_sprite(self->level, qd_sheet_layout_tile(&self->layout, place)).playing_tile !=
                QD_NO_TILE)
                mark_animated(self, cr, place);
        }
        return;
    }
    QD_FOR_CHILDREN(animation, &sheet->item, QD_ANIMATIONS)
    {
        const QdTile tile = {self->layout.sheet, (uint32_t)qd_item_number(animation, &qd_prop_animated_tile)};
        QdPoint place;
        if (qd_sheet_layout_find(&self->layout, qd_tile_pack(tile), &place) &&
            qd_rect_contains(places, place))
            mark_animated(self, cr, place);
    }
}

// Two colours, so that it shows over any art.
static void stroke_outline(cairo_t *cr, QdColour colour)
{
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_SQUARE);
    qd_set_colour(cr, colour == ACCENT ? WHITE : QD_INK, .9);
    cairo_set_line_width(cr, 4);
    cairo_stroke_preserve(cr);
    qd_set_colour(cr, colour, 1);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
}

static void trace_selected(QdSheetView *self, cairo_t *cr, QdRect places, bool is_outline)
{
    const int32_t gap = (int32_t)ceil(self->layout.spacing * self->zoom / 2);
    for (guint i = 0; i < self->tiles->len; i++) {
        QdPoint place;
        if (!qd_sheet_layout_find(&self->layout, g_array_index(self->tiles, uint32_t, i), &place) ||
            !qd_rect_contains(places, place))
            continue;
        const QdRect a = qd_rect_grow(qd_sheet_view_area(self, qd_rect_of_cell(place)), gap);
        const QdPoint corners[] = {
            {a.x, a.y}, {a.x + a.width, a.y}, {a.x + a.width, a.y + a.height}, {a.x, a.y + a.height}};
        if (!is_outline)
            trace(cr, a, 0);
        for (QdDirection side = QD_NORTH; is_outline && side <= QD_WEST; side++) {
            if (qd_sheet_view_has_tile(self, qd_sheet_layout_tile(&self->layout, qd_point_step(place, side))))
                continue;
            cairo_move_to(cr, corners[side].x, corners[side].y);
            cairo_line_to(cr, corners[(side + 1) % QD_DIRECTIONS].x, corners[(side + 1) % QD_DIRECTIONS].y);
        }
    }
}

static void paint_selection(QdSheetView *self, cairo_t *cr, QdRect places)
{
    const QdPoint pointed = qd_sheet_view_place_at(self, self->pointer);
    if (self->has_pointer && qd_sheet_layout_tile(&self->layout, pointed) != QD_NO_TILE)
        trace(cr, qd_sheet_view_area(self, qd_rect_of_cell(pointed)), 0);
    trace_selected(self, cr, places, false);
    qd_set_colour(cr, ACCENT, .25);
    cairo_fill(cr);
    trace_selected(self, cr, places, true);
    stroke_outline(cr, ACCENT);
    if (gtk_widget_has_visible_focus(GTK_WIDGET(self))) {
        trace(cr, qd_sheet_view_area(self, qd_rect_of_cell(self->cursor)), 1);
        stroke_outline(cr, QD_GOLD);
    }
}

void qd_sheet_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    QdSheetView *self = QD_SHEET_VIEW(widget);
    if (self->level == NULL || self->layout.extent.x == 0)
        return;
    const QdRect bounds = {0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
    // Cairo would copy the whole sheet into GTK's recording, so the view is painted into an image first.
    const int scale = gtk_widget_get_scale_factor(widget);
    g_autoptr(cairo_surface_t) image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, bounds.width * scale, bounds.height * scale);
    cairo_surface_set_device_scale(image, scale, scale);
    g_autoptr(cairo_t) cr = cairo_create(image);
    const QdSheet *sheet =
        self->layout.flowed == NULL ? qd_level_sheet(self->level, self->layout.sheet) : NULL;
    const QdRect places = qd_sheet_view_places_in_view(self);
    if (sheet != NULL)
        paint_picture(self, cr, sheet);
    else
        paint_drawings(self, cr, places);
    if (sheet != NULL && MIN(self->layout.tile.x, self->layout.tile.y) * self->zoom >= SMALLEST_RULED_TILE)
        paint_grid(self, cr, places);
    mark_animations(self, cr, sheet, places);
    if (self->is_selectable && qd_rect_is_empty(self->frame))
        paint_selection(self, cr, places);
    cairo_save(cr);
    g_signal_emit_by_name(self, "annotate", cr);
    cairo_restore(cr);
    cairo_new_path(cr);
    if (!qd_rect_is_empty(self->frame)) {
        trace(cr, qd_sheet_view_area(self, self->frame), 0);
        stroke_outline(cr, gtk_widget_has_visible_focus(widget) ? QD_GOLD : ACCENT);
    } else if (!self->is_selectable && gtk_widget_has_visible_focus(widget)) {
        trace(cr, bounds, 1);
        stroke_outline(cr, ACCENT);
    }
    g_autoptr(cairo_t) out = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)bounds.width, (float)bounds.height));
    cairo_set_source_surface(out, image, 0, 0);
    cairo_paint(out);
}

#include "pictures.h"

#include "desktop.h"
#include "level-looks.h"
#include "paper.h"
#include "renderers.h"

#include <math.h>

G_DECLARE_FINAL_TYPE(QdLookView, qd_look_view, QD, LOOK_VIEW, GtkDrawingArea)

struct _QdLookView {
    GtkDrawingArea parent;
    QdLook look; ///< Holds a reference to each sheet.
    int size;
    bool is_whole;
};

G_DEFINE_FINAL_TYPE(QdLookView, qd_look_view, GTK_TYPE_DRAWING_AREA)

static void hold_look(QdLookView *view, const QdLook *look)
{
    for (size_t i = 0; i < QD_LOOK_SPRITES; i++) {
        if (look->sprites[i].sheet != NULL)
            g_bytes_ref(look->sprites[i].sheet);
        g_clear_pointer(&view->look.sprites[i].sheet, g_bytes_unref);
    }
    view->look = *look;
}

// Shrinks and shifts a look no more than it takes to have all of it in view.
static void fit_look(const QdLook *look, QdRect pixels, QdPoint *at, int32_t *size)
{
    QdRect ink = qd_sprites_extent(qd_desktop_sprites(), look, *size);
    const bool is_too_large = ink.width > pixels.width || ink.height > pixels.height;
    while ((ink.width > pixels.width || ink.height > pixels.height) && *size > 1) {
        *size = MAX(MIN(*size * pixels.width / ink.width, *size * pixels.height / ink.height), 1);
        ink = qd_sprites_extent(qd_desktop_sprites(), look, *size);
    }
    if (is_too_large)
        *at = (QdPoint){(pixels.width - ink.width) / 2 - ink.x, (pixels.height - ink.height) / 2 - ink.y};
    else
        *at = qd_rect_clamp(
            (QdRect){-ink.x, -ink.y, pixels.width - ink.width + 1, pixels.height - ink.height + 1}, *at);
}

static void draw_look(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const QdLookView *view = QD_LOOK_VIEW(area);
    const QdRect pixels = qd_desktop_use_device_pixels(GTK_WIDGET(area), cr);
    int32_t size = view->size * gtk_widget_get_scale_factor(GTK_WIDGET(area));
    // Hats reach upwards, so the spare room goes mostly above.
    QdPoint at = {(pixels.width - size) / 2, (pixels.height - size) * 7 / 8};
    if (view->is_whole)
        fit_look(&view->look, pixels, &at, &size);
    qd_sprites_draw_look(qd_desktop_sprites(), cr, &view->look, at, size, 1);
}

static void qd_look_view_finalize(GObject *object)
{
    hold_look(QD_LOOK_VIEW(object), &(QdLook){0});
    G_OBJECT_CLASS(qd_look_view_parent_class)->finalize(object);
}

static void qd_look_view_class_init(QdLookViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_look_view_finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void qd_look_view_init(QdLookView *self)
{
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw_look, NULL, NULL);
}

GtkWidget *qd_look_view_new(const QdLook *look, int size, int margin)
{
    QdLookView *self = g_object_new(qd_look_view_get_type(), "content-width", size + margin, "content-height",
                                    size + margin, "valign", GTK_ALIGN_CENTER, NULL);
    self->size = size;
    hold_look(self, look);
    return GTK_WIDGET(self);
}

GtkWidget *qd_look_view_new_whole(int size, int margin)
{
    GtkWidget *view = qd_look_view_new(&(QdLook){0}, size, margin);
    QD_LOOK_VIEW(view)->is_whole = true;
    return view;
}

void qd_look_view_set(GtkWidget *view, const QdLook *look)
{
    hold_look(QD_LOOK_VIEW(view), look);
    gtk_widget_queue_draw(view);
}

static void draw_level(const QdFrame *frame, const QdLevel *level, const void *is_cropped)
{
    enum {
        MAX_CELL = 48,
        PAPER_SQUARE = 12
    };
    const QdRect pixels = frame->view;
    const QdRect bounds = qd_level_bounds(level);
    QdCamera camera = qd_camera_fit(bounds, qd_rect_grow(pixels, -pixels.height / 24), MAX_CELL);
    // A long or tall level would be a sliver, so a card shows a stretch of it.
    if (*(const bool *)is_cropped && bounds.width > 3 * bounds.height)
        camera = qd_camera_follow(bounds, pixels, ceil((double)pixels.height / bounds.height),
                                  (QdVector){bounds.width / 3.0, bounds.height});
    else if (*(const bool *)is_cropped && bounds.height > 3 * bounds.width / 2)
        camera = qd_camera_follow(bounds, pixels, ceil((double)pixels.width / bounds.width),
                                  (QdVector){0, bounds.height * 2 / 3.0});
    qd_draw_paper(frame->list, pixels, camera.origin, PAPER_SQUARE * frame->scale, frame->dark);
    g_autoptr(QdLevel) shown =
        *(const bool *)is_cropped ? qd_level_keep_secrets(level) : qd_level_copy(level);
    qd_draw_tiles(frame->list, shown, &camera, pixels);
}

GtkWidget *qd_level_view_new(const QdLevel *level, int width, int height)
{
    static const bool IS_CROPPED = false;
    GtkWidget *view = qd_still_new(width, height, draw_level, &IS_CROPPED);
    qd_still_set_level(view, level);
    return view;
}

void qd_level_view_set(GtkWidget *view, const QdLevel *level)
{
    qd_still_set_level(view, level);
}

GtkWidget *qd_level_thumbnail_new(const QdLevel *level, int width)
{
    static const bool IS_CROPPED = true;
    GtkWidget *picture = qd_still_new(width, width * 2 / 3, draw_level, &IS_CROPPED);
    qd_still_set_level(picture, level);
    return picture;
}

GCancellable *qd_level_thumbnail_order(GtkWidget *owner, const QdLevel *level, QdPoint size, QdTakeStill take)
{
    static const bool IS_CROPPED = true;
    // Cells are whole pixels, so at its own size a small one would be coarse and would not fill its frame.
    const int32_t detail = size.x < 60 || size.x > 400 ? 1 : size.x < 200 ? 3 : 2;
    return qd_still_order(owner, &(QdStillOrder){draw_level, &IS_CROPPED, level, size, take, detail});
}

static void draw_cover(const QdFrame *frame, const QdLevel *level, const void *renderer)
{
    ((const QdRenderer *)renderer)->introduction.draw_cover(frame);
}

GtkWidget *qd_cover_new(const QdSchema *game, int width, int height)
{
    return qd_still_new(width, height, draw_cover, qd_renderer_of_game(game));
}

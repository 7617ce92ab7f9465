#include "title-picture.h"

#include "cairo/sprites.h"
#include "common/background.h"
#include "images/cache.h"
#include "level/picture.h"

enum {
    /// A wider picture is made smaller.
    MAX_ASPECT = 3,
    /// In pixels, of one that is cut from a sheet.
    LARGEST_CUT = 1024,
};

struct _QdTitlePicture {
    GtkWidget parent;
    QdItem *picture; ///< The one that is shown, or being decoded.
    GBytes *file;    ///< Its own, or its sheet's.
    cairo_surface_t *image;
};

G_DEFINE_FINAL_TYPE(QdTitlePicture, qd_title_picture, GTK_TYPE_WIDGET)

typedef struct {
    QdItem *picture;
    GBytes *file;
    QdSprite sprite;
    QdPoint shape;
    cairo_surface_t *image;
} Decoding;

static cairo_surface_t *cut(const QdSprite *sprite, QdPoint shape)
{
    const int32_t longer = MAX(shape.x, shape.y);
    const int32_t side = MIN(longer, LARGEST_CUT);
    const QdPoint size = {MAX(shape.x * side / longer, 1), MAX(shape.y * side / longer, 1)};
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.x, size.y);
    g_autoptr(cairo_t) cr = cairo_create(image);
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    // A sprite stands at the middle of its square's bottom edge.
    qd_sprites_draw(sprites, cr, sprite, (QdPoint){(size.x - side) / 2, size.y - side}, side, 1);
    return image;
}

static void decode(void *data)
{
    Decoding *job = data;
    if (job->sprite.form == QD_PICTURE_TILES) {
        job->image = cut(&job->sprite, job->shape);
        return;
    }
    const QdPixels *pixels = g_bytes_get_data(job->file, NULL);
    if (job->sprite.form != QD_PICTURE_PIXELS) {
        job->image = qd_image_cache_get(job->file, job->sprite.form, &(QdDecodeReport){0});
        return;
    }
    g_autoptr(GBytes) frame =
        g_bytes_new(pixels->pixels, qd_pixels_in_frame(pixels) * sizeof *pixels->pixels);
    job->image = qd_image_of_pixels(frame, (QdPoint){pixels->width, pixels->height});
}

static void show_decoded(GtkWidget *widget, void *data)
{
    QdTitlePicture *self = QD_TITLE_PICTURE(widget);
    Decoding *job = data;
    if (job->picture != self->picture || job->file != self->file)
        return;
    g_clear_pointer(&self->image, cairo_surface_destroy);
    self->image = g_steal_pointer(&job->image);
    gtk_widget_set_visible(widget, self->image != NULL);
    gtk_widget_queue_resize(widget);
}

static void free_decoding(void *data)
{
    g_autofree Decoding *job = data;
    qd_item_unref(job->picture);
    g_bytes_unref(job->file);
    cairo_surface_destroy(job->image);
}

void qd_title_picture_show(QdTitlePicture *self, const QdProject *project)
{
    static const QdBackgroundJob DECODE = {decode, show_decoded, free_decoding};
    const QdLevel *library = qd_project_library(project);
    const char *name = qd_item_text(&qd_level_header(library)->item, &qd_prop_picture);
    const QdPicture *picture = qd_level_picture(library, name, NULL);
    const QdSprite sprite = qd_sprite_with_picture((QdSprite){.fills = true}, library, name);
    if ((const QdItem *)picture == self->picture && sprite.sheet == self->file)
        return;
    g_clear_pointer(&self->picture, qd_item_unref);
    g_clear_pointer(&self->file, g_bytes_unref);
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
    if (picture == NULL || sprite.sheet == NULL)
        return;
    self->picture = qd_item_ref(&picture->item);
    self->file = g_bytes_ref(sprite.sheet);
    const Decoding job = {qd_item_ref(self->picture), g_bytes_ref(self->file), sprite,
                          qd_picture_shape(picture, library)};
    qd_background_run(GTK_WIDGET(self), &DECODE, g_memdup2(&job, sizeof job));
}

static QdPoint size_of(const QdTitlePicture *self)
{
    return self->image != NULL ? (QdPoint){cairo_image_surface_get_width(self->image),
                                           cairo_image_surface_get_height(self->image)}
                               : (QdPoint){1, 1};
}

static void qd_title_picture_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                     int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
    const QdPoint size = size_of(QD_TITLE_PICTURE(widget));
    int height = 0;
    gtk_widget_get_size_request(widget, NULL, &height);
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
        *natural = MAX(MIN(height * size.x / size.y, height * MAX_ASPECT), 0);
    *minimum = *natural / 2;
}

static void qd_title_picture_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    QdTitlePicture *self = QD_TITLE_PICTURE(widget);
    const QdPoint size = size_of(self);
    const int width = gtk_widget_get_width(widget);
    const int height = gtk_widget_get_height(widget);
    const double scale = MIN((double)width / size.x, (double)height / size.y);
    if (self->image == NULL || scale <= 0)
        return;
    g_autoptr(cairo_t) cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
    cairo_translate(cr, (width - size.x * scale) / 2, (height - size.y * scale) / 2);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(cr, self->image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), scale >= 2 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    cairo_paint(cr);
}

static void qd_title_picture_finalize(GObject *object)
{
    qd_item_unref(QD_TITLE_PICTURE(object)->picture);
    g_clear_pointer(&QD_TITLE_PICTURE(object)->file, g_bytes_unref);
    cairo_surface_destroy(QD_TITLE_PICTURE(object)->image);
    G_OBJECT_CLASS(qd_title_picture_parent_class)->finalize(object);
}

static void qd_title_picture_class_init(QdTitlePictureClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_title_picture_finalize;
    GTK_WIDGET_CLASS(class)->measure = qd_title_picture_measure;
    GTK_WIDGET_CLASS(class)->snapshot = qd_title_picture_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void qd_title_picture_init(QdTitlePicture *self)
{
    g_object_set(self, "visible", FALSE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "level-picture");
}

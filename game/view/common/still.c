#include "still.h"

#include "desktop.h"
#include "images/level-images.h"

G_DECLARE_FINAL_TYPE(QdStill, qd_still, QD, STILL, GtkWidget)

struct _QdStill {
    GtkWidget parent;
    QdPaintStill paint;
    const void *constant;
    QdLevel *level;
    cairo_surface_t *surface;
    QdRect ordered;          ///< The size of the latest job; empty when the surface is out of date.
    GCancellable *cancelled; ///< Of that job.
};

G_DEFINE_FINAL_TYPE(QdStill, qd_still, GTK_TYPE_WIDGET)

static QdRect pixels_of(GtkWidget *widget)
{
    return qd_rect_scale((QdRect){0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)},
                         gtk_widget_get_scale_factor(widget));
}

typedef struct {
    GWeakRef owner;
    QdTakeStill take;
    QdPaintStill paint;
    const void *constant;
    QdLevel *level;
    QdFrame frame;
    int32_t detail;
    bool has_high_contrast;
    GCancellable *cancelled;
    cairo_surface_t *surface;
} Job;

static gboolean finish_job(void *data)
{
    g_autofree Job *job = data;
    g_autoptr(GtkWidget) owner = g_weak_ref_get(&job->owner);
    if (owner != NULL && job->surface != NULL)
        job->take(owner, g_steal_pointer(&job->surface));
    g_weak_ref_clear(&job->owner);
    qd_level_free(job->level);
    g_object_unref(job->cancelled);
    cairo_surface_destroy(job->surface);
    g_application_release(g_application_get_default());
    return G_SOURCE_REMOVE;
}

/// One thread paints them all, with sprites that it keeps while it has work.
typedef struct {
    GThreadPool *thread;
    QdSprites *sprites;
    bool has_high_contrast;
} Worker;

static void paint_job(Job *job, Worker *worker)
{
    if (worker->sprites == NULL || worker->has_high_contrast != job->has_high_contrast) {
        worker->sprites = worker->sprites != NULL ? worker->sprites : qd_sprites_new();
        worker->has_high_contrast = job->has_high_contrast;
        qd_sprites_set_high_contrast(worker->sprites, job->has_high_contrast);
    }
    g_autoptr(QdLevel) level = job->level != NULL ? qd_level_decode_images(job->level, NULL) : NULL;
    job->surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, job->frame.view.width, job->frame.view.height);
    g_autoptr(cairo_t) cr = cairo_create(job->surface);
    g_autoptr(QdDrawList) list = qd_draw_list_new();
    job->frame.list = list;
    job->paint(&job->frame, level, job->constant);
    qd_draw_list_paint(list, cr, worker->sprites);
}

static void shrink(Job *job)
{
    g_autoptr(cairo_surface_t) large = job->surface;
    job->surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, job->frame.view.width / job->detail,
                                              job->frame.view.height / job->detail);
    g_autoptr(cairo_t) cr = cairo_create(job->surface);
    cairo_scale(cr, 1.0 / job->detail, 1.0 / job->detail);
    cairo_set_source_surface(cr, large, 0, 0);
    cairo_paint(cr);
}

static void run_job(void *job, void *data)
{
    Worker *worker = data;
    if (!g_cancellable_is_cancelled(((Job *)job)->cancelled))
        paint_job(job, worker);
    if (((Job *)job)->surface != NULL && ((Job *)job)->detail > 1)
        shrink(job);
    if (g_thread_pool_unprocessed(worker->thread) == 0)
        g_clear_pointer(&worker->sprites, qd_sprites_free);
    g_idle_add(finish_job, job);
}

static void cancel_job(QdStill *self)
{
    g_cancellable_cancel(self->cancelled);
    g_clear_object(&self->cancelled);
    self->ordered = (QdRect){0};
}

GCancellable *qd_still_order(GtkWidget *owner, const QdStillOrder *order)
{
    static Worker worker;
    if (worker.thread == NULL)
        worker.thread = g_thread_pool_new(run_job, &worker, 1, FALSE, NULL);
    GCancellable *cancelled = g_cancellable_new();
    const int32_t detail = MAX(order->detail, 1);
    Job *job = g_new(Job, 1);
    *job = (Job){
        .take = order->take,
        .detail = detail,
        .paint = order->paint,
        .constant = order->constant,
        .level = order->level != NULL ? qd_level_copy(order->level) : NULL,
        .frame = {.view = {0, 0, order->size.x * detail, order->size.y * detail},
                  .scale = gtk_widget_get_scale_factor(owner) * detail,
                  .dark = qd_desktop_is_dark()},
        .has_high_contrast = adw_style_manager_get_high_contrast(adw_style_manager_get_default()),
        .cancelled = g_object_ref(cancelled),
    };
    g_weak_ref_init(&job->owner, owner);
    // The worker reads the program's resources, which go at exit.
    g_application_hold(g_application_get_default());
    g_thread_pool_push(worker.thread, job, NULL);
    return cancelled;
}

static void take_surface(GtkWidget *still, cairo_surface_t *surface)
{
    g_clear_pointer(&QD_STILL(still)->surface, cairo_surface_destroy);
    QD_STILL(still)->surface = surface;
    gtk_widget_queue_draw(still);
}

static void order_job(QdStill *self)
{
    cancel_job(self);
    self->ordered = pixels_of(GTK_WIDGET(self));
    const QdPoint size = {self->ordered.width, self->ordered.height};
    self->cancelled = qd_still_order(
        GTK_WIDGET(self), &(QdStillOrder){self->paint, self->constant, self->level, size, take_surface});
}

static void qd_still_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    QdStill *self = QD_STILL(widget);
    if (!qd_rect_is_empty(pixels_of(widget)) && !qd_rect_equal(self->ordered, pixels_of(widget)))
        order_job(self);
    if (self->surface == NULL)
        return;
    g_autoptr(cairo_t) cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)));
    qd_desktop_use_device_pixels(widget, cr);
    cairo_set_source_surface(cr, self->surface, 0, 0);
    cairo_paint(cr);
}

static void repaint(QdStill *self)
{
    cancel_job(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void qd_still_set_level(GtkWidget *still, const QdLevel *level)
{
    QdStill *self = QD_STILL(still);
    qd_level_free(self->level);
    self->level = qd_level_copy(level);
    repaint(self);
}

GtkWidget *qd_still_new(int width, int height, QdPaintStill paint, const void *constant)
{
    QdStill *self = g_object_new(qd_still_get_type(), "width-request", width, "height-request", height,
                                 "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    self->paint = paint;
    self->constant = constant;
    return GTK_WIDGET(self);
}

static void qd_still_finalize(GObject *object)
{
    QdStill *self = QD_STILL(object);
    cancel_job(self);
    g_clear_pointer(&self->surface, cairo_surface_destroy);
    qd_level_free(self->level);
    G_OBJECT_CLASS(qd_still_parent_class)->finalize(object);
}

static void qd_still_class_init(QdStillClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_still_finalize;
    GTK_WIDGET_CLASS(class)->snapshot = qd_still_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void qd_still_init(QdStill *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "level-picture");
    g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(repaint), self,
                            G_CONNECT_SWAPPED);
}

#include "images/decoder.h"

#include "base/child.h"
#include "images/formats.h"

static size_t bytes_of(QdPoint size)
{
    return (size_t)size.x * (size_t)size.y * sizeof(uint32_t);
}

static bool serve(int socket, const void *request, GBytes *file)
{
    const int64_t pixels = qd_format_count_pixels(file, request);
    const int64_t fair_time = qd_decode_fair_time(pixels);
    qd_child_limit(((size_t)QD_MAX_DECODE_MIB << 20) + (size_t)pixels * sizeof(uint32_t),
                   fair_time + (int64_t)QD_MAX_DECODE_SECONDS * G_USEC_PER_SEC);
    const clock_t started = clock();
    QdDecodeReport report = {0};
    g_autoptr(cairo_surface_t) image = qd_format_decode(file, request, &report);
    if (image != NULL)
        report.size = (QdPoint){cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)};
    report.overtime = MAX((clock() - started) * G_USEC_PER_SEC / CLOCKS_PER_SEC - fair_time, 0);
    return qd_child_send(socket, &report, sizeof report) &&
           (image == NULL ||
            qd_child_send(socket, cairo_image_surface_get_data(image), bytes_of(report.size)));
}

static QdChildService service = {"pictures", sizeof(QdDecodeRequest), serve};
static QdChild child = {&service};
static GMutex mutex;

void qd_decoder_init(void)
{
    qd_child_offer(&service);
}

static bool ask_child(GBytes *file, const QdDecodeRequest *request, QdDecodeReport *report, void **pixels)
{
    if (!qd_child_ask(&child, request, file) || !qd_child_receive(child.socket, report, sizeof *report))
        return false;
    if (report->status != QD_DECODED)
        return true;
    // The child has read a stranger's file, so its word is checked.
    if (MIN(report->size.x, report->size.y) <= 0 || !qd_format_allows(request, report->size))
        return false;
    *pixels = g_try_malloc(bytes_of(report->size));
    return *pixels != NULL && qd_child_receive(child.socket, *pixels, bytes_of(report->size));
}

GBytes *qd_decode(GBytes *file, const QdDecodeRequest *request, QdDecodeReport *report)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
    g_autofree void *pixels = NULL;
    *report = (QdDecodeReport){QD_DECODE_NOT_TRIED};
    if (!qd_child_start(&child))
        return NULL;
    if (ask_child(file, request, report, &pixels))
        return pixels != NULL ? g_bytes_new_take(g_steal_pointer(&pixels), bytes_of(report->size)) : NULL;
    qd_child_stop(&child);
    *report =
        (QdDecodeReport){QD_DECODE_TOO_COSTLY, .overtime = (int64_t)QD_MAX_DECODE_SECONDS * G_USEC_PER_SEC};
    return NULL;
}

#include "images/cache.h"

#include "base/hash.h"
#include "level/picture-files.h"

/// The pixels of one level, and its files.
#define CAPACITY ((size_t)QD_PIXEL_BUDGET * sizeof(uint32_t) + QD_MAX_PICTURE_FILES_SIZE)

enum {
    ENTRY_OVERHEAD = 4096,
    HASHED_BYTES = 64,
};

typedef struct {
    GBytes *file;
    QdPictureForm form;
    GBytes *pixels; ///< NULL when it cannot be drawn.
    QdDecodeReport report;
    GList link;
} Entry;

static struct {
    GMutex mutex;
    GCond has_decoded;
    GMutex decoding; ///< Held round a look-up and its decoding, so that two threads never decode one file.
    GHashTable *entries, *requested;
    GQueue by_use; ///< The least recently used first.
    size_t size;
    GThreadPool *worker;
    int64_t overtime; ///< That the worker has spent since it last had nothing to do.
    guint serial;
} cache;

// Files are known by their contents, so a level that is opened again finds its pictures. A few samples hash
// them.
static guint hash_file(const void *file)
{
    size_t size = 0;
    const uint8_t *data = g_bytes_get_data((GBytes *)file, &size);
    uint64_t hash = size;
    for (size_t i = 0; i < MIN(size, HASHED_BYTES); i++)
        hash = qd_hash_add(hash, data[size - 1 - i] << 8 | data[i * size / HASHED_BYTES]);
    return (guint)hash;
}

static gboolean files_equal(const void *a, const void *b)
{
    return a == b || g_bytes_equal(a, b);
}

static size_t size_of(const Entry *entry)
{
    return ENTRY_OVERHEAD + g_bytes_get_size(entry->file) +
           (entry->pixels != NULL ? g_bytes_get_size(entry->pixels) : 0);
}

static void free_entry(void *data)
{
    Entry *entry = data;
    g_queue_unlink(&cache.by_use, &entry->link);
    cache.size -= size_of(entry);
    g_bytes_unref(entry->file);
    g_clear_pointer(&entry->pixels, g_bytes_unref);
    g_free(entry);
}

static GMutexLocker *lock(void)
{
    GMutexLocker *locker = g_mutex_locker_new(&cache.mutex);
    if (cache.entries == NULL) {
        cache.entries = g_hash_table_new_full(hash_file, files_equal, NULL, free_entry);
        cache.requested = g_hash_table_new(NULL, NULL);
    }
    return locker;
}

static Entry *find(GBytes *file)
{
    Entry *entry = g_hash_table_lookup(cache.entries, file);
    if (entry == NULL)
        return NULL;
    g_queue_unlink(&cache.by_use, &entry->link);
    g_queue_push_tail_link(&cache.by_use, &entry->link);
    // A file that was left out gets another chance when it is read again.
    if (entry->file != file && entry->report.status == QD_DECODE_NOT_TRIED) {
        g_hash_table_remove(cache.entries, file);
        return NULL;
    }
    // The latest copy becomes the key, so that its next look-up compares no bytes.
    if (entry->file != file) {
        g_hash_table_steal(cache.entries, file);
        g_bytes_unref(entry->file);
        entry->file = g_bytes_ref(file);
        g_hash_table_insert(cache.entries, file, entry);
    }
    return entry;
}

static cairo_surface_t *image_of(const Entry *entry)
{
    return entry->pixels != NULL ? qd_image_of_pixels(entry->pixels, entry->report.size) : NULL;
}

static bool look_up(GBytes *file, cairo_surface_t **image, QdDecodeReport *report)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = lock();
    const Entry *entry = find(file);
    if (entry == NULL || entry->report.status == QD_DECODE_NOT_TRIED)
        return false;
    *image = image_of(entry);
    *report = entry->report;
    return true;
}

// Before decoding, so that the old pixels and the new are never both held.
static void make_room(GBytes *file, QdPictureForm form)
{
    const QdPoint size = form == QD_PICTURE_SVG ? (QdPoint){QD_SVG_SIDE, QD_SVG_SIDE} : qd_png_size(file);
    const size_t needed = (size_t)size.x * (size_t)size.y * sizeof(uint32_t) + g_bytes_get_size(file);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = lock();
    while (cache.size + MIN(needed, CAPACITY) > CAPACITY)
        g_hash_table_remove(cache.entries, ((const Entry *)cache.by_use.head->data)->file);
}

// It takes the pixels.
static void store(GBytes *file, GBytes *pixels, const QdDecodeReport *report)
{
    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){g_bytes_ref(file), .pixels = pixels, .report = *report, .link = {entry}};
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = lock();
    g_hash_table_replace(cache.entries, file, entry);
    g_queue_push_tail_link(&cache.by_use, &entry->link);
    cache.size += size_of(entry);
}

cairo_surface_t *qd_image_cache_get(GBytes *file, QdPictureForm form, QdDecodeReport *report)
{
    cairo_surface_t *image = NULL;
    if (look_up(file, &image, report))
        return image;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) turn = g_mutex_locker_new(&cache.decoding);
    if (look_up(file, &image, report))
        return image;
    make_room(file, form);
    const QdDecodeRequest request = {form == QD_PICTURE_SVG ? QD_IMAGE_SVG : QD_IMAGE_PNG, QD_SVG_SIDE,
                                     QD_PIXEL_BUDGET};
    GBytes *pixels = qd_decode(file, &request, report);
    image = pixels != NULL ? qd_image_of_pixels(pixels, report->size) : NULL;
    store(file, pixels, report);
    return image;
}

// A window asks for a level's files all at once, so they share the overtime here as they do in a check.
static void meet_request(void *data, void *unused)
{
    g_autofree Entry *wanted = data;
    g_autoptr(GBytes) file = wanted->file;
    QdDecodeReport report = {QD_DECODE_NOT_TRIED};
    g_autoptr(cairo_surface_t) image = NULL;
    if (qd_decode_has_time_left(cache.overtime))
        image = qd_image_cache_get(file, wanted->form, &report);
    else if (!look_up(file, &image, &report))
        store(file, NULL, &report);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = lock();
    g_hash_table_remove(cache.requested, file);
    cache.overtime = g_hash_table_size(cache.requested) > 0 ? cache.overtime + report.overtime : 0;
    cache.serial++;
    g_cond_broadcast(&cache.has_decoded);
}

bool qd_image_cache_request(GBytes *file, QdPictureForm form, int64_t deadline, cairo_surface_t **image)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = lock();
    if (find(file) == NULL && g_hash_table_add(cache.requested, file)) {
        if (cache.worker == NULL)
            cache.worker = g_thread_pool_new(meet_request, NULL, 1, FALSE, NULL);
        g_thread_pool_push(cache.worker, g_memdup2(&(Entry){g_bytes_ref(file), form}, sizeof(Entry)), NULL);
    }
    while (find(file) == NULL && g_cond_wait_until(&cache.has_decoded, &cache.mutex, deadline))
        continue;
    const Entry *entry = find(file);
    *image = entry != NULL ? image_of(entry) : NULL;
    return entry != NULL;
}

guint qd_image_cache_serial(void)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = lock();
    return cache.serial;
}

#include "clips.h"

#include "base/i18n.h"
#include "level-sound.h"
#include "level/sound-files.h"
#include "sound-decoder.h"
#include "synth.h"

enum {
    ENTRY_OVERHEAD = 1 << 18, ///< So that the list stays short.
    CHECK_SECONDS = 2,
    POLL_MICROSECONDS = 2000,
};

typedef struct {
    GBytes *file;
    QdClip *clip;
} Entry;

/// Effects have a decoder of their own, so that none waits for a long piece of music.
typedef struct {
    GThreadPool *worker;
    QdChild child;
} Lane;

static struct {
    GMutex mutex;
    GQueue entries; ///< The most recently used first.
    size_t size;
    Lane lanes[2];
} cache;

static size_t size_of(const Entry *entry)
{
    return ENTRY_OVERHEAD + g_bytes_get_size(entry->file) +
           (size_t)entry->clip->capacity * sizeof(QdAudioFrame);
}

static Entry *entry_new(GBytes *file, QdClip *clip)
{
    return g_memdup2(&(Entry){g_bytes_ref(file), qd_clip_ref(clip)}, sizeof(Entry));
}

static void free_entry(Entry *entry)
{
    g_bytes_unref(entry->file);
    qd_clip_unref(entry->clip);
    g_free(entry);
}

static int compare_files(const void *entry, const void *file)
{
    return ((const Entry *)entry)->file != file;
}

static bool is_cached(const Entry *job)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&cache.mutex);
    const GList *link = g_queue_find_custom(&cache.entries, job->file, compare_files);
    return link != NULL && ((const Entry *)link->data)->clip == job->clip;
}

// One that was evicted while it waited would take memory that nobody counts.
static void decode(void *data, void *child)
{
    Entry *job = data;
    if (is_cached(job))
        qd_sound_decode(child, job->file, job->clip);
    else
        job->clip->state = QD_CLIP_NOT_TRIED;
    free_entry(job);
}

static void add(const QdSound *sound, QdClip *clip)
{
    g_queue_push_head(&cache.entries, entry_new(sound->picture, clip));
    cache.size += size_of(g_queue_peek_head(&cache.entries));
    while (cache.size > (size_t)QD_CLIP_CACHE_MIB << 20) {
        Entry *oldest = g_queue_pop_tail(&cache.entries);
        cache.size -= size_of(oldest);
        free_entry(oldest);
    }
    Lane *lane = &cache.lanes[qd_sound_suits_effects(sound)];
    if (lane->worker == NULL) {
        lane->child = qd_sound_decoder_new();
        lane->worker = g_thread_pool_new(decode, &lane->child, 1, FALSE, NULL);
    }
    g_thread_pool_push(lane->worker, entry_new(sound->picture, clip), NULL);
}

QdClip *qd_clip_of(const QdSound *sound)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&cache.mutex);
    GList *link = g_queue_find_custom(&cache.entries, sound->picture, compare_files);
    if (link != NULL) {
        g_queue_unlink(&cache.entries, link);
        g_queue_push_head_link(&cache.entries, link);
        return qd_clip_ref(((Entry *)link->data)->clip);
    }
    const QdSoundHeader *header = qd_sound_header(sound);
    QdClip *clip =
        qd_clip_new((int32_t)((header->frames * QD_SAMPLE_RATE + header->rate - 1) / header->rate));
    add(sound, clip);
    return clip;
}

void qd_level_preload_clips(const QdLevel *level)
{
    g_autoptr(GPtrArray) sounds = qd_level_heard_sounds(level);
    for (guint i = 0; i < sounds->len; i++)
        qd_clip_unref(qd_clip_of(sounds->pdata[i]));
}

char *qd_sound_try(const QdSound *sound, bool is_effect, int64_t deadline)
{
    char *fault = qd_sound_explain(sound, qd_sound_header(sound), is_effect);
    if (fault != NULL)
        return fault;
    g_autoptr(QdClip) clip = qd_clip_of(sound);
    while (clip->state == QD_CLIP_DECODING && clip->ready == 0 && g_get_monotonic_time() < deadline)
        g_usleep(POLL_MICROSECONDS);
    g_autofree char *file = qd_text_excerpt(qd_item_text(&sound->item, &qd_prop_file));
    const QdClipState state = clip->state;
    switch (state) {
    case QD_CLIP_DAMAGED:
        return qd_sound_explain(sound, &(QdSoundHeader){QD_SOUND_DAMAGED}, is_effect);
    case QD_CLIP_TOO_COSTLY:
        return g_strdup_printf(_("decoding `%s` takes far more time or memory than a sound of its length "
                                 "needs; export it again"),
                               file);
    case QD_CLIP_NOT_TRIED:
        return g_strdup_printf(
            _("`%s` cannot be played for now, because no process could be started to decode it"), file);
    default:
        return NULL;
    }
}

void qd_level_check_clips(const QdLevel *level, QdProblems *problems)
{
    const int64_t deadline = g_get_monotonic_time() + (int64_t)CHECK_SECONDS * G_USEC_PER_SEC;
    g_autoptr(GPtrArray) sounds = qd_level_heard_sounds(level);
    for (guint i = 0; i < sounds->len; i++) {
        const QdSound *sound = sounds->pdata[i];
        g_autofree char *fault = qd_sound_try(sound, false, deadline);
        if (fault != NULL)
            qd_problems_warn(problems, sound->item.line, "%s", fault)->subject = sound->item.key;
    }
}

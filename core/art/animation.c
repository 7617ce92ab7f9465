#include "art/animation.h"

#include "level/art-properties.h"
#include "level/children.h"
#include "level/picture.h"
#include "level/tile-lists.h"

static const uint32_t DEFAULT_TIME = 150;

typedef struct {
    const QdItem *item;
    GArray *frames, *times;
} Animation;

QdFrameAt qd_frame_at(const uint32_t *times, size_t n_times, size_t n_frames, int64_t now)
{
    if (n_times == 0)
        return qd_frame_at(&DEFAULT_TIME, 1, n_frames, now);
    int64_t total = 0;
    for (size_t i = 0; i < n_frames; i++)
        total += times[MIN(i, n_times - 1)];
    if (n_frames < 2 || total == 0)
        return (QdFrameAt){0, QD_NEVER};
    QdFrameAt frame = {0, now - now % total + times[0]};
    while (frame.until <= now) {
        frame.index++;
        frame.until += times[MIN(frame.index, n_times - 1)];
    }
    return frame;
}

static GArray *numbers_of(const QdItem *item, const QdProperty *property)
{
    GArray *numbers = qd_number_list_parse(qd_item_text(item, property), 0, QD_MAX_TILES);
    return numbers != NULL ? numbers : g_array_new(FALSE, FALSE, sizeof(uint32_t));
}

static void free_animation(void *data)
{
    Animation *animation = data;
    g_array_unref(animation->frames);
    g_array_unref(animation->times);
    g_free(animation);
}

static void *index_animations(const QdItem *sheet)
{
    GHashTable *index = g_hash_table_new_full(NULL, NULL, NULL, free_animation);
    QD_FOR_CHILDREN(item, sheet, QD_ANIMATIONS)
    {
        const Animation animation = {item, numbers_of(item, &qd_prop_animation_frames),
                                     numbers_of(item, &qd_prop_milliseconds)};
        g_hash_table_insert(index, GUINT_TO_POINTER((guint)qd_item_number(item, &qd_prop_animated_tile)),
                            g_memdup2(&animation, sizeof animation));
    }
    return index;
}

static const Animation *find_animation(const QdSheet *sheet, uint32_t number)
{
    if (qd_item_count_children(&sheet->item) == 0)
        return NULL;
    GHashTable *index =
        (GHashTable *)qd_item_derive(&sheet->item, index_animations, (GDestroyNotify)g_hash_table_unref);
    const Animation *animation = g_hash_table_lookup(index, GUINT_TO_POINTER(number));
    return animation != NULL && animation->frames->len > 0 ? animation : NULL;
}

const QdItem *qd_sheet_animation(const QdSheet *sheet, uint32_t number)
{
    const Animation *animation = find_animation(sheet, number);
    return animation != NULL ? animation->item : NULL;
}

QdFrameAt qd_sheet_frame_at(const QdSheet *sheet, uint32_t number, int64_t now)
{
    const Animation *animation = find_animation(sheet, number);
    g_assert(animation != NULL);
    QdFrameAt frame = qd_frame_at((const uint32_t *)animation->times->data, animation->times->len,
                                  animation->frames->len, now);
    frame.index = g_array_index(animation->frames, uint32_t, frame.index);
    return frame;
}

QdFrameAt qd_picture_frame_at(const QdPicture *picture, int64_t now)
{
    const GArray *times = qd_picture_times(picture);
    return qd_frame_at((const uint32_t *)times->data, times->len, (size_t)qd_picture_count_frames(picture),
                       now);
}

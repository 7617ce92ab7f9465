#include "edit/tile-animations.h"

#include "art/animation.h"
#include "level/art-properties.h"
#include "level/children.h"
#include "level/query.h"
#include "level/tile-lists.h"

GArray *qd_level_tile_frames(const QdLevel *level, uint32_t tile)
{
    GArray *frames = g_array_new(FALSE, FALSE, sizeof(QdTileFrame));
    const QdSheet *sheet = qd_level_sheet(level, qd_tile_unpack(tile).sheet);
    const QdItem *animation = sheet != NULL ? qd_sheet_animation(sheet, qd_tile_unpack(tile).number) : NULL;
    if (animation == NULL)
        return frames;
    g_autoptr(GArray) numbers =
        qd_number_list_parse(qd_item_text(animation, &qd_prop_animation_frames), 0, QD_MAX_TILES - 1);
    int64_t now = 0;
    for (guint i = 0; numbers != NULL && i < numbers->len; i++) {
        const int64_t until = qd_sheet_frame_at(sheet, qd_tile_unpack(tile).number, now).until;
        const QdTileFrame frame = {g_array_index(numbers, uint32_t, i),
                                   until != QD_NEVER ? (uint32_t)(until - now) : QD_USUAL_FRAME};
        g_array_append_val(frames, frame);
        now += frame.milliseconds;
    }
    return frames;
}

static void write_frames(QdItem *animation, const QdTileFrame *frames, size_t count)
{
    uint32_t numbers[QD_MAX_ANIMATION_FRAMES];
    uint32_t times[QD_MAX_ANIMATION_FRAMES];
    size_t n_times = 1;
    for (size_t i = 0; i < count; i++) {
        numbers[i] = frames[i].number;
        times[i] = CLAMP(frames[i].milliseconds, QD_SHORTEST_FRAME, QD_LONGEST_FRAME);
        // The last time that is written serves for the rest.
        n_times = i > 0 && times[i] != times[i - 1] ? i + 1 : n_times;
    }
    g_autofree char *frames_text = qd_number_list_format(numbers, count);
    g_autofree char *times_text = qd_number_list_format(times, n_times);
    qd_item_set_text(animation, &qd_prop_animation_frames, frames_text);
    qd_item_set_text(animation, &qd_prop_milliseconds, times_text);
}

void qd_level_animate_tile(QdLevel *level, uint32_t tile, const QdTileFrame *frames, size_t count)
{
    const QdSheet *old = qd_level_sheet(level, qd_tile_unpack(tile).sheet);
    const QdItem *known = qd_sheet_animation(old, qd_tile_unpack(tile).number);
    const ptrdiff_t index = known != NULL ? qd_item_find_child(&old->item, known) : -1;
    QdItem *sheet =
        qd_level_edit(level, QD_SHEETS, (size_t)qd_level_index_of(level, QD_SHEETS, old->item.key));
    if (count == 0) {
        if (index >= 0)
            qd_item_remove_child(sheet, (size_t)index);
        return;
    }
    QdItem *animation = index >= 0 ? qd_item_edit_child(sheet, (size_t)index)
                                   : qd_item_add_child(sheet, qd_item_new(QD_ANIMATIONS));
    qd_item_set_number(animation, &qd_prop_animated_tile, qd_tile_unpack(tile).number);
    write_frames(animation, frames, MIN(count, QD_MAX_ANIMATION_FRAMES));
}

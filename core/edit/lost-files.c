#include "edit/lost-files.h"

#include "level/picture-files.h"
#include "level/sound-files.h"

static const char *file_of(const QdPicture *item)
{
    return qd_item_text(&item->item, &qd_prop_file);
}

static bool have_one_name(const QdPicture *a, const QdPicture *b)
{
    g_autofree char *ours = g_path_get_basename(file_of(a));
    g_autofree char *theirs = g_path_get_basename(file_of(b));
    return strcmp(ours, theirs) == 0;
}

bool qd_file_is_lost(const QdPicture *item)
{
    if (item->item.kind == QD_SOUNDS)
        return !qd_sound_is_playable(item);
    return item->form == QD_PICTURE_MISSING || item->form == QD_PICTURE_DAMAGED ||
           item->form == QD_PICTURE_OVERSIZED;
}

const QdPicture *qd_level_find_file(const QdLevel *level, uint32_t key)
{
    QD_FOR_FILE_KINDS(kind) {
        const QdPicture *item = qd_level_find(level, kind, key);
        if (item != NULL && *file_of(item) != '\0')
            return item;
    }
    return NULL;
}

const QdPicture *qd_level_find_lost(const QdLevel *level, const QdPicture *found)
{
    QD_FOR_ITEMS(QdPicture, item, level, found->item.kind) {
        if (qd_file_is_lost(item) && have_one_name(item, found))
            return item;
    }
    return NULL;
}

void qd_level_mend_file(QdLevel *level, uint32_t key, const QdPicture *found)
{
    const ptrdiff_t index = qd_level_index_of(level, found->item.kind, key);
    if (index < 0)
        return;
    QdPicture *item = qd_level_edit(level, found->item.kind, (size_t)index);
    // A name that no reader has resolved may lead out of the level's folder, where nothing is to be saved.
    if (item->origin == NULL || !have_one_name(item, found))
        qd_item_set_text(&item->item, &qd_prop_file, file_of(found));
    qd_picture_set_file(item, g_bytes_ref(found->picture), found->origin);
}

#pragma once

#include "level/project.h"

/// A level's objects may lead to other levels of its project, which are then its rooms: one game goes through
/// them all. Whatever plays a level first gives it copies of its rooms. Those are marked as shared, so they
/// are written only once the level stands alone. A room holds no rooms itself.

enum {
    QD_MAX_ROOMS = 100
};

/// The id of the level that an object leads to; "" for one that stays in its own.
const char *qd_object_destination(const QdObject *object);

/// Whether a game has objects that can.
bool qd_schema_has_rooms(const QdSchema *schema);

/// Whether any of its objects leads to another level.
bool qd_level_leads_elsewhere(const QdLevel *level);

/// Makes whatever leads to one id, in a level and its rooms, lead to another.
void qd_level_redirect(QdLevel *level, const char *from, const char *to);

/// A copy that holds every level of the project that can be reached from it, up to the limit. `project` may
/// be NULL.
QdLevel *qd_level_with_rooms(const QdLevel *level, const QdProject *project);

/// A copy to play or to check, in which every level holds its rooms.
QdProject *qd_project_with_rooms(const QdProject *project);

static inline bool qd_entry_is_room(const QdEntry *entry)
{
    return qd_item_number(&entry->item, &qd_prop_room) != 0;
}

/// Rooms are counted from the level itself, which is room 0.
static inline size_t qd_level_count_rooms(const QdLevel *level)
{
    return 1 + qd_level_count(level, QD_ROOMS);
}

static inline const QdLevel *qd_level_get_room(const QdLevel *level, size_t index)
{
    return index == 0 ? level : ((const QdEntry *)qd_level_get(level, QD_ROOMS, index - 1))->level;
}

static inline QdLevel *qd_level_edit_room(QdLevel *level, size_t index)
{
    return index == 0 ? level : ((QdEntry *)qd_level_edit(level, QD_ROOMS, index - 1))->level;
}

/// Whether a room is written in the level's file.
bool qd_level_owns_room(const QdLevel *level, size_t index);

/// The index of the room with an id, or -1.
ptrdiff_t qd_level_find_room(const QdLevel *level, const char *id);

#include "level/rooms.h"

#include "level/expansion.h"

static const QdProperty *destination_of(const QdObjectType *type)
{
    for (QdPropertyList at = type->properties; at != NULL && *at != NULL; at++) {
        if ((*at)->names_level)
            return *at;
    }
    return NULL;
}

const char *qd_object_destination(const QdObject *object)
{
    const QdProperty *destination = destination_of(object->type);
    return destination != NULL ? qd_item_text(&object->item, destination) : "";
}

bool qd_schema_has_rooms(const QdSchema *schema)
{
    const QdObjectType *type = schema->objects;
    while (type != NULL && type->name != NULL && destination_of(type) == NULL)
        type++;
    return type != NULL && type->name != NULL;
}

ptrdiff_t qd_level_find_room(const QdLevel *level, const char *id)
{
    for (size_t i = 0; i < qd_level_count_rooms(level); i++) {
        if (g_strcmp0(qd_level_header(qd_level_get_room(level, i))->id, id) == 0)
            return (ptrdiff_t)i;
    }
    return -1;
}

bool qd_level_owns_room(const QdLevel *level, size_t index)
{
    return index == 0 || !qd_item_is_shared(qd_level_get(level, QD_ROOMS, index - 1));
}

bool qd_level_leads_elsewhere(const QdLevel *level)
{
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        const char *id = qd_object_destination(object);
        if (*id != '\0' && g_strcmp0(id, qd_level_header(level)->id) != 0)
            return true;
    }
    return false;
}

void qd_level_redirect(QdLevel *level, const char *from, const char *to)
{
    for (size_t index = 0; index < qd_level_count_rooms(level); index++) {
        for (size_t i = 0; i < qd_level_count_own(qd_level_get_room(level, index), QD_OBJECTS); i++) {
            const QdObject *object = qd_level_get(qd_level_get_room(level, index), QD_OBJECTS, i);
            const QdProperty *destination = destination_of(object->type);
            if (destination != NULL && strcmp(qd_object_destination(object), from) == 0)
                qd_item_set_text(qd_level_edit(qd_level_edit_room(level, index), QD_OBJECTS, i), destination,
                                 to);
        }
    }
}

static bool is_gathered(const QdItem *room, const void *data)
{
    return qd_item_is_shared(room);
}

static void hold_room(QdLevel *level, const QdLevel *original, uint32_t key)
{
    const char *id = qd_level_header(original)->id;
    if (id == NULL || qd_level_count(level, QD_ROOMS) >= QD_MAX_ROOMS || qd_level_find_room(level, id) >= 0)
        return;
    QdEntry *room = qd_item_new(QD_ROOMS);
    room->item.key = key | QD_SHARED_KEY;
    room->level = qd_level_copy(original);
    qd_level_clear(room->level, QD_ROOMS);
    qd_level_clear(room->level, QD_SOLUTIONS);
    qd_level_hold(level, qd_level_count(level, QD_ROOMS), &room->item);
}

// A level that joined the project with rooms of its own brings them along.
static void gather(QdLevel *level, const QdProject *project, const char *id)
{
    if (*id == '\0' || qd_level_find_room(level, id) >= 0)
        return;
    const ptrdiff_t index = qd_project_find(project, id);
    const QdEntry *entry = index >= 0 ? qd_project_entry(project, (size_t)index) : NULL;
    if (entry == NULL || entry->level == NULL || g_strcmp0(qd_level_header(entry->level)->id, id) != 0)
        return;
    for (size_t i = 0; i < qd_level_count_rooms(entry->level); i++)
        hold_room(level, qd_level_get_room(entry->level, i), entry->item.key);
}

QdLevel *qd_level_with_rooms(const QdLevel *level, const QdProject *project)
{
    QdLevel *whole = qd_level_copy(level);
    if (project == NULL || !qd_schema_has_rooms(qd_level_schema(level)))
        return whole;
    if (qd_level_count(whole, QD_ROOMS) > 0)
        qd_level_remove_if(whole, QD_ROOMS, is_gathered, NULL);
    for (size_t i = 0; i < qd_level_count_rooms(whole); i++) {
        QD_FOR_ITEMS(QdObject, object, qd_level_get_room(whole, i), QD_OBJECTS)
            gather(whole, project, qd_object_destination(object));
    }
    return whole;
}

QdProject *qd_project_with_rooms(const QdProject *project)
{
    QdProject *whole = qd_project_copy(project);
    for (size_t i = 0; i < qd_project_length(project); i++) {
        const QdLevel *level = qd_project_entry(project, i)->level;
        g_autoptr(QdLevel) joined =
            level != NULL && qd_level_leads_elsewhere(level) ? qd_level_with_rooms(level, project) : NULL;
        if (joined != NULL)
            qd_project_set_level(whole, i, joined);
    }
    return whole;
}

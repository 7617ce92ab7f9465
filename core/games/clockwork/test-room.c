#include "games/clockwork/test-room.h"

#include "games/clockwork/settings.h"
#include "games/clockwork/vocabulary.h"
#include "level/query.h"
#include "level/types.h"
#include "sim/test-room.h"

enum {
    ROOM_WIDTH = 14,
    ROOM_HEIGHT = 8,
    FLOOR = ROOM_HEIGHT - 1,
};

QdLevel *qd_clockwork_build_test_room(const QdSubject *subject, const QdDefinition *shown)
{
    QdLevel *room = qd_level_new_like(subject->level, ROOM_WIDTH, ROOM_HEIGHT);
    qd_item_unset(qd_level_edit(room, QD_SETTINGS, 0), &qd_clockwork_heroes);
    QdGrid **terrain = qd_level_edit_grid(room, QD_TERRAIN);
    qd_grid_fill(terrain, (QdRect){0, FLOOR, ROOM_WIDTH, 1}, QD_WALL);
    // The hero starts on a step, out of harm's way until the designer moves him.
    qd_grid_fill(terrain, (QdRect){0, FLOOR - 2, 3, 2}, QD_WALL);
    const bool is_hero = (subject->definition->casts & QD_CAST_HERO) != 0;
    const bool is_floor =
        shown != NULL && shown->is_block && qd_definition_rest(shown)->shape == QD_SHAPE_SOLID;
    qd_test_room_show(room, shown, (QdRect){8, FLOOR - !is_floor, 2, 1}, "0,-3");
    QD_FOR_OBJECT_TYPES(type, room) {
        if (!is_hero && type->signature != NULL &&
            (qd_program_find(subject->program, type->name, false)->casts & QD_CAST_HERO) != 0) {
            qd_level_add_object(room, type, (QdPoint){1, FLOOR - 3});
            break;
        }
    }
    return room;
}

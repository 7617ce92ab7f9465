#include "games/clockwork/test-room.h"

#include "games/clockwork/debug.h"
#include "level/query.h"
#include "level/types.h"

enum {
    ROOM_WIDTH = 14,
    ROOM_HEIGHT = 8,
    FLOOR = ROOM_HEIGHT - 1,
};

static const QdPoint STAGE = {8, FLOOR - 1};

static void put_on_stage(QdLevel *room, const QdDefinition *definition)
{
    const bool is_floor = g_array_index(definition->states, QdScriptState, 0).shape == QD_SHAPE_SOLID;
    if (definition->is_block) {
        qd_grid_fill(qd_level_edit_grid(room, QD_TERRAIN), (QdRect){STAGE.x, STAGE.y + is_floor, 2, 1},
                     definition->symbol);
        return;
    }
    QdObject *object =
        qd_level_add_object(room, qd_level_find_object_type(room, definition->name, NULL), STAGE);
    const QdProperty *path =
        object != NULL ? qd_properties_of_type(object->type->properties, QD_TYPE_PATH) : NULL;
    if (path != NULL)
        qd_item_set_text(&object->item, path, "0,-3");
}

QdLevel *qd_clockwork_build_test_room(const QdSubject *subject, const QdDefinition *shown)
{
    QdLevel *room = qd_level_new_like(subject->level, ROOM_WIDTH, ROOM_HEIGHT);
    QdGrid **terrain = qd_level_edit_grid(room, QD_TERRAIN);
    qd_grid_fill(terrain, (QdRect){0, FLOOR, ROOM_WIDTH, 1}, QD_WALL);
    // The hero starts on a step, out of harm's way until the designer moves him.
    qd_grid_fill(terrain, (QdRect){0, FLOOR - 2, 3, 2}, QD_WALL);
    const bool is_hero = (subject->definition->casts & QD_CAST_HERO) != 0;
    if (shown != NULL)
        put_on_stage(room, shown);
    QD_FOR_OBJECT_TYPES(type, room) {
        if (!is_hero && (qd_program_find(subject->program, type->name, false)->casts & QD_CAST_HERO) != 0) {
            qd_level_add_object(room, type, (QdPoint){1, FLOOR - 3});
            break;
        }
    }
    return room;
}

int64_t qd_clockwork_find_in_test_room(const QdSubject *subject, const QdState *room)
{
    const QdClockworkState *state = (const QdClockworkState *)room;
    const QdDefinition *wanted = subject->definition;
    for (int32_t y = STAGE.y; wanted->is_block && y <= FLOOR; y++) {
        if (qd_tile_type(state, qd_grid_get(state->cells, (QdPoint){STAGE.x, y}))->definition->name ==
            wanted->name)
            return qd_cell_thing(state, (QdPoint){STAGE.x, y});
    }
    QD_FOR_ACTORS(actor, state) {
        if (actor->life == QD_ALIVE && actor->definition->name == wanted->name &&
            !actor->definition->is_block)
            return actor->handle;
    }
    return 0;
}

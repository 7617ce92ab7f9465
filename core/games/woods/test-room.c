#include "games/woods/test-room.h"

#include "games/woods/woods.h"
#include "level/query.h"
#include "level/types.h"
#include "sim/test-room.h"

enum {
    ROOM_WIDTH = 12,
    ROOM_HEIGHT = 6,
    LANE = 2,
    COLUMN = 7,
};

// The creatures' way leads over what is shown.
QdLevel *qd_woods_build_test_room(const QdSubject *subject, const QdDefinition *shown)
{
    QdLevel *room = qd_level_new_like(subject->level, ROOM_WIDTH, ROOM_HEIGHT);
    const QdObjectType *types = qd_woods_schema.objects;
    qd_level_add_object(room, &types[QD_WOODS_HERO], (QdPoint){3, ROOM_HEIGHT - 2});
    qd_level_add_object(room, &types[QD_WOODS_GATE], (QdPoint){ROOM_WIDTH - 1, LANE});
    qd_item_set_number(&qd_level_add_object(room, &types[QD_WOODS_ROSE], (QdPoint){1, LANE})->item,
                       &qd_woods_petals, 99);
    // Walkers go round mud if they can.
    if (shown != NULL && shown->is_block && ((const QdBlockType *)shown->type)->kind == QD_WOODS_MUD)
        qd_grid_fill(qd_level_edit_grid(room, QD_TERRAIN), (QdRect){COLUMN, 0, 1, ROOM_HEIGHT},
                     qd_level_find_block_type(room, "water", NULL)->symbol);
    qd_test_room_show(room, shown, (QdRect){COLUMN, LANE, 1, 1}, "0,2");
    return room;
}

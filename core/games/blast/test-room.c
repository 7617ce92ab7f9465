#include "games/blast/test-room.h"

#include "games/blast/blast.h"
#include "level/query.h"
#include "sim/test-room.h"

enum {
    ROOM_WIDTH = 13,
    ROOM_HEIGHT = 7,
};

// A round needs a rival, who waits in a closet.
QdLevel *qd_blast_build_test_room(const QdSubject *subject, const QdDefinition *shown)
{
    QdLevel *room = qd_level_new_like(subject->level, ROOM_WIDTH, ROOM_HEIGHT);
    QdGrid **terrain = qd_level_edit_grid(room, QD_TERRAIN);
    const QdPoint starts[] = {{2, ROOM_HEIGHT / 2}, {ROOM_WIDTH - 2, 1}};
    qd_grid_fill(terrain, qd_level_bounds(room), QD_WALL);
    qd_grid_fill(terrain, (QdRect){1, 1, ROOM_WIDTH - 4, ROOM_HEIGHT - 2}, QD_EMPTY);
    qd_grid_set(terrain, starts[1], QD_EMPTY);
    // Something for an explosion to break.
    qd_grid_set(terrain, (QdPoint){8, ROOM_HEIGHT / 2}, QD_CRUMBLING);
    qd_grid_set(terrain, (QdPoint){6, ROOM_HEIGHT - 2}, QD_CRUMBLING);
    qd_level_set_setting(room, &qd_blast_rules, QD_BLAST_PARTY);
    qd_level_set_setting(room, &qd_blast_game_time, qd_blast_game_time.max);
    qd_level_set_setting(room, &qd_blast_sudden_death, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++)
        qd_item_set_number(&qd_level_add_object(room, qd_blast_schema.objects, starts[i])->item,
                           &qd_blast_lives, 9);
    qd_test_room_show(room, shown, (QdRect){6, ROOM_HEIGHT / 2, 1, 1}, "0,-2");
    return room;
}

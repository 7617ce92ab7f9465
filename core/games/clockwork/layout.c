#include "games/clockwork/layout.h"

#include "base/intern.h"
#include "games/clockwork/checkpoints.h"
#include "games/clockwork/secrets.h"
#include "games/clockwork/settings.h"
#include "games/clockwork/surroundings.h"
#include "level/markers.h"
#include "level/query.h"
#include "level/rooms.h"
#include "script/compiler.h"

enum {
    HEARTS = 3
};

GArray *qd_level_camera_areas(const QdLevel *level)
{
    GArray *areas = g_array_new(FALSE, FALSE, sizeof(QdCameraArea));
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (object->type != &qd_clockwork_fixtures[QD_CAMERA_AREA] || areas->len == QD_MAX_CAMERA_AREAS)
            continue;
        const QdCameraArea area = {qd_rect_intersect(qd_object_area(object), qd_level_bounds(level)),
                                   (QdCameraMode)qd_item_number(&object->item, &qd_camera_mode),
                                   (QdDirection)qd_item_number(&object->item, &qd_camera_direction),
                                   (int32_t)(qd_item_number(&object->item, &qd_camera_speed) * QD_SIXTEENTHS /
                                             QD_CLOCKWORK_TICKS_PER_SECOND)};
        g_array_append_val(areas, area);
    }
    return areas;
}

static bool is_passage(const QdObject *object)
{
    return object->type == &qd_clockwork_fixtures[QD_ROOM_DOOR] ||
           object->type == &qd_clockwork_fixtures[QD_ROOM_EDGE];
}

// In a corner, the wall at the side wins.
static QdDirection nearest_side(QdRect bounds, QdPoint cell)
{
    const int32_t gaps[QD_DIRECTIONS] = {2 * cell.y + 1, 2 * (bounds.width - 1 - cell.x),
                                         2 * (bounds.height - 1 - cell.y) + 1, 2 * cell.x};
    QdDirection nearest = QD_NORTH;
    for (QdDirection side = QD_EAST; side <= QD_WEST; side++)
        nearest = gaps[side] < gaps[nearest] ? side : nearest;
    return nearest;
}

static int32_t room_of(const QdLevel *level, size_t from, const QdObject *object)
{
    const char *id = qd_object_destination(object);
    return *id != '\0' ? (int32_t)qd_level_find_room(level, id) : (int32_t)from;
}

static const char *entrance_of(const QdObject *object)
{
    return qd_item_text(&object->item,
                        *qd_object_destination(object) != '\0' ? &qd_passage_entrance : &qd_passage_partner);
}

// A room's passages, with what is needed to pair them, so that the objects are gone through only once.
typedef struct {
    const QdObject *object;
    QdPassage passage;
} Opening;

static GArray *list_openings(const QdLevel *level, size_t room)
{
    const QdLevel *own = qd_level_get_room(level, room);
    GArray *openings = g_array_new(FALSE, FALSE, sizeof(Opening));
    for (size_t i = 0; i < qd_level_count(own, QD_OBJECTS) && openings->len < QD_MAX_PASSAGES; i++) {
        const QdObject *object = qd_level_get(own, QD_OBJECTS, i);
        if (!is_passage(object))
            continue;
        const QdPoint cell = qd_rect_clamp(qd_level_bounds(own), object->cell);
        const Opening opening = {object,
                                 {cell, object->type == &qd_clockwork_fixtures[QD_ROOM_EDGE],
                                  nearest_side(qd_level_bounds(own), cell), (int32_t)i,
                                  room_of(level, room, object), -1}};
        g_array_append_val(openings, opening);
    }
    return openings;
}

// The one that it names, or that has the same pair name; else the one that names it; else the first in
// another room that leads back, if possible with no such name.
static int32_t find_arrival(const Opening *from, size_t room, const GArray *there)
{
    const char *wanted = entrance_of(from->object);
    const char *own_id = qd_item_text(&from->object->item, &qd_prop_id);
    int32_t found = -1;
    for (guint i = 0; i < there->len; i++) {
        const Opening *other = &g_array_index(there, Opening, i);
        if (other->object == from->object || other->passage.is_edge != from->passage.is_edge ||
            (from->passage.is_edge && other->passage.side != qd_direction_opposite(from->passage.side)))
            continue;
        const bool leads_back = *wanted == '\0' && other->passage.room == (int32_t)room;
        const bool is_pair = other->passage.room == (int32_t)room &&
                             *qd_object_destination(other->object) != '\0' &&
                             strcmp(wanted, entrance_of(other->object)) == 0;
        if (*wanted != '\0'
                ? is_pair || strcmp(wanted, qd_item_text(&other->object->item, &qd_prop_id)) == 0
                : leads_back && *own_id != '\0' && strcmp(own_id, entrance_of(other->object)) == 0)
            return (int32_t)i;
        const bool is_better =
            found < 0 || (*entrance_of(other->object) == '\0' &&
                          *entrance_of(g_array_index(there, Opening, found).object) != '\0');
        if (is_better && leads_back && *qd_object_destination(from->object) != '\0')
            found = (int32_t)i;
    }
    return found;
}

GArray *qd_level_passages(const QdLevel *level, size_t room)
{
    GArray *openings[1 + QD_MAX_ROOMS] = {0};
    openings[room] = list_openings(level, room);
    GArray *passages = g_array_new(FALSE, FALSE, sizeof(QdPassage));
    for (guint i = 0; i < openings[room]->len; i++) {
        const Opening *opening = &g_array_index(openings[room], Opening, i);
        QdPassage passage = opening->passage;
        if (passage.room >= 0 && openings[passage.room] == NULL)
            openings[passage.room] = list_openings(level, (size_t)passage.room);
        passage.arrival = passage.room >= 0 ? find_arrival(opening, room, openings[passage.room]) : -1;
        g_array_append_val(passages, passage);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(openings); i++)
        g_clear_pointer(&openings[i], g_array_unref);
    return passages;
}

static bool scores(const QdProgram *program, const char *name, bool is_block)
{
    const QdDefinition *definition = qd_program_find(program, qd_intern(name), is_block);
    return definition != NULL && definition->can_score && (definition->casts & QD_CAST_HERO) == 0;
}

static int32_t count_gears_in(const QdLevel *level)
{
    g_autoptr(QdProgram) program = qd_level_program(level, NULL);
    g_autofree uint32_t *symbols = qd_level_flatten(level, qd_level_bounds(level));
    const size_t cells = qd_rect_area(qd_level_bounds(level));
    int32_t count = 0;
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        const size_t searched = scores(program, block->type->name, true) ? cells : 0;
        for (size_t i = 0; i < searched; i++)
            count += symbols[i] == block->symbol;
    }
    const QdObjectType *type = NULL;
    bool is_gear = false;
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        is_gear = object->type == type ? is_gear : scores(program, object->type->name, false);
        type = object->type;
        count += is_gear;
    }
    return count;
}

int32_t qd_clockwork_count_gears(const QdLevel *level)
{
    int32_t count = 0;
    for (size_t i = 0; i < qd_level_count_rooms(level); i++)
        count += count_gears_in(qd_level_get_room(level, i));
    return count;
}

static QdRoomLayout lay_out(const QdLevel *whole, size_t index, const QdRuntime *runtime)
{
    const QdLevel *level = qd_level_get_room(whole, index);
    const QdProgram *program = runtime->setting->program;
    QdRoomLayout room = {
        .cameras = qd_level_camera_areas(level),
        .passages = qd_level_passages(whole, index),
        .columns = g_array_new(FALSE, FALSE, sizeof(QdColumn)),
        .goal_flag = qd_program_flag(program, "goal"),
        .evil_flag = qd_program_flag(program, "evil"),
        .boss_flag = qd_program_flag(program, "boss"),
        .moves = (qd_level_setting(level, &qd_clockwork_wall_jump) ? QD_MOVE_WALL_JUMP : 0) |
                 (qd_level_setting(level, &qd_clockwork_dash) ? QD_MOVE_DASH : 0),
        .creatures_sleep = qd_level_setting(level, &qd_clockwork_sleep) != 0,
    };
    for (guint i = 0; i < program->definitions->len; i++)
        room.traits |= ((const QdDefinition *)program->definitions->pdata[i])->traits;
    for (guint i = 0; i < room.passages->len; i++) {
        const QdPassage *passage = &g_array_index(room.passages, QdPassage, i);
        room.joined_sides |= (uint32_t)(passage->is_edge && passage->arrival >= 0) << passage->side;
    }
    if (qd_level_setting(level, &qd_clockwork_tall_checkpoints))
        qd_checkpoints_lay_out(&room, runtime);
    qd_secrets_lay_out(&room, runtime);
    room.flooded = (room.traits & QD_TRAIT_WATER) != 0 ? qd_flood_new(runtime) : NULL;
    return room;
}

QdLayout *qd_layout_new(const QdLevel *level, const QdRuntime *runtimes)
{
    const size_t count = qd_level_count_rooms(level);
    QdLayout *layout = g_atomic_rc_box_alloc0(sizeof *layout + count * sizeof *layout->rooms);
    layout->n_heroes = (int32_t)qd_level_setting(level, &qd_clockwork_heroes);
    layout->full_hearts = HEARTS + (int32_t)qd_level_setting(level, &qd_clockwork_extra_hearts);
    layout->forgives_falls = qd_level_setting(level, &qd_clockwork_no_falls) != 0;
    layout->gears = qd_clockwork_count_gears(level);
    layout->n_rooms = count;
    for (size_t i = 0; i < count; i++)
        layout->rooms[i] = lay_out(level, i, &runtimes[i]);
    return layout;
}

static void clear_layout(void *data)
{
    QdLayout *layout = data;
    for (QdRoomLayout *room = layout->rooms; room < layout->rooms + layout->n_rooms; room++) {
        GArray *const lists[] = {room->cameras, room->passages, room->columns, room->secrets};
        for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
            g_array_unref(lists[i]);
        qd_grid_unref(room->secret_at);
        qd_grid_unref(room->flooded);
    }
}

void qd_layout_unref(const QdLayout *layout)
{
    g_atomic_rc_box_release_full((QdLayout *)layout, clear_layout);
}

#include "edit/wiring.h"

#include "base/i18n.h"
#include "edit/patches.h"
#include "edit/structure.h"
#include "level/in-place.h"
#include "level/markers.h"
#include "level/query.h"
#include "level/wires.h"

#include <math.h>

enum {
    /// How far a curve's control point lies to the side: a share of its length, up to some sixteenths.
    BEND_PERCENT = 22,
    FARTHEST_BEND = 3 * QD_SIXTEENTHS,
    CURVE_STEPS = 16,
};

QdWireSpot qd_spot_of_object(const QdLevel *level, const QdObject *object)
{
    return (QdWireSpot){object->item.key, qd_object_is(object, QD_WIRE_END), object->cell,
                        qd_object_role(level, object)};
}

QdWireSpot qd_spot_of_block(const QdLevel *level, QdPoint cell)
{
    g_auto(QdGround) ground = {level};
    const QdRole role = qd_block_role(level, qd_level_block(level, qd_ground_symbol(&ground, cell)));
    g_autoptr(GHashTable) ends = g_hash_table_new(NULL, NULL);
    // Of two in a cell, the first counts.
    for (size_t i = qd_level_count(level, QD_OBJECTS); i-- > 0;) {
        const QdObject *end = qd_level_get(level, QD_OBJECTS, i);
        if (qd_object_is(end, QD_WIRE_END) && qd_rect_contains(qd_level_bounds(level), end->cell))
            g_hash_table_insert(ends, qd_cell_key(end->cell), (void *)end);
    }
    g_autoptr(GArray) patch = qd_ground_patch(&ground, cell);
    for (guint i = 0; i < patch->len; i++) {
        const QdObject *end = g_hash_table_lookup(ends, qd_cell_key(g_array_index(patch, QdPoint, i)));
        if (end != NULL)
            return (QdWireSpot){end->item.key, true, end->cell, role};
    }
    return (QdWireSpot){0, true, cell, role};
}

bool qd_spot_mirror(const QdLevel *level, QdWireSpot spot, QdTurn turn, QdWireSpot *image)
{
    const QdRect bounds = qd_level_bounds(level);
    if (spot.is_block) {
        const QdRect place = qd_turn_rect(turn, qd_rect_of_cell(spot.cell), bounds);
        if (qd_rect_encloses(bounds, place))
            *image = qd_spot_of_block(level, (QdPoint){place.x, place.y});
        return qd_rect_encloses(bounds, place);
    }
    const QdObject *original = qd_level_find(level, QD_OBJECTS, spot.key);
    const QdRect area = qd_turn_rect(turn, qd_object_area(original), bounds);
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (object->type == original->type && qd_rect_equal(qd_object_area(object), area)) {
            *image = qd_spot_of_object(level, object);
            return true;
        }
    }
    return false;
}

static const QdObject *object_of(const QdLevel *level, QdWireSpot spot)
{
    return spot.key != 0 ? qd_level_find(level, QD_OBJECTS, spot.key) : NULL;
}

bool qd_wire_exists(const QdLevel *level, QdWireSpot from, QdWireSpot to)
{
    const QdObject *sender = object_of(level, from);
    const QdObject *listener = object_of(level, to);
    if (sender == NULL || listener == NULL)
        return false;
    g_auto(GStrv) ids = qd_object_wires(sender);
    return g_strv_contains((const char *const *)ids, qd_item_text(&listener->item, &qd_prop_id));
}

static bool are_one(const QdLevel *level, QdWireSpot a, QdWireSpot b)
{
    if (a.key != 0 || b.key != 0)
        return a.key == b.key;
    g_auto(QdGround) ground = {level};
    g_autoptr(GArray) patch = qd_ground_patch(&ground, a.cell);
    for (guint i = 0; i < patch->len; i++) {
        if (qd_point_equal(g_array_index(patch, QdPoint, i), b.cell))
            return true;
    }
    return false;
}

static bool is_outside_prefab(const QdLevel *level, QdWireSpot spot)
{
    const QdEditing *editing = qd_level_editing(level);
    const QdObject *object = object_of(level, spot);
    return editing != NULL && (!qd_rect_contains(editing->frame, spot.cell) ||
                               (object != NULL && object->item.owner == QD_ANY_INSTANCE));
}

char *qd_wire_refusal(const QdLevel *level, QdWireSpot from, QdWireSpot to)
{
    g_autofree char *sender = qd_text_excerpt(from.role.label);
    g_autofree char *listener = qd_text_excerpt(to.role.label);
    if (!from.role.gives_power)
        // Translators: %s is a block or an object.
        return g_strdup_printf(_("“%s” gives no power"), sender);
    if (are_one(level, from, to))
        return g_strdup(_("A wire needs two different ends"));
    if (!to.role.takes_power && !from.role.teleports)
        // Translators: %s is a block or an object.
        return g_strdup_printf(_("“%s” has no use for power"), listener);
    if (is_outside_prefab(level, from) || is_outside_prefab(level, to))
        return g_strdup(_("Both ends must be inside the prefab"));
    if (qd_level_room(level, QD_OBJECTS) < (size_t)(from.key == 0) + (to.key == 0))
        return g_strdup(_("The level has no room for another wire end"));
    return NULL;
}

static size_t find_or_add(QdLevel *level, QdWireSpot spot)
{
    const uint32_t key = spot.key != 0
                             ? spot.key
                             : qd_level_add_object(level, &qd_marker_types[QD_WIRE_END], spot.cell)->item.key;
    return (size_t)qd_level_index_of(level, QD_OBJECTS, key);
}

void qd_wire_set(QdLevel *level, QdWireSpot from, QdWireSpot to, bool is_wired)
{
    if (qd_wire_exists(level, from, to) == is_wired)
        return;
    const size_t sender = find_or_add(level, from);
    g_autofree char *id = g_strdup(qd_objects_ensure_id(level, find_or_add(level, to)));
    qd_object_set_wired(qd_level_edit(level, QD_OBJECTS, sender), id, is_wired);
}

QdPoint qd_wire_anchor(const QdObject *object)
{
    const QdRect area = qd_rect_scale(qd_object_area(object), QD_SIXTEENTHS);
    return (QdPoint){area.x + area.width / 2, area.y + area.height / 2};
}

QdPoint qd_wire_bend(QdPoint from, QdPoint to)
{
    const QdPoint along = qd_point_sub(to, from);
    const double share = fmin(BEND_PERCENT / 100.0, FARTHEST_BEND / fmax(hypot(along.x, along.y), 1));
    return (QdPoint){from.x + along.x / 2 + (int32_t)lround(along.y * share),
                     from.y + along.y / 2 - (int32_t)lround(along.x * share)};
}

double qd_wire_distance(QdPoint from, QdPoint to, QdPoint point)
{
    const QdPoint bend = qd_wire_bend(from, to);
    double nearest = INFINITY;
    // The curve as straight pieces, measured from the point.
    double x = from.x - point.x;
    double y = from.y - point.y;
    for (int step = 1; step <= CURVE_STEPS; step++) {
        const double t = (double)step / CURVE_STEPS;
        const double dx = (1 - t) * ((1 - t) * from.x + 2 * t * bend.x) + t * t * to.x - point.x - x;
        const double dy = (1 - t) * ((1 - t) * from.y + 2 * t * bend.y) + t * t * to.y - point.y - y;
        const double along = CLAMP(-(x * dx + y * dy) / fmax(dx * dx + dy * dy, 1e-9), 0, 1);
        nearest = fmin(nearest, hypot(x + along * dx, y + along * dy));
        x += dx;
        y += dy;
    }
    return nearest;
}

#include "level/markers.h"

#include "base/i18n.h"

const QdProperty qd_prop_corner = {
    .name = "corner", .label = NC_("property", "Area"), .type = QD_TYPE_PATH, .is_area = true};
const QdProperty qd_prop_hint_text = {
    .name = "text", .label = NC_("property", "Text"), .type = QD_TYPE_TEXT, .is_prose = true};

const QdObjectType qd_marker_types[QD_MARKERS] = {
    [QD_WIRE_END] = {"wire end", NC_("object", "Wire end"),
                     NC_("object", "Joins a wire to this block, and to those like it that touch it."),
                     .applies = qd_never_applies},
    [QD_HINT_AREA] = {"hint area", NC_("object", "Hint area"),
                      NC_("object", "Shows a line of text while a player is inside."),
                      QD_PROPERTIES(&qd_prop_hint_text, &qd_prop_corner)},
    [QD_GOAL_AREA] = {"goal area", NC_("object", "Goal area"),
                      NC_("object", "The place to reach, in a level with that goal."),
                      QD_PROPERTIES(&qd_prop_corner)},
};

bool qd_object_type_is_marker(const QdObjectType *type)
{
    for (size_t i = 0; i < QD_MARKERS; i++) {
        if (type == &qd_marker_types[i])
            return true;
    }
    return false;
}

const QdProperty *qd_object_type_area(const QdObjectType *type)
{
    for (QdPropertyList at = type->properties; at != NULL && *at != NULL; at++) {
        if ((*at)->is_area)
            return *at;
    }
    return NULL;
}

QdRect qd_object_area(const QdObject *object)
{
    const QdProperty *property = qd_object_type_area(object->type);
    g_autoptr(GArray) points = property != NULL ? qd_path_parse(qd_item_text(&object->item, property)) : NULL;
    const QdPoint corner =
        points != NULL && points->len > 0 ? g_array_index(points, QdPoint, 0) : (QdPoint){0, 0};
    return qd_rect_between(object->cell, qd_point_add(object->cell, corner));
}

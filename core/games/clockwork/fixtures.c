#include "games/clockwork/fixtures.h"

#include "base/i18n.h"
#include "level/markers.h"

const QdProperty qd_camera_mode = {
    .name = "mode",
    .label = NC_("property", "The camera"),
    .type = QD_TYPE_CHOICE,
    .choices = (const QdChoice[]){{"confine", NC_("choice", "Stays inside")},
                                  {"lock", NC_("choice", "Shows it all")},
                                  {"scroll", NC_("choice", "Scrolls by itself")},
                                  {0}},
};

const QdProperty qd_camera_direction = {
    .name = "direction",
    .label = NC_("property", "Scrolls towards"),
    .type = QD_TYPE_DIRECTION,
    .default_value = QD_EAST,
};

const QdProperty qd_camera_speed = {
    .name = "speed",
    .label = NC_("property", "Scrolling speed"),
    .type = QD_TYPE_FIXED,
    .unit = QD_UNIT_CELLS_PER_SECOND,
    .min = QD_FIXED(0.1),
    .max = QD_FIXED(15),
    .default_value = QD_FIXED(3),
};

const QdProperty qd_passage_room = {
    .name = "to", .label = NC_("property", "Leads to"), .type = QD_TYPE_TEXT, .names_level = true};

const QdProperty qd_passage_entrance = {
    .name = "entrance",
    .label = NC_("property", "Pair name"),
    .description =
        NC_("property", "Where several ways join two levels, give both ends of each the same name."),
    .type = QD_TYPE_TEXT,
};

const QdProperty qd_passage_partner = {
    .name = "partner",
    .label = NC_("property", "Doorway in this level"),
    .type = QD_TYPE_LINK,
    .target = "room door",
};

const QdObjectType qd_clockwork_fixtures[QD_FIXTURES + 1] = {
    [QD_CAMERA_AREA] = {"camera area", NC_("object", "Camera area"),
                        NC_("object", "Confines, locks or scrolls the view while a hero is inside."),
                        QD_PROPERTIES(&qd_prop_corner, &qd_camera_mode, &qd_camera_direction,
                                      &qd_camera_speed),
                        .is_unseen = true},
    [QD_ROOM_DOOR] = {"room door", NC_("object", "Doorway"),
                      NC_("object", "Pressing up here leads to a doorway in this level, or in another of "
                                    "the project."),
                      QD_PROPERTIES(&qd_passage_room, &qd_passage_entrance, &qd_passage_partner)},
    [QD_ROOM_EDGE] = {"room edge", NC_("object", "Joined edge"),
                      NC_("object", "Joins the nearest edge of the level to another level of the project, "
                                    "which needs one that leads back."),
                      QD_PROPERTIES(&qd_passage_room, &qd_passage_entrance), .is_unseen = true},
};

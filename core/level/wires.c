#include "level/wires.h"

#include "base/i18n.h"

const QdProperty qd_prop_wires = {
    .name = "wire.to", .label = NC_("property", "Wired to"), .type = QD_TYPE_TEXT};
const QdProperty qd_prop_inverted = {
    .name = "wire.inverted",
    .label = NC_("property", "Inverted"),
    .description = NC_("property", "It is powered while none of its wires is."),
    .type = QD_TYPE_BOOL,
};

GStrv qd_object_wires(const QdObject *object)
{
    GStrv ids = g_strsplit(qd_item_text(&object->item, &qd_prop_wires), ",", -1);
    for (char **id = ids; *id != NULL; id++)
        g_strstrip(*id);
    return ids;
}

bool qd_level_has_wires(const QdLevel *level)
{
    QD_FOR_ITEMS(QdItem, object, level, QD_OBJECTS) {
        if (qd_item_has(object, &qd_prop_wires))
            return true;
    }
    return false;
}

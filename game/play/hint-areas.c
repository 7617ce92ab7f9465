#include "hint-areas.h"

#include "level/markers.h"

typedef struct {
    QdRect cells;
    const char *text;
} HintArea;

GArray *qd_hint_areas_new(const QdLevel *level)
{
    GArray *areas = g_array_new(FALSE, FALSE, sizeof(HintArea));
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (!qd_object_is(object, QD_HINT_AREA))
            continue;
        const HintArea area = {qd_object_area(object), qd_item_text(&object->item, &qd_prop_hint_text)};
        g_array_append_val(areas, area);
    }
    return areas;
}

const char *qd_hint_areas_find(const GArray *areas, QdPoint cell)
{
    const HintArea *best = NULL;
    for (guint i = 0; i < areas->len; i++) {
        const HintArea *area = &g_array_index(areas, HintArea, i);
        if (qd_rect_contains(area->cells, cell) &&
            (best == NULL || qd_rect_area(area->cells) <= qd_rect_area(best->cells)))
            best = area;
    }
    return best != NULL ? best->text : NULL;
}

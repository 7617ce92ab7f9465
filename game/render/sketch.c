#include "sketch.h"

#include "level/query.h"
#include "level/types.h"

#include <math.h>

QdLevel *qd_sketch_level(const QdSketch *sketch, const QdSchema *schema, const char *letters,
                         const char *const *types)
{
    QdLevel *level =
        qd_level_new(schema, (int32_t)strlen(sketch->rows[0]), (int32_t)g_strv_length((char **)sketch->rows));
    QD_FOR_CELLS(cell, qd_level_bounds(level)) {
        const char letter = sketch->rows[cell.y][cell.x];
        const char *object = strchr(letters, letter);
        if (object != NULL)
            qd_level_add_object(level, qd_level_find_object_type(level, types[object - letters], NULL), cell);
        else if (qd_level_block(level, (gunichar)letter) != NULL)
            qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN), cell, (gunichar)letter);
    }
    return level;
}

QdCamera qd_sketch_draw(const QdSketch *sketch, const QdLevel *level, const QdFrame *frame)
{
    const QdRect bounds = qd_level_bounds(level);
    const QdRect view = frame->view;
    QdCamera camera = qd_camera_fit(bounds, view, view.height);
    if (sketch->fills) {
        const int32_t cell =
            (int32_t)ceil(MAX((double)view.width / bounds.width, (double)view.height / bounds.height));
        camera = (QdCamera){cell,
                            {view.x + (view.width - cell * bounds.width) / 2,
                             view.y + (view.height - cell * bounds.height) / 2}};
    }
    qd_draw_tiles(frame->list, level, &camera, view);
    return camera;
}

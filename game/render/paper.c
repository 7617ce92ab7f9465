#include "paper.h"

enum {
    SCENE_SQUARE = 16
};

void qd_draw_paper(QdDrawList *list, QdRect pixels, QdPoint origin, int32_t square, bool dark)
{
    qd_draw_squares(list, pixels, origin, square, dark ? QD_RGB(0x262233) : QD_RGB(0xf4efe2),
                    dark ? QD_RGB(0x2f2b40) : QD_RGB(0xe6e3dc));
}

void qd_draw_paper_round(const QdFrame *frame, QdRect covered)
{
    const QdRect all = frame->paper;
    if (qd_rect_is_empty(all))
        return;
    const QdRect hole =
        qd_rect_overlaps(covered, all) ? qd_rect_intersect(covered, all) : (QdRect){all.x, all.y, 0, 0};
    const QdPoint end = {hole.x + hole.width, hole.y + hole.height};
    const QdRect sides[] = {
        {all.x, all.y, all.width, hole.y - all.y},
        {all.x, hole.y, hole.x - all.x, hole.height},
        {end.x, hole.y, all.x + all.width - end.x, hole.height},
        {all.x, end.y, all.width, all.y + all.height - end.y},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        qd_draw_paper(frame->list, sides[i], (QdPoint){0, 0}, SCENE_SQUARE * frame->scale, frame->dark);
}

#include "list.h"

const QdRenderer *const *qd_all_renderers(void)
{
    static const QdRenderer *const ALL[] = {QD_EACH_GAME(QD_RENDERER_ENTRY) NULL};
    return ALL;
}

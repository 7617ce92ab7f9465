#include "blast/painter.h"

const QdPainter *const *qd_painters(void)
{
    static const QdPainter *const PAINTERS[] = {&qd_blast_painter, NULL};
    return PAINTERS;
}

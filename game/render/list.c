#include "blast/painter.h"
#include "briscola/painter.h"
#include "clockwork/painter.h"
#include "woods/painter.h"

const QdPainter *const *qd_painters(void)
{
    static const QdPainter *const PAINTERS[] = {&qd_blast_painter, &qd_woods_painter, &qd_clockwork_painter,
                                                &qd_briscola_painter, NULL};
    return PAINTERS;
}

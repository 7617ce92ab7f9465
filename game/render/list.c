#include "list.h"
#include "blast/renderer.h"
#include "briscola/renderer.h"
#include "clockwork/renderer.h"
#include "woods/renderer.h"

const QdRenderer *const *qd_all_renderers(void)
{
    static const QdRenderer *const PAINTERS[] = {&qd_blast_renderer, &qd_woods_renderer,
                                                 &qd_clockwork_renderer, &qd_briscola_renderer, NULL};
    return PAINTERS;
}

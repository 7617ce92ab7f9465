#include "controllers/list.h"

#include "controllers/blast.h"
#include "controllers/briscola.h"
#include "controllers/clockwork.h"
#include "controllers/woods.h"

const QdControllerType *const *qd_all_controllers(void)
{
    static const QdControllerType *const TYPES[] = {&qd_blast_controller, &qd_woods_controller,
                                                    &qd_clockwork_controller, &qd_briscola_controller, NULL};
    return TYPES;
}

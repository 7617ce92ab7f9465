#include "controllers/list.h"

const QdControllerType *const *qd_all_controllers(void)
{
    static const QdControllerType *const ALL[] = {QD_EACH_GAME(QD_CONTROLLER_ENTRY) NULL};
    return ALL;
}

#include "games/clockwork/boss.h"

static int32_t variable_called(const QdActor *actor, const char *name)
{
    for (size_t i = 0; i < actor->definition->n_variables; i++) {
        if (strcmp(actor->definition->variables[i].name, name) == 0)
            return actor->variables[i];
    }
    return 0;
}

bool qd_boss_health(const QdRoomLayout *room, const QdActor *actor, QdBossHealth *health)
{
    if ((actor->definition->casts & room->boss_flag) == 0)
        return false;
    health->full = MAX(variable_called(actor, "full-health"), 0);
    health->left = CLAMP(variable_called(actor, "health"), 0, health->full);
    return health->full > 0;
}

#include "games/list.h"

const QdGame *const *qd_all_games(void)
{
    static const QdGame *const ALL[] = {QD_EACH_GAME(QD_GAME_ENTRY) NULL};
    return ALL;
}

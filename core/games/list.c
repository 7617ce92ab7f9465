#include "games/games.h"

#include "games/blast/blast.h"

const QdGame *const *qd_games(void)
{
    static const QdGame *const GAMES[] = {&qd_blast, NULL};
    return GAMES;
}

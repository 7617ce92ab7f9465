#include "games/list.h"

#include "games/blast/blast.h"
#include "games/briscola/briscola.h"
#include "games/clockwork/clockwork.h"
#include "games/woods/woods.h"

const QdGame *const *qd_all_games(void)
{
    static const QdGame *const GAMES[] = {&qd_blast, &qd_woods, &qd_clockwork, &qd_briscola, NULL};
    return GAMES;
}

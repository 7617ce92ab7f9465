#include "sim/game.h"

QdRecipe qd_generator_recipe(const QdGenerator *generator, uint64_t seed)
{
    QdRecipe recipe = {.width = generator->default_size.x, .height = generator->default_size.y, .seed = seed};
    for (size_t i = 0; generator->parameters != NULL && generator->parameters[i] != NULL; i++)
        recipe.parameters[i] = generator->parameters[i]->default_value;
    return recipe;
}

bool qd_game_has_bot(const QdGame *game, QdWho kind)
{
    return game->bots != NULL && (game->bots->kinds >> kind & 1) != 0;
}

QdWho qd_game_default_bot(const QdGame *game)
{
    if (qd_game_has_bot(game, QD_WHO_NORMAL))
        return QD_WHO_NORMAL;
    return qd_game_has_bot(game, QD_WHO_EASY) ? QD_WHO_EASY : QD_WHO_PERSON;
}

const char *qd_bot_name(QdWho kind)
{
    static const char *const NAMES[QD_BOT_KINDS] = {"easy", "normal", "hard", "random"};
    return NAMES[kind];
}

uint32_t qd_one_seat(const QdLevel *level)
{
    return 1;
}

char *qd_time_text(int64_t ticks, int32_t ticks_per_second)
{
    const int64_t hundredths = ticks * 100 / MAX(ticks_per_second, 1);
    return g_strdup_printf("%d:%02d.%02d", (int)(hundredths / 6000), (int)(hundredths / 100 % 60),
                           (int)(hundredths % 100));
}

#include "games/woods/step.h"

#include "base/work.h"
#include "games/woods/allies.h"
#include "games/woods/enemies.h"
#include "games/woods/hero.h"
#include "games/woods/routes.h"
#include "games/woods/scripting.h"
#include "games/woods/shots.h"
#include "games/woods/waves.h"
#include "script/goals.h"

enum {
    /// The cells of each field that a tick may settle. A level of 100 x 100 gets its new routes at once.
    CELLS_PER_TICK = 10000,
};

static void fire(QdWoodsState *state, QdFixed degrees)
{
    QdHero *hero = &state->hero;
    if (state->tick < hero->ready_at || state->tick < hero->dazed_until)
        return;
    hero->ready_at = state->tick + QD_HERO_RELOAD;
    hero->aim = degrees;
    qd_woods_shoot(state, hero->at, degrees,
                   &(QdAllyStats){.damage = QD_HERO_DAMAGE, .bounces = state->shot_bounces});
    qd_woods_emit(state, QD_WOODS_FIRED, hero->at, 0);
}

static void obey(QdWoodsState *state, const QdCommand *command)
{
    switch (command->verb) {
    case QD_WOODS_PRESS + QD_NORTH:
    case QD_WOODS_PRESS + QD_EAST:
    case QD_WOODS_PRESS + QD_SOUTH:
    case QD_WOODS_PRESS + QD_WEST:
        state->hero.held |= 1U << (command->verb - QD_WOODS_PRESS);
        break;
    case QD_WOODS_RELEASE + QD_NORTH:
    case QD_WOODS_RELEASE + QD_EAST:
    case QD_WOODS_RELEASE + QD_SOUTH:
    case QD_WOODS_RELEASE + QD_WEST:
        state->hero.held &= ~(1U << (command->verb - QD_WOODS_RELEASE));
        break;
    case QD_WOODS_FIRE:
        fire(state, command->arguments[0]);
        break;
    case QD_WOODS_WAVE:
        qd_woods_call_wave(state);
        break;
    default:
        qd_woods_build(state, command);
    }
}

void qd_woods_step(QdWoodsState *state, const QdCommands *commands)
{
    state->n_events = 0;
    state->refusal = QD_ALLOWED;
    for (size_t i = 0; i < commands->length; i++)
        obey(state, &commands->list[i]);
    if (state->runtime != NULL)
        qd_woods_run_scripts(state);
    qd_woods_move_hero(state);
    qd_woods_work_allies(state);
    qd_woods_move_shots(state);
    qd_woods_send_waves(state);
    qd_woods_update_routes(state, CELLS_PER_TICK);
    qd_woods_move_enemies(state);
    if (state->runtime != NULL)
        qd_woods_finish_scripts(state);
    qd_work_add(2 + state->enemies->len + state->shots->len, 100);
    qd_work_add(state->squads->len + state->allies->len + state->roses->len, 4);
    state->tick++;
    const bool is_cleared = state->is_claimed || (state->enemies->len == 0 && qd_woods_has_sent_all(state));
    state->is_lost |= state->petals == 0 || qd_goals_have_failed(state->runtime);
    state->is_over = state->is_lost || (is_cleared && qd_goals_are_met(state->runtime, QD_EVERY_SEAT)) ||
                     qd_goals_win(state->runtime, QD_EVERY_SEAT);
    if (state->is_over)
        qd_woods_emit(state, state->is_lost ? QD_WOODS_LOST : QD_WOODS_WON, state->hero.at, 0);
}

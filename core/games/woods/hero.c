#include "games/woods/hero.h"

enum {
    SPEED = 5 * QD_WOODS_CELL / QD_WOODS_TICKS_PER_SECOND,
    DIAGONAL_SPEED = SPEED * QD_FIELD_STRAIGHT / QD_FIELD_DIAGONAL,
    /// He is steered round a corner that he clips by no more than this.
    NUDGE = 4 * QD_WOODS_SIXTEENTH,
    DAZE_TICKS = 80,
    IMMUNE_TICKS = 120,
};

static bool fits(const QdWoodsTerrain *terrain, QdPoint at)
{
    return qd_woods_is_clear(terrain, qd_woods_square(at, QD_HERO_REACH));
}

// Along one axis, from each line between sixteenths to the next, so that he ends flush against what he meets.
static QdPoint slide(const QdWoodsTerrain *terrain, QdPoint at, QdPoint way, int32_t distance)
{
    while (distance > 0 && (way.x != 0 || way.y != 0)) {
        const int32_t past_line =
            ((at.x * way.x + at.y * way.y) % QD_WOODS_SIXTEENTH + QD_WOODS_SIXTEENTH) % QD_WOODS_SIXTEENTH;
        const int32_t step = MIN(distance, QD_WOODS_SIXTEENTH - past_line);
        const QdPoint next = {at.x + way.x * step, at.y + way.y * step};
        if (!fits(terrain, next))
            break;
        at = next;
        distance -= step;
    }
    return at;
}

static QdPoint round_corner(const QdWoodsTerrain *terrain, QdPoint at, QdPoint way, int32_t speed)
{
    for (int32_t offset = QD_WOODS_SIXTEENTH; offset <= NUDGE; offset += QD_WOODS_SIXTEENTH) {
        for (int32_t side = -1; side <= 1; side += 2) {
            const QdPoint aside = {way.y * side, way.x * side};
            if (fits(terrain, qd_point_add(slide(terrain, at, aside, offset), way)))
                return slide(terrain, at, aside, MIN(speed, offset));
        }
    }
    return at;
}

void qd_woods_move_hero(QdWoodsState *state)
{
    QdHero *hero = &state->hero;
    const QdWoodsTerrain *terrain = &state->terrain;
    hero->previous = hero->at;
    QdPoint way = {0, 0};
    for (int direction = 0; direction < QD_DIRECTIONS; direction++)
        way = (hero->held >> direction & 1) != 0 ? qd_point_step(way, (QdDirection)direction) : way;
    if (state->tick < hero->dazed_until || (way.x == 0 && way.y == 0))
        return;
    const bool is_diagonal = way.x != 0 && way.y != 0;
    const int32_t speed = (is_diagonal ? DIAGONAL_SPEED : SPEED) /
                          (qd_woods_is_mud(terrain, hero->at) || state->tick < hero->slow_until ? 2 : 1);
    hero->at =
        slide(terrain, slide(terrain, hero->at, (QdPoint){way.x, 0}, speed), (QdPoint){0, way.y}, speed);
    if (!is_diagonal && qd_point_equal(hero->at, hero->previous))
        hero->at = round_corner(terrain, hero->at, way, speed);
}

// A pack does not keep him down for good.
void qd_woods_daze_hero(QdWoodsState *state)
{
    QdHero *hero = &state->hero;
    if (hero->dazed_until == 0 || state->tick >= hero->dazed_until + IMMUNE_TICKS) {
        hero->dazed_until = state->tick + DAZE_TICKS;
        qd_woods_emit(state, QD_WOODS_DAZED, hero->at, 0);
    }
}

#include "seating.h"

#include "input/gamepads.h"
#include "sim/registry.h"

QdSeating qd_seating_default(const QdGame *game)
{
    QdSeating seating = {.who = {QD_WHO_PERSON}};
    for (int i = 1; i < QD_MAX_SEATS; i++)
        seating.who[i] = game->team_size != NULL ? QD_WHO_PERSON : qd_game_default_bot(game);
    seating.vacant = game->team_size != NULL ? ~qd_seat_bit(1) : 0;
    return seating;
}

uint32_t qd_seating_people(const QdSeating *seating, uint32_t seats)
{
    uint32_t people = 0;
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++)
        people |= seating->who[seat - 1] == QD_WHO_PERSON ? qd_seat_bit(seat) : 0;
    return people & seats & ~seating->vacant;
}

int32_t qd_seating_seat_of(const QdSeating *seating, uint32_t seats, int32_t gamepad)
{
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if (seating->gamepads[seat - 1] == gamepad &&
            (qd_seating_people(seating, seats) & qd_seat_bit(seat)) != 0)
            return seat;
    }
    return 0;
}

bool qd_seating_join(QdSeating *seating, uint32_t seats, int32_t gamepad)
{
    const uint32_t people = qd_seating_people(seating, seats);
    uint32_t without = 0;
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if (seating->gamepads[seat - 1] == gamepad ||
            qd_gamepads_name(qd_gamepads_default(), seating->gamepads[seat - 1]) == NULL)
            seating->gamepads[seat - 1] = 0;
        without |= seating->gamepads[seat - 1] == 0 ? qd_seat_bit(seat) & people : 0;
    }
    const int index = without != 0 ? g_bit_nth_msf(without, -1) : g_bit_nth_lsf(seats & ~people, -1);
    if (index < 0)
        return false;
    seating->gamepads[index] = gamepad;
    seating->who[index] = QD_WHO_PERSON;
    seating->vacant &= ~qd_seat_bit(index + 1);
    return without == 0;
}

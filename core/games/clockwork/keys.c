#include "games/clockwork/keys.h"

#include "games/clockwork/state.h"

// The presses, and then the releases, in the order of QdKey.
const QdVerb qd_clockwork_verbs[] = {{"+left"}, {"+right"}, {"+up"},   {"+down"},  {"+jump"},
                                     {"+grab"}, {"+dash"},  {"-left"}, {"-right"}, {"-up"},
                                     {"-down"}, {"-jump"},  {"-grab"}, {"-dash"},  {0}};

void qd_clockwork_press(uint32_t held, uint32_t wanted, QdCommands *commands)
{
    for (int32_t seat = 1; seat <= QD_MAX_HEROES; seat++) {
        for (QdKey key = 0; key < QD_KEYS; key++) {
            if (qd_seat_has_key(held ^ wanted, seat, key))
                qd_commands_add(
                    commands,
                    (QdCommand){(uint8_t)seat,
                                (uint8_t)(qd_seat_has_key(wanted, seat, key) ? key : QD_KEYS + key)});
        }
    }
}

void qd_clockwork_read_keys(const QdCommands *commands, uint32_t *held, uint32_t *pressed)
{
    *pressed = 0;
    for (size_t i = 0; i < commands->length; i++) {
        const uint32_t key = qd_seat_key(commands->list[i].seat, commands->list[i].verb % QD_KEYS);
        const bool is_press = qd_clockwork_verbs[commands->list[i].verb].word[0] == '+';
        *pressed |= is_press ? key & ~*held : 0;
        *held = is_press ? *held | key : *held & ~key;
    }
}

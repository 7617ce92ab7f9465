#include "games/clockwork/keys.h"

#include "games/clockwork/state.h"

// The presses, and then the releases, in the order of QdKey.
const QdVerb qd_clockwork_verbs[] = {{"+left"}, {"+right"}, {"+up"},    {"+down"}, {"+jump"},
                                     {"+grab"}, {"-left"},  {"-right"}, {"-up"},   {"-down"},
                                     {"-jump"}, {"-grab"},  {0}};

void qd_clockwork_press(uint32_t held, uint32_t wanted, QdCommands *commands)
{
    for (int key = 0; key < QD_KEYS; key++) {
        if (((held ^ wanted) >> key & 1) != 0)
            qd_commands_add(commands,
                            (QdCommand){1, (uint8_t)((wanted >> key & 1) != 0 ? key : QD_KEYS + key)});
    }
}

void qd_clockwork_read_keys(const QdCommands *commands, uint32_t *held, uint32_t *pressed)
{
    *pressed = 0;
    for (size_t i = 0; i < commands->length; i++) {
        const uint32_t key = 1U << commands->list[i].verb % QD_KEYS;
        const bool is_press = qd_clockwork_verbs[commands->list[i].verb].word[0] == '+';
        *pressed |= is_press ? key & ~*held : 0;
        *held = is_press ? *held | key : *held & ~key;
    }
}

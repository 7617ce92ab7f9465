#include "games/clockwork/solver/track.h"

#include "games/clockwork/heroes.h"
#include "games/clockwork/keys.h"
#include "games/clockwork/rooms.h"
#include "games/clockwork/step.h"
#include "games/clockwork/surroundings.h"

QdTrack *qd_track_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(uint32_t));
}

QdInputs *qd_track_inputs(const QdTrack *track)
{
    QdInputs *inputs = qd_inputs_new();
    for (int32_t tick = 0; (guint)tick < track->len; tick++) {
        QdCommands commands;
        commands.length = 0;
        qd_clockwork_press(qd_track_keys(track, tick - 1), qd_track_keys(track, tick), &commands);
        for (size_t i = 0; i < commands.length; i++)
            g_array_append_val(inputs, ((QdInput){tick, commands.list[i]}));
    }
    return inputs;
}

void qd_clockwork_hold(QdClockworkState *state, uint32_t keys)
{
    qd_clockwork_step(state, keys, keys & ~state->held);
}

void qd_track_append_strides(QdTrack *track, const GArray *strides, int32_t last)
{
    const QdStride *tree = (const QdStride *)strides->data;
    guint end = track->len;
    for (int32_t at = last; at >= 0; at = tree[at].before)
        end += (guint)tree[at].ticks;
    g_array_set_size(track, end);
    for (int32_t at = last; at >= 0; at = tree[at].before) {
        for (int32_t i = 0; i < tree[at].ticks; i++)
            g_array_index(track, uint32_t, --end) = tree[at].keys;
    }
}

static uint32_t sometimes(QdRandom *random, QdKey key, int32_t per_cent)
{
    return (uint32_t)qd_random_chance(random, per_cent) << key;
}

// On a ladder or in water, up and down are ways to go, and last as the others do.
static uint32_t vertical_keys(QdRandom *random, const QdClockworkState *state, const QdActor *hero,
                              uint32_t held)
{
    const uint32_t both = 1U << QD_KEY_UP | 1U << QD_KEY_DOWN;
    if (qd_actor_is_wet(state, hero) || qd_actor_is_at_ladder(state, hero) ||
        qd_place_has_trait(state, qd_actor_feet(hero), QD_TRAIT_LADDER)) {
        const uint32_t choices[] = {0, 1U << QD_KEY_UP, 1U << QD_KEY_UP, 1U << QD_KEY_DOWN,
                                    1U << QD_KEY_DOWN};
        return (held & both) != 0 && qd_random_chance(random, 75)
                   ? held & both
                   : choices[qd_random_below(random, G_N_ELEMENTS(choices))];
    }
    if (state->room->passages->len > 0 && qd_doorway_at(state, hero) != NULL)
        return sometimes(random, QD_KEY_UP, 40);
    return sometimes(random, QD_KEY_DOWN, 4);
}

uint32_t qd_random_keys(QdRandom *random, const QdClockworkState *state, int32_t seat)
{
    const QdActor *hero = qd_hero_actor(state, seat);
    const QdClockworkSeat *own = &state->heroes[seat - 1];
    const int32_t shift = (seat - 1) * QD_KEY_BITS;
    const uint32_t held = state->held >> shift;
    if (hero == NULL)
        return 0;
    uint32_t keys = held & (1U << QD_KEY_LEFT | 1U << QD_KEY_RIGHT);
    if (qd_random_chance(random, 30))
        keys = (const uint32_t[]){0, 1U << QD_KEY_LEFT, 1U << QD_KEY_RIGHT}[qd_random_below(random, 3)];
    keys |= vertical_keys(random, state, hero, held);
    const bool is_jumping = (held >> QD_KEY_JUMP & 1) != 0;
    const bool climbs = (keys >> QD_KEY_UP & 1) != 0 || qd_actor_is_wet(state, hero);
    // A full jump is the likeliest to be needed, and the next one needs a new press.
    const int32_t to_hold = hero->velocity.y < 0 ? 85 : 30;
    const int32_t to_press = own->wall_grace > 0 ? 70 : 35;
    keys |= sometimes(random, QD_KEY_JUMP, is_jumping ? to_hold : to_press / (climbs ? 3 : 1));
    keys |= sometimes(random, QD_KEY_GRAB, hero->child != 0 || hero->parent != 0 ? 4 : 12);
    if ((state->moves & QD_MOVE_DASH) != 0 && own->dashes > 0 && (held >> QD_KEY_DASH & 1) == 0 &&
        qd_random_chance(random, hero->is_grounded ? 10 : 22))
        keys = (keys & ~(1U << QD_KEY_DOWN)) | 1U << QD_KEY_DASH |
               (qd_random_chance(random, 45) ? 1U << QD_KEY_UP : sometimes(random, QD_KEY_DOWN, 12));
    return keys << shift;
}

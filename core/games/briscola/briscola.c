#include "games/briscola/briscola.h"

#include "base/checksum.h"
#include "base/i18n.h"
#include "base/json.h"
#include "games/briscola/bot.h"
#include "level/query.h"

static const QdProperty PLAYERS = {
    .name = "players",
    .label = NC_("property", "Players"),
    .description = NC_("property", "Four play as two teams, with partners opposite."),
    .min = 2,
    .max = QD_MAX_HANDS,
    .default_value = 2,
};

static const QdProperty DECK = {
    .name = "deck",
    .label = NC_("property", "Deck"),
    .description = NC_("property", "The reduced deck makes a quick game of five tricks."),
    .type = QD_TYPE_CHOICE,
    .max = 1,
    .choices =
        (const QdChoice[]){{"classic", NC_("choice", "Classic")}, {"reduced", NC_("choice", "Reduced")}, {0}},
};

static const QdProperty MATCH = {
    .name = "match",
    .label = NC_("property", "Length"),
    .description = NC_("property", "In a match the lead passes on after each game."),
    .type = QD_TYPE_CHOICE,
    .max = 2,
    .choices = (const QdChoice[]){{"single", NC_("choice", "Single game")},
                                  {"two-wins", NC_("choice", "First to 2")},
                                  {"three-wins", NC_("choice", "First to 3")},
                                  {0}},
};

const QdSchema qd_briscola_schema = {
    .name = "briscola",
    .label = NC_("game", "Briscola"),
    .description = NC_("game", "The Italian card game of trumps and tricks, for two, three or four."),
    .objects = (const QdObjectType[]){{0}},
    .settings = QD_PROPERTIES(&PLAYERS, &DECK, &MATCH),
    .obstacle_grain = QD_SIXTEENTHS,
};

static QdLevel *generate(const QdRecipe *recipe)
{
    return qd_level_new_blank(&qd_briscola_schema);
}

static uint32_t seats(const QdLevel *level)
{
    return (1U << qd_level_setting(level, &PLAYERS)) - 1;
}

static void deal_next(QdBriscolaState *state, int32_t players, int32_t leader)
{
    const QdShuffledDeck deck = qd_deck_shuffle(qd_deck_new(players), state->max_cards, &state->random);
    state->deal = qd_deal_new(&deck, players, leader);
    state->game++;
}

static QdState *create(const QdLevel *level, uint64_t seed)
{
    const int32_t players = (int32_t)qd_level_setting(level, &PLAYERS);
    QdBriscolaState *state = g_new0(QdBriscolaState, 1);
    state->random = qd_random_new(seed, QD_STREAM_RULES);
    state->max_cards = qd_level_setting(level, &DECK) != 0 ? players * QD_REDUCED_TRICKS : QD_CARDS;
    state->wins_needed = (int32_t)qd_level_setting(level, &MATCH) + 1;
    state->last_card = QD_NO_CARD;
    deal_next(state, players, qd_random_below(&state->random, players) + 1);
    return (QdState *)state;
}

static QdState *copy(const QdState *state)
{
    return g_memdup2(state, sizeof(QdBriscolaState));
}

static void destroy(QdState *state)
{
    g_free(state);
}

static bool allows(const QdState *state, const QdCommand *command, GError **error)
{
    QdDeal after;
    return qd_deal_play(&((const QdBriscolaState *)state)->deal, command->seat, (QdCard)command->arguments[0],
                        &after, error);
}

static void end_game(QdBriscolaState *state)
{
    const QdTable table = state->deal.open;
    bool is_decided = state->wins_needed == 1;
    for (int32_t i = 0; i < table.players; i++) {
        state->wins[i] += (int32_t)(qd_table_winners(&table) >> i & 1);
        is_decided |= state->wins[i] == state->wins_needed;
    }
    if (!is_decided)
        deal_next(state, table.players, qd_table_seat_after(&table, table.first_leader, 1));
}

static void step(QdState *opaque, const QdCommands *commands)
{
    QdBriscolaState *state = (QdBriscolaState *)opaque;
    const QdCommand *move = commands->list;
    if (commands->length == 0 ||
        !qd_deal_play(&state->deal, move->seat, (QdCard)move->arguments[0], &state->deal, NULL))
        return;
    state->tick++;
    state->last_card = (QdCard)move->arguments[0];
    if (state->deal.open.turn == 0)
        end_game(state);
}

static QdStatus status(const QdState *opaque)
{
    const QdBriscolaState *state = (const QdBriscolaState *)opaque;
    const QdTable *table = &state->deal.open;
    QdStatus status = {
        .tick = state->tick,
        .ticks_left = -1,
        .over = table->turn == 0,
        .seats = (1U << table->players) - 1,
        .winners = table->turn == 0 ? qd_table_winners(table) : 0,
        .acting = table->turn == 0 ? 0 : qd_seat_bit(table->turn),
    };
    memcpy(status.scores, table->points, sizeof table->points);
    return status;
}

static uint64_t hash_cards(uint64_t hash, const QdCards *cards)
{
    for (int32_t i = 0; i < cards->length; i++)
        hash = qd_hash_add(hash, cards->cards[i]);
    return qd_hash_add(hash, QD_NO_CARD);
}

static uint64_t hash(const QdState *opaque)
{
    const QdBriscolaState *state = (const QdBriscolaState *)opaque;
    const QdDeal *deal = &state->deal;
    uint64_t sum = qd_hash_add(qd_hash_add(state->random.state, state->tick), deal->open.turn);
    for (int32_t i = 0; i < deal->open.players; i++)
        sum = qd_hash_add(hash_cards(hash_cards(sum, &deal->hands[i]), &deal->piles[i]), state->wins[i]);
    return hash_cards(hash_cards(sum, &deal->stock), &deal->open.table);
}

// The stored hash, and what that leaves out.
static uint64_t checksum(const QdState *opaque)
{
    const QdBriscolaState *state = (const QdBriscolaState *)opaque;
    const QdTable *table = &state->deal.open;
    uint64_t sum =
        QD_HASH(hash_cards(hash(opaque), &table->played), state->game, state->last_card, table->trump,
                table->trump_drawer, table->first_leader, table->leader, table->last_leader);
    for (int32_t i = 0; i < table->players; i++)
        sum = qd_hash_add(sum, table->points[i]);
    return sum;
}

static void describe_cards(GString *json, const char *key, const QdCards *cards)
{
    qd_json_open(json, key, '[');
    for (int32_t i = 0; i < cards->length; i++)
        qd_json_string(json, NULL, qd_card_name(cards->cards[i]));
    qd_json_close(json, ']');
}

static void describe_numbers(GString *json, const char *key, const int32_t *numbers, int32_t count)
{
    qd_json_open(json, key, '[');
    for (int32_t i = 0; i < count; i++)
        qd_json_int(json, NULL, numbers[i]);
    qd_json_close(json, ']');
}

static void describe(const QdState *opaque, int32_t viewer, GString *json)
{
    const QdBriscolaState *state = (const QdBriscolaState *)opaque;
    const QdSeatView view = qd_deal_view(&state->deal, MAX(viewer, 1));
    if (viewer != 0) {
        describe_cards(json, "hand", &view.hand);
    } else {
        qd_json_open(json, "hands", '[');
        for (int32_t i = 0; i < view.open.players; i++)
            describe_cards(json, NULL, &state->deal.hands[i]);
        qd_json_close(json, ']');
    }
    describe_cards(json, "table", &view.open.table);
    qd_json_string(json, "trump", qd_card_name(view.open.trump));
    qd_json_int(json, "stock", view.stock);
    describe_cards(json, "played", &view.open.played);
    describe_numbers(json, "points", view.open.points, view.open.players);
    if (view.open.turn != 0)
        qd_json_int(json, "turn", view.open.turn);
    else
        qd_json_string(json, "turn", NULL);
    qd_json_int(json, "leader", view.open.leader);
    qd_json_int(json, "game", state->game);
    describe_numbers(json, "wins", state->wins, view.open.players);
}

typedef struct {
    int32_t seat;
    QdWho kind;
    uint64_t seed;
} Bot;

static QdBot *bot_create(const QdState *state, int32_t seat, QdWho kind, uint64_t seed)
{
    return g_memdup2(&(Bot){seat, kind, seed}, sizeof(Bot));
}

static void bot_free(QdBot *bot)
{
    g_free(bot);
}

// A bot keeps nothing between moves, so a resumed game goes on as it would have.
static void bot_act(QdBot *opaque, const QdState *game, QdCommands *commands)
{
    const Bot *bot = (const Bot *)opaque;
    const QdBriscolaState *state = (const QdBriscolaState *)game;
    const QdSeatView view = qd_deal_view(&state->deal, bot->seat);
    QdRandom random = qd_random_new(qd_hash_add(bot->seed, state->tick), QD_STREAM_FIRST_BOT);
    qd_commands_add(commands, (QdCommand){.seat = (uint8_t)bot->seat,
                                          .arguments = {qd_briscola_choose(&view, bot->kind, &random)}});
}

const QdGame qd_briscola = {
    .schema = &qd_briscola_schema,
    .rules_version = 1,
    .is_turn_based = true,
    .has_secrets = true,
    .verbs = (const QdVerb[]){{"play", QD_PROPERTIES(&qd_prop_card)}, {0}},
    .generators =
        (const QdGenerator[]){
            {.name = "table", .label = NC_("generator", "Card table"), .generate = generate}, {0}},
    .bots = &(const QdBots){(1U << QD_BOT_KINDS) - 1, bot_create, bot_free, bot_act, NULL},
    .seats = seats,
    .state_size = sizeof(QdBriscolaState),
    .create = create,
    .copy = copy,
    .free = destroy,
    .allows = allows,
    .step = step,
    .status = status,
    .hash = hash,
    .checksum = checksum,
    .describe = describe,
};

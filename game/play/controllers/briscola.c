#include "controllers/briscola.h"
#include "briscola/layout.h"
#include "games/briscola/bot.h"

#include "base/i18n.h"
#include "briscola/scene.h"

// What a person can do at the card table. Only the hand of the person who is choosing is ever named.

typedef enum {
    HINT,
    LAST_TRICK,
    POINTS,
    PROCEED,
    TRUMP_SIGN,
    FIRST_IN_HAND,
    FIRST_ON_TABLE = FIRST_IN_HAND + QD_HAND_SIZE,
} Control;

typedef struct {
    QdSeatController parent;
    QdTableHand hand;
} Controller;

static const char *name_of(const QdTableScene *scene, int32_t seat)
{
    return scene->audience.roster.names[seat - 1];
}

static const QdCards *hand_in_play(const QdTableScene *scene)
{
    return &scene->shown.hands[scene->shown.open.turn - 1];
}

static char *describe_trick(const QdTableScene *scene, const char *format, int32_t taker, int32_t points)
{
    return g_strdup_printf(format, name_of(scene, taker), points);
}

static char *describe_last_trick(const QdTableScene *scene)
{
    const QdTable *open = &scene->shown.open;
    const QdCards trick = qd_table_last_trick(open);
    const int32_t points = qd_cards_points(&trick);
    return describe_trick(
        scene,
        qd_plural("%s took the last trick, for %d point.", "%s took the last trick, for %d points.", points),
        open->leader, points);
}

static char *describe_turn(const QdTableScene *scene)
{
    const QdTable *open = &scene->shown.open;
    const QdCard hinted = qd_table_scene_hand(scene)->hinted;
    if (hinted != QD_NO_CARD)
        // Translators: %s is a card, such as "Ace of cups".
        return g_strdup_printf(_("The hard bot would play: %s"), qd_card_label(hinted));
    return g_strdup_printf(open->table.length == 0 ? _("%s, lead with any card.")
                                                   : _("%s, answer with any card."),
                           name_of(scene, open->turn));
}

static char *caption_of(const QdTableScene *scene)
{
    const QdTable *open = &scene->shown.open;
    const int32_t points = qd_cards_points(&open->table);
    if (scene->shows_last_trick)
        return describe_last_trick(scene);
    switch (scene->stage) {
    case QD_HANDING_OVER:
        return g_strdup_printf(_("Only %s should look now."), name_of(scene, open->turn));
    case QD_CHOOSING:
        return describe_turn(scene);
    case QD_THINKING:
        return g_strdup_printf(_("%s is thinking."), name_of(scene, open->turn));
    case QD_SHOWING_TRICK:
        return describe_trick(
            scene,
            qd_plural("%s takes the trick, for %d point.", "%s takes the trick, for %d points.", points),
            qd_table_taker(open), points);
    case QD_BETWEEN_GAMES:
        return g_strdup_printf(qd_plural("The match goes to the first to win %d game.",
                                         "The match goes to the first to win %d games.",
                                         scene->view.wins_needed),
                               scene->view.wins_needed);
    default:
        return g_strdup("");
    }
}

static QdRect area_round(const QdTableLayout *layout, QdVector centre, double width, double height)
{
    const QdVector size = {width * layout->unit, height * layout->unit};
    return (QdRect){(int32_t)(centre.x - size.x / 2), (int32_t)(centre.y - size.y / 2), (int32_t)size.x,
                    (int32_t)size.y};
}

static void add_card(const QdTableScene *scene, const QdTableLayout *layout, QdCard card, QdControl control,
                     QdControls *controls)
{
    const QdPlace *place = &scene->flights[card].to;
    const int32_t points = qd_card_points(card);
    // Translators: a card and its worth, such as "Ace of cups, 11 points".
    g_autofree char *worth =
        g_strdup_printf(qd_plural("%s, %d point", "%s, %d points", points), qd_card_label(card), points);
    // Translators: a card and a player's name.
    g_autofree char *played =
        g_strdup_printf(_("%s, played by %s"), qd_card_label(card), name_of(scene, place->seat));
    control.kind = QD_CONTROL_SPOT;
    control.area = area_round(layout, qd_table_pose(layout, place).centre, 1, QD_CARD_HEIGHT);
    qd_controls_add(controls, control, place->zone == QD_ON_TABLE ? played : worth);
}

static void add_cards(const QdTableScene *scene, const QdTableLayout *layout, QdControls *controls)
{
    const QdCards *table = &scene->shown.open.table;
    for (int32_t i = 0; i < table->length; i++)
        add_card(scene, layout, table->cards[i], (QdControl){FIRST_ON_TABLE + i}, controls);
    for (int32_t i = 0; scene->stage == QD_CHOOSING && i < hand_in_play(scene)->length; i++)
        add_card(scene, layout, hand_in_play(scene)->cards[i],
                 (QdControl){FIRST_IN_HAND + i, .key = (char)('1' + i),
                             .active = i == qd_table_scene_hand(scene)->cursor},
                 controls);
}

static void add_prompt(const QdTableScene *scene, const QdTableLayout *layout, QdControls *controls)
{
    int32_t seat = layout->nearest_seat;
    g_autofree char *label = NULL;
    if (scene->stage == QD_HANDING_OVER) {
        seat = scene->shown.open.turn;
        label = g_strdup_printf(_("%s, ready?"), name_of(scene, seat));
    } else if (scene->stage == QD_SHOWING_TRICK && qd_table_scene_is_shared(scene)) {
        label = g_strdup(_("Clear the Table"));
    } else if (scene->stage == QD_BETWEEN_GAMES) {
        label = g_strdup(_("Deal the Next Game"));
    } else {
        return;
    }
    const QdVector centre = qd_table_pose(layout, &(QdPlace){QD_IN_HAND, seat, 0, 1}).centre;
    qd_controls_add(
        controls,
        (QdControl){PROCEED, QD_CONTROL_PROMPT, .area = area_round(layout, centre, 1, 1), .active = true},
        label);
}

static void list_controls(const QdSeatController *controller, QdRect view, QdControls *controls)
{
    const QdTableScene *scene = (const QdTableScene *)controller->scene;
    const QdTable *open = &scene->shown.open;
    const QdTableLayout layout = qd_table_layout(scene, view);
    g_autofree char *caption = caption_of(scene);
    g_strlcpy(controls->caption, caption, sizeof controls->caption);
    qd_controls_add(controls,
                    (QdControl){HINT, .help = _("Show the card that the hard bot would play"),
                                .sprite = "briscola/hint", .key = 'H',
                                .disabled = scene->stage != QD_CHOOSING},
                    _("Hint"));
    qd_controls_add(controls,
                    (QdControl){LAST_TRICK, .help = _("Look at the cards of the last trick"),
                                .sprite = "briscola/tricks", .key = 'L', .disabled = open->played.length == 0,
                                .active = scene->shows_last_trick},
                    _("Last Trick"));
    qd_controls_add(controls,
                    (QdControl){POINTS, .help = _("Show what each card is worth"),
                                .sprite = "briscola/points", .key = 'C', .active = scene->shows_points},
                    _("Card Points"));
    const int32_t stock = scene->shown.stock.length;
    // Translators: %s is a suit, such as "Cups".
    g_autofree char *trumps =
        g_strdup_printf(qd_plural("Trumps: %s. %d card to draw.", "Trumps: %s. %d cards to draw.", stock),
                        qd_suit_label(qd_card_suit(open->trump)), stock);
    qd_controls_add(controls,
                    (QdControl){TRUMP_SIGN, QD_CONTROL_SPOT,
                                .area = area_round(&layout, qd_table_trump_sign(&layout), 1.5, 1.2)},
                    trumps);
    if (scene->stage == QD_CHOOSING || scene->stage == QD_SHOWING_TRICK)
        add_cards(scene, &layout, controls);
    add_prompt(scene, &layout, controls);
}

static bool is_in_hand(const QdTableScene *scene, int32_t control)
{
    return scene->stage == QD_CHOOSING && control >= FIRST_IN_HAND &&
           control < FIRST_IN_HAND + hand_in_play(scene)->length;
}

static void init(QdSeatController *controller)
{
    Controller *self = (Controller *)controller;
    self->hand.hinted = QD_NO_CARD;
    controller->in_hand = (const QdInHand *)&self->hand;
}

// The lifted card keeps its place from turn to turn, for as long as the hand has that place.
static void observe(QdSeatController *controller)
{
    Controller *self = (Controller *)controller;
    const QdTableView *view = &((const QdTableScene *)controller->scene)->view;
    self->hand.hinted = QD_NO_CARD;
    if (controller->seat != 0 && view->open.turn == controller->seat)
        self->hand.cursor = MIN(self->hand.cursor, view->hands[controller->seat - 1].length - 1);
}

static void give_hint(QdTableHand *hand, QdTableScene *scene)
{
    const QdSeatView view = qd_deal_view(&scene->shown, scene->shown.open.turn);
    QdRandom random = qd_random_new((uint64_t)scene->view.tick, QD_STREAM_COSMETICS);
    hand->hinted = qd_briscola_choose(&view, QD_WHO_HARD, &random);
    hand->cursor = qd_cards_find(&view.hand, hand->hinted);
    scene->shows_last_trick = false;
}

// A second choice before the move is played replaces the first.
static void choose(Controller *self, const QdTableScene *scene, int32_t place)
{
    self->hand.cursor = place;
    self->parent.orders.length = 0;
    qd_commands_add(&self->parent.orders, (QdCommand){.seat = (uint8_t)self->parent.seat,
                                                      .arguments = {hand_in_play(scene)->cards[place]}});
}

static void activate(QdSeatController *controller, int32_t control)
{
    Controller *self = (Controller *)controller;
    QdTableScene *scene = (QdTableScene *)controller->scene;
    const bool awaits_word = scene->stage == QD_HANDING_OVER || scene->stage == QD_SHOWING_TRICK ||
                             scene->stage == QD_BETWEEN_GAMES;
    if (control == POINTS) {
        scene->shows_points = !scene->shows_points;
    } else if (control == LAST_TRICK) {
        scene->shows_last_trick = !scene->shows_last_trick && scene->shown.open.played.length > 0;
    } else if (control == HINT && scene->stage == QD_CHOOSING) {
        give_hint(&self->hand, scene);
    } else if (is_in_hand(scene, control) && scene->now >= scene->due) {
        // Not while the hand is turning over, or a double click on "ready?" would play a card unseen.
        choose(self, scene, control - FIRST_IN_HAND);
    } else if ((control == PROCEED || control >= FIRST_ON_TABLE) && awaits_word) {
        if (scene->stage == QD_HANDING_OVER)
            self->hand.cursor = 0;
        scene->shows_last_trick = false;
        qd_table_scene_proceed(scene);
    }
}

static void hover(QdSeatController *controller, int32_t control)
{
    if (is_in_hand((const QdTableScene *)controller->scene, control))
        ((Controller *)controller)->hand.cursor = control - FIRST_IN_HAND;
}

static void point(QdSeatController *controller, QdPointerAction action, QdVector pixel)
{
    QdTableScene *scene = (QdTableScene *)controller->scene;
    if (action == QD_POINTER_PRESSED && scene->shows_last_trick)
        scene->shows_last_trick = false;
    else if (action == QD_POINTER_PRESSED && scene->stage == QD_SHOWING_TRICK)
        qd_table_scene_proceed(scene);
}

static void press(QdSeatController *controller, QdButton button)
{
    QdTableHand *hand = &((Controller *)controller)->hand;
    const QdTableScene *scene = (const QdTableScene *)controller->scene;
    if (button == QD_BUTTON_ACTION) {
        activate(controller, scene->stage == QD_CHOOSING ? FIRST_IN_HAND + hand->cursor : PROCEED);
    } else if (scene->stage == QD_CHOOSING) {
        const int32_t length = hand_in_play(scene)->length;
        const bool forwards = button == QD_BUTTON_RIGHT || button == QD_BUTTON_DOWN;
        hand->cursor = (hand->cursor + (forwards ? 1 : length - 1)) % length;
    }
}

const QdControllerType qd_briscola_controller = {
    .schema = &qd_briscola_schema,
    // Translators: a verb: play a card.
    .buttons = {NC_("control", "Play")},
    .tool_keys = "123HLC",
    .size = sizeof(Controller),
    .init = init,
    .observe = observe,
    .list_controls = list_controls,
    .activate = activate,
    .hover = hover,
    .point = point,
    .press = press,
};

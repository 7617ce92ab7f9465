#include "cairo/backend.h"
#include "cairo/level-paint.h"
#include "control-names.h"
#include "draw-items.h"
#include "goal-sides.h"
#include "level-caption.h"
#include "play-support.h"
#include "script-glyphs.h"
#include "scripted-support.h"
#include "sim/goal-words.h"
#include "sim/registry.h"
#include "sim/wire-marks.h"
#include "speech.h"
#include "tiled/tile-pile.h"

// What players see and hear of scripts, in each game that has them.

enum {
    CELL = 24
};

static const char *const GAMES[] = {"blast", "woods", "clockwork"};

// Seven cells by five. `middle` is the five cells of its second and third rows, and the player starts at
// 1, 3.
static QdLevel *room(const char *game, const char *middle, const char *script, const char *objects,
                     const char *rest)
{
    const bool is_blast = strcmp(game, "blast") == 0;
    const bool is_woods = strcmp(game, "woods") == 0;
    const char *floor = is_woods ? "@..>*" : "@...$";
    g_autofree char *rows =
        g_strdup_printf("####### #%.5s# #%.5s# #%s# #######", middle, middle + 6, is_blast ? "1...2" : floor);
    g_autofree char *more = g_strconcat(rest, is_woods ? "<waves><squad count='1'/></waves>" : "", NULL);
    return scripted_level(game, rows, script, objects, more);
}

// Both of Blast's seats are people's, so that nobody moves.
static Play *start(QdLevel *level)
{
    return play_new(level, qd_game_seats(level));
}

static QdDrawList *draw(Play *play, double blend)
{
    const QdLevel *level = qd_session_level(qd_runner_session(play->runner));
    QdDrawList *list = qd_draw_list_new();
    qd_renderer_of(level)->scene.draw(qd_runner_scene(play->runner),
                                      &(QdFrame){list, qd_rect_scale(qd_level_bounds(level), CELL),
                                                 .blend = blend, .seconds = qd_runner_seconds(play->runner),
                                                 .calm = true});
    return list;
}

static GBytes *bytes_of(cairo_surface_t *surface)
{
    cairo_surface_flush(surface);
    return g_bytes_new(cairo_image_surface_get_data(surface),
                       (size_t)cairo_image_surface_get_stride(surface) *
                           (size_t)cairo_image_surface_get_height(surface));
}

// The sprites outlive the scene's cache.
static GBytes *paint(Play *play, QdSprites *sprites)
{
    g_autoptr(QdDrawList) list = draw(play, 1);
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 7 * CELL, 5 * CELL);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    qd_draw_list_paint(list, cr, sprites);
    return bytes_of(surface);
}

static bool look_alike(Play *a, Play *b, QdSprites *sprites)
{
    g_autoptr(GBytes) ours = paint(a, sprites);
    g_autoptr(GBytes) theirs = paint(b, sprites);
    return g_bytes_equal(ours, theirs);
}

// The index of the last item that draws a sprite whose name begins so, or -1.
static int find_sprite(const QdDrawList *list, const char *name, QdSpriteItem *found)
{
    for (guint i = list->items->len; i-- > 0;) {
        const QdDrawItem *item = &g_array_index(list->items, QdDrawItem, i);
        if (item->kind == QD_DRAW_SPRITE && item->sprite.sprite.name != NULL &&
            g_str_has_prefix(item->sprite.sprite.name, name)) {
            *found = item->sprite;
            return (int)i;
        }
    }
    return -1;
}

static bool shows(Play *play, const char *name)
{
    g_autoptr(QdDrawList) list = draw(play, 1);
    return find_sprite(list, name, &(QdSpriteItem){0}) >= 0;
}

static QdSpriteItem sprite_of(Play *play, const char *name, double blend)
{
    g_autoptr(QdDrawList) list = draw(play, blend);
    QdSpriteItem item = {0};
    assert_true(find_sprite(list, name, &item) >= 0);
    return item;
}

static const char DISGUISES[] = "block mine { symbol \"M\"; like empty }\n"
                                "block hatch { symbol \"H\"; like wall; on after 0.1 { become empty } }\n"
                                "block shutter { symbol \"Z\"; like wall; on after 0.1 -> open\n"
                                "  state open { like empty; on after 0.1 -> rest } }";

TEST(a_block_without_limbs_is_drawn_as_the_one_that_it_is_like_just_now)
{
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    for (size_t i = 0; i < G_N_ELEMENTS(GAMES); i++) {
        g_autoptr(Play) play = start(room(GAMES[i], "#H#Z# M.M.M", DISGUISES, "", ""));
        const char *const stages[] = {"##### .....", "#.#.# .....", "#.### ....."};
        for (int stage = 0; stage < 3; stage++) {
            g_autoptr(Play) plain = start(room(GAMES[i], stages[stage], "", "", ""));
            step(plain, status_of(play)->tick);
            if (!look_alike(play, plain, sprites))
                fail_msg("%s is not drawn as %s", GAMES[i], stages[stage]);
            step(play, 7);
            step(plain, 7);
            assert_false(look_alike(play, plain, sprites));
        }
        qd_runner_seek(play->runner, 0);
        g_autoptr(Play) plain = start(room(GAMES[i], stages[0], "", "", ""));
        assert_true(look_alike(play, plain, sprites));
    }
}

TEST(a_bramble_wears_alike_in_a_level_with_scripts)
{
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    g_autoptr(Play) scripted = start(room("woods", "x...M .....", DISGUISES, "", ""));
    g_autoptr(Play) plain = start(room("woods", "x.... .....", "", "", ""));
    Play *const both[] = {scripted, plain};
    bool was_worn = false;
    for (int round = 0; round < 12; round++) {
        for (size_t i = 0; i < G_N_ELEMENTS(both); i++) {
            qd_runner_aim(both[i]->runner, 1, 270);
            tap(both[i], 1, QD_BUTTON_ACTION);
            step(both[i], 30);
        }
        assert_true(look_alike(scripted, plain, sprites));
        was_worn |= shows(scripted, "woods/bramble-worn");
    }
    assert_true(was_worn && !shows(scripted, "woods/bramble-worn"));
}

static GBytes *picture_of(const QdLevel *level, bool is_editing, QdSprites *sprites)
{
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 7 * CELL, 5 * CELL);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    qd_paint_level_view(cr, sprites, level, &(QdCamera){CELL}, (QdRect){0, 0, 7 * CELL, 5 * CELL},
                        &(QdLevelView){.is_editing = is_editing});
    return bytes_of(surface);
}

TEST(only_the_editor_shows_mines_and_markers)
{
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    for (size_t i = 0; i < G_N_ELEMENTS(GAMES); i++) {
        g_autoptr(QdLevel) plain = room(GAMES[i], "..... .....", "", "", "");
        g_autoptr(QdLevel) mined = room(GAMES[i], "..... ..M..", DISGUISES, "", "");
        g_autoptr(QdLevel) marked =
            room(GAMES[i], "..... .....", "", "<object type='hint area' x='2' y='2'/>", "");
        for (int is_editing = 0; is_editing <= 1; is_editing++) {
            g_autoptr(GBytes) expected = picture_of(plain, is_editing, sprites);
            g_autoptr(GBytes) mine = picture_of(mined, is_editing, sprites);
            g_autoptr(GBytes) marker = picture_of(marked, is_editing, sprites);
            assert_int_equal(g_bytes_equal(expected, mine), !is_editing);
            assert_int_equal(g_bytes_equal(expected, marker), !is_editing);
        }
    }
}

TEST(limbs_follow_a_blocks_state_in_its_own_tint)
{
    static const char SCRIPT[] =
        "block lamp { symbol \"L\"; like wall; limb a \"common/star-empty\"\n"
        "  animation lit { frame 5 { a \"common/gear\" } }\n"
        "  on after 0.1 -> lit\n"
        "  state lit { anim lit; on enter { faint = true }; on after 0.1 { become empty } } }";
    for (size_t i = 0; i < G_N_ELEMENTS(GAMES); i++) {
        g_autoptr(Play) play =
            start(room(GAMES[i], "..Q.. .....", SCRIPT, "",
                       "<blocks><block symbol='Q' name='red' like='lamp' tint='#ff0000'/></blocks>"));
        assert_int_equal(sprite_of(play, "common/star-empty", 1).sprite.dye, QD_RGB(0xff0000));
        step(play, 8);
        assert_false(shows(play, "common/star-empty"));
        assert_true(sprite_of(play, "common/gear", 1).alpha < 1);
        step(play, 8);
        assert_false(shows(play, "common/gear"));
    }
}

TEST(objects_glide_face_their_way_and_are_sorted_with_the_players)
{
    static const char SCRIPT[] =
        "object bird { limb a \"common/gear\"; on enter { turn to west }; control fly(speed: 4) }\n"
        "object rug { layer -1; limb a \"common/lock\" }\n"
        "object roof { layer 1; limb a \"common/flag\" }";
    static const char *const PLAYERS[] = {"blast/player", "woods/hero"};
    for (size_t i = 0; i < G_N_ELEMENTS(PLAYERS); i++) {
        g_autoptr(Play) play = start(room(GAMES[i], "..... .....", SCRIPT,
                                          "<object type='bird' x='4' y='2'/><object type='rug' x='1' y='3'/>"
                                          "<object type='roof' x='1' y='1'/>",
                                          ""));
        step(play, 2);
        const QdSpriteItem bird = sprite_of(play, "common/gear", 1);
        assert_int_equal(bird.sprite.turn, QD_FLIP_X);
        assert_int_equal(sprite_of(play, "common/gear", 0.5).at.x - bird.at.x, CELL / 8);
        g_autoptr(QdDrawList) list = draw(play, 1);
        QdSpriteItem item;
        assert_true(find_sprite(list, "common/lock", &item) < find_sprite(list, "common/gear", &item));
        assert_true(find_sprite(list, "common/gear", &item) < find_sprite(list, PLAYERS[i], &item));
        assert_true(find_sprite(list, PLAYERS[i], &item) < find_sprite(list, "common/flag", &item));
    }
}

TEST(effects_sounds_and_explosions_are_seen_and_heard)
{
    static const char SCRIPT[] = "block keg { symbol \"K\"; like empty;\n"
                                 "  on after 0.05 -> lit { effect steam; sound click }\n"
                                 "  state lit { on after 0.04 { explode 1; become empty } } }";
    for (size_t i = 0; i < G_N_ELEMENTS(GAMES); i++) {
        g_autoptr(Play) play = start(room(GAMES[i], "..K.. .....", SCRIPT, "", ""));
        step(play, 4);
        assert_true(shows(play, "clockwork/steam"));
        assert_int_equal(play->last_tone->from_hertz, 1400);
        step(play, 18);
        assert_int_equal(play->last_tone->from_hertz, 130);
        g_autoptr(QdDrawList) list = draw(play, 1);
        bool has_ring = false;
        for (guint n = 0; n < list->parts->len; n++)
            has_ring |= g_array_index(list->parts, QdOutlinePart, n).radius == CELL;
        assert_true(i == 0 ? shows(play, "blast/flame") : has_ring);
    }
}

TEST(what_has_no_power_looks_off_until_its_wire_goes_on_and_pulses)
{
    static const char SCRIPT[] = "object cell { on after 0.1 { power on; signal go } }";
    static const char *const BELTS[] = {"..E.. .....", "..... .....", "..}.. ....."};
    static const char *const SPRITES[] = {"blast/conveyor", "woods/gate", "clockwork/conveyor"};
    for (size_t i = 0; i < G_N_ELEMENTS(GAMES); i++) {
        g_autofree char *objects = g_strdup_printf(
            "<object type='cell' x='1' y='1' wire.to='a'/><object type='%s' id='a' x='3' y='1'/>",
            i == 1 ? "gate" : "wire end");
        g_autoptr(Play) play = start(room(GAMES[i], BELTS[i], SCRIPT, objects, ""));
        for (int is_on = 0; is_on <= 1; is_on++) {
            assert_int_equal(sprite_of(play, SPRITES[i], 1).sprite.filter == 0, is_on);
            g_autoptr(QdMarks) marks = qd_marks_new();
            qd_mark_wires(qd_runner_session(play->runner), (QdRect){0, 0, 7, 5}, marks);
            uint32_t shapes = 0;
            for (guint n = 0; n < marks->len; n++)
                shapes |= 1U << g_array_index(marks, QdMark, n).shape;
            assert_int_equal(shapes, is_on ? 1 << QD_MARK_LINE | 1 << QD_MARK_DOT | 1 << QD_MARK_RING |
                                                 1 << QD_MARK_LABEL
                                           : 1 << QD_MARK_DASHED_LINE);
            step(play, 10);
        }
    }
}

static QdBubble bubble_of(Play *play)
{
    g_autoptr(QdDrawList) list = draw(play, 1);
    const QdDrawItem *last = &g_array_index(list->items, QdDrawItem, list->items->len - 1);
    assert_int_equal(last->kind, QD_DRAW_BUBBLES);
    assert_int_equal(last->bubbles.bubbles->len, 1);
    const QdBubble *bubble = &g_array_index(last->bubbles.bubbles, QdBubble, 0);
    return (QdBubble){NULL, bubble->speaker, bubble->reader};
}

TEST(a_bubble_follows_its_speaker_for_as_long_as_it_takes_to_read)
{
    static const char SCRIPT[] = "object guide { limb a \"common/gear\"; on enter { say \"<b>Hi</b>\" }; on "
                                 "after 0.1 { place x + 32, y } }";
    for (size_t i = 0; i < G_N_ELEMENTS(GAMES); i++) {
        g_autoptr(Play) play =
            start(room(GAMES[i], "..... .....", SCRIPT, "<object type='guide' x='2' y='2'/>", ""));
        const QdBubble first = bubble_of(play);
        assert_int_equal(qd_rect_is_empty(first.reader), strcmp(GAMES[i], "clockwork") == 0);
        step(play, 10);
        assert_int_equal(bubble_of(play).speaker.x - first.speaker.x, 2 * CELL);
        g_autofree char *text = qd_speeches_text(qd_runner_session(play->runner), NULL);
        assert_string_equal(text, "<b>Hi</b>");
        step(play, 120);
        assert_null(qd_speeches_text(qd_runner_session(play->runner), NULL));
    }
}

TEST(bubbles_stay_in_view_wherever_their_speakers_are)
{
    QdRandom random = qd_random_new(3, 0);
    const QdRect view = {20, 20, 200, 120};
    for (int round = 0; round < rounds(20); round++) {
        g_autoptr(GArray) bubbles = qd_bubbles_new();
        for (int i = 0; i <= round % QD_MAX_SPEECHES; i++) {
            const QdBubble bubble = {
                g_strnfill((gsize)qd_random_below(&random, 300) + 1, 'w'),
                {qd_random_below(&random, 900) - 300, qd_random_below(&random, 600) - 200, CELL, CELL}};
            g_array_append_val(bubbles, bubble);
        }
        g_autoptr(QdDrawList) list = qd_draw_list_new();
        qd_draw_bubbles(list, bubbles, view, 12);
        g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 240, 160);
        g_autoptr(cairo_t) cr = cairo_create(surface);
        qd_draw_list_paint(list, cr, NULL);
        const QdRect painted = qd_image_painted_bounds(surface, (QdRect){0, 0, 240, 160});
        assert_true(!qd_rect_is_empty(painted) && qd_rect_encloses(view, painted));
    }
}

TEST(a_bubble_keeps_off_its_reader)
{
    const QdRect view = {0, 0, 240, 240};
    const QdBubble bubble = {g_strdup("Hello"), {100, 100, 30, 30}, {100, 70, 30, 30}};
    g_autoptr(GArray) bubbles = qd_bubbles_new();
    g_array_append_val(bubbles, bubble);
    g_autoptr(QdDrawList) list = qd_draw_list_new();
    qd_draw_bubbles(list, bubbles, view, 12);
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 240, 240);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    qd_draw_list_paint(list, cr, NULL);
    const QdRect painted = qd_image_painted_bounds(surface, view);
    assert_true(!qd_rect_is_empty(painted) && qd_rect_is_empty(qd_rect_intersect(painted, bubble.reader)));
}

static QdControls controls_of(const Play *play)
{
    QdControls controls;
    qd_runner_list_controls(play->runner, (QdRect){0, 0, 800, 600}, &controls);
    return controls;
}

TEST(the_caption_is_a_fault_or_the_smallest_hint_area_or_the_levels_hint)
{
    static const char AREAS[] =
        "<object type='hint area' x='1' y='3' text='Here'/>"
        "<object type='hint area' x='1' y='1' corner='1,2' text='Near'/><object type='bad' x='4' y='1'/>";
    for (size_t i = 0; i < G_N_ELEMENTS(GAMES); i++) {
        g_autoptr(Play) play =
            start(room(GAMES[i], "..... .....", "object bad { var a = 0; on after 2 { a = 1 / a } }", AREAS,
                       "<hint>Anywhere</hint>"));
        const char *const captions[] = {"Here", "Near", "Anywhere"};
        qd_runner_press(play->runner, 1, QD_BUTTON_RIGHT);
        for (size_t n = 0; n < G_N_ELEMENTS(captions); n++) {
            while (strcmp(controls_of(play).caption, captions[n]) != 0) {
                assert_true(status_of(play)->tick < 100);
                step(play, 1);
            }
        }
        qd_runner_release_all(play->runner);
        step(play, 125);
        const QdControls controls = controls_of(play);
        assert_contains(controls.caption, "divided by zero");
    }
    g_autoptr(QdLevel) plain = room("blast", "..... .....", "", "", "");
    g_autoptr(QdLevel) hinted = room("blast", "..... .....", "", "", "<hint>Anywhere</hint>");
    assert_true(!qd_level_has_caption(plain) && qd_level_has_caption(hinted));
}

static char *spell(const QdControlName *control, void *data)
{
    return control->tool_key != 0 ? g_strdup_printf("%c", control->tool_key)
                                  : g_strdup_printf("%u", control->buttons);
}

TEST(a_text_names_its_own_games_controls_and_keeps_all_else)
{
    static const char *const EXPECTED[] = {"{{jump}} 16 {wave} 8 15 {} {jumps} {left",
                                           "{{jump}} {bomb} N 8 15 {} {jumps} {left",
                                           "{16} {bomb} {wave} 8 15 {} {jumps} {left"};
    for (size_t i = 0; i < G_N_ELEMENTS(GAMES); i++) {
        g_autoptr(QdLevel) level = room(GAMES[i], "..... .....", "", "", "");
        g_autofree char *text = qd_text_spell_controls(
            "{{jump}} {bomb} {wave} {LEFT} {move} {} {jumps} {left", qd_level_schema(level), spell, NULL);
        assert_string_equal(text, EXPECTED[i]);
    }
}

static char *lines_of(const Play *play)
{
    GString *text = g_string_new(NULL);
    const QdSession *session = qd_runner_session(play->runner);
    qd_renderer_of(qd_session_level(session))->scene.terminal(qd_session_state(session), false, text);
    qd_append_script_lines(session, text);
    return g_string_free(text, FALSE);
}

TEST(goals_are_shown_counted_and_heard_and_time_is_given_as_the_reason)
{
    static const char GOALS[] =
        "<goals><goal kind='collect' amount='2' text='Find both'/><goal kind='reach'/>"
        "<goal kind='time' amount='1'/></goals>";
    for (size_t i = 0; i < G_N_ELEMENTS(GAMES); i++) {
        g_autoptr(Play) play = start(
            room(GAMES[i], "..... .....", "object tree { limb a \"common/gear\"; on every 0.2 { collect } }",
                 "<object type='tree' x='1' y='1'/><object type='goal area' x='3' y='1'/>", GOALS));
        assert_true(shows(play, "common/goal-area"));
        assert_int_equal(shows(play, "clockwork/exit-shut"), i == 2);
        step(play, 15);
        g_autofree char *early = lines_of(play);
        assert_contains(early, "[ ] Find both  1/2\n[ ] Reach the flag\n[x] Finish within 1 second  0:01\n");
        assert_contains(early, "T>");
        assert_contains(early, "|>");
        const int tones = play->tones;
        step(play, 30);
        assert_int_equal(play->tones, tones + 1);
        assert_int_equal(qd_session_goals_met(qd_runner_session(play->runner), 1), 1);
        step(play, 600);
        g_autofree char *late = lines_of(play);
        assert_contains(late, "Time ran out.\n");
    }
}

TEST(a_loss_by_a_script_is_explained_in_its_words_if_it_has_any)
{
    static const char *const SCRIPTS[] = {
        "object alarm { on after 0.1 { say \"Caught!\"; lose } }",
        "object alarm { on enter { say \"Hello\" }; on after 0.1 { lose } }"};
    static const char *const REASONS[] = {"Caught!", "Something in the level ended the game."};
    for (size_t i = 0; i < G_N_ELEMENTS(GAMES) * 2; i++) {
        g_autoptr(Play) play = start(
            room(GAMES[i / 2], "..... .....", SCRIPTS[i % 2], "<object type='alarm' x='1' y='1'/>", ""));
        assert_null(qd_loss_words(qd_runner_session(play->runner)));
        step(play, 600);
        g_autofree char *reason = qd_loss_words(qd_runner_session(play->runner));
        assert_string_equal(reason, REASONS[i % 2]);
    }
}

RUN_TESTS(CASE(a_block_without_limbs_is_drawn_as_the_one_that_it_is_like_just_now),
          CASE(a_bramble_wears_alike_in_a_level_with_scripts), CASE(only_the_editor_shows_mines_and_markers),
          CASE(limbs_follow_a_blocks_state_in_its_own_tint),
          CASE(objects_glide_face_their_way_and_are_sorted_with_the_players),
          CASE(effects_sounds_and_explosions_are_seen_and_heard),
          CASE(what_has_no_power_looks_off_until_its_wire_goes_on_and_pulses),
          CASE(a_bubble_follows_its_speaker_for_as_long_as_it_takes_to_read),
          CASE(bubbles_stay_in_view_wherever_their_speakers_are), CASE(a_bubble_keeps_off_its_reader),
          CASE(the_caption_is_a_fault_or_the_smallest_hint_area_or_the_levels_hint),
          CASE(a_text_names_its_own_games_controls_and_keeps_all_else),
          CASE(goals_are_shown_counted_and_heard_and_time_is_given_as_the_reason),
          CASE(a_loss_by_a_script_is_explained_in_its_words_if_it_has_any))

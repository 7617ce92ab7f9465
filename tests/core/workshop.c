#include "base/intern.h"
#include "clockwork-support.h"
#include "level/types.h"
#include "script/compiler.h"
#include "script/notes.h"
#include "script/rewrite.h"
#include "script/subject.h"
#include "script/suggest.h"
#include "sim/check.h"
#include "sim/debug-interface.h"
#include "sim/test-room.h"

static const char WINKER[] = "object winker {\n"
                             "  body 8 8 // small\n"
                             "  var blinks = 0\n"
                             "  passive back (0 0 8 2) is stompable\n"
                             "  state open { on after 0.5 -> shut { blinks += 1 } }\n"
                             "  state shut { on tick [blinks > 5] -> open }\n"
                             "}\n";

static QdLevel *plain_level(const char *script)
{
    return clockwork_level("...... H....E ######", "", script);
}

static QdSubject *rewritten(const QdSubject *subject, char *text)
{
    g_autofree char *taken = text;
    g_autoptr(QdLevel) level = qd_level_copy(subject->level);
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (!qd_level_set_script(level, subject->script, taken, problems))
        fail_msg("%s\n%s", problems_text(problems), taken);
    return qd_subject_open(level, subject->definition->name, subject->definition->is_block);
}

static void assert_room_plays(const QdSubject *subject)
{
    g_autoptr(QdLevel) room = qd_subject_room(subject, false);
    g_autoptr(QdProblems) problems = qd_problems_new();
    assert_true(qd_level_check(room, problems));
    g_autoptr(QdClockworkState) game = qd_clockwork_state_new(room, 1);
    assert_true(subject->definition->is_hidden || qd_subject_find(subject, (QdState *)game) != 0);
    hold(game, "r", 120);
    assert_int_equal(game->runtime.n_faults, 0);
}

TEST(every_template_and_every_copy_checks_clean_and_plays_in_its_room)
{
    g_autoptr(QdLevel) level = plain_level(NULL);
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdProgram) program = qd_level_program(level, NULL);
    for (const QdTemplate *template = qd_level_templates(level); template->name != NULL; template ++) {
        const char *name = qd_level_add_from_template(level, template, "Crème \"brûlée\"", problems);
        g_autoptr(QdSubject) subject = qd_subject_open(level, name, template->is_block);
        assert_room_plays(subject);
    }
    assert_true(qd_level_check(level, problems));
    assert_int_equal(qd_problems_length(problems), 0);
    for (guint i = 0; i < program->definitions->len; i++) {
        const QdDefinition *definition = program->definitions->pdata[i];
        g_autoptr(QdLevel) own = plain_level(NULL);
        g_autoptr(QdSubject) model = qd_subject_open(own, definition->name, definition->is_block);
        assert_true(model->is_built_in);
        assert_room_plays(model);
        assert_non_null(qd_level_add_copy_of(own, model, "2nd", problems));
    }
}

TEST(a_removed_frame_leaves_no_reference_dangling)
{
    g_autoptr(QdLevel) level = plain_level(NULL);
    g_autoptr(QdProblems) problems = qd_problems_new();
    qd_level_add_from_template(level, qd_level_templates(level), "Frog", problems);
    assert_level_has(level, "\"frog:2\"");
    qd_level_forget_frame(level, "frog", 0);
    assert_level_has(level, "animation leap { skin \"frog\" }");
}

TEST(a_drag_rewrites_its_own_numbers_and_nothing_else)
{
    g_autoptr(QdLevel) level = plain_level(WINKER);
    g_autoptr(QdSubject) subject = qd_subject_open(level, "winker", false);
    g_autoptr(QdSubject) wider = rewritten(
        subject, qd_rewrite_body(subject->text, subject->definition, (QdPoint){QD_PIXELS(12), QD_PIXELS(8)}));
    const QdArea *back =
        &g_array_index(g_array_index(wider->definition->states, QdScriptState, 0).areas, QdArea, 0);
    g_autoptr(QdSubject) moved =
        rewritten(wider, qd_rewrite_box(wider->text, wider->definition, back->span,
                                        qd_rect_shift(back->box, (QdPoint){-QD_PIXELS(3) / 2, 0})));
    g_autoptr(GString) expected = g_string_new(subject->text);
    g_string_replace(expected, "body 8 8", "body 12 8", 1);
    g_string_replace(expected, "(0 0 8 2)", "(-1.5 0 8 2)", 1);
    assert_string_equal(moved->text, expected->str);
}

static void shake(QdRandom *random, QdLimb *limb)
{
    const QdName pictures[] = {limb->picture, NULL, qd_intern("woods/rose"), qd_intern("own:2")};
    limb->picture = pictures[random_between(random, 0, 3)];
    limb->offset.x = random_between(random, -8, 8) * QD_PIXELS(1) / 2;
    limb->depth = random_between(random, -2, 2);
    limb->is_flipped = random_between(random, 0, 1) == 1;
    limb->tint = random_between(random, 0, 1) == 1 ? 0x123456 : QD_NO_COLOUR;
}

static void assert_frames_are_written(QdRandom *random, const QdSubject *subject, guint index)
{
    const QdAnimation *animation = &g_array_index(subject->definition->animations, QdAnimation, index);
    g_autoptr(GArray) frames = g_array_copy(animation->frames);
    QdAnimationFrame added = g_array_index(frames, QdAnimationFrame, 0);
    added.ticks = random_between(random, 1, 60);
    shake(random, &added.limbs[random_between(random, 0, (int32_t)subject->definition->n_limbs - 1)]);
    g_array_insert_val(frames, (guint)random_between(random, 0, (int32_t)frames->len), added);
    g_autoptr(QdSubject) changed =
        rewritten(subject, qd_rewrite_frames(subject->text, subject->definition, animation, frames));
    const GArray *found = g_array_index(changed->definition->animations, QdAnimation, index).frames;
    assert_int_equal(found->len, frames->len);
    for (guint i = 0; i < frames->len * QD_MAX_LIMBS; i++) {
        const QdAnimationFrame *ours = &g_array_index(frames, QdAnimationFrame, i / QD_MAX_LIMBS);
        const QdAnimationFrame *theirs = &g_array_index(found, QdAnimationFrame, i / QD_MAX_LIMBS);
        const QdLimb *a = &ours->limbs[i % QD_MAX_LIMBS];
        const QdLimb *b = &theirs->limbs[i % QD_MAX_LIMBS];
        assert_true(ours->ticks == theirs->ticks && qd_point_equal(ours->move, theirs->move) &&
                    a->picture == b->picture);
        assert_true(a->picture == NULL || (qd_point_equal(a->offset, b->offset) && a->depth == b->depth &&
                                           a->tint == b->tint && a->is_flipped == b->is_flipped));
    }
}

TEST(any_frames_of_any_built_in_animation_compile_back_as_they_were_set)
{
    QdRandom random = qd_random_new(3, 0);
    g_autoptr(QdLevel) level = plain_level(NULL);
    g_autoptr(QdProgram) program = qd_level_program(level, NULL);
    for (int round = 0; round < rounds(2) * (int)program->definitions->len; round++) {
        const QdDefinition *definition =
            program->definitions->pdata[(guint)round % program->definitions->len];
        g_autoptr(QdSubject) subject = qd_subject_open(level, definition->name, definition->is_block);
        for (guint i = 0; definition->n_limbs > 0 && i < definition->animations->len; i++)
            assert_frames_are_written(&random, subject, i);
    }
}

TEST(completion_offers_what_suits_the_place)
{
    static const char *const CASES[][3] = {
        {"  on tick -> s", "shut", "sound"},
        {"  on event la", "land", "lantern"},
        {"  on tick [bl", "blinks", "block"},
        {"  control gr", "gravity", "grounded"},
        {"object a { title(\"{\") } // {\ns", "shared", "self"},
        {"object a {\n  state b { }\n  s", "state", "spawn"},
        {"object a {\n  s", "shape", "symbol"},
        {"block a {\n  s", "symbol", "send"},
        {"object a {\n  state b {\n    s", "shape", "state"},
        {"object a {\n  state b {\n    on tick { turn; s", "spawn", "state"},
        {"object a {\n  animation b {\n    f", "frame", "finds"},
    };
    g_autoptr(QdLevel) level = plain_level(WINKER);
    g_autoptr(QdSubject) subject = qd_subject_open(level, "winker", false);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        size_t typed = 0;
        g_autoptr(GPtrArray) words =
            qd_script_suggest(subject->program, subject->definition, CASES[i][0], &typed);
        assert_true(g_ptr_array_find(words, qd_intern(CASES[i][1]), NULL));
        assert_false(g_ptr_array_find(words, qd_intern(CASES[i][2]), NULL));
        assert_true(typed > 0 && g_str_has_prefix(CASES[i][1], CASES[i][0] + strlen(CASES[i][0]) - typed));
    }
}

TEST(the_journal_lists_transitions_and_false_guards_and_asks_for_a_pause)
{
    g_autoptr(QdClockworkState) game =
        clockwork_game("H..... ######", "<object type='winker' x='4' y='0'/>", WINKER);
    QdJournal *journal = qd_journal_new();
    journal->thing = qd_actor_thing(&game->runtime, nth(game, "winker", 0));
    journal->pause_in = qd_intern("shut");
    game->runtime.journal = journal;
    hold_until(game, "", journal->wants_pause);
    assert_true(is_in(nth(game, "winker", 0), "shut"));
    hold(game, "", 10);
    assert_int_equal(journal->entries->len, 1);
    assert_string_equal(g_array_index(journal->entries, QdJournalEntry, 0).label, "after 0.5");
    journal->wants_refusals = true;
    hold(game, "", 10);
    assert_int_equal(journal->entries->len, 2);
    const QdJournalEntry *refusal = &g_array_index(journal->entries, QdJournalEntry, 1);
    assert_true(refusal->was_refused && refusal->last_tick == refusal->tick + 9);
    assert_contains(refusal->detail, "blinks = 1");
    qd_journal_free(journal);
}

TEST(an_unfinished_script_is_saved_and_warned_of_while_the_sound_one_plays)
{
    g_autoptr(QdLevel) level = plain_level(WINKER);
    g_autoptr(QdSubject) before = qd_subject_open(level, "winker", false);
    assert_true(qd_level_put_script(level, before->script, "object winker { ]]> ", true));
    g_autofree char *text = level_text(level);
    g_autoptr(QdLevel) again = parse_level(text);
    g_autoptr(QdProblems) problems = qd_problems_new();
    assert_true(qd_level_check(again, problems));
    assert_int_equal(qd_problems_length(problems), 1);
    g_autoptr(QdSubject) after = qd_subject_open(again, "winker", false);
    assert_string_equal(after->text, before->text);
    assert_contains(after->typed, "]]>");
    assert_true(qd_level_set_script(again, before->script, WINKER, problems));
    assert_null(qd_level_script(again, before->script, true));
}

TEST(a_new_animation_is_shown_by_its_state_and_can_play_once)
{
    g_autoptr(QdLevel) level = plain_level(WINKER);
    g_autoptr(QdSubject) plain = qd_subject_open(level, "winker", false);
    const QdScriptState *shut = &g_array_index(plain->definition->states, QdScriptState, 1);
    g_autoptr(QdSubject) animated =
        rewritten(plain, qd_rewrite_new_animation(plain->text, plain->definition, shut, "blink"));
    assert_contains(strstr(animated->text, "state shut"), "anim blink");
    const QdAnimation *blink = &g_array_index(animated->definition->animations, QdAnimation, 0);
    assert_true(blink->loops && blink->frames->len == 2);
    g_autoptr(QdSubject) once = rewritten(animated, qd_rewrite_looping(animated->text, blink, false));
    blink = &g_array_index(once->definition->animations, QdAnimation, 0);
    assert_false(blink->loops);
    g_autoptr(QdSubject) again = rewritten(once, qd_rewrite_looping(once->text, blink, true));
    assert_string_equal(again->text, animated->text);
}

RUN_TESTS(CASE(a_new_animation_is_shown_by_its_state_and_can_play_once),
          CASE(a_removed_frame_leaves_no_reference_dangling),
          CASE(every_template_and_every_copy_checks_clean_and_plays_in_its_room),
          CASE(a_drag_rewrites_its_own_numbers_and_nothing_else),
          CASE(any_frames_of_any_built_in_animation_compile_back_as_they_were_set),
          CASE(completion_offers_what_suits_the_place),
          CASE(the_journal_lists_transitions_and_false_guards_and_asks_for_a_pause),
          CASE(an_unfinished_script_is_saved_and_warned_of_while_the_sound_one_plays))

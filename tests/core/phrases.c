#include "level/phrases.h"

#include "base/intern.h"
#include "edit/picks.h"
#include "edit/sharing.h"
#include "edit/stamp.h"
#include "edit/translating.h"
#include "level/markers.h"
#include "level/standalone.h"
#include "level/types.h"
#include "project-support.h"
#include "sim/check.h"
#include "sim/play-digest.h"

#define OWL(words)                                                                                           \
    "object owl { title(\"Owl\"); property motto = \"Hoo\"; on step { say \"" words "\"; say motto } }"
#define SCRIPTS "<scripts><script name='owl.clock'>" OWL("Halt!") "</script></scripts>"
#define PEAT "<blocks><block symbol='q' name='peat' like='wall'/></blocks>"
#define HINT(x, text) "<object type='hint area' x='" #x "' y='0' text='" text "'/>"
#define OBJECTS(objects) "<objects>" objects "</objects>"
#define PHRASE(source, text) "<phrase source='" source "' text='" text "'/>"
#define GERMAN(phrases) "<translations><translation xml:lang='de'>" phrases "</translation></translations>"

static const char *german(const QdLevel *level, const char *source)
{
    const QdItem *phrase = qd_level_find_phrase(level, "de", source);
    return phrase != NULL ? qd_item_text(phrase, &qd_phrase_text) : "(none)";
}

static bool needs_review(const QdLevel *level, const char *source)
{
    return qd_item_number(qd_level_find_phrase(level, "de", source), &qd_phrase_review);
}

TEST(a_reader_gets_the_nearest_language_or_else_the_text_as_written)
{
    g_autoptr(QdLevel) level =
        make_level("clockwork", "q...", SCRIPTS PEAT GERMAN(PHRASE("Halt!", "Stopp!")));
    qd_level_set_phrase(level, "de-CH", "Hoo", "Hu");
    qd_level_set_phrase(level, "de", "Hoo", "Huhu");
    qd_level_set_phrase(level, "de", "Owl", "Eule");
    qd_level_set_phrase(level, "de", "peat", "Torf");
    g_setenv("LANGUAGE", "de_CH", TRUE);
    assert_string_equal(qd_level_phrase(level, "Hoo"), "Hu");
    assert_string_equal(qd_level_phrase(level, " Halt! "), "Stopp!");
    assert_string_equal(qd_level_phrase(level, "Shoo"), "Shoo");
    g_autoptr(GArray) picks = qd_picks_list(level);
    assert_string_equal(qd_pick_label(qd_picks_find(picks, qd_intern("owl"))), "Eule");
    assert_string_equal(qd_pick_label(qd_picks_find(picks, qd_intern("113"))), "Torf");
    g_setenv("LANGUAGE", "nl", TRUE);
    assert_string_equal(qd_level_phrase(level, "Hoo"), "Hoo");
    g_unsetenv("LANGUAGE");
}

TEST(translations_are_saved_and_read_whole)
{
    g_autoptr(QdLevel) level = make_level("woods", "....", "");
    qd_level_set_phrase(level, "de", "a \"b\"\n<c>", "x & y\nz");
    g_autofree char *text = level_text(level);
    g_autoptr(QdLevel) again = parse_level(text);
    assert_string_equal(german(again, "a \"b\"\n<c>"), "x & y\nz");
    qd_level_set_phrase(again, "DE", "a \"b\"\n<c>", " ");
    assert_int_equal(qd_level_count(again, QD_TRANSLATIONS), 0);
}

TEST(every_phrase_is_listed_once_with_its_place)
{
    g_autoptr(QdLevel) level =
        make_level("clockwork", "q...",
                   SCRIPTS PEAT OBJECTS(
                       HINT(0, "Go") HINT(1, "Go") "<object type='owl' x='2' y='0' "
                                                   "motto='Who?'/>") "<goals><goal "
                                                                     "text='Hoard'/></"
                                                                     "goals>" GERMAN(PHRASE("Gone", "Weg")));
    g_autoptr(GArray) entries = qd_phrase_entries(level, NULL);
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++) {
        const QdPhraseEntry *entry = &g_array_index(entries, QdPhraseEntry, i);
        g_string_append_printf(list, "%s: %s\n", entry->source, entry->where != NULL ? entry->where : "-");
    }
    assert_string_equal(list->str,
                        "Go: Hint area at 0, 0, and 1 other place\nWho?: Owl at 2, 0\nHoard: Goal 1\n"
                        "peat: Name of a block\nOwl: Name of an object\n"
                        "Hoo: Default for “motto” of “Owl”\nHalt!: Said by “Owl”\nGone: -\n");
}

static const QdLevel *retype(QdDocument *document, size_t object, const char *text, const char *topic)
{
    qd_item_set_text(qd_level_edit(qd_document_begin(document), QD_OBJECTS, object), &qd_prop_hint_text,
                     text);
    assert_true(qd_document_commit_joining(document, "Type", topic));
    return qd_document_level(document);
}

TEST(a_translation_follows_its_text_and_is_marked_for_review)
{
    g_autoptr(QdLevel) start =
        make_level("blast", "....", OBJECTS(HINT(0, "Go")) GERMAN(PHRASE("Go", "Los")));
    g_autoptr(QdDocument) document = qd_document_new(start);
    retype(document, 0, "Go o", NULL);
    const QdLevel *level = retype(document, 0, "Go on", NULL);
    assert_level_has(
        level, "\"de\">\n      <phrase source=\"Go on\" text=\"Los\" review=\"true\" was=\"Go\"/>\n    </");
    assert_false(needs_review(retype(document, 0, "Go", NULL), "Go"));
    retype(document, 0, "", "typing");
    retype(document, 0, "R", "typing");
    level = retype(document, 0, "Run", "typing");
    assert_level_has(
        level, "\"de\">\n      <phrase source=\"Run\" text=\"Los\" review=\"true\" was=\"Go\"/>\n    </");
    qd_document_undo(document);
    assert_string_equal(german(qd_document_level(document), "Go"), "Los");
}

TEST(a_text_that_is_still_used_elsewhere_keeps_its_translation)
{
    g_autoptr(QdLevel) start =
        make_level("blast", "....", OBJECTS(HINT(0, "Go") HINT(1, "Go")) GERMAN(PHRASE("Go", "Los")));
    g_autoptr(QdDocument) document = qd_document_new(start);
    const QdLevel *level = retype(document, 1, "Go!", NULL);
    assert_false(needs_review(level, "Go"));
    assert_true(needs_review(level, "Go!"));
}

static void rewrite_owl(QdDocument *document)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    QdLevel *level = qd_document_begin(document);
    assert_true(qd_level_set_script(level, "owl.clock", OWL("Stop there!"), problems));
    assert_true(qd_document_commit(document, "Script"));
}

TEST(a_translation_follows_a_speech_and_a_name)
{
    g_autoptr(QdLevel) start = make_level(
        "clockwork", "q...", SCRIPTS PEAT GERMAN(PHRASE("Halt!", "Stopp!") PHRASE("peat", "Torf")));
    g_autoptr(QdDocument) document = qd_document_new(start);
    rewrite_owl(document);
    QdLevel *draft = qd_document_begin(document);
    qd_item_set_text(qd_level_edit(draft, QD_BLOCKS, qd_level_count(draft, QD_BLOCKS) - 1), &qd_prop_name,
                     "fern");
    qd_document_commit(document, "Rename");
    assert_string_equal(german(qd_document_level(document), "Stop there!"), "Stopp!");
    assert_string_equal(german(qd_document_level(document), "fern"), "Torf");
}

TEST(a_project_translates_what_it_shares_for_all_its_levels)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "clockwork", SCRIPTS GERMAN(PHRASE("Halt!", "Stopp!") PHRASE("Owl", "Eule")),
                  "q...", PEAT GERMAN(PHRASE("peat", "Torf") PHRASE("Owl", "Kauz")), "....", "", NULL);
    g_autoptr(QdProjectFiles) files = read_project(folder);
    g_autoptr(QdDocument) document = qd_document_new_project(files->project, 0);
    assert_string_equal(german(qd_document_level(document), "Owl"), "Kauz");
    rewrite_owl(document);
    g_autoptr(QdProject) project = qd_project_copy(qd_document_project(document));
    assert_true(
        qd_project_share(project, 0, QD_BLOCKS, qd_level_block(level_at(project, 0), 'q')->item.key, NULL));
    assert_true(qd_document_commit_project(document, project, 0, "Share", NULL));

    const QdLevel *first = level_at(qd_document_project(document), 0);
    const QdLevel *other = level_at(qd_document_project(document), 1);
    assert_string_equal(german(other, "Owl"), "Eule");
    assert_string_equal(german(other, "peat"), "Torf");
    assert_true(needs_review(other, "Stop there!"));
    assert_level_has(first,
                     "\"de\">\n      <phrase source=\"Owl\" text=\"Kauz\"/>\n    </translation>\n  </");
    g_autoptr(QdLevel) alone = qd_level_standalone(first, QD_KEEP_RULES);
    assert_level_has(alone, "<phrase source=\"peat\" text=\"Torf\"/>");
    assert_string_equal(german(alone, "Owl"), "Kauz");
}

TEST(a_copy_takes_along_only_the_translations_of_what_it_holds)
{
    g_autoptr(QdLevel) from =
        make_level("woods", "q...",
                   PEAT "<prefabs><prefab name='post'><terrain><row>.</row></terrain>" OBJECTS(
                       HINT(0, "Read")) "</prefab></prefabs>" OBJECTS(HINT(1, "Go") HINT(3, "Stay"))
                       GERMAN(PHRASE("Go", "Los") PHRASE("Stay", "Bleib") PHRASE("peat", "Torf")
                                  PHRASE("Read", "Lies")));
    g_autoptr(QdLevel) to = make_level("woods", "....", GERMAN(PHRASE("peat", "Moor")));
    g_auto(QdMask) left = qd_mask_of_rect((QdRect){0, 0, 2, 1});
    g_autoptr(QdLevel) stamp = qd_stamp_capture(from, &left, QD_TERRAIN);
    g_autoptr(QdLevel) turned = qd_stamp_turn(stamp, QD_FLIP_X);
    g_autoptr(QdLevel) post = qd_stamp_of_prefab(from, "post");
    qd_stamp_paste(to, turned, (QdPoint){0, 0}, QD_TERRAIN);
    qd_stamp_paste(to, post, (QdPoint){3, 0}, QD_TERRAIN);
    assert_string_equal(german(stamp, "peat"), "Torf");
    assert_string_equal(german(to, "Go"), "Los");
    assert_string_equal(german(to, "Read"), "Lies");
    assert_string_equal(german(to, "peat"), "Moor");
    assert_string_equal(german(to, "Stay"), "(none)");
}

TEST(a_dropped_or_misspelt_control_is_flagged)
{
    static const char *const CASES[][3] = {
        {"{jump} or {grab}", "{Grab}, {jump}, {jump} { }", NULL},
        {"{jump}", "", NULL},
        {"Press {jump}", "Springe", "the translation leaves out `{jump}`"},
        {"Press {jump}", "{jump", "the translation leaves out `{jump}`"},
        {"Press {jump}", "{sprung}", "the translation has `{sprung}` where the original has `{jump}`"},
        {"Go", "{up}", "the translation has `{up}`, which the original does not"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *fault = qd_phrase_check_controls(CASES[i][0], CASES[i][1]);
        assert_int_equal(g_strcmp0(fault, CASES[i][2]), 0);
    }
    g_autoptr(QdLevel) level = make_level("woods", "....", GERMAN(PHRASE("Use {fire}", "Feuer")));
    g_autoptr(QdProblems) problems = qd_problems_new();
    qd_level_check(level, problems);
    g_autofree char *text = problems_text(problems);
    assert_contains(text, "for “Use {fire}” in the language de, the translation leaves out `{fire}`");
}

TEST(words_and_idle_areas_leave_the_play_digest_alone)
{
#define OWL_AT(rest) "<object type='owl' x='0' y='0' " rest "/>"
#define AREA(x) "<object type='goal area' x='" #x "' y='0' id='a'/>"
    static const struct {
        bool is_same;
        const char *before, *after;
    } CASES[] = {
        {true, "", OBJECTS(HINT(0, "Go") AREA(1)) GERMAN(PHRASE("Go", "Los"))},
        {true, SCRIPTS OBJECTS(OWL_AT("")), SCRIPTS OBJECTS(OWL_AT("motto='Who?'"))},
        {true, "<goals><goal/></goals>", "<goals><goal text='Hoard'/></goals>"},
        {false, "", "<goals><goal/></goals>"},
        // Best times are filed under digests that count it.
        {false, "", PEAT},
        {false, OBJECTS(AREA(1)) "<goals><goal kind='reach'/></goals>",
         OBJECTS(AREA(2)) "<goals><goal kind='reach'/></goals>"},
        {false, SCRIPTS OBJECTS(OWL_AT("wire.to='a'") AREA(1)),
         SCRIPTS OBJECTS(OWL_AT("wire.to='a'") AREA(2))},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(QdLevel) before = make_level("clockwork", "....", CASES[i].before);
        g_autoptr(QdLevel) after = make_level("clockwork", "....", CASES[i].after);
        g_autofree char *ours = qd_level_play_digest(before);
        g_autofree char *theirs = qd_level_play_digest(after);
        if ((strcmp(ours, theirs) == 0) != CASES[i].is_same)
            fail_msg("case %zu", i);
    }
}

RUN_TESTS(CASE(a_reader_gets_the_nearest_language_or_else_the_text_as_written),
          CASE(translations_are_saved_and_read_whole), CASE(every_phrase_is_listed_once_with_its_place),
          CASE(a_translation_follows_its_text_and_is_marked_for_review),
          CASE(a_text_that_is_still_used_elsewhere_keeps_its_translation),
          CASE(a_translation_follows_a_speech_and_a_name),
          CASE(a_project_translates_what_it_shares_for_all_its_levels),
          CASE(a_copy_takes_along_only_the_translations_of_what_it_holds),
          CASE(a_dropped_or_misspelt_control_is_flagged),
          CASE(words_and_idle_areas_leave_the_play_digest_alone))

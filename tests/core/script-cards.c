#include "scripted-support.h"

#include "base/intern.h"
#include "cards/advice.h"
#include "cards/match.h"
#include "cards/offer.h"
#include "cards/sentence.h"
#include "cards/values.h"
#include "edit/pieces.h"
#include "level/types.h"
#include "script/compiler.h"
#include "script/subject.h"

static const char *const GAMES[] = {"blast", "woods", "clockwork"};

#define BLOCK(members) "block own {\n  symbol \"O\"\n  like empty\n" members "}"
#define OBJECT(members) "object own {\n" members "}"
#define NEIGHBOUR "object other-one { cast imp; on step { send other nudge } }"

typedef struct {
    QdLevel *level;
    QdCardSheet *sheet;
} Desk;

static void desk_clear(Desk *desk)
{
    qd_level_free(desk->level);
    qd_card_sheet_free(desk->sheet);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Desk, desk_clear)

// Fails unless the text compiles. Returns the changed clause.
static const QdClause *take(Desk *desk, QdCardEdit edit)
{
    g_autofree char *text = edit.text;
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (!qd_level_set_script(desk->level, "cards", text, problems))
        fail_msg("%s\n%s\nwas\n%s", problems_text(problems), text,
                 desk->sheet != NULL ? desk->sheet->text : "");
    g_autoptr(QdSubject) subject = qd_subject_open_script(desk->level, "cards");
    g_clear_pointer(&desk->sheet, qd_card_sheet_free);
    desk->sheet = qd_card_sheet_read(subject->program, subject->definition, subject->text);
    return qd_card_sheet_at(desk->sheet, edit.at);
}

static Desk desk_new(const char *game, const char *text)
{
    Desk desk = {scripted_level(game, "... ...", NEIGHBOUR, "", "")};
    take(&desk, (QdCardEdit){g_strdup(text)});
    return desk;
}

static const QdClause *at(const Desk *desk, const char *code)
{
    assert_contains(desk->sheet->text, code);
    return qd_card_sheet_at(desk->sheet, (int32_t)(strstr(desk->sheet->text, code) - desk->sheet->text));
}

static bool find_offer(const Desk *desk, const QdClause *parent, QdCardRole role, const char *code,
                       QdCardDraft *draft)
{
    g_autoptr(GArray) drafts = qd_cards_on_offer(desk->sheet, parent, role);
    for (guint i = 0; i < drafts->len; i++) {
        *draft = g_array_index(drafts, QdCardDraft, i);
        if (strcmp(draft->phrase->code, code) == 0)
            return true;
    }
    return false;
}

static const QdClause *add(Desk *desk, const QdClause *parent, QdCardRole role, const char *code)
{
    QdCardDraft draft = {0};
    assert_true(find_offer(desk, parent, role, code, &draft));
    return take(desk, qd_card_edit_add(desk->sheet, parent, &draft));
}

static void set(Desk *desk, const char *code, int32_t slot, const char *value)
{
    take(desk, qd_card_edit_set(desk->sheet, at(desk, code), slot, qd_intern(value)));
}

static void drop(Desk *desk, const char *code)
{
    take(desk, qd_card_edit_remove(desk->sheet, at(desk, code)));
}

// A line for each clause that shows. One that stays text is in backquotes.
static char *outline(const QdCardSheet *sheet)
{
    GString *lines = g_string_new(NULL);
    QD_FOR_CLAUSES(clause, sheet->clauses) {
        g_autofree char *sentence = qd_clause_sentence(sheet, clause);
        if (clause->role != QD_CARD_ELSEWHERE && clause->role != QD_CARD_DEFINITION)
            g_string_append_printf(lines, clause->phrase != NULL ? "%s\n" : "`%s`\n", sentence);
    }
    return g_string_free(lines, FALSE);
}

static void assert_no_text(const QdCardSheet *sheet)
{
    g_autofree char *lines = outline(sheet);
    if (strchr(lines, '`') != NULL)
        fail_msg("%s\n%s", sheet->text, lines);
}

TEST(text_reads_as_sentences_and_the_rest_stays_text)
{
    g_auto(Desk) desk = desk_new(
        "blast",
        BLOCK(
            "  var n\n  ON Step [other is player and n * 2 > 1 or not occupied] -> hot { HEAL; n = abs(n) }\n"
            "  state hot { on after 1 { if n >= -2 { explode 3 }\n else { say \"a \\\"b\\\" // c\" } } }\n"));
    g_autofree char *lines = outline(desk.sheet);
    assert_string_equal(
        lines,
        "It is like Floor\nThe counter n starts at 0\nWhen someone steps on it\nOnly if a player set it "
        "off\n`n * 2 > 1`\n"
        "Only if nobody is on it\nThen go to the state hot\nHeal whoever set it off, adding 1 to their "
        "lives\n`n = abs(n)`\n"
        "In the state hot\nAfter 1 second\nDo some actions only if…\nOnly if the counter n is at least -2\n"
        "Explode, with a range of 3 cells\nOtherwise\nSay “a \"b\" // c”\n");
}

TEST(cards_write_tidy_text_and_declare_what_they_use)
{
    g_auto(Desk) desk = desk_new("blast", BLOCK(""));
    add(&desk, add(&desk, desk.sheet->root, QD_CARD_WHEN, "fire"), QD_CARD_DO, "explode $1");
    add(&desk, at(&desk, "fire"), QD_CARD_DO, "$1 += $2");
    add(&desk, at(&desk, "fire"), QD_CARD_IF, "powered");
    add(&desk, at(&desk, "fire"), QD_CARD_DO, "-> $1");
    add(&desk, at(&desk, "state"), QD_CARD_WHEN, "timer $1");
    set(&desk, "explode", 0, "4");
    set(&desk, "explode", 0, "range");
    set(&desk, "var", 0, "burns");
    set(&desk, "state", 0, "hot");
    set(&desk, "property", 0, "\"Reach\"");
    assert_string_equal(
        desk.sheet->text,
        BLOCK("  var burns = 0\n  timer countdown\n  property range = 4 from 1 to 9 title(\"Reach\")\n"
              "  on fire [powered] -> hot { explode range; burns += 1 }\n  state hot {\n    on timer "
              "countdown { }\n  }\n"));
    assert_non_null(qd_card_edit_why_kept(desk.sheet, at(&desk, "var")));
    assert_non_null(qd_card_edit_why_kept(desk.sheet, at(&desk, "state")));
}

TEST(a_card_that_makes_an_object_in_clockwork_gives_it_its_defaults)
{
    g_auto(Desk) desk = desk_new("clockwork", OBJECT("  on step { }\n"));
    add(&desk, at(&desk, "step"), QD_CARD_DO, "spawn $1");
    set(&desk, "spawn", 0, "moth");
    assert_contains(desk.sheet->text, "{ spawn moth(speed: 0.8, sight: 7) }");
    assert_string_equal(at(&desk, "spawn")->phrase->code, "spawn $1");
    set(&desk, "spawn", 0, "pot");
    assert_contains(desk.sheet->text, "{ spawn pot }");
    drop(&desk, "spawn");
    add(&desk, at(&desk, "step"), QD_CARD_DO, "spawn $1(vx: $2, vy: -$3)");
    set(&desk, "spawn", 0, "switch");
    set(&desk, "spawn", 2, "3");
    assert_contains(desk.sheet->text, "vy: -3, latches: true) }");
    assert_no_text(desk.sheet);

    g_auto(Desk) own = desk_new("clockwork", OBJECT("  on step { spawn moth(speed: 0.8, sight: 9) }\n"));
    assert_null(at(&own, "spawn")->phrase);
}

TEST(an_object_keeps_beginning_where_it_did_when_it_gains_a_state)
{
    g_auto(Desk) desk = desk_new("woods", "object own { }");
    add(&desk, desk.sheet->root, QD_CARD_FACT, "control path(speed: $1)");
    add(&desk, add(&desk, desk.sheet->root, QD_CARD_WHEN, "shot"), QD_CARD_DO, "-> $1");
    assert_string_equal(desk.sheet->text,
                        OBJECT("  property route = path title(\"Path\")\n  control path(speed: 1)\n  on shot "
                               "-> changed { }\n  state idle { }\n  state changed { }\n"));
}

TEST(comments_and_odd_spacing_survive_and_move_with_their_card)
{
    g_auto(Desk) desk =
        desk_new("woods", BLOCK("  // Loose.\n\n  // First.\n  on step   { heal ;x=x } // After.\n  on shot "
                                "{ // Inside.\n    explode  2 // Big.\n  }\n"));
    g_autofree char *comment = qd_clause_comment(desk.sheet, at(&desk, "step "));
    assert_string_equal(comment, "First. After.");
    set(&desk, "explode", 0, "7");
    add(&desk, at(&desk, "shot"), QD_CARD_DO, "remove");
    take(&desk, qd_card_edit_move(desk.sheet, at(&desk, "shot"), -1));
    take(&desk, qd_card_edit_move(desk.sheet, at(&desk, "x=x"), -1));
    assert_string_equal(desk.sheet->text,
                        BLOCK("  // Loose.\n\n  on shot { // Inside.\n    explode  7 // Big.\n    remove\n  "
                              "}\n  // First.\n  on step   { x=x ;heal } // After.\n"));
    drop(&desk, "step ");
    drop(&desk, "remove");
    assert_string_equal(desk.sheet->text,
                        BLOCK("  // Loose.\n\n  on shot { // Inside.\n    explode  7 // Big.\n  }\n"));
}

TEST(removing_a_part_leaves_the_rest_meaning_what_it_did)
{
    g_auto(Desk) desk =
        desk_new("clockwork", OBJECT("  control gravity, walker(ledges: false), slow\n  state a { on tick "
                                     "[powered and wired or occupied and grounded] -> a }\n"));
    set(&desk, "walker", 0, "2");
    drop(&desk, "gravity");
    drop(&desk, "slow");
    drop(&desk, "occupied");
    drop(&desk, "wired");
    drop(&desk, "->");
    assert_string_equal(
        desk.sheet->text,
        OBJECT(
            "  control walker(speed: 2, ledges: false)\n  state a { on tick [powered or grounded] { } }\n"));
}

static QdCardAdvice advice_on(const Desk *desk, const char *code)
{
    g_autoptr(GArray) advice = qd_card_advise(desk->sheet, qd_clause_within(at(desk, code), QD_CARD_WHEN));
    return advice->len > 0 ? g_array_index(advice, QdCardAdvice, 0) : (QdCardAdvice){""};
}

TEST(a_card_that_another_hides_says_so_and_can_be_joined_to_it)
{
    g_auto(Desk) desk = desk_new(
        "blast", BLOCK("  var n\n  on step { n += 1 }\n  // Why.\n  on step [other is player] { explode 1 }\n"
                       "  on every 1 { heal }\n  on every 2 { remove }\n  on fire [powered] -> rest\n  on "
                       "fire { lose self }\n"));
    assert_string_equal(advice_on(&desk, "n += 1").text, "");
    assert_contains(advice_on(&desk, "heal").text, "Nobody sets this card off");
    assert_contains(advice_on(&desk, "remove").text, "at the same moment");
    assert_contains(advice_on(&desk, "lose").text, "only when the one above");
    assert_null(advice_on(&desk, "lose").partner);
    const QdCardAdvice hidden = advice_on(&desk, "explode");
    assert_contains(hidden.text, "never happens");
    take(&desk, qd_card_edit_join(desk.sheet, hidden.partner, at(&desk, "explode")->parent));
    assert_contains(
        desk.sheet->text,
        "  on step {\n    n += 1\n    // Why.\n    if other is player { explode 1 }\n  }\n  on every 1");
    assert_string_equal(advice_on(&desk, "explode").text, "");
}

TEST(a_card_says_that_nothing_is_made_inside_a_wall)
{
    g_auto(Desk) desk = desk_new("clockwork", BLOCK("  on every 1 { spawn pot }\n"));
    assert_string_equal(advice_on(&desk, "spawn").text, "");
    set(&desk, "like", 0, "wall");
    assert_contains(advice_on(&desk, "spawn").text, "inside a solid block");
}

TEST(only_what_makes_sense_is_offered_or_accepted)
{
    g_auto(Desk) desk = desk_new("woods", BLOCK("  var n\n  on every 1 { explode 2 }\n"));
    QdCardDraft draft = {0};
    assert_false(find_offer(&desk, at(&desk, "every"), QD_CARD_IF, "other is hero", &draft));
    assert_false(find_offer(&desk, desk.sheet->root, QD_CARD_FACT, "like $1", &draft));
    assert_false(find_offer(&desk, desk.sheet->root, QD_CARD_FACT, "control fly(speed: $1)", &draft));
    assert_true(find_offer(&desk, at(&desk, "every"), QD_CARD_DO, "heal[ $1]", &draft));
    assert_string_equal(draft.values[0], "hero");
    const QdCardGap range = {desk.sheet, at(&desk, "explode"), qd_clause_slot(at(&desk, "explode"), 0)};
    g_autoptr(GError) error = NULL;
    assert_string_equal(qd_card_gap_parse(range, " 9", NULL), "9");
    assert_null(qd_card_gap_parse(range, "10", &error));
    assert_contains(error->message, "9");
    const QdCardGap name = {desk.sheet, at(&desk, "var"), qd_clause_slot(at(&desk, "var"), 0)};
    assert_string_equal(qd_card_gap_parse(name, "Health", NULL), "health-2");
}

static void try_each_offer(const char *game, const char *text, const char *place, QdCardRole role,
                           GHashTable *seen)
{
    g_auto(Desk) desk = desk_new(game, text);
    g_autoptr(GArray) drafts = qd_cards_on_offer(desk.sheet, at(&desk, place), role);
    for (guint i = 0; i < drafts->len; i++) {
        const QdCardDraft *draft = &g_array_index(drafts, QdCardDraft, i);
        if (!g_hash_table_add(seen, (void *)draft->phrase) || draft->phrase->role == QD_CARD_BRANCH)
            continue;
        const QdClause *added = take(&desk, qd_card_edit_add(desk.sheet, at(&desk, place), draft));
        if (added->phrase != draft->phrase || memcmp(added->values, draft->values, sizeof added->values) != 0)
            fail_msg("%s does not read back in\n%s", draft->phrase->code, desk.sheet->text);
        take(&desk, (QdCardEdit){g_strdup(text)});
    }
}

static bool has_phrase_for(const QdCardSet *set, const char *start, const char *word)
{
    QD_FOR_CARD_PHRASES(phrase, set) {
        const char *code =
            phrase->code + (g_str_has_prefix(phrase->code, start) ? strlen(start) : strlen(phrase->code));
        if (g_str_has_prefix(code, word) && !g_ascii_isalpha(code[strlen(word)]) &&
            (phrase->flags & QD_PHRASE_UNLISTED) == 0)
            return true;
    }
    return false;
}

static void assert_covered(const QdCardSet *set, const char *start, QdWordTable table)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    qd_words_list(table, words);
    for (guint i = 0; i < words->len; i++) {
        if (!has_phrase_for(set, start, words->pdata[i]))
            fail_msg("no card says %s%s", start, (char *)words->pdata[i]);
    }
}

TEST(every_word_has_a_phrase_and_every_phrase_compiles_and_reads_back)
{
#define RULES "  property way = east\n  animation a { frame 1 }\n  on step { if powered { } }\n"
    for (size_t g = 0; g < G_N_ELEMENTS(GAMES); g++) {
        const bool has_areas = strcmp(GAMES[g], "clockwork") == 0;
        const char *texts[] = {"block own {\n  symbol \"O\"\n" RULES "}", OBJECT(RULES),
                               has_areas ? OBJECT("  passive p (0 0 1 1) is goal\n  active q (0 0 1 1) finds "
                                                  "goal\n  on hit p { if powered { } }\n")
                                         : NULL};
        g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
        for (size_t i = 0; i < G_N_ELEMENTS(texts) && texts[i] != NULL; i++) {
            for (QdCardRole role = QD_CARD_WHEN; role <= QD_CARD_STATE; role++) {
                const bool is_in_card = role == QD_CARD_IF || role == QD_CARD_DO;
                if (is_in_card || role == QD_CARD_WHEN || role == QD_CARD_FACT || role == QD_CARD_STATE)
                    try_each_offer(GAMES[g], texts[i], is_in_card ? " { if" : "own", role, seen);
            }
            try_each_offer(GAMES[g], texts[i], "if ", QD_CARD_DO, seen);
        }
        g_auto(Desk) desk = desk_new(GAMES[g], OBJECT(""));
        QD_FOR_CARD_PHRASES(phrase, desk.sheet->set) {
            if ((phrase->flags & QD_PHRASE_UNLISTED) == 0 && !g_hash_table_contains(seen, phrase))
                fail_msg("%s is never offered in %s", phrase->code, GAMES[g]);
        }
        const QdVocabulary *vocabulary = desk.sheet->program->vocabulary;
        assert_covered(desk.sheet->set, "", QD_TABLE(vocabulary->triggers));
        assert_covered(desk.sheet->set, "", QD_TABLE(vocabulary->actions));
        assert_covered(desk.sheet->set, "", QD_TABLE(vocabulary->traits));
        assert_covered(desk.sheet->set, "event ", QD_TABLE(vocabulary->engine_events));
        assert_covered(desk.sheet->set, "control ", QD_TABLE(vocabulary->controllers));
    }
}

static void *pick(QdRandom *random, const GPtrArray *items)
{
    return items->len > 0 ? items->pdata[qd_random_below(random, (int32_t)items->len)] : NULL;
}

static QdName random_value(QdRandom *random, QdCardGap gap)
{
    static const char *const TYPED[] = {"3",    "0,25", "-1",      "On",   "x",         "say \"so\" \\",
                                        "// }", "not",  "Größe 2", "rest", "direction", "语"};
    g_autoptr(GPtrArray) values = qd_card_gap_values(gap);
    const QdName typed = qd_card_gap_parse(gap, TYPED[qd_random_below(random, G_N_ELEMENTS(TYPED))], NULL);
    return typed != NULL && qd_random_chance(random, 40) ? typed : pick(random, values);
}

static void assert_says(const QdClause *clause, const QdCardDraft *draft, const Desk *desk)
{
    g_autofree char *written =
        clause->phrase != NULL ? qd_card_phrase_write(clause->phrase, clause->values) : g_strdup("");
    g_autofree char *wanted = qd_card_phrase_write(draft->phrase, draft->values);
    if (strcmp(written, wanted) != 0)
        fail_msg("%s reads back as %s in\n%s", wanted, written, desk->sheet->text);
}

static void write_at_random(Desk *desk, QdRandom *random, const QdClause *clause)
{
    static const QdCardRole MEMBERS[] = {QD_CARD_WHEN, QD_CARD_WHEN, QD_CARD_FACT, QD_CARD_STATE};
    const bool is_section = clause->role == QD_CARD_DEFINITION || clause->role == QD_CARD_STATE;
    const bool replaces = clause->role == QD_CARD_IF || clause->role == QD_CARD_DO;
    if (!is_section && !replaces && clause->role != QD_CARD_WHEN && clause->role != QD_CARD_BRANCH &&
        clause->role != QD_CARD_ELSE)
        return;
    const QdCardRole inner = qd_random_chance(random, 30) ? QD_CARD_IF : QD_CARD_DO;
    const QdCardRole role = is_section ? MEMBERS[qd_random_below(random, 3 + (clause->parent == NULL))]
                            : replaces ? clause->role
                                       : inner;
    g_autoptr(GArray) drafts = qd_cards_on_offer(desk->sheet, replaces ? clause->parent : clause, role);
    if (drafts->len == 0)
        return;
    QdCardDraft draft = g_array_index(drafts, QdCardDraft, qd_random_below(random, (int32_t)drafts->len));
    if (draft.phrase->role == QD_CARD_BRANCH || (replaces && draft.phrase->role != role))
        return;
    const bool may_branch = role == QD_CARD_IF && !replaces && qd_random_chance(random, 40);
    if (may_branch && clause->conditions->len > 0 && qd_random_chance(random, 50))
        clause = take(desk, qd_card_edit_add_alternative(desk->sheet, clause, &draft));
    else
        clause = take(desk, (replaces     ? qd_card_edit_replace
                             : may_branch ? qd_card_edit_add_branch
                                          : qd_card_edit_add)(desk->sheet, clause, &draft));
    assert_says(clause, &draft, desk);
}

static void set_at_random(Desk *desk, QdRandom *random, const QdClause *clause)
{
    const int32_t slot = qd_random_below(random, 3);
    QdCardDraft draft = {clause->phrase};
    memcpy(draft.values, clause->values, sizeof draft.values);
    draft.values[slot] =
        qd_clause_slot(clause, slot) != NULL
            ? random_value(random, (QdCardGap){desk->sheet, clause, clause->phrase->slots[slot]})
            : NULL;
    if (draft.values[slot] == NULL)
        return;
    const bool is_title =
        clause->phrase->slots[slot]->kind == QD_SLOT_NEW_VARIABLE && *draft.values[slot] == '"';
    clause = take(desk, qd_card_edit_set(desk->sheet, clause, slot, draft.values[slot]));
    if (is_title)
        assert_non_null(clause->title);
    else
        assert_says(clause, &draft, desk);
}

static void rearrange_at_random(Desk *desk, QdRandom *random, const QdClause *clause)
{
    const int32_t way = qd_random_chance(random, 50) ? 1 : -1;
    const QdCardPhrase *phrase = clause->phrase;
    const guint count = desk->sheet->clauses->len;
    g_autoptr(GArray) advice = clause->role == QD_CARD_WHEN ? qd_card_advise(desk->sheet, clause) : NULL;
    if (advice != NULL && advice->len > 0 && g_array_index(advice, QdCardAdvice, 0).partner != NULL) {
        take(desk, qd_card_edit_join(desk->sheet, g_array_index(advice, QdCardAdvice, 0).partner, clause));
    } else if (qd_clause_neighbour(clause, way) != NULL && qd_random_chance(random, 70)) {
        assert_ptr_equal(take(desk, qd_card_edit_move(desk->sheet, clause, way))->phrase, phrase);
        assert_int_equal(desk->sheet->clauses->len, count);
    } else if (clause->parent != NULL && clause->role != QD_CARD_ELSEWHERE &&
               qd_card_edit_why_kept(desk->sheet, clause) == NULL) {
        take(desk, qd_card_edit_remove(desk->sheet, clause));
        assert_true(desk->sheet->clauses->len < count);
    }
}

TEST(random_cards_always_compile_and_read_back_as_they_were_made)
{
    static const char *const STARTS[] = {
        BLOCK("  // Stays.\n\n"), "object own { // Stays.\n}",
        "// Stays.\nblock own { symbol \"O\"; like wall; on step { remove } }",
        ("object own { cast a, b; control path, path // Stays.\n  on step {\n    // One.\n    remove // "
         "Two.\n    win; lose\n  } }")};
    for (int seed = 0; seed < rounds(24); seed++) {
        QdRandom random = qd_random_new((uint64_t)seed, 0);
        g_auto(Desk) desk = desk_new(GAMES[seed % 3], STARTS[seed % 4]);
        for (int step = 0; step < 80; step++) {
            const QdClause *clause =
                qd_random_chance(&random, 15) ? desk.sheet->root : pick(&random, desk.sheet->clauses);
            const int32_t kind = qd_random_below(&random, 10);
            (kind < 5   ? write_at_random
             : kind < 8 ? set_at_random
                        : rearrange_at_random)(&desk, &random, clause);
            assert_no_text(desk.sheet);
        }
        if (seed % 4 != 3)
            assert_contains(desk.sheet->text, "// Stays.");
    }
}

// Each value is written over itself, and each clause is moved down and up again.
static void assert_unchanged_by_cards(const QdProgram *program, const QdDefinition *definition,
                                      const char *text)
{
    g_autoptr(QdCardSheet) sheet = qd_card_sheet_read(program, definition, text);
    assert_int_equal(sheet->root->body.end + 1, definition->span.end);
    QD_FOR_CLAUSES(clause, sheet->clauses) {
        for (int32_t slot = 0; qd_clause_slot(clause, slot) != NULL; slot++) {
            g_autofree char *same = qd_card_edit_set(sheet, clause, slot, clause->values[slot]).text;
            assert_string_equal(same, text);
        }
        if (qd_clause_neighbour(clause, 1) == NULL || (clause->role == QD_CARD_DO && clause_index % 4 != 0))
            continue;
        const QdCardEdit down = qd_card_edit_move(sheet, clause, 1);
        g_autofree char *changed = down.text;
        g_autoptr(QdCardSheet) moved = qd_card_sheet_read(program, definition, changed);
        g_autofree char *back = qd_card_edit_move(moved, qd_card_sheet_at(moved, down.at), -1).text;
        assert_string_equal(back, text);
    }
}

TEST(reading_and_writing_a_built_in_script_changes_nothing)
{
    g_autoptr(QdLevel) level = make_level("clockwork", "...", "");
    g_autoptr(QdProgram) program = qd_level_program(level, NULL);
    assert_true(program->definitions->len > 20);
    for (guint i = 0; i < program->definitions->len; i++) {
        const QdDefinition *definition = program->definitions->pdata[i];
        g_autoptr(GBytes) text = qd_script_read_file(definition->script);
        assert_unchanged_by_cards(program, definition, g_bytes_get_data(text, NULL));
    }
}

TEST(every_piece_opens_as_cards_with_nothing_left_as_text)
{
    for (size_t g = 0; g < G_N_ELEMENTS(GAMES); g++) {
        g_autoptr(QdLevel) level = scripted_level(GAMES[g], "...", "", "", "");
        size_t count = 0;
        const QdPiece *pieces = qd_level_pieces(level, &count);
        assert_true(count > 10);
        for (const QdPiece *piece = pieces; piece < pieces + count; piece++) {
            g_autoptr(QdSubject) subject = qd_subject_open_script(piece->sample, piece->script);
            for (guint i = 0; i < subject->program->definitions->len; i++) {
                const QdDefinition *definition = subject->program->definitions->pdata[i];
                if (definition->is_built_in)
                    continue;
                g_autoptr(QdCardSheet) sheet =
                    qd_card_sheet_read(subject->program, definition, subject->text);
                // Clockwork's enemies are scripts like the rest of its cast, with sums that no card holds.
                if (strcmp(GAMES[g], "clockwork") != 0 || strstr(piece->text, "cast evil") == NULL)
                    assert_no_text(sheet);
                assert_unchanged_by_cards(subject->program, definition, subject->text);
            }
        }
    }
}

RUN_TESTS(CASE(text_reads_as_sentences_and_the_rest_stays_text),
          CASE(cards_write_tidy_text_and_declare_what_they_use),
          CASE(a_card_that_makes_an_object_in_clockwork_gives_it_its_defaults),
          CASE(an_object_keeps_beginning_where_it_did_when_it_gains_a_state),
          CASE(comments_and_odd_spacing_survive_and_move_with_their_card),
          CASE(removing_a_part_leaves_the_rest_meaning_what_it_did),
          CASE(a_card_that_another_hides_says_so_and_can_be_joined_to_it),
          CASE(a_card_says_that_nothing_is_made_inside_a_wall),
          CASE(only_what_makes_sense_is_offered_or_accepted),
          CASE(every_word_has_a_phrase_and_every_phrase_compiles_and_reads_back),
          CASE(random_cards_always_compile_and_read_back_as_they_were_made),
          CASE(reading_and_writing_a_built_in_script_changes_nothing),
          CASE(every_piece_opens_as_cards_with_nothing_left_as_text))

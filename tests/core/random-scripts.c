#include "script-room.h"
#include "scripted-support.h"

#include "games/blast/vocabulary.h"
#include "games/clockwork/vocabulary.h"
#include "games/woods/vocabulary.h"
#include "sim/check.h"

// Scripts made at random from each vocabulary's own tables, so that a new word is tried without being listed.

enum {
    KINDS = 3
};

typedef struct {
    const QdVocabulary *vocabulary;
    QdRandom random;
    GString *text;
    bool is_block;
    uint32_t actions_used;
} Writer;

#define PICK(writer, ...) pick(writer, QD_WORD_LIST(__VA_ARGS__))
#define PICK_ROW(writer, table) (&(table)[pick_row(writer, table, sizeof *(table))])

static bool chance(Writer *writer, int32_t percent)
{
    return qd_random_chance(&writer->random, percent);
}

// Each row of a table begins with its word.
static int32_t pick_row(Writer *writer, const void *table, size_t size)
{
    int32_t count = 0;
    while (*(const char *const *)((const char *)table + (size_t)count * size) != NULL)
        count++;
    return qd_random_below(&writer->random, count);
}

static const char *pick(Writer *writer, QdWordList words)
{
    return *PICK_ROW(writer, words);
}

static void put(Writer *writer, const char *text)
{
    g_string_append_c(g_string_append(writer->text, text), ' ');
}

static const char *pick_someone(Writer *writer)
{
    return PICK(writer, "self", "self", "other", "other", "hero", "hero", "owner", "none", "a", "b",
                "common");
}

static void put_field(Writer *writer, bool is_written)
{
    const QdFieldSyntax *field = NULL;
    do
        field = PICK_ROW(writer, writer->vocabulary->fields);
    while (is_written && !field->is_writable);
    if (chance(writer, 40))
        g_string_append_printf(writer->text, "%s.", pick_someone(writer));
    put(writer, field->word);
}

static void put_value(Writer *writer, int depth)
{
    const int32_t roll = qd_random_below(&writer->random, depth > 0 ? 100 : 70);
    const QdSenseSyntax *sense = PICK_ROW(writer, writer->vocabulary->senses);
    const QdFunctionSyntax *function = PICK_ROW(writer, qd_functions);
    if (roll < 20) {
        put(writer, PICK(writer, "0", "1", "2", "0.02", "0.1", "9", "24", "90", "100000"));
    } else if (roll < 40) {
        // The largest and the least, and the handles of the first actors, players, creatures and shots.
        put(writer, PICK(writer, "(100000 * 100000)", "(-100000 * 100000)", "(-1)", "13.1072", "13.1073",
                         "13.1074", "13.1075", "13.1077", "26.2147", "(-0.0001)", "(-0.0002)", "(-0.0003)",
                         "(-0.0004)", "(-0.0009)"));
    } else if (roll < 52) {
        put(writer, pick_someone(writer));
    } else if (roll < 65 || (roll < 70 && sense->parts == NULL)) {
        put_field(writer, false);
    } else if (roll < 70) {
        g_string_append_printf(writer->text, "%s.%s ", sense->word, PICK_ROW(writer, sense->parts)->word);
    } else if (roll < 80) {
        put(writer, function->word);
        for (int32_t i = 0; i < function->n_arguments; i++) {
            put(writer, i == 0 ? "(" : ",");
            put_value(writer, depth - 1);
        }
        put(writer, ")");
    } else if (roll < 85) {
        g_string_append_printf(writer->text, "(%s %s) ", pick_someone(writer),
                               PICK(writer, "is hero", "is evil", "in two"));
    } else {
        put(writer, PICK(writer, "(", "( not", "( -"));
        put_value(writer, depth - 1);
        put(writer, PICK(writer, "+", "-", "*", "/", "<", ">=", "==", "!=", "and", "or"));
        put_value(writer, depth - 1);
        put(writer, ")");
    }
}

static void put_block_name(Writer *writer, bool may_be_own)
{
    const QdBlockType *natives = writer->vocabulary->schema->blocks;
    if (may_be_own && chance(writer, 60))
        put(writer, PICK(writer, "b0", "b1", "b2"));
    else
        put(writer, natives->name != NULL ? PICK_ROW(writer, natives)->name
                                          : PICK(writer, "wall", "empty", "one-way"));
}

static void put_amount(Writer *writer, const QdActionSyntax *action, int32_t row)
{
    if (!action->needs_amount && (action->amount_word == NULL || chance(writer, 30)))
        return;
    put(writer, action->amount_word != NULL ? action->amount_word : "");
    if (row == QD_ACT_SAY) {
        put(writer, "\"Words\"");
        return;
    }
    // An amount with no word before it cannot begin with a bracket.
    put(writer, "0 +");
    put_value(writer, 1);
}

static void put_action(Writer *writer)
{
    const QdActionSyntax *action = PICK_ROW(writer, writer->vocabulary->actions);
    const int32_t row = (int32_t)(action - writer->vocabulary->actions);
    if ((action->refusal_in_object != NULL && !writer->is_block) ||
        ((action->wins || row == QD_ACT_LOSE) && chance(writer, 70)))
        return;
    writer->actions_used |= 1U << row;
    put(writer, action->word);
    put(writer, action->particle != NULL ? action->particle : "");
    for (int32_t i = 0; i < action->n_arguments; i++) {
        put(writer, i > 0 ? "," : "");
        put_value(writer, 1);
    }
    put(writer, action->options != NULL ? pick(writer, action->options) : "");
    if (action->names_block)
        put_block_name(writer, true);
    if (action->target == QD_TARGET_NAMED || (action->target > QD_TARGET_NAMED && chance(writer, 70)))
        put(writer, pick_someone(writer));
    put(writer, action->sends_event ? PICK(writer, "ping", "ping", "harm") : "");
    put(writer, action->sends_signal ? PICK(writer, "red", "blue") : "");
    put_amount(writer, action, row);
}

static void put_actions(Writer *writer, int depth)
{
    put(writer, "{\n");
    for (int32_t count = 1 + qd_random_below(&writer->random, 4); count > 0; count--) {
        const int32_t roll = qd_random_below(&writer->random, depth > 0 ? 100 : 90);
        if (roll < 58) {
            put_action(writer);
        } else if (roll < 83) {
            if (roll < 65)
                put_field(writer, true);
            else
                put(writer, PICK(writer, "a", "a", "b", "t", "common", "other.a"));
            put(writer, PICK(writer, "=", "=", "=", "+=", "-="));
            put_value(writer, 1);
        } else if (roll < 90) {
            put(writer, PICK(writer, "spawn o0", "spawn o1 attached", "spawn o2(a: self, b: other)"));
        } else {
            put(writer, "if");
            put_value(writer, 2);
            put_actions(writer, depth - 1);
            put(writer, "else");
            put_actions(writer, depth - 1);
        }
        put(writer, "\n");
    }
    put(writer, "}");
}

static void put_transition(Writer *writer)
{
    const QdTriggerSyntax *trigger = PICK_ROW(writer, writer->vocabulary->triggers);
    put(writer, "on");
    put(writer, trigger->word);
    put(writer, trigger->argument == QD_TAKES_EVENT ? PICK(writer, "ping", "ping", "harm") : "");
    put(writer, trigger->argument == QD_TAKES_TIMER ? "t" : "");
    put(writer, trigger->argument == QD_TAKES_SIGNAL ? PICK(writer, "red", "blue") : "");
    // These come from short lists, since the compiler interns them and GLib leaks the tables that it
    // outgrows.
    if (trigger->argument == QD_TAKES_SECONDS)
        put(writer, PICK(writer, "0.03", "0.03", "0.2", "a", "common"));
    if (chance(writer, 20))
        put(writer, PICK(writer, "[a]", "[not common]", "[other is hero]", "[other.a / b > 0]"));
    put(writer, PICK(writer, "", "", "-> two", "-> rest"));
    put_actions(writer, 1);
    put(writer, "\n");
}

static void put_state(Writer *writer, const char *opening)
{
    const QdControllerSyntax *controller = PICK_ROW(writer, writer->vocabulary->controllers);
    put(writer, opening);
    if (writer->is_block && chance(writer, writer->vocabulary->is_top_down ? 70 : 30)) {
        put(writer, "like");
        put_block_name(writer, false);
    } else if (!writer->is_block && chance(writer, 70)) {
        g_string_append_printf(writer->text, "control %s(%s:", controller->word,
                               pick(writer, controller->parameters));
        put_value(writer, 1);
        put(writer, ")");
    }
    if (writer->vocabulary->shapes != NULL)
        put(writer, PICK(writer, "; shape solid", "; shape top", "; passive skin (0 0 16 16) is stunnable",
                         "; active hand (-4 -4 24 24) finds stunnable, hurtable"));
    put(writer, "\n");
    for (int32_t count = 2 + qd_random_below(&writer->random, 4); count > 0; count--)
        put_transition(writer);
    put(writer, "}\n");
}

static void put_script(Writer *writer)
{
    put(writer,
        "shared common\nobject sender { hidden; cast evil; on enter { send self ping; send self harm } }\n");
    for (int i = 0; i < 2 * KINDS; i++) {
        writer->is_block = i < KINDS;
        if (writer->is_block)
            g_string_append_printf(writer->text, "block b%d { symbol \"%d\"\n", i, i);
        else
            g_string_append_printf(writer->text, "object o%d { %s\n", i - KINDS,
                                   PICK(writer, "cast evil", "body 6 6", "cast evil; body 12 14"));
        put(writer, "var a; var b = 13.1074; timer t\n");
        put_state(writer, writer->is_block ? "in rest {" : "state rest {");
        put_state(writer, "state two {");
        put(writer, "}\n");
    }
}

static void try_random_scripts(const QdVocabulary *vocabulary)
{
    const int count = rounds(30);
    Writer writer = {vocabulary};
    int played = 0;
    for (int round = 0; round < count; round++) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_autoptr(QdProblems) problems = qd_problems_new();
        writer.random = qd_random_new((uint64_t)round, 0);
        writer.text = text;
        put_script(&writer);
        g_autoptr(QdLevel) level = script_room(vocabulary->schema->name, text->str, problems);
        if (level == NULL)
            fail_msg("%s\n%s", text->str, problems_text(problems));
        played += qd_level_is_playable(level, problems) && play_script_room(level, (uint64_t)round, 90) > 5;
    }
    assert_true(played > count / 2);
    for (int row = 0; vocabulary->actions[row].word != NULL; row++)
        assert_true((writer.actions_used >> row & 1) != 0);
}

TEST(any_script_for_blast_plays_the_same_after_a_rollback)
{
    try_random_scripts(&qd_blast_vocabulary);
}

TEST(any_script_for_woods_does)
{
    try_random_scripts(&qd_woods_vocabulary);
}

TEST(any_script_for_clockwork_does)
{
    try_random_scripts(&qd_clockwork_vocabulary);
}

RUN_TESTS(CASE(any_script_for_blast_plays_the_same_after_a_rollback), CASE(any_script_for_woods_does),
          CASE(any_script_for_clockwork_does))

#include "sim/goal-check.h"

#include "base/i18n.h"
#include "base/intern.h"
#include "level/goal-table.h"
#include "script/program.h"

enum {
    UNCOUNTABLE = -1
};

static const QdProgram *program_of(const QdLevel *level)
{
    return (const QdProgram *)qd_level_type_set(level);
}

bool qd_level_offers_goals(const QdLevel *level)
{
    const QdVocabulary *vocabulary = qd_level_schema(level)->vocabulary;
    return qd_level_table(level, QD_GOAL_ROWS) == &qd_goal_table &&
           (vocabulary->applies == NULL || vocabulary->applies(level) || qd_level_has_goals(level));
}

static bool has_foes(const QdLevel *level, const GPtrArray *in_play)
{
    // A game's own creatures come from a table of its own, which is never without rows in play.
    for (size_t i = 0; i < QD_MAX_TABLES; i++) {
        const QdTableType *table = qd_level_table(level, qd_row_kind(i));
        if (table != NULL && table->add_default_rows != NULL)
            return true;
    }
    guint flag = 0;
    if (!g_ptr_array_find(program_of(level)->flags, qd_intern("evil"), &flag))
        return false;
    for (guint i = 0; i < in_play->len; i++) {
        if ((((const QdDefinition *)in_play->pdata[i])->casts >> flag & 1) != 0)
            return true;
    }
    return false;
}

static bool is_act(const QdInstruction *at, int32_t action)
{
    return at->op == QD_OP_ACT && at->number == action;
}

// Whether the code from here is sure to take its own block or object away.
static bool leaves_after(const QdInstruction *at, const QdDefinition *definition)
{
    for (; at->op != QD_OP_END && at->op != QD_OP_JUMP && at->op != QD_OP_JUMP_UNLESS; at++) {
        if ((is_act(at, QD_ACT_REMOVE) && at[-2].op == QD_OP_SELF) || is_act(at, QD_ACT_BECOME))
            return true;
    }
    // In a game with `stays`, a block without it goes when it is hit.
    const uint32_t stays = definition->vocabulary->staying_trait;
    const QdScriptState *rest = qd_definition_rest(definition);
    return stays != 0 && definition->is_block && (definition->traits & stays) == 0 &&
           definition->states->len == 1 && rest->transitions->len == 1 &&
           g_strcmp0(
               definition->vocabulary->triggers[g_array_index(rest->transitions, QdTransition, 0).trigger]
                   .word,
               "hit") == 0;
}

// The most that one of them can give. Code begins at 1, after a word of no meaning.
static int64_t worth_of(const QdProgram *program, const QdDefinition *definition)
{
    const QdInstruction *code = (const QdInstruction *)program->code->data;
    int64_t worth = 0;
    for (const QdInstruction *at = code + definition->code; at < code + definition->code_end; at++) {
        const bool scores =
            at->op == QD_OP_SET_SHARED && at->number == 0 && program->vocabulary->score != NULL;
        if (!scores && !is_act(at, QD_ACT_COLLECT))
            continue;
        const bool adds = scores && at[-1].op == QD_OP_ADD && at[-3].op == QD_OP_SHARED && at[-3].number == 0;
        const QdInstruction *amount = adds ? at - 2 : at - 1;
        if (scores && at[-1].op == QD_OP_SUBTRACT && at[-2].op == QD_OP_PUSH && at[-2].number >= 0 &&
            at[-3].op == QD_OP_SHARED && at[-3].number == 0)
            continue;
        if (scores != adds || amount->op != QD_OP_PUSH || !leaves_after(at, definition))
            return UNCOUNTABLE;
        worth +=
            amount->number == QD_NO_AMOUNT ? 1 : (MAX(amount->number, 0) + QD_FIXED_ONE - 1) / QD_FIXED_ONE;
    }
    return worth;
}

static bool is_made_in_play(const QdProgram *program, const GPtrArray *in_play, const QdDefinition *made)
{
    const QdInstruction *code = (const QdInstruction *)program->code->data;
    for (guint i = 0; i < in_play->len; i++) {
        const QdDefinition *maker = in_play->pdata[i];
        for (const QdInstruction *at = code + maker->code; at < code + maker->code_end; at++) {
            if (at->name == made->name &&
                (made->is_block ? is_act(at, QD_ACT_BECOME) : at->op == QD_OP_SPAWN))
                return true;
        }
    }
    return false;
}

static int64_t count_placed(const QdLevel *level, const uint32_t *symbols, const QdDefinition *definition)
{
    int64_t count = 0;
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS)
        count += !definition->is_block && object->type->name == definition->name;
    const size_t area = qd_rect_area(qd_level_bounds(level));
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        for (size_t i = 0; definition->is_block && block->type->name == definition->name && i < area; i++)
            count += symbols[i] == block->symbol;
    }
    return count;
}

static int64_t count_collectable(const QdLevel *level, const GPtrArray *in_play)
{
    g_autofree uint32_t *symbols = qd_level_flatten(level, qd_level_bounds(level));
    int64_t total = 0;
    for (guint i = 0; i < in_play->len; i++) {
        const int64_t worth = worth_of(program_of(level), in_play->pdata[i]);
        if (worth == UNCOUNTABLE ||
            (worth > 0 && is_made_in_play(program_of(level), in_play, in_play->pdata[i])))
            return UNCOUNTABLE;
        total += worth > 0 ? worth * count_placed(level, symbols, in_play->pdata[i]) : 0;
    }
    return total;
}

int32_t qd_level_count_collectable(const QdLevel *level)
{
    return (int32_t)CLAMP(count_collectable(level, program_of(level)->definitions), 0, INT32_MAX);
}

// The goal of a kind with the greatest amount, or with `sign` -1 the least; or NULL.
static const QdItem *extreme(const QdLevel *level, QdGoalKind kind, int64_t sign)
{
    const QdItem *found = NULL;
    QD_FOR_ITEMS(QdItem, goal, level, QD_GOAL_ROWS) {
        if (qd_item_number(goal, &qd_goal_kind) == kind &&
            (found == NULL ||
             sign * qd_item_number(goal, &qd_goal_amount) > sign * qd_item_number(found, &qd_goal_amount)))
            found = goal;
    }
    return found;
}

static int amount_of(const QdItem *goal)
{
    return (int)qd_item_number(goal, &qd_goal_amount);
}

void qd_level_check_goal_counts(const QdLevel *level, const GPtrArray *in_play, QdProblems *problems)
{
    if (!qd_level_has_goals(level))
        return;
    const QdItem *defeat = extreme(level, QD_GOAL_DEFEAT, 1);
    if (defeat != NULL && !has_foes(level, in_play))
        qd_problems_warn(problems, defeat->line,
                         _("a goal asks for defeating all foes, but the level has none"));
    const QdItem *collect = extreme(level, QD_GOAL_COLLECT, 1);
    const int64_t held = collect != NULL ? count_collectable(level, in_play) : UNCOUNTABLE;
    if (held > 0 && held < amount_of(collect))
        qd_problems_warn(problems, collect->line,
                         _("a goal asks for collecting %d, but the level holds only %d"), amount_of(collect),
                         (int)held);
    const QdItem *survive = extreme(level, QD_GOAL_SURVIVE, 1);
    const QdItem *time = extreme(level, QD_GOAL_TIME, -1);
    if (survive != NULL && time != NULL && amount_of(time) < amount_of(survive))
        qd_problems_warn(problems, time->line,
                         _("the time to beat, %d s, is shorter than the time to survive, %d s"),
                         amount_of(time), amount_of(survive));
}

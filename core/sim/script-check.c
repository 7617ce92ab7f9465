#include "sim/script-check.h"

#include "base/i18n.h"
#include "level/children.h"
#include "level/goal-table.h"
#include "level/markers.h"
#include "level/phrases.h"
#include "level/picture.h"
#include "level/query.h"
#include "level/symbols.h"
#include "level/types.h"
#include "level/wires.h"
#include "script/compiler.h"
#include "script/goals.h"
#include "script/setup.h"
#include "sim/check.h"
#include "sim/goal-check.h"
#include "sim/wire-check.h"

typedef struct {
    const QdLevel *level;
    const QdProgram *program;
    QdProblems *problems;
    GPtrArray *in_play; ///< The definitions of what the level holds, and of what that can spawn or become.
    uint64_t sent, heard;
} Checker;

static void check_unfinished(const QdLevel *level, QdProblems *problems)
{
    QD_FOR_ITEMS(QdItem, script, level, QD_SCRIPTS) {
        if (!qd_item_number(script, &qd_prop_unfinished))
            continue;
        g_autoptr(QdLevel) trial = qd_level_copy(level);
        g_autoptr(QdProblems) faults = qd_problems_new();
        qd_level_set_script(trial, qd_item_text(script, &qd_prop_name),
                            qd_item_text(script, &qd_prop_content), faults);
        g_autofree char *name = qd_text_excerpt(qd_item_text(script, &qd_prop_name));
        const QdProblem *fault = NULL;
        for (size_t i = qd_problems_length(faults); i-- > 0;)
            fault = qd_problems_get(faults, i)->severity == QD_SEVERITY_ERROR ? qd_problems_get(faults, i)
                                                                              : fault;
        // Translators: the last %s is the mistake.
        qd_problems_warn(problems, script->line + (fault != NULL ? MAX(fault->line - 1, 0) : 0),
                         _("the latest changes to `%s` are left out of play: %s"), name,
                         fault != NULL ? fault->message
                                       : _("they wait for you in the workshop’s Script tab"));
    }
}

static void check_translations(const QdLevel *level, QdProblems *problems)
{
    QD_FOR_ITEMS(QdItem, translation, level, QD_TRANSLATIONS) {
        for (const QdItem *const *phrase = qd_item_children(translation); *phrase != NULL; phrase++) {
            const char *source = qd_item_text(*phrase, &qd_phrase_source);
            g_autofree char *fault = qd_phrase_check_controls(source, qd_item_text(*phrase, &qd_phrase_text));
            if (fault == NULL)
                continue;
            g_autofree char *quoted = qd_text_excerpt(source);
            g_autofree char *code = qd_text_excerpt(qd_item_text(translation, &qd_prop_language));
            // Translators: a text, a language's code, and what is wrong with the text's translation.
            qd_problems_warn(problems, qd_item_is_shared(translation) ? 0 : (*phrase)->line,
                             _("for “%s” in the language %s, %s"), quoted, code, fault);
        }
    }
}

static void add_to_play(Checker *checker, const QdDefinition *definition)
{
    if (definition == NULL || g_ptr_array_find(checker->in_play, definition, NULL))
        return;
    g_ptr_array_add(checker->in_play, (void *)definition);
    checker->sent |= definition->sends;
    checker->heard |= definition->hears;
    for (QdCode code = definition->code; code < definition->code_end; code++) {
        const QdInstruction *at = &g_array_index(checker->program->code, QdInstruction, code);
        if (at->op == QD_OP_SPAWN || (at->op == QD_OP_ACT && at->number == QD_ACT_BECOME))
            add_to_play(checker, qd_program_find(checker->program, at->name, at->op == QD_OP_ACT));
    }
}

static void find_what_plays(Checker *checker)
{
    const QdLevel *level = checker->level;
    const QdObjectType *last = NULL;
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (object->type != last && object->type->signature != NULL)
            add_to_play(checker, qd_program_find(checker->program, object->type->name, false));
        last = object->type;
    }
    g_autofree uint32_t *symbols = qd_level_flatten(level, qd_level_bounds(level));
    g_autoptr(GHashTable) painted = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < qd_rect_area(qd_level_bounds(level)); i++) {
        if (i == 0 || symbols[i] != symbols[i - 1])
            g_hash_table_add(painted, GUINT_TO_POINTER(symbols[i]));
    }
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (block->type->signature != NULL && g_hash_table_contains(painted, GUINT_TO_POINTER(block->symbol)))
            add_to_play(checker, qd_program_find(checker->program, block->type->name, true));
    }
}

static void check_signals(const Checker *checker)
{
    for (guint i = 0; i < checker->in_play->len; i++) {
        const QdDefinition *definition = checker->in_play->pdata[i];
        for (guint signal = 0; signal < checker->program->signals->len; signal++) {
            const bool is_unheard = ((definition->sends & ~checker->heard) >> signal & 1) != 0;
            if (is_unheard || ((definition->hears & ~checker->sent) >> signal & 1) != 0)
                qd_problems_warn(checker->problems, definition->line,
                                 is_unheard
                                     ? _("`%s` sends the signal `%s`, but nothing in the level hears it")
                                     : _("`%s` waits for the signal `%s`, but nothing in the level sends it"),
                                 definition->name, (const char *)checker->program->signals->pdata[signal]);
        }
    }
}

static bool has_collectable(const Checker *checker)
{
    for (guint i = 0; i < checker->in_play->len; i++) {
        if (((const QdDefinition *)checker->in_play->pdata[i])->can_score)
            return true;
    }
    return false;
}

static bool has_goal_area(const QdLevel *level, const char *id)
{
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (qd_object_is(object, QD_GOAL_AREA) &&
            (*id == '\0' || strcmp(id, qd_item_text(&object->item, &qd_prop_id)) == 0))
            return true;
    }
    return false;
}

static void check_goal(Checker *checker, const QdItem *goal)
{
    const QdGoalKind kind = (QdGoalKind)qd_item_number(goal, &qd_goal_kind);
    const char *name = qd_item_text(goal, &qd_goal_name);
    g_autofree char *quoted = qd_text_excerpt(name);
    const uint64_t signal = kind == QD_GOAL_SIGNAL ? qd_signal_named(checker->program, name) : 0;
    checker->heard |= signal;
    if (kind == QD_GOAL_COLLECT && !has_collectable(checker))
        qd_problems_warn(checker->problems, goal->line,
                         _("a goal asks for collecting, but the level has nothing to collect"));
    else if (kind == QD_GOAL_SIGNAL && *name == '\0')
        qd_problems_warn(checker->problems, goal->line, _("a goal waits for a signal, but does not name it"));
    else if (kind == QD_GOAL_SIGNAL && (signal & checker->sent) == 0)
        qd_problems_warn(checker->problems, goal->line,
                         _("a goal waits for the signal `%s`, but nothing in the level sends it"), quoted);
    else if (kind == QD_GOAL_REACH && *name == '\0' && !has_goal_area(checker->level, name))
        qd_problems_warn(checker->problems, goal->line,
                         _("a goal asks for reaching a place, but the level has no goal area"));
    else if (kind == QD_GOAL_REACH && !has_goal_area(checker->level, name))
        qd_problems_warn(checker->problems, goal->line,
                         _("a goal asks for reaching `%s`, but no goal area has that id"), quoted);
}

static void check_live_cells(const QdLevel *level, QdProblems *problems)
{
    QdRuntime runtime = qd_runtime_from_level(level, NULL, (QdRandom){0});
    if (runtime.setting->n_live_cells > QD_MAX_LIVE_CELLS)
        qd_problems_error(problems, 0,
                          _("more cells listen for signals, keep time or are wired than the limit of %d"),
                          QD_MAX_LIVE_CELLS);
    qd_runtime_clear(&runtime);
}

bool qd_level_check_scripts(const QdLevel *level, QdProblems *problems)
{
    const size_t earlier = qd_problems_count(problems, QD_SEVERITY_ERROR);
    g_autoptr(QdProgram) program = qd_level_program(level, problems);
    if (qd_problems_count(problems, QD_SEVERITY_ERROR) > earlier)
        return false;
    check_unfinished(level, problems);
    check_translations(level, problems);
    for (guint i = 0; i < program->pictures->len; i++)
        qd_level_check_reference(level, g_array_index(program->pictures, QdPictureUse, i).reference,
                                 g_array_index(program->pictures, QdPictureUse, i).line, problems);
    if (!qd_level_needs_runtime(level))
        return true;
    g_autoptr(GPtrArray) in_play = g_ptr_array_new();
    Checker checker = {level, program, problems, in_play};
    find_what_plays(&checker);
    if (program->vocabulary->applies != NULL && !program->vocabulary->applies(level) &&
        (in_play->len > 0 || qd_level_has_goals(level) || qd_level_has_wires(level)))
        qd_problems_error(problems, 0, "%s", _(program->vocabulary->inapplicable_error));
    QD_FOR_ITEMS(QdItem, goal, level, QD_GOAL_ROWS)
        check_goal(&checker, goal);
    qd_level_check_goal_counts(level, in_play, problems);
    check_signals(&checker);
    qd_level_check_wires(level, problems);
    check_live_cells(level, problems);
    return true;
}

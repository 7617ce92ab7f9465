#include "sim/goal-words.h"

#include "base/i18n.h"
#include "level/phrases.h"
#include "sim/script-things.h"

static bool has_only_gems(const QdLevel *level)
{
    const GPtrArray *definitions = ((const QdProgram *)qd_level_type_set(level))->definitions;
    bool has_gems = false;
    for (guint i = 0; i < definitions->len; i++) {
        const QdDefinition *definition = definitions->pdata[i];
        if (definition->can_score && g_strcmp0(definition->title, "Gem") != 0)
            return false;
        has_gems |= definition->can_score;
    }
    return has_gems;
}

// The usual words, such as "Collect 5 things".
static char *usual_words(const QdLevel *level, const QdItem *row)
{
    const int32_t amount = (int32_t)qd_item_number(row, &qd_goal_amount);
    // Only Clockwork has a score that `collect` adds to.
    const bool counts_gears = qd_level_schema(level)->vocabulary->score != NULL;
    switch ((QdGoalKind)qd_item_number(row, &qd_goal_kind)) {
    case QD_GOAL_COLLECT:
        if (!counts_gears && has_only_gems(level))
            return g_strdup_printf(qd_plural("Collect %d gem", "Collect %d gems", amount), amount);
        return g_strdup_printf(counts_gears ? qd_plural("Collect %d gear", "Collect %d gears", amount)
                                            : qd_plural("Collect %d thing", "Collect %d things", amount),
                               amount);
    case QD_GOAL_DEFEAT:
        return g_strdup(_("Defeat every creature"));
    case QD_GOAL_SURVIVE:
        return g_strdup_printf(qd_plural("Survive for %d second", "Survive for %d seconds", amount), amount);
    case QD_GOAL_REACH:
        return g_strdup(_("Reach the flag"));
    case QD_GOAL_TIME:
        return g_strdup_printf(qd_plural("Finish within %d second", "Finish within %d seconds", amount),
                               amount);
    default:
        return g_strdup_printf(_("Set off the signal “%s”"), qd_item_text(row, &qd_goal_name));
    }
}

char *qd_goal_words(const QdLevel *level, const QdItem *row)
{
    const char *own = qd_item_text(row, &qd_goal_text);
    return *own != '\0' ? g_strdup(qd_level_phrase(level, own)) : usual_words(level, row);
}

char *qd_goal_count_text(QdGoalProgress progress)
{
    const int32_t left = progress.wanted - progress.done;
    if (progress.kind == QD_GOAL_SURVIVE || progress.kind == QD_GOAL_TIME)
        return g_strdup_printf("%d:%02d", left / 60, left % 60);
    if (progress.kind == QD_GOAL_COLLECT || progress.kind == QD_GOAL_DEFEAT)
        return g_strdup_printf("%d/%d", progress.done, progress.wanted);
    return g_strdup("");
}

bool qd_goal_is_by_side(QdGoalKind kind)
{
    return kind == QD_GOAL_COLLECT || kind == QD_GOAL_REACH;
}

char *qd_loss_words(const QdSession *session)
{
    const QdStatus *status = qd_session_status(session);
    const QdRuntime *runtime = qd_session_runtime(session);
    if (!status->over || status->winners != 0)
        return NULL;
    if (status->ticks_left == 0 || qd_goals_have_failed(runtime))
        return g_strdup(_("Time ran out."));
    if (runtime == NULL || !runtime->is_losing)
        return NULL;
    for (const QdSpeech *speech = runtime->speeches; speech < runtime->speeches + QD_MAX_SPEECHES; speech++) {
        if (speech->text != NULL && *speech->text != '\0' && speech->tick == runtime->tick)
            return g_strdup(qd_level_phrase(qd_session_room(session), speech->text));
    }
    return g_strdup(_("Something in the level ended the game."));
}

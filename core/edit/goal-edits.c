#include "edit/goal-edits.h"

#include "base/error.h"
#include "base/i18n.h"
#include "edit/structure.h"
#include "level/markers.h"
#include "level/query.h"
#include "script/program.h"
#include "sim/goal-check.h"
#include "sim/goal-words.h"

enum {
    MAX_LISTED_AREAS = 100
};

bool qd_goal_kind_has_amount(QdGoalKind kind)
{
    return kind == QD_GOAL_COLLECT || kind == QD_GOAL_SURVIVE || kind == QD_GOAL_TIME;
}

static void clear_target(void *target)
{
    g_free(((QdGoalTarget *)target)->label);
    g_free(((QdGoalTarget *)target)->name);
}

// Takes the label.
static void add_target(GArray *targets, guint index, char *label, const char *name, uint32_t area)
{
    QdGoalTarget target = {.name = g_strdup(name), .area = area};
    target.label = label;
    g_array_insert_val(targets, index, target);
}

static void list_signals(const QdLevel *level, GArray *targets)
{
    const QdProgram *program = (const QdProgram *)qd_level_type_set(level);
    uint64_t sent = 0;
    for (guint i = 0; i < program->definitions->len; i++)
        sent |= ((const QdDefinition *)program->definitions->pdata[i])->sends;
    for (guint i = 0; i < program->signals->len; i++) {
        if ((sent >> i & 1) != 0)
            add_target(targets, targets->len, qd_text_excerpt(program->signals->pdata[i]),
                       program->signals->pdata[i], 0);
    }
}

static void list_areas(const QdLevel *level, GArray *targets)
{
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (!qd_object_is(object, QD_GOAL_AREA) || targets->len == MAX_LISTED_AREAS)
            continue;
        // Translators: a goal area, by its column and row.
        add_target(targets, targets->len,
                   g_strdup_printf(_("Area at %d, %d"), object->cell.x, object->cell.y),
                   qd_item_text(&object->item, &qd_prop_id), object->item.key);
    }
}

static GArray *list_offered(const QdLevel *level, QdGoalKind kind)
{
    GArray *targets = g_array_new(FALSE, FALSE, sizeof(QdGoalTarget));
    g_array_set_clear_func(targets, clear_target);
    if (kind == QD_GOAL_SIGNAL)
        list_signals(level, targets);
    else if (kind == QD_GOAL_REACH)
        list_areas(level, targets);
    return targets;
}

bool qd_level_has_goal_targets(const QdLevel *level, QdGoalKind kind)
{
    g_autoptr(GArray) targets = list_offered(level, kind);
    return targets->len > 0;
}

GArray *qd_goal_list_targets(const QdLevel *level, const QdItem *goal, guint *chosen)
{
    const QdGoalKind kind = (QdGoalKind)qd_item_number(goal, &qd_goal_kind);
    const char *name = qd_item_text(goal, &qd_goal_name);
    GArray *targets = list_offered(level, kind);
    if (kind == QD_GOAL_REACH || *name == '\0')
        add_target(targets, 0, g_strdup(kind == QD_GOAL_REACH ? _("Any goal area") : _("None yet")), "", 0);
    for (*chosen = 0; *chosen < targets->len; ++*chosen) {
        if ((kind == QD_GOAL_SIGNAL ? g_ascii_strcasecmp
                                    : strcmp)(g_array_index(targets, QdGoalTarget, *chosen).name, name) == 0)
            return targets;
    }
    add_target(targets, targets->len, qd_text_excerpt(name), name, 0);
    return targets;
}

void qd_goal_set_target(QdLevel *level, size_t index, const QdGoalTarget *target)
{
    const ptrdiff_t area = *target->name == '\0' ? qd_level_index_of(level, QD_OBJECTS, target->area) : -1;
    g_autofree char *name = area >= 0 ? qd_objects_free_id(level, "goal") : g_strdup(target->name);
    if (area >= 0)
        qd_item_set_text(qd_level_edit(level, QD_OBJECTS, (size_t)area), &qd_prop_id, name);
    qd_item_set_text(qd_level_edit(level, QD_GOAL_ROWS, index), &qd_goal_name, name);
}

// Players who share a score are not rivals.
static int32_t count_rivals(const QdLevel *level)
{
    return qd_level_schema(level)->vocabulary->score != NULL
               ? 1
               : MAX(__builtin_popcount(qd_level_seats(level)), 1);
}

// All that there is, or so much that one of the rivals must come by it.
static int64_t usual_amount(const QdLevel *level, QdGoalKind kind)
{
    static const int64_t USUAL[] = {[QD_GOAL_COLLECT] = 10, [QD_GOAL_SURVIVE] = 30, [QD_GOAL_TIME] = 60};
    const int64_t held = kind == QD_GOAL_COLLECT ? qd_level_count_collectable(level) : 0;
    const int32_t rivals = count_rivals(level);
    return held > 0 ? MIN((held + rivals - 1) / rivals, qd_goal_amount.max) : USUAL[kind];
}

void qd_goal_set_kind(QdLevel *level, size_t index, QdGoalKind kind)
{
    g_autoptr(GArray) signals = kind == QD_GOAL_SIGNAL ? list_offered(level, kind) : NULL;
    QdItem *goal = qd_level_edit(level, QD_GOAL_ROWS, index);
    qd_item_set_number(goal, &qd_goal_kind, kind);
    qd_item_unset(goal, &qd_goal_amount);
    if (qd_goal_kind_has_amount(kind))
        qd_item_set_number(goal, &qd_goal_amount, usual_amount(level, kind));
    qd_item_set_text(goal, &qd_goal_name,
                     signals != NULL && signals->len > 0 ? g_array_index(signals, QdGoalTarget, 0).name : "");
}

bool qd_goals_add(QdLevel *level, QdGoalKind kind, GError **error)
{
    if (qd_level_room(level, QD_GOAL_ROWS) == 0)
        return qd_fail(error, _("a level can have no more than %d goals"), QD_MAX_GOALS);
    qd_level_append(level, qd_row_new(qd_level_schema(level), QD_GOAL_ROWS));
    qd_goal_set_kind(level, qd_level_count(level, QD_GOAL_ROWS) - 1, kind);
    // Among rivals such a goal is a race.
    if (qd_level_count(level, QD_GOAL_ROWS) == 1 && qd_goal_is_by_side(kind) && count_rivals(level) > 1)
        qd_level_set_setting(level, &qd_prop_goals_win, true);
    return true;
}

#include "edit/picks.h"

#include "base/i18n.h"
#include "edit/finding.h"
#include "level/types.h"
#include "script/program.h"

// No type's name begins with a digit.
static const char *block_id(gunichar symbol)
{
    char id[16];
    g_snprintf(id, sizeof id, "%u", symbol);
    return g_intern_string(id);
}

static bool is_declared_by_level(const QdLevel *level, const char *name, bool is_block)
{
    const QdProgram *program = (const QdProgram *)qd_level_type_set(level);
    const QdDefinition *definition = program != NULL ? qd_program_find(program, name, is_block) : NULL;
    return definition != NULL && !definition->is_built_in;
}

static QdPickGroup group_of_block(const QdLevel *level, const QdBlock *block)
{
    if (!qd_block_is_built_in(block) || is_declared_by_level(level, block->type->name, true))
        return QD_PICKS_OWN;
    return block->symbol == QD_EMPTY || block->symbol == QD_WALL || block->symbol == QD_CRUMBLING
               ? QD_PICKS_TERRAIN
               : QD_PICKS_SPECIAL;
}

static int compare_groups(const void *a, const void *b)
{
    return (int)((const QdPick *)a)->group - (int)((const QdPick *)b)->group;
}

GArray *qd_picks_list(const QdLevel *level)
{
    GArray *picks = g_array_new(FALSE, FALSE, sizeof(QdPick));
    QD_FOR_OBJECT_TYPES(type, level) {
        const QdPick pick = {g_intern_string(type->name),
                             is_declared_by_level(level, type->name, false) ? QD_PICKS_OWN : QD_PICKS_OBJECTS,
                             .type = type};
        if (type->applies == NULL || type->applies(level))
            g_array_append_val(picks, pick);
    }
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        const QdPick pick = {block_id(block->symbol), group_of_block(level, block), block};
        if (qd_item_is_part(&block->item))
            continue;
        if (!qd_block_is_built_in(block) || block->type->applies == NULL || block->type->applies(level))
            g_array_append_val(picks, pick);
    }
    // The sort is stable.
    g_array_sort(picks, compare_groups);
    return picks;
}

const QdPick *qd_picks_find(const GArray *picks, const char *id)
{
    for (guint i = 0; i < picks->len; i++) {
        if (g_array_index(picks, QdPick, i).id == id)
            return &g_array_index(picks, QdPick, i);
    }
    return NULL;
}

const char *qd_pick_label(const QdPick *pick)
{
    return pick->block != NULL ? qd_block_label(pick->block) : qd_object_type_label(pick->type);
}

const char *qd_pick_description(const QdPick *pick)
{
    if (pick->block == NULL)
        return qd_translate("object", pick->type->description);
    return qd_block_is_built_in(pick->block) ? qd_translate("block", pick->block->type->description) : NULL;
}

bool qd_pick_matches(const QdPick *pick, const char *query)
{
    return qd_query_matches(query, qd_pick_label(pick),
                            pick->block != NULL ? qd_block_name(pick->block) : pick->type->name);
}

const char *qd_pick_in_hand(QdWorkbench *bench)
{
    const QdToolOptions *options = qd_workbench_options(bench);
    if (options->layer != QD_TERRAIN)
        return NULL;
    if (options->tool == QD_TOOL_OBJECT)
        return options->object != NULL ? g_intern_string(options->object->name) : NULL;
    const bool holds_block = options->tool == QD_TOOL_OBSTACLE ||
                             (qd_tool_paints(options->tool) && qd_workbench_stamp(bench) == NULL);
    return holds_block ? block_id(options->block) : NULL;
}

void qd_pick_take(const QdPick *pick, QdWorkbench *bench)
{
    if (pick->block == NULL) {
        qd_workbench_choose_object(bench, pick->type);
        return;
    }
    qd_workbench_select_item(bench, 0);
    qd_workbench_choose_block(bench, pick->block->symbol);
}

void qd_recent_picks_note(QdRecentPicks *recent, const char *id)
{
    size_t place = 0;
    for (size_t i = 1; i < QD_MAX_RECENT_PICKS && recent->ids[place] != id; i++) {
        if (recent->ids[i] == id || recent->used[i] < recent->used[place])
            place = i;
    }
    recent->ids[place] = id;
    recent->used[place] = ++recent->clock;
}

void qd_recent_picks_keep(QdRecentPicks *recent, const GArray *picks)
{
    for (size_t i = 0; i < QD_MAX_RECENT_PICKS; i++) {
        if (qd_picks_find(picks, recent->ids[i]) == NULL) {
            recent->ids[i] = NULL;
            recent->used[i] = 0;
        }
    }
}

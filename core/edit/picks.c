#include "edit/picks.h"

#include "base/i18n.h"
#include "base/intern.h"
#include "edit/finding.h"
#include "edit/piece-hand.h"
#include "level/types.h"
#include "script/phrase-list.h"
#include "script/program.h"

// No type's name begins with a digit.
static const char *block_id(gunichar symbol)
{
    char id[16];
    g_snprintf(id, sizeof id, "%u", symbol);
    return qd_intern(id);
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

static const QdPiece *piece_of_block(const QdLevel *level, const QdBlock *block)
{
    return qd_block_is_built_in(block) ? qd_level_piece_of_type(level, block->type->name, true) : NULL;
}

// A piece as the level has it, or would. It has no id when the designer has taken it out of its script.
static QdPick pick_of_piece(const QdLevel *level, const QdPiece *piece)
{
    const bool is_new = qd_level_lacks_piece(level, piece);
    const QdDefinition *definition = is_new ? piece->definition : qd_level_piece_definition(level, piece);
    if (definition == NULL)
        return (QdPick){0};
    return (QdPick){piece->id,
                    QD_PICKS_PIECES,
                    definition->is_block ? qd_level_block(is_new ? piece->sample : level, definition->symbol)
                                         : NULL,
                    definition->is_block ? NULL : definition->type,
                    piece,
                    is_new};
}

static void list_pieces(const QdLevel *level, GArray *picks)
{
    size_t count = 0;
    const QdPiece *pieces = qd_level_pieces(level, &count);
    for (size_t i = 0; i < count; i++) {
        const QdPick pick = pick_of_piece(level, &pieces[i]);
        if (pick.id != NULL)
            g_array_append_val(picks, pick);
    }
}

GArray *qd_picks_list(const QdLevel *level)
{
    GArray *picks = g_array_new(FALSE, FALSE, sizeof(QdPick));
    QD_FOR_OBJECT_TYPES(type, level) {
        const QdPick pick = {qd_intern(type->name),
                             is_declared_by_level(level, type->name, false) ? QD_PICKS_OWN : QD_PICKS_OBJECTS,
                             .type = type};
        if ((type->applies == NULL || type->applies(level)) &&
            qd_level_piece_of_type(level, type->name, false) == NULL)
            g_array_append_val(picks, pick);
    }
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        const QdPick pick = {block_id(block->symbol), group_of_block(level, block), block};
        if (qd_item_is_part(&block->item) || piece_of_block(level, block) != NULL)
            continue;
        if (!qd_block_is_built_in(block) || block->type->applies == NULL || block->type->applies(level))
            g_array_append_val(picks, pick);
    }
    list_pieces(level, picks);
    for (guint i = 0; i < picks->len; i++) {
        QdPick *pick = &g_array_index(picks, QdPick, i);
        pick->label = pick->block != NULL ? qd_level_block_label(level, pick->block)
                                          : qd_level_object_label(level, pick->type);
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
    if (pick->label != NULL)
        return pick->label;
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
    const QdLevel *level = qd_workbench_level(bench);
    const QdPiece *piece = qd_workbench_new_piece(bench);
    if (piece != NULL)
        return piece->id;
    if (options->layer != QD_TERRAIN)
        return NULL;
    if (options->tool == QD_TOOL_OBJECT && options->object != NULL) {
        piece = qd_level_piece_of_type(level, options->object->name, false);
        return piece != NULL ? piece->id : qd_intern(options->object->name);
    }
    if (options->tool != QD_TOOL_OBSTACLE &&
        (!qd_tool_paints(options->tool) || qd_workbench_stamp(bench) != NULL))
        return NULL;
    piece = piece_of_block(level, qd_level_block(level, options->block));
    return piece != NULL ? piece->id : block_id(options->block);
}

void qd_pick_take(const QdPick *pick, QdWorkbench *bench)
{
    if (pick->block != NULL || pick->piece != NULL)
        qd_workbench_select_item(bench, 0);
    if (pick->piece != NULL)
        qd_workbench_choose_piece(bench, pick->piece);
    else if (pick->block != NULL)
        qd_workbench_choose_block(bench, pick->block->symbol);
    else
        qd_workbench_choose_object(bench, pick->type);
}

void qd_pick_step(QdWorkbench *bench, int step)
{
    g_autoptr(GArray) picks = qd_picks_list(qd_workbench_level(bench));
    const QdPick *held = qd_picks_find(picks, qd_pick_in_hand(bench));
    if (held == NULL || held->block == NULL)
        held = qd_picks_find(picks, block_id(qd_workbench_options(bench)->block));
    const QdPick *all = &g_array_index(picks, QdPick, 0);
    const ptrdiff_t count = picks->len;
    ptrdiff_t index = held != NULL ? held - all : 0;
    do
        index = (index + step + count) % count;
    while (all[index].block == NULL);
    qd_pick_take(&all[index], bench);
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

#include "script/outlook.h"

#include "base/work.h"
#include "script/actor.h"
#include "script/cells.h"
#include "script/forms.h"
#include "script/touches.h"

typedef struct {
    bool is_known;
    uint32_t forms;
    QdProspect prospect;
} Block;

struct QdOutlook {
    const QdSetting *setting;
    QdViewpoint viewpoint;
    GHashTable *secrets; ///< For each definition that has any, a bit for each such variable.
    Block *blocks;
};

static const QdInstruction *instruction_at(const QdProgram *program, QdCode code)
{
    return &g_array_index(program->code, QdInstruction, code);
}

static bool rolls(const QdInstruction *at)
{
    return at->op == QD_OP_CALL && at->number == QD_FUNCTION_RANDOM;
}

// What chance may have set: directly, or through whatever else the script reads or is set by.
static uint32_t find_secrets(const QdProgram *program, const QdDefinition *definition,
                             GHashTable *set_by_others)
{
    uint32_t assigned = 0;
    uint32_t secrets = 0;
    bool is_tainted = false;
    for (QdCode code = definition->code; code < definition->code_end; code++) {
        const QdInstruction *at = instruction_at(program, code);
        assigned |= at->op == QD_OP_SET_VARIABLE ? 1U << at->number : 0;
        is_tainted |= rolls(at) || at->op == QD_OP_SHARED || at->op == QD_OP_VARIABLE_OF;
    }
    for (size_t i = 0; i < definition->n_variables; i++)
        secrets |= (uint32_t)(g_hash_table_contains(set_by_others, definition->variables[i].name) != 0) << i;
    return is_tainted || secrets != 0 ? secrets | assigned : 0;
}

QdOutlook *qd_outlook_new(const QdRuntime *runtime, const QdViewpoint *viewpoint)
{
    const QdProgram *program = runtime->setting->program;
    QdOutlook *outlook = g_new(QdOutlook, 1);
    *outlook = (QdOutlook){runtime->setting, *viewpoint, g_hash_table_new(NULL, NULL),
                           g_new0(Block, runtime->setting->blocks->len)};
    g_autoptr(GHashTable) set_by_others = g_hash_table_new(NULL, NULL);
    bool has_chance = false;
    for (QdCode code = 0; code < (QdCode)program->code->len; code++) {
        const QdInstruction *at = instruction_at(program, code);
        has_chance |= rolls(at);
        if (at->op == QD_OP_SET_VARIABLE_OF || at->op == QD_OP_SET_FIELD)
            g_hash_table_add(set_by_others, (void *)at->name);
    }
    for (guint i = 0; has_chance && i < program->definitions->len; i++)
        g_hash_table_insert(
            outlook->secrets, program->definitions->pdata[i],
            GUINT_TO_POINTER(find_secrets(program, program->definitions->pdata[i], set_by_others)));
    return outlook;
}

void qd_outlook_free(QdOutlook *outlook)
{
    g_hash_table_unref(outlook->secrets);
    g_free(outlook->blocks);
    g_free(outlook);
}

static QdOutcome foresee(const QdOutlook *outlook, QdSighting sighting, const int32_t *variables,
                         QdOccasion occasion)
{
    const uint32_t secrets = GPOINTER_TO_UINT(g_hash_table_lookup(outlook->secrets, sighting.definition));
    for (size_t i = 0; i < sighting.definition->n_variables; i++) {
        // A fuse is seen to be lit, but not for how long.
        const bool is_out = sighting.definition->variables[i].is_timer && variables[i] <= 0;
        sighting.variables[i] = (secrets >> i & 1) != 0 && !is_out ? QD_UNKNOWN : qd_exactly(variables[i]);
    }
    return qd_foresee(outlook->setting->program, &outlook->viewpoint, &sighting, occasion);
}

static const Block *study(QdOutlook *outlook, uint32_t index)
{
    Block *block = &outlook->blocks[index];
    const QdTileType *tile = &g_array_index(outlook->setting->blocks, QdTileType, index);
    if (block->is_known || tile->definition == NULL)
        return block;
    block->is_known = true;
    block->forms = qd_block_forms(outlook->setting->program, tile->definition);
    for (int occasion = 0; occasion < QD_OCCASIONS; occasion++)
        block->prospect.when[occasion] =
            foresee(outlook, (QdSighting){tile->definition, qd_definition_rest(tile->definition)},
                    tile->variables, (QdOccasion)occasion);
    return block;
}

const QdProspect *qd_outlook_block(QdOutlook *outlook, uint32_t block)
{
    return &study(outlook, block)->prospect;
}

uint32_t qd_outlook_forms(QdOutlook *outlook, uint32_t block)
{
    return study(outlook, block)->forms;
}

QdOutcome qd_outlook_actor(QdOutlook *outlook, const QdActor *actor, QdOccasion occasion)
{
    return foresee(outlook, (QdSighting){actor->definition, actor->state, MAX(actor->ticks, 0)},
                   actor->variables, occasion);
}

QdOutcome qd_outlook_cell(QdOutlook *outlook, const QdRuntime *runtime, QdPoint cell, QdOccasion occasion)
{
    const uint32_t value = qd_grid_get(runtime->cells, cell);
    const QdActor *resident = (value & QD_CELL_BUSY) != 0 ? qd_cell_resident(runtime, cell) : NULL;
    return resident != NULL ? qd_outlook_actor(outlook, resident, occasion)
                            : qd_outlook_block(outlook, value & QD_CELL_BLOCK)->when[occasion];
}

QdRect qd_actor_ground(const QdRuntime *runtime, const QdActor *actor)
{
    const QdRect box = qd_actor_touch_box(runtime, actor);
    return qd_rect_intersect(qd_rect_coarsen(box, QD_SCRIPT_CELL), runtime->setting->bounds);
}

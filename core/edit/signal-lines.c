#include "edit/signal-lines.h"

#include "edit/wiring.h"
#include "level/markers.h"
#include "script/program.h"

enum {
    MAX_PARTNERS = 1000
};

typedef struct {
    QdPoint place;
    uint64_t sends, hears;
} Party;

typedef struct {
    QdWorkbench *bench;
    const QdLevel *level;
    GArray *chosen, *others;
} Search;

static bool signals(QdRole role)
{
    return (role.sends | role.hears) != 0;
}

static void add_party(GArray *parties, QdPoint place, QdRole role)
{
    const Party party = {place, role.sends, role.hears};
    if (signals(role) && parties->len < MAX_PARTNERS)
        g_array_append_val(parties, party);
}

static void find_objects(const Search *search)
{
    const QdToolOptions *options = qd_workbench_options(search->bench);
    const QdObjectType *in_hand =
        options->tool == QD_TOOL_OBJECT && !qd_workbench_has_selection(search->bench) ? options->object
                                                                                      : NULL;
    const QdObjectType *type = NULL;
    QdRole role = {0};
    QD_FOR_ITEMS(QdObject, object, search->level, QD_OBJECTS) {
        const bool is_chosen = object->type == in_hand || qd_workbench_is_selected(search->bench, object);
        role = object->type == type ? role : qd_object_type_role(search->level, object->type);
        type = object->type;
        if (is_chosen && qd_object_is(object, QD_WIRE_END))
            add_party(search->chosen, qd_wire_anchor(object), qd_object_role(search->level, object));
        else if (signals(role))
            add_party(is_chosen ? search->chosen : search->others, qd_wire_anchor(object), role);
    }
}

// 0 unless it sends or hears.
static gunichar block_in_hand(const Search *search)
{
    const QdToolOptions *options = qd_workbench_options(search->bench);
    const QdBlock *block = qd_level_block(search->level, options->block);
    return qd_tool_paints(options->tool) && qd_workbench_stamp(search->bench) == NULL && block != NULL &&
                   signals(qd_block_role(search->level, block))
               ? options->block
               : 0;
}

static bool has_signalling_block(const QdLevel *level)
{
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (signals(qd_block_role(level, block)))
            return true;
    }
    return false;
}

// A cell stands for the like ones to its right and below it.
static void find_blocks(const Search *search, gunichar in_hand)
{
    const QdRect bounds = qd_level_bounds(search->level);
    const QdMask *selection = qd_workbench_selection(search->bench);
    g_autofree uint32_t *symbols = qd_level_flatten(search->level, bounds);
    g_autoptr(GHashTable) signalling = g_hash_table_new(NULL, NULL);
    QD_FOR_ITEMS(QdBlock, block, search->level, QD_BLOCKS) {
        if (signals(qd_block_role(search->level, block)))
            g_hash_table_insert(signalling, GUINT_TO_POINTER(block->symbol), (void *)block);
    }
    const QdBlock *block = NULL;
    const uint32_t *at = symbols;
    QD_FOR_CELLS(cell, bounds) {
        const uint32_t *symbol = at++;
        if (symbol == symbols || symbol[-1] != *symbol)
            block = g_hash_table_lookup(signalling, GUINT_TO_POINTER(*symbol));
        if (block == NULL)
            continue;
        const bool is_selected = qd_mask_has(selection, cell);
        if ((cell.x > 0 && symbol[-1] == *symbol &&
             qd_mask_has(selection, qd_point_step(cell, QD_WEST)) == is_selected) ||
            (cell.y > 0 && symbol[-bounds.width] == *symbol &&
             qd_mask_has(selection, qd_point_step(cell, QD_NORTH)) == is_selected))
            continue;
        add_party(is_selected || *symbol == in_hand ? search->chosen : search->others, qd_middle_of(cell),
                  qd_block_role(search->level, block));
    }
}

static void add_line(GArray *lines, const QdProgram *program, const Party *sender, const Party *listener)
{
    const uint64_t shared = sender->sends & listener->hears;
    if (shared == 0 || lines->len >= QD_MAX_SIGNAL_LINES || qd_point_equal(sender->place, listener->place))
        return;
    guint signal = 0;
    while ((shared >> signal & 1) == 0)
        signal++;
    const QdSignalLine line = {sender->place, listener->place, program->signals->pdata[signal]};
    g_array_append_val(lines, line);
}

GArray *qd_workbench_signal_lines(QdWorkbench *self)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(QdSignalLine));
    const QdLevel *level = qd_workbench_level(self);
    const QdProgram *program = (const QdProgram *)qd_level_type_set(level);
    if (program == NULL || program->signals->len == 0 || qd_workbench_options(self)->layer != QD_TERRAIN)
        return lines;
    g_autoptr(GArray) chosen = g_array_new(FALSE, FALSE, sizeof(Party));
    g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(Party));
    const Search search = {self, level, chosen, others};
    const gunichar in_hand = block_in_hand(&search);
    find_objects(&search);
    if ((chosen->len > 0 || in_hand != 0 || !qd_mask_is_empty(qd_workbench_selection(self))) &&
        has_signalling_block(level))
        find_blocks(&search, in_hand);
    for (guint i = 0; i < chosen->len && lines->len < QD_MAX_SIGNAL_LINES; i++) {
        const Party *party = &g_array_index(chosen, Party, i);
        for (guint n = 0; n < chosen->len; n++)
            add_line(lines, program, party, &g_array_index(chosen, Party, n));
        for (guint n = 0; n < others->len; n++) {
            add_line(lines, program, party, &g_array_index(others, Party, n));
            add_line(lines, program, &g_array_index(others, Party, n), party);
        }
    }
    return lines;
}

#include "level/symbols.h"

#include "level/prefab.h"
#include "level/query.h"

enum {
    /// Letters that nobody types by accident.
    FIRST_SPARE = 0x100
};

gunichar qd_level_spare_symbol(const QdLevel *level, const QdLevel *other)
{
    gunichar symbol = FIRST_SPARE;
    while (qd_level_block(level, symbol) != NULL || qd_level_block(other, symbol) != NULL)
        symbol++;
    return symbol;
}

void qd_block_claim_symbol(QdBlock *block, const QdLevel *level, gunichar symbol)
{
    const bool is_taken = qd_level_block(level, symbol) != NULL;
    block->symbol = is_taken ? qd_level_spare_symbol(level, level) : symbol;
    block->file_symbol = is_taken ? symbol : 0;
}

bool qd_level_uses_symbol(const QdLevel *level, gunichar symbol)
{
    const QdRect bounds = qd_level_bounds(level);
    uint32_t cells[QD_MAX_SIDE];
    for (int32_t y = 0; y < bounds.height; y++) {
        qd_grid_read(qd_level_grid(level, QD_TERRAIN), (QdRect){0, y, bounds.width, 1}, cells);
        for (int32_t x = 0; x < bounds.width; x++) {
            if (cells[x] == symbol)
                return true;
        }
    }
    QD_FOR_ITEMS(QdObstacle, obstacle, level, QD_OBSTACLES) {
        if (obstacle->symbol == symbol)
            return true;
    }
    QD_FOR_ITEMS(QdPrefab, prefab, level, QD_PREFABS) {
        if (qd_level_uses_symbol(prefab->body, symbol))
            return true;
    }
    return false;
}

void qd_level_replace_symbol(QdLevel *level, gunichar old, gunichar symbol)
{
    const QdRect bounds = qd_level_bounds(level);
    QdGrid **terrain = qd_level_edit_grid(level, QD_TERRAIN);
    QD_FOR_CELLS(cell, bounds) {
        if (qd_grid_get(*terrain, cell) == old)
            qd_grid_set(terrain, cell, symbol);
    }
    for (size_t i = 0; i < qd_level_count(level, QD_OBSTACLES); i++) {
        if (((const QdObstacle *)qd_level_get(level, QD_OBSTACLES, i))->symbol == old)
            ((QdObstacle *)qd_level_edit(level, QD_OBSTACLES, i))->symbol = symbol;
    }
    for (size_t i = 0; i < qd_level_count(level, QD_PREFABS); i++) {
        if (qd_level_uses_symbol(((const QdPrefab *)qd_level_get(level, QD_PREFABS, i))->body, old))
            qd_level_replace_symbol(qd_level_edit_body(level, i), old, symbol);
    }
}

// Blocks are listed built-in, shared and own, so the later one wins.
static QdSymbolMap *map_claims(const QdLevel *level)
{
    QdSymbolMap *map = g_hash_table_new(NULL, NULL);
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (!block->yields)
            qd_symbol_map_set(map, qd_block_file_symbol(block), block->symbol);
    }
    return map;
}

QdSymbolMap *qd_symbol_map_for_reading(const QdLevel *level, const QdLevel *library)
{
    QdSymbolMap *map = map_claims(level);
    // Where the level has its own version of a project's block, the project's symbol means that too.
    for (size_t i = 0; library != NULL && i < qd_level_count(library, QD_BLOCKS); i++) {
        const QdBlock *shared = qd_level_get(library, QD_BLOCKS, i);
        const bool is_free = qd_symbol_map_get(map, qd_block_file_symbol(shared)) == 0;
        const QdBlock *own = is_free ? qd_level_find_block(level, qd_block_name(shared), NULL) : NULL;
        if (own != NULL)
            qd_symbol_map_set(map, qd_block_file_symbol(shared), own->symbol);
    }
    return map;
}

QdSymbolMap *qd_symbol_map_for_writing(const QdLevel *level)
{
    bool is_needed = false;
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS)
        is_needed |= block->file_symbol != 0;
    if (!is_needed)
        return NULL;
    g_autoptr(GHashTable) claims = map_claims(level);
    QdSymbolMap *map = g_hash_table_new(NULL, NULL);
    gunichar spare = FIRST_SPARE;
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        while (qd_symbol_map_get(claims, spare) != 0)
            spare++;
        const bool has_won = qd_symbol_map_get(claims, qd_block_file_symbol(block)) == block->symbol;
        qd_symbol_map_set(map, block->symbol, has_won ? qd_block_file_symbol(block) : spare++);
    }
    return map;
}

#pragma once

#include "level/level.h"

/// In a file, a level's own symbol wins over its project's, and that over a built-in one. In memory, the
/// built-in blocks keep their symbols, which the games rely on, and a block that loses its own gets a spare
/// one. Rows are translated as they are read and written.

static inline gunichar qd_block_file_symbol(const QdBlock *block)
{
    return block->file_symbol != 0 ? block->file_symbol : block->symbol;
}

/// A symbol that no block has in either level.
gunichar qd_level_spare_symbol(const QdLevel *level, const QdLevel *other);

/// Gives a block that is about to be added the symbol that files call it by, or a spare one if that is taken.
void qd_block_claim_symbol(QdBlock *block, const QdLevel *level, gunichar symbol);

/// Whether a cell or an obstacle has it, in the level or in one of its prefabs.
bool qd_level_uses_symbol(const QdLevel *level, gunichar symbol);
void qd_level_replace_symbol(QdLevel *level, gunichar old, gunichar symbol);

/// Maps one symbol to another. NULL maps each to itself.
typedef GHashTable QdSymbolMap;

/// 0 for a symbol that the map lacks.
static inline gunichar qd_symbol_map_get(QdSymbolMap *map, gunichar symbol)
{
    return map != NULL ? GPOINTER_TO_UINT(g_hash_table_lookup(map, GUINT_TO_POINTER(symbol))) : symbol;
}

static inline void qd_symbol_map_set(QdSymbolMap *map, gunichar from, gunichar to)
{
    g_hash_table_insert(map, GUINT_TO_POINTER(from), GUINT_TO_POINTER(to));
}

/// From a file's symbols to those in memory. `library` is the level's project's, or NULL.
QdSymbolMap *qd_symbol_map_for_reading(const QdLevel *level, const QdLevel *library);

/// The reverse, or NULL when no block has lost its symbol. One that loses it in the file gets a spare one.
QdSymbolMap *qd_symbol_map_for_writing(const QdLevel *level);

#pragma once

#include "level/level.h"
#include "script/program.h"

/// A game's ready-made blocks and objects. They are not built in, since that would change the hashes, symbols
/// and names of older levels. A level takes a copy of a piece's script, which is then its own to change.

/// It lasts as long as the program.
typedef struct {
    const char *id;     ///< Interned, and like no type's name.
    const char *script; ///< What a level calls its copy. Interned.
    const char *text;
    const QdLevel *sample; ///< An empty level with this piece alone.
    const QdDefinition *definition;
} QdPiece;

/// Those that the level's rules allow, in the palette's order. They are compiled when first asked for.
const QdPiece *qd_level_pieces(const QdLevel *level, size_t *count);

/// The level's version of a piece, or NULL.
const QdDefinition *qd_level_piece_definition(const QdLevel *level, const QdPiece *piece);

/// Whether the level has no copy of the script. One that has may still lack the definition, if the designer
/// has removed or replaced it.
bool qd_level_lacks_piece(const QdLevel *level, const QdPiece *piece);

/// The piece that a level's type comes from, or NULL.
const QdPiece *qd_level_piece_of_type(const QdLevel *level, const char *name, bool is_block);

/// Copies the script, with other names and another symbol where the level has a use for those. Changes
/// nothing when it fails.
bool qd_level_add_piece(QdLevel *level, const QdPiece *piece, GError **error);

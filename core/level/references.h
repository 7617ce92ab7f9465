#pragma once

#include "level/level.h"

/// What a level's art names: tiles, pictures, blocks, rule sets, themes and sounds. These are in its
/// settings, its pictures that are cut from sheets, its rule sets and themes, and its layers' attributes and
/// decorations. The cells of layers are not looked at here.

/// Either function may be NULL. One that changes nothing is a way to visit the references.
typedef struct {
    /// The tile to put in its place, or QD_NO_TILE to take it out.
    uint32_t (*tile)(uint32_t tile, void *data);
    /// A new name, an empty one to take it out, or NULL to keep it. A picture's may have a frame.
    char *(*name)(QdKind kind, const char *name, void *data);
    void *data;
} QdRewriter;

/// A changed copy, or NULL when nothing changes. A decoration, skin or lamp that loses what it names goes.
QdItem *qd_art_rewrite(const QdItem *item, const QdRewriter *rewriter);

/// For a rewriter that changes nothing.
static inline void qd_art_visit(const QdItem *item, const QdRewriter *visitor)
{
    qd_item_unref(qd_art_rewrite(item, visitor));
}

/// The kinds of item that have such references.
extern const QdKind qd_art_kinds[5];

/// The same for all of a level and its prefabs; without `with_shared`, only for what is in its own file.
void qd_level_rewrite_art(QdLevel *level, const QdRewriter *rewriter, bool with_shared);

/// Whether any of that names an item of a kind. A block's name matches in any letter case.
bool qd_level_art_names(const QdLevel *level, QdKind kind, const char *name, bool with_shared);
bool qd_level_art_uses_sheet(const QdLevel *level, uint32_t number, bool with_shared);
bool qd_item_art_uses_sheet(const QdItem *item, uint32_t number);

/// Makes it name another, or with an empty `name` nothing. A picture keeps its frame.
void qd_level_redirect_art(QdLevel *level, QdKind kind, const char *old, const char *name);

/// Makes it use the new names of the blocks that have been renamed since an earlier snapshot.
void qd_level_follow_block_names(QdLevel *level, const QdLevel *before);

/// The one of a level's pictures, rule sets, themes or sounds that a reference names, or NULL.
const QdItem *qd_level_find_named(const QdLevel *level, QdKind kind, const char *reference);

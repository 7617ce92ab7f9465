#pragma once

#include "level/item.h"
#include "level/type-set.h"

enum {
    QD_LEVEL_FORMAT = 2,
    QD_MAX_SIDE = 2048,
    QD_MAX_OBJECTS = 100000,
    QD_MAX_OBSTACLES = 100000,
    QD_MAX_UNKNOWN = 10000,
    QD_MAX_OWN_BLOCKS = 250,
    QD_MAX_SHEETS = 255,
    QD_MAX_PICTURES = 250,
    QD_MAX_LAYERS = 64,
    QD_MAX_SCRIPTS = 100,
    QD_MAX_TEXTS = 1000,
    QD_MAX_INPUT_LINES = 500000,
};

/// How far from the origin an object or an obstacle may lie, inside the level or not.
enum {
    QD_FARTHEST = 100000
};

/// Where a grid is asked for, this means the terrain; any other number is an art layer's index.
enum {
    QD_TERRAIN = -1
};

/// Terrain and lists of items. Copies share all that neither has changed, so a copy costs the same at any
/// size and may be handed to another thread. In a game without terrain it has no cells, and holds only the
/// settings of a match.
typedef struct QdLevel QdLevel;

/// An empty level, with the game's built-in blocks and default settings.
QdLevel *qd_level_new(const QdSchema *schema, int32_t width, int32_t height);

/// The same, as small as the game allows.
QdLevel *qd_level_new_blank(const QdSchema *schema);

/// The same for what a project shares: every item that is added to it is a shared one.
QdLevel *qd_level_new_library(const QdSchema *schema);
bool qd_level_is_library(const QdLevel *level);

/// Content is a level's terrain, obstacles, objects, instances and art layers, without what they are made of.
/// It has not even a header or built-in blocks.
QdLevel *qd_level_new_content(const QdSchema *schema, int32_t width, int32_t height);
QdLevel *qd_level_content(const QdLevel *level);

/// A copy of a level, or of a library as a level, with other content.
QdLevel *qd_level_with_content(const QdLevel *level, const QdLevel *content);

QdLevel *qd_level_copy(const QdLevel *level);
void qd_level_free(QdLevel *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdLevel, qd_level_free)

/// Makes `level` a copy of `source`.
void qd_level_assign(QdLevel *level, const QdLevel *source);

/// Their ids do not count.
bool qd_level_equal(const QdLevel *a, const QdLevel *b);
bool qd_level_lists_equal(const QdLevel *a, const QdLevel *b, QdKind kind);

const QdSchema *qd_level_schema(const QdLevel *level);
QdRect qd_level_bounds(const QdLevel *level);

/// A terrain cell holds its block's symbol.
const QdGrid *qd_level_grid(const QdLevel *level, int32_t layer);
QdGrid **qd_level_edit_grid(QdLevel *level, int32_t layer);

/// The symbols of an area inside the level as it plays: the terrain under the obstacles, row by row.
uint32_t *qd_level_flatten(const QdLevel *level, QdRect area);

/// The table whose rows are of a kind. NULL for any other kind, and when the game has no such table.
const QdTableType *qd_level_table(const QdLevel *level, QdKind kind);

size_t qd_level_count(const QdLevel *level, QdKind kind);

/// How many more items of a kind a file may hold.
size_t qd_level_room(const QdLevel *level, QdKind kind);

/// Fails, naming the limit, when there are more items of a kind than that, or too many inside them.
bool qd_level_check_count(const QdLevel *level, QdKind kind, GError **error);

/// The same for the limits on what one item may hold.
bool qd_item_check_children(const QdItem *item, GError **error);

/// What the level's file would hold.
typedef struct {
    int64_t bytes, unknown_nodes;
} QdFileSize;

/// Given another snapshot and its size, it costs only as much as the two differ. `other` may be NULL.
QdFileSize qd_level_file_size(const QdLevel *level, const QdLevel *other, QdFileSize other_size);
bool qd_file_size_check(QdFileSize size, GError **error);

/// These return the struct of the kind. An edited item is the level's alone until the level is copied.
const void *qd_level_get(const QdLevel *level, QdKind kind, size_t index);
void *qd_level_edit(QdLevel *level, QdKind kind, size_t index);

/// Takes a new item, gives it a key and returns it.
void *qd_level_insert(QdLevel *level, size_t index, void *item);
void *qd_level_append(QdLevel *level, void *item);

/// One that no item has had.
uint32_t qd_level_take_key(QdLevel *level);

/// Like qd_level_insert(), but the item keeps its key, and may be in other levels too.
void qd_level_hold(QdLevel *level, size_t index, QdItem *item);

/// Takes an item, which keeps its key, in the place of another.
void qd_level_replace(QdLevel *level, size_t index, QdItem *item);

void qd_level_remove(QdLevel *level, QdKind kind, size_t index);
void qd_level_remove_if(QdLevel *level, QdKind kind, bool (*unwanted)(const QdItem *item, const void *data),
                        const void *data);
void qd_level_clear(QdLevel *level, QdKind kind);
void qd_level_reorder(QdLevel *level, QdKind kind, size_t from, size_t to);

/// The index of the item with a key, or -1.
ptrdiff_t qd_level_index_of(const QdLevel *level, QdKind kind, uint32_t key);

/// The item with a key, or NULL.
const void *qd_level_find(const QdLevel *level, QdKind kind, uint32_t key);

const QdHeader *qd_level_header(const QdLevel *level);

/// NULL when the level has no block with that symbol.
const QdBlock *qd_level_block(const QdLevel *level, gunichar symbol);

/// What the level's scripts declare, or NULL in a game without. See level/types.h.
const QdTypeSet *qd_level_type_set(const QdLevel *level);

/// Only for qd_level_set_types(), which moves the items to their new types too.
void qd_level_hold_type_set(QdLevel *level, const QdTypeSet *types);

/// The file's own elements have extras too. Those of the lists are at their QdKind.
typedef enum {
    QD_PART_ROOT = QD_KINDS,
    QD_PART_TERRAIN,
} QdPart;

enum {
    QD_PARTS = QD_PART_TERRAIN + 1
};

const QdExtras *qd_level_extras(const QdLevel *level, size_t part);
QdExtras **qd_level_edit_extras(QdLevel *level, size_t part);

/// Visits a list with `name` as a `const Type *`.
#define QD_FOR_ITEMS(Type, name, level, kind)                                                                \
    for (const Type *const *name##_at = (const Type *const *)qd_level_items(level, kind), *(name);           \
         ((name) = *name##_at) != NULL; name##_at++)

/// The items of a kind, ending with NULL. Valid until that list is next changed.
const QdItem *const *qd_level_items(const QdLevel *level, QdKind kind);

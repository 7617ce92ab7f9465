#pragma once

#include "level/art.h"
#include "level/level.h"

/// A prefab is a named piece of level, and an instance puts it somewhere. A prefab's body is content alone
/// (see qd_level_content()), whose symbols, tiles and types are those of the level that holds the prefab.
/// Its empty cells let through what lies under them. See level/expansion.h for how instances come to play.

/// Of an instance, which has qd_prop_id too. The place is that of its top left corner.
extern const QdProperty qd_prop_prefab, qd_prop_x, qd_prop_y, qd_prop_turn;

enum {
    QD_MAX_PREFAB_NAME = 60
};

const char *qd_prefab_name(const QdPrefab *prefab);
bool qd_prefab_name_is_valid(const char *name);

/// It takes the body.
QdPrefab *qd_prefab_new(const char *name, QdLevel *body);

/// NULL when the level has none of that name.
const QdPrefab *qd_level_prefab(const QdLevel *level, const char *name);

/// The body of one of a level's prefabs, to change.
QdLevel *qd_level_edit_body(QdLevel *level, size_t index);

/// Changes each block, or each tile, of some content. Runs of one value are mapped once.
typedef uint32_t (*QdValueMap)(uint32_t value, void *data);
void qd_content_map_blocks(QdLevel *content, QdValueMap map, void *data);
void qd_content_map_tiles(QdLevel *content, QdValueMap map, void *data);

/// A prefab of a library as one of its levels must hold it, or the other way round. `from` is its holder.
QdItem *qd_prefab_translate(const QdPrefab *prefab, const QdLevel *from, const QdLevel *to);

/// Whether that could change any prefab. Asking costs nothing for each cell.
bool qd_prefabs_need_translating(const QdLevel *from, const QdLevel *to);

/// The ids that a new instance may not have, as a new set. The objects of a detached one still take up its
/// id.
GHashTable *qd_content_list_ids(const QdLevel *content);

/// Gives an id to each object and instance that has none, since overrides and links go by them.
void qd_content_name_items(QdLevel *content, bool objects_too);

QdInstance *qd_instance_new(const char *prefab, QdPoint corner);
const char *qd_instance_id(const QdInstance *instance);
const char *qd_instance_prefab(const QdInstance *instance);
QdTurn qd_instance_turn(const QdInstance *instance);
QdPoint qd_instance_corner(const QdInstance *instance);
void qd_instance_move(QdInstance *instance, QdPoint corner);

/// The cells that it spans.
QdRect qd_instance_area(const QdInstance *instance, const QdLevel *level);

/// Turns it with `frame`, as qd_turn_rect() does, and then shifts it.
void qd_instance_transform(QdInstance *instance, const QdLevel *level, QdTurn turn, QdRect frame,
                           QdPoint shift);

/// The topmost one on a cell, or NULL.
const QdInstance *qd_level_instance_at(const QdLevel *level, QdPoint cell);

/// With a free id.
QdInstance *qd_level_add_instance(QdLevel *level, const char *prefab, QdPoint corner);

/// How many of the instances in some content are of a prefab, leaving out those inside others.
size_t qd_content_count_instances(const QdLevel *content, const char *name);

/// Whether the level or any of its prefabs has an instance of it.
bool qd_level_uses_prefab(const QdLevel *level, const char *name);

/// Makes the instances in the level and in its prefabs name another prefab.
void qd_level_redirect_prefab(QdLevel *level, const char *old, const char *name);

#pragma once

#include "level/level.h"

/// Look-ups and small changes that every user of a level needs.

/// An empty level with the game and the settings of another.
QdLevel *qd_level_new_like(const QdLevel *model, int32_t width, int32_t height);

const QdItem *qd_level_settings(const QdLevel *level);
int64_t qd_level_setting(const QdLevel *level, const QdProperty *setting);
void qd_level_set_setting(QdLevel *level, const QdProperty *setting, int64_t number);

/// An item's value, with the default that the level's settings give it.
QdValue qd_level_value(const QdLevel *level, const QdItem *item, const QdProperty *property);

/// The text in the reader's language: the level's own translation, else the catalogue's, else as written.
/// NULL when the level has none.
const char *qd_level_text(const QdLevel *level, QdTextRole role);

/// The text in one language, "" being the original. Never NULL.
const char *qd_level_text_in(const QdLevel *level, QdTextRole role, const char *language);

/// An empty text removes it.
void qd_level_set_text(QdLevel *level, QdTextRole role, const char *language, const char *text);

/// By name, in any letter case. The error suggests a name.
const QdBlock *qd_level_find_block(const QdLevel *level, const char *name, GError **error);

/// The index of the topmost one on a cell, or -1.
ptrdiff_t qd_level_object_at(const QdLevel *level, QdPoint cell);
ptrdiff_t qd_level_obstacle_at(const QdLevel *level, QdPoint cell);

const QdObject *qd_level_object_with_id(const QdLevel *level, const char *id);
const QdSheet *qd_level_sheet(const QdLevel *level, uint32_t number);

/// A bit for each seat that has a start; seat 1 is bit 0.
uint32_t qd_level_seats(const QdLevel *level);

/// Starts that name no seat take the free ones, in order.
void qd_level_seat_the_unseated(QdLevel *level);

/// Removes a seat's start, for a game with fewer players.
void qd_level_vacate_seat(QdLevel *level, int32_t seat);

/// Adds a new object, in the first free seat unless it has one that is free. When the level has no seat or
/// no room left for it, frees it and returns NULL.
QdObject *qd_level_admit_object(QdLevel *level, QdObject *object);
QdObject *qd_level_add_object(QdLevel *level, const QdObjectType *type, QdPoint cell);

/// `area` is in sixteenths. NULL when the level has no room left.
QdObstacle *qd_level_add_obstacle(QdLevel *level, gunichar symbol, QdRect area);

/// Shows `area` of the level as the whole level. Everything moves with the terrain; nothing is removed.
void qd_level_reframe(QdLevel *level, QdRect area);

/// A symbol that no block has, for one of this name.
gunichar qd_level_free_symbol(const QdLevel *level, const char *name);

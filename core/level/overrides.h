#pragma once

#include "level/level.h"

/// An override gives one property of one of an instance's objects another value. The value is the text of a
/// file, as it would be before the instance is turned; an empty one means the type's default. A link or a
/// wire that begins with `./` points within the instance, and any other into the instance's level.
extern const QdProperty qd_prop_object, qd_prop_property, qd_prop_value;

#define QD_WITHIN "./"

size_t qd_instance_count_overrides(const QdInstance *instance);
const QdItem *qd_instance_override(const QdInstance *instance, size_t index);

/// NULL removes the override.
void qd_instance_set_override(QdInstance *instance, const char *object, const char *property,
                              const char *value);

/// Sets the value on one of the instance's objects. False, changing nothing, when it does not suit.
bool qd_override_apply(const QdItem *override, const QdInstance *instance, QdItem *object);

/// Whether its own instance overrides it, and not one further in.
bool qd_part_is_overridden(const QdItem *part, const QdProperty *property);

/// Turns the edits that were made to the values of instances' objects into overrides. Unsetting a value takes
/// its override away.
void qd_level_absorb_edits(QdLevel *level);

/// Warns of overrides that have no effect.
void qd_level_check_overrides(const QdLevel *level, QdProblems *problems);

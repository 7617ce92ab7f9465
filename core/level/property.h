#pragma once

#include "base/fixed.h"
#include "base/geometry.h"
#include "base/text.h"

typedef enum {
    QD_TYPE_INT,
    QD_TYPE_FIXED,
    QD_TYPE_BOOL,
    QD_TYPE_CHOICE,    ///< An index into `choices`.
    QD_TYPE_DIRECTION, ///< A QdDirection. It turns when its owner is flipped or rotated.
    QD_TYPE_SEAT,      ///< A number from 1 that no two objects share. New objects take the first free one.
    QD_TYPE_COLOUR,    ///< 0xRRGGBB, or QD_NO_COLOUR.
    QD_TYPE_TEXT,
    QD_TYPE_LINK, ///< The `id` of another object.
    QD_TYPE_PATH, ///< Cells relative to the object, written `3,0 3,-2`.
} QdType;

enum {
    QD_NO_COLOUR = -1
};

typedef enum {
    QD_UNIT_NONE,
    QD_UNIT_SECONDS,
    QD_UNIT_CELLS,
    QD_UNIT_CELLS_PER_SECOND,
    QD_UNIT_PERCENT,
    QD_UNIT_PIXELS,
} QdUnit;

typedef struct {
    const char *name;
    const char *label; ///< Marked with the context "choice". NULL to show the name.
} QdChoice;

struct QdLevel;

/// One typed attribute of a block, an object or a level's settings.
typedef struct QdProperty {
    const char *name;
    const char *label, *description; ///< Marked with the context "property".
    QdType type;
    QdUnit unit;
    int64_t min, max, default_value;
    const QdChoice *choices; ///< Ends with a NULL name.
    const char *target;      ///< The object type that a link must point to, or NULL for any.
    /// Optional: the default, where that depends on the level's settings. See qd_level_value().
    int64_t (*default_for)(const struct QdLevel *level);
    /// Optional: whether it means anything in this level. The editor hides one that does not, unless it is
    /// set.
    bool (*applies)(const struct QdLevel *level);
    /// Optional, for a text with a syntax of its own. It is not asked about an empty one.
    bool (*check)(const struct QdProperty *property, const char *text, GError **error);
    bool is_area;             ///< A path whose one point is the far corner of an area.
    bool is_prose;            ///< A text that a player reads, and so one to translate.
    bool names_level;         ///< A text that is the id of a level. See level/rooms.h.
    const char *default_text; ///< Optional: what a script says while such a text is not set.
} QdProperty;

/// Ends with NULL; NULL itself is the empty list.
typedef const QdProperty *const *QdPropertyList;

#define QD_PROPERTIES(...) ((const QdProperty *const[]){__VA_ARGS__, NULL})

/// Text, links and paths are in `text`; every other type is in `number`.
typedef struct {
    int64_t number;
    char *text;
} QdValue;

void qd_value_clear(QdValue *value);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QdValue, qd_value_clear)

bool qd_property_is_textual(const QdProperty *property);

/// The options of a choice or a direction; NULL for other types.
const QdChoice *qd_property_choices(const QdProperty *property);

/// Reads a value as people write it, and checks its range.
bool qd_property_parse(const QdProperty *property, const char *text, QdValue *value, GError **error);

/// The canonical text of a value.
char *qd_property_format(const QdProperty *property, QdValue value);

const char *qd_property_label(const QdProperty *property);
const char *qd_property_description(const QdProperty *property);
const char *qd_choice_label(const QdChoice *choice);

/// NULL for QD_UNIT_NONE.
const char *qd_unit_label(QdUnit unit);

const QdProperty *qd_properties_find(QdPropertyList properties, const char *name);
void qd_properties_list_names(QdPropertyList properties, QdNames *names);

/// A path's points (QdPoint), or NULL when the text is not a path.
GArray *qd_path_parse(const char *text);
char *qd_path_format(const GArray *points);

/// The name of a direction in files and traces.
const char *qd_direction_name(QdDirection direction);

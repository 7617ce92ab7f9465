#pragma once

#include "base/problems.h"
#include "level/property.h"
#include "level/table-type.h"

/// The symbols that every game with terrain has.
enum {
    QD_EMPTY = '.',
    QD_WALL = '#',
    QD_CRUMBLING = 'x',
};

/// Obstacles are measured in sixteenths of a cell.
enum {
    QD_SIXTEENTHS = 16
};

/// How many tools of its own a game may add to the editor. See QdProbeKind.
enum {
    QD_MAX_PROBES = 2
};

/// A built-in block. A level's own blocks are one of these with other property values.
typedef struct {
    const char *name;
    gunichar symbol;
    const char *label, *description; ///< Marked with the context "block".
    /// What the block is to its game. Blocks of one kind that differ in direction turn into each other.
    int32_t kind;
    QdPropertyList properties;
    bool (*applies)(const struct QdLevel *level); ///< Optional: whether the palette offers it.
    bool takes_whole_cells;                       ///< Even in a game whose obstacles are finer.
    gunichar flipped;     ///< The built-in block that it becomes in a mirror, or 0 for itself.
    gunichar file_symbol; ///< The built-in symbol that a level's script has taken for it, or 0.
    /// NULL unless a script declared the type. Then it is an atomic GRcBox, which lasts only while a level or
    /// an item holds it, and this is equal for types that were declared alike.
    const char *signature;
    /// Optional: the type that it passes for in play, and whose art it therefore takes.
    const char *disguise;
    bool gives_power, takes_power; ///< Whether a wire may start at it, and end at it.
} QdBlockType;

typedef struct {
    const char *name;
    const char *label, *description; ///< Marked with the context "object".
    QdPropertyList properties;
    int32_t max;           ///< How many a level may have; 0 for no limit.
    const char *signature; ///< This and the rest are as for a block.
    bool (*applies)(const struct QdLevel *level);
    bool gives_power, takes_power;
    bool is_unseen; ///< Of one without a script: only the editor shows it.
} QdObjectType;

/// For a type that the palette never offers.
bool qd_never_applies(const struct QdLevel *level);

/// All that a game's levels may hold. The reader, the palette, the inspector and the checks work from this.
typedef struct {
    const char *name;
    const char *label, *description; ///< Marked with the context "game".
    const QdBlockType *blocks;       ///< Ends with a NULL name. NULL in a game with no terrain.
    const QdObjectType *objects;     ///< Ends with a NULL name.
    QdPropertyList settings;
    int32_t obstacle_grain;                   ///< The sixteenths that an obstacle's edges snap to.
    const QdTableType *tables[QD_MAX_TABLES]; ///< Unused ones are NULL, and come last.
    /// In a game with scripts: gives a level the types that they declare. `faults`, which may be NULL, gets
    /// what is wrong in the scripts, and that is no failure. `model`, which may be NULL too, is a level that
    /// may have compiled the same scripts already.
    bool (*declare)(struct QdLevel *level, const struct QdLevel *model, QdProblems *faults, GError **error);
    /// With `declare`: whether the level could play otherwise without the script of this name.
    bool (*needs_script)(const struct QdLevel *level, const char *name);
    /// With `declare`: removes at one go the shared scripts that nothing in the level so much as names.
    void (*drop_unnamed_scripts)(struct QdLevel *level);
    const struct QdVocabulary *vocabulary; ///< With `declare`: the game's words. See script/vocabulary.h.
    const char *script_suffix;             ///< With `declare`: how the name of a script's file ends.
} QdSchema;

const char *qd_schema_label(const QdSchema *schema);
const char *qd_object_type_label(const QdObjectType *type);

/// A game without terrain has no levels to edit, list, pack or export.
bool qd_schema_has_terrain(const QdSchema *schema);
bool qd_schema_require_terrain(const QdSchema *schema, GError **error);

/// Names match in any letter case. The errors suggest a name.
const QdProperty *qd_schema_find_setting(const QdSchema *schema, const char *name, GError **error);

/// The first property of a type, or NULL.
const QdProperty *qd_properties_of_type(QdPropertyList properties, QdType type);

/// Sets an error for a word that is none of `names`. `format` has one %s, for the word.
void qd_fail_unknown(GError **error, const QdNames *names, const char *format, const char *word)
    G_GNUC_PRINTF(3, 0);

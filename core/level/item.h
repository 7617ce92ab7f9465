#pragma once

#include "base/grid.h"
#include "level/extras.h"
#include "level/schema.h"

/// The things that a level holds lists of. Each is a QdItem with a few fields of its own. Items are shared
/// between the snapshots of a level, so one is changed only while it is new or through qd_level_edit().
typedef enum {
    QD_TEXTS,
    QD_SETTINGS, ///< Exactly one.
    QD_SCRIPTS,
    QD_BLOCKS, ///< The built-in ones, then the level's own.
    QD_OBSTACLES,
    QD_OBJECTS,
    QD_SHEETS,
    QD_PICTURES,  ///< See level/picture.h.
    QD_SOUNDS,    ///< See level/sound.h.
    QD_RULESETS,  ///< See art/rules.h.
    QD_THEMES,    ///< See art/themes.h.
    QD_LAYERS,    ///< From the back to the front.
    QD_SOLUTIONS, ///< At most one.
    QD_HEADERS,   ///< Exactly one.
    QD_PREFABS,   ///< See level/prefab.h.
    QD_INSTANCES,
    QD_TRANSLATIONS, ///< One for each language. See level/phrases.h.
    QD_ROOMS,        ///< Each is a QdEntry. See level/rooms.h.
    QD_ENTRIES,      ///< These three are only in a project's library. See level/project.h.
    QD_EXITS,
    QD_WORLDS,
    QD_ROWS, ///< Of the schema's first table. Each further table has a kind too: see qd_row_kind().

    /// A level has no list of the rest, which are inside other items. See level/children.h.
    QD_OVERRIDES = QD_ROWS + QD_MAX_TABLES, ///< Of an instance.
    QD_ANIMATIONS,                          ///< Of a sheet.
    QD_DECORATIONS,                         ///< Of a layer or a backdrop.
    QD_RULE_KEYS,                           ///< Of a rule set, as are its groups.
    QD_GROUPS,
    QD_RULES,     ///< Of a group.
    QD_BACKDROPS, ///< A theme's layers, which have no cells. It holds skins and lamps too.
    QD_SKINS,
    QD_LAMPS,
    QD_PHRASES, ///< Of a translation.
} QdKind;

enum {
    /// Those that a level has a list of.
    QD_KINDS = QD_OVERRIDES,
    QD_MAX_CHILD_KINDS = 3,
};

/// Visits the kinds whose items may have a file of their own. Each such item is a QdPicture.
#define QD_FOR_FILE_KINDS(name) for (QdKind name = QD_SHEETS; (name) <= QD_SOUNDS; (name)++)

static inline bool qd_kind_has_files(QdKind kind)
{
    return kind >= QD_SHEETS && kind <= QD_SOUNDS;
}

/// The kind of the rows of a schema's table, by the table's index.
static inline QdKind qd_row_kind(size_t table)
{
    return (QdKind)(QD_ROWS + table);
}

/// The reverse. For a kind that is not rows, it is QD_MAX_TABLES.
static inline size_t qd_table_index(QdKind kind)
{
    return MIN((size_t)kind - QD_ROWS, QD_MAX_TABLES);
}

typedef struct QdItem {
    gatomicrefcount refs;
    QdKind kind;
    uint32_t key;            ///< Names the item through edits and undo. Not saved.
    int32_t line;            ///< Where it was read, or 0.
    uint32_t owner;          ///< Of a part: the key of its instance. See level/expansion.h.
    struct QdItem *unedited; ///< Of an object that is a part: what it was, once it has been edited.
    GArray *values;
    QdExtras *extras;
    GPtrArray *children;       ///< May be NULL.
    struct QdDerived *derived; ///< See qd_item_derive().
    void *held_type;           ///< See qd_item_hold_type().
} QdItem;

/// Set in the keys of a project's items. A level holds those that it shares under the same keys.
#define QD_SHARED_KEY (UINT32_C(1) << 31)

static inline bool qd_item_is_shared(const QdItem *item)
{
    return (item->key & QD_SHARED_KEY) != 0;
}

/// The owner of a part that belongs to no one instance.
#define QD_ANY_INSTANCE UINT32_MAX

static inline bool qd_item_is_part(const QdItem *item)
{
    return item->owner != 0;
}

/// The attributes of a file's root element, and where that file is.
typedef struct {
    QdItem item;
    const char *id; ///< A GRefString; NULL until it has one. See qd_level_id().
    /// In a level that was read with its project: the paths of its file and of the project's folder,
    /// interned.
    const char *path, *root;
} QdHeader;

/// A level's place in a project.
typedef struct {
    QdItem item;
    struct QdLevel *level; ///< NULL when its file is missing or damaged.
    QdProblems *problems;  ///< From reading that file, or NULL.
} QdEntry;

typedef enum {
    QD_TEXT_TITLE,
    QD_TEXT_AUTHOR,
    QD_TEXT_DESCRIPTION,
    QD_TEXT_HINT,
    QD_TEXT_ENDING, ///< Only a project has one.
} QdTextRole;

/// Those that a level may have.
enum {
    QD_TEXT_ROLES = QD_TEXT_HINT + 1
};

typedef struct {
    QdItem item;
    QdTextRole role;
} QdText;

typedef struct {
    QdItem item;
    const QdSchema *schema;
} QdSettings;

typedef struct {
    QdItem item;
    const QdTableType *table;
} QdRow;

typedef struct {
    QdItem item;
    int32_t column; ///< With the item's line, where its text began in the file.
} QdScript;

typedef struct {
    QdItem item;
    const QdBlockType *type;
    gunichar symbol;
    gunichar file_symbol; ///< What files call it, where another block has that symbol here; else 0.
    bool yields;          ///< A shared block whose symbol one of the level's scripts has taken.
} QdBlock;

typedef struct {
    QdItem item;
    gunichar symbol;
    QdRect area;   ///< In sixteenths of a cell.
    bool is_cells; ///< A part that stands for cells of its prefab.
} QdObstacle;

typedef struct {
    QdItem item;
    const QdObjectType *type;
    QdPoint cell;
    uint64_t overridden; ///< Of a part. See qd_part_is_overridden().
} QdObject;

typedef enum {
    QD_PICTURE_MISSING,
    QD_PICTURE_DAMAGED,
    QD_PICTURE_OVERSIZED,
    QD_PICTURE_PNG,
    QD_PICTURE_SVG, ///< Any file that is not a PNG; only the decoder can tell whether it is sound.
    QD_PICTURE_PIXELS,
    QD_PICTURE_TILES, ///< Cut from a sheet.
    QD_PICTURE_SOUND, ///< Any file of a sound. See level/sound-files.h.
} QdPictureForm;

typedef struct {
    QdItem item;
    GBytes *picture;    ///< Its file or its QdPixels; NULL when the file could not be read.
    const char *origin; ///< The path of the file that it follows, interned; or NULL.
    QdPictureForm form;
    bool is_over_budget; ///< See qd_level_budget_pictures().
} QdPicture;

typedef QdPicture QdSheet;
typedef QdPicture QdSound;

typedef struct {
    QdItem item;
    QdGrid *cells; ///< See level/art.h.
} QdLayer;

typedef struct {
    QdItem item;
    uint64_t seed;
} QdSolution;

/// Where a prefab is being edited. See level/in-place.h.
typedef struct {
    uint32_t prefab, instance; ///< Keys. The instance, whose place the frame takes, may be 0.
    QdRect frame;
} QdEditing;

typedef struct {
    QdItem item;
    struct QdLevel *body;
    QdEditing editing; ///< Only in the one that holds an opened level's own content.
} QdPrefab;

/// Its children are its overrides. See level/overrides.h.
typedef struct {
    QdItem item;
} QdInstance;

/// The properties that items have in every game. More are in level/art-properties.h.
extern const QdProperty qd_prop_name, qd_prop_id, qd_prop_tint, qd_prop_language;
extern const QdProperty qd_prop_sheet_number, qd_prop_file, qd_prop_tile_width, qd_prop_tile_height;
extern const QdProperty qd_prop_margin, qd_prop_spacing, qd_prop_columns;
extern const QdProperty qd_prop_depth, qd_prop_opacity, qd_prop_offset_x, qd_prop_offset_y;
extern const QdProperty qd_prop_visible, qd_prop_locked;
extern const QdProperty qd_prop_picture, qd_prop_size, qd_prop_frames, qd_prop_colours;

/// Of a level's header: the path of its project's file, from its own folder.
extern const QdProperty qd_prop_project;

/// Of a script: it holds changes to the one of the same name that have a mistake, and is not compiled.
extern const QdProperty qd_prop_unfinished;

/// What stands between the tags: a text's words, a script, a picture's rows, or a solution's input lines.
extern const QdProperty qd_prop_content;

typedef enum {
    QD_BEHIND,
    QD_IN_FRONT,
} QdDepth;

/// These return the struct of the item's kind.
void *qd_item_new(QdKind kind);
QdRow *qd_row_new(const QdSchema *schema, QdKind kind);
void *qd_item_copy(const QdItem *item);

QdItem *qd_item_ref(const QdItem *item);
void qd_item_unref(void *data);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdItem, qd_item_unref)

/// Keeps a block's or an object's type alive as long as the item, if a script declared it. Copying an item
/// and adding it to a level both do this.
void qd_item_hold_type(QdItem *item);

/// What `make` works out from the item alone, such as a rule set's compiled rules. It is made once, on any
/// thread, and lasts until the item changes. A kind of item has one such function.
const void *qd_item_derive(const QdItem *item, void *(*make)(const QdItem *item), GDestroyNotify free);

/// Drops that, for an item that is about to change. The setters and qd_level_edit() do so themselves.
void qd_item_touch(QdItem *item);

/// Whether both would be saved alike.
bool qd_item_equal(const QdItem *a, const QdItem *b);
bool qd_item_values_equal(const QdItem *a, const QdItem *b);

/// The item's attributes, in the order of the file; NULL past the last.
const QdProperty *qd_item_property(const QdItem *item, size_t index);
const QdProperty *qd_item_find_property(const QdItem *item, const char *name);

/// Those that the game gave the item's type.
QdPropertyList qd_item_own_properties(const QdItem *item);

/// Values are found by the property's name. One that is not set reads as the default of the item's own type,
/// or of `property` when the item has none of that name. The text is borrowed, and never NULL.
bool qd_item_has(const QdItem *item, const QdProperty *property);
QdValue qd_item_get(const QdItem *item, const QdProperty *property);
int64_t qd_item_number(const QdItem *item, const QdProperty *property);
const char *qd_item_text(const QdItem *item, const QdProperty *property);

/// Copies the value. Numbers are brought into range, and an empty text unsets.
void qd_item_set(QdItem *item, const QdProperty *property, QdValue value);
void qd_item_set_number(QdItem *item, const QdProperty *property, int64_t number);
void qd_item_set_text(QdItem *item, const QdProperty *property, const char *text);
void qd_item_unset(QdItem *item, const QdProperty *property);

/// A level's setting may come from its project. Setting it again keeps it so.
bool qd_item_value_is_shared(const QdItem *item, const QdProperty *property);
void qd_item_mark_value(QdItem *item, const QdProperty *property, bool is_shared);

bool qd_block_is_built_in(const QdBlock *block);

/// The value of its first direction, or north if it has none.
QdDirection qd_block_side(const QdBlock *block);

/// The name in files, and the one to show.
const char *qd_block_name(const QdBlock *block);
const char *qd_block_label(const QdBlock *block);

/// The cells that an obstacle touches.
QdRect qd_obstacle_cells(const QdObstacle *obstacle);

/// The same for an item that is an obstacle or an object.
QdRect qd_item_cells(const QdItem *item);

/// From 1; 0 for an object that is no one's start.
int32_t qd_object_seat(const QdObject *object);

#pragma once

#include "base/xml.h"
#include "level/art.h"
#include "level/level.h"

#include <gio/gio.h>

/// An orthogonal map of the Tiled editor, as it was read. Its tiles are packed as in level/art.h, with the
/// tilesets numbered from 1. Lengths are in the map's pixels, from the level's top left corner.

enum {
    QD_MAX_MAP_MIB = 128, ///< Of all its tile layers, unpacked.
    QD_MAX_MAP_LAYERS = 256,
    QD_MAX_MAP_ELEMENTS = 800000,
    QD_MAX_MAP_SIDE_OF_IMAGE = 8192,
    QD_MAX_MAP_PIXELS = 1 << 26, ///< That an import decodes and draws.
};

/// An image, or a part of one, to be drawn where a tile of a sheet cannot go.
typedef struct {
    GBytes *png;
    QdRect part;
    double x, y, rotation;           ///< It turns, in degrees, about this point.
    double left, top, width, height; ///< From that point.
    QdTurn turn;
} QdDecal;

/// What the images of one map may still take.
typedef struct {
    int64_t pixels;
    int64_t overtime; ///< The microseconds that slow images have taken.
} QdImageAllowance;

/// The work on images that an import needs, which the core has no libraries for.
typedef struct {
    /// An image file as a PNG, in which `transparent` (or QD_NO_COLOUR) is see-through. Fails when it is no
    /// image, or when decoding it would take more than is allowed.
    GBytes *(*as_png)(GBytes *image, const char *name, int32_t transparent, QdImageAllowance *allowance,
                      GError **error);
    /// Draws the decals and cuts the result into the cells of `grid`, as tiles of sheet `number`. Returns
    /// that sheet.
    GBytes *(*bake)(const GArray *decals, QdPoint cell, uint32_t number, QdGrid **grid);
} QdImageBackend;

typedef struct {
    GBytes *png; ///< NULL when it is missing.
    char *file;  ///< A name for its copy.
    const char *origin;
    QdPoint size;
} QdTiledImage;

typedef struct {
    const QdXmlNode *element; ///< NULL when its file is missing.
    GFile *source;            ///< NULL when it is in the map.
    uint32_t first_gid;       ///< 0 when only templates use it.
    QdPoint tile, offset;
    int32_t margin, spacing;
    bool is_collection, fits_cells;
    QdTiledImage image;
    GHashTable *tiles;  ///< A tile's number to its element.
    GHashTable *images; ///< In a collection, a tile's number to its QdTiledImage.
} QdTileset;

typedef struct {
    const QdXmlNode *element, *model; ///< `model` is its template's object, or NULL.
    const char *class_name, *name;
    double x, y, rotation;
    double left, top, width, height; ///< From x and y.
    uint32_t tile;
    bool is_visible;
} QdTiledObject;

/// A layer has its groups' offsets, opacity, tint and visibility worked in. Just one of the last three fields
/// is set.
typedef struct {
    const QdXmlNode *element;
    const char *name;
    double x, y, opacity;
    int32_t tint;
    bool is_visible, is_locked;
    QdGrid *cells;
    GArray *objects;
    QdTiledImage *image;
} QdTiledLayer;

typedef struct {
    const QdXmlNode *element;
    GFile *folder;
    const QdImageBackend *image_backend;
    QdRect bounds; ///< In cells. Only an infinite map begins anywhere but at 0, 0.
    QdPoint cell;
    GPtrArray *tilesets, *layers;
    GPtrArray *documents;
    QdLevel *remainder; ///< Of a map that Quadrille wrote: all that Tiled has no place for.
} QdTiledMap;

/// Whether a file's name or its first tag is that of a map.
bool qd_tiled_is_map(const char *name, GBytes *bytes);

/// Takes the bytes. NULL on an error. What a level has no place for is listed as warnings. With a NULL
/// `folder` no other file is read.
QdTiledMap *qd_tiled_consume(GBytes *bytes, GFile *folder, const QdImageBackend *image_backend,
                             QdProblems *problems);
QdTiledMap *qd_tiled_load(GFile *file, const QdImageBackend *image_backend, QdProblems *problems);
void qd_tiled_map_free(QdTiledMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdTiledMap, qd_tiled_map_free)

/// The element that describes a tile, or NULL.
const QdXmlNode *qd_tiled_tile(const QdTiledMap *map, uint32_t tile);

/// These accept a NULL element. An element's `class`, or in older files its `type`; "" without either.
const char *qd_tiled_class(const QdXmlNode *element);
const QdXmlNode *qd_tiled_next_property(const QdXmlNode *element, const QdXmlNode *previous);

#define QD_FOR_TILED_PROPERTIES(name, element)                                                               \
    for (const QdXmlNode *(name) = qd_tiled_next_property(element, NULL); (name) != NULL;                    \
         (name) = qd_tiled_next_property(element, name))

/// Of a `property` element. Neither is NULL.
const char *qd_tiled_name(const QdXmlNode *element);
const char *qd_tiled_value(const QdXmlNode *property);

/// The value of the property of that name, or NULL.
const char *qd_tiled_property(const QdXmlNode *element, const char *name);

/// A property that holds a whole number from 0, or else -1.
int32_t qd_tiled_index(const QdXmlNode *element, const char *name);

/// The number of the tile that is seen: for an animated one, its first frame's.
uint32_t qd_tiled_shown_number(const QdTiledMap *map, uint32_t tile);

/// A tile's picture at its own size, with its bottom left corner at the origin. `png` is NULL when it has
/// none.
QdDecal qd_tiled_decal(const QdTiledMap *map, uint32_t tile);

/// The properties by which an exported map is known again.
#define QD_TILED_PREFIX "quadrille-"
#define QD_TILED_LEVEL QD_TILED_PREFIX "level" ///< On the map: the remainder.
#define QD_TILED_ITEM QD_TILED_PREFIX "item"   ///< On a layer or an object: its index in the remainder.
#define QD_TILED_SHEET QD_TILED_PREFIX "sheet" ///< On a tileset: the sheet's number, 0 for the game's own.
#define QD_TILED_DECORATION QD_TILED_PREFIX "decoration" ///< On a tile: its number in sheet 0.
/// The role of a layer that rules or a theme made, which is never read back.
#define QD_TILED_AUTOMATIC "automatic"
#define QD_TILED_ROLE                                                                                        \
    QD_TILED_PREFIX "role" ///< On a layer: `terrain`, or `picture` for one that is only for show.

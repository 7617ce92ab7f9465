#pragma once

#include "exchange/tiled/map.h"

/// What the parts of the map reader share.

typedef struct {
    QdTiledMap *map;
    QdProblems *problems;
    GHashTable *files;  ///< A GFile to its root element, or to NULL when it could not be read.
    GHashTable *images; ///< A file's URI and transparent colour, to its PNG or NULL.
    size_t bytes_left, elements, n_objects;
    QdImageAllowance allowance;

    bool has_hexagonal_turns, has_strays;
} QdTiledReader;

bool qd_tiled_has_failed(const QdTiledReader *reader);

/// An attribute's number, or `default_value` without it. One that is no number, or out of range, is an error.
double qd_tiled_number(QdTiledReader *reader, const QdXmlNode *element, const char *name,
                       double default_value, double min, double max);
int32_t qd_tiled_whole(QdTiledReader *reader, const QdXmlNode *element, const char *name,
                       int32_t default_value, int32_t min, int32_t max);

/// Reads `#rrggbb` or `#aarrggbb`, and multiplies `opacity` by its alpha. Without an `opacity` the sign is
/// optional.
int32_t qd_tiled_colour(QdTiledReader *reader, const QdXmlNode *element, const char *name, double *opacity);

const QdXmlNode *qd_tiled_consume_document(QdTiledReader *reader, GBytes *bytes, QdProblems *problems);

/// NULL for a name that is empty, or in a map with no folder.
GFile *qd_tiled_resolve(GFile *folder, const char *name);

/// The root of a tileset's or a template's file, which `from` names. NULL, with a warning, when it cannot be
/// read.
const QdXmlNode *qd_tiled_open(QdTiledReader *reader, GFile *file, const char *root, const QdXmlNode *from);

void qd_tiled_read_image(QdTiledReader *reader, const QdXmlNode *element, GFile *folder, QdTiledImage *image);
void qd_tiled_image_free(void *data);

/// Adds the tileset unless a template names one that the map has. Returns its number, or 0.
uint32_t qd_tiled_read_tileset(QdTiledReader *reader, const QdXmlNode *element, GFile *folder,
                               bool is_of_template);
void qd_tileset_free(void *data);

/// The packed tile of a global id with its flip bits.
uint32_t qd_tiled_unpack_gid(QdTiledReader *reader, uint32_t gid);
uint32_t qd_tiled_pack(uint32_t tileset, uint32_t number, uint32_t gid);

/// The cells that a tile layer's data says that it has, in the map's coordinates.
QdRect qd_tiled_layer_extent(QdTiledReader *reader, const QdXmlNode *layer, size_t *n_cells);
QdGrid *qd_tiled_read_cells(QdTiledReader *reader, const QdXmlNode *layer);

GArray *qd_tiled_read_objects(QdTiledReader *reader, const QdXmlNode *group);

/// Warns of every element and attribute that a level has no place for.
void qd_tiled_list_omissions(const QdTiledMap *map, QdProblems *problems);

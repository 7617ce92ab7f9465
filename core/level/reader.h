#pragma once

#include "level/level-xml.h"

/// What the level reader's sections share: walking elements, and keeping or reporting what is not known.

typedef struct {
    QdLevel *level;
    QdProblems *problems;
    const char *const *sections; ///< The elements that the root may hold, ending with NULL.
    const QdLevel *library;      ///< Of the level's project, or NULL.
    bool is_format_1;            ///< In which a level may not take a built-in symbol or name.
} QdReader;

/// Ends with NULL.
typedef const char *const *QdWords;
#define QD_WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/// Reports an error at an element. Returns false.
bool qd_reader_fail(QdReader *reader, const QdXmlNode *element, const GError *error);

/// A stripped copy of an attribute; NULL, with an error reported, when it is missing or empty.
char *qd_reader_require(QdReader *reader, const QdXmlNode *element, const char *name);

/// Reads the attributes that are properties of `item` (which may be NULL), passes over those in `handled`,
/// and keeps the rest in `extras`.
void qd_reader_attributes(QdReader *reader, const QdXmlNode *element, QdItem *item, QdWords handled,
                          QdExtras **extras);

/// Keeps the comments and unknown elements between the previous of `siblings` and this element.
void qd_reader_before(QdReader *reader, const QdXmlNode *element, QdWords siblings, QdExtras **extras);

/// Keeps what follows the last of `children` in an element that holds no text.
void qd_reader_inside(QdReader *reader, const QdXmlNode *element, QdWords children, QdExtras **extras);

/// An element's text. Nodes among it are kept in front of the element.
char *qd_reader_text(QdReader *reader, const QdXmlNode *element, QdExtras **extras);

/// The texts of the children that have the first of `names`, in order; `lines` gets their line numbers
/// (int32_t). Those with the other names are left to the caller.
GPtrArray *qd_reader_rows(QdReader *reader, const QdXmlNode *element, QdWords names, GArray *lines,
                          QdExtras **extras);

bool qd_words_match(QdWords words, const QdXmlNode *node);

/// Checks a root element's format and finds its game. NULL after reporting why not.
const QdSchema *qd_reader_schema(QdReader *reader, const QdXmlNode *root, int32_t newest);

/// The root's attributes, and the sections that levels and projects begin with alike.
void qd_reader_open_root(QdReader *reader, const QdXmlNode *root);

/// Keeps what is left in and round the root.
void qd_reader_close_root(QdReader *reader, const QdXmlNode *root);

/// The one section of that name, with what stood before it kept; or NULL. A second one is an error.
const QdXmlNode *qd_reader_section(QdReader *reader, const QdXmlNode *root, const char *name,
                                   QdExtras **extras);

/// Reads the section that lists the items of a kind, if there is one.
void qd_reader_list(QdReader *reader, const QdXmlNode *root, QdKind kind);

QdItem *qd_reader_prefab(QdReader *reader, const QdXmlNode *element);
void qd_reader_prefab_body(QdReader *reader, const QdXmlNode *element, QdPrefab *prefab);
QdItem *qd_reader_instance(QdReader *reader, const QdXmlNode *element);

/// Reads the items inside an element, and keeps what else is there.
void qd_reader_children(QdReader *reader, const QdXmlNode *element, QdItem *item);

/// Reads their section, after the objects, and sees to their ids.
void qd_reader_instances(QdReader *reader, const QdXmlNode *root);

void qd_reader_terrain(QdReader *reader, const QdXmlNode *element);
void qd_reader_layer_cells(QdReader *reader, const QdXmlNode *element, QdLayer *layer);

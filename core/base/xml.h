#pragma once

#include "base/problems.h"

/// A small read-only XML tree over libxml2's SAX parser. It takes a fraction of the memory of libxml2's own
/// tree, and lets a format refuse a file while it is still being parsed.

#define QD_XML_DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

enum {
    QD_MAX_XML_ATTRIBUTES = 200
};

typedef enum {
    QD_XML_ELEMENT,
    QD_XML_TEXT,
    QD_XML_COMMENT,
    QD_XML_INSTRUCTION,
} QdXmlKind;

typedef struct {
    const char *name, *value;
} QdXmlAttribute;

typedef struct QdXmlNode QdXmlNode;
struct QdXmlNode {
    QdXmlKind kind;
    int32_t line;
    const char *text; ///< An element's name, with its prefix; the contents of anything else.
    QdXmlNode *parent, *children, *previous, *next;
    size_t n_attributes;
    QdXmlAttribute attributes[]; ///< Namespace declarations included.
};

typedef struct {
    /// Optional: called for each node but text, as it begins. Returning false stops the parser with the
    /// error.
    bool (*admit)(const QdXmlNode *node, void *data, GError **error);
    void *data;
    bool allows_doctype; ///< One that declares nothing. What it names is never fetched.
    bool drops_blanks;   ///< Text that is only white space is not kept.
    /// Optional: names an attribute of an empty element, whose value (or 0) and a comma go into the parent's
    /// text in its place. NULL keeps the element.
    const char *(*absorbs)(const QdXmlNode *parent, const char *name);
} QdXmlGuard;

typedef struct QdXml QdXml;

/// Accepts UTF-8, UTF-16 with its mark, any declared encoding, and blank lines before the declaration.
/// Refuses a DOCTYPE, unless the guard allows one. It takes the bytes.
QdXml *qd_xml_consume(GBytes *bytes, const QdXmlGuard *guard, QdProblems *problems);
void qd_xml_free(QdXml *xml);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdXml, qd_xml_free)

/// The root element. Its parent stands for the file, and holds the comments round it.
const QdXmlNode *qd_xml_root(const QdXml *xml);

/// Names match in any letter case.
bool qd_xml_is(const QdXmlNode *node, const char *name);
const char *qd_xml_attribute(const QdXmlNode *element, const char *name);
const QdXmlNode *qd_xml_child(const QdXmlNode *element, const char *name);

/// The text directly inside an element, stripped.
char *qd_xml_text(const QdXmlNode *element);

void qd_xml_append_text(GString *out, const char *text);
void qd_xml_append_attribute(GString *out, const char *name, const char *value);

/// Writes a node and all that it holds, as it was read.
void qd_xml_append_node(GString *out, const QdXmlNode *node);

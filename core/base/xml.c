// libxml2 decodes, parses, keeps the names and escapes. Three things are ours:
//
// - The tree, built from SAX events. libxml2's own takes over twenty times the size of the file: 500 MB for a
//   Tiled map of a million <tile> elements, where a file may cost 300 MB (docs/speed.md). Its streaming
//   reader is small, but a level's sections come in any order, and refer to each other.
// - The feed and the limits. They stop a file that is too large while it is being parsed, and take what text
//   editors leave: blank lines before the declaration, lone carriage returns, and a stale encoding.
// - The messages for common mistakes, since libxml2's are in English only and name no remedy.

#include "base/xml.h"

#include "base/i18n.h"
#include "base/text.h"

#include <libxml/entities.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <string.h>

enum {
    DEEPEST = 100,
    LONG_TEXT = 1 << 16,
};

struct QdXml {
    xmlDict *names; ///< The parser's.
    GStringChunk *strings;
    GPtrArray *nodes;
    QdXmlNode *root;
};

// The file's bytes, on their way to libxml2.
typedef struct {
    const char *data;
    size_t size, at;
    size_t mark_length; ///< Of the byte order mark, until that has been sent.
    size_t unit;        ///< The bytes in a code unit: 2 in UTF-16, and otherwise 1.
    size_t low_byte;    ///< Where a unit has its low byte.
} Source;

typedef struct {
    QdXml *xml;
    xmlParserCtxt *context;
    const QdXmlGuard *guard;
    QdProblems *problems;
    GString *text;
    Source source;
    QdXmlNode *open, *previous;
    int32_t depth, skipped_lines, absorbed;
    bool failed;
} Parser;

static int32_t current_line(const Parser *parser)
{
    return parser->context->input->line + parser->skipped_lines;
}

static void refuse(Parser *parser, const char *message)
{
    if (!parser->failed)
        qd_problems_error(parser->problems, current_line(parser), "%s", message);
    parser->failed = true;
    xmlStopParser(parser->context);
}

static void report_crowded_tag(Parser *parser)
{
    if (!parser->failed)
        qd_problems_error(parser->problems, current_line(parser),
                          _("an element has more attributes than the limit of %d"), QD_MAX_XML_ATTRIBUTES);
    parser->failed = true;
}

static QdXmlNode *add_node(Parser *parser, QdXmlKind kind, const char *text, size_t n_attributes)
{
    QdXmlNode *node = g_malloc0(sizeof *node + n_attributes * sizeof(QdXmlAttribute));
    g_ptr_array_add(parser->xml->nodes, node);
    node->kind = kind;
    node->line = current_line(parser);
    node->text = text;
    node->parent = parser->open;
    node->previous = parser->previous;
    if (parser->previous != NULL)
        parser->previous->next = node;
    else if (parser->open != NULL)
        parser->open->children = node;
    return parser->previous = node;
}

static void flush_text(Parser *parser)
{
    GString *pending = parser->text;
    if (pending->len > 0 && !(parser->guard->drops_blanks && strspn(pending->str, " \t\n") == pending->len)) {
        // Indentation repeats, so short texts are shared; and a long one is not copied.
        const char *text = NULL;
        if (pending->len >= LONG_TEXT) {
            text = g_string_free(pending, FALSE);
            g_ptr_array_add(parser->xml->nodes, (char *)text);
            parser->text = g_string_new(NULL);
        } else {
            text = pending->len < 16 ? g_string_chunk_insert_const(parser->xml->strings, pending->str)
                                     : g_string_chunk_insert(parser->xml->strings, pending->str);
        }
        add_node(parser, QD_XML_TEXT, text, 0);
    }
    g_string_truncate(parser->text, 0);
}

static void admit(Parser *parser, const QdXmlNode *node)
{
    g_autoptr(GError) error = NULL;
    if (parser->guard->admit != NULL && !parser->guard->admit(node, parser->guard->data, &error))
        refuse(parser, error->message);
}

static const char *keep_name(Parser *parser, const xmlChar *prefix, const xmlChar *name)
{
    if (prefix == NULL)
        return (const char *)name;
    g_autofree char *whole = g_strdup_printf("%s:%s", prefix, name);
    return g_string_chunk_insert_const(parser->xml->strings, whole);
}

static const char *keep_value(Parser *parser, const xmlChar *start, size_t length)
{
    // Without entity substitution, which must stay off, libxml2 hands over each ampersand as "&#38;".
    char *value = g_string_chunk_insert_len(parser->xml->strings, (const char *)start, (gssize)length);
    char *out = value;
    for (const char *in = value; *in != '\0'; in += *in == '&' && g_str_has_prefix(in, "&#38;") ? 5 : 1) {
        if (out != in)
            *out = *in;
        out++;
    }
    *out = '\0';
    return value;
}

static bool absorb(Parser *parser, const xmlChar *name, int n_attributes, const xmlChar **attributes)
{
    const char *wanted =
        parser->guard->absorbs != NULL ? parser->guard->absorbs(parser->open, (const char *)name) : NULL;
    if (wanted == NULL)
        return false;
    while (n_attributes > 0 && g_ascii_strcasecmp((const char *)attributes[0], wanted) != 0) {
        n_attributes--;
        attributes += 5;
    }
    g_string_append_len(parser->text, n_attributes > 0 ? (const char *)attributes[3] : "0",
                        n_attributes > 0 ? attributes[4] - attributes[3] : 1);
    g_string_append_c(parser->text, ',');
    parser->absorbed = 1;
    return true;
}

static void on_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
                     const xmlChar **attributes)
{
    Parser *parser = data;
    if (n_namespaces + n_attributes > QD_MAX_XML_ATTRIBUTES)
        report_crowded_tag(parser);
    if (parser->absorbed > 0)
        refuse(parser, _("a tile of a layer’s data cannot hold other elements"));
    if (parser->failed || absorb(parser, name, n_attributes, attributes))
        return;
    flush_text(parser);
    QdXmlNode *node = add_node(parser, QD_XML_ELEMENT, keep_name(parser, prefix, name),
                               (size_t)n_namespaces + (size_t)n_attributes);
    for (int i = 0; i < n_namespaces; i++, namespaces += 2) {
        const xmlChar *value = namespaces[1] != NULL ? namespaces[1] : BAD_CAST "";
        node->attributes[node->n_attributes++] = (QdXmlAttribute){
            namespaces[0] != NULL ? keep_name(parser, BAD_CAST "xmlns", namespaces[0]) : "xmlns",
            keep_value(parser, value, strlen((const char *)value))};
    }
    for (int i = 0; i < n_attributes; i++, attributes += 5)
        node->attributes[node->n_attributes++] =
            (QdXmlAttribute){keep_name(parser, attributes[1], attributes[0]),
                             keep_value(parser, attributes[3], (size_t)(attributes[4] - attributes[3]))};
    if (parser->depth++ == 0)
        parser->xml->root = node;
    parser->open = node;
    parser->previous = NULL;
    if (parser->depth > DEEPEST) {
        g_autofree char *message =
            g_strdup_printf(_("elements are nested deeper than the limit of %d"), DEEPEST);
        refuse(parser, message);
    } else {
        admit(parser, node);
    }
}

static void on_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    Parser *parser = data;
    if (parser->absorbed > 0 || parser->failed) {
        parser->absorbed = 0;
        return;
    }
    flush_text(parser);
    parser->previous = parser->open;
    parser->open = parser->open->parent;
    parser->depth--;
}

static void on_text(void *data, const xmlChar *text, int length)
{
    g_string_append_len(((Parser *)data)->text, (const char *)text, length);
}

static void add_remark(Parser *parser, QdXmlKind kind, const char *text)
{
    flush_text(parser);
    admit(parser, add_node(parser, kind, g_string_chunk_insert(parser->xml->strings, text), 0));
}

static void on_comment(void *data, const xmlChar *text)
{
    add_remark(data, QD_XML_COMMENT, (const char *)text);
}

static void on_instruction(void *data, const xmlChar *target, const xmlChar *text)
{
    g_autofree char *whole = g_strjoin(" ", (const char *)target, (const char *)text, NULL);
    add_remark(data, QD_XML_INSTRUCTION, whole);
}

// Even unexpanded, the entities of a DOCTYPE can turn kilobytes into gigabytes.
static void on_doctype(void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
    Parser *parser = data;
    if (!parser->guard->allows_doctype)
        refuse(parser, _("a level may not have a DOCTYPE; remove that line"));
    else if (*parser->context->input->cur == '[')
        refuse(parser, _("the DOCTYPE has declarations of its own, which are not read; remove them"));
}

static char *explain(const Parser *parser, const xmlError *error)
{
    const xmlParserInput *input = parser->context->input;
    const Source *source = &parser->source;
    if (error->code != XML_ERR_DOCUMENT_EMPTY && input->buf != NULL && input->buf->encoder == NULL &&
        !g_utf8_validate_len(source->data, source->size, NULL))
        return g_strdup(qd_text_not_utf8());
    g_autofree char *open = parser->depth > 0 ? qd_text_excerpt(parser->open->text) : NULL;
    if (open != NULL && error->code == XML_ERR_TAG_NAME_MISMATCH && input->cur[-1] == '>')
        return g_strdup_printf(_("`%s`, opened on line %d, must be closed before this tag"), open,
                               parser->open->line);
    if (open != NULL && input->cur >= input->end && source->at == source->size)
        return g_strdup_printf(_("the file ends before `%s` is closed"), open);
    if (error->code == XML_ERR_DOCUMENT_EMPTY)
        return g_strdup(_("this is not an XML file: it should begin with a tag such as `<level>`"));
    if (error->code == XML_ERR_NAME_REQUIRED || error->code == XML_ERR_ENTITYREF_SEMICOL_MISSING ||
        error->code == XML_ERR_LT_IN_ATTRIBUTE)
        return g_strdup(
            _("a name is missing or unfinished; in text, write `&amp;` for `&` and `&lt;` for `<`"));
    g_autofree char *cause = g_strdup(error->message != NULL ? error->message : "");
    // Translators: %s is the XML library's own message, in English.
    return g_strdup_printf(_("the XML is not well formed: %s"), g_strstrip(g_strdelimit(cause, "\n", ' ')));
}

// The decoder of ASCII stops at an accent without a word, which leaves the parser short of text.
static bool has_decoder_stalled(const Parser *parser)
{
    const xmlParserInput *input = parser->context->input;
    return parser->source.unit == 1 && input->cur >= input->end && input->buf != NULL &&
           input->buf->raw != NULL && xmlBufUse(input->buf->raw) > 0;
}

static void report_wrong_encoding(Parser *parser)
{
    qd_problems_error(parser->problems, 0,
                      _("the file cannot be read in the encoding that it declares; save it as UTF-8, with "
                        "`encoding=\"UTF-8\"` in its first line"));
    parser->failed = true;
}

// libxml2 2.12 made this parameter const.
#if LIBXML_VERSION >= 21200
static void on_error(void *data, const xmlError *error)
#else
static void on_error(void *data, xmlError *error)
#endif
{
    Parser *parser = data;
    if (parser->failed || (error->level != XML_ERR_FATAL && error->code != XML_ERR_UNDECLARED_ENTITY))
        return;
    if (error->domain == XML_FROM_I18N || error->code == XML_ERR_UNSUPPORTED_ENCODING ||
        (error->code == XML_ERR_INVALID_ENCODING && error->str1 == NULL) || has_decoder_stalled(parser)) {
        report_wrong_encoding(parser);
        return;
    }
    g_autofree char *message = explain(parser, error);
    qd_problems_error(parser->problems, error->line + parser->skipped_lines, "%s", message)->column =
        error->int2;
    parser->failed = true;
}

// The code unit at an offset, or 0 past the end.
static unsigned unit_at(const Source *source, size_t offset)
{
    if (offset + source->unit > source->size)
        return 0;
    const uint8_t *bytes = (const uint8_t *)source->data + offset;
    return source->unit == 1 ? bytes[0]
                             : bytes[source->low_byte] | (unsigned)bytes[1 - source->low_byte] << 8;
}

static bool is_lone_return(const Source *source, size_t offset)
{
    return unit_at(source, offset) == '\r' && unit_at(source, offset + source->unit) != '\n';
}

static Source source_of(GBytes *bytes)
{
    Source source = {.unit = 1};
    source.data = g_bytes_get_data(bytes, &source.size);
    // Three bytes are enough for a mark, and too few for libxml2 to go by anything else.
    const xmlCharEncoding marked =
        xmlDetectCharEncoding((const xmlChar *)source.data, (int)MIN(source.size, strlen(QD_TEXT_MARK)));
    if (marked == XML_CHAR_ENCODING_UTF8)
        source.mark_length = strlen(QD_TEXT_MARK);
    else if (marked != XML_CHAR_ENCODING_NONE)
        source.mark_length = source.unit = 2;
    source.low_byte = marked == XML_CHAR_ENCODING_UTF16BE;
    source.at = source.mark_length;
    return source;
}

// XML allows nothing before the declaration, but people leave blank lines there. Returns how many.
static int32_t skip_blank_lines(Source *source)
{
    int32_t lines = 0;
    for (;; source->at += source->unit) {
        const unsigned unit = unit_at(source, source->at);
        if (unit != ' ' && unit != '\t' && unit != '\r' && unit != '\n')
            return lines;
        lines += unit == '\n' || is_lone_return(source, source->at);
    }
}

// libxml2 compares each attribute of a tag with every other before it hands any over, so a tag with far too
// many is cut short while it is being read. These arrays have five entries for an attribute and two for a
// namespace, and the first doubles as it grows.
static bool is_in_crowded_tag(const xmlParserCtxt *context)
{
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    return context->maxatts > 4 * 5 * QD_MAX_XML_ATTRIBUTES ||
           context->nsNr > 2 * QD_MAX_XML_ATTRIBUTES * (DEEPEST + 1);
    G_GNUC_END_IGNORE_DEPRECATIONS
}

// In pieces, since libxml2 would copy a whole text.
static int feed(void *data, char *buffer, int room)
{
    Parser *parser = data;
    Source *source = &parser->source;
    if (parser->context != NULL && is_in_crowded_tag(parser->context))
        report_crowded_tag(parser);
    if (parser->failed)
        return 0;
    const size_t mark = source->mark_length;
    const size_t length = MIN(source->size - source->at, ((size_t)room - mark) / source->unit * source->unit);
    memcpy(buffer, source->data, mark);
    char *piece = memcpy(buffer + mark, source->data + source->at, length);
    // libxml2 would not count a line that ends in a lone carriage return.
    for (char *at = piece; (at = memchr(at, '\r', (size_t)(piece + length - at))) != NULL; at++) {
        if (is_lone_return(source, source->at + (size_t)(at - piece) / source->unit * source->unit))
            *at = '\n';
    }
    source->mark_length = 0;
    source->at += length;
    return (int)(mark + length);
}

// Saving as UTF-8 leaves the old declaration in place, and reading by that would garble every accent.
static void check_declaration(void *data)
{
    Parser *parser = data;
    const Source *source = &parser->source;
    const xmlCharEncodingHandler *decoder = parser->context->input->buf->encoder;
    if (decoder == NULL || source->unit > 1 ||
        !g_utf8_validate_len((const char *)source->data, source->size, NULL) ||
        (size_t)g_utf8_strlen((const char *)source->data, (gssize)source->size) == source->size)
        return;
    g_autofree char *message =
        g_strdup_printf(_("the file says that it is in %s, but its text looks like "
                          "UTF-8; save it as UTF-8, with a first line that says `encoding=\"UTF-8\"`"),
                        decoder->name);
    refuse(parser, message);
}

static void parse(Parser *parser)
{
    parser->skipped_lines = skip_blank_lines(&parser->source);
    if (parser->source.at == parser->source.size) {
        qd_problems_error(parser->problems, 0, _("the file is empty"));
        parser->failed = true;
        return;
    }
    // A text editor that saves with a mark leaves the declaration as it was.
    const int trust_mark = parser->source.mark_length > 0 ? XML_PARSE_IGNORE_ENC : 0;
    parser->context = xmlCreateIOParserCtxt(NULL, NULL, feed, NULL, parser, XML_CHAR_ENCODING_NONE);
    xmlCtxtUseOptions(parser->context, XML_PARSE_NONET | XML_PARSE_BIG_LINES | trust_mark);
    *parser->context->sax = (xmlSAXHandler){
        .initialized = XML_SAX2_MAGIC,
        .startDocument = check_declaration,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .cdataBlock = on_text,
        .comment = on_comment,
        .processingInstruction = on_instruction,
        .internalSubset = on_doctype,
        .serror = on_error,
    };
    parser->context->userData = parser;
    parser->xml->names = parser->context->dict;
    xmlDictReference(parser->xml->names);
    parser->open = add_node(parser, QD_XML_ELEMENT, "", 0);
    parser->previous = NULL;
    // The decoders report to the thread's handler, and not to the parser's.
    xmlSetStructuredErrorFunc(parser, on_error);
    xmlParseDocument(parser->context);
    xmlSetStructuredErrorFunc(NULL, NULL);
    if (!parser->failed && (parser->xml->root == NULL || parser->depth != 0))
        refuse(parser, _("this is not a text file, or it is damaged"));
    xmlFreeParserCtxt(parser->context);
}

QdXml *qd_xml_consume(GBytes *bytes, const QdXmlGuard *guard, QdProblems *problems)
{
    QdXml *xml = g_new0(QdXml, 1);
    xml->strings = g_string_chunk_new(1 << 20);
    xml->nodes = g_ptr_array_new_with_free_func(g_free);
    const QdXmlGuard none = {0};
    Parser parser = {.xml = xml,
                     .guard = guard != NULL ? guard : &none,
                     .problems = problems,
                     .text = g_string_new(NULL),
                     .source = source_of(bytes)};
    parse(&parser);
    g_bytes_unref(bytes);
    g_string_free(parser.text, TRUE);
    if (parser.failed)
        g_clear_pointer(&xml, qd_xml_free);
    return xml;
}

void qd_xml_free(QdXml *xml)
{
    g_clear_pointer(&xml->names, xmlDictFree);
    g_string_chunk_free(xml->strings);
    g_ptr_array_unref(xml->nodes);
    g_free(xml);
}

const QdXmlNode *qd_xml_root(const QdXml *xml)
{
    return xml->root;
}

bool qd_xml_is(const QdXmlNode *node, const char *name)
{
    return node != NULL && node->kind == QD_XML_ELEMENT && g_ascii_strcasecmp(node->text, name) == 0;
}

const char *qd_xml_attribute(const QdXmlNode *element, const char *name)
{
    for (size_t i = 0; i < element->n_attributes; i++) {
        if (g_ascii_strcasecmp(element->attributes[i].name, name) == 0)
            return element->attributes[i].value;
    }
    return NULL;
}

const QdXmlNode *qd_xml_child(const QdXmlNode *element, const char *name)
{
    const QdXmlNode *child = element->children;
    while (child != NULL && !qd_xml_is(child, name))
        child = child->next;
    return child;
}

char *qd_xml_text(const QdXmlNode *element)
{
    GString *text = g_string_new(NULL);
    for (const QdXmlNode *child = element->children; child != NULL; child = child->next) {
        if (child->kind == QD_XML_TEXT)
            g_string_append(text, child->text);
    }
    return qd_text_strip(g_string_free(text, FALSE));
}

// For a document with no encoding, libxml2 would write every accent as a number.
#define UTF8_DOCUMENT (&(xmlDoc){.type = XML_DOCUMENT_NODE, .encoding = BAD_CAST "UTF-8"})

// Nearly every text has nothing to escape, and is spared libxml2's buffer.
void qd_xml_append_text(GString *out, const char *text)
{
    if (strpbrk(text, "&<>\r") == NULL) {
        g_string_append(out, text);
        return;
    }
    xmlChar *escaped = xmlEncodeEntitiesReentrant(UTF8_DOCUMENT, BAD_CAST text);
    g_assert(escaped != NULL);
    g_string_append(out, (const char *)escaped);
    xmlFree(escaped);
}

static void append_value(GString *out, const char *value)
{
    if (strpbrk(value, "&<>\"\r\n\t") == NULL) {
        g_string_append(out, value);
        return;
    }
    // With room for the worst case, as a buffer grows by only a few bytes at a time.
    xmlBuffer *escaped = xmlBufferCreateSize((strlen(value) + 1) * strlen("&quot;"));
    g_assert(escaped != NULL);
    xmlAttrSerializeTxtContent(escaped, UTF8_DOCUMENT, NULL, BAD_CAST value);
    g_string_append_len(out, (const char *)xmlBufferContent(escaped), xmlBufferLength(escaped));
    xmlBufferFree(escaped);
}

void qd_xml_append_attribute(GString *out, const char *name, const char *value)
{
    g_string_append_c(out, ' ');
    g_string_append(out, name);
    g_string_append(out, "=\"");
    append_value(out, value);
    g_string_append_c(out, '"');
}

void qd_xml_append_node(GString *out, const QdXmlNode *node)
{
    if (node->kind == QD_XML_TEXT) {
        qd_xml_append_text(out, node->text);
        return;
    }
    if (node->kind != QD_XML_ELEMENT) {
        g_string_append_printf(out, node->kind == QD_XML_COMMENT ? "<!--%s-->" : "<?%s?>", node->text);
        return;
    }
    g_string_append_printf(out, "<%s", node->text);
    for (size_t i = 0; i < node->n_attributes; i++)
        qd_xml_append_attribute(out, node->attributes[i].name, node->attributes[i].value);
    g_string_append(out, node->children != NULL ? ">" : "/>");
    for (const QdXmlNode *child = node->children; child != NULL; child = child->next)
        qd_xml_append_node(out, child);
    if (node->children != NULL)
        g_string_append_printf(out, "</%s>", node->text);
}

#include "base/xml.h"

#include "base/i18n.h"
#include "base/text.h"

#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <string.h>

enum {
    DEEPEST = 100,
    DECLARATION_LENGTH = 200,
    LONG_TEXT = 1 << 16,
    MOST_ATTRIBUTES = 200,
};

struct QdXml {
    GStringChunk *strings;
    GPtrArray *nodes;
    QdXmlNode *root;
};

typedef struct {
    QdXml *xml;
    xmlParserCtxt *context;
    const QdXmlGuard *guard;
    QdProblems *problems;
    GString *text;
    const char *unread;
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
    g_autofree char *whole = prefix != NULL ? g_strdup_printf("%s:%s", prefix, name) : NULL;
    return g_string_chunk_insert_const(parser->xml->strings, whole != NULL ? whole : (const char *)name);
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
    g_autofree char *open = parser->depth > 0 ? qd_text_excerpt(parser->open->text) : NULL;
    if (open != NULL && error->code == XML_ERR_TAG_NAME_MISMATCH && input->cur[-1] == '>')
        return g_strdup_printf(_("`%s`, opened on line %d, must be closed before this tag"), open,
                               parser->open->line);
    if (open != NULL && input->cur >= input->end && *parser->unread == '\0')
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
    g_autofree char *message = explain(parser, error);
    qd_problems_error(parser->problems, error->line + parser->skipped_lines, "%s", message)->column =
        error->int2;
    parser->failed = true;
}

static char *declared_encoding(GBytes *bytes)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autofree char *start = g_strndup(size > 0 ? data : "", MIN(size, DECLARATION_LENGTH));
    g_autoptr(GRegex) pattern =
        g_regex_new("<\\?xml[^>]*encoding\\s*=\\s*[\"']([\\w.-]+)", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(pattern, start, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
}

// libxml2 compares each attribute of a tag with every other before it hands any over, so they are counted
// first. Returns the tag that has too many, or NULL.
static const char *find_crowded_tag(const char *text)
{
    for (const char *tag = strchr(text, '<'); tag != NULL; tag = strchr(text, '<')) {
        text = tag + 1;
        if (*text == '!' || *text == '?') {
            const char *comment = strncmp(text, "!--", 3) == 0 ? "-->" : ">";
            text = strstr(text, text[1] == '[' ? "]]>" : comment);
            if (text == NULL)
                return NULL;
            continue;
        }
        int count = 0;
        for (text += strcspn(text, "\"'<>"); *text == '"' || *text == '\''; text += strcspn(text, "\"'<>")) {
            text += 1 + strcspn(text + 1, *text == '"' ? "\"<" : "'<");
            text += *text == '"' || *text == '\'';
            if (++count > MOST_ATTRIBUTES)
                return tag;
        }
    }
    return NULL;
}

// In pieces, since libxml2 would copy a whole text.
static int feed(void *data, char *buffer, int room)
{
    Parser *parser = data;
    const size_t length = strnlen(parser->unread, (size_t)room);
    memcpy(buffer, parser->unread, length);
    parser->unread += length;
    return (int)length;
}

static void parse_text(Parser *parser, char *text)
{
    for (; g_ascii_isspace(*text); text++)
        parser->skipped_lines += *text == '\n';
    if (*text == '\0') {
        qd_problems_error(parser->problems, 0, _("the file is empty"));
        parser->failed = true;
        return;
    }
    const char *crowded = find_crowded_tag(text);
    if (crowded != NULL) {
        for (; text < crowded; text++)
            parser->skipped_lines += *text == '\n';
        qd_problems_error(parser->problems, parser->skipped_lines + 1,
                          _("an element has more attributes than the limit of %d"), MOST_ATTRIBUTES);
        parser->failed = true;
        return;
    }
    // The text is UTF-8 by now, whatever the declaration says; blanking it keeps lines and columns.
    const char *end = strncmp(text, "<?xml", 5) == 0 && g_ascii_isspace(text[5]) ? strstr(text, "?>") : NULL;
    for (char *at = text; end != NULL && at < end + 2; at++)
        *at = *at == '\n' ? '\n' : ' ';

    parser->unread = text;
    parser->context = xmlCreateIOParserCtxt(NULL, NULL, feed, NULL, parser, XML_CHAR_ENCODING_NONE);
    xmlCtxtUseOptions(parser->context, XML_PARSE_NONET | XML_PARSE_BIG_LINES);
    *parser->context->sax = (xmlSAXHandler){
        .initialized = XML_SAX2_MAGIC,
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
    parser->open = add_node(parser, QD_XML_ELEMENT, "", 0);
    parser->previous = NULL;
    xmlParseDocument(parser->context);
    if (!parser->failed && (parser->xml->root == NULL || parser->depth != 0))
        refuse(parser, _("this is not a text file, or it is damaged"));
    xmlFreeParserCtxt(parser->context);
}

QdXml *qd_xml_consume(GBytes *bytes, const QdXmlGuard *guard, QdProblems *problems)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *encoding = declared_encoding(bytes);
    g_autofree char *text = qd_text_consume(bytes, encoding, &error);
    if (text == NULL) {
        qd_problems_error(problems, 0, "%s", error->message);
        return NULL;
    }
    QdXml *xml = g_new0(QdXml, 1);
    xml->strings = g_string_chunk_new(1 << 20);
    xml->nodes = g_ptr_array_new_with_free_func(g_free);
    const QdXmlGuard none = {0};
    Parser parser = {
        .xml = xml, .guard = guard != NULL ? guard : &none, .problems = problems, .text = g_string_new(NULL)};
    parse_text(&parser, text);
    g_string_free(parser.text, TRUE);
    if (parser.failed)
        g_clear_pointer(&xml, qd_xml_free);
    return xml;
}

void qd_xml_free(QdXml *xml)
{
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

static void append_escaped(GString *out, const char *text, const char *special)
{
    while (*text != '\0') {
        const size_t plain = strcspn(text, special);
        g_string_append_len(out, text, (gssize)plain);
        text += plain;
        if (*text == '\0')
            break;
        const char character = *text++;
        if (character == '&')
            g_string_append(out, "&amp;");
        else if (character == '<')
            g_string_append(out, "&lt;");
        else if (character == '>')
            g_string_append(out, "&gt;");
        else if (character == '"')
            g_string_append(out, "&quot;");
        else
            g_string_append_printf(out, "&#%d;", character);
    }
}

void qd_xml_append_text(GString *out, const char *text)
{
    append_escaped(out, text, "&<>\r");
}

void qd_xml_append_attribute(GString *out, const char *name, const char *value)
{
    g_string_append_c(out, ' ');
    g_string_append(out, name);
    g_string_append(out, "=\"");
    append_escaped(out, value, "&<>\"\r\n\t");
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

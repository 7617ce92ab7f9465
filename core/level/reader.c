#include "level/reader.h"

#include "base/i18n.h"

#include <string.h>

static bool words_contain(QdWords words, const char *word)
{
    for (; words != NULL && *words != NULL; words++) {
        if (g_ascii_strcasecmp(*words, word) == 0)
            return true;
    }
    return false;
}

bool qd_words_match(QdWords words, const QdXmlNode *node)
{
    return node->kind == QD_XML_ELEMENT && words_contain(words, node->text);
}

bool qd_reader_fail(QdReader *reader, const QdXmlNode *element, const GError *error)
{
    qd_problems_error(reader->problems, element->line, "%s", error->message);
    return false;
}

char *qd_reader_require(QdReader *reader, const QdXmlNode *element, const char *name)
{
    const char *value = qd_xml_attribute(element, name);
    g_autofree char *text = value != NULL ? qd_text_storable(value) : NULL;
    // An empty text is not written back, so the saved file would lack the attribute.
    if (text != NULL && *text != '\0')
        return g_steal_pointer(&text);
    qd_problems_error(reader->problems, element->line, _("`%s` needs the attribute `%s`"), element->text,
                      name);
    return NULL;
}

G_GNUC_PRINTF(3, 0)
static void warn_unknown(QdReader *reader, const QdXmlNode *element, const char *format, const char *name,
                         QdWords words, const QdItem *item)
{
    if (qd_problems_count(reader->problems, QD_SEVERITY_WARNING) > QD_MAX_PROBLEMS)
        return;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (; words != NULL && *words != NULL; words++)
        g_ptr_array_add(names, (char *)*words);
    for (size_t i = 0; item != NULL && qd_item_property(item, i) != NULL; i++)
        g_ptr_array_add(names, (char *)qd_item_property(item, i)->name);
    g_autoptr(GError) error = NULL;
    qd_fail_unknown(&error, names, format, name);
    qd_problems_warn(reader->problems, element->line, "%s", error->message);
}

static void read_property(QdReader *reader, const QdXmlNode *element, QdItem *item,
                          const QdProperty *property, const char *text)
{
    g_autoptr(GError) error = NULL;
    g_auto(QdValue) value = {0};
    if (qd_property_parse(property, text, &value, &error))
        qd_item_set(item, property, value);
    else
        qd_reader_fail(reader, element, error);
}

void qd_reader_attributes(QdReader *reader, const QdXmlNode *element, QdItem *item, QdWords handled,
                          QdExtras **extras)
{
    for (size_t i = 0; i < element->n_attributes; i++) {
        const QdXmlAttribute *attribute = &element->attributes[i];
        const QdProperty *property = item != NULL ? qd_item_find_property(item, attribute->name) : NULL;
        if (property == NULL && !words_contain(handled, attribute->name)) {
            if (!g_str_has_prefix(attribute->name, "xmlns"))
                warn_unknown(reader, element, _("the unknown attribute `%s` is kept, but has no effect"),
                             attribute->name, handled, item);
            qd_xml_append_attribute(qd_extras_ensure(extras)->attributes, attribute->name, attribute->value);
        } else if (qd_xml_attribute(element, attribute->name) != attribute->value) {
            qd_problems_error(reader->problems, element->line, _("`%s` is given twice; remove one"),
                              attribute->name);
        } else if (property != NULL) {
            read_property(reader, element, item, property, attribute->value);
        }
    }
}

typedef enum {
    KEEP_BEFORE,
    KEEP_INSIDE
} Place;

static void keep(QdReader *reader, const QdXmlNode *node, QdWords known, QdExtras **extras, Place place)
{
    if (node->kind == QD_XML_ELEMENT)
        warn_unknown(reader, node, _("the unknown element `%s` is kept, but has no effect"), node->text,
                     known, NULL);
    QdExtras *kept = qd_extras_ensure(extras);
    qd_extras_keep(kept, place == KEEP_BEFORE ? kept->before : kept->inside, node);
}

static void keep_run(QdReader *reader, const QdXmlNode *first, const QdXmlNode *end, QdWords known,
                     QdExtras **extras, Place place)
{
    for (const QdXmlNode *node = first; node != end; node = node->next) {
        if (node->kind != QD_XML_TEXT) {
            keep(reader, node, known, extras, place);
        } else if (node->text[strspn(node->text, " \t\n")] != '\0') {
            g_autofree char *text = qd_text_strip(g_strdup(node->text));
            g_autofree char *quoted = qd_text_excerpt(text);
            if (*text != '\0')
                qd_problems_error(
                    reader->problems, node->line,
                    _("the text `%s` does not belong directly in `%s`; put it in an element or a comment"),
                    quoted, node->parent->text);
        }
    }
}

void qd_reader_before(QdReader *reader, const QdXmlNode *element, QdWords siblings, QdExtras **extras)
{
    const QdXmlNode *first = element;
    while (first->previous != NULL && !qd_words_match(siblings, first->previous))
        first = first->previous;
    keep_run(reader, first, element, siblings, extras, KEEP_BEFORE);
}

void qd_reader_inside(QdReader *reader, const QdXmlNode *element, QdWords children, QdExtras **extras)
{
    const QdXmlNode *first = element->children;
    for (const QdXmlNode *child = element->children; child != NULL; child = child->next) {
        if (qd_words_match(children, child))
            first = child->next;
    }
    keep_run(reader, first, NULL, children, extras, KEEP_INSIDE);
}

char *qd_reader_text(QdReader *reader, const QdXmlNode *element, QdExtras **extras)
{
    for (const QdXmlNode *child = element->children; child != NULL; child = child->next) {
        // Written back in front of the element, one of these would come to mean something.
        if (qd_xml_is(child, element->text) || qd_words_match(reader->sections, child))
            qd_problems_error(reader->problems, child->line,
                              _("`%s` cannot stand inside `%s`; close that first"), child->text,
                              element->text);
        else if (child->kind != QD_XML_TEXT)
            keep(reader, child, NULL, extras, KEEP_BEFORE);
    }
    return qd_xml_text(element);
}

GPtrArray *qd_reader_rows(QdReader *reader, const QdXmlNode *element, QdWords names, GArray *lines,
                          QdExtras **extras)
{
    GPtrArray *rows = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (const QdXmlNode *row = element->children; row != NULL; row = row->next) {
        if (!qd_xml_is(row, names[0]))
            continue;
        QdExtras *own = NULL;
        qd_reader_before(reader, row, names, &own);
        qd_reader_attributes(reader, row, NULL, NULL, &own);
        g_ptr_array_add(rows, qd_reader_text(reader, row, &own));
        g_array_append_val(lines, row->line);
        if (own == NULL)
            continue;
        if (qd_extras_ensure(extras)->rows == NULL)
            (*extras)->rows = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)qd_extras_unref);
        g_hash_table_insert((*extras)->rows, GUINT_TO_POINTER(rows->len - 1), own);
    }
    qd_reader_inside(reader, element, names, extras);
    return rows;
}

#include "base/i18n.h"
#include "exchange/tiled/reading.h"

#include <math.h>
#include <string.h>

// Attributes and custom properties.

bool qd_tiled_has_failed(const QdTiledReader *reader)
{
    return qd_problems_count(reader->problems, QD_SEVERITY_ERROR) > 0;
}

static int32_t line_in_map(const QdTiledReader *reader, const QdXmlNode *element)
{
    const QdXmlNode *root = element;
    while (root->parent->parent != NULL)
        root = root->parent;
    return root == reader->map->element ? element->line : 0;
}

static double read_number(QdTiledReader *reader, const QdXmlNode *element, const char *name,
                          const double range[3], bool is_whole)
{
    const char *given = element != NULL ? qd_xml_attribute(element, name) : NULL;
    if (given == NULL)
        return range[0];
    // In Tiled's format a point is always the decimal mark. A comma was put there by hand.
    g_autoptr(GError) error = NULL;
    if (strchr(given, ',') != NULL &&
        !qd_fixed_check_unambiguous(given, (QdFixedRange){QD_FIXED(range[1]), QD_FIXED(range[2]), is_whole},
                                    name, &error)) {
        qd_problems_error(reader->problems, line_in_map(reader, element), "%s", error->message);
        return range[0];
    }
    g_autofree char *text = g_strdelimit(g_strstrip(g_strdup(given)), ",", '.');
    char *end = NULL;
    const double value = g_ascii_strtod(text, &end);
    if (end != text && *end == '\0' && value >= range[1] && value <= range[2] &&
        (!is_whole || value == floor(value)))
        return value;
    g_autofree char *quoted = qd_text_excerpt(given);
    qd_problems_error(reader->problems, line_in_map(reader, element),
                      is_whole
                          ? _("`%s` of `%s` must be a whole number from %.0f to the limit of %.0f, not `%s`")
                          : _("`%s` of `%s` must be a number from %.0f to the limit of %.0f, not `%s`"),
                      name, element->text, range[1], range[2], quoted);
    return range[0];
}

double qd_tiled_number(QdTiledReader *reader, const QdXmlNode *element, const char *name,
                       double default_value, double min, double max)
{
    return read_number(reader, element, name, (const double[]){default_value, min, max}, false);
}

int32_t qd_tiled_whole(QdTiledReader *reader, const QdXmlNode *element, const char *name,
                       int32_t default_value, int32_t min, int32_t max)
{
    return (int32_t)read_number(reader, element, name, (const double[]){default_value, min, max}, true);
}

int32_t qd_tiled_colour(QdTiledReader *reader, const QdXmlNode *element, const char *name, double *opacity)
{
    const char *given = qd_xml_attribute(element, name);
    if (given == NULL || *given == '\0')
        return QD_NO_COLOUR;
    const char *digits = given + (*given == '#');
    guint64 value = 0;
    if ((strlen(digits) != 6 && strlen(digits) != 8) ||
        !g_ascii_string_to_unsigned(digits, 16, 0, G_MAXUINT32, &value, NULL)) {
        g_autofree char *quoted = qd_text_excerpt(given);
        qd_problems_error(reader->problems, line_in_map(reader, element),
                          _("`%s` must be a colour such as `#3fa7e0`, not `%s`"), name, quoted);
        return QD_NO_COLOUR;
    }
    // Tiled itself takes no notice of such a tint.
    if (opacity != NULL && *given != '#') {
        qd_problems_warn(reader->problems, element->line,
                         _("a level has no place for `%s` in `%s`, so it is left out"), name, element->text);
        return QD_NO_COLOUR;
    }
    if (opacity != NULL && strlen(digits) == 8)
        *opacity *= (double)(value >> 24) / 255;
    return (int32_t)(value & 0xffffff);
}

const char *qd_tiled_class(const QdXmlNode *element)
{
    const char *class_name = element != NULL ? qd_xml_attribute(element, "class") : "";
    class_name = class_name != NULL ? class_name : qd_xml_attribute(element, "type");
    return class_name != NULL ? class_name : "";
}

const char *qd_tiled_name(const QdXmlNode *element)
{
    const char *name = element != NULL ? qd_xml_attribute(element, "name") : NULL;
    return name != NULL ? name : "";
}

const QdXmlNode *qd_tiled_next_property(const QdXmlNode *element, const QdXmlNode *previous)
{
    const QdXmlNode *list = previous == NULL && element != NULL ? qd_xml_child(element, "properties") : NULL;
    const QdXmlNode *node = list != NULL ? list->children : NULL;
    for (node = previous != NULL ? previous->next : node; node != NULL && !qd_xml_is(node, "property");)
        node = node->next;
    return node;
}

const char *qd_tiled_value(const QdXmlNode *property)
{
    const char *value = qd_xml_attribute(property, "value");
    if (value == NULL && property->children != NULL && property->children->kind == QD_XML_TEXT)
        return property->children->text;
    return value != NULL ? value : "";
}

const char *qd_tiled_property(const QdXmlNode *element, const char *name)
{
    QD_FOR_TILED_PROPERTIES(property, element)
    {
        if (g_ascii_strcasecmp(qd_tiled_name(property), name) == 0)
            return qd_tiled_value(property);
    }
    return NULL;
}

int32_t qd_tiled_index(const QdXmlNode *element, const char *name)
{
    const char *text = qd_tiled_property(element, name);
    guint64 index = 0;
    return text != NULL && g_ascii_string_to_unsigned(text, 10, 0, QD_MAX_TILES - 1, &index, NULL)
               ? (int32_t)index
               : -1;
}

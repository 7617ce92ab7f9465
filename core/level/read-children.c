#include "base/i18n.h"
#include "level/art-properties.h"
#include "level/children.h"
#include "level/kinds.h"
#include "level/overrides.h"
#include "level/phrases.h"
#include "level/reader.h"

static void require_one(QdReader *reader, const QdXmlNode *element, QdPropertyList properties)
{
    size_t count = 0;
    g_autoptr(GString) names = g_string_new(NULL);
    for (QdPropertyList at = properties; *at != NULL; at++) {
        const char *text = qd_xml_attribute(element, (*at)->name);
        g_autofree char *stored = qd_text_storable(text != NULL ? text : "");
        count += *stored != '\0';
        g_string_append_printf(names, "%s`%s`", at > properties ? ", " : "", (*at)->name);
    }
    if (count != 1)
        qd_problems_error(reader->problems, element->line,
                          _("`%s` needs exactly one of these attributes: %s"), element->text, names->str);
}

static void require_attributes(QdReader *reader, const QdXmlNode *element, QdKind kind)
{
    if (kind == QD_DECORATIONS || kind == QD_SKINS)
        require_one(reader, element, QD_PROPERTIES(&qd_prop_picture, &qd_prop_tile));
    if (kind == QD_SKINS)
        require_one(reader, element, QD_PROPERTIES(&qd_prop_block, &qd_prop_drawing));
    if (kind == QD_LAMPS)
        require_one(reader, element, QD_PROPERTIES(&qd_prop_block, &qd_prop_object, &qd_prop_tile));
    if (kind == QD_RULE_KEYS)
        g_free(qd_reader_require(reader, element, qd_prop_symbol.name));
    if (kind == QD_PHRASES)
        g_free(qd_reader_require(reader, element, qd_phrase_source.name));
    if (kind == QD_OVERRIDES) {
        g_free(qd_reader_require(reader, element, qd_prop_object.name));
        g_free(qd_reader_require(reader, element, qd_prop_property.name));
    }
    if (kind == QD_ANIMATIONS) {
        g_free(qd_reader_require(reader, element, qd_prop_animated_tile.name));
        g_free(qd_reader_require(reader, element, qd_prop_animation_frames.name));
    }
}

void qd_reader_children(QdReader *reader, const QdXmlNode *element, QdItem *item)
{
    const QdKind *kinds = qd_kind_children(item->kind);
    // A layer's rows stand among its children, and their reader keeps what follows the last.
    const bool has_rows = item->kind == QD_LAYERS;
    const char *names[QD_MAX_CHILD_KINDS + 2] = {0};
    size_t count = 0;
    for (; kinds[count] != 0; count++)
        names[count] = qd_kind_element(kinds[count]);
    names[count] = has_rows ? "row" : NULL;
    for (const QdXmlNode *node = element->children; node != NULL; node = node->next) {
        for (size_t i = 0; i < count; i++) {
            if (!qd_xml_is(node, names[i]))
                continue;
            QdItem *child = qd_item_add_child(item, qd_item_new(kinds[i]));
            child->line = node->line;
            require_attributes(reader, node, kinds[i]);
            qd_reader_before(reader, node, names, &child->extras);
            qd_reader_attributes(reader, node, child, NULL, &child->extras);
            qd_reader_children(reader, node, child);
        }
    }
    g_autoptr(GError) error = NULL;
    if (!qd_item_check_children(item, &error))
        qd_reader_fail(reader, element, error);
    if (!has_rows)
        qd_reader_inside(reader, element, count > 0 ? names : NULL, &item->extras);
}

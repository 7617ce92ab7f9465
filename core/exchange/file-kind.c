#include "exchange/file-kind.h"

#include "base/error.h"
#include "base/file.h"
#include "base/xml.h"

static bool stop_at_root(const QdXmlNode *node, void *kind, GError **error)
{
    if (node->kind != QD_XML_ELEMENT)
        return true;
    if (qd_xml_is(node, "replay") || qd_xml_is(node, "pack"))
        *(QdFileKind *)kind = qd_xml_is(node, "pack") ? QD_FILE_PACK : QD_FILE_REPLAY;
    else if (qd_xml_is(node, "project"))
        *(QdFileKind *)kind = QD_FILE_PROJECT;
    return qd_fail(error, "%s", node->text);
}

QdFileKind qd_file_kind(GFile *file)
{
    QdFileKind kind = QD_FILE_LEVEL;
    GBytes *bytes = g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR
                        ? qd_file_read(file, NULL)
                        : NULL;
    g_autoptr(QdProblems) unheard = qd_problems_new();
    QdXml *xml = bytes != NULL ? qd_xml_consume(bytes, &(QdXmlGuard){stop_at_root, &kind}, unheard) : NULL;
    g_clear_pointer(&xml, qd_xml_free);
    return kind;
}

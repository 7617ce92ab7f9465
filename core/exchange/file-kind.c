#include "exchange/file-kind.h"

#include "base/error.h"
#include "base/file.h"
#include "base/xml.h"
#include "exchange/share-picture.h"
#include "exchange/share-text.h"

static bool stop_at_root(const QdXmlNode *node, void *kind, GError **error)
{
    if (node->kind != QD_XML_ELEMENT)
        return true;
    if (qd_xml_is(node, "replay") || qd_xml_is(node, "pack"))
        *(QdFileKind *)kind = qd_xml_is(node, "pack") ? QD_FILE_PACK : QD_FILE_REPLAY;
    else if (qd_xml_is(node, "project"))
        *(QdFileKind *)kind = QD_FILE_PROJECT;
    else if (qd_xml_is(node, "level") || qd_xml_is(node, "map"))
        *(QdFileKind *)kind = QD_FILE_LEVEL;
    return qd_fail(error, "%s", node->text);
}

QdFileKind qd_contents_kind(GBytes *contents)
{
    if (qd_share_is_picture(contents))
        return QD_FILE_SHARED;
    // A root that we know wins, since a level's description may quote a shared text.
    QdFileKind kind = QD_FILE_SHARED;
    g_autoptr(QdProblems) unheard = qd_problems_new();
    QdXml *xml = qd_xml_consume(g_bytes_ref(contents), &(QdXmlGuard){stop_at_root, &kind}, unheard);
    g_clear_pointer(&xml, qd_xml_free);
    return kind != QD_FILE_SHARED || qd_share_text_is_in(contents) ? kind : QD_FILE_LEVEL;
}

QdFileKind qd_file_kind(GFile *file)
{
    g_autoptr(GBytes) contents = qd_file_read_regular(file);
    return contents != NULL ? qd_contents_kind(contents) : QD_FILE_LEVEL;
}

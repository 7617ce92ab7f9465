#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/intern.h"
#include "exchange/tiled/reading.h"
#include "level/picture-files.h"

#include <string.h>

// The map's own text, and the files that it names.

static bool admit(const QdXmlNode *node, void *data, GError **error)
{
    return ++((QdTiledReader *)data)->elements <= QD_MAX_MAP_ELEMENTS ||
           qd_fail(error, _("the map has more elements than the limit of %d"), QD_MAX_MAP_ELEMENTS);
}

// An element for each cell would cost a hundred bytes.
static const char *absorbs(const QdXmlNode *parent, const char *name)
{
    return g_ascii_strcasecmp(name, "tile") == 0 && (qd_xml_is(parent, "data") || qd_xml_is(parent, "chunk"))
               ? "gid"
               : NULL;
}

const QdXmlNode *qd_tiled_consume_document(QdTiledReader *reader, GBytes *bytes, QdProblems *problems)
{
    QdXml *xml = qd_xml_consume(
        bytes, &(QdXmlGuard){admit, reader, .allows_doctype = true, .drops_blanks = true, .absorbs = absorbs},
        problems);
    if (xml == NULL)
        return NULL;
    g_ptr_array_add(reader->map->documents, xml);
    return qd_xml_root(xml);
}

GFile *qd_tiled_resolve(GFile *folder, const char *name)
{
    if (folder == NULL || name == NULL || *name == '\0')
        return NULL;
    g_autofree char *path = g_strdelimit(g_strdup(name), "\\", '/');
    return g_file_resolve_relative_path(folder, path);
}

// A map may name a device or a pipe, which would never end.
static GBytes *read_file(QdTiledReader *reader, GFile *file, GError **error)
{
    g_autoptr(GFileInfo) info = file != NULL ? g_file_query_info(file, "standard::type,standard::size",
                                                                 G_FILE_QUERY_INFO_NONE, NULL, NULL)
                                             : NULL;
    if (info == NULL || g_file_info_get_file_type(info) != G_FILE_TYPE_REGULAR ||
        g_file_info_get_size(info) == 0) {
        g_set_error_literal(error, QD_ERROR, QD_ERROR_FILE,
                            info != NULL && g_file_info_get_file_type(info) == G_FILE_TYPE_REGULAR
                                ? _("the file is empty")
                                : _("there is no such file"));
        return NULL;
    }
    if ((size_t)g_file_info_get_size(info) > reader->bytes_left) {
        g_set_error(error, QD_ERROR, QD_ERROR_LIMIT,
                    _("the files that the map names are together larger than the limit of %d MiB"),
                    QD_MAX_FILE_MIB);
        return NULL;
    }
    reader->bytes_left -= (size_t)g_file_info_get_size(info);
    return qd_file_read(file, error);
}

static void warn_unread(QdTiledReader *reader, const QdXmlNode *from, const char *format, const char *cause)
{
    const char *name = qd_xml_attribute(from, qd_xml_is(from, "object") ? "template" : "source");
    g_autofree char *quoted = qd_text_printable(name != NULL ? name : "");
    qd_problems_warn(reader->problems, qd_xml_is(from->parent, "map") ? from->line : 0, format, quoted,
                     cause);
}

const QdXmlNode *qd_tiled_open(QdTiledReader *reader, GFile *file, const char *root, const QdXmlNode *from)
{
    void *known = NULL;
    if (file != NULL && g_hash_table_lookup_extended(reader->files, file, NULL, &known))
        return qd_xml_is(known, root) ? known : NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(QdProblems) faults = qd_problems_new();
    g_autoptr(GBytes) bytes = read_file(reader, file, &error);
    const QdXmlNode *element =
        bytes != NULL ? qd_tiled_consume_document(reader, g_steal_pointer(&bytes), faults) : NULL;
    if (file != NULL)
        g_hash_table_insert(reader->files, g_object_ref(file), (void *)element);
    if (qd_xml_is(element, root))
        return element;
    const char *cause = qd_problems_length(faults) > 0 ? qd_problems_get(faults, 0)->message
                                                       : _("it is another kind of file");
    warn_unread(reader, from,
                qd_xml_is(from, "object")
                    ? _("the template `%s` cannot be read, so its objects have only their own values: %s")
                    : _("the tileset `%s` cannot be read, so its tiles keep their numbers and show as "
                        "placeholders: %s"),
                error != NULL ? error->message : cause);
    return NULL;
}

static GBytes *embedded_bytes(const QdXmlNode *element)
{
    g_autofree char *text = qd_xml_text(qd_xml_child(element, "data"));
    size_t size = 0;
    guchar *data = g_base64_decode(text, &size);
    return g_bytes_new_take(data, size);
}

static GBytes *develop(QdTiledReader *reader, const QdXmlNode *element, GFile *file, int32_t transparent,
                       const char **origin)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes =
        qd_xml_child(element, "data") != NULL ? embedded_bytes(element) : read_file(reader, file, &error);
    const char *name = qd_xml_attribute(element, "source");
    GBytes *png = bytes != NULL ? reader->map->image_backend->as_png(bytes, name != NULL ? name : "",
                                                                     transparent, &reader->allowance, &error)
                                : NULL;
    if (error != NULL)
        warn_unread(
            reader, element,
            _("the image `%s` cannot be read, so its tiles keep their numbers and show as placeholders: %s"),
            error->message);
    *origin = png == bytes && file != NULL ? qd_intern(g_file_peek_path(file)) : NULL;
    return png;
}

void qd_tiled_read_image(QdTiledReader *reader, const QdXmlNode *element, GFile *folder, QdTiledImage *image)
{
    const char *source = qd_xml_attribute(element, "source");
    g_autoptr(GFile) file = qd_tiled_resolve(folder, source);
    const int32_t transparent = qd_tiled_colour(reader, element, "trans", NULL);
    g_autofree char *uri = file != NULL ? g_file_get_uri(file) : g_strdup_printf("%p", (const void *)element);
    g_autofree char *key = g_strdup_printf("%d %s", transparent, uri);
    QdTiledImage *known = g_hash_table_lookup(reader->images, key);
    if (known == NULL) {
        known = g_new0(QdTiledImage, 1);
        known->png = develop(reader, element, file, transparent, &known->origin);
        g_hash_table_insert(reader->images, g_steal_pointer(&key), known);
    }
    *image =
        (QdTiledImage){known->png != NULL ? g_bytes_ref(known->png) : NULL,
                       qd_png_name_for(source != NULL ? source : ""), known->origin, qd_png_size(known->png)};
}

void qd_tiled_image_free(void *data)
{
    QdTiledImage *image = data;
    g_bytes_unref(image->png);
    g_free(image->file);
    g_free(image);
}

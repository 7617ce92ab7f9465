#include "exchange/pack.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "level/level-xml.h"
#include "level/picture-files.h"
#include "level/picture.h"
#include "level/query.h"
#include "sim/check.h"

#include <string.h>

enum {
    /// Each level has its own limits, and this one keeps many large ones from filling the memory.
    MAX_ELEMENTS = 1000000,
    BASE64_LINE = 76,
};

QdPack *qd_pack_new(const char *title, const char *author)
{
    const QdPack pack = {qd_text_storable(title), qd_text_storable(author),
                         g_ptr_array_new_with_free_func((GDestroyNotify)qd_level_free)};
    return g_memdup2(&pack, sizeof pack);
}

void qd_pack_free(QdPack *pack)
{
    g_free(pack->title);
    g_free(pack->author);
    g_ptr_array_unref(pack->levels);
    g_free(pack);
}

static const char *file_of(const QdPicture *picture)
{
    return qd_item_text(&picture->item, &qd_prop_file);
}

bool qd_pack_admits(const QdLevel *level, GError **error)
{
    if (!qd_schema_require_terrain(qd_level_schema(level), error))
        return false;
    for (QdKind kind = QD_SHEETS; kind <= QD_PICTURES; kind++) {
        QD_FOR_ITEMS(QdPicture, picture, level, kind) {
            g_autofree char *quoted = picture->picture == NULL ? qd_text_excerpt(file_of(picture)) : NULL;
            if (quoted != NULL)
                return qd_fail(error, _("the level’s picture `%s` is missing"), quoted);
        }
    }
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autofree char *summary = qd_level_is_playable(level, problems) ? NULL : qd_problems_summarise(problems);
    return summary == NULL || qd_fail(error, "%s", summary);
}

static void write_text(GString *out, const char *name, const char *text)
{
    if (*text == '\0')
        return;
    g_string_append_printf(out, "  <%s>", name);
    qd_xml_append_text(out, text);
    g_string_append_printf(out, "</%s>\n", name);
}

static void write_file(GString *out, const QdPicture *picture)
{
    g_autofree char *text =
        g_base64_encode(g_bytes_get_data(picture->picture, NULL), g_bytes_get_size(picture->picture));
    g_string_append(out, "    <file");
    qd_xml_append_attribute(out, "name", file_of(picture));
    g_string_append(out, ">\n");
    for (size_t at = 0, length = strlen(text); at < length; at += BASE64_LINE)
        g_string_append_c(g_string_append_len(out, text + at, (gssize)MIN(length - at, BASE64_LINE)), '\n');
    g_string_append(out, "    </file>\n");
}

static bool write_entry(GString *out, const QdLevel *original, GError **error)
{
    // In a level that was never saved, two different pictures may still have one name.
    g_autoptr(QdLevel) level = qd_level_copy(original);
    g_autoptr(QdOutput) nowhere = qd_output_new_folder(NULL);
    qd_level_place_pictures(level, nowhere);
    g_string_append(out, "  <entry>\n");
    if (!qd_pack_admits(level, error) || !qd_level_append_element(level, out, 2, error))
        return false;
    g_autoptr(GHashTable) written = g_hash_table_new(g_str_hash, g_str_equal);
    for (QdKind kind = QD_SHEETS; kind <= QD_PICTURES; kind++) {
        QD_FOR_ITEMS(QdPicture, picture, level, kind) {
            if (*file_of(picture) != '\0' && g_hash_table_add(written, (char *)file_of(picture)))
                write_file(out, picture);
        }
    }
    g_string_append(out, "  </entry>\n");
    return qd_file_check_size(out->len, NULL) ||
           qd_fail(error, _("written out in full, the pack’s levels are larger than the limit of %d MiB"),
                   QD_MAX_FILE_MIB);
}

static bool check_count(size_t count, GError **error)
{
    if (count > QD_MAX_PACK_LEVELS)
        return qd_fail(error, _("the pack has more levels than the limit of %d"), QD_MAX_PACK_LEVELS);
    return count > 0 || qd_fail(error, _("the pack has no levels"));
}

GBytes *qd_pack_serialise(const QdPack *pack, GError **error)
{
    if (!check_count(pack->levels->len, error))
        return NULL;
    g_autoptr(GString) out = g_string_new(QD_XML_DECLARATION);
    g_string_append_printf(out, "<pack format=\"%d\">\n", QD_PACK_FORMAT);
    write_text(out, "title", pack->title);
    write_text(out, "author", pack->author);
    for (guint i = 0; i < pack->levels->len; i++) {
        if (!write_entry(out, pack->levels->pdata[i], error))
            return NULL;
    }
    g_string_append(out, "</pack>\n");
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(g_steal_pointer(&out));
    // What cannot be read back is not handed out.
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdPack) again = qd_pack_parse(bytes, problems);
    if (again != NULL)
        return g_steal_pointer(&bytes);
    g_set_error_literal(error, QD_ERROR, QD_ERROR_LIMIT, qd_problems_get(problems, 0)->message);
    return NULL;
}

typedef struct {
    QdLevelCensus level;
    size_t entries, elements;
} Census;

static bool admit(const QdXmlNode *node, void *data, GError **error)
{
    Census *census = data;
    if (++census->elements > MAX_ELEMENTS)
        return qd_fail(error, _("the pack has more elements than the limit of %d"), MAX_ELEMENTS);
    if (qd_xml_is(node, "entry") && qd_xml_is(node->parent, "pack") && node->parent->parent->parent == NULL) {
        census->level = (QdLevelCensus){0};
        return check_count(++census->entries, error);
    }
    return qd_xml_is(node, "file") || qd_level_census_admit(node, &census->level, error);
}

// Both kinds of slash count, since a name may have been typed on Windows.
static bool stays_inside(const char *name)
{
    g_auto(GStrv) parts = g_strsplit_set(name, "/\\", -1);
    return parts[0] != NULL && *parts[0] != '\0' && !g_strv_contains((const char *const *)parts, "..");
}

static bool attach_file(QdLevel *level, const QdXmlNode *element, GError **error)
{
    const char *name = qd_xml_attribute(element, "name");
    if (name == NULL)
        return qd_fail(error, _("`%s` needs the attribute `%s`"), "file", "name");
    g_autofree char *quoted = qd_text_excerpt(name);
    g_autofree char *text = qd_xml_text(element);
    if (!stays_inside(name))
        return qd_fail(error, _("the file name `%s` leads out of the pack"), quoted);
    if (text[strspn(text, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+/= \t\n")] != '\0')
        return qd_fail(error, _("the contents of `%s` are not Base64"), quoted);
    gsize size = 0;
    guchar *data = g_base64_decode(text, &size);
    g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
    for (QdKind kind = QD_SHEETS; kind <= QD_PICTURES; kind++) {
        for (size_t i = 0; i < qd_level_count(level, kind); i++) {
            QdPicture *picture = qd_level_edit(level, kind, i);
            if (picture->picture == NULL && strcmp(file_of(picture), name) == 0)
                qd_picture_set_file(picture, g_bytes_ref(bytes), NULL);
        }
    }
    return true;
}

static QdLevel *read_entry(const QdXmlNode *entry, QdProblems *problems)
{
    const QdXmlNode *element = qd_xml_child(entry, "level");
    if (element == NULL) {
        qd_problems_error(problems, entry->line, _("this entry of the pack has no `level`"));
        return NULL;
    }
    g_autoptr(QdLevel) level = qd_level_from_element(element, problems);
    g_autoptr(GError) error = NULL;
    for (const QdXmlNode *file = entry->children; level != NULL && file != NULL; file = file->next) {
        if (qd_xml_is(file, "file") && !attach_file(level, file, &error)) {
            qd_problems_error(problems, file->line, "%s", error->message);
            return NULL;
        }
    }
    if (level != NULL)
        qd_level_budget_pictures(level);
    if (level == NULL || qd_pack_admits(level, &error))
        return g_steal_pointer(&level);
    qd_problems_error(problems, element->line, "%s", error->message);
    return NULL;
}

static char *text_of(const QdXmlNode *root, const char *name)
{
    const QdXmlNode *element = qd_xml_child(root, name);
    return element != NULL ? qd_xml_text(element) : g_strdup("");
}

QdPack *qd_pack_parse(GBytes *bytes, QdProblems *problems)
{
    Census census = {0};
    g_autoptr(QdXml) xml = qd_xml_consume(g_bytes_ref(bytes), &(QdXmlGuard){admit, &census}, problems);
    if (xml == NULL)
        return NULL;
    const QdXmlNode *root = qd_xml_root(xml);
    if (!qd_xml_is(root, "pack")) {
        g_autofree char *quoted = qd_text_excerpt(root->text);
        qd_problems_error(problems, root->line,
                          _("this is not a level pack: it begins with `%s`, not `pack`"), quoted);
        return NULL;
    }
    if (!qd_format_check(root, QD_PACK_FORMAT, problems))
        return NULL;
    g_autofree char *title = text_of(root, "title");
    g_autofree char *author = text_of(root, "author");
    g_autoptr(QdPack) pack = qd_pack_new(title, author);
    for (const QdXmlNode *entry = root->children; entry != NULL; entry = entry->next) {
        if (!qd_xml_is(entry, "entry"))
            continue;
        QdLevel *level = read_entry(entry, problems);
        if (level == NULL)
            return NULL;
        g_ptr_array_add(pack->levels, level);
    }
    g_autoptr(GError) error = NULL;
    if (check_count(pack->levels->len, &error))
        return g_steal_pointer(&pack);
    qd_problems_error(problems, root->line, "%s", error->message);
    return NULL;
}

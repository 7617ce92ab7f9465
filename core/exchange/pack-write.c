#include "exchange/pack-write.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "exchange/pack-read.h"
#include "level/link.h"
#include "level/picture-files.h"
#include "level/project-save.h"
#include "level/project-xml.h"
#include "level/rooms.h"
#include "level/standalone.h"

enum {
    BASE64_LINE = 76,
};

static void write_text(GString *out, const char *name, const char *text)
{
    if (*text == '\0')
        return;
    g_string_append_printf(out, "  <%s>", name);
    qd_xml_append_text(out, text);
    g_string_append_printf(out, "</%s>\n", name);
}

static void write_file(GString *out, const char *indent, const char *name, GBytes *contents)
{
    g_autofree char *text = g_base64_encode(g_bytes_get_data(contents, NULL), g_bytes_get_size(contents));
    g_string_append_printf(out, "%s<file", indent);
    qd_xml_append_attribute(out, "name", name);
    g_string_append(out, ">\n");
    for (size_t at = 0, length = strlen(text); at < length; at += BASE64_LINE)
        g_string_append_c(g_string_append_len(out, text + at, (gssize)MIN(length - at, BASE64_LINE)), '\n');
    g_string_append_printf(out, "%s</file>\n", indent);
}

// The level's own files that are not in `written` yet, named from the pack as if the level lay in `folder`.
static bool write_files(GString *out, const char *indent, const QdLevel *level, const char *folder,
                        GHashTable *written, GError **error)
{
    QD_FOR_FILE_KINDS(kind) {
        QD_FOR_ITEMS(QdPicture, picture, level, kind) {
            if (*qd_item_text(&picture->item, &qd_prop_file) == '\0' || picture->picture == NULL ||
                !qd_level_owns(level, &picture->item) || out->len > QD_MAX_FILE_SIZE)
                continue;
            char *name = qd_path_rebase(qd_item_text(&picture->item, &qd_prop_file), folder, ".");
            if (g_hash_table_add(written, name))
                write_file(out, indent, name, picture->picture);
        }
    }
    for (size_t i = 1; i < qd_level_count_rooms(level); i++) {
        if (qd_level_owns_room(level, i) &&
            !write_files(out, indent, qd_level_get_room(level, i), folder, written, error))
            return false;
    }
    return qd_file_check_size(out->len, NULL) ||
           qd_fail(error, _("written out in full, the pack’s levels are larger than the limit of %d MiB"),
                   QD_MAX_FILE_MIB);
}

static bool write_loose_level(GString *out, const QdLevel *original, GError **error)
{
    // In a level that was never saved, two different pictures may still have one name.
    g_autoptr(QdLevel) level = qd_level_standalone(original, QD_KEEP_USED);
    g_autoptr(QdOutput) nowhere = qd_output_new_folder(NULL);
    g_autoptr(GHashTable) written = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    qd_level_place_pictures(level, nowhere, ".");
    g_string_append(out, "  <entry>\n");
    if (!qd_pack_admits(level, error) || !qd_level_append_element(level, out, 2, error) ||
        !write_files(out, "    ", level, ".", written, error))
        return false;
    g_string_append(out, "  </entry>\n");
    return true;
}

static bool write_project(GString *out, const QdProject *original, GError **error)
{
    g_autoptr(QdProject) project = qd_project_copy(original);
    g_autoptr(QdOutput) nowhere = qd_output_new_folder(NULL);
    g_autoptr(GHashTable) written = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *name = qd_project_file_name(project);
    qd_project_place_pictures(project, nowhere);
    if (!qd_project_append_element(project, out, 1, error) ||
        !write_files(out, "  ", qd_project_library(project), ".", written, error))
        return false;
    QD_FOR_ITEMS(QdEntry, entry, qd_project_library(project), QD_ENTRIES) {
        g_autoptr(QdLevel) level = qd_entry_level_naming(entry, name);
        g_autofree char *folder = qd_entry_folder(entry);
        g_string_append(out, "  <entry>\n");
        if (!qd_pack_admits(level, error) || !qd_level_append_element(level, out, 2, error))
            return qd_entry_blame(entry, error);
        g_string_append(out, "  </entry>\n");
        if (!write_files(out, "  ", level, folder, written, error))
            return false;
    }
    return true;
}

GBytes *qd_pack_serialise(const QdPack *pack, GError **error)
{
    if (!qd_pack_check_count(pack->levels->len, error))
        return NULL;
    g_autoptr(GString) out = g_string_new(QD_XML_DECLARATION);
    g_string_append_printf(out, "<pack format=\"%d\">\n", QD_PACK_FORMAT);
    write_text(out, "title", pack->title);
    write_text(out, "author", pack->author);
    if (pack->project != NULL && !write_project(out, pack->project, error))
        return NULL;
    for (guint i = 0; pack->project == NULL && i < pack->levels->len; i++) {
        if (!write_loose_level(out, pack->levels->pdata[i], error))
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

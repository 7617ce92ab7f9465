#include "base/file.h"
#include "level/level-xml.h"
#include "level/picture-files.h"

static QdLevel *load(GFile *file, char **checksum, QdProblems *problems)
{
    GBytes *bytes = qd_file_read_or_report(file, problems);
    if (bytes != NULL && checksum != NULL)
        *checksum = qd_contents_checksum(bytes);
    QdLevel *level = bytes != NULL ? qd_level_consume(bytes, problems) : NULL;
    g_autoptr(GFile) folder = g_file_get_parent(file);
    if (level != NULL && folder != NULL)
        qd_level_load_pictures(level, folder);
    return level;
}

QdLevel *qd_level_load(GFile *file, QdProblems *problems)
{
    return load(file, NULL, problems);
}

QdLevel *qd_level_load_with_terrain(GFile *file, char **checksum, QdProblems *problems)
{
    g_autoptr(QdLevel) level = load(file, checksum, problems);
    g_autoptr(GError) error = NULL;
    if (level == NULL || qd_schema_require_terrain(qd_level_schema(level), &error))
        return g_steal_pointer(&level);
    qd_problems_error(problems, 0, "%s", error->message);
    return NULL;
}

GBytes *qd_level_write(QdLevel *level, QdOutput *output, GError **error)
{
    qd_level_place_pictures(level, output);
    g_autoptr(GBytes) bytes = qd_level_serialise(level, error);
    return bytes != NULL && qd_output_commit(output, bytes, error) ? g_steal_pointer(&bytes) : NULL;
}

bool qd_level_save(const QdLevel *level, const char *path, QdProblems *notes, GError **error)
{
    g_autoptr(QdLevel) saved = qd_level_copy(level);
    g_autoptr(QdOutput) output = qd_output_new(path, notes);
    g_autoptr(GBytes) bytes = qd_level_write(saved, output, error);
    return bytes != NULL;
}

char *qd_level_file_stem(const char *title)
{
    enum {
        LONGEST = 120
    };
    GString *stem = g_string_new(NULL);
    for (const char *at = title; *at != '\0' && stem->len < LONGEST; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (g_unichar_isalnum(character) || g_unichar_ismark(character) || character == '_')
            g_string_append_unichar(stem, character);
        else if (stem->len > 0 && stem->str[stem->len - 1] != '-')
            g_string_append_c(stem, '-');
    }
    if (stem->len > 0 && stem->str[stem->len - 1] == '-')
        g_string_truncate(stem, stem->len - 1);
    return g_string_free(stem->len > 0 ? stem : g_string_append(stem, "level"), FALSE);
}

#include "records.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "desktop.h"
#include "level/level-xml.h"
#include "scoreboard.h"

#define HEAD "records"

enum {
    FORMAT = 1
};

static char *records_path(void)
{
    return g_build_filename(g_get_user_data_dir(), "quadrille", "records.ini", NULL);
}

static char *group_of(GFile *file, const QdLevel *level)
{
    if (g_file_has_uri_scheme(file, "resource")) {
        g_autofree char *name = g_file_get_basename(file);
        return g_strdup_printf("%s/%s", qd_level_schema(level)->name, name);
    }
    g_autoptr(GBytes) bytes = qd_level_serialise(level, NULL);
    return bytes != NULL ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes) : g_strdup("unsaved");
}

// Returns the file's format: 0 when it is damaged, and the current one when there is no file yet.
static int load(GKeyFile *records)
{
    g_autofree char *path = records_path();
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return FORMAT;
    return g_key_file_load_from_file(records, path, G_KEY_FILE_KEEP_COMMENTS, NULL)
               ? g_key_file_get_integer(records, HEAD, "format", NULL)
               : 0;
}

static QdRecord record_in(GKeyFile *records, const char *group)
{
    const int milliseconds = g_key_file_get_integer(records, group, "milliseconds", NULL);
    const int stars = g_key_file_get_integer(records, group, "stars", NULL);
    return (QdRecord){MAX(milliseconds, 0), CLAMP(stars, 0, QD_MOST_STARS)};
}

QdRecord qd_records_find(GFile *file, const QdLevel *level)
{
    g_autoptr(GKeyFile) records = g_key_file_new();
    g_autofree char *group = group_of(file, level);
    return load(records) == FORMAT ? record_in(records, group) : (QdRecord){0};
}

static bool improve(GKeyFile *records, const char *group, const QdStatus *status, GError **error)
{
    const QdRecord old = record_in(records, group);
    const int32_t milliseconds = qd_status_milliseconds(status);
    g_key_file_set_integer(records, HEAD, "format", FORMAT);
    if (status->is_race && (old.milliseconds == 0 || milliseconds < old.milliseconds))
        g_key_file_set_integer(records, group, "milliseconds", milliseconds);
    if (status->stars > old.stars)
        g_key_file_set_integer(records, group, "stars", status->stars);
    g_autofree char *path = records_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *text = g_key_file_to_data(records, NULL, NULL);
    g_mkdir_with_parents(folder, 0700);
    return qd_file_write(path, text, strlen(text), error);
}

bool qd_records_add(GFile *file, const QdSession *session, GError **error)
{
    g_autoptr(GKeyFile) records = g_key_file_new();
    g_autofree char *group = group_of(file, qd_session_level(session));
    const int format = load(records);
    if (format == FORMAT)
        return improve(records, group, qd_session_status(session), error);
    if (format > FORMAT)
        return qd_fail(error, _("the records were written by a newer Quadrille, and are left as they are"));
    g_autofree char *path = records_path();
    g_autoptr(GError) cause = NULL;
    g_autoptr(GKeyFile) fresh = g_key_file_new();
    g_set_error_literal(&cause, QD_ERROR, QD_ERROR_INVALID, _("the file of records is damaged"));
    if (qd_desktop_set_aside(path, cause, error))
        improve(fresh, group, qd_session_status(session), NULL);
    return false;
}

char *qd_record_describe(QdRecord record)
{
    if (record.stars > 0)
        return g_strdup_printf(qd_plural("Best: %d star", "Best: %d stars", record.stars), record.stars);
    g_autofree char *time = qd_time_text(record.milliseconds, 1000);
    return record.milliseconds > 0 ? g_strdup_printf(_("Best time: %s"), time) : NULL;
}

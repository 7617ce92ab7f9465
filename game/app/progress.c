#include "progress.h"

#include "base/i18n.h"
#include "level/level-xml.h"

#define HEAD "progress"
#define TAUGHT "taught"

QdStore qd_progress_open(void)
{
    g_autofree char *path = qd_storage_path("progress.ini");
    return qd_store_open(path, HEAD);
}

char *qd_progress_key(GFile *file, const QdLevel *level)
{
    if (g_file_has_uri_scheme(file, "resource")) {
        g_autoptr(GFile) levels = g_file_resolve_relative_path(file, "../..");
        return g_file_get_relative_path(levels, file);
    }
    g_autoptr(GBytes) bytes = level != NULL ? qd_level_serialise(level, NULL) : NULL;
    return bytes != NULL ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes) : g_strdup("unsaved");
}

QdRecord qd_progress_record(const QdStore *progress, const char *key)
{
    const int milliseconds = g_key_file_get_integer(progress->keys, key, "milliseconds", NULL);
    const int stars = g_key_file_get_integer(progress->keys, key, "stars", NULL);
    return (QdRecord){g_key_file_get_boolean(progress->keys, key, "cleared", NULL), MAX(milliseconds, 0),
                      CLAMP(stars, 0, QD_MAX_STARS)};
}

char *qd_progress_add_win(GFile *file, const QdLevel *level, const QdStatus *status)
{
    g_auto(QdStore) progress = qd_progress_open();
    g_autofree char *group = qd_progress_key(file, level);
    const QdRecord old = qd_progress_record(&progress, group);
    const int32_t milliseconds = qd_status_milliseconds(status);
    const bool is_fastest = status->is_race && (old.milliseconds == 0 || milliseconds < old.milliseconds);
    g_key_file_set_boolean(progress.keys, group, "cleared", TRUE);
    if (is_fastest)
        g_key_file_set_integer(progress.keys, group, "milliseconds", milliseconds);
    if (status->stars > old.stars)
        g_key_file_set_integer(progress.keys, group, "stars", status->stars);
    qd_store_save(&progress);
    g_autofree char *time = qd_time_text(status->tick, MAX(status->ticks_per_second, 1));
    if (is_fastest)
        return g_strdup_printf(_("A new best time: %s"), time);
    return status->is_race || old.stars > status->stars ? qd_record_describe(old) : NULL;
}

void qd_progress_set_bookmark(const char *page, GFile *file)
{
    g_auto(QdStore) progress = qd_progress_open();
    g_autofree char *uri = file != NULL ? g_file_get_uri(file) : g_strdup("");
    g_key_file_set_string(progress.keys, HEAD, "page", page);
    g_key_file_set_string(progress.keys, HEAD, "level", uri);
    qd_store_save(&progress);
}

char *qd_progress_bookmark(const QdStore *progress, GFile **file)
{
    g_autofree char *uri = g_key_file_get_string(progress->keys, HEAD, "level", NULL);
    const bool is_here =
        uri != NULL && (g_str_has_prefix(uri, "file:") || g_str_has_prefix(uri, "resource:"));
    *file = is_here ? g_file_new_for_uri(uri) : NULL;
    return g_key_file_get_string(progress->keys, HEAD, "page", NULL);
}

bool qd_progress_was_taught(const QdSchema *game)
{
    g_auto(QdStore) progress = qd_progress_open();
    return g_key_file_get_boolean(progress.keys, TAUGHT, game->name, NULL);
}

void qd_progress_set_taught(const QdSchema *game)
{
    g_auto(QdStore) progress = qd_progress_open();
    g_key_file_set_boolean(progress.keys, TAUGHT, game->name, TRUE);
    qd_store_save(&progress);
}

char *qd_record_describe(QdRecord record)
{
    if (record.stars > 0)
        return g_strdup_printf(qd_plural("Best: %d star", "Best: %d stars", record.stars), record.stars);
    g_autofree char *time = qd_time_text(record.milliseconds, 1000);
    if (record.milliseconds > 0)
        return g_strdup_printf(_("Best time: %s"), time);
    // Translators: on the picture of a level that the player has won.
    return record.is_cleared ? g_strdup(C_("level", "Won")) : NULL;
}

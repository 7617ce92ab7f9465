#include "progress.h"

#include "base/file.h"
#include "base/i18n.h"
#include "common/library.h"
#include "common/medal-words.h"
#include "level/hints.h"
#include "level/id.h"
#include "level/level-xml.h"
#include "level/project-files.h"
#include "sim/journey.h"
#include "sim/play-digest.h"
#include "sim/registry.h"

#define HEAD "progress"
#define TAUGHT "taught"

enum {
    CHECKSUM_LENGTH = 64
};

// A shipped level's or project's file, or NULL when there is no such file.
static QdXml *read_shipped(GFile *file)
{
    GBytes *bytes = qd_file_read(file, NULL);
    g_autoptr(QdProblems) unheard = qd_problems_new();
    return bytes != NULL ? qd_level_xml_consume(bytes, unheard) : NULL;
}

static char *read_shipped_id(GFile *file)
{
    g_autoptr(QdXml) xml = read_shipped(file);
    return xml != NULL ? g_strdup(qd_xml_attribute(qd_xml_root(xml), "id")) : NULL;
}

static char *shipped_key(const char *project_id, GFile *file)
{
    g_autofree char *id = read_shipped_id(file);
    return g_strconcat(project_id, "/", id, NULL);
}

// Copies what the other group lacks.
static void copy_record(GKeyFile *keys, const char *from, const char *to)
{
    g_auto(GStrv) names = g_key_file_get_keys(keys, from, NULL, NULL);
    for (char **name = names; name != NULL && *name != NULL; name++) {
        g_autofree char *value = g_key_file_get_value(keys, from, *name, NULL);
        if (!g_key_file_has_key(keys, to, *name, NULL))
            g_key_file_set_value(keys, to, *name, value);
    }
}

// Release 0.1 filed a shipped level under "GAME/FILE", and any other under its checksum.
static char *key_of_old_group(const char *group)
{
    if (strlen(group) == CHECKSUM_LENGTH && strspn(group, "0123456789abcdef") == CHECKSUM_LENGTH)
        return g_strndup(group, QD_ID_LENGTH);
    g_auto(GStrv) parts = g_str_has_suffix(group, QD_LEVEL_SUFFIX) ? g_strsplit(group, "/", 2) : NULL;
    if (parts == NULL || parts[1] == NULL || qd_game_find(parts[0], NULL) == NULL)
        return NULL;
    g_autoptr(GFile) project = qd_library_shipped_project(parts[0]);
    g_autoptr(GFile) folder = g_file_get_parent(project);
    g_autoptr(GFile) file = g_file_get_child(folder, parts[1]);
    g_autofree char *project_id = read_shipped_id(project);
    return project_id != NULL && g_file_query_exists(file, NULL) ? shipped_key(project_id, file) : NULL;
}

QdStore qd_progress_open(void)
{
    g_autofree char *path = qd_storage_path("progress.ini");
    const QdStore progress = qd_store_open(path, HEAD);
    g_auto(GStrv) groups = g_key_file_get_groups(progress.keys, NULL);
    for (char **group = groups; *group != NULL; group++) {
        g_autofree char *key = key_of_old_group(*group);
        if (key == NULL)
            continue;
        copy_record(progress.keys, *group, key);
        g_key_file_remove_group(progress.keys, *group, NULL);
    }
    return progress;
}

// An id may hold what a group's name may not.
static char *escaped_id(const QdLevel *level)
{
    g_autofree char *id = qd_level_id(level);
    const bool is_taken = strcmp(id, HEAD) == 0 || strcmp(id, TAUGHT) == 0 || strlen(id) == CHECKSUM_LENGTH;
    g_autofree char *escaped = g_uri_escape_string(id, NULL, FALSE);
    return g_strconcat(is_taken ? "+" : "", escaped, NULL);
}

char *qd_progress_key(const QdLevel *library, const QdLevel *level)
{
    g_autofree char *scope = library != NULL ? escaped_id(library) : NULL;
    g_autofree char *id = escaped_id(level);
    return scope != NULL ? g_strconcat(scope, "/", id, NULL) : g_steal_pointer(&id);
}

char *qd_progress_key_in_file(GFile *file, const QdLevel *level)
{
    g_autoptr(GFile) project_file = qd_level_project_file(level, file);
    g_autoptr(QdProblems) unheard = qd_problems_new();
    g_autoptr(QdProject) project =
        project_file != NULL ? qd_project_load_library(project_file, unheard) : NULL;
    return qd_progress_key(project != NULL ? qd_project_library(project) : NULL, level);
}

// A level that has joined a project brings along the record that it had on its own.
static const char *group_of(const QdStore *progress, const char *key)
{
    const char *slash = strchr(key, '/');
    return slash != NULL && !g_key_file_has_group(progress->keys, key) ? slash + 1 : key;
}

QdRecord qd_progress_record(const QdStore *progress, const char *key, const char *digest)
{
    const char *group = group_of(progress, key);
    g_autofree char *played = g_key_file_get_string(progress->keys, group, "played", NULL);
    const int milliseconds = g_key_file_get_integer(progress->keys, group, "milliseconds", NULL);
    const int stars = g_key_file_get_integer(progress->keys, group, "stars", NULL);
    const int score = g_key_file_get_integer(progress->keys, group, "score", NULL);
    const bool has_time = g_strcmp0(played, digest) == 0 && milliseconds > 0;
    return (QdRecord){g_key_file_get_boolean(progress->keys, group, "cleared", NULL),
                      has_time ? milliseconds : 0,
                      CLAMP(stars, 0, QD_MAX_STARS),
                      MAX(score, 0),
                      has_time && g_key_file_get_boolean(progress->keys, group, "assisted-time", NULL),
                      g_key_file_get_boolean(progress->keys, group, "assisted-score", NULL)};
}

char **qd_progress_doors(const QdStore *progress, const char *key)
{
    return g_key_file_get_string_list(progress->keys, group_of(progress, key), "doors", NULL, NULL);
}

static void add_door(QdStore *progress, const char *key, const QdLevel *level, const QdStatus *status)
{
    g_auto(QdResult) win = qd_result_of_win(level, status);
    if (win.doors == NULL)
        return;
    g_auto(GStrv) known = qd_progress_doors(progress, key);
    g_autoptr(GPtrArray) doors = g_ptr_array_new();
    g_ptr_array_add(doors, win.doors[0]);
    for (char **door = known; door != NULL && *door != NULL; door++) {
        if (strcmp(*door, win.doors[0]) != 0)
            g_ptr_array_add(doors, *door);
    }
    g_key_file_set_string_list(progress->keys, key, "doors", (const char *const *)doors->pdata, doors->len);
}

bool qd_progress_adopt(QdStore *progress, const char *key, const QdLevel *level)
{
    const char *group = group_of(progress, key);
    if (!g_key_file_has_key(progress->keys, group, "milliseconds", NULL) ||
        g_key_file_has_key(progress->keys, group, "played", NULL))
        return false;
    if (!qd_level_is_unedited(level))
        return false;
    g_autofree char *digest = qd_level_play_digest(level);
    g_key_file_set_string(progress->keys, group, "played", digest);
    return true;
}

// As on the map, a secret level counts only once it is won.
QdTotals qd_progress_shipped_totals(const QdStore *progress, const char *game)
{
    g_autoptr(GFile) project = qd_library_shipped_project(game);
    g_autoptr(GFile) folder = g_file_get_parent(project);
    g_autoptr(QdXml) xml = read_shipped(project);
    const QdXmlNode *levels = xml != NULL ? qd_xml_child(qd_xml_root(xml), "levels") : NULL;
    QdTotals totals = {0};
    for (const QdXmlNode *entry = levels != NULL ? levels->children : NULL; entry != NULL;
         entry = entry->next) {
        if (!qd_xml_is(entry, "level") || qd_xml_attribute(entry, qd_prop_room.name) != NULL)
            continue;
        g_autoptr(GFile) file =
            g_file_resolve_relative_path(folder, qd_xml_attribute(entry, qd_prop_file.name));
        g_autofree char *key = shipped_key(qd_xml_attribute(qd_xml_root(xml), "id"), file);
        const QdRecord record = qd_progress_record(progress, key, "");
        if (record.is_cleared || qd_xml_attribute(entry, qd_prop_secret_level.name) == NULL)
            qd_totals_add(&totals, record);
    }
    return totals;
}

static int32_t winning_score(const QdStatus *status)
{
    int32_t score = 0;
    for (int seat = 0; seat < QD_MAX_SEATS; seat++) {
        if ((status->winners >> seat & 1) != 0)
            score = MAX(score, status->scores[seat]);
    }
    return score;
}

static void set_flag(QdStore *progress, const char *key, const char *name, bool is_set)
{
    if (is_set)
        g_key_file_set_boolean(progress->keys, key, name, TRUE);
    else
        g_key_file_remove_key(progress->keys, key, name, NULL);
}

static bool beats_time(QdRecord old, int32_t milliseconds, bool is_assisted)
{
    return old.milliseconds == 0 ||
           (is_assisted == old.has_assisted_time ? milliseconds < old.milliseconds : !is_assisted);
}

char *qd_progress_add_win(const char *key, const QdLevel *level, const QdStatus *status, bool is_assisted,
                          bool *is_fastest)
{
    g_auto(QdStore) progress = qd_progress_open();
    g_autofree char *digest = qd_level_play_digest(level);
    qd_progress_adopt(&progress, key, level);
    copy_record(progress.keys, group_of(&progress, key), key);
    const QdRecord old = qd_progress_record(&progress, key, digest);
    const int32_t milliseconds = MAX(qd_status_milliseconds(status), 1);
    const int32_t score = winning_score(status);
    *is_fastest = status->is_race && beats_time(old, milliseconds, is_assisted);
    g_key_file_set_boolean(progress.keys, key, "cleared", TRUE);
    if (*is_fastest) {
        g_key_file_set_integer(progress.keys, key, "milliseconds", milliseconds);
        g_key_file_set_string(progress.keys, key, "played", digest);
        set_flag(&progress, key, "assisted-time", is_assisted);
    }
    if (status->stars > old.stars)
        g_key_file_set_integer(progress.keys, key, "stars", status->stars);
    if (score > old.score)
        g_key_file_set_integer(progress.keys, key, "score", score);
    if (score > old.score || (score == old.score && !is_assisted))
        set_flag(&progress, key, "assisted-score", is_assisted);
    add_door(&progress, key, level, status);
    qd_store_save(&progress);
    g_autofree char *time = qd_time_text(milliseconds, 1000);
    if (*is_fastest)
        return g_strdup_printf(is_assisted ? _("A new best time with assists: %s") : _("A new best time: %s"),
                               time);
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

char *qd_record_describe_fully(QdRecord record)
{
    g_autofree char *first = qd_record_describe(record);
    if (first == NULL)
        return NULL;
    g_autofree char *gears = record.top_score > 0 ? qd_gears_text(record.score, record.top_score) : NULL;
    const char *const lines[] = {qd_medal_label(record.medal), gears,
                                 qd_record_is_assisted(record) ? _("Won with assists") : NULL};
    GString *text = g_string_new(first);
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        if (lines[i] != NULL)
            g_string_append_printf(text, "\n%s", lines[i]);
    }
    return g_string_free(text, FALSE);
}

void qd_totals_add(QdTotals *totals, QdRecord record)
{
    totals->levels++;
    totals->cleared += record.is_cleared;
    totals->stars += record.stars;
    totals->score += record.score;
    totals->top_score += record.top_score;
}

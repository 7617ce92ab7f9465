#include "sim/replay.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "level/level-xml.h"
#include "level/picture-files.h"
#include "level/standalone.h"
#include "sim/check.h"
#include "sim/registry.h"
#include "sim/timeline.h"

#include <string.h>

enum {
    HASHES_PER_LINE = 10,
    HASH_DIGITS = 8,
};

void qd_replay_free(QdReplay *replay)
{
    qd_level_free(replay->level);
    g_clear_pointer(&replay->inputs, g_array_unref);
    g_clear_pointer(&replay->hashes, g_array_unref);
    g_free(replay);
}

static const QdProperty PLAYER = {
    .name = "player",
    .type = QD_TYPE_CHOICE,
    .choices = (const QdChoice[]){{"easy"}, {"normal"}, {"hard"}, {"random"}, {"person"}, {0}},
};

static void write_seats(const QdReplay *replay, GString *out)
{
    for (int32_t seat = 1; seat <= QD_MAX_SEATS && *replay->roster.names[seat - 1] != '\0'; seat++) {
        g_string_append(out, "  <seat");
        qd_xml_append_attribute(out, PLAYER.name, PLAYER.choices[replay->who[seat - 1]].name);
        qd_xml_append_attribute(out, "name", replay->roster.names[seat - 1]);
        g_string_append(out, "/>\n");
    }
}

QdReplay *qd_replay_of_session(const QdSession *session, const QdRoster *roster)
{
    QdReplay replay = {qd_level_standalone(qd_session_level(session), QD_KEEP_RULES),
                       qd_session_seed(session), g_array_copy((QdInputs *)qd_session_inputs(session)),
                       qd_session_game(session)->rules_version,
                       g_array_copy((GArray *)qd_session_hashes(session))};
    for (int32_t i = 0; i < QD_MAX_SEATS; i++) {
        replay.who[i] = qd_session_seat(session, i + 1);
        if (roster != NULL && qd_session_status(session)->seats >> i != 0)
            memcpy(replay.roster.names[i], roster->names[i], sizeof roster->names[i]);
    }
    return g_memdup2(&replay, sizeof replay);
}

GBytes *qd_replay_serialise(const QdReplay *replay, GError **error)
{
    const GArray *hashes = replay->hashes;
    if (hashes->len > QD_MAX_REPLAY_TICKS) {
        g_set_error(error, QD_ERROR, QD_ERROR_LIMIT, _("the replay is longer than the limit of %d ticks"),
                    QD_MAX_REPLAY_TICKS);
        return NULL;
    }
    g_autoptr(GString) out = g_string_new(QD_XML_DECLARATION);
    g_string_append_printf(out,
                           "<replay format=\"%d\" rules-version=\"%d\" seed=\"%" G_GUINT64_FORMAT "\">\n",
                           QD_REPLAY_FORMAT, replay->rules_version, replay->seed);
    write_seats(replay, out);
    if (!qd_level_append_element(replay->level, out, 1, error))
        return NULL;
    g_autofree char *inputs = qd_inputs_format(qd_game_of(replay->level), replay->inputs);
    g_string_append(out, "  <inputs>\n");
    qd_xml_append_text(out, inputs);
    g_string_append(out, "\n  </inputs>\n  <hashes>");
    for (guint i = 0; i < hashes->len; i++)
        g_string_append_printf(out, "%c%08x", i % HASHES_PER_LINE == 0 ? '\n' : ' ',
                               g_array_index(hashes, uint32_t, i));
    g_string_append(out, "\n  </hashes>\n</replay>\n");
    return qd_file_check_size(out->len, error) ? g_string_free_to_bytes(g_steal_pointer(&out)) : NULL;
}

bool qd_replay_save(const QdReplay *replay, const char *path, QdProblems *notes, GError **error)
{
    g_autoptr(QdLevel) level = qd_level_copy(replay->level);
    QdReplay saved = *replay;
    saved.level = level;
    g_autoptr(QdOutput) output = qd_output_new(path, notes);
    qd_level_place_pictures(level, output, ".");
    g_autoptr(GBytes) bytes = qd_replay_serialise(&saved, error);
    return bytes != NULL && qd_output_commit(output, bytes, error);
}

static bool read_inputs(QdReplay *replay, const char *text, int32_t line, QdProblems *problems)
{
    replay->inputs =
        qd_inputs_parse(qd_game_of(replay->level), qd_game_seats(replay->level), text, line, problems);
    return replay->inputs != NULL;
}

// `file` is that of a level with a solution, which may belong to a project; or NULL.
static bool read_level(QdReplay *replay, const QdXmlNode *element, GFile *file, QdProblems *problems)
{
    // A designer's warnings are of no use to someone who watches a game.
    g_autoptr(QdProblems) found = qd_problems_new();
    replay->level = file != NULL ? qd_level_load_element(element, file, found)
                                 : qd_level_from_element(element, NULL, found);
    if (replay->level != NULL && qd_level_is_playable(replay->level, found))
        return true;
    for (size_t i = 0; i < qd_problems_length(found); i++) {
        const QdProblem *problem = qd_problems_get(found, i);
        if (problem->severity == QD_SEVERITY_ERROR)
            qd_problems_error(problems, problem->line, "%s", problem->message);
    }
    return false;
}

static bool read_solution(QdReplay *replay, const QdXmlNode *root, GFile *file, QdProblems *problems)
{
    if (!read_level(replay, root, file, problems))
        return false;
    if (qd_level_count(replay->level, QD_SOLUTIONS) == 0) {
        qd_problems_error(problems, 0, _("this level has no solution to replay"));
        return false;
    }
    const QdSolution *solution = qd_level_get(replay->level, QD_SOLUTIONS, 0);
    replay->seed = solution->seed;
    return read_inputs(replay, qd_item_text(&solution->item, &qd_prop_content), solution->item.line + 1,
                       problems);
}

static bool read_hashes(QdReplay *replay, const QdXmlNode *element, GError **error)
{
    replay->hashes = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    g_autofree char *text = qd_xml_text(element);
    for (const char *at = text; *at != '\0'; at += strspn(at, " \t\n")) {
        if (strspn(at, "0123456789abcdefABCDEF") != HASH_DIGITS)
            return qd_fail(error, _("the hash of tick %u must be eight hexadecimal digits"),
                           replay->hashes->len + 1);
        if (replay->hashes->len == QD_MAX_REPLAY_TICKS)
            return qd_fail(error, _("the replay is longer than the limit of %d ticks"), QD_MAX_REPLAY_TICKS);
        const uint32_t hash = (uint32_t)g_ascii_strtoull(at, NULL, 16);
        g_array_append_val(replay->hashes, hash);
        at += HASH_DIGITS;
    }
    return true;
}

static bool read_header(QdReplay *replay, const QdXmlNode *root, GError **error)
{
    static const QdProperty VERSION = {.name = "rules-version", .min = 1, .max = INT32_MAX};
    static const char *const ATTRIBUTES[] = {"seed", "rules-version"};
    static const char *const ELEMENTS[] = {"level", "inputs", "hashes"};
    for (size_t i = 0; i < G_N_ELEMENTS(ATTRIBUTES); i++) {
        if (qd_xml_attribute(root, ATTRIBUTES[i]) == NULL)
            return qd_fail(error, _("`%s` needs the attribute `%s`"), "replay", ATTRIBUTES[i]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(ELEMENTS); i++) {
        if (qd_xml_child(root, ELEMENTS[i]) == NULL)
            return qd_fail(error, _("the replay has no `%s`"), ELEMENTS[i]);
    }
    QdValue version;
    if (!qd_property_parse(&VERSION, qd_xml_attribute(root, VERSION.name), &version, error))
        return false;
    replay->rules_version = (int32_t)version.number;
    return qd_seed_parse(qd_xml_attribute(root, "seed"), &replay->seed, error);
}

static bool read_seats(QdReplay *replay, const QdXmlNode *root, GError **error)
{
    const char *names[QD_MAX_SEATS] = {0};
    int32_t count = 0;
    for (const QdXmlNode *seat = root->children; seat != NULL && count < QD_MAX_SEATS; seat = seat->next) {
        if (!qd_xml_is(seat, "seat"))
            continue;
        const char *player = qd_xml_attribute(seat, PLAYER.name);
        QdValue who;
        names[count] = qd_xml_attribute(seat, "name");
        if (player == NULL || names[count] == NULL)
            return qd_fail(error, _("`%s` needs the attribute `%s`"), "seat",
                           player == NULL ? PLAYER.name : "name");
        if (!qd_property_parse(&PLAYER, player, &who, error))
            return false;
        replay->who[count++] = (QdWho)who.number;
    }
    return qd_roster_init(&replay->roster, names, count, error);
}

static bool read_recording(QdReplay *replay, const QdXmlNode *root, QdProblems *problems)
{
    if (!qd_format_check(root, QD_REPLAY_FORMAT, problems))
        return false;
    g_autoptr(GError) error = NULL;
    const QdXmlNode *hashes = qd_xml_child(root, "hashes");
    const bool has_header = read_header(replay, root, &error) && read_seats(replay, root, &error);
    if (!has_header || !read_hashes(replay, hashes, &error)) {
        qd_problems_error(problems, (has_header ? hashes : root)->line, "%s", error->message);
        return false;
    }
    const QdXmlNode *inputs = qd_xml_child(root, "inputs");
    g_autofree char *text = qd_xml_text(inputs);
    return read_level(replay, qd_xml_child(root, "level"), NULL, problems) &&
           read_inputs(replay, text, inputs->line + 1, problems);
}

static bool admit(const QdXmlNode *node, void *census, GError **error)
{
    // The replay's own three elements must not use up a level's allowance of unknown ones.
    const bool is_own = node->parent->parent == NULL
                            ? qd_xml_is(node, "replay")
                            : (qd_xml_is(node, "inputs") || qd_xml_is(node, "hashes")) &&
                                  qd_xml_is(node->parent, "replay") &&
                                  qd_xml_child(node->parent, node->text) == node;
    return is_own || qd_level_census_admit(node, census, error);
}

static QdReplay *parse(GBytes *bytes, GFile *file, QdProblems *problems)
{
    QdLevelCensus census = {0};
    g_autoptr(QdXml) xml = qd_xml_consume(g_bytes_ref(bytes), &(QdXmlGuard){admit, &census}, problems);
    if (xml == NULL)
        return NULL;
    const QdXmlNode *root = qd_xml_root(xml);
    QdReplay *replay = g_new0(QdReplay, 1);
    for (int i = 0; i < QD_MAX_SEATS; i++)
        replay->who[i] = QD_WHO_PERSON;
    if (!(qd_xml_is(root, "replay") ? read_recording(replay, root, problems)
                                    : read_solution(replay, root, file, problems)))
        g_clear_pointer(&replay, qd_replay_free);
    return replay;
}

QdReplay *qd_replay_parse(GBytes *bytes, QdProblems *problems)
{
    return parse(bytes, NULL, problems);
}

QdReplay *qd_replay_load(GFile *file, QdProblems *problems)
{
    g_autoptr(GBytes) bytes = qd_file_read_or_report(file, problems);
    QdReplay *replay = bytes != NULL ? parse(bytes, file, problems) : NULL;
    g_autoptr(GFile) folder = g_file_get_parent(file);
    if (replay != NULL && replay->hashes != NULL && folder != NULL)
        qd_level_load_pictures(replay->level, folder);
    return replay;
}

int32_t qd_status_ticks_in_an_hour(const QdStatus *status)
{
    return 3600 * MAX(status->ticks_per_second, 1);
}

static bool verify_recording(const QdReplay *replay, QdSession *session, GError **error)
{
    for (guint i = 0; i < replay->hashes->len; i++) {
        if (qd_session_step(session, NULL) &&
            (uint32_t)qd_session_hash(session) == g_array_index(replay->hashes, uint32_t, i))
            continue;
        const int32_t version = qd_session_game(session)->rules_version;
        if (version != replay->rules_version)
            return qd_fail(
                error,
                _("tick %u differs from the recording, which was made with version %d of the rules; "
                  "this is version %d"),
                i + 1, replay->rules_version, version);
        return qd_fail(error, _("tick %u differs from the recording"), i + 1);
    }
    return true;
}

static bool verify_solution(QdSession *session, GError **error)
{
    const QdStatus *status = qd_session_status(session);
    while (!status->over && status->tick < qd_status_ticks_in_an_hour(status)) {
        if (!qd_session_step(session, error))
            return false;
    }
    if (!status->over)
        return qd_fail(error, _("the solution does not win: its inputs run out, and the game goes on"));
    const uint32_t first_seat = status->seats & -status->seats;
    return (status->winners & first_seat) != 0 ||
           qd_fail(error, _("the solution does not win: the game ends at tick %d"), status->tick);
}

QdSession *qd_replay_verify(const QdReplay *replay, int32_t effort, GError **error)
{
    QdSession *session = qd_session_new(replay->level, replay->seed);
    qd_session_set_script(session, replay->inputs);
    // A recording has its end in it, and a solution may never reach one.
    if (replay->hashes == NULL)
        qd_session_limit_work(session, QD_MAX_UNATTENDED_WORK / 100 * effort);
    if (replay->hashes != NULL)
        verify_recording(replay, session, error);
    else
        verify_solution(session, error);
    return session;
}

QdSession *qd_replay_resume(const QdReplay *replay, GError **error)
{
    g_autoptr(QdSession) session = qd_session_new(replay->level, replay->seed);
    qd_session_record(session);
    qd_session_set_script(session, replay->inputs);
    if (replay->hashes != NULL && !verify_recording(replay, session, error))
        return NULL;
    qd_session_set_script(session, NULL);
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if (qd_game_has_bot(qd_session_game(session), replay->who[seat - 1]))
            qd_session_set_seat(session, seat, replay->who[seat - 1]);
    }
    return g_steal_pointer(&session);
}

QdSession *qd_replay_cue(const QdReplay *replay, GError **error)
{
    QdSession *session = qd_session_new(replay->level, replay->seed);
    qd_session_keep_timeline(session);
    qd_session_set_script(session, replay->inputs);
    verify_recording(replay, session, error);
    qd_session_set_script(session, NULL);
    qd_session_seek(session, 0);
    return session;
}

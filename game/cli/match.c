#include "match.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/json.h"
#include "exchange/file-kind.h"
#include "level/project-files.h"
#include "sim/registry.h"

#include <stdio.h>
#include <string.h>

void qd_match_clear(QdMatch *match)
{
    g_free(match->seed_text);
    g_free(match->inputs_path);
    g_strfreev(match->settings);
    g_strfreev(match->seats);
    qd_level_free(match->level);
    g_clear_pointer(&match->inputs, g_array_unref);
}

void qd_match_add_options(QdMatch *match, QdCall *call)
{
    const GOptionEntry entries[] = {
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &match->seed_text,
         N_("The seed of the random choices (default: 1)"), "N"},
        {"set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &match->settings,
         N_("Override one of the level’s settings"), N_("NAME=VALUE")},
        {"seat", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &match->seats,
         N_("Who plays seat N: easy, normal, hard, random, idle or stdio"), N_("N=WHO")},
        {"inputs", 0, 0, G_OPTION_ARG_FILENAME, &match->inputs_path, N_("Play the inputs in FILE"),
         N_("FILE")},
        {0},
    };
    g_option_context_add_main_entries(call->context, entries, GETTEXT_PACKAGE);
}

static bool apply_setting(QdLevel *level, const char *assignment, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(assignment, "=", 2);
    if (g_strv_length(parts) != 2)
        return qd_fail(error, _("`--set` needs a name and a value such as `rules=classic`, not `%s`"),
                       assignment);
    const QdProperty *setting = qd_schema_find_setting(qd_level_schema(level), g_strstrip(parts[0]), error);
    g_auto(QdValue) value = {0};
    if (setting == NULL || !qd_property_parse(setting, parts[1], &value, error))
        return false;
    qd_item_set(qd_level_edit(level, QD_SETTINGS, 0), setting, value);
    return true;
}

// The first level that can be read stands for a project.
static QdLevel *load_project(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdProject) project = qd_project_load(file, problems);
    for (size_t i = 0; project != NULL && i < qd_project_length(project); i++) {
        if (qd_project_entry(project, i)->level != NULL)
            return qd_level_copy(qd_project_entry(project, i)->level);
    }
    if (project != NULL)
        qd_problems_error(problems, 0, _("the project has no level that can be opened"));
    qd_problems_print(problems, path);
    return NULL;
}

static bool is_project(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return qd_file_kind(file) == QD_FILE_PROJECT;
}

static QdExit find_level(QdMatch *match, const QdCall *call)
{
    qd_level_free(match->level);
    if (match->generated != NULL) {
        const QdRecipe recipe = qd_generator_recipe(match->generated->generators, match->seed);
        match->level = match->generated->generators->generate(&recipe);
    } else if (match->takes_project && is_project(match->source)) {
        match->level = load_project(match->source);
    } else {
        match->level = qd_cli_load(match->source);
    }
    if (match->level == NULL)
        return QD_EXIT_BAD_INPUT;
    g_autoptr(GError) error = NULL;
    for (char **setting = match->settings; setting != NULL && *setting != NULL; setting++) {
        if (!apply_setting(match->level, *setting, &error))
            return qd_call_refuse(call, "%s", error->message);
    }
    return QD_EXIT_OK;
}

QdExit qd_match_load(QdMatch *match, const QdCall *call)
{
    if (!qd_call_seed(call, match->seed_text, &match->seed))
        return QD_EXIT_BAD_CALL;
    match->source = call->operands[0];
    if (!g_file_test(match->source, G_FILE_TEST_IS_REGULAR)) {
        g_autoptr(GError) error = NULL;
        match->generated = qd_game_find(match->source, &error);
        // A bare word that is neither could have been meant as either.
        if (match->generated == NULL && strpbrk(match->source, "./") == NULL &&
            !g_file_test(match->source, G_FILE_TEST_EXISTS)) {
            // Translators: %s is "there is no game `wood`; did you mean `woods`?" or the like.
            g_autoptr(GError) neither =
                g_error_new(QD_ERROR, QD_ERROR_FILE, _("there is no such file, and %s"), error->message);
            return qd_cli_fail(match->source, neither);
        }
    }
    return find_level(match, call);
}

static bool read_seat(QdMatch *match, uint32_t seats, const char *assignment, GError **error)
{
    static const QdProperty SEAT = {.name = "--seat", .min = 1, .max = QD_MAX_SEATS};
    g_auto(GStrv) parts = g_strsplit(assignment, "=", 2);
    QdValue number;
    if (g_strv_length(parts) != 2)
        return qd_fail(error, _("`--seat` needs a seat and a player such as `2=easy`, not `%s`"), assignment);
    if (!qd_property_parse(&SEAT, parts[0], &number, error))
        return false;
    const int32_t seat = (int32_t)number.number;
    if ((seats & qd_seat_bit(seat)) == 0)
        return qd_fail(error, _("this game has no seat %d"), seat);

    const char *name = g_strstrip(parts[1]);
    const bool piped = g_ascii_strcasecmp(name, "stdio") == 0;
    match->named_seats |= qd_seat_bit(seat);
    match->piped_seats = (match->piped_seats & ~qd_seat_bit(seat)) | (piped ? qd_seat_bit(seat) : 0);
    match->who[seat - 1] = QD_WHO_PERSON;
    if (piped || g_ascii_strcasecmp(name, "idle") == 0)
        return true;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int kind = 0; kind < QD_BOT_KINDS; kind++) {
        if (!qd_game_has_bot(qd_game_of(match->level), (QdWho)kind))
            continue;
        match->who[seat - 1] = (QdWho)kind;
        if (g_ascii_strcasecmp(name, qd_bot_name((QdWho)kind)) == 0)
            return true;
        g_ptr_array_add(names, (char *)qd_bot_name((QdWho)kind));
    }
    g_ptr_array_add(names, "idle");
    g_ptr_array_add(names, "stdio");
    qd_fail_unknown(error, names, _("this game has no player `%s`"), name);
    return false;
}

static QdExit read_inputs(QdMatch *match, uint32_t seats)
{
    g_autofree char *text = qd_cli_read_text(match->inputs_path);
    if (text == NULL)
        return QD_EXIT_BAD_INPUT;
    g_autoptr(QdProblems) problems = qd_problems_new();
    match->inputs = qd_inputs_parse(qd_game_of(match->level), seats, text, 1, problems);
    qd_problems_print(problems, match->inputs_path);
    return match->inputs != NULL ? QD_EXIT_OK : QD_EXIT_BAD_INPUT;
}

QdExit qd_match_prepare(QdMatch *match, const QdCall *call)
{
    if (qd_cli_check_playable(match->level, match->source) != QD_EXIT_OK)
        return QD_EXIT_BAD_INPUT;
    const uint32_t seats = qd_game_seats(match->level);
    g_autoptr(GError) error = NULL;
    for (char **seat = match->seats; seat != NULL && *seat != NULL; seat++) {
        if (!read_seat(match, seats, *seat, &error))
            return qd_call_refuse(call, "%s", error->message);
    }
    return match->inputs_path != NULL ? read_inputs(match, seats) : QD_EXIT_OK;
}

QdExit qd_match_next(QdMatch *match, const QdCall *call)
{
    match->seed++;
    if (match->generated == NULL)
        return QD_EXIT_OK;
    const QdExit status = find_level(match, call);
    return status == QD_EXIT_OK ? qd_cli_check_playable(match->level, match->source) : status;
}

QdSession *qd_match_start(const QdMatch *match)
{
    QdSession *session = qd_session_new(match->level, match->seed);
    const QdWho default_who =
        match->inputs != NULL ? QD_WHO_PERSON : qd_game_default_bot(qd_session_game(session));
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++)
        qd_session_set_seat(session, seat,
                            (match->named_seats & qd_seat_bit(seat)) != 0 ? match->who[seat - 1]
                                                                          : default_who);
    if (match->inputs != NULL)
        qd_session_set_script(session, match->inputs);
    return session;
}

static bool send_line(QdSession *session, int32_t seat, const char *line, GError **error)
{
    QdCommands commands = {0};
    if (!qd_commands_parse(qd_session_game(session), seat, line, &commands, error))
        return false;
    if (commands.length == 0 && qd_session_game(session)->is_turn_based)
        return qd_fail(error, _("it is the turn of seat %d, which has no move"), seat);
    return qd_session_send(session, &commands, error);
}

static QdExit ask(QdSession *session, int32_t seat)
{
    g_autoptr(GString) view = g_string_new("{");
    qd_json_int(view, "seat", seat);
    qd_session_describe(session, seat, "view", view);
    g_string_append(view, "}\n");
    for (;;) {
        qd_cli_print(view);
        (void)fflush(stdout);
        g_autofree char *line = NULL;
        size_t capacity = 0;
        g_autoptr(GError) error = NULL;
        if (getline(&line, &capacity, stdin) < 0) {
            g_set_error(&error, QD_ERROR, QD_ERROR_INVALID, _("the input ended while seat %d was to play"),
                        seat);
            return qd_cli_fail("stdin", error);
        }
        if (send_line(session, seat, line, &error))
            return QD_EXIT_OK;
        qd_cli_fail("stdin", error);
    }
}

bool qd_match_goes_on(const QdMatch *match, const QdSession *session, int32_t ticks)
{
    const QdStatus *status = qd_session_status(session);
    if (status->over || status->tick >= ticks)
        return false;
    if (!qd_session_is_stalled(session) || (match->piped_seats & status->acting) != 0)
        return true;
    g_autoptr(QdProblems) problems = qd_problems_new();
    qd_problems_warn(problems, 0, _("the game stops at tick %d, because seat %d is idle and it is its turn"),
                     status->tick, g_bit_nth_lsf(status->acting, -1) + 1);
    qd_problems_print(problems, match->source);
    return false;
}

QdExit qd_match_step(const QdMatch *match, QdSession *session)
{
    const uint32_t asked = match->piped_seats & qd_session_status(session)->acting;
    for (int32_t seat = 1; asked != 0 && seat <= QD_MAX_SEATS; seat++) {
        if ((asked & qd_seat_bit(seat)) != 0 && ask(session, seat) != QD_EXIT_OK)
            return QD_EXIT_BAD_INPUT;
    }
    g_autoptr(GError) error = NULL;
    const char *source = match->inputs_path != NULL ? match->inputs_path : match->source;
    if (!qd_session_step(session, &error))
        return qd_cli_fail(source, error);
    const QdGame *game = qd_session_game(session);
    for (size_t i = 0; game->complaint != NULL; i++) {
        g_autofree char *complaint = game->complaint(qd_session_state(session), i);
        if (complaint == NULL)
            break;
        g_autoptr(QdProblems) problems = qd_problems_new();
        // Translators: %s is the reason, such as "there are not enough acorns".
        qd_problems_warn(problems, 0, _("at tick %d, %s"), qd_session_status(session)->tick - 1, complaint);
        // A game that refuses no move can only be complaining of its level.
        qd_problems_print(problems, game->allows != NULL ? source : match->source);
    }
    return QD_EXIT_OK;
}

#include "base/file.h"
#include "base/i18n.h"
#include "base/json.h"
#include "base/program.h"
#include "cli.h"
#include "exchange/file-kind.h"
#include "exchange/pack-read.h"
#include "level/level-xml.h"
#include "level/types.h"
#include "projects.h"
#include "sim/registry.h"

#include <locale.h>

// The commands that read and write levels: check, format and new.

// `json` is NULL for text.
static void report(const char *path, const QdProblems *problems, void *json)
{
    if (json == NULL) {
        qd_problems_print(problems, path);
        return;
    }
    for (size_t i = 0; i < qd_problems_length(problems); i++) {
        const QdProblem *problem = qd_problems_get(problems, i);
        qd_json_open(json, NULL, '{');
        qd_json_string(json, "file", path);
        if (problem->line > 0)
            qd_json_int(json, "line", problem->line);
        else
            qd_json_string(json, "line", NULL);
        if (problem->column > 0)
            qd_json_int(json, "column", problem->column);
        qd_json_string(json, "severity", qd_severity_name(problem->severity));
        qd_json_string(json, "message", problem->message);
        qd_json_close(json, '}');
    }
}

static bool check_pack(GFile *file, QdProblems *problems)
{
    g_autoptr(GBytes) bytes = qd_file_read_or_report(file, problems);
    g_autoptr(QdPack) pack = bytes != NULL ? qd_pack_parse(bytes, problems) : NULL;
    int64_t overtime = 0;
    for (guint i = 0; pack != NULL && i < pack->levels->len; i++)
        qd_cli_check_media(pack->levels->pdata[i], &overtime, problems);
    return pack != NULL;
}

// On its own, in an empty level of its game.
static bool check_script(GFile *file, QdProblems *problems)
{
    g_autofree char *name = g_file_get_basename(file);
    g_autoptr(QdLevel) level = qd_level_new(qd_game_of_script(name)->schema, 1, 1);
    return qd_level_load_script(level, file, problems);
}

static bool check_file(const char *path, GString *json)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *lower = g_ascii_strdown(path, -1);
    g_autofree char *name = g_file_get_basename(file);
    const QdFileKind kind = qd_file_kind(file);
    if (g_str_has_suffix(lower, QD_PROJECT_SUFFIX) || kind == QD_FILE_PROJECT)
        return qd_cli_check_project(path, report, json);
    g_autoptr(QdProblems) problems = qd_problems_new();
    bool is_sound = false;
    if (g_str_has_suffix(lower, QD_PACK_SUFFIX) || kind == QD_FILE_PACK) {
        is_sound = check_pack(file, problems);
    } else if (qd_game_of_script(name) != NULL) {
        is_sound = check_script(file, problems);
    } else {
        g_autoptr(QdLevel) level = qd_level_load(file, problems);
        is_sound = level != NULL && qd_cli_check_member(level, path, problems, report, json);
    }
    report(path, problems, json);
    return is_sound;
}

QdExit qd_cli_check(QdCall *call)
{
    gboolean as_json = FALSE;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print the problems as JSON"), NULL}, {0}};
    if (!qd_call_parse(call, entries))
        return QD_EXIT_BAD_CALL;
    // JSON is for programs, so even its messages are never translated.
    if (as_json)
        (void)setlocale(LC_MESSAGES, "C");

    QdExit status = QD_EXIT_OK;
    g_autoptr(GString) json = g_string_new("[");
    for (char **path = call->operands; *path != NULL; path++) {
        if (!check_file(*path, as_json ? json : NULL))
            status = QD_EXIT_BAD_INPUT;
    }
    if (as_json)
        qd_cli_print(g_string_append(json, "]\n"));
    return status;
}

QdExit qd_cli_format(QdCall *call)
{
    qd_program_expect_large_files();
    g_autofree char *output = NULL;
    const GOptionEntry entries[] = {QD_OUTPUT_OPTION(output, N_("Write to OUT, not to standard output")),
                                    {0}};
    if (!qd_call_parse(call, entries))
        return QD_EXIT_BAD_CALL;
    const char *path = call->operands[0];
    // Anywhere else, the project would not find its levels.
    if (qd_cli_file_kind(path) == QD_FILE_PROJECT)
        return output == NULL || qd_path_is_same(path, output)
                   ? qd_cli_format_project(path, output)
                   : qd_call_refuse(call,
                                    _("a project is written only to standard output, or over its own file"));
    g_autoptr(QdLevel) level = qd_cli_load(path);
    return level != NULL ? qd_cli_write_level(level, output) : QD_EXIT_BAD_INPUT;
}

static bool read_size(const QdCall *call, const char *text, const QdGenerator *generator, QdRecipe *recipe)
{
    g_auto(GStrv) sides = g_strsplit_set(text, "xX", -1);
    if (g_strv_length(sides) != 2) {
        qd_call_refuse(call, _("`--size` must be a width and a height such as `15x13`, not `%s`"), text);
        return false;
    }
    return qd_call_number(call, "width", sides[0], MAX(generator->min_size.x, 1), QD_MAX_SIDE,
                          &recipe->width) &&
           qd_call_number(call, "height", sides[1], MAX(generator->min_size.y, 1), QD_MAX_SIDE,
                          &recipe->height);
}

static const QdGenerator *find_generator(const QdGame *game, const char *name, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const QdGenerator *generator = game->generators; generator->name != NULL; generator++) {
        if (name == NULL || g_ascii_strcasecmp(name, generator->name) == 0)
            return generator;
        g_ptr_array_add(names, (char *)generator->name);
    }
    qd_fail_unknown(error, names, _("there is no generator `%s`"), name);
    return NULL;
}

QdExit qd_cli_new(QdCall *call)
{
    g_autofree char *output = NULL;
    g_autofree char *seed_text = NULL;
    g_autofree char *size = NULL;
    g_autofree char *name = NULL;
    gboolean as_project = FALSE;
    const GOptionEntry entries[] = {
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text, N_("The seed of the random choices (default: 1)"),
         "N"},
        {"size", 0, 0, G_OPTION_ARG_FILENAME, &size, N_("The width and height, in cells"), N_("WxH")},
        {"generator", 0, 0, G_OPTION_ARG_FILENAME, &name, N_("The kind of level, such as arena or maze"),
         N_("NAME")},
        {"project", 0, 0, G_OPTION_ARG_NONE, &as_project,
         N_("Start a project with the level, in the folder OUT"), NULL},
        QD_OUTPUT_OPTION(output, N_("Write to OUT, not to standard output")),
        {0},
    };
    uint64_t seed = 0;
    if (!qd_call_parse(call, entries) || !qd_call_seed(call, seed_text, &seed))
        return QD_EXIT_BAD_CALL;
    g_autoptr(GError) error = NULL;
    const QdGame *game = qd_game_find(call->operands[0], &error);
    const QdGenerator *generator = game != NULL ? find_generator(game, name, &error) : NULL;
    if (generator == NULL || (as_project && !qd_schema_require_terrain(game->schema, &error)))
        return qd_call_refuse(call, "%s", error->message);
    if (as_project && output == NULL)
        return qd_call_refuse(call, _("`%s` needs %s"), "--project", "-o FOLDER");
    QdRecipe recipe = qd_generator_recipe(generator, seed);
    if (size != NULL && !read_size(call, size, generator, &recipe))
        return QD_EXIT_BAD_CALL;
    g_autoptr(QdLevel) level = generator->generate(&recipe);
    return as_project ? qd_cli_new_project(level, output) : qd_cli_write_level(level, output);
}

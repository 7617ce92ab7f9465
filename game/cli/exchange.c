#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/program.h"
#include "cairo/shared-picture.h"
#include "cli.h"
#include "exchange/csv.h"
#include "exchange/file-kind.h"
#include "exchange/moving-ai.h"
#include "exchange/obstacle-table.h"
#include "exchange/pack.h"
#include "exchange/share-picture.h"
#include "exchange/share-text.h"
#include "exchange/tiled/plan.h"
#include "level/level-xml.h"
#include "level/picture-files.h"
#include "level/query.h"
#include "projects.h"
#include "sim/registry.h"
#include "tiled/atlas.h"
#include "tiled/image-backend.h"

// The commands that trade with other programs: import and export.

enum {
    /// They are all held in memory until it is known that none is in the way.
    MAX_FOLDER_MIB = 256
};

static bool has_suffix(const char *path, const char *suffix)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, suffix);
}

static QdExit write_folder(const GPtrArray *levels, const char *folder, bool force)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(QdOutput) output = qd_output_new_folder(folder);
    size_t size = 0;
    if (force)
        qd_output_force(output);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < levels->len; i++) {
        g_autofree char *stem = qd_level_file_stem(qd_level_text_in(levels->pdata[i], QD_TEXT_TITLE, ""));
        g_autofree char *name = g_strconcat(stem, QD_LEVEL_SUFFIX, NULL);
        for (int number = 2; !g_hash_table_add(taken, g_utf8_casefold(name, -1)); number++) {
            g_free(name);
            name = g_strdup_printf("%s-%d" QD_LEVEL_SUFFIX, stem, number);
        }
        g_autoptr(GBytes) contents = qd_level_serialise(levels->pdata[i], &error);
        if (contents == NULL)
            return qd_cli_fail(name, error);
        size += g_bytes_get_size(contents);
        if (size > (size_t)MAX_FOLDER_MIB << 20) {
            g_set_error(&error, QD_ERROR, QD_ERROR_LIMIT,
                        _("the table’s levels are together larger than the limit of %d MiB"), MAX_FOLDER_MIB);
            return qd_cli_fail(folder, error);
        }
        qd_output_add(output, &(QdCompanion){name, contents, .needs_its_name = true});
    }
    return qd_output_commit(output, NULL, &error) ? QD_EXIT_OK : qd_cli_fail_in_folder(folder, error, !force);
}

static QdExit ask_for_game(const QdCall *call)
{
    return qd_call_refuse(call,
                          _("the file holds no shared level and names no game, so `import` needs --game"));
}

static QdExit write_imported(const QdLevel *level, QdProblems *problems, const char *path, const char *output)
{
    if (level != NULL && output == NULL && qd_level_count(level, QD_SHEETS) > 0)
        qd_problems_warn(problems, 0,
                         _("the sheets’ pictures are copied only when `-o` says where the level goes"));
    qd_problems_print(problems, path);
    return level != NULL ? qd_cli_write_level(level, output) : QD_EXIT_BAD_INPUT;
}

// It takes the bytes. `game` may be NULL for a map that we exported.
static QdExit import_tiled(const QdCall *call, GBytes *bytes, const QdGame *game, const char *output)
{
    const char *path = call->operands[0];
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFile) folder = g_file_get_parent(file);
    g_autoptr(QdTiledMap) map = qd_tiled_consume(bytes, folder, &qd_image_backend, problems);
    if (map == NULL)
        return write_imported(NULL, problems, path, output);
    if (game == NULL && map->remainder != NULL && qd_schema_has_terrain(qd_level_schema(map->remainder)))
        game = qd_game_of(map->remainder);
    if (game == NULL)
        return ask_for_game(call);
    g_autoptr(QdLevel) model = qd_game_default_level(game);
    QdTiledPlan *plan = qd_tiled_guess(map, model);
    g_autoptr(QdLevel) level = qd_tiled_import(plan, problems);
    // The map is let go before the level is written, which halves the memory that a large one needs.
    qd_tiled_plan_free(plan);
    g_clear_pointer(&map, qd_tiled_map_free);
    return write_imported(level, problems, path, output);
}

static bool has_picture_or_sound_files(const QdLevel *level)
{
    QD_FOR_ITEMS(QdPicture, picture, level, QD_PICTURES) {
        if (qd_item_has(&picture->item, &qd_prop_file))
            return true;
    }
    return qd_level_count(level, QD_SOUNDS) > 0;
}

static QdExit import_shared(const char *path, GBytes *bytes, const QdGame *game, const char *output)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdLevel) level = qd_share_is_picture(bytes) ? qd_share_picture_parse(bytes, problems)
                                                          : qd_share_text_parse(bytes, problems);
    if (level != NULL && game != NULL && qd_game_of(level) != game) {
        qd_problems_error(problems, 0, _("this level is for %s, not for %s; leave out `--game`"),
                          qd_schema_label(qd_level_schema(level)), qd_schema_label(game->schema));
        g_clear_pointer(&level, qd_level_free);
    }
    if (level != NULL && output == NULL && has_picture_or_sound_files(level))
        qd_problems_warn(
            problems, 0,
            _("the files of pictures and sounds are copied only when `-o` says where the level goes"));
    return write_imported(level, problems, path, output);
}

QdExit qd_cli_import(QdCall *call)
{
    g_autofree char *output = NULL;
    g_autofree char *name = NULL;
    gboolean force = FALSE;
    const GOptionEntry entries[] = {
        {"game", 0, 0, G_OPTION_ARG_FILENAME, &name,
         N_("The game that the level is for, unless the file names it"), N_("GAME")},
        QD_OUTPUT_OPTION(
            output, N_("Write to OUT, which is a folder for a pack, or for a table with a level column")),
        {"force", 0, 0, G_OPTION_ARG_NONE, &force,
         N_("Replace the levels in that folder that have the same names"), NULL},
        {0},
    };
    if (!qd_call_parse(call, entries) || !qd_call_check_output(call, output))
        return QD_EXIT_BAD_CALL;
    const char *path = call->operands[0];
    if (has_suffix(path, QD_PACK_SUFFIX) || qd_cli_file_kind(path) == QD_FILE_PACK)
        return output != NULL ? qd_cli_import_pack(path, output, force)
                              : qd_call_refuse(call, _("`%s` needs %s"), call->command->name, "-o FOLDER");
    g_autoptr(GError) error = NULL;
    const QdGame *game = name != NULL ? qd_game_find(name, &error) : NULL;
    if (name != NULL && (game == NULL || !qd_schema_require_terrain(game->schema, &error)))
        return qd_call_refuse(call, "%s", error->message);

    qd_program_expect_large_files();
    g_autoptr(GBytes) bytes = qd_cli_read(path);
    if (bytes == NULL)
        return QD_EXIT_BAD_INPUT;
    if (qd_contents_kind(bytes) == QD_FILE_SHARED)
        return import_shared(path, bytes, game, output);
    if (qd_tiled_is_map(path, bytes))
        return import_tiled(call, g_steal_pointer(&bytes), game, output);
    if (game == NULL)
        return ask_for_game(call);
    g_autoptr(QdLevel) model = qd_game_default_level(game);
    g_autofree char *text = qd_text_consume(g_steal_pointer(&bytes), NULL, &error);
    if (text == NULL)
        return qd_cli_fail(path, error);
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (has_suffix(path, ".map") || qd_moving_ai_is_map(text)) {
        g_autoptr(QdLevel) level = qd_moving_ai_parse(model, text, problems);
        qd_problems_print(problems, path);
        return level != NULL ? qd_cli_write_level(level, output) : QD_EXIT_BAD_INPUT;
    }
    g_autoptr(GPtrArray) levels = qd_obstacle_table_to_levels(model, text, problems);
    qd_problems_print(problems, path);
    if (levels == NULL)
        return QD_EXIT_BAD_INPUT;
    const bool has_names = qd_level_count(levels->pdata[0], QD_TEXTS) > 0;
    if (!has_names || (levels->len == 1 && output == NULL))
        return qd_cli_write_level(levels->pdata[0], output);
    if (output == NULL)
        return qd_call_refuse(call, _("the table holds several levels, so `-o` must name a folder for them"));
    return write_folder(levels, output, force);
}

static void export_text(const QdLevel *level, const char *output, QdProblems *notes, GError **error)
{
    bool drops_solution = false;
    g_autofree char *text = qd_share_text_format(level, &drops_solution, error);
    g_autofree char *line = text != NULL ? g_strconcat(text, "\n", NULL) : NULL;
    if (line != NULL && qd_file_write(output, line, strlen(line), error) && drops_solution)
        qd_problems_warn(notes, 0, _("the solution is left out to keep the text short; a picture holds it"));
}

QdExit qd_cli_export(QdCall *call)
{
    g_autofree char *output = NULL;
    const GOptionEntry entries[] = {
        QD_OUTPUT_OPTION(
            output,
            N_("Write to OUT, whose name ends in .png, .txt, .tmx or .csv, or for a project in .pack.xml")),
        {0}};
    if (!qd_call_parse(call, entries) || !qd_call_check_output(call, output))
        return QD_EXIT_BAD_CALL;
    if (has_suffix(call->operands[0], QD_PROJECT_SUFFIX) ||
        qd_cli_file_kind(call->operands[0]) == QD_FILE_PROJECT)
        return output != NULL && has_suffix(output, QD_PACK_SUFFIX)
                   ? qd_cli_export_project(call->operands[0], output)
                   : qd_call_refuse(call, _("`%s` needs %s"), call->command->name, "-o OUT.pack.xml");
    if (output == NULL || !(has_suffix(output, ".png") || has_suffix(output, ".txt") ||
                            has_suffix(output, ".tmx") || has_suffix(output, ".csv")))
        return qd_call_refuse(call, _("`%s` needs %s"), call->command->name,
                              "-o OUT.png | -o OUT.txt | -o OUT.tmx | -o OUT.csv");
    g_autoptr(QdLevel) level = qd_cli_load(call->operands[0]);
    if (level == NULL)
        return QD_EXIT_BAD_INPUT;
    g_autoptr(GError) error = NULL;
    g_autoptr(QdProblems) notes = qd_problems_new();
    if (has_suffix(output, ".png")) {
        g_autoptr(QdProblems) of_pictures = qd_problems_new();
        qd_shared_picture_save(level, output, of_pictures, &error);
        qd_problems_print(of_pictures, call->operands[0]);
    } else if (has_suffix(output, ".txt")) {
        g_autoptr(QdProblems) of_files = qd_problems_new();
        qd_level_check_picture_files(level, QD_SEVERITY_WARNING, of_files);
        qd_problems_print(of_files, call->operands[0]);
        export_text(level, output, notes, &error);
    } else if (has_suffix(output, ".tmx")) {
        qd_cli_decode_images(level, call->operands[0]);
        qd_tiled_export(level, output, notes, &error);
    } else {
        g_autofree char *table = qd_obstacle_table_format(level, 0, qd_level_count(level, QD_OBSTACLES), ',');
        g_autoptr(GBytes) contents = qd_csv_file_contents(table);
        qd_file_write_bytes(output, contents, &error);
    }
    return qd_cli_report(output, notes, error);
}

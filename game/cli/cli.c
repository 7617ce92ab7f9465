#include "cli.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "images/level-images.h"
#include "level-sound.h"
#include "level/level-xml.h"
#include "sim/check.h"

#include <stdio.h>

QdExit qd_call_refuse(const QdCall *call, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *printable = qd_text_printable(message);
    g_autofree char *help = call->command != NULL
                                ? g_strdup_printf("quadrille-cli %s --help", call->command->name)
                                : g_strdup("quadrille-cli --help");
    g_autofree char *advice = g_strdup_printf(_("Try `%s`."), help);
    (void)fprintf(stderr, "quadrille-cli: error: %s\n%s\n", printable, advice);
    return QD_EXIT_BAD_CALL;
}

bool qd_call_parse(QdCall *call, const GOptionEntry *entries)
{
    const GOptionEntry operands[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &call->operands, NULL, NULL}, {0}};
    g_option_context_add_main_entries(call->context, entries, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(call->context, operands, GETTEXT_PACKAGE);
    g_autoptr(GError) error = NULL;
    const bool parsed = g_option_context_parse(call->context, &call->argc, &call->argv, &error);
    const int count = call->operands != NULL ? (int)g_strv_length(call->operands) : 0;
    if (!parsed)
        qd_call_refuse(call, "%s", error->message);
    else if (count < call->command->min_operands)
        // Translators: a command, and what must follow it, such as FILE.
        qd_call_refuse(call, _("`%s` needs %s"), call->command->name, _(call->command->operands));
    else if (call->operands != NULL && count > call->command->max_operands)
        qd_call_refuse(call, _("`%s` is one argument too many"), call->operands[call->command->max_operands]);
    else
        return true;
    return false;
}

bool qd_call_number(const QdCall *call, const char *option, const char *text, int32_t min, int32_t max,
                    int32_t *number)
{
    g_autoptr(GError) error = NULL;
    QdValue value = {.number = *number};
    if (text != NULL &&
        !qd_property_parse(&(QdProperty){.name = option, .min = min, .max = max}, text, &value, &error)) {
        qd_call_refuse(call, "%s", error->message);
        return false;
    }
    *number = (int32_t)value.number;
    return true;
}

bool qd_call_seed(const QdCall *call, const char *text, uint64_t *seed)
{
    g_autoptr(GError) error = NULL;
    if (qd_seed_parse(text != NULL ? text : "1", seed, &error))
        return true;
    qd_call_refuse(call, "%s", error->message);
    return false;
}

QdExit qd_cli_fail(const char *file, const GError *error)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    qd_problems_error(problems, 0, "%s", error->message);
    qd_problems_print(problems, file);
    return QD_EXIT_BAD_INPUT;
}

QdExit qd_cli_fail_in_folder(const char *folder, const GError *error, bool can_force)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    const bool would_help = error->code == QD_ERROR_EXISTS && can_force;
    // Translators: %s says which files are in the way.
    qd_problems_error(problems, 0,
                      would_help ? _("%s; choose another folder, or add `--force` to replace what is there")
                                 : "%s",
                      error->message);
    qd_problems_print(problems, folder);
    return QD_EXIT_BAD_INPUT;
}

QdExit qd_cli_report(const char *file, const QdProblems *notes, const GError *error)
{
    qd_problems_print(notes, file);
    return error != NULL ? qd_cli_fail(file, error) : QD_EXIT_OK;
}

void qd_cli_print(const GString *text)
{
    (void)fwrite(text->str, 1, text->len, stdout);
}

QdFileKind qd_cli_file_kind(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return qd_file_kind(file);
}

GBytes *qd_cli_read(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    GBytes *bytes = qd_file_read(file, &error);
    if (bytes == NULL)
        qd_cli_fail(path, error);
    return bytes;
}

char *qd_cli_read_text(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    char *text = qd_file_read_text(file, &error);
    if (text == NULL)
        qd_cli_fail(path, error);
    return text;
}

QdLevel *qd_cli_load(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(QdProblems) problems = qd_problems_new();
    QdLevel *level = qd_level_load(file, problems);
    qd_problems_print(problems, path);
    return level;
}

QdExit qd_cli_check_playable(const QdLevel *level, const char *path)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (qd_level_is_playable(level, problems))
        return QD_EXIT_OK;
    qd_problems_print(problems, path);
    return QD_EXIT_BAD_INPUT;
}

QdExit qd_cli_write_level(const QdLevel *level, const char *path)
{
    g_autoptr(GError) error = NULL;
    if (path != NULL) {
        g_autoptr(QdProblems) notes = qd_problems_new();
        qd_level_save(level, path, notes, &error);
        return qd_cli_report(path, notes, error);
    }
    g_autoptr(GBytes) bytes = qd_level_serialise(level, &error);
    if (bytes == NULL)
        return qd_cli_fail("quadrille-cli", error);
    (void)fwrite(g_bytes_get_data(bytes, NULL), 1, g_bytes_get_size(bytes), stdout);
    return QD_EXIT_OK;
}

QdLevel *qd_cli_load_playable(const char *path)
{
    g_autoptr(QdLevel) level = qd_cli_load(path);
    return level != NULL && qd_cli_check_playable(level, path) == QD_EXIT_OK ? g_steal_pointer(&level) : NULL;
}

void qd_cli_check_media(const QdLevel *level, int64_t *overtime, QdProblems *problems)
{
    qd_level_check_images(level, overtime, problems);
    qd_level_check_sound_names(level, problems);
}

void qd_cli_decode_images(QdLevel *level, const char *path)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdLevel) decoded = qd_level_decode_images(level, problems);
    qd_level_assign(level, decoded);
    qd_problems_print(problems, path);
}

bool qd_call_check_output(const QdCall *call, const char *output)
{
    if (!qd_path_is_same(call->operands[0], output) || !g_file_test(output, G_FILE_TEST_IS_REGULAR))
        return true;
    qd_call_refuse(call, _("writing to `%s` would replace the file that is being read"), output);
    return false;
}

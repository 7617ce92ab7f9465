#include "base/i18n.h"
#include "base/program.h"
#include "boot.h"
#include "cli.h"
#include "sim/registry.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const QdCliCommand COMMANDS[] = {
    {"check", N_("FILE…"), N_("Print the errors and warnings of levels, projects and packs"), 1, G_MAXINT,
     qd_cli_check},
    {"format", N_("FILE"), N_("Write a level in its canonical form"), 1, 1, qd_cli_format},
    {"new", N_("GAME"), N_("Generate a playable level, or start a project"), 1, 1, qd_cli_new},
    {"render", N_("FILE"), N_("Draw a level, or a moment of play, as a PNG picture"), 1, 1, qd_cli_render},
    {"run", N_("FILE|GAME"), N_("Play without a window"), 1, 1, qd_cli_run},
    {"replay", N_("FILE"), N_("Check that a recording, or a level’s solution, still plays the same"), 1, 1,
     qd_cli_replay},
    {"solve", N_("FILE"), N_("Look for a way to win a level, and write the level with it"), 1, 1,
     qd_cli_solve},
    {"analyse", N_("FILE"), N_("Have bots play a level, and say what is wrong with it"), 1, 1,
     qd_cli_analyse},
    {"path", N_("FILE"), N_("Read lines of SX SY GX GY, and print the least cost of walking each"), 1, 1,
     qd_cli_path},
    {"import", N_("FILE"),
     N_("Make levels from a shared picture or text, a Tiled or Moving AI map, or a CSV table, or a project "
        "from a pack"),
     1, 1, qd_cli_import},
    {"export", N_("FILE"),
     N_("Write a level as a picture or text to share, a Tiled map or a CSV table, or a project as a pack"), 1,
     1, qd_cli_export},
};

static void print_usage(FILE *stream)
{
    (void)fprintf(stream, "%s\n\n", _("Usage: quadrille-cli COMMAND [OPTION…]"));
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
        (void)fprintf(stream, "  %-8s %s\n", COMMANDS[i].name, _(COMMANDS[i].summary));
    (void)fprintf(stream, "\n%s\n", _("`quadrille-cli COMMAND --help` lists a command’s options."));
}

// The last line of the help of a command that takes a game. The shell's completion reads it.
static char *list_games(void)
{
    GString *line = g_string_new(_("GAME"));
    for (const QdGame *const *game = qd_games(); *game != NULL; game++)
        g_string_append_printf(line, "%s %s", game == qd_games() ? ":" : ",", (*game)->schema->name);
    return g_string_free(g_string_append_c(line, '\n'), FALSE);
}

static QdExit run_command(QdCall *call, const QdCliCommand *command)
{
    g_autofree char *name = g_strconcat("quadrille-cli ", command->name, NULL);
    g_set_prgname(name);
    g_autoptr(GOptionContext) context = g_option_context_new(_(command->operands));
    g_option_context_set_summary(context, _(command->summary));
    g_autofree char *games = strstr(command->operands, "GAME") != NULL ? list_games() : NULL;
    g_option_context_set_description(context, games);
    call->command = command;
    call->context = context;
    const QdExit status = command->run(call);
    g_strfreev(call->operands);
    return status;
}

static QdExit dispatch(int argc, char **argv)
{
    if (argc < 2) {
        print_usage(stderr);
        return QD_EXIT_BAD_CALL;
    }
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0 || strcmp(argv[1], "help") == 0) {
        print_usage(stdout);
        return QD_EXIT_OK;
    }
    if (strcmp(argv[1], "--version") == 0) {
        (void)puts("quadrille-cli " QD_VERSION);
        return QD_EXIT_OK;
    }
    QdCall call = {.argc = argc - 1, .argv = argv + 1};
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        if (strcmp(argv[1], COMMANDS[i].name) == 0)
            return run_command(&call, &COMMANDS[i]);
        g_ptr_array_add(names, (char *)COMMANDS[i].name);
    }
    g_autoptr(GError) error = NULL;
    qd_fail_unknown(&error, names, _("there is no command `%s`"), argv[1]);
    return qd_call_refuse(&call, "%s", error->message);
}

int main(int argc, char **argv)
{
    qd_boot();
    // Only local files are ever opened, and this spares each start a trip to D-Bus.
    g_setenv("GIO_USE_VFS", "local", FALSE);
    qd_program_init();
    const QdExit status = dispatch(argc, argv);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return (int)status;
    (void)fprintf(stderr, "quadrille-cli: error: %s\n", _("standard output cannot be written"));
    return QD_EXIT_BAD_INPUT;
}

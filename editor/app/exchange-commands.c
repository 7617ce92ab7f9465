#include "exchange-commands.h"

#include "base/i18n.h"
#include "common/dialogs.h"
#include "document/export.h"
#include "document/transfer.h"
#include "level/sound-files.h"
#include "panels/sheet-dialog.h"
#include "panels/sound-import.h"
#include "save.h"

typedef enum {
    IMPORT_TABLE,
    EXPORT_TABLE,
    IMPORT_SHEET,
    IMPORT_SCRIPT,
    IMPORT_SOUND,
    EXPORT_PICTURE,
    EXPORT_MAP,
} Exchange;

static const struct {
    const char *title, *filter;
    const char *suffixes; ///< NULL for those of the game's scripts.
    const char *written_suffix;
    void (*run)(GtkWidget *parent, QdWorkbench *bench, GFile *file);
} EXCHANGES[] = {
    {N_("Import Obstacles"), N_("Tables"), "csv tsv txt", NULL, qd_transfer_import_table},
    {N_("Export Obstacles"), N_("Tables"), "csv", ".csv", qd_export_table},
    {N_("Add a Sheet"), N_("PNG pictures"), "png", NULL, qd_sheet_dialog_add_to_paint},
    {N_("Add a Script"), N_("Scripts"), NULL, NULL, qd_transfer_import_script},
    {N_("Add a Sound"), N_("Ogg and WAV sounds"), QD_SOUND_SUFFIXES, NULL, qd_sound_import},
    {N_("Export a Picture"), N_("PNG pictures"), "png", ".png", qd_export_picture},
    {N_("Export a Tiled Map"), N_("Tiled maps"), "tmx", ".tmx", qd_export_map},
};

static void on_exchange_file(GtkWidget *page, GFile *file, void *which)
{
    if (file != NULL)
        EXCHANGES[GPOINTER_TO_INT(which)].run(page, qd_page_workbench(QD_PAGE(page)), file);
}

static void exchange(const QdCommandContext *c)
{
    const char *suffix = EXCHANGES[c->argument].written_suffix;
    g_autofree char *name = suffix != NULL ? qd_save_suggest_name(c->page, suffix) : NULL;
    const char *suffixes = EXCHANGES[c->argument].suffixes;
    if (suffixes == NULL)
        suffixes = qd_level_schema(qd_workbench_level(c->bench))->script_suffix + 1;
    const QdFileRequest request = {_(EXCHANGES[c->argument].title), _(EXCHANGES[c->argument].filter),
                                   suffixes, name, qd_source_file(qd_page_source(c->page))};
    qd_dialog_choose_file(GTK_WIDGET(c->page), &request, on_exchange_file, GINT_TO_POINTER(c->argument));
}

const QdEditorCommand qd_exchange_commands[] = {
    {"export-map", N_("Export to Tiled…"), NULL, QD_GROUP_FILE, QD_WITH_LEVEL, exchange, EXPORT_MAP},
    {"export-picture", N_("Export as PNG…"), NULL, QD_GROUP_FILE, QD_WITH_LEVEL, exchange, EXPORT_PICTURE},
    {"import-table", N_("Import Obstacles From CSV…"), NULL, QD_GROUP_EDIT, QD_WHILE_EDITING, exchange,
     IMPORT_TABLE},
    {"export-table", N_("Export Obstacles as CSV…"), NULL, QD_GROUP_EDIT, QD_WITH_OBSTACLES, exchange,
     EXPORT_TABLE},
    {"add-sheet", N_("Add a PNG Sheet…"), NULL, QD_GROUP_EDIT, QD_WHILE_EDITING, exchange, IMPORT_SHEET},
    {"add-script", N_("Add a Script…"), NULL, QD_GROUP_EDIT, QD_WITH_SCRIPTS, exchange, IMPORT_SCRIPT},
    {"add-sound", N_("Add Music or a Sound…"), NULL, QD_GROUP_EDIT, QD_WHILE_EDITING, exchange, IMPORT_SOUND},
    {0},
};

#include "command-table.h"

#include "actions.h"
#include "arrange-commands.h"
#include "base/i18n.h"
#include "common/dialogs.h"
#include "dialogs/command-search.h"
#include "dialogs/resize-dialog.h"
#include "dialogs/translate-dialog.h"
#include "document/export.h"
#include "document/transfer.h"
#include "level/in-place.h"
#include "library-commands.h"
#include "map-commands.h"
#include "open.h"
#include "panel-commands.h"
#include "prefab-commands.h"
#include "project-commands.h"
#include "save.h"
#include "share-commands.h"
#include "sim/debug-interface.h"
#include "sim/registry.h"

static void new_level(const QdCommandContext *c)
{
    qd_open_new_level(c->tabs,
                      c->bench != NULL ? qd_game_of(qd_workbench_level(c->bench))->generators : NULL);
}

static void on_level_chosen(GtkWidget *tabs, GFile *file, void *data)
{
    if (file != NULL)
        qd_open_file(QD_TABS(tabs), file);
}

static void open_level(const QdCommandContext *c)
{
    GFile *near = c->page != NULL ? qd_source_file(qd_page_source(c->page)) : NULL;
    qd_dialog_choose_file(GTK_WIDGET(c->tabs),
                          &(QdFileRequest){_("Open a Level"), _("Levels"), "xml png", NULL, near},
                          on_level_chosen, NULL);
}

static void on_map_chosen(GtkWidget *tabs, GFile *file, void *data)
{
    if (file != NULL)
        qd_open_map(QD_TABS(tabs), file);
}

static void import_map(const QdCommandContext *c)
{
    qd_dialog_choose_file(GTK_WIDGET(c->tabs),
                          &(QdFileRequest){_("Choose a Tiled Map"), _("Tiled maps"), "tmx"}, on_map_chosen,
                          NULL);
}

static void save(const QdCommandContext *c)
{
    qd_save_page(c->page, c->argument, NULL);
}

typedef enum {
    IMPORT_TABLE,
    EXPORT_TABLE,
    IMPORT_SHEET,
    IMPORT_SCRIPT,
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
    {N_("Add a Sheet"), N_("PNG pictures"), "png", NULL, qd_transfer_import_sheet},
    {N_("Add a Script"), N_("Scripts"), NULL, NULL, qd_transfer_import_script},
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

static void quit(const QdCommandContext *c)
{
    gtk_window_close(c->window);
}

static void about(const QdCommandContext *c)
{
    gtk_widget_activate_action(GTK_WIDGET(c->window), "app.about", NULL);
}

static void preferences(const QdCommandContext *c)
{
    gtk_widget_activate_action(GTK_WIDGET(c->window), "app.preferences", NULL);
}

static void make_pack(const QdCommandContext *c)
{
    qd_open_pack(c->tabs, NULL);
}

static void translate(const QdCommandContext *c)
{
    gtk_window_present(qd_translate_dialog_new(c->window, c->bench, false));
}

static void tutorial(const QdCommandContext *c)
{
    qd_tutorial_bar_advance(c->tutorial);
}

static void copy(const QdCommandContext *c)
{
    qd_transfer_copy(GTK_WIDGET(c->page), c->bench);
}

static void cut(const QdCommandContext *c)
{
    copy(c);
    qd_workbench_delete(c->bench, C_("edit", "Cut"));
}

static void paste(const QdCommandContext *c)
{
    QdPoint centre;
    qd_canvas_pointed_cell(qd_page_canvas(c->page), &centre);
    qd_transfer_paste(GTK_WIDGET(c->page), c->bench, centre,
                      qd_edit_view_table_in_view(qd_page_edit_view(c->page)));
    qd_page_focus(c->page);
}

static void copy_table(const QdCommandContext *c)
{
    qd_transfer_copy_rows(GTK_WIDGET(c->page), qd_workbench_level(c->bench), QD_OBSTACLES, NULL);
}

static void select_all(const QdCommandContext *c)
{
    g_auto(QdMask) all = qd_mask_of_rect(qd_level_bounds(qd_workbench_level(c->bench)));
    QdToolOptions options = *qd_workbench_options(c->bench);
    options.tool = QD_TOOL_SELECT;
    qd_workbench_set_options(c->bench, options);
    qd_workbench_select_cells(c->bench, &all, QD_MASK_REPLACE);
}

// Each press lets go of one more thing.
static void escape(const QdCommandContext *c)
{
    QdToolOptions options = *qd_workbench_options(c->bench);
    const GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(c->window));
    const bool was_typing = GTK_IS_TEXT(focus) || GTK_IS_TEXT_VIEW(focus);
    qd_page_focus(c->page);
    if (was_typing)
        return;
    if (options.pointing != NULL) {
        options.pointing = NULL;
        qd_workbench_set_options(c->bench, options);
    } else if (qd_workbench_has_selection(c->bench)) {
        qd_workbench_select_item(c->bench, 0);
    } else if (qd_workbench_stamp(c->bench) != NULL) {
        qd_workbench_choose_stamp(c->bench, NULL);
    } else if (qd_level_editing(qd_workbench_level(c->bench)) != NULL) {
        qd_document_close_prefab(qd_workbench_document(c->bench));
    } else if (options.tool == QD_TOOL_OBJECT) {
        qd_workbench_choose_object(c->bench, NULL);
    }
}

static void choose_tool(const QdCommandContext *c)
{
    QdToolOptions options = *qd_workbench_options(c->bench);
    options.tool = (QdTool)c->argument;
    options.object = NULL;
    if (qd_tool_needs_terrain(options.tool))
        options.layer = QD_TERRAIN;
    qd_workbench_set_options(c->bench, options);
    qd_page_focus(c->page);
}

enum {
    NEXT = -1
};

static void choose_symmetry(const QdCommandContext *c)
{
    QdToolOptions options = *qd_workbench_options(c->bench);
    options.symmetry =
        (QdSymmetry)(c->argument == NEXT ? ((int)options.symmetry + 1) % (QD_SYMMETRY_ROTATIONAL + 1)
                                         : c->argument);
    qd_workbench_set_options(c->bench, options);
    qd_page_focus(c->page);
}

static void change_size(const QdCommandContext *c)
{
    QdToolOptions options = *qd_workbench_options(c->bench);
    options.size += c->argument;
    qd_workbench_set_options(c->bench, options);
}

static void next_snap(const QdCommandContext *c)
{
    QdToolOptions options = *qd_workbench_options(c->bench);
    options.snap = options.snap > 1 ? options.snap / 2 : QD_SIXTEENTHS;
    qd_workbench_set_options(c->bench, options);
}

static void toggle_filled(const QdCommandContext *c)
{
    QdToolOptions options = *qd_workbench_options(c->bench);
    options.filled = !options.filled;
    qd_workbench_set_options(c->bench, options);
}

static void step_palette(const QdCommandContext *c)
{
    const QdLevel *level = qd_workbench_level(c->bench);
    const ptrdiff_t count = (ptrdiff_t)qd_level_count(level, QD_BLOCKS);
    const ptrdiff_t index = qd_level_index_of(
        level, QD_BLOCKS, qd_level_block(level, qd_workbench_options(c->bench)->block)->item.key);
    qd_workbench_choose_block(
        c->bench,
        ((const QdBlock *)qd_level_get(level, QD_BLOCKS, (size_t)((index + c->argument + count) % count)))
            ->symbol);
}

static void show_panel(const QdCommandContext *c)
{
    static const char *const NAMES[] = {"inspector", "level", "history", "test"};
    qd_edit_view_show_panel(qd_page_edit_view(c->page), NAMES[c->argument]);
}

static void show_table(const QdCommandContext *c)
{
    qd_edit_view_show_panel(qd_page_edit_view(c->page),
                            qd_level_table(qd_workbench_level(c->bench), (QdKind)c->argument)->name);
}

static void keep_solution(const QdCommandContext *c)
{
    qd_run_checker_keep_run(qd_page_run_checker(c->page));
    if (!qd_page_is_playing(c->page))
        return;
    qd_page_stop_playtest(c->page);
    qd_edit_view_show_panel(qd_page_edit_view(c->page), "test");
}

static void remove_solution(const QdCommandContext *c)
{
    qd_level_clear(qd_workbench_begin(c->bench), QD_SOLUTIONS);
    qd_document_commit(qd_page_document(c->page), C_("edit", "Remove the solution"));
}

static void trace_solution(const QdCommandContext *c)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_auto(QdRun) run = {0};
    if (qd_run_of_solution(qd_workbench_level(c->bench), &run, problems))
        qd_run_checker_set_run(qd_page_run_checker(c->page), &run);
}

static void toggle_workshop(const QdCommandContext *c)
{
    if (qd_page_workshop(c->page) != NULL)
        qd_page_close_workshop(c->page);
    else
        qd_workshop_open_chosen(qd_page_open_workshop(c->page));
}

static void place_subject(const QdCommandContext *c)
{
    qd_workshop_take_up(qd_page_workshop(c->page));
    qd_page_close_workshop(c->page);
}

static void search(const QdCommandContext *c)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const QdEditorCommand *command = qd_command_table(); command->name != NULL; command++) {
        if (command->label != NULL)
            g_ptr_array_add(names, (void *)command->name);
    }
    g_ptr_array_add(names, NULL);
    gtk_window_present(
        qd_command_search_new(c->window, G_ACTION_GROUP(c->window), (const char *const *)names->pdata));
}

static void shortcuts(const QdCommandContext *c)
{
    QdShortcutsDialog *dialog = qd_shortcuts_dialog_new(c->window);
    for (const QdEditorCommand *command = qd_command_table(); command->name != NULL; command++) {
        if (command->keys != NULL)
            qd_shortcuts_dialog_add(dialog, command->group, command->name);
    }
    gtk_window_present(GTK_WINDOW(dialog));
}

// The commands that are one call.
#define FORWARD(name, call)                                                                                  \
    static void name(const QdCommandContext *c)                                                              \
    {                                                                                                        \
        call;                                                                                                \
    }
FORWARD(close_level, qd_tabs_close(c->tabs, c->page))
FORWARD(playtest, qd_page_playtest(c->page, c->argument))
FORWARD(transport, qd_playtest_command(qd_page_playtester(c->page), (QdTransport)c->argument))
FORWARD(new_type, qd_workshop_make_new(qd_page_open_workshop(c->page)))
FORWARD(show_part, qd_workshop_show(qd_page_workshop(c->page), (QdWorkshopPart)c->argument))
FORWARD(analyse, qd_page_analyse(c->page))
FORWARD(forget_run, qd_run_checker_set_run(qd_page_run_checker(c->page), NULL))
FORWARD(stop, qd_page_stop_playtest(c->page))
FORWARD(undo, qd_document_undo(qd_page_document(c->page)))
FORWARD(redo, qd_document_redo(qd_page_document(c->page)))
FORWARD(remove_selection, qd_workbench_delete(c->bench, C_("edit", "Delete")))
FORWARD(turn, qd_workbench_turn(c->bench, (QdTurn)c->argument))
FORWARD(resize, gtk_window_present(qd_resize_dialog_new(c->window, c->bench)))
FORWARD(crop, qd_crop_to_selection(GTK_WIDGET(c->page), c->bench))
FORWARD(keep_stamp, qd_edit_view_keep_stamp(qd_page_edit_view(c->page)))
FORWARD(paste_table, qd_transfer_paste_table(GTK_WIDGET(c->page), c->bench))
FORWARD(add_layer, qd_transfer_add_layer(c->bench))
FORWARD(zoom, qd_canvas_zoom(qd_page_canvas(c->page), c->argument))
FORWARD(fit, qd_canvas_fit(qd_page_canvas(c->page)))
FORWARD(focus_canvas, qd_page_focus(c->page))

#define TOOL(name, label, keys, tool)                                                                        \
    {                                                                                                        \
        name, label, keys, QD_GROUP_TOOLS, QD_WITH_TOOL, choose_tool, tool                                   \
    }

#define TRANSPORT(name, label, keys, command)                                                                \
    {                                                                                                        \
        name, label, keys, QD_GROUP_PLAYTEST, QD_WHILE_PLAYING, transport, command                           \
    }

static const QdEditorCommand COMMANDS[] = {
    {"new", N_("New Level…"), "<Control>n", QD_GROUP_FILE, QD_ALWAYS, new_level},
    {"open", N_("Open…"), "<Control>o", QD_GROUP_FILE, QD_ALWAYS, open_level},
    {"save", N_("Save"), "<Control>s", QD_GROUP_FILE, QD_WITH_LEVEL, save, false},
    {"save-as", N_("Save As…"), "<Control><Shift>s", QD_GROUP_FILE, QD_WITH_LEVEL, save, true},
    {"import-map", N_("Import From Tiled…"), "<Control>i", QD_GROUP_FILE, QD_ALWAYS, import_map},
    {"export-map", N_("Export to Tiled…"), NULL, QD_GROUP_FILE, QD_WITH_LEVEL, exchange, EXPORT_MAP},
    {"export-picture", N_("Export as PNG…"), NULL, QD_GROUP_FILE, QD_WITH_LEVEL, exchange, EXPORT_PICTURE},
    {"pack", N_("Make a Level Pack…"), NULL, QD_GROUP_FILE, QD_ALWAYS, make_pack},
    {"preferences", N_("Preferences"), "<Control>comma", QD_GROUP_FILE, QD_ALWAYS, preferences},
    {"tutorial", N_("Your First Level"), "F1", QD_GROUP_FILE, QD_ALWAYS, tutorial},
    {"close", N_("Close the Level"), "<Control>w", QD_GROUP_FILE, QD_WITH_LEVEL, close_level},
    {"quit", N_("Quit"), "<Control>q", QD_GROUP_FILE, QD_ALWAYS, quit},

    {"undo", N_("Undo"), "<Control>z", QD_GROUP_EDIT, QD_WITH_UNDO, undo},
    {"redo", N_("Redo"), "<Control><Shift>z|<Control>y", QD_GROUP_EDIT, QD_WITH_REDO, redo},
    {"cut", N_("Cut"), "<Control>x", QD_GROUP_EDIT, QD_WITH_SELECTION, cut},
    {"copy", N_("Copy"), "<Control>c", QD_GROUP_EDIT, QD_WITH_SELECTION, copy},
    {"paste", N_("Paste"), "<Control>v", QD_GROUP_EDIT, QD_WHILE_PAINTING, paste},
    {"delete", N_("Delete the Selection"), "Delete|BackSpace", QD_GROUP_EDIT, QD_WITH_SELECTION,
     remove_selection},
    {"select-all", N_("Select All"), "<Control>a", QD_GROUP_EDIT, QD_WHILE_PAINTING, select_all},
    {"escape", N_("Cancel, or Select Nothing"), "Escape", QD_GROUP_EDIT, QD_WHILE_PAINTING, escape},
    {"flip-x", N_("Flip Left to Right"), "x", QD_GROUP_EDIT, QD_WHILE_PAINTING, turn, QD_FLIP_X},
    {"flip-y", N_("Flip Top to Bottom"), "y", QD_GROUP_EDIT, QD_WHILE_PAINTING, turn, QD_FLIP_Y},
    {"rotate", N_("Rotate Right"), "z", QD_GROUP_EDIT, QD_WHILE_PAINTING, turn, QD_TURN_RIGHT},
    {"rotate-left", N_("Rotate Left"), "<Shift>z", QD_GROUP_EDIT, QD_WHILE_PAINTING, turn, QD_TURN_LEFT},
    {"resize", N_("Resize…"), "<Control>r", QD_GROUP_EDIT, QD_WHILE_EDITING, resize},
    {"translate", N_("Translate the Level…"), NULL, QD_GROUP_EDIT, QD_WHILE_EDITING, translate},
    {"crop", N_("Crop to the Selection"), NULL, QD_GROUP_EDIT, QD_WITH_CELLS, crop},
    {"keep-stamp", N_("Keep as a Stamp"), NULL, QD_GROUP_EDIT, QD_WITH_STAMP, keep_stamp},
    {"new-block", N_("Design a Block"), NULL, QD_GROUP_EDIT, QD_WHILE_EDITING, qd_act_new_block},

    {"add-obstacle", N_("Add an Obstacle"), NULL, QD_GROUP_EDIT, QD_WHILE_EDITING, qd_act_add_obstacle},
    {"duplicate-obstacle", NULL, NULL, QD_GROUP_EDIT, QD_WITH_OBSTACLE, qd_act_duplicate_obstacle},
    {"delete-obstacle", NULL, NULL, QD_GROUP_EDIT, QD_WITH_OBSTACLE, remove_selection},
    {"raise-obstacle", N_("Move the Rows Up"), NULL, QD_GROUP_EDIT, QD_WITH_OBSTACLE, qd_act_reorder_obstacle,
     -1},
    {"lower-obstacle", N_("Move the Rows Down"), NULL, QD_GROUP_EDIT, QD_WITH_OBSTACLE,
     qd_act_reorder_obstacle, 1},
    {"paste-table", N_("Paste Rows From a Spreadsheet"), NULL, QD_GROUP_EDIT, QD_WHILE_EDITING, paste_table},
    {"copy-table", N_("Copy the Table for a Spreadsheet"), NULL, QD_GROUP_EDIT, QD_WITH_OBSTACLES,
     copy_table},
    {"import-table", N_("Import Obstacles From CSV…"), NULL, QD_GROUP_EDIT, QD_WHILE_EDITING, exchange,
     IMPORT_TABLE},
    {"export-table", N_("Export Obstacles as CSV…"), NULL, QD_GROUP_EDIT, QD_WITH_OBSTACLES, exchange,
     EXPORT_TABLE},
    {"cells-to-obstacles", N_("Turn Cells Into Obstacles"), NULL, QD_GROUP_EDIT, QD_WHILE_EDITING,
     qd_act_cells_to_obstacles},
    {"obstacles-to-cells", N_("Turn Obstacles Into Cells"), NULL, QD_GROUP_EDIT, QD_WITH_OBSTACLES,
     qd_act_obstacles_to_cells},

    {"add-layer", N_("Add an Art Layer"), NULL, QD_GROUP_EDIT, QD_WHILE_EDITING, add_layer},
    {"delete-layer", N_("Delete the Layer"), NULL, QD_GROUP_EDIT, QD_WITH_ART_LAYER, qd_act_delete_layer},
    {"raise-layer", N_("Raise the Layer"), NULL, QD_GROUP_EDIT, QD_WITH_ART_LAYER, qd_act_reorder_layer, 1},
    {"lower-layer", N_("Lower the Layer"), NULL, QD_GROUP_EDIT, QD_WITH_ART_LAYER, qd_act_reorder_layer, -1},
    {"add-sheet", N_("Add a PNG Sheet…"), NULL, QD_GROUP_EDIT, QD_WHILE_EDITING, exchange, IMPORT_SHEET},
    {"add-script", N_("Add a Script…"), NULL, QD_GROUP_EDIT, QD_WITH_SCRIPTS, exchange, IMPORT_SCRIPT},

    TOOL("brush", N_("Brush"), "b", QD_TOOL_BRUSH),
    TOOL("line", N_("Line"), "l", QD_TOOL_LINE),
    TOOL("box", N_("Box"), "u", QD_TOOL_BOX),
    TOOL("ellipse", N_("Ellipse"), "c", QD_TOOL_ELLIPSE),
    TOOL("scatter", N_("Scatter"), "a", QD_TOOL_SCATTER),
    TOOL("fill", N_("Fill"), "f", QD_TOOL_FILL),
    TOOL("replace", N_("Replace All"), "<Shift>f", QD_TOOL_REPLACE),
    TOOL("eraser", N_("Eraser"), "e", QD_TOOL_ERASER),
    TOOL("picker", N_("Picker"), "i", QD_TOOL_PICKER),
    TOOL("select", N_("Select a Box"), "r", QD_TOOL_SELECT),
    TOOL("wand", N_("Select an Area"), "w", QD_TOOL_WAND),
    TOOL("select-same", N_("Select by Block"), "s", QD_TOOL_SAME),
    TOOL("move", N_("Move Objects"), "v", QD_TOOL_OBJECT),
    TOOL("obstacle", N_("Draw Obstacles"), "o", QD_TOOL_OBSTACLE),
    {"snap", N_("Next Snapping Step"), "n", QD_GROUP_TOOLS, QD_WHILE_EDITING, next_snap},
    {"larger", N_("Larger Brush"), "bracketright", QD_GROUP_TOOLS, QD_WHILE_PAINTING, change_size, 1},
    {"smaller", N_("Smaller Brush"), "bracketleft", QD_GROUP_TOOLS, QD_WHILE_PAINTING, change_size, -1},
    {"filled", N_("Filled or Outlined Shapes"), "t", QD_GROUP_TOOLS, QD_WHILE_PAINTING, toggle_filled},
    {"next-block", N_("Next Block"), "period", QD_GROUP_TOOLS, QD_WHILE_PAINTING, step_palette, 1},
    {"previous-block", N_("Previous Block"), "comma", QD_GROUP_TOOLS, QD_WHILE_PAINTING, step_palette, -1},
    {"mirror", N_("Next Symmetry"), "m", QD_GROUP_TOOLS, QD_WHILE_PAINTING, choose_symmetry, NEXT},
    {"mirror-none", N_("No Symmetry"), NULL, QD_GROUP_TOOLS, QD_WHILE_PAINTING, choose_symmetry,
     QD_SYMMETRY_NONE},
    {"mirror-x", N_("Left-Right Symmetry"), NULL, QD_GROUP_TOOLS, QD_WHILE_PAINTING, choose_symmetry,
     QD_SYMMETRY_LEFT_RIGHT},
    {"mirror-y", N_("Top-Bottom Symmetry"), NULL, QD_GROUP_TOOLS, QD_WHILE_PAINTING, choose_symmetry,
     QD_SYMMETRY_TOP_BOTTOM},
    {"mirror-both", N_("Four-Way Symmetry"), NULL, QD_GROUP_TOOLS, QD_WHILE_PAINTING, choose_symmetry,
     QD_SYMMETRY_BOTH},
    {"mirror-turn", N_("Rotational Symmetry"), NULL, QD_GROUP_TOOLS, QD_WHILE_PAINTING, choose_symmetry,
     QD_SYMMETRY_ROTATIONAL},

    {"zoom-in", N_("Zoom In"), "<Control>plus|<Control>equal|<Control>KP_Add", QD_GROUP_VIEW,
     QD_WHILE_PAINTING, zoom, 1},
    {"zoom-out", N_("Zoom Out"), "<Control>minus|<Control>KP_Subtract", QD_GROUP_VIEW, QD_WHILE_PAINTING,
     zoom, -1},
    {"zoom-fit", N_("Fit the Level"), "<Control>0|<Control>KP_0", QD_GROUP_VIEW, QD_WHILE_PAINTING, fit},
    {"grid", N_("Grid"), "<Control>g", QD_GROUP_VIEW, QD_ALWAYS},
    {"guides", N_("Routes and Guides"), "<Control><Shift>g", QD_GROUP_VIEW, QD_ALWAYS},
    {"minimap", N_("Minimap"), "<Control>m", QD_GROUP_VIEW, QD_ALWAYS},
    {"show-properties", N_("Properties"), "F2", QD_GROUP_VIEW, QD_WHILE_EDITING, show_panel, 0},
    {"show-level", N_("Level Title and Settings"), "F3", QD_GROUP_VIEW, QD_WHILE_EDITING, show_panel, 1},
    {"show-history", N_("History"), "F4", QD_GROUP_VIEW, QD_WHILE_EDITING, show_panel, 2},
    {"focus-canvas", NULL, NULL, QD_GROUP_VIEW, QD_WHILE_PAINTING, focus_canvas},
    {"search", N_("Search the Commands…"), "<Control><Shift>p", QD_GROUP_VIEW, QD_ALWAYS, search},
    {"shortcuts", N_("Keyboard Shortcuts"), "<Control>question", QD_GROUP_VIEW, QD_ALWAYS, shortcuts},
    {"about", N_("About Quadrille"), NULL, QD_GROUP_VIEW, QD_ALWAYS, about},

    {"playtest", N_("Playtest"), "F5", QD_GROUP_PLAYTEST, QD_WITH_LEVEL, playtest, false},
    {"playtest-here", N_("Playtest From the Pointer"), "<Shift>F5", QD_GROUP_PLAYTEST, QD_WITH_MOVABLE_START,
     playtest, true},
    {"stop", NULL, NULL, QD_GROUP_PLAYTEST, QD_WITH_LEVEL, stop},
    TRANSPORT("pause", N_("Pause or Go On"), "p", QD_TRANSPORT_PAUSE),
    TRANSPORT("tick-back", N_("One Tick Back"), "bracketleft", QD_TRANSPORT_TICK_BACK),
    TRANSPORT("tick-on", N_("One Tick On"), "bracketright", QD_TRANSPORT_TICK_ON),
    TRANSPORT("second-back", N_("One Second Back"), "Page_Up|BackSpace", QD_TRANSPORT_SECOND_BACK),
    TRANSPORT("second-on", N_("One Second On"), "Page_Down", QD_TRANSPORT_SECOND_ON),
    // Translators: play the game more slowly.
    TRANSPORT("slower", N_("Slower"), "minus|KP_Subtract", QD_TRANSPORT_SLOWER),
    TRANSPORT("faster", N_("Faster"), "plus|equal|KP_Add", QD_TRANSPORT_FASTER),
    TRANSPORT("inspect", N_("Inspect the Next Object"), "F2", QD_TRANSPORT_INSPECT),
    TRANSPORT("play-menu", N_("Players and Sound"), "F3", QD_TRANSPORT_MENU),
    TRANSPORT("overlay-1", N_("First Overlay"), "<Control>1", QD_TRANSPORT_OVERLAY),
    TRANSPORT("overlay-2", N_("Second Overlay"), "<Control>2", QD_TRANSPORT_OVERLAY + 1),
    TRANSPORT("overlay-3", N_("Third Overlay"), "<Control>3", QD_TRANSPORT_OVERLAY + 2),
    TRANSPORT("overlay-4", N_("Fourth Overlay"), "<Control>4", QD_TRANSPORT_OVERLAY + 3),
    {"analyse", N_("Analyse"), "F9", QD_GROUP_PLAYTEST, QD_WITH_ANALYSIS, analyse},
    {"show-test", N_("Last Run, Solution and Analysis"), "<Shift>F9", QD_GROUP_PLAYTEST, QD_WHILE_EDITING,
     show_panel, 3},
    {"trail", N_("Trail of the Last Run"), "<Control>t", QD_GROUP_PLAYTEST, QD_ALWAYS},
    {"keep-solution", N_("Keep the Run as the Solution"), NULL, QD_GROUP_PLAYTEST, QD_WITH_WON_RUN,
     keep_solution},
    {"forget-run", N_("Forget the Last Run"), NULL, QD_GROUP_PLAYTEST, QD_WITH_RUN, forget_run},
    {"trace-solution", N_("Show the Solution’s Trail"), NULL, QD_GROUP_PLAYTEST, QD_WITH_SOLUTION,
     trace_solution},
    {"remove-solution", N_("Remove the Solution"), NULL, QD_GROUP_PLAYTEST, QD_WITH_SOLUTION,
     remove_solution},

    {"workshop", N_("Open or Leave the Workshop"), "<Control>e", QD_GROUP_WORKSHOP, QD_OUTSIDE_PLAY,
     toggle_workshop},
    {"new-type", N_("New Character or Block…"), "<Control><Shift>n", QD_GROUP_WORKSHOP, QD_WITH_SCRIPTS,
     new_type},
    {"workshop-draw", N_("Draw a Picture"), "F2", QD_GROUP_WORKSHOP, QD_IN_WORKSHOP, show_part,
     QD_WORKSHOP_DRAW},
    {"workshop-animate", N_("Animate"), "F3", QD_GROUP_WORKSHOP, QD_IN_WORKSHOP, show_part,
     QD_WORKSHOP_ANIMATE},
    {"workshop-script", N_("Script"), "F4", QD_GROUP_WORKSHOP, QD_IN_WORKSHOP, show_part, QD_WORKSHOP_SCRIPT},
    {"workshop-room", N_("Play in the Test Room"), "F6", QD_GROUP_WORKSHOP, QD_IN_WORKSHOP, show_part,
     QD_WORKSHOP_ROOM},
    {"place-subject", N_("Place It in the Level"), "<Control>p", QD_GROUP_WORKSHOP, QD_IN_WORKSHOP,
     place_subject},
    {0},
};

// Each ends with a NULL name.
static const QdEditorCommand *const PARTS[] = {
    COMMANDS,           qd_arrange_commands, qd_panel_commands, qd_library_commands,
    qd_prefab_commands, qd_project_commands, qd_share_commands, qd_map_commands,
};

static guint index_of(const GArray *commands, const char *name)
{
    guint index = 0;
    while (index < commands->len && strcmp(g_array_index(commands, QdEditorCommand, index).name, name) != 0)
        index++;
    return index;
}

static void insert_before(GArray *commands, const char *next, QdEditorCommand command)
{
    g_assert(index_of(commands, command.name) == commands->len);
    g_array_insert_val(commands, index_of(commands, next), command);
}

// Games share the keys, since only one game's commands are available at a time.
static void add_game_commands(GArray *commands, const QdGame *game)
{
    static const char *const PROBE_KEYS[QD_MAX_PROBES] = {"k", "j"};
    static const char *const TABLE_KEYS[QD_MAX_TABLES] = {"F7"};
    for (int i = 0; i < QD_MAX_PROBES && game->debug != NULL && game->debug->probes[i].name != NULL; i++) {
        const QdProbeKind *probe = &game->debug->probes[i];
        insert_before(commands, "snap",
                      (QdEditorCommand){probe->name, probe->label, PROBE_KEYS[i], QD_GROUP_TOOLS,
                                        QD_WITH_TOOL, choose_tool, QD_TOOL_PROBE + i, game->schema});
    }
    for (size_t i = 0; i < QD_MAX_TABLES && game->schema->tables[i] != NULL; i++) {
        const QdTableType *table = game->schema->tables[i];
        g_autofree char *name = g_strconcat("show-", table->name, NULL);
        insert_before(commands, "focus-canvas",
                      (QdEditorCommand){g_intern_string(name), table->texts.title, TABLE_KEYS[i],
                                        QD_GROUP_VIEW, QD_WHILE_EDITING, show_table, (int)qd_row_kind(i),
                                        game->schema});
    }
}

const QdEditorCommand *qd_command_table(void)
{
    static GArray *commands;
    if (commands == NULL) {
        commands = g_array_new(TRUE, FALSE, sizeof(QdEditorCommand));
        for (size_t i = 0; i < G_N_ELEMENTS(PARTS); i++) {
            for (const QdEditorCommand *command = PARTS[i]; command->name != NULL; command++)
                g_array_append_val(commands, *command);
        }
        for (const QdGame *const *game = qd_games(); *game != NULL; game++)
            add_game_commands(commands, *game);
    }
    return (const QdEditorCommand *)commands->data;
}

const QdEditorCommand *qd_command_find(const char *name)
{
    const QdEditorCommand *command = qd_command_table();
    while (command->name != NULL && strcmp(command->name, name) != 0)
        command++;
    g_assert(command->name != NULL);
    return command;
}

QdCommandHint qd_command_hint(const char *name)
{
    const QdEditorCommand *command = qd_command_find(name);
    return (QdCommandHint){command->label, command->keys};
}

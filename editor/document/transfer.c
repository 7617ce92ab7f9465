#include "transfer.h"

#include "base/file.h"
#include "base/i18n.h"
#include "clash-dialog.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "edit/rows.h"
#include "edit/stamp.h"
#include "edit/structure.h"
#include "exchange/game-table.h"
#include "exchange/obstacle-table.h"
#include "exchange/share-text.h"
#include "level/expansion.h"
#include "level/query.h"
#include "level/sheets.h"
#include "level/types.h"
#include "level/wording.h"

// Within one editor, which holds every tab, the clipboard carries the level itself, with its sheets'
// pictures.
static GType clipping_type(void)
{
    const GType type = g_type_from_name("QdLevel");
    return type != 0 ? type
                     : g_boxed_type_register_static("QdLevel", (GBoxedCopyFunc)qd_level_copy,
                                                    (GBoxedFreeFunc)qd_level_free);
}

void qd_transfer_copy(GtkWidget *parent, QdWorkbench *bench)
{
    g_autoptr(QdLevel) stamp = qd_workbench_copy(bench);
    if (stamp == NULL)
        return;
    g_autofree char *rows = qd_stamp_to_text(stamp);
    GdkContentProvider *forms[] = {gdk_content_provider_new_typed(clipping_type(), stamp),
                                   gdk_content_provider_new_typed(G_TYPE_STRING, rows)};
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_union(forms, G_N_ELEMENTS(forms));
    gdk_clipboard_set_content(gtk_widget_get_clipboard(parent), content);
}

void qd_transfer_copy_rows(GtkWidget *parent, const QdLevel *level, QdKind kind, GHashTable *keys)
{
    g_autoptr(QdLevel) rows = keys != NULL ? qd_rows_only(level, kind, keys) : qd_level_copy(level);
    g_autofree char *text = kind == QD_OBSTACLES
                                ? qd_obstacle_table_format(rows, 0, qd_level_count(rows, kind), '\t')
                                : qd_game_table_format(rows, kind, '\t');
    gdk_clipboard_set_text(gtk_widget_get_clipboard(parent), text);
}

void qd_transfer_add_rows(GtkWidget *parent, QdWorkbench *bench, const char *text, QdKind kind)
{
    const QdTableType *table = qd_level_table(qd_workbench_level(bench), kind);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autofree char *lines = qd_text_decode(bytes, NULL, NULL);
    g_autoptr(QdProblems) problems = qd_problems_new();
    QdLevel *level = qd_workbench_begin(bench);
    const size_t before = qd_level_count(level, kind);
    const char *rows = lines != NULL ? lines : "";
    const bool added = table != NULL ? qd_game_table_append(level, kind, rows, problems)
                                     : qd_obstacle_table_append(level, rows, problems);
    const size_t count = qd_level_count(level, kind) - before;
    if (!qd_document_commit(qd_workbench_document(bench), table != NULL
                                                              ? qd_translate("edit", table->texts.edit)
                                                              : C_("edit", "Add obstacles")))
        return;
    if (!added) {
        qd_level_reword_problems(qd_workbench_level(bench), problems, 0);
        qd_dialog_tell_problems(
            parent, table != NULL ? _(table->texts.none_added) : _("No obstacles were added"), problems);
        return;
    }
    g_autofree char *done =
        table != NULL ? table->texts.added(count)
                      : g_strdup_printf(qd_plural("Added %zu obstacle", "Added %zu obstacles", count), count);
    qd_workbench_notify(bench, done);
    for (size_t i = 0; i < qd_problems_length(problems); i++)
        qd_workbench_notify(bench, qd_problems_get(problems, i)->message);
}

typedef struct {
    GtkWidget *parent;
    QdWorkbench *bench;
    QdPoint centre;
    bool as_table;
    QdKind table; ///< What rows of a table become.
} Paste;

static void paste_text(const Paste *paste, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    if (!paste->as_table && qd_share_text_is_in(bytes)) {
        gtk_widget_activate_action(paste->parent, "win.paste-level", NULL);
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(QdLevel) stamp =
        paste->as_table ? NULL : qd_stamp_from_text(qd_workbench_level(paste->bench), text, &error);
    if (stamp != NULL)
        qd_workbench_paste(paste->bench, stamp, paste->centre);
    else if (paste->as_table || strpbrk(text, "\t,;") != NULL)
        qd_transfer_add_rows(paste->parent, paste->bench, text, paste->table);
    else
        qd_dialog_tell_error(paste->parent, _("Could not paste the text"), error);
}

static void on_text(GObject *clipboard, GAsyncResult *result, void *data)
{
    g_autofree Paste *paste = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (text == NULL)
        qd_workbench_notify(paste->bench, _("There is nothing to paste"));
    else if (gtk_widget_get_root(paste->parent) != NULL)
        paste_text(paste, text);
    g_object_unref(paste->parent);
    g_object_unref(paste->bench);
}

static void read_text(Paste paste)
{
    g_object_ref(paste.parent);
    g_object_ref(paste.bench);
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(paste.parent), NULL, on_text,
                                  g_memdup2(&paste, sizeof paste));
}

void qd_transfer_paste(GtkWidget *parent, QdWorkbench *bench, QdPoint centre, QdKind table)
{
    GdkContentProvider *own = gdk_clipboard_get_content(gtk_widget_get_clipboard(parent));
    g_auto(GValue) value = G_VALUE_INIT;
    g_value_init(&value, clipping_type());
    if (own != NULL && gdk_content_provider_get_value(own, &value, NULL))
        qd_ask_and_paste(parent, bench, g_value_get_boxed(&value), centre);
    else
        read_text((Paste){parent, bench, centre, false, table});
}

void qd_transfer_paste_table(GtkWidget *parent, QdWorkbench *bench, QdKind table)
{
    read_text((Paste){.parent = parent, .bench = bench, .as_table = true, .table = table});
}

static void tell_unopened(GtkWidget *parent, GFile *file, const char *cause)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    qd_problems_error(problems, 0, "%s", cause);
    qd_dialog_tell_unopened(parent, file, problems);
}

void qd_transfer_import_table(GtkWidget *parent, QdWorkbench *bench, GFile *file)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = qd_file_read_text(file, &error);
    if (text != NULL)
        qd_transfer_add_rows(parent, bench, text, QD_OBSTACLES);
    else
        tell_unopened(parent, file, error->message);
}

void qd_transfer_import_script(GtkWidget *parent, QdWorkbench *bench, GFile *file)
{
    if (qd_level_schema(qd_workbench_level(bench))->declare == NULL) {
        qd_workbench_notify(bench, _("This game has no scripts"));
        return;
    }
    g_autoptr(QdProblems) problems = qd_problems_new();
    const bool was_added = qd_level_load_script(qd_workbench_begin(bench), file, problems);
    if (!qd_document_commit(qd_workbench_document(bench), C_("edit", "Add a script")))
        return;
    if (was_added)
        qd_workbench_notify(bench, _("The script’s characters and blocks are in the palette"));
    else
        qd_dialog_tell_unopened(parent, file, problems);
}

static void add_layer(QdLevel *level)
{
    g_autofree char *name = g_strdup_printf(_("Art %zu"), qd_level_count_own(level, QD_LAYERS) + 1);
    qd_layers_add(level, name, QD_BEHIND);
}

static void paint_on_last_layer(QdWorkbench *bench, uint32_t tile)
{
    QdToolOptions options = *qd_workbench_options(bench);
    options.layer = (int32_t)qd_level_count_own(qd_workbench_level(bench), QD_LAYERS) - 1;
    qd_workbench_set_options(bench, options);
    qd_workbench_choose_tile(bench, tile);
}

void qd_transfer_add_layer(QdWorkbench *bench)
{
    add_layer(qd_workbench_begin(bench));
    if (qd_document_commit(qd_workbench_document(bench), C_("edit", "Add a layer")))
        paint_on_last_layer(bench, qd_workbench_options(bench)->tile);
}

#include "editor-dialogs.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/output.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "common/library.h"
#include "exchange/pack.h"
#include "level/level-xml.h"
#include "level/query.h"
#include "panels/form.h"

enum {
    WIDTH = 860,
    HEIGHT = 620,
    PICTURE_WIDTH = 66,
};

typedef struct {
    QdLevel *level;
    char *title;
    char *fault; ///< Why it cannot go into a pack, or NULL.
    GFile *file; ///< Or NULL.
} Entry;

typedef struct {
    QdEditorWindow *window;
    GtkWidget *dialog, *title, *author, *lists[2], *export;
    GPtrArray *entries[2]; ///< Those that are on offer, and those in the pack.
} Dialog;

enum {
    OFFERED,
    CHOSEN
};

typedef enum {
    CROSS_OVER,
    RAISE,
    LOWER,
    OPEN_COPY,
} Move;

static void free_entry(void *data)
{
    Entry *entry = data;
    qd_level_free(entry->level);
    g_free(entry->title);
    g_free(entry->fault);
    g_clear_object(&entry->file);
    g_free(entry);
}

static void free_dialog(void *data)
{
    g_ptr_array_unref(((Dialog *)data)->entries[OFFERED]);
    g_ptr_array_unref(((Dialog *)data)->entries[CHOSEN]);
    g_free(data);
}

static Dialog *dialog_of(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(gtk_widget_get_root(widget)), "dialog");
}

// A level that cannot be played stays on offer, with the reason.
static void add_entry(Dialog *dialog, int list, const QdLevel *level, const char *title, GFile *file)
{
    g_autoptr(GError) error = NULL;
    const bool is_sound = qd_pack_admits(level, &error);
    const Entry entry = {qd_level_copy(level), g_strdup(title),
                         is_sound ? NULL : qd_message_capitalise(error->message),
                         file != NULL ? g_object_ref(file) : NULL};
    g_ptr_array_add(dialog->entries[is_sound ? list : OFFERED], g_memdup2(&entry, sizeof entry));
}

static bool add_file(Dialog *dialog, int list, GFile *file, QdProblems *problems)
{
    g_autoptr(QdLevel) level = qd_level_load(file, problems);
    if (level != NULL && !qd_schema_has_terrain(qd_level_schema(level)))
        qd_problems_error(problems, 0, _("%s has no levels"), qd_schema_label(qd_level_schema(level)));
    if (level == NULL || !qd_schema_has_terrain(qd_level_schema(level)))
        return false;
    g_autofree char *title = qd_desktop_level_title(level, file);
    add_entry(dialog, list, level, title, file);
    return true;
}

static void show_lists(Dialog *dialog);

static void focus_button(GtkWidget *list, guint index, Move move)
{
    GtkWidget *row = gtk_widget_get_first_child(list);
    for (guint i = 0; i < index && gtk_widget_get_next_sibling(row) != NULL; i++)
        row = gtk_widget_get_next_sibling(row);
    for (GtkWidget *button = gtk_widget_get_first_child(row); button != NULL;
         button = gtk_widget_get_next_sibling(button)) {
        if (GTK_IS_BUTTON(button) &&
            GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "move")) == (int)move)
            gtk_widget_grab_focus(button);
    }
}

static void on_move(GtkWidget *button, Entry *entry)
{
    Dialog *dialog = dialog_of(button);
    const Move move = (Move)GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "move"));
    guint index = 0;
    const int list = g_ptr_array_find(dialog->entries[CHOSEN], entry, NULL) ? CHOSEN : OFFERED;
    GPtrArray *entries = dialog->entries[list];
    g_ptr_array_find(entries, entry, &index);
    if (move == OPEN_COPY) {
        qd_editor_window_add(dialog->window, qd_page_new(entry->level, NULL, NULL));
        return;
    }
    g_ptr_array_steal_index(entries, index);
    if (move == CROSS_OVER) {
        g_ptr_array_add(dialog->entries[!list], entry);
    } else {
        index = move == RAISE ? MAX(index, 1) - 1 : MIN(index + 1, entries->len);
        g_ptr_array_insert(entries, (int)index, entry);
    }
    show_lists(dialog);
    focus_button(dialog->lists[list], index, move);
}

static GtkWidget *add_move(GtkWidget *row, Entry *entry, Move move, const char *icon, const char *format)
{
    g_autofree char *name = g_strdup_printf(format, entry->title);
    GtkWidget *button = qd_icon_button_new(icon, name, NULL);
    g_object_set_data(G_OBJECT(button), "move", GINT_TO_POINTER(move));
    g_signal_connect(button, "clicked", G_CALLBACK(on_move), entry);
    gtk_box_append(GTK_BOX(row), button);
    return button;
}

static GtkWidget *row_new(Entry *entry, int list, guint index)
{
    g_autofree char *numbered =
        list == CHOSEN ? g_strdup_printf("%u. %s", index + 1, entry->title) : g_strdup(entry->title);
    GtkWidget *title = qd_paragraph_new(numbered, NULL);
    GtkWidget *about = entry->fault != NULL ? qd_paragraph_new(entry->fault, "caption error")
                                            : qd_label_new(qd_schema_label(qd_level_schema(entry->level)),
                                                           "dim-label caption");
    g_object_set(title, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *words = qd_box_new(GTK_ORIENTATION_VERTICAL, 0, title, about, NULL);
    GtkWidget *picture = qd_level_thumbnail_new(entry->level, PICTURE_WIDTH);
    g_object_set(words, "valign", GTK_ALIGN_CENTER, "margin-start", 6, NULL);
    gtk_widget_set_valign(picture, GTK_ALIGN_CENTER);
    GtkWidget *row =
        qd_styled(qd_box_new(GTK_ORIENTATION_HORIZONTAL, 2, picture, words, NULL), "card level-card");
    if (list == OFFERED) {
        gtk_widget_set_sensitive(
            add_move(row, entry, CROSS_OVER, "list-add-symbolic", _("Add “%s” to the pack")),
            entry->fault == NULL);
        return row;
    }
    if (entry->file == NULL)
        add_move(row, entry, OPEN_COPY, "document-edit-symbolic", _("Open a copy of “%s”"));
    add_move(row, entry, RAISE, "go-up-symbolic", _("Play “%s” earlier"));
    add_move(row, entry, LOWER, "go-down-symbolic", _("Play “%s” later"));
    add_move(row, entry, CROSS_OVER, "list-remove-symbolic", _("Take “%s” out of the pack"));
    return row;
}

static void show_lists(Dialog *dialog)
{
    const char *const hints[] = {_("Levels that you have saved or have open are listed here."),
                                 _("Add levels in the order in which they are played.")};
    for (int list = OFFERED; list <= CHOSEN; list++) {
        qd_box_empty(dialog->lists[list]);
        for (guint i = 0; i < dialog->entries[list]->len; i++)
            gtk_box_append(GTK_BOX(dialog->lists[list]), row_new(dialog->entries[list]->pdata[i], list, i));
        if (dialog->entries[list]->len == 0)
            gtk_box_append(GTK_BOX(dialog->lists[list]), qd_paragraph_new(hints[list], "dim-label"));
    }
    gtk_widget_set_sensitive(dialog->export, dialog->entries[CHOSEN]->len > 0);
}

static void on_level_file(GtkWidget *window, GFile *file, void *data)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (file != NULL && add_file(dialog_of(window), CHOSEN, file, problems))
        show_lists(dialog_of(window));
    else if (file != NULL)
        qd_dialog_tell_unopened(window, file, problems);
}

static void on_add_file(GtkWidget *button)
{
    qd_dialog_choose_file(dialog_of(button)->dialog, &(QdFileRequest){_("Open a Level"), _("Levels"), "xml"},
                          on_level_file, NULL);
}

static void on_pack_file(GtkWidget *window, GFile *file, void *data)
{
    Dialog *dialog = dialog_of(window);
    if (file == NULL)
        return;
    g_autoptr(QdPack) pack = qd_pack_new(gtk_editable_get_text(GTK_EDITABLE(dialog->title)),
                                         gtk_editable_get_text(GTK_EDITABLE(dialog->author)));
    for (guint i = 0; i < dialog->entries[CHOSEN]->len; i++) {
        const Entry *entry = dialog->entries[CHOSEN]->pdata[i];
        QdLevel *level = qd_level_copy(entry->level);
        // The name of its file does not travel with it.
        if (qd_level_text(level, QD_TEXT_TITLE) == NULL)
            qd_level_set_text(level, QD_TEXT_TITLE, "", entry->title);
        g_ptr_array_add(pack->levels, level);
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = qd_pack_serialise(pack, &error);
    if (bytes == NULL || !qd_file_write_bytes(g_file_peek_path(file), bytes, &error)) {
        qd_dialog_tell_unsaved(window, file, error);
        return;
    }
    if (qd_editor_window_page(dialog->window) != NULL)
        qd_page_notify(qd_editor_window_page(dialog->window),
                       _("The pack is exported. Open it in the game to install it."));
    gtk_window_close(GTK_WINDOW(window));
}

static void on_export(GtkWidget *button)
{
    g_autofree char *stem = qd_level_file_stem(gtk_editable_get_text(GTK_EDITABLE(dialog_of(button)->title)));
    g_autofree char *name = g_strconcat(stem, QD_PACK_SUFFIX, NULL);
    qd_dialog_choose_file(dialog_of(button)->dialog,
                          &(QdFileRequest){_("Export the Pack"), _("Level packs"), "pack.xml xml", name},
                          on_pack_file, NULL);
}

static bool lists_file(const Dialog *dialog, GFile *file)
{
    for (int list = OFFERED; list <= CHOSEN; list++) {
        for (guint i = 0; i < dialog->entries[list]->len; i++) {
            const Entry *entry = dialog->entries[list]->pdata[i];
            if (entry->file != NULL && g_file_equal(entry->file, file))
                return true;
        }
    }
    return false;
}

// An open level goes in as it stands, saved or not.
static void gather(Dialog *dialog, const QdPack *pack)
{
    for (guint i = 0; pack != NULL && i < pack->levels->len; i++) {
        const char *title = qd_level_text(pack->levels->pdata[i], QD_TEXT_TITLE);
        add_entry(dialog, CHOSEN, pack->levels->pdata[i], title != NULL ? title : _("New Level"), NULL);
    }
    g_autoptr(GPtrArray) pages = qd_editor_window_pages(dialog->window);
    for (guint i = 0; i < pages->len; i++) {
        const QdLevel *level = qd_document_committed(qd_page_document(pages->pdata[i]));
        GFile *file = qd_source_file(qd_page_source(pages->pdata[i]));
        g_autofree char *title =
            file != NULL ? qd_desktop_level_title(level, file) : qd_page_title(pages->pdata[i]);
        add_entry(dialog, pack != NULL ? OFFERED : CHOSEN, level, title, file);
    }
    g_autoptr(GPtrArray) files = qd_library_own_levels();
    g_autoptr(QdProblems) unheard = qd_problems_new();
    for (guint i = 0; i < files->len; i++) {
        if (!lists_file(dialog, files->pdata[i]))
            add_file(dialog, OFFERED, files->pdata[i], unheard);
    }
}

static GtkWidget *column_new(Dialog *dialog, int list, const char *title, GtkWidget *footer)
{
    dialog->entries[list] = g_ptr_array_new_with_free_func(free_entry);
    dialog->lists[list] = qd_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6), "pack-list");
    GtkWidget *scroller = qd_panel_scroller_new(dialog->lists[list]);
    gtk_widget_set_vexpand(scroller, TRUE);
    return qd_box_new(GTK_ORIENTATION_VERTICAL, 6, qd_label_new(title, "heading"), scroller, footer, NULL);
}

static GtkWidget *content_new(Dialog *dialog, const QdPack *pack)
{
    dialog->title = g_object_new(GTK_TYPE_ENTRY, "text", pack != NULL ? pack->title : _("New Pack"),
                                 "width-chars", 30, "activates-default", TRUE, NULL);
    dialog->author = g_object_new(GTK_TYPE_ENTRY, "text", pack != NULL ? pack->author : "", "width-chars", 30,
                                  "activates-default", TRUE, NULL);
    GtkWidget *words =
        qd_box_new(GTK_ORIENTATION_VERTICAL, 0, qd_form_row_new(_("Title"), NULL, dialog->title),
                   qd_form_row_new(_("Author"), NULL, dialog->author), NULL);
    GtkWidget *add = gtk_button_new_with_mnemonic(_("_Add a File…"));
    g_signal_connect(add, "clicked", G_CALLBACK(on_add_file), NULL);
    GtkWidget *columns =
        qd_box_new(GTK_ORIENTATION_HORIZONTAL, 18, column_new(dialog, OFFERED, _("Your levels"), add),
                   column_new(dialog, CHOSEN, _("In the pack"), NULL), NULL);
    gtk_box_set_homogeneous(GTK_BOX(columns), TRUE);
    return qd_styled(
        qd_box_new(GTK_ORIENTATION_VERTICAL, 12, qd_styled(words, "card form"), columns,
                   qd_paragraph_new(_("A pack is one file, with its levels’ scripts and pictures. A friend "
                                      "opens it with Quadrille to install it."),
                                    "dim-label"),
                   NULL),
        "page-content");
}

void qd_pack_dialog_show(QdEditorWindow *window, GFile *file)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(GBytes) bytes = file != NULL ? qd_file_read_or_report(file, problems) : NULL;
    g_autoptr(QdPack) pack = bytes != NULL ? qd_pack_parse(bytes, problems) : NULL;
    // The dialog must not come before the window that it belongs to.
    gtk_window_present(GTK_WINDOW(window));
    if (file != NULL && pack == NULL) {
        qd_dialog_tell_unopened(GTK_WIDGET(window), file, problems);
        return;
    }
    Dialog *dialog = g_new0(Dialog, 1);
    dialog->window = window;
    dialog->export = gtk_button_new_with_mnemonic(_("_Export…"));
    dialog->dialog = GTK_WIDGET(
        qd_dialog_new(GTK_WIDGET(window), _("Level Pack"), content_new(dialog, pack), dialog->export));
    g_object_set_data_full(G_OBJECT(dialog->dialog), "dialog", dialog, free_dialog);
    g_signal_connect(dialog->export, "clicked", G_CALLBACK(on_export), NULL);
    gather(dialog, pack);
    show_lists(dialog);
    gtk_window_set_default_size(GTK_WINDOW(dialog->dialog), WIDTH, HEIGHT);
    gtk_widget_grab_focus(dialog->title);
    gtk_window_present(GTK_WINDOW(dialog->dialog));
}

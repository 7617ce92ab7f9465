#include "pack-dialog.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/output.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "common/library.h"
#include "exchange/pack-write.h"
#include "level/level-xml.h"
#include "level/query.h"
#include "pack-row.h"
#include "panels/form-row.h"
#include "panels/model-box.h"

struct _QdPackDialog {
    AdwWindow parent;
    QdModelBox *offered_rows, *chosen_rows;
    GtkWidget *title, *author;

    GListStore *offered, *chosen; ///< Of QdPackEntry.
};

G_DEFINE_FINAL_TYPE(QdPackDialog, qd_pack_dialog, ADW_TYPE_WINDOW)

enum {
    SIGNAL_OPEN_COPY,
    SIGNAL_EXPORTED,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

static guint count(GListStore *list)
{
    return g_list_model_get_n_items(G_LIST_MODEL(list));
}

// The list keeps the reference.
static QdPackEntry *entry_at(GListStore *list, guint index)
{
    g_autoptr(QdPackEntry) entry = g_list_model_get_item(G_LIST_MODEL(list), index);
    return entry;
}

static QdModelBox *rows_of(QdPackDialog *self, const GListStore *list)
{
    return list == self->chosen ? self->chosen_rows : self->offered_rows;
}

static GtkWidget *row_at(QdModelBox *rows, guint index)
{
    GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(rows));
    for (guint i = 0; i < index; i++)
        row = gtk_widget_get_next_sibling(row);
    return row;
}

static void on_transfer(QdPackDialog *self, QdPackRow *row)
{
    g_autoptr(QdPackEntry) entry = g_object_ref(qd_pack_row_entry(row));
    const bool was_chosen = qd_pack_entry_number(entry) > 0;
    GListStore *from = was_chosen ? self->chosen : self->offered;
    guint index = 0;
    g_list_store_find(from, entry, &index);
    g_list_store_remove(from, index);
    qd_pack_entry_set_number(entry, 0);
    g_list_store_append(was_chosen ? self->offered : self->chosen, entry);
    if (count(from) > 0)
        qd_pack_row_focus_transfer(QD_PACK_ROW(row_at(rows_of(self, from), MIN(index, count(from) - 1))));
}

// It is the neighbour that changes sides, so that the row keeps its widgets and the focus.
static void on_move(QdPackDialog *self, int step, QdPackRow *row)
{
    const int index = (int)qd_pack_entry_number(qd_pack_row_entry(row)) - 1;
    const int other = index + step;
    if (other < 0 || (guint)other >= count(self->chosen))
        return;
    g_autoptr(QdPackEntry) neighbour = g_object_ref(entry_at(self->chosen, (guint)other));
    g_list_store_remove(self->chosen, (guint)other);
    g_list_store_insert(self->chosen, (guint)index, neighbour);
}

static void on_open_copy(QdPackDialog *self, QdPackRow *row)
{
    g_signal_emit(self, signals[SIGNAL_OPEN_COPY], 0, qd_pack_entry_level(qd_pack_row_entry(row)));
}

static GtkWidget *create_row(void *entry, void *self)
{
    GtkWidget *row = qd_pack_row_new(entry);
    g_signal_connect_swapped(row, "transfer", G_CALLBACK(on_transfer), self);
    g_signal_connect_swapped(row, "move", G_CALLBACK(on_move), self);
    g_signal_connect_swapped(row, "open-copy", G_CALLBACK(on_open_copy), self);
    return row;
}

static GListStore *bind_new_list(QdPackDialog *self, QdModelBox *rows)
{
    GListStore *list = g_list_store_new(QD_TYPE_PACK_ENTRY);
    qd_model_box_bind(rows, G_LIST_MODEL(list), create_row, self);
    g_object_bind_property(list, "n-items", rows, "visible", G_BINDING_SYNC_CREATE);
    // With nothing in it to take the focus, a scrolled window would take it itself.
    g_object_bind_property(rows, "visible",
                           gtk_widget_get_ancestor(GTK_WIDGET(rows), GTK_TYPE_SCROLLED_WINDOW), "can-focus",
                           G_BINDING_SYNC_CREATE);
    return list;
}

static void on_chosen_changed(QdPackDialog *self, guint position)
{
    for (guint i = position; i < count(self->chosen); i++)
        qd_pack_entry_set_number(entry_at(self->chosen, i), i + 1);
    for (GtkWidget *row = row_at(self->chosen_rows, 0); row != NULL; row = gtk_widget_get_next_sibling(row))
        qd_pack_row_allow_moves(QD_PACK_ROW(row), gtk_widget_get_prev_sibling(row) != NULL,
                                gtk_widget_get_next_sibling(row) != NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "dialog.export", count(self->chosen) > 0);
}

// A level that cannot be played stays on offer, with the reason.
static void add_entry(QdPackDialog *self, GListStore *list, QdPackEntry *entry)
{
    g_list_store_append(qd_pack_entry_problem(entry) == NULL ? list : self->offered, entry);
}

static bool add_file(QdPackDialog *self, GListStore *list, GFile *file, QdProblems *problems)
{
    g_autoptr(QdLevel) level = qd_level_load_with_terrain(file, NULL, problems);
    if (level == NULL)
        return false;
    g_autofree char *title = qd_desktop_level_title(level, file);
    g_autoptr(QdPackEntry) entry = qd_pack_entry_new(level, title, file);
    add_entry(self, list, entry);
    return true;
}

static void on_level_file_chosen(GtkWidget *widget, GFile *file, void *data)
{
    QdPackDialog *self = QD_PACK_DIALOG(widget);
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (file != NULL && !add_file(self, self->chosen, file, problems))
        qd_dialog_tell_unopened(widget, file, problems);
}

static void choose_level_file(GtkWidget *self, const char *action, GVariant *parameter)
{
    qd_dialog_choose_file(self, &(QdFileRequest){_("Open a Level"), _("Levels"), "xml"}, on_level_file_chosen,
                          NULL);
}

static QdPack *make_pack(QdPackDialog *self)
{
    QdPack *pack = qd_pack_new(gtk_editable_get_text(GTK_EDITABLE(self->title)),
                               gtk_editable_get_text(GTK_EDITABLE(self->author)));
    for (guint i = 0; i < count(self->chosen); i++) {
        QdPackEntry *entry = entry_at(self->chosen, i);
        QdLevel *level = qd_level_copy(qd_pack_entry_level(entry));
        // The name of its file does not travel with it.
        if (qd_level_text(level, QD_TEXT_TITLE) == NULL)
            qd_level_set_text(level, QD_TEXT_TITLE, "", qd_pack_entry_title(entry));
        g_ptr_array_add(pack->levels, level);
    }
    return pack;
}

static void on_pack_file_chosen(GtkWidget *widget, GFile *file, void *data)
{
    if (file == NULL)
        return;
    g_autoptr(QdPack) pack = make_pack(QD_PACK_DIALOG(widget));
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = qd_pack_serialise(pack, &error);
    if (bytes == NULL || !qd_file_write_bytes(g_file_peek_path(file), bytes, &error)) {
        qd_dialog_tell_unsaved(widget, file, error);
        return;
    }
    g_signal_emit(widget, signals[SIGNAL_EXPORTED], 0);
    gtk_window_close(GTK_WINDOW(widget));
}

static void choose_pack_file(GtkWidget *widget, const char *action, GVariant *parameter)
{
    QdPackDialog *self = QD_PACK_DIALOG(widget);
    g_autofree char *stem = qd_level_file_stem(gtk_editable_get_text(GTK_EDITABLE(self->title)));
    g_autofree char *name = g_strconcat(stem, QD_PACK_SUFFIX, NULL);
    qd_dialog_choose_file(widget,
                          &(QdFileRequest){_("Export the Pack"), _("Level packs"), "pack.xml xml", name},
                          on_pack_file_chosen, NULL);
}

static void add_pack(QdPackDialog *self, const QdPack *pack)
{
    g_object_set(self->title, "text", pack->title, NULL);
    g_object_set(self->author, "text", pack->author, NULL);
    for (guint i = 0; i < pack->levels->len; i++) {
        const char *title = qd_level_text(pack->levels->pdata[i], QD_TEXT_TITLE);
        g_autoptr(QdPackEntry) entry =
            qd_pack_entry_new(pack->levels->pdata[i], title != NULL ? title : _("New Level"), NULL);
        add_entry(self, self->chosen, entry);
    }
}

static bool has_file(const GPtrArray *entries, GFile *file)
{
    for (guint i = 0; i < entries->len; i++) {
        GFile *other = qd_pack_entry_file(entries->pdata[i]);
        if (other != NULL && g_file_equal(other, file))
            return true;
    }
    return false;
}

GtkWindow *qd_pack_dialog_new(GtkWindow *parent, const QdPack *pack, const GPtrArray *open_levels)
{
    QdPackDialog *self = g_object_new(QD_TYPE_PACK_DIALOG, "transient-for", parent, NULL);
    if (pack != NULL)
        add_pack(self, pack);
    for (guint i = 0; i < open_levels->len; i++)
        add_entry(self, pack != NULL ? self->offered : self->chosen, open_levels->pdata[i]);
    g_autoptr(GPtrArray) files = qd_library_own_levels();
    g_autoptr(QdProblems) ignored = qd_problems_new();
    for (guint i = 0; i < files->len; i++) {
        if (!has_file(open_levels, files->pdata[i]))
            add_file(self, self->offered, files->pdata[i], ignored);
    }
    gtk_widget_grab_focus(self->title);
    return GTK_WINDOW(self);
}

static void qd_pack_dialog_finalize(GObject *object)
{
    QdPackDialog *self = QD_PACK_DIALOG(object);
    g_object_unref(self->offered);
    g_object_unref(self->chosen);
    G_OBJECT_CLASS(qd_pack_dialog_parent_class)->finalize(object);
}

static void qd_pack_dialog_class_init(QdPackDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_pack_dialog_finalize;
    signals[SIGNAL_OPEN_COPY] = g_signal_new("open-copy", QD_TYPE_PACK_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                             NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    signals[SIGNAL_EXPORTED] =
        g_signal_new("exported", QD_TYPE_PACK_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_install_action(widget_class, "dialog.add-file", NULL, choose_level_file);
    gtk_widget_class_install_action(widget_class, "dialog.export", NULL, choose_pack_file);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    g_type_ensure(QD_TYPE_FORM_ROW);
    g_type_ensure(QD_TYPE_MODEL_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/editor/dialogs/pack-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, QdPackDialog, offered_rows);
    gtk_widget_class_bind_template_child(widget_class, QdPackDialog, chosen_rows);
    gtk_widget_class_bind_template_child(widget_class, QdPackDialog, title);
    gtk_widget_class_bind_template_child(widget_class, QdPackDialog, author);
}

static void qd_pack_dialog_init(QdPackDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->offered = bind_new_list(self, self->offered_rows);
    self->chosen = bind_new_list(self, self->chosen_rows);
    g_signal_connect_swapped(self->chosen, "items-changed", G_CALLBACK(on_chosen_changed), self);
    on_chosen_changed(self, 0);
}

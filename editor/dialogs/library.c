#include "library.h"

#include "base/i18n.h"
#include "base/message.h"
#include "common/labels.h"
#include "common/pictures.h"
#include "edit/asset-rename.h"
#include "edit/asset-replace.h"
#include "edit/finding.h"
#include "edit/lost-files.h"
#include "library-row.h"
#include "panels/asset-views.h"
#include "panels/home-bar.h"
#include "panels/locate-file.h"
#include "panels/picture-fields.h"
#include "panels/replace-dialog.h"

enum {
    PICTURE_SIZE = 48,
    PICTURE_MARGIN = 8,
    MAX_LISTED_USES = 5000,
};

struct _QdLibrary {
    AdwWindow parent;
    GtkWidget *search, *list, *no_match, *details, *picture, *name, *rename, *note, *home, *locate, *replace,
        *delete, *uses_heading;
    GtkBox *header;
    AdwBin *home_slot, *fields_slot;
    GtkSingleSelection *selection;
    GtkStringList *ids, *use_positions;

    QdWorkbench *bench;
    QdLevel *level;   ///< What is shown, which is the document's once it has settled.
    GArray *assets;   ///< QdAsset: those that match the search.
    GPtrArray *bound; ///< The GtkListItem of each row of the assets.
    QdAsset chosen;
    QdCensus *census; ///< NULL while it is being taken.
    GCancellable *counting;
};

G_DEFINE_FINAL_TYPE(QdLibrary, qd_library, ADW_TYPE_WINDOW)

typedef struct {
    QdProject *project;
    uint32_t entry;
    QdLevel *level;
} Snapshot;

static QdDocument *document_of(QdLibrary *self)
{
    return qd_workbench_document(self->bench);
}

static void show_note(QdLibrary *self, const char *text)
{
    g_autofree char *sentence = text != NULL ? qd_message_sentence(text) : NULL;
    qd_label_show(self->note, sentence != NULL ? sentence : "");
    gtk_widget_set_visible(self->note, text != NULL);
}

static void set_up_row(QdLibrary *self, GtkListItem *row)
{
    gtk_list_item_set_child(row, g_object_new(QD_TYPE_LIBRARY_ROW, NULL));
}

static void show_asset_row(QdLibrary *self, GtkListItem *row)
{
    if (gtk_list_item_get_position(row) >= self->assets->len)
        return;
    const QdAsset asset = g_array_index(self->assets, QdAsset, gtk_list_item_get_position(row));
    const QdLook look = qd_asset_look(self->level, asset);
    const size_t uses = self->census != NULL ? qd_census_count(self->census, asset) : 0;
    g_autofree char *title = qd_asset_excerpt(self->level, asset);
    g_autofree char *detail = g_strjoin(" · ", qd_asset_kind_label(asset.kind),
                                        qd_asset_home_label(document_of(self), asset), NULL);
    g_autofree char *count = uses > 0 ? g_strdup_printf(qd_plural("%zu use", "%zu uses", uses), uses)
                                      : g_strdup(self->census != NULL ? _("Unused") : "");
    qd_library_row_show(QD_LIBRARY_ROW(gtk_list_item_get_child(row)), &look, title, detail, count);
}

static void bind_asset(QdLibrary *self, GtkListItem *row)
{
    g_ptr_array_add(self->bound, row);
    show_asset_row(self, row);
}

static void unbind_asset(QdLibrary *self, GtkListItem *row)
{
    g_ptr_array_remove_fast(self->bound, row);
}

static void show_asset_rows(QdLibrary *self)
{
    for (guint i = 0; i < self->bound->len; i++)
        show_asset_row(self, self->bound->pdata[i]);
}

static const QdUse *use_at(QdLibrary *self, guint position)
{
    return &g_array_index(qd_census_uses(self->census, self->chosen), QdUse, position);
}

static void bind_use(QdLibrary *self, GtkListItem *row)
{
    const QdUse *use = use_at(self, gtk_list_item_get_position(row));
    g_autofree char *level = qd_use_describe_level(use, document_of(self));
    g_autofree char *place = qd_use_describe_place(use);
    qd_library_row_show(QD_LIBRARY_ROW(gtk_list_item_get_child(row)), NULL, level, place, "");
}

static void on_use_activated(QdLibrary *self, guint position)
{
    g_autoptr(QdLibrary) alive = g_object_ref(self);
    QdUse use = *use_at(self, position);
    gtk_widget_set_visible(GTK_WIDGET(alive), FALSE);
    g_signal_emit_by_name(self, "chosen", &use);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void show_uses(QdLibrary *self)
{
    const bool is_counted = self->census != NULL && self->chosen.name != NULL;
    const guint places = is_counted ? qd_census_uses(self->census, self->chosen)->len : 0;
    qd_positions_resize(self->use_positions, 0);
    qd_positions_resize(self->use_positions, MIN(places, MAX_LISTED_USES));
    g_autofree char *cut = g_strdup_printf(_("The first %d places where it is used"), MAX_LISTED_USES);
    qd_label_show(self->uses_heading, !is_counted                ? _("Looking for its uses…")
                                      : places == 0              ? _("Nothing uses it")
                                      : places > MAX_LISTED_USES ? cut
                                                                 : _("Where it is used"));
    g_autoptr(GArray) others = places > 0 ? qd_asset_replacements(self->level, self->chosen) : NULL;
    qd_widget_set_greyed(self->replace, places == 0        ? _("Nothing uses it")
                                        : others->len == 0 ? _("Nothing could take its place.")
                                                           : NULL);
}

static void on_name_changed(QdLibrary *self)
{
    gtk_widget_set_sensitive(self->rename, qd_asset_can_rename(self->level, self->chosen) &&
                                               strcmp(gtk_editable_get_text(GTK_EDITABLE(self->name)),
                                                      qd_asset_label(self->level, self->chosen)) != 0);
}

static void show_details(QdLibrary *self)
{
    const QdAsset asset = self->chosen;
    gtk_widget_set_visible(self->details, asset.name != NULL);
    qd_home_bar_show(self->home, asset);
    gtk_widget_set_visible(GTK_WIDGET(self->fields_slot), asset.kind == QD_ASSET_PICTURE);
    qd_picture_fields_show(adw_bin_get_child(self->fields_slot),
                           asset.kind == QD_ASSET_PICTURE ? asset.name : NULL);
    show_uses(self);
    if (asset.name == NULL)
        return;
    const QdLook look = qd_asset_look(self->level, asset);
    qd_look_view_set(self->picture, &look);
    gtk_widget_set_visible(self->picture, look.sprites[0].name != NULL);
    const QdItem *item = qd_asset_item(self->level, asset);
    gtk_widget_set_visible(self->locate, item != NULL && qd_kind_has_files(item->kind) &&
                                             qd_file_is_lost((const QdPicture *)item));
    qd_entry_show(self->name, qd_asset_label(self->level, asset));
    qd_widget_set_greyed(self->name,
                         qd_asset_can_rename(self->level, asset) ? NULL : _("The game gives it its name."));
    qd_widget_set_greyed(self->delete,
                         qd_asset_can_delete(self->level, asset) ? NULL : _("It is a part of the game."));
    on_name_changed(self);
}

static void on_selected(QdLibrary *self)
{
    const guint position = gtk_single_selection_get_selected(self->selection);
    self->chosen =
        position < self->assets->len ? g_array_index(self->assets, QdAsset, position) : (QdAsset){0};
    show_note(self, NULL);
    show_details(self);
}

static void select_position(QdLibrary *self, guint position)
{
    gtk_single_selection_set_selected(self->selection, position);
    gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", position);
}

// The chosen asset stays so if it is still listed; else the one that has come to its place is.
static void list_assets(QdLibrary *self, guint place)
{
    const char *query = gtk_editable_get_text(GTK_EDITABLE(self->search));
    g_autoptr(GArray) all = qd_assets_list(self->level);
    g_autoptr(GPtrArray) ids = g_ptr_array_new_with_free_func(g_free);
    g_array_set_size(self->assets, 0);
    for (guint i = 0; i < all->len; i++) {
        const QdAsset asset = g_array_index(all, QdAsset, i);
        g_autofree char *words =
            g_strjoin(" ", qd_asset_label(self->level, asset), qd_asset_kind_label(asset.kind), NULL);
        if (!qd_query_matches(query, words, asset.name))
            continue;
        g_array_append_val(self->assets, asset);
        g_ptr_array_add(ids, g_strdup_printf("%d %s", asset.kind, asset.name));
    }
    const ptrdiff_t found = qd_assets_find(self->assets, self->chosen);
    const guint position = found >= 0 ? (guint)found : MIN(place, ids->len - 1);
    g_signal_handlers_block_by_func(self->selection, on_selected, self);
    qd_string_list_update(self->ids, ids);
    if (ids->len > 0)
        select_position(self, position);
    g_signal_handlers_unblock_by_func(self->selection, on_selected, self);
    self->chosen = ids->len > 0 ? g_array_index(self->assets, QdAsset, position) : (QdAsset){0};
    gtk_widget_set_visible(self->no_match, ids->len == 0);
    show_asset_rows(self);
    show_details(self);
}

static void on_query_changed(QdLibrary *self)
{
    self->chosen = (QdAsset){0};
    show_note(self, NULL);
    list_assets(self, 0);
}

static gboolean on_search_key(QdLibrary *self, guint keyval)
{
    if (keyval != GDK_KEY_Up && keyval != GDK_KEY_Down)
        return FALSE;
    const guint next = gtk_single_selection_get_selected(self->selection) + (keyval == GDK_KEY_Up ? -1 : 1);
    if (next < self->assets->len)
        select_position(self, next);
    return TRUE;
}

static void focus_details(QdLibrary *self)
{
    if (self->chosen.name != NULL && !gtk_widget_grab_focus(self->name) &&
        !gtk_widget_grab_focus(self->replace))
        gtk_widget_grab_focus(self->delete);
}

static void free_snapshot(void *data)
{
    Snapshot *snapshot = data;
    qd_project_free(snapshot->project);
    qd_level_free(snapshot->level);
    g_free(snapshot);
}

static void count_uses(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    const Snapshot *snapshot = data;
    g_task_return_pointer(task, qd_census_take(snapshot->project, snapshot->entry, snapshot->level),
                          (GDestroyNotify)qd_census_free);
}

// A task that was cancelled gives nothing, and the library may be gone by then.
static void on_counted(GObject *source, GAsyncResult *result, void *data)
{
    QdCensus *census = g_task_propagate_pointer(G_TASK(result), NULL);
    QdLibrary *self = data;
    if (census == NULL)
        return;
    self->census = census;
    show_asset_rows(self);
    show_uses(self);
}

static void forget_census(QdLibrary *self)
{
    g_cancellable_cancel(self->counting);
    g_clear_object(&self->counting);
    qd_positions_resize(self->use_positions, 0);
    g_clear_pointer(&self->census, qd_census_free);
}

static void on_settled(QdLibrary *self)
{
    const QdProject *project = qd_document_project(document_of(self));
    forget_census(self);
    qd_level_free(self->level);
    self->level = qd_level_copy(qd_document_committed(document_of(self)));
    self->counting = g_cancellable_new();
    const Snapshot snapshot = {project != NULL ? qd_project_copy(project) : NULL,
                               qd_document_entry(document_of(self)), qd_level_copy(self->level)};
    g_autoptr(GTask) task = g_task_new(NULL, self->counting, on_counted, self);
    g_task_set_task_data(task, g_memdup2(&snapshot, sizeof snapshot), free_snapshot);
    g_task_run_in_thread(task, count_uses);
    const guint place = gtk_single_selection_get_selected(self->selection);
    list_assets(self, place != GTK_INVALID_LIST_POSITION ? place : 0);
}

static void on_rename(QdLibrary *self)
{
    if (!gtk_widget_get_sensitive(self->rename))
        return;
    g_autoptr(GError) error = NULL;
    QdAsset asset = self->chosen;
    const bool is_renamed =
        qd_asset_rename(document_of(self), &asset, gtk_editable_get_text(GTK_EDITABLE(self->name)), &error);
    gtk_widget_grab_focus(self->name);
    if (error != NULL)
        show_note(self, error->message);
    if (!is_renamed)
        return;
    // The search might no longer find it.
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    show_note(self, NULL);
    self->chosen = asset;
    on_settled(self);
}

static void on_locate(QdLibrary *self)
{
    qd_locate_file(GTK_WIDGET(self), self->bench, qd_asset_item(self->level, self->chosen)->key);
}

static void on_replace(QdLibrary *self)
{
    qd_ask_to_replace(GTK_WIDGET(self), self->bench, self->chosen);
}

static void on_delete(QdLibrary *self)
{
    qd_ask_to_delete(GTK_WIDGET(self), self->bench, self->chosen);
}

static void go_through_history(GtkWidget *widget, const char *action, GVariant *parameter)
{
    QdLibrary *self = QD_LIBRARY(widget);
    show_note(self, NULL);
    (strcmp(action, "library.undo") == 0 ? qd_document_undo : qd_document_redo)(document_of(self));
}

static QdAsset asset_in_hand(QdWorkbench *bench)
{
    const QdLevel *level = qd_workbench_level(bench);
    const QdToolOptions *options = qd_workbench_options(bench);
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (qd_workbench_is_selected(bench, object))
            return qd_asset_of(&object->item);
    }
    if (options->layer != QD_TERRAIN)
        return qd_asset_of_sheet(qd_tile_unpack(options->tile).sheet);
    if (options->tool == QD_TOOL_OBJECT && options->object != NULL)
        return qd_asset(QD_ASSET_OBJECT_TYPE, options->object->name);
    // The wall is in hand until something is picked.
    return options->block != QD_WALL ? qd_asset_of(&qd_level_block(level, options->block)->item)
                                     : (QdAsset){0};
}

GtkWindow *qd_library_new(GtkWindow *parent, QdWorkbench *bench)
{
    QdLibrary *self = g_object_new(QD_TYPE_LIBRARY, "transient-for", parent, NULL);
    self->bench = g_object_ref(bench);
    self->chosen = asset_in_hand(bench);
    self->home = qd_home_bar_new(bench);
    adw_bin_set_child(self->home_slot, self->home);
    adw_bin_set_child(self->fields_slot, qd_picture_fields_new(bench, false));
    g_signal_connect_object(bench, "settled", G_CALLBACK(on_settled), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(bench, "notice", G_CALLBACK(show_note), self, G_CONNECT_SWAPPED);
    on_settled(self);
    gtk_widget_grab_focus(self->search);
    return GTK_WINDOW(self);
}

static void qd_library_dispose(GObject *object)
{
    QdLibrary *self = QD_LIBRARY(object);
    if (self->bench != NULL) {
        g_signal_handlers_disconnect_by_data(self->bench, self);
        g_signal_handlers_disconnect_by_data(self->selection, self);
        forget_census(self);
    }
    G_OBJECT_CLASS(qd_library_parent_class)->dispose(object);
    g_clear_object(&self->bench);
}

static void qd_library_finalize(GObject *object)
{
    QdLibrary *self = QD_LIBRARY(object);
    qd_level_free(self->level);
    g_array_unref(self->assets);
    g_ptr_array_unref(self->bound);
    G_OBJECT_CLASS(qd_library_parent_class)->finalize(object);
}

static void qd_library_class_init(QdLibraryClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qd_library_dispose;
    G_OBJECT_CLASS(class)->finalize = qd_library_finalize;
    g_signal_new("chosen", QD_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_POINTER);
    gtk_widget_class_install_action(widget, "library.undo", NULL, go_through_history);
    gtk_widget_class_install_action(widget, "library.redo", NULL, go_through_history);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_z, GDK_CONTROL_MASK, "library.undo", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "library.redo",
                                        NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget, "/app/quadrille/editor/dialogs/library.ui");
    gtk_widget_class_bind_template_child(widget, QdLibrary, search);
    gtk_widget_class_bind_template_child(widget, QdLibrary, list);
    gtk_widget_class_bind_template_child(widget, QdLibrary, no_match);
    gtk_widget_class_bind_template_child(widget, QdLibrary, details);
    gtk_widget_class_bind_template_child(widget, QdLibrary, header);
    gtk_widget_class_bind_template_child(widget, QdLibrary, name);
    gtk_widget_class_bind_template_child(widget, QdLibrary, rename);
    gtk_widget_class_bind_template_child(widget, QdLibrary, note);
    gtk_widget_class_bind_template_child(widget, QdLibrary, home_slot);
    gtk_widget_class_bind_template_child(widget, QdLibrary, fields_slot);
    gtk_widget_class_bind_template_child(widget, QdLibrary, locate);
    gtk_widget_class_bind_template_child(widget, QdLibrary, replace);
    gtk_widget_class_bind_template_child(widget, QdLibrary, delete);
    gtk_widget_class_bind_template_child(widget, QdLibrary, uses_heading);
    gtk_widget_class_bind_template_child(widget, QdLibrary, selection);
    gtk_widget_class_bind_template_child(widget, QdLibrary, ids);
    gtk_widget_class_bind_template_child(widget, QdLibrary, use_positions);
    gtk_widget_class_bind_template_callback(widget, set_up_row);
    gtk_widget_class_bind_template_callback(widget, bind_asset);
    gtk_widget_class_bind_template_callback(widget, unbind_asset);
    gtk_widget_class_bind_template_callback(widget, bind_use);
    gtk_widget_class_bind_template_callback(widget, on_use_activated);
    gtk_widget_class_bind_template_callback(widget, on_selected);
    gtk_widget_class_bind_template_callback(widget, on_query_changed);
    gtk_widget_class_bind_template_callback(widget, on_search_key);
    gtk_widget_class_bind_template_callback(widget, focus_details);
    gtk_widget_class_bind_template_callback(widget, on_name_changed);
    gtk_widget_class_bind_template_callback(widget, on_rename);
    gtk_widget_class_bind_template_callback(widget, on_locate);
    gtk_widget_class_bind_template_callback(widget, on_replace);
    gtk_widget_class_bind_template_callback(widget, on_delete);
    gtk_widget_class_bind_template_callback(widget, gtk_window_close);
}

static void qd_library_init(QdLibrary *self)
{
    self->assets = g_array_new(FALSE, FALSE, sizeof(QdAsset));
    self->bound = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_list_open_at_selection(self->list);
    self->picture = qd_look_view_new_whole(PICTURE_SIZE, PICTURE_MARGIN);
    gtk_box_prepend(self->header, self->picture);
}

#include "replace-dialog.h"

#include "asset-views.h"
#include "base/i18n.h"
#include "common/dialogs.h"
#include "edit/asset-replace.h"
#include "edit/block-design.h"
#include "panel-widgets.h"

struct _QdReplaceDialog {
    AdwMessageDialog parent;
    GtkWidget *choices, *only_here;
    GtkDropDown *replacement;
    GtkStringList *labels;

    GtkWidget *owner; ///< The window that it is over, which outlasts it.
    QdWorkbench *bench;
    QdAsset asset;
    GArray *replacements; ///< QdAsset, one for each label.
    bool deletes;
};

G_DEFINE_FINAL_TYPE(QdReplaceDialog, qd_replace_dialog, ADW_TYPE_MESSAGE_DIALOG)

static void delete_asset(GtkWidget *parent, QdWorkbench *bench, QdAsset asset, QdAsset replacement)
{
    const QdBlock *block = qd_asset_block(qd_workbench_level(bench), asset);
    const bool was_in_hand = block != NULL && block->symbol == qd_workbench_options(bench)->block;
    g_autoptr(GError) error = NULL;
    const bool is_deleted = qd_asset_delete(qd_workbench_document(bench), asset, replacement, &error);
    if (error != NULL)
        qd_dialog_tell_error(parent, _("Could not delete it"), error);
    block = qd_asset_block(qd_workbench_level(bench), replacement);
    if (is_deleted && was_in_hand && block != NULL)
        qd_workbench_choose_block(bench, block->symbol);
}

static QdAsset chosen(QdReplaceDialog *self)
{
    const guint index = gtk_drop_down_get_selected(self->replacement);
    return index < self->replacements->len ? g_array_index(self->replacements, QdAsset, index) : (QdAsset){0};
}

static void on_accept(QdReplaceDialog *self)
{
    // The file may have been read again in the meantime.
    if (qd_asset_home(qd_workbench_level(self->bench), self->asset) == QD_HOME_NOWHERE)
        return;
    g_autoptr(GError) error = NULL;
    if (self->deletes)
        delete_asset(self->owner, self->bench, self->asset, chosen(self));
    else
        qd_asset_replace(qd_workbench_document(self->bench), self->asset, chosen(self),
                         gtk_check_button_get_active(GTK_CHECK_BUTTON(self->only_here)), &error);
    if (error != NULL)
        qd_dialog_tell_error(self->owner, _("Nothing was replaced"), error);
}

static void label_response(QdReplaceDialog *self)
{
    adw_message_dialog_set_response_label(ADW_MESSAGE_DIALOG(self), "accept",
                                          !self->deletes              ? _("_Replace")
                                          : chosen(self).name != NULL ? _("_Replace and Delete")
                                                                      : _("_Delete"));
}

// A block gives way to the one that it was made from, or else to the ground.
static QdAsset usual_replacement(const QdLevel *level, QdAsset asset)
{
    const QdBlock *block = qd_asset_block(level, asset);
    if (block == NULL)
        return (QdAsset){0};
    return qd_asset_of(asset.kind == QD_ASSET_BLOCK ? &qd_block_base(level, block)->item
                                                    : &qd_level_block(level, QD_EMPTY)->item);
}

static void list_replacements(QdReplaceDialog *self)
{
    const QdLevel *level = qd_workbench_level(self->bench);
    const QdAsset usual = usual_replacement(level, self->asset);
    g_autoptr(GArray) others = qd_asset_replacements(level, self->asset);
    if (self->deletes && usual.name == NULL && others->len > 0) {
        g_array_append_val(self->replacements, usual);
        gtk_string_list_append(self->labels, C_("replacement", "Nothing"));
    }
    g_array_append_vals(self->replacements, others->data, others->len);
    for (guint i = 0; i < others->len; i++)
        gtk_string_list_take(self->labels, qd_asset_excerpt(level, g_array_index(others, QdAsset, i)));
    gtk_drop_down_set_selected(self->replacement, (guint)MAX(qd_assets_find(self->replacements, usual), 0));
}

static const char *consequence(QdReplaceDialog *self, QdHome fallback)
{
    if (self->replacements->len > 0)
        return _("What should replace it?");
    if (fallback != QD_HOME_NOWHERE)
        return self->asset.kind == QD_ASSET_SETTING && fallback == QD_HOME_BUILT_IN
                   ? _("The default value takes its place.")
               : fallback == QD_HOME_BUILT_IN ? _("The built-in version takes its place.")
               : fallback == QD_HOME_PROJECT  ? _("The project’s version takes its place.")
                                              : _("Another script’s version takes its place.");
    if (qd_asset_as_shown(qd_workbench_level(self->bench), self->asset).kind == QD_ASSET_BLOCK)
        return _("Its block stays, without its behaviour.");
    if (self->asset.kind == QD_ASSET_PREFAB)
        return _("Its instances are detached, so what they hold stays.");
    if (self->asset.kind == QD_ASSET_RULESET)
        return _("Layers that use it lose their automatic tiles.");
    if (self->asset.kind == QD_ASSET_THEME)
        return _("Levels that use it go back to the project’s theme, or the game’s.");
    if (self->asset.kind == QD_ASSET_SOUND)
        return _("The built-in music or effect takes its place. The sound file stays where it is.");
    if (self->asset.kind == QD_ASSET_SHEET)
        return _("Its tiles are erased from every layer, rule and theme, with the pictures that are cut from "
                 "it. The picture file stays where it is.");
    return self->asset.kind == QD_ASSET_PICTURE
               ? _("Blocks lose the picture, its decorations go, and limbs show a placeholder.")
               : _("The objects and blocks that it declares are erased.");
}

static void ask(GtkWidget *parent, QdWorkbench *bench, QdAsset asset, const QdCensus *census, bool deletes)
{
    QdDocument *document = qd_workbench_document(bench);
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(parent));
    QdReplaceDialog *self = g_object_new(QD_TYPE_REPLACE_DIALOG, "transient-for", window, NULL);
    self->owner = window;
    self->bench = g_object_ref(bench);
    self->asset = asset;
    self->deletes = deletes;
    const QdHome fallback = deletes ? qd_asset_fallback(document, asset) : QD_HOME_NOWHERE;
    if (fallback == QD_HOME_NOWHERE)
        list_replacements(self);
    g_autofree char *name = qd_asset_excerpt(qd_workbench_level(bench), asset);
    g_autofree char *heading = g_strdup_printf(deletes ? _("Delete “%s”?") : _("Replace “%s”?"), name);
    g_autofree char *uses = qd_census_describe(census, asset, document);
    g_autofree char *body = g_strconcat(uses, "\n\n", consequence(self, fallback), NULL);
    g_object_set(self, "heading", heading, "body", body, NULL);
    gtk_widget_set_visible(self->choices, self->replacements->len > 0);
    gtk_widget_set_visible(
        self->only_here, !deletes && qd_census_is_used_elsewhere(census, asset, qd_document_entry(document)));
    adw_message_dialog_set_response_appearance(ADW_MESSAGE_DIALOG(self), "accept",
                                               deletes ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
    label_response(self);
    gtk_window_present(GTK_WINDOW(self));
}

void qd_ask_to_delete(GtkWidget *parent, QdWorkbench *bench, QdAsset asset)
{
    g_autoptr(QdCensus) census = qd_census_of(qd_workbench_document(bench));
    if (qd_census_count(census, asset) > 0)
        ask(parent, bench, asset, census, true);
    else
        delete_asset(GTK_WIDGET(gtk_widget_get_root(parent)), bench, asset,
                     usual_replacement(qd_workbench_level(bench), asset));
}

void qd_ask_to_replace(GtkWidget *parent, QdWorkbench *bench, QdAsset asset)
{
    g_autoptr(QdCensus) census = qd_census_of(qd_workbench_document(bench));
    ask(parent, bench, asset, census, false);
}

static void qd_replace_dialog_finalize(GObject *object)
{
    QdReplaceDialog *self = QD_REPLACE_DIALOG(object);
    g_clear_object(&self->bench);
    g_array_unref(self->replacements);
    G_OBJECT_CLASS(qd_replace_dialog_parent_class)->finalize(object);
}

static void qd_replace_dialog_class_init(QdReplaceDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_replace_dialog_finalize;
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "replace-dialog.ui");
    gtk_widget_class_bind_template_child(widget, QdReplaceDialog, choices);
    gtk_widget_class_bind_template_child(widget, QdReplaceDialog, only_here);
    gtk_widget_class_bind_template_child(widget, QdReplaceDialog, replacement);
    gtk_widget_class_bind_template_child(widget, QdReplaceDialog, labels);
    gtk_widget_class_bind_template_callback(widget, on_accept);
}

static void qd_replace_dialog_init(QdReplaceDialog *self)
{
    self->replacements = g_array_new(FALSE, FALSE, sizeof(QdAsset));
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_object(self->replacement, "notify::selected", G_CALLBACK(label_response), self,
                            G_CONNECT_SWAPPED);
}

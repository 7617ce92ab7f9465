#include "delete-block-dialog.h"

#include "base/i18n.h"
#include "edit/blocks.h"

struct _QdDeleteBlockDialog {
    AdwMessageDialog parent;
    GtkDropDown *replacement;
    GtkStringList *labels; ///< Of every block but the one in hand.

    QdWorkbench *bench;
};

G_DEFINE_FINAL_TYPE(QdDeleteBlockDialog, qd_delete_block_dialog, ADW_TYPE_MESSAGE_DIALOG)

static void delete_block(QdWorkbench *bench, gunichar replacement)
{
    qd_blocks_remove(qd_workbench_begin(bench), qd_workbench_options(bench)->block, replacement);
    qd_document_commit(qd_workbench_document(bench), C_("edit", "Delete a block"));
    qd_workbench_choose_block(bench, replacement);
}

static void on_delete(QdDeleteBlockDialog *self)
{
    guint skipped = gtk_drop_down_get_selected(self->replacement);
    QD_FOR_ITEMS(QdBlock, block, qd_workbench_level(self->bench), QD_BLOCKS) {
        if (block->symbol != qd_workbench_options(self->bench)->block && skipped-- == 0) {
            delete_block(self->bench, block->symbol);
            return;
        }
    }
}

void qd_delete_block_in_hand(GtkWindow *parent, QdWorkbench *bench)
{
    const QdLevel *level = qd_workbench_level(bench);
    const QdBlock *deleted = qd_level_block(level, qd_workbench_options(bench)->block);
    const size_t uses = qd_blocks_count_uses(level, deleted->symbol);
    if (uses == 0) {
        delete_block(bench, deleted->type->symbol);
        return;
    }
    g_autofree char *heading = g_strdup_printf(_("Delete “%s”?"), qd_block_label(deleted));
    g_autofree char *body =
        g_strdup_printf(qd_plural("It is used in %zu place. What should replace it?",
                                  "It is used in %zu places. What should replace it?", uses),
                        uses);
    QdDeleteBlockDialog *self = g_object_new(QD_TYPE_DELETE_BLOCK_DIALOG, "transient-for", parent, "heading",
                                             heading, "body", body, NULL);
    self->bench = g_object_ref(bench);
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (block != deleted)
            gtk_string_list_append(self->labels, qd_block_label(block));
    }
    const QdBlock *built_in = qd_level_block(level, deleted->type->symbol);
    gtk_drop_down_set_selected(self->replacement,
                               (guint)qd_level_index_of(level, QD_BLOCKS, built_in->item.key));
    gtk_window_present(GTK_WINDOW(self));
}

static void qd_delete_block_dialog_finalize(GObject *object)
{
    QdDeleteBlockDialog *self = QD_DELETE_BLOCK_DIALOG(object);
    g_clear_object(&self->bench);
    G_OBJECT_CLASS(qd_delete_block_dialog_parent_class)->finalize(object);
}

static void qd_delete_block_dialog_class_init(QdDeleteBlockDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_delete_block_dialog_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/quadrille/editor/dialogs/delete-block-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, QdDeleteBlockDialog, replacement);
    gtk_widget_class_bind_template_child(widget_class, QdDeleteBlockDialog, labels);
    gtk_widget_class_bind_template_callback(widget_class, on_delete);
}

static void qd_delete_block_dialog_init(QdDeleteBlockDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

#include "base/i18n.h"
#include "common/dialogs.h"
#include "common/widgets.h"
#include "edit/blocks.h"
#include "editor-dialogs.h"

static void delete_block(QdWorkbench *bench, gunichar replacement)
{
    qd_blocks_remove(qd_workbench_begin(bench), qd_workbench_options(bench)->block, replacement);
    qd_document_commit(qd_workbench_document(bench), C_("edit", "Delete a block"));
    qd_workbench_choose_block(bench, replacement);
}

static void on_answer(GtkWidget *page, QdAnswer answer, void *choices)
{
    QdWorkbench *bench = qd_page_workbench(QD_PAGE(page));
    guint skipped = gtk_drop_down_get_selected(choices);
    QD_FOR_ITEMS(QdBlock, block, qd_workbench_level(bench), QD_BLOCKS) {
        if (answer == QD_ANSWER_DESTROY && block->symbol != qd_workbench_options(bench)->block &&
            skipped-- == 0) {
            delete_block(bench, block->symbol);
            return;
        }
    }
}

void qd_delete_block_dialog_show(QdPage *page)
{
    QdWorkbench *bench = qd_page_workbench(page);
    const QdLevel *level = qd_workbench_level(bench);
    const QdBlock *doomed = qd_level_block(level, qd_workbench_options(bench)->block);
    const size_t uses = qd_blocks_count_uses(level, doomed->symbol);
    if (uses == 0) {
        delete_block(bench, doomed->type->symbol);
        return;
    }
    GtkStringList *labels = gtk_string_list_new(NULL);
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (block != doomed)
            gtk_string_list_append(labels, qd_block_label(block));
    }
    GtkWidget *choices = qd_named(gtk_drop_down_new(G_LIST_MODEL(labels), NULL), _("Replacement"));
    gtk_drop_down_set_selected(
        GTK_DROP_DOWN(choices),
        (guint)qd_level_index_of(level, QD_BLOCKS, qd_level_block(level, doomed->type->symbol)->item.key));
    g_autofree char *heading = g_strdup_printf(_("Delete “%s”?"), qd_block_label(doomed));
    g_autofree char *body =
        g_strdup_printf(qd_plural("It is used in %zu place. What should replace it?",
                                  "It is used in %zu places. What should replace it?", uses),
                        uses);
    qd_dialog_ask(
        GTK_WIDGET(page),
        &(QdQuestion){
            .heading = heading, .body = body, .destroy = _("_Replace and Delete"), .extra = choices},
        on_answer, choices);
}

#include "page-covering.h"

#include "base/i18n.h"
#include "base/text.h"
#include "edit/covering.h"
#include "page-private.h"

typedef struct {
    QdLevel *before;
    uint32_t entry;
    size_t position;
    /// What was last told of, since the tiles may be hidden on purpose.
    uint32_t layer_key;
    gunichar symbol;
} Watch;

static const char WATCH[] = "hidden-tiles-watch";

static void free_watch(void *data)
{
    Watch *watch = data;
    qd_level_free(watch->before);
    g_free(watch);
}

static void tell(QdPage *self, Watch *watch, const QdLevel *level, size_t layer)
{
    const QdBlock *block = qd_layer_find_hider(watch->before, level, layer);
    const QdItem *item = qd_level_get(level, QD_LAYERS, layer);
    if (block == NULL || (watch->layer_key == item->key && watch->symbol == block->symbol))
        return;
    watch->layer_key = item->key;
    watch->symbol = block->symbol;
    g_autofree char *name = qd_text_excerpt(qd_block_label(block));
    g_autofree char *text = g_strdup_printf(_("the block `%s` lies in front of those tiles"), name);
    g_autofree char *action =
        g_strdup_printf("win.cover-block((uint32 %u, uint32 %u))", item->key, block->symbol);
    qd_page_show_toast(self, text, _("Show Them Instead"), action);
}

static void on_settled(QdPage *self)
{
    Watch *watch = g_object_get_data(G_OBJECT(self), WATCH);
    QdDocument *document = qd_page_document(self);
    const QdLevel *level = qd_document_committed(document);
    const int32_t layer = qd_workbench_options(self->bench)->layer;
    if (layer != QD_TERRAIN && watch->entry == qd_document_entry(document) &&
        qd_document_position(document) == watch->position + 1)
        tell(self, watch, level, (size_t)layer);
    qd_level_free(watch->before);
    watch->before = qd_level_copy(level);
    watch->entry = qd_document_entry(document);
    watch->position = qd_document_position(document);
}

void qd_page_watch_for_hidden_tiles(QdPage *self)
{
    Watch *watch = g_new0(Watch, 1);
    watch->position = qd_document_position(qd_page_document(self));
    g_object_set_data_full(G_OBJECT(self), WATCH, watch, free_watch);
    on_settled(self);
    g_signal_connect_object(self->bench, "settled", G_CALLBACK(on_settled), self, G_CONNECT_SWAPPED);
}

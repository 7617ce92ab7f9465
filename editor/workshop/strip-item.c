#include "strip-item.h"

struct _QdStripItem {
    GObject parent;
    QdLook look;
    bool has_look;
    char *caption, *name;
};

G_DEFINE_FINAL_TYPE(QdStripItem, qd_strip_item, G_TYPE_OBJECT)

const QdLook *qd_strip_item_look(QdStripItem *self)
{
    return self->has_look ? &self->look : NULL;
}

const char *qd_strip_item_caption(QdStripItem *self)
{
    return self->caption;
}

const char *qd_strip_item_name(QdStripItem *self)
{
    return self->name != NULL ? self->name : self->caption;
}

// A look borrows its sheets from a level, which the item may outlive.
static void assign(QdStripItem *self, const QdLook *look, const char *caption, const char *name)
{
    const QdLook old = self->look;
    self->has_look = look != NULL;
    self->look = look != NULL ? *look : (QdLook){0};
    for (size_t i = 0; i < G_N_ELEMENTS(old.sprites); i++) {
        if (self->look.sprites[i].sheet != NULL)
            g_bytes_ref(self->look.sprites[i].sheet);
        g_bytes_unref(old.sprites[i].sheet);
    }
    g_free(self->caption);
    g_free(self->name);
    self->caption = g_strdup(caption);
    self->name = g_strdup(name);
}

void qd_strip_items_set(GListStore *items, guint index, const QdLook *look, const char *caption,
                        const char *name)
{
    const guint count = g_list_model_get_n_items(G_LIST_MODEL(items));
    g_assert(index <= count);
    g_autoptr(QdStripItem) item = index < count ? g_list_model_get_item(G_LIST_MODEL(items), index)
                                                : g_object_new(QD_TYPE_STRIP_ITEM, NULL);
    assign(item, look, caption, name);
    if (index < count)
        g_signal_emit_by_name(item, "changed");
    else
        g_list_store_append(items, item);
}

void qd_strip_items_truncate(GListStore *items, guint count)
{
    const guint old_count = g_list_model_get_n_items(G_LIST_MODEL(items));
    if (count < old_count)
        g_list_store_splice(items, count, old_count - count, NULL, 0);
}

static void qd_strip_item_finalize(GObject *object)
{
    QdStripItem *self = QD_STRIP_ITEM(object);
    assign(self, NULL, NULL, NULL);
    G_OBJECT_CLASS(qd_strip_item_parent_class)->finalize(object);
}

static void qd_strip_item_class_init(QdStripItemClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_strip_item_finalize;
    g_signal_new("changed", QD_TYPE_STRIP_ITEM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void qd_strip_item_init(QdStripItem *self)
{
}

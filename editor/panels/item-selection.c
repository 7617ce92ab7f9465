#include "item-selection.h"

#include "edit/rows.h"

struct _QdItemSelection {
    GObject parent;
    QdItemList *items;
    QdWorkbench *bench;
    GHashTable *keys; ///< Unless the workbench has them.
    guint first;      ///< The first selected row, when that was last looked for.
    guint anchor;     ///< Where a range begins.
};

static void list_model_init(GListModelInterface *model);
static void selection_model_init(GtkSelectionModelInterface *model);

G_DEFINE_FINAL_TYPE_WITH_CODE(QdItemSelection, qd_item_selection, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL, selection_model_init))

static guint chosen_signal;

static GType get_item_type(GListModel *model)
{
    return QD_TYPE_ITEM_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    return g_list_model_get_n_items(G_LIST_MODEL(QD_ITEM_SELECTION(model)->items));
}

static void *get_item(GListModel *model, guint position)
{
    return g_list_model_get_item(G_LIST_MODEL(QD_ITEM_SELECTION(model)->items), position);
}

static void list_model_init(GListModelInterface *model)
{
    model->get_item_type = get_item_type;
    model->get_n_items = get_n_items;
    model->get_item = get_item;
}

GHashTable *qd_item_selection_keys(QdItemSelection *self)
{
    return self->bench != NULL ? qd_workbench_selected_keys(self->bench) : self->keys;
}

static bool holds(QdItemSelection *self, const QdItem *item)
{
    return item->kind == QD_OBJECTS ? qd_workbench_is_selected(self->bench, (const QdObject *)item)
                                    : qd_keys_have(qd_item_selection_keys(self), item);
}

static gboolean is_selected(GtkSelectionModel *model, guint position)
{
    QdItemSelection *self = QD_ITEM_SELECTION(model);
    const QdItem *item = qd_item_list_get(self->items, position);
    return item != NULL && holds(self, item);
}

static guint first_selected(QdItemSelection *self)
{
    if (g_hash_table_size(qd_item_selection_keys(self)) == 0)
        return GTK_INVALID_LIST_POSITION;
    const QdItem *item = NULL;
    for (guint i = 0; (item = qd_item_list_get(self->items, i)) != NULL; i++) {
        if (holds(self, item))
            return i;
    }
    return GTK_INVALID_LIST_POSITION;
}

// A view looks again only at the rows that it has widgets for.
static void announce(QdItemSelection *self)
{
    const guint count = get_n_items(G_LIST_MODEL(self));
    self->first = first_selected(self);
    if (count > 0)
        gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), 0, count);
}

void qd_item_selection_set_keys(QdItemSelection *self, GHashTable *keys)
{
    g_return_if_fail(self->bench == NULL);
    g_hash_table_ref(keys);
    g_hash_table_unref(self->keys);
    self->keys = keys;
}

static gboolean set_selection(GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
    QdItemSelection *self = QD_ITEM_SELECTION(model);
    g_autoptr(GHashTable) keys = qd_keys_new();
    const QdItem *item = NULL;
    for (guint i = 0; (item = qd_item_list_get(self->items, i)) != NULL; i++) {
        if (gtk_bitset_contains(mask, i) ? gtk_bitset_contains(selected, i) : holds(self, item))
            qd_keys_add(keys, item);
    }
    if (self->bench != NULL)
        qd_workbench_select_keys(self->bench, keys);
    else
        qd_item_selection_set_keys(self, keys);
    announce(self);
    g_signal_emit(self, chosen_signal, 0,
                  gtk_bitset_get_size(selected) == 1 ? gtk_bitset_get_minimum(selected)
                                                     : GTK_INVALID_LIST_POSITION);
    return TRUE;
}

static void selection_model_init(GtkSelectionModelInterface *model)
{
    model->is_selected = is_selected;
    model->set_selection = set_selection;
}

// Undo frees the keys of the rows that it removes, and new rows would come up selected.
static void forget_lost_rows(QdItemSelection *self)
{
    g_autoptr(GHashTable) kept = qd_keys_new();
    const QdItem *item = NULL;
    for (guint i = 0; (item = qd_item_list_get(self->items, i)) != NULL; i++) {
        if (holds(self, item))
            qd_keys_add(kept, item);
    }
    qd_item_selection_set_keys(self, kept);
}

guint qd_item_selection_update(QdItemSelection *self)
{
    if (self->bench == NULL)
        forget_lost_rows(self);
    const guint before = self->first;
    announce(self);
    if (self->first == before)
        return GTK_INVALID_LIST_POSITION;
    self->anchor = self->first;
    return self->first;
}

void qd_item_selection_click(QdItemSelection *self, guint position, GdkModifierType modifiers)
{
    GtkSelectionModel *model = GTK_SELECTION_MODEL(self);
    const bool keeps_others = (modifiers & GDK_CONTROL_MASK) != 0;
    if (position >= get_n_items(G_LIST_MODEL(self)))
        return;
    if ((modifiers & GDK_SHIFT_MASK) != 0 && self->anchor < get_n_items(G_LIST_MODEL(self))) {
        const guint start = MIN(self->anchor, position);
        gtk_selection_model_select_range(model, start, MAX(self->anchor, position) - start + 1,
                                         !keeps_others);
        return;
    }
    self->anchor = position;
    if (keeps_others && is_selected(model, position))
        gtk_selection_model_unselect_item(model, position);
    else
        gtk_selection_model_select_item(model, position, !keeps_others);
}

static void qd_item_selection_finalize(GObject *object)
{
    QdItemSelection *self = QD_ITEM_SELECTION(object);
    g_object_unref(self->items);
    g_clear_object(&self->bench);
    g_hash_table_unref(self->keys);
    G_OBJECT_CLASS(qd_item_selection_parent_class)->finalize(object);
}

static void qd_item_selection_class_init(QdItemSelectionClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_item_selection_finalize;
    chosen_signal = g_signal_new("chosen", QD_TYPE_ITEM_SELECTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void qd_item_selection_init(QdItemSelection *self)
{
    self->keys = qd_keys_new();
    self->first = self->anchor = GTK_INVALID_LIST_POSITION;
}

QdItemSelection *qd_item_selection_new(QdItemList *items, QdWorkbench *bench)
{
    QdItemSelection *self = g_object_new(QD_TYPE_ITEM_SELECTION, NULL);
    self->items = g_object_ref(items);
    g_set_object(&self->bench, bench);
    g_signal_connect_object(items, "items-changed", G_CALLBACK(g_list_model_items_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}

// The list holds a snapshot of the level, and makes an object only for a row that a view asks for. The rows
// that stay between two snapshots are the longest common subsequence of their keys. Keys are unique, so that
// is a longest increasing subsequence of old positions, which patience sorting finds in O(n log n).

#include "item-list.h"

enum {
    /// A view does work for each signal, so more runs than this are reported as one.
    MAX_SPLICES = 32
};

struct _QdItemObject {
    GObject parent;
    QdItem *item;
};

G_DEFINE_FINAL_TYPE(QdItemObject, qd_item_object, G_TYPE_OBJECT)

static guint changed_signal;

const QdItem *qd_item_object_get(QdItemObject *self)
{
    return self->item;
}

static void set_item(QdItemObject *self, const QdItem *item)
{
    if (self->item == item)
        return;
    qd_item_unref(self->item);
    self->item = qd_item_ref(item);
    g_signal_emit(self, changed_signal, 0);
}

static void qd_item_object_finalize(GObject *object)
{
    qd_item_unref(QD_ITEM_OBJECT(object)->item);
    G_OBJECT_CLASS(qd_item_object_parent_class)->finalize(object);
}

static void qd_item_object_class_init(QdItemObjectClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_item_object_finalize;
    changed_signal =
        g_signal_new("changed", QD_TYPE_ITEM_OBJECT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void qd_item_object_init(QdItemObject *self)
{
}

typedef struct {
    guint position, removed, added; ///< The position counts the splices before it as done.
} Splice;

struct _QdItemList {
    GObject parent;
    QdKind kind;
    QdItemCollector collect;
    QdLevel *level;
    GPtrArray *items;    ///< Borrowed from `level`.
    GHashTable *objects; ///< By key.

    /// Between two splices the rows are `items` up to `done`, and then `old_items` from `old_done`.
    GPtrArray *old_items;
    guint done, old_done;
};

static void list_model_init(GListModelInterface *model);

G_DEFINE_FINAL_TYPE_WITH_CODE(QdItemList, qd_item_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static GType get_item_type(GListModel *model)
{
    return QD_TYPE_ITEM_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    const QdItemList *self = QD_ITEM_LIST(model);
    return self->old_items != NULL ? self->done + self->old_items->len - self->old_done : self->items->len;
}

const QdItem *qd_item_list_get(QdItemList *self, guint position)
{
    if (position >= get_n_items(G_LIST_MODEL(self)))
        return NULL;
    return self->old_items == NULL || position < self->done
               ? self->items->pdata[position]
               : self->old_items->pdata[position - self->done + self->old_done];
}

static void *get_item(GListModel *model, guint position)
{
    QdItemList *self = QD_ITEM_LIST(model);
    const QdItem *item = qd_item_list_get(self, position);
    if (item == NULL)
        return NULL;
    QdItemObject *object = g_hash_table_lookup(self->objects, GUINT_TO_POINTER(item->key));
    if (object == NULL) {
        object = g_object_new(QD_TYPE_ITEM_OBJECT, NULL);
        object->item = qd_item_ref(item);
        g_hash_table_insert(self->objects, GUINT_TO_POINTER(item->key), object);
    }
    return g_object_ref(object);
}

static void list_model_init(GListModelInterface *model)
{
    model->get_item_type = get_item_type;
    model->get_n_items = get_n_items;
    model->get_item = get_item;
}

static void *key_at(const GPtrArray *items, guint index)
{
    return GUINT_TO_POINTER(((const QdItem *)items->pdata[index])->key);
}

// The one splice that leaves out what both lists begin and end with.
static Splice changed_span(const GPtrArray *before, const GPtrArray *after)
{
    const guint shorter = MIN(before->len, after->len);
    guint head = 0;
    guint tail = 0;
    while (head < shorter && key_at(before, head) == key_at(after, head))
        head++;
    while (head + tail < shorter &&
           key_at(before, before->len - 1 - tail) == key_at(after, after->len - 1 - tail))
        tail++;
    return (Splice){head, before->len - head - tail, after->len - head - tail};
}

/// An item that is in both lists, by its offsets in the span.
typedef struct {
    guint before, after;
    int previous; ///< The match before it in the longest chain that it ends, or -1.
} Match;

// Fills `matches`, and returns the index of the last one of the longest chain, or -1.
static int chain_matches(const GPtrArray *before, const GPtrArray *after, Splice span, Match *matches)
{
    g_autoptr(GHashTable) offsets = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < span.removed; i++)
        g_hash_table_insert(offsets, key_at(before, span.position + i), GUINT_TO_POINTER(i));
    int *piles = g_new0(int, span.added);
    guint n_piles = 0;
    int n_matches = 0;
    for (guint i = 0; i < span.added; i++) {
        void *offset = NULL;
        if (!g_hash_table_lookup_extended(offsets, key_at(after, span.position + i), NULL, &offset))
            continue;
        guint low = 0;
        for (guint high = n_piles; low < high;) {
            const guint middle = low + (high - low) / 2;
            if (matches[piles[middle]].before < GPOINTER_TO_UINT(offset))
                low = middle + 1;
            else
                high = middle;
        }
        matches[n_matches] = (Match){GPOINTER_TO_UINT(offset), i, low > 0 ? piles[low - 1] : -1};
        piles[low] = n_matches++;
        n_piles = MAX(n_piles, low + 1);
    }
    const int last = n_piles > 0 ? piles[n_piles - 1] : -1;
    g_free(piles);
    return last;
}

// Returns how many splices there are. They are stored from the last to the first.
static guint find_splices(const GPtrArray *before, const GPtrArray *after, Splice splices[MAX_SPLICES])
{
    const Splice span = changed_span(before, after);
    splices[0] = span;
    if (span.removed == 0 || span.added == 0)
        return span.removed + span.added > 0;
    g_autoptr(GArray) storage = g_array_new(FALSE, TRUE, sizeof(Match));
    Match *matches = &g_array_index(g_array_set_size(storage, span.added), Match, 0);
    Match next = {span.removed, span.added, chain_matches(before, after, span, matches)};
    for (guint count = 0; count < MAX_SPLICES; next = matches[next.previous]) {
        const guint old_start = next.previous >= 0 ? matches[next.previous].before + 1 : 0;
        const guint start = next.previous >= 0 ? matches[next.previous].after + 1 : 0;
        if (old_start < next.before || start < next.after)
            splices[count++] = (Splice){span.position + start, next.before - old_start, next.after - start};
        if (next.previous < 0)
            return count;
    }
    splices[0] = span;
    return 1;
}

static void emit_splices(QdItemList *self, GPtrArray *old_items)
{
    Splice splices[MAX_SPLICES];
    self->old_items = old_items;
    self->done = self->old_done = 0;
    for (guint i = find_splices(old_items, self->items, splices); i-- > 0;) {
        const Splice splice = splices[i];
        self->old_done += splice.position - self->done + splice.removed;
        self->done = splice.position + splice.added;
        g_list_model_items_changed(G_LIST_MODEL(self), splice.position, splice.removed, splice.added);
    }
    g_assert(get_n_items(G_LIST_MODEL(self)) == self->items->len);
    self->old_items = NULL;
}

// Gives each object its item's new version, and drops those whose items have left.
static void update_objects(QdItemList *self)
{
    g_autoptr(GPtrArray) kept = g_ptr_array_new();
    g_autoptr(GHashTable) old_objects = self->objects;
    self->objects = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
    for (guint i = 0; i < self->items->len && g_hash_table_size(old_objects) > 0; i++) {
        void *object = NULL;
        if (g_hash_table_steal_extended(old_objects, key_at(self->items, i), NULL, &object)) {
            g_hash_table_insert(self->objects, key_at(self->items, i), object);
            g_ptr_array_add(kept, self->items->pdata[i]);
        }
    }
    // Only now is the table whole for the handlers.
    for (guint i = 0; i < kept->len; i++)
        set_item(g_hash_table_lookup(self->objects, key_at(kept, i)), kept->pdata[i]);
}

void qd_item_list_set_level(QdItemList *self, const QdLevel *level)
{
    g_return_if_fail(self->old_items == NULL);
    g_autoptr(QdLevel) old_level = self->level;
    self->level = qd_level_copy(level);
    if (self->collect == NULL && old_level != NULL &&
        qd_level_items(old_level, self->kind) == qd_level_items(level, self->kind))
        return;
    g_autoptr(GPtrArray) old_items = self->items;
    self->items = g_ptr_array_sized_new(old_items->len);
    if (self->collect != NULL) {
        self->collect(self->level, self->items);
    } else {
        QD_FOR_ITEMS(QdItem, item, self->level, self->kind)
            g_ptr_array_add(self->items, (void *)item);
    }
    emit_splices(self, old_items);
    update_objects(self);
}

static void qd_item_list_finalize(GObject *object)
{
    QdItemList *self = QD_ITEM_LIST(object);
    g_hash_table_unref(self->objects);
    g_ptr_array_unref(self->items);
    qd_level_free(self->level);
    G_OBJECT_CLASS(qd_item_list_parent_class)->finalize(object);
}

static void qd_item_list_class_init(QdItemListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_item_list_finalize;
}

static void qd_item_list_init(QdItemList *self)
{
    self->items = g_ptr_array_new();
    self->objects = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
}

QdItemList *qd_item_list_new(QdKind kind)
{
    QdItemList *self = g_object_new(QD_TYPE_ITEM_LIST, NULL);
    self->kind = kind;
    return self;
}

QdItemList *qd_item_list_new_collected(QdItemCollector collect)
{
    QdItemList *self = g_object_new(QD_TYPE_ITEM_LIST, NULL);
    self->collect = collect;
    return self;
}

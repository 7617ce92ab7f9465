#include "facts.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "sim/debug-interface.h"
#include "sim/script-things.h"

enum {
    /// Figures that change faster than this cannot be read.
    UPDATE_MICROSECONDS = 100000,
    VALUE_CHARACTERS = 16,
};

struct _QdFactsView {
    GtkBox parent;
    QdDebugOverlays *debug_overlays;
    GtkWidget *title, *grid;
    int64_t updated_at;
};

G_DEFINE_FINAL_TYPE(QdFactsView, qd_facts_view, GTK_TYPE_BOX)

static void show_row(QdFactsView *self, int row, const char *name, const char *value)
{
    const char *const texts[] = {name, value};
    for (int column = 0; column < 2; column++) {
        GtkWidget *label = gtk_grid_get_child_at(GTK_GRID(self->grid), column, row);
        if (label == NULL) {
            label = qd_label_new("", column == 0 ? "dim-label" : "numeric");
            g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", column * VALUE_CHARACTERS,
                         "max-width-chars", VALUE_CHARACTERS, NULL);
            gtk_grid_attach(GTK_GRID(self->grid), label, column, row, 1, 1);
        }
        qd_label_show(label, texts[column]);
    }
}

// The name that the palette has for a designer's block, or NULL for any other thing.
static const char *own_block_name(const QdSession *session, int64_t id)
{
    const QdRuntime *runtime = qd_session_runtime(session);
    if (runtime == NULL || id < QD_FIRST_CELL_THING)
        return NULL;
    const QdBlock *block =
        qd_level_get(qd_session_room(session), QD_BLOCKS,
                     qd_grid_get(runtime->cells, qd_thing_cell(runtime, id)) & QD_CELL_BLOCK);
    return qd_block_is_built_in(block) ? NULL : qd_block_label(block);
}

void qd_facts_view_update(QdFactsView *self)
{
    const QdSession *session = qd_board_session(qd_debug_overlays_board(self->debug_overlays));
    const int64_t id = qd_debug_overlays_chosen(self->debug_overlays);
    if (session == NULL || id == 0)
        return;
    self->updated_at = g_get_monotonic_time();
    g_autoptr(GPtrArray) facts = g_ptr_array_new_with_free_func(g_free);
    if (qd_rect_is_empty(qd_thing_box(session, id)))
        g_ptr_array_add(facts, g_strdup(_("It is not in play now.")));
    else
        qd_session_game(session)->debug->inspect(qd_session_state(session), id, facts);
    const char *name = facts->len > 1 ? own_block_name(session, id) : NULL;
    qd_label_show(self->title, name != NULL ? name : facts->pdata[0]);
    int row = 0;
    for (guint i = 1; i + 1 < facts->len; i += 2)
        show_row(self, row++, facts->pdata[i], facts->pdata[i + 1]);
    while (gtk_grid_get_child_at(GTK_GRID(self->grid), 0, row) != NULL)
        gtk_grid_remove_row(GTK_GRID(self->grid), row);
}

static void on_board_changed(QdFactsView *self, QdBoard *board)
{
    if (!qd_board_is_running(board) || g_get_monotonic_time() - self->updated_at > UPDATE_MICROSECONDS)
        qd_facts_view_update(self);
}

void qd_facts_view_set_overlays(QdFactsView *self, QdDebugOverlays *debug_overlays)
{
    g_assert(self->debug_overlays == NULL);
    self->debug_overlays = g_object_ref(debug_overlays);
    g_signal_connect_object(debug_overlays, "notify::chosen", G_CALLBACK(qd_facts_view_update), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(qd_debug_overlays_board(debug_overlays), "changed", G_CALLBACK(on_board_changed),
                            self, G_CONNECT_SWAPPED);
}

static void qd_facts_view_finalize(GObject *object)
{
    QdFactsView *self = QD_FACTS_VIEW(object);
    g_clear_object(&self->debug_overlays);
    G_OBJECT_CLASS(qd_facts_view_parent_class)->finalize(object);
}

static void qd_facts_view_class_init(QdFactsViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_facts_view_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/editor/playtest/facts.ui");
    gtk_widget_class_bind_template_child(widget_class, QdFactsView, title);
    gtk_widget_class_bind_template_child(widget_class, QdFactsView, grid);
}

static void qd_facts_view_init(QdFactsView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

#include "base/i18n.h"
#include "common/widgets.h"
#include "debug-overlays.h"
#include "sim/debug-interface.h"

enum {
    /// Figures that change faster than this cannot be read.
    UPDATE_MICROSECONDS = 100000,
    VALUE_CHARACTERS = 16,
};

typedef struct {
    QdDebugOverlays *debug_overlays;
    GtkWidget *title, *grid;
    int64_t updated_at;
} Facts;

static void show_row(Facts *self, int row, const char *name, const char *value)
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

static void update(GtkWidget *root)
{
    Facts *self = g_object_get_data(G_OBJECT(root), "facts");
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
    qd_label_show(self->title, facts->pdata[0]);
    int row = 0;
    for (guint i = 1; i + 1 < facts->len; i += 2)
        show_row(self, row++, facts->pdata[i], facts->pdata[i + 1]);
    while (gtk_grid_get_child_at(GTK_GRID(self->grid), 0, row) != NULL)
        gtk_grid_remove_row(GTK_GRID(self->grid), row);
}

static void on_board_changed(GtkWidget *root, QdBoard *board)
{
    const Facts *self = g_object_get_data(G_OBJECT(root), "facts");
    if (!qd_board_is_running(board) || g_get_monotonic_time() - self->updated_at > UPDATE_MICROSECONDS)
        update(root);
}

GtkWidget *qd_facts_view_new(QdDebugOverlays *debug_overlays)
{
    Facts *self = g_new0(Facts, 1);
    self->debug_overlays = debug_overlays;
    self->title = qd_label_new("", "heading");
    g_object_set(self->title, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", VALUE_CHARACTERS, NULL);
    self->grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 2, NULL);
    GtkWidget *root = qd_box_new(GTK_ORIENTATION_VERTICAL, 6, self->title, self->grid, NULL);
    g_object_set_data_full(G_OBJECT(root), "facts", self, g_free);
    g_signal_connect_object(debug_overlays, "changed", G_CALLBACK(update), root, G_CONNECT_SWAPPED);
    g_signal_connect_object(qd_debug_overlays_board(debug_overlays), "changed", G_CALLBACK(on_board_changed),
                            root, G_CONNECT_SWAPPED);
    return root;
}

#include "replay-list.h"

#include "base/i18n.h"
#include "card-grid.h"
#include "common/background.h"
#include "common/card.h"
#include "common/page-column.h"
#include "common/pictures.h"
#include "level/query.h"
#include "page-heading.h"
#include "replay-history.h"
#include "replay-item.h"

enum {
    PICTURE_WIDTH = 108,
    CARD_WIDTH = 3 * PICTURE_WIDTH,
};

struct _QdReplayList {
    AdwBin parent;
    GtkWidget *heading, *spinner, *grid, *empty;
    GListStore *replays; ///< Of QdReplayItem, empty until all are read.
};

G_DEFINE_FINAL_TYPE(QdReplayList, qd_replay_list, ADW_TYPE_BIN)

static GtkWidget *picture_new(const QdLevel *level)
{
    if (level == NULL)
        return gtk_image_new_from_icon_name("dialog-warning-symbolic");
    const QdSchema *schema = qd_level_schema(level);
    return qd_schema_has_terrain(schema) ? qd_level_thumbnail_new(level, PICTURE_WIDTH)
                                         : qd_cover_new(schema, PICTURE_WIDTH, PICTURE_WIDTH * 2 / 3);
}

static const char *title_of(const QdLevel *level)
{
    if (level == NULL)
        return _("A replay that cannot be opened");
    const char *title = qd_level_text(level, QD_TEXT_TITLE);
    return title != NULL ? title : qd_schema_label(qd_level_schema(level));
}

static GtkWidget *card_new(void *item)
{
    const QdLevel *level = qd_replay_item_level(item);
    g_autofree char *uri = g_file_get_uri(qd_replay_item_file(item));
    return g_object_new(QD_TYPE_CARD_BUTTON, "orientation", GTK_ORIENTATION_HORIZONTAL, "picture",
                        picture_new(level), "title", title_of(level), "description",
                        qd_replay_item_description(item), "width-request", CARD_WIDTH, "action-target",
                        g_variant_new_string(uri), "action-name", "win.watch", NULL);
}

typedef struct {
    GPtrArray *files, *items;
} Load;

static void load_replays(void *data)
{
    const Load *load = data;
    for (guint i = 0; i < load->files->len; i++)
        g_ptr_array_add(load->items, qd_replay_item_load(load->files->pdata[i]));
}

static void show_replays(GtkWidget *list, void *data)
{
    QdReplayList *self = QD_REPLAY_LIST(list);
    const Load *load = data;
    g_list_store_splice(self->replays, 0, 0, load->items->pdata, load->items->len);
    gtk_widget_set_visible(self->spinner, FALSE);
    gtk_widget_set_visible(self->grid, TRUE);
    if (gtk_widget_get_mapped(list))
        gtk_widget_child_focus(self->grid, GTK_DIR_TAB_FORWARD);
}

static void free_load(void *data)
{
    g_autofree Load *load = data;
    g_ptr_array_unref(load->files);
    g_ptr_array_unref(load->items);
}

GtkWidget *qd_replay_list_new(void)
{
    static const QdBackgroundJob LOAD = {load_replays, show_replays, free_load};
    QdReplayList *self = g_object_new(QD_TYPE_REPLAY_LIST, NULL);
    const Load load = {qd_replay_history_list(), g_ptr_array_new_with_free_func(g_object_unref)};
    gtk_widget_set_visible(self->empty, load.files->len == 0);
    qd_background_run(GTK_WIDGET(self), &LOAD, g_memdup2(&load, sizeof load));
    return GTK_WIDGET(self);
}

static void qd_replay_list_dispose(GObject *object)
{
    QdReplayList *self = QD_REPLAY_LIST(object);
    g_clear_object(&self->replays);
    G_OBJECT_CLASS(qd_replay_list_parent_class)->dispose(object);
}

static void qd_replay_list_class_init(QdReplayListClass *class)
{
    G_OBJECT_CLASS(class)->dispose = qd_replay_list_dispose;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(QD_TYPE_CARD_GRID);
    g_type_ensure(QD_TYPE_PAGE_COLUMN);
    g_type_ensure(QD_TYPE_PAGE_HEADING);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/app/replay-list.ui");
    gtk_widget_class_bind_template_child(widget_class, QdReplayList, heading);
    gtk_widget_class_bind_template_child(widget_class, QdReplayList, spinner);
    gtk_widget_class_bind_template_child(widget_class, QdReplayList, grid);
    gtk_widget_class_bind_template_child(widget_class, QdReplayList, empty);
}

static void qd_replay_list_init(QdReplayList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autofree char *description =
        g_strdup_printf(qd_plural("Your last %d game is kept here. Save a replay to keep it for good.",
                                  "Your last %d games are kept here. Save a replay to keep it for good.",
                                  QD_MAX_KEPT_REPLAYS),
                        QD_MAX_KEPT_REPLAYS);
    g_object_set(self->heading, "description", description, NULL);
    self->replays = g_list_store_new(QD_TYPE_REPLAY_ITEM);
    qd_card_grid_bind_model(QD_CARD_GRID(self->grid), G_LIST_MODEL(self->replays), card_new);
}

#include "block-list-button.h"

#include "common/labels.h"
#include "edit/rule-keys.h"
#include "level/name-list.h"
#include "level/own-blocks.h"
#include "panels/panel-widgets.h"
#include "rule-panel.h"

struct _QdBlockListButton {
    AdwBin parent;
    GtkWidget *button, *summary, *checks;
    QdLevel *level;
    char *list;
};

G_DEFINE_FINAL_TYPE(QdBlockListButton, qd_block_list_button, ADW_TYPE_BIN)

static const QdBlock *block_of(QdBlockListButton *self, GtkWidget *check)
{
    return qd_level_block(self->level, GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(check), "symbol")));
}

static void on_toggled(QdBlockListButton *self, GtkWidget *check)
{
    if (block_of(self, check) == NULL)
        return;
    g_autofree char *list = qd_block_list_with(self->level, self->list, block_of(self, check),
                                               gtk_check_button_get_active(GTK_CHECK_BUTTON(check)));
    g_signal_emit_by_name(self, "edited", list);
}

static void show_ticks(QdBlockListButton *self)
{
    g_autoptr(GArray) names = qd_name_list_parse(self->list);
    for (GtkWidget *check = gtk_widget_get_first_child(self->checks); check != NULL;
         check = gtk_widget_get_next_sibling(check)) {
        const QdBlock *block = block_of(self, check);
        g_signal_handlers_block_by_func(check, on_toggled, self);
        gtk_check_button_set_active(GTK_CHECK_BUTTON(check),
                                    block != NULL && qd_name_list_has_block(names, block, true));
        g_signal_handlers_unblock_by_func(check, on_toggled, self);
    }
}

static void on_show(QdBlockListButton *self)
{
    qd_box_empty(self->checks);
    QD_FOR_ITEMS(QdBlock, block, self->level, QD_BLOCKS) {
        if (qd_block_is_hidden(block))
            continue;
        GtkWidget *check =
            g_object_new(GTK_TYPE_CHECK_BUTTON, "child", qd_block_row_new(self->level, block), NULL);
        g_object_set_data(G_OBJECT(check), "symbol", GUINT_TO_POINTER(block->symbol));
        g_signal_connect_object(check, "toggled", G_CALLBACK(on_toggled), self, G_CONNECT_SWAPPED);
        gtk_box_append(GTK_BOX(self->checks), qd_named(check, qd_block_label(block)));
    }
    show_ticks(self);
    // The popover has looked for its focus before there were any checks.
    gtk_widget_grab_focus(gtk_widget_get_first_child(self->checks));
}

void qd_block_list_button_show(QdBlockListButton *self, const QdLevel *level, const char *list,
                               const char *name)
{
    qd_level_free(self->level);
    self->level = qd_level_copy(level);
    g_free(self->list);
    self->list = g_strdup(list);
    g_autofree char *summary = qd_block_list_describe(level, list);
    qd_label_show(self->summary, summary);
    qd_named(self->button, name);
    show_ticks(self);
}

static void qd_block_list_button_finalize(GObject *object)
{
    QdBlockListButton *self = QD_BLOCK_LIST_BUTTON(object);
    qd_level_free(self->level);
    g_free(self->list);
    G_OBJECT_CLASS(qd_block_list_button_parent_class)->finalize(object);
}

static void qd_block_list_button_class_init(QdBlockListButtonClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_block_list_button_finalize;
    g_signal_new("edited", QD_TYPE_BLOCK_LIST_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
    gtk_widget_class_set_template_from_resource(widget, QD_TILING_RESOURCES "block-list-button.ui");
    gtk_widget_class_bind_template_child(widget, QdBlockListButton, button);
    gtk_widget_class_bind_template_child(widget, QdBlockListButton, summary);
    gtk_widget_class_bind_template_child(widget, QdBlockListButton, checks);
    gtk_widget_class_bind_template_callback(widget, on_show);
}

static void qd_block_list_button_init(QdBlockListButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

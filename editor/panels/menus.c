#include "menus.h"

#include "base/text.h"
#include "common/labels.h"
#include "common/layout.h"
#include "common/pictures.h"

enum {
    PICTURE_SIZE = 20,
    WIDEST_LABEL = 28,
};

typedef struct {
    QdLook (*look_of)(void *owner, guint position);
    void *owner;
    bool is_list;
} Source;

static void set_up_row(GtkListItemFactory *factory, GtkListItem *item, const Source *source)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                     source->is_list ? WIDEST_LABEL : 1, "hexpand", TRUE, NULL);
    GtkWidget *box = qd_box_new(GTK_ORIENTATION_HORIZONTAL, 6, label, NULL);
    if (source->look_of != NULL)
        gtk_box_prepend(GTK_BOX(box), qd_look_view_new(&(QdLook){0}, PICTURE_SIZE, 0));
    gtk_list_item_set_child(item, box);
}

static void bind_row(GtkListItemFactory *factory, GtkListItem *item, const Source *source)
{
    GtkWidget *box = gtk_list_item_get_child(item);
    qd_label_show(gtk_widget_get_last_child(box), gtk_string_object_get_string(gtk_list_item_get_item(item)));
    if (source->look_of != NULL) {
        const QdLook look = source->look_of(source->owner, gtk_list_item_get_position(item));
        qd_look_view_set(gtk_widget_get_first_child(box), &look);
    }
}

static GtkListItemFactory *factory_new(Source source)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    Source *kept = g_memdup2(&source, sizeof source);
    g_object_set_data_full(G_OBJECT(factory), "source", kept, g_free);
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_row), kept);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_row), kept);
    return factory;
}

void qd_drop_down_set_up(GtkWidget *menu, QdLook (*look_of)(void *owner, guint position), void *owner)
{
    g_autoptr(GtkListItemFactory) button = factory_new((Source){look_of, owner, false});
    // Without pictures, the list keeps its usual rows, which have a check mark.
    g_autoptr(GtkListItemFactory) list = look_of != NULL
                                             ? factory_new((Source){look_of, owner, true})
                                             : g_object_ref(gtk_drop_down_get_factory(GTK_DROP_DOWN(menu)));
    g_object_set(menu, "list-factory", list, "factory", button, NULL);
}

GMenuItem *qd_menu_item_new_plain(const char *text, const char *action, GVariant *target)
{
    g_autofree char *excerpt = qd_text_excerpt(text);
    g_autoptr(GString) label = g_string_new(excerpt);
    g_string_replace(label, "_", "__", 0);
    GMenuItem *item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    return item;
}

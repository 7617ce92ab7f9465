#include "who-menu.h"

#include "base/i18n.h"
#include "sim/registry.h"

#define QD_TYPE_WHO_ITEM (qd_who_item_get_type())
G_DECLARE_FINAL_TYPE(QdWhoItem, qd_who_item, QD, WHO_ITEM, GObject)

struct _QdWhoItem {
    GObject parent;
    int choice;
    const char *label;
};

G_DEFINE_FINAL_TYPE(QdWhoItem, qd_who_item, G_TYPE_OBJECT)

enum {
    PROP_LABEL = 1,
    PROP_COUNT,
};

static GParamSpec *properties[PROP_COUNT];

static void qd_who_item_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdWhoItem *self = QD_WHO_ITEM(object);
    switch (id) {
    case PROP_LABEL:
        g_value_set_string(value, self->label);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_who_item_class_init(QdWhoItemClass *class)
{
    G_OBJECT_CLASS(class)->get_property = qd_who_item_get_property;
    properties[PROP_LABEL] = g_param_spec_string("label", NULL, NULL, NULL, G_PARAM_READABLE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), PROP_COUNT, properties);
}

static void qd_who_item_init(QdWhoItem *self)
{
}

static void append_item(GListStore *items, int choice, const char *label)
{
    g_autoptr(QdWhoItem) item = g_object_new(QD_TYPE_WHO_ITEM, NULL);
    item->choice = choice;
    item->label = label;
    g_list_store_append(items, item);
}

GtkWidget *qd_who_menu_new(const QdGame *game, int choice, bool may_be_vacant)
{
    const char *const bots[] = {_("Easy bot"), _("Normal bot"), _("Hard bot")};
    GListStore *items = g_list_store_new(QD_TYPE_WHO_ITEM);
    append_item(items, QD_WHO_PERSON, _("Person"));
    for (int kind = 0; kind < (int)G_N_ELEMENTS(bots); kind++) {
        if (qd_game_has_bot(game, (QdWho)kind))
            append_item(items, kind, bots[kind]);
    }
    if (may_be_vacant)
        append_item(items, QD_NOBODY, _("Nobody"));
    GtkWidget *menu =
        gtk_drop_down_new(G_LIST_MODEL(items), gtk_property_expression_new(QD_TYPE_WHO_ITEM, NULL, "label"));
    qd_who_menu_choose(menu, choice);
    return menu;
}

int qd_who_menu_choice(GtkWidget *menu)
{
    return QD_WHO_ITEM(gtk_drop_down_get_selected_item(GTK_DROP_DOWN(menu)))->choice;
}

void qd_who_menu_choose(GtkWidget *menu, int choice)
{
    GListModel *items = gtk_drop_down_get_model(GTK_DROP_DOWN(menu));
    for (guint i = 0; i < g_list_model_get_n_items(items); i++) {
        g_autoptr(QdWhoItem) item = g_list_model_get_item(items, i);
        if (item->choice == choice)
            gtk_drop_down_set_selected(GTK_DROP_DOWN(menu), i);
    }
}

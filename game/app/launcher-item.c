#include "launcher-item.h"

struct _QdLauncherItem {
    GObject parent;
    char *title, *description, *icon, *page, *action;
    guint won, total;
};

G_DEFINE_FINAL_TYPE(QdLauncherItem, qd_launcher_item, G_TYPE_OBJECT)

enum {
    PROP_WON = 1,
    PROP_TOTAL,
    PROP_COUNT,
};

static GParamSpec *properties[PROP_COUNT];

QdLauncherItem *qd_launcher_item_new(const QdLauncherEntry *entry)
{
    g_assert((entry->page == NULL) != (entry->action == NULL));
    QdLauncherItem *self = g_object_new(QD_TYPE_LAUNCHER_ITEM, NULL);
    self->title = g_strdup(entry->title);
    self->description = g_strdup(entry->description);
    self->icon = g_strdup(entry->icon);
    self->page = g_strdup(entry->page);
    self->action = g_strdup(entry->action);
    return self;
}

QdLauncherEntry qd_launcher_item_entry(QdLauncherItem *self)
{
    return (QdLauncherEntry){self->title, self->description, self->icon, self->page, self->action};
}

bool qd_launcher_item_equal(QdLauncherItem *a, QdLauncherItem *b)
{
    return g_strcmp0(a->title, b->title) == 0 && g_strcmp0(a->description, b->description) == 0 &&
           g_strcmp0(a->icon, b->icon) == 0 && g_strcmp0(a->page, b->page) == 0 &&
           g_strcmp0(a->action, b->action) == 0;
}

static void qd_launcher_item_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdLauncherItem *self = QD_LAUNCHER_ITEM(object);
    switch (id) {
    case PROP_WON:
        g_value_set_uint(value, self->won);
        break;
    case PROP_TOTAL:
        g_value_set_uint(value, self->total);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_launcher_item_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QdLauncherItem *self = QD_LAUNCHER_ITEM(object);
    switch (id) {
    case PROP_WON:
        self->won = g_value_get_uint(value);
        break;
    case PROP_TOTAL:
        self->total = g_value_get_uint(value);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_launcher_item_finalize(GObject *object)
{
    QdLauncherItem *self = QD_LAUNCHER_ITEM(object);
    g_free(self->title);
    g_free(self->description);
    g_free(self->icon);
    g_free(self->page);
    g_free(self->action);
    G_OBJECT_CLASS(qd_launcher_item_parent_class)->finalize(object);
}

static void qd_launcher_item_class_init(QdLauncherItemClass *class)
{
    G_OBJECT_CLASS(class)->get_property = qd_launcher_item_get_property;
    G_OBJECT_CLASS(class)->set_property = qd_launcher_item_set_property;
    G_OBJECT_CLASS(class)->finalize = qd_launcher_item_finalize;
    properties[PROP_WON] = g_param_spec_uint("won", NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READWRITE);
    properties[PROP_TOTAL] = g_param_spec_uint("total", NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READWRITE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), PROP_COUNT, properties);
}

static void qd_launcher_item_init(QdLauncherItem *self)
{
}

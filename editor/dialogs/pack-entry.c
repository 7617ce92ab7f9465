#include "pack-entry.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/message.h"
#include "exchange/pack.h"

struct _QdPackEntry {
    GObject parent;
    QdLevel *level;
    char *title, *problem;
    GFile *file;
    guint number;
};

G_DEFINE_FINAL_TYPE(QdPackEntry, qd_pack_entry, G_TYPE_OBJECT)

enum {
    PROP_NUMBER = 1,
    N_PROPS,
};

static GParamSpec *properties[N_PROPS];

QdPackEntry *qd_pack_entry_new(const QdLevel *level, const char *title, GFile *file)
{
    QdPackEntry *self = g_object_new(QD_TYPE_PACK_ENTRY, NULL);
    self->level = qd_level_copy(level);
    self->title = g_strdup(title);
    g_set_object(&self->file, file);
    g_autoptr(GError) error = NULL;
    if (!qd_pack_admits(level, &error))
        self->problem = qd_message_sentence(error->message);
    return self;
}

const QdLevel *qd_pack_entry_level(QdPackEntry *self)
{
    return self->level;
}

const char *qd_pack_entry_title(QdPackEntry *self)
{
    return self->title;
}

GFile *qd_pack_entry_file(QdPackEntry *self)
{
    return self->file;
}

const char *qd_pack_entry_problem(QdPackEntry *self)
{
    return self->problem;
}

guint qd_pack_entry_number(QdPackEntry *self)
{
    return self->number;
}

void qd_pack_entry_set_number(QdPackEntry *self, guint number)
{
    g_assert(number == 0 || self->problem == NULL);
    if (self->number == number)
        return;
    self->number = number;
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_NUMBER]);
}

static void qd_pack_entry_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdPackEntry *self = QD_PACK_ENTRY(object);
    g_assert(id == PROP_NUMBER);
    g_value_set_uint(value, self->number);
}

static void qd_pack_entry_finalize(GObject *object)
{
    QdPackEntry *self = QD_PACK_ENTRY(object);
    qd_level_free(self->level);
    g_free(self->title);
    g_free(self->problem);
    g_clear_object(&self->file);
    G_OBJECT_CLASS(qd_pack_entry_parent_class)->finalize(object);
}

static void qd_pack_entry_class_init(QdPackEntryClass *class)
{
    G_OBJECT_CLASS(class)->get_property = qd_pack_entry_get_property;
    G_OBJECT_CLASS(class)->finalize = qd_pack_entry_finalize;
    properties[PROP_NUMBER] =
        g_param_spec_uint("number", NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
}

static void qd_pack_entry_init(QdPackEntry *self)
{
}

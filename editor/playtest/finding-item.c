#include "finding-item.h"

struct _QdFindingItem {
    GObject parent;
    QdFinding finding;
};

G_DEFINE_FINAL_TYPE(QdFindingItem, qd_finding_item, G_TYPE_OBJECT)

const QdFinding *qd_finding_item_finding(QdFindingItem *self)
{
    return &self->finding;
}

static void qd_finding_item_finalize(GObject *object)
{
    QdFindingItem *self = QD_FINDING_ITEM(object);
    g_free(self->finding.message);
    G_OBJECT_CLASS(qd_finding_item_parent_class)->finalize(object);
}

static void qd_finding_item_class_init(QdFindingItemClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_finding_item_finalize;
}

static void qd_finding_item_init(QdFindingItem *self)
{
}

QdFindingItem *qd_finding_item_new(const QdFinding *finding)
{
    QdFindingItem *self = g_object_new(QD_TYPE_FINDING_ITEM, NULL);
    self->finding = *finding;
    self->finding.message = g_strdup(finding->message);
    return self;
}

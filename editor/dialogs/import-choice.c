#include "import-choice.h"

#include "base/i18n.h"
#include "level/own-blocks.h"
#include "level/types.h"

struct _QdImportChoice {
    GObject parent;
    const QdLevel *base;
    QdTiledRule *rule;
    guint target;
};

G_DEFINE_FINAL_TYPE(QdImportChoice, qd_import_choice, G_TYPE_OBJECT)

enum {
    PROP_TARGET = 1,
    N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static guint target_of(const QdLevel *base, const QdTiledRule *rule)
{
    guint index = 1;
    QD_FOR_ITEMS(QdBlock, block, base, QD_BLOCKS) {
        if (block == rule->block)
            return index;
        index += !qd_block_is_hidden(block);
    }
    QD_FOR_OBJECT_TYPES(type, base) {
        if (type == rule->object)
            return index;
        index++;
    }
    return 0;
}

QdImportChoice *qd_import_choice_new(const QdTiledPlan *plan, QdTiledRule *rule)
{
    QdImportChoice *self = g_object_new(QD_TYPE_IMPORT_CHOICE, NULL);
    self->base = plan->base;
    self->rule = rule;
    self->target = target_of(plan->base, rule);
    return self;
}

GListModel *qd_import_choice_labels(QdImportChoice *self)
{
    const QdRuleKind kind = self->rule->kind;
    GtkStringList *labels = gtk_string_list_new(NULL);
    gtk_string_list_append(labels,
                           kind == QD_RULE_CLASS ? C_("import", "Nothing") : C_("import", "Only art"));
    QD_FOR_ITEMS(QdBlock, block, self->base, QD_BLOCKS) {
        if (!qd_block_is_hidden(block))
            gtk_string_list_append(labels, qd_block_label(block));
    }
    QD_FOR_OBJECT_TYPES(type, self->base) {
        if (kind != QD_RULE_LAYER)
            gtk_string_list_append(labels, qd_object_type_label(type));
    }
    return G_LIST_MODEL(labels);
}

bool qd_import_choice_is_mapped(QdImportChoice *self)
{
    return self->target > 0;
}

void qd_import_choice_apply(QdImportChoice *self)
{
    const size_t target = self->target;
    g_autoptr(GPtrArray) blocks = qd_level_shown_blocks(self->base);
    const size_t n_blocks = blocks->len;
    if (target == target_of(self->base, self->rule))
        return;
    self->rule->block = target > 0 && target <= n_blocks ? blocks->pdata[target - 1] : NULL;
    self->rule->object = target > n_blocks ? qd_level_object_type(self->base, target - n_blocks - 1) : NULL;
}

static void qd_import_choice_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdImportChoice *self = QD_IMPORT_CHOICE(object);
    g_assert(id == PROP_TARGET);
    g_value_set_uint(value, self->target);
}

static void qd_import_choice_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QdImportChoice *self = QD_IMPORT_CHOICE(object);
    g_assert(id == PROP_TARGET);
    if (self->target == g_value_get_uint(value))
        return;
    self->target = g_value_get_uint(value);
    g_object_notify_by_pspec(object, spec);
}

static void qd_import_choice_class_init(QdImportChoiceClass *class)
{
    G_OBJECT_CLASS(class)->get_property = qd_import_choice_get_property;
    G_OBJECT_CLASS(class)->set_property = qd_import_choice_set_property;
    properties[PROP_TARGET] =
        g_param_spec_uint("target", NULL, NULL, 0, G_MAXUINT, 0,
                          G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
}

static void qd_import_choice_init(QdImportChoice *self)
{
}

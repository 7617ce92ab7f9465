#include "workshop-model.h"

#include "base/i18n.h"
#include "level/own-blocks.h"
#include "level/types.h"

struct _QdWorkshopModel {
    GObject parent;
    QdWorkbench *bench;
    QdSubject *subject;
    bool is_empty; ///< The subject is a stand-in, which belongs to no level.
    QdLevel *seen;
    /// A half-typed range can be sound and still rule out the values of placed objects. So each text is
    /// applied to the level as it was before the typing began, for as long as nothing else has changed it.
    QdLevel *before_typing, *after_typing;
};

G_DEFINE_FINAL_TYPE(QdWorkshopModel, qd_workshop_model, G_TYPE_OBJECT)

enum {
    PROP_SUBJECT = 1,
    PROP_CAN_REWRITE,
    PROP_BUILT_IN,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

const QdLevel *qd_workshop_model_level(QdWorkshopModel *self)
{
    return qd_document_committed(qd_workbench_document(self->bench));
}

QdWorkbench *qd_workshop_model_workbench(QdWorkshopModel *self)
{
    return self->bench;
}

const QdSubject *qd_workshop_model_subject(QdWorkshopModel *self)
{
    return self->subject;
}

bool qd_workshop_model_is_empty(QdWorkshopModel *self)
{
    return self->is_empty;
}

// The first scripted object that is not a hero, or else whatever the level's first script defines.
static QdSubject *open_any(const QdLevel *level)
{
    QD_FOR_OBJECT_TYPES(type, level) {
        if (type->signature != NULL && type->max == 0)
            return qd_subject_open(level, type->name, false);
    }
    return qd_level_count(level, QD_SCRIPTS) > 0
               ? qd_subject_open_script(level,
                                        qd_item_text(qd_level_get(level, QD_SCRIPTS, 0), &qd_prop_name))
               : NULL;
}

static QdSubject *open_stand_in(const QdSchema *schema)
{
    g_autoptr(QdLevel) blank = qd_level_new_blank(schema);
    qd_level_put_script(blank, "nothing", "object nothing { }", false);
    return qd_subject_open(blank, "nothing", false);
}

// Takes the subject, which may be NULL.
static void set_subject(QdWorkshopModel *self, QdSubject *subject)
{
    const QdLevel *level = qd_workshop_model_level(self);
    QdSubject *old = self->subject;
    self->is_empty = subject == NULL;
    self->subject = subject == NULL && qd_level_schema(level)->declare != NULL
                        ? open_stand_in(qd_level_schema(level))
                        : subject;
    qd_level_free(self->seen);
    self->seen = qd_level_copy(level);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SUBJECT]);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_CAN_REWRITE]);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_BUILT_IN]);
    g_clear_pointer(&old, qd_subject_free);
}

void qd_workshop_model_open(QdWorkshopModel *self, const char *name, bool is_block)
{
    const QdLevel *level = qd_workshop_model_level(self);
    const bool has_scripts = qd_level_schema(level)->declare != NULL;
    QdSubject *subject = has_scripts && name != NULL ? qd_subject_open(level, name, is_block) : NULL;
    if (subject == NULL && self->subject != NULL && !self->is_empty)
        subject = qd_subject_open_script(level, self->subject->script);
    set_subject(self, subject == NULL && has_scripts ? open_any(level) : subject);
}

void qd_workshop_model_close(QdWorkshopModel *self)
{
    set_subject(self, NULL);
}

static bool has_same_parts(const QdLevel *a, const QdLevel *b)
{
    return qd_level_lists_equal(a, b, QD_SCRIPTS) && qd_level_lists_equal(a, b, QD_PICTURES) &&
           qd_level_lists_equal(a, b, QD_BLOCKS) && qd_level_lists_equal(a, b, QD_SETTINGS);
}

// A behaviour is found again by its block, which may have renamed it or lost it. Returns whether it was one.
static bool follow_block(QdWorkshopModel *self, const QdLevel *level)
{
    const QdDefinition *definition = self->subject->definition;
    const QdBlock *old =
        definition->is_block ? qd_level_block_behaving_as(self->seen, definition->name) : NULL;
    if (old == NULL)
        return false;
    const QdBlock *block = qd_level_find(level, QD_BLOCKS, old->item.key);
    if (block == NULL)
        return false;
    if (qd_block_has_behaviour(block))
        qd_workshop_model_open(self, block->type->name, true);
    else if (qd_level_script(level, self->subject->script, false) == NULL)
        qd_workshop_model_close(self);
    else
        return false;
    return true;
}

static void on_document_changed(QdWorkshopModel *self)
{
    const QdLevel *level = qd_workshop_model_level(self);
    if (self->subject == NULL || self->is_empty || has_same_parts(self->seen, level) ||
        follow_block(self, level))
        return;
    const QdDefinition *definition = self->subject->definition;
    // Renaming the copy of a built-in type brings that one back, but the copy is still what is being worked
    // on.
    g_autoptr(QdSubject) same = qd_subject_open(level, definition->name, definition->is_block);
    const bool is_renamed =
        same != NULL && same->is_built_in && qd_level_script(level, self->subject->script, false) != NULL;
    qd_workshop_model_open(self, same != NULL && !is_renamed ? definition->name : NULL,
                           same != NULL && definition->is_block);
}

static bool can_rewrite(QdWorkshopModel *self)
{
    return self->subject != NULL && !self->is_empty && self->subject->is_sound &&
           self->subject->typed == self->subject->text;
}

void qd_workshop_model_rewrite(QdWorkshopModel *self, char *text, const char *label, const char *topic)
{
    g_autofree char *taken = text;
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (strcmp(text, self->subject->text) == 0)
        return;
    const bool is_set =
        qd_level_set_script(qd_workbench_begin(self->bench), self->subject->script, taken, problems);
    qd_document_commit_joining(qd_workbench_document(self->bench), label, topic);
    g_autofree char *reason = is_set ? NULL : qd_problems_describe(problems);
    if (reason != NULL)
        qd_workbench_notify(self->bench, reason);
}

static bool try_text(QdWorkshopModel *self, QdLevel *level, const char *text, QdProblems *problems)
{
    if (!qd_level_set_script(level, self->subject->script, text, problems))
        return false;
    g_autoptr(QdSubject) found = qd_subject_open_script(level, self->subject->script);
    if (found == NULL)
        qd_problems_error(problems, 0, _("the script needs an `object` or a `block`"));
    return found != NULL;
}

QdProblems *qd_workshop_model_check(QdWorkshopModel *self, const char *text)
{
    QdProblems *problems = qd_problems_new();
    g_autoptr(QdLevel) copy = qd_level_copy(qd_workshop_model_level(self));
    try_text(self, copy, text, problems);
    return problems;
}

void qd_workshop_model_type(QdWorkshopModel *self, const char *text, guint step)
{
    const QdSubject *subject = self->subject;
    QdLevel *level = qd_workbench_begin(self->bench);
    if (self->after_typing == NULL || !qd_level_equal(self->after_typing, level)) {
        qd_level_free(self->before_typing);
        self->before_typing = qd_level_copy(level);
    }
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdLevel) copy = qd_level_copy(self->before_typing);
    if (try_text(self, copy, text, problems)) {
        qd_level_assign(level, copy);
    } else {
        if (subject->is_built_in)
            qd_level_set_script(level, subject->script, subject->text, problems);
        qd_level_put_script(level, subject->script, text, true);
    }
    qd_level_free(self->after_typing);
    self->after_typing = qd_level_copy(level);
    g_autofree char *topic = g_strdup_printf("typing %s %u", subject->script, step);
    qd_document_commit_joining(qd_workbench_document(self->bench), C_("edit", "Change a script"), topic);
}

static void qd_workshop_model_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdWorkshopModel *self = QD_WORKSHOP_MODEL(object);
    switch (id) {
    case PROP_SUBJECT:
        g_value_set_pointer(value, self->subject);
        break;
    case PROP_CAN_REWRITE:
        g_value_set_boolean(value, can_rewrite(self));
        break;
    case PROP_BUILT_IN:
        g_value_set_boolean(value, self->subject != NULL && self->subject->is_built_in);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_workshop_model_finalize(GObject *object)
{
    QdWorkshopModel *self = QD_WORKSHOP_MODEL(object);
    g_clear_pointer(&self->subject, qd_subject_free);
    qd_level_free(self->seen);
    qd_level_free(self->before_typing);
    qd_level_free(self->after_typing);
    g_object_unref(self->bench);
    G_OBJECT_CLASS(qd_workshop_model_parent_class)->finalize(object);
}

static void qd_workshop_model_class_init(QdWorkshopModelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_workshop_model_finalize;
    G_OBJECT_CLASS(class)->get_property = qd_workshop_model_get_property;
    properties[PROP_SUBJECT] = g_param_spec_pointer("subject", NULL, NULL, G_PARAM_READABLE);
    properties[PROP_CAN_REWRITE] = g_param_spec_boolean("can-rewrite", NULL, NULL, FALSE, G_PARAM_READABLE);
    properties[PROP_BUILT_IN] = g_param_spec_boolean("built-in", NULL, NULL, FALSE, G_PARAM_READABLE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
}

static void qd_workshop_model_init(QdWorkshopModel *self)
{
}

QdWorkshopModel *qd_workshop_model_new(QdWorkbench *bench)
{
    QdWorkshopModel *self = g_object_new(QD_TYPE_WORKSHOP_MODEL, NULL);
    self->bench = g_object_ref(bench);
    g_signal_connect_object(qd_workbench_document(bench), "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}

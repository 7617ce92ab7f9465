#include "edit/document.h"

#include "base/i18n.h"
#include "edit/capacity.h"
#include "level/picture-files.h"

#define NO_STEP SIZE_MAX

typedef struct {
    QdLevel *level;
    char *label;
    QdFileSize size;
} Step;

enum {
    PROP_POSITION = 1,
    PROP_LENGTH,
    PROP_MODIFIED,
    PROP_CAN_UNDO,
    PROP_CAN_REDO,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

struct _QdDocument {
    GObject parent;
    GArray *steps;
    size_t position, saved;
    QdLevel *draft;
    char *topic;             ///< Of the latest step, while it may still be joined.
    guint notified[N_PROPS]; ///< Each property's value when it was last notified.
};

G_DEFINE_FINAL_TYPE(QdDocument, qd_document, G_TYPE_OBJECT)

static void clear_step(void *step)
{
    qd_level_free(((Step *)step)->level);
    g_free(((Step *)step)->label);
}

static void qd_document_finalize(GObject *object)
{
    QdDocument *self = QD_DOCUMENT(object);
    g_array_unref(self->steps);
    qd_level_free(self->draft);
    g_free(self->topic);
    G_OBJECT_CLASS(qd_document_parent_class)->finalize(object);
}

static guint property_value(QdDocument *self, guint id)
{
    switch (id) {
    case PROP_POSITION:
        return (guint)self->position;
    case PROP_LENGTH:
        return self->steps->len;
    case PROP_MODIFIED:
        return qd_document_is_modified(self);
    case PROP_CAN_UNDO:
        return self->position > 0;
    default:
        g_assert(id == PROP_CAN_REDO);
        return self->position + 1 < self->steps->len;
    }
}

static void qd_document_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (G_VALUE_HOLDS_BOOLEAN(value))
        g_value_set_boolean(value, property_value(QD_DOCUMENT(object), id) != 0);
    else
        g_value_set_uint(value, property_value(QD_DOCUMENT(object), id));
}

static void notify_properties(QdDocument *self)
{
    for (guint id = 1; id < N_PROPS; id++) {
        if (self->notified[id] != property_value(self, id)) {
            self->notified[id] = property_value(self, id);
            g_object_notify_by_pspec(G_OBJECT(self), properties[id]);
        }
    }
}

static void qd_document_class_init(QdDocumentClass *class)
{
    const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
    properties[PROP_POSITION] = g_param_spec_uint("position", NULL, NULL, 0, G_MAXUINT, 0, flags);
    properties[PROP_LENGTH] = g_param_spec_uint("length", NULL, NULL, 0, G_MAXUINT, 1, flags);
    properties[PROP_MODIFIED] = g_param_spec_boolean("modified", NULL, NULL, FALSE, flags);
    properties[PROP_CAN_UNDO] = g_param_spec_boolean("can-undo", NULL, NULL, FALSE, flags);
    properties[PROP_CAN_REDO] = g_param_spec_boolean("can-redo", NULL, NULL, FALSE, flags);
    G_OBJECT_CLASS(class)->get_property = qd_document_get_property;
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
    G_OBJECT_CLASS(class)->finalize = qd_document_finalize;
    g_signal_new("changed", QD_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("refused", QD_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
}

static void qd_document_init(QdDocument *self)
{
    self->steps = g_array_new(FALSE, FALSE, sizeof(Step));
    g_array_set_clear_func(self->steps, clear_step);
}

QdDocument *qd_document_new(const QdLevel *level)
{
    QdDocument *self = g_object_new(QD_TYPE_DOCUMENT, NULL);
    const Step first = {qd_level_copy(level), NULL, qd_level_file_size(level, NULL, (QdFileSize){0})};
    g_array_append_val(self->steps, first);
    notify_properties(self);
    return self;
}

const QdLevel *qd_document_committed(QdDocument *self)
{
    return g_array_index(self->steps, Step, self->position).level;
}

const QdLevel *qd_document_level(QdDocument *self)
{
    return self->draft != NULL ? self->draft : qd_document_committed(self);
}

QdLevel *qd_document_begin(QdDocument *self)
{
    qd_level_free(self->draft);
    return self->draft = qd_level_copy(qd_document_committed(self));
}

QdLevel *qd_document_draft(QdDocument *self)
{
    return self->draft;
}

void qd_document_touch(QdDocument *self)
{
    notify_properties(self);
    g_signal_emit_by_name(self, "changed");
}

void qd_document_cancel(QdDocument *self)
{
    g_clear_pointer(&self->draft, qd_level_free);
    qd_document_touch(self);
}

static void refuse(QdDocument *self, const GError *error)
{
    qd_document_cancel(self);
    // Translators: %s is the reason, such as "the file is larger than the limit of 64 MiB".
    g_autofree char *text = g_strdup_printf(_("The change was not made, because with it %s"), error->message);
    g_signal_emit_by_name(self, "refused", text);
}

bool qd_document_commit_joining(QdDocument *self, const char *label, const char *topic)
{
    g_return_val_if_fail(self->draft != NULL, false);
    if (qd_level_equal(self->draft, qd_document_committed(self))) {
        qd_document_cancel(self);
        return true;
    }
    qd_level_budget_pictures(self->draft);
    const Step *before = &g_array_index(self->steps, Step, self->position);
    QdFileSize size = before->size;
    g_autoptr(GError) error = NULL;
    if (!qd_edit_check_capacity(before->level, self->draft, &size, &error)) {
        refuse(self, error);
        return false;
    }
    if (topic != NULL && g_strcmp0(topic, self->topic) == 0)
        self->position--;
    g_clear_pointer(&self->topic, g_free);
    g_array_set_size(self->steps, (guint)self->position + 1);
    if (self->saved > self->position)
        self->saved = NO_STEP;
    // Joined edits can cancel out, and then leave no step at all.
    if (topic == NULL || !qd_level_equal(self->draft, qd_document_committed(self))) {
        const Step step = {g_steal_pointer(&self->draft), g_strdup(label), size};
        g_array_append_val(self->steps, step);
        self->position++;
        self->topic = g_strdup(topic);
    }
    qd_document_cancel(self);
    return true;
}

bool qd_document_commit(QdDocument *self, const char *label)
{
    return qd_document_commit_joining(self, label, NULL);
}

void qd_document_amend(QdDocument *self, void (*change)(QdLevel *level, void *data), void *data)
{
    for (guint i = 0; i < self->steps->len; i++) {
        Step *step = &g_array_index(self->steps, Step, i);
        g_autoptr(QdLevel) old = qd_level_copy(step->level);
        change(step->level, data);
        step->size = qd_level_file_size(step->level, old, step->size);
    }
    if (self->draft != NULL)
        change(self->draft, data);
    qd_document_touch(self);
}

size_t qd_document_length(QdDocument *self)
{
    return self->steps->len;
}

size_t qd_document_position(QdDocument *self)
{
    return self->position;
}

const char *qd_document_label(QdDocument *self, size_t step)
{
    return g_array_index(self->steps, Step, step).label;
}

void qd_document_go_to(QdDocument *self, size_t step)
{
    g_return_if_fail(step < self->steps->len);
    self->position = step;
    g_clear_pointer(&self->topic, g_free);
    qd_document_cancel(self);
}

bool qd_document_undo(QdDocument *self)
{
    const bool possible = self->position > 0;
    if (possible)
        qd_document_go_to(self, self->position - 1);
    return possible;
}

bool qd_document_redo(QdDocument *self)
{
    const bool possible = self->position + 1 < self->steps->len;
    if (possible)
        qd_document_go_to(self, self->position + 1);
    return possible;
}

bool qd_document_is_modified(QdDocument *self)
{
    return self->position != self->saved;
}

void qd_document_mark_saved(QdDocument *self)
{
    self->saved = self->position;
    g_clear_pointer(&self->topic, g_free);
    qd_document_touch(self);
}

void qd_document_mark_unsaved(QdDocument *self)
{
    self->saved = NO_STEP;
    qd_document_touch(self);
}

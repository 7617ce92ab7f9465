#include "edit/document.h"

#include "base/error.h"
#include "base/i18n.h"
#include "edit/capacity.h"
#include "edit/sharing.h"
#include "edit/translating.h"
#include "edit/wire-ends.h"
#include "level/expansion.h"
#include "level/in-place.h"
#include "level/picture-files.h"
#include "level/references.h"
#include "level/rooms.h"
#include "level/sheets.h"

#define NO_STEP SIZE_MAX

typedef struct {
    QdLevel *level; ///< One of these two is NULL.
    QdProject *project;
    uint32_t entry; ///< What the step was about, or 0.
    char *label;
} Step;

enum {
    PROP_POSITION = 1,
    PROP_LENGTH,
    PROP_MODIFIED,
    PROP_CAN_UNDO,
    PROP_CAN_REDO,
    PROP_ENTRY,
    PROP_PREFAB,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

struct _QdDocument {
    GObject parent;
    GArray *steps;
    size_t position, saved;
    QdLevel *draft;
    QdLevel *opened; ///< NULL unless a prefab is being edited.
    uint32_t entry;
    size_t entry_index;
    QdLevel *measured; ///< The last level whose size was needed.
    QdFileSize size;
    char *topic;             ///< Of the latest step, while it may still be joined.
    guint notified[N_PROPS]; ///< Each property's value when it was last notified.
};

G_DEFINE_FINAL_TYPE(QdDocument, qd_document, G_TYPE_OBJECT)

static void clear_step(void *step)
{
    qd_level_free(((Step *)step)->level);
    qd_project_free(((Step *)step)->project);
    g_free(((Step *)step)->label);
}

static void qd_document_finalize(GObject *object)
{
    QdDocument *self = QD_DOCUMENT(object);
    g_array_unref(self->steps);
    qd_level_free(self->draft);
    qd_level_free(self->opened);
    qd_level_free(self->measured);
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
    case PROP_ENTRY:
        return self->entry;
    case PROP_PREFAB:
        return self->opened != NULL ? qd_level_editing(self->opened)->prefab : 0;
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
    properties[PROP_ENTRY] = g_param_spec_uint("entry", NULL, NULL, 0, G_MAXUINT, 0, flags);
    properties[PROP_PREFAB] = g_param_spec_uint("prefab", NULL, NULL, 0, G_MAXUINT, 0, flags);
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

static Step *step_at(QdDocument *self, size_t index)
{
    return &g_array_index(self->steps, Step, index);
}

const QdProject *qd_document_project(QdDocument *self)
{
    return step_at(self, self->position)->project;
}

uint32_t qd_document_entry(QdDocument *self)
{
    return self->entry;
}

size_t qd_document_entry_index(QdDocument *self)
{
    return self->entry_index;
}

// The index of the level with a key, or -1 when it is not there or could not be read.
static ptrdiff_t find_sound(const QdProject *project, uint32_t key)
{
    const ptrdiff_t index = qd_level_index_of(qd_project_library(project), QD_ENTRIES, key);
    return index >= 0 && qd_project_entry(project, (size_t)index)->level != NULL ? index : -1;
}

// The first from an index on, or else the last before it.
static ptrdiff_t find_nearest_sound(const QdProject *project, size_t from)
{
    ptrdiff_t found = -1;
    for (size_t i = 0; i < qd_project_length(project) && found < (ptrdiff_t)from; i++)
        found = qd_project_entry(project, i)->level != NULL ? (ptrdiff_t)i : found;
    return found;
}

// Shows `wanted` if it can, else the level that was shown, else the one that has taken its place.
static void choose_entry(QdDocument *self, uint32_t wanted)
{
    const QdProject *project = qd_document_project(self);
    if (project == NULL)
        return;
    ptrdiff_t index = find_sound(project, wanted);
    index = index >= 0 ? index : find_sound(project, self->entry);
    index = index >= 0 ? index : find_nearest_sound(project, self->entry_index);
    g_assert(index >= 0);
    if (qd_project_entry(project, (size_t)index)->item.key != self->entry)
        g_clear_pointer(&self->opened, qd_level_free);
    self->entry_index = (size_t)index;
    self->entry = qd_project_entry(project, self->entry_index)->item.key;
}

QdLevel *qd_document_whole(QdDocument *self)
{
    return qd_level_with_rooms(qd_document_stored(self), qd_document_project(self));
}

const QdLevel *qd_document_stored(QdDocument *self)
{
    const Step *step = step_at(self, self->position);
    return step->project != NULL ? qd_project_entry(step->project, self->entry_index)->level : step->level;
}

const QdLevel *qd_document_committed(QdDocument *self)
{
    return self->opened != NULL ? self->opened : qd_document_stored(self);
}

// After the stored level has changed. Only an edit of the opened one leaves its keys as they were.
static void reopen(QdDocument *self, bool keeps_keys)
{
    g_autoptr(QdLevel) old = g_steal_pointer(&self->opened);
    if (old != NULL)
        self->opened = qd_level_open_prefab(qd_document_stored(self), *qd_level_editing(old),
                                            keeps_keys ? old : NULL, NULL);
}

bool qd_document_open_prefab(QdDocument *self, QdEditing editing, GError **error)
{
    QdLevel *opened = qd_level_open_prefab(qd_document_stored(self), editing, NULL, error);
    if (opened == NULL)
        return false;
    qd_document_close_prefab(self);
    self->opened = opened;
    qd_document_cancel(self);
    return true;
}

void qd_document_close_prefab(QdDocument *self)
{
    if (self->opened == NULL)
        return;
    g_clear_pointer(&self->topic, g_free);
    g_clear_pointer(&self->opened, qd_level_free);
    qd_document_cancel(self);
}

static void measure(QdDocument *self, const QdLevel *level, QdFileSize size)
{
    qd_level_free(self->measured);
    self->measured = qd_level_copy(level);
    self->size = size;
}

static QdDocument *document_new(Step first)
{
    QdDocument *self = g_object_new(QD_TYPE_DOCUMENT, NULL);
    g_array_append_val(self->steps, first);
    choose_entry(self, first.entry);
    const QdLevel *level = qd_document_committed(self);
    measure(self, level, qd_level_file_size(level, NULL, (QdFileSize){0}));
    notify_properties(self);
    return self;
}

QdDocument *qd_document_new(const QdLevel *level)
{
    return document_new((Step){qd_level_copy(level)});
}

QdDocument *qd_document_new_project(const QdProject *project, uint32_t entry)
{
    return document_new((Step){NULL, qd_project_copy(project), entry});
}

void qd_document_show(QdDocument *self, uint32_t entry)
{
    g_clear_pointer(&self->topic, g_free);
    choose_entry(self, entry);
    qd_document_cancel(self);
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

G_GNUC_PRINTF(2, 0)
static bool refuse(QdDocument *self, const char *format, const GError *error)
{
    qd_document_cancel(self);
    g_autofree char *text = g_strdup_printf(format, error->message);
    g_signal_emit_by_name(self, "refused", text);
    return false;
}

static bool refuse_excess(QdDocument *self, const GError *error)
{
    // Translators: %s is the reason, such as "the file is larger than the limit of 64 MiB".
    return refuse(self, _("The change was not made, because with it %s"), error);
}

void qd_document_refuse(QdDocument *self, const GError *error)
{
    // Translators: %s is the reason, such as "in “The Cave”, the level still uses `toad`…".
    refuse(self, _("The change was not made: %s"), error);
}

static bool steps_equal(const Step *a, const Step *b)
{
    return a->project != NULL ? qd_level_equal(qd_project_library(a->project), qd_project_library(b->project))
                              : qd_level_equal(a->level, b->level);
}

static void follow_phrases(Step *step, const Step *earlier)
{
    if (step->project != NULL)
        qd_project_follow_phrases(step->project, earlier->project);
    else
        qd_level_follow_phrases(step->level, earlier->level);
}

// Takes the step.
static void push(QdDocument *self, Step step, const char *topic, bool is_from_draft)
{
    const bool joins = topic != NULL && g_strcmp0(topic, self->topic) == 0;
    // A text that is being typed may have been empty in between.
    if (joins)
        follow_phrases(&step, step_at(self, self->position - 1));
    follow_phrases(&step, step_at(self, self->position));
    if (joins)
        self->position--;
    g_clear_pointer(&self->topic, g_free);
    g_array_set_size(self->steps, (guint)self->position + 1);
    if (self->saved > self->position)
        self->saved = NO_STEP;
    const uint32_t entry = step.entry;
    // Joined edits can cancel out, and then leave no step at all.
    if (topic == NULL || !steps_equal(&step, step_at(self, self->position))) {
        g_array_append_val(self->steps, step);
        self->position++;
        self->topic = g_strdup(topic);
    } else {
        clear_step(&step);
    }
    choose_entry(self, entry);
    reopen(self, is_from_draft);
    qd_document_cancel(self);
}

// Makes the draft a level to store.
static bool settle_prefabs(QdDocument *self, GError **error)
{
    // Another level may have been put in the opened one's place, as when the file is read again.
    if (qd_level_editing(self->draft) == NULL)
        g_clear_pointer(&self->opened, qd_level_free);
    if (self->opened == NULL)
        return qd_level_expansion_holds(self->draft, qd_document_stored(self)) ||
               qd_level_expand(self->draft, error);
    qd_level_tidy_wires(self->draft, self->opened);
    g_autoptr(QdLevel) closed = qd_level_close_prefab(self->draft, error);
    if (closed == NULL || !qd_level_expand_like(closed, qd_document_stored(self), error))
        return false;
    qd_level_assign(self->draft, closed);
    return true;
}

bool qd_document_commit_joining(QdDocument *self, const char *label, const char *topic)
{
    g_return_val_if_fail(self->draft != NULL, false);
    const QdLevel *before = qd_document_stored(self);
    g_autoptr(GError) error = NULL;
    if (qd_level_equal(self->draft, qd_document_committed(self))) {
        qd_document_cancel(self);
        return true;
    }
    if (!settle_prefabs(self, &error) ||
        (qd_level_tidy_wires(self->draft, before) && !qd_level_expand(self->draft, &error))) {
        qd_document_refuse(self, error);
        return false;
    }
    if (qd_level_count(before, QD_PREFABS) > 0 && qd_level_equal(self->draft, before)) {
        qd_document_cancel(self);
        g_signal_emit_by_name(self, "refused",
                              self->opened != NULL
                                  ? _("Only what is inside the prefab’s frame can be changed now")
                                  : _("This belongs to an instance; edit its prefab, or detach it"));
        return false;
    }
    qd_level_budget_pictures(self->draft);
    qd_level_record_columns(self->draft, before);
    qd_level_follow_block_names(self->draft, before);
    QdFileSize size = qd_level_file_size(before, self->measured, self->size);
    if (!qd_edit_check_capacity(before, self->draft, &size, &error))
        return refuse_excess(self, error);
    measure(self, self->draft, size);
    if (qd_document_project(self) == NULL) {
        push(self, (Step){g_steal_pointer(&self->draft), .label = g_strdup(label)}, topic, true);
        return true;
    }
    g_autoptr(QdProject) project = qd_project_copy(qd_document_project(self));
    if (!qd_project_put_level(project, self->entry_index, self->draft, &error)) {
        qd_document_refuse(self, error);
        return false;
    }
    push(self, (Step){NULL, g_steal_pointer(&project), self->entry, g_strdup(label)}, topic, true);
    return true;
}

bool qd_document_commit_project(QdDocument *self, const QdProject *project, uint32_t entry, const char *label,
                                const char *topic)
{
    const QdLevel *before = qd_project_library(qd_document_project(self));
    g_autoptr(GError) error = NULL;
    if (qd_level_equal(qd_project_library(project), before)) {
        qd_document_show(self, entry);
        return true;
    }
    if (!qd_edit_check_capacity(before, qd_project_library(project), &(QdFileSize){0}, &error))
        return refuse_excess(self, error);
    if (find_nearest_sound(project, 0) < 0) {
        g_set_error_literal(&error, QD_ERROR, QD_ERROR_INVALID, _("a project needs at least one level"));
        qd_document_refuse(self, error);
        return false;
    }
    push(self, (Step){NULL, qd_project_copy(project), entry, g_strdup(label)}, topic, false);
    return true;
}

bool qd_document_commit(QdDocument *self, const char *label)
{
    return qd_document_commit_joining(self, label, NULL);
}

void qd_document_end_joining(QdDocument *self)
{
    g_clear_pointer(&self->topic, g_free);
}

// Steps share most entries, and go on sharing them. `done` maps each entry that has been met to its new self.
static void amend_project(QdProject *project, void (*change)(QdLevel *level, void *data), void *data,
                          GHashTable *done)
{
    QdLevel *library = qd_project_edit_library(project);
    change(library, data);
    for (size_t i = 0; i < qd_project_length(project); i++) {
        const QdEntry *old = qd_project_entry(project, i);
        QdEntry *entry = g_hash_table_lookup(done, old);
        if (entry == NULL) {
            entry = qd_item_copy(&old->item);
            if (entry->level != NULL)
                change(entry->level, data);
            g_hash_table_insert(done, qd_item_ref(&old->item), entry);
        }
        qd_level_replace(library, i, qd_item_ref(&entry->item));
    }
}

void qd_document_amend(QdDocument *self, void (*change)(QdLevel *level, void *data), void *data)
{
    g_autoptr(GHashTable) done = g_hash_table_new_full(NULL, NULL, qd_item_unref, qd_item_unref);
    for (guint i = 0; i < self->steps->len; i++) {
        const Step *step = step_at(self, i);
        if (step->project != NULL)
            amend_project(step->project, change, data, done);
        else
            change(step->level, data);
    }
    if (self->opened != NULL)
        change(self->opened, data);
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
    return step_at(self, step)->label;
}

void qd_document_go_to(QdDocument *self, size_t step)
{
    g_return_if_fail(step < self->steps->len);
    const uint32_t entry = step_at(self, step < self->position ? step + 1 : step)->entry;
    self->position = step;
    choose_entry(self, entry);
    reopen(self, false);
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

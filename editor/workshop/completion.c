#include "completion.h"

#include "script/suggest.h"

#define QD_TYPE_PROPOSAL (qd_proposal_get_type())
G_DECLARE_FINAL_TYPE(QdProposal, qd_proposal, QD, PROPOSAL, GObject)

struct _QdProposal {
    GObject parent;
    const char *word;
};

G_DEFINE_FINAL_TYPE_WITH_CODE(QdProposal, qd_proposal, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))

static void qd_proposal_class_init(QdProposalClass *class)
{
}

static void qd_proposal_init(QdProposal *self)
{
}

#define QD_TYPE_COMPLETION (qd_completion_get_type())
G_DECLARE_FINAL_TYPE(QdCompletion, qd_completion, QD, COMPLETION, GObject)

struct _QdCompletion {
    GObject parent;
    QdWorkshopModel *model; ///< Weak, since GtkSourceView may keep a provider after its view has gone.
};

static void implement(GtkSourceCompletionProviderInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(QdCompletion, qd_completion, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROVIDER, implement))

static GPtrArray *suggest(GtkSourceCompletionProvider *provider, GtkTextBuffer *buffer, GtkTextIter *cursor,
                          size_t *typed)
{
    QdWorkshopModel *model = QD_COMPLETION(provider)->model;
    gtk_text_buffer_get_iter_at_mark(buffer, cursor, gtk_text_buffer_get_insert(buffer));
    if (model == NULL)
        return g_ptr_array_new();
    const QdSubject *subject = qd_workshop_model_subject(model);
    GtkTextIter start = *cursor;
    gtk_text_iter_set_line_offset(&start, 0);
    g_autofree char *line = gtk_text_iter_get_text(&start, cursor);
    return qd_script_suggest(subject->program, subject->definition, line, typed);
}

static void refilter(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GListModel *model)
{
    GtkTextIter cursor;
    size_t typed = 0;
    g_autoptr(GPtrArray) words = suggest(
        provider, GTK_TEXT_BUFFER(gtk_source_completion_context_get_buffer(context)), &cursor, &typed);
    g_autoptr(GPtrArray) proposals = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < words->len; i++) {
        QdProposal *proposal = g_object_new(QD_TYPE_PROPOSAL, NULL);
        proposal->word = words->pdata[i];
        g_ptr_array_add(proposals, proposal);
    }
    g_list_store_splice(G_LIST_STORE(model), 0, g_list_model_get_n_items(model), proposals->pdata,
                        proposals->len);
}

static GListModel *populate(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                            GError **error)
{
    GListModel *model = G_LIST_MODEL(g_list_store_new(QD_TYPE_PROPOSAL));
    refilter(provider, context, model);
    return model;
}

static void display(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                    GtkSourceCompletionProposal *proposal, GtkSourceCompletionCell *cell)
{
    gtk_source_completion_cell_set_text(cell, gtk_source_completion_cell_get_column(cell) ==
                                                      GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT
                                                  ? QD_PROPOSAL(proposal)->word
                                                  : NULL);
}

static void activate(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GtkSourceCompletionProposal *proposal)
{
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(gtk_source_completion_context_get_buffer(context));
    const char *word = QD_PROPOSAL(proposal)->word;
    GtkTextIter cursor;
    size_t typed = 0;
    g_ptr_array_unref(suggest(provider, buffer, &cursor, &typed));
    gtk_text_buffer_insert(buffer, &cursor, word + MIN(typed, strlen(word)), -1);
}

static gboolean is_trigger(GtkSourceCompletionProvider *provider, const GtkTextIter *iter, gunichar character)
{
    return character == '.';
}

static void implement(GtkSourceCompletionProviderInterface *interface)
{
    interface->populate = populate;
    interface->refilter = refilter;
    interface->display = display;
    interface->activate = activate;
    interface->is_trigger = is_trigger;
}

static void qd_completion_finalize(GObject *object)
{
    g_clear_weak_pointer(&QD_COMPLETION(object)->model);
    G_OBJECT_CLASS(qd_completion_parent_class)->finalize(object);
}

static void qd_completion_class_init(QdCompletionClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_completion_finalize;
}

static void qd_completion_init(QdCompletion *self)
{
}

GtkSourceCompletionProvider *qd_script_completion_new(QdWorkshopModel *model)
{
    QdCompletion *self = g_object_new(QD_TYPE_COMPLETION, NULL);
    g_set_weak_pointer(&self->model, model);
    return GTK_SOURCE_COMPLETION_PROVIDER(self);
}

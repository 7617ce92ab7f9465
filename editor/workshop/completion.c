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
    GtkTextIter start;
    gtk_text_buffer_get_start_iter(buffer, &start);
    g_autofree char *text = gtk_text_iter_get_text(&start, cursor);
    return qd_script_suggest(subject->program, subject->definition, text, typed);
}

// The list hangs from the cursor, and GTK cannot place a popover that is off the screen.
static bool shows_cursor(GtkTextView *view)
{
    GdkRectangle cursor;
    GdkRectangle visible;
    gtk_text_view_get_cursor_locations(view, NULL, &cursor, NULL);
    gtk_text_view_get_visible_rect(view, &visible);
    return cursor.y + cursor.height >= visible.y && cursor.y <= visible.y + visible.height;
}

static void on_scrolled(GtkSourceView *view)
{
    if (gtk_widget_has_focus(GTK_WIDGET(view)) && !shows_cursor(GTK_TEXT_VIEW(view)))
        gtk_source_completion_hide(gtk_source_view_get_completion(view));
}

static void refilter(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GListModel *model)
{
    GtkTextIter cursor;
    size_t typed = 0;
    g_autoptr(GPtrArray) words = suggest(
        provider, GTK_TEXT_BUFFER(gtk_source_completion_context_get_buffer(context)), &cursor, &typed);
    g_autoptr(GPtrArray) proposals = g_ptr_array_new_with_free_func(g_object_unref);
    const bool has_place = shows_cursor(GTK_TEXT_VIEW(gtk_source_completion_context_get_view(context)));
    for (guint i = 0; has_place && i < words->len; i++) {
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

void qd_script_completion_attach(GtkSourceView *view, QdWorkshopModel *model)
{
    g_autoptr(QdCompletion) self = g_object_new(QD_TYPE_COMPLETION, NULL);
    g_set_weak_pointer(&self->model, model);
    GtkSourceCompletion *completion = gtk_source_view_get_completion(view);
    gtk_source_completion_add_provider(completion, GTK_SOURCE_COMPLETION_PROVIDER(self));
    g_object_set(completion, "show-icons", FALSE, "select-on-show", TRUE, "page-size", 8, NULL);
    g_signal_connect_object(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(view)), "value-changed",
                            G_CALLBACK(on_scrolled), view, G_CONNECT_SWAPPED);
}

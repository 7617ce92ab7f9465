#include "clash-dialog.h"

#include "base/i18n.h"
#include "common/dialogs.h"
#include "edit/clashes.h"

enum {
    MAX_NAMED = 8
};

typedef struct {
    GtkWidget *parent;
    QdWorkbench *bench;
    const QdLevel *stamp;
    QdPoint centre;
    void (*taken)(GtkWidget *parent); ///< NULL to paste.
} Request;

struct _QdClashDialog {
    AdwMessageDialog parent;
    Request request; ///< It holds a reference to each part.
};

G_DEFINE_FINAL_TYPE(QdClashDialog, qd_clash_dialog, ADW_TYPE_MESSAGE_DIALOG)

static void carry_out(const Request *request, QdVerdict verdict)
{
    QdDocument *document = qd_workbench_document(request->bench);
    g_autoptr(QdLevel) level = qd_level_copy(qd_document_committed(document));
    g_autoptr(GError) error = NULL;
    g_autoptr(QdLevel) stamp = qd_clashes_settle(level, request->stamp, verdict, &error);
    if (stamp == NULL) {
        qd_dialog_tell_error(request->parent, _("The level cannot take that version"), error);
    } else if (request->taken == NULL) {
        qd_workbench_paste_over(request->bench, level, stamp, request->centre);
    } else {
        qd_level_assign(qd_workbench_begin(request->bench), level);
        if (!qd_document_commit(document, C_("edit", "Take a stamp’s definitions")))
            return;
        qd_workbench_choose_stamp(request->bench, stamp);
        request->taken(request->parent);
    }
}

static void on_response(QdClashDialog *self, const char *response)
{
    static const char *const RESPONSES[] = {
        [QD_KEEP_OURS] = "ours", [QD_TAKE_THEIRS] = "theirs", [QD_KEEP_BOTH] = "both"};
    for (QdVerdict verdict = QD_KEEP_OURS; verdict <= QD_KEEP_BOTH; verdict++) {
        if (strcmp(response, RESPONSES[verdict]) == 0 && gtk_widget_get_root(self->request.parent) != NULL)
            carry_out(&self->request, verdict);
    }
}

static char *describe(const QdLevel *level, const QdLevel *stamp, const GArray *clashes)
{
    GString *text =
        g_string_new(qd_plural("This comes with another version of something that the level has:",
                               "This comes with other versions of things that the level has:", clashes->len));
    bool is_shared = false;
    g_string_append_c(text, '\n');
    for (guint i = 0; i < clashes->len; i++) {
        const QdAsset clash = g_array_index(clashes, QdAsset, i);
        g_autofree char *name = qd_text_excerpt(clash.name);
        is_shared |= qd_clash_is_shared(level, stamp, clash);
        if (i >= MAX_NAMED)
            continue;
        g_string_append_c(text, '\n');
        g_string_append_printf(text,
                               clash.kind == QD_ASSET_BLOCK    ? _("The block “%s”")
                               : clash.kind == QD_ASSET_PREFAB ? _("The prefab “%s”")
                               : clash.kind == QD_ASSET_SCRIPT ? _("The script “%s”")
                                                               : _("The picture “%s”"),
                               name);
    }
    g_string_append(text, clashes->len > MAX_NAMED ? "\n…\n\n" : "\n\n");
    g_string_append(text, is_shared ? _("Taking the new version changes every level of the project.")
                                    : _("Taking the new version changes it all over this level."));
    return g_string_free(text, FALSE);
}

static void ask(Request request)
{
    const QdLevel *level = qd_document_committed(qd_workbench_document(request.bench));
    g_autoptr(GArray) clashes = qd_clashes_find(level, request.stamp);
    if (clashes->len == 0) {
        carry_out(&request, QD_KEEP_OURS);
        return;
    }
    g_autofree char *body = describe(level, request.stamp, clashes);
    QdClashDialog *self = g_object_new(QD_TYPE_CLASH_DIALOG, "transient-for",
                                       gtk_widget_get_root(request.parent), "body", body, NULL);
    if (qd_clashes_allow_both(level, request.stamp))
        adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(self), "both", _("Keep _Both"));
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(self), "ours", _("_Keep the Level’s"));
    adw_message_dialog_set_response_appearance(ADW_MESSAGE_DIALOG(self), "ours", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(self), "ours");
    self->request = (Request){g_object_ref(request.parent), g_object_ref(request.bench),
                              qd_level_copy(request.stamp), request.centre, request.taken};
    gtk_window_present(GTK_WINDOW(self));
}

void qd_ask_and_paste(GtkWidget *parent, QdWorkbench *bench, const QdLevel *stamp, QdPoint centre)
{
    ask((Request){parent, bench, stamp, centre});
}

void qd_ask_and_choose_stamp(GtkWidget *parent, QdWorkbench *bench, const QdLevel *stamp,
                             void (*taken)(GtkWidget *parent))
{
    ask((Request){parent, bench, stamp, .taken = taken});
}

static void qd_clash_dialog_finalize(GObject *object)
{
    Request *request = &QD_CLASH_DIALOG(object)->request;
    g_clear_object(&request->parent);
    g_clear_object(&request->bench);
    qd_level_free((QdLevel *)request->stamp);
    G_OBJECT_CLASS(qd_clash_dialog_parent_class)->finalize(object);
}

static void qd_clash_dialog_class_init(QdClashDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_clash_dialog_finalize;
    gtk_widget_class_set_template_from_resource(widget, "/app/quadrille/editor/document/clash-dialog.ui");
    gtk_widget_class_bind_template_callback(widget, on_response);
}

static void qd_clash_dialog_init(QdClashDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

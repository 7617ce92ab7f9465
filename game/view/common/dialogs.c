#include "dialogs.h"

#include "base/i18n.h"
#include "base/intern.h"
#include "base/message.h"
#include "desktop.h"
#include "labels.h"
#include "layout.h"

enum {
    MAX_NOTES = 5
};

static const char *const RESPONSES[] = {"cancel", "destroy", "other", "accept"};

typedef struct {
    GtkWidget *parent;
    QdAnswered answered;
    QdFileChosen chosen;
    void *data;
    const char *suffix; ///< Of a file to save; interned.
} Pending;

static GtkWindow *window_of(GtkWidget *widget)
{
    return GTK_WINDOW(gtk_widget_get_root(widget));
}

static Pending *pending_new(Pending pending)
{
    g_object_ref(pending.parent);
    return g_memdup2(&pending, sizeof pending);
}

static void pending_free(void *pending, GClosure *closure)
{
    g_object_unref(((Pending *)pending)->parent);
    g_free(pending);
}

static void on_answer(AdwMessageDialog *dialog, const char *response, Pending *pending)
{
    QdAnswer answer = QD_ANSWER_ACCEPT;
    while (answer > QD_ANSWER_CANCEL && strcmp(response, RESPONSES[answer]) != 0)
        answer--;
    // The answer may close the parent, and a dialog that went down with it would answer a second time.
    gtk_window_set_destroy_with_parent(GTK_WINDOW(dialog), FALSE);
    const QdAnswered answered = pending->answered;
    pending->answered = NULL;
    if (answered != NULL)
        answered(pending->parent, answer, pending->data);
}

void qd_dialog_ask(GtkWidget *parent, const QdQuestion *question, QdAnswered answered, void *data)
{
    static const AdwResponseAppearance APPEARANCES[] = {ADW_RESPONSE_DEFAULT, ADW_RESPONSE_DESTRUCTIVE,
                                                        ADW_RESPONSE_DEFAULT, ADW_RESPONSE_SUGGESTED};
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(window_of(parent), question->heading, question->body));
    const char *const labels[] = {question->cancel != NULL ? question->cancel : _("_Cancel"),
                                  question->destroy, question->other, question->accept};
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++) {
        if (labels[i] == NULL)
            continue;
        adw_message_dialog_add_response(dialog, RESPONSES[i], labels[i]);
        adw_message_dialog_set_response_appearance(dialog, RESPONSES[i], APPEARANCES[i]);
    }
    adw_message_dialog_set_default_response(
        dialog, RESPONSES[question->accept != NULL ? QD_ANSWER_ACCEPT : QD_ANSWER_CANCEL]);
    adw_message_dialog_set_close_response(dialog, RESPONSES[QD_ANSWER_CANCEL]);
    g_signal_connect_data(dialog, "response", G_CALLBACK(on_answer),
                          pending_new((Pending){.parent = parent, .answered = answered, .data = data}),
                          pending_free, 0);
    // A window that came later would cover its own dialog.
    gtk_widget_show(GTK_WIDGET(window_of(parent)));
    gtk_window_present(GTK_WINDOW(dialog));
}

void qd_dialog_tell(GtkWidget *parent, const char *heading, const char *body)
{
    qd_dialog_ask(parent, &(QdQuestion){.heading = heading, .body = body, .cancel = _("_Close")}, NULL, NULL);
}

void qd_dialog_tell_error(GtkWidget *parent, const char *heading, const GError *error)
{
    g_autofree char *body = qd_message_sentence(error->message);
    qd_dialog_tell(parent, heading, body);
}

void qd_dialog_tell_problems(GtkWidget *parent, const char *heading, const QdProblems *problems)
{
    g_autofree char *body = qd_problems_describe(problems);
    qd_dialog_tell(parent, heading, body);
}

void qd_dialog_tell_unopened(GtkWidget *parent, GFile *file, const QdProblems *problems)
{
    g_autofree char *path = g_file_get_parse_name(file);
    qd_problems_print(problems, path);
    g_autofree char *name = qd_desktop_file_name(file);
    g_autofree char *heading = g_strdup_printf(_("Could not open “%s”"), name);
    qd_dialog_tell_problems(parent, heading, problems);
}

void qd_dialog_tell_unsaved(GtkWidget *parent, GFile *file, const GError *error)
{
    g_autofree char *name = qd_desktop_file_name(file);
    g_autofree char *heading = g_strdup_printf(_("Could not save “%s”"), name);
    qd_dialog_tell_error(parent, heading, error);
}

void qd_dialog_tell_notes(GtkWidget *parent, GFile *file, const QdProblems *notes)
{
    g_autoptr(GString) body = g_string_new(NULL);
    for (size_t i = 0; i < MIN(qd_problems_length(notes), MAX_NOTES); i++) {
        g_autofree char *sentence = qd_problem_sentence(qd_problems_get(notes, i));
        g_string_append_printf(body, "%s%s", i > 0 ? "\n" : "", sentence);
    }
    g_autofree char *name = qd_desktop_file_name(file);
    g_autofree char *heading = g_strdup_printf(_("Saved “%s”"), name);
    if (body->len > 0)
        qd_dialog_tell(parent, heading, body->str);
}

static gboolean show_notice(void *data)
{
    const char *const *texts = data;
    GApplication *application = g_application_get_default();
    GtkWindow *window =
        application != NULL ? gtk_application_get_active_window(GTK_APPLICATION(application)) : NULL;
    if (window != NULL)
        qd_dialog_tell(GTK_WIDGET(window), texts[0], texts[1]);
    else
        g_printerr("%s\n%s\n", texts[0], texts[1]);
    return G_SOURCE_REMOVE;
}

void qd_dialog_post_notice(const char *heading, const char *body)
{
    g_autofree char *notice = g_strjoin("\n", heading, body, NULL);
    if (g_quark_try_string(notice) != 0)
        return;
    g_quark_from_string(notice);
    g_idle_add_full(G_PRIORITY_LOW, show_notice, g_strdupv((char *[]){(char *)heading, (char *)body, NULL}),
                    (GDestroyNotify)g_strfreev);
}

// GTK offers the name without its last part for typing over, so `yard.xml` is as bare as `yard`.
static char *complete_name(const char *name, const char *suffix)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    const char *typed = strrchr(lower, '.');
    const char *last = strrchr(suffix, '.');
    const bool is_part =
        typed != NULL && (typed[1] == '\0' || strcmp(typed, last) == 0 ||
                          (strlen(typed) == (size_t)(last - suffix) && g_str_has_prefix(suffix, typed)));
    if (g_str_has_suffix(lower, suffix))
        return g_strdup(name);
    return g_strdup_printf("%.*s%s", is_part ? (int)(typed - lower) : (int)strlen(name), name, suffix);
}

typedef struct {
    QdFileChosen chosen;
    void *data;
    GFile *file;
} Replacement;

static void on_replace(GtkWidget *parent, QdAnswer answer, void *data)
{
    g_autofree Replacement *replacement = data;
    g_autoptr(GFile) file = replacement->file;
    replacement->chosen(parent, answer == QD_ANSWER_DESTROY ? file : NULL, replacement->data);
}

// The chooser has asked about the name that was typed, and not about the one that it becomes.
static void save_under_whole_name(GFile *typed, const Pending *pending)
{
    g_autofree char *name = g_file_get_basename(typed);
    g_autofree char *whole = complete_name(name, pending->suffix);
    g_autoptr(GFile) folder = g_file_get_parent(typed);
    g_autoptr(GFile) file = folder != NULL ? g_file_get_child(folder, whole) : g_object_ref(typed);
    if (!g_file_query_exists(file, NULL)) {
        pending->chosen(pending->parent, file, pending->data);
        return;
    }
    g_autofree char *shown = qd_desktop_file_name(file);
    g_autofree char *heading = g_strdup_printf(_("Replace “%s”?"), shown);
    qd_dialog_ask(
        pending->parent,
        &(QdQuestion){heading, _("A file of that name is there already."), .destroy = _("_Replace")},
        on_replace,
        g_memdup2(&(Replacement){pending->chosen, pending->data, g_steal_pointer(&file)},
                  sizeof(Replacement)));
}

static void on_file(GtkNativeDialog *chooser, int response, Pending *pending)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser)) : NULL;
    if (file != NULL && pending->suffix != NULL && !g_file_query_exists(file, NULL))
        save_under_whole_name(file, pending);
    else
        pending->chosen(pending->parent, file, pending->data);
    g_object_unref(chooser);
}

static void add_filter(GtkFileChooser *chooser, const char *name, const char *suffixes)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, name);
    g_auto(GStrv) each = g_strsplit(suffixes, " ", -1);
    for (char **suffix = each; *suffix != NULL; suffix++)
        gtk_file_filter_add_suffix(filter, *suffix);
    if (*each == NULL)
        gtk_file_filter_add_pattern(filter, "*");
    gtk_file_chooser_add_filter(chooser, filter);
}

void qd_dialog_choose_file(GtkWidget *parent, const QdFileRequest *request, QdFileChosen chosen, void *data)
{
    const bool saving = request->save_as != NULL;
    GtkFileChooserNative *native =
        gtk_file_chooser_native_new(request->title, window_of(parent),
                                    saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
                                    saving ? _("_Save") : _("_Open"), _("_Cancel"));
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(native);
    add_filter(chooser, request->filter_name, request->suffixes);
    add_filter(chooser, _("All files"), "");
    g_autoptr(GFile) folder = request->near != NULL ? g_file_get_parent(request->near) : NULL;
    if (folder != NULL)
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    if (saving)
        gtk_file_chooser_set_current_name(chooser, request->save_as);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(native), TRUE);
    g_autofree char *suffix =
        g_strdup_printf(".%.*s", (int)strcspn(request->suffixes, " "), request->suffixes);
    g_signal_connect_data(
        native, "response", G_CALLBACK(on_file),
        pending_new((Pending){
            .parent = parent, .chosen = chosen, .data = data, .suffix = saving ? qd_intern(suffix) : NULL}),
        pending_free, 0);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(native));
}

GtkWindow *qd_dialog_new(GtkWidget *parent, const char *title, GtkWidget *content)
{
    GtkWidget *header = adw_header_bar_new();
    gtk_widget_set_vexpand(content, TRUE);
    GtkWindow *dialog = g_object_new(ADW_TYPE_WINDOW, "title", title, "modal", TRUE, "transient-for",
                                     window_of(parent), "destroy-with-parent", TRUE, "content",
                                     qd_box_new(GTK_ORIENTATION_VERTICAL, 0, header, content, NULL), NULL);
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0), gtk_named_action_new("window.close")));
    gtk_widget_add_controller(GTK_WIDGET(dialog), keys);
    return dialog;
}

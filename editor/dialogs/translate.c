#include "editor-dialogs.h"

#include "base/i18n.h"
#include "common/dialogs.h"
#include "common/language.h"
#include "level-paint.h"
#include "level/query.h"
#include "panels/form.h"

enum {
    WIDTH = 760,
    HEIGHT = 560,
};

static const struct {
    QdTextRole role;
    const char *label;
} PARTS[] = {{QD_TEXT_TITLE, N_("Title")},
             {QD_TEXT_DESCRIPTION, N_("Description")},
             {QD_TEXT_HINT, N_("Hints, one to a line")}};

typedef struct {
    QdWorkbench *bench;
    GPtrArray *codes; ///< Of the menu's languages.
    GtkWidget *menu, *code, *fields;
    GtkWidget *views[G_N_ELEMENTS(PARTS)];
    GtkTextBuffer *buffers[G_N_ELEMENTS(PARTS)];
    bool is_filling;
} Dialog;

static void free_dialog(void *dialog)
{
    g_ptr_array_unref(((Dialog *)dialog)->codes);
    g_free(dialog);
}

static const char *code_of(const Dialog *dialog)
{
    return gtk_editable_get_text(GTK_EDITABLE(dialog->code));
}

static void on_code(Dialog *dialog)
{
    const bool is_code = g_regex_match_simple("^[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*$", code_of(dialog),
                                              G_REGEX_DOLLAR_ENDONLY, 0);
    (is_code ? gtk_widget_remove_css_class : gtk_widget_add_css_class)(dialog->code, "error");
    gtk_widget_set_sensitive(dialog->fields, is_code);
    guint index = dialog->codes->len;
    g_ptr_array_find_with_equal_func(dialog->codes, code_of(dialog), (GEqualFunc)g_str_equal, &index);
    dialog->is_filling = true;
    gtk_drop_down_set_selected(GTK_DROP_DOWN(dialog->menu), index);
    for (size_t i = 0; i < G_N_ELEMENTS(PARTS); i++)
        qd_text_view_show(dialog->views[i], is_code ? qd_level_text_in(qd_workbench_level(dialog->bench),
                                                                       PARTS[i].role, code_of(dialog))
                                                    : "");
    dialog->is_filling = false;
}

static void on_menu(Dialog *dialog)
{
    const guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(dialog->menu));
    if (!dialog->is_filling && index < dialog->codes->len)
        gtk_editable_set_text(GTK_EDITABLE(dialog->code), dialog->codes->pdata[index]);
}

static void on_text(Dialog *dialog, GtkTextBuffer *buffer)
{
    size_t part = 0;
    while (dialog->buffers[part] != buffer)
        part++;
    if (dialog->is_filling)
        return;
    g_autofree char *typed = NULL;
    g_object_get(buffer, "text", &typed, NULL);
    g_autofree char *text =
        qd_text_storable(PARTS[part].role == QD_TEXT_TITLE ? g_strdelimit(typed, "\n", ' ') : typed);
    qd_level_set_text(qd_workbench_begin(dialog->bench), PARTS[part].role, code_of(dialog), text);
    qd_document_commit_joining(qd_workbench_document(dialog->bench), C_("edit", "Translate the level"),
                               g_intern_string(code_of(dialog)));
}

static void add_language(Dialog *dialog, GtkStringList *names, const char *code, bool is_begun)
{
    if (*code == '\0' || g_ptr_array_find_with_equal_func(dialog->codes, code, g_str_equal, NULL))
        return;
    g_ptr_array_add(dialog->codes, g_strdup(code));
    gtk_string_list_take(names, g_strconcat(qd_language_name(code), is_begun ? " ✓" : "", NULL));
}

// Those that the level has, then the program's own, then the rest.
static GtkWidget *menu_new(Dialog *dialog)
{
    GtkStringList *names = gtk_string_list_new(NULL);
    QD_FOR_ITEMS(QdText, text, qd_workbench_level(dialog->bench), QD_TEXTS)
        add_language(dialog, names, qd_item_text(&text->item, &qd_prop_language), true);
    g_autoptr(GPtrArray) ours = qd_language_list();
    for (guint i = 1; i < ours->len; i++)
        add_language(dialog, names, g_strdelimit(ours->pdata[i], "_", '-'), false);
    for (size_t i = 0; qd_language_known(i) != NULL; i++)
        add_language(dialog, names, qd_language_known(i), false);
    gtk_string_list_append(names, _("Another language"));
    return gtk_drop_down_new(G_LIST_MODEL(names), NULL);
}

static GtkWidget *part_new(Dialog *dialog, size_t part)
{
    const char *original = qd_level_text_in(qd_workbench_level(dialog->bench), PARTS[part].role, "");
    GtkWidget *source = qd_paragraph_new(*original != '\0' ? original : _("The original has none yet."),
                                         *original != '\0' ? NULL : "dim-label");
    GtkWidget *view =
        g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, NULL);
    GtkWidget *scroller = qd_panel_scroller_new(qd_named(view, _(PARTS[part].label)));
    gtk_widget_set_size_request(scroller, -1, PARTS[part].role == QD_TEXT_TITLE ? 34 : 96);
    gtk_label_set_yalign(GTK_LABEL(source), 0);
    dialog->views[part] = view;
    dialog->buffers[part] = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
    g_signal_connect_swapped(dialog->buffers[part], "changed", G_CALLBACK(on_text), dialog);
    GtkWidget *pair = qd_box_new(GTK_ORIENTATION_HORIZONTAL, 12, source, scroller, NULL);
    gtk_box_set_homogeneous(GTK_BOX(pair), TRUE);
    GtkWidget *row = qd_styled(
        qd_box_new(GTK_ORIENTATION_VERTICAL, 4, qd_label_new(_(PARTS[part].label), "heading"), pair, NULL),
        "form-row");
    gtk_widget_set_visible(row, PARTS[part].role != QD_TEXT_HINT ||
                                    qd_renderer_of(qd_workbench_level(dialog->bench))->interplay != NULL);
    return row;
}

void qd_translate_dialog_show(GtkWidget *parent, QdWorkbench *bench)
{
    Dialog *dialog = g_new0(Dialog, 1);
    dialog->bench = bench;
    dialog->codes = g_ptr_array_new_with_free_func(g_free);
    dialog->menu = menu_new(dialog);
    dialog->code = g_object_new(GTK_TYPE_ENTRY, "text", dialog->codes->pdata[0], "max-width-chars", 8, NULL);
    dialog->fields = qd_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), "card form");
    for (size_t i = 0; i < G_N_ELEMENTS(PARTS); i++)
        gtk_box_append(GTK_BOX(dialog->fields), part_new(dialog, i));
    GtkWidget *choice =
        qd_box_new(GTK_ORIENTATION_VERTICAL, 0, qd_form_row_new(_("Language"), NULL, dialog->menu),
                   qd_form_row_new(_("Language code"), _("Such as nl or pt-BR"), dialog->code), NULL);
    GtkWidget *content = qd_box_new(
        GTK_ORIENTATION_VERTICAL, 12, qd_styled(choice, "card form"), dialog->fields,
        qd_paragraph_new(
            _("Players see their own language where the level has it, and otherwise the original."),
            "dim-label"),
        NULL);
    on_code(dialog);
    g_signal_connect_swapped(dialog->menu, "notify::selected", G_CALLBACK(on_menu), dialog);
    g_signal_connect_swapped(dialog->code, "changed", G_CALLBACK(on_code), dialog);
    GtkWindow *window =
        qd_dialog_new(parent, _("Translate the Level"), qd_page_column_new(content, WIDTH), NULL);
    g_object_set_data_full(G_OBJECT(window), "dialog", dialog, free_dialog);
    gtk_window_set_default_size(window, WIDTH, HEIGHT);
    gtk_window_present(window);
    gtk_widget_grab_focus(dialog->menu);
}

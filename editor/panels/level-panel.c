#include "base/i18n.h"
#include "form.h"
#include "level-paint.h"
#include "level/query.h"

// The level's own words, its size and its settings.

static const struct {
    const char *label, *step;
} TEXTS[QD_TEXT_ROLES] = {
    {N_("Title"), NC_("edit", "Change the title")},
    {N_("Author"), NC_("edit", "Change the author")},
    {N_("Description"), NC_("edit", "Change the description")},
    {N_("Hints, one to a line"), NC_("edit", "Change the hints")},
};

typedef struct {
    QdPanel panel;
    GtkWidget *entries[QD_TEXT_DESCRIPTION];
    GtkTextBuffer *buffers[QD_TEXT_ROLES]; ///< From the description on.
    GtkWidget *views[QD_TEXT_ROLES];
    GtkWidget *size, *settings;
} LevelPanel;

static void set_text(LevelPanel *panel, QdTextRole role, const char *text)
{
    if (panel->panel.is_refreshing || panel->panel.is_gone)
        return;
    qd_level_set_text(qd_workbench_begin(panel->panel.bench), role, "", text);
    qd_document_commit_joining(qd_workbench_document(panel->panel.bench),
                               qd_translate("edit", TEXTS[role].step), TEXTS[role].step);
}

static void on_text(GtkWidget *entry, LevelPanel *panel)
{
    set_text(panel, entry == panel->entries[QD_TEXT_TITLE] ? QD_TEXT_TITLE : QD_TEXT_AUTHOR,
             gtk_editable_get_text(GTK_EDITABLE(entry)));
}

static char *typed_in(GtkTextBuffer *buffer)
{
    g_autofree char *text = NULL;
    g_object_get(buffer, "text", &text, NULL);
    return qd_text_storable(text);
}

static void on_paragraph(GtkTextBuffer *buffer, LevelPanel *panel)
{
    g_autofree char *text = typed_in(buffer);
    set_text(panel, buffer == panel->buffers[QD_TEXT_HINT] ? QD_TEXT_HINT : QD_TEXT_DESCRIPTION, text);
}

static GtkWidget *paragraph_new(LevelPanel *panel, QdTextRole role)
{
    const char *title = _(TEXTS[role].label);
    GtkWidget *view =
        g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, NULL);
    GtkWidget *scroller = qd_panel_scroller_new(qd_named(view, title));
    gtk_widget_set_size_request(scroller, -1, 68);
    panel->views[role] = view;
    panel->buffers[role] = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
    g_signal_connect(panel->buffers[role], "changed", G_CALLBACK(on_paragraph), panel);
    return qd_styled(qd_box_new(GTK_ORIENTATION_VERTICAL, 4, qd_label_new(title, NULL), scroller, NULL),
                     "form-row");
}

static void refresh(void *data)
{
    LevelPanel *panel = data;
    const QdLevel *level = qd_panel_level(&panel->panel);
    for (size_t role = 0; role < QD_TEXT_DESCRIPTION; role++)
        qd_entry_show(panel->entries[role], qd_level_text_in(level, (QdTextRole)role, ""));
    for (QdTextRole role = QD_TEXT_DESCRIPTION; role <= QD_TEXT_HINT; role++) {
        qd_text_view_show(panel->views[role], qd_level_text_in(level, role, ""));
    }
    g_autofree char *size =
        g_strdup_printf("%d × %d", qd_level_bounds(level).width, qd_level_bounds(level).height);
    gtk_button_set_label(GTK_BUTTON(panel->size), size);
    qd_form_show(panel->settings, QD_SETTINGS, &qd_level_settings(level)->key, 1);
}

GtkWidget *qd_level_panel_new(QdWorkbench *bench)
{
    GtkWidget *words = qd_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), "card form");
    GtkWidget *root = qd_styled(qd_box_new(GTK_ORIENTATION_VERTICAL, 8, words, NULL), "panel-content");
    LevelPanel *panel = qd_panel_attach(root, bench, sizeof *panel, refresh, NULL);
    for (size_t role = 0; role < QD_TEXT_DESCRIPTION; role++) {
        panel->entries[role] = g_object_new(GTK_TYPE_ENTRY, "width-chars", 19, "max-width-chars", 24, NULL);
        g_signal_connect(panel->entries[role], "changed", G_CALLBACK(on_text), panel);
        gtk_box_append(GTK_BOX(words), qd_form_row_new(_(TEXTS[role].label), NULL, panel->entries[role]));
    }
    gtk_box_append(GTK_BOX(words), paragraph_new(panel, QD_TEXT_DESCRIPTION));
    GtkWidget *hints = paragraph_new(panel, QD_TEXT_HINT);
    // They are shown in the caption under the board, which only some games have.
    gtk_widget_set_visible(hints, qd_renderer_of(qd_workbench_level(bench))->interplay != NULL);
    gtk_box_append(GTK_BOX(words), hints);
    GtkWidget *translate =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Translate…"), "action-name", "win.translate", NULL);
    gtk_box_append(GTK_BOX(words), qd_form_row_new(_("Other languages"), NULL, translate));
    panel->size =
        g_object_new(GTK_TYPE_BUTTON, "action-name", "win.resize", "tooltip-text", _("Resize…"), NULL);
    gtk_box_append(GTK_BOX(words), qd_form_row_new(_("Size"), NULL, panel->size));
    panel->settings = qd_form_new(bench);
    gtk_box_append(GTK_BOX(root), panel->settings);
    if (qd_level_schema(qd_workbench_level(bench))->declare != NULL)
        gtk_box_append(GTK_BOX(root), qd_script_list_new(bench));
    return root;
}

#include "base/i18n.h"
#include "form.h"
#include "level/query.h"

// The level's own words, its size and its settings.

enum {
    EDITED_TEXTS = QD_TEXT_DESCRIPTION + 1
};

static const struct {
    const char *label, *step;
} TEXTS[EDITED_TEXTS] = {
    {N_("Title"), NC_("edit", "Change the title")},
    {N_("Author"), NC_("edit", "Change the author")},
    {N_("Description"), NC_("edit", "Change the description")},
};

typedef struct {
    QdPanel panel;
    GtkWidget *entries[EDITED_TEXTS];
    GtkWidget *size, *settings;
} LevelPanel;

static void on_text(GtkWidget *entry, LevelPanel *panel)
{
    for (size_t role = 0; !panel->panel.is_refreshing && !panel->panel.is_gone && role < EDITED_TEXTS;
         role++) {
        if (panel->entries[role] != entry)
            continue;
        qd_level_set_text(qd_workbench_begin(panel->panel.bench), (QdTextRole)role, "",
                          gtk_editable_get_text(GTK_EDITABLE(entry)));
        qd_document_commit_joining(qd_workbench_document(panel->panel.bench),
                                   qd_translate("edit", TEXTS[role].step), TEXTS[role].step);
    }
}

static void refresh(void *data)
{
    LevelPanel *panel = data;
    const QdLevel *level = qd_panel_level(&panel->panel);
    for (size_t role = 0; role < EDITED_TEXTS; role++)
        qd_entry_show(panel->entries[role], qd_level_text_in(level, (QdTextRole)role, ""));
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
    for (size_t role = 0; role < EDITED_TEXTS; role++) {
        panel->entries[role] = g_object_new(GTK_TYPE_ENTRY, "width-chars", 19, "max-width-chars", 19, NULL);
        g_signal_connect(panel->entries[role], "changed", G_CALLBACK(on_text), panel);
        gtk_box_append(GTK_BOX(words), qd_form_row_new(_(TEXTS[role].label), NULL, panel->entries[role]));
    }
    panel->size =
        g_object_new(GTK_TYPE_BUTTON, "action-name", "win.resize", "tooltip-text", _("Resize…"), NULL);
    gtk_box_append(GTK_BOX(words), qd_form_row_new(_("Size"), NULL, panel->size));
    panel->settings = qd_form_new(bench);
    gtk_box_append(GTK_BOX(root), panel->settings);
    return root;
}

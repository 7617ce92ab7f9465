#include "base/i18n.h"
#include "base/output.h"
#include "common/dialogs.h"
#include "level/types.h"
#include "panel.h"

// The scripts that a level carries.

typedef struct {
    QdPanel panel;
    GtkWidget *list;
    QdLevel *shown;
} Scripts;

static const char *name_of(GtkWidget *button)
{
    return g_object_get_data(G_OBJECT(button), "script");
}

static void on_remove(GtkWidget *button, Scripts *scripts)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    const bool is_gone =
        qd_level_set_script(qd_workbench_begin(scripts->panel.bench), name_of(button), NULL, problems);
    qd_panel_commit(&scripts->panel, C_("edit", "Remove a script"));
    if (!is_gone)
        qd_dialog_tell_problems(button, _("The script was not removed"), problems);
}

static void on_export_file(GtkWidget *parent, GFile *file, void *data)
{
    g_autofree char *text = data;
    g_autoptr(GError) error = NULL;
    if (file != NULL && !qd_file_write(g_file_peek_path(file), text, strlen(text), &error))
        qd_dialog_tell_error(parent, _("The script was not saved"), error);
}

static void on_export(GtkWidget *button, Scripts *scripts)
{
    qd_dialog_choose_file(
        scripts->panel.root, &(QdFileRequest){_("Save the Script"), _("Scripts"), "clock", name_of(button)},
        on_export_file, g_strconcat(g_object_get_data(G_OBJECT(button), "text"), "\n", NULL));
}

static GtkWidget *button_new(Scripts *scripts, const QdItem *script, const char *icon, const char *label,
                             GCallback clicked)
{
    GtkWidget *button = qd_icon_button_new(icon, label, NULL);
    g_object_set_data(G_OBJECT(button), "script", (char *)qd_item_text(script, &qd_prop_name));
    g_object_set_data(G_OBJECT(button), "text", (char *)qd_item_text(script, &qd_prop_content));
    g_signal_connect(button, "clicked", clicked, scripts);
    return button;
}

static void refresh(void *data)
{
    Scripts *scripts = data;
    const QdLevel *level = qd_panel_level(&scripts->panel);
    if (scripts->shown != NULL && qd_level_lists_equal(scripts->shown, level, QD_SCRIPTS))
        return;
    qd_box_empty(scripts->list);
    qd_level_free(scripts->shown);
    scripts->shown = qd_level_copy(level);
    QD_FOR_ITEMS(QdItem, script, scripts->shown, QD_SCRIPTS) {
        if (qd_item_number(script, &qd_prop_unfinished))
            continue;
        GtkWidget *name = qd_label_new(qd_item_text(script, &qd_prop_name), NULL);
        g_object_set(name, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
        gtk_box_append(GTK_BOX(scripts->list),
                       qd_styled(qd_box_new(GTK_ORIENTATION_HORIZONTAL, 2, name,
                                            button_new(scripts, script, "document-save-symbolic",
                                                       _("Save the Script"), G_CALLBACK(on_export)),
                                            button_new(scripts, script, "user-trash-symbolic",
                                                       _("Remove the Script"), G_CALLBACK(on_remove)),
                                            NULL),
                                 "form-row"));
    }
    if (qd_level_count(level, QD_SCRIPTS) == 0)
        gtk_box_append(GTK_BOX(scripts->list),
                       qd_paragraph_new(_("A script adds characters and blocks to the palette. Make one in "
                                          "the workshop, or add a file."),
                                        "dim-label caption panel-hint"));
}

static void clear(void *data)
{
    qd_level_free(((Scripts *)data)->shown);
}

GtkWidget *qd_script_list_new(QdWorkbench *bench)
{
    GtkWidget *heading = qd_panel_heading_new(_("Scripts"));
    gtk_box_append(GTK_BOX(heading),
                   qd_icon_button_new("list-add-symbolic", _("Add a Script…"), "win.add-script"));
    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *root = qd_box_new(GTK_ORIENTATION_VERTICAL, 0, heading, list, NULL);
    Scripts *scripts = qd_panel_attach(root, bench, sizeof *scripts, refresh, clear);
    scripts->list = list;
    return root;
}

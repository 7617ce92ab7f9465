#include "app/commands.h"
#include "base/i18n.h"
#include "common/dialogs.h"
#include "editor-dialogs.h"
#include "panels/panel.h"

// The two views of the command table: the search, and the list of shortcuts.

static GtkWidget *line_new(const char *text, const char *keys)
{
    g_autofree char *first = g_strndup(keys, keys != NULL ? strcspn(keys, "|") : 0);
    GtkWidget *shortcut = gtk_shortcut_label_new(first);
    gtk_widget_set_valign(shortcut, GTK_ALIGN_CENTER);
    return qd_box_new(GTK_ORIENTATION_HORIZONTAL, 12, qd_paragraph_new(text, NULL), shortcut, NULL);
}

typedef struct {
    QdEditorWindow *window;
    GtkWindow *dialog;
    GtkWidget *entry, *scroller;
    GtkListBox *list;
} Search;

static void on_run(Search *self, GtkListBoxRow *row)
{
    QdEditorWindow *window = self->window;
    const QdEditorCommand *command = g_object_get_data(G_OBJECT(row), "command");
    gtk_window_close(self->dialog);
    g_action_group_activate_action(G_ACTION_GROUP(window), command->name, NULL);
}

static void on_enter(Search *self)
{
    if (gtk_list_box_get_selected_row(self->list) != NULL)
        on_run(self, gtk_list_box_get_selected_row(self->list));
}

static void on_typing(Search *self)
{
    const char *words = gtk_editable_get_text(GTK_EDITABLE(self->entry));
    g_autofree char *typed = g_utf8_casefold(words, -1);
    int leading = 0;
    qd_box_empty(GTK_WIDGET(self->list));
    for (const QdEditorCommand *command = qd_commands(); command->name != NULL; command++) {
        if (command->label == NULL ||
            !g_action_group_get_action_enabled(G_ACTION_GROUP(self->window), command->name) ||
            !g_str_match_string(words, qd_command_label(command), TRUE))
            continue;
        GtkWidget *row =
            g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line_new(qd_command_label(command), command->keys),
                         "focusable", FALSE, NULL);
        g_object_set_data(G_OBJECT(row), "command", (void *)command);
        // A command that begins as typed goes before those that only have the same words.
        g_autofree char *label = g_utf8_casefold(qd_command_label(command), -1);
        gtk_list_box_insert(self->list, row, g_str_has_prefix(label, typed) ? leading++ : -1);
    }
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, 0));
}

static gboolean on_key(Search *self, guint keyval)
{
    GtkListBoxRow *selected = gtk_list_box_get_selected_row(self->list);
    if (selected == NULL || (keyval != GDK_KEY_Up && keyval != GDK_KEY_Down))
        return FALSE;
    GtkListBoxRow *next = gtk_list_box_get_row_at_index(self->list, gtk_list_box_row_get_index(selected) +
                                                                        (keyval == GDK_KEY_Up ? -1 : 1));
    graphene_rect_t place;
    if (next != NULL && gtk_widget_compute_bounds(GTK_WIDGET(next), GTK_WIDGET(self->list), &place)) {
        gtk_list_box_select_row(self->list, next);
        gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)),
                                  place.origin.y, place.origin.y + place.size.height + 12);
    }
    return TRUE;
}

void qd_command_search_show(QdEditorWindow *window)
{
    Search *self = g_new0(Search, 1);
    self->window = window;
    self->entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Type what you want to do"),
                               "primary-icon-name", "system-search-symbolic", NULL);
    qd_named(self->entry, _("Type what you want to do"));
    self->list = GTK_LIST_BOX(qd_styled(gtk_list_box_new(), "navigation-sidebar"));
    self->scroller = qd_panel_scroller_new(GTK_WIDGET(self->list));
    gtk_widget_set_vexpand(self->scroller, TRUE);
    self->dialog = qd_dialog_new(
        GTK_WIDGET(window), _("Commands"),
        qd_box_new(GTK_ORIENTATION_VERTICAL, 0, qd_styled(self->entry, "search-field"), self->scroller, NULL),
        NULL);
    g_object_set_data_full(G_OBJECT(self->dialog), "dialog", self, g_free);
    g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(on_typing), self);
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(on_enter), self);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_run), self);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(self->entry, keys);
    on_typing(self);
    gtk_window_set_default_size(self->dialog, 520, 460);
    gtk_widget_grab_focus(self->entry);
    gtk_window_present(self->dialog);
}

static void add_canvas_keys(GtkWidget *column)
{
    const char *const lines[][2] = {
        {_("Move the cursor"), "Left Right Up Down"},
        {_("Click at the cursor"), "Return"},
        {_("Drag from the cursor"), "<Shift>Right"},
        {_("Nudge the selection"), "<Control>Right"},
        {_("To pan, drag with the middle button, or with Space held."), NULL},
        {_("To zoom, turn the wheel with Ctrl held, or pinch."), NULL},
    };
    gtk_box_append(GTK_BOX(column), qd_label_new(_("On the canvas"), "title-4 shortcut-group"));
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        gtk_box_append(GTK_BOX(column), line_new(lines[i][0], lines[i][1]));
}

void qd_shortcuts_window_show(QdEditorWindow *window)
{
    static const int COLUMN_OF_GROUP[QD_GROUPS] = {
        [QD_GROUP_TOOLS] = 1, [QD_GROUP_VIEW] = 2, [QD_GROUP_PLAYTEST] = 0, [QD_GROUP_WORKSHOP] = 1};
    const char *const titles[QD_GROUPS] = {C_("shortcuts", "File"),     C_("shortcuts", "Edit"),
                                           C_("shortcuts", "Tools"),    C_("shortcuts", "View"),
                                           C_("shortcuts", "Playtest"), C_("shortcuts", "Workshop")};
    GtkWidget *columns[] = {gtk_box_new(GTK_ORIENTATION_VERTICAL, 2),
                            gtk_box_new(GTK_ORIENTATION_VERTICAL, 2),
                            gtk_box_new(GTK_ORIENTATION_VERTICAL, 2)};
    for (int group = 0; group < QD_GROUPS; group++) {
        GtkBox *column = GTK_BOX(columns[COLUMN_OF_GROUP[group]]);
        gtk_box_append(column, qd_label_new(titles[group], "title-4 shortcut-group"));
        for (const QdEditorCommand *command = qd_commands(); command->name != NULL; command++) {
            if (command->group == (QdCommandGroup)group && command->keys != NULL)
                gtk_box_append(column, line_new(qd_command_label(command), command->keys));
        }
    }
    add_canvas_keys(columns[2]);
    GtkWidget *content = qd_styled(
        qd_box_new(GTK_ORIENTATION_HORIZONTAL, 32, columns[0], columns[1], columns[2], NULL), "page-content");
    gtk_box_set_homogeneous(GTK_BOX(content), TRUE);
    GtkWindow *dialog =
        qd_dialog_new(GTK_WIDGET(window), _("Keyboard Shortcuts"), qd_panel_scroller_new(content), NULL);
    gtk_window_set_default_size(dialog, 1160, 680);
    gtk_window_present(dialog);
}

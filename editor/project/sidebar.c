#include "sidebar.h"

#include "base/i18n.h"
#include "canvas/command-hints.h"
#include "common/labels.h"
#include "level-row.h"
#include "level/rooms.h"
#include "panels/command-button.h"
#include "panels/panel-widgets.h"

struct _QdProjectSidebar {
    GtkBox parent;
    GtkWidget *view, *fault, *fault_text, *summary, *commands;
    GtkMenuButton *add, *more;
    GtkSingleSelection *selection;
    QdProjectChecker *checker;
    QdDocument *document;
    QdItemList *entries;
    uint32_t selected; ///< An entry's key.
    uint32_t shown;    ///< The document's, when that was last looked at.
    gulong selection_handler;
};

G_DEFINE_FINAL_TYPE(QdProjectSidebar, qd_project_sidebar, GTK_TYPE_BOX)

static guint choosing_signal;

static const QdProject *project_of(const QdProjectSidebar *self)
{
    return qd_document_project(self->document);
}

size_t qd_project_sidebar_selected(QdProjectSidebar *self)
{
    const ptrdiff_t index =
        qd_level_index_of(qd_project_library(project_of(self)), QD_ENTRIES, self->selected);
    const bool is_on_unread = index >= 0 &&
                              qd_project_entry(project_of(self), (size_t)index)->level == NULL &&
                              self->shown == qd_document_entry(self->document);
    return is_on_unread ? (size_t)index : qd_document_entry_index(self->document);
}

static void show_fault(QdProjectSidebar *self, const QdEntry *entry)
{
    const QdProblem *problem =
        entry->level == NULL && entry->problems != NULL ? qd_problems_first_error(entry->problems) : NULL;
    gtk_widget_set_visible(self->fault, problem != NULL);
    if (problem == NULL)
        return;
    g_autofree char *file = qd_text_excerpt(qd_entry_file(entry));
    g_autofree char *cause = qd_problem_sentence(problem);
    g_autofree char *text = g_strdup_printf("%s\n%s", file, cause);
    qd_label_show(self->fault_text, text);
}

static void update(QdProjectSidebar *self)
{
    const QdLevel *library = qd_project_library(project_of(self));
    const guint index = (guint)qd_project_sidebar_selected(self);
    self->selected = qd_project_entry(project_of(self), index)->item.key;
    self->shown = qd_document_entry(self->document);
    g_signal_handler_block(self->selection, self->selection_handler);
    qd_item_list_set_level(self->entries, library);
    if (gtk_single_selection_get_selected(self->selection) != index) {
        gtk_single_selection_set_selected(self->selection, index);
        gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", index);
    }
    g_signal_handler_unblock(self->selection, self->selection_handler);
    show_fault(self, qd_project_entry(project_of(self), index));
}

static void on_document_changed(QdProjectSidebar *self)
{
    if (qd_document_draft(self->document) == NULL)
        update(self);
}

void qd_project_sidebar_select(QdProjectSidebar *self, size_t index)
{
    const uint32_t key = qd_project_entry(project_of(self), index)->item.key;
    g_signal_emit(self, choosing_signal, 0);
    self->selected = key;
    qd_document_show(self->document, key);
}

static void on_selected(QdProjectSidebar *self)
{
    const guint index = gtk_single_selection_get_selected(self->selection);
    if (index < qd_project_length(project_of(self)))
        qd_project_sidebar_select(self, index);
}

static void on_activated(QdProjectSidebar *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-canvas", NULL);
}

void qd_project_sidebar_focus(QdProjectSidebar *self)
{
    for (GtkWidget *row = gtk_widget_get_first_child(self->view); row != NULL;
         row = gtk_widget_get_next_sibling(row)) {
        if ((gtk_widget_get_state_flags(row) & GTK_STATE_FLAG_SELECTED) != 0 && gtk_widget_grab_focus(row))
            return;
    }
    gtk_widget_grab_focus(self->view);
}

void qd_project_sidebar_move(QdProjectSidebar *self, size_t from, size_t to)
{
    if (MAX(from, to) >= qd_project_length(project_of(self)))
        return;
    g_signal_emit(self, choosing_signal, 0);
    const bool had_focus = gtk_widget_get_focus_child(self->view) != NULL;
    g_autoptr(QdProject) project = qd_project_copy(project_of(self));
    qd_level_reorder(qd_project_edit_library(project), QD_ENTRIES, from, to);
    qd_document_commit_project(self->document, project, qd_project_entry(project, to)->item.key,
                               C_("edit", "Reorder levels"), NULL);
    if (had_focus)
        qd_project_sidebar_focus(self);
}

static void act_move(GtkWidget *self, const char *action, GVariant *places)
{
    guint from = 0;
    guint to = 0;
    g_variant_get(places, "(uu)", &from, &to);
    qd_project_sidebar_move(QD_PROJECT_SIDEBAR(self), from, to);
}

static void act_menu(GtkWidget *widget, const char *action, GVariant *index)
{
    QdProjectSidebar *self = QD_PROJECT_SIDEBAR(widget);
    qd_project_sidebar_select(self, g_variant_get_uint32(index));
    gtk_menu_button_popup(self->more);
}

static void show_summary(QdProjectSidebar *self)
{
    size_t total = 0;
    guint pending = 0;
    g_object_get(self->checker, "pending", &pending, NULL);
    size_t cleared = 0;
    for (size_t i = 0; pending == 0 && i < qd_project_length(project_of(self)); i++) {
        const QdEntry *entry = qd_project_entry(project_of(self), i);
        total += !qd_entry_is_room(entry);
        cleared += !qd_entry_is_room(entry) &&
                   qd_project_checker_result(self->checker, entry).verdict == QD_SOLUTION_WINS;
    }
    // One level is checked after every edit, which is no news.
    if (pending == 1)
        return;
    g_autofree char *text =
        pending > 0
            ? g_strdup_printf(qd_plural("%u level to check", "%u levels to check", pending), pending)
            : g_strdup_printf(qd_plural("%zu of %zu level cleared", "%zu of %zu levels cleared", total),
                              cleared, total);
    qd_label_show(self->summary, text);
}

static void set_up_row(QdProjectSidebar *self, GtkListItem *item)
{
    gtk_list_item_set_child(item, qd_level_row_new(self->checker, item));
}

static void set_menu(GtkMenuButton *button, const char *commands)
{
    g_autoptr(GMenuModel) menu = qd_command_hint_menu(commands);
    gtk_menu_button_set_menu_model(button, menu);
}

QdProjectSidebar *qd_project_sidebar_new(QdProjectChecker *checker)
{
    QdProjectSidebar *self = g_object_new(QD_TYPE_PROJECT_SIDEBAR, NULL);
    self->checker = g_object_ref(checker);
    self->document = qd_project_checker_document(checker);
    self->entries = qd_item_list_new(QD_ENTRIES);
    gtk_single_selection_set_model(self->selection, G_LIST_MODEL(self->entries));
    self->selection_handler = g_signal_connect_object(self->selection, "notify::selected",
                                                      G_CALLBACK(on_selected), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(checker, "notify::pending", G_CALLBACK(show_summary), self, G_CONNECT_SWAPPED);
    set_menu(self->add, "add-level generate-level add-level-file");
    set_menu(self->more, "rename-level duplicate-level | raise-level lower-level | remove-level | "
                         "rename-project export-pack-as");
    update(self);
    return self;
}

// The key is taken even when its command is not available, or it would go on to edit the level.
static gboolean on_key(GtkWidget *sidebar, GVariant *action, void *data)
{
    gtk_widget_activate_action(sidebar, g_variant_get_string(action, NULL), NULL);
    return TRUE;
}

static gboolean on_menu_key(GtkWidget *sidebar, GVariant *arguments, void *data)
{
    gtk_menu_button_popup(QD_PROJECT_SIDEBAR(sidebar)->more);
    return TRUE;
}

// The list is one stop for Tab, which would otherwise visit every level.
static gboolean qd_project_sidebar_move_focus(GtkWidget *widget, GtkDirectionType direction)
{
    QdProjectSidebar *self = QD_PROJECT_SIDEBAR(widget);
    const bool is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;
    if (is_tab && gtk_widget_get_focus_child(self->view) != NULL)
        return gtk_widget_child_focus(
            direction == GTK_DIR_TAB_FORWARD ? self->commands : GTK_WIDGET(self->more), direction);
    const gboolean has_moved = GTK_WIDGET_CLASS(qd_project_sidebar_parent_class)->focus(widget, direction);
    if (is_tab && has_moved && gtk_widget_get_focus_child(self->view) != NULL)
        qd_project_sidebar_focus(self);
    return has_moved;
}

static void qd_project_sidebar_dispose(GObject *object)
{
    QdProjectSidebar *self = QD_PROJECT_SIDEBAR(object);
    gtk_widget_dispose_template(GTK_WIDGET(self), QD_TYPE_PROJECT_SIDEBAR);
    G_OBJECT_CLASS(qd_project_sidebar_parent_class)->dispose(object);
    g_clear_object(&self->entries);
    g_clear_object(&self->checker);
}

static void qd_project_sidebar_class_init(QdProjectSidebarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qd_project_sidebar_dispose;
    widget->focus = qd_project_sidebar_move_focus;
    choosing_signal = g_signal_new("choosing", QD_TYPE_PROJECT_SIDEBAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
    g_type_ensure(QD_TYPE_COMMAND_BUTTON);
    gtk_widget_class_install_action(widget, "sidebar.move", "(uu)", act_move);
    gtk_widget_class_install_action(widget, "sidebar.menu", "u", act_menu);
    gtk_widget_class_add_binding(widget, GDK_KEY_F2, 0, on_key, "s", "win.rename-level");
    gtk_widget_class_add_binding(widget, GDK_KEY_Delete, 0, on_key, "s", "win.remove-level");
    gtk_widget_class_add_binding(widget, GDK_KEY_d, GDK_CONTROL_MASK, on_key, "s", "win.duplicate-level");
    gtk_widget_class_add_binding(widget, GDK_KEY_Up, GDK_ALT_MASK, on_key, "s", "win.raise-level");
    gtk_widget_class_add_binding(widget, GDK_KEY_Down, GDK_ALT_MASK, on_key, "s", "win.lower-level");
    gtk_widget_class_add_binding(widget, GDK_KEY_Menu, 0, on_menu_key, NULL);
    gtk_widget_class_add_binding(widget, GDK_KEY_F10, GDK_SHIFT_MASK, on_menu_key, NULL);
    gtk_widget_class_set_template_from_resource(widget, "/app/quadrille/editor/project/sidebar.ui");
    gtk_widget_class_bind_template_child(widget, QdProjectSidebar, view);
    gtk_widget_class_bind_template_child(widget, QdProjectSidebar, selection);
    gtk_widget_class_bind_template_child(widget, QdProjectSidebar, fault);
    gtk_widget_class_bind_template_child(widget, QdProjectSidebar, fault_text);
    gtk_widget_class_bind_template_child(widget, QdProjectSidebar, summary);
    gtk_widget_class_bind_template_child(widget, QdProjectSidebar, commands);
    gtk_widget_class_bind_template_child(widget, QdProjectSidebar, add);
    gtk_widget_class_bind_template_child(widget, QdProjectSidebar, more);
    gtk_widget_class_bind_template_callback(widget, set_up_row);
    gtk_widget_class_bind_template_callback(widget, on_activated);
}

static void qd_project_sidebar_init(QdProjectSidebar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_list_open_at_selection(self->view);
}

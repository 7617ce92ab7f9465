#include "workshop.h"

#include "animator.h"
#include "base/i18n.h"
#include "cards-tab.h"
#include "edit/piece-hand.h"
#include "edit/pieces.h"
#include "level/own-blocks.h"
#include "level/picture.h"
#include "level/types.h"
#include "new-type.h"
#include "panels/command-button.h"
#include "panels/home-bar.h"
#include "pixel-editor.h"
#include "room.h"
#include "script-pane.h"
#include "script/machine.h"
#include "start-pane.h"
#include "subject-list.h"

struct _QdWorkshop {
    AdwBin parent;
    QdWorkshopModel *model;
    GtkStack *tabs;
    GtkBox *body;
    GtkWidget *subject_bar, *subjects, *copy_note, *home;
    QdPixelEditor *pixel_editor;
    /// These are NULL in a game without scripts.
    GtkWidget *start_pane;
    QdCardsPane *cards;
    QdAnimator *animator;
    QdScriptPane *script_pane;
    QdTestRoom *room;
};

G_DEFINE_FINAL_TYPE(QdWorkshop, qd_workshop, ADW_TYPE_BIN)

static QdWorkbench *bench_of(QdWorkshop *self)
{
    return qd_workshop_model_workbench(self->model);
}

static void emit_changed(QdWorkshop *self)
{
    g_signal_emit_by_name(self, "changed");
}

static bool is_showing(QdWorkshop *self, const void *tab)
{
    return gtk_stack_get_visible_child(self->tabs) == tab;
}

QdWorkbench *qd_workshop_painting(QdWorkshop *self)
{
    return is_showing(self, self->pixel_editor) ? qd_pixel_editor_workbench(self->pixel_editor) : NULL;
}

QdCanvas *qd_workshop_canvas(QdWorkshop *self)
{
    return is_showing(self, self->pixel_editor) ? qd_pixel_editor_canvas(self->pixel_editor) : NULL;
}

static void focus_tab(QdWorkshop *self)
{
    if (qd_workshop_canvas(self) != NULL)
        gtk_widget_grab_focus(GTK_WIDGET(qd_workshop_canvas(self)));
    else if (is_showing(self, self->start_pane))
        qd_start_pane_focus(QD_START_PANE(self->start_pane));
    else if (is_showing(self, self->animator))
        qd_animator_focus(self->animator);
    else if (is_showing(self, self->cards))
        gtk_widget_grab_focus(GTK_WIDGET(self->cards));
    // The stack may have given the focus back already, and another step would move it on.
    else if (gtk_widget_get_focus_child(gtk_stack_get_visible_child(self->tabs)) == NULL)
        gtk_widget_child_focus(gtk_stack_get_visible_child(self->tabs), GTK_DIR_TAB_FORWARD);
}

void qd_workshop_show(QdWorkshop *self, QdWorkshopPart part)
{
    void *const parts[] = {[QD_WORKSHOP_CARDS] = self->cards,
                           [QD_WORKSHOP_DRAW] = self->pixel_editor,
                           [QD_WORKSHOP_ANIMATE] = self->animator,
                           [QD_WORKSHOP_SCRIPT] = self->script_pane,
                           [QD_WORKSHOP_ROOM] = self->room};
    if (parts[part] == NULL)
        return;
    if (part != QD_WORKSHOP_DRAW && qd_workshop_model_is_empty(self->model)) {
        gtk_stack_set_visible_child(self->tabs, self->start_pane);
        focus_tab(self);
        return;
    }
    if (part == QD_WORKSHOP_ROOM) {
        qd_test_room_focus(self->room);
        return;
    }
    gtk_stack_set_visible_child(self->tabs, parts[part]);
    focus_tab(self);
}

void qd_workshop_draw(QdWorkshop *self, const char *reference)
{
    qd_pixel_editor_show(self->pixel_editor, reference);
    qd_workshop_show(self, QD_WORKSHOP_DRAW);
}

// NULL unless it is one of the level's own.
static const char *picture_of(const QdLevel *level, const QdBlock *block)
{
    const char *picture = block != NULL ? qd_item_text(&block->item, &qd_prop_picture) : "";
    return qd_level_picture(level, picture, NULL) != NULL ? picture : NULL;
}

// The Draw tab turns to its first picture of the level's own. Returns whether it has one.
static bool open_type(QdWorkshop *self, const char *name, bool is_block)
{
    qd_workshop_model_open(self->model, name, is_block);
    const QdSubject *subject = qd_workshop_model_subject(self->model);
    if (subject != NULL && picture_of(subject->level, qd_subject_block(subject)) != NULL) {
        qd_pixel_editor_show(self->pixel_editor, picture_of(subject->level, qd_subject_block(subject)));
        return true;
    }
    for (size_t i = 0; subject != NULL && i < subject->definition->n_limbs; i++) {
        const QdName picture = subject->definition->rest.limbs[i].picture;
        if (picture != NULL && qd_level_picture(subject->level, picture, NULL) != NULL) {
            qd_pixel_editor_show(self->pixel_editor, picture);
            return true;
        }
    }
    if (subject != NULL)
        qd_pixel_editor_show(self->pixel_editor, NULL);
    return false;
}

void qd_workshop_open_behaviour(QdWorkshop *self, const char *type)
{
    open_type(self, type, true);
    qd_workshop_show(self, QD_WORKSHOP_CARDS);
}

// A wall is in hand until something is picked, so it says little of what is wanted.
static const QdBlock *chosen_block(QdWorkshop *self)
{
    const QdBlock *block = qd_start_pane_block(bench_of(self));
    return block != NULL && block->symbol != QD_WALL && block->symbol != QD_EMPTY ? block : NULL;
}

static bool has_own_script(const QdBlock *block)
{
    return qd_block_is_built_in(block) ? block->type->signature != NULL : qd_block_has_behaviour(block);
}

void qd_workshop_open_chosen(QdWorkshop *self)
{
    qd_workbench_adopt_piece(bench_of(self));
    const QdLevel *level = qd_workbench_level(bench_of(self));
    const QdToolOptions *options = qd_workbench_options(bench_of(self));
    const QdObjectType *type = options->tool == QD_TOOL_OBJECT ? options->object : NULL;
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS)
        type = qd_workbench_is_selected(bench_of(self), object) ? object->type : type;
    const QdBlock *block = type == NULL ? chosen_block(self) : NULL;
    if (type != NULL ? type->signature != NULL : block != NULL && has_own_script(block))
        open_type(self, type != NULL ? type->name : block->type->name, type == NULL);
    else if (type != NULL || block != NULL)
        qd_workshop_model_close(self->model);
    else if (qd_workshop_model_is_empty(self->model))
        open_type(self, NULL, false);
    const QdSubject *subject = qd_workshop_model_subject(self->model);
    if (block != NULL && !qd_block_has_behaviour(block) && picture_of(level, block) != NULL)
        qd_workshop_draw(self, picture_of(level, block));
    else if (subject == NULL)
        qd_workshop_show(self, QD_WORKSHOP_DRAW);
    else if (is_showing(self, self->script_pane))
        qd_workshop_show(self, QD_WORKSHOP_SCRIPT);
    else if (qd_subject_block(subject) != NULL || subject->definition->n_limbs == 0 ||
             qd_level_piece_of_type(level, subject->definition->name, subject->definition->is_block) != NULL)
        qd_workshop_show(self, QD_WORKSHOP_CARDS);
    else
        qd_workshop_show(self, QD_WORKSHOP_ANIMATE);
}

void qd_workshop_go_to(QdWorkshop *self, const char *name, bool is_block, int line)
{
    const QdDefinition *definition = qd_workshop_model_subject(self->model)->definition;
    if (qd_workshop_model_is_empty(self->model) || strcmp(definition->name, name) != 0 ||
        definition->is_block != is_block)
        open_type(self, name, is_block);
    qd_workshop_show(self, QD_WORKSHOP_SCRIPT);
    qd_script_pane_go_to(self->script_pane, line);
}

static void on_line(QdWorkshop *self, const QdMachine *machine, int line)
{
    qd_workshop_go_to(self, machine->name, machine->is_block, line);
}

static void on_card_line(QdWorkshop *self, int line)
{
    qd_workshop_show(self, QD_WORKSHOP_SCRIPT);
    qd_script_pane_go_to(self->script_pane, line);
}

static void on_made(QdWorkshop *self, const char *name, gboolean is_block)
{
    qd_workshop_show(self, open_type(self, name, is_block) ? QD_WORKSHOP_DRAW : QD_WORKSHOP_ANIMATE);
}

static void on_designed(QdWorkshop *self, guint symbol)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "page.name-block", "u", symbol);
}

void qd_workshop_make_new(QdWorkshop *self)
{
    GtkWindow *dialog =
        qd_new_type_dialog_new(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), bench_of(self));
    g_signal_connect_object(dialog, "made", G_CALLBACK(on_made), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(dialog, "designed", G_CALLBACK(on_designed), self, G_CONNECT_SWAPPED);
    gtk_window_present(dialog);
}

void qd_workshop_take_up(QdWorkshop *self)
{
    const QdSubject *subject = qd_workshop_model_subject(self->model);
    const QdBlock *block = qd_subject_block(subject);
    if (qd_workshop_model_is_empty(self->model) || (subject->definition->is_hidden && block == NULL))
        return;
    qd_workbench_select_item(bench_of(self), 0);
    if (subject->definition->is_block)
        qd_workbench_choose_block(bench_of(self),
                                  block != NULL ? block->symbol : subject->definition->symbol);
    else
        qd_workbench_choose_object(
            bench_of(self),
            qd_level_find_object_type(qd_workbench_level(bench_of(self)), subject->definition->name, NULL));
}

static void on_subject_selected(QdWorkshop *self)
{
    const QdAsset type = qd_subject_list_chosen(self->subjects, self->model);
    if (type.name != NULL)
        open_type(self, type.name, type.kind == QD_ASSET_BLOCK_TYPE);
}

static void list_subjects(QdWorkshop *self)
{
    g_signal_handlers_block_by_func(self->subjects, on_subject_selected, self);
    qd_subject_list_show(self->subjects, self->home, self->model);
    g_signal_handlers_unblock_by_func(self->subjects, on_subject_selected, self);
}

// The start pane stands in for the tabs that need a script.
static void show_tabs(QdWorkshop *self)
{
    const bool is_empty = qd_workshop_model_is_empty(self->model);
    if (gtk_stack_page_get_visible(gtk_stack_get_page(self->tabs, self->start_pane)) == is_empty)
        return;
    const bool was_drawing = is_showing(self, self->pixel_editor);
    for (GtkWidget *tab = gtk_widget_get_first_child(GTK_WIDGET(self->tabs)); tab != NULL;
         tab = gtk_widget_get_next_sibling(tab)) {
        if (tab != GTK_WIDGET(self->pixel_editor))
            gtk_stack_page_set_visible(gtk_stack_get_page(self->tabs, tab),
                                       (tab == self->start_pane) == is_empty);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->room), !is_empty);
    if (!was_drawing && gtk_widget_get_mapped(GTK_WIDGET(self)))
        qd_workshop_show(self, QD_WORKSHOP_CARDS);
}

// Redo may bring a behaviour back.
static void on_settled(QdWorkshop *self)
{
    if (!qd_workshop_model_is_empty(self->model) || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    const QdBlock *block = qd_start_pane_block(bench_of(self));
    if (block != NULL && qd_block_has_behaviour(block))
        open_type(self, block->type->name, true);
    else
        list_subjects(self);
}

// Cards are a narrow column, and leave space over.
static void share_width(QdWorkshop *self)
{
    qd_test_room_set_large(self->room, is_showing(self, self->cards));
}

static void add_script_parts(QdWorkshop *self)
{
    self->animator = qd_animator_new(self->model);
    self->script_pane = qd_script_pane_new(self->model);
    self->room = qd_test_room_new(self->model);
    gtk_stack_add_titled(self->tabs, GTK_WIDGET(self->animator), "animate", _("Animate"));
    gtk_stack_add_titled(self->tabs, GTK_WIDGET(self->script_pane), "script", _("Script"));
    self->start_pane = qd_start_pane_new(bench_of(self));
    gtk_stack_page_set_visible(gtk_stack_add_titled(self->tabs, self->start_pane, "start", _("Behaviour")),
                               FALSE);
    gtk_box_append(self->body, GTK_WIDGET(self->room));
    self->home = qd_home_bar_new(bench_of(self));
    gtk_box_append(GTK_BOX(gtk_widget_get_parent(self->copy_note)), self->home);
    gtk_widget_set_visible(self->subject_bar, TRUE);
    g_object_bind_property(self->model, "built-in", self->copy_note, "visible", G_BINDING_SYNC_CREATE);
    g_signal_connect_object(self->tabs, "notify::visible-child", G_CALLBACK(share_width), self,
                            G_CONNECT_SWAPPED);
    share_width(self);
    g_signal_connect_object(self->room, "line", G_CALLBACK(on_line), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->room, "leave", G_CALLBACK(focus_tab), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->model, "notify::subject", G_CALLBACK(list_subjects), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->model, "notify::subject", G_CALLBACK(show_tabs), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(bench_of(self), "settled", G_CALLBACK(on_settled), self, G_CONNECT_SWAPPED);
    const QdDefinition *definition = qd_workshop_model_subject(self->model)->definition;
    open_type(self, definition->name, definition->is_block);
}

static void qd_workshop_dispose(GObject *object)
{
    QdWorkshop *self = QD_WORKSHOP(object);
    // A stack turns to another page as each is removed.
    if (self->tabs != NULL)
        g_signal_handlers_disconnect_by_data(self->tabs, self);
    G_OBJECT_CLASS(qd_workshop_parent_class)->dispose(object);
}

static void qd_workshop_finalize(GObject *object)
{
    QdWorkshop *self = QD_WORKSHOP(object);
    g_clear_object(&self->model);
    G_OBJECT_CLASS(qd_workshop_parent_class)->finalize(object);
}

static void qd_workshop_class_init(QdWorkshopClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qd_workshop_dispose;
    G_OBJECT_CLASS(class)->finalize = qd_workshop_finalize;
    g_signal_new("changed", QD_TYPE_WORKSHOP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_type_ensure(QD_TYPE_COMMAND_BUTTON);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/editor/workshop/workshop.ui");
    gtk_widget_class_bind_template_child(widget_class, QdWorkshop, tabs);
    gtk_widget_class_bind_template_child(widget_class, QdWorkshop, body);
    gtk_widget_class_bind_template_child(widget_class, QdWorkshop, subject_bar);
    gtk_widget_class_bind_template_child(widget_class, QdWorkshop, subjects);
    gtk_widget_class_bind_template_child(widget_class, QdWorkshop, copy_note);
    gtk_widget_class_bind_template_callback(widget_class, on_subject_selected);
}

static void qd_workshop_init(QdWorkshop *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

QdWorkshop *qd_workshop_new(QdWorkbench *bench)
{
    QdWorkshop *self = g_object_new(QD_TYPE_WORKSHOP, NULL);
    self->model = qd_workshop_model_new(bench);
    qd_workshop_model_open(self->model, NULL, false);
    self->pixel_editor = qd_pixel_editor_new(bench);
    if (qd_workshop_model_subject(self->model) != NULL) {
        self->cards = qd_cards_tab_new(self->model);
        gtk_stack_add_titled(self->tabs, GTK_WIDGET(self->cards), "cards", C_("workshop", "Cards"));
        g_signal_connect_object(self->cards, "line", G_CALLBACK(on_card_line), self, G_CONNECT_SWAPPED);
    }
    gtk_stack_add_titled(self->tabs, GTK_WIDGET(self->pixel_editor), "draw", C_("workshop", "Draw"));
    if (qd_workshop_model_subject(self->model) != NULL)
        add_script_parts(self);
    g_signal_connect_object(self->pixel_editor, "changed", G_CALLBACK(emit_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->tabs, "notify::visible-child", G_CALLBACK(emit_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}

#include "workshop.h"

#include "canvas/command-hints.h"
#include "base/i18n.h"
#include "level/picture.h"
#include "level/types.h"
#include "parts.h"

struct _QdWorkshop {
    AdwBin parent;
    QdWorkshopModel *model;
    GtkStack *tabs;
    GtkWidget *parts[QD_WORKSHOP_ROOM + 1];
    GtkWidget *subjects, *copy_note;
    bool is_listing;
};

G_DEFINE_FINAL_TYPE(QdWorkshop, qd_workshop, ADW_TYPE_BIN)

static QdWorkbench *bench_of(QdWorkshop *self)
{
    return qd_workshop_model_workbench(self->model);
}

static void announce(QdWorkshop *self)
{
    g_signal_emit_by_name(self, "changed");
}

static bool is_drawing(QdWorkshop *self)
{
    return gtk_stack_get_visible_child(self->tabs) == self->parts[QD_WORKSHOP_DRAW];
}

QdWorkbench *qd_workshop_painting(QdWorkshop *self)
{
    return is_drawing(self) ? qd_pixel_editor_workbench(self->parts[QD_WORKSHOP_DRAW]) : NULL;
}

QdCanvas *qd_workshop_canvas(QdWorkshop *self)
{
    return is_drawing(self) ? qd_pixel_editor_canvas(self->parts[QD_WORKSHOP_DRAW]) : NULL;
}

void qd_workshop_show(QdWorkshop *self, QdWorkshopPart part)
{
    if (self->parts[part] == NULL)
        return;
    if (part == QD_WORKSHOP_ROOM) {
        qd_test_room_focus(self->parts[part]);
        return;
    }
    gtk_stack_set_visible_child(self->tabs, self->parts[part]);
    if (qd_workshop_canvas(self) != NULL)
        gtk_widget_grab_focus(GTK_WIDGET(qd_workshop_canvas(self)));
    else if (part == QD_WORKSHOP_ANIMATE)
        qd_animator_focus(self->parts[part]);
    else
        gtk_widget_child_focus(self->parts[part], GTK_DIR_TAB_FORWARD);
}

void qd_workshop_draw(QdWorkshop *self, const char *reference)
{
    qd_pixel_editor_show(self->parts[QD_WORKSHOP_DRAW], reference);
    qd_workshop_show(self, QD_WORKSHOP_DRAW);
}

// The Draw tab turns to its first picture of the level's own. Returns whether it has one.
static bool open_type(QdWorkshop *self, const char *name, bool is_block)
{
    qd_workshop_model_open(self->model, name, is_block);
    const QdSubject *subject = qd_workshop_model_subject(self->model);
    for (size_t i = 0; subject != NULL && i < subject->definition->n_limbs; i++) {
        const QdName picture = subject->definition->rest.limbs[i].picture;
        if (picture != NULL && qd_level_picture(subject->level, picture, NULL) != NULL) {
            qd_pixel_editor_show(self->parts[QD_WORKSHOP_DRAW], picture);
            return true;
        }
    }
    if (subject != NULL)
        qd_pixel_editor_show(self->parts[QD_WORKSHOP_DRAW], NULL);
    return false;
}

void qd_workshop_open_chosen(QdWorkshop *self)
{
    const QdLevel *level = qd_workbench_level(bench_of(self));
    const QdToolOptions *options = qd_workbench_options(bench_of(self));
    const QdObjectType *type = options->tool == QD_TOOL_OBJECT ? options->object : NULL;
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS)
        type = qd_workbench_is_selected(bench_of(self), object) ? object->type : type;
    const QdBlock *block = type == NULL && qd_tool_paints(options->tool) && options->block != QD_WALL &&
                                   options->block != QD_EMPTY
                               ? qd_level_block(level, options->block)
                               : NULL;
    if (type != NULL || block != NULL)
        open_type(self, type != NULL ? type->name : block->type->name, type == NULL);
    if (block != NULL && qd_level_picture(level, qd_item_text(&block->item, &qd_prop_picture), NULL) != NULL)
        qd_workshop_draw(self, qd_item_text(&block->item, &qd_prop_picture));
    else
        qd_workshop_show(self, gtk_stack_get_visible_child(self->tabs) == self->parts[QD_WORKSHOP_SCRIPT]
                                   ? QD_WORKSHOP_SCRIPT
                                   : (QdWorkshopPart)(self->parts[QD_WORKSHOP_ANIMATE] != NULL));
}

void qd_workshop_go_to(QdWorkshop *self, const char *name, bool is_block, int line)
{
    const QdDefinition *definition = qd_workshop_model_subject(self->model)->definition;
    if (strcmp(definition->name, name) != 0 || definition->is_block != is_block)
        open_type(self, name, is_block);
    qd_workshop_show(self, QD_WORKSHOP_SCRIPT);
    qd_script_pane_go_to(self->parts[QD_WORKSHOP_SCRIPT], line);
}

static void on_line(QdWorkshop *self, int line, QdDiagram *diagram)
{
    qd_workshop_go_to(self, qd_diagram_machine(diagram)->name, qd_diagram_machine(diagram)->is_block, line);
}

static void on_made(GtkWidget *workshop, const char *name, bool is_block)
{
    QdWorkshop *self = QD_WORKSHOP(workshop);
    qd_workshop_show(self, open_type(self, name, is_block) ? QD_WORKSHOP_DRAW : QD_WORKSHOP_ANIMATE);
}

void qd_workshop_make_new(QdWorkshop *self)
{
    qd_new_type_dialog_show(GTK_WIDGET(self), bench_of(self), on_made);
}

void qd_workshop_take_up(QdWorkshop *self)
{
    const QdSubject *subject = qd_workshop_model_subject(self->model);
    if (subject == NULL || subject->definition->is_hidden)
        return;
    qd_workbench_select_item(bench_of(self), 0);
    if (subject->definition->is_block)
        qd_workbench_choose_block(bench_of(self), subject->definition->symbol);
    else
        qd_workbench_choose_object(
            bench_of(self),
            qd_level_find_object_type(qd_workbench_level(bench_of(self)), subject->definition->name, NULL));
}

// The objects, and then the blocks.
static GPtrArray *list_definitions(const QdProgram *program)
{
    GPtrArray *list = g_ptr_array_new();
    for (int blocks = 0; blocks <= 1; blocks++) {
        for (guint i = 0; i < program->definitions->len; i++) {
            if (((const QdDefinition *)program->definitions->pdata[i])->is_block == blocks)
                g_ptr_array_add(list, program->definitions->pdata[i]);
        }
    }
    return list;
}

static void list_subjects(QdWorkshop *self)
{
    const QdSubject *subject = qd_workshop_model_subject(self->model);
    g_autoptr(GPtrArray) definitions = list_definitions(subject->program);
    g_autoptr(GPtrArray) titles = g_ptr_array_new();
    guint chosen = 0;
    for (guint i = 0; i < definitions->len; i++)
        g_ptr_array_add(titles, (char *)qd_definition_title(definitions->pdata[i]));
    g_ptr_array_find(definitions, subject->definition, &chosen);
    self->is_listing = true;
    qd_drop_down_show(self->subjects, titles, chosen);
    self->is_listing = false;
    gtk_widget_set_visible(self->copy_note, subject->is_built_in);
}

static void on_subject(QdWorkshop *self)
{
    g_autoptr(GPtrArray) definitions =
        self->is_listing ? NULL : list_definitions(qd_workshop_model_subject(self->model)->program);
    const guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->subjects));
    if (definitions != NULL && index < definitions->len)
        open_type(self, ((const QdDefinition *)definitions->pdata[index])->name,
                  ((const QdDefinition *)definitions->pdata[index])->is_block);
}

static GtkWidget *command_button_new(const char *icon, const char *label, const char *command)
{
    g_autofree char *action = g_strconcat("win.", command, NULL);
    g_autofree char *tooltip = qd_command_hint_tooltip(command);
    GtkWidget *content = g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", icon, "label", label, NULL);
    return qd_named(g_object_new(GTK_TYPE_BUTTON, "child", content, "action-name", action, "tooltip-text",
                                 tooltip, "has-frame", FALSE, NULL),
                    label);
}

static void add_script_parts(QdWorkshop *self, GtkWidget *bar, GtkWidget *body)
{
    self->subjects = qd_named(gtk_drop_down_new(NULL, NULL), _("Character or block"));
    self->copy_note = qd_label_new(_("Built in: a change makes a copy for this level."), "caption dim-label");
    g_object_set(self->copy_note, "wrap", TRUE, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END,
                 "max-width-chars", 1, NULL);
    g_signal_connect_swapped(self->subjects, "notify::selected", G_CALLBACK(on_subject), self);
    self->parts[QD_WORKSHOP_ANIMATE] = qd_animator_new(self->model);
    self->parts[QD_WORKSHOP_SCRIPT] = qd_script_pane_new(self->model);
    self->parts[QD_WORKSHOP_ROOM] = qd_test_room_new(self->model);
    gtk_stack_add_titled(self->tabs, self->parts[QD_WORKSHOP_ANIMATE], "animate", _("Animate"));
    gtk_stack_add_titled(self->tabs, self->parts[QD_WORKSHOP_SCRIPT], "script", _("Script"));
    GtkWidget *const parts[] = {self->subjects,
                                command_button_new("list-add-symbolic", _("New…"), "new-type"),
                                g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->tabs, "css-classes",
                                             (const char *[]){"linked", "panel-tabs", NULL}, "margin-start",
                                             12, "margin-end", 12, NULL),
                                g_object_new(ADW_TYPE_BIN, "child", self->copy_note, "hexpand", TRUE, NULL),
                                command_button_new("qd-stamp-symbolic", _("Place It"), "place-subject")};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_box_append(GTK_BOX(bar), parts[i]);
    gtk_box_append(GTK_BOX(body), self->parts[QD_WORKSHOP_ROOM]);
    g_signal_connect_swapped(qd_test_room_diagram(self->parts[QD_WORKSHOP_ROOM]), "line", G_CALLBACK(on_line),
                             self);
    g_signal_connect_object(self->model, "changed", G_CALLBACK(list_subjects), self, G_CONNECT_SWAPPED);
    open_type(self, qd_workshop_model_subject(self->model)->definition->name,
              qd_workshop_model_subject(self->model)->definition->is_block);
    list_subjects(self);
}

static void qd_workshop_dispose(GObject *object)
{
    QdWorkshop *self = QD_WORKSHOP(object);
    self->is_listing = true;
    if (self->tabs != NULL)
        g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->tabs), self);
    G_OBJECT_CLASS(qd_workshop_parent_class)->dispose(object);
    g_clear_object(&self->model);
}

static void qd_workshop_class_init(QdWorkshopClass *class)
{
    G_OBJECT_CLASS(class)->dispose = qd_workshop_dispose;
    g_signal_new("changed", QD_TYPE_WORKSHOP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void qd_workshop_init(QdWorkshop *self)
{
}

QdWorkshop *qd_workshop_new(QdWorkbench *bench)
{
    QdWorkshop *self = g_object_new(QD_TYPE_WORKSHOP, NULL);
    self->model = qd_workshop_model_new(bench);
    qd_workshop_model_open(self->model, NULL, false);
    self->tabs = g_object_new(GTK_TYPE_STACK, "hexpand", TRUE, "vexpand", TRUE, NULL);
    self->parts[QD_WORKSHOP_DRAW] = qd_pixel_editor_new(bench);
    gtk_stack_add_titled(self->tabs, self->parts[QD_WORKSHOP_DRAW], "draw", C_("workshop", "Draw"));
    GtkWidget *bar =
        qd_styled(qd_box_new(GTK_ORIENTATION_HORIZONTAL, 6,
                             command_button_new("go-previous-symbolic", _("Level"), "workshop"), NULL),
                  "workshop-bar");
    GtkWidget *body = qd_box_new(GTK_ORIENTATION_HORIZONTAL, 0, GTK_WIDGET(self->tabs), NULL);
    if (qd_workshop_model_subject(self->model) != NULL)
        add_script_parts(self, bar, body);
    adw_bin_set_child(ADW_BIN(self), qd_box_new(GTK_ORIENTATION_VERTICAL, 0, bar, body, NULL));
    g_signal_connect_swapped(self->tabs, "notify::visible-child", G_CALLBACK(announce), self);
    return self;
}

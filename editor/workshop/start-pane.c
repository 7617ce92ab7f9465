#include "start-pane.h"

#include "base/i18n.h"
#include "base/message.h"
#include "common/labels.h"
#include "common/pictures.h"
#include "edit/block-design.h"
#include "level-looks.h"

enum {
    PICTURE_SIZE = 64,
    PICTURE_MARGIN = 8,
};

struct _QdStartPane {
    QdWorkbenchPanel parent;
    GtkWidget *picture, *title, *detail, *refusal, *design, *add_behaviour, *new_type;
};

G_DEFINE_FINAL_TYPE(QdStartPane, qd_start_pane, QD_TYPE_WORKBENCH_PANEL)

const QdBlock *qd_start_pane_block(QdWorkbench *bench)
{
    const QdToolOptions *options = qd_workbench_options(bench);
    return qd_tool_paints(options->tool) || options->tool == QD_TOOL_OBSTACLE
               ? qd_level_block(qd_workbench_level(bench), options->block)
               : NULL;
}

static void qd_start_pane_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdStartPane *self = QD_START_PANE(panel);
    const QdBlock *block = qd_start_pane_block(qd_workbench_panel_bench(self));
    const bool is_own = block != NULL && !qd_block_is_built_in(block);
    const QdLook look = block != NULL ? qd_block_palette_look(level, block) : (QdLook){0};
    const char *refusal = qd_level_behaviour_refusal(level);
    g_autofree char *sentence = refusal != NULL ? qd_message_sentence(refusal) : NULL;
    qd_look_view_set(self->picture, &look);
    gtk_widget_set_visible(self->picture, block != NULL);
    qd_label_show(self->title, block != NULL ? qd_block_label(block) : _("Make something of your own"));
    qd_label_show(
        self->detail,
        is_own ? _("It does what the block that it was made from does. With behaviour, it can do more.")
        : block != NULL ? _("A built-in block stays as it is. One of your own can have other numbers, a "
                            "picture and behaviour.")
                        : _("The game’s own objects stay as they are. Characters and blocks of your own can "
                            "do what you like."));
    qd_label_show(self->refusal, sentence != NULL ? sentence : "");
    gtk_widget_set_visible(self->refusal, refusal != NULL);
    gtk_widget_set_visible(self->design, block != NULL && !is_own);
    gtk_widget_set_visible(self->add_behaviour, is_own && refusal == NULL);
}

void qd_start_pane_focus(QdStartPane *self)
{
    qd_start_pane_update(QD_WORKBENCH_PANEL(self), qd_workbench_panel_level(self));
    gtk_widget_grab_focus(gtk_widget_get_visible(self->design)          ? self->design
                          : gtk_widget_get_visible(self->add_behaviour) ? self->add_behaviour
                                                                        : self->new_type);
}

static void qd_start_pane_class_init(QdStartPaneClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_start_pane_update;
    gtk_widget_class_set_template_from_resource(widget, "/app/quadrille/editor/workshop/start-pane.ui");
    gtk_widget_class_bind_template_child(widget, QdStartPane, title);
    gtk_widget_class_bind_template_child(widget, QdStartPane, detail);
    gtk_widget_class_bind_template_child(widget, QdStartPane, refusal);
    gtk_widget_class_bind_template_child(widget, QdStartPane, design);
    gtk_widget_class_bind_template_child(widget, QdStartPane, add_behaviour);
    gtk_widget_class_bind_template_child(widget, QdStartPane, new_type);
}

static void qd_start_pane_init(QdStartPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->picture = qd_look_view_new_whole(PICTURE_SIZE, PICTURE_MARGIN);
    gtk_widget_set_halign(self->picture, GTK_ALIGN_CENTER);
    gtk_box_prepend(GTK_BOX(self), self->picture);
}

GtkWidget *qd_start_pane_new(QdWorkbench *bench)
{
    return g_object_new(QD_TYPE_START_PANE, "workbench", bench, NULL);
}

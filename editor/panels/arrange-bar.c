#include "arrange-bar.h"

#include "command-button.h"
#include "common/layout.h"
#include "edit/arrange.h"

struct _QdArrangeBar {
    QdWorkbenchPanel parent;
};

G_DEFINE_FINAL_TYPE(QdArrangeBar, qd_arrange_bar, QD_TYPE_WORKBENCH_PANEL)

static void qd_arrange_bar_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    gtk_widget_set_visible(GTK_WIDGET(panel), qd_workbench_has_objects(qd_workbench_panel_bench(panel), 2));
}

static void qd_arrange_bar_class_init(QdArrangeBarClass *class)
{
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_arrange_bar_update;
    g_type_ensure(QD_TYPE_COMMAND_BUTTON);
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(class), QD_PANEL_RESOURCES "arrange-bar.ui");
}

static void qd_arrange_bar_init(QdArrangeBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_keep_left_to_right(GTK_WIDGET(self));
}

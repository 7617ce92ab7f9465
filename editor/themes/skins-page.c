#include "skins-page.h"

#include "edit/picks.h"
#include "panels/skin-row.h"
#include "renderers.h"
#include "resources.h"

struct _QdSkinsPage {
    QdWorkbenchPanel parent;
    GtkWidget *blocks, *figures_heading, *figures;
};

G_DEFINE_FINAL_TYPE(QdSkinsPage, qd_skins_page, QD_TYPE_WORKBENCH_PANEL)

static GtkWidget *add_row(QdSkinsPage *self, GtkWidget *box)
{
    GtkWidget *row = qd_skin_row_new(qd_workbench_panel_bench(self));
    gtk_box_append(GTK_BOX(box), row);
    return row;
}

static void qd_skins_page_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdSkinsPage *self = QD_SKINS_PAGE(panel);
    g_autoptr(GArray) picks = qd_picks_list(level);
    GtkWidget *row = gtk_widget_get_first_child(self->blocks);
    for (guint i = 0; i < picks->len; i++) {
        const QdBlock *block = g_array_index(picks, QdPick, i).block;
        if (block == NULL || g_array_index(picks, QdPick, i).is_new)
            continue;
        row = row != NULL ? row : add_row(self, self->blocks);
        qd_skin_row_show_block(row, block);
        row = gtk_widget_get_next_sibling(row);
    }
    while (row != NULL) {
        GtkWidget *spare = row;
        row = gtk_widget_get_next_sibling(row);
        gtk_box_remove(GTK_BOX(self->blocks), spare);
    }
}

static void qd_skins_page_setup(QdWorkbenchPanel *panel, QdWorkbench *bench)
{
    QdSkinsPage *self = QD_SKINS_PAGE(panel);
    const QdGameFigures *cast = qd_renderer_of(qd_workbench_level(bench))->looks.figures;
    gtk_widget_set_visible(self->figures_heading, cast != NULL);
    for (size_t i = 0; cast != NULL && cast->figures[i].drawing != NULL; i++)
        qd_skin_row_show_figure(add_row(self, self->figures), &cast->figures[i]);
}

static void qd_skins_page_class_init(QdSkinsPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_WORKBENCH_PANEL_CLASS(class)->setup = qd_skins_page_setup;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_skins_page_update;
    gtk_widget_class_set_template_from_resource(widget, QD_THEME_RESOURCES "skins-page.ui");
    gtk_widget_class_bind_template_child(widget, QdSkinsPage, blocks);
    gtk_widget_class_bind_template_child(widget, QdSkinsPage, figures_heading);
    gtk_widget_class_bind_template_child(widget, QdSkinsPage, figures);
}

static void qd_skins_page_init(QdSkinsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

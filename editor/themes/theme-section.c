#include "theme-section.h"

#include "art/themes.h"
#include "base/i18n.h"
#include "common/labels.h"
#include "edit/theme-choice.h"
#include "resources.h"
#include "theme-card.h"

struct _QdThemeSection {
    QdWorkbenchPanel parent;
    GtkFlowBox *cards;
    GtkWidget *note, *buttons, *follow;
};

G_DEFINE_FINAL_TYPE(QdThemeSection, qd_theme_section, QD_TYPE_WORKBENCH_PANEL)

static void on_selected(QdThemeSection *self)
{
    g_autoptr(GList) selected = gtk_flow_box_get_selected_children(self->cards);
    if (selected != NULL)
        qd_theme_choose(qd_workbench_panel_document(self), qd_theme_card_name(selected->data));
}

static void on_follow(QdThemeSection *self)
{
    QdDocument *document = qd_workbench_panel_document(self);
    gtk_widget_child_focus(GTK_WIDGET(self->cards), GTK_DIR_TAB_FORWARD);
    qd_theme_choose(document, qd_project_theme_name(qd_document_project(document)));
}

static void show_cards(QdThemeSection *self, const QdLevel *level)
{
    g_autoptr(GPtrArray) themes = qd_themes_list(level);
    g_signal_handlers_block_by_func(self->cards, on_selected, self);
    for (guint i = 0; i < themes->len; i++) {
        if (gtk_flow_box_get_child_at_index(self->cards, (int)i) == NULL)
            gtk_flow_box_append(self->cards, qd_theme_card_new());
        GtkFlowBoxChild *card = gtk_flow_box_get_child_at_index(self->cards, (int)i);
        qd_theme_card_show(QD_THEME_CARD(card), level, themes->pdata[i]);
        if (themes->pdata[i] == qd_level_theme(level))
            gtk_flow_box_select_child(self->cards, card);
    }
    GtkFlowBoxChild *spare = NULL;
    while ((spare = gtk_flow_box_get_child_at_index(self->cards, (int)themes->len)) != NULL)
        gtk_flow_box_remove(self->cards, GTK_WIDGET(spare));
    g_signal_handlers_unblock_by_func(self->cards, on_selected, self);
}

static void qd_theme_section_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdThemeSection *self = QD_THEME_SECTION(panel);
    // The game's themes are read only when they are first wanted.
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    show_cards(self, level);
    const QdProject *project = qd_document_project(qd_workbench_panel_document(self));
    const bool follows = qd_level_follows_project_theme(level);
    const bool could_follow = !follows && qd_project_theme_name(project) != NULL;
    qd_label_show(self->note, follows ? _("The project chooses this theme.")
                                      : _("This level differs from the project’s theme."));
    gtk_widget_set_visible(self->note, follows || could_follow);
    gtk_widget_set_visible(self->buttons, project != NULL && !follows);
    gtk_widget_set_visible(self->follow, could_follow);
}

static void qd_theme_section_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(qd_theme_section_parent_class)->map(widget);
    qd_workbench_panel_queue_update(widget);
}

// The cards change their selection as they go.
static void qd_theme_section_dispose(GObject *object)
{
    QdThemeSection *self = QD_THEME_SECTION(object);
    if (self->cards != NULL)
        g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->cards), self);
    G_OBJECT_CLASS(qd_theme_section_parent_class)->dispose(object);
}

static void qd_theme_section_class_init(QdThemeSectionClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qd_theme_section_dispose;
    widget->map = qd_theme_section_map;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_theme_section_update;
    gtk_widget_class_set_template_from_resource(widget, QD_THEME_RESOURCES "theme-section.ui");
    gtk_widget_class_bind_template_child(widget, QdThemeSection, cards);
    gtk_widget_class_bind_template_child(widget, QdThemeSection, note);
    gtk_widget_class_bind_template_child(widget, QdThemeSection, buttons);
    gtk_widget_class_bind_template_child(widget, QdThemeSection, follow);
    gtk_widget_class_bind_template_callback(widget, on_selected);
    gtk_widget_class_bind_template_callback(widget, on_follow);
}

static void qd_theme_section_init(QdThemeSection *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

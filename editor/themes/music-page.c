#include "music-page.h"

#include "art/themes.h"
#include "base/i18n.h"
#include "edit/theme-choice.h"
#include "level/art-properties.h"
#include "level/query.h"
#include "panels/music-chooser.h"
#include "resources.h"

struct _QdMusicPage {
    QdWorkbenchPanel parent;
    QdMusicChooser *music;
    GtkWidget *warning;
};

G_DEFINE_FINAL_TYPE(QdMusicPage, qd_music_page, QD_TYPE_WORKBENCH_PANEL)

static void on_chosen(QdMusicPage *self, const char *music)
{
    qd_item_set_text(qd_theme_begin(qd_workbench_panel_document(self)), &qd_prop_music, music);
    qd_theme_commit(qd_workbench_panel_document(self), C_("edit", "Change the music"), NULL);
}

static void qd_music_page_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdMusicPage *self = QD_MUSIC_PAGE(panel);
    if (qd_level_theme(level) != NULL)
        qd_music_chooser_show(self->music, level, qd_level_theme(level));
    gtk_widget_set_visible(self->warning, qd_item_has(qd_level_settings(level), &qd_prop_music));
}

static void qd_music_page_class_init(QdMusicPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_music_page_update;
    g_type_ensure(QD_TYPE_MUSIC_CHOOSER);
    gtk_widget_class_set_template_from_resource(widget, QD_THEME_RESOURCES "music-page.ui");
    gtk_widget_class_bind_template_child(widget, QdMusicPage, music);
    gtk_widget_class_bind_template_child(widget, QdMusicPage, warning);
    gtk_widget_class_bind_template_callback(widget, on_chosen);
}

static void qd_music_page_init(QdMusicPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

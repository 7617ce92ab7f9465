#include "sound-section.h"

#include "base/i18n.h"
#include "common/sound.h"
#include "effect-row.h"
#include "home-bar.h"
#include "level/art-properties.h"
#include "level/query.h"
#include "model-box.h"
#include "music-chooser.h"
#include "sound-row.h"

struct _QdSoundSection {
    QdWorkbenchPanel parent;
    QdMusicChooser *music;
    QdModelBox *rows;
    GtkWidget *music_row, *hint, *expander, *effects;
    QdItemList *sounds;
};

G_DEFINE_FINAL_TYPE(QdSoundSection, qd_sound_section, QD_TYPE_WORKBENCH_PANEL)

static void on_music_chosen(QdSoundSection *self, const char *music)
{
    QdLevel *level = qd_workbench_begin(qd_workbench_panel_bench(self));
    qd_item_set_text(qd_level_edit(level, QD_SETTINGS, 0), &qd_prop_music, music);
    qd_document_commit(qd_workbench_panel_document(self), C_("edit", "Change the music"));
}

// The rows are made only when they are first wanted, since a game has up to two dozen.
static void show_effects(QdSoundSection *self, const QdLevel *level)
{
    if (!gtk_expander_get_expanded(GTK_EXPANDER(self->expander)))
        return;
    const bool is_empty = gtk_widget_get_first_child(self->effects) == NULL;
    for (size_t i = 0; is_empty && qd_level_effect_at(level, i) != NULL; i++)
        gtk_box_append(GTK_BOX(self->effects),
                       qd_effect_row_new(qd_workbench_panel_bench(self), qd_level_effect_at(level, i)));
    for (GtkWidget *row = gtk_widget_get_first_child(self->effects); row != NULL;
         row = gtk_widget_get_next_sibling(row))
        qd_effect_row_show(QD_EFFECT_ROW(row), level);
}

static void qd_sound_section_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdSoundSection *self = QD_SOUND_SECTION(panel);
    const QdItem *settings = qd_level_settings(level);
    const bool has_sounds = qd_level_count(level, QD_SOUNDS) > 0;
    gtk_widget_set_visible(GTK_WIDGET(self), qd_item_find_property(settings, qd_prop_music.name) != NULL);
    qd_music_chooser_show(self->music, level, settings);
    qd_item_list_set_level(self->sounds, level);
    gtk_widget_set_visible(GTK_WIDGET(self->rows), has_sounds);
    gtk_widget_set_visible(self->hint, !has_sounds);
    show_effects(self, level);
}

static void qd_sound_section_setup(QdWorkbenchPanel *panel, QdWorkbench *bench)
{
    GtkWidget *home = qd_home_bar_new_compact(bench);
    qd_home_bar_show(home, qd_asset(QD_ASSET_SETTING, qd_prop_music.name));
    gtk_box_append(GTK_BOX(QD_SOUND_SECTION(panel)->music_row), home);
}

// The panel can scroll only once the list has been laid out.
static gboolean come_into_view(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    const QdSoundSection *self = QD_SOUND_SECTION(widget);
    if (gtk_widget_get_visible(self->effects) && gtk_widget_get_height(self->effects) == 0)
        return G_SOURCE_CONTINUE;
    GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
    double top = 0;
    gtk_widget_translate_coordinates(widget, gtk_viewport_get_child(GTK_VIEWPORT(viewport)), 0, 0, NULL,
                                     &top);
    gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(viewport), FALSE);
    gtk_widget_grab_focus(GTK_WIDGET(self->music));
    gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(viewport), TRUE);
    gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)), top);
    return G_SOURCE_REMOVE;
}

void qd_sound_section_reveal(QdSoundSection *self)
{
    gtk_expander_set_expanded(GTK_EXPANDER(self->expander), TRUE);
    gtk_widget_add_tick_callback(GTK_WIDGET(self), come_into_view, NULL, NULL);
}

static GtkWidget *create_row(void *sound, void *self)
{
    return qd_sound_row_new(qd_workbench_panel_bench(self), sound);
}

static void qd_sound_section_finalize(GObject *object)
{
    g_object_unref(QD_SOUND_SECTION(object)->sounds);
    G_OBJECT_CLASS(qd_sound_section_parent_class)->finalize(object);
}

static void qd_sound_section_class_init(QdSoundSectionClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_sound_section_finalize;
    QD_WORKBENCH_PANEL_CLASS(class)->setup = qd_sound_section_setup;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_sound_section_update;
    g_type_ensure(QD_TYPE_MUSIC_CHOOSER);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "sound-section.ui");
    gtk_widget_class_bind_template_child(widget, QdSoundSection, music);
    gtk_widget_class_bind_template_child(widget, QdSoundSection, music_row);
    gtk_widget_class_bind_template_child(widget, QdSoundSection, rows);
    gtk_widget_class_bind_template_child(widget, QdSoundSection, hint);
    gtk_widget_class_bind_template_child(widget, QdSoundSection, expander);
    gtk_widget_class_bind_template_child(widget, QdSoundSection, effects);
    gtk_widget_class_bind_template_callback(widget, on_music_chosen);
    gtk_widget_class_bind_template_callback(widget, qd_sound_stop_effects);
    gtk_widget_class_bind_template_callback(widget, qd_workbench_panel_queue_update);
}

static void qd_sound_section_init(QdSoundSection *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->sounds = qd_item_list_new(QD_SOUNDS);
    qd_model_box_bind(self->rows, G_LIST_MODEL(self->sounds), create_row, self);
}

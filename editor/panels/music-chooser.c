#include "music-chooser.h"

#include "base/i18n.h"
#include "common/dialogs.h"
#include "common/labels.h"
#include "common/sound.h"
#include "level/art-properties.h"
#include "menus.h"
#include "panel-widgets.h"

enum {
    LONGEST_LABEL = 40
};

struct _QdMusicChooser {
    GtkBox parent;
    GtkWidget *menu, *listen;
    GPtrArray *values; ///< Of the menu's choices.
    const QdTune *tune;
    QdItem *sound;
    bool is_listening, is_showing;
};

G_DEFINE_FINAL_TYPE(QdMusicChooser, qd_music_chooser, GTK_TYPE_BOX)

bool qd_listening_check(GtkWidget *parent, bool is_music)
{
    if (!qd_sound_is_on(is_music))
        qd_dialog_tell(parent, _("The sound is turned off"),
                       _("Turn it on, or raise its volume, in the preferences."));
    return qd_sound_is_on(is_music);
}

static void show_listening(QdMusicChooser *self, bool is_listening)
{
    self->is_listening = is_listening;
    gtk_button_set_icon_name(GTK_BUTTON(self->listen),
                             is_listening ? "media-playback-stop-symbolic" : "audio-volume-high-symbolic");
    qd_explained(self->listen, is_listening ? _("Stop the Music") : _("Listen to the Music"));
}

static void stop(void *data)
{
    QdMusicChooser *self = data;
    if (self->is_listening)
        qd_sound_stop_music(self);
    show_listening(self, false);
}

static void start(QdMusicChooser *self)
{
    qd_sound_rewind_music();
    qd_sound_play_music((QdMusic){self->tune, (const QdSound *)self->sound}, self, stop);
    show_listening(self, true);
}

static void on_listen(QdMusicChooser *self)
{
    if (self->is_listening)
        stop(self);
    else if (qd_listening_check(GTK_WIDGET(self), true))
        start(self);
}

static void on_selected(QdMusicChooser *self)
{
    const guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->menu));
    if (self->is_showing || index >= self->values->len)
        return;
    g_autofree char *value = g_strdup(self->values->pdata[index]);
    g_signal_emit_by_name(self, "chosen", value);
}

// Takes the label.
static void add_choice(QdMusicChooser *self, GPtrArray *labels, const char *value, char *label)
{
    g_ptr_array_add(self->values, g_strdup(value));
    g_ptr_array_add(labels, label);
}

static void add_tunes(QdMusicChooser *self, GPtrArray *labels, const QdLevel *level, bool of_its_game)
{
    const QdSchema *game = NULL;
    const QdTune *tune = NULL;
    for (size_t i = 0; (tune = qd_tune_at(i, &game)) != NULL; i++) {
        const char *title = qd_translate("tune", tune->title);
        if ((game == qd_level_schema(level)) != of_its_game)
            continue;
        add_choice(self, labels, tune->name,
                   of_its_game ? g_strdup(title)
                               // Translators: a tune, and the game that it comes from.
                               : g_strdup_printf(C_("tune", "%s (%s)"), title, qd_schema_label(game)));
    }
}

static void show_choices(QdMusicChooser *self, const QdLevel *level, const QdItem *holder)
{
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(self->values, 0);
    add_choice(self, labels, "",
               g_strdup(holder->kind == QD_SETTINGS ? _("The theme’s music") : _("The game’s music")));
    add_choice(self, labels, QD_NO_MUSIC, g_strdup(_("No music")));
    QD_FOR_ITEMS(QdItem, sound, level, QD_SOUNDS) {
        const char *name = qd_item_text(sound, &qd_prop_name);
        add_choice(self, labels, name, qd_shorten(name, LONGEST_LABEL));
    }
    add_tunes(self, labels, level, true);
    add_tunes(self, labels, level, false);
    const char *value = qd_item_text(holder, &qd_prop_music);
    guint chosen = labels->len;
    if (!g_ptr_array_find_with_equal_func(self->values, value, g_str_equal, &chosen)) {
        g_autofree char *name = qd_shorten(value, LONGEST_LABEL);
        add_choice(self, labels, value, g_strdup_printf(C_("music", "%s (missing)"), name));
    }
    self->is_showing = true;
    qd_drop_down_show(self->menu, labels, chosen);
    self->is_showing = false;
}

static GBytes *file_of(const QdItem *sound)
{
    return sound != NULL ? ((const QdSound *)sound)->picture : NULL;
}

void qd_music_chooser_show(QdMusicChooser *self, const QdLevel *level, const QdItem *holder)
{
    show_choices(self, level, holder);
    const QdMusic music = qd_level_music_of(level, holder);
    const bool is_other =
        music.tune != self->tune || file_of((const QdItem *)music.sound) != file_of(self->sound);
    qd_item_unref(self->sound);
    self->tune = music.tune;
    self->sound = music.sound != NULL ? qd_item_ref(&music.sound->item) : NULL;
    const bool is_silent = music.tune == NULL && music.sound == NULL;
    gtk_widget_set_sensitive(self->listen, !is_silent);
    if (is_silent)
        stop(self);
    else if (is_other && self->is_listening)
        start(self);
}

static gboolean qd_music_chooser_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(QD_MUSIC_CHOOSER(widget)->menu);
}

static void qd_music_chooser_finalize(GObject *object)
{
    QdMusicChooser *self = QD_MUSIC_CHOOSER(object);
    g_ptr_array_unref(self->values);
    qd_item_unref(self->sound);
    G_OBJECT_CLASS(qd_music_chooser_parent_class)->finalize(object);
}

static void qd_music_chooser_class_init(QdMusicChooserClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_music_chooser_finalize;
    widget->grab_focus = qd_music_chooser_grab_focus;
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "music-chooser.ui");
    gtk_widget_class_bind_template_child(widget, QdMusicChooser, menu);
    gtk_widget_class_bind_template_child(widget, QdMusicChooser, listen);
    gtk_widget_class_bind_template_callback(widget, on_listen);
    gtk_widget_class_bind_template_callback(widget, on_selected);
    gtk_widget_class_bind_template_callback(widget, stop);
    g_signal_new("chosen", QD_TYPE_MUSIC_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
}

static void qd_music_chooser_init(QdMusicChooser *self)
{
    self->values = g_ptr_array_new_with_free_func(g_free);
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_drop_down_set_up(self->menu, NULL, NULL);
    show_listening(self, false);
}

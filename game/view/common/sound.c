#include "sound.h"

#include "desktop.h"
#include "speaker.h"

G_DECLARE_FINAL_TYPE(QdSound, qd_sound, QD, SOUND, GObject)

struct _QdSound {
    GObject parent;
    QdSpeaker *speaker;
};

G_DEFINE_FINAL_TYPE(QdSound, qd_sound, G_TYPE_OBJECT)

static double volume(const char *key)
{
    return g_settings_get_boolean(qd_preferences(), "muted")
               ? 0
               : g_settings_get_int(qd_preferences(), key) / 100.0;
}

static void follow_volumes(QdSound *self)
{
    qd_speaker_set_volumes(self->speaker, volume("effects-volume"), volume("music-volume"));
}

static QdSpeaker *speaker(void)
{
    return QD_SOUND(qd_desktop_singleton(qd_sound_get_type()))->speaker;
}

void qd_sound_play(const QdTone *tone)
{
    qd_speaker_play(speaker(), tone);
}

void qd_sound_play_music(const QdTune *tune)
{
    qd_speaker_play_music(speaker(), tune);
}

static void qd_sound_finalize(GObject *object)
{
    qd_speaker_free(QD_SOUND(object)->speaker);
    G_OBJECT_CLASS(qd_sound_parent_class)->finalize(object);
}

static void qd_sound_class_init(QdSoundClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_sound_finalize;
}

static void qd_sound_init(QdSound *self)
{
    self->speaker = qd_speaker_new();
    g_signal_connect_object(qd_preferences(), "changed", G_CALLBACK(follow_volumes), self, G_CONNECT_SWAPPED);
    follow_volumes(self);
}

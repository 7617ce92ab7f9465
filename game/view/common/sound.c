#include "sound.h"

#include "desktop.h"
#include "speaker.h"

G_DECLARE_FINAL_TYPE(QdSoundOutput, qd_sound_output, QD, SOUND_OUTPUT, GObject)

struct _QdSoundOutput {
    GObject parent;
    QdSpeaker *speaker;
};

G_DEFINE_FINAL_TYPE(QdSoundOutput, qd_sound_output, G_TYPE_OBJECT)

static double volume(const char *key)
{
    return g_settings_get_boolean(qd_preferences(), "muted")
               ? 0
               : g_settings_get_int(qd_preferences(), key) / 100.0;
}

static void follow_volumes(QdSoundOutput *self)
{
    qd_speaker_set_volumes(self->speaker, volume("effects-volume"), volume("music-volume"));
}

static QdSpeaker *speaker(void)
{
    return QD_SOUND_OUTPUT(qd_desktop_singleton(qd_sound_output_get_type()))->speaker;
}

void qd_sound_play(const QdTone *tone)
{
    qd_speaker_play(speaker(), tone);
}

void qd_sound_play_music(const QdTune *tune)
{
    qd_speaker_play_music(speaker(), tune);
}

static void qd_sound_output_finalize(GObject *object)
{
    qd_speaker_free(QD_SOUND_OUTPUT(object)->speaker);
    G_OBJECT_CLASS(qd_sound_output_parent_class)->finalize(object);
}

static void qd_sound_output_class_init(QdSoundOutputClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_sound_output_finalize;
}

static void qd_sound_output_init(QdSoundOutput *self)
{
    self->speaker = qd_speaker_new();
    g_signal_connect_object(qd_preferences(), "changed", G_CALLBACK(follow_volumes), self, G_CONNECT_SWAPPED);
    follow_volumes(self);
}

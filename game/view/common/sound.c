#include "sound.h"

#include "clips.h"
#include "desktop.h"
#include "speaker.h"

G_DECLARE_FINAL_TYPE(QdSoundOutput, qd_sound_output, QD, SOUND_OUTPUT, GObject)

struct _QdSoundOutput {
    GObject parent;
    QdSpeaker *speaker;
    void *owner; ///< Of the music, or NULL.
    void (*lost)(void *owner);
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

static QdSoundOutput *output(void)
{
    return qd_desktop_singleton(qd_sound_output_get_type());
}

bool qd_sound_is_on(bool for_music)
{
    return volume(for_music ? "music-volume" : "effects-volume") > 0;
}

void qd_sound_play(const QdTone *tone)
{
    qd_speaker_play(output()->speaker, tone);
}

void qd_sound_play_effect(const QdLevel *level, const QdSoundEffect *effect)
{
    const QdSound *sound = qd_level_replacement(level, effect);
    g_autoptr(QdClip) clip = sound != NULL ? qd_clip_of(sound) : NULL;
    if (clip != NULL && !qd_clip_has_failed(clip))
        qd_speaker_play_clip(output()->speaker, clip);
    else
        qd_sound_play(&effect->tone);
}

void qd_sound_stop_effects(void)
{
    qd_speaker_stop_clips(output()->speaker);
}

void qd_sound_play_music(QdMusic music, void *owner, void (*lost)(void *owner))
{
    QdSoundOutput *self = output();
    if (self->owner != NULL && self->owner != owner && self->lost != NULL)
        self->lost(self->owner);
    self->owner = owner;
    self->lost = lost;
    g_autoptr(QdClip) clip = music.sound != NULL ? qd_clip_of(music.sound) : NULL;
    qd_speaker_play_music(self->speaker, music.tune, clip);
}

void qd_sound_stop_music(void *owner)
{
    if (output()->owner != owner)
        return;
    output()->owner = NULL;
    qd_speaker_pause_music(output()->speaker);
}

void qd_sound_rewind_music(void)
{
    qd_speaker_play_music(output()->speaker, NULL, NULL);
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

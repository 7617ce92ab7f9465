#include "sound.h"

#include "desktop.h"

#include <SDL.h>

enum {
    BUFFER_SAMPLES = 1024
};

G_DECLARE_FINAL_TYPE(QdSound, qd_sound, QD, SOUND, GObject)

struct _QdSound {
    GObject parent;
    bool has_tried, plays_music;
    SDL_AudioDeviceID device;
    const QdTune *tune;
    QdSynth synth; ///< Shared with the audio thread, under the device's lock.
};

G_DEFINE_FINAL_TYPE(QdSound, qd_sound, G_TYPE_OBJECT)

static void mix(void *synth, Uint8 *stream, int size)
{
    qd_synth_fill(synth, (float *)stream, (size_t)size / sizeof(float));
}

static double volume(const char *key)
{
    return g_settings_get_boolean(qd_preferences(), "muted")
               ? 0
               : g_settings_get_int(qd_preferences(), key) / 100.0;
}

// The device is opened for the first sound that anyone would hear.
static void open_device(QdSound *self)
{
    if (self->has_tried)
        return;
    self->has_tried = true;
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    const SDL_AudioSpec wanted = {.freq = QD_SAMPLE_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 1,
                                  .samples = BUFFER_SAMPLES,
                                  .callback = mix,
                                  .userdata = &self->synth};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        self->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (self->device != 0)
        SDL_PauseAudioDevice(self->device, 0);
}

static void follow_volumes(QdSound *self)
{
    const double effects = volume("effects-volume");
    const double music = self->plays_music ? volume("music-volume") : 0;
    if (music > 0)
        open_device(self);
    SDL_LockAudioDevice(self->device);
    self->synth.effects_volume = effects;
    self->synth.music_volume = music;
    SDL_UnlockAudioDevice(self->device);
}

void qd_sound_play(const QdTone *tone)
{
    QdSound *self = qd_desktop_singleton(qd_sound_get_type());
    if (self->synth.effects_volume == 0 || tone->seconds <= 0)
        return;
    open_device(self);
    SDL_LockAudioDevice(self->device);
    qd_synth_play(&self->synth, tone);
    SDL_UnlockAudioDevice(self->device);
}

void qd_sound_play_music(const QdTune *tune)
{
    QdSound *self = qd_desktop_singleton(qd_sound_get_type());
    self->plays_music = tune != NULL;
    if (tune != NULL && tune != self->tune) {
        self->tune = tune;
        SDL_LockAudioDevice(self->device);
        qd_synth_set_tune(&self->synth, tune);
        SDL_UnlockAudioDevice(self->device);
    }
    follow_volumes(self);
}

static void qd_sound_finalize(GObject *object)
{
    if (QD_SOUND(object)->device != 0)
        SDL_CloseAudioDevice(QD_SOUND(object)->device);
    G_OBJECT_CLASS(qd_sound_parent_class)->finalize(object);
}

static void qd_sound_class_init(QdSoundClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_sound_finalize;
}

static void qd_sound_init(QdSound *self)
{
    g_signal_connect_object(qd_preferences(), "changed", G_CALLBACK(follow_volumes), self, G_CONNECT_SWAPPED);
    follow_volumes(self);
}

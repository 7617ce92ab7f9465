#include "sound.h"

#include "desktop.h"

#include <SDL.h>

enum {
    BUFFER_SAMPLES = 1024,
    /// Each failure adds a second to the wait, since ALSA logs every one.
    MAX_RETRY_SECONDS = 10,
};

G_DECLARE_FINAL_TYPE(QdSound, qd_sound, QD, SOUND, GObject)

struct _QdSound {
    GObject parent;
    bool plays_music;
    guint retry; ///< Runs after each look at the device, and all the while that music plays.
    guint failures;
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

// The subsystem goes too: a sound server that has restarted needs a new connection.
static void close_device(QdSound *self)
{
    if (self->device != 0)
        SDL_CloseAudioDevice(self->device);
    self->device = 0;
    if (SDL_WasInit(SDL_INIT_AUDIO) != 0)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

// SDL stops a device that it has lost.
static bool has_device(const QdSound *self)
{
    return self->device != 0 && SDL_GetAudioDeviceStatus(self->device) != SDL_AUDIO_STOPPED;
}

static void open_device(QdSound *self)
{
    close_device(self);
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
    self->failures = self->device != 0 ? 0 : self->failures + 1;
}

static void want_device(QdSound *self);

static gboolean retry(void *data)
{
    QdSound *self = data;
    self->retry = 0;
    if (self->synth.music_volume > 0)
        want_device(self);
    return G_SOURCE_REMOVE;
}

// The device is opened only for a sound that someone would hear.
static void want_device(QdSound *self)
{
    if (self->retry != 0)
        return;
    if (!has_device(self))
        open_device(self);
    self->retry = g_timeout_add_seconds(CLAMP(self->failures, 1, MAX_RETRY_SECONDS), retry, self);
}

static void follow_volumes(QdSound *self)
{
    const double effects = volume("effects-volume");
    const double music = self->plays_music ? volume("music-volume") : 0;
    if (music > 0)
        want_device(self);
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
    want_device(self);
    if (!has_device(self))
        return;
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
    g_clear_handle_id(&QD_SOUND(object)->retry, g_source_remove);
    close_device(QD_SOUND(object));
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

#include "speaker.h"

#include "mixer.h"

#include <SDL.h>

enum {
    BUFFER_SAMPLES = 1024,
    /// Each failure adds a second to the wait, since ALSA logs every one.
    MAX_RETRY_SECONDS = 10,
};

struct QdSpeaker {
    double music_volume; ///< As it was set. The mixer has 0 while no music plays.
    bool plays_music;
    guint retry; ///< Runs after each look at the device, and all the while that music plays.
    guint failures;
    SDL_AudioDeviceID device;
    QdMixer mixer; ///< Shared with the audio thread, under the device's lock.
};

static void mix(void *mixer, Uint8 *stream, int size)
{
    qd_mixer_fill(mixer, (float *)stream, (size_t)size / (2 * sizeof(float)));
}

// The subsystem goes too: a sound server that has restarted needs a new connection.
static void close_device(QdSpeaker *self)
{
    if (self->device != 0)
        SDL_CloseAudioDevice(self->device);
    self->device = 0;
    if (SDL_WasInit(SDL_INIT_AUDIO) != 0)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

// SDL stops a device that it has lost.
static bool has_device(const QdSpeaker *self)
{
    return self->device != 0 && SDL_GetAudioDeviceStatus(self->device) != SDL_AUDIO_STOPPED;
}

static void open_device(QdSpeaker *self)
{
    close_device(self);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    const SDL_AudioSpec wanted = {.freq = QD_SAMPLE_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 2,
                                  .samples = BUFFER_SAMPLES,
                                  .callback = mix,
                                  .userdata = &self->mixer};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        self->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (self->device != 0)
        SDL_PauseAudioDevice(self->device, 0);
    self->failures = self->device != 0 ? 0 : self->failures + 1;
}

static void want_device(QdSpeaker *self);

static gboolean retry(void *data)
{
    QdSpeaker *self = data;
    self->retry = 0;
    if (self->mixer.music_volume > 0)
        want_device(self);
    return G_SOURCE_REMOVE;
}

// The device is opened only for a sound that someone would hear.
static void want_device(QdSpeaker *self)
{
    if (self->retry != 0)
        return;
    if (!has_device(self))
        open_device(self);
    self->retry = g_timeout_add_seconds(CLAMP(self->failures, 1, MAX_RETRY_SECONDS), retry, self);
}

void qd_speaker_set_volumes(QdSpeaker *self, double effects, double music)
{
    self->music_volume = music;
    music = self->plays_music ? music : 0;
    if (music > 0)
        want_device(self);
    SDL_LockAudioDevice(self->device);
    self->mixer.effects_volume = effects;
    self->mixer.music_volume = music;
    SDL_UnlockAudioDevice(self->device);
}

static bool can_play_effects(QdSpeaker *self)
{
    if (self->mixer.effects_volume == 0)
        return false;
    want_device(self);
    return has_device(self);
}

void qd_speaker_play(QdSpeaker *self, const QdTone *tone)
{
    if (!can_play_effects(self))
        return;
    SDL_LockAudioDevice(self->device);
    qd_synth_play(&self->mixer.synth, tone);
    SDL_UnlockAudioDevice(self->device);
}

void qd_speaker_play_clip(QdSpeaker *self, QdClip *clip)
{
    if (!can_play_effects(self))
        return;
    SDL_LockAudioDevice(self->device);
    qd_mixer_play_clip(&self->mixer, clip);
    SDL_UnlockAudioDevice(self->device);
}

void qd_speaker_stop_clips(QdSpeaker *self)
{
    SDL_LockAudioDevice(self->device);
    qd_mixer_stop_clips(&self->mixer);
    SDL_UnlockAudioDevice(self->device);
}

void qd_speaker_play_music(QdSpeaker *self, const QdTune *tune, QdClip *clip)
{
    self->plays_music = tune != NULL || clip != NULL;
    SDL_LockAudioDevice(self->device);
    qd_mixer_set_music(&self->mixer, tune, clip);
    SDL_UnlockAudioDevice(self->device);
    qd_speaker_set_volumes(self, self->mixer.effects_volume, self->music_volume);
}

void qd_speaker_pause_music(QdSpeaker *self)
{
    self->plays_music = false;
    qd_speaker_set_volumes(self, self->mixer.effects_volume, self->music_volume);
}

QdSpeaker *qd_speaker_new(void)
{
    return g_new0(QdSpeaker, 1);
}

void qd_speaker_free(QdSpeaker *self)
{
    g_clear_handle_id(&self->retry, g_source_remove);
    close_device(self);
    qd_mixer_clear(&self->mixer);
    g_free(self);
}

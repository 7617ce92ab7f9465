#include "sound.h"

#include "base/file.h"
#include "base/random.h"

#include <SDL.h>
#include <math.h>

#define GROUP "sound"

enum {
    RATE = 44100,
    BUFFER_SAMPLES = 1024,
    VOICES = 12,
    SETTINGS_FORMAT = 1,
};

enum {
    PROP_VOLUME = 1,
    PROP_MUTED
};

typedef struct {
    QdTone tone;
    double seconds, phase, noise;
} Voice;

struct _QdSound {
    GObject parent;
    double volume;
    bool is_muted, has_tried;
    SDL_AudioDeviceID device;
    /// Shared with the audio thread, under the device's lock.
    Voice voices[VOICES];
    size_t next_voice;
    QdRandom random;
};

G_DEFINE_FINAL_TYPE(QdSound, qd_sound, G_TYPE_OBJECT)

static double next_sample(Voice *voice, QdRandom *random)
{
    const QdTone *tone = &voice->tone;
    const double progress = voice->seconds / tone->seconds;
    const double glide = tone->steps > 1 ? floor(progress * tone->steps) / (tone->steps - 1) : progress;
    const double hertz = tone->from_hertz * pow(tone->to_hertz / tone->from_hertz, glide);
    voice->seconds += 1.0 / RATE;
    voice->phase += 2 * G_PI * hertz / RATE;
    // The noise is filtered at the pitch, so a low tone rumbles and a high one hisses.
    const double white = qd_random_below(random, 2001) / 1000.0 - 1;
    voice->noise += (white - voice->noise) * MIN(40 * hertz / RATE, 1);
    const double wave = sin(voice->phase) + sin(3 * voice->phase) / 6;
    const double envelope = MIN(voice->seconds * 300, 1) * pow(1 - progress, tone->steps > 1 ? 0.5 : 2);
    return (wave * (1 - tone->noise) + 2.5 * voice->noise * tone->noise) * envelope * tone->loudness;
}

static void mix(void *data, Uint8 *stream, int size)
{
    QdSound *self = data;
    float *samples = (float *)stream;
    for (size_t i = 0; i < (size_t)size / sizeof *samples; i++) {
        double sum = 0;
        for (Voice *voice = self->voices; voice < self->voices + VOICES; voice++)
            sum += voice->seconds < voice->tone.seconds ? next_sample(voice, &self->random) : 0;
        // Many sounds at once are squeezed, not clipped.
        samples[i] = (float)tanh(sum * 0.7);
    }
}

static void open_device(QdSound *self)
{
    self->has_tried = true;
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    const SDL_AudioSpec wanted = {.freq = RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 1,
                                  .samples = BUFFER_SAMPLES,
                                  .callback = mix,
                                  .userdata = self};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        self->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (self->device != 0)
        SDL_PauseAudioDevice(self->device, 0);
}

void qd_sound_play(QdSound *self, const QdTone *tone)
{
    if (self->is_muted || self->volume == 0 || tone->seconds <= 0)
        return;
    if (!self->has_tried)
        open_device(self);
    if (self->device == 0)
        return;
    Voice voice = {.tone = *tone};
    voice.tone.loudness *= self->volume * self->volume;
    SDL_LockAudioDevice(self->device);
    self->voices[self->next_voice++ % VOICES] = voice;
    SDL_UnlockAudioDevice(self->device);
}

static char *settings_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "quadrille", "sound.ini", NULL);
}

static void store_settings(const QdSound *self)
{
    g_autofree char *path = settings_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *text = g_strdup_printf("[" GROUP "]\nformat=%d\nvolume=%ld\nmuted=%s\n", SETTINGS_FORMAT,
                                            lround(self->volume * 100), self->is_muted ? "true" : "false");
    g_mkdir_with_parents(folder, 0700);
    qd_file_write(path, text, strlen(text), NULL);
}

static void qd_sound_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QdSound *self = QD_SOUND(object);
    if (id == PROP_VOLUME)
        self->volume = g_value_get_double(value);
    else
        self->is_muted = g_value_get_boolean(value);
    store_settings(self);
}

static void qd_sound_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (id == PROP_VOLUME)
        g_value_set_double(value, QD_SOUND(object)->volume);
    else
        g_value_set_boolean(value, QD_SOUND(object)->is_muted);
}

static void qd_sound_finalize(GObject *object)
{
    if (QD_SOUND(object)->device != 0)
        SDL_CloseAudioDevice(QD_SOUND(object)->device);
    G_OBJECT_CLASS(qd_sound_parent_class)->finalize(object);
}

static void qd_sound_class_init(QdSoundClass *class)
{
    GObjectClass *object = G_OBJECT_CLASS(class);
    object->set_property = qd_sound_set_property;
    object->get_property = qd_sound_get_property;
    object->finalize = qd_sound_finalize;
    g_object_class_install_property(object, PROP_VOLUME,
                                    g_param_spec_double("volume", NULL, NULL, 0, 1, 1, G_PARAM_READWRITE));
    g_object_class_install_property(object, PROP_MUTED,
                                    g_param_spec_boolean("muted", NULL, NULL, FALSE, G_PARAM_READWRITE));
}

static void qd_sound_init(QdSound *self)
{
    g_autofree char *path = settings_path();
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL);
    const int volume = g_key_file_has_key(file, GROUP, "volume", NULL)
                           ? g_key_file_get_integer(file, GROUP, "volume", NULL)
                           : 80;
    self->volume = CLAMP(volume, 0, 100) / 100.0;
    self->is_muted = g_key_file_get_boolean(file, GROUP, "muted", NULL);
}

QdSound *qd_sound_default(void)
{
    GObject *application = G_OBJECT(g_application_get_default());
    if (g_object_get_data(application, "sound") == NULL)
        g_object_set_data_full(application, "sound", g_object_new(QD_TYPE_SOUND, NULL), g_object_unref);
    return g_object_get_data(application, "sound");
}

#include "mixer.h"

#include <math.h>

/// As loud as the synthesiser makes a wave of full height.
static const float CLIP_GAIN = 0.7F / 32768;

/// Up to here a sample passes unchanged.
static const float KNEE = 0.75F;

enum {
    /// A longer effect starts again instead of piling up on itself.
    LONGEST_OVERLAP = 2 * QD_SAMPLE_RATE
};

static void set_clip(QdClipVoice *voice, QdClip *clip)
{
    QdClip *old = voice->clip;
    *voice = (QdClipVoice){clip != NULL ? qd_clip_ref(clip) : NULL};
    qd_clip_unref(old);
}

void qd_mixer_clear(QdMixer *mixer)
{
    qd_mixer_stop_clips(mixer);
    set_clip(&mixer->music, NULL);
}

void qd_mixer_play_clip(QdMixer *mixer, QdClip *clip)
{
    for (size_t i = 0; clip->capacity > LONGEST_OVERLAP && i < QD_VOICES; i++) {
        if (mixer->effects[i].clip == clip) {
            mixer->effects[i].position = 0;
            return;
        }
    }
    set_clip(&mixer->effects[mixer->next_effect++ % QD_VOICES], clip);
}

void qd_mixer_stop_clips(QdMixer *mixer)
{
    for (size_t i = 0; i < QD_VOICES; i++)
        set_clip(&mixer->effects[i], NULL);
}

void qd_mixer_set_music(QdMixer *mixer, const QdTune *tune, QdClip *clip)
{
    if (tune != NULL && tune != mixer->tune)
        qd_synth_set_tune(&mixer->synth, tune);
    mixer->tune = tune;
    if (clip != mixer->music.clip)
        set_clip(&mixer->music, clip);
}

// A voice that catches up with the decoder waits for it.
static void add_voice(QdClipVoice *voice, double volume, bool loops, float *samples, size_t count)
{
    // In this order, so that the length of a complete clip is its last.
    const bool wraps = loops && voice->clip->state == QD_CLIP_COMPLETE;
    const int32_t ready = voice->clip->ready;
    const float gain = (float)(volume * volume) * CLIP_GAIN;
    for (size_t i = 0; i < count; i++) {
        if (wraps && voice->position == ready)
            voice->position = 0;
        if (voice->position == ready)
            return;
        const QdAudioFrame frame = voice->clip->frames[voice->position++];
        samples[2 * i] += gain * (float)frame.left;
        samples[2 * i + 1] += gain * (float)frame.right;
    }
}

static float squeeze(float sample)
{
    const float excess = fabsf(sample) - KNEE;
    return excess <= 0 ? sample : copysignf(KNEE + (1 - KNEE) * tanhf(excess / (1 - KNEE)), sample);
}

void qd_mixer_fill(QdMixer *mixer, float *samples, size_t count)
{
    const bool has_clip = mixer->music.clip != NULL && !qd_clip_has_failed(mixer->music.clip);
    mixer->synth.effects_volume = mixer->effects_volume;
    mixer->synth.music_volume = has_clip || mixer->tune == NULL ? 0 : mixer->music_volume;
    qd_synth_fill(&mixer->synth, samples, count);
    for (size_t i = count; i-- > 0;)
        samples[2 * i] = samples[2 * i + 1] = samples[i];
    if (has_clip && mixer->music_volume > 0)
        add_voice(&mixer->music, mixer->music_volume, true, samples, count);
    for (size_t i = 0; i < QD_VOICES; i++) {
        if (mixer->effects[i].clip != NULL)
            add_voice(&mixer->effects[i], mixer->effects_volume, false, samples, count);
    }
    for (size_t i = 0; i < 2 * count; i++)
        samples[i] = squeeze(samples[i]);
}

#include "synth.h"

#include <glib.h>
#include <math.h>
#include <string.h>

static const double LOUDNESS[QD_TUNE_PARTS] = {0.42, 0.2, 0.5};

static bool is_sounding(const QdVoice *voice)
{
    return voice->seconds < voice->tone.seconds;
}

static double next_sample(QdVoice *voice, QdRandom *random)
{
    const QdTone *tone = &voice->tone;
    const double progress = voice->seconds / tone->seconds;
    const double glide = tone->steps > 1 ? floor(progress * tone->steps) / (tone->steps - 1) : progress;
    const double hertz = tone->to_hertz == tone->from_hertz
                             ? tone->to_hertz
                             : tone->from_hertz * pow(tone->to_hertz / tone->from_hertz, glide);
    voice->seconds += 1.0 / QD_SAMPLE_RATE;
    voice->phase += 2 * G_PI * hertz / QD_SAMPLE_RATE;
    // The noise is filtered at the pitch, so a low tone rumbles and a high one hisses.
    const double white = qd_random_below(random, 2001) / 1000.0 - 1;
    voice->noise += (white - voice->noise) * MIN(40 * hertz / QD_SAMPLE_RATE, 1);
    const double sine = sin(voice->phase);
    const double wave = sine + (3 * sine - 4 * sine * sine * sine) / 6;
    const double decay = tone->steps > 1 ? sqrt(1 - progress) : (1 - progress) * (1 - progress);
    const double envelope = MIN(voice->seconds * 300, 1) * decay;
    return (wave * (1 - tone->noise) + 2.5 * voice->noise * tone->noise) * envelope * tone->loudness;
}

void qd_synth_play(QdSynth *synth, const QdTone *tone)
{
    synth->effects[synth->next_effect++ % QD_VOICES] = (QdVoice){*tone};
}

// 0 for a word that is no note.
static double pitch_of(const char *word)
{
    static const char LETTERS[] = "C D EF G A B";
    const char *letter = strchr(LETTERS, word[0]);
    const int shift = (word[1] == '#') - (word[1] == 'b');
    const char *octave = word + 1 + (shift != 0);
    if (letter == NULL || !g_ascii_isdigit(octave[0]) || octave[1] != '\0')
        return 0;
    return 440 * exp2(*octave - '4' + (double)(letter - LETTERS + shift - 9) / 12);
}

// The number of its steps, or -1.
static int32_t read_part(const char *text, double step_seconds, double loudness, QdTone *tones)
{
    g_auto(GStrv) words = g_strsplit_set(text, " |", -1);
    int32_t count = 0;
    QdTone *last = NULL;
    for (char **word = words; *word != NULL; word++) {
        if (**word == '\0')
            continue;
        const double hertz = pitch_of(*word);
        if (count == QD_MAX_TUNE_STEPS || (hertz == 0 && strchr("-.x", **word) == NULL))
            return -1;
        QdTone *tone = &tones[count++];
        *tone = **word == 'x' ? (QdTone){2400, 2400, 0.04, 1, loudness / 3}
                              : (QdTone){hertz, hertz, hertz > 0 ? step_seconds : 0, 0, loudness};
        if (**word == '-' && last != NULL)
            last->seconds += step_seconds;
        else
            last = hertz > 0 ? tone : NULL;
    }
    return count;
}

bool qd_synth_set_tune(QdSynth *synth, const QdTune *tune)
{
    synth->position = synth->steps = 0;
    synth->samples_per_step = QD_SAMPLE_RATE * 60 / tune->steps_per_minute;
    memset(synth->notes, 0, sizeof synth->notes);
    int32_t steps = 0;
    for (int part = 0; part < QD_TUNE_PARTS; part++) {
        const int32_t count =
            read_part(tune->parts[part], 60.0 / tune->steps_per_minute, LOUDNESS[part], synth->score[part]);
        if (count <= 0 || (part > 0 && count != steps))
            return false;
        steps = count;
    }
    synth->steps = steps;
    return true;
}

static void advance_tune(QdSynth *synth)
{
    for (int part = 0; synth->position % synth->samples_per_step == 0 && part < QD_TUNE_PARTS; part++) {
        const QdTone *tone = &synth->score[part][synth->position / synth->samples_per_step];
        if (tone->seconds > 0) {
            synth->notes[part] = (QdVoice){*tone};
            synth->notes[part].tone.loudness *= synth->music_volume * synth->music_volume;
        }
    }
    synth->position = (synth->position + 1) % (synth->steps * synth->samples_per_step);
}

static double sum_voices(QdVoice *voices, size_t count, QdRandom *random)
{
    double sum = 0;
    for (QdVoice *voice = voices; voice < voices + count; voice++)
        sum += is_sounding(voice) ? next_sample(voice, random) : 0;
    return sum;
}

static bool is_silent(const QdSynth *synth)
{
    for (size_t i = 0; i < QD_VOICES; i++) {
        if (is_sounding(&synth->effects[i]) || (i < QD_TUNE_PARTS && is_sounding(&synth->notes[i])))
            return false;
    }
    return synth->steps == 0 || synth->music_volume == 0;
}

void qd_synth_fill(QdSynth *synth, float *samples, size_t count)
{
    memset(samples, 0, count * sizeof *samples);
    if (is_silent(synth))
        return;
    for (size_t i = 0; i < count; i++) {
        if (synth->steps > 0 && synth->music_volume > 0)
            advance_tune(synth);
        const double effects = sum_voices(synth->effects, QD_VOICES, &synth->random);
        const double music = sum_voices(synth->notes, QD_TUNE_PARTS, &synth->random);
        // Many sounds at once are squeezed, not clipped.
        samples[i] = (float)tanh((effects * synth->effects_volume * synth->effects_volume + music) * 0.7);
    }
}

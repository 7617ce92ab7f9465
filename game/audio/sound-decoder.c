#include "sound-decoder.h"

#include "level/sound-files.h"
#include "synth.h"

#include <SDL.h>
#include <math.h>
#include <sndfile.h>

// The request is the most frames that are wanted. The answer is runs of frames, each after its length, and
// then a length of 0.

typedef struct {
    const char *data;
    sf_count_t size, at;
} Reader;

static sf_count_t reader_size(void *reader)
{
    return ((Reader *)reader)->size;
}

static sf_count_t reader_tell(void *reader)
{
    return ((Reader *)reader)->at;
}

static sf_count_t reader_seek(sf_count_t offset, int whence, void *data)
{
    Reader *reader = data;
    const sf_count_t base = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? reader->at : reader->size;
    reader->at = base + CLAMP(offset, -base, reader->size - base);
    return reader->at;
}

static sf_count_t reader_read(void *buffer, sf_count_t wanted, void *data)
{
    Reader *reader = data;
    const sf_count_t count = CLAMP(wanted, 0, reader->size - reader->at);
    memcpy(buffer, reader->data + reader->at, (size_t)count);
    reader->at += count;
    return count;
}

/// In frames of output.
typedef struct {
    SDL_AudioStream *stream;
    int32_t unwanted, due;
} Conversion;

static bool send_converted(int socket, Conversion *conversion)
{
    static QdAudioFrame frames[QD_SAMPLE_RATE];
    for (;;) {
        int32_t *left = conversion->unwanted > 0 ? &conversion->unwanted : &conversion->due;
        const int size = MIN(*left, QD_SAMPLE_RATE) * (int)sizeof *frames;
        const int32_t count = SDL_AudioStreamGet(conversion->stream, frames, size) / (int)sizeof *frames;
        if (count <= 0)
            return true;
        *left -= count;
        if (left == &conversion->due && (!qd_child_send(socket, &count, sizeof count) ||
                                         !qd_child_send(socket, frames, (size_t)count * sizeof *frames)))
            return false;
    }
}

// SDL's resampler rounds at the end of each piece, which clicks unless the piece is a whole second. It also
// holds back the end of what it is given. So the sound goes in by seconds, between two silences.
static bool convert(int socket, SNDFILE *sound, const SF_INFO *info, int32_t room)
{
    enum {
        SILENCE = 8192
    };
    const int rate = info->samplerate;
    const int frame_size = info->channels * (int)sizeof(float);
    Conversion conversion = {
        SDL_NewAudioStream(AUDIO_F32SYS, (Uint8)info->channels, rate, AUDIO_S16SYS, 2, QD_SAMPLE_RATE),
        SILENCE * QD_SAMPLE_RATE / rate};
    float *samples = g_malloc0_n((size_t)rate + SILENCE, (size_t)frame_size);
    bool is_sent = SDL_AudioStreamPut(conversion.stream, samples, SILENCE * frame_size) == 0;
    for (int count = rate; is_sent && count == rate;) {
        memset(samples, 0, (size_t)rate * (size_t)frame_size);
        count = room > 0 ? (int)sf_readf_float(sound, samples, rate) : 0;
        for (int i = 0; i < count * info->channels; i++)
            samples[i] = isnan(samples[i]) ? 0 : CLAMP(samples[i], -1, 1);
        const int32_t length = MIN((int32_t)((int64_t)count * QD_SAMPLE_RATE / rate), room);
        room -= length;
        conversion.due += length;
        SDL_AudioStreamPut(conversion.stream, samples, (count < rate ? count + SILENCE : count) * frame_size);
        is_sent = send_converted(socket, &conversion);
    }
    SDL_FreeAudioStream(conversion.stream);
    g_free(samples);
    return is_sent;
}

static bool serve(int socket, const void *request, GBytes *file)
{
    const int32_t room = *(const int32_t *)request;
    qd_child_limit((size_t)QD_MAX_SOUND_DECODE_MIB << 20,
                   ((int64_t)QD_MAX_SOUND_DECODE_SECONDS * QD_SAMPLE_RATE + room / 10) * G_USEC_PER_SEC /
                       QD_SAMPLE_RATE);
    SF_VIRTUAL_IO io = {reader_size, reader_seek, reader_read, NULL, reader_tell};
    Reader reader = {g_bytes_get_data(file, NULL), (sf_count_t)g_bytes_get_size(file)};
    SF_INFO info = {0};
    SNDFILE *sound = sf_open_virtual(&io, SFM_READ, &info, &reader);
    const bool is_usual = sound != NULL && info.channels <= 2 && info.samplerate >= QD_MIN_SOUND_RATE &&
                          info.samplerate <= QD_MAX_SOUND_RATE;
    const bool is_sent = !is_usual || convert(socket, sound, &info, room);
    if (sound != NULL)
        sf_close(sound);
    return is_sent && qd_child_send(socket, &(int32_t){0}, sizeof(int32_t));
}

static QdChildService service = {"sounds", sizeof(int32_t), serve};

void qd_sound_decoder_init(void)
{
    qd_child_offer(&service);
}

QdChild qd_sound_decoder_new(void)
{
    return (QdChild){&service};
}

static bool receive(const QdChild *child, QdClip *clip)
{
    for (int32_t count = 0; qd_child_receive(child->socket, &count, sizeof count); clip->ready += count) {
        // The child has read a stranger's file, so its word is checked.
        if (count <= 0 || count > clip->capacity - clip->ready)
            return count == 0;
        if (!qd_child_receive(child->socket, clip->frames + clip->ready,
                              (size_t)count * sizeof *clip->frames))
            break;
    }
    return false;
}

void qd_sound_decode(QdChild *child, GBytes *file, QdClip *clip)
{
    clip->frames = g_try_new(QdAudioFrame, (size_t)clip->capacity);
    if (clip->frames == NULL || !qd_child_start(child)) {
        clip->state = QD_CLIP_NOT_TRIED;
    } else if (qd_child_ask(child, &clip->capacity, file) && receive(child, clip)) {
        clip->state = clip->ready > 0 ? QD_CLIP_COMPLETE : QD_CLIP_DAMAGED;
    } else {
        qd_child_stop(child);
        clip->state = QD_CLIP_TOO_COSTLY;
    }
}

#include "level/sound-files.h"

#include "base/file.h"
#include "base/i18n.h"

enum {
    MAX_WAV_CHUNKS = 256,
    PAGE_HEAD = 27,
    FIRST_PAGE_FLAG = 2,
    LARGEST_PAGE = PAGE_HEAD + 255 + 255 * 255,
    OPUS_RATE = 48000,
};

typedef struct {
    const uint8_t *data;
    size_t size;
} Span;

static Span from(Span span, size_t at)
{
    return at < span.size ? (Span){span.data + at, span.size - at} : (Span){span.data, 0};
}

static bool has_text(Span span, size_t at, const char *text)
{
    return from(span, at).size >= strlen(text) && memcmp(span.data + at, text, strlen(text)) == 0;
}

// Little-endian. What lies past the end reads as zeros.
static int64_t number_at(Span span, size_t at, size_t size)
{
    uint64_t number = 0;
    for (size_t i = MIN(size, from(span, at).size); i-- > 0;)
        number = number << 8 | span.data[at + i];
    return (int64_t)number;
}

static QdSoundHeader measure_wav(Span format, size_t data_size)
{
    enum {
        PCM = 1,
        MS_ADPCM = 2,
        FLOAT = 3,
        A_LAW = 6,
        MU_LAW = 7,
        IMA_ADPCM = 0x11,
        MP3 = 0x55,
        EXTENSIBLE = 0xfffe,
    };
    const int64_t codec = number_at(format, number_at(format, 0, 2) == EXTENSIBLE ? 24 : 0, 2);
    const int64_t block_size = number_at(format, 12, 2);
    const bool is_adpcm = codec == MS_ADPCM || codec == IMA_ADPCM;
    if (codec == MP3)
        return (QdSoundHeader){QD_SOUND_FOREIGN, "MP3"};
    if (block_size == 0)
        return (QdSoundHeader){QD_SOUND_DAMAGED};
    if (codec != PCM && codec != FLOAT && codec != A_LAW && codec != MU_LAW && !is_adpcm)
        return (QdSoundHeader){QD_SOUND_OTHER_CODEC};
    return (QdSoundHeader){.rate = number_at(format, 4, 4),
                           .channels = number_at(format, 2, 2),
                           .frames =
                               (int64_t)data_size / block_size * (is_adpcm ? number_at(format, 18, 2) : 1)};
}

// A recorder that was stopped, or that wrote to a pipe, declares more data than there is.
static QdSoundHeader examine_wav(Span file)
{
    Span format = {file.data, 0};
    Span rest = from(file, 12);
    for (int i = 0; i < MAX_WAV_CHUNKS && rest.size >= 8; i++) {
        const size_t size = MIN((size_t)number_at(rest, 4, 4), rest.size - 8);
        if (has_text(rest, 0, "fmt "))
            format = (Span){rest.data + 8, size};
        else if (has_text(rest, 0, "data"))
            return measure_wav(format, size);
        rest = from(rest, 8 + size + size % 2);
    }
    return (QdSoundHeader){QD_SOUND_DAMAGED};
}

static Span page_body(Span page)
{
    return from(page, PAGE_HEAD + (size_t)number_at(page, PAGE_HEAD - 1, 1));
}

// 0 when there is no whole page.
static size_t page_size(Span page)
{
    if (!has_text(page, 0, "OggS") || page_body(page).size == 0)
        return 0;
    size_t size = 0;
    for (const uint8_t *segment = page.data + PAGE_HEAD; segment < page_body(page).data; segment++)
        size += *segment;
    return size <= page_body(page).size ? page.size - page_body(page).size + size : 0;
}

// Each page says how many samples have come so far. The last one may be cut short. -1 when none is found.
static int64_t count_ogg_frames(Span file)
{
    for (size_t back = PAGE_HEAD; back <= MIN(file.size, (size_t)2 * LARGEST_PAGE); back++) {
        const Span page = from(file, file.size - back);
        if (page.data[0] == 'O' && number_at(page, 14, 4) == number_at(file, 14, 4) &&
            number_at(page, 6, 8) >= 0 && page_size(page) > 0)
            return number_at(page, 6, 8);
    }
    return -1;
}

// The decoder would play only the first link. The streams of one link all begin before any goes on.
static bool is_chained(Span file)
{
    bool has_gone_on = false;
    for (Span page = file; page_size(page) > 0; page = from(page, page_size(page))) {
        const bool begins = (page.data[5] & FIRST_PAGE_FLAG) != 0;
        if (begins && has_gone_on)
            return true;
        has_gone_on |= !begins;
    }
    return false;
}

static QdSoundHeader examine_ogg(Span file)
{
    const int64_t frames = page_size(file) > 0 ? count_ogg_frames(file) : -1;
    const Span head = page_body(file);
    const bool is_vorbis = has_text(head, 0, "\1vorbis");
    if (page_size(file) > 0 && !is_vorbis && !has_text(head, 0, "OpusHead"))
        return (QdSoundHeader){QD_SOUND_OTHER_CODEC};
    if (is_chained(file))
        return (QdSoundHeader){QD_SOUND_CHAINED};
    if (frames <= 0)
        return (QdSoundHeader){QD_SOUND_DAMAGED};
    if (is_vorbis)
        return (QdSoundHeader){
            .rate = number_at(head, 12, 4), .channels = number_at(head, 11, 1), .frames = frames};
    return (QdSoundHeader){
        .rate = OPUS_RATE, .channels = number_at(head, 9, 1), .frames = frames - number_at(head, 10, 2)};
}

static QdSoundHeader examine_foreign(Span file)
{
    static const struct {
        size_t at;
        const char *mark, *format;
    } FORMATS[] = {
        {0, "ID3", "MP3"},
        {0, "fLaC", "FLAC"},
        {4, "ftyp", "MP4"},
        {8, "AIF", "AIFF"},
        {0, "MThd", "MIDI"},
        {0, "RF64", "RF64"},
        {0, "\xff\xf1", "AAC"},
        {0, "\x30\x26\xb2\x75", "WMA"},
        {0, "\x1a\x45\xdf\xa3", "WebM"},
        {0, "\x89PNG", "PNG"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        if (has_text(file, FORMATS[i].at, FORMATS[i].mark))
            return (QdSoundHeader){QD_SOUND_FOREIGN, FORMATS[i].format};
    }
    // With no tag, an MP3 file begins with a frame: eleven bits that are set, a version, and the layer.
    return (number_at(file, 0, 2) & 0xe6ff) == 0xe2ff ? (QdSoundHeader){QD_SOUND_FOREIGN, "MP3"}
                                                      : (QdSoundHeader){QD_SOUND_UNKNOWN};
}

QdSoundHeader qd_sound_file_examine(GBytes *file)
{
    if (file == NULL || g_bytes_get_size(file) == 0)
        return (QdSoundHeader){file == NULL ? QD_SOUND_MISSING : QD_SOUND_EMPTY};
    const Span span = {g_bytes_get_data(file, NULL), g_bytes_get_size(file)};
    QdSoundHeader header = has_text(span, 0, "OggS")                                ? examine_ogg(span)
                           : has_text(span, 0, "RIFF") && has_text(span, 8, "WAVE") ? examine_wav(span)
                                                                                    : examine_foreign(span);
    if (header.verdict != QD_SOUND_PLAYABLE)
        return header;
    if (header.channels < 1 || header.channels > 2 || header.rate < QD_MIN_SOUND_RATE ||
        header.rate > QD_MAX_SOUND_RATE)
        header.verdict = QD_SOUND_UNUSUAL;
    else if (header.frames <= 0)
        header.verdict = QD_SOUND_EMPTY;
    else if (header.frames > header.rate * QD_MAX_SOUND_MINUTES * 60)
        header.verdict = QD_SOUND_TOO_LONG;
    return header;
}

static void *derive_header(const QdItem *sound)
{
    const QdSoundHeader header = qd_sound_file_examine(((const QdSound *)sound)->picture);
    return g_memdup2(&header, sizeof header);
}

const QdSoundHeader *qd_sound_header(const QdSound *sound)
{
    return qd_item_derive(&sound->item, derive_header, g_free);
}

bool qd_sound_is_playable(const QdSound *sound)
{
    return sound != NULL && qd_sound_header(sound)->verdict == QD_SOUND_PLAYABLE;
}

bool qd_sound_suits_effects(const QdSound *sound)
{
    return qd_sound_is_playable(sound) && qd_sound_seconds(qd_sound_header(sound)) <= QD_MAX_EFFECT_SECONDS;
}

char *qd_sound_explain(const QdSound *sound, const QdSoundHeader *header, bool is_effect)
{
    g_autofree char *file = qd_text_excerpt(qd_item_text(&sound->item, &qd_prop_file));
    switch (header->verdict) {
    case QD_SOUND_MISSING:
        return sound->form == QD_PICTURE_OVERSIZED
                   ? g_strdup_printf(_("the sound `%s` is over the limit of %d MiB"), file, QD_MAX_FILE_MIB)
                   : g_strdup_printf(_("the sound `%s` is not in the level’s folder"), file);
    case QD_SOUND_UNKNOWN:
        return g_strdup_printf(_("`%s` is neither an Ogg nor a WAV file"), file);
    case QD_SOUND_FOREIGN:
        // Translators: the second %s is a format, such as MP3.
        return g_strdup_printf(
            _("`%s` is in the %s format; convert it to Ogg or WAV, since renaming it is not enough"), file,
            header->format);
    case QD_SOUND_OTHER_CODEC:
        return g_strdup_printf(
            _("`%s` is compressed in a way that cannot be played; save it as Ogg Vorbis, Opus or plain WAV"),
            file);
    case QD_SOUND_CHAINED:
        return g_strdup_printf(
            _("`%s` holds several sounds, one after another; open it in a sound editor and export it as one"),
            file);
    case QD_SOUND_DAMAGED:
        return g_strdup_printf(_("the sound `%s` is damaged; export it again"), file);
    case QD_SOUND_EMPTY:
        return g_strdup_printf(_("the sound `%s` is empty"), file);
    case QD_SOUND_UNUSUAL:
        return g_strdup_printf(_("the sound `%s` must be mono or stereo, at %d to %d kHz"), file,
                               QD_MIN_SOUND_RATE / 1000, QD_MAX_SOUND_RATE / 1000);
    case QD_SOUND_TOO_LONG:
        return g_strdup_printf(_("the sound `%s` is longer than the limit of %d minutes"), file,
                               QD_MAX_SOUND_MINUTES);
    default:
        return is_effect && qd_sound_seconds(header) > QD_MAX_EFFECT_SECONDS
                   ? g_strdup_printf(_("the sound `%s` is longer than the limit of %d seconds for an effect"),
                                     file, QD_MAX_EFFECT_SECONDS)
                   : NULL;
    }
}

void qd_level_check_sound_files(const QdLevel *level, QdProblems *problems)
{
    QD_FOR_ITEMS(QdSound, sound, level, QD_SOUNDS) {
        g_autofree char *fault =
            qd_sound_explain(sound, qd_sound_header(sound), qd_item_has(&sound->item, &qd_prop_effects));
        if (fault != NULL)
            qd_problems_warn(problems, sound->item.line, "%s", fault)->subject = sound->item.key;
    }
}

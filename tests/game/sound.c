#include "clips.h"
#include "edit/asset-move.h"
#include "edit/asset-rename.h"
#include "edit/asset-replace.h"
#include "edit/census.h"
#include "edit/sounds.h"
#include "exchange/bundle.h"
#include "exchange/pack-read.h"
#include "exchange/pack-write.h"
#include "level-sound.h"
#include "level/level-xml.h"
#include "level/picture-files.h"
#include "level/sound-files.h"
#include "level/standalone.h"
#include "mixer.h"
#include "project-support.h"
#include "sim/check.h"
#include "sim/play-digest.h"
#include "sound-decoder.h"

#include <math.h>
#include <sndfile.h>

#define WAV (SF_FORMAT_WAV | SF_FORMAT_PCM_16)
#define VORBIS (SF_FORMAT_OGG | SF_FORMAT_VORBIS)
#define SOUNDS(list) "<sounds>" list "</sounds>"
#define SONG "<sound name='song' file='song.wav'/>"
#define BOING "<sound name='boing' file='boing.wav' effects='jump spring'/>"
#define PLAYABLE "<objects><object type='hero' x='0' y='0'/><object type='exit' x='1' y='0'/></objects>"

enum {
    LEFT_HERTZ = 440,
    RIGHT_HERTZ = 660,
};

__attribute__((constructor)) static void offer_decoder(void)
{
    qd_sound_decoder_init();
}

// A sine of half the full height in each channel.
static GBytes *make_file(int format, int rate, int channels, double seconds)
{
    g_autoptr(Folder) folder = folder_new();
    g_autofree char *path = g_build_filename(folder, "sound", NULL);
    SNDFILE *file = sf_open(path, SFM_WRITE, &(SF_INFO){0, rate, channels, format});
    assert_non_null(file);
    const int count = (int)(seconds * rate) * channels;
    float *samples = g_new(float, (size_t)count);
    for (int i = 0, frame = 0; i < count; i++, frame = i / channels)
        samples[i] = (float)sin(2 * G_PI * (i % channels == 0 ? LEFT_HERTZ : RIGHT_HERTZ) * frame / rate) / 2;
    assert_int_equal(sf_write_float(file, samples, count), count);
    sf_close(file);
    g_free(samples);
    g_autoptr(GFile) written = g_file_new_for_path(path);
    return g_file_load_bytes(written, NULL, NULL, NULL);
}

// Takes the bytes.
static QdItem *sound_of(const char *name, GBytes *bytes)
{
    QdSound *sound = qd_item_new(QD_SOUNDS);
    qd_item_set_text(&sound->item, &qd_prop_file, name);
    qd_picture_set_file(sound, bytes, NULL);
    return &sound->item;
}

static void write_sound(const Folder *folder, const char *name, double seconds)
{
    g_autoptr(GBytes) bytes = make_file(WAV, 8000, 1, seconds);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    assert_true(
        g_file_set_contents(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), NULL));
}

static QdLevel *load_with_sounds(const Folder *folder, const char *rest)
{
    write_sound(folder, "song.wav", 0.5);
    write_sound(folder, "boing.wav", 0.1);
    QdLevel *level = make_level("clockwork", ".. ##", rest);
    g_autoptr(GFile) root = g_file_new_for_path(folder);
    qd_level_load_pictures(level, root);
    return level;
}

static QdClip *decode(const QdItem *sound)
{
    QdClip *clip = qd_clip_of((const QdSound *)sound);
    while (clip->state == QD_CLIP_DECODING)
        g_usleep(1000);
    return clip;
}

// The largest distance from the sine, away from the ends, as a share of the full height.
static double error_of(const QdClip *clip, bool is_right, int hertz)
{
    double error = 0;
    for (int32_t i = QD_SAMPLE_RATE / 10; i < clip->ready - QD_SAMPLE_RATE / 10; i++) {
        const double sample = (is_right ? clip->frames[i].right : clip->frames[i].left) / 32768.0;
        error = MAX(error, fabs(sample - sin(2 * G_PI * hertz * i / QD_SAMPLE_RATE) / 2));
    }
    return error;
}

TEST(files_as_people_save_them_keep_their_length_pitch_and_sides)
{
    static const struct {
        int format, rate, channels;
    } FILES[] = {
        {WAV, 44100, 2},
        {WAV, 11025, 1},
        {SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 8000, 1},
        {SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, 96000, 2},
        {SF_FORMAT_WAV | SF_FORMAT_FLOAT, 48000, 2},
        {SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM, 22050, 1},
        {VORBIS, 44100, 2},
        {VORBIS, 32000, 1},
        {SF_FORMAT_OGG | SF_FORMAT_OPUS, 48000, 2},
        {SF_FORMAT_OGG | SF_FORMAT_OPUS, 16000, 1},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        g_autoptr(QdItem) sound =
            sound_of("a", make_file(FILES[i].format, FILES[i].rate, FILES[i].channels, 2.5));
        assert_true(qd_sound_is_playable((QdSound *)sound));
        assert_float_equal(qd_sound_seconds(qd_sound_header((QdSound *)sound)), 2.5, 0.05);
        g_autoptr(QdClip) clip = decode(sound);
        assert_int_equal(clip->state, QD_CLIP_COMPLETE);
        assert_in_range(clip->ready, clip->capacity - 1, clip->capacity);
        const double error = MAX(error_of(clip, false, LEFT_HERTZ),
                                 error_of(clip, true, FILES[i].channels == 2 ? RIGHT_HERTZ : LEFT_HERTZ));
        if (error > 0.06)
            fail_msg("file %zu is off by %f", i, error);
    }
}

TEST(resampling_adds_no_click)
{
    g_autoptr(QdItem) sound = sound_of("a", make_file(WAV, 48000, 1, 3.3));
    g_autoptr(QdClip) clip = decode(sound);
    // Each sample of a sine follows from the two before it.
    const double factor = 2 * cos(2 * G_PI * LEFT_HERTZ / QD_SAMPLE_RATE);
    assert_int_equal(clip->state, QD_CLIP_COMPLETE);
    for (const QdAudioFrame *at = clip->frames + 100; at < clip->frames + clip->ready - 100; at++)
        assert_true(fabs(at->left - factor * at[-1].left + at[-2].left) < 150);
}

// Takes the bytes.
static void assert_refused(GBytes *bytes, bool is_effect, const char *cause)
{
    g_autoptr(QdItem) sound = sound_of("a.ogg", bytes);
    g_autofree char *fault = qd_sound_try((QdSound *)sound, is_effect, G_MAXINT64);
    assert_non_null(fault);
    assert_contains(fault, cause);
}

// Takes the bytes.
static GBytes *overwritten(GBytes *bytes, size_t at, const void *data, size_t size)
{
    GByteArray *array = g_bytes_unref_to_array(bytes);
    memcpy(array->data + at, data, size);
    return g_byte_array_free_to_bytes(array);
}

TEST(a_file_that_cannot_be_played_is_refused_with_the_cause)
{
    assert_refused(NULL, false, "not in the level’s folder");
    assert_refused(g_bytes_new("", 0), false, "is empty");
    assert_refused(g_bytes_new("hello", 5), false, "neither an Ogg nor a WAV");
    assert_refused(g_bytes_new("ID3\4", 4), false, "MP3 format");
    assert_refused(g_bytes_new("\xff\xfb\x90\x44", 4), false, "MP3 format");
    assert_refused(make_file(SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 8000, 1, 0.1), false, "FLAC format");
    assert_refused(make_file(SF_FORMAT_WAV | SF_FORMAT_GSM610, 8000, 1, 0.1), false, "compressed in a way");
    assert_refused(make_file(WAV, 8000, 6, 0.1), false, "mono or stereo");
    assert_refused(make_file(WAV, 384000, 1, 0.1), false, "4 to 192 kHz");
    assert_refused(make_file(WAV, 4000, 1, 601), false, "limit of 10 minutes");
    assert_refused(make_file(WAV, 4000, 1, 31), true, "limit of 30 seconds");
    assert_refused(overwritten(make_file(WAV, 8000, 1, 0.1), 36, "junk", 4), false, "damaged");
    // Only the decoder can tell that the code books are wrong.
    assert_refused(overwritten(make_file(VORBIS, 44100, 1, 0.5), 400, "nonsense", 8), false, "damaged");
}

TEST(a_file_that_was_cut_short_plays_as_far_as_it_goes)
{
    static const int FORMATS[] = {WAV, VORBIS};
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        g_autoptr(GBytes) whole = make_file(FORMATS[i], 44100, 2, 8);
        g_autoptr(QdItem) sound =
            sound_of("a", g_bytes_new_from_bytes(whole, 0, g_bytes_get_size(whole) * 3 / 4));
        assert_true(qd_sound_is_playable((QdSound *)sound));
        g_autoptr(QdClip) clip = decode(sound);
        assert_in_range(clip->ready, 3 * QD_SAMPLE_RATE, 6 * QD_SAMPLE_RATE);
    }
}

TEST(damaged_files_never_give_more_than_their_headers_promise)
{
    QdRandom random = {1};
    g_autoptr(GBytes) wav = make_file(WAV, 8000, 2, 0.2);
    g_autoptr(GBytes) ogg = make_file(VORBIS, 8000, 1, 0.2);
    for (int round = 0; round < rounds(200); round++) {
        GBytes *bytes = g_bytes_ref(round % 2 == 0 ? wav : ogg);
        for (int i = 0; i < 3; i++)
            bytes = overwritten(bytes, (size_t)qd_random_below(&random, 64),
                                &(uint8_t){(uint8_t)qd_random_below(&random, 256)}, 1);
        g_autoptr(QdItem) sound = sound_of("a", bytes);
        g_autoptr(QdClip) clip = qd_sound_is_playable((QdSound *)sound) ? decode(sound) : NULL;
        assert_true(clip == NULL || (clip->ready <= clip->capacity &&
                                     clip->capacity <= QD_MAX_SOUND_MINUTES * 60 * QD_SAMPLE_RATE));
    }
}

// Its left side counts up from 1000, and its right side is silent.
static QdClip *ramp(int32_t length)
{
    QdClip *clip = qd_clip_new(length);
    clip->frames = g_new0(QdAudioFrame, (size_t)length);
    for (int32_t i = 0; i < length; i++)
        clip->frames[i].left = (int16_t)(1000 * (i % 30 + 1));
    clip->ready = length;
    clip->state = QD_CLIP_COMPLETE;
    return clip;
}

// The left side of the next frames, as steps of that ramp.
static void assert_mixes(QdMixer *mixer, const char *expected)
{
    float samples[20];
    char found[11] = "";
    qd_mixer_fill(mixer, samples, strlen(expected));
    for (size_t i = 0; i < strlen(expected); i++) {
        found[i] = (char)('0' + lround(samples[2 * i] / 0.7 * 32768 / 1000));
        assert_true(samples[2 * i + 1] == 0);
    }
    assert_string_equal(found, expected);
}

TEST(music_waits_for_its_decoder_loops_and_pauses)
{
    static QdMixer mixer = {.effects_volume = 1, .music_volume = 1};
    g_autoptr(QdClip) music = ramp(4);
    music->ready = 2;
    music->state = QD_CLIP_DECODING;
    qd_mixer_set_music(&mixer, qd_tune_at(0, NULL), music);
    assert_mixes(&mixer, "1200");
    music->ready = 4;
    music->state = QD_CLIP_COMPLETE;
    assert_mixes(&mixer, "341234123");
    mixer.music_volume = 0;
    assert_mixes(&mixer, "00");
    mixer.music_volume = 1;
    qd_mixer_set_music(&mixer, qd_tune_at(0, NULL), music);
    assert_mixes(&mixer, "41");

    float samples[2000];
    music->state = QD_CLIP_TOO_COSTLY;
    qd_mixer_fill(&mixer, samples, 1000);
    assert_true(samples[1998] != 0 && samples[1998] == samples[1999]);
    qd_mixer_clear(&mixer);
}

TEST(short_effects_overlap_long_ones_restart_and_none_clips)
{
    static QdMixer mixer = {.effects_volume = 1};
    g_autoptr(QdClip) blip = ramp(3);
    g_autoptr(QdClip) fanfare = ramp(3 * QD_SAMPLE_RATE);
    qd_mixer_play_clip(&mixer, blip);
    assert_mixes(&mixer, "1");
    qd_mixer_play_clip(&mixer, blip);
    assert_mixes(&mixer, "3530");
    for (int i = 0; i < 2; i++) {
        qd_mixer_play_clip(&mixer, fanfare);
        assert_mixes(&mixer, "123");
    }
    qd_mixer_stop_clips(&mixer);
    assert_mixes(&mixer, "00");
    g_autoptr(QdClip) loud = ramp(30);
    for (int i = 0; i < 2 * QD_VOICES; i++)
        qd_mixer_play_clip(&mixer, loud);
    float samples[60];
    qd_mixer_fill(&mixer, samples, 30);
    assert_true(samples[58] > 0.99 && samples[58] <= 1);
    qd_mixer_clear(&mixer);
}

TEST(every_tune_is_well_written_and_neither_faint_nor_harsh)
{
    static QdSynth synth = {.music_volume = 1};
    static float samples[2 * QD_SAMPLE_RATE];
    size_t count = 0;
    for (const QdSchema *game = NULL; qd_tune_at(count, &game) != NULL; count++) {
        const QdTune *tune = qd_tune_at(count, NULL);
        assert_true(g_str_has_prefix(tune->name, game->name) && qd_tune_find(tune->name) == tune);
        assert_true(qd_synth_set_tune(&synth, tune));
        assert_in_range(synth.steps * synth.samples_per_step / QD_SAMPLE_RATE, 20, 60);
        assert_int_equal(synth.steps % 16, 0);
        qd_synth_fill(&synth, samples, G_N_ELEMENTS(samples));
        float peak = 0;
        for (size_t i = 0; i < G_N_ELEMENTS(samples); i++)
            peak = MAX(peak, samples[i]);
        assert_true(peak > 0.3 && peak < 0.9);
    }
    assert_int_equal(count, 11);
}

static void assert_music(const char *setting, const char *of_theme, const char *expected)
{
    g_autoptr(Folder) folder = folder_new();
    g_autofree char *xml =
        g_strdup_printf("<settings theme='t' %s/><themes><theme name='t' %s/></themes>" SOUNDS(
                            SONG "<sound name='lost' file='lost.ogg'/>"),
                        setting, of_theme);
    g_autoptr(QdLevel) level = load_with_sounds(folder, xml);
    const QdMusic music = qd_level_music(level);
    assert_string_equal(music.sound != NULL  ? qd_item_text(&music.sound->item, &qd_prop_name)
                        : music.tune != NULL ? music.tune->name
                                             : "silence",
                        expected);
}

TEST(the_music_is_the_levels_or_else_the_themes_or_else_the_games)
{
    assert_music("", "", "clockwork/workshop");
    assert_music("", "music='woods/marsh'", "woods/marsh");
    assert_music("", "music='song'", "song");
    assert_music("music='blast/frost'", "music='song'", "blast/frost");
    assert_music("music='song'", "music='none'", "song");
    assert_music("music='none'", "music='song'", "silence");
    assert_music("music='lost'", "music='woods/marsh'", "woods/marsh");
    assert_music("music='typo'", "music='typo'", "clockwork/workshop");
}

TEST(faults_of_sound_are_warnings_and_sound_never_changes_play)
{
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(QdLevel) plain = make_level("clockwork", ".. ##", PLAYABLE);
    g_autoptr(QdLevel) level =
        load_with_sounds(folder, "<settings music='woods/ruin'/>" PLAYABLE SOUNDS(
                                     "<sound name='lost' file='lost.ogg' effects='jmup'/>"));
    g_autoptr(QdProblems) problems = qd_problems_new();
    assert_true(qd_level_check(level, problems));
    qd_level_check_sound_names(level, problems);
    g_autofree char *text = problems_text(problems);
    assert_contains(text, "`lost.ogg` is not in the level’s folder");
    assert_contains(text, "`woods/ruins`");
    assert_contains(text, "`jump`");
    g_autofree char *digest = qd_level_play_digest(level);
    g_autofree char *plain_digest = qd_level_play_digest(plain);
    assert_string_equal(digest, plain_digest);
    assert_false(qd_pack_admits(level, NULL));
}

static void assert_sounds_alike(const QdLevel *level, const QdLevel *model)
{
    assert_non_null(level);
    assert_true(g_bytes_equal(qd_level_music(level).sound->picture, qd_level_sound(model, "song")->picture));
    assert_true(g_bytes_equal(qd_level_replacement(level, qd_level_find_effect(level, "spring"))->picture,
                              qd_level_sound(model, "boing")->picture));
    assert_null(qd_level_replacement(level, qd_level_find_effect(level, "land")));
}

// Takes the pack.
static void assert_travels(QdPack *pack, const QdLevel *model)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(GBytes) bytes = qd_pack_serialise(pack, NULL);
    g_autoptr(QdPack) back = qd_pack_parse(bytes, problems);
    assert_sounds_alike(back->levels->pdata[0], model);
    qd_pack_free(pack);
}

TEST(sounds_travel_with_a_saved_level_a_bundle_and_a_pack)
{
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Folder) elsewhere = folder_new();
    g_autoptr(QdLevel) level =
        load_with_sounds(folder, "<settings music='song'/>" PLAYABLE SOUNDS(SONG BOING));
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(GFile) file = g_file_new_build_filename(elsewhere, "a.level.xml", NULL);
    assert_true(qd_level_save(level, g_file_peek_path(file), NULL, NULL));
    g_autoptr(QdLevel) saved = qd_level_load(file, problems);
    assert_sounds_alike(saved, level);
    g_autoptr(GBytes) bundle = qd_bundle_serialise(level, NULL);
    g_autoptr(QdLevel) shared = qd_bundle_parse(bundle, problems);
    assert_sounds_alike(shared, level);
    QdPack *pack = qd_pack_new("", "");
    g_ptr_array_add(pack->levels, qd_level_copy(level));
    assert_travels(pack, level);
}

static QdDocument *open_project(const Folder *folder, const char *own)
{
    write_project(folder, "clockwork", SOUNDS(SONG BOING), ".. ##", own, ".. ##",
                  "<settings music='song'/>" PLAYABLE, NULL);
    write_sound(folder, "song.wav", 0.5);
    write_sound(folder, "boing.wav", 0.1);
    write_sound(folder, "levels/own.wav", 0.2);
    g_autoptr(QdProjectFiles) files = read_project(folder);
    return qd_document_new_project(files->project, 0);
}

static const QdLevel *second_level(QdDocument *document)
{
    return level_at(qd_document_project(document), 1);
}

TEST(a_projects_sound_is_packed_renamed_and_deleted_in_every_level)
{
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(QdDocument) document = open_project(folder, "<settings music='song'/>" PLAYABLE);
    assert_travels(qd_pack_of_project(qd_document_project(document), NULL), second_level(document));
    QdAsset song = qd_asset(QD_ASSET_SOUND, "song");
    g_autoptr(QdCensus) census = qd_census_of(document);
    assert_int_equal(qd_census_count(census, song), 2);
    assert_false(qd_asset_rename(document, &song, "none", NULL));
    assert_false(qd_asset_rename(document, &song, "boing", NULL));
    assert_true(qd_asset_rename(document, &song, "Main theme", NULL));
    assert_level_has(second_level(document), "music=\"Main theme\"");
    assert_true(qd_asset_delete(document, qd_asset(QD_ASSET_SOUND, "boing"), song, NULL));
    assert_ptr_equal(qd_level_effect_sound(second_level(document), "jump"),
                     qd_level_music(second_level(document)).sound);
    assert_true(qd_asset_delete(document, song, (QdAsset){0}, NULL));
    assert_int_equal(qd_level_count(second_level(document), QD_SOUNDS), 0);
    g_autofree char *text = level_text(second_level(document));
    assert_null(strstr(text, "music"));
}

TEST(a_levels_own_sound_wins_there_and_goes_to_the_project_with_its_setting)
{
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(QdDocument) document =
        open_project(folder, "<settings music='own'/>" SOUNDS("<sound name='own' file='own.wav'/>"));
    qd_sounds_set_effect(qd_document_begin(document), "jump", "own");
    assert_true(qd_document_commit(document, "Replace"));
    const QdLevel *level = qd_document_level(document);
    assert_ptr_equal(qd_level_effect_sound(level, "jump"), qd_level_sound(level, "own"));
    assert_ptr_equal(qd_level_effect_sound(second_level(document), "jump"),
                     qd_level_sound(second_level(document), "boing"));
    g_autoptr(QdLevel) alone = qd_level_standalone(level, QD_KEEP_USED);
    assert_true(qd_level_sound(alone, "boing") != NULL && qd_level_sound(alone, "song") == NULL);
    qd_sounds_set_effect(qd_document_begin(document), "jump", NULL);
    assert_true(qd_document_commit(document, "Reset"));
    level = qd_document_level(document);
    assert_ptr_equal(qd_level_effect_sound(level, "jump"), qd_level_sound(level, "boing"));
    QdAsset setting = qd_asset(QD_ASSET_SETTING, "music");
    qd_asset_move(document, &setting, NULL);
    assert_true(qd_sound_is_playable(qd_level_sound(second_level(document), "own")));
}

TEST(added_sounds_get_free_names_up_to_the_limit)
{
    g_autoptr(QdLevel) level = make_level("clockwork", "..", "");
    g_autoptr(GError) error = NULL;
    for (int i = 0; i <= QD_MAX_SOUNDS; i++) {
        g_autoptr(QdItem) sound = sound_of("none.wav", g_bytes_new(&i, sizeof i));
        g_autofree char *expected = i < QD_MAX_SOUNDS ? g_strdup_printf("none-%d", i + 2) : NULL;
        assert_int_equal(g_strcmp0(qd_sounds_add(level, (QdSound *)sound, &error), expected), 0);
        assert_int_equal(g_strcmp0(qd_sounds_add(level, (QdSound *)sound, NULL), expected), 0);
    }
    assert_contains(error->message, "limit of 100");
    assert_int_equal(qd_level_count(level, QD_SOUNDS), QD_MAX_SOUNDS);
}

TEST(a_chained_ogg_file_is_refused_as_one)
{
    g_autoptr(GBytes) first = make_file(VORBIS, 8000, 1, 0.5);
    g_autoptr(GBytes) other = make_file(VORBIS, 8000, 1, 1);
    GBytes *const seconds[] = {first, other};
    for (size_t i = 0; i < G_N_ELEMENTS(seconds); i++) {
        GByteArray *chain = g_bytes_unref_to_array(g_bytes_ref(first));
        g_byte_array_append(chain, g_bytes_get_data(seconds[i], NULL), (guint)g_bytes_get_size(seconds[i]));
        assert_refused(g_byte_array_free_to_bytes(chain), false, "several sounds");
    }
}

RUN_TESTS(CASE(files_as_people_save_them_keep_their_length_pitch_and_sides), CASE(resampling_adds_no_click),
          CASE(a_file_that_cannot_be_played_is_refused_with_the_cause),
          CASE(a_file_that_was_cut_short_plays_as_far_as_it_goes),
          CASE(damaged_files_never_give_more_than_their_headers_promise),
          CASE(music_waits_for_its_decoder_loops_and_pauses),
          CASE(short_effects_overlap_long_ones_restart_and_none_clips),
          CASE(every_tune_is_well_written_and_neither_faint_nor_harsh),
          CASE(the_music_is_the_levels_or_else_the_themes_or_else_the_games),
          CASE(faults_of_sound_are_warnings_and_sound_never_changes_play),
          CASE(sounds_travel_with_a_saved_level_a_bundle_and_a_pack),
          CASE(a_projects_sound_is_packed_renamed_and_deleted_in_every_level),
          CASE(a_levels_own_sound_wins_there_and_goes_to_the_project_with_its_setting),
          CASE(added_sounds_get_free_names_up_to_the_limit), CASE(a_chained_ogg_file_is_refused_as_one))

#include "targets.h"

#include "../script-room.h"
#include "base/big-endian.h"
#include "exchange/bundle.h"
#include "exchange/game-table.h"
#include "exchange/moving-ai.h"
#include "exchange/obstacle-table.h"
#include "exchange/pack-read.h"
#include "exchange/pack-write.h"
#include "exchange/share-picture.h"
#include "exchange/share-text.h"
#include "exchange/tiled/plan.h"
#include "games/woods/woods.h"
#include "language/catalogue.h"
#include "level/level-xml.h"
#include "level/project-xml.h"
#include "level/query.h"
#include "level/sound-files.h"
#include "level/standalone.h"
#include "level/types.h"
#include "sim/check.h"
#include "sim/project-check.h"
#include "sim/registry.h"
#include "sim/replay.h"
#include "tiled/image-backend.h"

#include <zlib.h>

enum {
    TICKS = 100,
    /// Larger levels are loaded and saved but not played, which would leave no time for anything else.
    MAX_PLAYED_CELLS = 1 << 14,
};

static void play(const QdLevel *level, const QdInputs *inputs)
{
    g_autoptr(QdSession) session = qd_session_new(level, 1);
    qd_session_set_script(session, inputs);
    for (int32_t seat = 1; inputs == NULL && seat <= QD_MAX_SEATS; seat++) {
        if ((qd_game_seats(level) >> (seat - 1) & 1) != 0)
            qd_session_set_seat(session, seat, qd_game_default_bot(qd_game_of(level)));
    }
    for (int tick = 0; tick < TICKS && qd_session_step(session, NULL); tick++)
        continue;
    g_autoptr(GString) trace = g_string_new(NULL);
    qd_session_describe(session, 0, NULL, trace);
    g_assert_true(g_utf8_validate(trace->str, -1, NULL));
}

static void exercise(const QdLevel *level)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(GBytes) saved = level != NULL ? qd_level_serialise(level, NULL) : NULL;
    if (saved == NULL)
        return;
    g_autoptr(QdLevel) reloaded = qd_level_parse(saved, problems);
    if (reloaded == NULL)
        g_error("what was saved does not load: %s", qd_problems_summarise(problems));
    g_autoptr(GBytes) again = qd_level_serialise(reloaded, NULL);
    g_assert_true(again != NULL && g_bytes_equal(saved, again));
    if (qd_rect_area(qd_level_bounds(level)) <= MAX_PLAYED_CELLS && qd_level_check(level, problems))
        play(level, NULL);
}

static QdLevel *small_level(const char *name)
{
    const QdGenerator *generator = qd_game_find(name, NULL)->generators;
    QdRecipe recipe = qd_generator_recipe(generator, 1);
    recipe.width = generator->min_size.x;
    recipe.height = generator->min_size.y;
    return generator->generate(&recipe);
}

static void fuzz_level(GBytes *bytes)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdLevel) level = qd_level_parse(bytes, problems);
    g_assert_true(level != NULL || qd_problems_count(problems, QD_SEVERITY_ERROR) > 0);
    exercise(level);
}

static void fuzz_replay(GBytes *bytes)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdReplay) replay = qd_replay_parse(bytes, problems);
    if (replay == NULL)
        return;
    exercise(replay->level);
    play(replay->level, replay->inputs);
    if (replay->hashes != NULL)
        qd_session_free(qd_replay_verify(replay, 100, NULL));
}

static void fuzz_inputs(GBytes *bytes)
{
    static const char *const GAMES[] = {"blast", "woods", "clockwork", "briscola"};
    static QdLevel *levels[G_N_ELEMENTS(GAMES)];
    g_autofree char *text = qd_text_decode(bytes, NULL, NULL);
    for (size_t i = 0; text != NULL && i < G_N_ELEMENTS(GAMES); i++) {
        levels[i] = levels[i] != NULL ? levels[i] : small_level(GAMES[i]);
        const QdGame *game = qd_game_of(levels[i]);
        g_autoptr(QdProblems) problems = qd_problems_new();
        g_autoptr(QdInputs) inputs = qd_inputs_parse(game, qd_game_seats(levels[i]), text, 1, problems);
        if (inputs == NULL)
            continue;
        g_autofree char *written = qd_inputs_format(game, inputs);
        g_autoptr(QdInputs) again = qd_inputs_parse(game, qd_game_seats(levels[i]), written, 1, problems);
        g_assert_true(again != NULL && again->len == inputs->len);
        play(levels[i], inputs);
    }
}

// It is tried in each game whose words it keeps to.
static void fuzz_script(GBytes *bytes)
{
    static const char *const GAMES[] = {"blast", "woods", "clockwork"};
    g_autofree char *text = qd_text_decode(bytes, NULL, NULL);
    for (size_t i = 0; text != NULL && i < G_N_ELEMENTS(GAMES); i++) {
        g_autoptr(QdProblems) problems = qd_problems_new();
        g_autoptr(QdLevel) level = script_room(GAMES[i], text, problems);
        exercise(level);
        if (level != NULL && qd_level_is_playable(level, problems))
            play_script_room(level, g_bytes_get_size(bytes), TICKS);
    }
}

static const QdLevel *woods_model(void)
{
    static QdLevel *model;
    model = model != NULL ? model : small_level("woods");
    return model;
}

static void fuzz_csv(GBytes *bytes)
{
    g_autofree char *text = qd_text_decode(bytes, NULL, NULL);
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(GPtrArray) levels =
        text != NULL ? qd_obstacle_table_to_levels(woods_model(), text, problems) : NULL;
    if (levels != NULL)
        exercise(levels->pdata[0]);
    g_autoptr(QdLevel) level = qd_level_copy(woods_model());
    g_autoptr(QdProblems) of_obstacles = qd_problems_new();
    g_autoptr(QdProblems) of_waves = qd_problems_new();
    if (text != NULL && (qd_obstacle_table_append(level, text, of_obstacles) ||
                         qd_game_table_append(level, QD_WOODS_WAVE_ROWS, text, of_waves)))
        exercise(level);
}

static void fuzz_moving_ai(GBytes *bytes)
{
    g_autofree char *text = qd_text_decode(bytes, NULL, NULL);
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdLevel) level = text != NULL ? qd_moving_ai_parse(woods_model(), text, problems) : NULL;
    exercise(level);
}

// With no folder, so that only images inside the map are read.
static void fuzz_tiled(GBytes *bytes)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdTiledMap) map = qd_tiled_consume(g_bytes_ref(bytes), NULL, &qd_image_backend, problems);
    if (map == NULL)
        return;
    g_autoptr(QdTiledPlan) plan =
        qd_tiled_guess(map, map->remainder != NULL && qd_schema_has_terrain(qd_level_schema(map->remainder))
                                ? map->remainder
                                : woods_model());
    g_autoptr(QdLevel) level = qd_tiled_import(plan, problems);
    exercise(level);
}

static void fuzz_pack(GBytes *bytes)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdPack) pack = qd_pack_parse(bytes, problems);
    g_assert_true(pack != NULL || qd_problems_count(problems, QD_SEVERITY_ERROR) > 0);
    g_autoptr(GBytes) again = pack != NULL ? qd_pack_serialise(pack, NULL) : NULL;
    g_assert_true(pack == NULL || again != NULL);
}

static void fuzz_project(GBytes *bytes)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdProject) project = qd_project_parse(bytes, problems);
    g_assert_true(project != NULL || qd_problems_count(problems, QD_SEVERITY_ERROR) > 0);
    g_autoptr(GBytes) saved = project != NULL ? qd_project_serialise(project, NULL) : NULL;
    if (saved == NULL)
        return;
    qd_project_check(project, problems);
    g_autoptr(QdProject) reloaded = qd_project_parse(saved, problems);
    if (reloaded == NULL)
        g_error("what was saved does not load: %s", qd_problems_summarise(problems));
    g_autoptr(GBytes) again = qd_project_serialise(reloaded, NULL);
    g_assert_true(again != NULL && g_bytes_equal(saved, again));
    g_autoptr(QdLevel) level = small_level(qd_level_schema(qd_project_library(project))->name);
    if (qd_project_insert(project, 0, level, "new", NULL) == 0)
        return;
    g_autoptr(QdLevel) alone = qd_level_standalone(qd_project_entry(project, 0)->level, QD_KEEP_RULES);
    exercise(alone);
}

static void exercise_shared(QdLevel *(*parse)(GBytes *, QdProblems *), GBytes *bytes)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdLevel) level = parse(bytes, problems);
    g_assert_true(level != NULL || qd_problems_count(problems, QD_SEVERITY_ERROR) > 0);
    exercise(level);
    g_autoptr(GBytes) again = level != NULL ? qd_bundle_serialise(level, NULL) : NULL;
    g_assert_true(level == NULL || again != NULL);
}

static void fuzz_shared_text(GBytes *bytes)
{
    qd_share_text_is_in(bytes);
    exercise_shared(qd_share_text_parse, bytes);
}

static void fuzz_shared_picture(GBytes *bytes)
{
    qd_share_is_picture(bytes);
    exercise_shared(qd_share_picture_parse, bytes);
}

// The bytes are a bundle's contents. They get a sound checksum, which a mutation would never pass.
static void fuzz_bundle(GBytes *bytes)
{
    GByteArray *out = g_byte_array_append(g_byte_array_new(), &(uint8_t){QD_BUNDLE_FORMAT}, 1);
    qd_big_endian_append(out, (uint32_t)g_bytes_get_size(bytes));
    uLongf size = compressBound(g_bytes_get_size(bytes));
    const guint head = out->len;
    g_byte_array_set_size(out, (guint)(head + size));
    g_assert_true(compress2(out->data + head, &size, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                            0) == Z_OK);
    g_byte_array_set_size(out, (guint)(head + size));
    qd_big_endian_append(out, (uint32_t)crc32_z(0, out->data, out->len));
    g_autoptr(GBytes) bundle = g_byte_array_free_to_bytes(out);
    exercise_shared(qd_bundle_parse, bundle);
}

static void fuzz_catalogue(GBytes *bytes)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdCatalogue) catalogue = qd_catalogue_parse(bytes, problems);
    if (catalogue == NULL)
        return;
    g_bytes_unref(qd_catalogue_compile(catalogue));
    qd_catalogue_invent(catalogue, QD_PSEUDO_LONG);
    g_bytes_unref(qd_catalogue_compile(catalogue));
}

static void fuzz_sound(GBytes *bytes)
{
    const QdSoundHeader header = qd_sound_file_examine(bytes);
    g_assert_true(header.verdict != QD_SOUND_PLAYABLE ||
                  (qd_sound_seconds(&header) > 0 && qd_sound_seconds(&header) <= QD_MAX_SOUND_MINUTES * 60));
}

const FuzzTarget fuzz_targets[] = {
    {"pack", fuzz_pack},
    {"catalogue", fuzz_catalogue},
    {"tiled", fuzz_tiled},
    {"level", fuzz_level},
    {"script", fuzz_script},
    {"replay", fuzz_replay},
    {"inputs", fuzz_inputs},
    {"csv", fuzz_csv},
    {"moving-ai", fuzz_moving_ai},
    {"project", fuzz_project},
    {"shared-text", fuzz_shared_text},
    {"shared-picture", fuzz_shared_picture},
    {"bundle", fuzz_bundle},
    {"sound", fuzz_sound},
    {0},
};

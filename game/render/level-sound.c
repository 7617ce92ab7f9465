#include "level-sound.h"

#include "art/themes.h"
#include "base/i18n.h"
#include "level/art-properties.h"
#include "level/query.h"
#include "level/schema-list.h"
#include "level/sound-files.h"
#include "renderers.h"

static const QdSoundtrack *soundtrack_of(const QdSchema *schema)
{
    static const QdSoundtrack SILENCE = {0};
    const QdSoundtrack *soundtrack = qd_renderer_of_game(schema)->soundtrack;
    return soundtrack != NULL ? soundtrack : &SILENCE;
}

const QdTune *qd_tune_at(size_t index, const QdSchema **game)
{
    for (size_t i = 0; qd_schema_at(i) != NULL; i++) {
        const QdSoundtrack *soundtrack = soundtrack_of(qd_schema_at(i));
        if (game != NULL)
            *game = qd_schema_at(i);
        if (index < soundtrack->n_tunes)
            return &soundtrack->tunes[index];
        index -= soundtrack->n_tunes;
    }
    return NULL;
}

const QdTune *qd_tune_find(const char *name)
{
    size_t index = 0;
    while (qd_tune_at(index, NULL) != NULL && strcmp(qd_tune_at(index, NULL)->name, name) != 0)
        index++;
    return qd_tune_at(index, NULL);
}

QdMusic qd_level_music_of(const QdLevel *level, const QdItem *holder)
{
    if (holder == NULL)
        return (QdMusic){soundtrack_of(qd_level_schema(level))->tunes};
    const char *name = qd_item_text(holder, &qd_prop_music);
    if (strcmp(name, QD_NO_MUSIC) == 0 || qd_tune_find(name) != NULL)
        return (QdMusic){qd_tune_find(name)};
    QdMusic music = qd_level_music_of(level, holder->kind == QD_SETTINGS ? qd_level_theme(level) : NULL);
    if (qd_sound_is_playable(qd_level_sound(level, name)))
        music.sound = qd_level_sound(level, name);
    return music;
}

QdMusic qd_level_music(const QdLevel *level)
{
    return qd_level_music_of(level, qd_level_settings(level));
}

const QdSoundEffect *qd_level_effect_at(const QdLevel *level, size_t index)
{
    const QdSoundtrack *soundtrack = soundtrack_of(qd_level_schema(level));
    for (size_t i = 0; i < soundtrack->n_effects; i++) {
        if (soundtrack->effects[i].name != NULL && index-- == 0)
            return &soundtrack->effects[i];
    }
    return NULL;
}

const QdSoundEffect *qd_level_find_effect(const QdLevel *level, const char *name)
{
    size_t index = 0;
    while (qd_level_effect_at(level, index) != NULL &&
           strcmp(qd_level_effect_at(level, index)->name, name) != 0)
        index++;
    return qd_level_effect_at(level, index);
}

const QdSound *qd_level_replacement(const QdLevel *level, const QdSoundEffect *effect)
{
    const QdSound *sound = qd_level_effect_sound(level, effect->name);
    return qd_sound_suits_effects(sound) ? sound : NULL;
}

static void add_once(GPtrArray *sounds, const QdSound *sound)
{
    if (sound != NULL && !g_ptr_array_find(sounds, sound, NULL))
        g_ptr_array_add(sounds, (void *)sound);
}

GPtrArray *qd_level_heard_sounds(const QdLevel *level)
{
    GPtrArray *sounds = g_ptr_array_new();
    add_once(sounds, qd_level_music(level).sound);
    for (size_t i = 0; qd_level_effect_at(level, i) != NULL; i++)
        add_once(sounds, qd_level_replacement(level, qd_level_effect_at(level, i)));
    return sounds;
}

static void advise(const QdNames *names, const char *word, const char *message, int32_t line,
                   QdProblems *problems)
{
    g_autofree char *advice = qd_names_advise(names, word, message);
    qd_problems_warn(problems, line, "%s", advice);
}

static void check_music(const QdLevel *level, const QdItem *holder, QdProblems *problems)
{
    const char *name = qd_item_text(holder, &qd_prop_music);
    if (*name == '\0' || strcmp(name, QD_NO_MUSIC) == 0 || qd_tune_find(name) != NULL ||
        qd_level_sound(level, name) != NULL)
        return;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_ptr_array_add(names, QD_NO_MUSIC);
    for (size_t i = 0; qd_tune_at(i, NULL) != NULL; i++)
        g_ptr_array_add(names, (char *)qd_tune_at(i, NULL)->name);
    QD_FOR_ITEMS(QdItem, sound, level, QD_SOUNDS)
        g_ptr_array_add(names, (char *)qd_item_text(sound, &qd_prop_name));
    g_autofree char *quoted = qd_text_excerpt(name);
    g_autofree char *message = g_strdup_printf(_("there is no tune or sound called `%s`"), quoted);
    advise(names, name, message, holder->line, problems);
}

// One warning to a sound is enough.
static void check_effects(const QdLevel *level, const QdSound *sound, QdProblems *problems)
{
    g_auto(GStrv) effects = qd_sound_effects(sound);
    char **effect = effects;
    while (*effect != NULL && qd_level_find_effect(level, *effect) != NULL)
        effect++;
    if (*effect == NULL)
        return;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (size_t i = 0; qd_level_effect_at(level, i) != NULL; i++)
        g_ptr_array_add(names, (char *)qd_level_effect_at(level, i)->name);
    g_autofree char *quoted = qd_text_excerpt(*effect);
    g_autofree char *message = g_strdup_printf(_("this game has no sound effect called `%s`"), quoted);
    advise(names, *effect, message, sound->item.line, problems);
}

void qd_level_check_sound_names(const QdLevel *level, QdProblems *problems)
{
    check_music(level, qd_level_settings(level), problems);
    QD_FOR_ITEMS(QdItem, theme, level, QD_THEMES)
        check_music(level, theme, problems);
    QD_FOR_ITEMS(QdSound, sound, level, QD_SOUNDS)
        check_effects(level, sound, problems);
}

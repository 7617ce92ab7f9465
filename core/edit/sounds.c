#include "edit/sounds.h"

#include "base/intern.h"
#include "base/text.h"
#include "edit/sweep.h"

static char *free_name(const QdLevel *level, const char *file)
{
    g_autofree char *base = g_path_get_basename(file);
    if (strrchr(base, '.') != NULL)
        *strrchr(base, '.') = '\0';
    g_autofree char *cut = g_utf8_substring(base, 0, MIN(g_utf8_strlen(base, -1), QD_LONGEST_SOUND_NAME - 4));
    const char *stem = *qd_text_strip(g_strdelimit(cut, "/\n\t", ' ')) != '\0' ? cut : "sound";
    char *name = g_strdup(stem);
    for (int number = 2; !qd_sound_name_is_valid(name) || qd_level_sound(level, name) != NULL; number++) {
        g_free(name);
        name = g_strdup_printf("%s-%d", stem, number);
    }
    return name;
}

const char *qd_sounds_add(QdLevel *level, const QdSound *sound, GError **error)
{
    QD_FOR_ITEMS(QdSound, other, level, QD_SOUNDS) {
        if (other->picture != NULL && g_bytes_equal(other->picture, sound->picture))
            return qd_intern(qd_item_text(&other->item, &qd_prop_name));
    }
    g_autofree char *name = free_name(level, qd_item_text(&sound->item, &qd_prop_file));
    qd_item_set_text(qd_level_append(level, qd_item_copy(&sound->item)), &qd_prop_name, name);
    if (qd_level_check_count(level, QD_SOUNDS, error))
        return qd_intern(name);
    qd_level_remove(level, QD_SOUNDS, qd_level_count(level, QD_SOUNDS) - 1);
    return NULL;
}

static void set_effect(QdLevel *level, const QdSound *sound, const char *effect, bool has_it)
{
    g_auto(GStrv) old = qd_sound_effects(sound);
    g_autoptr(GString) list = g_string_new(NULL);
    for (char **each = old; *each != NULL; each++) {
        if (strcmp(*each, effect) != 0)
            g_string_append_printf(list, "%s ", *each);
    }
    g_string_append(list, has_it ? effect : "");
    qd_item_set_text(qd_level_edit_item(level, &sound->item), &qd_prop_effects, g_strchomp(list->str));
}

void qd_sounds_set_effect(QdLevel *level, const char *effect, const char *name)
{
    const QdSound *heard = qd_level_effect_sound(level, effect);
    if (name == NULL) {
        if (heard != NULL)
            set_effect(level, heard, effect, false);
        return;
    }
    // The project's choice stays for the other levels, when this one takes a sound of its own.
    const bool is_shared = qd_item_is_shared(&qd_level_sound(level, name)->item);
    for (size_t i = 0; i < qd_level_count(level, QD_SOUNDS); i++) {
        const QdSound *sound = qd_level_get(level, QD_SOUNDS, i);
        const bool is_chosen = sound == qd_level_sound(level, name);
        if (qd_sound_has_effect(sound, effect) != is_chosen &&
            (is_shared || !qd_item_is_shared(&sound->item)))
            set_effect(level, sound, effect, is_chosen);
    }
}

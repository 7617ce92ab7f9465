#include "level/sound.h"

#include "level/link.h"

const QdProperty qd_prop_effects = {.name = "effects", .type = QD_TYPE_TEXT};

bool qd_sound_name_is_valid(const char *name)
{
    return *name != '\0' && strpbrk(name, "/\n") == NULL && strcmp(name, QD_NO_MUSIC) != 0 &&
           g_utf8_strlen(name, -1) <= QD_LONGEST_SOUND_NAME;
}

GStrv qd_sound_effects(const QdSound *sound)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (const char *at = qd_item_text(&sound->item, &qd_prop_effects); *(at += strspn(at, " ")) != '\0';) {
        g_autofree char *name = g_strndup(at, strcspn(at, " "));
        g_strv_builder_add(names, name);
        at += strlen(name);
    }
    return g_strv_builder_end(names);
}

bool qd_sound_has_effect(const QdSound *sound, const char *effect)
{
    const char *list = qd_item_text(&sound->item, &qd_prop_effects);
    const size_t length = strlen(effect);
    for (const char *at = list; length > 0 && (at = strstr(at, effect)) != NULL; at++) {
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
            return true;
    }
    return false;
}

static bool has_name(const QdSound *sound, const char *name)
{
    return strcmp(qd_item_text(&sound->item, &qd_prop_name), name) == 0;
}

// A level's own come last.
static const QdSound *find_last(const QdLevel *level, bool (*matches)(const QdSound *, const char *),
                                const char *text)
{
    for (size_t i = qd_level_count(level, QD_SOUNDS); i-- > 0;) {
        if (matches(qd_level_get(level, QD_SOUNDS, i), text))
            return qd_level_get(level, QD_SOUNDS, i);
    }
    return NULL;
}

const QdSound *qd_level_sound(const QdLevel *level, const char *name)
{
    return find_last(level, has_name, name);
}

const QdSound *qd_level_effect_sound(const QdLevel *level, const char *effect)
{
    return find_last(level, qd_sound_has_effect, effect);
}

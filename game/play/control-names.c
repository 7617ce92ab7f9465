#include "control-names.h"

#include "base/i18n.h"
#include "controller-types.h"

static const QdControlName DIRECTIONS[] = {
    {"move", NC_("control", "Move"), QD_MOVES},
    {"left", NC_("control", "Left"), 1 << QD_BUTTON_LEFT},
    {"right", NC_("control", "Right"), 1 << QD_BUTTON_RIGHT},
    {"up", NC_("control", "Up"), 1 << QD_BUTTON_UP},
    {"down", NC_("control", "Down"), 1 << QD_BUTTON_DOWN},
};

// Those of a game, as const QdControlName: its own, and then the directions.
static GPtrArray *list_names(const QdSchema *schema)
{
    GPtrArray *names = g_ptr_array_new();
    for (const QdControlName *own = qd_controller_type_of(schema)->names; own != NULL && own->name != NULL;
         own++)
        g_ptr_array_add(names, (void *)own);
    for (size_t i = 0; i < G_N_ELEMENTS(DIRECTIONS); i++)
        g_ptr_array_add(names, (void *)&DIRECTIONS[i]);
    return names;
}

// The one whose name, and then a closing brace, begins a text.
static const QdControlName *named_at(const GPtrArray *names, const char *text)
{
    for (guint i = 0; i < names->len; i++) {
        const QdControlName *control = names->pdata[i];
        const size_t length = strlen(control->name);
        if (g_ascii_strncasecmp(text, control->name, length) == 0 && text[length] == '}')
            return control;
    }
    return NULL;
}

char *qd_text_spell_controls(const char *text, const QdSchema *schema, QdSpellControl spell, void *data)
{
    if (strchr(text, '{') == NULL)
        return g_strdup(text);
    g_autoptr(GPtrArray) names = list_names(schema);
    GString *spelled = g_string_new(NULL);
    for (const char *at = text; *at != '\0'; at++) {
        const QdControlName *control = *at == '{' ? named_at(names, at + 1) : NULL;
        if (control == NULL) {
            g_string_append_c(spelled, *at);
            continue;
        }
        g_autofree char *keys = spell(control, data);
        g_string_append(spelled, keys);
        at += strlen(control->name) + 1;
    }
    return g_string_free(spelled, FALSE);
}

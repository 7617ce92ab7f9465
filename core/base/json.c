// Traces are written straight into a string, with no tree. The escapes are part of their bytes, and
// neither g_strescape() nor json-glib writes every control character as \u00XX.

#include "base/json.h"

#include <string.h>

static void begin_value(GString *json, const char *key)
{
    if (json->len > 0 && strchr("[{\n", json->str[json->len - 1]) == NULL)
        g_string_append_c(json, ',');
    if (key != NULL) {
        g_string_append_c(json, '"');
        g_string_append(json, key);
        g_string_append(json, "\":");
    }
}

void qd_json_open(GString *json, const char *key, char bracket)
{
    begin_value(json, key);
    g_string_append_c(json, bracket);
}

void qd_json_close(GString *json, char bracket)
{
    g_string_append_c(json, bracket);
}

void qd_json_int(GString *json, const char *key, int64_t value)
{
    begin_value(json, key);
    g_string_append_printf(json, "%" G_GINT64_FORMAT, value);
}

void qd_json_ratio(GString *json, const char *key, int64_t over, int64_t under)
{
    const int64_t million = 1000000;
    const int64_t millionths =
        ABS(over) / under * million + (ABS(over) % under * million + under / 2) / under;
    begin_value(json, key);
    g_string_append_printf(json, "%s%" G_GINT64_FORMAT ".%06" G_GINT64_FORMAT,
                           over < 0 && millionths > 0 ? "-" : "", millionths / million, millionths % million);
}

void qd_json_bool(GString *json, const char *key, bool value)
{
    begin_value(json, key);
    g_string_append(json, value ? "true" : "false");
}

void qd_json_string(GString *json, const char *key, const char *value)
{
    begin_value(json, key);
    if (value == NULL) {
        g_string_append(json, "null");
        return;
    }
    g_autofree char *valid = g_utf8_make_valid(value, -1);
    g_string_append_c(json, '"');
    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (character == '"' || character == '\\')
            g_string_append_c(json, '\\');
        if (g_unichar_iscntrl(character))
            g_string_append_printf(json, "\\u%04x", character);
        else
            g_string_append_unichar(json, character);
    }
    g_string_append_c(json, '"');
}

#include "level/property.h"

#include "base/error.h"
#include "base/i18n.h"

#include <string.h>

enum {
    FARTHEST_POINT = 4096,
    MAX_POINTS = 1000,
};

static const QdChoice DIRECTIONS[] = {
    {"north", NC_("choice", "Up")},
    {"east", NC_("choice", "Right")},
    {"south", NC_("choice", "Down")},
    {"west", NC_("choice", "Left")},
    {0},
};

const char *qd_direction_name(QdDirection direction)
{
    return DIRECTIONS[direction].name;
}

void qd_value_clear(QdValue *value)
{
    g_clear_pointer(&value->text, g_free);
}

bool qd_property_is_textual(const QdProperty *property)
{
    return property->type == QD_TYPE_TEXT || property->type == QD_TYPE_LINK || property->type == QD_TYPE_PATH;
}

const QdChoice *qd_property_choices(const QdProperty *property)
{
    return property->type == QD_TYPE_DIRECTION ? DIRECTIONS : property->choices;
}

GArray *qd_path_parse(const char *text)
{
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(QdPoint));
    for (text += strspn(text, " \t\n"); *text != '\0'; text += strspn(text, " \t\n")) {
        char *end = NULL;
        const int64_t x = g_ascii_strtoll(text, &end, 10);
        if (end == text || *end != ',')
            return NULL;
        text = end + 1;
        const int64_t y = g_ascii_strtoll(text, &end, 10);
        if (end == text || MIN(x, y) < -FARTHEST_POINT || MAX(x, y) > FARTHEST_POINT ||
            points->len == MAX_POINTS)
            return NULL;
        text = end;
        const QdPoint point = {(int32_t)x, (int32_t)y};
        g_array_append_val(points, point);
    }
    return g_steal_pointer(&points);
}

char *qd_path_format(const GArray *points)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < MIN(points->len, MAX_POINTS); i++) {
        const QdPoint point = g_array_index(points, QdPoint, i);
        g_string_append_printf(text, "%s%d,%d", i > 0 ? " " : "",
                               CLAMP(point.x, -FARTHEST_POINT, FARTHEST_POINT),
                               CLAMP(point.y, -FARTHEST_POINT, FARTHEST_POINT));
    }
    return g_string_free(text, FALSE);
}

static bool parse_number(const QdProperty *property, const char *text, int64_t *number, GError **error)
{
    g_autofree char *quoted = qd_text_excerpt(text);
    QdFixed value = 0;
    if (*text == '\0')
        return qd_fail(error, _("`%s` is empty, and must be a number"), property->name);
    if (!qd_fixed_parse(text, &value))
        return qd_fail(error, _("`%s` must be a number, not `%s`"), property->name, quoted);
    const QdFixed unit = property->type == QD_TYPE_FIXED ? 1 : QD_FIXED_ONE;
    const QdFixedRange range = {property->min * unit, property->max * unit, unit == QD_FIXED_ONE};
    // Where fractions are allowed a point is the decimal mark, as in the `45.000` that a program prints.
    if ((range.is_whole || strchr(text, ',') != NULL) &&
        !qd_fixed_check_unambiguous(text, range, property->name, error))
        return false;
    if (value % unit != 0)
        return qd_fail(error, _("`%s` must be a whole number, not `%s`"), property->name, quoted);
    *number = value / unit;
    if (*number < property->min || *number > property->max)
        return qd_fail(error, _("`%s` must be from %s to %s, not `%s`"), property->name,
                       qd_fixed_format(range.min).text, qd_fixed_format(range.max).text, quoted);
    return true;
}

static bool parse_bool(const QdProperty *property, const char *text, int64_t *number, GError **error)
{
    static const char *const WORDS[] = {"false", "true", "no", "yes", "0", "1"};
    for (size_t i = 0; i < G_N_ELEMENTS(WORDS); i++) {
        *number = (int64_t)(i % 2);
        if (g_ascii_strcasecmp(text, WORDS[i]) == 0)
            return true;
    }
    g_autofree char *quoted = qd_text_excerpt(text);
    return qd_fail(error, _("`%s` must be `true` or `false`, not `%s`"), property->name, quoted);
}

static bool parse_choice(const QdProperty *property, const char *text, int64_t *number, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const QdChoice *choice = qd_property_choices(property); choice->name != NULL; choice++) {
        *number = names->len;
        if (g_ascii_strcasecmp(text, choice->name) == 0)
            return true;
        g_ptr_array_add(names, (char *)choice->name);
    }
    g_autofree char *quoted = qd_text_excerpt(text);
    g_autofree char *fault = g_strdup_printf(_("`%s` cannot be `%s`"), property->name, quoted);
    g_autofree char *message = qd_names_advise(names, text, fault);
    return qd_fail(error, "%s", message);
}

static bool parse_colour(const QdProperty *property, const char *text, int64_t *number, GError **error)
{
    *number = QD_NO_COLOUR;
    if (g_ascii_strcasecmp(text, "none") == 0)
        return true;
    if (text[0] == '#' && strlen(text) == 7 && strspn(text + 1, "0123456789abcdefABCDEF") == 6) {
        *number = g_ascii_strtoll(text + 1, NULL, 16);
        return true;
    }
    g_autofree char *quoted = qd_text_excerpt(text);
    return qd_fail(error, _("`%s` must be a colour such as `#3fa7e0`, not `%s`"), property->name, quoted);
}

static bool parse_path(const QdProperty *property, const char *text, char **canonical, GError **error)
{
    g_autoptr(GArray) points = qd_path_parse(text);
    if (points != NULL) {
        *canonical = qd_path_format(points);
        return true;
    }
    g_autofree char *quoted = qd_text_excerpt(text);
    return qd_fail(error, _("`%s` must be a list of whole offsets such as `3,0 3,-2`, not `%s`"),
                   property->name, quoted);
}

bool qd_property_parse(const QdProperty *property, const char *text, QdValue *value, GError **error)
{
    g_autofree char *word = qd_text_storable(text);
    *value = (QdValue){0};
    switch (property->type) {
    case QD_TYPE_INT:
    case QD_TYPE_FIXED:
    case QD_TYPE_SEAT:
        return parse_number(property, word, &value->number, error);
    case QD_TYPE_BOOL:
        return parse_bool(property, word, &value->number, error);
    case QD_TYPE_CHOICE:
    case QD_TYPE_DIRECTION:
        return parse_choice(property, word, &value->number, error);
    case QD_TYPE_COLOUR:
        return parse_colour(property, word, &value->number, error);
    case QD_TYPE_PATH:
        return parse_path(property, word, &value->text, error);
    case QD_TYPE_TEXT:
    case QD_TYPE_LINK:
        break;
    }
    if (property->check != NULL && *word != '\0' && !property->check(property, word, error))
        return false;
    value->text = g_steal_pointer(&word);
    return true;
}

char *qd_property_format(const QdProperty *property, QdValue value)
{
    switch (property->type) {
    case QD_TYPE_INT:
    case QD_TYPE_SEAT:
        return g_strdup_printf("%" G_GINT64_FORMAT, value.number);
    case QD_TYPE_FIXED:
        return g_strdup(qd_fixed_format(value.number).text);
    case QD_TYPE_BOOL:
        return g_strdup(value.number != 0 ? "true" : "false");
    case QD_TYPE_CHOICE:
    case QD_TYPE_DIRECTION:
        return g_strdup(qd_property_choices(property)[value.number].name);
    case QD_TYPE_COLOUR:
        return value.number == QD_NO_COLOUR ? g_strdup("none")
                                            : g_strdup_printf("#%06x", (unsigned)value.number);
    case QD_TYPE_TEXT:
    case QD_TYPE_LINK:
    case QD_TYPE_PATH:
        break;
    }
    return g_strdup(value.text != NULL ? value.text : "");
}

const char *qd_property_label(const QdProperty *property)
{
    return qd_translate("property", property->label);
}

const char *qd_property_description(const QdProperty *property)
{
    return qd_translate("property", property->description);
}

const char *qd_choice_label(const QdChoice *choice)
{
    return choice->label != NULL ? qd_translate("choice", choice->label) : choice->name;
}

const char *qd_unit_label(QdUnit unit)
{
    static const char *const LABELS[] = {
        [QD_UNIT_SECONDS] = NC_("unit", "seconds"),
        [QD_UNIT_CELLS] = NC_("unit", "cells"),
        [QD_UNIT_CELLS_PER_SECOND] = NC_("unit", "cells a second"),
        [QD_UNIT_PERCENT] = NC_("unit", "per cent"),
        [QD_UNIT_PIXELS] = NC_("unit", "pixels"),
    };
    return qd_translate("unit", LABELS[unit]);
}

const QdProperty *qd_properties_find(QdPropertyList properties, const char *name)
{
    for (; properties != NULL && *properties != NULL; properties++) {
        if (g_ascii_strcasecmp((*properties)->name, name) == 0)
            return *properties;
    }
    return NULL;
}

void qd_properties_list_names(QdPropertyList properties, QdNames *names)
{
    for (; properties != NULL && *properties != NULL; properties++)
        g_ptr_array_add(names, (char *)(*properties)->name);
}
